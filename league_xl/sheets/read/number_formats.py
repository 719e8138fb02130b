"""A cell as its Excel number format shows it."""

import operator
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal

from league_xl.core.i18n import _, decimal, grouped
from league_xl.sheets.files.looks import without_literals
from league_xl.sheets.read.dates import MONTHS, WEEKDAYS

_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|e[+-]0+|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<>|<=|>=|<|>|=)(-?\d+(?:\.\d+)?)\]")
_TESTS = {"<>": operator.ne, "<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt, "=": operator.eq}
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:\.\d*[1-9])?")
_SYSTEM_DATE = "[$-f800]"
"""The long date of the reader's own computer."""
_DIGITS = ("0", "#", "?")
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)
_GENERAL_DIGITS = 10
_DAY_ZERO = datetime(1899, 12, 30)


def section_for(value: object, number_format: str) -> str:
    """A format has up to four sections: for positive numbers, negative ones, zero and text."""
    sections = [""]
    for token in _TOKEN.findall(number_format or "General"):
        if token == ";":
            sections.append("")
        else:
            sections[-1] += token
    if isinstance(value, str | bool):
        return sections[-1] if len(sections) > 3 or "@" in without_literals(sections[-1]) else "@"
    sections = [section for section in sections[:3] if "@" not in without_literals(section)] or ["General"]
    if not isinstance(value, int | float):
        return sections[0]
    if _CONDITION.search(number_format):
        for section in sections:
            condition = _CONDITION.search(section)
            if not condition or _TESTS[condition[1]](value, float(condition[2])):
                return section
        return ""
    if value < 0:
        return sections[1] if len(sections) > 1 else sections[0] and f"-{sections[0]}"
    return sections[2] if value == 0 and len(sections) > 2 else sections[0]


def formatted(value: str | float | date | time | timedelta, number_format: str) -> str | float:
    """A number that shows nothing but its digits stays a number. Empty if the format shows nothing."""
    section = section_for(value, number_format)
    tokens = _TOKEN.findall(section)
    if isinstance(value, str | bool):
        return value if section == "@" else "".join(str(value) if t == "@" else _literal(t) for t in tokens).strip()
    if not isinstance(value, int | float):
        unknown = _SYSTEM_DATE in section.lower() or section == "General"
        return _moment(value, _TOKEN.findall("yyyy-mm-dd") if unknown else tokens)
    sign = "-" if value < 0 and _CONDITION.search(number_format) and "-" not in section else ""
    text = sign + _number(abs(value), tokens).strip()
    figure = text.replace(decimal("."), ".")
    return float(figure) if _PLAIN_NUMBER.fullmatch(figure) else text


def _literal(token: str) -> str:
    if token.startswith("["):
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    if len(token) > 1 and token[0] in '"\\_*':
        return {'"': token[1:-1], "\\": token[1], "_": " ", "*": ""}[token[0]]
    return token


def _number(value: float, tokens: list[str]) -> str:
    """The figure takes the place of the digits' codes, between the texts that the format adds."""
    places = [n for n, token in enumerate(tokens) if token in _DIGITS or token.lower() == "general"]
    if not places:
        return "".join(map(_literal, tokens))
    first, after = places[0], places[-1] + 1
    figure = Decimal(f"{value:.15g}") * 100 ** tokens.count("%")
    while tokens[after : after + 1] == [","]:
        figure, after = figure / 1000, after + 1
    if tokens[first - 1 : first] == ["."]:
        first -= 1
    codes = "".join(tokens[first:after]).rstrip(",")
    if tokens[after:] and tokens[after][:2].lower() in ("e+", "e-"):
        digits, after = decimal(f"{figure:.{len(codes.partition('.')[2])}E}"), after + 1
    else:
        digits = _digits(figure, codes)
    return "".join([*map(_literal, tokens[:first]), digits, *map(_literal, tokens[after:])])


def _digits(figure: Decimal, codes: str) -> str:
    if codes.lower() == "general" or "/" in codes:
        # A fraction is given in decimals, to about its own precision.
        most = 2 if "/" in codes else max(0, _GENERAL_DIGITS - len(str(int(figure))))
        codes = "0." + "#" * most
    units, _point, decimals = without_literals(codes).partition(".")
    rounded = figure.quantize(Decimal(1).scaleb(-sum(code in _DIGITS for code in decimals)), context=_ROUNDING)
    whole, _point, rest = f"{rounded:f}".partition(".")
    rest = rest.rstrip("0").ljust(decimals.count("0"), "0")
    whole = grouped(int(whole)) if "," in units and int(whole) else whole.lstrip("0").zfill(units.count("0"))
    return decimal(f"{whole}.{rest}") if rest else whole


def _moment(value: date | time | timedelta, tokens: list[str]) -> str:
    if isinstance(value, timedelta):
        moment = _DAY_ZERO + value
    elif isinstance(value, time):
        moment = datetime.combine(_DAY_ZERO, value)
    else:
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    # A time is stored as a fraction of a day, and 20:00 may come back as a hair before.
    moment += timedelta(seconds=0.5) if moment.year < datetime.max.year else timedelta()
    codes = [token.lower() for token in tokens]
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in codes else moment.hour
    month, weekday = _(MONTHS[moment.month - 1]), _(WEEKDAYS[moment.weekday()])
    seconds = int((moment - _DAY_ZERO).total_seconds())
    parts = {
        **{"yy": f"{moment.year % 100:02}", "yyyy": str(moment.year), "am/pm": "AM" if moment.hour < 12 else "PM"},
        **{"m": str(moment.month), "mm": f"{moment.month:02}", "mmm": month[:3], "mmmm": month, "mmmmm": month[0]},
        **{"d": str(moment.day), "dd": f"{moment.day:02}", "ddd": weekday[:3], "dddd": weekday},
        **{"h": str(hour), "hh": f"{hour:02}", "s": str(moment.second), "ss": f"{moment.second:02}"},
        **{"[h]": str(seconds // 3600), "[hh]": f"{seconds // 3600:02}", "[mm]": f"{seconds // 60:02}"},
    }
    units = [(n, code.strip("[]")[0]) for n, code in enumerate(codes) if code in parts]
    words = [parts.get(code, _literal(token)) for code, token in zip(codes, tokens, strict=True)]
    # After an hour or before a second, m is the minute.
    for k, (n, _unit) in enumerate(units):
        beside_a_time = (k > 0 and units[k - 1][1] == "h") or (k + 1 < len(units) and units[k + 1][1] == "s")
        if codes[n] in ("m", "mm") and beside_a_time:
            words[n] = str(moment.minute).zfill(len(codes[n]))
    return "".join(words).strip()
