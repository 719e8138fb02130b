"""What a coach writes in his mail is shown to the game master, and to nobody else."""

import io

import pytest

from league_xl.office.review.coach_words import WORDS_LENGTH
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record
from tests.support.books import editing
from tests.support.league import League, all_xml
from tests.support.mail import body, drafts, letter
from tests.support.replies import saved

SAID = "2 of hard play, not 8"
BLOCK = "#orders 0000-1111-2222-AAAA 1\n[Tactics]\nFW: Hard play 8\n#end"
OUTLOOK = "From: Ligue <ligue@example.org>\nSent: Friday 20:05\nTo: Ann\n\nLyon won.\nWell done.\n"


@pytest.fixture(scope="module")
def _two_clubs(tmp_path_factory):
    return League.founded(tmp_path_factory.mktemp("words") / "Amis", ("Lyon", "Metz"))


@pytest.fixture
def league(_two_clubs, tmp_path):
    return _two_clubs.copy(tmp_path / "Amis")


def write(league, name, text, *, sender="c0@example.org", sheet=None, **headers):
    files = [("orders.xlsx", sheet)] if sheet else []
    (league.inbox / f"{name}.eml").write_bytes(letter(sender, files, text=text, **headers).as_bytes())


def words(league):
    return {found["file"].removeprefix("inbox/"): (found["team"], found["text"]) for found in league.check()["words"]}


@pytest.mark.slow
def test_words_are_shown_with_a_margin_and_hold_nothing_and_the_receipt_says_so(league):
    write(league, "lyon", f"\x1b[2J[red]Hello\n{SAID}\nEnvoyé de mon iPhone", sheet=saved(league, "Lyon", 1))
    write(league, "metz", "Sent from my iPhone", sender="c1@example.org", sheet=saved(league, "Metz", 1))
    for command in ("status", "check"):
        shown = league.ok(command)
        assert f"Lyon wrote, in inbox/lyon.eml:\n| [2J[red]Hello\n| {SAID}\n\n" in shown
        assert "Metz wrote" not in shown
    receipts = drafts(league, "*-receipt*.eml")
    assert ["Only your orders count" in body(mail) for mail in receipts] == [True, False]
    assert SAID not in league.ok("round")


def test_whose_words_are_shown(league):
    write(league, "elsewhere", "By its key", sender="work@example.org", sheet=saved(league, "Metz", 1))
    write(league, "other", "Set aside", sheet=saved(league, "Metz", 2))
    write(league, "after", "By the address of that sheet", sender="work@example.org")
    write(league, "bare", "By the office's address")
    write(league, "unknown", "Names a team", sender="who@example.org", Subject="For Lyon")
    write(league, "spam", "Buy now", sender="shop@example.org")
    write(league, "away", "I am away", sheet=saved(league, "Lyon", 1), Auto_Submitted="auto-replied")
    write(league, "bounce", "No such user", sender="mailer-daemon@example.org")
    assert words(league) == {
        "elsewhere.eml": ("Metz", "By its key"),
        "other.eml": ("Metz", "Set aside"),
        "after.eml": ("Metz", "By the address of that sheet"),
        "bare.eml": ("Lyon", "By the office's address"),
        "unknown.eml": (None, "Names a team"),
    }


def test_blocks_and_keys_are_left_out_and_words_around_them_are_not(league):
    marked = "\n".join(f"> {line}" for line in BLOCK.splitlines())
    write(league, "around", f"Before\n{BLOCK}\nAfter, with 0000-1111-2222-AAAA")
    write(league, "inside", marked.replace("> #end", f"{SAID}\n> #end"))
    write(league, "under", f"Above\n{OUTLOOK}{BLOCK}\n{SAID}")
    assert words(league) == {
        "around.eml": ("Lyon", "Before\nAfter, with ****"),
        "inside.eml": ("Lyon", SAID),
        "under.eml": ("Lyon", f"Above\n{SAID}"),
    }


def test_long_words_are_cut_with_the_name_of_the_file(league):
    write(league, "long", "word " * WORDS_LENGTH)
    [found] = league.check()["words"]
    assert (len(found["text"]), found["cut"]) == (WORDS_LENGTH, True)
    assert "Open inbox/long.eml to read the rest." in league.ok("status")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "language", "tab", "label"),
    [
        ("football", "fr", "Accueil", "Note au maître du jeu"),
        ("f1", "en", "Start", "Note to the game master"),
        ("soule", "fr", "Accueil", "Note au maître du jeu"),
        ("quidditch", "en", "Start", "Note to the game master"),
    ],
)
def test_neither_words_nor_notes_reach_any_file_or_mail(tmp_path, game, language, tab, label):
    league = League.new(tmp_path / "Amis", game)
    with league.office() as office:
        office.label("League", "Language").value = language
        office.add("Teams", "Team", ("Lyon", "Ann", "c0@example.org"), ("Metz", "Bob", "c1@example.org"))
    league.ok("start", "--seed", 1)
    league.ok("autofill")
    [filled] = league.inbox.glob("*lyon*")
    with editing(filled, stream := io.BytesIO()) as sheet:
        sheet.label(tab, label).value = "Zanzibar note"
    write(league, "lyon", "Zanzibar words", sheet=stream.getvalue())
    assert league.ok("status").count("| Zanzibar") == 2
    mails = [body(mail) for mail in drafts(league, "*.eml")]
    league.ok("round", "--force", "--use-defaults")
    mails += [body(mail) for mail in drafts(league, "*.eml")]

    public = [league.path / "master.xlsx", *league.outbox.iterdir(), *(league.path / "site").rglob("*.*")]
    contents = [all_xml(path) if path.suffix == ".xlsx" else path.read_text("utf-8") for path in public]
    with open_record(Folder(league.path), write=False) as record:
        # An export is made of these.
        contents += [repr(record.step(position)) for position in record.positions()]
    assert mails and not [text for text in (*contents, *mails) if "Zanzibar" in text]
