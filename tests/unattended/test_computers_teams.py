"""Teams that the computer plays, with nobody watching."""

import pytest

from league_xl.office.evening.unattended.run import Ending
from tests.support.computer import played_by
from tests.support.mail import NOON
from tests.support.unattended import DAY, HOUR, WEEK

pytestmark = pytest.mark.slow


def test_a_sheet_for_its_team_holds_nothing_gets_no_receipt_and_is_reported(office):
    deadline = office.deadline
    office.send_sheet("Metz", deadline - 2 * DAY)
    played_by(office.league, "computer", "Metz")
    assert office.run(deadline - 20 * HOUR) is Ending.DONE
    assert office.round == 1
    assert office.run(deadline + HOUR) is Ending.DONE
    assert office.round == 2
    # Round 1's workbook had gone before the computer took over.
    assert len(office.mails(office.address("Metz"))) == 1
    [report] = office.told()
    assert "The computer plays Metz, so this sheet is set aside." in report
    assert "Default orders for: Lyon." in report


def test_computers_alone_play_each_round_at_its_deadline(office):
    played_by(office.league, "computer", "Lyon", "Metz")
    office.league.ok("publish")
    office.run(NOON + DAY)
    assert office.round == 1
    for round_ in range(2, 6):
        assert office.run(office.deadline + WEEK) is Ending.DONE
        assert office.round == round_
