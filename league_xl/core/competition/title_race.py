"""Each team's points as the season went on."""

from collections.abc import Sequence

from league_xl.core.competition.points import PointsRules, TeamResult
from league_xl.core.competition.standings import Tables, tallies
from league_xl.core.i18n import _
from league_xl.core.layout.publication import Race


def title_races(tables: Tables, results: Sequence[TeamResult], rounds: Sequence[int], rules: PointsRules) -> list[Race]:
    """For each division, what its table gave each team after each of `rounds`."""
    races = []
    for division, table in tables.items():
        points: dict[int, list[int]] = {row.team: [] for row in table}
        in_division = [result for result in results if result.team in points]
        for round_ in rounds:
            so_far = [result for result in in_division if result.round <= round_]
            for team, tally in tallies(points, so_far, rules).items():
                points[team].append(tally.points)
        races.append(Race(_("Division {division}").format(division=division), points))
    return races
