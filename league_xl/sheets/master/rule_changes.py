"""A change of a setting, of a table's figure or of a house rule, in plain words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from league_xl.core.game_parts import Money
from league_xl.core.i18n import _, grouped, nmsg
from league_xl.core.league_rules.figure_tables import table_and_level
from league_xl.core.league_rules.house_rules import Gives, HouseRule
from league_xl.core.settings import Change, is_table_key


def change_in_words(change: Change) -> str:
    """A clause, with no full stop."""
    if not is_table_key(change.key):
        words = _("{key} is {after} instead of {before}")
        return words.format(key=change.key, after=change.after, before=change.before)

    if not isinstance(change.after, int):
        words = _("{table} at level {level} follows the Rules tab instead of being {before}")
    elif not isinstance(change.before, int):
        words = _("{table} at level {level} is {after} instead of following the Rules tab")
    else:
        words = _("{table} at level {level} is {after} instead of {before}")
    table, level = table_and_level(change.key)
    return words.format(table=table, level=level, after=change.after, before=change.before)


def house_rule_changes(rules: Sequence[HouseRule], round_: int, money: Money | None) -> Iterator[str]:
    """A clause for each rule that is not in `round_` what it was in the round before."""
    before = {rule.name: _undated(rule) for rule in rules if rule.is_in_force(round_ - 1)}
    after = {rule.name: _undated(rule) for rule in rules if rule.is_in_force(round_)}
    for name, rule in after.items():
        if name not in before:
            yield _('"{name}" gives {terms}').format(name=name, terms=_terms(rule, money))
        elif rule != before[name]:
            words = _('"{name}" gives {terms}, instead of {old_terms}')
            yield words.format(name=name, terms=_terms(rule, money), old_terms=_terms(before[name], money))
    for name in before:
        if name not in after:
            yield _('"{name}" no longer applies').format(name=name)


def _undated(rule: HouseRule) -> HouseRule:
    return replace(rule, since=0, until=None)


def _terms(rule: HouseRule, money: Money | None) -> str:
    amount = f"+{grouped(rule.amount)}" if rule.amount > 0 else grouped(rule.amount)
    if rule.gives is Gives.CASH and money:
        gift = f"{amount} {_(money.unit)}"
    else:
        gift = str(nmsg("{amount} league point", "{amount} league points", abs(rule.amount), amount=amount))
    return _('{gift} when "{fact}" is {range}').format(gift=gift, fact=_(rule.fact), range=_range(rule))


def _range(rule: HouseRule) -> str:
    low, high = rule.at_least, rule.at_most
    if low is None and high is None:
        return _("any figure")
    if high is None:
        return _("at least {low}").format(low=low)
    if low is None:
        return _("at most {high}").format(high=high)
    if low == high:
        return str(low)
    return _("between {low} and {high}").format(low=low, high=high)
