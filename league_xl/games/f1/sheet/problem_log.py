"""Helpers that several tabs' checks share."""

from league_xl.core.i18n import msg
from league_xl.core.orders import problem_log
from league_xl.core.orders.tables import Column, Row, Tab
from league_xl.games.f1 import problem_types
from league_xl.games.f1.orders import Wish
from league_xl.games.f1.sheet import tabs
from league_xl.games.f1.view import View


class ProblemLog(problem_log.ProblemLog):
    def __init__(self, view: View) -> None:
        super().__init__()
        self.view, self.cash = view, view.cash

    def affords(self, cost: int, row: Row, column: Column) -> bool:
        """Takes the cost off the cash that is left, or drops the order."""
        if cost > max(0, self.cash):
            self.drop(row, column, problem_types.OVERSPENT)
            return False
        self.cash -= cost
        return True

    def wish(self, row: Row, name: Column, price: Column) -> Wish | None:
        hint = msg("Choose from the list.") if self.view.choices else msg("Clear this cell.")
        maker, priced = (
            self.named(row, name, self.view.choices, problem_types.UNKNOWN_MAKER, hint),
            row.whole(price) > 0,
        )
        if price in row.bad:
            self.drop(row, price)
        elif maker is None:
            if priced and not (row.text(name) or name in row.bad):
                self.drop(row, price, problem_types.LIST_PRICE)
        elif priced != (self.view.makers[maker].owner is not None):
            self.drop(row, price, problem_types.LIST_PRICE if priced else problem_types.NO_PRICE)
        else:
            return Wish(maker, row.whole(price))
        return None

    def offers(self, tab: Tab) -> dict[int, int]:
        offers: dict[int, int] = {}
        for row in (row for row in self.sound(tab.rows) if row.whole(tabs.PRICE)):
            team = self.named(
                row, tabs.CUSTOMER, self.view.customers, problem_types.UNKNOWN_CUSTOMER, msg("Clear its price.")
            )
            if team is not None and self.first(row, tabs.CUSTOMER, problem_types.LISTED_TWICE, team):
                offers[team] = row.whole(tabs.PRICE)
        return offers
