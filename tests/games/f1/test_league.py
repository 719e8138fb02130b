"""F1 on disk: the office, a race at a table, and a season through real sheets."""

import pytest

from tests.support.books import Book
from tests.support.games.f1 import out
from tests.support.league import League, all_xml, run
from tests.support.sheets import fill_in

TEAMS = ("Rouge", "Bleu")
GM = "Game master"


def new(path):
    league = League.new(path, "f1")
    with league.office() as office:
        office.add("Teams", "Team", *[(team,) for team in TEAMS])
        office.add("Rosters", "Team", ("Rouge", "Ana", "Bob", "Cendrix"), ("Bleu", "Cyd", "Dan", "Istrane"))
    return league


@pytest.fixture(scope="module")
def _started(tmp_path_factory):
    league = new(tmp_path_factory.mktemp("f1") / "Prix")
    league.ok("start", "--seed", 1)
    return league


@pytest.fixture
def league(_started, tmp_path):
    return _started.copy(tmp_path / "Prix")


@pytest.fixture(scope="module")
def _cards(_started, tmp_path_factory):
    league = _started.copy(tmp_path_factory.mktemp("cards") / "Prix")
    with league.office() as office:
        office.cell("Races", "Week", 1, "Mode").value = "table"
    with league.reply("Rouge") as sheet:
        fill_in(sheet, {"Business": {"Research dice": 1}, "Car 1": {"Tyres": 8, "Body": 1}})
    league.play()
    return league


@pytest.fixture
def cards(_cards, tmp_path):
    return _cards.copy(tmp_path / "cards")


@pytest.mark.slow
@pytest.mark.rule("f1-10.7")
def test_a_stopgap_is_published_audited_and_verified(tmp_path):
    league = new(tmp_path / "Prix")
    league.set_rules(starting_cash=1_200_000)
    league.ok("start", "--seed", 1)
    league.play()
    assert [row["Terms"] for row in league.master().rows("Purchases", "Round")] == ["contract", "stopgap"] * 2
    league.ok("audit")
    league.ok("verify")


RESULTS = {
    ("Bleu", 2): {"Grid": 2, "Place": 1},
    ("Rouge", 1): {"Grid": 4, "Place": 2, "Blew": "yes"},
    ("Bleu", 1): {"Grid": 1, "Place": 3},
    ("Rouge", 2): {"Grid": 3, **out("contact", 1, Cells=20)},
}


def send_results(league, changes=None, **tabs):
    with league.reply(GM) as sheet:
        fill_in(
            sheet,
            {"Results": {seat: {**cells, **(changes or {}).get(seat, {})} for seat, cells in RESULTS.items()}, **tabs},
        )


@pytest.mark.slow
@pytest.mark.rule("f1-9.14", "f1-10.8")
def test_a_race_at_a_table(cards):
    assert cards.check()["missing"] == [GM]
    printed, bleus = (Book(cards.issued(seat), values=True).text("Cards") for seat in (GM, "Bleu"))
    assert ("Rouge, car 1: Ana" in printed, "Bleu, car 2: Dan" in bleus, "Rouge" in bleus) == (True, True, False)
    assert " ".join("☐" * 8) in printed
    assert [(row["Round"], row["Mode"]) for row in cards.master().rows("Fixtures", "Round")[:2]] == [
        (1, "table"),
        (3, "simulated"),
    ]

    send_results(cards, Dice={"Rouge": {"Rolls": "5 6"}, "Bleu": {"Rolls": 20}})
    cards.ok("round")
    master = cards.master()
    assert [(r["Driver"], r["Place"], r["Points"], r["Retired"]) for r in master.rows("Results", "Round")] == [
        ("Dan", 1, 10, None),
        ("Ana", 2, 8, None),
        ("Cyd", 3, 6, None),
        ("Bob", None, 0, "contact"),
    ]
    assert [(row["Team"], row["Points"]) for row in master.rows("Standings", "Rank")] == [("Bleu", 16), ("Rouge", 8)]
    # E1 blew in qualifying, so E3 was bought for three laps. E2 qualified, then drove a lap and 20 cells.
    assert [(r["Engine"], r["km left"]) for r in master.rows("Rosters", "Team") if r["Team"] == "Rouge"] == [
        ("E2", 37.96),
        ("E3", 32.99),
    ]
    [revenue] = [row for row in master.rows("Revenue", "Team") if row["Team"] == "Rouge"]
    assert (revenue["Engines"], revenue["Research"], revenue["Prizes"], revenue["Closing"]) == (
        -3_000_000,
        -500_000,
        400_000,
        8_200_000,
    )
    assert "Research rolls 5, 6 against 5 mechanics: Cendrix gains 1 CP" in cards.report("Rouge")
    assert cards.check()["missing"] == list(TEAMS)


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({("Bleu", 1): {"Place": 2}}, ("place-gap", "Results", "E10")),
        ({("Bleu", 1): {"Place": None}}, ("place-or-cause", "Results", "E10")),
        ({("Rouge", 2): {"Laps": 3}}, ("bad-distance", "Results", "G9")),
        ({("Rouge", 1): {"Race engine": "E1"}}, ("wrong-engine", "Results", "K8")),
        ({("Rouge", 1): {"Place": "2nd"}}, ("not-whole", "Results", "E8")),
    ],
)
def test_a_wrong_result_names_its_cell_and_no_option_plays_past_it(cards, changes, problem):
    send_results(cards, changes)
    assert cards.problems() == [problem]
    cards.refused("round", "--use-defaults", "--force")


def test_a_missing_results_sheet_is_never_defaulted(cards):
    assert "your own sheet" in cards.refused("round", "--use-defaults", "--force")


@pytest.mark.rule("f1-9.14")
def test_a_cancelled_evening_is_simulated_as_if_it_had_never_been_planned(cards, league):
    with cards.reply(GM) as sheet:
        fill_in(sheet, {"Results": {"Simulate": "yes"}})
    cards.ok("round")
    with league.reply("Rouge") as sheet:
        fill_in(sheet, {"Business": {"Research dice": 1}, "Car 1": {"Tyres": 8, "Body": 1}})
    league.play()
    assert cards.master().rows("Rosters", "Team") == league.master().rows("Rosters", "Team")
    assert len(cards.master().rows("Lap chart", "Round")) == 4


@pytest.mark.slow
@pytest.mark.rule("f1-9.14")
def test_a_circuit_with_only_a_lap_length_is_raced_at_a_table(league):
    with league.office() as office:
        office.add("Circuits", "Circuit", ("Cuisine", 2, None, 4000))
        office.cell("Races", "Week", 1, "Circuit").value = "cuisine"
    assert league.problems() == [("no-track", "Races", "C4")]
    with league.office() as office:
        office.cell("Races", "Week", 1, "Mode").value = "table"
    league.play()
    assert "Cuisine has no track" in league.ok("simulate", "--runs", 1)
    send_results(league)
    league.ok("round")
    assert [row["km left"] for row in league.master().rows("Rosters", "Team") if row["Team"] == "Bleu"] == [48, 48]


@pytest.mark.rule("f1-9.15", "f1-10.8")
@pytest.mark.parametrize(
    ("tab", "cell", "value", "problem"),
    [
        ("Tracks", "D5", 4, ("out-of-range", "Tracks", "D5")),
        ("Tracks", "C7", 3, ("short-corner", "Tracks", "C7")),
        ("Tracks", "D4", 1, ("corner-at-line", "Tracks", "D4")),
        ("Tracks", "A5", "Parklnd", ("unknown-circuit", "Tracks", "A5")),
        ("Circuits", "C4", 200, ("circuit-size", "Circuits", "A4")),
        ("Circuits", "D4", 4000, ("two-lengths", "Circuits", "D4")),
        ("Races", "B5", "Monza", ("unknown-circuit", "Races", "B5")),
        ("Races", "A5", 1, ("listed-twice", "Races", "A5")),
        ("Circuits", "A5", "PARKLAND", ("listed-twice", "Circuits", "A5")),
        ("Makers", "I4", "Speed", ("bad-priority", "Makers", "I4")),
    ],
)
def test_a_problem_on_an_office_tab_names_its_cell_and_changes_nothing(league, tab, cell, value, problem):
    league.ok("autofill")
    with league.office() as office:
        office.book[tab][cell] = value
    assert problem in league.problems()
    league.refused("round", "--use-defaults", "--force")
    league.refused("publish")


@pytest.mark.parametrize(
    ("tab", "cell", "value", "code"),
    [
        ("Makers", "D4", 20, "past-limits"),
        ("Makers", "F4", 45, "odd-life"),
        ("Makers", "A5", "alcyon", "listed-twice"),
        ("Rosters", "A5", "Rouge", "listed-twice"),
        ("Rosters", "D5", "Cendrix", "listed-twice"),
        ("Rosters", "D5", "Cendrics", "unknown-maker"),
        ("Rosters", "H4", 3, "past-limits"),
    ],
)
def test_a_league_does_not_start_on_wrong_makers_or_rosters(tmp_path, tab, cell, value, code):
    league = new(tmp_path / "Prix")
    with league.office() as office:
        office.book[tab][cell] = value
    output = league.refused("start")
    assert (f"{tab}!{cell}" in output, f"[{code}]" in output) == (True, True)


@pytest.mark.parametrize(
    ("typed", "dollars"),
    [
        ("$1.5M", 1_500_000),
        ("1,5 M$", 1_500_000),
        ("900 k", 900_000),
        ("1 200 000 $", 1_200_000),
        ("$1,200,000", 1_200_000),
    ],
)
def test_dollars_as_people_type_them(league, typed, dollars):
    league.set_rules(die_price=typed)
    league.ok("publish")
    assert league.master().cell("Rules", "Rule", "die_price", "Value").value == dollars


@pytest.mark.parametrize("typed", ["900,000", "1,200 K", "1.2345M"])
def test_dollars_that_read_two_ways_are_refused(league, typed):
    league.set_rules(die_price=typed)
    assert league.codes() in (["two-readings"], ["not-whole"])


def test_a_report_has_its_own_cars_logs_and_nobody_else_sees_them(league):
    league.ok("round", "--use-defaults", "--force")
    log = Book(league.issued("Rouge"), values=True).text("Log")
    assert all(heading in log for heading in ("Car 1 qualifies", "Car 2 races"))
    assert "Gear " not in league.report("Rouge")
    rolls = [line for line in log.splitlines() if line.startswith("Turn ")]
    assert (len(rolls) > 40, all("(f1-" in line for line in rolls)) == (True, True)
    assert "Gear " not in all_xml(league.path / "master.xlsx")


@pytest.mark.slow
def test_a_sheet_sent_ahead_keeps_its_driving_orders_and_buys_nothing(league):
    with league.reply("Rouge", "ahead") as sheet:
        fill_in(sheet, {"Engines": {"E7": {"Buy": "latest"}}, "Car 1": {"Race engine": "E7", "Risk": "attack"}})
        sheet.label("Start", "Round").value = 2
    league.play()
    league.play()
    assert "E7" not in [row["Engine"] for row in league.master().rows("Rosters", "Team")]
    assert Book(league.issued("Rouge")).label("Car 1", "Risk").value == "attack"


@pytest.mark.slow
@pytest.mark.parametrize("sent_again", [False, True])
def test_a_sheet_sent_ahead_waits_out_the_results_of_a_race_at_a_table(league, sent_again):
    with league.office() as office:
        office.cell("Races", "Week", 1, "Mode").value = "table"
    with league.reply("Rouge", "ahead") as sheet:
        fill_in(sheet, {"Car 1": {"Risk": "attack"}})
        sheet.label("Start", "Round").value = 2
    league.play()
    league.play()
    if sent_again:
        with league.reply("Rouge") as sheet:
            fill_in(sheet, {"Car 1": {"Risk": "cautious"}})
    league.play()
    assert Book(league.issued("Rouge")).label("Car 1", "Risk").value == ("cautious" if sent_again else "attack")
    if not sent_again:
        for _round in range(2):
            league.ok("undo", "--reason", "A mistake")
        for _round in range(2):
            league.ok("round")
        assert Book(league.issued("Rouge")).label("Car 1", "Risk").value == "attack"


@pytest.mark.slow
def test_a_demo_crosses_a_winter(tmp_path, libreoffice):
    assert run("demo", tmp_path / "L", "--game", "f1", "--teams", 2, "--rounds", 15, "--seed", 2).exit_code == 0
    league, first = League(tmp_path / "L"), Book(tmp_path / "L" / "master-season-1.xlsx", values=True)
    assert (league.last_round, len(first.rows("Results", "Round"))) == (14, 12 * 4)
    assert league.master().rows("Honours", "Season")[0]["Constructor"] == first.rows("Standings", "Rank")[0]["Team"]
    closing, opening = (
        {r["Team"]: r[key] for r in book.rows("Revenue", "Team")}
        for book, key in ((first, "Closing"), (league.master(), "Opening"))
    )
    assert closing == opening
    assert libreoffice.differences([league.path / "master.xlsx", league.path / "master-season-1.xlsx"]) == []


def test_a_column_put_between_labels_and_their_values_is_refused_not_read_as_blanks(league):
    with league.reply("Rouge") as sheet:
        fill_in(sheet, {"Business": {"Research dice": 2}})
        tab = sheet.book["Business"]
        tab.merged_cells.ranges.clear()
        tab.insert_cols(2)
    assert league.problems() == [("value-moved", "Business", "B4"), ("value-moved", "Business", "B5")]


@pytest.mark.rule("f1-10.8")
def test_a_postponed_evening_is_still_one_race_and_no_race_can_be_moved_into_the_past(cards):
    with cards.office() as office:
        office.book["Races"]["A4"] = 2
    send_results(cards)
    cards.ok("round")
    assert [row["Circuit"] for row in cards.master().rows("Fixtures", "Round")][:3] == [
        "Parkland",
        "Harbour",
        "Airfield",
    ]
    with cards.office() as office:
        office.book["Races"]["A6"] = 1
    assert cards.problems() == [("race-begun", "Races", "A6")]


@pytest.mark.slow
@pytest.mark.rule("f1-8.14.1")
def test_makers_can_be_added_and_corrected_until_the_winter_round_is_played(tmp_path):
    league = League.new(tmp_path / "Prix", "f1")
    with league.office() as office:
        office.add("Teams", "Team", *[(team,) for team in TEAMS])
    league.ok("start")
    with league.office() as office:
        office.add("Makers", "Maker", ("Neuf", 2, 2, 12, 4, 40))
        office.cell("Makers", "Maker", "Alcyon", "Power").value = 6
    league.play()
    assert [league.master().cell("Makers", "Maker", name, "Power").value for name in ("Alcyon", "Neuf")] == [6, 2]
    with league.office() as office:
        office.cell("Makers", "Maker", "Alcyon", "Power").value = 1
    assert ("already-listed", "Makers", "B4") in league.problems()
    assert "back to: 6" in league.refused("publish")
    with league.office() as office:
        office.cell("Makers", "Maker", "Alcyon", "Power").value = 6

    [winter, _other] = sorted((league.path / "private" / "received").rglob("*.xlsx"))
    (league.inbox / "old.xlsx").write_bytes(winter.read_bytes())
    report = league.check("--accept", "old.xlsx")
    assert ("other-kind" in [problem["code"] for problem in report["problems"]], report["missing"]) == (
        True,
        list(TEAMS),
    )


@pytest.mark.slow
def test_the_orders_on_the_cards_for_a_table_play_no_part_in_a_simulation(league, tmp_path):
    with league.office() as office:
        office.cell("Races", "Week", 1, "Mode").value = "table"
        office.book["Races"].delete_rows(6, 99)
    odds = []
    for risk, power in (("attack", 9), ("cautious", 0)):
        copy = league.copy(tmp_path / risk)
        with copy.reply("Rouge") as sheet:
            fill_in(sheet, {car: {"Risk": risk, "Highest power": power} for car in ("Car 1", "Car 2")})
        copy.play()
        copy.ok("simulate", "--runs", 3, "--seed", 1)
        odds.append(Book(copy.path / "simulation.xlsx", values=True).rows("Odds", "Division"))
    assert odds[0] == odds[1]
