"""The hunt for the Snitch. Its places and its number come from the match's dice, and only owls tell of them."""

from league_xl.core.i18n import N_, Message, in_turn, msg, nmsg
from league_xl.core.turn_based.model import LogEntry
from league_xl.games.quidditch.deeds import SPD, Deed
from league_xl.games.quidditch.match import terms
from league_xl.games.quidditch.match.choosing import Act
from league_xl.games.quidditch.match.turn import Turn
from league_xl.games.quidditch.model import SIDE_NAMES
from league_xl.games.quidditch.orders import HALVE
from league_xl.games.quidditch.rules import SECTOR
from league_xl.games.quidditch.zones import GRID, SECTORS, Zone, distance, sector, sector_letter

_CLOSE = 3


def _hiding_place(turn: Turn) -> Zone:
    """That of its present or next appearance."""
    return turn.match.snitch or turn.match_dice.pick(GRID, "snitch", terms.appearance(turn.number, turn.rules)[0])


def _rule_out(turn: Turn, side: int, zones: list[Zone]) -> None:
    known = turn.match.secrets[side].ruled_out.setdefault(terms.appearance(turn.number, turn.rules)[0], [])
    known += [zone for zone in zones if zone not in known]


def _withhold(turn: Turn, deed: Deed, text: Message) -> None:
    turn.match.withheld.append(LogEntry(turn.number, text, deed.rule))


def catch(turn: Turn) -> None:
    match, right = turn.match, []
    for act in turn.pending(Deed.CATCH):
        if act.player.zone != match.snitch:
            turn.skip(act, msg("the Snitch was not in his zone"))
        elif found := turn.terms_now(act):
            turn.spend(act.player, found.cost)
            turn.log(
                Deed.CATCH.rule,
                msg("{player} grabs at the Snitch, for {pe} PE.", player=act.player.label, pe=found.cost),
            )
            right += [act.player] * _guess(turn, act)
    if seeker := max(right, key=lambda own: own.skill(SPD, turn.number), default=None):
        match.catcher = seeker.side
        match.score[seeker.side] += turn.rules.snitch_worth
        text = msg(
            "{player} catches the Snitch: {points} for {side}.",
            player=seeker.label,
            points=turn.rules.snitch_worth,
            side=msg(SIDE_NAMES[seeker.side]),
        )
        turn.log("quidditch-56", text)


def _guess(turn: Turn, act: Act) -> bool:
    """Left blank, it halves with the rounding drawn, so that two seekers do not mirror each other."""
    side, number = act.player.side, turn.match_dice.roll(turn.rules.snitch_faces, "snitch number")
    own = turn.match.secrets[side]
    rounding = 0 if act.choice == HALVE else turn.dice.roll(2, side, "rounding") - 1
    guess = int(act.choice) if act.choice.isdecimal() else (own.low + own.high + rounding) // 2
    if guess != number:
        own.low, own.high = (
            (max(own.low, guess + 1), own.high) if guess < number else (own.low, min(own.high, guess - 1))
        )
    hint = msg("right") if guess == number else msg("higher") if guess < number else msg("lower")
    turn.owl(side, msg("{player} tries {guess}: {hint}.", player=act.player.name, guess=guess, hint=hint))
    _withhold(turn, Deed.CATCH, msg("{player} tried {guess}: {hint}.", player=act.player.label, guess=guess, hint=hint))
    return guess == number


def spot(turn: Turn) -> None:
    for act in turn.pending(Deed.SPOT):
        left = terms.open_sectors(turn.match, act.player.side, turn.rules)
        order = list(act.choice) or [left[n] for n in turn.dice.shuffled(range(len(left)), act.player.side, "sectors")]
        if turn.terms_now(act, len(order)):
            _search(turn, act, order)


def _search(turn: Turn, act: Act, order: list[str]) -> None:
    """The public is not told whether a failure was the die's or the sectors'."""
    match, player, zone = turn.match, act.player, _hiding_place(turn)
    success, roll = turn.roll(player, Deed.SPOT, 0)
    found = success and sector(zone) in order
    turn.spend(player, turn.rules.spot_pe * (order.index(sector(zone)) + 1 if found else len(order)))
    searches = nmsg("{player} searches {n} sector", "{player} searches {n} sectors", len(order), player=player.label)
    sectors = in_turn(map(sector_letter, order))
    _withhold(
        turn, Deed.SPOT, msg("{player} searched {sectors}. {roll}.", player=player.label, sectors=sectors, roll=roll)
    )
    if not found:
        turn.log(Deed.SPOT.rule, msg("{searches}, and does not spot the Snitch.", searches=searches))
        template = (
            N_("{player}: {roll}. The Snitch is not in {sectors}.")
            if success
            else N_("{player}: {roll}. The search fails.")
        )
        turn.owl(player.side, msg(template, player=player.name, roll=roll, sectors=sectors))
        _rule_out(turn, player.side, [own for own in GRID if sector(own) in order and success])
        return
    match.snitch, match.spotted_in, match.spotted_on = zone, sector(zone), match.spotted_on or turn.number
    match.secrets[player.side].saw_snitch = True
    if match.holder == player.id:
        turn.drop_quaffle(player.where)
        turn.log(Deed.SPOT.rule, msg("The Quaffle is loose on {zone}.", zone=match.loose))
    near = [own for own in GRID if sector(own) == sector(zone) and distance(own, zone) <= _CLOSE]
    turn.relocations[player.id] = turn.dice.pick(near, player.id, "relocation")
    turn.log(
        Deed.SPOT.rule,
        msg("{searches}, and spots the Snitch by {sector}.", searches=searches, sector=msg(SECTORS[sector(zone)])),
    )
    turn.owl(player.side, msg("{player}: {roll}. The Snitch is on {zone}.", player=player.name, roll=roll, zone=zone))


def survey(turn: Turn) -> None:
    for act in turn.pending(Deed.SURVEY):
        if not ((found := turn.terms_now(act)) and turn.attempt(act.player, Deed.SURVEY, found)):
            continue
        side, hidden, whole = act.player.side, _hiding_place(turn), turn.rules.survey_reveals == SECTOR
        known = turn.match.secrets[side].ruled_out.get(terms.appearance(turn.number, turn.rules)[0], [])
        unknown = [
            zone for zone in GRID if zone not in known and (sector(zone) != sector(hidden) if whole else zone != hidden)
        ]
        if not unknown:
            turn.owl(side, msg("There is nothing left to rule out."))
            continue
        name = turn.dice.pick(sorted({sector(zone) if whole else zone for zone in unknown}), side, "survey hint")
        _rule_out(turn, side, [zone for zone in unknown if name in (zone, sector(zone))])
        place = msg("by {sector}", sector=msg(SECTORS[name])) if whole else msg("on {zone}", zone=name)
        turn.owl(side, msg("The Snitch will not next appear {place}.", place=place))
