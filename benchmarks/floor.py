"""The imports, calamine reading the same sheets, and XlsxWriter writing the same cells, on one core.

python -m benchmarks.floor CELLS DIR, where `prepare` has written CELLS from a league that has played the round.
"""

import pickle
import sys
from importlib import import_module
from pathlib import Path

import xlsxwriter
from python_calamine import CalamineWorkbook


def prepare(played: Path, cells: Path) -> None:
    import openpyxl

    books = {
        path.name: {
            tab.title: [
                (c.row - 1, c.column - 1, getattr(c.value, "text", c.value), c.data_type == "f")
                for row in tab
                for c in row
                if c.value is not None
            ]
            for tab in openpyxl.load_workbook(path)
        }
        for path in (played / "master.xlsx", *(played / "outbox").iterdir())
    }
    cells.write_bytes(pickle.dumps(books))


def main(cells: Path, folder: Path) -> None:
    for module in ("typer", "pandera.pandas"):
        import_module(module)
    for path in (folder / "office.xlsx", *(folder / "inbox").iterdir()):
        with CalamineWorkbook.from_path(path) as sheet:
            for name in sheet.sheet_names:
                sheet.get_sheet_by_name(name).to_python()
    for file, tabs in pickle.loads(cells.read_bytes()).items():
        with xlsxwriter.Workbook(folder / "outbox" / file, {"in_memory": True, "strings_to_formulas": False}) as book:
            for name, contents in tabs.items():
                tab = book.add_worksheet(name)
                for row, column, value, is_formula in contents:
                    (tab.write_formula if is_formula else tab.write)(row, column, value)


if __name__ == "__main__":
    sys.modules["hypothesis"] = None  # type: ignore[assignment]
    main(Path(sys.argv[1]), Path(sys.argv[2]))
