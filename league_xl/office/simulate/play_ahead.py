"""A league played on in memory by computer coaches. The second process imports this, so it must not import pandas."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from league_xl.core.dice import Dice, season_dice
from league_xl.core.forecast import Measure, Placing, mean
from league_xl.core.game import AnyGame
from league_xl.core.i18n import N_
from league_xl.core.money.ledger import FOUNDING, balances
from league_xl.core.round import Context, Outcome
from league_xl.core.settings import Figure
from league_xl.office.needed_parts import coach_of, simulation_of

CASH = tuple(map(Measure, (N_("Cash, on average"), N_("Cash of the poorest"), N_("Cash of the richest"))))


@dataclass(frozen=True)
class RunResult:
    placings: list[Placing]
    """Those of the running season."""
    seasons: list[dict[Measure, float]]


def computer_orders(game: AnyGame, view: Any, dice: Dice) -> Any:
    """What `check` makes of the computer coach's sheet, when it may spend and sell."""
    coach = coach_of(game)
    if coach.shortcut:
        return coach.shortcut(view, dice)
    return game.check(view, coach.fill_in(view, dice, True)).orders


@dataclass(frozen=True)
class PlayAhead:
    game: AnyGame
    state: Any
    context: Context
    variants: tuple[Mapping[str, Figure], ...]
    """The settings in force, and any others to try with the same dice."""
    seasons: int
    """With 0, a run ends as soon as the running season's table is final."""
    seed: str
    waiting: tuple[str, ...] = ()
    """The settings that keep their value until the season ends."""

    def run(self, number: int) -> list[RunResult]:
        """One result for each variant."""
        return [self._play(settings, f"{self.seed}/{number}") for settings in self.variants]

    def _play(self, settings: Mapping[str, Figure], secret: str) -> RunResult:
        game, state = self.game, self.state
        simulation = simulation_of(game)
        context = replace(self.context, reports=False)
        first_season = game.stage(state, context).season
        context = replace(context, settings={**settings, **{key: context.settings[key] for key in self.waiting}})
        dice = season_dice(secret, first_season)
        coach_dice = Dice(secret).at("coach")
        placings = None
        seasons: list[dict[Measure, float]] = []
        while placings is None or len(seasons) < self.seasons:
            orders = {
                seat: computer_orders(game, view, coach_dice.at(context.round, seat))
                for seat, view in game.views(state, context).items()
                if game.duty(view).tables
            }
            outcome = game.resolve(state, orders, frozenset(), context, dice)
            context_before = context
            state, context = outcome.state, context.after(outcome)
            placings = placings or simulation.placings(outcome.closing or state, context)
            if outcome.closing:
                measures = dict(simulation.measures(outcome.closing, context))
                if game.money:
                    measures |= _cash(context_before, outcome)
                seasons.append(measures)
                context = replace(context, settings=settings)
                dice = season_dice(secret, first_season + len(seasons))
        return RunResult(placings, seasons[: self.seasons])


def _cash(context: Context, last: Outcome[Any, Any]) -> dict[Measure, float]:
    """Of the teams that played the season, before any folds or joins."""
    closing = balances(context.cash, [entry for entry in last.entries if entry.category != FOUNDING])
    cash = [closing[team.id] for team in context.teams.values() if not (team.left or team.waiting)]
    return dict(zip(CASH, (mean(sum(cash), len(cash)), min(cash), max(cash)), strict=True))
