"""Lays out a club's order sheet for one round.

A tab is laid out after those whose cells it uses. The verdict names the first error in that same order.
"""

from collections.abc import Sequence

from league_xl.core.i18n import _
from league_xl.core.layout.formula import Formula, Term
from league_xl.core.orders.form import Form
from league_xl.core.orders.tables import Sheet, Table
from league_xl.games.football.market.values import federation_value
from league_xl.games.football.sheet import (
    bids,
    buy,
    club,
    forecast,
    friendly,
    lineup,
    penalties,
    scouting,
    sell,
    squad,
    tactics,
    trainees,
    training,
)
from league_xl.games.football.sheet.whole import means
from league_xl.games.football.sheet.whole.duty import duty
from league_xl.games.football.view import View


def lay_out(view: View, sheet: Sheet, form: Form) -> None:
    tables = duty(view).tables
    if not tables:
        return
    if view.founding:
        squad.lay_out(view, sheet[squad.SQUAD], form)
        return
    is_played: Formula | None = None
    terms = tactics.fixture_terms(view)
    if friendly.FRIENDLY in tables:
        is_played, terms = friendly.lay_out(view, sheet[friendly.FRIENDLY], form)
    business = _lay_out_business(view, sheet, form, tables, is_played)
    if lineup.LINEUP in tables:
        _lay_out_match(view, sheet, form, business, terms, is_played)
    if penalties.PENALTIES in tables:
        penalties.lay_out(view, sheet[penalties.PENALTIES], form)
    if club.CLUB in tables:
        club.lay_out(view, sheet[club.CLUB], form)
    _sort_tabs(form, tables)


def _lay_out_business(
    view: View, sheet: Sheet, form: Form, tables: Sequence[Table], is_played: Formula | None
) -> means.BusinessCells:
    player_values: Sequence[Term]
    if training.TRAINING in tables:
        drills = training.lay_out_inputs(view, sheet[training.TRAINING], form)
        player_values = [training.trained_value(view, drill) for drill in drills]
    else:
        player_values = [federation_value(player, view.rules) for player in view.squad]

    has_match = lineup.LINEUP in tables
    new_trainees = trainees.lay_out(view, sheet[trainees.TRAINEES], form, has_match=has_match, is_played=is_played)
    purchases = buy.lay_out(view, sheet[buy.BUY], form, has_match=has_match, is_played=is_played)
    sales = sell.lay_out(view, sheet[sell.SELL], form, purchases, player_values)
    business = means.BusinessCells(new_trainees, purchases, sales)

    spending = [means.lay_out_squad_left(view, form, business)]
    if scouting.SCOUTING in tables:
        spending.append(scouting.lay_out(view, sheet[scouting.SCOUTING], form))
    if bids.BIDS in tables:
        spending.append(bids.lay_out(view, sheet[bids.BIDS], form))
    means.lay_out_cash(view, form, tables, business, spending)

    if training.TRAINING in tables:
        training.lay_out_checks(view, form, drills, purchases, sales)
    return business


def _lay_out_match(
    view: View,
    sheet: Sheet,
    form: Form,
    business: means.BusinessCells,
    terms: tactics.MatchTerms,
    is_played: Formula | None,
) -> None:
    title = f"{view.team.name} - {duty(view).title}"
    with form.only_if(is_played):
        fielded = lineup.lay_out(
            view,
            sheet[lineup.LINEUP],
            form,
            title,
            buyers=business.sales.buyers,
            trainees=business.trainees,
            signings=business.purchases.players,
        )
        team = tactics.lay_out(view, sheet[tactics.TACTICS], form, title, fielded, terms)
    if view.opponent:
        forecast.lay_out(view, form, view.opponent.name, team)


def _sort_tabs(form: Form, tables: Sequence[Table]) -> None:
    """The coach sees them in the order of his duty, with the Forecast after Tactics."""
    names = []
    for table in tables:
        names.append(_(table.tab))
        if table is tactics.TACTICS:
            names.append(_(forecast.FORECAST_TAB))
    form.pages.sort(key=lambda page: names.index(page.name))
