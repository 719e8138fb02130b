"""Before the start, `check` shows the league that `start` would open."""

import re

import pytest

from tests.support.league import League, run

RESULTS = [(1, "Lyon", "Nîmes", 2, 0), (1, "Brest", "Metz", 1, 1)]


@pytest.fixture
def ready(tmp_path):
    league = League.ready(tmp_path / "Amis")
    with league.office() as office:
        office.label("League", "Season").value = 15
        office.add("Fixtures", "Matchday", *RESULTS)
    league.rule("Metz", "points", value=-3)
    return league


def lines(output):
    return [line.split() for line in output.splitlines()]


def test_it_shows_the_table_and_the_matchday_that_start_then_gives_and_writes_nothing(ready):
    before = ready.files()
    output = ready.ok("check")
    assert ready.files() == before
    assert re.search(r"would open in season 15, at round 2: Matchday 2 of 6", output)
    # Division, rank, team and so on, to the points: 2 for a win, 1 for a draw, and 3 taken from Metz.
    table = [(line[2], int(line[-1])) for line in lines(output) if line[:1] == ["1"]]
    assert table == [("Lyon", 2), ("Brest", 1), ("Nîmes", 0), ("Metz", -2)]

    ready.ok("start")
    coming = [[row["Home"], row["Away"]] for row in ready.master().table("Fixtures", "Round") if row["Round"] == 2]
    assert len(coming) == 2
    assert [match for match in coming if match not in lines(output)] == []


def test_it_names_a_column_that_it_will_not_read(ready):
    with ready.office() as office:
        header = office.headers("Fixtures", "Matchday")["Matchday"]
        header.offset(0, 20).value = "Referee"
        header.offset(1, 20).value = "Vautrot"
    assert 'The "Referee" column is not read' in ready.ok("check")


def test_with_an_error_it_shows_no_table_and_names_the_cell(ready):
    with ready.office() as office:
        office.cell("Fixtures", "Matchday", 1, "Away score").value = None
    result = run("check", ready.path)
    assert (result.exit_code, "Standings" in result.output) == (1, False)
    [problem] = [problem for problem in ready.check()["problems"] if problem["severity"] == "error"]
    assert (problem["file"], problem["tab"], problem["cell"][0]) == ("office.xlsx", "Fixtures", "E")


@pytest.mark.parametrize("game", ["football", "f1", "soule", "quidditch"])
def test_a_new_league_of_any_game_is_shown_in_its_own_language(game, tmp_path):
    league = League(tmp_path / "L")
    league.ok("new", "--game", game, "--lang", "fr")
    with league.office() as office:
        office.add("Équipes", "Équipe", ("Lyon",), ("Metz",))
    assert "s'ouvrirait en saison 1, à la ronde 0" in league.ok("check")


@pytest.mark.slow
def test_it_shows_a_debt_and_what_each_house_rule_gives(ready):
    with ready.office() as office:
        office.cell("Teams", "Team", "Metz", "Cash").value = "-40 K"
        office.add("House rules", "Name", ("Attack", "buts marqués", 2, None, "league points", 1))
    output = ready.ok("check")
    assert ["Metz", "-40"] in lines(output)
    assert '"Attack" gives +1 league point when "goals for" is at least 2.' in output
    ready.ok("start")
    ready.play()
    assert run("audit", ready.path).exit_code == 0


def test_fixtures_may_be_typed_as_a_league_writes_them(ready):
    with ready.office() as office:
        office.add("Fixtures", "Matchday", ("J2", "Nîmes", "Brest", 0, 3), ("Journée 2", "Metz", "Lyon", "Reporté"))
    assert "at round 3: Matchday 3 of 6" in ready.ok("check")


def test_a_whole_score_in_one_cell_is_explained(ready):
    with ready.office() as office:
        office.add("Fixtures", "Matchday", (2, "Nîmes", "Brest", "2-1"))
    assert "Give each team's score its own cell" in run("check", ready.path).output


def test_a_cup_tie_that_is_left_out_is_not_drawn_in_silence(ready):
    with ready.office() as office:
        office.add("Fixtures", "Matchday", (1, "Lyon", "Metz", 1, 0, "Cup"))
    assert "cup-ties-drawn" in ready.codes("warning")


def test_cash_in_a_game_with_no_money_is_named(tmp_path):
    league = League.new(tmp_path / "L", "soule")
    with league.office() as office:
        office.add("Teams", "Team", ("Lyon",), ("Metz",))
        office.cell("Teams", "Team", "Metz", "Cash").value = 100
    assert league.codes("warning") == ["no-money"]
