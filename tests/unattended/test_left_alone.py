"""Whole rounds by `next --unattended` alone."""

import os
from collections import Counter

import pytest

from league_xl.office.evening.unattended.run import Ending
from tests.support.league import TEAMS, League
from tests.support.mail import NOON, attachments, letter
from tests.support.unattended import (
    HOUR,
    WEEK,
    Killer,
    Scheduled,
    check_five_rounds,
    football_league,
    play_five_rounds,
    with_a_rhythm,
)

pytestmark = pytest.mark.slow

LEAGUES = int(os.environ.get("KILLED_LEAGUES", "0"))
"""`make trust` kills the runs of several leagues, more often, and by the clock too."""


@pytest.mark.parametrize("seed", range(LEAGUES or 1))
def test_five_rounds_lose_and_double_nothing_though_runs_are_killed(seed, tmp_path, dovecot, postman):
    # Six clubs have five matchdays before their break.
    office = Scheduled(football_league(tmp_path / "Amis", TEAMS, vacant=("Pau", "Sète")), dovecot, postman)
    killer = Killer(office, seed, tries=(1, 2, 3), longest=1.5) if LEAGUES else Killer(office, seed, tries=(0, 1))
    play_five_rounds(office, killer.run)
    tally = check_five_rounds(office)
    office.league.ok("verify")
    assert killer.kills.total() >= 3
    repeats = sum(count - 1 for count in Counter(office.told()).values())
    print(f"\nkills: {dict(killer.kills)}, mails: {dict(tally)}, repeated to the game master: {repeats}")


@pytest.mark.parametrize("game", ["f1", "soule", "quidditch"])
def test_a_round_of_each_other_game(game, tmp_path, dovecot, postman):
    league = with_a_rhythm(League.new(tmp_path / "Amis", game), first_round=0)
    with league.office() as book:
        book.add("Teams", "Team", ("Lyon", "Anne", "c0@example.org"), ("Metz", "Bob", "c1@example.org"))
    league.ok("start", "--seed", 1)
    office = Scheduled(league, dovecot, postman)
    office.run(NOON)
    league.ok("autofill", "--team", "Lyon")
    [sheet] = league.inbox.iterdir()
    office.deliver(letter("c0@example.org", [(sheet.name, sheet.read_bytes())]), NOON + HOUR)
    sheet.unlink()

    assert office.run(NOON + WEEK + HOUR) is Ending.DONE

    [(step, _data)] = office.steps
    assert [receipt.used_for for receipt in step.receipts] == [office.seat("Lyon")]
    assert "metz-r01.xlsx" in attachments(office.mails("c1@example.org")[-1])
    assert "Default orders for: Metz." in office.told()[0]
