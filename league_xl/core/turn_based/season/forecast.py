"""A season as `simulate` sums it up."""

from collections.abc import Sequence

from league_xl.core.competition.placings import final_placings
from league_xl.core.forecast import DRAWS, Measure, Placing, mean
from league_xl.core.i18n import N_
from league_xl.core.turn_based.model import Rules, Season
from league_xl.core.turn_based.season.table import after_promotion, league_results, tables

SCORING = Measure(N_("Points a match"))
TURNS = Measure(N_("Turns a match"))


def placings(season: Season, rules: Rules, tie_breaks: Sequence[str]) -> list[Placing] | None:
    if not season.over:
        return None
    final = tables(season, rules, tie_breaks)
    return final_placings(final, after_promotion(final, rules), season.cup_ties)


def measures(season: Season) -> dict[Measure, float]:
    verdicts = [result.verdict for result in league_results(season) if not result.lost_by_both]
    scores = [verdict.score for verdict in verdicts]
    return {
        SCORING: mean(sum(home + away for home, away in scores), len(verdicts)),
        DRAWS: mean(sum(home == away for home, away in scores), len(verdicts)),
        TURNS: mean(sum(verdict.turns for verdict in verdicts), len(verdicts)),
    }
