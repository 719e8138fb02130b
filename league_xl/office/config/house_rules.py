"""The rules on the office's House rules tab, and how a league comes by new ones."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from league_xl.core.game import AnyGame
from league_xl.core.i18n import _, msg
from league_xl.core.league_rules.house_rules import Gives, HouseRule
from league_xl.core.orders.tables import Row
from league_xl.core.problems import Place, Problem
from league_xl.core.typed_words import fold
from league_xl.office.config import problem_types
from league_xl.office.config.office_file import Office
from league_xl.office.config.signed_figures import POINTS_LIMITS, POINTS_UNITS, signed_figure
from league_xl.office.storage.folder import OFFICE
from league_xl.sheets.workbooks.house_rules_tab import AMOUNT, AT_LEAST, AT_MOST, GIVES, NAME, TAB, fact_column

MOST_RULES = 100
_CASH_LIMITS = (-999_999_999, 999_999_999)


class TypedRules(NamedTuple):
    rules: list[HouseRule]
    places: dict[str, Place]
    """Of the Name cells, by name."""


def read_house_rules(
    office: Office, known: Sequence[HouseRule], round_: int, problems: list[Problem]
) -> tuple[HouseRule, ...]:
    """The league's rules, `known`, once the tab applies from `round_`. A tab with an error changes none."""
    if not office.game.facts:
        return tuple(known)
    if office.house_rules_tab.left_out and running(known):
        problems.append(problem_types.TAB_HAS_GONE.at(Place(OFFICE, _(TAB)), tab=msg(TAB)))
    wanted = typed_rules(office, problems)
    if wanted is None:
        return tuple(known)
    problems += _announcements(running(known), wanted, round_)
    return revised(known, wanted.rules, round_)


def running(rules: Iterable[HouseRule]) -> list[HouseRule]:
    """Those that have not stopped, as the tab has them: without their rounds."""
    return [replace(rule, since=0) for rule in rules if rule.until is None]


def revised(known: Iterable[HouseRule], wanted: Sequence[HouseRule], round_: int) -> tuple[HouseRule, ...]:
    """With `wanted` from that round on. What was decided for it earlier has not been played, and leaves no trace."""
    rules = []
    to_add = list(wanted)
    for rule in known:
        as_typed = replace(rule, since=0, until=None)
        if rule.until is not None and rule.until < round_:
            rules.append(rule)
        elif as_typed in to_add and rule.since <= round_:
            to_add.remove(as_typed)
            rules.append(replace(rule, until=None))
        elif rule.since < round_:
            rules.append(replace(rule, until=round_))
    return (*rules, *(replace(rule, since=round_) for rule in to_add))


def typed_rules(office: Office, problems: list[Problem]) -> TypedRules | None:
    """None if the tab is not there, or has an error. The reader's own are among the office's problems."""
    tab = office.house_rules_tab
    if tab.broken:
        return None
    if len(tab.rows) > MOST_RULES:
        problems.append(problem_types.TOO_MANY_HOUSE_RULES.at(tab.rows[MOST_RULES].place(NAME), most=MOST_RULES))
        return None
    rules = []
    for row in tab.rows:
        rule = None if row.bad else _rule(office.game, row)
        if isinstance(rule, Problem):
            problems.append(rule)
        elif rule:
            rules.append(rule)
    if len({fold(rule.name) for rule in rules}) < len(tab.rows):
        return None
    return TypedRules(rules, {row.text(NAME): row.place(NAME) for row in tab.rows})


def _rule(game: AnyGame, row: Row) -> HouseRule | Problem:
    gives = Gives(row.text(GIVES))
    if gives is Gives.POINTS:
        amount = signed_figure(row, AMOUNT, POINTS_LIMITS, units=POINTS_UNITS)
    elif game.money:
        amount = signed_figure(row, AMOUNT, _CASH_LIMITS, game.money)
    else:
        return problem_types.NO_MONEY.at(row.place(GIVES))
    if isinstance(amount, Problem):
        return amount
    if amount == 0:
        return problem_types.GIVES_NOTHING.at(row.place(AMOUNT))
    at_least, at_most = (None if row.values.get(end) is None else row.whole(end) for end in (AT_LEAST, AT_MOST))
    if at_least is not None and at_most is not None and at_least > at_most:
        return problem_types.EMPTY_RANGE.at(row.place(AT_LEAST), least=at_least, most=at_most)
    return HouseRule(row.text(NAME), row.text(fact_column(game.facts)), at_least, at_most, gives, amount)


def _announcements(before: Sequence[HouseRule], wanted: TypedRules, round_: int) -> Iterator[Problem]:
    by_name = {rule.name: rule for rule in before}
    for rule in wanted.rules:
        if rule not in before:
            problem_type = problem_types.HOUSE_RULE_CHANGED if rule.name in by_name else problem_types.HOUSE_RULE_ADDED
            yield problem_type.at(wanted.places[rule.name], name=rule.name, round=round_)
    for name in by_name:
        if name not in wanted.places:
            yield problem_types.HOUSE_RULE_ENDED.at(Place(OFFICE, _(TAB)), name=name, round=round_)
