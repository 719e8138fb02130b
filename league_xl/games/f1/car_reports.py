"""A car's simulated weekend, for its team alone: a short account, and the log of every roll."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from league_xl.core.i18n import N_, Message, in_turn, listed, msg, nmsg
from league_xl.core.round import Note
from league_xl.games.f1.model import Cause, Session
from league_xl.games.f1.race.circuit import Circuit
from league_xl.games.f1.race.incidents import Happening, Incident
from league_xl.games.f1.race.sessions import Run
from league_xl.games.f1.season.round_draft import CAR_TOPICS
from league_xl.games.f1.state import Card, Setup

_LOGS = {
    (1, Session.QUALIFYING): N_("Car 1 qualifies"),
    (1, Session.RACE): N_("Car 1 races"),
    (2, Session.QUALIFYING): N_("Car 2 qualifies"),
    (2, Session.RACE): N_("Car 2 races"),
}
_HAPPENINGS = {
    Happening.STALL: N_("stalls on the grid"),
    Happening.FLYING_START: N_("makes a flying start"),
    Happening.SPIN: N_("spins on worn-out tyres"),
    Happening.CONTACT: N_("loses a body point in a collision"),
    Happening.PIT_STOP: N_("stops for new tyres"),
    Happening.REPAIRS: N_("has repairs done"),
    Happening.ENGINE_DAMAGE: N_("loses an engine point"),
}
_ENDS = {
    Cause.ENGINE: N_("is out with a blown engine"),
    Cause.CORNER: N_("goes off for good"),
    Cause.BRAKING: N_("is out, unable to brake"),
    Cause.CONTACT: N_("is out with no body point left"),
}


def weekend_notes(card: Card, setup: Setup, lap: Run, run: Run, grid: int, circuit: Circuit) -> list[Note]:
    """`lap` is its qualifying, and `setup` the engine that it raced."""
    account = [
        _engine(Session.QUALIFYING, card.qualifying),
        _time(lap, grid),
        *_warnings(card.qualifying),
        _engine(Session.RACE, setup),
        *_warnings(setup),
        *_laps(run, circuit.laps),
        _wear(card, setup, run),
    ]
    return [
        *(Note(CAR_TOPICS[card.car], line) for line in account),
        *_log(card, Session.QUALIFYING, card.qualifying, lap.log),
        *_log(card, Session.RACE, setup, run.log),
    ]


def _engine_name(setup: Setup) -> Message | str:
    if not setup.to_buy:
        return setup.unit.name
    return msg("A stopgap") if setup.unit.model.is_stopgap else msg("A new engine")


def _engine(session: Session, setup: Setup) -> Message:
    failures = sum(die > setup.unit.model.ratings.reliability for die in setup.dice)
    text = msg(
        "{session}: {unit} gives power {power}", session=msg(session), unit=_engine_name(setup), power=setup.trim.power
    )
    if not failures:
        return msg("{text}, and passes its reliability test.", text=text)
    return nmsg(
        "{text}, after failing {n} reliability roll.",
        "{text}, after failing {n} reliability rolls.",
        failures,
        text=text,
    )


def _time(lap: Run, grid: int) -> Message:
    if lap.out is Cause.ENGINE:
        return msg("The engine blows: no time, and place {grid} on the grid.", grid=grid)
    if lap.out:
        corner = lap.incidents[-1].corner
        return msg("Off at corner {corner}: no time, and place {grid} on the grid.", corner=corner, grid=grid)
    return msg("The lap takes {rolls} rolls, for place {grid} on the grid.", rolls=lap.rolls, grid=grid)


def _warnings(setup: Setup) -> Iterator[Message]:
    if setup.trade_lapsed:
        yield msg("This engine could not make the trade that you ordered (f1-8.2.1).")
    if setup.trim.doubled:
        yield msg("This evolution was not run in, so each engine-damage roll is made twice (f1-8.8.2.1.1).")


def _laps(run: Run, laps: int) -> Iterator[Message]:
    """A line for each lap that the car began."""
    by_lap = {lap: list(its) for lap, its in groupby(sorted(run.incidents, key=_lap_of), key=_lap_of)}
    for lap in range(1, laps + 1):
        if lap > len(run.places) and lap not in by_lap:
            continue
        happened = [_in_words(incident, run) for incident in by_lap.get(lap, ())]
        what = in_turn(happened) if happened else msg("no incident")
        if lap <= len(run.places):
            yield msg("Lap {lap}: {what}. Place {place} at the line.", lap=lap, what=what, place=run.places[lap - 1])
        else:
            yield msg("Lap {lap}: {what}.", lap=lap, what=what)


def _lap_of(incident: Incident) -> int:
    return incident.lap


def _in_words(incident: Incident, run: Run) -> Message:
    if incident.what is Happening.OVERSHOOT:
        return nmsg(
            "overshoots corner {corner} ({n} tyre)",
            "overshoots corner {corner} ({n} tyres)",
            incident.cells,
            corner=incident.corner,
        )
    if incident.what is not Happening.OUT:
        return msg(_HAPPENINGS[incident.what])
    assert run.out
    if run.out is Cause.CORNER:
        return msg("{what} at corner {corner}", what=msg(_ENDS[run.out]), corner=incident.corner)
    return msg(_ENDS[run.out])


def _wear(card: Card, setup: Setup, run: Run) -> Message:
    names = (N_("tyres"), N_("brakes"), N_("fuel"), N_("body"), Cause.ENGINE)
    full = (*card.driving.wear, setup.trim.engine)
    parts = [
        msg("{part} {left}/{full}", part=msg(name), left=left, full=points)
        for name, left, points in zip(names, run.points_left, full, strict=True)
    ]
    return msg("Points left at the end: {parts}.", parts=in_turn(parts))


def _log(card: Card, session: Session, setup: Setup, log: Sequence[Message]) -> list[Note]:
    trim = setup.trim
    opening = [
        msg(
            "{unit} rolls {dice} against reliability {reliability}: power {power} (f1-8.3).",
            unit=_engine_name(setup),
            dice=listed(setup.dice),
            reliability=setup.unit.model.ratings.reliability,
            power=trim.power,
        ),
        msg(
            "Engine points {engine}, turbo points {turbo}, pit points {pit} (f1-8.2, f1-8.4).",
            engine=trim.engine,
            turbo=trim.turbo,
            pit=trim.pit_points,
        ),
    ]
    return [Note(_LOGS[card.car, session], line, detail=True) for line in (*opening, *log)]
