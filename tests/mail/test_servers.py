import io
import shutil
import uuid
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record
from tests.support.books import Book, editing
from tests.support.league import League
from tests.support.mail import (
    PASSWORD,
    Postman,
    attachments,
    body,
    free_port,
    letter,
    parsed,
    set_up,
    sheet,
)
from tests.support.text_replies import link_of


@pytest.fixture
def postman(authority):
    server = Postman(authority)
    yield server
    server.controller.stop()


@pytest.fixture(autouse=True)
def _trusting(authority, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(authority.file))
    monkeypatch.setenv("LEAGUE_XL_PASSWORD", PASSWORD)


def with_imap(league, dovecot, **more):
    user = more.pop("User", uuid.uuid4().hex)
    set_up(league, **{"User": user, "IMAP_server": "localhost", "IMAP_port": dovecot.port, **more})
    return user


def with_smtp(league, postman, **more):
    set_up(league, SMTP_server="localhost", SMTP_port=postman.port, **more)


def reply(mail, points):
    [(name, data)] = [file for file in attachments(mail).items() if file[0] != "master.xlsx"]
    with editing(io.BytesIO(data), stream := io.BytesIO()) as book:
        book.points("Motivation", FW=points)
    return letter(mail["To"], [(name, stream.getvalue())], Reply_To="thief@example.org").as_bytes()


@pytest.mark.slow
def test_two_rounds_are_played_by_mail_alone(league, dovecot, postman):
    with league.office() as office:
        for team in ("Nîmes", "Brest"):
            office.cell("Teams", "Team", team, "Coach").value = "Vacant"
    league.ok("publish")
    user, lyon, metz = with_imap(league, dovecot), "c0@example.org", "c3@example.org"
    with_smtp(league, postman)
    assert "[not-confirmed]" in league.refused("mail send")
    league.ok("mail send", "--yes")
    sent = postman.take()

    dovecot.deliver(user, reply(sent[lyon][0], 99))
    league.ok("mail fetch")
    league.ok("mail send", "--yes", "--remind")
    told = postman.take()
    assert [mail["Subject"] for mail in told[lyon]] == [
        f"Amis, round 1: {kind} for Lyon" for kind in ("receipt", "reminder")
    ]
    assert ("It has errors" in body(told[lyon][0]), len(told[metz])) == (True, 1)

    for round_ in (1, 2):
        for coach in (lyon, metz):
            dovecot.deliver(user, reply(sent[coach][0], round_))
        assert "Fetched 2 mails" in league.ok("mail fetch")
        league.ok("mail send", "--yes")
        assert [("It is valid" in body(mail)) for [mail] in postman.take().values()] == [True, True]
        league.ok("round")
        league.ok("mail send", "--yes")
        sent = postman.take()
        for coach, team in ((lyon, "Lyon"), (metz, "Metz")):
            files = attachments(*sent[coach])
            assert len(Book(io.BytesIO(files.pop("master.xlsx"))).rows("Results", "Round")) == 2 * round_
            assert list(files.values()) == [league.issued(team).read_bytes()]

    assert ("Fetched 0" in league.ok("mail fetch"), "No mail is due" in league.ok("mail send")) == (True, True)
    with dovecot.session(user) as client:
        client.select("INBOX", readonly=True)
        assert client.search(None, "UNSEEN", "UNDELETED")[1] == [b"1 2 3 4 5"]
    assert not any(PASSWORD.encode() in data for data in league.files().values())


def test_fetch_goes_by_the_mailboxs_time_and_takes_no_mail_twice(league, dovecot):
    user = with_imap(league, dovecot, IMAP_port=dovecot.starttls_port, IMAP_security="starttls")
    with league.office() as office:
        office.add("Calendar", "Round", (1, "2020-06-01"))
    files = [("a.xlsx", league.issued("Lyon").read_bytes())]
    forged = letter("c0@example.org", files, arrived=datetime(2020, 5, 1, tzinfo=UTC)).as_bytes()
    dovecot.deliver(user, letter("old@example.org").as_bytes(), datetime(2019, 1, 1, tzinfo=UTC))
    dovecot.deliver(user, forged, datetime(2020, 6, 3, tzinfo=UTC))
    assert "Fetched 1 mail" in league.ok("mail fetch", "--since", "2020-01-01")
    assert league.codes() == ["late"]
    with dovecot.session(user) as client:
        client.create("Ligue")
        client.select("INBOX")
        client.copy("2", "Ligue")
    set_up(league, IMAP_folder="Ligues")
    assert "Ligue" in league.refused("mail fetch")
    assert "[future-date]" in league.refused("mail fetch", "--since", "2199-01-01")
    for folder in ("Ligue", "INBOX"):
        set_up(league, IMAP_folder=folder)
        assert "Fetched 0" in league.ok("mail fetch")
    assert "Fetched 1 mail" in league.ok("mail fetch", "--since", "2018-01-01")


@pytest.mark.slow
def test_no_password_goes_to_a_server_that_is_not_proved(league, dovecot, postman, monkeypatch):
    with_imap(league, dovecot)
    with_smtp(league, postman)
    commands = (("mail fetch",), ("mail send", "--yes"))
    with monkeypatch.context() as patch:
        patch.delenv("SSL_CERT_FILE")
        assert all("[mail-certificate]" in league.refused(*command) for command in commands)
    set_up(league, IMAP_server="127.0.0.1", SMTP_server="127.0.0.1")
    assert all("[mail-certificate]" in league.refused(*command) for command in commands)
    assert postman.passwords == []

    set_up(league, IMAP_server="localhost", SMTP_server="localhost")
    monkeypatch.setenv("LEAGUE_XL_PASSWORD", "wrong one")
    for output in (league.refused(*command) for command in commands):
        assert ("[mail-login]" in output, "wrong one" in output) == (True, False)
    monkeypatch.delenv("LEAGUE_XL_PASSWORD")
    assert all("[no-password]" in league.refused(*command) for command in commands)
    set_up(league, IMAP_port=free_port(), SMTP_port=free_port())
    assert all("[mail-server]" in league.refused(*command) for command in commands)


def test_only_this_computer_may_be_spoken_to_in_clear(league, monkeypatch):
    monkeypatch.setattr("socket.create_connection", lambda *_words: pytest.fail("it must not connect"))
    set_up(league, SMTP_server="mail.invalid", SMTP_security="none")
    assert "[mail-in-clear]" in league.refused("mail send", "--yes")


def test_starttls_and_a_password_with_accents(league, dovecot, authority, monkeypatch):
    monkeypatch.setenv("LEAGUE_XL_PASSWORD", "été")
    postman = Postman(authority, starttls=True, password="été")
    try:
        with_imap(league, dovecot, User="accented")
        with_smtp(league, postman, SMTP_security="STARTTLS")
        assert ("Sent 4" in league.ok("mail send", "--yes"), "Fetched 0" in league.ok("mail fetch")) == (True, True)
    finally:
        postman.controller.stop()


@pytest.mark.slow
def test_sending_resumes_and_a_mail_in_doubt_is_listed_and_not_sent_again(league, postman):
    with_smtp(league, postman)
    postman.trouble = {"c1@example.org": "refuse", "c2@example.org": "hang up"}
    result = league.run("mail send", "--yes")
    assert (result.exit_code, sorted(postman.take())) == (3, ["c0@example.org", "c2@example.org"])
    postman.trouble = {}
    assert "[mail-in-doubt]" in league.ok("mail send", "--yes")
    assert sorted(postman.take()) == ["c1@example.org", "c3@example.org"]
    league.ok("mail send", "--yes", "--again", "brest")
    assert (list(postman.take()), "doubt" in league.ok("mail send")) == (["c2@example.org"], False)


def test_a_workbook_goes_only_to_its_own_teams_present_coach(league, postman):
    with_smtp(league, postman)
    league.issued("Lyon").write_bytes(league.issued("Metz").read_bytes())
    with league.office() as office:
        office.cell("Teams", "Team", "Brest", "Coach").value = "Vacant"
        office.cell("Teams", "Team", "Metz", "Email").value = None
        office.cell("Teams", "Team", "Nîmes", "Email").value = "new@example.org"
    assert "[publish-first]" in league.refused("mail send", "--yes")
    league.ok("publish")
    league.issued("Lyon").write_bytes(league.issued("Metz").read_bytes())
    assert "[no-address]" in league.ok("mail send", "--yes")
    sent = postman.take()
    assert sorted(sent) == ["c0@example.org", "new@example.org"]
    assert (
        Book(io.BytesIO(attachments(*sent["c0@example.org"])["lyon-r01.xlsx"])).label("Start", "Team").value == "Lyon"
    )


def test_with_no_server_it_writes_drafts_each_in_its_teams_language(league):
    with league.office() as office:
        office.cell("Teams", "Team", "Lyon", "Language").value = "français"
    league.ok("publish")
    assert "Wrote 4 drafts" in league.ok("mail send")
    drafts = {mail["To"]: mail for mail in (parsed(path.read_bytes()) for path in league.path.glob("drafts/*/*.eml"))}
    french, english = drafts["c0@example.org"], drafts["c3@example.org"]
    assert (french["X-Unsent"], "ronde 1" in french["Subject"], "round 1" in english["Subject"]) == ("1", True, True)
    assert Book(io.BytesIO(attachments(french)["lyon-r01.xlsx"])).book.sheetnames[:2] == ["Accueil", "Rapport"]
    assert "No mail is due" in league.ok("mail send")


@pytest.mark.slow
def test_a_report_that_was_never_sent_goes_with_the_next(league):
    league.ok("mail send")
    league.play()
    league.play()
    assert "Round 1, in case you were not sent it" in league.report("Lyon")
    league.ok("mail send")
    league.play()
    assert "in case you" not in league.report("Lyon")
    assert {path.parent.name for path in league.path.glob("drafts/*/*")} == {"round-03"}


@pytest.mark.slow
def test_a_new_key_is_not_sent_to_the_old_address_until_the_game_master_says_so(league, postman):
    with_smtp(league, postman)
    league.rule("Lyon", "replace coach")
    league.ok("publish")
    result = league.run("mail send", "--yes")
    assert (result.exit_code, "[same-address]" in result.output, "c0@example.org" in postman.take()) == (3, True, False)
    league.ok("mail send", "--yes", "--again", "Lyon")
    league.play()
    league.ok("mail send", "--yes")
    assert len(postman.take()["c0@example.org"]) == 2


@pytest.mark.slow
def test_a_workbook_that_is_changed_back_goes_again_and_a_backup_knows_what_has_gone(league, tmp_path):
    with league.office() as office:
        office.add("Calendar", "Round", (1,))
    for day in (10, 17, 10):
        with league.office() as office:
            office.cell("Calendar", "Round", 1, "Deadline").value = f"2031-01-{day}"
        league.ok("publish")
        assert "Wrote 4 drafts" in league.ok("mail send")
    assert len(list(league.path.glob("drafts/*/*"))) == 4
    shutil.unpack_archive(max((league.path / "private/backups").iterdir()), tmp_path / "restored")
    assert "No mail is due" in League(tmp_path / "restored").ok("mail send")


@pytest.mark.parametrize("started", [date.today(), None], ids=["new league", "league of 0.1.0"])
def test_mail_older_than_the_league_is_passed_over_unless_it_has_one_of_its_sheets(league, dovecot, started):
    with open_record(Folder(league.path), write=True) as record:
        assert record.league.started is not None
        record.commit(replace(record.league, started=started))
        record.finished()
    user, long_ago = with_imap(league, dovecot), datetime(2023, 5, 1, tzinfo=UTC)
    dovecot.deliver(user, letter("c0@example.org", Subject="Last season").as_bytes(), long_ago)
    dovecot.deliver(user, letter("c3@example.org", [sheet(league, "Metz")]).as_bytes(), long_ago)
    dovecot.deliver(user, letter("c1@example.org", Subject="Today").as_bytes())
    output = league.ok("mail fetch")
    assert all(words in output for words in ("Fetched 2 mails", "Metz-1.xlsx", "Today", "Passed over 1 older mail"))
    assert "Passed over" not in league.ok("mail fetch")
    assert "Last season" in league.ok("mail fetch", "--since", "2023-01-01")


def test_an_authoritys_file_that_cannot_be_read_is_a_file_error(league, postman, monkeypatch):
    with_smtp(league, postman)
    monkeypatch.setenv("SSL_CERT_FILE", str(league.path / "missing.pem"))
    assert "missing.pem: SSL_CERT_FILE names this file" in league.refused("mail send", "--yes")


@pytest.mark.slow
def test_orders_as_text_go_through_the_servers_even_when_the_clock_was_wrong(league, dovecot, postman):
    user, long_ago = with_imap(league, dovecot), datetime(2023, 5, 1, tzinfo=UTC)
    with_smtp(league, postman)
    league.ok("mail send", "--yes")
    [mail] = postman.take()["c0@example.org"]
    _target, block = link_of(mail)
    dovecot.deliver(user, letter("c0@example.org", text=block).as_bytes(), long_ago)
    changed = block.replace("\r\nFW:\r\n", "\r\nFW: Motivation 3\r\n")
    dovecot.deliver(user, letter("phone@example.org", text=changed).as_bytes(), long_ago)
    output = league.ok("mail fetch")
    assert ("Fetched 1 mail" in output, "Passed over 1 older mail" in output) == (True, True)
    league.ok("mail send", "--yes")
    [(to, [receipt])] = postman.take().items()
    assert (to, "It is valid" in body(receipt)) == ("c0@example.org", True)
    league.ok("round", "--use-defaults")
    assert "Motivation +3" in league.report("Lyon")
