"""What the office's Tables tab can replace: the costs and the dice that go by distance or by PE."""

from collections.abc import Callable, Mapping

from league_xl.core.i18n import N_
from league_xl.core.league_rules.figure_tables import FigureTable, rules_arguments
from league_xl.core.settings import Figure
from league_xl.games.quidditch.deeds import Deed
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.zones import GOALS, distance

FARTHEST = distance(*GOALS)
_COSTS, _HANDICAPS = (1, 99), (0, 30)


def _table(
    method: Callable[[Rules, int], int], levels: tuple[int, int], values: tuple[int, int], rule: str, meaning: str
) -> FigureTable:
    def figure(settings: Mapping[str, Figure], level: int) -> int:
        return method(Rules(**rules_arguments(settings)), level)

    return FigureTable(method.__name__, meaning, levels, values, rule, figure)


_FROM_0, _FROM_1 = (0, FARTHEST), (1, FARTHEST)
_BY_DEED = (
    (Deed.MOVE, Rules.move_cost, _FROM_1, _COSTS, N_("PE for a move, by its length in zones.")),
    (Deed.PASS, Rules.pass_cost, _FROM_0, _COSTS, N_("PE for a pass, by its length in zones.")),
    (Deed.PASS, Rules.pass_handicap, _FROM_0, _HANDICAPS, N_("Added to a pass's die, by its length in zones.")),
    (Deed.THROW, Rules.throw_cost, _FROM_1, _COSTS, N_("PE for a throw, by its length in zones.")),
    (Deed.THROW, Rules.throw_handicap, _FROM_1, _HANDICAPS, N_("Added to a throw's die, by its length in zones.")),
    (Deed.HIT, Rules.hit_cost, _FROM_0, _COSTS, N_("PE for a hit, by the zones from the Bludger.")),
    (Deed.HIT, Rules.hit_handicap, _FROM_0, _HANDICAPS, N_("Added to a hit's die, by the zones from the Bludger.")),
    (Deed.DEFLECT, Rules.deflect_cost, _FROM_0, _COSTS, N_("PE for a deflection, by the zones from the path.")),
    (
        Deed.DEFLECT,
        Rules.deflect_handicap,
        _FROM_0,
        _HANDICAPS,
        N_("Added to a deflection's die, by the zones from the path."),
    ),
    (
        Deed.MENACE,
        Rules.menace_handicap,
        _FROM_0,
        _HANDICAPS,
        N_("Added to a menace's die, by the zones from the Bludger."),
    ),
)

FIGURE_TABLES = (
    _table(Rules.fatigue, (0, 99), _HANDICAPS, "quidditch-13", N_("Added to every die, by the player's PE.")),
    *(_table(method, levels, values, deed.rule, meaning) for deed, method, levels, values, meaning in _BY_DEED),
)
DEED_OF_TABLE = {method.__name__: deed for deed, method, *_rest in _BY_DEED}
