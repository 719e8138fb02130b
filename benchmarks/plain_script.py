"""What a game master would write with the same packages and no game logic: python -m benchmarks.plain_script DIR"""

import sys
from pathlib import Path

import openpyxl
import pandas as pd
import pandera.pandas as pa

ZONES = ["GK", "SW", "DF", "MF", "FW"]


def _text(*checks: pa.Check) -> pa.Column:
    return pa.Column("string", list(checks), nullable=True, coerce=True)


def _whole() -> pa.Column:
    return pa.Column("Int64", pa.Check.ge(0), nullable=True, coerce=True)


SCHEMAS = {
    "Lineup": pa.DataFrameSchema({"Player": _text(), "Zone": _text(pa.Check.isin(ZONES))}),
    "Tactics": pa.DataFrameSchema({"Zone": _text(), "Home": _whole(), "Motivation": _whole(), "Hard play": _whole()}),
    "Trainees": pa.DataFrameSchema({"Player": _text(), "Position": _text(pa.Check.isin(ZONES))}),
    "Buy": pa.DataFrameSchema({"Player": _text(), "From": _text(), "Price": _whole()}),
    "Sell": pa.DataFrameSchema({"Player": _text(), "To": _text(), "Price": _whole()}),
}


def main(folder: Path) -> None:
    teams = []
    for path in sorted((folder / "inbox").iterdir()):
        book = openpyxl.load_workbook(path, data_only=True)
        teams.append(book["Start"]["B6"].value)
        for name, schema in SCHEMAS.items():
            rows = list(book[name].iter_rows(values_only=True))
            top = next(n for n, row in enumerate(rows) if set(schema.columns) <= set(row))
            at = {header: rows[top].index(header) for header in schema.columns}
            body = rows[top + 1 :][: len(ZONES) if name == "Tactics" else None]
            schema.validate(pd.DataFrame({header: [row[n] for row in body] for header, n in at.items()}), lazy=True)

    master = openpyxl.load_workbook(folder / "master.xlsx")
    for home, away in zip(teams[::2], teams[1::2], strict=False):
        master["Results"].append([99, "League", 1, home, away, 1, 0, 5, 3])
        for team in (home, away):
            master["Ledger"].append([0, 99, "Federation", team, 20, "Gates", "football-98", "A gate"])
    master.save(folder / "master.xlsx")

    for path in sorted((folder / "outbox").iterdir()):
        book = openpyxl.load_workbook(path)
        book["Start"]["B7"], book["Report"]["A30"] = 99, "You won 1 - 0."
        book.save(path)


if __name__ == "__main__":
    # A game master would not have it installed, and pandera imports it if it can.
    sys.modules["hypothesis"] = None  # type: ignore[assignment]
    main(Path(sys.argv[1]))
