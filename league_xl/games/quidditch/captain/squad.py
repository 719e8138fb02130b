"""The computer's players: their builds, the points that they move between seasons, and who starts."""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.games.quidditch.deeds import (
    AGI,
    BEATER,
    CHASER,
    EXP,
    KEEPER,
    PRE,
    SEEKER,
    SPD,
    STARTERS,
    STR,
    Role,
    Skill,
)
from league_xl.games.quidditch.orders import Player
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.squads import player_names
from league_xl.games.quidditch.view import View

Style = tuple[Skill, ...]
"""The skills in the order in which a build fills them."""

# A role's first style is the one that a line-up is judged by.
_STYLES: dict[Role, tuple[Style, ...]] = {
    KEEPER: ((STR, PRE, AGI, SPD, EXP), (STR, AGI, PRE, SPD, EXP), (STR, PRE, SPD, AGI, EXP)),
    CHASER: ((STR, PRE, SPD, AGI, EXP), (STR, PRE, EXP, SPD, AGI), (STR, PRE, AGI, SPD, EXP)),
    BEATER: ((PRE, SPD, STR, AGI, EXP), (PRE, SPD, AGI, STR, EXP), (PRE, STR, SPD, AGI, EXP)),
    SEEKER: ((SPD, STR, AGI, PRE, EXP),),
}
_BENCH = (BEATER, CHASER, SEEKER, CHASER)
"""The most useful first."""
_SPARES = (KEEPER, CHASER, BEATER)


def squad_for_season(view: View, dice: Dice) -> tuple[Player, ...]:
    """It keeps every player, and fills the bench."""
    rules = view.rules
    players = [_retrained(player, rules) for player in view.players]
    names = player_names(players, view.assignment.team)
    captains_place = None if players else dice.pick((STARTERS.index(KEEPER), STARTERS.index(CHASER)), "captain")
    for place in range(len(players), len(STARTERS) + rules.substitutes):
        role = _most_needed(players) or dice.pick(_SPARES, "role", place)
        style = dice.pick(_STYLES[role], "style", role.name)
        players.append(_newcomer(next(names), role, style, rules, is_captain=place == captains_place))
    return tuple(players)


def _most_needed(players: Sequence[Player]) -> Role | None:
    wanted = [*STARTERS, *_BENCH]
    for player in players:
        if player.role in wanted:
            wanted.remove(player.role)
    return wanted[0] if wanted else None


def _newcomer(name: str, role: Role, style: Style, rules: Rules, *, is_captain: bool) -> Player:
    """A keeper has turns to spare for a rally. A chaser does better with the captain's points in his skills."""
    points = rules.captain_points if is_captain else rules.skill_points
    leadership = min(rules.leadership_cap, points - rules.skill_points) if role is KEEPER else 0
    skills = _filled(style, points - leadership, rules.first_exp, rules)
    return Player(name, role, skills, leadership, is_captain)


def _filled(style: Style, points: int, most_exp: int, rules: Rules) -> dict[Skill, int]:
    skills = dict.fromkeys(Skill, 0)
    for skill in style:
        skills[skill] = min(points, most_exp if skill is EXP else rules.skill_cap)
        points -= skills[skill]
    return skills


def _retrained(player: Player, rules: Rules) -> Player:
    """He spends what he has left, and moves what he may, towards the style that he is nearest to (quidditch-7)."""
    budget = rules.captain_points if player.captain else rules.skill_points
    points = max(0, budget - player.leadership - (player.skills[EXP] - player.earned))
    aims = {style: _filled(style, points, 0, rules) | {EXP: player.skills[EXP]} for style in _STYLES[player.role]}
    style = min(aims, key=lambda style: sum(abs(aims[style][skill] - player.skills[skill]) for skill in Skill))
    aim, skills = aims[style], dict(player.skills)

    may_move = rules.movable_points
    for skill in reversed(style):
        taken = min(may_move, max(0, skills[skill] - aim[skill]))
        skills[skill] -= taken
        may_move -= taken
    free = points - sum(skills[skill] for skill in Skill if skill is not EXP)
    for skill in style:
        given = max(0, min(free, aim[skill] - skills[skill]))
        skills[skill] += given
        free -= given
    return replace(player, skills=skills)


def best_lineup(players: Sequence[Player]) -> tuple[str, ...]:
    best_first = sorted(players, key=lambda player: -_rating(player))
    names = {role: iter([player.name for player in best_first if player.role is role]) for role in Role}
    return tuple(next(names[role]) for role in STARTERS)


def _rating(player: Player) -> int:
    first, second, third, *_others = (player.skills[skill] for skill in _STYLES[player.role][0])
    return 3 * (first + second + player.leadership) + third
