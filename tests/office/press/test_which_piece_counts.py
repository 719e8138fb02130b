"""Press is no order: it follows the sheet that counts, and makes no other count."""

import pytest

from tests.support.league import League
from tests.support.press import editions, proofs, write, written
from tests.support.replies import mail, saved


def headlines(league, *options):
    return [headline for _team, headline, _text in proofs(league, *options)]


def set_deadline(league, round_=1):
    with league.office() as office:
        office.label("League", "Time zone").value = "UTC"
        office.add("Calendar", "Round", (round_, "2020-01-10 20:00"))


@pytest.mark.slow
def test_press_changes_no_result_and_no_serial(league, tmp_path):
    silent = league.copy(tmp_path / "silent")
    write(league, "Lyon", "We fear nobody", motivation=2)
    write(silent, "Lyon", motivation=2)
    for one in (league, silent):
        one.play()
    assert editions(league) == {1: ["We fear nobody"]}
    assert league.master().rows("Results", "Round") == silent.master().rows("Results", "Round")
    assert league.issued("Metz").read_bytes() == silent.issued("Metz").read_bytes()


@pytest.mark.parametrize(
    ("first", "second", "printed", "warnings"),
    [
        (("Old", 1), ("New", 2), ["New"], ["set-aside", "press-set-aside"]),
        (("Old", 1), ("New", 1), ["New"], ["press-set-aside"]),
        (("Old", 1), (None, 1), [], ["press-set-aside"]),
        (("Old", 1), ("Faulty", 999), ["Old"], ["later-faulty", "press-set-aside"]),
        (("Alone", None), (None, 1), ["Alone"], ["press-alone"]),
        (("Old", 1), ("Alone", None), ["Alone"], ["press-alone", "press-set-aside"]),
    ],
)
def test_with_two_mails(league, first, second, printed, warnings):
    for minutes, (headline, motivation) in enumerate((first, second)):
        mail(league, f"m{minutes}", written(league, "Lyon", headline, motivation=motivation), minutes)
    assert (headlines(league), league.codes("warning"), league.codes()) == (printed, warnings, [])


@pytest.mark.slow
def test_press_alone_leaves_the_earlier_orders_and_is_printed_again_after_an_undo(league):
    mail(league, "orders", saved(league, "Lyon", 3), 0)
    mail(league, "press", written(league, "Lyon", "An afterthought"), 5)
    assert "press-alone" not in [p["code"] for p in league.check("--accept", "press.eml")["problems"]]
    league.play()
    assert "Read from orders.xlsx" in league.report("Lyon")
    assert "orders on your other sheet still count" in league.report("Lyon")
    assert editions(league) == {1: ["An afterthought"]}

    league.ok("undo", "--reason", "A test")
    assert headlines(league) == ["An afterthought"]
    write(league, "Metz", "Wise after the event", name="again")
    league.ok("round", "--use-defaults")
    assert editions(league) == {1: ["An afterthought"]}

    league.ok("undo", "--reason", "Another")
    write(league, "Lyon", "Second thoughts", name="new", motivation=1)
    league.ok("round", "--accept", "new.xlsx")
    assert editions(league) == {1: ["Second thoughts"]}


def test_a_late_piece_is_printed_only_with_its_sheet_and_excuses_no_miss(league):
    set_deadline(league)
    mail(league, "late", written(league, "Lyon", "Sorry"), 30)
    assert (league.codes(), league.codes("warning"), headlines(league)) == (["late"], ["press-late"], [])
    assert headlines(league, "--accept", "late.eml") == ["Sorry"]
    league.ok("round", "--use-defaults")
    assert "You have missed 1 order sheet" in league.report("Lyon")
    assert editions(league) == {1: []}


def test_a_repaired_sheet_has_its_piece_printed_and_one_with_a_wrong_key_does_not(league):
    write(league, "Lyon", "Faulty", motivation=999)
    with league.reply("Metz") as sheet:
        sheet.label("Press", "Headline").value = "Forged"
        sheet.label("Start", "Key").value = "0000-0000-0000-0000"
    league.ok("round", "--use-defaults")
    assert editions(league) == {1: ["Faulty"]}
    assert "You have missed 1 order sheet" in league.report("Metz")


@pytest.mark.slow
def test_a_sheet_sent_ahead_prints_in_its_round_and_a_copy_does_not_repeat_a_piece(league):
    write(league, "Lyon", "Once")
    write(league, "Lyon", "Once", name="lyon-2", round_=2)
    write(league, "Metz", "From my holiday", round_=2)
    league.play()
    assert "press-repeated" in league.codes("warning")
    league.play()
    assert editions(league) == {1: ["Once"], 2: ["From my holiday"]}


def test_the_computer_writes_nothing_and_a_sheet_with_no_press_tab_is_valid(league):
    with league.reply("Lyon") as sheet:
        sheet.points("Motivation", FW=1)
        del sheet.book["Press"]
    league.ok("autofill")
    assert league.check() == {"problems": [], "missing": []}


@pytest.mark.slow
def test_a_team_with_no_orders_to_give_may_write_in_time(tmp_path):
    league = League.new(tmp_path / "Soule", "soule")
    with league.office() as office:
        office.add("Teams", "Team", ("Lyon",), ("Metz",), ("Pau",))
    league.ok("start", "--seed", 1)
    league.play()
    [idle] = {"Lyon", "Metz", "Pau"} - set(league.fixture())
    set_deadline(league)
    mail(league, "first", written(league, idle, "A draft"), -9)
    mail(league, "second", written(league, idle, "A day off"), -5)
    mail(league, "third", written(league, idle, "Too late"), 30)
    assert (headlines(league), league.codes()) == (["A day off"], [])
    assert "nothing-received" in league.refused("round", "--use-defaults")
    league.play()
    assert editions(league) == {0: [], 1: ["A day off"]}
    league.ok("undo", "--reason", "A test")
    league.ok("round")
    assert editions(league) == {0: [], 1: ["A day off"]}


@pytest.mark.parametrize("mailed", [(), ("a",), ("b",)])
def test_two_pieces_that_no_time_tells_apart_get_a_warning_and_the_orders_stand(league, mailed):
    for name, headline, motivation in (("a", "Old", 1), ("b", "New", None)):
        if name in mailed:
            mail(league, name, written(league, "Lyon", headline, motivation=motivation), 0)
        else:
            write(league, "Lyon", headline, name=name, motivation=motivation)
    assert (headlines(league), sorted(league.codes("warning"))) == (["New"], ["press-alone", "two-pieces"])
    league.play()
    assert "Read from a.xlsx" in league.report("Lyon")


@pytest.mark.parametrize("headline", [None, "Old"])
def test_the_sheet_as_issued_with_no_new_piece_takes_the_orders_back(league, headline):
    mail(league, "first", written(league, "Lyon", "Old", motivation=1), 0)
    mail(league, "second", written(league, "Lyon", headline), 5)
    league.play()
    assert "Read from second.xlsx" in league.report("Lyon")


def test_nobody_is_asked_whether_a_sheet_with_a_piece_was_saved(league):
    write(league, "Lyon", "Only words")
    assert (headlines(league), league.codes("warning")) == (["Only words"], [])
