import shutil

import pytest

from tests.support.books import Book
from tests.support.league import SQUAD, League, all_xml


def teams(league, *rows):
    with league.office() as office:
        office.add("Teams", "Team", *rows)


def test_new_never_overwrites_an_office(blank):
    assert "[office-exists]" in blank.refused("new", "--game", "football")


def test_every_setting_is_on_the_rules_tab_with_its_origin(blank):
    rules = {row["Rule"]: row for row in Book(blank.path / "office.xlsx").rows("Rules", "Rule")}
    assert (rules["home_points"]["Value"], rules["home_points"]["Origin"]) == (6, "source")
    assert {row["Origin"] for row in rules.values()} == {"source", "related", "ours"}
    assert all(row["Meaning"] for row in rules.values())


def test_start_reports_every_problem_of_the_office_and_writes_nothing(blank):
    teams(
        blank,
        ("Lyon", "A", "not an address"),
        ("LYON",),
        ("Federation",),
        ("Metz", None, None, 0),
        (None, "B"),
        ("Pau", None, None, 2),
    )
    blank.set_rules(home_points=99, tie_breaks="goals_scored, coin", ban_2_pd=5)
    with blank.office() as office:
        office.add("Rules", "Rule", ("home_ponts", 3))
        office.add("Calendar", "Round", (1, "soon"), (1, "2027-01-01"))
    output = blank.refused("start")
    for expected in (
        *(
            "Teams!C4",
            "[bad-format]",
            "Teams!A5",
            "[team-twice]",
            "Teams!A6",
            "[reserved-name]",
            "Teams!D7",
            "Teams!A8",
        ),
        *("Teams!D9: Division 2 has one club", "home_points must be from 0 to 20", "[bad-list]", "[rule-conflict]"),
        *('Did you mean "home_points"?', "Calendar!B4", "[not-a-date]", "[round-twice]"),
    ):
        assert expected in output


def test_a_team_or_a_round_that_is_listed_twice_is_named_with_both_its_cells(league):
    teams(league, ("NIMES",))
    with league.office() as office:
        office.add("Calendar", "Round", (0,), (2,), (0,))
    assert [(problem["tab"], problem["cell"], problem["message"]) for problem in league.check()["problems"]] == [
        ("Teams", "A8", '"NIMES" is already at A5, case and accents aside. Remove or rename one.'),
        ("Calendar", "A6", "Round 0 is already at A4. Remove one row."),
    ]


def test_start_needs_two_teams(blank):
    assert "[too-few-teams]" in blank.refused("start")


@pytest.mark.rule("football-4", "football-19")
def test_rosters_are_checked_like_any_other_tab(blank):
    teams(blank, ("Lyon",), ("Metz",), ("Pau",))
    with blank.office() as office:
        office.add("Rosters", "Team", *[("Lyon", *player) for player in SQUAD[2:]], ("Lion", "X", "GK", 1))
        office.add(
            "Rosters",
            "Team",
            *[("Metz", *player) for player in SQUAD],
            ("Metz", "Y", "FW", 11),
            ("Metz", "Z", "FW", 0, 2),
        )
    output = blank.refused("start")
    for code in ("no-keeper", "unknown-team", "level-too-high", "level-zero", "no-roster"):
        assert f"[{code}]" in output


@pytest.mark.parametrize(("count", "warned"), [(8, True), (9, False), (12, False), (13, True)])
def test_start_warns_of_a_division_that_the_defaults_are_not_tuned_for(blank, count, warned):
    teams(blank, *[(f"Club {n}",) for n in range(count)])
    assert ("[division-size]" in blank.ok("start")) == warned


def test_start_refuses_a_folder_with_a_record_or_a_master(league):
    assert "[already-started]" in league.refused("start")
    shutil.rmtree(league.path / "private")
    assert "[already-started]" in league.refused("start")


def test_with_no_seed_each_league_has_its_own_dice_and_keys(blank, tmp_path):
    teams(blank, ("Lyon",), ("Metz",))
    twins = [blank, blank.copy(tmp_path / "twin")]
    for twin in twins:
        twin.ok("start")
    assert len({twin.master().label("Summary", "Dice hash").value for twin in twins}) == 2
    assert len({Book(twin.issued("Lyon")).label("Start", "Key").value for twin in twins}) == 2


def test_the_office_is_never_rewritten(league):
    before = (league.path / "office.xlsx").read_bytes()
    league.play()
    assert (league.path / "office.xlsx").read_bytes() == before


@pytest.mark.slow
def test_a_rule_change_applies_from_the_next_round_and_is_announced(league):
    league.play()
    league.set_rules(gate_fixed_1=300, gate_base_1=0)
    assert league.codes("warning") == ["rule-changed"] * 2
    league.play()
    master = league.master()
    gates = {(row["Round"], row["Amount"]) for row in master.rows("Ledger", "Entry")}
    assert gates == {(1, 44), (1, 22), (2, 200), (2, 100)}
    assert 'From round 2, "K of every gate in division 1" is 300 instead of 30.' in master.text("Summary")
    assert [master.cell("Rules", "Rule", "gate_fixed_1", c).value for c in ("Value", "From round")] == [300, 2]


def test_a_rule_that_cannot_change_now_is_refused_with_the_reason(league):
    league.set_rules(win_points=3)
    league.play()
    league.set_rules(win_points=4, starting_cash=900)
    assert sorted(league.codes()) == ["rule-fixed", "rule-mid-season"]


def test_a_renamed_team_is_a_problem_and_a_moved_one_is_not(league):
    with league.office() as office:
        office.cell("Teams", "Team", "Metz", "Division").value = 2
    assert league.codes() == []
    with league.office() as office:
        office.cell("Teams", "Team", "Lyon", "Team").value = "Lyonnais"
    assert league.codes() == ["team-renamed"]


def test_the_key_stays_until_the_coach_changes(league, tmp_path):
    def key():
        return Book(league.issued("Lyon")).label("Start", "Key").value

    first = key()
    league.play()
    assert key() == first
    old = shutil.copy(league.issued("Lyon"), tmp_path)
    with league.office() as office:
        office.cell("Teams", "Team", "Lyon", "Coach").value = "Someone else"
    assert "[new-key]" in league.ok("publish")
    assert key() != first
    shutil.copy(old, league.inbox)
    assert league.codes() == ["wrong-key"]


def test_autofill_serves_only_teams_with_no_sheet(league):
    with league.reply("Lyon") as sheet:
        sheet.zones(Dupont=None)
    assert "Left alone" in league.ok("autofill", "--team", "lyon", "--team", "nimes")
    assert league.check()["missing"] == ["Brest", "Metz"]
    assert 'Did you mean "Metz"?' in league.refused("autofill", "--team", "Mets")
    league.ok("autofill")
    assert len(list(league.inbox.iterdir())) == 4


def test_status_says_who_has_sent_what(league):
    league.ok("autofill", "--team", "Metz")
    with league.reply("Lyon") as sheet:
        sheet.zones(Dupont=None)
    lines = [" ".join(line.split()) for line in league.ok("status").splitlines()]
    assert {"Lyon has errors inbox/Lyon.xlsx", "Brest missing", "Metz valid inbox/computer-metz-r01.xlsx"} <= set(lines)
    assert lines[-1].startswith("Next:")


@pytest.mark.slow
def test_a_league_edited_and_saved_in_libreoffice_plays_its_rounds(libreoffice, tmp_path):
    league = League.new(tmp_path / "league")

    def resave(files):
        for file, saved in zip(files, libreoffice.save_as(files), strict=True):
            shutil.copy(saved, file)

    teams(league, ("Lyon",), ("Metz",))
    resave([league.path / "office.xlsx"])
    league.ok("start")
    for team in ("Lyon", "Metz"):
        with league.reply(team) as sheet:
            sheet.add("Squad", "Player", *[player for player in SQUAD if player[2] > 1])
    resave(list(league.inbox.iterdir()))
    league.ok("round")
    for team in ("Lyon", "Metz"):
        with league.reply(team) as sheet:
            sheet.zones(Dior="MF")
    resave(list(league.inbox.iterdir()))
    assert league.check()["problems"] == []
    league.ok("round")
    assert "Dior 3" in league.report("Lyon")


def test_a_running_league_is_taken_over_with_its_rosters_cash_and_divisions(blank):
    pyramid = {"Lyon": (1, None, 1200), "Metz": (1, None, 0), "Pau": (2, "a", None), "Dax": (2, "A", None)}
    teams(
        blank, *[(name, None, None, division, None, group, cash) for name, (division, group, cash) in pyramid.items()]
    )
    with blank.office() as office:
        office.add("Rosters", "Team", *[(team, *player, 3) for team in pyramid for player in SQUAD])
        office.add("Rosters", "Team", ("Lyon", "Vieux", "DF", 9, 5, "MT / fw"))
    blank.ok("start")
    master = blank.master()
    assert [row["Opening"] for row in master.rows("Revenue", "Team")] == [1200, 0, 500, 500]
    assert [row["Division"] for row in master.rows("Standings", "Division")] == [1, 1, "2A", "2A"]
    [veteran] = [row for row in master.rows("Rosters", "Team") if row["Player"] == "Vieux"]
    assert (veteran["Age"], veteran["Also plays"], veteran["Value"]) == (5, "MF, FW", 135)


def test_a_competition_that_the_season_does_not_have_is_a_problem(league):
    with league.office() as office:
        office.add("Calendar", "Round", (1, None, "League"), (2, None, "Cup"))
    assert league.problems() == [("other-competition", "Calendar", "C5")]


def test_with_closed_books_the_master_has_no_accounts_and_the_report_has(tmp_path):
    league = League.founded(tmp_path / "L", closed_books=True)
    league.play()
    master = league.master()
    assert not {"Ledger", "Revenue"} & set(master.book.sheetnames)
    assert {(row["Level"], row["Value"]) for row in master.rows("Rosters", "Team")} == {(None, None)}
    assert "cash" not in all_xml(league.path / "master.xlsx").split("<c:chartSpace", 1)[1].split("</c:chartSpace>")[0]
    assert "Gates" in league.report("Lyon")


def test_a_deal_goes_through_real_sheets(league):
    with league.reply("Lyon") as sheet:
        sheet.cell("Sell", "Player", "Frêle", "To").value = "Metz"
        sheet.cell("Sell", "Player", "Frêle", "Price").value = "400 K"
    with league.reply("Metz") as sheet:
        sheet.add("Buy", "Player", ("frele", "Lyon", 400))
    assert "Suspect deal for Frêle" in league.play()
    assert "Frêle 2 has joined you" in league.report("Metz")
    assert [league.master().cell("Revenue", "Team", team, "Transfers").value for team in ("Lyon", "Metz")] == [
        400,
        -400,
    ]


def test_a_team_added_before_the_founding_round_joins_at_once(blank):
    teams(blank, ("Lyon",), ("Metz",))
    blank.ok("start")
    teams(blank, ("Pau",))
    assert "[team-joins]" in blank.ok("publish")
    blank.play()
    assert len(blank.master().rows("Fixtures", "Round")) == 6
    assert blank.master().cell("Revenue", "Team", "Pau", "Closing").value == 500


@pytest.mark.slow
@pytest.mark.rule("football-165", "football-168")
def test_between_seasons_teams_join_leave_and_are_renamed(tmp_path):
    league = League.founded(tmp_path / "L", ("Lyon", "Metz"), auction_rounds=1, liquidation_points=0)
    league.play()
    teams(league, ("Pau", "New"))
    with league.office() as office:
        office.cell("Teams", "Team", "Metz", "Leaves").value = "oui"
        office.cell("Teams", "Team", "Lyon", "Coach").value = "Successor"
    league.ok("publish")
    assert "next season" in Book(league.issued("Pau")).text("Start")
    for _round in range(4):
        league.play()
    with league.reply("Lyon") as sheet:
        sheet.label("Club", "New name").value = "Phénix"
    assert "Metz has left the league" in league.ok("round")
    assert sorted(path.name for path in league.outbox.iterdir()) == ["pau-r07.xlsx", "phenix-r07.xlsx"]
    assert league.check() == {"problems": [], "missing": ["Pau"]}
    league.play()
    league.play()
    assert {row["Team"] for row in league.master().rows("Revenue", "Team")} == {"Phénix", "Pau"}
    assert {row["Team"] for row in Book(league.path / "master-season-1.xlsx").rows("Standings", "Division")} == {
        "Lyon",
        "Metz",
    }


@pytest.mark.slow
def test_a_team_that_has_not_joined_yet_is_withdrawn_or_corrected_in_its_row(league):
    teams(league, ("Dxa",))
    league.ok("publish")
    with league.office() as office:
        office.cell("Teams", "Team", "Dxa", "Team").value = "Dax"
    league.ok("publish")
    assert [path.name for path in league.outbox.glob("d*")] == ["dax-r01.xlsx"]
    with league.office() as office:
        office.cell("Teams", "Team", "Dax", "Leaves").value = "yes"
    league.play()
    assert list(league.outbox.glob("d*")) == []
