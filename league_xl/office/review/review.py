"""Everything up to the dice. `check`, `status` and `round` all start here."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from league_xl.core.game import AnyGame
from league_xl.core.problems import Place, Problem, Refusal, as_warning
from league_xl.core.round import GAME_MASTER, Context, Stage
from league_xl.core.rulings import Verb
from league_xl.office.config.office_file import Office
from league_xl.office.corrections.master_edits import Edits, OnEdits, edits_in
from league_xl.office.corrections.pending_changes import PendingChanges, office_of, pending_changes
from league_xl.office.intake.inbox import check_accepted, is_original, read_sheets
from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.intake.misplaced import misplaced_orders
from league_xl.office.intake.orders import read_orders
from league_xl.office.intake.overtyped import report_overtyped
from league_xl.office.intake.problem_types import FAR_ROUND, HELD, ISSUED_LATER, NOTHING_ASKED, WITHDRAWN
from league_xl.office.intake.replayed_sheets import absent_sheets, pin
from league_xl.office.intake.submissions import SheetStatus, Submission
from league_xl.office.progress import Progress
from league_xl.office.review import problem_types
from league_xl.office.review.catching_up import RoundDigests, keep_those_played
from league_xl.office.review.options import Options
from league_xl.office.storage.folder import INBOX, NEW_OFFICE, OFFICE, RECORD, Folder
from league_xl.office.storage.league import League, Step
from league_xl.office.storage.problem_types import UNFINISHED
from league_xl.office.storage.record import Record
from league_xl.sheets.workbooks.order_sheet import ROUND

_NEXT_SEASON = 5
"""How far into the next season a sheet may be sent ahead. Beyond that, its round is more likely a slip."""


@dataclass(frozen=True)
class Review:
    game: AnyGame
    office: Office | Refusal
    pending: PendingChanges
    last: Step
    stage: Stage
    master_problems: Sequence[Problem]
    inbox: Sequence[InboxItem] = ()
    submissions: Sequence[Submission] = ()
    misplaced: Sequence[Problem] = ()
    unfinished: bool = False

    @property
    def league(self) -> League:
        """With the office's changes and the rulings."""
        return self.pending.league

    @property
    def state(self) -> Any:
        return self.pending.applied_rulings.state

    @property
    def context(self) -> Context:
        return self.pending.context

    @property
    def replay(self) -> Step | None:
        return self.league.replays.get(self.context.round)

    @property
    def digests(self) -> RoundDigests:
        return RoundDigests(self.game, self.league, self.context.round)

    @property
    def problems(self) -> list[Problem]:
        strays = [problem for item in self.inbox for problem in item.problems]
        own = [
            replace(as_warning(problem) if submission.settled(problem) else problem, team=submission.name)
            for submission in self.submissions
            for problem in submission.problems
        ]
        return [*self.master_problems, *self.pending.problems, *self.misplaced, *strays, *own]

    @property
    def missing(self) -> list[Submission]:
        """A team that missed a round is not waited for when that round is played again."""
        missed = self.replay.missed if self.replay else ()
        return [
            submission
            for submission in self.submissions
            if submission.status is SheetStatus.MISSING and submission.seat not in missed
        ]

    @property
    def awaited(self) -> list[Submission]:
        """The teams that have the right to send orders until the deadline, and have not used it."""
        if self.replay:
            return self.missing
        submissions = [
            submission
            for submission in self.submissions
            if submission.seat != GAME_MASTER and not submission.has_answered
        ]
        coached = [
            submission
            for submission in submissions
            if not (submission.excused or self.context.teams[submission.seat].vacant)
        ]
        return [
            submission
            for submission in coached
            if submission.owed or submission.duty.optional or submission.status is SheetStatus.FAULTY
        ]

    @property
    def anything_new(self) -> bool:
        """A copy that was sent ahead is not news, or running `round` twice would play two."""
        held = {receipt.mark for receipt in self.last.receipts if receipt.held}
        inbox = [sheet.item for submission in self.submissions for sheet in (*submission.candidates, *submission.late)]
        return any(item.original or item.mark not in held for item in inbox)


def review_round(folder: Folder, record: Record, options: Options, progress: Progress) -> Review:
    game, recorded, last, accepted = record.game, record.league, record.last, options.accepted
    office, edits = office_of(folder, game), Edits() if record.unfinished else edits_in(folder, record, options.edits)
    pending = pending_changes(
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
    league, state, context = pending.league, pending.applied_rulings.state, pending.context
    review = Review(game, office, pending, last, game.stage(state, context), edits.problems)
    if record.unfinished:
        # The inbox may still hold the last round's sheets, which would all be reported as out of date.
        pending.problems.append(UNFINISHED.at(Place(RECORD)))
        return replace(review, unfinished=True)

    submissions = _submissions(review)
    # A change since the sheets went out must not make one that is untouched look edited.
    if pending.applied_rulings.rulings or (league.settings, league.office) != (recorded.settings, recorded.office):
        for seat, view in game.views(record.state, recorded.context(last.next_round, last.cash)).items():
            if seat in submissions:
                submissions[seat].issued_view = view
    inbox = _read_inbox(folder, record, review, accepted, progress)
    _hand_out(inbox, submissions, review)
    read_orders(game, list(submissions.values()), league, last, context.settings, accepted)
    if not review.replay:
        keep_those_played(review.digests, submissions, inbox, accepted)
    for submission in submissions.values():
        submission.set_aside_late(league, context.round, accepted)
        submission.choose(game, accepted)
    if not review.replay:
        report_overtyped(folder, record, submissions)
    misplaced = [] if review.replay else misplaced_orders(folder, record, submissions, context.settings)
    if (folder / NEW_OFFICE).exists():
        misplaced.append(problem_types.NEW_OFFICE_UNREAD.at(Place(NEW_OFFICE)))
    return replace(review, inbox=inbox, submissions=list(submissions.values()), misplaced=misplaced)


def _hand_out(inbox: Sequence[InboxItem], submissions: Mapping[int, Submission], review: Review) -> None:
    """Gives each sheet to its team's desk, or says why not."""
    league, round_ = review.league, review.context.round
    end = max(review.game.calendar.rounds(review.state, review.context), default=None)
    for item in inbox:
        issued_later = item.original and item.round > round_
        if item.seat is None:
            if issued_later and item.problems:
                # In a restored league, the team's name or key may date from after the backup.
                item.problems, item.for_a_later_round = (
                    [ISSUED_LATER.at(item.place, sheet=item.round)],
                    True,
                )
        elif not issued_later and end is not None and item.round > max([end, *league.replays]) + _NEXT_SEASON:
            problem = FAR_ROUND.at(item.start.place(ROUND), sheet=item.round, last=end)
            item.problems.append(replace(problem, team=league.seat_name(item.seat)))
            item.seat = None
        elif item.seat in league.withdrawn:
            item.problems.append(WITHDRAWN.at(item.place))
            item.seat = None
        elif item.seat in submissions:
            submissions[item.seat].inbox.append(item)
        elif issued_later:
            item.problems.append(ISSUED_LATER.at(item.place, sheet=item.round))
        else:
            fault = HELD if item.round > round_ else NOTHING_ASKED
            item.problems.append(fault.at(item.place, sheet=item.round))


def _submissions(review: Review) -> dict[int, Submission]:
    league, context, first = review.league, review.context, review.replay
    excused = {r.team for r in league.rulings if r.verb is Verb.EXCUSE and r.round == context.round}
    # Nobody has yet been sent the key that replaces one which has just been stopped.
    excused |= {*review.pending.keys_stopped, *(first.excused if first else ())}
    submissions = {}
    for seat, view in review.game.views(review.state, context).items():
        duty = review.game.duty(view)
        free = seat in excused or (seat != GAME_MASTER and context.teams[seat].vacant)
        submissions[seat] = Submission(
            seat, league.seat_name(seat), view, duty, duty.owed and not free, seat in excused, first
        )
    return submissions


def _read_inbox(
    folder: Folder, record: Record, review: Review, accepted: Collection[str], progress: Progress
) -> list[InboxItem]:
    """Sheets are matched with the keys that they were issued with, less those that a ruling has stopped."""
    recorded = record.league
    keys = replace(
        recorded, members=recorded.members | {seat: review.league.members[seat] for seat in review.pending.keys_stopped}
    )
    inbox = read_sheets(folder, folder.files(INBOX), review.game, keys, record.wrote, progress)
    check_accepted(inbox, accepted)
    # A mail that stayed for the sake of a held sheet still has those that have been played.
    staying = {receipt.digest for receipt in review.last.receipts if receipt.held}
    spent = {receipt.mark for receipt in review.last.receipts if not receipt.held and receipt.digest in staying}
    for item in (item for item in inbox if item.mark in spent):
        item.seat, item.problems = None, []
    if first := review.replay:
        kept = absent_sheets(folder, first, {item.digest for item in inbox})[0]
        inbox += read_sheets(folder, kept, review.game, keys, record.wrote, progress)
        pin(inbox, first, review.league, accepted)
    for item in inbox:
        item.original = is_original(item, recorded)
    return inbox
