"""Play a league, copy what its master shows into a fresh office, and start: nothing has changed."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from league_xl.core.league_rules.house_rules import Gives, HouseRule
from league_xl.games.football.model import Phase
from league_xl.games.football.rules import Rules
from tests.support.games.football import Season
from tests.support.games.football_offices import copied, moved_in, type_in
from tests.support.league import League

pytestmark = pytest.mark.slow

HOUSE_RULES = (
    HouseRule("Attack", "goals for", 2, None, Gives.POINTS, 1),
    HouseRule("Thugs", "cards", 2, None, Gives.POINTS, -1),
    HouseRule("Clean sheet", "goals against", None, 0, Gives.CASH, 15),
)
LAYOUTS = ("11", "111", "1111", "11111", "111222", "11122222")


def since_the_half(season):
    """What the game master knows, and no score shows."""
    before = [day for day in season.state.days if day.round < season.round]
    last_matchday = max((day.round for day in before if day.phase is Phase.LEAGUE), default=0)
    return sum(day.phase in (Phase.BREAK, Phase.AUCTION) for day in before if day.round > last_matchday)


def table(master):
    """Clubs that only the season's lot separates may change places, as all may before the first match."""
    rows = {row["Team"]: dict(row) for row in master["Standings"]}
    for row in rows.values():
        if row["Tie-break"] == "Drawn lot" or not master["Results"]:
            del row["Rank"]
    return rows


def matches_left(master):
    played = {(row["Round"], row["Home"]) for row in master["Results"]}
    return [row for row in master["Fixtures"] if (row["Round"], row["Home"]) not in played]


def assert_same(copy, original):
    assert table(copy) == table(original)
    assert matches_left(copy) == matches_left(original)
    for tab in ("Rosters", "Clubs", "Auction"):
        assert copy.get(tab) == original.get(tab)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(
    st.sampled_from(LAYOUTS), st.integers(1, 40), st.sampled_from([1, 2]), st.sampled_from([2, 999]), st.integers(0, 9)
)
@example("1111", 6, 1, 2, 0)
@example("1111", 15, 1, 2, 0)
def test_a_copy_in_memory_is_the_same_league(layout, rounds, legs, cup_from, seed):
    rules = Rules(cup_legs=legs, cup_min_clubs=cup_from)
    season = Season(*[None] * len(layout), divisions=layout, rules=rules, seed=str(seed), house_rules=HOUSE_RULES)
    while rounds > 0 or season.day.phase is Phase.FOUNDING:
        rounds -= 1
        if season.play_by_computer().closing:
            season.events = []
    master = season.shown()
    tabs = copied(master, since_the_half(season))
    tabs["Teams"] = [row | {"Cash": season.cash[int(row["Team"].split()[1])]} for row in tabs["Teams"]]
    for lot in tabs["Auction"]:
        lot["Position"], _comma, lot["Also plays"] = lot["Position"].partition(", ")

    divisions = [season.state.clubs[team].division for team in sorted(season.teams)]
    copy = moved_in(
        len(layout), tabs, season=season.state.season, rules=rules, divisions=divisions, house_rules=HOUSE_RULES
    )
    assert copy.errors == []
    first_matchday = next(day.round for day in season.state.days if day.phase is not Phase.FOUNDING)
    original = season.shown()
    for row in (*original["Fixtures"], *original["Results"]):
        row["Round"] -= first_matchday - 1
    assert copy.round == season.round - first_matchday + 1
    assert copy.entries == []
    assert_same(copy.shown(), original)


def shown_by(league):
    master = league.master()
    tabs = {"Standings": "Division", "Fixtures": "Round", "Results": "Round", "Rosters": "Team", "Clubs": "Team"}
    shown = {tab: master.rows(tab, first) for tab, first in tabs.items()}
    shown["Cash"] = {row["Team"]: row["Closing"] for row in master.rows("Revenue", "Team")}
    if "Auction" in master.book.sheetnames:
        shown["Auction"] = master.rows("Auction", "Player")
    return shown


def office_with_house_rules(path, teams):
    league = League.new(path)
    league.set_rules(cup_min_clubs=2, auction_rounds=2)
    with league.office() as office:
        office.label("League", "League").value = path.name
        type_in(office, "Teams", "Team", teams)
        office.add(
            "House rules",
            "Name",
            ("Attack", "goals for", 2, None, "league points", 1),
            ("Tickets", "at home", 1, 1, "cash", 7),
            ("Fines", "cards", 1, None, "cash", -3),
            ("Punctual", "sheet in time", 1, None, "cash", 2),
        )
        office.add("Tables", "Table", ("income", 1, 333), ("prize_division_1", 4, 44), ("cup_money", 2, 5))
    return league


def test_a_copy_through_files_is_the_same_league_and_plays_on(tmp_path):
    old = office_with_house_rules(
        tmp_path / "old", [{"Team": name, "Coach": "A"} for name in ("Lyon", "Nîmes", "Pau", "Dax")]
    )
    old.ok("start", "--seed", 1)
    # The founding, three matchdays, a cup day, the break and one round of bidding.
    for _round in range(7):
        old.play()
    master = shown_by(old)
    assert master["Auction"]

    tabs = copied(master, since_the_half=2)
    teams = [row | {"Coach": "A", "Cash": master["Cash"][row["Team"]]} for row in tabs.pop("Teams")]
    new = office_with_house_rules(tmp_path / "new", teams)
    with new.office() as office:
        for tab, first in (
            ("Rosters", "Team"),
            ("Fixtures", "Matchday"),
            ("Break", "Break played"),
            ("Auction", "Player"),
        ):
            type_in(office, tab, first, tabs[tab])
    new.ok("start", "--seed", 2)
    copy = shown_by(new)
    assert_same(copy, master)
    assert copy["Cash"] == master["Cash"]
    assert new.master().rows("Ledger", "Entry") == []
    new.ok("audit")

    new.rule("Pau", "award", value="both lose", round=1)
    # Bidding, three matchdays and the final, the break and its auction, and a round of the next season.
    for _round in range(9):
        new.play()
    assert "Past seasons" in new.master().book.sheetnames
    for league in (old, new):
        league.ok("audit")
    new.ok("verify")
