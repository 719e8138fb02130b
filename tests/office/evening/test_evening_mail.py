"""An evening against real mail servers."""

import uuid

import pytest

from league_xl.office.evening.evening import Ending
from tests.support.evenings import evening, files_played, last_step
from tests.support.mail import PASSWORD, Postman, at, free_port, letter, set_up

pytestmark = pytest.mark.slow


@pytest.fixture
def postman(authority, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(authority.file))
    monkeypatch.delenv("LEAGUE_XL_PASSWORD", raising=False)
    server = Postman(authority)
    yield server
    server.controller.stop()


@pytest.fixture
def deliver(league, sheets, dovecot, postman):
    """Both coaches have mailed their sheets."""
    user = uuid.uuid4().hex
    ports = {"IMAP_port": dovecot.port, "SMTP_port": postman.port}
    set_up(league, User=user, IMAP_server="localhost", SMTP_server="localhost", **ports)

    def deliver(team, points, text="Here it is."):
        sender = "c0@example.org" if team == "Lyon" else "c1@example.org"
        dovecot.deliver(user, letter(sender, [sheets[team, points]], text=text).as_bytes(), at(points))

    deliver("Lyon", 1, "2 of hard play, not 8")
    deliver("Metz", 1)
    return deliver


def test_three_answers_and_then_the_password_is_kept(league, deliver, postman):
    script = evening(league, PASSWORD, "yes", "yes")
    assert "2 of hard play, not 8" in script.text
    for mails in postman.take().values():
        assert ["receipt" in mail["Subject"] for mail in mails] == [True, False]
    assert "Sent 2 mails" in script.text
    assert not evening(league).questions
    assert (last_step(league).round, postman.take()) == (1, {})


def test_a_wrong_password_is_asked_again_and_the_keyring_offered_once(league, deliver, memory_keyring):
    evening(league, "wrong", "yes", PASSWORD, "no", "no", "no")
    evening(league, PASSWORD, "no", "no")
    assert not memory_keyring.passwords


def test_with_no_keyring_none_is_offered(league, deliver, monkeypatch):
    monkeypatch.setattr("league_xl.mail.accounts.system_keyring._safe_keyring", lambda: None)
    evening(league, PASSWORD, "yes")
    assert last_step(league).round == 1


def test_a_kept_password_that_is_refused_is_replaced(league, deliver, memory_keyring):
    evening(league, PASSWORD, "yes", "no", "no")
    memory_keyring.passwords = dict.fromkeys(memory_keyring.passwords, "old")
    evening(league, "yes", PASSWORD, "yes", "no", "no")
    assert set(memory_keyring.passwords.values()) == {PASSWORD}


def test_a_mail_that_comes_while_he_thinks_is_shown_first(league, deliver, postman):
    def second_thoughts():
        deliver("Lyon", 2, "Take this one.")
        return "yes"

    script = evening(league, PASSWORD, "no", second_thoughts, "yes")
    assert script.text.index("Take this one.") < script.text.rindex("play round 1")
    assert len(files_played(league)) == 2


def test_after_a_failed_fetch_it_asks_before_playing(ready):
    set_up(ready, IMAP_server="localhost", IMAP_port=free_port())
    assert "could not all be fetched" in evening(ready, PASSWORD, "", "").questions[1]
    assert last_step(ready).round is None
    assert evening(ready, PASSWORD, "yes", "yes").ending is Ending.UNFINISHED
    assert last_step(ready).round == 1


@pytest.mark.parametrize(("answer", "sent_again"), [("1", False), ("2", True)])
def test_a_mail_in_doubt(league, deliver, postman, answer, sent_again):
    evening(league, PASSWORD, "yes", "no", "yes")
    deliver("Metz", 2)
    postman.trouble["c1@example.org"] = "hang up"
    assert evening(league, "no", "yes").ending is Ending.UNFINISHED
    postman.trouble.clear()
    postman.take()
    evening(league, "no", answer)
    assert list(postman.take()) == ["c1@example.org"] * sent_again
    evening(league, "no")
