"""Everything up to the dice. `check`, `status` and `round` all start here."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from league_xl.core.game import AnyGame
from league_xl.core.problems import Place, Problem, Refusal, as_warning
from league_xl.core.round import GAME_MASTER, Context, Stage
from league_xl.core.rulings import Verb
from league_xl.core.typed_words import tidy
from league_xl.office import problem_types
from league_xl.office.config.office_file import Office
from league_xl.office.corrections import replay
from league_xl.office.corrections.master_edits import Edits, OnEdits, edits_in
from league_xl.office.corrections.pending_changes import Docket, docket_of, office_of
from league_xl.office.intake.inbox import Arrival, check_accepted, read_sheets
from league_xl.office.intake.misplaced import misplaced_orders
from league_xl.office.intake.orders import is_original, read_orders
from league_xl.office.intake.overtyped import report_overtyped
from league_xl.office.intake.submissions import Desk, Standing
from league_xl.office.progress import Progress, silently
from league_xl.office.review.catching_up import RoundDigests, keep_those_played
from league_xl.office.storage.folder import INBOX, NEW_OFFICE, OFFICE, RECORD, Folder
from league_xl.office.storage.league import League, Step
from league_xl.office.storage.record import Record, open_record
from league_xl.sheets.workbooks.order_sheet import ROUND

_NEXT_SEASON = 5
"""How far into the next season a sheet may be sent ahead. Beyond that, its round is more likely a slip."""


@dataclass(frozen=True)
class Options:
    use_defaults: bool = False
    force: bool = False
    accepted: tuple[str, ...] = ()
    edits: OnEdits = OnEdits.STOP

    def words(self) -> tuple[str, ...]:
        flags = {
            "--use-defaults": self.use_defaults,
            "--force": self.force,
            "--accept-edits": self.edits is OnEdits.ACCEPT,
            "--discard-edits": self.edits is OnEdits.DISCARD,
        }
        words = [flag for flag, given in flags.items() if given]
        for file in self.accepted:
            words += ["--accept", tidy(file)]
        return tuple(words)


@dataclass(frozen=True)
class Review:
    game: AnyGame
    office: Office | Refusal
    docket: Docket
    last: Step
    stage: Stage
    master_problems: Sequence[Problem]
    arrivals: Sequence[Arrival] = ()
    desks: Sequence[Desk] = ()
    misplaced: Sequence[Problem] = ()
    unfinished: bool = False

    @property
    def league(self) -> League:
        """With the office's changes and the rulings."""
        return self.docket.league

    @property
    def state(self) -> Any:
        return self.docket.bench.state

    @property
    def context(self) -> Context:
        return self.docket.context

    @property
    def replay(self) -> Step | None:
        return self.league.replays.get(self.context.round)

    @property
    def digests(self) -> RoundDigests:
        return RoundDigests(self.game, self.league, self.context.round)

    @property
    def problems(self) -> list[Problem]:
        strays = [problem for arrival in self.arrivals for problem in arrival.problems]
        own = [
            replace(as_warning(problem) if desk.settled(problem) else problem, team=desk.name)
            for desk in self.desks
            for problem in desk.problems
        ]
        return [*self.master_problems, *self.docket.problems, *self.misplaced, *strays, *own]

    @property
    def missing(self) -> list[Desk]:
        """A team that missed a round is not waited for when that round is played again."""
        missed = self.replay.missed if self.replay else ()
        return [desk for desk in self.desks if desk.standing is Standing.MISSING and desk.seat not in missed]

    @property
    def awaited(self) -> list[Desk]:
        """The teams that have the right to send orders until the deadline, and have not used it."""
        if self.replay:
            return self.missing
        desks = [desk for desk in self.desks if desk.seat != GAME_MASTER and not desk.has_answered]
        coached = [desk for desk in desks if not (desk.excused or self.context.teams[desk.seat].vacant)]
        return [desk for desk in coached if desk.owed or desk.duty.optional or desk.standing is Standing.FAULTY]

    @property
    def anything_new(self) -> bool:
        """A copy that was sent ahead is not news, or running `round` twice would play two."""
        held = {receipt.mark for receipt in self.last.receipts if receipt.held}
        arrivals = [sheet.arrival for desk in self.desks for sheet in (*desk.candidates, *desk.late)]
        return any(arrival.original or arrival.mark not in held for arrival in arrivals)


def check(folder: Folder, options: Options, progress: Progress = silently) -> Review:
    with open_record(folder, write=False) as record:
        return review(folder, record, options, progress)


def review(folder: Folder, record: Record, options: Options, progress: Progress) -> Review:
    game, recorded, last, accepted = record.game, record.league, record.last, options.accepted
    office, edits = office_of(folder, game), Edits() if record.unfinished else edits_in(folder, record, options.edits)
    docket = docket_of(
        office,
        game,
        recorded,
        last,
        record.state,
        reissue=False,
        edits=edits.rows,
        new_office=OFFICE in accepted,
        without_edits=options.edits is OnEdits.DISCARD and not edits.problems,
    )
    league, state, context = docket.league, docket.bench.state, docket.context
    found = Review(game, office, docket, last, game.stage(state, context), edits.problems)
    if record.unfinished:
        # The inbox may still hold the last round's sheets, which would all be reported as out of date.
        docket.problems.append(problem_types.UNFINISHED.at(Place(RECORD)))
        return replace(found, unfinished=True)

    desks = _desks(found)
    # A change since the sheets went out must not make one that is untouched look edited.
    if docket.bench.rulings or (league.settings, league.office) != (recorded.settings, recorded.office):
        for seat, view in game.views(record.state, recorded.context(last.next_round, last.cash)).items():
            if seat in desks:
                desks[seat].issued_view = view
    arrivals = _arrivals(folder, record, found, accepted, progress)
    _hand_out(arrivals, desks, found)
    read_orders(game, list(desks.values()), league, last, context.settings, accepted)
    if not found.replay:
        keep_those_played(found.digests, desks, arrivals, accepted)
    for desk in desks.values():
        desk.set_aside_late(league, context.round, accepted)
        desk.choose(game, accepted)
    if not found.replay:
        report_overtyped(folder, record, desks)
    misplaced = [] if found.replay else misplaced_orders(folder, record, desks, context.settings)
    if (folder / NEW_OFFICE).exists():
        misplaced.append(problem_types.NEW_OFFICE_UNREAD.at(Place(NEW_OFFICE)))
    return replace(found, arrivals=arrivals, desks=list(desks.values()), misplaced=misplaced)


def _hand_out(arrivals: Sequence[Arrival], desks: Mapping[int, Desk], found: Review) -> None:
    """Gives each sheet to its team's desk, or says why not."""
    league, round_ = found.league, found.context.round
    end = max(found.game.calendar.rounds(found.state, found.context), default=None)
    for arrival in arrivals:
        issued_later = arrival.original and arrival.round > round_
        if arrival.seat is None:
            if issued_later and arrival.problems:
                # In a restored league, the team's name or key may date from after the backup.
                arrival.problems, arrival.parked = (
                    [problem_types.ISSUED_LATER.at(arrival.place, sheet=arrival.round)],
                    True,
                )
        elif not issued_later and end is not None and arrival.round > max([end, *league.replays]) + _NEXT_SEASON:
            problem = problem_types.FAR_ROUND.at(arrival.start.place(ROUND), sheet=arrival.round, last=end)
            arrival.problems.append(replace(problem, team=league.seat_name(arrival.seat)))
            arrival.seat = None
        elif arrival.seat in league.withdrawn:
            arrival.problems.append(problem_types.WITHDRAWN.at(arrival.place))
            arrival.seat = None
        elif arrival.seat in desks:
            desks[arrival.seat].arrivals.append(arrival)
        elif issued_later:
            arrival.problems.append(problem_types.ISSUED_LATER.at(arrival.place, sheet=arrival.round))
        else:
            fault = problem_types.HELD if arrival.round > round_ else problem_types.NOTHING_ASKED
            arrival.problems.append(fault.at(arrival.place, sheet=arrival.round))


def _desks(found: Review) -> dict[int, Desk]:
    league, context, first = found.league, found.context, found.replay
    excused = {r.team for r in league.rulings if r.verb is Verb.EXCUSE and r.round == context.round}
    # Nobody has yet been sent the key that replaces one which has just been stopped.
    excused |= {*found.docket.ousted, *(first.excused if first else ())}
    desks = {}
    for seat, view in found.game.views(found.state, context).items():
        duty = found.game.duty(view)
        free = seat in excused or (seat != GAME_MASTER and context.teams[seat].vacant)
        desks[seat] = Desk(seat, league.seat_name(seat), view, duty, duty.owed and not free, seat in excused, first)
    return desks


def _arrivals(
    folder: Folder, record: Record, found: Review, accepted: Collection[str], progress: Progress
) -> list[Arrival]:
    """Sheets are matched with the keys that they were issued with, less those that a ruling has stopped."""
    recorded = record.league
    keys = replace(
        recorded, members=recorded.members | {seat: found.league.members[seat] for seat in found.docket.ousted}
    )
    arrivals = read_sheets(folder, folder.files(INBOX), found.game, keys, record.wrote, progress)
    check_accepted(arrivals, accepted)
    # A mail that stayed for the sake of a held sheet still has those that have been played.
    staying = {receipt.digest for receipt in found.last.receipts if receipt.held}
    spent = {receipt.mark for receipt in found.last.receipts if not receipt.held and receipt.digest in staying}
    for arrival in (arrival for arrival in arrivals if arrival.mark in spent):
        arrival.seat, arrival.problems = None, []
    if first := found.replay:
        kept = replay.absent_sheets(folder, first, {arrival.digest for arrival in arrivals})[0]
        arrivals += read_sheets(folder, kept, found.game, keys, record.wrote, progress)
        replay.pin(arrivals, first, found.league, accepted)
    for arrival in arrivals:
        arrival.original = is_original(arrival, recorded)
    return arrivals
