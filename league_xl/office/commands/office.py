"""`office`: this version's office, filled in with a running league's values."""

import tempfile
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from league_xl.core import rulings
from league_xl.core.game import AnyGame
from league_xl.core.i18n import N_, listed, speaking
from league_xl.core.layout.page import Content
from league_xl.core.orders.tables import YES, Column, restored
from league_xl.core.problems import Place, Problem, Refusal, errors, warning
from league_xl.core.round import TEAM
from league_xl.office.config.house_rules import running
from league_xl.office.config.mail_settings import mail_settings
from league_xl.office.config.office_file import read_office
from league_xl.office.corrections.office_changes import amended
from league_xl.office.storage.folder import BACKUPS, KEPT, NEW_OFFICE, OFFICE, Folder
from league_xl.office.storage.league import League
from league_xl.office.storage.record import Record, open_record
from league_xl.sheets.workbooks import office_book as tabs
from league_xl.sheets.workbooks.moving_in_tabs import ALSO_CALLED
from league_xl.sheets.workbooks.office_book import Contents, office_book
from league_xl.sheets.workbooks.press_tab import GAZETTE

OFFICE_NOT_COPIED = warning(
    "office-not-copied",
    N_(
        "This office has errors, which check lists. The new one is as the last round or publish left it, "
        "so type any later change again."
    ),
)
OFFICE_NOT_THERE = warning(
    "office-not-copied",
    N_("This office is missing. The new one is as the last round or publish left it, so type any later change again."),
)
RECORD_ALONE = warning(
    "office-not-copied", N_("No backup has a sound office. Type again any ruling that was waiting for its round.")
)

Rows = list[Mapping[Column, Content]]


@dataclass
class NewOffice:
    warnings: list[Problem] = field(default_factory=list)
    kept: str = ""
    """Where an earlier office-new.xlsx is now."""


def write_office(folder: Folder) -> NewOffice:
    """The record has neither the mail servers nor the rulings that wait, so they come from the office or its backup."""
    done = NewOffice()
    with open_record(folder, write=False) as record, tempfile.TemporaryDirectory() as scratch:
        game, last = record.game, record.last
        season = game.stage(record.state, record.league.context(last.next_round, last.cash)).season
        source = _as_amended(folder, record)
        mail = _mail(folder)
        if source is None:
            problem_type = OFFICE_NOT_COPIED if (folder / OFFICE).exists() else OFFICE_NOT_THERE
            done.warnings.append(problem_type.at(Place(OFFICE)))
            backup = _last_backup(folder, Path(scratch))
            source = _as_amended(backup, record)
            mail = mail or _mail(backup)
        if source is None:
            done.warnings.append(RECORD_ALONE.at(Place(BACKUPS)))
            source = record.league, _recorded_rows(record.league)

    league, typed_rows = source
    book = _office_book(game, league, season, typed_rows, mail)
    if (folder / NEW_OFFICE).is_file() and folder.read(NEW_OFFICE) != book:
        done.kept = folder.put_away(NEW_OFFICE, KEPT)
    folder.write(NEW_OFFICE, book)
    return done


def _office_book(
    game: AnyGame, league: League, season: int, typed_rows: Mapping[str, Rows], mail: Mapping[Column, Content]
) -> bytes:
    rows = {tabs.TEAMS.tab: _teams(league), **typed_rows, **_calendar(game, league)}
    for table in (tab.table for tab in game.office.tabs):
        if table.tab in league.office:
            rows[table.tab] = [row.values for row in restored(table, league.office[table.tab]).rows]
    contents = Contents(
        league.name,
        league.language,
        league.zone,
        rows,
        league.settings,
        mail,
        league.public_tabs,
        running(league.house_rules),
        season,
        league.days_between_rounds,
        league.play_at_deadline,
    )
    with speaking(league.language):
        return office_book(game, contents)


def _as_amended(folder: Folder, record: Record) -> tuple[League, dict[str, Rows]] | None:
    """The league with the changes of this folder's office, and its rulings and pieces. None if it is not sound."""
    try:
        office = read_office(folder, record.game)
    except Refusal:
        return None
    league, problems = amended(office, record.league, record.last, record.state, reissue=False)
    if errors(problems):
        return None
    pieces = [_gazette_row(row.round, row.typed.headline, row.typed.text) for row in office.gazette.rows]
    return league, {
        rulings.TABLE.tab: [row.values for row in office.sheet[rulings.TABLE].rows],
        GAZETTE.tab: pieces if office.gazette.was_read else _recorded_pieces(league),
    }


def _mail(folder: Folder) -> Mapping[Column, Content]:
    try:
        cells = mail_settings(folder, lambda: "").cells
    except Refusal:
        return {}
    return {column: value for column, value in cells.values.items() if value is not None}


def _last_backup(folder: Folder, scratch: Path) -> Folder:
    """A folder with only the office of the last backup that has one."""
    for name in reversed(folder.files(BACKUPS)):
        with suppress(KeyError, zipfile.BadZipFile), zipfile.ZipFile(folder / name) as archive:
            archive.extract(OFFICE, scratch)
            break
    return Folder(scratch)


def _teams(league: League) -> Rows:
    rows: Rows = []
    for seat, member in league.members.items():
        team = member.team
        if team.left:
            continue
        # A withdrawal is a ruling, and an undo could take it back.
        leaves = team.leaving and seat not in league.withdrawn
        rows.append(
            {
                TEAM: team.name,
                tabs.COACH: member.coach,
                tabs.EMAIL: member.email,
                tabs.DIVISION: team.division,
                tabs.LANGUAGE: member.language or None,
                tabs.GROUP: team.group,
                tabs.LEAVES: YES if leaves else None,
                ALSO_CALLED: listed(member.also_called),
                tabs.COLOURS: member.colours_typed,
                tabs.PLAYED_BY: tabs.COMPUTER if member.by_computer else None,
            }
        )
    return rows


def _calendar(game: AnyGame, league: League) -> dict[str, Rows]:
    table = tabs.calendar_table(game.calendar.competitions)
    rows: Rows = []
    deadlines = league.calendar_deadlines
    for round_ in sorted({*deadlines, *league.competitions}):
        cells = (round_, deadlines.get(round_), league.competitions.get(round_))
        rows.append(dict(zip(table.columns, cells, strict=True)))
    return {table.tab: rows}


def _recorded_rows(league: League) -> dict[str, Rows]:
    return {rulings.TABLE.tab: _recorded_rulings(league), GAZETTE.tab: _recorded_pieces(league)}


def _recorded_pieces(league: League) -> Rows:
    """Each with its round: a row with only a Text could be read as the end of the piece above."""
    return [
        _gazette_row(editorial.round, editorial.piece.headline, editorial.piece.text)
        for editorial in league.editorials
        if editorial.has_a_row
    ]


def _gazette_row(*cells: Content) -> Mapping[Column, Content]:
    return dict(zip(GAZETTE.columns, cells, strict=True))


def _recorded_rulings(league: League) -> Rows:
    """Those that the office had a row for."""
    rows: Rows = []
    for ruling in (*league.rulings, *league.carried):
        if ruling.cell:
            team = league.seat_name(ruling.team)
            cells = (ruling.round, team, ruling.verb.value, ruling.subject, ruling.value, ruling.reason)
            rows.append(dict(zip(rulings.TABLE.columns, cells, strict=True)))
    return rows
