"""`round` and `publish`."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from league_xl.core.dice import season_dice
from league_xl.core.i18n import N_, Message
from league_xl.core.money.ledger import balances
from league_xl.core.problems import Place, Problem, Refusal, as_warning, errors, warning
from league_xl.core.round import GAME_MASTER
from league_xl.core.rulings import LateSheet
from league_xl.core.typed_words import tidy
from league_xl.office.corrections.pending_changes import pending_changes
from league_xl.office.corrections.problem_types import RULING_WAITS
from league_xl.office.intake.submissions import SheetStatus
from league_xl.office.output.folder_update import FolderUpdate, resume_if_unfinished, update_folder
from league_xl.office.output.report_notes import money_notes, replay_notes
from league_xl.office.output.team_workbooks import WORTH_A_PROCESS, issued
from league_xl.office.parallel import warm_up
from league_xl.office.progress import Progress, silently
from league_xl.office.review.catching_up import contradicted, next_answers
from league_xl.office.review.obstacles import obstacles, played_otherwise
from league_xl.office.review.options import Options
from league_xl.office.review.order_notes import CARRIED, orders_notes, unread_notes
from league_xl.office.review.problem_types import PLAYED_OTHERWISE
from league_xl.office.review.review import Review, review_round
from league_xl.office.storage.folder import OFFICE, Folder
from league_xl.office.storage.league import GameData, League, ReceivedFile, Step, moves_of
from league_xl.office.storage.record import open_record

PAST_DEADLINE = warning(
    "deadline-past",
    N_("The deadline of round {round}, {deadline}, has already passed. Change it and publish before you send."),
)


@dataclass(frozen=True)
class Played:
    round: int
    title: Message
    problems: Sequence[Problem]
    repaired: Sequence[str]
    defaulted: Sequence[str]
    alerts: Sequence[Message]
    update: FolderUpdate


def play(folder: Folder, options: Options, now: datetime, progress: Progress = silently) -> Played:
    with open_record(folder, write=True) as record:
        resume_if_unfinished(folder, record, progress)
        if len(record.league.members) >= WORTH_A_PROCESS:
            warm_up(issued, record.game)
        review = review_round(folder, record, options, progress)
        more, advice = obstacles(folder, review, options, now)
        if advice:
            raise Refusal(*review.problems, *more, advice=advice)

        league, step, played = _resolved(review, options, record.mail_log.workbooks(review.context.round - CARRIED))
        steps, problems = [(step, played)], review.problems
        if not review.replay and (witness := contradicted(step.serials, review.inbox, review.context.round)):
            problem = PLAYED_OTHERWISE.at(witness.place, round=review.context.round)
            if not options.force:
                raise played_otherwise(folder, options, problem)
            problems.append(as_warning(problem))
        if review.pending.waiting and step.next_round not in league.replays:
            after = pending_changes(review.office, review.game, league, step, played.state, reissue=True)
            news = [p for p in map(as_warning, errors(after.problems) or after.problems) if p not in problems]
            problems = [p for p in problems if p.code != RULING_WAITS.code] + news
            if errors(after.problems):
                # The office must be corrected first, but what an undo took back does not depend on it.
                after = pending_changes(Refusal(), review.game, league, step, played.state, reissue=True)
            league, steps = after.league, steps + after.steps(step)
        # A round that is played again, or caught up with, has had its time.
        answered = step.next_round in league.replays or next_answers(review.inbox, review.context.round)
        if league.is_late(step.next_round, now) and not answered:
            deadline = league.deadline_text(step.next_round)
            problems.append(PAST_DEADLINE.at(Place(OFFICE), round=step.next_round, deadline=deadline))
        moves = moves_of(step, back=False)
        record.commit(league, steps, moves)
        submissions = [submission for submission in review.submissions if submission.duty.tables]
        return Played(
            review.context.round,
            review.stage.title,
            problems,
            [submission.name for submission in submissions if submission.status is SheetStatus.FAULTY],
            [submission.name for submission in submissions if not submission.chosen and not submission.duty.optional],
            step.alerts,
            update_folder(folder, record, progress),
        )


def _resolved(
    review: Review, options: Options, mailed: Mapping[int, Collection[tuple[int, int]]]
) -> tuple[League, Step, GameData]:
    game, league, context, applied_rulings = review.game, review.league, review.context, review.pending.applied_rulings
    submissions = [submission for submission in review.submissions if submission.duty.tables]
    orders = {d.seat: d.chosen.checked.orders if d.chosen else game.default_orders(d.view) for d in submissions}
    missed = frozenset(submission.seat for submission in review.submissions if submission.missed)
    outcome = game.resolve(review.state, orders, missed, context, season_dice(league.secret, review.stage.season))
    cash, entries = balances(context.cash, outcome.entries), [*applied_rulings.entries, *outcome.entries]
    notes = {
        submission.seat: (
            *replay_notes(league, context.round),
            *applied_rulings.notes.get(submission.seat, ()),
            *orders_notes(submission),
            *outcome.notes.get(submission.seat, ()),
            *money_notes(submission.seat, game.money, entries, cash),
            *unread_notes(league, review.last, submission, mailed.get(submission.seat, ())),
        )
        for submission in review.submissions
    }
    step = replace(
        review.pending.step(review.last),
        round=context.round,
        next_round=context.round + 1,
        cash=cash,
        played=True,
        options=options.words(),
        receipts=tuple(_receipts(review)),
        alerts=tuple(outcome.alerts),
        missed=tuple(sorted(missed)),
        repaired=tuple(submission.seat for submission in submissions if submission.status is SheetStatus.FAULTY),
        excused=tuple(submission.seat for submission in submissions if submission.excused),
        again=review.replay is not None,
        serials=review.digests.for_serials(orders, outcome, context),
        notes=notes,
    )
    if review.replay:
        replaced = tuple(
            submission.seat
            for submission in submissions
            if submission.chosen and not submission.chosen.item.counted_before
        )
        league = league.replayed(
            context.round, replaced, new_office=OFFICE in options.accepted or review.pending.new_office
        )
    played = GameData(outcome.state, orders, [*applied_rulings.events, *outcome.events], entries, outcome.closing)
    return replace(league.with_teams(outcome.teams), late_sheets=_late_sheets(review)), step, played


def _late_sheets(review: Review) -> tuple[LateSheet, ...]:
    """With this round's. A sheet that replaces another after an undo is listed with that undo instead."""
    league, round_ = review.league, review.context.round
    chosen = {submission.seat: submission.chosen.item for submission in review.submissions if submission.chosen}
    if review.replay:
        kept = {seat for seat, item in chosen.items() if item.counted_before}
        return tuple(late for late in league.late_sheets if late.round != round_ or late.team in kept)
    accepted = [
        LateSheet(round_, seat, league.time_text(item.arrived), league.deadline_text(round_))
        for seat, item in chosen.items()
        if seat != GAME_MASTER and item.arrived and league.is_late(round_, item.arrived)
    ]
    return (*league.late_sheets, *accepted)


def _receipts(review: Review) -> Iterator[ReceivedFile]:
    """A sheet that an undo has left in the inbox was not sent ahead: it waits there as a new one."""
    used = {submission.chosen.item: submission.seat for submission in review.submissions if submission.chosen}
    ahead = {receipt.mark for receipt in review.replay.receipts if receipt.held} if review.replay else None
    for item in review.inbox:
        held = item.for_a_later_round or (item.seat is not None and item.round > review.context.round)
        if item.digest and (ahead is None or not held or item.mark in ahead):
            yield ReceivedFile(tidy(item.file), item.digest, used.get(item), held, item.part)
