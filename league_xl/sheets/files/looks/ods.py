"""The looks of an .ods."""

from collections.abc import Iterator, Mapping
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from league_xl.sheets.files.limits import MAX_COLUMNS, MAX_ROWS
from league_xl.sheets.files.looks import Looks

CONTENT_PART = "content.xml"
_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)


def looks_by_tab(archive: ZipFile) -> dict[str, Looks]:
    content = ElementTree.XML(archive.read(CONTENT_PART))
    named_styles = [ElementTree.XML(archive.read("styles.xml"))] if "styles.xml" in archive.namelist() else []
    strokes = _strokes([*named_styles, content])
    return {tab.attrib[f"{_TABLE}name"]: _looks(tab, strokes) for tab in content.iter(f"{_TABLE}table")}


def _strokes(parts: list[Element]) -> dict[str | None, bool]:
    """Whether each style strikes its text through, if it says. A style comes after its parent."""
    strokes: dict[str | None, bool] = {}
    for style in (style for part in parts for style in part.iter(f"{_STYLE}style")):
        name, parent = style.get(f"{_STYLE}name"), style.get(f"{_STYLE}parent-style-name")
        if parent in strokes:
            strokes[name] = strokes[parent]
        for font in style.iterfind(f"{_STYLE}text-properties"):
            if line := font.get(f"{_STYLE}text-line-through-style"):
                strokes[name] = line != "none"
    return strokes


def _numbered(elements: Iterator[Element], repeats: str, most: int) -> Iterator[tuple[int, Element]]:
    """One element stands for several rows, columns or cells that are alike."""
    first = 0
    for element in elements:
        after = first + int(element.get(f"{_TABLE}number-{repeats}-repeated", 1))
        yield from ((number, element) for number in range(first, min(after, most)))
        first = after


def _looks(tab: Element, strokes: Mapping[str | None, bool]) -> Looks:
    looks, column_styles = Looks(), {}
    for column, element in _numbered(tab.iter(f"{_TABLE}table-column"), "columns", MAX_COLUMNS):
        column_styles[column] = element.get(f"{_TABLE}default-cell-style-name")
        if _is_hidden(element):
            looks.hidden_columns.add(column)
    for row, element in _numbered(tab.iter(f"{_TABLE}table-row"), "rows", MAX_ROWS):
        if _is_hidden(element):
            looks.hidden_rows.add(row)
        if not any(len(cell) or f"{_TABLE}number-rows-spanned" in cell.attrib for cell in element):
            continue
        for column, cell in _numbered(iter(element), "columns", MAX_COLUMNS):
            down, across = (int(cell.get(f"{_TABLE}number-{way}-spanned", 1)) for way in ("rows", "columns"))
            if down > 1 or across > 1:
                looks.merges.append((row, column, row + down - 1, column + across - 1))
            if cell.get(f"{_OFFICE}value-type") == "percentage":
                looks.percent.add((row, column))
            if len(cell):
                struck = strokes.get(cell.get(f"{_TABLE}style-name", column_styles.get(column)), False)
                looks.note_strokes((row, column), list(_runs_struck(cell, struck, strokes)))
    return looks


def _runs_struck(cell: Element, struck: bool, strokes: Mapping[str | None, bool]) -> Iterator[bool]:
    for paragraph in cell.iterfind(f"{_TEXT}p"):
        if (paragraph.text or "").strip():
            yield struck
        for run in paragraph:
            if "".join(run.itertext()).strip():
                yield strokes.get(run.get(f"{_TEXT}style-name"), struck)
            if (run.tail or "").strip():
                yield struck


def _is_hidden(line: Element) -> bool:
    return line.get(f"{_TABLE}visibility") in ("collapse", "filter")
