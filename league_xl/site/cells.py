"""A cell as the text that a spreadsheet would show."""

from datetime import datetime

from league_xl.core.formula import Formula, shown
from league_xl.core.i18n import decimal, grouped
from league_xl.core.page import Content, Style

FIGURES = frozenset({Style.NUMBER, Style.TOTAL, Style.MONEY, Style.DISTANCE, Style.DECIMAL})


def text_of(content: Content, style: Style) -> str:
    if isinstance(content, str):
        return content
    value = content.value if isinstance(content, Formula) else content
    if isinstance(value, datetime):
        return value.isoformat(" ", "minutes")
    if isinstance(value, int) and style is Style.MONEY:
        return grouped(value)
    return decimal(shown(value)) if isinstance(value, float) else shown(value)
