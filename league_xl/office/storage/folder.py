"""Where a league keeps its files."""

import hashlib
import os
import re
import shlex
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from league_xl.core.problems import Place, Refusal
from league_xl.core.typed_words import slug, tidy
from league_xl.mail.letter import MAX_MAIL
from league_xl.sheets.files import problem_types

OFFICE = "office.xlsx"
NEW_OFFICE = "office-new.xlsx"
MASTER = "master.xlsx"
SIMULATION = "simulation.xlsx"
INBOX = "inbox"
OUTBOX = "outbox"
SITE = "site"
DRAFTS = "drafts"
RECORD = "private/league.db"
BACKUPS = "private/backups"
KEPT = "private/kept"
"""Where a file that somebody has edited goes, when the tool needs its name."""
TREASURY = "private/accounts.xlsx"
"""Under closed books, the treasurer's copy of the master, which has them open."""

_LITTER = {"thumbs.db", "desktop.ini"}
# A name may have 255 bytes, at up to 4 for a character, and on Windows a whole path may have 260 characters.
_LONGEST_NAME = 60
_LONGEST_SUFFIX = 8


@dataclass(frozen=True)
class Folder:
    """Files are known by their path inside the folder, so the folder can be moved."""

    root: Path

    def __truediv__(self, name: str) -> Path:
        return self.root / name

    def command(self, name: str, *options: str) -> str:
        """A command on this league that can be pasted as it is."""
        path = str(self.root)
        if path.startswith("-"):
            path = f".{os.sep}{path}"
        words = options if self.root == Path() else (path, *options)
        return " ".join(["league-xl", name, *map(quoted, words)])

    def files(self, subfolder: str) -> list[str]:
        """Everything in a subfolder, less lock files and what systems leave behind."""
        return self._names((self / subfolder).rglob("*"))

    def files_at_top(self) -> list[str]:
        return self._names(self.root.iterdir())

    def _names(self, paths: Iterable[Path]) -> list[str]:
        depth = len(self.root.parts)
        names = (path.parts[depth:] for path in paths if path.is_file())
        return sorted(
            "/".join(parts)
            for parts in names
            if parts[-1].lower() not in _LITTER and not any(part.startswith((".", "~$", "__MACOSX")) for part in parts)
        )

    def read(self, name: str, limit: int = MAX_MAIL) -> bytes:
        """A file that people wrote, read no further than it takes to know that it is too big."""
        try:
            with (self / name).open("rb") as file:
                return file.read(limit + 1)
        except FileNotFoundError as error:
            raise Refusal(problem_types.NO_FILE.at(Place(tidy(str(self / name))))) from error
        except OSError as error:
            raise Refusal(problem_types.CANNOT_OPEN.at(Place(tidy(name)), reason=error.strerror or "")) from error

    def by_digest(self, subfolder: str) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in self.files(subfolder):
            names.setdefault(digest(self.read(name)), []).append(name)
        return names

    def write(self, name: str, data: bytes, *, durable: bool = False) -> None:
        """A reader sees the old file or the new one, never a part. A `durable` one also outlasts a power cut."""
        path = self / name
        path.parent.mkdir(parents=True, exist_ok=True)
        temporary = temporary_path(path)
        try:
            with temporary.open("wb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)

    def unused(self, name: str) -> str:
        """That name or, if it is taken, the same with a number."""
        wanted = candidate = Path(name).with_name(short_file_name(name))
        number = 1
        while (self.root / candidate).exists():
            number += 1
            candidate = wanted.with_stem(f"{wanted.stem} ({number})")
        return candidate.as_posix()

    def put_away(self, name: str, subfolder: str) -> str:
        """Moves a file without ever replacing another. Returns its new name."""
        target = self.unused(f"{subfolder}/{Path(name).name}")
        (self / subfolder).mkdir(parents=True, exist_ok=True)
        (self / name).rename(self / target)
        return target


def quoted(word: str) -> str:
    """As one word of a command, for this system's terminal."""
    if os.name != "nt":
        return word if re.fullmatch(r"[\w./-]+", word) else shlex.quote(word)
    return word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"'


def short_file_name(name: str) -> str:
    """A file's own name, with room for a folder and a number within any system's limit."""
    path = PurePosixPath(name)
    if len(path.name) <= _LONGEST_NAME:
        return path.name
    suffix = path.suffix[:_LONGEST_SUFFIX]
    return (path.stem[: _LONGEST_NAME - len(suffix)] + suffix).rstrip(" .")


def temporary_path(path: Path) -> Path:
    """Where a file is written before it takes its name."""
    return path.with_name(f".{short_file_name(path.name)}.tmp")


def received(round_: int) -> str:
    return f"private/received/round-{round_:02}"


def archived(name: str, season: int | None) -> str:
    """A finished season's copy of a workbook."""
    return name.replace(".xlsx", f"-season-{season}.xlsx") if season else name


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def round_mark(round_: int) -> str:
    """In the name of each of a round's workbooks."""
    return f"-r{round_:02}"


def sheet_names(teams: Mapping[int, str], round_: int) -> dict[int, str]:
    """A file name for each team that is safe on any system, and differs from the others."""
    stems = {seat: slug(name) for seat, name in teams.items()}
    uses = Counter(stems.values())
    names = {}
    for seat, stem in stems.items():
        unique = stem if stem and uses[stem] == 1 else f"{stem or 'team'}_{seat}"
        names[seat] = f"{unique}{round_mark(round_)}.xlsx"
    return names
