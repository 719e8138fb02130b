"""The squads that the computer founds."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, islice
from typing import NamedTuple

from league_xl.core.dice import Dice
from league_xl.core.invented_names import new_names
from league_xl.games.football.coach.worth import strength
from league_xl.games.football.model import DF, FIELD, FW, GK, MF, SW, ZONES, Zone
from league_xl.games.football.orders import Orders, Recruit
from league_xl.games.football.players import build_price, trainee_bill
from league_xl.games.football.rules import Rules
from league_xl.games.football.view import View

_STYLES = (
    (FW, MF, DF, FW, MF, FW, DF, MF, DF, FW),
    (MF, FW, DF, MF, FW, MF, DF, FW, DF, MF),
    (MF, FW, DF, MF, MF, FW, DF, FW, DF, MF),
    (FW, MF, DF, FW, FW, MF, DF, MF, DF, FW),
    (MF, DF, FW, MF, DF, FW, MF, FW, DF, MF),
)
"""The positions of its outfield players, best first."""
_NEAR_THE_BEST = 75
"""It founds any kind of squad that has this much of the best one's strength, in percent."""


class Kind(NamedTuple):
    """A squad's levels. 0 is a trainee."""

    keeper: int
    libero: int | None
    others: tuple[int, ...]


def founding_orders(view: View, dice: Dice, trades: bool) -> Orders:
    """A stand-in spends the budget, which would be lost, and leaves the trainees to the coach."""
    rules = view.rules
    trainees = 0
    while trades and trainees < rules.team_size and trainee_bill(view.club, trainees + 1, rules) <= view.cash:
        trainees += 1
    kind = dice.pick(_good_kinds(trainees, rules), "kind")
    squad = [(GK, kind.keeper)]
    if kind.libero is not None:
        squad.append((SW, kind.libero))
    squad += zip(cycle(dice.pick(_STYLES, "style")), kind.others)
    squad.sort(key=lambda player: ZONES.index(player[0]))
    names = islice(new_names((), dice), len(squad))
    return Orders(recruits=tuple(Recruit(name, *player) for name, player in zip(names, squad, strict=True)))


@lru_cache(maxsize=16)
def _good_kinds(trainees: int, rules: Rules) -> list[Kind]:
    top = rules.max_level
    keepers = [top // 2, top * 3 // 4, top]
    # A GK of level 1 soon retires, so he is for a budget that pays for no better.
    if trainees or not _kind(keepers[0], None, 0, rules):
        keepers.append(0 if trainees else 1)
    tried = (_kind(keeper, libero, trainees, rules) for keeper in keepers for libero in (None, top // 2, top))
    kinds = [kind for kind in tried if kind]
    best = max(_strength(kind, rules) for kind in kinds)
    return [kind for kind in kinds if 100 * _strength(kind, rules) >= _NEAR_THE_BEST * best]


def _strength(kind: Kind, rules: Rules) -> int:
    """Once its trainees are formed."""
    others = [level or rules.formed_level for level in kind.others]
    return strength(kind.keeper or rules.formed_level, kind.libero or 0, others, rules)


def _kind(keeper: int, libero: int | None, trainees: int, rules: Rules) -> Kind | None:
    """The strongest squad around that GK and SW, with at most that many trainees. None if it is too dear."""
    budget = rules.founding_budget - _price(GK, keeper, rules) - _price(SW, libero or 0, rules)
    places = rules.team_size - (1 if libero is None else 2)
    if not keeper:
        trainees -= 1
    kinds = []
    # Each zone needs one player who is no trainee, or the team could not be balanced.
    for unpaid in range(min(trainees, places - len(FIELD)) + 1):
        if levels := _levels(places - unpaid, budget, rules):
            kinds.append(Kind(keeper, libero, (*levels, *[0] * unpaid)))
    return max(kinds, key=lambda kind: _strength(kind, rules), default=None)


def _price(position: Zone, level: int, rules: Rules) -> int:
    return build_price(position, level, rules) if level else 0


def _levels(players: int, budget: int, rules: Rules) -> Sequence[int]:
    """The most levels for the money, best player first. There are none if it does not pay for level 1."""
    levels = [1] * players
    budget -= players * rules.player_price(1)
    if budget < 0:
        return ()

    def next_price(player: int) -> int:
        return rules.player_price(levels[player] + 1) - rules.player_price(levels[player])

    while able := [n for n in range(players) if levels[n] < rules.max_level and next_price(n) <= budget]:
        player = min(able, key=lambda n: (next_price(n), levels[n]))
        budget -= next_price(player)
        levels[player] += 1
    return sorted(levels, reverse=True)
