"""`round` and `publish`."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from league_xl.core.dice import season_dice
from league_xl.core.i18n import Message, msg
from league_xl.core.money.ledger import balances
from league_xl.core.problems import Place, Problem, Refusal, as_warning, errors
from league_xl.core.round import GAME_MASTER
from league_xl.core.rulings import LateSheet
from league_xl.core.typed_words import tidy
from league_xl.office import problem_types
from league_xl.office.corrections.master_edits import Edits, OnEdits, edits_in
from league_xl.office.corrections.pending_changes import docket_of, office_of
from league_xl.office.intake.submissions import Standing
from league_xl.office.output import report_notes
from league_xl.office.output.folder_update import Delivery, deliver, resume
from league_xl.office.output.team_workbooks import WORTH_A_PROCESS, issued
from league_xl.office.parallel import warm_up
from league_xl.office.progress import Progress, silently
from league_xl.office.review.catching_up import contradicted, next_answers
from league_xl.office.review.obstacles import obstacles, played_otherwise
from league_xl.office.review.review import Options, Review, review
from league_xl.office.storage.folder import OFFICE, Folder
from league_xl.office.storage.league import League, Play, Receipt, Step, moves_of
from league_xl.office.storage.record import open_record


@dataclass(frozen=True)
class Played:
    round: int
    title: Message
    problems: Sequence[Problem]
    repaired: Sequence[str]
    defaulted: Sequence[str]
    alerts: Sequence[Message]
    delivery: Delivery


def play(folder: Folder, options: Options, now: datetime, progress: Progress = silently) -> Played:
    with open_record(folder, write=True) as record:
        resume(folder, record, progress)
        if len(record.league.members) >= WORTH_A_PROCESS:
            warm_up(issued, record.game)
        found = review(folder, record, options, progress)
        more, advice = obstacles(folder, found, options, now)
        if advice:
            raise Refusal(*found.problems, *more, advice=advice)

        league, step, played = _resolved(
            found, options, record.post.workbooks(found.context.round - report_notes.CARRIED)
        )
        steps, problems = [(step, played)], found.problems
        if not found.replay and (witness := contradicted(step.serials, found.arrivals, found.context.round)):
            problem = problem_types.PLAYED_OTHERWISE.at(witness.place, round=found.context.round)
            if not options.force:
                raise played_otherwise(folder, options, problem)
            problems.append(as_warning(problem))
        if found.docket.waiting and step.next_round not in league.replays:
            after = docket_of(found.office, found.game, league, step, played.state, reissue=True)
            news = [p for p in map(as_warning, errors(after.problems) or after.problems) if p not in problems]
            problems = [p for p in problems if p.code != problem_types.RULING_WAITS.code] + news
            if errors(after.problems):
                # The office must be corrected first, but what an undo took back does not depend on it.
                after = docket_of(Refusal(), found.game, league, step, played.state, reissue=True)
            league, steps = after.league, steps + after.steps(step)
        # A round that is played again, or caught up with, has had its time.
        answered = step.next_round in league.replays or next_answers(found.arrivals, found.context.round)
        if league.is_late(step.next_round, now) and not answered:
            deadline = league.deadline_text(step.next_round)
            problems.append(problem_types.PAST_DEADLINE.at(Place(OFFICE), round=step.next_round, deadline=deadline))
        moves = moves_of(step, back=False)
        record.commit(league, steps, moves)
        desks = [desk for desk in found.desks if desk.duty.tables]
        return Played(
            found.context.round,
            found.stage.title,
            problems,
            [desk.name for desk in desks if desk.standing is Standing.FAULTY],
            [desk.name for desk in desks if not desk.chosen and not desk.duty.optional],
            step.alerts,
            deliver(folder, record, progress),
        )


def _resolved(
    found: Review, options: Options, mailed: Mapping[int, Collection[tuple[int, int]]]
) -> tuple[League, Step, Play]:
    game, league, context, bench = found.game, found.league, found.context, found.docket.bench
    desks = [desk for desk in found.desks if desk.duty.tables]
    orders = {d.seat: d.chosen.checked.orders if d.chosen else game.default_orders(d.view) for d in desks}
    missed = frozenset(desk.seat for desk in found.desks if desk.missed)
    outcome = game.resolve(found.state, orders, missed, context, season_dice(league.secret, found.stage.season))
    cash, entries = balances(context.cash, outcome.entries), [*bench.entries, *outcome.entries]
    notes = {
        desk.seat: (
            *report_notes.replay_notes(league, context.round),
            *bench.notes.get(desk.seat, ()),
            *report_notes.orders_notes(desk),
            *outcome.notes.get(desk.seat, ()),
            *report_notes.money_notes(desk.seat, game.money, entries, cash),
            *report_notes.unread_notes(league, found.last, desk, mailed.get(desk.seat, ())),
        )
        for desk in found.desks
    }
    step = replace(
        found.docket.step(found.last),
        round=context.round,
        next_round=context.round + 1,
        cash=cash,
        played=True,
        options=options.words(),
        receipts=tuple(_receipts(found)),
        alerts=tuple(outcome.alerts),
        missed=tuple(sorted(missed)),
        repaired=tuple(desk.seat for desk in desks if desk.standing is Standing.FAULTY),
        excused=tuple(desk.seat for desk in desks if desk.excused),
        again=found.replay is not None,
        serials=found.digests.for_serials(orders, outcome, context),
        notes=notes,
    )
    if found.replay:
        replaced = tuple(desk.seat for desk in desks if desk.chosen and not desk.chosen.arrival.pinned)
        league = league.replayed(
            context.round, replaced, new_office=OFFICE in options.accepted or found.docket.new_office
        )
    played = Play(outcome.state, orders, [*bench.events, *outcome.events], entries, outcome.closing)
    return replace(league.with_teams(outcome.teams), late_sheets=_late_sheets(found)), step, played


def _late_sheets(found: Review) -> tuple[LateSheet, ...]:
    """With this round's. A sheet that replaces another after an undo is listed with that undo instead."""
    league, round_ = found.league, found.context.round
    chosen = {desk.seat: desk.chosen.arrival for desk in found.desks if desk.chosen}
    if found.replay:
        kept = {seat for seat, arrival in chosen.items() if arrival.pinned}
        return tuple(late for late in league.late_sheets if late.round != round_ or late.team in kept)
    accepted = [
        LateSheet(round_, seat, league.time_text(arrival.arrived), league.deadline_text(round_))
        for seat, arrival in chosen.items()
        if seat != GAME_MASTER and arrival.arrived and league.is_late(round_, arrival.arrived)
    ]
    return (*league.late_sheets, *accepted)


def _receipts(found: Review) -> Iterator[Receipt]:
    """A sheet that an undo has left in the inbox was not sent ahead: it waits there as a new one."""
    used = {desk.chosen.arrival: desk.seat for desk in found.desks if desk.chosen}
    ahead = {receipt.mark for receipt in found.replay.receipts if receipt.held} if found.replay else None
    for arrival in found.arrivals:
        held = arrival.parked or (arrival.seat is not None and arrival.round > found.context.round)
        if arrival.digest and (ahead is None or not held or arrival.mark in ahead):
            yield Receipt(tidy(arrival.file), arrival.digest, used.get(arrival), held, arrival.part)


def publish(
    folder: Folder, *, accept_edits: bool = False, progress: Progress = silently
) -> tuple[list[Problem], Delivery]:
    """Records what has changed in the office and draws every file again. Plays nothing."""
    with open_record(folder, write=True) as record:
        resume(folder, record, progress)
        game, last = record.game, record.last
        edits = edits_in(folder, record, OnEdits.ACCEPT) if accept_edits else Edits()
        docket = docket_of(
            office_of(folder, game), game, record.league, last, record.state, reissue=True, edits=edits.rows
        )
        problems = [*edits.problems, *docket.problems]
        if errors(problems):
            file = errors(problems)[0].place.file or OFFICE
            shown = (
                problem
                for problem in problems
                if problem.code not in (problem_types.RULING_MADE.code, problem_types.NEW_KEY.code)
            )
            raise Refusal(*shown, advice=msg("Correct {file}, save it, and publish again.", file=file))
        record.commit(docket.league, docket.steps(last))
        return problems, deliver(folder, record, progress)
