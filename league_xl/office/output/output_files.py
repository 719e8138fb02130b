"""The master and the teams' workbooks, drawn from the record alone. Nothing is resolved here."""

from dataclasses import dataclass
from functools import partial

from league_xl.core.i18n import _, speaking
from league_xl.office.output.master_contents import season_of
from league_xl.office.output.report_notes import report_for
from league_xl.office.output.start_tab import cover_for
from league_xl.office.output.team_workbooks import WORTH_A_PROCESS, WorkbookContents, issued
from league_xl.office.parallel import shared
from league_xl.office.progress import Progress
from league_xl.office.storage.folder import MASTER, OUTBOX, SITE, TREASURY, Folder, archived, digest, sheet_names
from league_xl.office.storage.record import Record
from league_xl.sheets.master.season import Season
from league_xl.sheets.master.workbook import master_of
from league_xl.site.bulletin import bulletins
from league_xl.site.pages import site_pages


@dataclass(frozen=True)
class OutputFiles:
    season: Season
    edition: str
    current: dict[str, bytes]
    sheets: dict[int, str]
    """Each seat's file."""
    archives: dict[str, bytes]
    """Those of finished seasons that the folder lacks."""
    outdated: list[str]
    new_season: bool
    """The last round ended a season."""

    @property
    def files(self) -> dict[str, bytes]:
        return self.current | self.archives


def _treasury(record: Record, season: Season, past: int | None) -> dict[str, bytes]:
    """With closed books, a private master that has them open."""
    if season.publication.open_books:
        return {}
    return {archived(TREASURY, past): master_of(record.game, season_of(record, past, for_treasurer=True)).book()}


def build_files(folder: Folder, record: Record, progress: Progress) -> OutputFiles:
    with speaking(record.league.language):
        return _build_files(folder, record, progress)


def _build_files(folder: Folder, record: Record, progress: Progress) -> OutputFiles:
    game, league, last = record.game, record.league, record.last
    context = league.context(last.next_round, last.cash)
    stage = game.stage(record.state, context)
    views = game.views(record.state, context)
    names = sheet_names({seat: league.seat_name(seat) for seat in views}, context.round)
    jobs = [
        WorkbookContents(
            cover_for(league, last, context, stage, seat, game.duty(view)),
            report_for(league, last, seat),
            view,
            league.language_of(seat),
        )
        for seat, view in views.items()
    ]
    # The second process starts on the sheets while this one draws the master.
    books = shared([partial(issued, game, job) for job in jobs], worth_it=len(jobs) >= WORTH_A_PROCESS)
    season = season_of(record)
    master, sheets = master_of(game, season), {seat: f"{OUTBOX}/{name}" for seat, name in names.items()}
    current = {MASTER: master.book()} | _treasury(record, season, None)
    ended = stage.season > 1 and record.opening(stage.season).next_round == context.round
    news = bulletins([master_of(game, season_of(record, stage.season - 1)), master] if ended else [master])
    current |= {f"{SITE}/{name}": text.encode() for name, text in (site_pages(master) | news).items()}
    done = dict(own for _job, own in zip(progress(jobs, _("Writing the sheets")), books, strict=True))
    current |= {name: done[n] for n, name in enumerate(sheets.values())}

    archives: dict[str, bytes] = {}
    for past in range(1, stage.season):
        if not all((folder / archived(name, past)).exists() for name in current if name in (MASTER, TREASURY)):
            old = season_of(record, past)
            # The master goes last, since it is what says that both are there.
            drawn = _treasury(record, old, past) | {archived(MASTER, past): master_of(game, old).book()}
            archives |= {name: data for name, data in drawn.items() if not (folder / name).exists()}
    reopened = (archived(name, stage.season) for name in (MASTER, TREASURY))
    outdated = [name for name in (*folder.files(OUTBOX), TREASURY, *reopened) if name not in current]
    # The site's folder may also hold files of its host's, or of the game master's own.
    extra = (name for name in folder.files(SITE) if name not in current)
    outdated += (name for name in extra if record.wrote(digest(folder.read(name))))
    return OutputFiles(season, master.edition, current, sheets, archives, outdated, ended)
