"""Opens a league and plays its rounds. `resolve` is the order of events that the rulebook publishes."""

from collections import Counter
from collections.abc import Mapping, Sequence

from league_xl.core.dice import Dice
from league_xl.core.frozen import changed
from league_xl.core.i18n import N_, msg, nmsg
from league_xl.core.money.ledger import FEDERATION
from league_xl.core.orders.tables import Row
from league_xl.core.problems import Place, Problem
from league_xl.core.round import Context, Opening, Outcome, Stage
from league_xl.games.football import problem_types
from league_xl.games.football.events import Event
from league_xl.games.football.market.auction import close_auction, open_auction, take_bids
from league_xl.games.football.market.deals import settle_deals
from league_xl.games.football.market.federation import fill_gaps, sell_and_list, take_trainees
from league_xl.games.football.model import Club, Division, Phase, State, Wishes
from league_xl.games.football.orders import Orders
from league_xl.games.football.players import recruited, trainee_bill
from league_xl.games.football.rules import rules_from
from league_xl.games.football.season import report
from league_xl.games.football.season.calendar import drawn, title
from league_xl.games.football.season.departures import leaving_before_founding
from league_xl.games.football.season.half import close_half, training_points
from league_xl.games.football.season.matchday import Matchday
from league_xl.games.football.season.pyramid import admit, liquidate, next_season
from league_xl.games.football.season.round_draft import SQUAD, TRAINEES, RoundDraft
from league_xl.games.football.season.training import age_squad, train
from league_xl.games.football.sheet.rosters import taken_over
from league_xl.games.football.view import views

TUNED_FOR = range(9, 13)


def open_league(context: Context, rosters: Mapping[int, Sequence[Row]], dice: Dice) -> Opening[State]:
    rules = rules_from(context.settings)
    problems: list[Problem] = []
    first_round = 1 if rosters else 0
    clubs = {
        team.id: Club(team.id, Division(team.division, team.group), founded=first_round)
        for team in context.teams.values()
    }
    clubs |= {team: taken_over(clubs[team], rows, rules, problems) for team, rows in rosters.items()}
    for division, count in sorted(Counter(club.division for club in clubs.values()).items()):
        if count not in TUNED_FOR:
            fault = problem_types.DIVISION_OF_ONE if count == 1 else problem_types.DIVISION_SIZE
            problem = fault.at(Place(), division=str(division), count=count, least=TUNED_FOR[0], most=TUNED_FOR[-1])
            first = next(team for team, club in clubs.items() if club.division == division)
            problems.append(changed(problem, team=context.teams[first].name))
    state = drawn(State(1, clubs), first_round, context.competitions, rules, dice)
    return Opening(state, first_round, rules.starting_cash, problems)


def stage(state: State, context: Context) -> Stage:
    over = context.round > state.days[-1].round
    return Stage(
        state.season, msg("The season is over") if over else title(state.day(context.round)), bool(state.results), over
    )


def resolve(
    state: State, orders: Mapping[int, Orders], missed: frozenset[int], context: Context, dice: Dice
) -> Outcome[State, Event]:
    draft = RoundDraft(state, context)
    day, teams = draft.day, sorted(orders)
    if day.phase is Phase.FOUNDING:
        _found(draft, orders, dice)
        return _outcome(draft, draft.state)

    for team in teams:
        _note_wishes(draft, team, orders[team], team in missed)
    if day.phase is Phase.BREAK:
        close_half(draft)
    signed = settle_deals(draft, orders)
    orders = {team: _with_real_ids(orders[team], signed.get(team, {})) for team in teams}
    pv = training_points(state, day.half, draft.rules) if day.phase is Phase.BREAK else {}
    for team in teams:
        if day.phase is Phase.BREAK:
            train(draft, team, orders[team].training, pv[team])
        sell_and_list(draft, team, orders[team])
        if day.phase is Phase.BREAK:
            age_squad(draft, team)
        take_trainees(draft, team, orders[team].recruits)

    if day.phase is Phase.BREAK:
        open_auction(draft, dice.at("lots", day.round))
    elif day.phase is Phase.AUCTION:
        take_bids(draft, orders)
    if day.phase is Phase.BREAK or (day.phase is Phase.AUCTION and day.number < day.of):
        return _outcome(draft, draft.state)

    close_auction(draft)
    for team in teams:
        fill_gaps(draft, team, dice.at("trainees", day.round, team))
    if day.ends_season:
        closing, following = next_season(draft, dice.at("next season"))
        return _outcome(draft, following, closing)
    if day.phase is not Phase.AUCTION:
        Matchday(draft, orders, views(state, context), dice).play()
    return _outcome(draft, draft.state)


def _with_real_ids(orders: Orders, signed: Mapping[str, str]) -> Orders:
    lineup = {signed.get(key, key): zone for key, zone in orders.lineup.items()}
    return changed(orders, lineup=lineup, training={signed.get(key, key): own for key, own in orders.training.items()})


def _outcome(draft: RoundDraft, state: State, closing: State | None = None) -> Outcome[State, Event]:
    return Outcome(state, draft.events, dict(draft.notes), draft.entries, draft.alerts, draft.teams, closing)


def _found(draft: RoundDraft, orders: Mapping[int, Orders], dice: Dice) -> None:
    """The founding budget is not cash: only trainees beyond the free ones are paid for (football-16)."""
    late, season = draft.context.newcomers(draft.clubs), draft.state.season
    leavers = leaving_before_founding(draft.state, draft.context)
    if late or leavers:
        known = {club.division for club in draft.clubs.values()}
        for team in leavers:
            liquidate(draft, draft.clubs[team], leaves=True)
        admit(draft, late, known, bottom=1 if season == 1 else max(known).tier)
        state = drawn(draft.state, draft.day.round, draft.context.competitions, draft.rules, dice, founding=True)
        draft.clubs = state.clubs
        draft.set(days=state.days, fixtures=state.fixtures, ties=state.ties)
    for team in sorted(orders.keys() & draft.clubs.keys()):
        recruits = orders[team].recruits
        bill = trainee_bill(draft.clubs[team], sum(recruit.level == 0 for recruit in recruits), draft.rules)
        draft.clubs[team] = recruited(draft.clubs[team], recruits, draft.rules)
        draft.pay(team, FEDERATION, bill, TRAINEES, "football-69", msg("Founding trainees"))
        for text in report.new_squad(recruits):
            draft.tell(team, SQUAD, text)


def _note_wishes(draft: RoundDraft, team: int, orders: Orders, missed: bool) -> None:
    """The tool counts and flags misses. Replacing the coach is the game master's decision (football-140)."""
    day, club = draft.day, draft.clubs[team]
    misses = (*club.missed, day.round) if missed else club.missed
    wishes = Wishes(day.round, day.round + orders.rounds_away, orders.rebuild, orders.new_name)
    draft.change(team, wishes=wishes, missed=misses)
    if not missed:
        return
    count = sum(round_ >= draft.context.teams[team].coached_since for round_ in misses)
    told = nmsg("You have missed {n} order sheet this season.", "You have missed {n} order sheets this season.", count)
    draft.tell(team, N_("Missed orders"), told)
    if count >= draft.rules.missed_orders_limit:
        reason = nmsg("has missed {n} order sheet this season", "has missed {n} order sheets this season", count)
    elif (day.phase, day.number) == (Phase.LEAGUE, 1):
        reason = msg("sent no orders on the first matchday")
    else:
        return
    draft.alerts.append(
        msg("{team} {reason}. You may replace its coach (football-140).", team=draft.names[team], reason=reason)
    )
