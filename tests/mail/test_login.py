"""`mail login` and `mail logout`, with real servers on loopback and a keyring in memory."""

import keyring
import pytest
from keyring.backends import fail, null
from keyring.errors import KeyringLocked

from league_xl.core.problems import Refusal
from league_xl.office.commands.mail_login import log_in
from league_xl.office.storage.folder import Folder
from tests.support.keyrings import MemoryKeyring
from tests.support.league import run
from tests.support.mail import PASSWORD, Postman, set_up


@pytest.fixture
def postman(authority):
    server = Postman(authority)
    yield server
    server.controller.stop()


@pytest.fixture
def connect(authority, dovecot, postman, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(authority.file))
    monkeypatch.delenv("LEAGUE_XL_PASSWORD", raising=False)
    servers = {"IMAP_server": "localhost", "IMAP_port": dovecot.port, "SMTP_server": "localhost"}
    return lambda league, **more: set_up(league, **{**servers, "SMTP_port": postman.port, **more})


def typing(league, password=PASSWORD):
    return log_in(Folder(league.path), lambda: password)


def test_after_a_login_no_command_asks_until_the_logout(league, connect, postman, memory_keyring):
    connect(league)
    typing(league)
    assert "Spam is not fetched" in league.ok("mail fetch")
    league.ok("mail send", "--yes")
    assert postman.take()
    assert all(PASSWORD.encode() not in data for data in league.files().values())
    assert "is forgotten" in league.ok("mail logout")
    assert not memory_keyring.passwords
    assert "mail login" in league.refused("mail fetch")
    assert "No password is kept" in league.ok("mail logout")


def test_it_works_before_the_start_and_in_the_leagues_language(blank, connect, monkeypatch, memory_keyring):
    connect(blank)
    with blank.office() as office:
        office.label("League", "Language").value = "fr"
    monkeypatch.setenv("LEAGUE_XL_PASSWORD", PASSWORD)
    assert "trousseau" in blank.ok("mail login")
    assert list(memory_keyring.passwords.values()) == [PASSWORD] * 2


def test_with_no_server_there_is_nothing_to_log_in_to_or_out_of(blank):
    assert "[mail-not-set-up]" in blank.refused("mail login")
    assert "No password is kept" in blank.ok("mail logout")


def test_a_folder_with_no_office_is_told_so(tmp_path):
    assert all("[no-office]" in run("mail", word, tmp_path).output for word in ("login", "logout"))


def test_nothing_is_kept_unless_both_servers_accept(league, connect, authority, memory_keyring):
    other = Postman(authority, password="another")
    try:
        connect(league, SMTP_port=other.port)
        for password in (PASSWORD, "another"):
            with pytest.raises(Refusal) as refused:
                typing(league, password)
            assert ([problem.code for problem in refused.value.problems], memory_keyring.passwords) == (
                ["mail-login"],
                {},
            )
    finally:
        other.controller.stop()


def test_a_changed_server_or_user_is_not_given_the_kept_password(league, connect, authority):
    connect(league)
    typing(league)
    other = Postman(authority)
    try:
        connect(league, SMTP_port=other.port)
        assert ("[no-password]" in league.refused("mail send", "--yes"), other.passwords) == (True, [])
    finally:
        other.controller.stop()
    connect(league, User="somebody")
    assert "[no-password]" in league.refused("mail fetch")


@pytest.mark.slow
def test_a_kept_password_that_is_refused_says_to_log_in_again(league, connect, memory_keyring, monkeypatch):
    connect(league)
    typing(league)
    memory_keyring.passwords = dict.fromkeys(memory_keyring.passwords, "outdated")
    for command in (("mail fetch",), ("mail send", "--yes")):
        assert "Log in again with: league-xl mail login" in league.refused(*command)
    with monkeypatch.context() as patch:
        patch.setenv("LEAGUE_XL_PASSWORD", PASSWORD)
        league.ok("mail fetch")
    typing(league)
    league.ok("mail fetch")


def plain_text():
    """As keyrings.alt ranks its file."""
    backend = MemoryKeyring()
    backend.priority = 0.5
    return backend


def chained():
    backend = MemoryKeyring()
    backend.backends = [plain_text()]
    return backend


def locked():
    def refuse(*_words):
        raise KeyringLocked("It is locked")

    backend = MemoryKeyring()
    backend.get_password = backend.set_password = refuse
    return backend


@pytest.mark.parametrize("kind", [fail.Keyring, null.Keyring, plain_text, chained, locked])
def test_with_no_safe_keyring_the_password_is_stored_nowhere(league, connect, monkeypatch, kind):
    keyring.set_keyring(backend := kind())
    connect(league)
    assert "[no-password]" in league.refused("mail fetch")
    monkeypatch.setenv("LEAGUE_XL_PASSWORD", PASSWORD)
    assert "[no-keyring]" in league.refused("mail login")
    assert not any(getattr(one, "passwords", None) for one in (backend, *getattr(backend, "backends", ())))
