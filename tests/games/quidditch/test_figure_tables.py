"""A league's own costs and dice, from its Tables tab."""

import pytest

from league_xl.core.league_rules.figure_tables import OwnFigures
from league_xl.core.orders.form import Form
from league_xl.games import GAMES
from league_xl.games.quidditch.deeds import Deed
from league_xl.games.quidditch.match.terms import terms
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.sheet.actions import crib_page
from tests.support.games.quidditch import PASS, Pitch, do, passing
from tests.support.games.tournament import TurnBasedLeague
from tests.support.sheets import edit

GAME = GAMES["quidditch"]


def with_tables(figures):
    return {"tables": OwnFigures(tuple(figures.items()))}


@pytest.mark.parametrize(
    ("deed", "at_4"), [("PASS", (4, 4)), ("THROW", (2, 1)), ("HIT", (5, 4)), ("DEFLECT", (6, 8)), ("MENACE", (3, 1))]
)
def test_a_distance_with_no_row_keeps_the_rulebooks_terms(deed, at_4):
    keys = {table.key for table in GAME.figure_tables}
    figures = {f"{key} 2": 9 for key in (f"{deed.lower()}_cost", f"{deed.lower()}_handicap") if key in keys}
    pitch = Pitch(rules=with_tables(figures))
    found = [terms(pitch.match, pitch["nb"], Deed(deed), pitch.rules, zones=zones) for zones in (2, 4)]
    assert found == [(3 if deed == "MENACE" else 9, 9), at_4]


def test_the_referee_goes_by_the_leagues_figures():
    rules = with_tables({"pass_cost 3": 7, "fatigue 30": 2, "move_cost 2": 5})
    pitches = [passing(rules=rules).turn(PASS, do("ns", move="B4"), PASS=die) for die in (9, 10)]
    assert [(pitch.holder, pitch.pe("nc", "ns")) for pitch in pitches] == [("nd", [23, 25]), (None, [23, 25])]


def test_the_sheets_cost_and_chance_go_by_them():
    league = TurnBasedLeague("quidditch", **{"move_cost 1": 4, "fatigue 30": 2})
    view = league.views[league.home]
    chaser = next(player for player in view.players if player.role == "Chaser")
    orders = [{"Player": chaser.name, "Action": "RECOVER", "Move to": zone} for zone in ("C4", "C5")]
    form = Form()
    GAME.lay_out(view, edit(GAME.as_issued(view), {"Orders": orders}), form)
    [page] = [page for page in form.pages if page.name == "Orders"]
    chance = (chaser.skills["AGI"] + chaser.skills["PRE"] - 2) / 20
    assert [[page.cells[row, at][0].value for at in (10, 11)] for row in (5, 6)] == [[5, chance], [3, chance]]


def test_the_actions_tab_tells_the_captains():
    page = crib_page(Rules(**with_tables({"pass_cost 3": 7, "fatigue 9": 4, "fatigue 10": 3})))
    [note, on_passes] = [content for content, _style in page.cells.values() if "In this league" in str(content)]
    assert note.endswith("by the player's PE. In this league: 9 → 4, 10 → 3.")
    assert on_passes.endswith("PE for a pass, by its length in zones. In this league: 3 → 7.")
