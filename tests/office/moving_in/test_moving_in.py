"""The office's part in moving a league in. What carries in each game is tested with that game."""

import shutil

import pytest

from tests.support.books import Book
from tests.support.league import SQUAD, TEAMS, League, run
from tests.support.mail import drafts, set_up
from tests.support.seasons import SHORT

SEASON = 15
RESULTS = [
    (1, "O.L.", "nimes", 2, 0),
    (1, "Stade Brestois", "Metz", 1, 1),
    (2, "Nîmes", "Brest", 0, 3),
    (2, "Metz", "les gones", 0, 1),
]


def fill_in(league):
    with league.office() as office:
        office.label("League", "Season").value = SEASON
        office.cell("Teams", "Team", "Lyon", "Also called").value = "OL, Les Gones"
        office.cell("Teams", "Team", "Brest", "Also called").value = "Stade brestois;SB29"
        office.add("Honours", "Season", (14, "Champion", "OL"), (1, "Cup", "Red Star"))
        office.add("Fixtures", "Matchday", *RESULTS)
    league.rule("OL", "points", value="\u2212 4", reason="An unregistered player")
    return league


@pytest.fixture(scope="module")
def _ready(tmp_path_factory):
    return fill_in(League.ready(tmp_path_factory.mktemp("ready") / "Amis"))


@pytest.fixture(scope="module")
def _moved_in(_ready, tmp_path_factory):
    league = _ready.copy(tmp_path_factory.mktemp("moved") / "Amis")
    league.ok("start", "--seed", 1)
    return league


@pytest.fixture
def ready(_ready, tmp_path):
    return _ready.copy(tmp_path / "Amis")


@pytest.fixture
def moved_in(_moved_in, tmp_path):
    return _moved_in.copy(tmp_path / "Amis")


def points(league):
    return {row["Team"]: row["Points"] for row in league.master().table("Standings", "Team")}


def test_the_first_master_has_the_table_the_deduction_and_the_honours(moved_in):
    # A win is worth 2 points.
    assert points(moved_in) == {"Lyon": 0, "Nîmes": 0, "Brest": 3, "Metz": 1}
    assert moved_in.last_round == 2
    assert [row["Reason"] for row in moved_in.rulings()] == ["An unregistered player"]
    honours = {(row["Season"], row["Honour"], row["Team"]) for row in moved_in.master().rows("Honours", "Season")}
    assert honours == {(1, "Cup", "Red Star"), (14, "Champion", "Lyon")}
    assert not list(moved_in.path.glob("master-season-*"))
    assert moved_in.check()["problems"] == []


@pytest.mark.slow
def test_its_first_round_can_be_taken_back_and_no_earlier_one(moved_in):
    before = points(moved_in)
    assert "since the league moved in" in moved_in.refused("undo", "--reason", "A test")
    moved_in.play()
    after = points(moved_in)
    moved_in.ok("undo", "--reason", "A test")
    assert (moved_in.last_round, points(moved_in)) == (2, before)
    moved_in.ok("round")
    assert (moved_in.last_round, points(moved_in)) == (3, after)
    moved_in.ok("verify")
    moved_in.ok("audit")


@pytest.mark.slow
def test_its_first_backup_catches_up(moved_in, tmp_path):
    restored = League(tmp_path / "Restored")
    shutil.unpack_archive(max((moved_in.path / "private/backups").iterdir()), restored.path)
    restored.ok("publish")
    for _round in range(2):
        moved_in.ok("autofill")
        shutil.copytree(moved_in.inbox, restored.inbox, dirs_exist_ok=True)
        moved_in.ok("round")
    restored.ok("round")
    restored.ok("round")
    assert restored.master().rows("Results", "Round") == moved_in.master().rows("Results", "Round")


@pytest.mark.slow
def test_its_first_season_is_archived_and_exported(tmp_path):
    league = League.ready(tmp_path / "Amis", TEAMS[:2], **SHORT["football"])
    with league.office() as office:
        office.label("League", "Season").value = SEASON
        office.add("Fixtures", "Matchday", (1, *TEAMS[:2], 2, 0))
        office.add(
            "House rules", "Name", ("Fee", "goals for", None, None, "cash", -1), ("Win", "margin", 1, None, "points", 1)
        )
    league.rule("Lyon", "points", value=-1)
    league.ok("start", "--seed", 1)
    export, final = tmp_path / "season.json", league.path / f"master-season-{SEASON}.xlsx"
    assert "[season-not-over]" in league.refused("verify", "--export", export)
    dice_hash = league.master().label("Summary", "Dice hash").value
    while league.master().label("Summary", "Dice hash").value == dice_hash:
        league.play()
    assert list(league.path.glob("master-season-*")) == [final]
    assert "[season-not-here]" in league.refused("verify", "--export", export, "--season", SEASON - 1)
    league.ok("verify", "--export", export)
    assert run("verify", export, "--master", final).exit_code == 0
    league.ok("audit")


@pytest.mark.parametrize(
    ("tab", "cell", "value", "problem"),
    [
        ("League", "B8", 0, "League!B8: Season cannot be 0"),
        ("Teams", "I5", "o.l", 'Teams!I5: "o.l" could also be Lyon'),
        ("Teams", "I5", "METZ", 'Teams!I5: "METZ" could also be Metz'),
        ("Honours", "A4", SEASON + 1, "Honours!A4: Season 16 is still to come"),
        ("Honours", "C4", None, "Honours!C4: Team is empty"),
        ("Rosters", "A4", "Lion", 'Rosters!A4: "Lion" is not a team of this league. Did you mean "Lyon"?'),
        ("Rulings", "E4", "four", 'Rulings!E4: Value needs a whole number, not "four"'),
    ],
)
def test_a_slip_is_named_by_its_cell_and_nothing_is_written(ready, tab, cell, value, problem):
    with ready.office() as office:
        office.book[tab][cell] = value
    assert problem in " ".join(ready.refused("start").split())


def test_a_title_twice_is_refused_and_one_of_this_season_is_queried(ready):
    with ready.office() as office:
        office.add("Honours", "Season", (14, "champion", "Lyon"), (SEASON, "Shield", "Metz"))
    assert ready.problems() == [("honour-twice", "Honours", "A6")]
    assert ("honour-this-season", "Honours", "A7") in ready.problems("warning")


def test_a_squad_under_two_spellings_is_checked_as_one(ready):
    with ready.office() as office:
        office.book["Rosters"]["A4"] = "Les Gones"
    assert ready.codes() == []
    with ready.office() as office:
        office.book["Rosters"]["B4"] = SQUAD[1][0]
    assert [(tab, cell) for _code, tab, cell in ready.problems()] == [("Rosters", "B5")]


def test_a_deadline_that_has_passed_is_pointed_out(ready):
    with ready.office() as office:
        office.add("Calendar", "Round", (3, "2020-01-01"))
    assert "[deadline-past]" in ready.ok("start")


def test_a_later_change_is_named_and_stops_nothing(moved_in):
    before = points(moved_in)
    with moved_in.office() as office:
        office.label("League", "Season").value = "next"
        office.add("Fixtures", "Matchday", (3, "Nobody", "Metz", "a lot", None))
        office.add("Honours", "Season", (99, "Cup", "Metz"))
    assert moved_in.codes() == []
    assert moved_in.problems("warning") == [("read-at-the-start", tab, None) for tab in ("Fixtures", "Honours")]
    moved_in.ok("publish")
    assert (points(moved_in), moved_in.check()["problems"]) == (before, [])

    with moved_in.office() as office:
        office.label("League", "Season").value = 3
        office.cell("Teams", "Team", "Metz", "Also called").value = "FCM"
    assert moved_in.problems("warning") == [("read-at-the-start", "League", "B8"), ("read-at-the-start", "Teams", "I7")]


def test_a_new_office_keeps_the_season_and_the_spellings(moved_in):
    moved_in.renew_office()
    office = Book(moved_in.path / "office.xlsx")
    assert office.label("League", "Season").value == SEASON
    assert office.cell("Teams", "Team", "Brest", "Also called").value == "Stade brestois, SB29"
    assert moved_in.check()["problems"] == []


def test_in_french(tmp_path):
    league = League(tmp_path / "Amis")
    league.ok("new", "--game", "football", "--lang", "fr")
    league.type_rows("Équipes", *[(team,) for team in TEAMS])
    with league.office() as office:
        office.label("Ligue", "Saison").value = SEASON
        office.cell("Équipes", "Équipe", "Lyon", "Autres noms").value = "OL ; Les Gones"
        office.cell("Équipes", "Équipe", "Brest", "Autres noms").value = "Stade brestois"
    league.type_rows("Effectifs", *[(team, *player) for team in TEAMS for player in SQUAD])
    league.type_rows("Rencontres", *RESULTS)
    league.type_rows("Palmarès", (14, "Coupe", "OL"))
    rulings = [
        (None, "OL", "points", None, "- 1", "Retard"),
        (1, "Metz", "résultat", None, "Double défaite", "Bagarre"),
    ]
    league.type_rows("Décisions", *rulings)
    league.ok("start")
    table = {row["Équipe"]: row["Points"] for row in league.master().table("Classement", "Équipe")}
    assert table == {"Lyon": 3, "Nîmes": 0, "Brest": 2, "Metz": 0}
    assert [(row["Saison"], row["Équipe"]) for row in league.master().rows("Palmarès", "Saison")] == [(14, "Lyon")]


def test_its_first_mail_is_for_the_next_round_and_is_no_correction(moved_in):
    set_up(moved_in)
    subjects = [draft["Subject"] for draft in drafts(moved_in)]
    assert len(subjects) == len(TEAMS)
    assert all("round 3" in subject.lower() and "corrected" not in subject for subject in subjects)
