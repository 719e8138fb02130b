"""After the flag: km, money, research and changes of maker, from the results alone."""

from collections.abc import Mapping, Sequence

from league_xl.core.i18n import Message, msg, nmsg
from league_xl.games.f1.engines.sessions import in_first_month
from league_xl.games.f1.model import CARS, Cause, Session
from league_xl.games.f1.office.read import races_to_come
from league_xl.games.f1.orders import Result
from league_xl.games.f1.season import stock
from league_xl.games.f1.season.contracts import change_cost, change_makers
from league_xl.games.f1.season.development import buy_dice, research, upgrade_idle_makers
from league_xl.games.f1.season.round_draft import PRIZES, RESEARCH, RESULT, RUNNING, SPONSORS, RoundDraft
from league_xl.games.f1.season.standings import constructors
from league_xl.games.f1.state import Card, Raced, Weekend


def classified(results: Sequence[Result]) -> tuple[Result, ...]:
    """Finishers, then the others by the distance that they covered."""
    return tuple(
        sorted(
            results, key=lambda r: (r.place or len(results) + 1, r.cause is Cause.NO_START, -r.race_metres, r.grid or 0)
        )
    )


def settle(draft: RoundDraft, weekend: Weekend, results: Sequence[Result], typed: Mapping[int, Sequence[int]]) -> None:
    race, teams = weekend.race, sorted(draft.stables)
    makers, drivers = {t: draft.maker_of(t).name for t in teams}, {t: draft.stables[t].drivers for t in teams}
    draft.set(
        weekend=None, races=(*draft.state.races, Raced(draft.context.round, race, classified(results), makers, drivers))
    )
    races_left = len(races_to_come(draft.state, draft.context))
    by_seat, cards = {(r.team, r.car): r for r in results}, {(card.team, card.car): card for card in weekend.cards}
    free_dice = {}
    for team in teams:
        own = [(cards[team, car], by_seat[team, car]) for car in CARS]
        for card, result in own:
            draft.tell(team, RESULT, _summary(card, result, draft.rules.points(result.place)))
        free_dice[team] = weekend.free_dice[team] + _wear(draft, team, own, race.week)
        _pay(draft, team, race.circuit.name, sum(draft.rules.points(result.place) for _card, result in own))
    for team in teams:
        orders, earned = weekend.orders[team], 1 + all(by_seat[team, car].place for car in CARS)
        bought = buy_dice(draft, team, orders.research, orders.floor + change_cost(draft, team, orders, races_left))
        text = msg(
            "Dice: {earned} for the race, {free} for spent engines, {bought} bought",
            earned=earned,
            free=free_dice[team],
            bought=bought,
        )
        draft.report(team, RESEARCH, "f1-8.5.1", text)
        research(draft, team, race, earned + free_dice[team] + bought, typed.get(team, ()))
    if not draft.state.idle_upgraded and race.number >= (race.number + races_left) // 2:
        upgrade_idle_makers(draft, race.week, race.number + races_left)
    change_makers(draft, [line.team for line in constructors(draft.state, draft.rules)], weekend.orders, races_left)


def _summary(card: Card, result: Result, points: int) -> Message:
    start = msg("{driver}, car {car}", driver=card.driver, car=card.car)
    start = msg("{car}, grid {grid}", car=start, grid=result.grid) if result.grid else start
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


def _wear(draft: RoundDraft, team: int, cars: Sequence[tuple[Card, Result]], week: int) -> int:
    """Returns the free research dice that spent engines have earned."""
    free, raced = 0, set(draft.stables[team].raced)
    for card, result in cars:
        unit = card.qualifying.unit
        if result.qualifying_metres or result.qualifying_blew:
            free += stock.drive(
                draft, team, unit.number, result.qualifying_metres, Session.QUALIFYING, blew=result.qualifying_blew
            )
            raced |= {unit.model.name} if in_first_month(unit.model, week, draft.rules) else set()
    started = [(card, result) for card, result in cars if result.cause is not Cause.NO_START]
    numbers = {card.car: result.race_unit for card, result in started if result.race_unit}
    for card, _result in started:
        if card.car not in numbers:
            numbers[card.car] = draft.stables[team].next_unit
            stock.buy_to_start(draft, team, numbers[card.car], card.race[-1].unit.model, numbers.values())
    raced |= {unit.model.name for unit in draft.stables[team].units if unit.number in numbers.values()}
    for card, result in started:
        free += stock.drive(
            draft, team, numbers[card.car], result.race_metres, Session.RACE, blew=result.cause is Cause.ENGINE
        )
    draft.change(team, raced=tuple(sorted(raced)))
    return free


def _pay(draft: RoundDraft, team: int, circuit: str, points: int) -> None:
    rules, popularity = draft.rules, draft.stables[team].popularity
    note = msg("{circuit}, popularity {popularity}", circuit=circuit, popularity=popularity)
    draft.grant(team, rules.sponsors + rules.popularity_bonus * popularity, SPONSORS, "f1-10.3", note)
    draft.charge(team, rules.running_costs, RUNNING, "f1-10.3", msg("{circuit}", circuit=circuit))
    note = nmsg("{circuit}, {n} point", "{circuit}, {n} points", points, circuit=circuit)
    draft.grant(team, rules.point_prize * points, PRIZES, "f1-10.4", note)
