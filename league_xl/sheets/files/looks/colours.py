"""Whether the text of an .xlsx cell can be told from its background."""

import colorsys
import re
from collections.abc import Iterable
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from league_xl.sheets.files.looks.xlsx import Styles, part_named

Colour = tuple[float, float, float]
"""Red, green and blue, from 0 to 1."""
BLACK, WHITE = (0.0, 0.0, 0.0), (1.0, 1.0, 1.0)
_THEME = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink")
_NAMED = ("black", "white", "red", "green", "blue", "yellow", "magenta", "cyan")
"""A number format may give its own colour: one of these, or the palette's by its number."""
_SYSTEM_BACKGROUND = 65
_LEAST_DIFFERENCE = 0.1


class Palette:
    def __init__(self, archive: ZipFile, styles: Styles) -> None:
        from openpyxl.styles.colors import COLOR_INDEX

        theme = ElementTree.XML(part_named(archive, "xl/theme/theme1.xml") or "<theme/>")
        self._theme = {0: WHITE, 1: BLACK}
        for number, name in enumerate(_THEME):
            if (colour := theme.find(f".//{{*}}clrScheme/{{*}}{name}/*")) is not None:
                self._theme[number] = _rgb(colour.get("lastClr") or colour.get("val", "")) or WHITE
        codes = [colour.get("rgb", "") for colour in styles.root.iterfind(".//{*}indexedColors/*")]
        self._indexed = {number: _rgb(code) for number, code in enumerate(codes or COLOR_INDEX[:64])}
        self._indexed[_SYSTEM_BACKGROUND] = WHITE

    def ink(self, font: Element | None) -> Colour | None:
        """None if it is automatic."""
        return None if font is None else self._colour(font.find("{*}color"))

    def ink_of_format(self, section: str) -> Colour | None:
        for name, number in re.findall(r"\[([a-z]+) ?(\d*)\]", section.lower()):
            if name in _NAMED or (name == "color" and number):
                return self._indexed.get(int(number) + 7 if number else _NAMED.index(name))
        return None

    def paper(self, fill: Element | None, *, conditional: bool = False) -> Colour | None:
        """None if there is no fill. A conditional format keeps a plain fill's colour under the other name."""
        pattern = None if fill is None else fill.find("{*}patternFill")
        if pattern is None:
            return None if fill is None else self._colour(fill.find(".//{*}color"))
        kind = pattern.get("patternType", "solid" if conditional else "none")
        if kind == "solid" and not conditional:
            return self._colour(pattern.find("{*}fgColor")) or BLACK
        return None if kind == "none" else self._colour(pattern.find("{*}bgColor"))

    def _colour(self, element: Element | None) -> Colour | None:
        if element is None:
            return None
        if "theme" in element.attrib:
            colour = self._theme.get(int(element.attrib["theme"]))
        elif "indexed" in element.attrib:
            colour = self._indexed.get(int(element.attrib["indexed"]))
        else:
            colour = _rgb(element.get("rgb", ""))
        tint = float(element.get("tint", 0))
        if colour is None or not tint:
            return colour
        hue, light, saturation = colorsys.rgb_to_hls(*colour)
        return colorsys.hls_to_rgb(hue, light * (1 + tint) if tint < 0 else light + (1 - light) * tint, saturation)


def any_blends(inks: Iterable[Colour | None], paper: Colour | None) -> bool:
    """Automatic text is black, as in Excel, and a cell with no fill is white."""
    return any(
        all(abs(a - b) < _LEAST_DIFFERENCE for a, b in zip(ink or BLACK, paper or WHITE, strict=True)) for ink in inks
    )


def _rgb(code: str) -> Colour | None:
    if not re.fullmatch(r"(?:[0-9A-Fa-f]{2}){3,4}", code):
        return None
    red, green, blue = bytes.fromhex(code[-6:])
    return red / 255, green / 255, blue / 255
