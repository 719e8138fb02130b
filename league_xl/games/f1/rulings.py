"""The game master's rulings on engines, evolutions and results."""

import re
from dataclasses import replace
from decimal import Decimal

from league_xl.core import rulings
from league_xl.core.competition.extra_points import after_excuse, ruled_points
from league_xl.core.dice import Dice
from league_xl.core.i18n import N_, msg
from league_xl.core.orders.tables import Column, Kind
from league_xl.core.round import Context, Outcome
from league_xl.core.rulings import Overruled, Ruling, Verb, corrected, subject_of
from league_xl.core.typed_words import fold, folds
from league_xl.games.f1.model import CARS, LIFE_STEP_KM, WHOLE_TEAM, Cause, Element, Unit, foreign_model
from league_xl.games.f1.office.tabs import RATINGS
from league_xl.games.f1.season import bonuses, stock
from league_xl.games.f1.season.calendar import days_to_come
from league_xl.games.f1.season.round_draft import RoundDraft
from league_xl.games.f1.state import Award, Event, State

ENGINE = Column(N_("Engine"), Kind.TEXT, N_("The engine's name, which cannot change."), required=True)
KM_LEFT = Column(N_("km left"), Kind.TEXT, N_("Such as 120.5."), required=True, pattern=r"^\d{1,4}([.,]\d{1,3})?$")
OUTINGS = Column(N_("Outings"), Kind.WHOLE, N_("The sessions that it has run."))
_RATINGS = {element: column for element, column in RATINGS.items() if element is not Element.LIFE}
CORRECTIONS = (ENGINE, KM_LEFT, OUTINGS, *_RATINGS.values())
VERBS = {
    Verb.CORRECT: (N_("An engine, such as E3"), N_("Such as: km left 250; Outings 1"), N_("Sets any of: {columns}.")),
    Verb.MOVE: (N_("An engine, such as E3"), N_("Its new team"), N_("No money moves.")),
    Verb.AWARD: (
        N_("A driver, or 1 or 2"),
        N_("A place, or: disqualified"),
        N_("Needs Round. Prize money stands as paid."),
    ),
    Verb.POINTS: (
        N_("A driver, or 1 or 2, or blank"),
        N_("Such as: -3"),
        N_("Adds points for this season, or takes them away. A driver's count for his team too."),
    ),
    Verb.WAIVE: (N_("An evolution, such as Mk2"), "", N_("It is ready for the next race.")),
}
_MOST_OUTINGS = 99


def rule(state: State, ruling: Ruling, context: Context) -> Outcome[State, Event]:
    draft = RoundDraft(state, context, Dice(""))
    if ruling.verb is Verb.AWARD:
        _award(draft, ruling)
    elif ruling.verb is Verb.POINTS:
        _add_points(draft, ruling)
    elif ruling.verb is Verb.EXCUSE:
        draft.set(extra=after_excuse(state.extra, ruling))
    elif ruling.verb in (Verb.CORRECT, Verb.MOVE, Verb.WAIVE):
        if state.weekend:
            raise Overruled(rulings.VERB, msg("The cards for the table are out. Rule on this after the results."))
        if state.winter:
            raise Overruled(rulings.VERB, msg("There are no engines until the winter round is played."))
        if ruling.verb is Verb.CORRECT:
            _correct(draft, ruling)
        elif ruling.verb is Verb.MOVE:
            _move(draft, ruling)
        else:
            _waive(draft, ruling)
    return Outcome(draft.state)


def _engine_of(draft: RoundDraft, ruling: Ruling) -> Unit:
    return subject_of(ruling, {unit.name: unit for unit in draft.stables[ruling.team].units})


def _move(draft: RoundDraft, ruling: Ruling) -> None:
    unit = _engine_of(draft, ruling)
    buyer = draft.stables[ruling.other]
    if len(buyer.units) >= draft.rules.stock_limit:
        raise Overruled(rulings.VALUE, msg("That team's stock of engines is full."))
    maker = unit.maker or draft.maker_of(ruling.team).name
    moved = replace(unit, number=buyer.next_unit, maker="" if maker == draft.maker_of(ruling.other).name else maker)
    if moved.maker and not unit.maker:
        moved = replace(moved, model=foreign_model(unit.model, maker))
    stock.remove(draft, ruling.team, unit.number)
    draft.change(ruling.other, units=(*buyer.units, moved), next_unit=buyer.next_unit + 1)


def _correct(draft: RoundDraft, ruling: Ruling) -> None:
    before = _engine_of(draft, ruling)
    after = _corrected(draft, ruling, before)
    units = tuple(after if unit is before else unit for unit in draft.stables[ruling.team].units)
    draft.change(ruling.team, units=units)


def _corrected(draft: RoundDraft, ruling: Ruling, unit: Unit) -> Unit:
    ratings, rules = unit.model.ratings, draft.rules
    if ENGINE.header in ruling.changes:
        raise Overruled(ENGINE, msg("An engine keeps its name."))
    for element, column in _RATINGS.items():
        most = 0 if element is Element.TURBO and not ratings.has_turbo else rules.cap(element)
        figure = corrected(ruling, column, ratings[element], rules.least(element), most)
        ratings = ratings.plus(element, figure - ratings[element])
    typed = str(ruling.changes.get(KM_LEFT.header, "")).replace(",", ".")
    metres = int(Decimal(typed) * 1000) if typed else unit.metres
    if not 0 < metres <= ratings.metres:
        text = msg("It must have more than 0 km left, and at most its life of {km}.", km=ratings.life * LIFE_STEP_KM)
        raise Overruled(KM_LEFT, text)
    outings = corrected(ruling, OUTINGS, unit.outings, 0, _MOST_OUTINGS)
    return replace(unit, model=replace(unit.model, ratings=ratings), metres=metres, outings=outings)


def _waive(draft: RoundDraft, ruling: Ruling) -> None:
    """An evolution is ready for the next race, and so is any that it builds on."""
    maker = draft.maker_of(ruling.team)
    race = days_to_come(draft.state, draft.context)[0].race
    assert race
    wanted = subject_of(ruling, {model.name: n for n, model in enumerate(maker.models)})
    if maker.models[wanted].ready <= race.week:
        raise Overruled(rulings.SUBJECT, msg("{name} has no wait to waive.", name=maker.models[wanted].name))
    hastened = (replace(model, ready=min(model.ready, race.week)) for model in maker.models[: wanted + 1])
    draft.set_maker(ruling.team, replace(maker, models=(*hastened, *maker.models[wanted + 1 :])))


def _car_of(state: State, ruling: Ruling) -> int:
    drivers = state.stables[ruling.team].drivers
    return subject_of(ruling, {str(car): car for car in CARS} | dict(zip(drivers, CARS, strict=True)))


def _add_points(draft: RoundDraft, ruling: Ruling) -> None:
    state = draft.state
    first_round = state.days[0].round if state.days else draft.context.round
    if state.finale and ruling.round is not None and ruling.round < first_round:
        raise Overruled(rulings.ROUND, msg("That round's season is over. Clear this cell to count them in this one."))
    car = _car_of(state, ruling) if ruling.subject else WHOLE_TEAM
    draft.add_points(bonuses.for_car([ruled_points(ruling, draft.context.round)], car))


def _award_of(state: State, ruling: Ruling) -> Award:
    if rulings.is_lost_by_both(ruling):
        text = msg(
            "A race has no two sides to lose it. Give each car a row, with: {word}.", word=msg(Cause.DISQUALIFIED)
        )
        raise Overruled(rulings.VALUE, text)
    car = _car_of(state, ruling)
    out = fold(ruling.value) in folds(Cause.DISQUALIFIED)
    if not (out or re.fullmatch(r"[1-9]\d{0,3}", ruling.value, re.ASCII)):
        raise Overruled(rulings.VALUE, msg("Type the car's place, or {word}.", word=msg(Cause.DISQUALIFIED)))
    return Award(ruling.team, car, None if out else int(ruling.value))


def awards(state: State, ruling: Ruling, context: Context) -> dict[tuple[int, ...], Award]:
    """A car has one place in a race, and a place has one car."""
    races = [day.race.number for day in state.days if day.race and day.round == ruling.round]
    if ruling.team not in state.stables or not (races or ruling.round == context.round):
        return {}
    award = _award_of(state, ruling)
    race = races[0] if races else len(state.races) + 1
    if award.place is None:
        return {(race, award.team, award.car): award}
    return {(race, award.team, award.car): award, (race, award.place): award}


def _award(draft: RoundDraft, ruling: Ruling) -> None:
    """A race still to be run takes the award as it ends, so that the season's last can have one too."""
    state = draft.state
    award = _award_of(state, ruling)
    numbers = [day.race.number for day in state.days if day.race and day.round == ruling.round]
    if numbers and numbers[0] <= len(state.races):
        bonuses.award_race(draft, numbers[0], award)
    elif numbers or (ruling.round == draft.context.round and not state.winter):
        draft.set(awards=(*state.awards, award))
    else:
        raise Overruled(rulings.ROUND, msg("No race of this season belongs to that round."))
