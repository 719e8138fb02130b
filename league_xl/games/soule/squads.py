"""Between matches: recovery, and the set-up that a team would use again."""

from dataclasses import replace

from league_xl.core.i18n import Message, msg, nmsg
from league_xl.games.soule.model import Match, Place, Player, Squad
from league_xl.games.soule.rules import CARRY, Rules

_USUAL = (1, 1, 1, 1, 2, 1, 1, 2, 2, 2, 2)


def _days_for_next(pp: int, rules: Rules) -> int:
    return rules.standing_days if pp > 0 else rules.waking_days if pp == 0 else rules.below_zero_days


def recovered(player: Player, days: int, rules: Rules) -> Player:
    """soule-22, soule-23, soule-24."""
    pp, days = player.pp, player.days + days
    while pp < rules.full_pp and days >= _days_for_next(pp, rules):
        pp, days = pp + 1, days - _days_for_next(pp, rules)
    return Player(player.name, pp, days if pp < rules.full_pp else 0)


def days_to_fitness(player: Player, rules: Rules) -> int:
    return sum(_days_for_next(pp, rules) for pp in range(player.pp, rules.full_pp)) - player.days


def rested(squad: Squad, played: tuple[Match, int] | None, rules: Rules) -> tuple[Squad, list[Message]]:
    """A blow wipes out the days that a player had served (soule-25)."""
    struck = {own.name: own.pp for own in played[0].sides[played[1]] if own.struck} if played else {}
    players, news = [], []
    for before in squad.players:
        hurt = Player(before.name, struck[before.name]) if before.name in struck else before
        after = (
            recovered(hurt, rules.days_between, rules) if rules.injuries == CARRY else Player(hurt.name, rules.full_pp)
        )
        players.append(after)
        if hurt.pp < rules.full_pp:
            days = days_to_fitness(hurt, rules)
            line = nmsg(
                "{name} has {pp} PP, and needs {n} day to be fit.",
                "{name} has {pp} PP, and needs {n} days to be fit.",
                days,
                name=hurt.name,
                pp=hurt.pp,
            )
            news.append(msg("{line} He will have {pp} for the next match.", line=line, pp=after.pp))
    return replace(squad, players=tuple(players), setup=played[0].setups[played[1]] if played else squad.setup), news


def fit_names(squad: Squad, rules: Rules) -> list[str]:
    """The fittest first."""
    if rules.injuries != CARRY:
        return [player.name for player in squad.players]
    return [player.name for player in sorted(squad.players, key=lambda player: -player.pp) if player.pp > 0]


def completed(setup: list[Place], squad: Squad, rules: Rules) -> tuple[Place, ...]:
    """Gives each empty shirt the fittest player who is left. When there is none, it stays with a stand-in."""
    spare = iter([name for name in fit_names(squad, rules) if name not in dict(setup)])
    return tuple((name or next(spare, None), away) for name, away in setup)


def usual_setup(squad: Squad, rules: Rules) -> tuple[Place, ...]:
    last, fit = squad.setup or [(None, away) for away in _USUAL[: rules.team_size]], fit_names(squad, rules)
    return completed([(name if name in fit else None, away) for name, away in last], squad, rules)
