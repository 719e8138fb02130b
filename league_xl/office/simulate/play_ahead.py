"""A league played on in memory by computer coaches. The second process imports this, so it must not import pandas."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from league_xl.core.dice import Dice, season_dice
from league_xl.core.forecast import Measure, Placing, mean
from league_xl.core.game import AnyGame
from league_xl.core.i18n import N_
from league_xl.core.league_rules.house_rules import Gives, HouseRule
from league_xl.core.money.ledger import FOUNDING, balances
from league_xl.core.round import Context, Outcome
from league_xl.core.settings import Figure
from league_xl.office.needed_parts import coach_of, simulation_of

CASH = tuple(map(Measure, (N_("Cash, on average"), N_("Cash of the poorest"), N_("Cash of the richest"))))
LEAGUE_POINTS = tuple(
    map(Measure, (N_("League points, on average"), N_("League points of the first"), N_("League points of the last")))
)


@dataclass(frozen=True)
class Variant:
    """The rules that a run is played under."""

    settings: Mapping[str, Figure]
    """With the figures from the Tables tab."""
    house_rules: tuple[HouseRule, ...]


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


def simulated_orders(game: AnyGame, view: Any, dice: Dice) -> Any:
    coach = coach_of(game)
    if coach.light:
        return coach.light(view, dice)
    return computer_orders(game, view, dice)


@dataclass(frozen=True)
class PlayAhead:
    game: AnyGame
    state: Any
    context: Context
    variants: tuple[Variant, ...]
    """The rules in force, and any others to try with the same dice."""
    seasons: int
    """With 0, a run ends as soon as the running season's table is final."""
    seed: str
    waiting: tuple[str, ...] = ()
    """The settings that keep their value until the season ends."""

    def run(self, number: int) -> list[RunResult]:
        """One result for each variant."""
        return [self._play(variant, f"{self.seed}/{number}") for variant in self.variants]

    @property
    def running_house_rules(self) -> list[HouseRule]:
        """Those that some variant plays with."""
        rules = (rule for variant in self.variants for rule in variant.house_rules)
        return [rule for rule in rules if rule.is_in_force(self.context.round)]

    def _settings_this_season(self, variant: Variant) -> dict[str, Figure]:
        """A figure from the Tables tab that has to wait may have no value in force."""
        at_once = {key: value for key, value in variant.settings.items() if key not in self.waiting}
        return at_once | {key: value for key, value in self.context.settings.items() if key in self.waiting}

    def _play(self, variant: Variant, secret: str) -> RunResult:
        game, state = self.game, self.state
        simulation = simulation_of(game)
        teams = {seat: replace(team, by_computer=True) for seat, team in self.context.teams.items()}
        # The teams that the computer plays in the league itself earn nothing from their sheets.
        exempt = frozenset(seat for seat, team in self.context.teams.items() if team.by_computer)
        context = replace(self.context, teams=teams, exempt=exempt, reports=False)
        first_season = game.stage(state, context).season
        context = replace(context, settings=self._settings_this_season(variant), house_rules=variant.house_rules)
        dice = season_dice(secret, first_season)
        coach_dice = Dice(secret).at("coach")
        placings = None
        seasons: list[dict[Measure, float]] = []
        while placings is None or len(seasons) < self.seasons:
            orders = {
                seat: simulated_orders(game, view, coach_dice.at(context.round, seat))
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
                if any(rule.gives is Gives.POINTS for rule in self.running_house_rules):
                    measures |= _league_points(simulation.placings(outcome.closing, context) or ())
                seasons.append(measures)
                context = replace(context, settings=variant.settings)
                dice = season_dice(secret, first_season + len(seasons))
        return RunResult(placings, seasons[: self.seasons])


def _league_points(placings: Sequence[Placing]) -> dict[Measure, float]:
    """A house rule that gives points may change no other measure. Several divisions give their mean."""
    divisions: dict[str, list[int]] = {}
    for placing in placings:
        divisions.setdefault(placing.division, []).append(placing.points)
    everyone = mean(sum(placing.points for placing in placings), len(placings))
    first = mean(sum(map(max, divisions.values())), len(divisions))
    last = mean(sum(map(min, divisions.values())), len(divisions))
    return dict(zip(LEAGUE_POINTS, (everyone, first, last), strict=True))


def _cash(context: Context, last: Outcome[Any, Any]) -> dict[Measure, float]:
    """Of the teams that played the season, before any folds or joins."""
    closing = balances(context.cash, [entry for entry in last.entries if entry.category != FOUNDING])
    cash = [closing[team.id] for team in context.teams.values() if not (team.left or team.waiting)]
    return dict(zip(CASH, (mean(sum(cash), len(cash)), min(cash), max(cash)), strict=True))
