"""Fixtures tabs as a game master types them, and what must hold of the season that is read from one."""

from collections import Counter
from itertools import combinations, permutations

from league_xl.core.competition.divisions import Division
from league_xl.core.competition.fixtures import round_robin
from league_xl.core.competition.moving_in.fixtures_tab import fixtures_table
from league_xl.core.competition.moving_in.schedule import read_schedule
from league_xl.core.dice import Dice
from league_xl.core.orders.tables import Row, Sheet, Tab
from league_xl.core.past import Spellings
from league_xl.core.problems import Place
from league_xl.sheets.read.validation import validate

TABLE = fixtures_table()
DICE = Dice("secret")


def divisions_of(*sizes):
    tiers = [tier for tier, size in enumerate(sizes, 1) for _n in range(size)]
    return {team: Division(tier) for team, tier in enumerate(tiers, 1)}


def typed_row(number, cells):
    """Matchday, Home, Away, the two scores, Competition and Winner are in columns A to G. Team 3 is called T3."""
    values = dict(zip(TABLE.columns, [*cells, None, None, None, None], strict=False))
    for column in (TABLE.columns[n] for n in (1, 2, 6)):
        if isinstance(values[column], int):
            values[column] = f"T{values[column]}"
    cells = {column: f"{letter}{number}" for column, letter in zip(TABLE.columns, "ABCDEFG", strict=True)}
    return Row(values, {column: Place("office.xlsx", "Fixtures", cell) for column, cell in cells.items()})


def read(rows, *sizes, dice=DICE, validated=False, **rules):
    """The schedule and the problems. The first row is row 2."""
    divisions = divisions_of(*sizes)
    tab = Tab([typed_row(number, cells) for number, cells in enumerate(rows, 2)])
    problems = []
    if validated:
        validate([(Sheet({TABLE: tab}), problems)], {})
    spellings = Spellings(names={team: f"T{team}" for team in divisions})
    return read_schedule(tab, spellings, divisions, dice, problems, **rules), problems


def where(problems):
    return [(problem.code, problem.place.cell) for problem in problems]


def random_half(teams, chance):
    """The pairs of each matchday. Swaps between two matchdays take it away from the circle that the tool draws."""
    days = round_robin(chance.sample(teams, len(teams)))
    for _swap in range(len(teams) if len(days) > 1 else 0):
        one, other = chance.sample(range(len(days)), 2)
        group = set(chance.choice(days[one]))
        for _n in teams:
            group |= {team for pair in days[one] + days[other] if group & set(pair) for team in pair}
        moving = [[pair for pair in days[day] if pair[0] in group] for day in (one, other)]
        if len(moving[0]) == len(moving[1]):
            days[one] = [pair for pair in days[one] if pair[0] not in group] + moving[1]
            days[other] = [pair for pair in days[other] if pair[0] not in group] + moving[0]
    chance.shuffle(days)
    return days


def random_season(sizes, chance, *, meetings=2, mirrored=True, waits=True):
    """Rows of matchday, home and away."""
    divisions = divisions_of(*sizes)
    half = max(size - 1 + size % 2 for size in sizes)
    rows = []
    for division in sorted(set(divisions.values())):
        teams = [team for team in divisions if divisions[team] == division]
        first = random_half(teams, chance)
        rows += [(day, *pair) for day, pairs in enumerate(first, 1) for pair in pairs]
        if meetings == 2:
            met = {pair for pairs in first for pair in pairs}
            second = first if mirrored else random_half(teams, chance)
            for day, pairs in enumerate(second, (half if waits else len(first)) + 1):
                rows += [(day, *(pair[::-1] if pair in met else pair)) for pair in pairs]
    return sorted(rows)


def played(rows, until):
    return [(*row, 2, 1) if row[0] <= until else row for row in rows]


def triples(matches):
    return sorted((match.matchday, match.home, match.away) for match in matches)


def assert_whole(schedule, rows, sizes, meetings=2):
    """Every pair meets as often as it should, nobody plays twice in a day, and every row is kept as typed."""
    divisions = divisions_of(*sizes)
    league = schedule.league
    pairs = permutations(divisions, 2) if meetings == 2 else combinations(divisions, 2)
    met = [(match.home, match.away) if meetings == 2 else match.pair for match in league]
    assert sorted(met) == [(one, other) for one, other in pairs if divisions[one] == divisions[other]]
    assert set(Counter((match.matchday, team) for match in league for team in match.pair).values()) == {1}
    assert [match.matchday for match in league] == sorted(match.matchday for match in league)
    assert {match.matchday for match in league} == set(range(1, schedule.matchdays + 1))
    kept = [(match.matchday, match.home, match.away, *(match.score or ())) for match in league if match.row]
    assert sorted(kept) == sorted(rows)
    assert schedule.last_played == max((row[0] for row in rows if len(row) > 3), default=0)
    late = [match for match in league if match.matchday <= schedule.last_played and not match.score]
    assert triples(match for day in schedule.catch_up_days for match in day) == triples(late)
    for day in schedule.catch_up_days:
        assert len({team for match in day for team in match.pair}) == 2 * len(day)
