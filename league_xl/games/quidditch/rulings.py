"""The game master's rulings on players. A squad stays one that its captain could have sent."""

from copy import deepcopy
from dataclasses import replace

from league_xl.core import rulings
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Row
from league_xl.core.problems import Problem
from league_xl.core.rulings import Overruled, Ruling, Verb, corrected, subject_of
from league_xl.core.turn_based.rulings import refuse_during_match
from league_xl.games.quidditch.deeds import EXP, Role
from league_xl.games.quidditch.model import State
from league_xl.games.quidditch.orders import Player
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.sheet import tabs
from league_xl.games.quidditch.sheet.squad import build_fault, has_shape, name_fault

CORRECTIONS = (tabs.NAME, tabs.ROLE, *tabs.SKILLS.values(), tabs.LEADERSHIP)


def on_player(state: State, ruling: Ruling, rules: Rules) -> State:
    squad = state.squads[ruling.team]
    player = subject_of(ruling, {own.name: own for own in squad.players})
    matches = deepcopy(state.matches)
    if ruling.verb is Verb.MOVE:
        refuse_during_match(state, ruling.team, ruling.other)
        buyer = state.squads[ruling.other]
        rulings.check_free(player.name, (own.name for own in buyer.players), rulings.VALUE)
        changed = {
            ruling.team: replace(squad, players=tuple(own for own in squad.players if own is not player)),
            ruling.other: replace(buyer, players=(*buyer.players, player)),
        }
    else:
        after = _corrected(ruling, player, [own.name for own in squad.players], rules)
        if (after.name, after.role) != (player.name, player.role):
            refuse_during_match(state, ruling.team)
        lineup = tuple(after.name if name == player.name else name for name in squad.lineup)
        players = tuple(after if own is player else own for own in squad.players)
        changed = {ruling.team: replace(squad, players=players, lineup=lineup)}
        for match in matches:
            for flyer in match.flyers:
                if (match.fixture.teams[flyer.side], flyer.name) == (ruling.team, player.name):
                    flyer.player = after
    for own in changed.values():
        has_shape(own.players, Row(), tabs.NAME, rules, found := ProblemLog())
        _refuse(next(iter(found.problems), None))
    return replace(state, squads=state.squads | changed, matches=matches)


def _corrected(ruling: Ruling, player: Player, names: list[str], rules: Rules) -> Player:
    skills = {s: corrected(ruling, column, player.skills[s], 0, rules.skill_cap) for s, column in tabs.SKILLS.items()}
    after = replace(
        player,
        name=rulings.renamed(ruling, tabs.NAME, player.name, names),
        role=Role(str(ruling.changes.get(tabs.ROLE.header, player.role))),
        skills=skills,
        leadership=corrected(ruling, tabs.LEADERSHIP, player.leadership, 0, rules.leadership_cap * player.captain),
        earned=max(0, player.earned + skills[EXP] - player.skills[EXP]),
    )
    _refuse(name_fault(Row(), after.name) or build_fault(Row(), after, rules))
    return after


def _refuse(problem: Problem | None) -> None:
    if problem:
        raise Overruled(rulings.VALUE, problem.message)
