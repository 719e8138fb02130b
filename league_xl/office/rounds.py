"""`round` and `publish`."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from league_xl.core.dice import season_dice
from league_xl.core.game import GAME_MASTER
from league_xl.core.i18n import Message, msg
from league_xl.core.ledger import balances
from league_xl.core.names import tidy
from league_xl.core.problems import Place, Problem, Refusal, as_warning, errors
from league_xl.office import faults, mail_faults, reports
from league_xl.office.delivery import Delivery, deliver, resume
from league_xl.office.desk import Standing
from league_xl.office.docket import docket_of, office_of
from league_xl.office.edits import Edits, OnEdits, edits_in
from league_xl.office.folder import INBOX, MASTER, OFFICE, TREASURY, Folder
from league_xl.office.league import League, Play, Receipt, Step, moves_of
from league_xl.office.printing import WORTH_A_PROCESS, Issue
from league_xl.office.progress import Progress, silently
from league_xl.office.record import open_record
from league_xl.office.review import Options, Review, review
from league_xl.office.second_core import warm_up


@dataclass(frozen=True)
class Played:
    round: int
    title: Message
    problems: Sequence[Problem]
    repaired: Sequence[str]
    defaulted: Sequence[str]
    alerts: Sequence[Message]
    delivery: Delivery


def obstacles(folder: Folder, found: Review, options: Options, now: datetime) -> tuple[list[Problem], Message | None]:
    """The problems that `check` does not list, and what to do if the round cannot be played."""
    round_, deadline = found.context.round, found.league.deadline_text(found.context.round)
    missing = [replace(faults.MISSING_SHEET.at(Place(), round=round_), team=desk.name) for desk in found.missing]
    doubts = []
    if not (found.anything_new or found.replay):
        doubts.append(faults.NOTHING_RECEIVED.at(Place(INBOX), round=round_))
    if missing and deadline and not found.league.is_late(round_, now):
        doubts.append(faults.BEFORE_DEADLINE.at(Place(), deadline=deadline))
    unreadable = errors(problem for arrival in found.arrivals if not arrival.book for problem in arrival.problems)
    needs_force = bool(doubts or unreadable)
    needs_defaults = bool(missing) or len(errors(found.problems)) > len(unreadable)
    command, advice = folder.command("round"), None

    if edits := [
        p for p in errors([*found.master_problems, *found.docket.problems]) if p.place.file in (MASTER, TREASURY)
    ]:
        advice = _about_edits(command, edits, options.edits)
    elif errors(found.docket.problems):
        advice = msg("Correct office.xlsx, save it, and run the round again.")
    elif any(d.seat == GAME_MASTER and d.standing in (Standing.FAULTY, Standing.MISSING) for d in found.desks):
        # No option gets past this: default orders would replace what happened at the table.
        advice = msg(
            "Fill in or correct your own sheet from the outbox, save it in the inbox, and run the round again."
        )
    elif any(desk.standing is Standing.TWO_SHEETS for desk in found.desks):
        advice = msg(
            "Leave one sheet for each team in the inbox, or choose with: {command} --accept FILE", command=command
        )
    elif not options.use_defaults and any(problem.code == faults.REPLACES.code for problem in found.problems):
        advice = msg("Remove the new sheet, or let it count with: {command} --accept FILE", command=command)
    elif not options.use_defaults and any(own.code == mail_faults.LATE.code for own in errors(found.problems)):
        advice = msg(
            "Let a late sheet count with: {command} --accept FILE, or play without it: --use-defaults", command=command
        )
    elif (needs_force and not options.force) or (needs_defaults and not options.use_defaults):
        flags = " ".join(Options(needs_defaults, needs_force, edits=options.edits).words())
        advice = msg(
            "Put the right sheets in the inbox. To play without waiting: {command} {flags}",
            command=command,
            flags=flags,
        )
    return [*missing, *doubts], advice


def _about_edits(command: str, problems: Sequence[Problem], choice: OnEdits) -> Message:
    if choice is OnEdits.STOP and {p.code for p in problems} <= {
        faults.MASTER_EDIT.code,
        faults.MASTER_NOTE.code,
        faults.MORE_EDITS.code,
    }:
        return msg(
            "The master has been edited. Run {command} --accept-edits to record that as rulings, or --discard-edits to "
            "go on without. Either way your file is kept.",
            command=command,
        )
    return msg(
        "Put these cells of the master right, or go on without its edits: {command} --discard-edits", command=command
    )


def play(folder: Folder, options: Options, now: datetime, progress: Progress = silently) -> Played:
    with open_record(folder, write=True) as record:
        resume(folder, record, progress)
        if len(record.league.members) >= WORTH_A_PROCESS:
            warm_up(Issue(record.game))
        found = review(folder, record, options, progress)
        more, advice = obstacles(folder, found, options, now)
        if advice:
            raise Refusal(*found.problems, *more, advice=advice)

        league, step, played = _resolved(found, options, record.post.workbooks(found.context.round - reports.CARRIED))
        steps, problems = [(step, played)], found.problems
        if found.docket.waiting and step.next_round not in league.replays:
            after = docket_of(found.office, found.game, league, step, played.state, reissue=True)
            news = [p for p in map(as_warning, errors(after.problems) or after.problems) if p not in problems]
            problems = [p for p in problems if p.code != faults.RULING_WAITS.code] + news
            if errors(after.problems):
                # The office must be corrected first, but what an undo took back does not depend on it.
                after = docket_of(Refusal(), found.game, league, step, played.state, reissue=True)
            league, steps = after.league, steps + after.steps(step)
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
    missed = frozenset(desk.seat for desk in found.desks if desk.standing is Standing.MISSING)
    outcome = game.resolve(found.state, orders, missed, context, season_dice(league.secret, found.stage.season))
    cash, entries = balances(context.cash, outcome.entries), [*bench.entries, *outcome.entries]
    notes = {
        desk.seat: (
            *reports.replay_notes(league, context.round),
            *bench.notes.get(desk.seat, ()),
            *reports.orders_notes(desk),
            *outcome.notes.get(desk.seat, ()),
            *reports.money_notes(desk.seat, game.money, entries, cash),
            *reports.unread_notes(league, found.last, desk, mailed.get(desk.seat, ())),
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
        notes=notes,
    )
    if found.replay:
        replaced = tuple(desk.seat for desk in desks if desk.chosen and not desk.chosen.arrival.pinned)
        league = league.replayed(
            context.round, replaced, new_office=OFFICE in options.accepted or found.docket.new_office
        )
    played = Play(outcome.state, orders, [*bench.events, *outcome.events], entries, outcome.closing)
    return league.with_teams(outcome.teams), step, played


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
                problem for problem in problems if problem.code not in (faults.RULING_MADE.code, faults.NEW_KEY.code)
            )
            raise Refusal(*shown, advice=msg("Correct {file}, save it, and publish again.", file=file))
        record.commit(docket.league, docket.steps(last))
        return problems, deliver(folder, record, progress)
