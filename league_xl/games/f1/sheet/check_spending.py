"""A race round's Evolution, Engines, Business and Sales tabs."""

from league_xl.core.i18n import msg, spellings
from league_xl.core.orders.tables import YES, Row, Sheet, Tab
from league_xl.games.f1 import problem_types
from league_xl.games.f1.engines.fitting import driven
from league_xl.games.f1.engines.makers import engine_price, evolved, generation_fee
from league_xl.games.f1.engines.ratings import room, with_points
from league_xl.games.f1.engines.sessions import in_first_month
from league_xl.games.f1.model import LATEST, RATED, Element, Unit, unit_name
from league_xl.games.f1.orders import Orders, Points, Wish
from league_xl.games.f1.sheet import tabs
from league_xl.games.f1.sheet.problem_log import ProblemLog
from league_xl.games.f1.view import View


def engine_numbers(view: View) -> dict[str, int]:
    """The engines on the sheet, by name: those in stock, then those that it could buy."""
    return {unit_name(number): number for number in (*(unit.number for unit in view.stable.units), *view.new_numbers)}


def model_names(view: View) -> list[str]:
    return [LATEST, *(model.name for model in view.maker.on_sale(view.race.week))]


class Spending:
    """The orders, and the maker and the stock as they will be when the cars go out."""

    def __init__(self, view: View, sheet: Sheet, found: ProblemLog) -> None:
        self.view, self.found, self.rules = view, found, view.rules
        self.maker = view.maker
        self.units = {unit.number: unit for unit in view.stable.units}
        evolution, rows = self._evolution(sheet[tabs.EVOLUTION]), self._engine_rows(sheet[tabs.ENGINES])
        scrap, buy, tests = self._scrap(rows), self._buy(rows), self._tests(rows)
        business = sheet[tabs.BUSINESS].labels
        change, factory = self._change(business)
        self.orders = Orders(
            scrap=scrap,
            buy=buy,
            tests=tests,
            evolution=evolution,
            research=0 if tabs.FLOOR in business.bad else business.whole(tabs.RESEARCH),
            floor=business.whole(tabs.FLOOR),
            change=change,
            factory=factory,
            offers=found.offers(sheet[tabs.SALES]),
        )

    def _evolution(self, tab: Tab) -> Points:
        """It stands or falls whole, since a part of it would be another engine with another wait."""
        found, rules, ratings, cp = self.found, self.rules, self.maker.models[-1].ratings, 0
        repairs, points = len(found.repairs), list[tuple[Element, int]]()
        rows = [row for row in found.sound(tab.rows) if row.whole(tabs.ADD)]
        # A conversion comes first, since it decides whether there can be turbo points.
        for row in sorted(rows, key=lambda row: row.text(tabs.ELEMENT) in RATED):
            if not row.text(tabs.ELEMENT):
                found.drop(row, tabs.ELEMENT, problem_types.NO_ELEMENT)
                continue
            element, count = Element(row.text(tabs.ELEMENT)), row.whole(tabs.ADD)
            cp += count * rules.cp_cost(element)
            if count > room(ratings, element, rules):
                found.drop(row, tabs.ADD, problem_types.PAST_CAP, most=room(ratings, element, rules))
            elif cp > self.maker.cp:
                found.drop(row, tabs.ADD, problem_types.NOT_ENOUGH_CP, cp=self.maker.cp)
                break
            else:
                ratings = with_points(ratings, element, count)
                points.append((element, count))
        maker = evolved(self.maker, tuple(points), self.view.evolution_week, rules)
        if not points or found.repairs[repairs:] or not found.affords(generation_fee(maker, rules), rows[0], tabs.ADD):
            found.repairs += [msg("No evolution was ordered.")] * bool(points)
            return ()
        self.maker = maker
        return tuple(points)

    def _engine_rows(self, tab: Tab) -> dict[int, Row]:
        found, rows = self.found, {}
        for row in found.sound(tab.rows):
            if row.text(tabs.BUY) or row.text(tabs.SCRAP) == YES or row.whole(tabs.TEST_LAPS):
                hint = msg("Use the rows that your sheet came with.")
                number = found.named(row, tabs.ENGINE, engine_numbers(self.view), problem_types.UNKNOWN_ENGINE, hint)
                if number is not None and found.first(row, tabs.ENGINE, problem_types.LISTED_TWICE, number):
                    rows[number] = row
        return dict(sorted(rows.items()))

    def _scrap(self, rows: dict[int, Row]) -> tuple[int, ...]:
        scrap = []
        for number, row in rows.items():
            if row.text(tabs.SCRAP) == YES and number in self.units:
                del self.units[number]
                scrap.append(number)
            elif row.text(tabs.SCRAP) == YES:
                self.found.drop(row, tabs.SCRAP, problem_types.NOT_OWNED)
        return tuple(scrap)

    def _buy(self, rows: dict[int, Row]) -> dict[int, str]:
        view, found, buy = self.view, self.found, {}
        names = {word: name for name in model_names(view) for word in spellings(name)}
        for number, row in rows.items():
            name = found.named(row, tabs.BUY, names, problem_types.UNKNOWN_MODEL, msg("Choose from the list."))
            if name is None:
                continue
            model = self.maker.model(name, view.race.week)
            if number not in view.new_numbers:
                found.drop(row, tabs.BUY, problem_types.ALREADY_OWNED)
            elif len(self.units) >= self.rules.stock_limit:
                found.drop(row, tabs.BUY, problem_types.TOO_MANY_ENGINES, most=self.rules.stock_limit)
            elif found.affords(engine_price(view.team, view.stable.deal, self.maker, model, self.rules), row, tabs.BUY):
                buy[number], self.units[number] = name, Unit(number, model, model.ratings.metres)
        return buy

    def _tests(self, rows: dict[int, Row]) -> dict[int, int]:
        found, rules, lap, tests = self.found, self.rules, self.view.race.circuit.lap_metres, dict[int, int]()
        for number, row in ((number, row) for number, row in rows.items() if row.whole(tabs.TEST_LAPS)):
            laps, unit = row.whole(tabs.TEST_LAPS), self.units.get(number)
            if unit is None:
                found.drop(row, tabs.TEST_LAPS, problem_types.NOT_OWNED)
            elif sum(tests.values()) + laps > rules.test_laps:
                found.drop(row, tabs.TEST_LAPS, problem_types.TOO_MANY_TESTS, most=rules.test_laps)
            elif unit.metres <= (laps - 1) * lap:
                found.drop(row, tabs.TEST_LAPS, problem_types.TEST_TOO_LONG)
            elif found.affords(laps * rules.test_lap_price, row, tabs.TEST_LAPS):
                tests[number], self.units[number] = laps, driven(unit, laps * lap, outing=False)
                if not in_first_month(unit.model, self.view.race.week, rules):
                    found.report(problem_types.IDLE_TEST, row, tabs.TEST_LAPS, name=unit.name)
        self.units = {number: unit for number, unit in self.units.items() if unit.metres}
        return tests

    def _change(self, row: Row) -> tuple[Wish | None, bool]:
        view, found = self.view, self.found
        wish, factory = found.wish(row, tabs.NEW_MAKER, tabs.AGREED_PRICE), row.text(tabs.FACTORY) == YES
        if factory and (view.is_owner or wish):
            found.drop(row, tabs.FACTORY, problem_types.HAS_FACTORY)
        elif factory or wish:
            leaves = wish is None or wish.maker != view.stable.deal.maker
            cost = view.penalty * leaves + self.rules.factory_price * factory
            if found.affords(cost, row, tabs.FACTORY if factory else tabs.NEW_MAKER):
                if leaves and row.whole(tabs.RESEARCH):
                    found.report(problem_types.RESEARCH_LEFT_BEHIND, row, tabs.RESEARCH)
                return wish, factory
        return None, False
