"""Checks everything about a match: its terms, the line-up and the tactics together, and the penalties."""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.i18n import listed, msg
from league_xl.core.orders.tables import YES, Column, Row, Sheet, Tab
from league_xl.games.football import problem_types
from league_xl.games.football.match.lineup import (
    Allowance,
    balance_cap,
    balanced,
    bare_levels,
    to_the_weakest,
    zone_totals,
)
from league_xl.games.football.match.repair import lineup_repairs, playable, tactics_repairs
from league_xl.games.football.model import FIELD, KEEPERS, SW, Player
from league_xl.games.football.orders import Friendly, Orders, Venue
from league_xl.games.football.players import can_play
from league_xl.games.football.sheet import options, tabs
from league_xl.games.football.sheet.check_lineup import read_lineup
from league_xl.games.football.sheet.check_tactics import read_tactics, tactics_problems, zone_rows
from league_xl.games.football.sheet.shared.reading import ProblemLog
from league_xl.games.football.view import View

LETTERS = {tabs.KICKS: "GD", tabs.DIVES: "GDMO"}
SEPARATORS = " ,-"
ENGLISH = {"L": "G", "R": "D"}


def read_friendly(view: View, tab: Tab, found: ProblemLog) -> Friendly | None:
    cells = tab.labels
    opponent = found.picked(cells, tabs.OPPONENT, options.sparring_partners(view))
    if opponent is None:
        return None
    if not cells.text(tabs.VENUE):
        found.drop(cells, tabs.VENUE, None if tabs.VENUE in cells.bad else problem_types.NO_VENUE)
        return None
    return Friendly(opponent, Venue(cells.text(tabs.VENUE)), cells.text(tabs.HARD_PLAY_AGREED) == YES)


def read_letters(view: View, tab: Tab, column: Column, found: ProblemLog) -> str:
    """football-158, football-159, football-161."""
    letters = "".join(ENGLISH.get(c, c) for c in tab.labels.text(column).upper() if c not in SEPARATORS)
    if set(letters) - set(LETTERS[column]):
        found.drop(
            tab.labels, column, problem_types.BAD_LETTERS, list=msg(column.header), letters=listed(LETTERS[column])
        )
        return ""
    if 0 < len(letters) < view.rules.shootout_kicks:
        found.report(
            problem_types.SHORT_LIST, tab.labels, column, list=msg(column.header), least=view.rules.shootout_kicks
        )
    return letters


def with_team(
    view: View,
    sheet: Sheet,
    orders: Orders,
    newcomers: Sequence[tuple[Row, Player | None]],
    allowance: Allowance,
    found: ProblemLog,
) -> Orders:
    """The team as it would stand if all the club's business went through."""
    rules, tab, problems = view.rules, sheet[tabs.TACTICS], found.problems
    sold = {sale.player for sale in orders.sales}
    asked = read_lineup(sheet[tabs.LINEUP], view.club.players, sold, newcomers, rules, problems)
    everyone = [*view.club.players, *(player for _row, player in newcomers if player)]
    possible = {
        p.id: asked.lineup[p.id] for p in everyone if p.id in asked.lineup and can_play(p.position, asked.lineup[p.id])
    }
    levels = bare_levels(everyone, possible, rules)
    rows = zone_rows(tab, problems)
    wanted = read_tactics(tab, rows)
    if tab.broken or (sheet.borrowed and bool(wanted.home) != bool(allowance.home)):
        if not tab.broken:
            found.report(problem_types.VENUE_CHANGED, tab.headers, tabs.TACTICS_ZONE)
        wanted = replace(wanted, home=to_the_weakest(levels, allowance.home))
    single = {**levels, **{zone: 0 for zone in KEEPERS if asked.counts[zone] > 1}}
    problems += tactics_problems(tab, rows, wanted, single, asked.counts[SW] > 0, allowance, rules)

    # Balance is tested with every point in (football-11), and only if the totals are the ones that the coach meant.
    totals = zone_totals(levels, wanted, rules)
    known = asked.complete and possible == asked.lineup and not tab.broken and not any(row.bad for row in tab.rows)
    if known and not balanced(totals, rules):
        field = [totals[zone] for zone in FIELD]
        fault = problem_types.UNBALANCED if view.can_balance else problem_types.CANNOT_BALANCE
        found.report(
            fault,
            sheet[tabs.LINEUP].headers,
            tabs.ZONE,
            strongest=max(field),
            weakest=min(field),
            cap=balance_cap(field, rules),
        )

    players = [player for player in everyone if player.id not in sold]
    lineup, tactics = playable(players, possible, wanted, allowance, rules, lambda: view.can_balance)
    found.repairs += lineup_repairs(asked.lineup, lineup, everyone) + tactics_repairs(wanted, tactics)
    return replace(orders, lineup=lineup, tactics=tactics)
