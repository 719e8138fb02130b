"""What can be wrong on F1's office tabs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest

from league_xl.core.i18n import in_turn, msg
from league_xl.core.orders.tables import YES, Column, Row, Sheet, Tab
from league_xl.core.problems import Problem, suggestion
from league_xl.core.round import TEAM, Context
from league_xl.core.typed_words import fold
from league_xl.games.f1 import problem_types
from league_xl.games.f1.engines.makers import list_price
from league_xl.games.f1.model import LIFE_STEP_KM, RATED, Contract, Element, Maker, Stable
from league_xl.games.f1.office import tabs
from league_xl.games.f1.office.read import by_circuit, by_week, circuit_from, priorities_from, ratings_from, rows_of
from league_xl.games.f1.rules import Rules, rules_from
from league_xl.games.f1.state import GrandPrix, State

_RATINGS = dict(zip(RATED, tabs.MAKERS.columns[1:], strict=False))


def check_office(sheet: Sheet, state: State | None, context: Context) -> list[Problem]:
    known = {fold(maker.name) for maker in state.makers.values()} if state else set()
    return [
        *_twice(sheet[tabs.CIRCUITS].rows, tabs.CIRCUIT),
        *_circuits(sheet),
        *_twice(sheet[tabs.RACES].rows, tabs.WEEK),
        *_races(sheet, state),
        *_twice(sheet[tabs.MAKERS].rows, tabs.MAKER),
        *_makers(sheet[tabs.MAKERS], known, context),
    ]


def _twice(rows: Iterable[Row], column: Column) -> Iterator[Problem]:
    seen: dict[str, Row] = {}
    for row in rows:
        value = row.values.get(column)
        if value is not None and (first := seen.setdefault(fold(str(value)), row)) is not row:
            yield problem_types.LISTED_TWICE.at(row.place(column), name=str(value), cell=first.place(column).cell or "")


def _unknown_circuit(row: Row, sheet: Sheet) -> Iterator[Problem]:
    name, names = row.text(tabs.CIRCUIT), [own.text(tabs.CIRCUIT) for own in sheet[tabs.CIRCUITS].rows]
    if name and fold(name) not in map(fold, names):
        hint = suggestion(name, names, msg("Add it there."))
        yield problem_types.UNKNOWN_CIRCUIT.at(row.place(tabs.CIRCUIT), name=name, hint=hint)


def _circuits(sheet: Sheet) -> Iterator[Problem]:
    tracks = by_circuit(sheet[tabs.TRACKS].rows)
    for track in tracks.values():
        yield from _unknown_circuit(track[0], sheet)
        for row in track:
            if not row.bad and row.whole(tabs.CELLS) < 2 * row.whole(tabs.STOPS):
                yield problem_types.SHORT_CORNER.at(row.place(tabs.CELLS), cells=2 * row.whole(tabs.STOPS))
            if row.whole(tabs.STOPS) and (row is track[0] or row is track[-1]):
                yield problem_types.CORNER_AT_LINE.at(row.place(tabs.STOPS))
    for row in (row for row in sheet[tabs.CIRCUITS].rows if not row.bad):
        circuit = circuit_from(row, tracks.get(fold(row.text(tabs.CIRCUIT)), ()))
        if not (circuit.segments or circuit.lap_metres):
            yield problem_types.NO_LENGTH.at(row.place(tabs.LAP_METRES))
        elif row.whole(tabs.LAP_METRES, circuit.lap_metres) != circuit.lap_metres:
            yield problem_types.TWO_LENGTHS.at(row.place(tabs.LAP_METRES), metres=circuit.lap_metres)
        elif circuit.segments and not (
            tabs.FEWEST_CELLS <= circuit.cells <= tabs.MOST_CELLS // circuit.laps
            and circuit.lap_metres <= tabs.LONGEST_LAP
        ):
            yield problem_types.CIRCUIT_SIZE.at(
                row.place(tabs.CIRCUIT),
                cells=circuit.cells,
                least=tabs.FEWEST_CELLS,
                most=tabs.MOST_CELLS,
                metres=tabs.LONGEST_LAP,
            )


def _races(sheet: Sheet, state: State | None) -> Iterator[Problem]:
    tab, tracks = sheet[tabs.RACES], by_circuit(sheet[tabs.TRACKS].rows)
    for row in tab.rows:
        unknown = list(_unknown_circuit(row, sheet))
        yield from unknown
        simulated = row.text(tabs.PLAYED) != tabs.AT_TABLE
        if simulated and not (unknown or row.bad or fold(row.text(tabs.CIRCUIT)) in tracks):
            yield problem_types.NO_TRACK.at(row.place(tabs.PLAYED), name=row.text(tabs.CIRCUIT))
    if not any(row.bad for row in tab.rows):
        yield from _season_so_far(tab, state.begun if state else [], may_end=bool(state and state.weekend))


def _season_so_far(tab: Tab, begun: Sequence[GrandPrix], *, may_end: bool) -> Iterator[Problem]:
    """The races already begun must still come first. One whose cards are out may be the last."""
    rows = by_week(tab.rows)
    for race, row in zip_longest(begun, rows[: len(begun)]):
        if row is None or fold(row.text(tabs.CIRCUIT)) != fold(race.circuit.name):
            place = (row or tab.headers).place(tabs.WEEK)
            yield problem_types.RACE_BEGUN.at(place, number=race.number, name=race.circuit.name, week=race.week)
            return
    week, following = begun[-1].week if begun else 0, rows[len(begun) :]
    if following[0].whole(tabs.WEEK) <= week if following else not may_end:
        yield problem_types.NO_RACE.at((following[0] if following else tab.headers).place(tabs.WEEK), week=week)


def _makers(tab: Tab, known: set[str], context: Context) -> Iterator[Problem]:
    rules, before = (
        rules_from(context.settings),
        {fold(row.text(tabs.MAKER)): row for row in rows_of(context, tabs.MAKERS)},
    )
    for row in (row for row in tab.rows if not row.bad):
        for word, element in priorities_from(row).items():
            if element is None:
                yield problem_types.BAD_PRIORITY.at(
                    row.place(tabs.PRIORITIES), word=word, words=in_turn(map(msg, RATED))
                )
        if (name := fold(row.text(tabs.MAKER))) in known:
            yield from _changed_in_play(row, before.get(name, row))
            continue
        if row.whole(tabs.LIFE) % LIFE_STEP_KM:
            yield problem_types.ODD_LIFE.at(row.place(tabs.LIFE))
        for element, column in _RATINGS.items():
            low, high, step = (
                rules.least(element),
                rules.cap(element),
                LIFE_STEP_KM if element is Element.LIFE else 1,
            )
            if not low <= ratings_from(row)[element] <= high:
                yield problem_types.PAST_LIMITS.at(
                    row.place(column), header=msg(column.header), low=low * step, high=high * step
                )


def _changed_in_play(row: Row, before: Row) -> Iterator[Problem]:
    for column in (*_RATINGS.values(), tabs.CP):
        if row.values.get(column) != before.values.get(column):
            was = msg("blank") if before.values.get(column) is None else before.whole(column)
            yield problem_types.ALREADY_LISTED.at(row.place(column), name=row.text(tabs.MAKER), before=was)


def taken_over(rosters: Mapping[int, Sequence[Row]], state: State, rules: Rules, problems: list[Problem]) -> State:
    """A running league's drivers, contracts and factories, from the Rosters tab."""
    makers, stables, rows = dict(state.makers), dict(state.stables), dict[int, list[tuple[int, Row]]]()
    numbers = {fold(maker.name): number for number, maker in makers.items()}
    for team, (row, *others) in rosters.items():
        problems += _twice((row, *others), TEAM)
        name = row.text(tabs.ITS_MAKER)
        if fold(name) in numbers:
            rows.setdefault(numbers[fold(name)], []).append((team, row))
        elif name:
            hint = suggestion(name, (maker.name for maker in makers.values()), msg("Add it to the Makers tab."))
            problems.append(problem_types.UNKNOWN_MAKER.at(row.place(tabs.ITS_MAKER), name=name, hint=hint))
    for number, users in rows.items():
        owners = [(team, row) for team, row in users if row.text(tabs.OWNS) == YES]
        problems += _twice((row for _team, row in owners or users), tabs.ITS_MAKER)
        makers[number] = replace(makers[number], owner=owners[0][0] if owners else None)
        for team, row in users:
            stables[team] = _stable(stables[team], team, row, number, makers[number], rules, problems)
    return replace(state, makers=makers, stables=stables, winter=False)


def _stable(
    stable: Stable, team: int, row: Row, number: int, maker: Maker, rules: Rules, problems: list[Problem]
) -> Stable:
    share, seasons = row.whole(tabs.PARTNERSHIP), row.whole(tabs.SEASONS, 1)
    limits = {
        tabs.POPULARITY: (rules.popularity_min, rules.popularity_max),
        tabs.SEASONS: (1, 1 if maker.owner else rules.longest_contract),
        tabs.PARTNERSHIP: (0, 0) if maker.owner or not share else (rules.partnership_min, rules.partnership_max),
    }
    for column, (low, high) in limits.items():
        if not low <= row.whole(column, low) <= high:
            problems.append(
                problem_types.PAST_LIMITS.at(row.place(column), header=msg(column.header), low=low, high=high)
            )
    price = 0 if maker.owner == team else row.whole(tabs.PRICE, list_price(maker, rules))
    return Stable(
        tuple(row.text(column) or name for column, name in zip(tabs.DRIVERS, stable.drivers, strict=True)),
        row.whole(tabs.POPULARITY, stable.popularity),
        Contract(number, price, seasons, seasons, share),
    )
