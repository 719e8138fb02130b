"""Everything up to the dice. `check`, `status` and `round` all start here."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from league_xl.core.game import AnyGame
from league_xl.core.gazette.press import Editorial, Piece
from league_xl.core.problems import Place, Problem, Refusal, as_warning
from league_xl.core.round import GAME_MASTER, Context, Stage
from league_xl.core.rulings import Verb
from league_xl.office.config.office_file import Office
from league_xl.office.config.unfit_press import PressReader
from league_xl.office.corrections.master_edits import Edits, OnEdits, edits_in
from league_xl.office.corrections.pending_changes import PendingChanges, office_of, pending_changes
from league_xl.office.intake.inbox import SheetFiles, check_accepted, read_sheets
from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.intake.misplaced import misplaced_orders
from league_xl.office.intake.orders import read_orders
from league_xl.office.intake.outbox import read_outbox
from league_xl.office.intake.overtyped import report_overtyped
from league_xl.office.intake.problem_types import FAR_ROUND, HELD, ISSUED_LATER, NOTHING_ASKED, WITHDRAWN
from league_xl.office.intake.replayed_sheets import absent_sheets, treat_as_the_first_time
from league_xl.office.intake.submissions import SheetStatus, Submission
from league_xl.office.intake.text.reworded import drop_reworded_quotations
from league_xl.office.progress import Progress
from league_xl.office.review import problem_types
from league_xl.office.review.catching_up import RoundDigests, keep_those_played
from league_xl.office.review.chosen_sheets import chosen_sheets
from league_xl.office.review.coach_notes import CoachNote, coach_notes, cut_notes
from league_xl.office.review.computers_team import is_for_the_computers_team, set_aside
from league_xl.office.review.options import Options
from league_xl.office.review.press_choice import PressDesk
from league_xl.office.storage.folder import INBOX, NEW_OFFICE, OFFICE, RECORD, Folder
from league_xl.office.storage.league import League, Step
from league_xl.office.storage.problem_types import UNFINISHED
from league_xl.office.storage.record import Record
from league_xl.sheets.workbooks.order_sheet import ROUND

if TYPE_CHECKING:
    from league_xl.office.review.coach_words import CoachWords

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
    """About orders that were saved outside the inbox."""
    new_office_unread: bool = False
    """office-new.xlsx has yet to take the office's place."""
    unfinished: bool = False
    """The last command has files still to write, so the inbox has not been read."""
    recorded_editorials: Sequence[Editorial] = ()
    """As they were before the office was read."""
    notes: Sequence[CoachNote] = ()
    """To the game master, by team, answered or not."""
    folder: Folder | None = None
    """Set once its inbox has been read."""

    @cached_property
    def words(self) -> Sequence["CoachWords"]:
        """What the coaches wrote in their mails. It is read when first asked for, so ask before the round is played."""
        from league_xl.office.review.coach_words import coach_words

        return coach_words(self.folder, self.inbox, self.league, self.last) if self.folder else ()

    @property
    def waiting_notes(self) -> list[CoachNote]:
        """Those that hold the round."""
        return [note for note in self.notes if not note.answered]

    @property
    def league(self) -> League:
        """With the office's changes and the rulings."""
        return self.pending.league

    @property
    def state(self) -> Any:
        return self.pending.state

    @property
    def context(self) -> Context:
        return self.pending.context

    @property
    def replay(self) -> Step | None:
        """The round as it was first played, if it has been taken back."""
        return self.league.replays.get(self.context.round)

    @property
    def digests(self) -> RoundDigests:
        return RoundDigests(self.game, self.league, self.context.round)

    @property
    def problems(self) -> list[Problem]:
        problems = [*self.master_problems, *self.pending.problems, *self.misplaced]
        if self.new_office_unread:
            problems.append(problem_types.NEW_OFFICE_UNREAD.at(Place(NEW_OFFICE)))
        for item in self.inbox:
            problems += item.problems
        for submission in self.submissions:
            for problem in submission.problems:
                named = replace(problem, team=submission.name)
                problems.append(as_warning(named) if submission.was_repaired_before(problem) else named)
        return problems + self._rulings_with_no_piece

    @property
    def _rulings_with_no_piece(self) -> list[Problem]:
        round_ = self.context.round
        teams = self.league.hidden_press(round_) - {piece.team for piece in self.pieces}
        return [
            problem_types.NO_PIECE_TO_HIDE.at(Place(OFFICE), team=self.league.seat_name(team), round=round_)
            for team in sorted(teams)
        ]

    @property
    def with_orders(self) -> list[Submission]:
        """Those of the seats that have orders to give this round, on a sheet."""
        return [submission for submission in self.submissions if submission.duty.tables and not submission.by_computer]

    @property
    def computers(self) -> list[Submission]:
        """Those of the teams that the computer plays."""
        return [submission for submission in self.submissions if submission.by_computer]

    @property
    def is_left_to_the_computer(self) -> bool:
        """It plays some teams, and no person has any orders to give, so no sheet is to be expected."""
        people = [submission for submission in self.with_orders if not self._is_vacant(submission)]
        return bool(self.computers) and not people

    def _is_vacant(self, submission: Submission) -> bool:
        return submission.seat != GAME_MASTER and self.context.teams[submission.seat].vacant

    @property
    def chosen(self) -> dict[int, InboxItem]:
        """The sheets that count, by seat."""
        return {submission.seat: submission.chosen.item for submission in self.submissions if submission.chosen}

    @property
    def pieces(self) -> list[Piece]:
        """The coaches', with any that a ruling hides."""
        return [submission.piece for submission in self.submissions if submission.piece]

    @property
    def printed(self) -> list[Piece]:
        return [piece for piece in self.pieces if not self.league.hides_press(piece.team, self.context.round)]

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
    def game_masters_sheet(self) -> Submission | None:
        """His, if the round waits for it."""
        for submission in self.submissions:
            if submission.seat == GAME_MASTER and (submission.missed or submission.status is SheetStatus.FAULTY):
                return submission
        return None

    @property
    def awaited(self) -> list[Submission]:
        """The teams that have the right to send orders until the deadline, and have not used it."""
        if self.replay:
            return self.missing
        return [submission for submission in self.submissions if self._is_awaited(submission)]

    def _is_awaited(self, submission: Submission) -> bool:
        if submission.seat == GAME_MASTER or submission.has_answered:
            return False
        if submission.excused or submission.by_computer or self._is_vacant(submission):
            return False
        return submission.owed or submission.duty.optional or submission.status is SheetStatus.FAULTY

    @property
    def anything_new(self) -> bool:
        """A copy that was sent ahead is not news, or running `round` twice would play two."""
        held = self.last.held
        items = [sheet.item for submission in self.submissions for sheet in (*submission.candidates, *submission.late)]
        return any(item.original or item.identity not in held for item in items)


def review_round(folder: Folder, record: Record, options: Options, progress: Progress) -> Review:
    files = SheetFiles(folder, folder.files(INBOX), record.game)
    review = _review_office_and_master(folder, record, options)
    if record.unfinished:
        # The inbox may still hold the last round's sheets, which would all be reported as out of date.
        review.pending.problems.append(UNFINISHED.at(Place(RECORD)))
        return replace(review, unfinished=True)

    game, league, context, accepted = review.game, review.league, review.context, options.accepted
    submissions = _empty_submissions(review, record)
    inbox = _read_inbox(files, record, review, accepted, progress)
    _sort_by_team(inbox, submissions, review)
    accepted += tuple(chosen_sheets(record.answers, league, context.round, submissions.values(), accepted))
    read_orders(game, list(submissions.values()), league, review.last, context.settings, accepted)
    drop_reworded_quotations(game, list(submissions.values()), inbox, context.settings, accepted)
    desk = PressDesk(league, context.round, PressReader(league, context.round, review.stage.season), accepted)
    for submission in submissions.values():
        desk.set_press_apart(submission, game, context.settings)
    if not review.replay:
        keep_those_played(review.digests, submissions, inbox, accepted)
    for submission in submissions.values():
        submission.set_aside_late(league, context.round, accepted)
        submission.choose(game, context.settings, accepted)
        desk.choose(submission)
        submission.problems += cut_notes(submission.received)
    misplaced = []
    if not review.replay:
        outbox = read_outbox(folder, record)
        report_overtyped(outbox, record, submissions)
        misplaced = misplaced_orders(folder, record, outbox, submissions, context.settings)
    return replace(
        review,
        inbox=inbox,
        submissions=list(submissions.values()),
        misplaced=misplaced,
        new_office_unread=(folder / NEW_OFFICE).exists(),
        recorded_editorials=record.league.editorials,
        notes=coach_notes(inbox, league, record),
        folder=folder,
    )


def _review_office_and_master(folder: Folder, record: Record, options: Options) -> Review:
    game = record.game
    office = office_of(folder, game)
    edits = Edits() if record.unfinished else edits_in(folder, record, options.edits)
    pending = pending_changes(
        office,
        game,
        record.league,
        record.last,
        record.state,
        reissue=False,
        edits=edits.rows,
        new_office=OFFICE in options.accepted,
        without_edits=options.edits is OnEdits.DISCARD and not edits.problems,
    )
    return Review(game, office, pending, record.last, game.stage(pending.state, pending.context), edits.problems)


def _empty_submissions(review: Review, record: Record) -> dict[int, Submission]:
    game, league, context = review.game, review.league, review.context
    excused = _excused(review)
    issued_views = _issued_views(review, record)
    submissions = {}
    for seat, view in game.views(review.state, context).items():
        duty = game.duty(view)
        vacant = seat != GAME_MASTER and context.teams[seat].vacant
        by_computer = seat != GAME_MASTER and context.teams[seat].by_computer
        submissions[seat] = Submission(
            seat,
            league.seat_name(seat),
            view,
            duty,
            owed=duty.owed and not (seat in excused or vacant or by_computer),
            excused=seat in excused,
            by_computer=by_computer,
            first_time=review.replay,
            issued_view=issued_views.get(seat),
        )
    return submissions


def _excused(review: Review) -> set[int]:
    excuses = [ruling for ruling in review.league.rulings if ruling.verb is Verb.EXCUSE]
    excused = {ruling.team for ruling in excuses if ruling.round == review.context.round}
    # Nobody has yet been sent the key that replaces one which has just been stopped.
    excused |= review.pending.keys_stopped
    if review.replay:
        excused.update(review.replay.excused)
    return excused


def _issued_views(review: Review, record: Record) -> Mapping[int, Any]:
    """Only if something has changed since the sheets went out, which must not make an untouched one look edited."""
    league, recorded, last = review.league, record.league, record.last
    rules_differ = league.settings != recorded.settings or league.house_rules != recorded.house_rules
    if review.pending.applied.rulings or rules_differ or league.office != recorded.office:
        return review.game.views(record.state, recorded.context(last.next_round, last.cash))
    return {}


def _read_inbox(
    files: SheetFiles, record: Record, review: Review, accepted: Collection[str], progress: Progress
) -> list[InboxItem]:
    """Sheets are matched with the keys that they were issued with, less those that a ruling has stopped."""
    with_new_keys = {seat: review.league.members[seat] for seat in review.pending.keys_stopped}
    league = replace(record.league, members=record.league.members | with_new_keys)
    inbox = read_sheets(files, record, league, progress)
    check_accepted(inbox, accepted)
    _ignore_those_played(inbox, review.last)
    if review.replay:
        absent = absent_sheets(files.folder, review.replay, {item.digest for item in inbox})
        inbox += read_sheets(SheetFiles(files.folder, absent.kept, record.game), record, league, progress)
        treat_as_the_first_time(inbox, review.replay, review.league, accepted)
    return inbox


def _ignore_those_played(inbox: Sequence[InboxItem], last: Step) -> None:
    """A mail that stayed for the sake of a held sheet still has those that have been played."""
    staying = {receipt.digest for receipt in last.receipts if receipt.held}
    played = {receipt.identity for receipt in last.receipts if not receipt.held and receipt.digest in staying}
    for item in inbox:
        if item.identity in played:
            item.ignore()


def _sort_by_team(inbox: Sequence[InboxItem], submissions: Mapping[int, Submission], review: Review) -> None:
    """Gives each sheet to its team's submission, or says why not."""
    league, round_ = review.league, review.context.round
    end = max(review.game.calendar.rounds(review.state, review.context), default=None)
    for item in inbox:
        issued_later = item.original and item.round > round_
        if item.seat is None:
            if issued_later and item.serial and item.problems:
                # In a restored league, the team's name or key may date from after the backup.
                item.problems = [ISSUED_LATER.at(item.place, sheet=item.round)]
                item.for_a_later_round = True
        elif not issued_later and end is not None and item.round > max([end, *league.replays]) + _NEXT_SEASON:
            problem = FAR_ROUND.at(item.start.place(ROUND), sheet=item.round, last=end)
            item.problems.append(replace(problem, team=league.seat_name(item.seat)))
            item.seat = None
        elif item.seat in league.withdrawn:
            item.problems.append(WITHDRAWN.at(item.place))
            item.seat = None
        elif is_for_the_computers_team(item, league, round_):
            set_aside(item, league.seat_name(item.seat))
        elif item.seat in submissions:
            submissions[item.seat].received.append(item)
        elif issued_later:
            item.problems.append(ISSUED_LATER.at(item.place, sheet=item.round))
        else:
            problem_type = HELD if item.round > round_ else NOTHING_ASKED
            item.problems.append(problem_type.at(item.place, sheet=item.round))
