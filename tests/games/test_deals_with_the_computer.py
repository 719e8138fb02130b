"""The computer makes no deal with a person, who is told so by the sheet, by `check` and in the report."""

from dataclasses import replace

import pytest

from league_xl.core.orders.form import Form
from tests.support.games import f1, football
from tests.support.games.f1 import M, Paddock, wish
from tests.support.games.football import Season, Y, orders_for
from tests.support.sheets import AMBER, GREEN, checked, edit, issue, shown_verdicts, stored_verdict

DEALS = {"Buy": {"buy": [("FW1", "Club 2", 300)]}, "Sell": {"sell": [("GK2", "Club 2", 300)]}}
ASKS = {"Business": {"New maker": "A", "Agreed price": M}}
OFFERS = {"Sales": {"Team 2": {"Price": M}}}


def season_with(*computers):
    season = Season(*[Y.replace("GK 5", "GK 5 1")] * 4, cash={1: 500})
    season.teams = {n: replace(team, by_computer=n in computers) for n, team in season.teams.items()}
    return season


def paddock_with(*computers, winter=False):
    """Team 1 owns the factory A."""
    paddock = Paddock(weeks=[1, 4], rosters={1: {"Factory": "yes"}}, cash=20 * M)
    if winter:
        paddock.race().race()
    teams = {n: replace(team, by_computer=n in computers) for n, team in paddock.context.teams.items()}
    paddock.context = replace(paddock.context, teams=teams)
    return paddock


def football_sheet(tab, *computers):
    view = season_with(*computers).view()
    return football.GAME, view, orders_for(view, **DEALS[tab])


def f1_sheet(edits, team, *computers, winter=False):
    view = paddock_with(*computers, winter=winter).view(team)
    return f1.GAME, view, edit(f1.GAME.as_issued(view), edits)


def cases():
    """Each sheet, with the warning that it calls for."""
    for tab in DEALS:
        yield football_sheet(tab, 2), "computers-club"
        for computers in ((), (3,), (1, 2)):
            yield football_sheet(tab, *computers), None
    for edits, team, code, winter in (
        (ASKS, 2, "computers-factory", False),
        (wish("B", ("A", M)), 2, "computers-factory", True),
        (OFFERS, 1, "computers-customer", False),
        (OFFERS, 1, "computers-customer", True),
    ):
        yield f1_sheet(edits, team, 3 - team, winter=winter), code
        for computers in ((3,), (1, 2)):
            yield f1_sheet(edits, team, *computers, winter=winter), None


def test_check_and_the_sheet_warn_only_a_person_who_names_the_computer():
    for (game, view, sheet), code in cases():
        problems = checked(game, view, sheet).problems
        verdict = stored_verdict(game, view, sheet)
        assert [problem.code for problem in problems] == ([code] if code else [])
        assert verdict.startswith(AMBER if code else GREEN)
        assert all(str(problem.message) in verdict for problem in problems)


@pytest.mark.slow
def test_libreoffice_gives_the_same_verdicts(libreoffice, tmp_path):
    sheets = [sheet for sheet, _code in cases()]
    files = [issue(game, view, tmp_path / f"{n}.xlsx", sheet) for n, (game, view, sheet) in enumerate(sheets)]
    assert shown_verdicts(files, libreoffice) == [stored_verdict(*sheet) for sheet in sheets]


def test_a_league_with_no_computer_has_no_cell_for_the_warning():
    def has_warning(*computers):
        game, view, sheet = football_sheet("Buy", *computers)
        game.lay_out(view, sheet, form := Form())
        return any("only at auction" in getattr(content, "text", "") for content, *_ in form.workings.cells.values())

    assert (has_warning(), has_warning(3)) == (False, True)


@pytest.mark.parametrize("tab", DEALS)
@pytest.mark.parametrize(("computer", "reason"), [(2, "only at auction"), (3, "its sheet had no deal with you")])
def test_a_clubs_report_says_why_its_deal_failed(tab, computer, reason):
    season = season_with(computer)
    season.order({1: DEALS[tab]})
    assert reason in season.news()


@pytest.mark.parametrize(
    ("team", "edits", "computer", "reason"),
    [
        (2, ASKS, 1, "sells no engines to a person"),
        (2, ASKS, 3, "did not offer you its engines"),
        (1, OFFERS, 2, "buys no engines from a person"),
        (1, OFFERS, 3, "did not take your engines"),
    ],
)
def test_an_f1_report_says_why_no_engines_were_sold(team, edits, computer, reason):
    assert reason in paddock_with(computer).race({team: edits}).report(team)
