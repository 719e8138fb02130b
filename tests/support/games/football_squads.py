"""Founding squads tried against computer coaches, in memory. The search for the best one plays these too."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from league_xl.core.competition.standings import TableRow
from league_xl.core.dice import season_dice
from league_xl.core.past import Past
from league_xl.core.round import Context
from league_xl.core.settings import Figure
from league_xl.games.football.coach import coach
from league_xl.games.football.game import Football
from league_xl.games.football.model import ZONES, State, Zone
from league_xl.games.football.orders import Orders, Recruit
from league_xl.games.football.rules import rules_from
from league_xl.games.football.season.table import tables
from league_xl.games.football.sheet.whole.fill import as_sheet
from league_xl.games.football.view import View
from league_xl.testing.playthrough import coach_dice, new_context

GAME = Football()
CLUBS = 10
STARS_AND_NO_KEEPER = "GK 0, DF 10 3 0, MF 10 6 0, FW 10 10 10 1"
KINDS = {
    "Attack": "GK 0, DF 10 0 0, MF 10 10 0, FW 10 10 10 0",
    "Midfield": "GK 0, DF 10 0 0, MF 10 10 10 0, FW 10 10 0",
    "Defence": "GK 0, DF 10 10 10 0, MF 10 10 0, FW 10 0 0",
    "Middling keeper": "GK 5, DF 10 0 0, MF 10 10 0, FW 10 10 0 0",
    "Strong keeper": "GK 10, DF 10 0 0, MF 10 10 0, FW 10 0 0 0",
    "Strong keeper, fewer trainees": "GK 10, DF 7 6 0, MF 7 7 0, FW 7 6 0 0",
    "Libero": "GK 0, SW 10, DF 10 0, MF 10 10 0, FW 10 0 0 0",
    "Keeper and libero": "GK 10, SW 5, DF 10 0, MF 10 0 0, FW 10 0 0 0",
    "Two trainees": "GK 5, DF 6 6 0, MF 7 6 6, FW 7 6 6 0",
    "Even, no trainees": "GK 5, DF 5 5 5, MF 5 5 5, FW 5 5 5 5",
}

Squad = tuple[tuple[Zone, int], ...]


class Entrant(NamedTuple):
    squad: Squad
    absent: bool = False
    """Its coach founds it and then sends nothing. Otherwise the computer coaches it."""


def squad_of(text: str) -> Squad:
    parts = (part.split() for part in text.split(","))
    return tuple((Zone(zone), int(level)) for zone, *levels in parts for level in levels)


def as_text(squad: Squad) -> str:
    by_zone = {zone: sorted((level for position, level in squad if position is zone), reverse=True) for zone in ZONES}
    return ", ".join(" ".join(map(str, (zone.value, *levels))) for zone, levels in by_zone.items() if levels)


def opening(seed: str, entrants: Mapping[int, Entrant], **settings: Figure) -> tuple[State, Context]:
    context = replace(new_context(GAME, CLUBS, 1, **settings), reports=False)
    teams = {
        seat: replace(team, by_computer=not (seat in entrants and entrants[seat].absent))
        for seat, team in context.teams.items()
    }
    opened = GAME.open(context, Past(), season_dice(seed, 1))
    return opened.state, replace(context, teams=teams, round=opened.round, cash=dict.fromkeys(teams, opened.cash))


def orders_of(view: View, entrant: Entrant | None, seed: str) -> Orders:
    if entrant and view.founding:
        recruits = tuple(Recruit(f"Player {n}", *player) for n, player in enumerate(entrant.squad, 1))
        # Through its sheet, so that it is held to the budget and the cash.
        return GAME.check(view, as_sheet(view, Orders(recruits=recruits))).orders
    if entrant and entrant.absent:
        return GAME.default_orders(view)
    return coach(view, coach_dice(seed, view.round, view.club.id), True)


def first_season(seed: str, entrants: Mapping[int, Entrant], **settings: Figure) -> Iterator[tuple[State, Context]]:
    """Before each round up to the last match, and after it. The computer founds the squads of the other clubs."""
    state, context = opening(seed, entrants, **settings)
    yield state, context
    while context.round <= last_matchday(state):
        views = GAME.views(state, context)
        orders = {seat: orders_of(view, entrants.get(seat), seed) for seat, view in views.items()}
        outcome = GAME.resolve(state, orders, frozenset(), context, season_dice(seed, 1))
        state, context = outcome.state, context.after(outcome)
        yield state, context


def last_matchday(state: State) -> int:
    return max(fixture.round for fixture in state.fixtures)


def table_of(state: State, context: Context) -> list[TableRow]:
    [table] = tables(state, rules_from(context.settings)).values()
    return list(table)


def final_table(seed: str, entrants: Mapping[int, Entrant], **settings: Figure) -> list[TableRow]:
    *_rounds, last = first_season(seed, entrants, **settings)
    return table_of(*last)
