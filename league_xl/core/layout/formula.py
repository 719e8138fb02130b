"""Spreadsheet formulas that know their own value.

A workbook stores each formula's result for previews and phones. Building text and value together means that
the two cannot drift apart. Only functions that Excel 2016, LibreOffice and Google Sheets share belong here.

Inside SUMPRODUCT, Gnumeric applies operators to each cell of a range, but not functions such as LEN or MID. A formula
that needs those must go through `in_array`.
"""

import math
import operator
from collections.abc import Callable, Sequence
from functools import lru_cache
from string import Formatter
from typing import Any, Union

from league_xl.core.typed_words import tidy

Term = Union["Formula", str, int, float]
_ATOM, _PRODUCT, _SUM, _JOIN, _COMPARISON = range(5)


class Formula:
    """The value of a range is a list, and operators work item by item, as they do inside SUMPRODUCT."""

    __slots__ = ("binding", "text", "value")

    def __init__(self, text: str, value: Any, binding: int = _ATOM) -> None:
        self.text = text
        self.value = value
        self.binding = binding

    def __add__(self, other: Term) -> "Formula":
        return _infix(self, "+", other, operator.add, _SUM)

    def __sub__(self, other: Term) -> "Formula":
        return _infix(self, "-", other, operator.sub, _SUM)

    def __rsub__(self, other: Term) -> "Formula":
        return term(other) - self

    def __mul__(self, other: Term) -> "Formula":
        return _infix(self, "*", other, operator.mul, _PRODUCT)

    def __truediv__(self, other: Term) -> "Formula":
        return _infix(self, "/", other, operator.truediv, _PRODUCT)

    def __gt__(self, other: Term) -> "Formula":
        return _infix(self, ">", other, operator.gt, _COMPARISON)

    def __lt__(self, other: Term) -> "Formula":
        return _infix(self, "<", other, operator.lt, _COMPARISON)

    def __le__(self, other: Term) -> "Formula":
        return _infix(self, "<=", other, operator.le, _COMPARISON)

    def eq(self, other: Term) -> "Formula":
        return _infix(self, "=", other, operator.eq, _COMPARISON)

    def ne(self, other: Term) -> "Formula":
        return _infix(self, "<>", other, operator.ne, _COMPARISON)

    def __bool__(self) -> bool:
        raise TypeError("a formula is tested by the spreadsheet: use IF")


def term(item: Term) -> Formula:
    """Constants are the tool's own words. A user's text enters a formula only through its cell."""
    return item if isinstance(item, Formula) else _constant(item)


@lru_cache(maxsize=1024, typed=True)
def _constant(item: str | float) -> Formula:
    if isinstance(item, str):
        return Formula('"' + item.replace('"', '""') + '"', item)
    return Formula(str(item + 0), item + 0, _SUM if item < 0 else _ATOM)


def _each(compute: Callable[..., Any], *values: Any) -> Any:
    size = next((len(value) for value in values if isinstance(value, list)), None)
    if size is None:
        return compute(*values)
    return list(map(compute, *(value if isinstance(value, list) else [value] * size for value in values)))


def _infix(left: Formula, sign: str, other: Term, compute: Callable[[Any, Any], Any], binding: int) -> Formula:
    right = term(other)
    first = f"({left.text})" if left.binding > binding else left.text
    second = f"({right.text})" if right.binding >= binding else right.text
    if isinstance(left.value, list) or isinstance(right.value, list):
        return Formula(first + sign + second, _each(compute, left.value, right.value), binding)
    return Formula(first + sign + second, compute(left.value, right.value), binding)


def _function(name: str, compute: Callable[..., Any]) -> Callable[..., Formula]:
    def call(*items: Term) -> Formula:
        texts, values = [], []
        for item in items:
            argument = term(item)
            texts.append(argument.text)
            values.append(argument.value)
        return Formula(f"{name}({','.join(texts)})", compute(*values))

    return call


def _numbers(values: Sequence[Any]) -> list[Any]:
    flat = (item for value in values for item in (value if isinstance(value, list) else [value]))
    return [item for item in flat if isinstance(item, int | float)]


@lru_cache(maxsize=1024)
def _binomial(hits: int, tries: int, chance: float, cumulative: int) -> float:
    counts = range(hits + 1) if cumulative else [hits]
    return sum(math.comb(tries, k) * chance**k * (1 - chance) ** (tries - k) for k in counts)


def shown(value: Any) -> str:
    """A value as a spreadsheet turns it into text."""
    if value is None:
        return ""
    return f"{value:.15g}" if isinstance(value, float) else str(value)


IF = _function("IF", lambda test, then, otherwise: then if test else otherwise)
AND = _function("AND", lambda *tests: all(tests))
OR = _function("OR", lambda *tests: any(tests))
NOT = _function("NOT", operator.not_)
SUM = _function("SUM", lambda *values: sum(_numbers(values)))
MAX = _function("MAX", lambda *values: max(_numbers(values), default=0))
MIN = _function("MIN", lambda *values: min(_numbers(values), default=0))
ABS = _function("ABS", abs)
INT = _function("INT", math.floor)
MOD = _function("MOD", operator.mod)
LEN = _function("LEN", len)
SUBSTITUTE = _function("SUBSTITUTE", str.replace)
SUMPRODUCT = _function("SUMPRODUCT", sum)
SUMIF = _function(
    "SUMIF", lambda keys, key, xs: sum(_numbers([[x for k, x in zip(keys, xs, strict=True) if k == key]]))
)
COUNTIF = _function("COUNTIF", lambda keys, key: keys.count(key))
BINOMDIST = _function("BINOMDIST", lambda *values: _each(_binomial, *values))
MATCH = _function("MATCH", lambda key, keys, _exact: keys.index(key) + 1)
# The branch of an IF that is not taken is still worked out here, so an index out of range must not raise.
_INDEX = _function("INDEX", lambda items, index: items[index - 1] if 0 < index <= len(items) else 0)


def INDEX(items: Formula, index: Term) -> Formula:
    if len(items.value) == 1:
        # Gnumeric gives an error for INDEX on a range of one cell.
        return Formula(items.text.partition(":")[0], items.value[0])
    return _INDEX(items, index)


def in_array(formula: Formula) -> Formula:
    """An array formula, in which any function works item by item. It must have a cell to itself."""
    return Formula("{=" + formula.text + "}", formula.value)


def as_text(cell: Formula) -> Formula:
    return Formula(f'TRIM(SUBSTITUTE(SUBSTITUTE({cell.text},"\u00a0"," "),CHAR(10)," "))', tidy(shown(cell.value)))


def row_numbers(count: int) -> Formula:
    """1, 2, 3 and so on, for SUMPRODUCT. The range is far from any filled cell, so that it is never circular."""
    return Formula(f"ROW($ZZ$1:$ZZ${count})", list(range(1, count + 1)))


def first_of(*cases: tuple[Term, Term], otherwise: Term = "") -> Formula:
    """The result of the first case whose test holds."""
    result = term(otherwise)
    for test, then in reversed(cases):
        result = IF(test, then, result)
    return result


def first_filled(cells: Formula) -> Formula:
    """The position of the first text in a range, or 0. An error value anywhere in it is passed on, not skipped."""
    text = f'IF(SUMPRODUCT(({cells.text}<>"")*1)=0,0,MATCH("?*",{cells.text},0))'
    return Formula(text, next((n for n, value in enumerate(cells.value, 1) if value), 0))


def without_letters(text: Formula, letters: str) -> Formula:
    """In upper case."""
    result = Formula(f"UPPER({text.text})", text.value.upper())
    for letter in letters:
        result = SUBSTITUTE(result, letter, "")
    return result


def joined(*items: Term) -> Formula:
    terms = [term(item) for item in items]
    text = "&".join(f"({t.text})" if t.binding > _JOIN else t.text for t in terms)
    return Formula(text, "".join(shown(t.value) for t in terms), _JOIN)


@lru_cache(maxsize=1024)
def _words_and_fields(template: str) -> list[tuple[str, str | None]]:
    return [(words, name) for words, name, _spec, _conversion in Formatter().parse(template)]


def phrase(template: str, /, **values: Term) -> Formula:
    """A translated sentence with live figures in it."""
    parts: list[Term] = []
    for words, name in _words_and_fields(template):
        if words:
            parts.append(words)
        if name:
            parts.append(values[name])
    return joined(*parts)
