"""Reads office.xlsx, through the same reader as the order sheets."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from league_xl.core.game import AnyGame
from league_xl.core.i18n import LANGUAGES, Message, adopt, listed, msg, speaking
from league_xl.core.money.ledger import FEDERATION_NAME
from league_xl.core.orders.tables import YES, Column, Row, Sheet, Stored, Tab, stored
from league_xl.core.problems import Place, Problem, Refusal, errors, suggestion
from league_xl.core.round import GAME_MASTER_NAME, TEAM, Context, Team
from league_xl.core.typed_words import fold, folds
from league_xl.games import game_keys, load_game
from league_xl.office.config import problem_types
from league_xl.office.config.gazette_rows import GazetteTab, read_gazette_tab
from league_xl.office.config.office_tables import read_tables
from league_xl.office.storage.folder import OFFICE, Folder
from league_xl.office.storage.league import League, Member, clock
from league_xl.sheets.files.cells import Book, open_book
from league_xl.sheets.master.season import PublicTab
from league_xl.sheets.read.reader import read_books
from league_xl.sheets.workbooks.house_rules_tab import house_rules_table
from league_xl.sheets.workbooks.office_book import (
    ABOUT,
    CALENDAR_ROUND,
    COACH,
    COMPUTER,
    DAYS_BETWEEN_ROUNDS,
    DEADLINE,
    DIVISION,
    EMAIL,
    GAME,
    GROUP,
    LANGUAGE,
    LEAVES,
    PLAY_AT_DEADLINE,
    PLAYED_BY,
    PUBLIC,
    VACANT,
    ZONE,
    calendar_table,
    office_tables,
    teams_table,
)
from league_xl.sheets.workbooks.press_tab import GAZETTE
from league_xl.sheets.workbooks.public_tabs import public_tabs

MAX_TEAMS = 500


@dataclass(frozen=True)
class Office:
    game: AnyGame
    sheet: Sheet
    teams: dict[str, Row]
    """By folded name."""
    calendar: dict[int, Row]
    public_tabs: tuple[PublicTab, ...]
    problems: list[Problem]
    zone: str
    gazette: GazetteTab

    @property
    def teams_tab(self) -> Tab:
        return self.sheet[teams_table(self.game)]

    @property
    def house_rules_tab(self) -> Tab:
        return self.sheet[house_rules_table(self.game.facts)]

    @property
    def deadlines(self) -> dict[int, datetime]:
        """On the league's clock, even if one was typed with another zone."""
        deadlines = {}
        for round_, row in self.calendar.items():
            due = row.values.get(DEADLINE)
            if isinstance(due, datetime):
                deadlines[round_] = due.astimezone(clock(self.zone)).replace(tzinfo=None) if due.tzinfo else due
        return deadlines

    @property
    def days_between_rounds(self) -> int | None:
        return self.sheet[ABOUT].labels.whole(DAYS_BETWEEN_ROUNDS) or None

    @property
    def play_at_deadline(self) -> bool:
        return self.sheet[ABOUT].labels.text(PLAY_AT_DEADLINE) == YES

    @property
    def _competition_column(self) -> Column:
        return calendar_table(self.game.calendar.competitions).columns[-1]

    @property
    def competitions(self) -> dict[int, str]:
        column = self._competition_column
        return {round_: row.text(column) for round_, row in self.calendar.items() if row.text(column)}

    @property
    def game_tabs(self) -> dict[str, Stored]:
        """The tabs that the game adds to the office, as the record keeps them."""
        tables = [tab.table for tab in self.game.office.tabs]
        return {table.tab: stored(row.values for row in self.sheet[table].rows) for table in tables}

    def game_tabs_pass(self, state: Any, context: Context) -> bool:
        """Whether the game can play on its own tabs. Adds to the office's problems."""
        tabs = [self.sheet[tab.table] for tab in self.game.office.tabs]
        if any(tab.broken for tab in tabs):
            return False
        # A broken rule of a table refuses no cell, so it shows only among the reader's problems.
        names = {place.tab for tab in tabs for place in tab.headers.places.values()}
        were_read_cleanly = not any(problem.place.tab in names for problem in errors(self.problems))
        problems = self.game.office.check(self.sheet, state, context)
        self.problems.extend(problems)
        return were_read_cleanly and not (errors(problems) or any(row.bad for tab in tabs for row in tab.rows))

    def calendar_problems(self, drawn: Mapping[int, tuple[str, Message]], from_round: int) -> Iterator[Problem]:
        """The competitions asked for that the season, as it is drawn, does not have."""
        for round_, asked_for in self.competitions.items():
            if round_ < from_round or round_ not in drawn:
                continue
            competition, title = drawn[round_]
            if competition != asked_for:
                place = self.calendar[round_].place(self._competition_column)
                yield problem_types.OTHER_COMPETITION.at(place, round=round_, title=title)

    def rhythm_problems(self, league: League, round_: int, *, reissue: bool) -> Iterator[Problem]:
        """With `reissue`, the round's sheets are about to be written, and so to get the rhythm's deadline."""
        if round_ in league.deadlines or round_ in league.replays:
            return
        about = self.sheet[ABOUT].labels
        if self.days_between_rounds and not reissue:
            yield problem_types.RHYTHM_WAITS.at(about.place(DAYS_BETWEEN_ROUNDS), round=round_)
        if self.play_at_deadline and not self.days_between_rounds:
            yield problem_types.NO_DEADLINE.at(about.place(PLAY_AT_DEADLINE), round=round_)


def read_office(folder: Folder, game: AnyGame | None = None) -> Office:
    """`game` is that of a league that has started. What it moved in with is not checked again."""
    if not (folder / OFFICE).is_file():
        if game:
            raise Refusal(problem_types.OFFICE_LOST.at(Place(str(folder / OFFICE)), command=folder.command("office")))
        raise Refusal(problem_types.NO_OFFICE.at(Place(str(folder / OFFICE))))
    data = folder.read(OFFICE)
    started = game is not None
    game = game or _game_of(open_book(OFFICE, data, [ABOUT.tab]))
    # Whatever is on a tab called Gazette, the league can be played without it.
    needed = [table.tab for table in office_tables(game) if table is not GAZETTE]
    book = open_book(OFFICE, data, [PUBLIC, *needed], others=True)
    sheet, problems = read_tables(book, game, started=started)
    about = sheet[ABOUT].labels
    if about.text(GAME) and fold(about.text(GAME)) != game.key:
        problems.append(problem_types.UNKNOWN_GAME.at(about.place(GAME), games=game.key, game=about.text(GAME)))
    with speaking(about.text(LANGUAGE) or LANGUAGES[0]):
        for_the_master = public_tabs(book, data, problems)
        gazette = read_gazette_tab(book, problems)
    return Office(
        game,
        sheet,
        _teams(game, sheet, problems),
        _calendar(game, sheet),
        tuple(for_the_master),
        problems,
        _zone(about, problems),
        gazette,
    )


def _zone(about: Row, problems: list[Problem]) -> str:
    if not (name := about.text(ZONE)):
        return ""
    # Listing the zones takes a while. Asking for one does not, but on Windows it would take any letter case.
    with suppress(KeyError, ValueError, OSError):
        if name[0].isupper():
            return ZoneInfo(name).key
    known = {fold(zone): zone for zone in sorted(available_timezones())}
    if fold(name) not in known:
        likely = name if "/" in name else f"Europe/{name}"
        hint = suggestion(likely, known.values(), msg("Type one such as Europe/Paris."))
        problems.append(problem_types.UNKNOWN_ZONE.at(about.place(ZONE), name=name, hint=hint))
    return known.get(fold(name), "")


def adopt_language(folder: Folder) -> None:
    """For a command that opens no record."""
    if not (folder / OFFICE).is_file():
        raise Refusal(problem_types.NO_OFFICE.at(Place(str(folder / OFFICE))))
    [(sheet, _problems)] = read_books([(open_book(OFFICE, folder.read(OFFICE), [ABOUT.tab]), [ABOUT])])
    adopt(sheet[ABOUT].labels.text(LANGUAGE) or LANGUAGES[0])


def _game_of(book: Book) -> AnyGame:
    [(sheet, problems)] = read_books([(book, [ABOUT])])
    about = sheet[ABOUT].labels
    adopt(about.text(LANGUAGE) or LANGUAGES[0])
    if not about.text(GAME):
        raise Refusal(*errors(problems))
    if fold(about.text(GAME)) not in game_keys():
        raise Refusal(
            problem_types.UNKNOWN_GAME.at(about.place(GAME), games=listed(game_keys()), game=about.text(GAME))
        )
    return load_game(fold(about.text(GAME)))


def reserved_names(game: AnyGame) -> set[str]:
    return {word for name in (FEDERATION_NAME, GAME_MASTER_NAME, *game.reserved_names) for word in folds(name)}


def _teams(game: AnyGame, sheet: Sheet, problems: list[Problem]) -> dict[str, Row]:
    """Of two rows for one team, which the reader has reported, the first counts."""
    tab = sheet[teams_table(game)]
    reserved = reserved_names(game)
    teams: dict[str, Row] = {}
    for row in tab.rows:
        name = row.text(TEAM)
        if row.text(PLAYED_BY) == COMPUTER and game.coach is None:
            problems.append(problem_types.NO_COMPUTER_COACH.at(row.place(PLAYED_BY), game=msg(game.title)))
            row.values[PLAYED_BY] = None
            row.bad.add(PLAYED_BY)
        if fold(name) in reserved:
            problems.append(problem_types.RESERVED_NAME.at(row.place(TEAM), name=name))
        elif name:
            teams.setdefault(fold(name), row)
    if sum(row.text(LEAVES) != YES for row in tab.rows) < 2 and not tab.broken:
        problems.append(problem_types.TOO_FEW_TEAMS.at(tab.headers.place(TEAM)))
    if len(tab.rows) > MAX_TEAMS:
        raise Refusal(problem_types.TOO_MANY_TEAMS.at(tab.rows[MAX_TEAMS].place(TEAM), most=MAX_TEAMS))
    return teams


def refuse_computer_as_coach(row: Row, problems: list[Problem], recorded_coach: str = "") -> None:
    """A league that already has a coach of that name keeps him."""
    coach = fold(row.text(COACH))
    last_word = coach.replace("'", " ").rpartition(" ")[2]
    is_the_computer = last_word in folds(COMPUTER) or last_word == "ordi"
    if is_the_computer and coach != fold(recorded_coach) and row.text(PLAYED_BY) != COMPUTER:
        problems.append(problem_types.COMPUTER_AS_COACH.at(row.place(COACH), name=row.text(COACH)))
        row.bad.add(COACH)


def member_from(row: Row, seat: int) -> Member:
    by_computer = row.text(PLAYED_BY) == COMPUTER
    vacant = fold(row.text(COACH)) in folds(VACANT) and not by_computer
    team = Team(
        seat,
        row.text(TEAM),
        row.whole(DIVISION, blank=1),
        row.text(GROUP).upper(),
        vacant,
        leaving=row.text(LEAVES) == YES,
        by_computer=by_computer,
    )
    return Member(team, row.text(COACH), row.text(EMAIL), row.text(LANGUAGE), by_computer=by_computer)


def _calendar(game: AnyGame, sheet: Sheet) -> dict[int, Row]:
    """Of two rows for one round, which the reader has reported, the first counts."""
    rows: dict[int, Row] = {}
    for row in sheet[calendar_table(game.calendar.competitions)].rows:
        if CALENDAR_ROUND not in row.bad:
            rows.setdefault(row.whole(CALENDAR_ROUND), row)
    return rows
