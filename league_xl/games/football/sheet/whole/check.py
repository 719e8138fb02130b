"""From a sheet to orders that a round can play, with everything that was wrong on the way."""

from dataclasses import replace

from league_xl.core.orders.tables import Row, Sheet
from league_xl.core.round import Checked
from league_xl.games.football.model import Phase, Player
from league_xl.games.football.orders import Orders
from league_xl.games.football.players import recruited
from league_xl.games.football.sheet import bids, tabs
from league_xl.games.football.sheet.check_break import read_training, read_wishes, within_pv
from league_xl.games.football.sheet.check_market import check_means, read_sales, read_scouting, read_signings
from league_xl.games.football.sheet.check_match import read_friendly, read_letters, with_team
from league_xl.games.football.sheet.check_squad import check_squad, read_recruits
from league_xl.games.football.sheet.shared.reading import ProblemLog
from league_xl.games.football.sheet.whole.fill import standing_orders
from league_xl.games.football.view import View


def check(view: View, sheet: Sheet) -> Checked[Orders]:
    if view.founding:
        return check_squad(view, sheet)
    found = ProblemLog()
    orders, newcomers = _business(view, sheet, found)
    orders = read_wishes(view, sheet[tabs.CLUB], orders, found)

    # A sheet that was written for another round would announce its absence a second time.
    cells = sheet[tabs.TACTICS].labels
    if tabs.ROUNDS_AWAY in cells.values and tabs.ROUNDS_AWAY not in cells.bad and not sheet.borrowed:
        orders = replace(orders, rounds_away=cells.whole(tabs.ROUNDS_AWAY))

    if view.opponent:
        kicks, dives = (read_letters(view, sheet[tabs.PENALTIES], column, found) for column in (tabs.KICKS, tabs.DIVES))
        orders = with_team(view, sheet, replace(orders, kicks=kicks, dives=dives), newcomers, view.allowance(), found)
    elif friendly := read_friendly(view, sheet[tabs.FRIENDLY], found):
        allowance = view.allowance(friendly.venue, hard_play=friendly.hard_play)
        orders = with_team(view, sheet, replace(orders, friendly=friendly), newcomers, allowance, found)
    return Checked(orders, found.problems, found.repairs)


def _business(view: View, sheet: Sheet, found: ProblemLog) -> tuple[Orders, list[tuple[Row, Player | None]]]:
    """Also returns the rows of new players who may take part in this round's match."""
    signed = read_signings(view, sheet[tabs.BUY], found)
    signings = [signing for _row, signing in signed]
    read = read_training(view, sheet[tabs.TRAINING], found)
    sales = read_sales(view, sheet[tabs.SELL], signings, {key: drill for key, (_row, drill) in read.items()}, found)
    dealt = [sale.player for sale in sales if sale.to > 0]
    drills = within_pv(view, sheet[tabs.TRAINING], read, dealt, signed, found) if view.day.phase is Phase.BREAK else {}

    rows = sheet[tabs.TRAINEES].rows
    taken = read_recruits(rows, (player.name for player in view.club.players), view.rules, found.problems)
    recruits = tuple(recruit for _row, recruit in taken)
    trainees = recruited(view.club, recruits, view.rules).players[len(view.club.players) :]
    players = {id(row): player for (row, _recruit), player in zip(taken, trainees, strict=True)}
    for row in rows:
        if id(row) not in players:
            found.drop(row, tabs.PLAYER)
    players |= {
        id(row): s.expected for row, s in signed if row.text(tabs.NEW_ZONE) and s.position and s.level is not None
    }

    orders = replace(
        standing_orders(view),
        recruits=recruits,
        signings=tuple(signings),
        sales=tuple(sales),
        training=drills,
        scouting=read_scouting(view, sheet[tabs.SCOUTING], found),
        bids=bids.read(view, sheet[bids.BIDS], found),
    )
    check_means(view, sheet, orders, found)
    return orders, [(row, players.get(id(row))) for row in (*rows, *sheet[tabs.BUY].rows)]
