"""What `start`, and `check` before it, say of the season's length."""

import re
from datetime import date, datetime, timedelta
from itertools import product

import pytest

from league_xl.core.turn_based.season.length import Pace
from league_xl.core.written_dates import written_day
from league_xl.games import GAMES
from league_xl.office.review.opening import review_opening
from league_xl.office.storage.folder import Folder
from league_xl.testing import new_context, play_rounds
from tests.support.computer import with_computers
from tests.support.league import League

NOW = datetime(2027, 3, 1, 12)
ROUNDS = 14
"""Of four clubs that have their squads: 6 matchdays, and 2 breaks that each have 3 rounds of auction."""
EIGHT = [f"Team {letter}" for letter in "ABCDEFGH"]
LONG_FORMS = {
    "soule": {"meetings": 2, "cup": "yes", "turns_per_round": 1, "max_turns": 30},
    "quidditch": {"meetings": 2, "cup": "yes", "turns_per_round": 3, "max_turns": 24},
}


def end_of(league):
    return review_opening(Folder(league.path), NOW).season_end


def said(league, command):
    return " ".join(league.ok(command).split())


@pytest.mark.parametrize(
    ("days_between", "deadlines", "last_day", "pace"),
    [
        (None, {}, date(2027, 3, 1) + timedelta(weeks=ROUNDS), "at one round a week"),
        (3, {}, date(2027, 3, 1) + timedelta(days=3 * ROUNDS), "at 3 days between rounds"),
        (3, {12: "2027-09-01"}, date(2027, 9, 7), "at 3 days between rounds"),
        (3, {ROUNDS: "2027-06-30", ROUNDS + 1: "2027-12-01"}, date(2027, 6, 30), "by its deadlines"),
        (None, {1: "2027-03-10", 3: "2027-03-30"}, date(2027, 3, 30) + timedelta(days=110), "at the pace of the"),
        (None, {13: "2027-05-01"}, date(2027, 5, 8), "at one round a week after"),
        (365, {}, date(2027, 3, 1) + timedelta(days=365 * ROUNDS), "at 365 days"),
    ],
)
def test_the_last_day_goes_by_what_the_office_says(tmp_path, days_between, deadlines, last_day, pace):
    league = League.ready(tmp_path / "Amis")
    with league.office() as office:
        office.label("League", "Days between rounds").value = days_between
        office.add("Calendar", "Round", *deadlines.items())
    end = end_of(league)
    assert (end.length.rounds, end.day) == (ROUNDS, last_day)
    assert str(end.pace).startswith(pace)
    assert bool(end.ways_to_shorten) == (last_day.year > 2027)


def test_check_and_start_both_say_it(tmp_path):
    league = League.ready(tmp_path / "Amis")
    day = written_day(date.today() + timedelta(weeks=ROUNDS))
    for command in ("check", "start"):
        output = said(league, command)
        assert f"The season has {ROUNDS} rounds to play. It should end around {day}, at one round a week." in output
        assert "over a year" not in output


@pytest.mark.parametrize("game", LONG_FORMS)
def test_a_season_of_over_a_year_names_what_would_shorten_it(game, tmp_path):
    league = with_computers(tmp_path / "Amis", game, computers=EIGHT)
    assert int(re.search(r"will take about (\d+) rounds", said(league, "check"))[1]) <= 40
    league.set_rules(**LONG_FORMS[game])
    assert "meetings at 1, cup at no, a higher turns_per_round, a lower max_turns" in said(league, "check")
    league.set_rules(turns_per_round="all")
    # The round of squads, 14 matchdays and 3 stages of the cup.
    assert "The season has 18 rounds to play." in said(league, "check")


def test_it_is_said_in_french(tmp_path):
    league = with_computers(tmp_path / "Amis", "f1", computers=["Lyon", "Metz"], language="fr")
    assert "à raison d'une ronde par semaine." in said(league, "check")


def test_a_league_that_moves_in_counts_what_is_left(tmp_path):
    league = League.ready(tmp_path / "Amis")
    league.type_rows("Fixtures", (1, "Lyon", "Metz", 1, 0), (1, "Brest", "Nîmes", 2, 2))
    assert end_of(league).length.rounds == ROUNDS - 1


def test_a_day_lasts_as_long_as_its_longest_match():
    pace = Pace(lambda turns: turns, first_ending=2, ending_percent=50, max_turns=4)
    odds = {2: 1 / 2, 3: 1 / 4, 4: 1 / 4}
    expected = sum(max(one, other) * odds[one] * odds[other] for one, other in product(odds, repeat=2))
    assert pace.rounds_of_a_day(2) == pytest.approx(expected)


def estimates_of_a_season(game, teams, divisions=1, **settings):
    """What was thought to be left, before each of its rounds."""
    estimates = []
    for played in play_rounds(game, new_context(game, teams, divisions, **settings), "length"):
        estimates.append(game.calendar.length(played.state, played.context).rounds)
        if played.outcome.closing:
            return estimates


@pytest.mark.parametrize("game", ["football", "f1"])
def test_a_game_that_knows_its_rounds_counts_them_down(game):
    estimates = estimates_of_a_season(GAMES[game], 2)
    assert estimates == list(range(len(estimates), 0, -1))


@pytest.mark.slow
@pytest.mark.parametrize("game", LONG_FORMS)
@pytest.mark.parametrize(("teams", "divisions", "is_long"), [(8, 1, False), (9, 2, False), (6, 1, True)])
def test_the_estimate_is_close_to_a_season_that_the_computer_plays(game, teams, divisions, is_long):
    estimates = estimates_of_a_season(GAMES[game], teams, divisions, **(LONG_FORMS[game] if is_long else {}))
    assert estimates[0] == pytest.approx(len(estimates), rel=0.15)
    half_way = len(estimates) // 2
    assert estimates[half_way] == pytest.approx(len(estimates) - half_way, rel=0.2, abs=5)
