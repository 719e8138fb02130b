"""Brings the .po files up to date with the code, and compiles them.

Each game has a file for the texts that only it uses. With `--compile`, the .po files are left as they are.
"""

import io
import sys
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from league_xl.core.i18n import DOMAIN, LANGUAGES
from league_xl.games import GAMES
from tools import ROOT

_KEYWORDS = {"_": None, "N_": None, "msg": None, "nmsg": (1, 2)}
_COMMON = "common"
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)
Key = str | tuple[str, ...]


def _folder(language: str) -> Path:
    return ROOT / "league_xl" / "locale" / language


def compiled_path(language: str) -> Path:
    return _folder(language) / "LC_MESSAGES" / f"{DOMAIN}.mo"


@cache
def texts() -> dict[Key, list[str]]:
    """Every text of the code, and the files that have it."""
    found: dict[Key, list[str]] = {}
    for path in sorted((ROOT / "league_xl").rglob("*.py"), key=Path.as_posix):
        for _line, text, _comments, _context in extract_from_file("python", path, _KEYWORDS):
            name = path.relative_to(ROOT / "league_xl").as_posix()
            if text and name not in found.setdefault(text, []):
                found[text].append(name)
    return found


def _part(files: list[str]) -> str:
    parts = {name.split("/")[1] if name.startswith("games/") else _COMMON for name in files}
    return parts.pop() if len(parts) == 1 else _COMMON


def _catalogue(language: str) -> Catalog:
    catalogue = Catalog(
        language,
        DOMAIN,
        header_comment="# After a change, run: make locale",
        project="league-xl",
        version="0",
        creation_date=_NO_DATE,
        revision_date=_NO_DATE,
        last_translator="model-translated",
        language_team=language,
        fuzzy=False,
    )
    # Babel's own rule for French has a third form, for "a million of".
    catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);"), ("Report-Msgid-Bugs-To", "-")]
    return catalogue


def translations(language: str) -> dict[Key, Message]:
    found: dict[Key, Message] = {}
    for path in sorted(_folder(language).glob("*.po")):
        own = read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)
        found |= {m.id if isinstance(m.id, str) else tuple(m.id): m for m in own if m.id and any(m.string or ())}
    return found


def update(language: str) -> None:
    known, parts = translations(language), {part: _catalogue(language) for part in (_COMMON, *GAMES)}
    for text, files in texts().items():
        old = known.get(text)
        own = parts[_part(files)].add(text, old.string if old else None, [(name, 0) for name in files[:3]])
        own.flags = {"fuzzy"} if old and old.fuzzy else set()
    for part, catalogue in parts.items():
        with (_folder(language) / f"{part}.po").open("wb") as file:
            write_po(file, catalogue, width=120, include_lineno=False)


def compiled(language: str) -> bytes:
    catalogue, stream = _catalogue(language), io.BytesIO()
    for text, message in translations(language).items():
        if text in texts() and not message.fuzzy:
            catalogue.add(text, message.string)
    write_mo(stream, catalogue)
    return stream.getvalue()


if __name__ == "__main__":
    for code in LANGUAGES[1:]:
        if "--compile" not in sys.argv:
            update(code)
        compiled_path(code).write_bytes(compiled(code))
