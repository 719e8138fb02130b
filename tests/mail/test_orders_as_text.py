"""Orders as text, from a coach's reply to the round, and back in his receipt."""

import io
import json
import re
import shutil
from dataclasses import replace
from functools import partial

import openpyxl
import pytest

from league_xl.core.dice import season_dice
from league_xl.core.i18n import speaking
from league_xl.office.intake.text import laying_out
from league_xl.office.needed_parts import coach_of
from league_xl.office.output.start_tab import cover_for
from league_xl.office.post import bodies
from league_xl.office.progress import silently
from league_xl.office.review.options import Options
from league_xl.office.review.review import review_round
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record
from league_xl.sheets.text.text_form import text_form
from league_xl.sheets.text.writing import write_block
from tests.support.league import League, all_xml
from tests.support.mail import ADDRESS, NOON, at, body, drafts, found, letter, set_up, sheet
from tests.support.text_replies import PROGRAMS, block_of, gmail, link_of, outlook, reply

QUOTATION = "warning", "quotation"


@pytest.fixture(scope="module")
def _mailed(tmp_path_factory):
    league = League.ready(tmp_path_factory.mktemp("text") / "Amis", ("Lyon", "Metz"))
    with league.office() as office:
        office.cell("Teams", "Team", "Metz", "Language").value = "fr"
    set_up(league)
    league.ok("start", "--seed", 1)
    return league, drafts(league)


@pytest.fixture
def league(_mailed, tmp_path):
    """Two clubs that have been sent their first mail. Metz reads French."""
    return _mailed[0].copy(tmp_path / "Amis")


@pytest.fixture
def issued(_mailed):
    """The text of Lyon's mail."""
    return body(_mailed[1][0]).replace("\r\n", "\n")


@pytest.fixture(scope="module")
def _longer(_started, tmp_path_factory):
    league = _started.copy(tmp_path_factory.mktemp("text") / "Amis")
    return league, last_mail(league)


@pytest.fixture
def longer(_longer, tmp_path):
    """Four clubs, whose second round is a matchday too, and the text of Lyon's mail."""
    return _longer[0].copy(tmp_path / "Amis"), _longer[1]


def first_line(text):
    return re.search("(?m)^#orders .*", text)[0]


def key_in(text):
    return first_line(text).split()[1]


def typed(text, points, *more, round_=None):
    """A block that is typed from scratch, with the key of that mail."""
    first = f"#orders {key_in(text)} {round_}" if round_ else first_line(text)
    return "\n".join([first, "[Tactics]", f"FW: Motivation {points}", *more, "#end"])


def edited(text, points):
    changed, count = re.subn(r"(?m)^(\[Tacti\w+\])$", rf"\1\nFW: Motivation {points}", re.sub(r"(?m)^FW ?:$", "", text))
    assert count == 1
    return changed


def tabs_in(block):
    return re.findall(r"(?m)^\[.*\]", block)


def review_of(league, *accepted):
    folder = Folder(league.path)
    with open_record(folder, write=False) as record:
        return review_round(folder, record, replace(Options(), accepted=accepted), silently)


def counts(league, seat=0):
    """The name of the sheet that counts."""
    chosen = review_of(league).submissions[seat].chosen
    return chosen and chosen.item.place.file.removeprefix("inbox/")


def answers(league):
    """The receipts that have become due, in the order of the mails that they answer."""
    shutil.rmtree(league.path / "drafts", ignore_errors=True)
    return sorted(drafts(league, "*_*.eml"), key=lambda mail: body(mail).splitlines()[0])


def last_mail(league):
    return body(drafts(league, "1-*-workbook.eml")[0]).replace("\r\n", "\n")


def results(league):
    return league.master().rows("Match reports", "Round")


@pytest.mark.parametrize("program", PROGRAMS)
@pytest.mark.parametrize("seat", [0, 1])
def test_a_real_reply_is_read_above_the_quotation_or_inside_it(league, _mailed, program, seat):
    mail = _mailed[1][seat]
    text = body(mail).replace("\r\n", "\n")
    reply(league, "a", "Thanks", text, program=program)
    reply(league, "b", edited(block_of(mail), 1), text, program=program, minutes=1)
    reply(league, "c", "See below", edited(text, 2), program=program, minutes=2)
    reply(league, "d", "Did you get it?", edited(block_of(mail), 1) + "\n\n" + text, program=program, minutes=3)
    review = review_of(league)
    assert [(problem.place.file, problem.code) for problem in review.problems] == [
        ("inbox/a.eml", "quotation"),
        ("inbox/d.eml", "quotation"),
        ("inbox/b.eml", "set-aside"),
    ]
    assert review.submissions[seat].chosen.item.file == "inbox/c.eml"


@pytest.mark.slow
def test_a_normal_reply_lays_out_no_form_even_once_the_issued_block_has_changed(league, issued, monkeypatch):
    workbook = sheet(league)
    league.rule("Lyon", "rename", value="Olympique")
    with league.office() as office:
        office.cell("Teams", "Team", "Lyon", "Language").value = "fr"
    league.ok("publish")
    monkeypatch.setattr(laying_out, "text_form", None)
    reply(league, "a", "Here", "", workbook)
    with_no_quotation = league.check()["problems"]
    for program in PROGRAMS:
        reply(league, "a", "Here", issued, workbook, program=program)
        assert (league.check()["problems"], counts(league)) == (with_no_quotation, "a.eml")


def test_text_and_workbooks_rank_by_time_and_give_the_same_round(league, issued, tmp_path):
    twin = league.copy(tmp_path / "twin")
    reply(twin, "workbook", "Here", "", sheet(twin, points=3))
    reply(league, "a", typed(issued, 1))
    reply(league, "b", "Here", issued, sheet(league, points=2), minutes=1)
    assert counts(league) == "b.eml"
    reply(league, "c", typed(issued, 3), minutes=2)
    for one in (league, twin):
        one.ok("round", "--use-defaults")
    assert (results(league), "Motivation +3" in league.report("Lyon")) == (results(twin), True)
    assert sorted(path.name for path in league.path.glob("private/received/*/*")) == ["a.eml", "b.eml", "c.eml"]


def test_a_faulty_block_names_its_line_and_is_corrected_in_the_receipt(league, issued):
    reply(league, "a", "Hello\n" + typed(issued, 1, "[Lineup]", "Dupond: MF"), Subject=first_line(issued))
    [problem] = league.check()["problems"]
    assert (problem["file"], problem["cell"], problem["team"]) == ("inbox/a.eml", 'line 6 "Dupond: MF"', "Lyon")
    [receipt] = answers(league)
    assert all(words in body(receipt) for words in ("It has errors", 'line 6 "Dupond: MF"', "Motivation: 1"))
    assert link_of(receipt)[1].splitlines() == block_of(receipt).splitlines()
    reply(league, "b", "Oh", body(receipt), minutes=1)
    assert counts(league) == "a.eml"
    reply(league, "c", "", body(receipt).replace("\nDupond: MF", ""), minutes=2)
    assert (league.codes(), counts(league)) == ([], "c.eml")
    assert ["It is valid" in body(mail) for mail in answers(league)] == [False, True]


@pytest.mark.parametrize("program", [gmail, outlook])
def test_a_confirmation_counts_once_and_the_receipt_gives_the_next(league, issued, program):
    send = partial(reply, league, program=program)
    send("a", "Fine as it is", issued)
    [receipt] = answers(league)
    assert ('"#confirm"' in body(receipt), receipt["To"], counts(league)) == (True, "c0@example.org", None)
    confirmed = send("b", "#confirm", issued, minutes=1)
    assert (counts(league), [words.text for words in review_of(league).words]) == ("b.eml", ["Fine as it is"])
    send("c", typed(issued, 2), confirmed, minutes=2)
    send("d", "Thanks", confirmed, minutes=3)
    send("e", "#confirm", issued, minutes=4)
    assert counts(league) == "c.eml"
    receipt = answers(league)[-1]
    assert '"#confirm 2"' in body(receipt)
    send("f", "#Confirmer 2", body(receipt), minutes=5)
    assert (league.codes(), counts(league)) == ([], "f.eml")


def test_earlier_orders_come_back_only_when_they_are_confirmed(league, issued):
    for minutes, points in enumerate((1, 2, 1)):
        reply(league, f"{minutes}", typed(issued, points), minutes=minutes)
    assert counts(league) == "1.eml"
    reply(league, "3", typed(issued, 1, "#confirm"), minutes=3)
    assert counts(league) == "3.eml"


@pytest.mark.parametrize("other", ["block", "faulty block", "workbook"])
def test_two_changed_sheets_in_one_mail_are_a_problem_until_the_next(league, issued, other):
    if other == "workbook":
        reply(league, "a", typed(issued, 1), issued, sheet(league, points=2))
    else:
        reply(league, "a", typed(issued, 1), edited(issued, 2 if other == "block" else 99))
    assert "[two-sheets]" in league.refused("round", "--use-defaults")
    assert ["Both were in this one mail" in body(mail) for mail in answers(league)] == [True, True]
    assert len(review_of(league).submissions[0].tied) == 2
    name = f"inbox/a.eml ({2 if other == 'workbook' else 1}, #orders)"
    assert review_of(league, name).submissions[0].chosen.item.place.file == name
    reply(league, "b", typed(issued, 1, "#confirm"), minutes=1)
    assert (league.codes(), counts(league)) == ([], "b.eml")


@pytest.mark.parametrize("meant", ["block", "workbook"])
def test_doing_as_its_receipt_says_settles_two_sheets(league, issued, meant):
    workbook = sheet(league, points=2)
    reply(league, "a", typed(issued, 1, "[Press]", "Text: We attack"), issued, workbook)
    of_the_workbook, of_the_block = sorted(map(body, answers(league)), key=lambda text: "#orders" in text)
    assert "the whole league will read it.\n| We attack\n" in of_the_block.replace("\r", "")
    reply(league, "b", typed(issued, 1, "[Press]", "Text: We attack"), minutes=1)
    assert "neither counts yet" in body(answers(league)[-1])
    if meant == "block":
        reply(league, "c", re.search('reply to this receipt with "(.*?)"', of_the_block)[1], of_the_block, minutes=2)
    else:
        assert "send it again, alone in a new mail" in of_the_workbook
        reply(league, "c", "Here", "", workbook, minutes=2)
    league.ok("round", "--use-defaults")
    assert f"Motivation +{1 if meant == 'block' else 2}" in league.report("Lyon")


@pytest.mark.parametrize("program", PROGRAMS)
@pytest.mark.parametrize("last", ["", "[Press]\nText: Cut short", "[Start]\nNote to the game master: Cut short"])
def test_what_follows_a_block_with_no_end_is_not_sent_back(league, issued, program, last):
    unended = typed(issued, 1, last).replace("#end", "Sent from my iPhone")
    reply(league, "a", f"Hello\n{unended}", issued, program=program)
    [words] = review_of(league).words
    assert (words.text.splitlines()[0], "Cut short" in words.text) == ("Hello", bool(last))
    assert not re.search(r"#orders|\[|iPhone", words.text)
    [receipt] = answers(league)
    assert not re.search("Cut short|iPhone|league@", block_of(receipt))
    assert ("is left out" in body(receipt)) == bool(last)
    reply(league, "b", "#confirm", body(receipt), program=program, minutes=1)
    review = review_of(league)
    item = review.submissions[0].chosen.item
    assert (league.codes(), item.file, item.note, item.press) == ([], "inbox/b.eml", "", None)
    assert "FW: Motivation 1" in [line.text for line in item.block.orders.lines]


@pytest.mark.parametrize("way", ["block", "workbook"])
def test_a_receipt_shows_the_piece_as_it_will_be_printed(league, issued, way):
    if way == "block":
        reply(league, "a", typed(issued, 1, "[Press]", "Headline: Hurrah", "Text: We won.", "", "\\#confirm"))
    else:
        name, data = sheet(league)
        workbook = openpyxl.load_workbook(io.BytesIO(data))
        for label in (cell for row in workbook["Press"].iter_rows() for cell in row):
            if text := {"Headline": "Hurrah", "Text": "We won.\n#confirm"}.get(label.value):
                label.offset(column=1).value = text
        workbook.save(saved := io.BytesIO())
        reply(league, "a", "Here", "", (name, saved.getvalue()))
    receipt = body(answers(league)[0]).replace("\r", "")
    assert "The whole league will read it.\n| Headline: Hurrah\n| We won.\n| #confirm\n" in receipt
    reply(league, "b", "Thanks", f"{receipt}\n{issued}", minutes=1)
    assert counts(league) == "a.eml"
    assert "Nothing inside braces is read" in body(answers(league)[-1])


@pytest.mark.parametrize("saved", [False, True])
def test_a_block_counts_beside_a_workbook_with_no_change(league, issued, saved):
    workbook = sheet(league, points=None) if saved else ("lyon.xlsx", league.issued("Lyon").read_bytes())
    reply(league, "a", typed(issued, 1) + "\nhttps://www.dropbox.com/s/our-song", issued, workbook)
    assert (league.codes(), counts(league)) == ([], "a.eml (2, #orders)")


def test_a_quotation_that_was_altered_or_cut_short_displaces_nothing(league, issued):
    reply(league, "a", "Here", issued[: issued.index("[Tactics]")], sheet(league))
    reply(league, "b", "Thanks", issued.replace("[Tactics]", "[TACTICS]"), minutes=1)
    assert (league.codes(), counts(league)) == ([], "a.eml")
    assert ("b.eml", *QUOTATION) in found(league)


def test_an_order_inside_braces_is_named_and_displaces_nothing(league, issued):
    reply(league, "a", typed(issued, 1))
    reply(league, "b", "", issued.replace("[Tactics]", "[Tactics]\n{FW: Motivation 3}"), minutes=1)
    assert (found(league), counts(league)) == ([("b.eml", *QUOTATION)], "a.eml")
    assert re.search(r'(?m)^- line \d+ "{FW: Motivation 3}"', body(answers(league)[-1]))


@pytest.mark.parametrize("headers", [{"Auto_Submitted": "auto-replied"}, {"X_Failed_Recipients": "c0@example.org"}])
def test_a_machine_that_quotes_the_block_gives_no_orders_and_gets_no_answer(league, issued, headers):
    reply(league, "a", "I am away", issued, **headers)
    reply(league, "b", "I am away", issued.replace("Méry", "M?ry"), program=outlook, **headers)
    assert (league.codes("warning"), league.codes(), answers(league)) == (["automatic-mail"] * 2, [], [])


def test_a_late_block_needs_accepting_and_a_late_quotation_does_not(league, issued):
    with league.office() as office:
        office.label("League", "Time zone").value = "UTC"
        office.add("Calendar", "Round", (1, f"{NOON:%Y-%m-%d} 12:00"))
    late = reply(league, "a", typed(issued, 1), minutes=5)
    reply(league, "b", "Sorry", late, minutes=6)
    assert found(league) == [("a.eml", "error", "late"), ("b.eml", *QUOTATION)]
    league.ok("round", "--use-defaults", "--force", "--accept", "a.eml")
    assert "Motivation +1" in league.report("Lyon")


def test_a_forwarded_block_has_the_time_of_the_mail_inside(league, issued):
    reply(league, "a", typed(issued, 2), minutes=5)
    inner = letter("c0@example.org", text=typed(issued, 1), arrived=at(0))
    (league.inbox / "b.eml").write_bytes(letter("gm@example.org", [inner], arrived=at(9)).as_bytes())
    assert (counts(league), league.codes("warning")) == ("a.eml", ["forwarded", "set-aside"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("attached", [False, True])
def test_a_text_file_is_read_if_it_is_utf_8(league, issued, encoding, attached):
    data = typed(issued, 1, "[Press]", "Text: Allez Méry", "From: the president").encode(encoding)
    if attached:
        reply(league, "a", "Here", "", ("orders.txt", data))
    else:
        (league.inbox / "a.txt").write_bytes(data)
    review = review_of(league)
    if encoding.startswith("utf-8"):
        assert review.pieces[0].text.startswith("Allez Méry")
    else:
        assert ["not in UTF-8" in str(problem) for problem in review.problems] == [True]


def test_a_key_reaches_only_its_team(league, issued):
    key = key_in(issued)
    press = typed(issued, 1, "[Press]", f"Headline: {key}")
    reply(league, "a", f"My key is {key}\n{press}", issued, sender="c1@example.org", Subject=first_line(issued))
    reply(league, "b", "Nothing", sender="c1@example.org", Subject=first_line(issued), minutes=1)
    shown = league.run("check").output + json.dumps(league.check()) + league.ok("status")
    assert key not in shown
    assert [(mail["To"], key in body(mail)) for mail in answers(league)] == [
        ("c0@example.org", True),
        ("c1@example.org", False),
    ]
    league.ok("round", "--use-defaults")
    public = [path.read_text() for path in league.path.glob("site/**/*.*")] + [all_xml(league.path / "master.xlsx")]
    assert not any(key in text for text in public)


def test_an_old_or_mistyped_key_is_an_error_until_the_coach_sends_again(league, issued):
    reply(league, "a", typed(issued, 1).replace(key_in(issued), "0000-0000-0000-0000"))
    assert league.codes() == ["wrong-key"]
    [receipt] = answers(league)
    assert ("does not count" in body(receipt), key_in(issued) in body(receipt)) == (True, False)
    reply(league, "b", typed(issued, 1), minutes=1)
    assert (league.codes(), counts(league)) == ([], "b.eml")
    league.rule("Lyon", "replace coach")
    league.ok("publish")
    assert ("b.eml", "error", "wrong-key") in found(league)


def test_a_quotation_stays_one_in_the_next_round_and_after_an_undo(league, issued):
    first = reply(league, "a", typed(issued, 1), issued)
    reply(league, "b", typed(issued, 2), first, minutes=1)
    reply(league, "c", "Thanks", first, minutes=2)
    league.ok("round", "--use-defaults")
    played = results(league)
    reply(league, "d", "Well played", first, minutes=3)
    assert found(league) == [("d.eml", *QUOTATION)]
    league.ok("undo", "--reason", "A test")
    (league.inbox / "a.eml").unlink()
    league.ok("round")
    assert (results(league), "Motivation +2" in league.report("Lyon")) == (played, True)
    reply(league, "e", typed(issued, 3), minutes=4)
    assert league.codes() == ["past-round"]


def test_a_block_sent_ahead_is_held_and_gives_only_playing_orders(longer):
    league, issued = longer
    ahead = reply(league, "a", typed(issued, 2, "[Sell]", "Frêle: To Federation", round_=2))
    reply(league, "b", typed(issued, 1), ahead, minutes=1)
    assert found(league) == [("a.eml", "warning", "held")]
    league.ok("round", "--use-defaults")
    chosen = review_of(league).submissions[0].chosen
    assert (chosen.item.file, chosen.sheet.borrowed, chosen.has_errors) == ("inbox/a.eml", True, False)
    assert league.codes("warning") == ["copy-spends"]


def test_a_block_sent_ahead_for_another_kind_of_round_is_set_aside(league, issued):
    reply(league, "a", typed(issued, 2, round_=2))
    league.ok("round", "--use-defaults", "--force")
    assert found(league) == [("a.eml", "warning", "other-kind")]


@pytest.mark.slow
@pytest.mark.parametrize("how", ["edited", "typed above", "typed alone"])
def test_a_restored_league_catches_up_with_blocks(longer, tmp_path, how):
    league, issued = longer
    restored = league.copy(tmp_path / "restored")
    first = reply(league, "a", typed(issued, 1), issued)
    shutil.copytree(league.inbox, restored.inbox, dirs_exist_ok=True)
    league.ok("round", "--use-defaults")
    second = last_mail(league)
    reply(league, "b", "Thanks", f"{second}\n\n{first}", minutes=10)
    text = {"edited": ("", edited(second, 2)), "typed above": (typed(second, 2), second)}.get(how, (typed(second, 2),))
    reply(league, "c", *text, minutes=11)
    shutil.copytree(league.inbox, restored.inbox, dirs_exist_ok=True)
    league.ok("round", "--use-defaults")
    restored.ok("round", "--use-defaults")
    assert not review_of(restored).submissions[0].chosen.sheet.borrowed
    restored.ok("round", "--use-defaults")
    assert (results(restored), list(restored.inbox.iterdir())) == (results(league), [])


@pytest.mark.parametrize("longest", [9000, 900, 700, 400])
def test_the_link_opens_as_much_of_the_block_as_a_mail_program_takes(league, issued, longest, monkeypatch):
    monkeypatch.setattr(bodies, "LONGEST_LINK", longest)
    league.ok("mail send", "--remind")
    [reminder] = drafts(league, "1-*-reminder.eml")
    target, opened = link_of(reminder)
    assert (target.startswith(f"mailto:{ADDRESS}?"), len(target) <= longest) == (True, True)
    assert (block_of(reminder) in issued, "mailto" in body(reminder)) == (True, False)
    assert (opened.splitlines() == block_of(reminder).splitlines()) == (longest == 9000)
    assert tabs_in(opened) == tabs_in(block_of(reminder))
    reply(league, "a", opened)
    reply(league, "b", edited(opened.replace("\r\n", "\n"), 1), minutes=1)
    assert (found(league), counts(league)) == ([("a.eml", *QUOTATION)], "b.eml")


def test_a_league_with_no_address_has_no_link(league):
    set_up(league, Address=None)
    league.ok("mail send", "--remind")
    [reminder] = drafts(league, "1-*-reminder.eml")
    assert (reminder.get_body(["html"]), "[Lineup]" in block_of(reminder)) == (None, True)


def coached(review, submission):
    """The computer coach's orders, as a block and as the game reads them."""
    game, league, view = review.game, review.league, submission.view
    orders = coach_of(game).fill_in(view, season_dice(league.secret, 1).at(submission.seat), False)
    cover = cover_for(league, review.last, review.context, review.stage, submission.seat, submission.duty)
    with speaking(league.language_of(submission.seat)):
        forms = [text_form(cover, partial(game.lay_out, view, sheet)) for sheet in (orders, game.as_issued(view))]
        return write_block(*forms), game.check(view, orders).orders


@pytest.mark.slow
@pytest.mark.parametrize("game", ["football", "f1", "soule", "quidditch"])
def test_each_game_is_played_by_text_alone(tmp_path, game):
    league = League.new(tmp_path / "Amis", game)
    with league.office() as office:
        office.add("Teams", "Team", ("Lyon", "A", "c0@example.org"), ("Metz", "B", "c1@example.org"))
        office.cell("Teams", "Team", "Metz", "Language").value = "fr"
    set_up(league)
    league.ok("start", "--seed", 1)
    for round_ in range(2):
        mails, review = drafts(league, "[12]-*.eml"), review_of(league)
        meant = []
        for submission, mail, program in zip(review.submissions, mails, PROGRAMS[2 * round_ :], strict=False):
            block, orders = coached(review, submission)
            meant.append(orders)
            reply(league, f"{submission.seat}", block, body(mail), program=program, minutes=10 * round_)
            reply(league, f"{submission.seat}-thanks", "Merci", body(mail), program=program, minutes=10 * round_ + 1)
            target, opened = link_of(mail)
            assert (len(target) <= bodies.LONGEST_LINK, tabs_in(opened)) == (True, tabs_in(block_of(mail)))
        assert [submission.chosen.checked.orders for submission in review_of(league).submissions] == meant
        league.ok("round")
