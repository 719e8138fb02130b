import os
import shlex
import shutil

import pytest

from league_xl.games import GAMES
from tests.support.books import Book, editing
from tests.support.league import TEAMS, League, run


def send(league, team, name=None, motivation=1, source=None, **start):
    with league.reply(team, name, source) as sheet:
        sheet.points("Motivation", FW=motivation)
        for label, value in start.items():
            sheet.label("Start", label).value = value


def everyone_but(league, *absent):
    for team in set(TEAMS) - set(absent):
        send(league, team)


def test_one_valid_sheet_each_is_used_and_filed_as_it_came(league):
    everyone_but(league)
    sent = (league.inbox / "Lyon.xlsx").read_bytes()
    assert league.check() == {"problems": [], "missing": []}
    league.ok("round")
    assert "Motivation +1" in league.report("Lyon")
    assert list(league.inbox.iterdir()) == []
    assert (league.path / "private/received/round-01/Lyon.xlsx").read_bytes() == sent
    assert sorted(path.name for path in league.outbox.iterdir()) == [
        f"{t}-r02.xlsx" for t in ("brest", "lyon", "metz", "nimes")
    ]


def test_a_sheet_is_known_by_its_content_and_litter_is_ignored(league):
    everyone_but(league)
    (league.inbox / "mail").mkdir()
    (league.inbox / "Lyon.xlsx").rename(league.inbox / "mail" / "Metz.dat")
    for name in ("~$Lyon.xlsx", ".~lock.Lyon.xlsx#", ".DS_Store", "Thumbs.db"):
        (league.inbox / name).write_bytes(b"litter")
    assert league.check() == {"problems": [], "missing": []}


@pytest.mark.parametrize("game", GAMES)
def test_a_founding_sheet_that_was_only_saved_again_is_known_to_be_as_issued(game, tmp_path):
    league = League.new(tmp_path / "L", game)
    with league.office() as office:
        office.add("Teams", "Team", ("Lyon",), ("Metz",))
    league.ok("start", "--seed", 1)
    with league.reply("Lyon"):
        pass
    assert "as-issued" in league.codes("warning")


def test_a_sheet_as_issued_gets_a_warning_and_never_displaces_an_edited_one(league):
    everyone_but(league, "Lyon")
    shutil.copy(league.issued("Lyon"), league.inbox / "a.xlsx")
    assert (league.codes(), league.codes("warning")) == ([], ["as-issued"])
    send(league, "Lyon", "b", motivation=4)
    league.ok("round")
    assert "Motivation +4" in league.report("Lyon")


@pytest.mark.slow
def test_every_problem_of_every_sheet_and_the_office_comes_in_one_pass(league):
    with league.reply("Lyon") as sheet:
        sheet.cell("Lineup", "Player", "Dupont", "Player").value = "Dupond"
        sheet.points("Hard play", DF=2.7, FW=11)
    with league.reply("Metz") as sheet:
        del sheet.book["Tactics"]
    (league.inbox / "broken.xlsx").write_bytes(b"not a workbook")
    league.set_rules(home_points="six")
    checked = league.check()
    assert {(p["code"], p["file"], p["tab"], p["cell"], p["team"]) for p in checked["problems"]} >= {
        ("unknown-player", "inbox/Lyon.xlsx", "Lineup", "A10", "Lyon"),
        ("not-whole", "inbox/Lyon.xlsx", "Tactics", "D16", "Lyon"),
        ("too-much-hard-play", "inbox/Lyon.xlsx", "Tactics", "D18", "Lyon"),
        ("missing-tab", "inbox/Metz.xlsx", "Tactics", None, "Metz"),
        ("unreadable-file", "inbox/broken.xlsx", None, None, None),
    }
    assert [p["code"] for p in checked["problems"] if p["file"] == "office.xlsx"] == ["not-whole"]
    assert checked["missing"] == ["Nîmes", "Brest"]
    output = league.refused("round")
    assert (
        'inbox/Lyon.xlsx, Lineup!A10: "Dupond" is not in your squad. Did you mean "Dupont"? [unknown-player]' in output
    )
    assert "Brest: No sheet" in output
    league.refused("check")
    league.refused("round", "--use-defaults", "--force")


def test_check_does_not_fail_for_a_missing_sheet(league):
    assert "Lyon, Nîmes, Brest, Metz" in league.ok("check")


@pytest.mark.rule("football-139", "football-140")
def test_use_defaults_repairs_or_defaults_and_tells_each_team(league):
    everyone_but(league, "Lyon", "Metz")
    with league.reply("Lyon") as sheet:
        sheet.zones(Dupont=None)
        sheet.points("Motivation", FW=9)
    league.refused("round", "--force")
    output = league.ok("round", "--use-defaults")
    assert "Metz sent no orders on the first matchday" in output
    report = league.report("Lyon")
    assert "Dupont was put in DF." in report
    assert "Motivation in FW was changed from 9 to 7." in report
    assert "missed" not in report
    assert "You have missed 1 order sheet" in league.report("Metz")


@pytest.mark.slow
@pytest.mark.rule("football-141")
def test_a_vacant_club_or_an_announced_absence_owes_nothing(league):
    with league.office() as office:
        office.cell("Teams", "Team", "Metz", "Coach").value = "vacant"
    everyone_but(league, "Lyon", "Metz")
    with league.reply("Lyon") as sheet:
        sheet.label("Tactics", "Rounds away").value = 1
    league.ok("round")
    everyone_but(league, "Lyon", "Metz")
    league.ok("round")
    assert "missed" not in league.report("Lyon") + league.report("Metz")
    assert league.check()["missing"] == ["Lyon", "Nîmes", "Brest"]


def test_a_club_with_a_bye_owes_nothing(tmp_path):
    league = League.founded(tmp_path / "odd", TEAMS[:3])
    [resting] = set(TEAMS[:3]) - set(league.fixture())
    assert resting not in league.check()["missing"]
    assert "Lineup" not in Book(league.issued(resting)).book.sheetnames
    for team in league.fixture():
        send(league, team)
    league.ok("round")
    assert "owed none" in league.report(resting)


@pytest.mark.slow
def test_running_round_twice_never_plays_two_rounds(league):
    everyone_but(league)
    send(league, "Lyon", "ahead", Round=2)
    league.ok("round", "--use-defaults")
    assert "[nothing-received]" in league.refused("round", "--use-defaults")
    league.ok("round", "--use-defaults", "--force")
    assert league.last_round == 2


def test_an_unreadable_file_stops_the_round_until_forced(league):
    everyone_but(league)
    (league.inbox / "orders.xlsx").write_bytes(b"")
    league.refused("round", "--use-defaults")
    league.ok("round", "--force")
    assert (league.path / "private/received/round-01/orders.xlsx").exists()


@pytest.mark.parametrize(("deadline", "stops"), [("2199-01-01 20:00", True), ("2001-01-01 20:00", False)])
def test_missing_sheets_stop_the_round_before_the_deadline(league, deadline, stops):
    with league.office() as office:
        office.add("Calendar", "Round", (1, deadline))
    everyone_but(league, "Lyon")
    assert deadline in league.ok("status")
    if stops:
        assert "[before-deadline]" in league.refused("round", "--use-defaults")
        league.ok("round", "--use-defaults", "--force")
    else:
        league.ok("round", "--use-defaults")


def test_the_same_content_twice_counts_once(league):
    everyone_but(league)
    send(league, "Lyon", "again", motivation="1", Team="LYON")
    assert league.check()["problems"] == []


@pytest.mark.slow
def test_two_different_sheets_stop_the_round_until_one_is_accepted(league):
    everyone_but(league)
    send(league, "Lyon", "second", motivation=5)
    assert league.codes() == ["two-sheets"]
    league.refused("round", "--use-defaults", "--force")
    assert league.run("round", "--accept", "third.xlsx").exit_code == 2
    league.ok("round", "--accept", league.inbox / "second.xlsx")
    assert "Motivation +5" in league.report("Lyon")
    assert list(league.inbox.iterdir()) == []


@pytest.mark.slow
def test_a_past_rounds_sheet(league, tmp_path):
    old = shutil.copy(league.issued("Lyon"), tmp_path)
    everyone_but(league)
    league.ok("round")
    everyone_but(league, "Lyon")
    with league.reply("Lyon", "old", old) as sheet:
        sheet.points("Motivation", MF=3)
        sheet.add("Trainees", "Player", ("Zoé", "FW"))
    assert league.problems() == [("past-round", "Start", "B7")]
    league.refused("round")

    beside = league.copy(tmp_path / "beside")
    send(beside, "Lyon")
    assert (beside.codes(), beside.codes("warning")) == ([], ["past-set-aside"])

    league.ok("round", "--accept", "old.xlsx")
    assert "Motivation +3" in league.report("Lyon")
    assert "Zoé" not in league.master().text("Rosters")


@pytest.mark.slow
@pytest.mark.rule("football-133", "football-141")
def test_a_later_rounds_sheet_is_held_for_it(league):
    everyone_but(league)
    send(league, "Lyon", "ahead", motivation=6, Round=2)
    assert league.codes("warning") == ["held"]
    league.ok("round")
    assert [path.name for path in league.inbox.iterdir()] == ["ahead.xlsx"]
    everyone_but(league, "Lyon")
    league.ok("round")
    assert "Motivation +6" in league.report("Lyon")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "code"),
    [
        ({"Key": "0000-0000-0000-0000"}, "wrong-key"),
        ({"League": "Rivals"}, "other-league"),
        ({"Team": "Lion"}, "unknown-team"),
    ],
)
def test_a_strange_sheet_never_counts_or_displaces_the_teams_own(league, start, code):
    everyone_but(league)
    send(league, "Lyon", "forged", motivation=7, **start)
    assert league.codes() == [code]
    league.refused("round", "--accept", "forged.xlsx")
    league.ok("round", "--use-defaults", "--accept", "forged.xlsx")
    assert "Motivation +1" in league.report("Lyon")


def test_a_coach_cannot_send_orders_for_a_rival_with_his_own_key(league):
    send(league, "Lyon", Team="Metz")
    assert league.codes() == ["wrong-key"]


@pytest.mark.slow
def test_a_sheet_sent_ahead_neither_renews_an_absence_nor_buys_again(league):
    everyone_but(league, "Lyon")
    for name, round_ in (("now", 1), ("ahead", 2)):
        with league.reply("Lyon", name) as sheet:
            sheet.label("Start", "Round").value = round_
            sheet.label("Tactics", "Rounds away").value = 1
            sheet.add("Trainees", "Player", ("Zoé", "FW"))
    league.ok("round")
    everyone_but(league, "Lyon")
    league.ok("round")
    assert "Lyon" in league.check()["missing"]
    assert league.master().text("Rosters").count("Zoé") == 1


@pytest.mark.slow
def test_a_coach_is_told_that_the_purchases_on_a_copy_sent_ahead_did_not_count(league):
    everyone_but(league)
    with league.reply("Lyon", "ahead") as sheet:
        sheet.label("Start", "Round").value = 2
        sheet.add("Trainees", "Player", ("Zoé", "FW"))
    league.ok("round")
    assert [code for code in league.codes("warning") if code in ("as-issued", "copy-spends")] == ["copy-spends"]
    league.play()
    assert "They need this round's workbook" in league.report("Lyon")


def test_a_renamed_tab_is_not_taken_for_another_with_fewer_headers(league):
    with league.reply("Lyon") as sheet:
        sheet.book["Lineup"].title = "My team"
    assert league.codes() == ["missing-tab"]


def test_a_round_far_beyond_the_season_is_a_slip(league):
    send(league, "Lyon", Round=55)
    assert league.problems() == [("far-round", "Start", "B7")]


def test_an_untouched_sheet_is_still_known_after_a_change_of_rules(league):
    home, _away = league.fixture()
    shutil.copy(league.issued(home), league.inbox)
    send(league, home)
    league.set_rules(home_points=8)
    assert league.codes() == []


@pytest.mark.slow
def test_one_clubs_sheet_leaves_the_other_fixtures_dice_alone(league, tmp_path):
    everyone_but(league)
    other = league.copy(tmp_path / "other")
    home, _away = league.fixture()
    with other.reply(home) as sheet:
        sheet.points("Hard play", FW=10)
    reports = []
    for either in (league, other):
        either.ok("round")
        reports.append([row for row in either.master().rows("Match reports", "Round") if home not in row["Match"]])
    assert reports[0] == reports[1] != []


def test_a_saved_sheet_with_the_issued_orders_is_as_much_a_choice_as_an_edited_one(league):
    send(league, "Lyon", "first", motivation=4)
    with league.reply("Lyon", "second"):
        pass
    assert league.codes() == ["two-sheets"]


@pytest.mark.parametrize("how", ["untouched", "saved", "faulty"])
def test_any_sheet_of_the_coachs_beats_the_computers(league, how):
    league.ok("autofill")
    if how == "untouched":
        shutil.copy(league.issued("Lyon"), league.inbox / "Lyon.xlsx")
    else:
        send(league, "Lyon", motivation=99 if how == "faulty" else None)
    league.ok("round", "--use-defaults")
    assert "Read from Lyon.xlsx" in league.report("Lyon")
    assert "computer coach" in league.report("Metz")


def test_the_computers_sheet_does_not_hide_that_the_coach_used_a_past_rounds(league, tmp_path):
    old = shutil.copy(league.issued("Lyon"), tmp_path)
    league.play()
    league.ok("autofill")
    send(league, "Lyon", source=old)
    assert league.codes() == ["past-round"]


@pytest.mark.slow
def test_a_copy_of_a_past_workbook_never_buys_and_says_so_if_it_would(league, tmp_path):
    old = shutil.copy(league.issued("Lyon"), tmp_path)
    league.play()
    everyone_but(league, "Lyon")
    send(league, "Lyon", source=old, Round=2)
    assert league.codes() == []
    with league.reply("Lyon", source=league.inbox / "Lyon.xlsx") as sheet:
        sheet.add("Trainees", "Player", ("Zoé", "FW"))
    assert league.problems() == [("copy-spends", "Start", "B7")]
    league.ok("round", "--accept", "Lyon.xlsx")
    assert "Motivation +1" in league.report("Lyon")
    assert "Zoé" not in league.master().text("Rosters")


@pytest.mark.slow
@pytest.mark.parametrize("place", ["outbox/lyon-r01.xlsx", "outbox/copy.xlsx", "orders.xlsx"])
def test_orders_saved_outside_the_inbox_stop_the_round_until_they_are_moved(league, place):
    everyone_but(league)
    with editing(league.issued("Lyon"), league.path / place):
        pass
    assert league.codes() == []
    with editing(league.path / place) as sheet:
        sheet.points("Motivation", FW=5)
    assert [(p["code"], p["file"], p["team"]) for p in league.check()["problems"]] == [
        ("misplaced-sheet", place, "Lyon")
    ]
    league.refused("round")
    shutil.copy(league.path / place, league.inbox / "Lyon.xlsx")
    league.ok("round")
    assert "Motivation +5" in league.report("Lyon")


def test_a_backup_that_is_left_beside_the_office_is_not_taken_for_misplaced_orders(league):
    everyone_but(league)
    league.ok("publish")
    backup = max((league.path / "private/backups").iterdir())
    shutil.copy(backup, league.path / "copy.zip")
    send(league, "Lyon", motivation=5)
    assert league.codes() == []


def test_orders_in_any_other_zip_beside_the_office_are_misplaced(league):
    send(league, "Lyon", motivation=5)
    shutil.make_archive(league.path / "orders", "zip", league.inbox)
    send(league, "Lyon", motivation=1)
    assert league.codes() == ["misplaced-sheet"]


def test_publish_does_not_put_orders_that_were_typed_in_the_outbox_out_of_sight(league):
    with editing(league.issued("Lyon")) as sheet:
        sheet.points("Motivation", FW=5)
    league.ok("publish")
    assert [(p["code"], p["file"]) for p in league.check()["problems"]] == [
        ("misplaced-sheet", "private/kept/lyon-r01.xlsx")
    ]
    send(league, "Lyon")
    assert league.codes() == []


def test_a_suggested_command_keeps_its_options_and_can_be_pasted(league):
    name = "Lyon's (2) & co.xlsx"
    everyone_but(league, "Metz")
    send(league, "Lyon", name.removesuffix(".xlsx"), motivation=5)
    hint = league.refused("round", "--accept", name).rpartition("league-xl ")[2].strip()
    words = [word.strip('"') for word in shlex.split(hint, posix=os.name != "nt")]
    assert words == ["round", str(league.path), "--use-defaults", "--accept", f"inbox/{name}"]
    assert run(*words).exit_code == 0
    assert "Motivation +5" in league.report("Lyon")


@pytest.mark.slow
def test_the_longest_file_name_is_filed_and_comes_back(league):
    # Windows counts the whole path.
    room = 250 - len(str(league.inbox)) if os.name == "nt" else 250
    everyone_but(league, "Lyon")
    for motivation in (1, 2):
        send(league, "Lyon", "x" * room, motivation)
        league.ok("round", "--accept", "x" * room + ".xlsx")
        assert f"Motivation +{motivation}" in league.report("Lyon")
        league.ok("undo", "--reason", "A test")
    assert league.check()["missing"] == []
