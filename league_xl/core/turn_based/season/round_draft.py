"""A turn-based round in progress: the state as it now stands, and what has happened so far."""

from dataclasses import replace
from typing import Any

from league_xl.core import round_draft
from league_xl.core.dice import Dice
from league_xl.core.i18n import N_
from league_xl.core.round import Context, Outcome
from league_xl.core.turn_based.hooks import AnyHooks
from league_xl.core.turn_based.model import Report, Rules, Season, State

# The topics of a team's report.
RESULT = N_("Result")
SQUAD = N_("Squad")
LOG = N_("Match log")


class RoundDraft(round_draft.RoundDraft):
    def __init__(self, game: AnyHooks, state: State, context: Context, dice: Dice) -> None:
        super().__init__(context)
        self.game = game
        self.rules: Rules = game.rules(context)
        self.dice = dice
        self.state = state
        self.reports: list[Report] = []
        self.closing: State | None = None
        """The finished season, once `state` is that of the next."""

    @property
    def season(self) -> Season:
        return self.state.season

    @season.setter
    def season(self, season: Season) -> None:
        self.state = replace(self.state, season=season)

    def let_go(self, team: int) -> None:
        """The team leaves the league."""
        self.teams[team] = replace(self.context.teams[team], left=True)

    def outcome(self) -> Outcome[Any, Report]:
        return Outcome(self.state, self.reports, dict(self.notes), (), self.alerts, self.teams, self.closing)
