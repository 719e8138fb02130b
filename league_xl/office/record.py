"""The league's record: one SQLite file, one transaction a round."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cache, cached_property
from typing import Any

from pydantic import TypeAdapter, ValidationError

from league_xl.core.game import AnyGame
from league_xl.core.ledger import Entry
from league_xl.core.problems import Place, Refusal
from league_xl.games import GAMES
from league_xl.office import faults
from league_xl.office.folder import MASTER, RECORD, Folder
from league_xl.office.league import League, Play, Step

FORMAT = 1
_TABLES = (
    "league (id INTEGER PRIMARY KEY CHECK (id = 1), body TEXT NOT NULL,"
    " unfinished INTEGER NOT NULL, unfiled INTEGER NOT NULL)",
    "steps (position INTEGER PRIMARY KEY, season INTEGER NOT NULL,"
    " events TEXT NOT NULL, entries TEXT NOT NULL, body TEXT NOT NULL, orders TEXT NOT NULL, state TEXT NOT NULL,"
    " closing TEXT)",
    "written (digest TEXT PRIMARY KEY)",
)


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _dump(kind: Any, value: object) -> str:
    return _adapter(kind).dump_json(value).decode()


def _load(kind: Any, text: str) -> Any:
    return _adapter(kind).validate_json(text)


def _list_of(kind: Any) -> Any:
    return list[kind]


def _by_seat(kind: Any) -> Any:
    return dict[int, kind]


class Record:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    @property
    def format(self) -> int:
        """0 until the league has started."""
        return int(self._one("PRAGMA user_version"))

    @property
    def league(self) -> League:
        league: League = _load(League, self._one("SELECT body FROM league"))
        return league

    @cached_property
    def game(self) -> AnyGame:
        if (key := self.league.game) not in GAMES:
            raise Refusal(faults.NEWER_RECORD.at(Place(RECORD)))
        return GAMES[key]

    @property
    def unfinished(self) -> bool:
        """Files are still to be written, or moved out of the inbox."""
        return bool(self._one("SELECT unfinished FROM league"))

    @property
    def unfiled(self) -> bool:
        """The last round's sheets may still be in the inbox."""
        return bool(self._one("SELECT unfiled FROM league"))

    @property
    def last(self) -> Step:
        step: Step = _load(Step, self._one("SELECT body FROM steps ORDER BY position DESC LIMIT 1"))
        return step

    @property
    def state(self) -> Any:
        return _load(self.game.state_type, self._one("SELECT state FROM steps ORDER BY position DESC LIMIT 1"))

    def events(self, season: int) -> list[Any]:
        return self._of_season("events", self.game.event_type, season)

    def entries(self, season: int) -> list[Entry]:
        return self._of_season("entries", Entry, season)

    def opening_cash(self, season: int) -> dict[int, int]:
        """The opening of the league is stored as season 0."""
        query = "SELECT body FROM steps WHERE season < ? ORDER BY position DESC LIMIT 1"
        step: Step = _load(Step, self._one(query, season))
        return step.cash

    def closing(self, season: int) -> tuple[Step, Any]:
        """A finished season's last step, and the state that it ended in."""
        query = "SELECT body, closing FROM steps WHERE season = ? ORDER BY position DESC LIMIT 1"
        body, state = self._db.execute(query, (season,)).fetchone()
        return _load(Step, body), _load(self.game.state_type, state)

    def commit(self, league: League, step: tuple[Step, Play] | None = None) -> None:
        with self._transaction():
            if not self.format:
                for table in _TABLES:
                    self._db.execute(f"CREATE TABLE {table}")
                self._db.execute(f"PRAGMA user_version = {FORMAT}")
            self._db.execute("INSERT OR REPLACE INTO league VALUES (1, ?, 1, ?)", (_dump(League, league), bool(step)))
            if step:
                body, play = step
                row = (
                    body.season,
                    _dump(_list_of(self.game.event_type), list(play.events)),
                    _dump(_list_of(Entry), list(play.entries)),
                    _dump(Step, body),
                    _dump(_by_seat(self.game.orders_type), dict(play.orders)),
                    _dump(self.game.state_type, play.state),
                    None if play.closing is None else _dump(self.game.state_type, play.closing),
                )
                self._db.execute("INSERT INTO steps VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row)

    def wrote(self, digest: str) -> bool:
        """Whether the tool itself wrote a file with this content."""
        return bool(self._one("SELECT count(*) FROM written WHERE digest = ?", digest))

    def will_write(self, digests: Iterable[str], *, unfiled: bool) -> None:
        with self._transaction():
            self._db.execute("UPDATE league SET unfiled = ?", (unfiled,))
            self._db.executemany("INSERT OR IGNORE INTO written VALUES (?)", [(digest,) for digest in digests])

    def finished(self) -> None:
        self._db.execute("UPDATE league SET unfinished = 0")

    def _of_season(self, column: str, kind: Any, season: int) -> list[Any]:
        rows = self._db.execute(f"SELECT {column} FROM steps WHERE season = ? ORDER BY position", (season,))
        return [item for (text,) in rows.fetchall() for item in _load(_list_of(kind), text)]

    def _one(self, query: str, *values: object) -> Any:
        return self._db.execute(query, values).fetchone()[0]

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield


@contextmanager
def open_record(folder: Folder, *, write: bool, create: bool = False) -> Iterator[Record]:
    """A writer holds the lock until it is done, files included. A reader sees one moment of the league."""
    place = Place(RECORD)
    absent = (
        faults.LOST_RECORD.at(place) if (folder / MASTER).exists() else faults.NOT_STARTED.at(Place(str(folder.root)))
    )
    if create:
        (folder / RECORD).parent.mkdir(exist_ok=True)
    elif not (folder / RECORD).is_file():
        raise Refusal(absent)
    try:
        with closing(sqlite3.connect(folder / RECORD, timeout=0, isolation_level=None)) as connection:
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT" if write else "BEGIN")
            record = Record(connection)
            if record.format > FORMAT:
                raise Refusal(faults.NEWER_RECORD.at(place))
            if not (record.format or create):
                raise Refusal(absent)
            yield record
    except sqlite3.OperationalError as error:
        busy = error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
        raise Refusal(faults.BUSY.at(place) if busy else faults.CANNOT_RECORD.at(place, reason=str(error))) from error
    except (sqlite3.DatabaseError, ValidationError) as error:
        raise Refusal(faults.LOST_RECORD.at(place)) from error
