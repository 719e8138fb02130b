"""The master and the teams' workbooks, drawn from the record alone. Nothing is resolved here."""

from dataclasses import dataclass
from functools import partial

from league_xl.core.dice import dice_hash, season_dice
from league_xl.core.game import Context, Duty, Stage
from league_xl.core.i18n import _
from league_xl.core.publication import Publication
from league_xl.office.folder import MASTER, OUTBOX, sheet_names
from league_xl.office.league import League
from league_xl.office.progress import Progress
from league_xl.office.record import Record
from league_xl.sheets.master import Season, master_book
from league_xl.sheets.order_sheet import Cover, order_sheet


@dataclass(frozen=True)
class Drawing:
    context: Context
    stage: Stage
    publication: Publication
    files: dict[str, bytes]


def draw(record: Record, progress: Progress) -> Drawing:
    game, league, last, state = record.game, record.league, record.last, record.state
    context = league.context(last.next_round, last.cash)
    stage = game.stage(state, context)
    season = Season(
        league=league.name,
        stage=stage,
        context=context,
        last_round=last.round,
        dice_hash=dice_hash(season_dice(league.secret, stage.season)),
        publication=game.publish(state, record.events(stage.season), context),
        opening=record.opening_cash(stage.season),
        entries=record.entries(stage.season),
        changes=league.changes,
        public_tabs=league.public_tabs,
    )
    files = {MASTER: master_book(game, season)}
    views = game.views(state, context)
    names = sheet_names({seat: league.seat_name(seat) for seat in views}, context.round)
    for seat, view in progress(views.items(), _("Writing the sheets")):
        cover = cover_for(league, context, stage, seat, game.duty(view))
        tabs = partial(game.lay_out, view, game.draft(view))
        files[f"{OUTBOX}/{names[seat]}"] = order_sheet(cover, last.notes.get(seat, ()), tabs)
    return Drawing(context, stage, season.publication, files)


def cover_for(league: League, context: Context, stage: Stage, seat: int, duty: Duty) -> Cover:
    deadline = context.deadlines.get(context.round)
    return Cover(league.name, league.seat_name(seat), league.key(seat), context.round, str(stage.title), deadline, duty)
