"""Any game played in memory by computer coaches, for the benchmarks and the tests."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from league_xl.core.dice import Dice, season_dice
from league_xl.core.game import AnyGame
from league_xl.core.orders.tables import stored
from league_xl.core.problems import Problem
from league_xl.core.round import Context, Outcome, Team
from league_xl.core.settings import Figure
from league_xl.office.needed_parts import coach_of


@dataclass(frozen=True)
class PlayedRound:
    state: Any
    context: Context
    dice: Dice
    orders: Mapping[int, Any]
    problems: Sequence[Problem]
    outcome: Outcome[Any, Any]

    @property
    def next_context(self) -> Context:
        return self.context.after(self.outcome)


def new_context(game: AnyGame, teams: int, divisions: int = 1, **settings: Figure) -> Context:
    """That of a new office."""
    members = {n: Team(n, f"Team {n}", 1 + (n - 1) * divisions // teams) for n in range(1, teams + 1)}
    office = {tab.table.tab: stored(tab.rows) for tab in game.office.tabs}
    return Context(
        0, {setting.key: setting.default for setting in game.settings} | settings, members, {}, office=office
    )


def play_rounds(game: AnyGame, context: Context, seed: str) -> Iterator[PlayedRound]:
    """Never ends."""
    opening = game.open(context, {}, season_dice(seed, 1))
    state, context = (
        opening.state,
        replace(context, round=opening.round, cash=dict.fromkeys(context.teams, opening.cash)),
    )
    while True:
        checked = {
            seat: game.check(view, coach_of(game).fill_in(view, Dice(seed).at(context.round, seat), True))
            for seat, view in game.views(state, context).items()
            if game.duty(view).tables
        }
        orders, problems = (
            {seat: own.orders for seat, own in checked.items()},
            [p for own in checked.values() for p in own.problems],
        )
        dice = season_dice(seed, game.stage(state, context).season)
        turn = PlayedRound(
            state, context, dice, orders, problems, game.resolve(state, orders, frozenset(), context, dice)
        )
        yield turn
        state, context = turn.outcome.state, turn.next_context
