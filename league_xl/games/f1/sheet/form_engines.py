"""The Engines tab, and the stock as its orders leave it."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

from league_xl.core.i18n import _, spellings
from league_xl.core.layout.formula import AND, IF, INDEX, INT, MAX, OR, SUM, Formula, Term, first_of, term
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import UNREADABLE, Form, whole
from league_xl.core.orders.form_parts import CHOSE_YES, Case, says, table_head
from league_xl.core.orders.tables import Row, Tab
from league_xl.games.f1 import problem_types
from league_xl.games.f1.engines.makers import engine_price
from league_xl.games.f1.engines.sessions import in_first_month, reliability_dice
from league_xl.games.f1.model import CARS, LATEST, RATED, Element, Model, Ratings
from league_xl.games.f1.season.garage import usual_model
from league_xl.games.f1.sheet import tabs
from league_xl.games.f1.sheet.check_spending import engine_numbers, model_names
from league_xl.games.f1.sheet.form_evolution import Evolution
from league_xl.games.f1.view import View

TOP, NO_TURBO = 6, -1


@dataclass(frozen=True)
class Live:
    """An engine, or a model, in figures that follow the sheet."""

    name: Term
    metres: Term
    dice: Term
    power: Term
    strength: Term
    reliability: Term
    turbo: Term
    price: Term
    """0 once a partner's surcharge is no longer due on it."""
    running_in: Term


@dataclass(frozen=True)
class Stock:
    page: Page
    engines: Sequence[Live]
    """The rows of the tab, then the two that would be bought if they were needed to start."""
    held: Sequence[Formula]
    bought: Formula
    tests: Formula


def _fixed(view: View, model: Model, name: str, metres: int, dice: int, price: int) -> Live:
    own, running_in = model.ratings, int(in_first_month(model, view.race.week, view.rules))
    turbo = own.turbo if own.has_turbo else NO_TURBO
    return Live(name, metres, dice, own.power, own.strength, own.reliability, turbo, price, running_in)


def _model(view: View, name: str, evolution: Evolution) -> Live:
    rules, model = view.rules, view.maker.model(name, view.race.week)
    price = engine_price(view.team, view.stable.deal, view.maker, model, rules)
    dice = 1 + in_first_month(model, view.race.week, rules)
    as_is = _fixed(view, model, _(model.name), model.ratings.metres, dice, price)
    opening = view.evolution_week is None
    if not view.develops or not (name == LATEST or (opening and model is view.maker.models[0])):
        return as_is
    after = evolution.after
    value = SUM(
        *(after[element] * rules.cp_cost(element) for element in RATED), evolution.has_turbo * rules.to_turbo_cp
    )
    cost = INT(
        (value - rules.reliability_min * rules.reliability_cp) * rules.value_price * rules.in_house_percent / 100
    )
    evolved = Live(
        as_is.name if opening else _("evolved"),
        after[Element.LIFE] * Ratings(0, 0, 0, 0, 1).metres,
        1 if opening else 2,
        after[Element.POWER],
        after[Element.STRENGTH],
        after[Element.RELIABILITY],
        IF(evolution.has_turbo > 0, after[Element.TURBO], NO_TURBO),
        cost if view.is_owner else price,
        int(not opening),
    )
    return Live(*(IF(evolution.at_once, getattr(evolved, f.name), getattr(as_is, f.name)) for f in fields(Live)))


class Table:
    """Several `Live` on the Workings tab, so that a formula can pick one by its number."""

    def __init__(self, form: Form, rows: Sequence[Live]) -> None:
        self.form = form
        self._columns = [form.column([getattr(row, f.name) for row in rows]) for f in fields(Live)]
        self.rows = [Live(*(cells[n] for _range, cells in self._columns)) for n in range(len(rows))]

    def at(self, number: Formula) -> Live:
        return Live(*(INDEX(cells, MAX(1, number)) for cells, _each in self._columns))


def engines_tab(view: View, tab: Tab, form: Form, evolution: Evolution) -> Stock:
    rules, names, keys = view.rules, model_names(view), list(engine_numbers(view))
    page = form.page(_(tabs.ENGINES.tab), _("Your engines"), (13, 10, 9, 10, 9, 12, 7, 10, 11, 12, 54))
    page.paragraph(
        2,
        _(
            "Choose a model to buy an engine, though any that you need to start is bought for you. Each die above the "
            "reliability costs 1 power at its next outing. An engine needs {km} km to start a race."
        ).format(km=rules.race_km),
    )
    info = [_("Model"), _("km left"), _("Dice"), _("Power"), _("Reliability"), _("Price")]
    table_head(page, TOP - 1, [*(_(column.header) for column in tabs.ENGINES.columns), *info], range(1, 10))
    form.fixed_rows(page, TOP, keys)
    models = Table(form, [_model(view, name, evolution) for name in names])
    rows = [_EngineRow(view, form, page, n, row, models) for n, row in enumerate(tab.rows)]
    notes, held, laps = [], term(0), term(0)
    for row in rows:
        held, laps = form.work(held + row.owned), form.work(laps + row.laps)
        too_many = (
            AND(row.owned > 0, held > rules.stock_limit),
            says(problem_types.TOO_MANY_ENGINES, most=rules.stock_limit),
        )
        too_long = (AND(row.laps > 0, laps > rules.test_laps), says(problem_types.TOO_MANY_TESTS, most=rules.test_laps))
        notes.append(first_of(*row.cases, too_many, too_long))
    form.checks(page, TOP, 10, notes, page.down(0, TOP, len(rows)))
    usual = models.rows[names.index(usual_model(view.stable))]
    spares = [Live(_("A new one"), *(getattr(usual, f.name) for f in fields(Live)[1:]))] * len(CARS)
    bought = form.work(SUM(*(row.cost for row in rows)))
    there = [*(form.work(row.owned * (term(row.live.metres) > 0)) for row in rows), *[term(0)] * len(CARS)]
    return Stock(page, [*(row.live for row in rows), *spares], there, bought, form.work(laps * rules.test_lap_price))


class _EngineRow:
    def __init__(self, view: View, form: Form, page: Page, n: int, row: Row, models: Table) -> None:
        at, units, rules, lap = TOP + n, view.stable.units, view.rules, view.race.circuit.lap_metres
        if n < len(units):
            unit = units[n]
            price = engine_price(view.team, view.stable.deal, view.maker, unit.model, rules) * (not unit.outings)
            live = _fixed(
                view, unit.model, _(unit.model.name), unit.metres, reliability_dice(unit, view.race.week, rules), price
            )
            page.put(at, 1, None, Style.CLOSED)
            choice = form.work(
                form.choice(form.input(page, at, 2, tabs.SCRAP, [row.values.get(tabs.SCRAP)])[0], tabs.SCRAP)
            )
            self.owned, self.cost = form.work(choice.ne(CHOSE_YES) * 1), term(0)
        else:
            options, typed = {_(name): spellings(name) for name in model_names(view)}, row.text(tabs.BUY)
            choice = form.work(
                form.pick(page, at, 1, tabs.BUY, [_(typed) if typed else None], list(options), options)[0]
            )
            page.put(at, 2, None, Style.CLOSED)
            live, self.owned = models.at(choice), form.work((choice > 0) * 1)
            self.cost = form.work(self.owned * live.price)
        [cell] = form.input(page, at, 3, tabs.TEST_LAPS, [row.values.get(tabs.TEST_LAPS)], rules.test_laps)
        self.laps = form.work(whole(cell))
        left = form.work(MAX(0, live.metres - self.laps * lap))
        shown = [live.name, left / 1000, live.dice, live.power, live.reliability]
        styles = (Style.CENTRED, Style.DISTANCE, Style.NUMBER, Style.NUMBER, Style.NUMBER)
        for column, (figure, style) in enumerate(zip(shown, styles, strict=True), 4):
            page.put(at, column, IF(self.owned > 0, figure, ""), style)
        page.put(at, 9, IF(self.cost > 0, self.cost, ""), Style.MONEY)
        self.cases: list[Case] = [
            (OR(choice.eq(UNREADABLE), self.laps.eq(UNREADABLE)), _("Choose from the lists.")),
            (AND(self.laps > 0, self.owned.eq(0)), says(problem_types.NOT_OWNED)),
            (AND(self.laps > 0, live.metres - (self.laps - 1) * lap <= 0), says(problem_types.TEST_TOO_LONG)),
        ]
        name = row.text(tabs.ENGINE)
        form.warn(AND(self.laps > 0, term(live.running_in).eq(0)), says(problem_types.IDLE_TEST, name=name))
        self.live = Live(name, left, *(getattr(live, f.name) for f in fields(Live)[2:]))
