"""The cells that several of these tabs have: a maker's name, a model's name, and ratings."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from league_xl.core.i18n import N_, msg
from league_xl.core.orders.tables import Column, Row
from league_xl.core.problems import Problem, ProblemType, suggestion
from league_xl.core.typed_words import fold, folds
from league_xl.games.f1.engines.makers import model_name
from league_xl.games.f1.model import OLD, Element, Maker, Ratings
from league_xl.games.f1.moving_in.tabs import RATINGS
from league_xl.games.f1.office.check import ratings_problems
from league_xl.games.f1.orders import OldModel
from league_xl.games.f1.problem_types import LISTED_TWICE, UNKNOWN_MAKER
from league_xl.games.f1.rules import Rules

NO_RATING = ProblemType("no-rating", N_("{header} is needed here: there is no model to take it from."), "f1-8.8.4")
# The master adds its week to a model that is not ready.
_NUMBERED = re.compile(r"mk ?([1-9][0-9]?)(?:, \w+ ([0-9]{1,3}))?")


def model_in(text: str) -> tuple[str, int] | None:
    """A model's name as the game has it, and the week that the text gives, or 0."""
    for name in (OLD, *OldModel):
        if fold(text) in folds(name):
            return name, 0
    if match := _NUMBERED.fullmatch(fold(text)):
        return model_name(int(match[1])), int(match[2] or 0)
    return None


def maker_in(row: Row, column: Column, makers: Mapping[int, Maker], problems: list[Problem]) -> int | None:
    """The number of the maker that a cell names. A name that is no maker's is reported, and a blank is not."""
    name = row.text(column)
    for number, maker in makers.items():
        if fold(maker.name) == fold(name):
            return number
    if name:
        hint = suggestion(name, (maker.name for maker in makers.values()), msg("Add it to the Makers tab."))
        problems.append(UNKNOWN_MAKER.at(row.place(column), name=name, hint=hint))
    return None


def ratings_in(row: Row, before: Ratings | None, rules: Rules, problems: list[Problem]) -> Ratings | None:
    """Blanks are taken from `before`. In a row that gives all the others, a blank Turbo is no turbo."""
    blank = [e for e, column in RATINGS.items() if e is not Element.TURBO and row.values.get(column) is None]
    if blank and before is None:
        column = RATINGS[blank[0]]
        if column not in row.bad:
            problems.append(NO_RATING.at(row.place(column), header=msg(column.header)))
        return None
    ratings = before if blank and before else Ratings(0, 0, 0, 0, 0)
    for element, column in RATINGS.items():
        if row.values.get(column) is not None:
            ratings = ratings.plus(element, row.whole(column) // element.step - ratings[element])
    if row.values.get(RATINGS[Element.TURBO]) is not None:
        ratings = replace(ratings, has_turbo=True)
    problems += ratings_problems(row, RATINGS, ratings, rules)
    return ratings


def listed_twice(row: Row, first: Row, column: Column) -> Problem:
    name = row.values.get(column) or ""
    return LISTED_TWICE.at(row.place(column), name=str(name), cell=first.place(column).cell or "")


def repeats(rows: Iterable[Row], column: Column) -> list[Problem]:
    """Of the rows that hold the same number in that column, all but the first."""
    firsts: dict[int, Row] = {}
    problems = []
    for row in rows:
        if row.whole(column) and firsts.setdefault(row.whole(column), row) is not row:
            problems.append(listed_twice(row, firsts[row.whole(column)], column))
    return problems
