"""Builds the master, the site and the teams' workbooks from the record alone, in memory. It writes nothing."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from league_xl.core.gazette.edition import EditionTitle, Gazette
from league_xl.core.i18n import _, speaking
from league_xl.core.round import GAME_MASTER, Context, Stage
from league_xl.office.output.gazettes import RoundFacts, gazette_of, round_facts
from league_xl.office.output.master_contents import season_of
from league_xl.office.output.past_editions import edition_files, past_editions
from league_xl.office.output.printed_press import rounds_with_changed_press
from league_xl.office.output.report_notes import report_for
from league_xl.office.output.start_tab import cover_for
from league_xl.office.output.team_news import team_news
from league_xl.office.output.team_workbooks import WorkbookContents, issued_workbook
from league_xl.office.parallel import WORTH_A_PROCESS, shared
from league_xl.office.progress import Progress
from league_xl.office.storage.folder import MASTER, OUTBOX, SITE, TREASURY, Folder, archived, digest, sheet_names
from league_xl.office.storage.record import Record
from league_xl.sheets.master.season import Season
from league_xl.sheets.master.workbook import Master, master_of
from league_xl.site.bulletin import bulletins
from league_xl.site.pages import site_pages


@dataclass(frozen=True)
class OutputFiles:
    season: Season
    gazettes: Mapping[str, Gazette]
    """In the league's language, and in each coach's."""
    edition: str
    """The master's."""
    current: dict[str, bytes]
    """The files of the running round, by name."""
    sheets: dict[int, str]
    """The name of each seat's workbook."""
    contents: Mapping[int, WorkbookContents]
    """What each was drawn from."""
    archives: dict[str, bytes]
    """The masters of finished seasons, and the past editions, that the folder lacks or whose press has changed."""
    outdated: list[str]
    """The files that are to go."""
    new_season: bool
    """The last round ended a season."""
    titles: Mapping[int, EditionTitle]
    """Those of the editions among these files, by round."""
    without_mail: bool
    """Its people play against the computer, and have no address."""

    @property
    def files(self) -> dict[str, bytes]:
        return self.current | self.archives

    @property
    def is_left_to_the_computer(self) -> bool:
        """It plays some teams, and none of the workbooks asks for orders."""
        asks_for_orders = any(workbook.cover.duty.tables for workbook in self.contents.values())
        return bool(self.season.context.computers_teams) and not asks_for_orders


def build_files(folder: Folder, record: Record, progress: Progress) -> OutputFiles:
    with speaking(record.league.language):
        return _build_files(folder, record, progress)


def _build_files(folder: Folder, record: Record, progress: Progress) -> OutputFiles:
    game, league, last = record.game, record.league, record.last
    context = league.context(last.next_round, last.cash)
    stage = game.stage(record.state, context)
    facts = latest_facts(record)
    gazettes = gazettes_by_language(record, facts)
    gazette = gazettes[league.language]
    contents = _workbook_contents(record, context, stage, gazettes)
    names = sheet_names({seat: league.seat_name(seat) for seat in contents}, context.round)
    sheets = {seat: f"{OUTBOX}/{name}" for seat, name in names.items()}

    # The second process starts on the workbooks while this one builds the master.
    jobs = [partial(issued_workbook, game, workbook) for workbook in contents.values()]
    results = shared(jobs, worth_it=len(jobs) >= WORTH_A_PROCESS)
    # The bulletin of a season's last round tells of both seasons.
    masters = [master_of(game, season, gazette) for season in facts.seasons]
    master, season = masters[-1], facts.seasons[-1]
    past_pages, titles = past_editions(folder, record, progress)
    if gazette.round is not None:
        titles[gazette.round] = EditionTitle(gazette.stage, gazette.headline)
    current = {MASTER: master.book()} | _treasury(record, season, None) | _site(record, masters, gazette, titles)
    steps = progress(jobs, _("Writing the sheets"))
    workbooks = dict(result for _step, result in zip(steps, results, strict=True))
    current |= {name: workbooks[number] for number, name in enumerate(sheets.values())}

    archives = _missing_archives(folder, record, stage.season, current) | past_pages
    outdated = _outdated(folder, record, stage.season, {*current, *edition_files(record)})
    return OutputFiles(
        season,
        gazettes,
        master.edition,
        current,
        sheets,
        contents,
        archives,
        outdated,
        gazette.season_over,
        titles,
        league.is_played_without_mail,
    )


def latest_facts(record: Record) -> RoundFacts:
    return round_facts(record, record.rounds[-1] if record.rounds else None)


def gazettes_by_language(record: Record, facts: RoundFacts) -> dict[str, Gazette]:
    """In the league's language, and in each coach's."""
    league, gazettes = record.league, {}
    for language in sorted({league.language, *map(league.language_of, league.members)}):
        with speaking(language):
            gazettes[language] = gazette_of(record, facts)
    return gazettes


def _workbook_contents(
    record: Record, context: Context, stage: Stage, gazettes: Mapping[str, Gazette]
) -> dict[int, WorkbookContents]:
    game, league, last = record.game, record.league, record.last
    contents = {}
    for seat, view in game.views(record.state, context).items():
        if seat != GAME_MASTER and context.teams[seat].by_computer:
            continue
        cover = cover_for(league, last, context, stage, seat, game.duty(view))
        language = league.language_of(seat)
        news = team_news(gazettes, seat, language)
        contents[seat] = WorkbookContents(cover, report_for(league, last, seat), news, view, language)
    return contents


def _treasury(record: Record, season: Season, past: int | None) -> dict[str, bytes]:
    """With closed books, a private master that has them open."""
    if season.publication.open_books:
        return {}
    return {archived(TREASURY, past): master_of(record.game, season_of(record, past, for_treasurer=True)).book()}


def _site(
    record: Record, masters: Sequence[Master], gazette: Gazette, new_titles: Mapping[int, EditionTitle]
) -> dict[str, bytes]:
    seasons = {place.round: place.season for place in record.rounds}
    titles = {**record.edition_titles(), **new_titles}
    texts = site_pages(masters[-1], gazette, seasons, titles) | bulletins(masters, gazette)
    return {f"{SITE}/{name}": text.encode() for name, text in texts.items()}


def _missing_archives(folder: Folder, record: Record, running: int, current: Collection[str]) -> dict[str, bytes]:
    masters = [name for name in (MASTER, TREASURY) if name in current]
    archives: dict[str, bytes] = {}
    last_rounds = {place.season: place for place in record.rounds}
    changed = rounds_with_changed_press(record.league, record.last.next_round)
    for past in range(record.league.first_season, running):
        last_round = last_rounds[past]
        due = [archived(name, past) for name in masters if not (folder / archived(name, past)).exists()]
        if last_round.round in changed:
            due.append(archived(MASTER, past))
        if not due:
            continue
        facts = round_facts(record, last_round)
        season = facts.seasons[0]
        master = master_of(record.game, season, gazette_of(record, facts))
        # The master goes last, since it is what says that both are there.
        files = _treasury(record, season, past) | {archived(MASTER, past): master.book()}
        archives |= {name: data for name, data in files.items() if name in due}
    return archives


def _outdated(folder: Folder, record: Record, running: int, current: Collection[str]) -> list[str]:
    # An undo may have opened a season again.
    reopened = (archived(MASTER, running), archived(TREASURY, running))
    outdated = [name for name in (*folder.files(OUTBOX), TREASURY, *reopened) if name not in current]
    # The site's folder may also hold files of its host's, or of the game master's own.
    for name in folder.files(SITE):
        if name not in current and record.wrote(digest(folder.read(name))):
            outdated.append(name)
    return outdated
