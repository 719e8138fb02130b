"""The stages after the flag: the classification, km, money and research."""

from collections import Counter
from collections.abc import Mapping, Sequence

from league_xl.core.i18n import Message, msg, nmsg
from league_xl.games.f1.engines.sessions import in_first_month
from league_xl.games.f1.model import CARS, Cause, Model, Session
from league_xl.games.f1.orders import Result
from league_xl.games.f1.race.circuit import Circuit
from league_xl.games.f1.season import bonuses, stock
from league_xl.games.f1.season.contracts import change_cost
from league_xl.games.f1.season.development import buy_dice, research
from league_xl.games.f1.season.round_draft import PRIZES, RESEARCH, RESULT, RUNNING, SPONSORS, RoundDraft
from league_xl.games.f1.state import Card, GrandPrix, Raced, Weekend


def record_results(draft: RoundDraft, race: GrandPrix, results: Sequence[Result]) -> None:
    teams = sorted(draft.stables)
    makers = {team: draft.maker_of(team).name for team in teams}
    drivers = {team: draft.stables[team].drivers for team in teams}
    raced = Raced(draft.context.round, race, _classified(results), makers, drivers)
    draft.set(weekend=None, races=(*draft.state.races, raced))


def _classified(results: Sequence[Result]) -> tuple[Result, ...]:
    """Finishers, then the others by the distance that they covered."""

    def rank(result: Result) -> tuple[int, bool, int, int]:
        return result.place or len(results) + 1, result.cause is Cause.NO_START, -result.race_metres, result.grid or 0

    return tuple(sorted(results, key=rank))


def wear_engines_and_pay(draft: RoundDraft, weekend: Weekend, results: Sequence[Result]) -> dict[int, int]:
    """Returns each team's free research dice, which its spent engines have earned this weekend."""
    by_seat = {(result.team, result.car): result for result in results}
    cards = {(card.team, card.car): card for card in weekend.cards}
    free_dice = {}
    for team in sorted(draft.stables):
        cars = [(cards[team, car], by_seat[team, car]) for car in CARS]
        for card, result in cars:
            draft.tell(team, RESULT, _summary(card, result, draft.rules.points(result.place)))
        in_qualifying = _wear_in_qualifying(draft, team, cars, weekend.race.week)
        in_the_race = _wear_in_the_race(draft, team, cars)
        stock.hand_back_stopgaps(draft, team)
        free_dice[team] = weekend.free_dice[team] + in_qualifying + in_the_race
        _pay(draft, team, weekend.race.circuit, [result.place for _card, result in cars])
    return free_dice


def roll_research(
    draft: RoundDraft,
    weekend: Weekend,
    results: Sequence[Result],
    free_dice: Mapping[int, int],
    typed_dice: Mapping[int, Sequence[int]],
    races_left: int,
) -> None:
    """A race earns one die, or two if both cars finished (f1-8.5.1)."""
    finishers = Counter(result.team for result in results if result.place)
    for team in sorted(draft.stables):
        orders = weekend.orders[team]
        earned = 2 if finishers[team] == len(CARS) else 1
        # The dice leave the cash for the change of maker that comes after them.
        floor = orders.floor + change_cost(draft, team, orders, races_left)
        bought = buy_dice(draft, team, orders.research, floor)
        text = msg(
            "Dice: {earned} for the race, {free} for spent engines, {bought} bought",
            earned=earned,
            free=free_dice[team],
            bought=bought,
        )
        draft.report(team, RESEARCH, "f1-8.5.1", text)
        research(draft, team, weekend.race, earned + free_dice[team] + bought, typed_dice.get(team, ()))


def apply_awards(draft: RoundDraft) -> None:
    """The game master's rulings that were waiting for this race to end."""
    for award in draft.state.awards:
        bonuses.award_race(draft, len(draft.state.races), award)
    draft.set(awards=())


def _summary(card: Card, result: Result, points: int) -> Message:
    start = msg("{driver}, car {car}", driver=card.driver, car=card.car)
    if result.grid:
        start = msg("{car}, grid {grid}", car=start, grid=result.grid)
    if result.place:
        return nmsg(
            "{start}: place {place}, {n} point.",
            "{start}: place {place}, {n} points.",
            points,
            start=start,
            place=result.place,
        )
    if result.cause is Cause.NO_START:
        return msg("{start}: did not start.", start=start)
    return msg(
        "{start}: out on lap {lap} ({cause}).", start=start, lap=result.laps + 1, cause=msg(result.cause or Cause.OTHER)
    )


def _wear_in_qualifying(draft: RoundDraft, team: int, cars: Sequence[tuple[Card, Result]], week: int) -> int:
    """Returns the free research dice that spent engines have earned."""
    free_dice = 0
    for card, result in cars:
        unit, metres, blew = card.qualifying.unit, result.qualifying_metres, result.qualifying_blew
        if not (metres or blew):
            continue
        if stock.drive(draft, team, unit.number, metres, Session.QUALIFYING, blew=blew):
            free_dice += 1
        if in_first_month(unit.model, week, draft.rules):
            _mark_as_raced(draft, team, unit.model)
    return free_dice


def _wear_in_the_race(draft: RoundDraft, team: int, cars: Sequence[tuple[Card, Result]]) -> int:
    """A car that had no engine left after qualifying is bought one. Returns the free research dice."""
    started = [(card, result) for card, result in cars if result.cause is not Cause.NO_START]
    numbers = {card.car: result.race_unit for card, result in started if result.race_unit}
    for card, _result in started:
        if card.car not in numbers:
            numbers[card.car] = draft.stables[team].next_unit
            stock.buy_to_start(draft, team, numbers[card.car], card.race[-1].unit.model, numbers.values())
    for unit in draft.stables[team].units:
        if unit.number in numbers.values():
            _mark_as_raced(draft, team, unit.model)
    free_dice = 0
    for card, result in started:
        blew = result.cause is Cause.ENGINE
        if stock.drive(draft, team, numbers[card.car], result.race_metres, Session.RACE, blew=blew):
            free_dice += 1
    return free_dice


def _mark_as_raced(draft: RoundDraft, team: int, model: Model) -> None:
    """The model then needs no running in (f1-8.8.2.1.1)."""
    draft.change(team, raced=tuple(sorted({*draft.stables[team].raced, model.name})))


def _pay(draft: RoundDraft, team: int, raced_at: Circuit, places: Sequence[int | None]) -> None:
    circuit = raced_at.name if draft.context.played_before("0.2.0") else raced_at.stored_title
    rules, popularity = draft.rules, draft.stables[team].popularity
    note = msg("{circuit}, popularity {popularity}", circuit=circuit, popularity=popularity)
    draft.grant(team, rules.sponsorship(popularity), SPONSORS, "f1-10.3", note)
    draft.charge(team, rules.running_costs, RUNNING, "f1-10.3", msg("{circuit}", circuit=circuit))
    points = sum(map(rules.points, places))
    note = nmsg("{circuit}, {n} point", "{circuit}, {n} points", points, circuit=circuit)
    draft.grant(team, sum(map(rules.race_prize, places)), PRIZES, "f1-10.4", note)
