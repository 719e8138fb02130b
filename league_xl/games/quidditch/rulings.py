"""The game master's rulings on players. A squad stays one that its captain could have sent."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace

from league_xl.core import rulings
from league_xl.core.orders.order_rules import OrderRule
from league_xl.core.orders.tables import Row
from league_xl.core.rulings import Overruled, Ruling, Verb, corrected, subject_of
from league_xl.core.turn_based.rulings import refuse_during_match
from league_xl.games.quidditch.deeds import EXP, Role
from league_xl.games.quidditch.model import State
from league_xl.games.quidditch.orders import Player
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.sheet.builds import (
    LEADERSHIP,
    NAME,
    SKILLS,
    Build,
    cap_rules,
    points_rules,
    rules_for_name,
)
from league_xl.games.quidditch.sheet.shared import ROLE
from league_xl.games.quidditch.sheet.squad import rules_for_squad

CORRECTIONS = (NAME, ROLE, *SKILLS.values(), LEADERSHIP)


def on_player(state: State, ruling: Ruling, rules: Rules) -> State:
    player = subject_of(ruling, {player.name: player for player in state.squads[ruling.team].players})
    if ruling.verb is Verb.MOVE:
        return _move(state, ruling, player, rules)
    return _correct(state, ruling, player, rules)


def _move(state: State, ruling: Ruling, player: Player, rules: Rules) -> State:
    refuse_during_match(state, ruling.team, ruling.other)
    seller, buyer = state.squads[ruling.team], state.squads[ruling.other]
    rulings.check_free(player.name, (other.name for other in buyer.players), rulings.VALUE)
    squads = {
        ruling.team: replace(seller, players=tuple(other for other in seller.players if other is not player)),
        ruling.other: replace(buyer, players=(*buyer.players, player)),
    }
    for squad in squads.values():
        _require(rules_for_squad(rules, squad.players))
    return replace(state, squads=state.squads | squads)


def _correct(state: State, ruling: Ruling, before: Player, rules: Rules) -> State:
    squad = state.squads[ruling.team]
    after = _corrected(ruling, before, [player.name for player in squad.players], rules)
    if (after.name, after.role) != (before.name, before.role):
        refuse_during_match(state, ruling.team)
    squad = replace(
        squad,
        players=tuple(after if player is before else player for player in squad.players),
        lineup=tuple(after.name if name == before.name else name for name in squad.lineup),
    )
    _require(rules_for_squad(rules, squad.players))

    matches = deepcopy(state.matches)
    for match in matches:
        for flyer in match.flyers:
            if match.fixture.teams[flyer.side] == ruling.team and flyer.name == before.name:
                flyer.player = after
    return replace(state, squads=state.squads | {ruling.team: squad}, matches=matches)


def _corrected(ruling: Ruling, player: Player, names: list[str], rules: Rules) -> Player:
    skills = {
        skill: corrected(ruling, column, player.skills[skill], 0, rules.skill_cap) for skill, column in SKILLS.items()
    }
    most_leadership = rules.leadership_cap if player.captain else 0
    after = replace(
        player,
        name=rulings.renamed(ruling, NAME, player.name, names),
        role=Role(str(ruling.changes.get(ROLE.header, player.role))),
        skills=skills,
        leadership=corrected(ruling, LEADERSHIP, player.leadership, 0, most_leadership),
        earned=max(0, player.earned + skills[EXP] - player.skills[EXP]),
    )
    build = Build.of(after)
    _require([*rules_for_name(after.name), *cap_rules(rules, build), *points_rules(rules, build)])
    return after


def _require(order_rules: Iterable[OrderRule]) -> None:
    for rule in order_rules:
        if rule.is_broken:
            raise Overruled(rulings.VALUE, rule.problem(Row()).message)
