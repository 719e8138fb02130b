"""A finished season as a file that any coach can play again, and check against the published hash."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from league_xl.core.dice import Dice, dice_hash, season_dice
from league_xl.core.game import AnyGame
from league_xl.core.i18n import LANGUAGES, _, adopt, speaking
from league_xl.core.layout.formula import shown
from league_xl.core.layout.listing import listing_page
from league_xl.core.layout.page import address
from league_xl.core.layout.publication import Publication
from league_xl.core.money.ledger import Entry
from league_xl.core.problems import Place, Problem, Refusal
from league_xl.core.round import Context, Outcome
from league_xl.games import load_game
from league_xl.office.commands.verify import public_parts, replayed, same
from league_xl.office.needed_parts import export_of
from league_xl.office.output.folder_update import FolderUpdate, resume_if_unfinished, update_folder
from league_xl.office.output.output_files import accounts_of, final_context
from league_xl.office.progress import Progress, silently
from league_xl.office.storage.folder import OUTBOX, RECORD, Folder, temporary_path
from league_xl.office.storage.league import GameData, Step
from league_xl.office.storage.problem_types import NEWER_RECORD
from league_xl.office.storage.record import FORMAT, Record, adapter, open_record
from league_xl.office.verification import problem_types
from league_xl.sheets.files.limits import MEGABYTE
from league_xl.sheets.master import tables as summary
from league_xl.sheets.master.compare import Comparison, seen
from league_xl.sheets.master.published import MAX_FILE, PublishedTab, as_book, language_of, published_tab, read_master
from league_xl.sheets.problem_types import MISSING_TAB
from league_xl.sheets.read.reader import read_books

State = TypeVar("State")
Orders = TypeVar("Orders")
Event = TypeVar("Event")
MAX_EXPORT = 200 * MEGABYTE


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


@dataclass(frozen=True)
class CheckedExport:
    league: str
    season: int
    rounds: int
    dice_hash: str
    digest: str | None
    publication: Publication


def _kind(game: AnyGame) -> Any:
    generic: Any = ExportedSeason
    return generic[game.state_type, game.orders_type, game.event_type]


def _standings(game: AnyGame, play: GameData, step: Step) -> list[list[str]]:
    """With the round's results, since a game need not have them among its events."""
    with speaking(LANGUAGES[0]):
        public = game.publish(play.closing or play.state, play.events, final_context(step)) if step.played else None
    return [list(map(shown, row)) for own in ((public.standings, public.latest) if public else ()) for row in own.rows]


def export(folder: Folder, file: Path, season: int | None, progress: Progress = silently) -> tuple[int, FolderUpdate]:
    """Returns the season, which is the last finished one unless another is asked for."""
    if file.exists():
        raise Refusal(problem_types.FILE_EXISTS.at(Place(str(file))))
    if file.resolve().is_relative_to((folder / OUTBOX).resolve()):
        raise Refusal(problem_types.IN_THE_OUTBOX.at(Place(str(file))))
    with open_record(folder, write=True) as record:
        export_of(record.game)
        resume_if_unfinished(folder, record, progress)
        league, last = record.league, record.last
        running = record.game.stage(record.state, league.context(last.next_round, last.cash)).season
        season = season or running - 1
        if not 0 < season < running:
            raise Refusal(problem_types.SEASON_NOT_OVER.at(Place(), season=running))
        data = adapter(_kind(record.game)).dump_json(_exported(record, season, progress))
        draft = temporary_path(file)
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            # Once the file is there, the season's dice are known, and none of it may be played again.
            record.commit(replace(league, exported=max(season, league.exported)))
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
        return season, update_folder(folder, record, progress)


def _exported(record: Record, season: int, progress: Progress) -> ExportedSeason[Any, Any, Any]:
    game, league, place = record.game, record.league, Place(RECORD)
    first, *positions = record.positions(season)
    (before, opening), dice, turns = record.step(first), season_dice(league.secret, season), []
    state, cash = opening.state, before.cash
    for step, play in map(record.step, progress(positions, _("Playing the rounds again"))):
        outcome = Outcome(play.state, play.events, closing=play.closing)
        context = Context(step.next_round - 1, step.settings, {team.id: team for team in step.teams}, cash)
        orders = dict(export_of(game).disclosed(play.orders, outcome, context))
        again = replayed(game, state, cash, step, orders, dice, place)
        same(_shown(game, play, step), _shown(game, again.play, step), step, place)
        rulings = tuple(replace(ruling, cell=None) for ruling in step.rulings)
        bare = replace(step, rulings=rulings, options=(), receipts=(), alerts=(), repaired=(), notes={}, serials={})
        turns.append(ExportedStep(bare, orders, list(play.events), list(play.entries), _standings(game, play, step)))
        state, cash = again.play.state, again.cash
    return ExportedSeason(
        FORMAT, game.key, league.name, league.language, season, dice.secret, before.cash, opening.state, turns
    )


def _shown(game: AnyGame, play: GameData, step: Step) -> dict[str, Any]:
    return public_parts(game, play) | {"standings": _standings(game, play, step)}


def check_export(file: Path, master: Path | None, progress: Progress = silently) -> CheckedExport:
    place = Place(str(file))
    data = Folder(file.parent).read(file.name, MAX_EXPORT)
    try:
        heading = adapter(ExportHeading).validate_json(data)
        if heading.format > FORMAT:
            raise Refusal(NEWER_RECORD.at(place))
        game = load_game(heading.game)
        own: ExportedSeason[Any, Any, Any] = adapter(_kind(game)).validate_json(data)
    except ValidationError as error:
        raise Refusal(problem_types.NOT_AN_EXPORT.at(place, limit=MAX_EXPORT // MEGABYTE)) from error

    own = replace(own, turns=[replace(turn, step=turn.step.brought_up_to(game)) for turn in own.turns])
    adopt(own.language if own.language in LANGUAGES else LANGUAGES[0])
    play, cash, dice = GameData(own.state), own.cash, Dice(own.secret)
    for turn in progress(own.turns, _("Playing the rounds again")):
        again = replayed(game, play.state, cash, turn.step, turn.orders, dice, place)
        play, cash = again.play, again.cash
        told = public_parts(game, GameData(None, {}, turn.events, turn.entries)) | {"standings": turn.standings}
        same(told, _shown(game, play, turn.step), turn.step, place)
    if play.closing is None:
        raise Refusal(problem_types.NOT_AN_EXPORT.at(place, limit=MAX_EXPORT // MEGABYTE))
    context = final_context(own.turns[-1].step)
    events = [event for turn in own.turns for event in turn.events]
    public = game.publish(play.closing, events, context)
    entries = [entry for turn in own.turns for entry in turn.entries]
    accounts = accounts_of(game, context, own.cash, entries, dice, public=public.open_books)
    rounds = sum(turn.step.played for turn in own.turns)
    checked = CheckedExport(
        own.league, own.season, rounds, dice_hash(dice), accounts.digests[-1] if accounts else None, public
    )
    if master:
        leaves = read_master(str(master), Folder(master.parent).read(master.name, MAX_FILE))
        with speaking(language_of(leaves)):
            drawn = replace(checked, publication=game.publish(play.closing, events, context))
            if problems := list(_against(drawn, str(master), leaves)):
                raise Refusal(*problems)
    return checked


def _against(checked: CheckedExport, file: str, leaves: dict[str, PublishedTab]) -> Iterator[Problem]:
    [(sheet, problems)] = read_books([(as_book(file, leaves), [summary.FACTS])])
    yield from problems
    facts = sheet[summary.FACTS].labels
    for label, expected in ((summary.DICE_HASH, checked.dice_hash), (summary.DIGEST, checked.digest or "")):
        if not problems and facts.text(label) != expected:
            yield problem_types.NOT_AS_PLAYED.at(facts.place(label), found=facts.text(label), expected=expected)
            return
    public = checked.publication
    for listing in (public.standings, *(own for own in public.listings if own.name == _("Results"))):
        if listing.name not in leaves:
            yield MISSING_TAB.at(Place(file, listing.name), tab=listing.name)
            continue
        tab = Comparison(published_tab(listing_page(listing, "")), leaves[listing.name])
        for pair in (pair for pair in tab.pairs() if pair.changed and pair.row > tab.top):
            at = pair.changed[0]
            where = Place(file, listing.name, address(pair.row, tab.column(pair, at)))
            yield problem_types.NOT_AS_PLAYED.at(
                where, found=seen(pair.found.get(at)), expected=seen(pair.written.get(at))
            )
