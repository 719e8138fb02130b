"""From a sheet to orders that a round can play, with everything that was wrong on the way.

The reader has already applied each table's own rules. A row that breaks one is dropped or mended here without a word.
"""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Sheet
from league_xl.core.round import Checked
from league_xl.games.football.match.lineup import Allowance
from league_xl.games.football.match.repair import lineup_repairs, playable, tactics_repairs
from league_xl.games.football.model import Phase
from league_xl.games.football.orders import Orders
from league_xl.games.football.sheet import (
    bids,
    buy,
    club,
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
from league_xl.games.football.sheet.shared.new_players import Newcomer
from league_xl.games.football.sheet.whole import means
from league_xl.games.football.sheet.whole.fill import standing_orders
from league_xl.games.football.view import View


def check(view: View, sheet: Sheet) -> Checked[Orders]:
    log = ProblemLog()
    if view.founding:
        orders = Orders(recruits=squad.read(view, sheet[squad.SQUAD], log))
    else:
        orders, newcomers = _read_business(view, sheet, log)
        orders = club.read(view, sheet[club.CLUB], orders, log)
        orders = replace(orders, rounds_away=tactics.read_rounds_away(sheet, standing=orders.rounds_away))
        orders = _read_match(view, sheet, orders, newcomers, log)
    return Checked(orders, log.problems, log.repairs)


def _read_business(view: View, sheet: Sheet, log: ProblemLog) -> tuple[Orders, list[Newcomer]]:
    """All that happens before the match. A tab that the sheet lacks reads as empty."""
    purchases = buy.read(view, sheet[buy.BUY], log)
    signings = tuple(purchase.signing for purchase in purchases)
    asked_drills = training.read_rows(view, sheet[training.TRAINING], log)
    drills = {player_id: asked.drill for player_id, asked in asked_drills.items()}
    sales = sell.read(view, sheet[sell.SELL], signings, drills, log)
    if view.day.phase is Phase.BREAK:
        sold_to_clubs = [sale.player for sale in sales if sale.is_to_a_club]
        drills = training.settle(view, sheet[training.TRAINING], asked_drills, sold_to_clubs, purchases, log)
    else:
        drills = {}
    recruits, new_trainees = trainees.read(view, sheet[trainees.TRAINEES], log)

    orders = replace(
        standing_orders(view),
        recruits=recruits,
        signings=signings,
        sales=tuple(sales),
        training=drills,
        scouting=scouting.read(view, sheet[scouting.SCOUTING], log),
        bids=bids.read(view, sheet[bids.BIDS], log),
    )
    means.check(view, sheet, orders, log)
    return orders, [*new_trainees, *buy.newcomers(sheet[buy.BUY], purchases)]


def _read_match(view: View, sheet: Sheet, orders: Orders, newcomers: Sequence[Newcomer], log: ProblemLog) -> Orders:
    """Adds the orders for a fixture, or for a friendly if the coach asks for one."""
    if view.opponent:
        kicks = penalties.read(view, sheet[penalties.PENALTIES], penalties.KICKS, log)
        dives = penalties.read(view, sheet[penalties.PENALTIES], penalties.DIVES, log)
        return _read_team(view, sheet, replace(orders, kicks=kicks, dives=dives), newcomers, view.allowance(), log)
    terms = friendly.read(view, sheet[friendly.FRIENDLY], log)
    if terms is None:
        return orders
    allowance = view.allowance(terms.venue, hard_play=terms.hard_play)
    return _read_team(view, sheet, replace(orders, friendly=terms), newcomers, allowance, log)


def _read_team(
    view: View, sheet: Sheet, orders: Orders, newcomers: Sequence[Newcomer], allowance: Allowance, log: ProblemLog
) -> Orders:
    """Adds a playable line-up and tactics, for the squad as it would stand if all the club's business went through."""
    sold = {sale.player for sale in orders.sales}
    asked = lineup.read(view, sheet[lineup.LINEUP], sold, newcomers, log)
    asked_tactics = tactics.read(view, sheet, asked, allowance, log)

    players = [player for player in asked.players if player.id not in sold]
    played_lineup, played_tactics = playable(
        players, asked.possible_zones, asked_tactics, allowance, view.rules, lambda: view.can_balance
    )
    log.repairs += lineup_repairs(asked.zones, played_lineup, asked.players)
    log.repairs += tactics_repairs(asked_tactics, played_tactics)
    return replace(orders, lineup=played_lineup, tactics=played_tactics)
