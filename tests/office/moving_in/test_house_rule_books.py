"""House rules and a league's own tables in the master, the audit and a simulation."""

import re

import pytest

from league_xl.core.i18n import speaking
from tests.support.books import Book, editing
from tests.support.league import SQUAD, League, run

CLEAN_SHEET = "=Clean [b]sheet"
RULES = (
    (CLEAN_SHEET, "goals against", None, 0, "cash", 7),
    ("Dull", "goals for", 0, 0, "cash", -3),
    ("Close", "margin", -1, 1, "league points", 2),
)
SAVES_ALL = {"gk_save_base": 100}
"""Every match ends 0-0, so each of those rules holds for every team."""


def news(league, label):
    return [row[1] for row in league.master().book["Summary"].values if row[0] == label]


def remove_row(office, tab, first, key):
    office.book[tab].delete_rows(office.cell(tab, first, key, first).row)


@pytest.fixture(scope="module")
def ruled(_started, tmp_path_factory):
    """Three matchdays. The rules change before the second, and a figure is given up before the third."""
    league = _started.copy(tmp_path_factory.mktemp("ruled") / "Amis")
    league.set_rules(**SAVES_ALL)
    with league.office() as office:
        office.add("House rules", "Name", *RULES)
        office.add("Tables", "Table", ("gate_fixed", 1, 90), ("gate_base", 1, 0))
    league.play()
    with league.office() as office:
        office.cell("House rules", "Name", CLEAN_SHEET, "Amount").value = 9
        remove_row(office, "House rules", "Name", "Dull")
        office.cell("Tables", "Table", "gate_fixed", "Value").value = 120
    league.rules(("Lyon", "points", None, -3), ("Metz", "points", None, 2))
    league.play()
    league.second_news = news(league, "House rule") + news(league, "Rule change")
    league.second_bulletin = (league.path / "site/bulletin.md").read_text("utf-8")
    with league.office() as office:
        remove_row(office, "Tables", "Table", "gate_fixed")
    league.rule("Brest", "award", value="3-0", round=1)
    league.play()
    return league


def audit(path):
    result = run("audit", path)
    return result.exit_code, re.findall(r"Error .*?, '?([\w ]+)'?!([A-Z]+\d+): .* \[(.*)\]", result.output)


def forged(league, tmp_path, forge):
    with editing(league.path / "master.xlsx", tmp_path / "master.xlsx") as master:
        forge(master)
    code, problems = audit(tmp_path / "master.xlsx")
    assert code == 1
    return problems


def ledger_cells(league, column, **wanted):
    entries = enumerate(league.master().rows("Ledger", "Entry"), 4)
    return [f"{column}{row}" for row, entry in entries if wanted.items() <= entry.items()]


@pytest.mark.slow
def test_the_master_lists_each_rule_and_figure_with_its_rounds(ruled):
    master = ruled.master()
    assert [tuple(row.values())[:8] for row in master.rows("House rules", "Name")] == [
        ("Close", "margin", -1, 1, "league points", 2, 1, None),
        (CLEAN_SHEET, "goals against", None, 0, "cash", 9, 2, None),
        (CLEAN_SHEET, "goals against", None, 0, "cash", 7, 1, 1),
        ("Dull", "goals for", 0, 0, "cash", -3, 1, 1),
    ]
    assert [tuple(row.values())[:5] for row in master.rows("Tables", "Table")] == [
        ("gate_fixed", 1, None, 3, "none before round 1; 90 before round 2; 120 before round 3"),
        ("gate_base", 1, 0, 1, "none before round 1"),
    ]
    assert [row["Value"] for row in ruled.rulings() if row["Ruling"] == "points"] == [-3, "+2"]


def test_a_change_is_announced_in_plain_words(ruled):
    assert ruled.second_news == [
        f'From round 2, "{CLEAN_SHEET}" gives +9 K when "goals against" is at most 0, '
        'instead of +7 K when "goals against" is at most 0.',
        'From round 2, "Dull" no longer applies.',
        'From round 2, "K of every gate, by division" at level 1 is 120 instead of 90.',
    ]
    assert r'"=Clean \[b\]sheet" gives +9 K' in ruled.second_bulletin
    assert news(ruled, "House rule") == []
    assert news(ruled, "Rule change") == [
        'From round 3, "K of every gate, by division" at level 1 follows the Rules tab instead of being 120.'
    ]


def test_many_figures_of_one_table_share_a_line_of_news(league):
    with league.office() as office:
        office.add("Tables", "Table", *[("gk_save", level, 50) for level in (1, 2, 3, 4)], ("sw_stop", 2, 9))
        office.add("House rules", "Name", RULES[2])
    league.ok("publish")
    assert news(league, "Rule change") + news(league, "House rule") == [
        'From round 1, several figures of "% of shots that a GK saves, by his level" change: '
        "see the master's Tables tab.",
        'From round 1, "% of shots that a SW stops, by his level" at level 2 is 9 instead of following the Rules tab.',
        'From round 1, "Close" gives +2 league points when "margin" is between -1 and 1.',
    ]


def test_revenue_and_totals_have_the_category_only_where_it_is_used(ruled, league):
    master = ruled.master()
    assert {row["House rules"] for row in master.rows("Revenue", "Team")} == {7 - 3 + 9 + 9}
    totals = {row["Category"]: list(row.values())[1:] for row in master.rows("Totals", "Category")}
    assert totals["House rules"] == [4 * 25, 4 * 3, 4 * 22, 0]
    assert totals["Gates"][0] == 2 * (90 + 120 + 30)
    plain = league.master()
    assert {"House rules", "Tables"}.isdisjoint(plain.book.sheetnames)
    assert "House rules" not in plain.text("Revenue") + plain.text("Totals")


@pytest.mark.slow
def test_an_honest_master_passes_whatever_was_changed_or_awarded_since(ruled, libreoffice):
    path = ruled.path / "master.xlsx"
    for master in (path, *libreoffice.recalculate([path])):
        result = run("audit", master)
        assert result.exit_code == 0, result.output
        assert "House rules" not in result.output


def test_a_changed_payment_is_named(ruled, tmp_path):
    cell = ledger_cells(ruled, "E", Category="House rules", Round=1, Amount=7)[0]

    def raise_it(master):
        master.book["Ledger"][cell] = 9

    assert forged(ruled, tmp_path, raise_it) == [("Ledger", cell, "wrong-amount")]


def test_a_payment_that_no_rule_of_its_round_calls_for_is_named(ruled, tmp_path):
    def drop_the_rule(master):
        remove_row(master, "House rules", "Name", "Dull")

    cells = ledger_cells(ruled, "E", Note="Dull")
    assert len(cells) == 4
    assert forged(ruled, tmp_path, drop_the_rule) == [("Ledger", cell, "not-due") for cell in cells]


def test_a_missing_payment_is_named_at_its_rule(ruled, tmp_path):
    def prolong(master):
        master.cell("House rules", "Name", "Dull", "Last round").value = 2

    assert forged(ruled, tmp_path, prolong) == [("House rules", "F7", "unpaid")] * 4


def test_gates_are_checked_against_the_figure_of_their_round(ruled, tmp_path):
    def rewrite(master):
        cell = master.cell("Tables", "Table", "gate_fixed", "Earlier values")
        cell.value = cell.value.replace("120", "150")

    cells = ledger_cells(ruled, "E", Category="Gates", Round=2)
    assert len(cells) == 4
    assert forged(ruled, tmp_path, rewrite) == [("Ledger", cell, "wrong-amount") for cell in cells]


@pytest.mark.parametrize(
    ("tab", "cell", "value", "code"),
    [
        ("House rules", "B5", "corners", "not-of-the-game"),
        ("Tables", "A5", "corners", "not-of-the-game"),
        ("Tables", "C5", -1, "bad-setting"),
    ],
)
def test_a_rule_or_figure_that_the_game_cannot_have_ends_the_audit(ruled, tmp_path, tab, cell, value, code):
    def forge(master):
        master.book[tab][cell] = value

    assert forged(ruled, tmp_path, forge) == [(tab, cell, code)]


def test_a_game_masters_notes_under_the_same_names_are_not_read_as_rules(league, tmp_path):
    with editing(league.path / "master.xlsx", tmp_path / "master.xlsx") as master:
        for name in ("House rules", "Tables"):
            master.book.create_sheet(name).append(["Amount", "Value", "Be polite."])
    assert audit(tmp_path / "master.xlsx") == (0, [])


@pytest.mark.slow
def test_closed_books_in_french_pass_in_every_season(tmp_path):
    league = League.founded(tmp_path / "L", ("Lyon", "Metz"), closed_books="yes", **SAVES_ALL)
    with league.office() as office:
        office.label("League", "Language").value = "fr"
        office.add("House rules", "Name", RULES[0])
        office.add("Tables", "Table", ("income", 1, 111))
    for _round in range(12):
        league.play()
        if (league.path / "master-season-1.xlsx").exists():
            break
    with league.office() as office:
        office.cell("House rules", "Name", CLEAN_SHEET, "Amount").value = 9
    league.play()
    with speaking("en"):
        league.ok("audit")
    treasury = Book(league.path / "private/accounts.xlsx", values=True)
    assert [row["Montant"] for row in treasury.rows("Règles maison", "Nom")] == [9, 7]
    finished = Book(league.path / "master-season-1.xlsx", values=True).rows("Règles maison", "Nom")
    assert [(row["Montant"], row["Dernière ronde"]) for row in finished] == [(7, None)]


def seasons(league, *options):
    output = " ".join(league.ok("simulate", "--runs", 1, "--seasons", 1, *options).split())
    rows = Book(league.path / "simulation.xlsx", values=True).rows("Seasons", "Measure")
    return {row["Measure"]: row for row in rows}, output


@pytest.mark.slow
def test_a_simulation_tries_a_house_rule_beside_those_in_force(league):
    league.set_rules(**SAVES_ALL)
    with league.office() as office:
        office.add("House rules", "Name", RULES[2])
    league.play()
    with league.office() as office:
        office.cell("House rules", "Name", "Close", "Amount").value = 5
    trends, output = seasons(league)
    # Six draws of 1 point each. The first has earned its bonus already.
    points = trends["League points, on average"]
    assert (points["In force"], points["Proposed"]) == (6 + 6 * 2, 6 + 2 + 5 * 5)
    assert "never miss a sheet" not in output
    assert [row["Amount"] for row in league.master().rows("House rules", "Name")] == [2]


def test_a_simulation_tries_a_table_and_says_that_no_sheet_is_missed(league):
    with league.office() as office:
        office.add("Tables", "Table", *[("gk_save", level, 100) for level in range(16)])
        office.add("House rules", "Name", ("Late", "sheet in time", 0, 0, "cash", -5))
    trends, output = seasons(league, "--seed", 1)
    assert trends["Goals a match"]["In force"] > trends["Goals a match"]["Proposed"] == 0
    assert "League points, on average" not in trends
    assert "never miss a sheet, which bears on these house rules: Late." in output


@pytest.mark.parametrize(
    ("tab", "first", "rows"),
    [
        ("House rules", "Name", [("Corners", "corners", 1, None, "cash", 5)]),
        ("House rules", "Name", [RULES[1], RULES[1]]),
        ("Tables", "Table", [("gk_save", 3, 101)]),
    ],
)
def test_a_simulation_refuses_a_proposal_with_an_error(league, tab, first, rows):
    with league.office() as office:
        office.add(tab, first, *rows)
    assert re.search(rf"office.xlsx, '?{tab}'?![A-Z]\d", league.refused("simulate", "--runs", 1))


@pytest.mark.parametrize(("played", "points"), [(1, [6 + 3, 0 + 3]), (2, [12, 0])])
def test_a_league_that_moved_in_is_simulated_and_owes_nothing_for_its_past(blank, played, points):
    """Lyon has won 4-0 on each matchday so far, for 2 points and a bonus of 4. A 0-0 brings 1 and a bonus of 2."""
    blank.set_rules(**SAVES_ALL)
    with blank.office() as office:
        office.label("League", "Season").value = 15
        office.add("Teams", "Team", ("Lyon", "Coach"), ("Metz", "Coach"))
        office.add("Rosters", "Team", *[(team, *player) for team in ("Lyon", "Metz") for player in SQUAD])
        office.add("Fixtures", "Matchday", *[(1, "Lyon", "Metz", 4, 0), (2, "Metz", "Lyon", 0, 4)][:played])
        office.add("House rules", "Name", *RULES, ("Rout", "margin", 4, None, "league points", 4))
    blank.ok("start", "--seed", 1)
    assert ledger_cells(blank, "E", Category="House rules") == []
    blank.ok("audit")

    trends, _output = seasons(blank)
    assert [trends[f"League points of the {end}"]["In force"] for end in ("first", "last")] == points
    assert {row["Season"] for row in trends.values()} == {15}
