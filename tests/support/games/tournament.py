"""A soule or Quidditch league in memory, whose captains fill in sheets."""

from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.core.league_rules.house_rules import Gives, HouseRule
from league_xl.core.orders.tables import Row, Sheet, Tab
from league_xl.core.past import Past, Spellings, letters_of
from league_xl.core.problems import Place, errors
from league_xl.core.round import TEAM
from league_xl.games import GAMES
from league_xl.sheets.read.validation import validate
from league_xl.testing.playthrough import new_context
from tests.support.games.quidditch import LONG_SEASON
from tests.support.games.soule_forms import LONG_FORM
from tests.support.rulings import ruled
from tests.support.sheets import checked, edit


def _tab(columns, rows):
    """A cell is called by its header and its row, such as PP1."""
    return Tab(
        [
            Row(
                {column: row.get(column.header) for column in columns},
                {column: Place(cell=f"{column.header}{n}") for column in columns},
            )
            for n, row in enumerate(rows, 1)
        ]
    )


def points_rule(fact, at_least=None, at_most=None, amount=1, **rounds):
    return HouseRule(f"On {fact}", fact, at_least, at_most, Gives.POINTS, amount, **rounds)


def as_fixtures(fixtures, results):
    """The office's Fixtures tab, from the rows of the master's Fixtures and Results."""

    def match(row):
        return row["Competition"], row["Matchday"], row["Home"], row["Away"]

    played = {match(row): row for row in results}
    return [row | played.get(match(row), {}) for row in fixtures]


class TurnBasedLeague:
    """It has played its round of squads, unless `founded` is false. Its season has return matches and a cup."""

    def __init__(self, key, teams=2, divisions=1, founded=True, squads=None, **settings):
        self.game = GAMES[key]
        settings = {"soule": LONG_FORM, "quidditch": LONG_SEASON}[key] | settings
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

    def under(self, *house_rules):
        self.context = replace(self.context, house_rules=house_rules)
        return self

    def rule(self, team, verb, subject=None, value=None, round=None):
        self.state = ruled(self.game, self.state, self.context, team, verb, subject, value, round)

    def tab(self, name):
        """The rows of one of the master's tabs, by header."""
        published = self.game.publish(self.state, [], self.context)
        [listing] = [listing for listing in (published.standings, *published.listings) if listing.name == name]
        return [dict(zip([header for header, _style in listing.columns], row, strict=True)) for row in listing.rows]

    def column(self, header):
        """One of the table's, by team."""
        seats = {name: seat for seat, name in self.context.names.items()}
        return {seats[row["Team"]]: row.get(header, 0) for row in self.tab("Standings")}

    def move_in(self, rosters=(), fixtures=(), teams=None, **past):
        """Starts again from these rows of an office, which go by header. Returns each problem's code and cell."""
        moving_in, names = self.game.moving_in, self.context.names
        table = moving_in.tabs[0].table
        sheet = Sheet(
            {moving_in.rosters: _tab(moving_in.rosters.columns, rosters), table: _tab(table.columns, fixtures)}
        )
        problems = []
        validate([(sheet, problems)], self.context.settings)
        spellings = Spellings({letters_of(name): seat for seat, name in names.items()}, names)
        squads = {}
        for row in sheet[moving_in.rosters].rows:
            squads.setdefault(spellings.seat_of(row.text(TEAM)), []).append(row)
        teams = {seat: _tab(moving_in.team_columns, [row]).rows[0] for seat, row in (teams or {}).items()}
        past = Past(rosters=squads, teams=teams, tabs=sheet, spellings=spellings, **past)
        opening = self.game.open(replace(self.context, round=0), past, self.dice)
        self.state, self.context = opening.state, replace(self.context, round=opening.round)
        return [(problem.code, problem.place.cell) for problem in (*problems, *opening.problems)]

    def report(self, team):
        return "\n".join(str(note.text) for note in self.outcome.notes.get(team, ()))
