"""How strong a squad is, today and after the breaks to come."""

from collections.abc import Sequence

from league_xl.games.football.model import GK, KEEPERS, SW, Day, Phase, Player, Zone
from league_xl.games.football.rules import CERTAIN, Rules
from league_xl.games.football.season.training import loss_at_break

_WITH_A_LIBERO = 70
"""What is left of a team's strength with a SW, in percent: he rules out the trap, and never changes zone."""
BREAKS_AHEAD = 3


def lets_in(keeper: int, libero: int | None, rules: Rules) -> int:
    """The shots that become goals, in 10,000."""
    stops = 0 if libero is None else rules.sw_stop(libero)
    return (100 - stops) * (100 - rules.gk_save(keeper))


def strength(keeper: int, libero: int, others: Sequence[int], rules: Rules) -> int:
    """From the levels of a squad. Two teams' goals against each other are roughly as their strengths.

    Shots come from leads, so a tenth more levels gives far more than a tenth more shots.
    """
    places = rules.team_size - 1

    def of(levels: int, chance: int) -> int:
        return 2 * CERTAIN * (levels + 1) ** 4 // (chance + CERTAIN // 100)

    without = of(sum(sorted([libero, *others], reverse=True)[:places]), lets_in(keeper, None, rules))
    if not libero:
        return without
    levels = libero + sum(sorted(others, reverse=True)[: places - 1])
    return max(without, of(levels, lets_in(keeper, libero, rules)) * _WITH_A_LIBERO // 100)


def levels_ahead(player: Player, half: int, rules: Rules) -> tuple[int, ...]:
    """His level in this half-season and in the next few, with no training. A trainee counts as formed."""
    level = rules.formed_level if player.trainee_matches else player.level
    age = player.age
    levels = [min(level, rules.max_level)]
    for _break in range(BREAKS_AHEAD):
        level = max(0, level - loss_at_break(player.position, age, half, rules))
        levels.append(min(level, rules.max_level))
        age, half = (age + 1, 1) if half == 2 else (age, 2)
    return tuple(levels)


def half_to_play(day: Day) -> int:
    """The half-season in which a player who is bought today first plays."""
    if day.phase is Phase.AUCTION:
        return 3 - day.half
    return day.half


class Outlook:
    """A squad's strength in this half-season and in the next few."""

    def __init__(self, players: Sequence[Player], half: int, rules: Rules) -> None:
        self._half = half
        self._rules = rules
        self._futures = [(player.position, levels_ahead(player, half, rules)) for player in players]
        self._as_it_is = self._strengths(self._futures)

    def gain(self, player: Player) -> int:
        """What he would add to it, in percent. The nearest half-seasons count most."""
        with_him = self._strengths([*self._futures, (player.position, levels_ahead(player, self._half, self._rules))])
        weights = range(BREAKS_AHEAD + 1, 0, -1)
        gains = zip(weights, self._as_it_is, with_him, strict=True)
        return sum(weight * 100 * (after - before) // before for weight, before, after in gains) // sum(weights)

    def _strengths(self, futures: Sequence[tuple[Zone, tuple[int, ...]]]) -> list[int]:
        """In time, a trainee can fill any place."""
        rules = self._rules
        strengths = []
        for ahead in range(BREAKS_AHEAD + 1):
            keeper = max((levels[ahead] for position, levels in futures if position is GK), default=0)
            liberos = sorted(levels[ahead] for position, levels in futures if position is SW)
            others = [levels[ahead] for position, levels in futures if position not in KEEPERS]
            others += liberos[:-1] + [rules.formed_level] * min(rules.free_trainees, 2 * ahead)
            strengths.append(strength(keeper, liberos[-1] if liberos else 0, others, rules))
        return strengths
