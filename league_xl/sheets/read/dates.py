"""Dates and times as people type them, in any of the tool's languages."""

import re
from contextlib import suppress
from datetime import date, datetime, time

from league_xl.core.i18n import N_
from league_xl.core.typed_words import fold, folds

END_OF_DAY = time(23, 59)
MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
WEEKDAYS = (N_("Monday"), N_("Tuesday"), N_("Wednesday"), N_("Thursday"), N_("Friday"), N_("Saturday"), N_("Sunday"))
_YEARS = range(1990, 2200)

_DAY = r"(?P<day>\d\d?)(?:er|st|nd|rd|th)?"
_DATES = (
    r"(?P<year>\d{4})[/.-](?P<month>\d\d?)[/.-](?P<day>\d\d?)",
    r"(?P<first>\d\d?)[/.-](?P<second>\d\d?)[/.-](?P<year>\d{4}|\d\d)",
    _DAY + r"[ -](?:of )?(?P<month>[a-z]+)\.?[ -](?P<year>\d{4}|\d\d)",
    r"(?P<month>[a-z]+)\.? " + _DAY + r" (?P<year>\d{4})",
)
_BEFORE = r"(?:le )?(?:(?P<weekday>[a-z]+)\.? )?"
_AFTER = r"(?: (?:a |at |- )?(?P<clock>.+))?"
_CLOCK = re.compile(r"(\d\d?)(?: ?(?:[:h]|heures?) ?(\d\d)?(?::\d\d)?|(?= ?[ap]))(?: ?([ap])\.?m\.?)?", re.ASCII)
# Midnight is left out: it could be either end of the day.
_NOON = ("noon", "midi")


def moments_in(text: str, *, day_first: bool) -> list[datetime]:
    """Every reading of a text, earliest first. A date with no time is the end of that day."""
    readings = set()
    plain = fold(text.replace(",", " "))
    for pattern in _DATES:
        if match := re.fullmatch(_BEFORE + pattern + _AFTER, plain, re.ASCII):
            readings |= _readings(match.groupdict(""), day_first=day_first)
    if not readings:
        with suppress(ValueError, OverflowError):
            moment = datetime.fromisoformat(text.replace("/", "-"))
            readings.add(moment if len(text) > len("2027-01-31") else datetime.combine(moment, END_OF_DAY))
    return sorted(moment for moment in readings if moment.year in _YEARS)


def _readings(parts: dict[str, str], *, day_first: bool) -> set[datetime]:
    year = int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0)
    if "first" not in parts:
        month = int(parts["month"]) if parts["month"].isdigit() else _number_of(parts["month"], MONTHS)
        days = [(month, int(parts["day"]))]
    else:
        first, second = int(parts["first"]), int(parts["second"])
        # There is no thirteenth month, so 01/13 has one reading in any language.
        days = [(second, first)] if day_first and second <= len(MONTHS) else [(second, first), (first, second)]
    readings = set()
    for month, day in days:
        with suppress(ValueError):
            moment = datetime.combine(date(year, month, day), _time(parts["clock"]))
            # A weekday that is not the date's is a slip in one of the two.
            if not parts["weekday"] or _number_of(parts["weekday"], WEEKDAYS) == moment.isoweekday():
                readings.add(moment)
    return readings


def _number_of(word: str, names: tuple[str, ...]) -> int:
    """From 1, for a name or its first letters. 0 if they fit none, or several."""
    fitting = [n for n, name in enumerate(names, 1) if any(spelling.startswith(word) for spelling in folds(name))]
    return fitting[0] if len(fitting) == 1 and len(word) >= 3 else 0


def _time(text: str) -> time:
    if not text:
        return END_OF_DAY
    if text in _NOON:
        return time(12)
    if not (match := _CLOCK.fullmatch(text)) or (match[3] and not 1 <= int(match[1]) <= 12):
        raise ValueError(text)
    hour = int(match[1])
    if match[3]:
        hour = hour % 12 + (12 if match[3] == "p" else 0)
    return time(hour, int(match[2] or 0))
