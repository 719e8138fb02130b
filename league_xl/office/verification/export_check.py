"""Plays an exported season again, and compares it with its final master."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from league_xl.core.dice import Dice, dice_hash
from league_xl.core.i18n import LANGUAGES, _, adopt, speaking
from league_xl.core.layout.listing import listing_page
from league_xl.core.layout.page import address
from league_xl.core.layout.publication import Publication
from league_xl.core.problems import Place, Problem, Refusal
from league_xl.games import load_game
from league_xl.office.output.master_contents import accounts_of, final_context
from league_xl.office.progress import Progress, silently
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.league import GameData
from league_xl.office.storage.problem_types import NEWER_RECORD
from league_xl.office.storage.record import FORMAT, adapter
from league_xl.office.verification import problem_types
from league_xl.office.verification.exported_season import ExportedSeason, ExportHeading, export_type, public_outcome
from league_xl.office.verification.replaying import public_parts, replayed, same
from league_xl.sheets.files.limits import MEGABYTE
from league_xl.sheets.master import tables as summary
from league_xl.sheets.master.compare import Comparison, seen
from league_xl.sheets.master.published import MAX_FILE, PublishedTab, as_book, language_of, published_tab, read_master
from league_xl.sheets.read.problem_types import MISSING_TAB
from league_xl.sheets.read.reader import read_books

MAX_EXPORT = 200 * MEGABYTE


@dataclass(frozen=True)
class CheckedExport:
    league: str
    season: int
    rounds: int
    dice_hash: str
    digest: str | None
    publication: Publication


def check_export(file: Path, master: Path | None, progress: Progress = silently) -> CheckedExport:
    place = Place(str(file))
    data = Folder(file.parent).read(file.name, MAX_EXPORT)
    try:
        heading = adapter(ExportHeading).validate_json(data)
        if heading.format > FORMAT:
            raise Refusal(NEWER_RECORD.at(place))
        game = load_game(heading.game)
        own: ExportedSeason[Any, Any, Any] = adapter(export_type(game)).validate_json(data)
    except ValidationError as error:
        raise Refusal(problem_types.NOT_AN_EXPORT.at(place, limit=MAX_EXPORT // MEGABYTE)) from error

    own = replace(own, turns=[replace(turn, step=turn.step.brought_up_to(game)) for turn in own.turns])
    adopt(own.language if own.language in LANGUAGES else LANGUAGES[0])
    play, cash, dice = GameData(own.state), own.cash, Dice(own.secret)
    for turn in progress(own.turns, _("Playing the rounds again")):
        again = replayed(game, play.state, cash, turn.step, turn.orders, dice, place)
        play, cash = again.play, again.cash
        told = public_parts(game, GameData(None, {}, turn.events, turn.entries)) | {"standings": turn.standings}
        same(told, public_outcome(game, play, turn.step), turn.step, place)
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
