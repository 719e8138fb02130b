"""Between matches: recovery, and the set-up that a team would use again."""

from dataclasses import replace

from league_xl.core.i18n import Message, msg, nmsg
from league_xl.games.soule.model import Match, Place, Player, Squad
from league_xl.games.soule.rules import CARRY, DEFENSIVE, HEADLONG, Rules

_FIRST_COLUMNS = {DEFENSIVE: (1, 2, 3, 2, 1, 3, 2, 1, 2, 1, 3), HEADLONG: (1, 1, 1, 1, 2, 1, 1, 2, 2, 2, 2)}
"""Each suits that autopilot."""


def recovered(player: Player, days: int, rules: Rules) -> Player:
    """soule-22, soule-23, soule-24."""
    pp = player.pp
    days += player.days
    while pp < rules.full_pp and days >= rules.recovery_days(pp):
        days -= rules.recovery_days(pp)
        pp += 1
    return Player(player.name, pp, days if pp < rules.full_pp else 0)


def days_to_fitness(player: Player, rules: Rules) -> int:
    return sum(rules.recovery_days(pp) for pp in range(player.pp, rules.full_pp)) - player.days


def rested(squad: Squad, played: tuple[Match, int] | None, rules: Rules) -> tuple[Squad, list[Message]]:
    """A squad after a matchday, and the news of its wounded. `played` is its match and its side."""
    if played:
        squad = _after_match(squad, *played)
    players, news = [], []
    for player in squad.players:
        if rules.injuries == CARRY:
            after = recovered(player, rules.days_between, rules)
        else:
            after = Player(player.name, rules.full_pp)
        players.append(after)
        if player.pp < rules.full_pp:
            news.append(_wound_news(player, after, rules))
    return replace(squad, players=tuple(players), fielded=()), news


def _after_match(squad: Squad, match: Match, side: int) -> Squad:
    """A blow wipes out the days that a player had served (soule-25)."""
    struck = {souleur.name: souleur.pp for souleur in match.sides[side] if souleur.struck}
    players = (
        Player(player.name, struck[player.name]) if player.name in struck else player for player in squad.players
    )
    return Squad(tuple(players), match.setups[side])


def _wound_news(hurt: Player, after: Player, rules: Rules) -> Message:
    wound = nmsg(
        "{name} has {pp} PP, and needs {n} day to be fit.",
        "{name} has {pp} PP, and needs {n} days to be fit.",
        days_to_fitness(hurt, rules),
        name=hurt.name,
        pp=hurt.pp,
    )
    return msg("{line} He will have {pp} for the next match.", line=wound, pp=after.pp)


def fit_names(squad: Squad, rules: Rules) -> list[str]:
    """The fittest first."""
    if rules.injuries != CARRY:
        return [player.name for player in squad.players]
    return [player.name for player in sorted(squad.players, key=lambda player: -player.pp) if player.pp > 0]


def completed(setup: list[Place], squad: Squad, rules: Rules) -> tuple[Place, ...]:
    """Gives each empty shirt the fittest player who is left. When there is none, it stays with a stand-in."""
    picked = {name for name, _column in setup}
    spare = (name for name in fit_names(squad, rules) if name not in picked)
    return tuple((name or next(spare, None), column) for name, column in setup)


def first_columns(rules: Rules) -> list[int]:
    """By shirt, for a team that has never set up (soule-27)."""
    return [min(column, rules.goal_column) for column in _FIRST_COLUMNS[rules.autopilot][: rules.team_size]]


def usual_setup(squad: Squad, rules: Rules) -> tuple[Place, ...]:
    """The last one, with other players for those who are not fit."""
    last = squad.setup or [(None, column) for column in first_columns(rules)]
    fit = fit_names(squad, rules)
    return completed([(name if name in fit else None, column) for name, column in last], squad, rules)
