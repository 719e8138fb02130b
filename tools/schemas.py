"""Exports each game's pandera schemas to schemas/."""

import json
import shutil
from pathlib import Path

from league_xl.games import GAMES
from league_xl.sheets.read.schema import parts_of, schema_of
from league_xl.sheets.workbooks.office_book import office_tables
from league_xl.sheets.workbooks.order_sheet import START
from tools import ROOT


def exports() -> dict[Path, str]:
    files = {}
    for game in GAMES.values():
        for book, tables in (("office", office_tables(game)), ("orders", (START, *game.tables))):
            for table in tables:
                for part, columns in parts_of(table).items():
                    if columns:
                        suffix = "-cells" if columns is table.labels else ""
                        defaults = {setting.key: setting.default for setting in game.settings}
                        schema = json.loads(schema_of(table, part, defaults).to_json())
                        name = f"{book}-{table.tab.lower().replace(' ', '-')}{suffix}.json"
                        files[ROOT / "schemas" / game.key / name] = json.dumps(schema, indent=2) + "\n"
    return files


if __name__ == "__main__":
    shutil.rmtree(ROOT / "schemas", ignore_errors=True)
    for path, text in exports().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
