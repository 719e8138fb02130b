"""The settings, the league's own figures and the house rules of each round, as a master shows them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from league_xl.core.game import AnyGame
from league_xl.core.game_parts import Money
from league_xl.core.i18n import _
from league_xl.core.league_rules import house_rules
from league_xl.core.league_rules.figure_tables import table_key
from league_xl.core.league_rules.house_rules import Gives, HouseRule
from league_xl.core.money.audit import Due, Evidence
from league_xl.core.money.ledger import FEDERATION
from league_xl.core.orders.tables import Column, Row
from league_xl.core.problems import Refusal
from league_xl.core.settings import Setting, completed
from league_xl.office.audit import problem_types
from league_xl.office.audit.master_tables import MasterTables
from league_xl.sheets.master import tables as master


def settings_by_round(game: AnyGame, tables: MasterTables) -> Callable[[int], Mapping[str, Any]]:
    """Only those that are numbers can bear on a payment."""
    rows = {row.text(master.RULE): row for row in tables.rows(master.SETTINGS)}
    figure_rows = tables.rows_if_drawn(master.FIGURE_TABLES)

    @cache
    def in_force(round_: int) -> Mapping[str, Any]:
        values = completed({}, game.settings)
        for setting in game.settings:
            if setting.key in rows and isinstance(setting.default, int):
                values[setting.key] = _value_in(round_, setting, rows[setting.key])
        return values | _figures_in(round_, game, figure_rows)

    return in_force


def _value_in(round_: int, setting: Setting, row: Row) -> int:
    """Earlier values read "6 before round 3", in any language: a value, then a round."""
    figures = re.findall(r"\d+", row.text(master.EARLIER), re.ASCII)
    earlier = (value for value, until in zip(figures[::2], figures[1::2], strict=False) if round_ < int(until))
    value = next(earlier, row.text(master.VALUE))
    low, high = map(int, setting.allowed)
    if not (value.isdecimal() and low <= int(value) <= high):
        raise Refusal(problem_types.BAD_SETTING.at(row.place(master.VALUE), key=setting.key, low=low, high=high))
    return int(value)


def _figures_in(round_: int, game: AnyGame, rows: Sequence[Row]) -> dict[str, int]:
    limits = {table.key: table.values for table in game.figure_tables}
    figures = {}
    for row in rows:
        table = row.text(master.TABLE)
        if table not in limits:
            raise Refusal(problem_types.NOT_OF_THE_GAME.at(row.place(master.TABLE), name=table))
        figure = _figure_in(round_, row)
        if figure is None:
            continue
        key = table_key(table, row.whole(master.LEVEL))
        low, high = limits[table]
        if not low <= figure <= high:
            raise Refusal(problem_types.BAD_SETTING.at(row.place(master.FIGURE), key=key, low=low, high=high))
        figures[key] = figure
    return figures


def _figure_in(round_: int, row: Row) -> int | None:
    """Earlier values read "none before round 2; 60 before round 5", in any language."""
    for part in row.text(master.EARLIER).split(";"):
        numbers = [int(number) for number in re.findall(r"-?\d{1,12}", part, re.ASCII)]
        if numbers and round_ < numbers[-1]:
            return numbers[0] if len(numbers) > 1 else None
    return _number_in(row, master.FIGURE)


def _number_in(row: Row, column: Column) -> int | None:
    value = row.values.get(column)
    return value if isinstance(value, int) else None


def house_rule_dues(game: AnyGame, money: Money, tables: MasterTables, evidence: Evidence) -> Iterator[Due]:
    """The game gives no facts for a round that was imported, so nothing is due for it."""
    rows = [row for row in tables.rows_if_drawn(master.HOUSE_RULES) if row.text(master.GIVES) == Gives.CASH]
    if not rows:
        return
    rules = [(_cash_rule(game, row), row.place(master.GIFT)) for row in rows]
    for round_, team, facts in money.facts(evidence):
        for rule, place in rules:
            if rule.is_in_force(round_) and rule.holds_for(facts):
                payer, payee = (FEDERATION, team) if rule.amount > 0 else (team, FEDERATION)
                yield Due(round_, payer, payee, abs(rule.amount), house_rules.CATEGORY, place)


def _cash_rule(game: AnyGame, row: Row) -> HouseRule:
    facts = {_(fact.name): fact.name for fact in game.facts}
    if row.text(master.FACT) not in facts:
        raise Refusal(problem_types.NOT_OF_THE_GAME.at(row.place(master.FACT), name=row.text(master.FACT)))
    last_round = _number_in(row, master.LAST_ROUND)
    return HouseRule(
        name="",
        fact=facts[row.text(master.FACT)],
        at_least=_number_in(row, master.AT_LEAST),
        at_most=_number_in(row, master.AT_MOST),
        gives=Gives.CASH,
        amount=row.whole(master.GIFT),
        since=row.whole(master.FIRST_ROUND),
        until=None if last_round is None else last_round + 1,
    )
