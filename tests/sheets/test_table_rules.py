"""A table's own rules, as pandera applies them in the reader and from an exported schema."""

import pandas as pd
import pandera.pandas as pa
import pytest

from league_xl.core.orders.table_rules import AtMost, Count, Needs, Total, Unique
from league_xl.core.orders.tables import NO, YES, YES_OR_NO, Column, Kind, Table
from league_xl.core.problems import ProblemType
from league_xl.sheets.files.cells import open_book
from league_xl.sheets.read.reader import read_books
from league_xl.sheets.read.schema import schema_of
from tests.support.books import as_bytes, from_text

CLUB = Column("Club", Kind.TEXT, "")
NAME = Column("Name", Kind.TEXT, "", length=8)
POINTS = Column("Points", Kind.WHOLE, "", high=20)
CAPTAIN = Column("Captain", Kind.CHOICE, "", choices=YES_OR_NO)
TWICE = ProblemType("twice", "{name} is already at {cell}")
WRONG = ProblemType("wrong", "{count}, not {least} to {most}")
HIGH = ProblemType("high", "{most} at most")
NAMELESS = ProblemType("nameless", "Name him")


def table(rule):
    return Table("Squad", (CLUB, NAME, POINTS, CAPTAIN), rules=(rule,))


def problems(rule, *sheets):
    """Of each sheet, when they are all read at once. A sheet's rows are separated by a slash."""
    texts = ["Club | Name | Points | Captain\n" + rows.replace("/", "\n") for rows in sheets]
    books = [(open_book("f.xlsx", as_bytes(from_text(Squad=text)), ["Squad"]), [table(rule)]) for text in texts]
    read = read_books(books, settings={"budget": 10, "level": 5})
    return [[(problem.place.cell, str(problem.message)) for problem in found] for _sheet, found in read]


def cells(rule, sheet):
    return [cell for cell, _text in problems(rule, sheet)[0]]


def test_a_name_is_unique_in_its_own_workbook_case_and_accents_aside():
    assert problems(Unique(NAME, TWICE), "A | Zoé / A | Bob / B | ZOE / B | zoé", "A | Zoé / A / B") == [
        [("B4", "ZOE is already at B2"), ("B5", "zoé is already at B2")],
        [],
    ]


def test_names_may_be_compared_within_a_club_or_among_the_rows_that_give_an_order():
    assert cells(Unique(NAME, TWICE, within=(CLUB,)), "A | Bob / B | Bob / a | Bob") == ["B4"]
    assert cells(Unique(NAME, TWICE, among=(POINTS,)), "A | Bob | 0 / A | Bob | 1 / A | Bob / A | Bob | 2") == ["B5"]


def test_one_cell_can_need_another():
    assert cells(Needs(NAME, NAMELESS, when=(POINTS,)), "A | | 1 / A | | 0 / A | Bob | 1 / A") == ["B2"]


def test_a_rule_says_which_values_give_no_order():
    assert cells(Needs(NAME, NAMELESS, when=(POINTS,), idle=()), "A | | 0") == ["B2"]
    assert cells(Unique(NAME, TWICE, among=(CAPTAIN,), idle=(NO,)), "A | Al | | yes / A | Al | | no") == []


def test_a_cell_may_have_its_limit_in_a_setting():
    assert problems(AtMost(POINTS, HIGH, most="level"), "A | Al | 5 / A | Bob | 6 / A") == [[("C3", "5 at most")]]


def test_rows_are_counted_for_each_workbook_even_one_with_none():
    rule = Count(NAME, WRONG, least=2, most=3)
    two, four = "A | Al / A | Bob / A", "A | Al / A | Bob / A | Cy / A | Di"
    assert problems(rule, two, "", four, "A | Al") == [
        [],
        [("B1", "0, not 2 to 3")],
        [("B1", "4, not 2 to 3")],
        [("B1", "1, not 2 to 3")],
    ]


def test_a_count_may_be_of_one_choice():
    rule = Count(CAPTAIN, WRONG, least=1, most=1, holding=YES)
    assert [cells(rule, f"A | Al | | oui / A | Bob | | {other}") for other in ("no", "x")] == [[], ["D1"]]


def test_a_sum_takes_its_limit_from_a_setting_and_names_its_largest_figure():
    rule = Total(POINTS, WRONG, least=0, most="budget")
    assert problems(rule, "A | Al | 4 / A | Bob | 6", "A | Al | 4 / A | Bob | 7") == [[], [("C3", "11, not 0 to 10")]]


def test_a_refused_cell_is_reported_once():
    assert cells(Unique(NAME, TWICE), "A | Maximilien / A | Maximilien") == ["B2", "B3"]
    assert cells(Count(NAME, WRONG, least=2, most=3), "A | Maximilien / A | Bob") == ["B2"]
    assert cells(Total(POINTS, WRONG, least=0, most="budget"), "A | Al | 4 / A | Bob | 70") == ["C3"]


@pytest.mark.parametrize(
    ("rule", "good", "bad"),
    [
        (Unique(NAME, TWICE), [("Zoé", 1), ("Bob", 1)], [("Zoé", 1), ("ZOE", 1)]),
        (Needs(NAME, NAMELESS, when=(POINTS,)), [(None, 0)], [(None, 1)]),
        (AtMost(POINTS, HIGH, most="budget"), [("Al", 9), ("Bob", None)], [("Al", 11)]),
        (Count(NAME, WRONG, least=1), [("Bob", 1)], []),
        (Count(NAME, WRONG, most=1), [("Bob", 1), (None, 1)], [("Bob", 1), ("Al", 1)]),
        (Total(POINTS, WRONG, most="budget"), [("Al", 4), ("Bob", 6)], [("Al", 4), ("Bob", 7)]),
    ],
)
def test_an_exported_schema_keeps_the_rule(rule, good, bad):
    exported = schema_of(Table("Squad", (NAME, POINTS), rules=(rule,)), "Squad", {"budget": 10}).to_json()
    schema = pa.DataFrameSchema.from_json(exported)

    def frame(rows):
        return pd.DataFrame(rows, columns=["Name", "Points"]).astype({"Name": "string", "Points": "Int64"})

    schema.validate(frame(good))
    with pytest.raises(pa.errors.SchemaError):
        schema.validate(frame(bad))
