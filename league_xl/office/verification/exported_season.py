"""A finished season as a file that any coach can play again, and check against the published hash."""

from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from league_xl.core.dice import season_dice
from league_xl.core.game import AnyGame
from league_xl.core.i18n import LANGUAGES, _, speaking
from league_xl.core.layout.formula import shown
from league_xl.core.money.ledger import Entry
from league_xl.core.problems import Place
from league_xl.core.round import Context, Outcome
from league_xl.office.needed_parts import export_of
from league_xl.office.output.master_contents import final_context
from league_xl.office.progress import Progress
from league_xl.office.storage.folder import RECORD
from league_xl.office.storage.league import GameData, Step
from league_xl.office.storage.record import FORMAT, Record
from league_xl.office.verification.replaying import public_parts, replayed, same

State = TypeVar("State")
Orders = TypeVar("Orders")
Event = TypeVar("Event")


@dataclass(frozen=True)
class ExportedStep(Generic[Orders, Event]):
    step: Step
    orders: dict[int, Orders]
    events: list[Event]
    entries: list[Entry]
    standings: list[list[str]]


@dataclass(frozen=True)
class ExportHeading:
    format: int
    game: str


@dataclass(frozen=True)
class ExportedSeason(ExportHeading, Generic[State, Orders, Event]):
    league: str
    language: str
    season: int
    secret: str
    cash: dict[int, int]
    state: State
    turns: list[ExportedStep[Orders, Event]]


def export_type(game: AnyGame) -> Any:
    generic: Any = ExportedSeason
    return generic[game.state_type, game.orders_type, game.event_type]


def standings_rows(game: AnyGame, play: GameData, step: Step) -> list[list[str]]:
    """With the round's results, since a game need not have them among its events."""
    with speaking(LANGUAGES[0]):
        public = game.publish(play.closing or play.state, play.events, final_context(step)) if step.played else None
    return [list(map(shown, row)) for own in ((public.standings, public.latest) if public else ()) for row in own.rows]


def exported_season(record: Record, season: int, progress: Progress) -> ExportedSeason[Any, Any, Any]:
    game, league, place = record.game, record.league, Place(RECORD)
    first, *positions = record.positions(season)
    (before, opening), dice, turns = record.step(first), season_dice(league.secret, season), []
    state, cash = opening.state, before.cash
    for step, play in map(record.step, progress(positions, _("Playing the rounds again"))):
        outcome = Outcome(play.state, play.events, closing=play.closing)
        context = Context(step.next_round - 1, step.settings, {team.id: team for team in step.teams}, cash)
        orders = dict(export_of(game).disclosed(play.orders, outcome, context))
        again = replayed(game, state, cash, step, orders, dice, place)
        same(public_outcome(game, play, step), public_outcome(game, again.play, step), step, place)
        rulings = tuple(replace(ruling, cell=None) for ruling in step.rulings)
        bare = replace(step, rulings=rulings, options=(), receipts=(), alerts=(), repaired=(), notes={}, serials={})
        turns.append(
            ExportedStep(bare, orders, list(play.events), list(play.entries), standings_rows(game, play, step))
        )
        state, cash = again.play.state, again.cash
    return ExportedSeason(
        FORMAT, game.key, league.name, league.language, season, dice.secret, before.cash, opening.state, turns
    )


def public_outcome(game: AnyGame, play: GameData, step: Step) -> dict[str, Any]:
    return public_parts(game, play) | {"standings": standings_rows(game, play, step)}
