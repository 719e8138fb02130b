"""One match: cards, then shots, goals and injuries."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from league_xl.core.dice import Dice
from league_xl.games.football.events import Happening, Incident, Match
from league_xl.games.football.match.discipline import card_risks, level_kept, matches_injured
from league_xl.games.football.match.lineup import Starter, bare_levels, cut_to_balance, starters, zone_totals
from league_xl.games.football.match.shots import Strength, keeper_saves, libero_stops, shots
from league_xl.games.football.model import GK, SW, Club, Fixture, Points, Zone
from league_xl.games.football.orders import Orders, Tactics
from league_xl.games.football.rules import CERTAIN, Rules


@dataclass(frozen=True)
class Side:
    """A team at kick-off."""

    team: int
    starters: Sequence[Starter]
    """A player's place in this list is his shirt."""
    totals: Points
    tactics: Tactics

    @property
    def hard_play(self) -> int:
        return sum(self.tactics.hard_play.values())

    @property
    def keeper(self) -> Starter:
        return next(starter for starter in self.starters if starter.zone is GK)

    def incident(self, what: Happening, shirt: int, minute: int | None = None, matches_out: int = 0) -> Incident:
        player = self.starters[shirt].player
        return Incident(
            what, self.team, player.id if player else None, player.name if player else "", minute, matches_out
        )


def line_up(club: Club, orders: Orders, rules: Rules) -> Side:
    totals = zone_totals(bare_levels(club.players, orders.lineup, rules), orders.tactics, rules)
    return Side(club.id, starters(club.players, orders.lineup, rules), cut_to_balance(totals, rules), orders.tactics)


def play(fixture: Fixture, home: Side, away: Side, rules: Rules, dice: Dice) -> Match:
    sides = (home, away)
    rolls = [dice.at(side.team) for side in sides]
    cards = [_cards(side, rules, rolls[n]) for n, side in enumerate(sides)]
    sent_off = [_sendings_off(by_shirt) for by_shirt in cards]
    strengths = [_strength(side, off, rules) for side, off in zip(sides, sent_off, strict=True)]
    attempts = [shots(strengths[0], strengths[1], rules), shots(strengths[1], strengths[0], rules)]
    incidents: list[Incident] = []
    for n, side in enumerate(sides):
        incidents += _goals(side, attempts[n], strengths[1 - n], sent_off[n], rules, rolls[n])
    for n, side in enumerate(sides):
        incidents += cards[n].values()
        incidents += _injuries(side, home.hard_play + away.hard_play, rules, rolls[n])
    incidents.sort(key=lambda incident: incident.minute or rules.match_minutes + 1)
    home_shots, away_shots = (sum(by_zone.values()) for by_zone in attempts)
    return Match(fixture.round, fixture.phase, home.team, away.team, home_shots, away_shots, tuple(incidents))


def _label(side: Side, shirt: int) -> int | str:
    """A player's rolls follow him, so changing a team-mate does not change them."""
    player = side.starters[shirt].player
    return player.id if player else shirt


def _cards(side: Side, rules: Rules, dice: Dice) -> dict[int, Incident]:
    """One roll for each player, wherever the points went; the GK only if he got some (football-50, football-53)."""
    if not side.hard_play:
        return {}
    booking, sending_off = card_risks(side.hard_play, rules)
    cards = {}
    for shirt, starter in enumerate(side.starters):
        if starter.zone is GK and not side.tactics.hard_play.get(GK):
            continue
        roll = dice.roll(CERTAIN, "card", _label(side, shirt))
        if roll <= sending_off + booking:
            what = Happening.SENDING_OFF if roll <= sending_off else Happening.BOOKING
            minute = dice.roll(rules.match_minutes, "card minute", _label(side, shirt))
            cards[shirt] = side.incident(what, shirt, minute)
    return cards


def _sendings_off(cards: dict[int, Incident]) -> dict[int, int]:
    """The minute of each, by shirt."""
    return {shirt: card.minute or 0 for shirt, card in cards.items() if card.what is Happening.SENDING_OFF}


def _strength(side: Side, sent_off: dict[int, int], rules: Rules) -> Strength:
    """A zone loses what its dismissed players did not play, and keeps its bonus points (football-60)."""
    totals = dict(side.totals)
    for shirt, minute in sent_off.items():
        starter = side.starters[shirt]
        level = max(0, starter.level)
        totals[starter.zone] = max(0, totals[starter.zone] - level + level_kept(level, minute, rules))
    return Strength(totals, any(starter.zone is SW for starter in side.starters), side.tactics.trap)


def _goals(
    side: Side, attempts: Points, theirs: Strength, sent_off: dict[int, int], rules: Rules, dice: Dice
) -> Iterator[Incident]:
    """Every shot meets the SW, then the GK (football-23, football-24)."""
    stops = libero_stops(theirs, rules)
    saves = keeper_saves(theirs, rules)
    for zone, count in attempts.items():
        for shot in range(count):
            if stops and dice.roll(100, "libero", zone, shot) <= stops:
                continue
            if dice.roll(100, "keeper", zone, shot) > saves:
                yield _scorer(side, zone, sent_off, rules, dice.at("goal", zone, shot))


def _scorer(side: Side, zone: Zone, sent_off: dict[int, int], rules: Rules, dice: Dice) -> Incident:
    """Someone of the zone who is still on the pitch, by level (football-39, football-40, football-41)."""
    until = {n: sent_off.get(n, rules.match_minutes) for n, starter in enumerate(side.starters) if starter.zone is zone}
    minute = dice.roll(max(until.values()), "minute")
    present = [shirt for shirt, last in until.items() if minute <= last]
    scorer = dice.weighted(present, [max(0, side.starters[shirt].level) for shirt in present], "scorer")
    return side.incident(Happening.GOAL, scorer, minute)


def _injuries(side: Side, combined: int, rules: Rules, dice: Dice) -> Iterator[Incident]:
    """An injured player finishes the match, so these come last (football-55, football-57)."""
    risk = rules.injury_risk(combined)
    if not risk:
        return
    for shirt, starter in enumerate(side.starters):
        if starter.player and dice.roll(CERTAIN, "injury", starter.player.id) <= risk:
            matches = matches_injured(dice.roll(6, "injury die", starter.player.id), rules)
            yield side.incident(Happening.INJURY, shirt, matches_out=matches)
