"""A restored league gives the published results, or says that it would not."""

import shutil

import pytest

from tests.support.replies import mail, saved


@pytest.fixture
def restored(league, tmp_path):
    return league.copy(tmp_path / "restored")


def play_first(league, restored, *options):
    """The restored league gets the same mail."""
    shutil.copytree(league.inbox, restored.inbox, dirs_exist_ok=True)
    league.ok("round", "--use-defaults", *options)


def reports(league):
    return league.master().rows("Match reports", "Round")


@pytest.mark.parametrize(("who_answers", "minutes"), [("Lyon", 30), ("Metz", 10)])
def test_a_mail_that_came_after_its_round_was_played_is_left_out(league, restored, who_answers, minutes):
    mail(restored, "too late", saved(league, "Lyon", 5), 20)
    mail(league, "in time", saved(league, "Lyon", 1), 0)
    play_first(league, restored)
    mail(restored, "next round", saved(league, who_answers), minutes)
    assert sorted(restored.codes("warning")) == ["issued-later", "not-played"]
    restored.ok("round", "--use-defaults")
    assert reports(restored) == reports(league)
    assert "Read from in time.xlsx" in restored.report("Lyon")


def test_a_team_that_missed_the_round_misses_it_again(league, restored):
    mail(restored, "too late", saved(league, "Lyon", 5), 20)
    mail(league, "in time", saved(league, "Metz", 1), 0)
    play_first(league, restored)
    mail(restored, "next round", saved(league, "Lyon"), 30)
    restored.ok("round", "--use-defaults")
    assert reports(restored) == reports(league)


def test_the_sheet_that_the_game_master_chose_is_chosen_again(league, restored):
    mail(league, "first", saved(league, "Lyon", 1), 0)
    mail(league, "second", saved(league, "Lyon", 2), 1)
    play_first(league, restored, "--accept", "first.eml")
    mail(restored, "next round", saved(league, "Lyon"), 30)
    restored.ok("round", "--use-defaults")
    assert "Motivation +1" in restored.report("Lyon")


@pytest.mark.parametrize("forgotten", ["sheet", "setting", "ruling"])
def test_a_round_that_would_differ_from_the_published_one_takes_force(league, restored, forgotten):
    mail(league, "Lyon", saved(league, "Lyon", 1), 0)
    shutil.copytree(league.inbox, restored.inbox, dirs_exist_ok=True)
    if forgotten == "sheet":
        mail(league, "Metz", saved(league, "Metz", 7), 0)
    elif forgotten == "setting":
        league.set_rules(home_points=8)
    else:
        league.rule("Metz", "fine", value=20)
    league.ok("round", "--use-defaults")
    mail(restored, "next round", saved(league, "Brest"), 30)
    assert "[played-otherwise]" in restored.refused("round", "--use-defaults")
    assert "[played-otherwise]" in restored.ok("round", "--use-defaults", "--force")
