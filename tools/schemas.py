"""Exports the pandera schemas to schemas/. One that is the same in every game is written once, to schemas/common/."""

import json
from pathlib import Path

from league_xl.core.game import AnyGame
from league_xl.core.typed_words import slug
from league_xl.games import GAMES
from league_xl.sheets.read.schema import parts_of, schema_of
from league_xl.sheets.workbooks.office_book import office_tables
from league_xl.sheets.workbooks.order_sheet import START
from tools import ROOT

FOLDER = ROOT / "schemas"


def _schemas_of(game: AnyGame) -> dict[str, str]:
    """By file name. Limits that come from settings are those of a new league."""
    defaults = {setting.key: setting.default for setting in game.settings}
    files = {}
    for workbook, tables in (("office", office_tables(game)), ("orders", (START, *game.tables))):
        for table in tables:
            for name, columns in parts_of(table).items():
                suffix = "-cells" if columns is table.labels else ""
                schema = json.loads(schema_of(table, name, defaults).to_json())
                files[f"{workbook}-{slug(table.tab)}{suffix}.json"] = json.dumps(schema, indent=2) + "\n"
    return files


def exports() -> dict[Path, str]:
    by_game = {game.key: _schemas_of(game) for game in GAMES.values()}
    files = {}
    for key, schemas in by_game.items():
        for name, text in schemas.items():
            is_common = all(others.get(name) == text for others in by_game.values())
            files[FOLDER / ("common" if is_common else key) / name] = text
    return files


if __name__ == "__main__":
    for old in FOLDER.rglob("*.json"):
        old.unlink()
    for path, text in exports().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
