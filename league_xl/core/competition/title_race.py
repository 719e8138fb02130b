"""Each team's points as the season went on."""

from collections import deque
from collections.abc import Sequence

from league_xl.core.competition.points import PointsRules, TeamResult
from league_xl.core.competition.standings import Tables, Tally
from league_xl.core.i18n import _
from league_xl.core.layout.publication import Race
from league_xl.core.league_rules.house_rules import ExtraPoints


def title_races(
    tables: Tables,
    results: Sequence[TeamResult],
    rounds: Sequence[int],
    rules: PointsRules,
    extra: Sequence[ExtraPoints] = (),
) -> list[Race]:
    """For each division, what its table gave each team after each of `rounds`, which are in order.

    The last figure is the table's, so it has whatever has come since, such as a deduction.
    """
    tallies = {row.team: Tally() for table in tables.values() for row in table}
    points: dict[int, list[int]] = {team: [] for team in tallies}
    to_come = deque(sorted(results, key=lambda result: result.round))
    extra_to_come = deque(sorted((item for item in extra if item.team in tallies), key=lambda item: item.round))
    for round_ in rounds[:-1]:
        while to_come and to_come[0].round <= round_:
            result = to_come.popleft()
            tallies[result.team].add(result, rules)
        while extra_to_come and extra_to_come[0].round <= round_:
            item = extra_to_come.popleft()
            tallies[item.team].add_extra(item)
        for team, tally in tallies.items():
            points[team].append(tally.points)
    if rounds:
        for table in tables.values():
            for row in table:
                points[row.team].append(row.points)
    return [
        Race(_("Division {division}").format(division=division), {row.team: points[row.team] for row in table})
        for division, table in tables.items()
    ]
