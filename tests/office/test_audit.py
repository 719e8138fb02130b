import json
import re

import pytest

from tests.support.books import Book, editing
from tests.support.league import League, all_xml, run


@pytest.fixture(scope="module")
def honest(_started, tmp_path_factory):
    """Two matchdays with a transfer, a trainee, a fine and a change of rules."""
    league = _started.copy(tmp_path_factory.mktemp("audit") / "Amis")
    league.set_rules(free_trainees=0)
    with league.reply("Lyon") as sheet:
        sheet.add("Sell", "Player", ("Mince", "Metz", 123))
        sheet.add("Trainees", "Player", ("Kid", "FW"))
    with league.reply("Metz") as sheet:
        sheet.add("Buy", "Player", ("Mince", "Lyon", 123))
    league.play()
    league.digest = league.master().label("Summary", "Ledger digest").value
    league.set_rules(gate_fixed_1=60)
    league.rule("Brest", "fine", value=7)
    league.rule("Lyon", "rename", value="FC *")
    league.play()
    return league


def audit(path, *options):
    result = run("audit", path, *options)
    return result.exit_code, re.findall(r"Error .*?(\w+![A-Z]+\d+): (.*) \[(.*)\]", result.output), result.output


def forged(honest, tmp_path, forge):
    with editing(honest.path / "master.xlsx", tmp_path / "master.xlsx") as master:
        forge(master.book)
    code, problems, _output = audit(tmp_path / "master.xlsx")
    assert code == 1
    return problems


def row_of(honest, category):
    return next((n, e) for n, e in enumerate(honest.master().rows("Ledger", "Entry"), 4) if e["Category"] == category)


@pytest.mark.slow
def test_an_honest_master_passes_alone_and_after_libreoffice(honest, libreoffice):
    path = honest.path / "master.xlsx"
    for master in (path, *libreoffice.recalculate([path])):
        code, _problems, output = audit(master)
        assert code == 0, output
        assert f"Trainees: {row_of(honest, 'Trainees')[1]['Entry']}." in output
        assert honest.master().label("Summary", "Ledger digest").value in output


@pytest.mark.parametrize("category", ["Gates", "Transfers", "Trainees", "Rulings"])
def test_a_changed_amount_is_named_with_both_figures(honest, tmp_path, category):
    row, entry = row_of(honest, category)
    [(cell, text, code)] = forged(honest, tmp_path, lambda book: book["Ledger"].cell(row, 5, entry["Amount"] + 9))
    assert (cell, code) == (f"Ledger!E{row}", "wrong-amount")
    assert text.startswith(f"Found {entry['Amount'] + 9}, expected {entry['Amount']} ")


@pytest.mark.parametrize("category", ["Gates", "Trainees"])
def test_a_deleted_entry_is_named(honest, tmp_path, category):
    row, entry = row_of(honest, category)
    problems = forged(honest, tmp_path, lambda book: book["Ledger"].delete_rows(row))
    assert problems[0] == (
        f"Ledger!A{row}",
        f"Found no entry {entry['Entry']}, expected one of {entry['Amount']} next to this cell.",
        "entry-gone",
    )


def test_the_last_entry_cannot_go_and_none_can_be_doubled(honest, tmp_path):
    entries = honest.master().rows("Ledger", "Entry")
    assert forged(honest, tmp_path, lambda book: book["Ledger"].delete_rows(len(entries) + 3))[0][2] == "entry-gone"
    for number, code in ((1, "entry-twice"), (len(entries) + 1, "extra-entry")):
        double = [number, *list(entries[0].values())[1:]]
        cell, _text, reported = forged(honest, tmp_path, lambda book, double=double: book["Ledger"].append(double))[0]
        assert (cell, reported) == (f"Ledger!A{len(entries) + 4}", code)


@pytest.mark.parametrize(
    ("tab", "cell", "value", "code"),
    [
        ("Revenue", "C5", 1, "typed-over"),
        ("Revenue", "N5", None, "typed-over"),
        ("Revenue", "C3", "=1+1", "other-formula"),
        ("Totals", "B5", 5, "typed-over"),
        ("Statements", "F5", 5, "wrong-figure"),
    ],
)
def test_a_total_that_is_not_the_ledgers_is_named(honest, tmp_path, tab, cell, value, code):
    right = honest.master().book[tab][cell].value

    def forge(book):
        book[tab][cell] = right if value is None else value

    [(place, text, reported)] = forged(honest, tmp_path, forge)
    assert (place, reported, str(right) in text) == (f"{tab}!{cell}", code, True)


def test_a_changed_opening_a_short_range_and_a_changed_result_are_caught(honest, tmp_path):
    def shorten(book):
        book["Revenue"]["C5"] = book["Revenue"]["C5"].value.replace("$4:", "$6:")

    def overturn(book):
        book["Results"]["F4"], book["Results"]["G4"] = (
            (0, 9) if book["Results"]["F4"].value > book["Results"]["G4"].value else (9, 0)
        )

    assert forged(honest, tmp_path, lambda book: book["Revenue"].cell(5, 2, 900))[0][2] == "wrong-digest"
    assert [code for _cell, _text, code in forged(honest, tmp_path, shorten)] == ["short-range"]
    assert {code for _cell, _text, code in forged(honest, tmp_path, overturn)} == {"wrong-amount"}


def test_an_earlier_digest_still_holds_after_a_rename(honest):
    assert audit(honest.path, "--digest", honest.digest.lower())[0] == 0
    assert audit(honest.path, "--digest", "0" + honest.digest)[0] == 1


def test_statements_and_totals_add_up_to_the_ledger(honest):
    master = honest.master()
    closing = {row["Team"]: row["Balance"] for row in master.rows("Statements", "Team")}
    assert closing == {row["Team"]: row["Closing"] for row in master.rows("Revenue", "Team")}
    totals = {row["Category"]: list(row.values())[1:] for row in master.rows("Totals", "Category")}
    assert (totals["Transfers"], totals["Trainees"]) == ([0, 0, 0, 123], [0, 120, -120, 0])


@pytest.mark.slow
@pytest.mark.rule("football-118")
def test_closed_books_are_audited_from_the_folder(tmp_path):
    league = League.founded(tmp_path / "L", closed_books="yes")
    league.play()
    code, [(_cell, _text, problem_code)], _output = audit(league.path / "master.xlsx")
    assert (code, problem_code, audit(league.path)[0]) == (1, "closed-books", 0)
    private = Book(league.path / "private/accounts.xlsx")
    assert private.label("Summary", "Ledger digest").value == league.master().label("Summary", "Ledger digest").value
    assert private.label("Summary", "Seal key").value not in all_xml(league.path / "master.xlsx")
    with editing(league.path / "private/accounts.xlsx") as book:
        book.add("Ledger", "Entry", (5, 1, "Lyon", "Federation", 40, None, None, "Late"))
    assert league.codes() == ["master-edited"]
    league.play("--accept-edits")
    assert [row["Value"] for row in league.rulings()] == [40]


def test_what_is_no_master_gets_a_plain_message(honest, tmp_path):
    (tmp_path / "x.xlsx").write_text(json.dumps({}))
    for path in (tmp_path / "x.xlsx", tmp_path / "none.xlsx", honest.path / "office.xlsx", tmp_path):
        assert audit(path)[0] == 1


def test_a_name_that_looks_like_a_label_of_the_summary_does_not_fail_the_audit(tmp_path):
    league = League.founded(tmp_path / "L", ("Enden", "Brooks"))
    league.play()
    league.ok("audit")


@pytest.mark.parametrize("name", ["Game", "Fin", "Edition", "Ledger digest"])
def test_a_team_may_be_called_like_a_label_of_the_summary(league, name):
    league.rule("Lyon", "rename", value=name)
    league.play()
    assert audit(league.path / "master.xlsx")[:2] == (0, [])
