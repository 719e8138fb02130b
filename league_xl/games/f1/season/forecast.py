"""A season as `simulate` sums it up."""

from dataclasses import replace

from league_xl.core.forecast import Measure, Placing, mean
from league_xl.core.game import Context
from league_xl.core.i18n import N_
from league_xl.games.f1.orders import Orders
from league_xl.games.f1.rules import rules_from
from league_xl.games.f1.season.standings import constructors
from league_xl.games.f1.state import State

FINISHES = Measure(N_("Cars that finish"), is_share=True)
DOMINANCE = Measure(N_("The champion's share of the points"), is_share=True)
POWER, RELIABILITY = Measure(N_("Engine power")), Measure(N_("Engine reliability"))


def without_secrets(state: State, _context: Context) -> State:
    """A race at a table holds its teams' research and contract orders until the results come."""
    weekend = state.weekend and replace(state.weekend, orders=dict.fromkeys(state.weekend.orders, Orders()))
    return replace(state, weekend=weekend)


def placings(state: State, context: Context) -> list[Placing] | None:
    if not state.over:
        return None
    lines = constructors(state, rules_from(context.settings))
    return [Placing(line.team, "1", rank, line.points) for rank, line in enumerate(lines, 1)]


def measures(state: State, context: Context) -> dict[Measure, float]:
    results = [result for raced in state.races for result in raced.results]
    points = [line.points for line in constructors(state, rules_from(context.settings))]
    engines = [state.makers[own.deal.maker].models[-1].ratings for own in state.stables.values()]
    return {
        FINISHES: mean(sum(result.place is not None for result in results), len(results)),
        DOMINANCE: mean(points[0], sum(points)),
        POWER: mean(sum(own.power for own in engines), len(engines)),
        RELIABILITY: mean(sum(own.reliability for own in engines), len(engines)),
    }
