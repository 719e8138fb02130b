"""A season of 20 clubs, typed as a league would keep it. The clubs and the scores are invented."""

import csv
from pathlib import Path

import pytest

from tests.support.games.football_offices import roster_rows, type_in
from tests.support.league import League

pytestmark = pytest.mark.slow

ALSO_CALLED = {
    "Olympique de Brumeval": "OB",
    "FC Saint-Aubrac": "St-Aubrac",
    "Red Star Villemaure": "Red Star",
    "Jeanne d'Arc Morlac": "JA Morlac",
}
# Added up from the file apart from league-xl: 3 points for a win, less the deductions, then goal difference and goals.
HEADERS = ("Team", "Played", "Won", "Drawn", "Lost", "For", "Against", "Points")
TABLE = [
    ("Red Star Villemaure", 23, 13, 3, 7, 43, 24, 42),
    ("Amicale d'Ys", 23, 11, 6, 6, 40, 29, 38),
    ("U.S. Pont-l'Abbesse", 23, 11, 4, 8, 40, 32, 37),
    ("SC Lauzières", 23, 11, 4, 8, 27, 31, 37),
    ("Olympique de Brumeval", 22, 9, 9, 4, 31, 23, 36),
    ("AJ Térouanne", 23, 9, 8, 6, 31, 22, 35),
    ("Sporting Belcastre", 22, 11, 1, 10, 28, 29, 34),
    ("Cercle de Noirétang", 23, 8, 9, 6, 32, 33, 33),
    ("La Vaillante", 23, 8, 8, 7, 29, 26, 32),
    ("ES Trévières-Nord", 23, 10, 2, 11, 29, 31, 32),
    ("Racing Montrevaux", 23, 8, 8, 7, 25, 30, 32),
    ("CS Fontgombe", 23, 9, 4, 10, 31, 34, 31),
    ("Étoile de Carnelle", 23, 8, 6, 9, 28, 32, 30),
    ("Stade Orvannais", 23, 8, 6, 9, 28, 33, 30),
    ("A.S. Valdorée", 23, 8, 5, 10, 33, 32, 29),
    ("FC Saint-Aubrac", 23, 7, 8, 8, 32, 29, 26),
    ("Entente Rochebrune", 23, 7, 5, 11, 25, 33, 26),
    ("AC Hautefeuille", 23, 6, 6, 11, 21, 28, 24),
    ("Girondelle FC", 23, 6, 4, 13, 22, 31, 22),
    ("Jeanne d'Arc Morlac", 23, 6, 4, 13, 20, 33, 22),
]


def typed_results():
    """23 matchdays, with one match of the 21st postponed."""
    with Path(__file__).with_name("twenty_clubs.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter=";"))
    return [{header: int(cell) if cell.isdecimal() else cell or None for header, cell in row.items()} for row in rows]


def test_a_season_of_twenty_clubs_gives_the_table_that_was_added_up_apart(tmp_path):
    names = sorted(row[0] for row in TABLE)
    league = League.new(tmp_path / "league")
    league.set_rules(win_points=3, cup_min_clubs=999)
    with league.office() as office:
        office.label("League", "League").value = "Ligue des Vallées"
        office.label("League", "Season").value = 16
        type_in(office, "Teams", "Team", [{"Team": name, "Also called": ALSO_CALLED.get(name)} for name in names])
        type_in(office, "Rosters", "Team", roster_rows(names))
        type_in(office, "Fixtures", "Matchday", typed_results())
    league.rules(
        ("FC Saint-Aubrac", "points", None, -3, "Fielded a banned player"),
        ("amicale d'ys", "points", None, "-1", "Late orders"),
    )
    league.ok("start", "--seed", 1)

    master = league.master()
    standings = master.rows("Standings", "Division")
    assert [tuple(row[header] for header in HEADERS) for row in standings] == TABLE
    assert {row["Team"]: row["Adjustment"] for row in standings if row["Adjustment"]} == {
        "FC Saint-Aubrac": -3,
        "Amicale d'Ys": -1,
    }
    # The break and its three rounds of bidding followed matchday 19.
    to_come = [row for row in master.rows("Fixtures", "Round") if row["Round"] > 23 + 4]
    assert (len(to_come), to_come[0]["Stage"]) == (15 * 10 + 1, "Matchday 24 of 38")
    postponed = to_come[-1]
    assert (postponed["Stage"], postponed["Matchday"]) == ("Catch-up day", 21)
    assert {postponed["Home"], postponed["Away"]} == {row[0] for row in TABLE if row[1] == 22}
    league.ok("audit")
