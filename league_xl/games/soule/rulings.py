"""The game master's rulings on players."""

from copy import deepcopy
from dataclasses import replace

from league_xl.core import rulings
from league_xl.core.i18n import N_, msg
from league_xl.core.orders.tables import Column, Kind
from league_xl.core.rulings import Overruled, Ruling, Verb, subject_of
from league_xl.core.turn_based.rulings import refuse_during_match
from league_xl.games.soule.model import Player, State
from league_xl.games.soule.rules import Rules
from league_xl.games.soule.sheet.squad import PLAYER

PP = Column(N_("PP"), Kind.WHOLE, N_("His points, now or for his next match."), low=-99)
CORRECTIONS = (PLAYER, PP)


def on_player(state: State, ruling: Ruling, rules: Rules) -> State:
    squads, squad = dict(state.squads), state.squads[ruling.team]
    player = subject_of(ruling, {own.name: own for own in squad.players})
    if ruling.verb is Verb.MOVE:
        refuse_during_match(state, ruling.team, ruling.other)
        buyer = squads[ruling.other]
        if len(squad.players) <= rules.team_size or len(buyer.players) >= rules.squad_size:
            text = msg("A squad has {least} to {most} players.", least=rules.team_size, most=rules.squad_size)
            raise Overruled(rulings.SUBJECT, text)
        rulings.check_free(player.name, (own.name for own in buyer.players), rulings.VALUE)
        squads[ruling.team] = replace(squad, players=tuple(own for own in squad.players if own is not player))
        squads[ruling.other] = replace(buyer, players=(*buyer.players, player))
        return replace(state, squads=squads)

    name = rulings.renamed(ruling, PLAYER, player.name, (own.name for own in squad.players))
    pp = rulings.corrected(ruling, PP, player.pp, PP.low, rules.full_pp)
    if name != player.name:
        refuse_during_match(state, ruling.team)
    after = Player(name, pp, player.days * (pp == player.pp))
    squads[ruling.team] = replace(
        squad,
        players=tuple(after if own is player else own for own in squad.players),
        setup=tuple((name if wearer == player.name else wearer, away) for wearer, away in squad.setup),
    )
    # The master's Rosters tab shows him as his last match has him.
    matches, previous = deepcopy(state.matches), deepcopy(state.previous)
    for match in (match for match in (*matches, *previous) if ruling.team in match.fixture.teams):
        for own in match.sides[match.fixture.teams.index(ruling.team)]:
            if own.name == player.name:
                own.name, own.pp = name, pp if PP.header in ruling.changes else own.pp
    return replace(state, squads=squads, matches=matches, previous=previous)
