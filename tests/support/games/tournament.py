"""A soule or Quidditch league in memory, whose captains fill in sheets."""

from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.core.past import Past
from league_xl.core.problems import errors
from league_xl.games import GAMES
from league_xl.testing.playthrough import new_context
from tests.support.sheets import checked, edit


class TurnBasedLeague:
    """It has played its round of squads, unless `founded` is false."""

    def __init__(self, key, teams=2, divisions=1, founded=True, squads=None, **settings):
        self.game = GAMES[key]
        self.dice = Dice("club")
        self.context = new_context(self.game, teams, divisions, **settings)
        self.state = self.game.open(self.context, Past(), self.dice).state
        self.outcome = None
        if founded and squads:
            self.play(dict.fromkeys(self.context.teams, squads))
        elif founded:
            self.play(computer=True)

    @property
    def views(self):
        return self.game.views(self.state, self.context)

    @property
    def home(self):
        return self.state.season.todays_fixtures[0].home

    @property
    def away(self):
        return self.views[self.home].assignment.opponent

    @property
    def match(self):
        return self.state.latest_matches[0]

    def check(self, edits, team=None):
        view = self.views[team or self.home]
        return checked(self.game, view, edit(self.game.as_issued(view), edits))

    def problems(self, edits, team=None):
        return [(problem.code, problem.place.cell) for problem in self.check(edits, team).problems]

    def play(self, sheets=None, computer=False, missed=()):
        """Teams that are not in `sheets` get the computer's sheet, or default orders."""
        orders = {}
        for team, view in self.views.items():
            if team in (sheets or {}):
                result = self.check(sheets[team], team)
                assert [str(problem) for problem in errors(result.problems)] == []
                orders[team] = result.orders
            elif not self.game.duty(view).tables:
                continue
            elif computer:
                sheet = self.game.coach.fill_in(view, self.dice.at(view.round, team), True)
                orders[team] = self.game.check(view, sheet).orders
            else:
                orders[team] = self.game.default_orders(view)
        dice = self.dice.at(self.state.season.number) if self.state.season.number > 1 else self.dice
        self.outcome = self.game.resolve(self.state, orders, frozenset(missed), self.context, dice)
        self.state = self.outcome.state
        self.context = replace(
            self.context, round=self.context.round + 1, teams={**self.context.teams, **self.outcome.teams}
        )
        return self

    def finish_season(self):
        while not self.play(computer=True).outcome.closing:
            pass
        return self.outcome.closing

    def report(self, team):
        return "\n".join(str(note.text) for note in self.outcome.notes.get(team, ()))
