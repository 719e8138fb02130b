"""Figures, positions and dates as the rulebooks and the league's language write them."""

from datetime import datetime

import pytest

from league_xl.core.orders.tables import Column, Kind, Table
from league_xl.core.problems import Place, Problem
from league_xl.games import GAMES
from league_xl.games.f1.office import tabs as f1_office
from league_xl.games.f1.sheet.weekend.business import RESEARCH
from league_xl.games.f1.sheet.winter.contract import PARTNERSHIP
from league_xl.games.f1.sheet.wishes import PRICE
from league_xl.games.football.moving_in import rosters
from league_xl.games.football.sheet import bids, buy
from league_xl.games.football.sheet.shared import columns
from league_xl.office.config.office_file import read_office
from league_xl.office.config.rules_tab import read_settings
from league_xl.office.storage.folder import Folder
from league_xl.sheets.files.cells import open_book
from league_xl.sheets.read.reader import read_books
from league_xl.sheets.read.values import typed
from league_xl.sheets.workbooks.office_book import DEADLINE, DIVISION, RULES
from tests.support.books import from_text
from tests.support.league import SQUAD, TEAMS


def value_of(text, column, game="football", **options):
    value = typed(text, column, Place(), GAMES[game].money, **options)
    return value.code if isinstance(value, Problem) else value


@pytest.mark.parametrize(
    ("game", "column", "text", "expected"),
    [
        *[("f1", PARTNERSHIP, text, 25) for text in ("25%", "25 %", "25\u202f%", 25)],
        ("f1", f1_office.PARTNERSHIP, "100%", 100),
        *[("f1", PARTNERSHIP, text, "not-whole") for text in ("%", "12.5%", 0.25)],
        ("f1", RESEARCH, "25%", "not-whole"),
        ("f1", PRICE, "$500,000", 500_000),
        ("f1", PRICE, "$15 million", 15_000_000),
        ("f1", PRICE, "1,5 millions $", 1_500_000),
        ("f1", PRICE, "500,000", "two-readings"),
        ("f1", f1_office.LIFE, "40 km", 40),
        ("f1", f1_office.LAP_METRES, "3 340 m", 3340),
        ("f1", f1_office.LAP_METRES, "3 km", "not-whole"),
        *[("football", bids.BID, text, 600) for text in ("600K", "600 kEuros", "600 k€")],
        ("football", bids.BID, "600 €", "not-whole"),
        *[("football", rosters.AGE, text, age) for age, text in enumerate(("0", "I", "II", "iii", "IV", "V", "VI"))],
        ("football", rosters.AGE, "IIII", "not-whole"),
        ("football", columns.LEVEL, "V", "not-whole"),
        ("football", DIVISION, "II", 2),
        ("football", buy.TOLD_POSITION, "MT/AV", "MF"),
    ],
)
def test_a_figure_may_be_written_as_its_rulebook_does(game, column, text, expected):
    assert value_of(text, column, game) == expected


@pytest.mark.slow
def test_a_cell_that_shows_a_percentage_is_read_as_it_shows(in_every_format):
    count = Column("Count", Kind.WHOLE, "")
    table = Table("Contract", (PARTNERSHIP, count))
    book = from_text(Contract="Partnership | Count")
    for row, (value, look) in enumerate([(0.25, "0%"), (1, "0.00%"), (0.07, "0\\ %"), (1, "0"), (30, '0" %"')], 2):
        book.active.cell(row, 1, value).number_format = look
    book.active.cell(2, 2, 1).number_format = "0%"
    for data in in_every_format(book):
        [(sheet, problems)] = read_books([(open_book("f", data, ["Contract"]), [table])])
        assert [row.values[PARTNERSHIP] for row in sheet[table].rows] == [25, 100, 7, 1, 30]
        assert [(problem.code, problem.place.cell) for problem in problems] == [("not-whole", "B2")]


def test_a_setting_takes_a_percentage_only_if_it_is_one(blank):
    with blank.office() as office:
        office.cell("Rules", "Rule", "two_zone_bonus", "Value").value = "30 %"
        for key in ("three_zone_bonus", "home_points"):
            cell = office.cell("Rules", "Rule", key, "Value")
            cell.value, cell.number_format = 1, "0%"
    problems = []
    values, places = read_settings(GAMES["football"], read_office(Folder(blank.path)).sheet[RULES], {}, problems)
    assert (values["two_zone_bonus"], values["three_zone_bonus"]) == (30, 100)
    assert [(problem.code, problem.place) for problem in problems] == [("not-whole", places["home_points"])]


@pytest.mark.rule("football-32")
def test_a_double_position_is_a_position_and_a_qualification(blank):
    extras = [("Deux", "DF/MT", 4, "II"), ("Trois", "DF / MT", 4, "VI", "AV"), ("Libéro", "LB/MTAV", 4, "I")]
    with blank.office() as office:
        office.add("Teams", "Team", *[(team,) for team in TEAMS[:2]])
        office.add("Rosters", "Team", *[(team, *player) for team in TEAMS[:2] for player in (*SQUAD, *extras)])
    blank.ok("start")
    blank.rule("Lyon", "correct", "Faure", "Position MT/AV; Age III")
    blank.ok("publish")
    rows = {row["Player"]: row for row in blank.master().rows("Rosters", "Team") if row["Team"] == "Lyon"}
    found = [(rows[n]["Position"], rows[n]["Also plays"], rows[n]["Age"]) for n in ("Deux", "Trois", "Libéro", "Faure")]
    assert found == [("DF", "MF", 2), ("DF", "MF, FW", 6), ("SW", "MF, FW", 1), ("MF", "FW", 3)]


@pytest.mark.parametrize(
    ("text", "french", "english"),
    [
        ("08/01/2027 20h", "2027-01-08 20:00", "two-readings"),
        ("08/01/27", "2027-01-08 23:59", "two-readings"),
        ("le 8.1.2027 à 20 h 30", "2027-01-08 20:30", "two-readings"),
        ("01/13/2027", "2027-01-13 23:59", None),
        ("8 janvier 2027 à 20h30", "2027-01-08 20:30", None),
        ("vendredi 8 janvier 2027", "2027-01-08 23:59", None),
        ("Ven. 1er janv. 2027, midi", "2027-01-01 12:00", None),
        ("8 août 2027 20 heures", "2027-08-08 20:00", None),
        ("January 8, 2027 8pm", "2027-01-08 20:00", None),
        ("Friday, 8th Jan 2027 at 12:15 a.m.", "2027-01-08 00:15", None),
        ("Friday 08/01/2027", "2027-01-08 23:59", None),
        ("2027-01-08 20h", "2027-01-08 20:00", None),
        ("2027-01-08 20:00+01:00", "2027-01-08 20:00+01:00", None),
        *[
            (text, "not-a-date", None)
            for text in ("jeudi 8 janvier 2027", "8 jui 2027", "8 janvier", "30/02/2027", "8 mai 2027 13pm", "8/1/27 9")
        ],
    ],
)
def test_dates_in_words_and_in_figures(text, french, english):
    for day_first, expected in ((True, french), (False, english or french)):
        assert value_of(text, DEADLINE, day_first=day_first) == (
            datetime.fromisoformat(expected) if expected[0].isdigit() else expected
        )


@pytest.mark.parametrize(("language", "deadlines"), [("fr", {1: datetime(2027, 1, 8, 20)}), ("en", {})])
def test_the_league_s_language_says_whether_the_day_comes_first(blank, language, deadlines):
    with blank.office() as office:
        office.label("League", "Language").value = language
        office.add("Calendar", "Round", (1, "08/01/2027 20h"))
    read = read_office(Folder(blank.path))
    assert read.deadlines == deadlines
    assert ("two-readings" in [problem.code for problem in read.problems]) == (language == "en")
