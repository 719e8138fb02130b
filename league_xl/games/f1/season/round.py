"""Opens a league and plays its rounds. `resolve` is the order of events that the rulebook publishes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce

from league_xl.core.dice import Dice
from league_xl.core.i18n import msg
from league_xl.core.orders.tables import Row
from league_xl.core.problems import Place
from league_xl.core.round import GAME_MASTER, Context, Opening, Outcome, Stage
from league_xl.games.f1 import problem_types
from league_xl.games.f1.office.check import taken_over
from league_xl.games.f1.office.read import races_to_come, with_full_list
from league_xl.games.f1.orders import Orders
from league_xl.games.f1.rules import rules_from
from league_xl.games.f1.season.calendar import days_to_come, title
from league_xl.games.f1.season.closing import close_season
from league_xl.games.f1.season.garage import prepare
from league_xl.games.f1.season.round_draft import RESULT, RoundDraft
from league_xl.games.f1.season.settling import settle
from league_xl.games.f1.season.simulator import simulate
from league_xl.games.f1.season.standings import with_award
from league_xl.games.f1.season.winter import new_stable, play_winter
from league_xl.games.f1.state import Event, State, Weekend


def open_league(context: Context, rosters: Mapping[int, Sequence[Row]], dice: Dice) -> Opening[State]:
    rules, teams = rules_from(context.settings), context.teams
    state = State(1, {}, {team: new_stable(team, rules) for team in teams}, tuple(dice.shuffled(teams, "order")))
    elsewhere = [team.name for team in teams.values() if (team.division, team.group) != (1, "")]
    problems = [replace(problem_types.ONE_CHAMPIONSHIP.at(Place()), team=name) for name in elsewhere[:1]]
    if rosters:
        state = taken_over(rosters, with_full_list(state, context), rules, problems)
    return Opening(state, 1 if rosters else 0, rules.starting_cash, problems)


def stage(state: State, context: Context) -> Stage:
    name = msg("The season is over") if state.over else title(days_to_come(state, context)[0])
    return Stage(state.season, name, bool(state.races or state.weekend), state.over)


def resolve(
    state: State, orders: Mapping[int, Orders], missed: frozenset[int], context: Context, dice: Dice
) -> Outcome[State, Event]:
    draft, day = RoundDraft(with_full_list(state, context), context, dice), days_to_come(state, context)[0]
    draft.set(days=(*state.days, day))
    if day.race is None:
        play_winter(draft, orders)
    elif state.weekend:
        _results_from_the_table(draft, state.weekend, orders[GAME_MASTER])
    elif day.race.at_table:
        _cards_for_the_table(draft, prepare(draft, orders, day.race))
    else:
        weekend = prepare(draft, orders, day.race)
        settle(draft, weekend, simulate(draft, weekend), {})

    if day.race and not draft.state.weekend:
        *earlier, raced = draft.state.races
        draft.set(races=(*earlier, reduce(with_award, state.awards, raced)), awards=())

    closing, following = None, draft.state
    if not (following.weekend or races_to_come(following, context)):
        closing, following = close_season(draft)
    events: list[Event] = [*draft.news, *draft.purchases]
    return Outcome(following, events, dict(draft.notes), draft.entries, draft.alerts, draft.teams, closing)


def _cards_for_the_table(draft: RoundDraft, weekend: Weekend) -> None:
    draft.set(weekend=weekend)
    for team in draft.stables:
        draft.tell(team, RESULT, msg("This race is played at a table. Your cars are on the Cards tab."))
    draft.alerts.append(
        msg("Print the Cards tab of the game master's workbook, and fill in its Results after the race.")
    )


def _results_from_the_table(draft: RoundDraft, weekend: Weekend, orders: Orders) -> None:
    if not orders.results:
        weekend = replace(weekend, race=replace(weekend.race, at_table=False))
        draft.announce(None, "f1-9.14", msg("The race at the table was called off, and simulated from the same cards"))
    settle(draft, weekend, orders.results or simulate(draft, weekend), orders.dice)


def without_idle_wishes(
    orders: Mapping[int, Orders], outcome: Outcome[State, Event], _context: Context
) -> dict[int, Orders]:
    """Wishes after the one that was granted were never read, and offers that nobody took were never known."""
    deals = {team: own.contract for team, own in (outcome.closing or outcome.state).stables.items() if own.contract}
    told = {}
    for team, own in orders.items():
        makers = [wish.maker for wish in own.winter.wishes]
        granted = makers.index(deals[team].maker) + 1 if team in deals and deals[team].maker in makers else len(makers)
        offers = {other: price for other, price in own.offers.items() if other in deals and deals[other].price == price}
        told[team] = replace(own, winter=replace(own.winter, wishes=own.winter.wishes[:granted]), offers=offers)
    return told
