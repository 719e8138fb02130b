"""Nobody loses the time that a deadline gave him, and nobody gets more in secret."""

import pytest

from league_xl.games import GAMES
from tests.support.league import TEAMS, League
from tests.support.replies import answer, mail, saved


def set_deadline(league, round_, when="2199-01-01 20:00"):
    with league.office() as office:
        office.label("League", "Time zone").value = "UTC"
        office.add("Calendar", "Round", (round_, when))


def awaited(league):
    output = league.refused("round", "--use-defaults")
    return output.partition("orders may still come from: ")[2].partition(". [before-deadline]")[0]


@pytest.mark.slow
def test_a_team_that_may_send_optional_orders_holds_the_round(tmp_path):
    league = League.founded(tmp_path / "odd", TEAMS[:3])
    [resting] = set(TEAMS[:3]) - set(league.fixture())
    set_deadline(league, 1)
    answer(league, *league.fixture())
    assert awaited(league) == resting
    assert "may send one" in league.ok("status")
    league.copy(tmp_path / "forced").ok("round", "--force")
    answer(league, resting)
    league.ok("round")


@pytest.mark.parametrize("game", GAMES)
def test_the_computers_sheets_do_not_shorten_the_coaches_time(game, tmp_path):
    league = League.new(tmp_path / "L", game)
    with league.office() as office:
        office.add("Teams", "Team", ("Lyon",), ("Metz", "Vacant"))
    set_deadline(league, 0)
    league.ok("start")
    league.ok("autofill")
    assert awaited(league) == "Lyon"
    league.ok("round", "--force")


@pytest.mark.parametrize("what", ["faulty", "faulty after a valid one", "the issued file"])
def test_a_coach_whose_sheet_went_wrong_has_until_the_deadline_to_send_another(league, what):
    set_deadline(league, 1)
    answer(league, *TEAMS[1:])
    if what == "faulty after a valid one":
        mail(league, "first", saved(league, "Lyon", 1), 0)
    mail(
        league,
        "last",
        league.issued("Lyon").read_bytes() if what == "the issued file" else saved(league, "Lyon", 99),
        1,
    )
    assert awaited(league) == "Lyon"
    mail(league, "right", saved(league, "Lyon", 2), 2)
    league.ok("round")


@pytest.mark.slow
def test_a_coach_takes_his_orders_back_by_saving_a_clean_sheet_but_not_by_accident(league, tmp_path):
    answer(league, *TEAMS[1:])
    mail(league, "orders", saved(league, "Lyon", 4), 0)
    mail(league, "thanks", league.issued("Lyon").read_bytes(), 1)
    accident = league.copy(tmp_path / "accident")
    accident.ok("round")
    assert "Motivation +4" in accident.report("Lyon")
    mail(league, "cancelled", saved(league, "Lyon"), 2)
    league.ok("round")
    assert "Read from cancelled.xlsx" in league.report("Lyon")
    assert "Motivation +4" not in league.report("Lyon")


def test_orders_retyped_by_the_game_master_are_not_taken_for_a_copy_of_an_older_mail(league):
    mail(league, "first", saved(league, "Lyon", 1), 0)
    mail(league, "second", saved(league, "Lyon", 2), 1)
    (league.inbox / "by phone.xlsx").write_bytes(saved(league, "Lyon", "1"))
    assert league.codes() == ["two-sheets"]


def test_a_late_sheet_is_called_late_and_the_computers_does_not_hide_it(league):
    set_deadline(league, 1, "2020-01-10 20:00")
    mail(league, "late", saved(league, "Lyon", 4), 5)
    assert league.check()["missing"] == list(TEAMS[1:])
    assert "came late" in next(line for line in league.ok("status").splitlines() if line.startswith("Lyon"))
    assert "Lyon: No sheet" not in league.refused("round")
    league.ok("autofill")
    assert league.codes() == ["late"]


@pytest.mark.slow
def test_an_accepted_late_sheet_is_published_once_even_after_an_undo(league):
    set_deadline(league, 1, "2020-01-10 20:00")
    mail(league, "late", saved(league, "Lyon", 4), 5)
    answer(league, *TEAMS[1:])
    league.ok("round", "--accept", "late.eml")
    league.ok("undo", "--reason", "A test")
    assert [row["Ruling"] for row in league.rulings()] == ["undo"]
    league.ok("round")
    [row] = [row for row in league.rulings() if row["Ruling"] == "late sheet"]
    assert (row["Round"], row["Team"]) == (1, "Lyon")
    assert "2020-01-10 20:05 (UTC), after the deadline of 2020-01-10 20:00 (UTC)" in row["Reason"]
    league.ok("audit")


def test_a_deadline_that_is_past_before_the_sheets_go_out_is_pointed_out(league):
    set_deadline(league, 2, "2020-01-10 20:00")
    assert "The deadline of round 2, 2020-01-10 20:00 (UTC), has already passed" in league.play()
