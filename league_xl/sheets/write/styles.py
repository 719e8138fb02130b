"""The look of every workbook, as XlsxWriter formats."""

from league_xl.core.layout.page import Light, Style
from league_xl.core.layout.picture import Ink

Format = dict[str, str | int | bool]

INK, MUTED, RULE, PALE = "#1F3A5F", "#5B6573", "#D5DBE3", "#EAF0F7"
# Okabe and Ito's palette, which colour-blind readers can tell apart.
SERIES = ("#0072B2", "#D55E00", "#009E73", "#E69F00", "#CC79A7", "#56B4E9", "#000000")
INKS = {
    Ink.TEXT: "#1B1F24",
    Ink.MUTED: MUTED,
    Ink.PAPER: "#FFFFFF",
    Ink.GRASS: "#E4F1DF",
    Ink.ROAD: "#4A515A",
    Ink.GOLD: "#F2C230",
    Ink.AMBER: "#E08A00",
    Ink.RED: "#C62828",
}
"""Those that an image can have."""

_CELL: Format = {"valign": "vcenter", "bottom": 1, "bottom_color": RULE}
_LEFT: Format = {"align": "left", "indent": 1}
_CENTRE: Format = {"align": "center"}
_TEXT: Format = _CELL | _LEFT
_HEADER: Format = {"bold": True, "font_color": "#FFFFFF", "bg_color": INK, "valign": "vcenter", "shrink": True}
_INPUT: Format = {"bg_color": "#FFF6CC", "border": 1, "border_color": "#D9C466", "valign": "vcenter", "locked": False}
_BOX: Format = _LEFT | {"bg_color": PALE, "border": 1, "border_color": RULE}
_AS_TYPED: Format = {"num_format": "@"}
_WRAP: Format = {"text_wrap": True, "valign": "vcenter"}
_PARAGRAPHS: Format = _LEFT | _AS_TYPED | {"text_wrap": True, "valign": "top"}
_FIELD: Format = _CENTRE | _WRAP | {"border": 1, "border_color": "#FFFFFF"}
_MOMENT: Format = {"num_format": "yyyy-mm-dd hh:mm"}

FORMATS: dict[Style, Format] = {
    Style.PLAIN: {},
    Style.TITLE: _LEFT | {"bold": True, "font_size": 16, "font_color": INK, "valign": "vcenter", "shrink": True},
    Style.NOTE: _LEFT | _WRAP | {"font_color": MUTED},
    Style.PROSE: _LEFT | _WRAP,
    Style.HEADER: _HEADER | _LEFT,
    Style.CENTRED_HEADER: _HEADER | _CENTRE,
    Style.LABEL: _TEXT | {"bold": True, "font_color": INK, "shrink": True},
    Style.TEXT: _TEXT,
    Style.LONG_TEXT: _TEXT | _WRAP,
    Style.CENTRED: _CELL | _CENTRE | _WRAP,
    Style.NUMBER: _CELL | _CENTRE | {"num_format": "0"},
    Style.TOTAL: _CELL | _CENTRE | {"num_format": "0", "bold": True},
    Style.FIGURE: _TEXT | {"num_format": "0", "bold": True},
    Style.MONEY: _CELL | {"num_format": "#,##0", "align": "right", "indent": 2},
    Style.AMOUNT: _TEXT | {"num_format": "#,##0", "bold": True},
    Style.PERCENT: _CELL | _CENTRE | {"num_format": "0.0%"},
    Style.CHANCE: _CELL | _CENTRE | {"num_format": "0%"},
    Style.DECIMAL: _CELL | _CENTRE | {"num_format": "0.0"},
    Style.THOUSANDS: _CELL | _CENTRE | {"num_format": "#,##0"},
    Style.HUNDREDTHS: _CELL | _CENTRE | {"num_format": "0.00"},
    Style.DISTANCE: _CELL | _CENTRE | {"num_format": "0.000"},
    Style.MOMENT: _TEXT | _MOMENT,
    Style.INPUT_TEXT: _INPUT | _LEFT | _AS_TYPED,
    Style.INPUT_PROSE: _INPUT | _PARAGRAPHS,
    Style.PASTED_PROSE: _PARAGRAPHS | {"locked": False},
    Style.INPUT_CHOICE: _INPUT | _CENTRE | _AS_TYPED,
    Style.INPUT_NUMBER: _INPUT | _CENTRE | _WRAP,
    Style.INPUT_MONEY: _INPUT | _CENTRE | {"num_format": "#,##0"},
    Style.INPUT_MOMENT: _INPUT | _CENTRE | _MOMENT,
    Style.CLOSED: _CELL | _CENTRE | {"bg_color": "#EDEFF2"},
    Style.TICK_BOXES: _TEXT | {"font_size": 16, "shrink": True},
    Style.FIELD: _FIELD | {"bg_color": "#E4F1DF"},
    Style.FIELD_STRIPE: _FIELD | {"bg_color": "#C8E2BF"},
    Style.FIELD_MARK: _FIELD | {"bg_color": "#FBE3A1", "bold": True},
    Style.HOME_PIECE: _FIELD | {"bg_color": "#B4450E", "font_color": "#FFFFFF", "bold": True},
    Style.AWAY_PIECE: _FIELD | {"bg_color": "#0B63A0", "font_color": "#FFFFFF", "bold": True},
    Style.BOX: _BOX,
    Style.STRONG_BOX: _BOX | {"bold": True, "font_color": INK},
    Style.VERDICT: _LEFT | _WRAP | {"bold": True, "font_color": "#14532D", "bg_color": "#CDEFD6"},
    Style.FAULT: _TEXT | _WRAP | {"font_color": "#B00020"},
    Style.LEAD_HEADLINE: _LEFT | _WRAP | {"bold": True, "font_size": 18},
    Style.HEADLINE: _LEFT | _WRAP | {"bold": True, "font_size": 13},
    Style.STRONG_PROSE: _LEFT | _WRAP | {"bold": True, "font_color": INK},
}
STRONG: Format = {"bold": True, "bg_color": PALE}
LIGHTS: dict[Light, Format] = {
    Light.RED: {"font_color": "#8A0015", "bg_color": "#FFC9CE"},
    Light.AMBER: {"font_color": "#6B4400", "bg_color": "#FFE1A8"},
    Light.HOME_PIECE: {"font_color": "#FFFFFF", "bg_color": FORMATS[Style.HOME_PIECE]["bg_color"], "bold": True},
    Light.AWAY_PIECE: {"font_color": "#FFFFFF", "bg_color": FORMATS[Style.AWAY_PIECE]["bg_color"], "bold": True},
    Light.FIELD_MARK: {"bg_color": FORMATS[Style.FIELD_MARK]["bg_color"], "bold": True},
}
