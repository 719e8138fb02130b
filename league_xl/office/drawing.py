"""The master and the teams' workbooks, drawn from the record alone. Nothing is resolved here."""

from dataclasses import dataclass
from typing import Any

from league_xl.core.dice import dice_hash, season_dice
from league_xl.core.game import GAME_MASTER, Context, Duty, Stage
from league_xl.core.publication import Publication
from league_xl.office.folder import MASTER, OUTBOX, Folder, sheet_names
from league_xl.office.league import League
from league_xl.office.printing import Job, issue
from league_xl.office.progress import Progress
from league_xl.office.record import Record
from league_xl.sheets.master import Season, master_book
from league_xl.sheets.order_sheet import Cover


@dataclass(frozen=True)
class Drawing:
    context: Context
    stage: Stage
    publication: Publication
    files: dict[str, bytes]
    public_tabs: list[str]


def archive_name(season: int) -> str:
    return f"master-season-{season}.xlsx"


def _season(record: Record, league: League, state: Any, context: Context, last_round: int | None) -> Season:
    game = record.game
    stage = game.stage(state, context)
    return Season(
        league=league.name,
        stage=stage,
        context=context,
        last_round=last_round,
        dice_hash=dice_hash(season_dice(league.secret, stage.season)),
        publication=game.publish(state, record.events(stage.season), context),
        opening=record.opening_cash(stage.season),
        entries=record.entries(stage.season),
        changes=[change for change in league.changes if not stage.over or change.round < context.round],
        public_tabs=() if stage.over else league.public_tabs,
        calendar=game.calendar(state, context),
    )


def _archive(record: Record, league: League, season: int) -> bytes:
    """A finished season's master, with the settings and the names that it had."""
    step, state = record.closing(season)
    teams = {team.id: team for team in step.teams}
    context = Context(step.next_round, step.settings, teams, step.cash, office=step.office)
    return master_book(record.game, _season(record, league, state, context, step.round))


def draw(folder: Folder, record: Record, progress: Progress) -> Drawing:
    game, league, last, state = record.game, record.league, record.last, record.state
    context = league.context(last.next_round, last.cash)
    season = _season(record, league, state, context, last.round)
    stage = season.stage
    files = {MASTER: master_book(game, season)}
    missing = (past for past in range(1, stage.season) if not (folder / archive_name(past)).exists())
    files |= {archive_name(past): _archive(record, league, past) for past in missing}
    views = game.views(state, context)
    names = sheet_names({seat: league.seat_name(seat) for seat in views}, context.round)
    jobs = [
        Job(cover_for(league, context, stage, seat, game.duty(view)), last.notes.get(seat, ()), view)
        for seat, view in views.items()
    ]
    files |= {f"{OUTBOX}/{names[seat]}": book for seat, book in zip(views, issue(game, jobs, progress), strict=True)}
    return Drawing(context, stage, season.publication, files, [tab.name for tab in league.public_tabs])


def cover_for(league: League, context: Context, stage: Stage, seat: int, duty: Duty) -> Cover:
    deadline = context.deadlines.get(context.round)
    name, key = league.seat_name(seat), league.key(seat)
    return Cover(league.name, name, key, context.round, str(stage.title), deadline, duty, seat == GAME_MASTER)
