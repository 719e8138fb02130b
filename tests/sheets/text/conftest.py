from dataclasses import replace

import pytest

from league_xl.games import GAMES
from tests.support.games.football import squad
from tests.support.random_sheets import views_by_kind
from tests.support.text_orders import Desk


def view_with(key, *tabs):
    """The first view whose sheet has those tabs."""
    firsts = (views[0] for views in views_by_kind(key))
    return next(view for view in firsts if {*tabs} <= {table.tab for table in GAMES[key].duty(view).tables})


@pytest.fixture
def desk_with():
    return lambda key, *tabs, **options: Desk(key, view_with(key, *tabs), **options)


@pytest.fixture
def club_of():
    """A football club on a matchday, with a SW and two substitutes, whose first players have the names given."""

    def desk(*names):
        view = view_with("football", "Lineup")
        usual = squad("GK 4, SW 3, DF 6 5, MF 5 5 4, FW 5 5 4 7 2 1", view.club.id)
        players = [replace(p, name=name) for p, name in zip(usual, names, strict=False)]
        club = replace(view.club, players=(*players, *usual[len(names) :]))
        return Desk("football", replace(view, club=club))

    return desk
