"""The settings on the office's Rules tab."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from league_xl.core.game import AnyGame
from league_xl.core.game_parts import Money
from league_xl.core.i18n import Message, in_turn, listed, msg
from league_xl.core.orders.tables import YES_OR_NO, Column, Kind, Row, Tab
from league_xl.core.problems import Place, Problem, ProblemType, suggestion
from league_xl.core.settings import Change, Changes, Figure, Setting, completed, is_table_key, words_of
from league_xl.core.typed_words import fold, folds
from league_xl.office.config import problem_types
from league_xl.office.config.tables_tab import NO_ROW, figure_changes, read_figures, tables_place
from league_xl.office.storage.folder import OFFICE
from league_xl.sheets.read.problem_types import OUT_OF_RANGE
from league_xl.sheets.read.values import typed
from league_xl.sheets.workbooks.office_book import RULE, RULES, VALUE

_NO_WORDS = ("none", "aucun", "-")


class TypedSettings(NamedTuple):
    values: dict[str, Figure]
    places: dict[str, Place]
    """Of the Value cells, by key."""


def read_settings(
    game: AnyGame, tab: Tab, in_force: Mapping[str, Figure], problems: list[Problem], tables: Tab | None = None
) -> TypedSettings:
    """A setting with no row, or a refused one, keeps the value in force. `tables` is the Tables tab."""
    declared = {setting.key: setting for setting in game.settings}
    values = completed(in_force, game.settings)
    kept = dict(values)
    places: dict[str, Place] = {}
    for row in tab.rows:
        key = fold(row.text(RULE)).replace(" ", "_")
        if key and key not in declared:
            hint = suggestion(key, declared, msg("Remove the row."))
            problems.append(problem_types.UNKNOWN_RULE.at(row.place(RULE), key=row.text(RULE), hint=hint))
        elif key in places:
            problems.append(problem_types.RULE_TWICE.at(row.place(RULE), key=key, cell=places[key].cell or ""))
        elif key:
            places[key] = row.place(VALUE)
            figure = None if VALUE in row.bad else _figure(declared[key], row, game.money)
            if isinstance(figure, Problem):
                problems.append(figure)
            elif figure is not None:
                values[key] = figure
    if tables and game.figure_tables:
        figures, figure_places = read_figures(game, tables, in_force, problems)
        values = {key: values[key] for key in declared} | figures
        places |= figure_places
    conflicts = game.conflicts(values)
    for key, reason in conflicts.items():
        place = places.get(key) or (Place(OFFICE, RULES.tab) if key in declared else tables_place())
        problems.append(problem_types.RULE_CONFLICT.at(place, key=key, reason=reason))
    return TypedSettings(kept if conflicts else values, places)


def _figure(setting: Setting, row: Row, money: Money | None) -> Figure | Problem | None:
    if setting.is_list:
        return _list_of_words(setting, row)
    if isinstance(setting.default, str):
        return _one_word(setting, row)
    return _number(setting, row, money)


def _list_of_words(setting: Setting, row: Row) -> str | Problem:
    words = [word for word in words_of(fold(row.text(VALUE))) if word not in _NO_WORDS]
    for n, word in enumerate(words):
        if word not in setting.allowed or word in words[:n]:
            return problem_types.BAD_LIST.at(
                row.place(VALUE), key=setting.key, words=listed(setting.allowed), word=word
            )
    return listed(words)


def _one_word(setting: Setting, row: Row) -> str | Problem:
    choices = {str(word): YES_OR_NO.get(str(word), ()) for word in setting.allowed}
    column = Column(setting.key, Kind.CHOICE, setting.meaning, choices=choices)
    if word := column.words.get(fold(row.text(VALUE))):
        return word
    allowed = in_turn(map(msg, choices))
    return problem_types.NOT_A_WORD.at(row.place(VALUE), key=setting.key, words=allowed, word=row.text(VALUE))


def _number(setting: Setting, row: Row, money: Money | None) -> Figure | Problem | None:
    """Some settings also take a word, such as "all"."""
    text, place = row.text(VALUE), row.place(VALUE)
    for word in setting.words:
        if fold(text) in folds(word):
            return word
    # The meaning of a setting that is a percentage says so.
    units = ("%",) if "%" in setting.meaning else ()
    value = typed(text, Column(setting.key, Kind.WHOLE, setting.meaning, units=units), place, money)
    if isinstance(value, Problem):
        return value
    if not isinstance(value, int):
        return None
    low, high = map(int, setting.allowed)
    if not low <= value <= high:
        return OUT_OF_RANGE.at(place, header=setting.key, low=low, high=high, value=value)
    return value


def changes_of(
    game: AnyGame,
    in_force: Mapping[str, Figure],
    wanted: TypedSettings,
    round_: int,
    under_way: bool,
    problems: list[Problem],
) -> list[Change]:
    """The changes that may be made now. The others are problems."""
    asked_for = [
        (Change(round_, setting.key, in_force[setting.key], wanted.values[setting.key]), setting.changes)
        for setting in game.settings
        if in_force[setting.key] != wanted.values[setting.key]
    ]
    changes = []
    for change, may_change in (*asked_for, *figure_changes(game, in_force, wanted.values, round_)):
        place = wanted.places.get(change.key) or tables_place()
        if may_change is Changes.BEFORE_START:
            problems.append(_too_late(problem_types.RULE_FIXED, change, place))
        elif may_change is Changes.BETWEEN_SEASONS and under_way:
            problems.append(_too_late(problem_types.RULE_MID_SEASON, change, place))
        else:
            before, after = _in_words(change.key, change.before), _in_words(change.key, change.after)
            problems.append(
                problem_types.RULE_CHANGED.at(place, key=change.key, before=before, after=after, round=round_)
            )
            changes.append(change)
    return changes


def _too_late(problem_type: ProblemType, change: Change, place: Place) -> Problem:
    if is_table_key(change.key) and change.before == NO_ROW:
        return replace(problem_types.FIGURE_TOO_LATE.at(place, key=change.key), code=problem_type.code)
    return problem_type.at(place, key=change.key, value=change.before)


def _in_words(key: str, value: Figure) -> Figure | Message:
    return msg("the Rules tab's figure") if is_table_key(key) and value == NO_ROW else value
