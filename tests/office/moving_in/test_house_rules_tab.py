"""The office's House rules tab. What each game's facts mean is tested with that game."""

import pytest

from league_xl.core.league_rules.house_rules import Gives, HouseRule
from league_xl.office.config.house_rules import MOST_RULES, revised
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record
from tests.support.books import Book
from tests.support.league import TEAMS, League
from tests.support.mail import body, drafts, set_up
from tests.support.replies import answer, mail, saved

TAB = "House rules"
TURNING_UP = ("Turning up", "goals for", 0, None, "league points", 1)
FEE = ("Fee", "goals for", None, None, "cash", "\u2212 5 K")


def recorded(league):
    with open_record(Folder(league.path), write=False) as record:
        return [(rule.name, rule.amount, rule.since, rule.until) for rule in record.league.house_rules]


def bonuses(league):
    return {row["Team"]: row.get("Bonus") or 0 for row in league.master().table("Standings", "Team")}


@pytest.mark.slow
def test_a_rule_is_added_changed_and_ended_from_the_next_round(league):
    league.type_rows(TAB, TURNING_UP, FEE)
    assert league.problems("warning") == [("house-rule-changed", TAB, "A4"), ("house-rule-changed", TAB, "A5")]
    league.play()
    assert bonuses(league) == dict.fromkeys(TEAMS, 1)
    assert league.codes("warning") == []

    league.type_rows(TAB, (*TURNING_UP[:-1], "+2"))
    assert league.problems("warning") == [("house-rule-changed", TAB, "A4"), ("house-rule-changed", TAB, None)]
    league.play()
    assert bonuses(league) == dict.fromkeys(TEAMS, 3)
    assert recorded(league) == [("Turning up", 1, 1, 2), ("Fee", -5, 1, 2), ("Turning up", 2, 2, None)]
    fees = [row for row in league.master().rows("Ledger", "Entry") if row["Category"] == TAB]
    assert sorted((row["Round"], row["From"], row["Amount"]) for row in fees) == sorted((1, team, 5) for team in TEAMS)
    league.ok("verify")
    league.ok("audit")


def test_a_change_that_is_taken_back_before_its_round_leaves_no_trace():
    first, second = (HouseRule("Win", "margin", 1, None, Gives.POINTS, amount) for amount in (1, 2))
    assert revised(revised([first], [second], 5), [first], 5) == (first,)
    assert revised(revised([], [second], 5), [], 5) == ()


def test_each_faulty_row_is_named_and_the_rules_in_force_stay(league):
    league.type_rows(TAB, TURNING_UP)
    league.ok("publish")
    rows = [
        (("A", "goals", 1, None, "cash", 1), "not-a-choice", "B4"),
        (("B", "margin", 3, 2, "cash", 1), "empty-range", "C5"),
        (("b", "margin", -3, -2, "cash", 1), "house-rule-twice", "A6"),
        (("C", "margin", 1, None, "beer", 1), "not-a-choice", "E7"),
        (("D", "margin", 1, None, "league points", 0.5), "not-whole", "F8"),
        (("E", "margin", 1, None, "league points", 1000), "out-of-range", "F9"),
        (("F", "margin", 1, None, "league points", 0), "gives-nothing", "F10"),
        (("G", "margin", "3+", None, "cash", 1), "not-whole", "C11"),
        (("H", "margin", 1, None, "cash", None), "required", "F12"),
    ]
    league.type_rows(TAB, *(row for row, _code, _cell in rows))
    assert set(league.problems()) == {(code, TAB, cell) for _row, code, cell in rows}
    assert league.codes("warning") == []
    league.refused("publish")


def test_too_many_rules_are_refused(league):
    league.type_rows(TAB, *[(f"Rule {n}", *TURNING_UP[1:]) for n in range(MOST_RULES + 1)])
    assert league.codes() == ["too-many-house-rules"]


def test_a_game_with_no_money_gives_no_cash(tmp_path):
    league = League.new(tmp_path / "Amis", "soule")
    league.type_rows("Teams", ("Lyon",), ("Metz",))
    league.type_rows(TAB, ("Fee", "sheet in time", 0, 0, "cash", -5))
    assert "House rules!E4: This game has no money" in league.refused("start")


def test_a_tab_that_has_gone_matters_only_if_the_league_had_rules(league):
    with league.office() as office:
        del office.book[TAB]
    assert league.check()["problems"] == []
    league.renew_office()
    league.type_rows(TAB, TURNING_UP, FEE)
    league.ok("publish")
    with league.office() as office:
        del office.book[TAB]
    assert league.problems() == [("tab-has-gone", TAB, None)]
    league.renew_office()
    rows = [tuple(row.values()) for row in Book(league.path / "office.xlsx").rows(TAB, "Name")]
    assert rows == [TURNING_UP, (*FEE[:-1], -5)]
    assert league.check()["problems"] == []


@pytest.mark.slow
@pytest.mark.parametrize(("options", "bonus", "since"), [((), 1, 2), (("--accept", "office.xlsx"), 2, 1)])
def test_a_round_is_played_again_with_its_rules_unless_the_office_is_accepted(league, options, bonus, since):
    league.type_rows(TAB, TURNING_UP)
    league.play()
    league.type_rows(TAB, (*TURNING_UP[:-1], 2))
    league.ok("publish")
    league.ok("undo", "--reason", "A test")
    assert league.problems("warning") == [("office-waits", TAB, None)]
    league.ok("round", *options)
    assert bonuses(league) == dict.fromkeys(TEAMS, bonus)
    assert recorded(league)[-1] == ("Turning up", 2, since, None)
    league.ok("verify")


def test_a_french_league_starts_with_its_rules(tmp_path):
    league = League(tmp_path / "Amis")
    league.ok("new", "--game", "football", "--lang", "fr")
    league.type_rows("Équipes", ("Lyon",), ("Metz",))
    rows = [
        ("Offensif", "Buts pour", 3, None, "Points au classement", 1),
        ("Amende", "buts contre", 5, None, "argent", "-20 k€"),
    ]
    league.type_rows("Règles maison", *rows)
    league.ok("start")
    assert recorded(league) == [("Offensif", 1, 0, None), ("Amende", -20, 0, None)]
    league.renew_office()
    assert "buts pour" in Book(league.path / "office.xlsx").text("Règles maison")
    assert league.check()["problems"] == []


@pytest.mark.slow
def test_only_a_coachs_own_sheet_is_in_time_and_only_an_owed_one_is_missed(tmp_path):
    league = League.founded(tmp_path / "Amis", (*TEAMS, "Pau", "Sète"))
    league.type_rows(
        TAB, ("Prompt", "sheet in time", 1, 1, "points", 1), ("Absent", "sheet in time", 0, 0, "points", -2)
    )
    with league.office() as office:
        office.label("League", "Time zone").value = "UTC"
        office.add("Calendar", "Round", (1, "2020-01-10 20:00"))
    league.rule("Brest", "excuse", round=1)
    answer(league, "Sète")
    mail(league, "late", saved(league, "Lyon"), 30)
    league.ok("autofill", "--team", "Nîmes")
    league.ok("round", "--use-defaults", "--accept", "late.eml")
    expected = {"Lyon": 0, "Nîmes": 0, "Brest": 0, "Metz": -2, "Pau": -2, "Sète": 1}
    assert bonuses(league) == expected
    league.ok("verify")

    league.type_rows("Calendar")
    league.ok("undo", "--reason", "A test")
    league.ok("round")
    assert bonuses(league) == expected


def test_a_corrected_workbook_says_that_the_house_rules_and_a_figure_have_changed(league):
    set_up(league)
    league.ok("mail send")
    league.type_rows(TAB, TURNING_UP)
    league.type_rows("Tables", ("gk_save", 5, 60))
    league.ok("publish")
    corrections = [body(draft) for draft in drafts(league) if "corrected" in draft["Subject"]]
    assert len(corrections) == len(TEAMS)
    assert all("house rules have changed" in text and "gk_save 5 has changed" in text for text in corrections)
