"""Gives a cell its column's type. Pandera's own coercion would pass 3.7 as 3 and TRUE as 1."""

import re
from contextlib import suppress
from datetime import date, datetime, time
from decimal import Decimal

from league_xl.core.formula import shown
from league_xl.core.game import Money
from league_xl.core.i18n import msg
from league_xl.core.names import fold, tidy
from league_xl.core.problems import Place, Problem
from league_xl.core.tables import Column, Kind, Value
from league_xl.sheets import faults
from league_xl.sheets.cells import Broken, Raw

END_OF_DAY = time(23, 59)
_WHOLE = re.compile(r"([+-]?(?:\d{1,15}|\d{1,3}(?: \d{3}){1,4}))(?:[.,]0{1,2})?(?: ?[kK])?", re.ASCII)
_THOUSANDS_OR_DECIMALS = re.compile(r"([+-]?[1-9]\d{0,2})[.,](\d{3})(?: ?[kK])?", re.ASCII)
_SHORT_AMOUNT = re.compile(r"([+-]?(?:\d{1,15}|\d{1,3}(?: \d{3}){1,4})(?:[.,]\d{1,2})?) ?([kKmM])", re.ASCII)
_MILLIONS = re.compile(r"[1-9]\d{0,2}(?:[.,]\d{3}){2,3}", re.ASCII)
_DAY_AND_MONTH = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4})(?: (?:à )?(\d\d?) ?[:h] ?(\d\d)?(?::\d\d)?)?", re.ASCII)
_YEARS = range(1990, 2200)


def as_typed(raw: Raw) -> str:
    """A cell roughly as its owner sees it."""
    if isinstance(raw, bool):
        return str(raw).upper()
    return raw.text if isinstance(raw, Broken) else tidy(shown(raw))


def typed(raw: Raw | None, column: Column, place: Place, money: Money | None) -> Value | Problem:
    header = msg(column.header)
    if isinstance(raw, Broken):
        return (faults.ERROR_VALUE if raw.text else faults.NOT_CALCULATED).at(place, header=header, value=raw.text)
    text = "" if raw is None else as_typed(raw)
    if not text or (column.blanks and fold(text) in column.blanks) or (text == "-" and column.kind is Kind.WHOLE):
        return None
    match column.kind:
        case Kind.FIGURE:
            return text
        case Kind.CHOICE:
            return column.words.get(fold(text), text)
        case Kind.WHOLE:
            return _whole(raw, _in_full(text, money.thousand) if money and money.thousand > 1 else text, column, place)
        case Kind.MOMENT:
            return _moment(raw, text, column, place)
        case Kind.TEXT:
            plain = isinstance(raw, str | int | float) and not isinstance(raw, bool)
            return text if plain else faults.NOT_TEXT.at(place, header=header, value=text)


def _in_full(text: str, thousand: int) -> str:
    """An amount such as "$1.5M" or "900 k$", in digits alone."""
    bare = text.strip("$ ")
    if match := _SHORT_AMOUNT.fullmatch(bare):
        amount = Decimal(match[1].replace(" ", "").replace(",", ".")) * thousand * (1000 if match[2] in "mM" else 1)
        return f"{amount.normalize():f}"
    return re.sub("[.,]", "", bare) if _MILLIONS.fullmatch(bare) else bare


def _whole(raw: Raw | None, text: str, column: Column, place: Place) -> int | Problem:
    if match := _WHOLE.fullmatch(text):
        return int(match[1].replace(" ", ""))
    if isinstance(raw, str) and (match := _THOUSANDS_OR_DECIMALS.fullmatch(text)):
        large, small = match[1] + match[2], f"{match[1]}.{match[2]}".rstrip("0").rstrip(".")
        return faults.TWO_READINGS.at(place, value=text, first=large, second=small, advice=msg("digits alone"))
    return faults.NOT_WHOLE.at(place, header=msg(column.header), value=text[:60])


def _moment(raw: Raw | None, text: str, column: Column, place: Place) -> datetime | Problem:
    """A date with no time is the end of that day."""
    readings: set[datetime] = set()
    if match := _DAY_AND_MONTH.fullmatch(text):
        first, second, year = map(int, match.groups()[:3])
        for month, day in ((first, second), (second, first)):
            with suppress(ValueError):
                clock = time(int(match[4]), int(match[5] or 0)) if match[4] else END_OF_DAY
                readings.add(datetime.combine(date(year, month, day), clock))
    elif isinstance(raw, str | date):
        with suppress(ValueError, OverflowError):
            moment = datetime.fromisoformat(text.replace("/", "-"))
            readings.add(moment if len(text) > len("2027-01-31") else datetime.combine(moment, END_OF_DAY))
    found = sorted(moment for moment in readings if moment.year in _YEARS)
    if len(found) == 2:
        early, late = (moment.date().isoformat() for moment in found)
        return faults.TWO_READINGS.at(place, value=text, first=early, second=late, advice=msg("year-month-day"))
    return found[0] if found else faults.NOT_A_DATE.at(place, header=msg(column.header), value=text[:60])
