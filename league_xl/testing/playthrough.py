"""Any game played in memory, for the benchmarks and the tests."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from league_xl.core.dice import Dice, season_dice
from league_xl.core.game import AnyGame
from league_xl.core.orders.tables import Sheet, stored
from league_xl.core.past import Past
from league_xl.core.problems import Problem
from league_xl.core.round import Context, Outcome, Team
from league_xl.core.settings import Figure


@dataclass(frozen=True)
class PlayedRound:
    """The state and the context are those from before the round."""

    state: Any
    context: Context
    dice: Dice
    sheets: Mapping[int, Sheet] = field(compare=False)
    """Two rounds that were played in different languages are equal, though their sheets are not."""
    orders: Mapping[int, Any]
    problems: Sequence[Problem]
    """What the game's `check` found in the sheets."""
    outcome: Outcome[Any, Any]

    @property
    def next_context(self) -> Context:
        return self.context.after(self.outcome)


def new_context(game: AnyGame, teams: int, divisions: int = 1, **settings: Figure) -> Context:
    """That of a new office, whose teams are shared out evenly among the divisions, and played by the computer."""
    members = {n: Team(n, f"Team {n}", 1 + (n - 1) * divisions // teams, by_computer=True) for n in range(1, teams + 1)}
    defaults = {setting.key: setting.default for setting in game.settings}
    office = {tab.table.tab: stored(tab.rows) for tab in game.office.tabs}
    return Context(0, defaults | settings, members, {}, office=office)


def play_rounds(game: AnyGame, context: Context, seed: str) -> Iterator[PlayedRound]:
    """Never ends. The computer coach fills in the sheets. In a game that has none, they come back as they went out."""
    opening = game.open(context, Past(), season_dice(seed, 1))
    context = replace(context, round=opening.round, cash=dict.fromkeys(context.teams, opening.cash))
    return play_on(game, opening.state, context, seed)


def play_on(game: AnyGame, state: Any, context: Context, seed: str) -> Iterator[PlayedRound]:
    """As `play_rounds`, from a league that is already under way."""
    while True:
        played = _play_round(game, state, context, seed)
        yield played
        state = played.outcome.state
        context = played.next_context


def coach_dice(seed: str, round_: int, seat: int) -> Dice:
    """Those that the computer coach is given in a playthrough."""
    return Dice(seed).at(round_, seat)


def _play_round(game: AnyGame, state: Any, context: Context, seed: str) -> PlayedRound:
    sheets: dict[int, Sheet] = {}
    orders: dict[int, Any] = {}
    problems: list[Problem] = []
    for seat, view in game.views(state, context).items():
        if not game.duty(view).tables:
            continue
        if game.coach:
            sheets[seat] = game.coach.fill_in(view, coach_dice(seed, context.round, seat), True)
        else:
            sheets[seat] = game.as_issued(view)
        checked = game.check(view, sheets[seat])
        orders[seat] = checked.orders
        problems += checked.problems
    dice = season_dice(seed, game.stage(state, context).season)
    outcome = game.resolve(state, orders, frozenset(), context, dice)
    return PlayedRound(state, context, dice, sheets, orders, problems, outcome)
