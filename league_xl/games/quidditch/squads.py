"""Builds, their growth, and the line-up that a team would use again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.core.i18n import Message, msg
from league_xl.core.invented_names import new_names
from league_xl.games.quidditch.deeds import BEATER, CHASER, EXP, KEEPER, SEEKER, STARTERS, Role, Skill
from league_xl.games.quidditch.model import Match, Squad
from league_xl.games.quidditch.orders import Player
from league_xl.games.quidditch.rules import ALL_ROUNDERS, SPECIALISTS, Rules

_BUILDS = {
    SPECIALISTS: {KEEPER: (2, 0, 9, 9, 2), CHASER: (2, 2, 9, 9, 0), BEATER: (0, 0, 9, 9, 4), SEEKER: (4, 0, 9, 0, 9)},
    ALL_ROUNDERS: {KEEPER: (4, 2, 6, 6, 4), CHASER: (3, 2, 7, 7, 3), BEATER: (2, 2, 7, 8, 3), SEEKER: (4, 2, 7, 1, 8)},
}


def usual_player(name: str, role: Role, rules: Rules, *, captain: bool = False) -> Player:
    """A sound build for the role, brought within whatever limits the league has set."""
    caps = {skill: rules.first_exp if skill is EXP else rules.skill_cap for skill in Skill}
    build = _BUILDS[rules.usual_builds][role]
    skills = {skill: min(points, caps[skill]) for skill, points in zip(Skill, build, strict=True)}
    while sum(skills.values()) > rules.skill_points:
        skills[max(skills, key=skills.__getitem__)] -= 1
    while sum(skills.values()) < rules.skill_points:
        below_cap = [skill for skill in Skill if skills[skill] < caps[skill]]
        if not below_cap:
            break
        skills[max(below_cap, key=skills.__getitem__)] += 1
    leadership = min(rules.leadership_cap, rules.captain_points - rules.skill_points) if captain else 0
    return Player(name, role, skills, leadership, captain)


def player_names(players: Sequence[Player], team: int) -> Iterator[str]:
    """For those who join `players`."""
    return new_names([player.name for player in players], Dice("players"), skip=10 * team)


def completed(players: Sequence[Player], team: int, rules: Rules) -> tuple[Player, ...]:
    """Adds players until it has a whole side, and a captain."""
    squad = list(players)
    names = player_names(players, team)
    for n, role in enumerate(STARTERS):
        wanted = STARTERS[: n + 1].count(role)
        if sum(player.role is role for player in squad) < wanted:
            squad.append(usual_player(next(names), role, rules, captain=not _has_captain(squad)))
    if not _has_captain(squad):
        squad[0] = replace(squad[0], captain=True)
    return tuple(squad)


def _has_captain(players: Sequence[Player]) -> bool:
    return any(player.captain for player in players)


def lineup_from(wanted: list[str | None], squad: Squad) -> tuple[str, ...]:
    """`wanted` go by STARTERS. Each gap gets the first player of its role who is left."""
    left = [player for player in squad.players if player.name not in wanted]
    spare = {role: iter([player.name for player in left if player.role is role]) for role in Role}
    return tuple(name or next(spare[role]) for name, role in zip(wanted, STARTERS, strict=True))


def usual_lineup(squad: Squad) -> tuple[str, ...]:
    """The last one, with other players for those who have left or changed role."""
    roles = {player.name: player.role for player in squad.players}
    last = squad.lineup or ["" for _role in STARTERS]
    wanted = [name if roles.get(name) is role else None for name, role in zip(last, STARTERS, strict=True)]
    return lineup_from(wanted, squad)


def rested(squad: Squad, played: tuple[Match, int] | None, rules: Rules) -> tuple[Squad, list[Message]]:
    """Enough turns on the pitch earn a point of EXP, on top of the build (quidditch-9)."""
    if played is None:
        return squad, []
    match, side = played
    turns = {flyer.name: flyer.turns for flyer in match.flyers if flyer.side == side}
    players, news = [], []
    for player in squad.players:
        if turns[player.name] >= rules.exp_turns and player.skills[EXP] < rules.skill_cap:
            exp = player.skills[EXP] + 1
            players.append(replace(player, skills=player.skills | {EXP: exp}, earned=player.earned + 1))
            news.append(msg("{name} now has {exp} EXP.", name=player.name, exp=exp))
        else:
            players.append(player)
    return Squad(tuple(players), match.lineups[side]), news
