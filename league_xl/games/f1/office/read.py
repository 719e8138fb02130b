"""The calendar and the makers' list, from office tabs that have passed their check."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count

from league_xl.core.dice import Dice
from league_xl.core.i18n import spellings
from league_xl.core.invented_names import new_names
from league_xl.core.orders.tables import Row, Table, restored
from league_xl.core.round import Context
from league_xl.core.typed_words import fold
from league_xl.games.f1.engines.makers import new_maker
from league_xl.games.f1.model import LIFE_STEP_KM, RATED, Element, Maker, Ratings
from league_xl.games.f1.office import shipped, tabs
from league_xl.games.f1.race.circuit import WIDTH, Circuit, Segment
from league_xl.games.f1.race.circuit_names import listed_as, shipped_name
from league_xl.games.f1.rules import Rules, rules_from
from league_xl.games.f1.state import GrandPrix, State

_Cells = tuple[tuple[tuple[str, int | str], ...], ...]
"""A tab's stored rows, in a form that can be hashed."""


def rows_of(context: Context, table: Table) -> list[Row]:
    return restored(table, context.office[table.tab]).rows


def circuit_from(row: Row, track: Sequence[Row]) -> Circuit:
    segments = tuple(_segment_from(track_row) for track_row in track)
    cell_metres = row.whole(tabs.CELL_METRES, shipped.CELL_METRES)
    lap_metres = cell_metres * sum(segment.cells for segment in segments) or row.whole(tabs.LAP_METRES)
    return Circuit(row.text(tabs.CIRCUIT), row.whole(tabs.LAPS, shipped.LAPS), cell_metres, lap_metres, segments)


def _segment_from(row: Row) -> Segment:
    return Segment(row.text(tabs.SEGMENT), row.whole(tabs.CELLS), row.whole(tabs.STOPS), row.whole(tabs.WIDTH, WIDTH))


def circuit_names(rows: Sequence[Row]) -> set[str]:
    """Folded."""
    return {fold(row.text(tabs.CIRCUIT)) for row in rows}


def by_circuit(rows: Sequence[Row], names: Collection[str]) -> dict[str, list[Row]]:
    """`names` are those of the Circuits tab."""
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(listed_as(row.text(tabs.CIRCUIT), names), []).append(row)
    return groups


def circuits(context: Context) -> Mapping[str, Circuit]:
    """By folded name."""
    circuit_cells, track_cells = _cells_of(context, tabs.CIRCUITS), _cells_of(context, tabs.TRACKS)
    return _circuits(circuit_cells, track_cells, context.played_before("0.2.0"))


def _cells_of(context: Context, table: Table) -> _Cells:
    return tuple(tuple(row.items()) for row in context.office[table.tab])


@lru_cache(maxsize=4)
def _circuits(circuit_cells: _Cells, track_cells: _Cells, as_typed: bool) -> dict[str, Circuit]:
    """A round asks several times, and the tabs seldom change."""
    circuit_rows = restored(tabs.CIRCUITS, tuple(map(dict, circuit_cells))).rows
    listed = by_circuit(circuit_rows, circuit_names(circuit_rows))
    tracks = by_circuit(restored(tabs.TRACKS, tuple(map(dict, track_cells))).rows, listed)
    known = {name: circuit_from(rows[0], tracks.get(name, ())) for name, rows in listed.items()}
    if as_typed:
        return known
    # A shipped circuit is stored under its English name, so that no state depends on the office's language.
    return {name: replace(circuit, name=shipped_name(circuit.name) or circuit.name) for name, circuit in known.items()}


def by_week(rows: Sequence[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: row.whole(tabs.WEEK))


def races_to_come(state: State, context: Context) -> list[GrandPrix]:
    """A race is known by its place in the season, so that moving its week neither repeats it nor loses it."""
    known = circuits(context)
    races = []
    for number, row in enumerate(by_week(rows_of(context, tabs.RACES)), 1):
        circuit = known[listed_as(row.text(tabs.CIRCUIT), known)]
        races.append(GrandPrix(number, row.whole(tabs.WEEK), circuit, at_table=row.text(tabs.PLAYED) == tabs.AT_TABLE))
    return races[len(state.begun) :]


def races_a_season(context: Context) -> int:
    return len(context.office[tabs.RACES.tab])


def ratings_from(row: Row) -> Ratings:
    return Ratings(
        power=row.whole(tabs.POWER),
        strength=row.whole(tabs.STRENGTH),
        reliability=row.whole(tabs.RELIABILITY),
        mechanics=row.whole(tabs.MECHANICS),
        life=row.whole(tabs.LIFE) // LIFE_STEP_KM,
        turbo=row.whole(tabs.TURBO),
        has_turbo=row.values.get(tabs.TURBO) is not None,
    )


def priorities_from(row: Row) -> dict[str, Element | None]:
    """Each word of the cell, and the element that it names."""
    known = {fold(name): element for element in RATED for name in (*spellings(element), element.key)}
    words = (word.strip() for word in row.text(tabs.PRIORITIES).replace(";", ",").split(","))
    return {word: known.get(fold(word)) for word in words if word}


def priorities(maker: Maker, context: Context) -> list[Element]:
    rows = (row for row in rows_of(context, tabs.MAKERS) if fold(row.text(tabs.MAKER)) == fold(maker.name))
    return [element for row in rows for element in priorities_from(row).values() if element]


def with_full_list(state: State, context: Context) -> State:
    """Until the winter round is played, the office can still add makers, and correct those that it adds (f1-8.14.1)."""
    if not state.winter:
        return state
    known = {fold(name) for name in (*state.closed, *(maker.name for maker in state.makers.values()))}
    numbers = count(max(state.makers, default=0) + 1)
    makers = state.makers | {
        next(numbers): new_maker(row.text(tabs.MAKER), ratings_from(row), row.whole(tabs.CP))
        for row in rows_of(context, tabs.MAKERS)
        if fold(row.text(tabs.MAKER)) not in known
    }
    teams = len(state.stables) + len(state.newcomers(context))
    dice = Dice("makers").at(state.season)
    return replace(state, makers=_topped_up(makers, teams, rules_from(context.settings), dice))


def _topped_up(makers: dict[int, Maker], teams: int, rules: Rules, dice: Dice) -> dict[int, Maker]:
    """Invents makers until every team has a choice."""
    makers = dict(makers)
    names = new_names((maker.name for maker in makers.values()), dice)
    without_factory = teams - sum(maker.owner is not None for maker in makers.values())
    while sum(maker.owner is None for maker in makers.values()) < without_factory + rules.spare_makers:
        number = max(makers, default=0) + 1
        figures = []
        for element, (low, high) in shipped.SPREAD.items():
            figure = dice.pick(range(low, high + 1), number, element.key)
            figures.append(min(max(figure, rules.least(element)), rules.cap(element)))
        power, strength, reliability, mechanics, life = figures
        ratings = Ratings(power, strength, reliability, mechanics, life)
        cp = dice.pick(shipped.BANKED, number, "cp")
        makers[number] = replace(new_maker(next(names), ratings, cp), invented=True)
    return makers
