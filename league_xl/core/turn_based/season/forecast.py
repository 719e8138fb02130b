"""A season as `simulate` sums it up."""

from league_xl.core.forecast import DRAWS, Measure, Placing, mean
from league_xl.core.i18n import N_
from league_xl.core.turn_based.model import Pool, Rules, Season
from league_xl.core.turn_based.season.table import Place, league_results, next_pools, pool_name

SCORING, TURNS = Measure(N_("Points a match")), Measure(N_("Turns a match"))


def placings(season: Season, final: dict[Pool, list[Place]], rules: Rules) -> list[Placing]:
    pools, winner = next_pools(final, rules), season.winner(season.ties[-1]) if season.ties else None
    return [
        Placing(
            own.team,
            str(pool_name(pool)),
            rank,
            own.points,
            pools[own.team] < pool,
            pools[own.team] > pool,
            own.team == winner,
        )
        for pool, places in final.items()
        for rank, own in enumerate(places, 1)
    ]


def measures(season: Season) -> dict[Measure, float]:
    verdicts = [result.verdict for result in league_results(season)]
    return {
        SCORING: mean(sum(sum(own.score) for own in verdicts), len(verdicts)),
        DRAWS: mean(sum(own.score[0] == own.score[1] for own in verdicts), len(verdicts)),
        TURNS: mean(sum(own.turns for own in verdicts), len(verdicts)),
    }
