"""A soule or Quidditch master is copied into a fresh office, through real files and commands."""

import pytest

from tests.support.books import Book
from tests.support.games.tournament import as_fixtures
from tests.support.league import League

pytestmark = pytest.mark.slow

TEAMS = ("Lyon", "Nîmes")
OWN_RULES = {
    "soule": (("recovery_days", 3, 20), ("Brawlers", "KOs dealt", 1, None, "league points", 1)),
    "quidditch": (("move_cost", 3, 4), ("Seekers", "Snitch caught", 1, None, "league points", 1)),
}


def new_office(path, key):
    league = League.new(path, key)
    figure, house_rule = OWN_RULES[key]
    with league.office() as office:
        office.label("League", "League").value = "Friends"
        office.label("League", "Season").value = 16
        office.add("Teams", "Team", *[(team, "A captain", f"c{n}@example.org") for n, team in enumerate(TEAMS)])
        office.add("Honours", "Season", (15, "Cup", "Brest"))
        office.add("Tables", "Table", figure)
        office.add("House rules", "Name", house_rule)
    league.set_rules(turns_per_round="all", meetings=2, cup="yes", **({"injuries": "carry"} if key == "soule" else {}))
    return league


def all_fixtures(master):
    """Those that are to come have no round yet."""
    headers = master.headers("Fixtures", "Round")
    rows = master.book["Fixtures"].iter_rows(min_row=headers["Round"].row + 1, values_only=True)
    return [dict(zip(headers, row, strict=False)) for row in rows]


def copy_rows(office, tab, first, rows):
    headers = office.headers(tab, first)
    office.add(tab, first, *[[row.get(header) for header in headers] for row in rows])


@pytest.mark.parametrize("key", ["soule", "quidditch"])
def test_a_master_copied_into_a_fresh_office_plays_on_into_the_next_season_and_verifies(key, tmp_path):
    old = new_office(tmp_path / "old", key)
    old.ok("start", "--seed", 1)
    for _round in range(2):
        old.play()
    master = old.master()

    new = new_office(tmp_path / "new", key)
    with new.office() as office:
        copy_rows(office, "Rosters", "Team", master.rows("Rosters", "Team"))
        fixtures = as_fixtures(all_fixtures(master), master.rows("Results", "Round"))
        copy_rows(office, "Fixtures", "Matchday", fixtures)
    assert new.problems("warning") == []
    new.ok("start", "--seed", 1)
    for tab, first in (("Standings", "Division"), ("Rosters", "Team"), ("Honours", "Season")):
        assert new.master().rows(tab, first) == master.rows(tab, first)
    assert all_fixtures(new.master()) == all_fixtures(master)

    home, _away = new.fixture(1)
    new.rules((home, "award", None, "both lose", "Nobody came", 1), ("Lyon", "points", None, -3))
    for _round in range(3):
        new.play()
    final = Book(new.path / "master-season-16.xlsx", values=True)
    assert final.rows("Results", "Round")[0]["Note"].startswith("Both teams lose")
    assert {row["Team"]: row["Adjustment"] for row in final.rows("Standings", "Division")}["Lyon"] == -3
    assert "season 17" in new.master().text("Summary")
    new.ok("audit")
    new.ok("verify")
    new.ok("verify", "--export", tmp_path / "season.json")
    League(tmp_path / "season.json").ok("verify")
