"""Builds, their growth, and the line-up that a team would use again."""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.core.i18n import Message, msg
from league_xl.core.invented_names import new_names
from league_xl.games.quidditch.deeds import BEATER, CHASER, EXP, KEEPER, SEEKER, STARTERS, Role, Skill
from league_xl.games.quidditch.model import Match, Squad
from league_xl.games.quidditch.orders import Player
from league_xl.games.quidditch.rules import Rules

_BUILDS = {KEEPER: (4, 2, 6, 6, 4), CHASER: (3, 2, 7, 7, 3), BEATER: (2, 2, 7, 8, 3), SEEKER: (4, 2, 7, 1, 8)}


def usual_player(name: str, role: Role, rules: Rules, *, captain: bool = False) -> Player:
    """A sound build for the role, brought within whatever limits the league has set."""
    caps = {skill: rules.first_exp if skill is EXP else rules.skill_cap for skill in Skill}
    skills = {skill: min(points, caps[skill]) for skill, points in zip(Skill, _BUILDS[role], strict=True)}
    while sum(skills.values()) > rules.skill_points:
        skills[max(skills, key=skills.__getitem__)] -= 1
    while sum(skills.values()) < rules.skill_points and (short := [s for s in Skill if skills[s] < caps[s]]):
        skills[max(short, key=skills.__getitem__)] += 1
    return Player(
        name, role, skills, captain * min(rules.leadership_cap, rules.captain_points - rules.skill_points), captain
    )


def completed(
    players: Sequence[Player], team: int, rules: Rules, roles: tuple[Role, ...] = STARTERS
) -> tuple[Player, ...]:
    """Adds players until it has `roles`, and a captain."""
    names, players = new_names([own.name for own in players], Dice("players"), skip=10 * team), list(players)
    for n, role in enumerate(roles):
        if sum(own.role is role for own in players) <= roles[:n].count(role):
            players.append(usual_player(next(names), role, rules, captain=not any(own.captain for own in players)))
    return tuple(players) if any(own.captain for own in players) else (replace(players[0], captain=True), *players[1:])


def lineup_from(wanted: list[str | None], squad: Squad) -> tuple[str, ...]:
    """`wanted` go by STARTERS. Each gap gets the first player of its role who is left."""
    spare = {role: iter([p.name for p in squad.players if p.role is role and p.name not in wanted]) for role in Role}
    return tuple(name or next(spare[role]) for name, role in zip(wanted, STARTERS, strict=True))


def usual_lineup(squad: Squad) -> tuple[str, ...]:
    roles, last = {player.name: player.role for player in squad.players}, squad.lineup or ("",) * len(STARTERS)
    return lineup_from(
        [name if roles.get(name) is role else None for name, role in zip(last, STARTERS, strict=True)], squad
    )


def rested(squad: Squad, played: tuple[Match, int] | None, rules: Rules) -> tuple[Squad, list[Message]]:
    """Enough turns on the pitch earn a point of EXP, on top of the build (quidditch-9)."""
    if played is None:
        return squad, []
    match, side = played
    turns, players, news = {own.name: own.turns for own in match.flyers if own.side == side}, [], []
    for player in squad.players:
        if turns[player.name] >= rules.exp_turns and player.skills[EXP] < rules.skill_cap:
            grown = replace(player, skills=player.skills | {EXP: player.skills[EXP] + 1}, earned=player.earned + 1)
            news.append(msg("{name} now has {exp} EXP.", name=player.name, exp=grown.skills[EXP]))
        else:
            grown = player
        players.append(grown)
    return Squad(tuple(players), match.lineups[side]), news
