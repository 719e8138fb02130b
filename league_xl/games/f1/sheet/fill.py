"""Which tabs a seat has this round, and orders as the cells that would give them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from league_xl.core.i18n import msg
from league_xl.core.orders.tables import YES, Column, Sheet, Tab, Table, Value, filled
from league_xl.core.round import GAME_MASTER, Duty
from league_xl.games.f1.engines.ratings import ALL
from league_xl.games.f1.model import CARS, RATED, Element, Session, unit_name
from league_xl.games.f1.orders import CarOrders, Orders, Points
from league_xl.games.f1.sheet import at_table, tabs
from league_xl.games.f1.sheet.defaults import default_orders
from league_xl.games.f1.state import Phase
from league_xl.games.f1.view import View

_WISHES, _UPGRADES = 12, 8


def duty(view: View) -> Duty:
    if view.team == GAME_MASTER:
        return Duty(msg("Print the cards, race, and type in the results"), at_table.TABLES, owed=True)
    if view.phase is Phase.RESULTS:
        return Duty(msg("Bring your cards to the table"))
    sales = (tabs.SALES,) * bool(view.customers)
    if view.phase is Phase.RACE:
        evolution = (tabs.EVOLUTION,) * view.develops
        tables = (*tabs.CAR_TABS.values(), tabs.ENGINES, *evolution, tabs.BUSINESS, *sales)
        return Duty(msg("Prepare your two cars"), tables, owed=True)
    contract, old = (tabs.CONTRACT,) * (not view.is_owner), (tabs.OLD_MODEL,) * (view.season > 1)
    title = msg("Prepare your engine") if view.is_owner or view.under_contract else msg("Choose your maker")
    return Duty(title, (tabs.DRIVERS_TAB, *contract, tabs.UPGRADES, *old, *sales), owed=True)


def as_issued(view: View) -> Sheet:
    return at_table.as_issued(view) if view.team == GAME_MASTER else as_sheet(view, default_orders(view))


def elements(view: View) -> list[Element]:
    """The rows of the Evolution tab. The conversion comes before the turbo points that it allows."""
    conversion = Element.FROM_TURBO if view.maker.models[-1].ratings.has_turbo else Element.TO_TURBO
    return [*RATED[:-1], conversion, Element.TURBO]


def as_sheet(view: View, orders: Orders) -> Sheet:
    sales = filled({tabs.CUSTOMER: name, tabs.PRICE: orders.offers.get(team)} for name, team in view.customers.items())
    every = _race_tabs(view, orders) if view.phase is Phase.RACE else _winter_tabs(view, orders)
    return Sheet({table: {**every, tabs.SALES: sales}[table] for table in duty(view).tables})


def _yes(chosen: bool) -> str | None:
    return YES if chosen else None


def _race_tabs(view: View, orders: Orders) -> dict[Table, Tab]:
    numbers = [*(unit.number for unit in view.stable.units), *view.new_numbers]
    engines: list[dict[Column, Value]] = [
        {
            tabs.ENGINE: unit_name(number),
            tabs.BUY: orders.buy.get(number),
            tabs.SCRAP: _yes(number in orders.scrap),
            tabs.TEST_LAPS: orders.tests.get(number),
        }
        for number in numbers
    ]
    business: dict[Column, Value] = {
        tabs.RESEARCH: orders.research or None,
        tabs.FLOOR: orders.floor or None,
        tabs.FACTORY: _yes(orders.factory),
    }
    if orders.change:
        business |= {
            tabs.NEW_MAKER: view.makers[orders.change.maker].name,
            tabs.AGREED_PRICE: orders.change.price or None,
        }
    return {
        **{
            tabs.CAR_TABS[car]: _car(replace(orders.cars[car], driving=orders.cars[car].driving or view.driving[car]))
            for car in CARS
        },
        tabs.ENGINES: filled(engines),
        tabs.EVOLUTION: filled({tabs.ELEMENT: e, tabs.ADD: dict(orders.evolution).get(e)} for e in elements(view)),
        tabs.BUSINESS: filled(labels=business),
    }


def _car(orders: CarOrders) -> Tab:
    labels: dict[Column, Value] = {tabs.SPARE: orders.spare and unit_name(orders.spare)}
    for session in Session:
        outing = orders[session]
        labels |= zip(
            tabs.OUTINGS[session], (outing.unit and unit_name(outing.unit), outing.trade, outing.pit_trade), strict=True
        )
    if driving := orders.driving:
        labels |= zip(tabs.WEAR, driving.wear, strict=True)
        labels |= {tabs.RISK: driving.risk, tabs.TURBO: driving.turbo, tabs.TOP_POWER: driving.top_power}
        labels[tabs.PIT_AT] = tabs.NEVER if driving.pit_at is None else str(driving.pit_at)
    return filled(labels=labels)


def _ranked(rows: Iterable[Mapping[Column, Value]], count: int, labels: dict[Column, Value] | None = None) -> Tab:
    own = list(rows)
    return filled(({tabs.CHOICE: n, **row} for n, row in enumerate(own + [{}] * (count - len(own)), 1)), labels)


def _points(points: Points, element: Column, most: Column) -> list[dict[Column, Value]]:
    return [{element: own, most: None if count == ALL else count} for own, count in points]


def _winter_tabs(view: View, orders: Orders) -> dict[Table, Tab]:
    winter = orders.winter
    terms: dict[Column, Value] = {
        tabs.SEASONS: winter.seasons,
        tabs.PARTNERSHIP: winter.partnership or None,
        tabs.BREAK: _yes(winter.breach),
        tabs.FACTORY: _yes(orders.factory),
    }
    wishes: list[dict[Column, Value]] = [
        {tabs.MAKER: view.makers[wish.maker].name, tabs.PRICE: wish.price or None} for wish in winter.wishes
    ]
    upgrades = [
        *_points(winter.removals, tabs.ELEMENT, tabs.REMOVE),
        *_points(winter.upgrades, tabs.ELEMENT, tabs.UP_TO),
    ]
    give_up = _points(winter.give_up, tabs.GIVE_UP, tabs.AT_MOST)
    return {
        tabs.DRIVERS_TAB: filled(labels=dict(zip(tabs.DRIVERS_TAB.labels, winter.drivers, strict=True))),
        tabs.CONTRACT: _ranked(wishes, min(_WISHES, len(view.choices)), terms),
        tabs.UPGRADES: _ranked(upgrades, _UPGRADES),
        tabs.OLD_MODEL: _ranked(give_up, len(RATED), {tabs.REVIVE: winter.old_model}),
    }
