"""The game master's rulings on players."""

from copy import deepcopy
from dataclasses import replace

from league_xl.core import rulings
from league_xl.core.i18n import N_, msg
from league_xl.core.orders.tables import Column, Kind
from league_xl.core.rulings import Overruled, Ruling, Verb, subject_of
from league_xl.core.turn_based.rulings import refuse_during_match
from league_xl.games.soule.model import Fielded, Match, Player, State
from league_xl.games.soule.rules import Rules
from league_xl.games.soule.sheet.squad import PLAYER

PP = Column(N_("PP"), Kind.WHOLE, N_("His points, now or for his next match."), low=-99)
CORRECTIONS = (PLAYER, PP)


def on_player(state: State, ruling: Ruling, rules: Rules) -> State:
    player = subject_of(ruling, {player.name: player for player in state.squads[ruling.team].players})
    if ruling.verb is Verb.MOVE:
        return _move(state, ruling, player, rules)
    return _correct(state, ruling, player, rules)


def _move(state: State, ruling: Ruling, player: Player, rules: Rules) -> State:
    refuse_during_match(state, ruling.team, ruling.other)
    seller, buyer = state.squads[ruling.team], state.squads[ruling.other]
    if len(seller.players) <= rules.team_size or len(buyer.players) >= rules.squad_size:
        text = msg("A squad has {least} to {most} players.", least=rules.team_size, most=rules.squad_size)
        raise Overruled(rulings.SUBJECT, text)
    rulings.check_free(player.name, (other.name for other in buyer.players), rulings.VALUE)
    squads = {
        ruling.team: replace(seller, players=tuple(other for other in seller.players if other is not player)),
        ruling.other: replace(buyer, players=(*buyer.players, player)),
    }
    return replace(state, squads=state.squads | squads)


def _correct(state: State, ruling: Ruling, before: Player, rules: Rules) -> State:
    squad = state.squads[ruling.team]
    name = rulings.renamed(ruling, PLAYER, before.name, (player.name for player in squad.players))
    pp = rulings.corrected(ruling, PP, before.pp, PP.low, rules.full_pp)
    if name != before.name:
        refuse_during_match(state, ruling.team)
    after = Player(name, pp, days=before.days if pp == before.pp else 0)
    squad = replace(
        squad,
        players=tuple(after if player is before else player for player in squad.players),
        setup=tuple((name if wearer == before.name else wearer, column) for wearer, column in squad.setup),
        fielded=tuple(_as_corrected(wearer, ruling, before, after) for wearer in squad.fielded),
    )
    # The master's Rosters tab shows him as his last match has him.
    matches, previous = deepcopy(state.matches), deepcopy(state.previous)
    for match in (*matches, *previous):
        if ruling.team in match.fixture.teams:
            _correct_in_match(match, ruling, before, after)
    return replace(state, squads=state.squads | {ruling.team: squad}, matches=matches, previous=previous)


def _as_corrected(wearer: Fielded, ruling: Ruling, before: Player, after: Player) -> Fielded:
    if wearer.name != before.name:
        return wearer
    return replace(wearer, name=after.name, pp=after.pp if PP.header in ruling.changes else wearer.pp)


def _correct_in_match(match: Match, ruling: Ruling, before: Player, after: Player) -> None:
    for souleur in match.sides[match.fixture.teams.index(ruling.team)]:
        if souleur.name == before.name:
            souleur.name = after.name
            if PP.header in ruling.changes:
                souleur.pp = after.pp
