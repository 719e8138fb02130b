"""The master and the teams' workbooks, drawn from the record alone. Nothing is resolved here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from league_xl.core.dice import Dice, dice_hash, season_dice
from league_xl.core.game import AnyGame
from league_xl.core.i18n import _, msg, speaking
from league_xl.core.money.ledger import Entry
from league_xl.core.round import GAME_MASTER, Context, Duty, Note, Stage
from league_xl.office.output.report_notes import UNDO
from league_xl.office.output.team_workbooks import WORTH_A_PROCESS, WorkbookContents, issued
from league_xl.office.parallel import shared
from league_xl.office.progress import Progress
from league_xl.office.storage.folder import MASTER, OUTBOX, SITE, TREASURY, Folder, archived, digest, sheet_names
from league_xl.office.storage.league import League, Step
from league_xl.office.storage.record import Record
from league_xl.sheets.master.accounts import Accounts
from league_xl.sheets.master.season import Season
from league_xl.sheets.master.workbook import master_of
from league_xl.sheets.workbooks.order_sheet import Cover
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


def accounts_of(
    game: AnyGame, context: Context, opening: Mapping[int, int], entries: Sequence[Entry], dice: Dice, *, public: bool
) -> Accounts | None:
    """With closed books the digest has a secret key, or a round's few unknown figures could be guessed from it."""
    if game.money is None:
        return None
    used = {account for entry in entries for account in (entry.payer, entry.payee)}
    members = (team for team in context.teams.values() if team.id in used or (team.id in opening and not team.left))
    teams = sorted(members, key=lambda team: (team.division, team.group, team.id))
    key = dice_hash(dice) if public else dice.digest("seals")
    return Accounts(game.money, context.names, {team.id: opening.get(team.id, 0) for team in teams}, entries, key)


def final_context(step: Step) -> Context:
    """That of a season's last step, with the settings and the names that the season had."""
    return Context(
        step.next_round, step.settings, {team.id: team for team in step.teams}, step.cash, office=step.office
    )


def season_of(record: Record, past: int | None = None, *, for_treasurer: bool = False) -> Season:
    game, league = record.game, record.league
    step, state = record.closing(past) if past else (record.last, record.state)
    context = final_context(step) if past else league.context(step.next_round, step.cash)
    stage = game.stage(state, context)
    events, dice = record.events(stage.season), season_dice(league.secret, stage.season)
    publication = game.publish(state, events, context)
    opening, entries = record.opening(stage.season).cash, record.entries(stage.season)
    accounts = accounts_of(game, context, opening, entries, dice, public=publication.open_books)
    if for_treasurer:
        publication = game.publish(state, events, replace(context, for_treasurer=True))
    return Season(
        league=league.name,
        stage=stage,
        context=context,
        last_round=step.round,
        dice_hash=dice_hash(dice),
        publication=publication,
        accounts=accounts,
        changes=[change for change in league.changes if not past or change.round < context.round],
        rulings=[ruling for ruling in league.rulings if not past or ruling.applied < context.round],
        undos=[undo for undo in league.undos if not past or undo.round < context.round],
        public_tabs=() if past else league.public_tabs,
        calendar=game.calendar.rounds(state, context),
        zone=league.zone,
        late_sheets=[late for late in league.late_sheets if late.round < context.round],
    )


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


def report_for(league: League, last: Step, seat: int) -> tuple[Note, ...]:
    notes = last.notes.get(seat, ())
    if last.next_round not in league.replays:
        return notes
    text = msg(
        "Round {round} has been taken back: {reason}. The sheet that you sent for it still counts.",
        round=last.next_round,
        reason=league.last_undo(last.next_round).reason.rstrip("."),
    )
    return Note(UNDO, text), *notes


def cover_for(league: League, last: Step, context: Context, stage: Stage, seat: int, duty: Duty) -> Cover:
    deadline = league.deadline_text(context.round) if league.zone else context.deadlines.get(context.round)
    reissue = league.reissues(context.round)
    name, key = league.seat_name(seat), league.key(seat)
    cover = Cover(league.name, name, key, context.round, stage.title, deadline, duty, seat == GAME_MASTER, reissue)
    serial = league.serial(context.round)
    if seat in last.serials:
        serial = f"{serial}.{last.serials[seat]}"
    return replace(cover, serial=serial)
