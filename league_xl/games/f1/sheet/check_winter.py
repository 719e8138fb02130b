"""The winter round's tabs."""

from dataclasses import replace

from league_xl.core.orders.tables import YES, Column, Row, Sheet, Tab
from league_xl.core.typed_words import fold
from league_xl.games.f1 import problem_types
from league_xl.games.f1.engines.makers import evolved, generation_fee, redesigned
from league_xl.games.f1.engines.ratings import ALL, stripped
from league_xl.games.f1.model import RATED, Element
from league_xl.games.f1.orders import OldModel, Orders, Points, Winter
from league_xl.games.f1.sheet import tabs
from league_xl.games.f1.sheet.defaults import default_orders
from league_xl.games.f1.sheet.problem_log import ProblemLog
from league_xl.games.f1.view import View


def check_winter(view: View, sheet: Sheet, found: ProblemLog) -> Orders:
    winter, factory = _contract(view, sheet[tabs.CONTRACT], found)
    upgrades, old = _ranked(sheet[tabs.UPGRADES], found), sheet[tabs.OLD_MODEL]
    # A row that only removes points adds none, though its Add is blank.
    adding = [row for row in upgrades if row.whole(tabs.UP_TO) or not row.whole(tabs.REMOVE)]
    winter = replace(
        winter,
        drivers=_drivers(view, sheet[tabs.DRIVERS_TAB].labels, found),
        removals=_removals(view, upgrades, found),
        upgrades=_points(adding, tabs.ELEMENT, tabs.UP_TO, found),
        old_model=OldModel(old.labels.text(tabs.REVIVE)) if old.labels.text(tabs.REVIVE) else None,
        give_up=_points(_ranked(old, found), tabs.GIVE_UP, tabs.AT_MOST, found),
    )
    if winter.give_up and not winter.old_model and tabs.REVIVE not in old.labels.bad:
        found.drop(old.labels, tabs.REVIVE, problem_types.NO_OLD_MODEL)
    if view.is_owner and not found.affords(_fee(view, winter), sheet[tabs.UPGRADES].headers, tabs.ELEMENT):
        winter = replace(winter, removals=(), upgrades=())
    return Orders(factory=factory, offers=found.offers(sheet[tabs.SALES]), winter=winter)


def _ranked(tab: Tab, found: ProblemLog) -> list[Row]:
    rows = [row for row in found.sound(tab.rows) if sum(value is not None for value in row.values.values()) > 1]
    unique = (
        row
        for row in rows
        if found.first(row, tabs.CHOICE, problem_types.LISTED_TWICE, (id(tab), row.whole(tabs.CHOICE)))
    )
    return sorted(unique, key=lambda row: row.whole(tabs.CHOICE))


def _drivers(view: View, row: Row, found: ProblemLog) -> tuple[str, ...]:
    columns = tabs.DRIVERS_TAB.labels
    names = tuple(row.text(column) or name for column, name in zip(columns, view.stable.drivers, strict=True))
    if fold(names[0]) == fold(names[1]):
        found.drop(row, columns[1], problem_types.SAME_DRIVER)
        return view.stable.drivers
    return names


def _contract(view: View, tab: Tab, found: ProblemLog) -> tuple[Winter, bool]:
    rules, row = view.rules, tab.labels
    rows = [(own, found.wish(own, tabs.MAKER, tabs.PRICE)) for own in _ranked(tab, found)]
    rows = [
        (own, wish)
        for own, wish in rows
        if wish and found.first(own, tabs.MAKER, problem_types.LISTED_TWICE, wish.maker)
    ]
    wishes = tuple(wish for _row, wish in rows if wish)
    seasons, share = row.whole(tabs.SEASONS, 1), row.whole(tabs.PARTNERSHIP)
    if seasons > rules.longest_contract:
        found.drop(row, tabs.SEASONS, problem_types.LONG_CONTRACT, most=rules.longest_contract)
        seasons = 1
    if share and not rules.partnership_min <= share <= rules.partnership_max:
        found.drop(
            row, tabs.PARTNERSHIP, problem_types.BAD_PARTNERSHIP, low=rules.partnership_min, high=rules.partnership_max
        )
        share = 0
    if row.text(tabs.FACTORY) == YES or (view.under_contract and row.text(tabs.BREAK) != YES):
        if seasons > 1:
            found.drop(row, tabs.SEASONS, problem_types.NO_NEW_CONTRACT)
        if share:
            found.drop(row, tabs.PARTNERSHIP, problem_types.NO_NEW_CONTRACT)
        seasons, share = 1, 0
    if row.text(tabs.FACTORY) == YES and found.affords(view.penalty + rules.factory_price, row, tabs.FACTORY):
        return Winter(), True
    breach = view.under_contract and row.text(tabs.BREAK) == YES
    if view.under_contract and not (breach and found.affords(view.penalty, row, tabs.BREAK)):
        if rows and not breach and wishes[0].maker != view.stable.deal.maker:
            found.drop(rows[0][0], tabs.MAKER, problem_types.UNDER_CONTRACT)
        return Winter(), False
    return Winter(
        wishes=wishes or default_orders(view).winter.wishes, seasons=seasons, partnership=share, breach=breach
    ), False


def _points(rows: list[Row], element: Column, most: Column, found: ProblemLog) -> Points:
    for row in rows:
        if row.whole(most) and not row.text(element):
            found.drop(row, element, problem_types.NO_ELEMENT)
    return tuple((Element(row.text(element)), row.whole(most, ALL)) for row in rows if row.text(element))


def _removals(view: View, rows: list[Row], found: ProblemLog) -> Points:
    removals: list[tuple[Element, int]] = []
    for row in (row for row in rows if row.whole(tabs.REMOVE)):
        if not view.is_owner:
            found.drop(row, tabs.REMOVE, problem_types.NOT_AN_OWNER)
        elif not row.text(tabs.ELEMENT):
            found.drop(row, tabs.ELEMENT, problem_types.NO_ELEMENT)
        else:
            element, left = (
                Element(row.text(tabs.ELEMENT)),
                stripped(view.maker.models[0].ratings, tuple(removals), view.rules)[0],
            )
            most = left[element] - view.rules.least(element) if element in RATED else 0
            if row.whole(tabs.REMOVE) > most:
                found.drop(row, tabs.REMOVE, problem_types.BELOW_MINIMUM, most=most)
            else:
                removals.append((element, row.whole(tabs.REMOVE)))
    return tuple(removals)


def _fee(view: View, winter: Winter) -> int:
    return generation_fee(
        evolved(redesigned(view.maker, winter.removals, view.rules), winter.upgrades, None, view.rules), view.rules
    )
