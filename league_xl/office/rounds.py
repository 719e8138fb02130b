"""`round` and `publish`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from importlib.metadata import version

from league_xl.core.dice import season_dice
from league_xl.core.game import GAME_MASTER, Money, Note
from league_xl.core.i18n import N_, Message, msg
from league_xl.core.ledger import Entry, balances
from league_xl.core.names import tidy
from league_xl.core.problems import Place, Problem, Refusal, Severity, errors
from league_xl.office import faults
from league_xl.office.amend import amended
from league_xl.office.delivery import Delivery, deliver, resume
from league_xl.office.desk import Desk, Standing
from league_xl.office.folder import INBOX, Folder
from league_xl.office.league import Play, Receipt, Step
from league_xl.office.printing import warm_up
from league_xl.office.progress import Progress, silently
from league_xl.office.record import open_record
from league_xl.office.review import Review, review

ORDERS, MONEY = N_("Your orders"), N_("Money")


@dataclass(frozen=True)
class Options:
    use_defaults: bool = False
    force: bool = False
    accepted: tuple[str, ...] = ()

    def words(self) -> tuple[str, ...]:
        flags = ["--use-defaults"] * self.use_defaults + ["--force"] * self.force
        return (*flags, *(f"--accept={tidy(file)}" for file in self.accepted))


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
    round_, deadline = found.context.round, found.context.deadlines.get(found.context.round)
    missing = [replace(faults.MISSING_SHEET.at(Place(), round=round_), team=desk.name) for desk in found.missing]
    doubts = []
    if not found.anything_new:
        doubts.append(faults.NOTHING_RECEIVED.at(Place(INBOX), round=round_))
    if missing and deadline and now < deadline:
        doubts.append(faults.BEFORE_DEADLINE.at(Place(), deadline=deadline.isoformat(" ", "minutes")))
    unreadable = [problem for arrival in found.arrivals if not arrival.book for problem in arrival.problems]
    needs_force = bool(doubts or unreadable)
    needs_defaults = bool(missing) or len(errors(found.problems)) > len(unreadable)

    advice = None
    if errors(found.office_problems):
        advice = msg("Correct office.xlsx, save it, and run the round again.")
    elif any(d.seat == GAME_MASTER and d.standing in (Standing.FAULTY, Standing.MISSING) for d in found.desks):
        # No option gets past this: default orders would replace what happened at the table.
        advice = msg(
            "Fill in or correct your own sheet from the outbox, save it in the inbox, and run the round again."
        )
    elif any(desk.standing is Standing.TWO_SHEETS for desk in found.desks):
        advice = msg(
            "Leave one sheet for each team in the inbox, or choose with: {command} --accept FILE",
            command=folder.command("round"),
        )
    elif (needs_force and not options.force) or (needs_defaults and not options.use_defaults):
        flags = " ".join(Options(needs_defaults, needs_force).words())
        advice = msg(
            "Put the right sheets in the inbox. To play without waiting: {command} {flags}",
            command=folder.command("round"),
            flags=flags,
        )
    return [*missing, *doubts], advice


def play(folder: Folder, options: Options, now: datetime, progress: Progress = silently) -> Played:
    with open_record(folder, write=True) as record:
        resume(folder, record, progress)
        warm_up(record.game, len(record.last.teams))
        found = review(folder, record, options.accepted, progress)
        more, advice = obstacles(folder, found, options, now)
        if advice:
            raise Refusal(*found.problems, *more, advice=advice)

        game, context = found.game, found.context
        desks = [desk for desk in found.desks if desk.duty.tables]
        orders = {d.seat: d.chosen.checked.orders if d.chosen else game.default_orders(d.view) for d in desks}
        missed = frozenset(desk.seat for desk in found.missing)
        outcome = game.resolve(
            found.state, orders, missed, context, season_dice(found.league.secret, found.stage.season)
        )
        cash = balances(context.cash, outcome.entries)
        notes = {
            desk.seat: (
                *_orders_notes(desk),
                *outcome.notes.get(desk.seat, ()),
                *_money_notes(desk.seat, game.money, outcome.entries, cash),
            )
            for desk in found.desks
        }
        step = Step(
            round=context.round,
            season=found.stage.season,
            next_round=context.round + 1,
            cash=cash,
            version=version("league-xl"),
            settings=found.league.settings,
            teams=tuple(context.teams.values()),
            office=found.league.office,
            options=options.words(),
            receipts=tuple(_receipts(found)),
            missed=tuple(sorted(missed)),
            notes=notes,
            alerts=tuple(outcome.alerts),
        )
        members = {
            seat: replace(own, team=outcome.teams.get(seat, own.team)) for seat, own in found.league.members.items()
        }
        played = Play(outcome.state, orders, outcome.events, outcome.entries, outcome.closing)
        record.commit(replace(found.league, members=members), (step, played))
        return Played(
            context.round,
            found.stage.title,
            found.problems,
            [desk.name for desk in desks if desk.standing is Standing.FAULTY],
            [desk.name for desk in desks if not desk.chosen and not desk.duty.optional],
            outcome.alerts,
            deliver(folder, record, progress),
        )


def _receipts(found: Review) -> Iterator[Receipt]:
    used = {desk.chosen.arrival: desk.seat for desk in found.desks if desk.chosen}
    for arrival in found.arrivals:
        if arrival.digest:
            held = arrival.seat is not None and arrival.round > found.context.round
            yield Receipt(tidy(arrival.file), arrival.digest, used.get(arrival), held)


def _orders_notes(desk: Desk) -> Iterator[Note]:
    if desk.chosen and desk.chosen.arrival.by_computer:
        yield Note(ORDERS, msg("The game master used a sheet that the computer coach had filled in."))
    elif desk.chosen:
        yield Note(ORDERS, msg("Read from {file}.", file=str(desk.chosen.arrival.place).removeprefix(f"{INBOX}/")))
    elif desk.duty.optional:
        yield Note(ORDERS, msg("You sent none, and owed none."))
    elif desk.duty.tables:
        yield Note(ORDERS, msg("No sheet of yours counted, so the default orders were used."))
    else:
        yield Note(ORDERS, msg("You had none to give."))
    for problem in desk.problems:
        own = desk.chosen and problem.place.file == desk.chosen.arrival.place.file
        where = str(replace(problem.place, file=None) if own else problem.place)
        kind = msg("Error") if problem.severity is Severity.ERROR else msg("Note")
        template = N_("{kind} at {where}: {message}") if where else N_("{kind}: {message}")
        yield Note(ORDERS, Message(template, {"kind": kind, "where": where, "message": problem.message}))
    for repair in desk.chosen.checked.repairs if desk.chosen else ():
        yield Note(ORDERS, msg("Repair: {repair}", repair=repair))


def _money_notes(seat: int, money: Money | None, entries: Sequence[Entry], cash: dict[int, int]) -> Iterator[Note]:
    if money is None or seat not in cash:
        return
    unit = msg(money.unit)
    for entry in entries:
        if seat in (entry.payer, entry.payee):
            amount = entry.amount if seat == entry.payee else -entry.amount
            line = msg(
                "{amount:+,} {unit}. {category}: {note}.",
                amount=amount,
                unit=unit,
                category=msg(entry.category),
                note=entry.note,
            )
            yield Note(MONEY, line)
    yield Note(MONEY, msg("You have {amount:,} {unit}.", amount=cash[seat], unit=unit))


def publish(folder: Folder, progress: Progress = silently) -> tuple[list[Problem], Delivery]:
    """Records what has changed in the office and draws every file again. Plays nothing."""
    with open_record(folder, write=True) as record:
        resume(folder, record, progress)
        league, problems = amended(folder, record.game, record.league, record.last, record.state, reissue=True)
        if errors(problems):
            raise Refusal(*problems, advice=msg("Correct office.xlsx, save it, and publish again."))
        record.commit(league)
        return problems, deliver(folder, record, progress)
