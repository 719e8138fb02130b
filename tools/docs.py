"""Writes the reference pages that come from the code's own declarations."""

import importlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from types import ModuleType

from league_xl.core.game import AnyGame
from league_xl.core.orders.tables import Column, Kind, Table
from league_xl.core.problems import ProblemType
from league_xl.games import GAMES
from league_xl.mail import server
from league_xl.office import mail_problem_types
from league_xl.office import problem_types as office_faults
from league_xl.office.audit import problem_types
from league_xl.sheets import problem_types as sheet_faults
from league_xl.sheets.workbooks.office_book import allowed, office_tables, when
from league_xl.sheets.workbooks.order_sheet import START
from tools import ROOT

_NOTICE = "<!-- Written by `make docs`. Change the code, not this page. -->"


def _table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headers, ["---"] * len(headers), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)


def _takes(column: Column) -> str:
    if column.kind is Kind.CHOICE:
        return ", ".join(f"{word} ({', '.join(more)})" if more else word for word, more in column.choices.items())
    kinds = {
        Kind.TEXT: f"text, up to {column.length} characters",
        Kind.WHOLE: f"a whole number from {column.low}",
        Kind.MOMENT: "a date, with or without a time",
        Kind.FIGURE: "see Settings",
    }
    return kinds[column.kind]


def _tabs(tables: Iterable[Table]) -> str:
    rows = [
        (table.tab, column.header + kind, _takes(column), "yes" if column.required else "", column.help)
        for table in tables
        for kind, columns in (("", table.columns), (" (cell)", table.labels))
        for column in columns
    ]
    return _table(("Tab", "Column", "Takes", "Required", "Meaning"), rows)


def _reference(game: AnyGame) -> list[str]:
    settings = [(f"`{s.key}`", s.default, allowed(s), s.origin, when(s), s.rule, s.meaning) for s in game.settings]
    return [
        f"# {game.title}: settings and columns",
        "## Settings",
        _table(("Rule", "Default", "Allowed", "Origin", "May change", "Rulebook", "Meaning"), settings),
        "## Order sheets",
        "A cell is a label with its value to its right. Words in brackets mean the same as the word before them.",
        _tabs((START, *game.tables)),
        "## office.xlsx",
        _tabs(office_tables(game)),
    ]


def _faults(*modules: ModuleType) -> str:
    faults = [fault for module in modules for fault in vars(module).values() if isinstance(fault, ProblemType)]
    return _table(("Code", "Severity", "Message"), [(f"`{f.code}`", f.severity, f.text) for f in faults])


def pages() -> dict[Path, str]:
    problems = ["# Problem codes", "## Files, tabs and cells", _faults(sheet_faults)]
    problems += ["## The folder, the office and the inbox", _faults(office_faults)]
    problems += ["## Mail", _faults(mail_problem_types, server)]
    problems += ["## An audit", _faults(problem_types)]
    parts = {"problems.md": problems}
    for game in GAMES.values():
        problems += [f"## {game.title}", _faults(importlib.import_module(f"league_xl.games.{game.key}.problem_types"))]
        parts[f"{game.key}.md"] = _reference(game)
    return {ROOT / "docs" / "reference" / name: "\n\n".join([_NOTICE, *own]) + "\n" for name, own in parts.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
