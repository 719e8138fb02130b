"""A league in a real folder, which a test runs with the real commands."""

import json
import shutil
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from typer.testing import CliRunner

from league_xl.cli.app import app
from league_xl.core.game import AnyGame
from league_xl.core.layout.listing import FIRST_ROW
from league_xl.core.round import TEAM
from league_xl.core.settings import Figure
from league_xl.office.storage.folder import INBOX, MASTER, OFFICE, OUTBOX, Folder, sheet_names
from league_xl.office.storage.record import open_record
from league_xl.sheets.workbooks.office_book import COACH, EMAIL, RULES, TEAMS, VALUE
from league_xl.testing.open_workbook import OpenWorkbook, edited


@dataclass(frozen=True)
class TrialLeague:
    path: Path

    @classmethod
    def started(
        cls,
        path: Path,
        game: AnyGame,
        teams: Sequence[str],
        *,
        language: str = "en",
        settings: Mapping[str, Figure] | None = None,
        seed: int = 1,
    ) -> Self:
        """A new league with its first sheets in the outbox. The game must be installed."""
        league = cls(path)
        league.run("new", "--game", game.key, "--lang", language)
        rows = [
            {TEAM: team, COACH: f"Coach-{number}", EMAIL: f"coach{number}@example.org"}
            for number, team in enumerate(teams, 1)
        ]
        with league.office() as office:
            office.type_rows(TEAMS, *rows)
            for key, value in (settings or {}).items():
                office.type_in_row(RULES, key, {VALUE: value})
        league.run("start", "--seed", seed)
        return league

    def copy(self, path: Path) -> Self:
        shutil.copytree(self.path, path)
        return type(self)(path)

    def run(self, command: str, *options: object) -> str:
        """Runs a command that must succeed, such as "round" or "mail send", and returns what it printed."""
        result = self._invoke(command, options)
        assert result.exit_code == 0, f"league-xl {command} failed:\n{result.output}"
        return str(result.output)

    def refused(self, command: str, *options: object) -> str:
        """Runs a command that must be refused and change no file, and returns what it printed."""
        before = self.files()
        result = self._invoke(command, options)
        assert result.exit_code == 1, f"league-xl {command} was not refused:\n{result.output}"
        assert self.files() == before, f"league-xl {command} was refused, but changed the league's folder."
        return str(result.output)

    def problems(self) -> list[tuple[str, str | None]]:
        """The code and the cell of each error and warning that `check` finds."""
        report = json.loads(self._invoke("check", ["--json"]).stdout)
        return [(problem["code"], problem["cell"]) for problem in report["problems"]]

    def office(self) -> AbstractContextManager[OpenWorkbook]:
        """Opens office.xlsx, and saves it at the end of the `with` block."""
        return edited(self.path / OFFICE, self.path / OFFICE)

    def reply(self, team: str) -> AbstractContextManager[OpenWorkbook]:
        """Opens a team's sheet from the outbox, and saves it in the inbox at the end of the `with` block."""
        issued = self.issued(team)
        return edited(issued, self.path / INBOX / issued.name)

    def issued(self, team: str) -> Path:
        """A team's sheet for the coming round."""
        with open_record(Folder(self.path), write=False) as record:
            names = {seat: record.league.seat_name(seat) for seat in record.league.seats.values()}
            files = sheet_names(names, record.last.next_round)
        for seat, name in names.items():
            if name == team:
                return self.path / OUTBOX / files[seat]
        raise LookupError(f"The league has no team {team!r}.")

    def published(self, tab: str) -> list[tuple[Any, ...]]:
        """The rows under the headers, on a tab of the master that shows one of the game's listings."""
        return OpenWorkbook(self.path / MASTER, results_only=True).rows(tab)[FIRST_ROW:]

    def files(self) -> dict[str, bytes]:
        """Everything in the folder, by its path from there."""
        paths = [path for path in self.path.rglob("*") if path.is_file()]
        return {path.relative_to(self.path).as_posix(): path.read_bytes() for path in paths}

    def _invoke(self, command: str, options: Sequence[object]) -> Any:
        words = [*command.split(), str(self.path), *map(str, options)]
        return CliRunner().invoke(app, words, catch_exceptions=False)
