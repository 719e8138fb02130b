"""Reads rows of the office's Rulings tab, and tells the new ones from those that have been applied."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from league_xl.core.game import AnyGame, corrections_of
from league_xl.core.i18n import in_turn, msg, spellings
from league_xl.core.orders.tables import NAME_LENGTH, Column, Kind, Row, Tab, Table
from league_xl.core.past import UNKNOWN_TEAM
from league_xl.core.problems import Place, Problem, suggestion
from league_xl.core.round import GAME_MASTER
from league_xl.core.rulings import PAYMENTS, REASON, ROUND, SUBJECT, TABLE, TEAM, VALUE, VERB, Overruled, Ruling, Verb
from league_xl.core.typed_words import fold
from league_xl.office.config.office_file import reserved_names
from league_xl.office.config.problem_types import GIVES_NOTHING, RESERVED_NAME
from league_xl.office.config.signed_figures import POINTS_LIMITS, POINTS_UNITS, signed_figure
from league_xl.office.config.spellings import spellings_of
from league_xl.office.corrections import problem_types
from league_xl.office.corrections.applied_rulings import described
from league_xl.office.storage.league import League
from league_xl.sheets.read.validation import validate_rows
from league_xl.sheets.read.values import shared_out, typed
from league_xl.sheets.workbooks.rulings_tabs import verbs_of

EMAIL_ADDRESS = re.compile(r"[^\s@]@[^\s@]+\.\w")
_AMOUNT = Column(VALUE.header, Kind.WHOLE, VALUE.help, required=True, low=1, high=999_999_999)
_NEEDS = {
    **dict.fromkeys((Verb.FINE, Verb.GRANT, Verb.POINTS, Verb.RENAME), (VALUE,)),
    **dict.fromkeys((Verb.PAY, Verb.CORRECT, Verb.MOVE), (SUBJECT, VALUE)),
    Verb.AWARD: (ROUND, VALUE),
    Verb.WAIVE: (SUBJECT,),
    **dict.fromkeys((Verb.EXCUSE, Verb.HIDE_PRESS), (ROUND,)),
}
_OTHER_TEAM = {Verb.PAY: SUBJECT, Verb.MOVE: VALUE}
"""The column in which a ruling names a second team."""


class RulingRow(NamedTuple):
    ruling: Ruling
    row: Row


def seats_with_renames(league: League, tab: Tab) -> dict[str, int]:
    """The office may use a new name from the moment that a ruling asks for it."""
    seats = league.seats
    for row in tab.rows:
        if row.text(VERB) == Verb.RENAME and row.text(VALUE) and fold(row.text(TEAM)) in seats:
            seats.setdefault(fold(row.text(VALUE)), seats[fold(row.text(TEAM))])
    return seats


class RulingReader:
    """A row is read in two steps: `worded` takes its text, and `completed` types its Subject and Value."""

    def __init__(self, game: AnyGame, league: League, tab: Tab, problems: list[Problem]) -> None:
        self.game = game
        self.league = league
        self.tab = tab
        self.problems = problems
        self.seats = {name: seat for name, seat in seats_with_renames(league, tab).items() if seat != GAME_MASTER}
        self.spellings = spellings_of(league.members)

    def old_and_new(self, applied: Sequence[Ruling]) -> tuple[list[Ruling], list[RulingRow]]:
        """The rulings that were applied, each with the cell that it has now, and the tab's new ones.

        A ruling's cell is None if it came from an edit to the master, and "" once its row has gone.
        """
        rows = self._rows_by_wording()
        its_row = {old.number: rows.pop(old.wording, None) for old in applied if old.cell is not None}
        updated = []
        for old in applied:
            if same := its_row.get(old.number):
                if not old.cell:
                    self.problems.append(problem_types.RULING_BACK.at(same.row.place(VERB), round=old.applied))
                updated.append(replace(old, cell=same.ruling.cell))
            elif old.cell and not self.tab.broken:
                updated.append(self._without_its_row(old, rows))
            else:
                updated.append(old)
        return updated, list(rows.values())

    def _rows_by_wording(self) -> dict[object, RulingRow]:
        rows: dict[object, RulingRow] = {}
        for row in self.tab.rows:
            if ruling := self.worded(row):
                first = rows.setdefault(ruling.wording, RulingRow(ruling, row)).row
                if first is not row:
                    self.problems.append(
                        problem_types.RULING_TWICE.at(row.place(VERB), cell=first.place(VERB).cell or "")
                    )
        return rows

    def _without_its_row(self, old: Ruling, new_rows: dict[object, RulingRow]) -> Ruling:
        """A new row that is much like it could be that ruling changed, and must not be applied on top of it."""
        text = described(old, self.league.seat_name(old.team))
        for new, row in new_rows.values():
            changed = [
                column for column, was, now in zip(TABLE.columns, old.wording, new.wording, strict=True) if was != now
            ]
            if _looks_like_a_change(changed, in_place=new.cell == old.cell):
                place = row.place(changed[0])
                self.problems.append(problem_types.RULING_CHANGED.at(place, ruling=text, reason=old.reason))
                del new_rows[new.wording]
                return old
        if any(row.bad and row.place(VERB).cell == old.cell for row in self.tab.rows):
            return old
        place = replace(self.tab.headers.place(VERB), cell=old.cell)
        self.problems.append(problem_types.RULING_REMOVED.at(place, ruling=text))
        return replace(old, cell="")

    def worded(self, row: Row) -> Ruling | None:
        if row.bad or (team := self._team(row, TEAM)) is None:
            return None
        round_ = row.whole(ROUND) if row.values.get(ROUND) is not None else None
        verb, subject, value, reason = map(row.text, (VERB, SUBJECT, VALUE, REASON))
        return Ruling(round_, team, Verb(verb), subject, value, reason, row.place(VERB).cell)

    def completed(self, ruling: Ruling, row: Row) -> Ruling | None:
        """With its Subject and Value typed. None if they have a problem."""
        verb = ruling.verb
        before = len(self.problems)
        for column in (SUBJECT, VALUE, REASON):
            if EMAIL_ADDRESS.search(row.text(column)):
                self.problems.append(problem_types.ADDRESS_IN_RULING.at(row.place(column)))
        if verb not in verbs_of(self.game):
            self.problems.append(
                problem_types.NO_SUCH_RULING.at(row.place(VERB), verbs=in_turn(map(msg, verbs_of(self.game))))
            )
        for column in _NEEDS.get(verb, ()):
            if row.values.get(column) is None:
                self.problems.append(
                    problem_types.RULING_NEEDS.at(row.place(column), verb=msg(verb), header=msg(column.header))
                )
        if len(self.problems) > before:
            return None
        try:
            ruling = self._typed(ruling, row)
        except Overruled as overruled:
            self.problems.append(overruled_problem(overruled, row))
        return ruling if len(self.problems) == before else None

    def _typed(self, ruling: Ruling, row: Row) -> Ruling:
        if ruling.verb in PAYMENTS:
            ruling = replace(ruling, amount=self._cells({_AMOUNT: ruling.value}, row).whole(_AMOUNT))
        if ruling.verb is Verb.POINTS:
            ruling = replace(ruling, amount=self._points(row))
        if column := _OTHER_TEAM.get(ruling.verb):
            ruling = replace(ruling, other=self._team(row, column) or 0)
            if ruling.other == ruling.team:
                raise Overruled(column, msg("Name another team."))
        if ruling.verb is Verb.CORRECT:
            texts = shared_out(self._corrections(ruling.value), corrections_of(self.game))
            cells = self._cells(texts, row).values
            return replace(ruling, changes={column.header: _or_blank(value, column) for column, value in cells.items()})
        if ruling.verb is Verb.RENAME and len(ruling.value) > NAME_LENGTH:
            raise Overruled(VALUE, msg("A name may have {most} characters.", most=NAME_LENGTH))
        if ruling.verb is Verb.RENAME and fold(ruling.value) in reserved_names(self.game):
            raise Overruled(VALUE, RESERVED_NAME.at(Place(), name=ruling.value).message)
        if ruling.verb is Verb.WITHDRAW and ruling.team in self.league.withdrawn:
            raise Overruled(TEAM, msg("This team has already been withdrawn."))
        return ruling

    def _points(self, row: Row) -> int:
        points = signed_figure(row, VALUE, POINTS_LIMITS, units=POINTS_UNITS)
        if isinstance(points, Problem):
            self.problems.append(points)
            return 0
        if points == 0:
            self.problems.append(GIVES_NOTHING.at(row.place(VALUE)))
        return points

    def _corrections(self, text: str) -> dict[Column, str]:
        """Such as "Level 7; Age 2"."""
        columns = {}
        for column in corrections_of(self.game):
            for header in spellings(column.header):
                columns[header.lower()] = columns[fold(header)] = column
        heads = "|".join(map(re.escape, sorted(columns, key=len, reverse=True)))
        start, *parts = re.split(rf"(?:^|; ?|(?<=\d), ?)({heads})(?![^\W\d])(?: ?[=:])?", text, flags=re.IGNORECASE)
        if start or any(head.lower() not in columns for head in parts[::2]):
            words = in_turn(msg(column.header) for column in corrections_of(self.game))
            raise Overruled(VALUE, msg("Type what to correct and its new value. It can be: {words}.", words=words))
        return {columns[head.lower()]: value for head, value in zip(parts[::2], parts[1::2], strict=True)}

    def _cells(self, texts: Mapping[Column, str], source: Row) -> Row:
        """Typed and validated as a sheet's cells are."""
        row = Row(places={column: source.places.get(column, source.place(VALUE)) for column in texts})
        for column, text in texts.items():
            value = typed(text, column, row.place(column), self.game.money)
            if isinstance(value, Problem):
                self.problems.append(value)
                row.refuse(column)
            else:
                row.values[column] = value
        self.problems += validate_rows(Table(VALUE.header, tuple(texts)), [row])
        return row

    def _team(self, row: Row, column: Column) -> int | None:
        name = row.text(column)
        seat = self.seats.get(fold(name)) or self.spellings.seat_of(name)
        if seat is None:
            hint = suggestion(name, map(self.league.seat_name, self.league.members), msg("See league-xl status."))
            self.problems.append(UNKNOWN_TEAM.at(row.place(column), name=name, hint=hint))
        return seat


def _looks_like_a_change(changed: Collection[Column], *, in_place: bool) -> bool:
    """Whether a row that differs from a ruling in these columns is likely to be that ruling, edited."""
    same_team_and_verb = TEAM not in changed and VERB not in changed
    if in_place:
        return len(changed) <= 2 or same_team_and_verb
    return len(changed) <= 1 or (same_team_and_verb and SUBJECT not in changed and VALUE not in changed)


def _or_blank(value: object, column: Column) -> int | str:
    if isinstance(value, int | str):
        return value
    return 0 if column.kind is Kind.WHOLE else ""


def overruled_problem(overruled: Overruled, row: Row) -> Problem:
    return problem_types.BAD_RULING.at(row.places.get(overruled.column, row.place(VALUE)), reason=overruled.reason)
