"""How a tab differs from what the tool wrote. The order of its rows and columns, and its looks, are no difference."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from league_xl.sheets.master.published import Cell, PublishedTab
from league_xl.sheets.read.values import as_typed

RANGE = re.compile(r"\$([A-Z]+)\$(\d+):\$([A-Z]+)\$(\d+)")
_REFERENCE = re.compile(r"([A-Z]+)(\$?)(\d+)")
_MOST_TO_PAIR = 200
Words = dict[int, str]


@dataclass(frozen=True)
class Pair:
    """A row as it was written and as it is found, by the columns of the one written. One of them may be empty."""

    row: int
    """Where it is found or, if it has gone, where it was."""
    written: Mapping[int, Cell]
    found: Mapping[int, Cell]
    changed: tuple[int, ...]


class Comparison:
    def __init__(self, written: PublishedTab, found: PublishedTab) -> None:
        self.top = written.header_row or 0
        self.headers = {} if written.header_row is None else _words(written, self.top, written.rows[self.top], self.top)
        self._found_top, self._columns = self._locate(found)
        self._written = written.rows
        self._found = {row: self._in_order(row, cells) for row, cells in found.rows.items()}
        self._was = {row: _words(written, row, cells, self.top) for row, cells in self._written.items()}
        self._is = {row: _words(found, row, cells, self._found_top) for row, cells in self._found.items()}

    def column(self, pair: Pair, written: int) -> int:
        """Where a column is now."""
        moved = {was_at: at for at, was_at in self._columns.items()} if pair.row >= self._found_top else {}
        return moved.get(written, written)

    def pairs(self) -> list[Pair]:
        """Every row, in the order found."""
        waiting = defaultdict[object, list[int]](list)
        for row, words in reversed(self._was.items()):
            waiting[frozenset(words.items())].append(row)
        twins = {}
        for row, words in self._is.items():
            if same := waiting[frozenset(words.items())]:
                twins[row] = same.pop()
        gone = {row for rows in waiting.values() for row in rows}
        for row, old in self._likenesses(sorted(gone), [row for row in self._is if row not in twins]):
            if row not in twins and old in gone:
                twins[row] = old
                gone.remove(old)
        pairs = [self._pair(twins.get(row), row) for row in self._is] + [self._pair(old, None) for old in sorted(gone)]
        return sorted(pairs, key=lambda pair: pair.row)

    def _pair(self, old: int | None, row: int | None) -> Pair:
        was, now = self._was.get(-1 if old is None else old, {}), self._is.get(-1 if row is None else row, {})
        changed = () if was == now else tuple(at for at in sorted({*was, *now}) if was.get(at) != now.get(at))
        written, found = {} if old is None else self._written[old], {} if row is None else self._found[row]
        return Pair((old or 0) if row is None else row, written, found, changed)

    def _likenesses(self, gone: list[int], new: list[int]) -> Iterator[tuple[int, int]]:
        """Likely twins first. A value that few rows share, such as a name, says the most."""
        if gone and new and max(len(gone), len(new)) <= _MOST_TO_PAIR:
            uses, scores = Counter(item for words in self._was.values() for item in words.items()), {}
            for row in new:
                for old in gone:
                    shared = self._was[old].items() & self._is[row].items()
                    if row == old or 2 * len(shared) >= len(self._was[old]) > 0:
                        scores[row, old] = (sum(10**6 // uses[item] for item in shared), row == old)
            yield from sorted(scores, key=scores.__getitem__, reverse=True)
        yield from ((row, row) for row in new)

    def _locate(self, found: PublishedTab) -> tuple[int, dict[int, int]]:
        """The header row, and the column that each of its cells was written in. Other columns come after those."""
        known = {header: at for at, header in self.headers.items()}
        if not known or len(known) < len(self.headers):
            return self.top, {}
        for row, cells in found.rows.items():
            words = _words(found, row, cells, row)
            if Counter(known.keys()) <= Counter(words.values()):
                firsts = {header: at for at, header in reversed(words.items())}
                columns = {firsts[header]: at for header, at in known.items()}
                others = sorted({at for any_row in found.rows.values() for at in any_row} - columns.keys())
                return row, columns | {at: n for n, at in enumerate(others, len(known))}
        return self.top, {}

    def _in_order(self, row: int, cells: dict[int, Cell]) -> dict[int, Cell]:
        return {self._columns.get(at, at): cell for at, cell in cells.items()} if row >= self._found_top else cells


def _words(tab: PublishedTab, row: int, cells: Mapping[int, Cell], top: int) -> Words:
    words = {
        at: _shape(cell.formula, tab.name, row, top) if cell.formula else typed_in(cell) for at, cell in cells.items()
    }
    return {at: word for at, word in words.items() if word}


def _shape(formula: str, tab: str, row: int, top: int) -> str:
    """A formula without what sorting, an inserted row or another program would change in its text."""
    text = re.sub(r"[\s']", "", formula.upper()).lstrip("=").replace(f"{tab.upper().replace(' ', '')}!", "")
    text = _REFERENCE.sub(lambda m: f"{m[1]}[{int(m[3]) - (top if m[2] else row)}]", RANGE.sub(r"\1:\3", text))
    return "=" + text.replace("$", "")


def typed_in(cell: Cell | None) -> str:
    """Its value or, for want of one, its formula."""
    if cell is None:
        return ""
    return cell.formula if cell.value is None else as_typed(cell.value)


def seen(cell: Cell | None) -> str:
    """Short enough for a message."""
    return typed_in(cell)[:60]
