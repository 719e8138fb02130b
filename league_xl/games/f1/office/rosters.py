"""Taking over a running league: its drivers, contracts and factories, from the Rosters tab."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from league_xl.core.i18n import msg
from league_xl.core.orders.tables import YES, Row
from league_xl.core.problems import Problem, suggestion
from league_xl.core.typed_words import fold
from league_xl.games.f1.engines.makers import list_price
from league_xl.games.f1.model import Contract, Maker, Stable
from league_xl.games.f1.office import tabs
from league_xl.games.f1.office.check import PAST_LIMITS
from league_xl.games.f1.problem_types import LISTED_TWICE, UNKNOWN_MAKER
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.state import State


def taken_over(rosters: Mapping[int, Sequence[Row]], state: State, rules: Rules, problems: list[Problem]) -> State:
    """Adds to `problems`. The reader has already refused a team's second row."""
    rows = {team: team_rows[0] for team, team_rows in rosters.items()}
    makers = dict(state.makers)
    stables = dict(state.stables)
    for number, teams in _teams_by_maker(rows, makers, problems).items():
        owners = [team for team in teams if rows[team].text(tabs.OWNS) == YES]
        # A factory has one owner and any number of customers. Any other maker supplies one team.
        problems += _all_but_the_first([rows[team] for team in owners or teams])
        maker = replace(makers[number], owner=owners[0] if owners else None)
        makers[number] = maker
        for team in teams:
            problems += _past_limits(rows[team], maker, rules)
            stables[team] = _stable(stables[team], team, rows[team], number, maker, rules)
    return replace(state, makers=makers, stables=stables, winter=False)


def _teams_by_maker(
    rows: Mapping[int, Row], makers: Mapping[int, Maker], problems: list[Problem]
) -> dict[int, list[int]]:
    numbers = {fold(maker.name): number for number, maker in makers.items()}
    teams: dict[int, list[int]] = {}
    for team, row in rows.items():
        name = row.text(tabs.ITS_MAKER)
        if fold(name) in numbers:
            teams.setdefault(numbers[fold(name)], []).append(team)
        elif name:
            hint = suggestion(name, (maker.name for maker in makers.values()), msg("Add it to the Makers tab."))
            problems.append(UNKNOWN_MAKER.at(row.place(tabs.ITS_MAKER), name=name, hint=hint))
    return teams


def _all_but_the_first(rows: Sequence[Row]) -> Iterator[Problem]:
    """Of rows that name the same maker."""
    first_cell = rows[0].place(tabs.ITS_MAKER).cell or ""
    for row in rows[1:]:
        yield LISTED_TWICE.at(row.place(tabs.ITS_MAKER), name=row.text(tabs.ITS_MAKER), cell=first_cell)


def _past_limits(row: Row, maker: Maker, rules: Rules) -> Iterator[Problem]:
    limits = {tabs.POPULARITY: (rules.popularity_min, rules.popularity_max)}
    if maker.owner:
        limits[tabs.SEASONS] = (1, 1)
        limits[tabs.PARTNERSHIP] = (0, 0)
    else:
        limits[tabs.SEASONS] = (1, rules.longest_contract)
        if row.whole(tabs.PARTNERSHIP):
            limits[tabs.PARTNERSHIP] = (rules.partnership_min, rules.partnership_max)
    for column, (low, high) in limits.items():
        if not low <= row.whole(column, low) <= high:
            yield PAST_LIMITS.at(row.place(column), header=msg(column.header), low=low, high=high)


def _stable(stable: Stable, team: int, row: Row, number: int, maker: Maker, rules: Rules) -> Stable:
    seasons = row.whole(tabs.SEASONS, 1)
    price = 0 if maker.owner == team else row.whole(tabs.PRICE, list_price(maker, rules))
    return Stable(
        tuple(row.text(column) or name for column, name in zip(tabs.DRIVERS, stable.drivers, strict=True)),
        row.whole(tabs.POPULARITY, stable.popularity),
        Contract(number, price, seasons, left=seasons, partnership=row.whole(tabs.PARTNERSHIP)),
    )
