"""`round`: reviews the inbox, plays one round, records it, and writes the files."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from league_xl.core.dice import season_dice
from league_xl.core.i18n import Message
from league_xl.core.money.ledger import balances
from league_xl.core.problems import Place, Problem, Refusal, as_warning, errors
from league_xl.core.round import GAME_MASTER, Note, Outcome
from league_xl.core.rulings import LateSheet
from league_xl.core.typed_words import tidy
from league_xl.office.config.problem_types import RHYTHM_WAITS
from league_xl.office.corrections.pending_changes import PendingChanges, pending_changes
from league_xl.office.corrections.problem_types import RULING_WAITS
from league_xl.office.intake.submissions import SheetStatus, Submission
from league_xl.office.needed_parts import coach_of
from league_xl.office.output.folder_update import FolderUpdate, resume_if_unfinished, update_folder
from league_xl.office.output.gazettes import history_before, season_figures
from league_xl.office.output.master_contents import final_context
from league_xl.office.output.report_notes import money_notes, replay_notes
from league_xl.office.output.team_workbooks import issued_workbook
from league_xl.office.parallel import WORTH_A_PROCESS, warm_up
from league_xl.office.progress import Progress, silently
from league_xl.office.review.catching_up import next_round_sheets, sheet_that_contradicts
from league_xl.office.review.coach_notes import record_answers
from league_xl.office.review.obstacles import obstacles, played_otherwise
from league_xl.office.review.options import Options
from league_xl.office.review.order_notes import REPORTS_REPEATED, orders_notes, unread_notes
from league_xl.office.review.problem_types import PAST_DEADLINE, PLAYED_OTHERWISE
from league_xl.office.review.review import Review, review_round
from league_xl.office.review.rhythm import deadline_notices, with_next_deadline
from league_xl.office.storage.folder import OFFICE, Folder
from league_xl.office.storage.league import GameData, League, ReceivedFile, Step, moves_of
from league_xl.office.storage.record import Record, open_record


@dataclass(frozen=True)
class Played:
    round: int
    title: Message
    problems: Sequence[Problem]
    repaired: Sequence[str]
    """The teams whose sheets had errors."""
    defaulted: Sequence[str]
    """The teams that got default orders."""
    alerts: Sequence[Message]
    update: FolderUpdate


def play(folder: Folder, options: Options, now: datetime, progress: Progress = silently) -> Played:
    with open_record(folder, write=True) as record:
        resume_if_unfinished(folder, record, progress)
        if len(record.league.members) >= WORTH_A_PROCESS:
            warm_up(issued_workbook, record.game)
        review = review_round(folder, record, options, progress)
        return play_reviewed(folder, record, review, options, now, progress)


def play_reviewed(
    folder: Folder, record: Record, review: Review, options: Options, now: datetime, progress: Progress
) -> Played:
    """For a caller that has held the lock since the review."""
    in_the_way = obstacles(folder, review, options, now)
    if in_the_way.advice:
        raise Refusal(*review.problems, *in_the_way.problems, advice=in_the_way.advice)

    step, data, league = _resolved(review, options, record)
    steps = [(step, data)]
    problems = [*review.problems, *_compared_with_first_time(folder, review, options, step)]
    if review.pending.more_after_round and step.next_round not in league.replays:
        after, problems = _changes_that_waited(review, league, step, data.state, problems)
        league = after.league
        steps += after.steps(step)
    undated, league = league, with_next_deadline(league, step.next_round, now, review.inbox)
    problems = [problem for problem in problems if problem.code != RHYTHM_WAITS.code]
    problems += deadline_notices(undated, league, step.next_round)
    problems += _next_deadline_problems(review, league, now)
    problems += [as_warning(note.problem) for note in review.waiting_notes]
    record.commit(league, steps, moves_of(step, back=False))
    # A copy of the workbook must not hold a later round with the same note.
    record_answers(record, review.notes)

    submissions = review.with_orders
    return Played(
        review.context.round,
        review.stage.title,
        problems,
        repaired=[submission.name for submission in submissions if submission.status is SheetStatus.FAULTY],
        defaulted=[
            submission.name for submission in submissions if not (submission.chosen or submission.duty.optional)
        ],
        alerts=step.alerts,
        update=update_folder(folder, record, progress),
    )


def _resolved(review: Review, options: Options, record: Record) -> tuple[Step, GameData, League]:
    """Rolls the dice. Returns what the record is to keep."""
    game, context, applied = review.game, review.context, review.pending.applied
    submissions = review.with_orders
    playing = [submission for submission in review.submissions if submission.duty.tables]
    orders = {submission.seat: _orders_of(submission, review) for submission in playing}
    missed = frozenset(submission.seat for submission in review.submissions if submission.missed)
    exempt = frozenset(submission.seat for submission in review.submissions if _is_exempt(submission, review))
    printed = frozenset(piece.team for piece in review.printed)
    dice = season_dice(review.league.secret, review.stage.season)

    outcome = game.resolve(review.state, orders, missed, replace(context, exempt=exempt, printed=printed), dice)

    cash = balances(context.cash, outcome.entries)
    step = replace(
        review.pending.step(review.last),
        round=context.round,
        next_round=context.round + 1,
        cash=cash,
        played=True,
        options=options.words(),
        receipts=tuple(_received_files(review)),
        alerts=tuple(outcome.alerts),
        missed=tuple(sorted(missed)),
        repaired=tuple(submission.seat for submission in submissions if submission.status is SheetStatus.FAULTY),
        excused=tuple(submission.seat for submission in submissions if submission.excused),
        exempt=tuple(sorted(exempt)),
        press=tuple(review.pieces),
        printed=tuple(sorted(printed)),
        again=review.replay is not None,
        serials=review.digests.for_serials(orders, outcome, context),
        notes=_reports(review, outcome, cash, record),
    )
    events = [*applied.events, *outcome.events]
    entries = [*applied.entries, *outcome.entries]
    if outcome.closing is not None:
        figures = season_figures(game, outcome.closing, [*record.events(step.season), *events], final_context(step))
        step = replace(step, history=history_before(record, step.season).with_season(figures))
    return (
        step,
        GameData(outcome.state, orders, events, entries, outcome.closing),
        _league_after(review, options, outcome),
    )


def _is_exempt(submission: Submission, review: Review) -> bool:
    """Whether the game master or the computer has stepped in: a house rule then neither rewards nor blames the team."""
    if submission.by_computer:
        return True
    if submission.excused or submission.chosen is None:
        return submission.excused
    item = submission.chosen.item
    if review.replay and item.counted_before:
        # The deadline may have been changed since.
        return submission.seat in review.replay.exempt
    return item.by_computer or bool(item.arrived and review.league.is_late(review.context.round, item.arrived))


def _orders_of(submission: Submission, review: Review) -> Any:
    """The computer has a coach's view, which no sheet of this round has touched, and dice as secret as the season's."""
    game, view = review.game, submission.view
    if submission.by_computer:
        dice = season_dice(review.league.secret, review.stage.season).at("computer", review.context.round)
        return game.check(view, coach_of(game).fill_in(view, dice.at(submission.seat), True)).orders
    return submission.chosen.checked.orders if submission.chosen else game.default_orders(view)


def _reports(
    review: Review, outcome: Outcome[Any, Any], cash: Mapping[int, int], record: Record
) -> dict[int, tuple[Note, ...]]:
    """Each seat's Report tab, top to bottom."""
    league, round_, applied = review.league, review.context.round, review.pending.applied
    mailed = record.mail_log.workbooks(round_ - REPORTS_REPEATED)
    entries = [*applied.entries, *outcome.entries]
    reports = {}
    for submission in review.submissions:
        seat = submission.seat
        reports[seat] = (
            *replay_notes(league, round_),
            *applied.notes.get(seat, ()),
            *orders_notes(submission),
            *outcome.notes.get(seat, ()),
            *money_notes(seat, review.game.money, entries, cash),
            *unread_notes(league, review.last, submission, mailed.get(seat, ())),
        )
    return reports


def _league_after(review: Review, options: Options, outcome: Outcome[Any, Any]) -> League:
    league = review.league
    if review.replay:
        new_sheets = tuple(seat for seat, item in review.chosen.items() if not item.counted_before)
        new_office = OFFICE in options.accepted or review.pending.dropped_a_ruling
        league = league.replayed(review.context.round, new_sheets, new_office=new_office)
    pieces = league.pieces | {review.context.round: {piece.team: piece.digest for piece in review.pieces}}
    return replace(
        league.with_teams(outcome.teams),
        late_sheets=_late_sheets(review),
        pieces={round_: digests for round_, digests in pieces.items() if digests},
    )


def _late_sheets(review: Review) -> tuple[LateSheet, ...]:
    """With this round's. A sheet that replaces another after an undo is listed with that undo instead."""
    league, round_ = review.league, review.context.round
    if review.replay:
        kept = {seat for seat, item in review.chosen.items() if item.counted_before}
        return tuple(late for late in league.late_sheets if late.round != round_ or late.team in kept)
    accepted = [
        LateSheet(round_, seat, league.time_text(item.arrived), league.deadline_text(round_))
        for seat, item in review.chosen.items()
        if seat != GAME_MASTER and item.arrived and league.is_late(round_, item.arrived)
    ]
    return (*league.late_sheets, *accepted)


def _received_files(review: Review) -> Iterator[ReceivedFile]:
    used_for = {item: seat for seat, item in review.chosen.items()}
    for item in review.inbox:
        held = item.for_a_later_round or (item.seat is not None and item.round > review.context.round)
        # A sheet that an undo has left in the inbox was not sent ahead: it waits there as a new one.
        left_by_undo = held and review.replay and item.identity not in review.replay.held
        if item.digest and not left_by_undo:
            block = item.block.fingerprint if item.block and item.book else ""
            yield ReceivedFile(tidy(item.file), item.digest, used_for.get(item), held, item.part, block)


def _compared_with_first_time(folder: Folder, review: Review, options: Options, step: Step) -> list[Problem]:
    """A restored league must give the results that were published, unless the game master insists."""
    if review.replay:
        return []
    sheet = sheet_that_contradicts(step, review.inbox)
    if sheet is None:
        return []
    problem = PLAYED_OTHERWISE.at(sheet.place, round=review.context.round)
    if not options.force:
        raise played_otherwise(folder, options, problem)
    return [as_warning(problem)]


def _changes_that_waited(
    review: Review, league: League, step: Step, state: Any, problems: Sequence[Problem]
) -> tuple[PendingChanges, list[Problem]]:
    """Reads the office again, before the next sheets are written. Also returns all that is then to be printed."""
    after = pending_changes(review.office, review.game, league, step, state, reissue=True)
    warnings = map(as_warning, errors(after.problems) or after.problems)
    to_print = [problem for problem in problems if problem.code != RULING_WAITS.code]
    to_print += [problem for problem in warnings if problem not in problems]
    if errors(after.problems):
        # The office must be corrected first, but what an undo took back does not depend on it.
        after = pending_changes(Refusal(), review.game, league, step, state, reissue=True)
    return after, to_print


def _next_deadline_problems(review: Review, league: League, now: datetime) -> Iterator[Problem]:
    next_round = review.context.round + 1
    # A round that is played again, or caught up with, has had its time.
    answered = next_round in league.replays or next_round_sheets(review.inbox, review.context.round)
    if league.is_late(next_round, now) and not answered:
        yield PAST_DEADLINE.at(Place(OFFICE), round=next_round, deadline=league.deadline_text(next_round))
