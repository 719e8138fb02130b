"""An F1 league in memory, whose teams fill in sheets."""

from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.core.money.ledger import balances
from league_xl.core.orders.tables import Row, stored
from league_xl.core.past import Past
from league_xl.core.problems import errors
from league_xl.core.round import GAME_MASTER
from league_xl.games import GAMES
from league_xl.games.f1.model import Unit
from league_xl.games.f1.office import tabs as office
from league_xl.games.f1.state import News
from league_xl.testing.playthrough import new_context
from tests.support.games.dice import Loaded
from tests.support.sheets import checked, edit

GAME = GAMES["f1"]
M = 1_000_000
# The rulebook's own example: value 50, so $1,000,000.
STANDARD = {"Power": 3, "Strength": 3, "Reliability": 14, "Mechanics": 5, "Life": 50, "CP": 0}
NAMES = ("A", "B", "C", "D", "E", "F", "G", "H")


def loaded(forced=None):
    """Unless told otherwise, engines pass their tests, research earns nothing and the winter takes nothing."""
    forced = forced or {}
    quiet = {"winter": 20, "reliability": 1, "research": 20, "idle": 20}
    return Loaded("f1", forced=forced | {label: face for label, face in quiet.items() if label not in forced})


def published(state, events, context):
    """The master's tabs, each as its rows by header."""
    publication = GAME.publish(state, events, context)
    return {
        listing.name: [dict(zip(dict(listing.columns), row, strict=True)) for row in listing.rows]
        for listing in (publication.standings, *publication.listings)
    }


class Paddock:
    """Team 1 has maker A, team 2 has B and so on, unless it starts in winter. Races are at Parkland, at a table."""

    def __init__(
        self, teams=3, weeks=range(1, 35, 3), played="table", makers=None, rosters=None, cash=None, **settings
    ):
        context = new_context(GAME, teams, **settings)
        rows = [{"Maker": name, **STANDARD, **(makers or {}).get(name, {})} for name in NAMES[: teams + 2]]
        races = [{office.WEEK: week, office.CIRCUIT: "Parkland", office.PLAYED: played} for week in weeks]
        context = replace(context, office={**context.office, "Makers": tuple(rows), "Races": stored(races)})
        columns = {column.header: column for column in office.ROSTERS.columns}
        taken = {
            team: [Row({columns[h]: v for h, v in {"Maker": NAMES[team - 1], **(rosters or {}).get(team, {})}.items()})]
            for team in context.teams
            if rosters is not False
        }
        opening = GAME.open(context, Past(rosters=taken), Dice("f1"))
        assert errors(opening.problems) == []
        self.state = replace(opening.state, order=tuple(context.teams))
        self.context = replace(
            context, round=opening.round, cash=dict.fromkeys(context.teams, opening.cash if cash is None else cash)
        )
        self.entries, self.notes, self.news, self.closing = [], {}, [], None

    def view(self, team=1):
        return GAME.views(self.state, self.context)[team]

    def tables(self, team):
        return GAME.duty(self.view(team)).tables

    def check(self, edits, team=1):
        view = self.view(team)
        return checked(GAME, view, edit(GAME.as_issued(view), edits))

    def problems(self, edits, team=1):
        """The code of each problem, with its tab and its column."""
        return [(p.code, p.place.tab, p.place.cell) for p in self.check(edits, team).problems]

    def play(self, sheets=None, dice=None, missed=()):
        sheets = sheets or {}
        orders = {}
        for seat, view in GAME.views(self.state, self.context).items():
            if GAME.duty(view).tables:
                sheet = edit(GAME.as_issued(view), sheets.get(seat, {}))
                # pandera takes longer than the round, and has nothing to find in a sheet that is left as issued.
                result = checked(GAME, view, sheet) if seat in sheets else GAME.check(view, sheet)
                assert [str(problem) for problem in errors(result.problems)] == []
                orders[seat] = result.orders
        outcome = GAME.resolve(self.state, orders, frozenset(missed), self.context, loaded(dice))
        self.state, self.closing, self.alerts = outcome.state, outcome.closing, outcome.alerts
        self.entries = list(outcome.entries)
        self.notes = dict(outcome.notes)
        self.news = [event for event in outcome.events if isinstance(event, News)]
        cash = balances(self.context.cash, outcome.entries)
        teams = {**self.context.teams, **outcome.teams}
        self.context = replace(self.context, round=self.context.round + 1, cash=cash, teams=teams)
        return self

    def results(self, cars=None, order=None):
        """The game master's sheet. The cars that are not in `cars` finish, team by team in `order`."""
        rows = {}
        place = 0
        for team in order or sorted(self.state.stables):
            for car in (1, 2):
                cells = (cars or {}).get((team, car), {})
                if "Retired" not in cells:
                    place += 1
                    cells = {"Place": place, **cells}
                rows[f"Team {team}", car] = cells
        return {"Results": rows}

    def finish(self, cars=None, dice=None, order=None, rolls=None):
        typed = {"Dice": {f"Team {team}": {"Rolls": text} for team, text in (rolls or {}).items()}}
        return self.play({GAME_MASTER: {**self.results(cars, order), **typed}}, dice)

    def race(self, sheets=None, cars=None, dice=None, order=None):
        """Both rounds of a race at a table."""
        self.play(sheets, dice)
        entries, notes, news = self.entries, self.notes, self.news
        self.finish(cars, dice, order)
        self.entries = entries + self.entries
        self.news = news + self.news
        self.notes = {team: [*notes.get(team, ()), *later] for team, later in self.notes.items()}
        return self

    def under(self, *house_rules):
        self.context = replace(self.context, house_rules=house_rules)
        return self

    def master(self, tab):
        """The rows of one of its tabs, by header."""
        return published(self.state, [], self.context)[tab]

    def give(self, *units, team=1):
        """Engines of the opening model, each as (km left, outings)."""
        stable, model = self.state.stables[team], self.maker(team).models[0]
        stock = tuple(Unit(n, model, round(km * 1000), outings) for n, (km, outings) in enumerate(units, 1))
        self.state = replace(
            self.state, stables={**self.state.stables, team: replace(stable, units=stock, next_unit=len(stock) + 1)}
        )
        return self

    def maker(self, team=1):
        return self.state.makers[self.state.stables[team].contract.maker]

    def named(self, name):
        return next(maker for maker in self.state.makers.values() if maker.name == name)

    def contract(self, team=1):
        return self.state.stables[team].contract

    def units(self, team=1):
        return {unit.name: unit for unit in self.state.stables[team].units}

    def card(self, team=1, car=1):
        return next(card for card in self.state.weekend.cards if (card.team, card.car) == (team, car))

    def paid(self, rule, team=1):
        """What the team has gained under a rule in the last step."""
        entries = [entry for entry in self.entries if entry.rule == f"f1-{rule}"]
        received = sum(entry.amount for entry in entries if entry.payee == team)
        return received - sum(entry.amount for entry in entries if entry.payer == team)

    def report(self, team=1):
        return "\n".join(str(note.text) for note in self.notes.get(team, ()))

    def dice_rolled(self, team=1):
        """How many research dice the team rolled."""
        [line] = [news.text for news in self.news if news.team == team and news.rule == "f1-8.5.1"]
        return len(line.values.get("text", line).values["dice"].split(","))


def engines(qualifying=(None, None), race=(None, None), spare=(None, None)):
    """The two Car tabs, with their engines."""
    return {
        f"Car {car}": {"Qualifying engine": q, "Race engine": r, "Spare": s}
        for car, q, r, s in zip((1, 2), qualifying, race, spare, strict=True)
    }


def buy(*names, model="latest"):
    return {"Engines": {name: {"Buy": model} for name in names}}


def evolve(**points):
    return {"Evolution": {name.replace("_", " "): {"Add": count} for name, count in points.items()}}


def wish(*makers, **labels):
    """Each maker is a name, or a factory's name with its price."""
    rows = {}
    for rank, maker in enumerate(makers, 1):
        name, price = (maker, None) if isinstance(maker, str) else maker
        rows[rank] = {"Maker": name, "Price": price}
    return {"Contract": {**rows, **{label.replace("_", " "): value for label, value in labels.items()}}}


def out(cause="corner", laps=0, **more):
    return {"Retired": cause, "Laps": laps, **{header.replace("_", " "): value for header, value in more.items()}}
