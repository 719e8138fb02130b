"""Opens a league and plays its rounds. `resolve` is the order of events that the rulebook publishes."""

from collections.abc import Iterator, Mapping

from league_xl.core.competition.divisions import Division
from league_xl.core.competition.missed_sheets import after_miss
from league_xl.core.dice import Dice
from league_xl.core.frozen import changed
from league_xl.core.i18n import N_, msg, nmsg
from league_xl.core.past import Past
from league_xl.core.problems import Place, Problem, ProblemType, warning
from league_xl.core.round import Context, Opening, Outcome, Stage
from league_xl.games.football.events import Event
from league_xl.games.football.market.auction import close_auction, open_auction, take_bids
from league_xl.games.football.market.deals import settle_deals
from league_xl.games.football.market.federation import fill_gaps, sell_and_list, take_trainees
from league_xl.games.football.model import Club, Phase, State, Wishes
from league_xl.games.football.orders import Orders
from league_xl.games.football.rules import rules_from
from league_xl.games.football.season.calendar import drawn, title
from league_xl.games.football.season.founding import register_squads, settle_entries
from league_xl.games.football.season.half import close_half, training_points
from league_xl.games.football.season.matchday import Matchday
from league_xl.games.football.season.pyramid import close_season
from league_xl.games.football.season.round_draft import MISSED_ORDERS, RoundDraft
from league_xl.games.football.season.training import age_squad, train
from league_xl.games.football.sheet.rosters import taken_over
from league_xl.games.football.view import views

DIVISION_OF_ONE = ProblemType(
    "division-of-one", N_("Division {division} has one club. Give it an opponent, or move it.")
)
DIVISION_SIZE = warning(
    "division-size", N_("Division {division} has {count} clubs. The default figures are tuned for {least} to {most}.")
)
TUNED_FOR = range(9, 13)
"""The sizes of division that the default settings suit."""

AllOrders = Mapping[int, Orders]


def open_league(context: Context, past: Past, dice: Dice) -> Opening[State]:
    rosters = past.rosters
    rules = rules_from(context.settings)
    problems: list[Problem] = []
    first_round = 1 if rosters else 0
    clubs = {
        team.id: Club(team.id, Division(team.division, team.group), founded=first_round)
        for team in context.teams.values()
    }
    clubs |= {team: taken_over(clubs[team], rows, rules, problems) for team, rows in rosters.items()}
    problems += _size_problems(clubs, context)
    state = drawn(State(1, clubs), first_round, context.competitions, rules, dice)
    return Opening(state, first_round, rules.starting_cash, problems)


def _size_problems(clubs: Mapping[int, Club], context: Context) -> Iterator[Problem]:
    """Each is reported on the first club of its division."""
    for division in sorted({club.division for club in clubs.values()}):
        teams = [team for team, club in clubs.items() if club.division == division]
        if len(teams) not in TUNED_FOR:
            problem_type = DIVISION_OF_ONE if len(teams) == 1 else DIVISION_SIZE
            problem = problem_type.at(
                Place(), division=str(division), count=len(teams), least=TUNED_FOR[0], most=TUNED_FOR[-1]
            )
            yield changed(problem, team=context.teams[teams[0]].name)


def stage(state: State, context: Context) -> Stage:
    over = context.round > state.days[-1].round
    name = msg("The season is over") if over else title(state.day(context.round))
    return Stage(state.season, name, under_way=bool(state.results), over=over)


def resolve(
    state: State, orders: AllOrders, missed: frozenset[int], context: Context, dice: Dice
) -> Outcome[State, Event]:
    draft = RoundDraft(state, context)
    match draft.day.phase:
        case Phase.FOUNDING:
            _founding_round(draft, orders, dice)
        case Phase.BREAK:
            _break_round(draft, orders, missed, dice)
        case Phase.AUCTION:
            _auction_round(draft, orders, missed, dice)
        case _:
            _match_round(draft, orders, missed, dice)
    return draft.outcome()


def _founding_round(draft: RoundDraft, orders: AllOrders, dice: Dice) -> None:
    settle_entries(draft, dice)
    register_squads(draft, orders)


def _match_round(draft: RoundDraft, orders: AllOrders, missed: frozenset[int], dice: Dice) -> None:
    """A day of the league or of the cup."""
    as_coaches_saw_it = views(draft.state, draft.context)
    _note_sheets(draft, orders, missed)
    orders = settle_deals(draft, orders)
    _sales_and_trainees(draft, orders)
    _fill_squads(draft, orders, dice)
    Matchday(draft, orders, as_coaches_saw_it, dice).play()


def _break_round(draft: RoundDraft, orders: AllOrders, missed: frozenset[int], dice: Dice) -> None:
    _note_sheets(draft, orders, missed)
    close_half(draft)
    orders = settle_deals(draft, orders)
    pv = training_points(draft.state, draft.day.half, draft.rules)
    for team in sorted(orders):
        train(draft, team, orders[team].training, pv[team])
        sell_and_list(draft, team, orders[team])
        age_squad(draft, team)
        take_trainees(draft, team, orders[team].recruits)
    open_auction(draft, dice.at("lots", draft.day.round))


def _auction_round(draft: RoundDraft, orders: AllOrders, missed: frozenset[int], dice: Dice) -> None:
    _note_sheets(draft, orders, missed)
    orders = settle_deals(draft, orders)
    _sales_and_trainees(draft, orders)
    take_bids(draft, orders)
    if draft.day.number == draft.day.of:
        close_auction(draft)
        _fill_squads(draft, orders, dice)
        if draft.day.ends_season:
            close_season(draft, dice.at("next season"))


def _sales_and_trainees(draft: RoundDraft, orders: AllOrders) -> None:
    for team in sorted(orders):
        sell_and_list(draft, team, orders[team])
        take_trainees(draft, team, orders[team].recruits)


def _fill_squads(draft: RoundDraft, orders: AllOrders, dice: Dice) -> None:
    for team in sorted(orders):
        fill_gaps(draft, team, dice.at("trainees", draft.day.round, team))


def _note_sheets(draft: RoundDraft, orders: AllOrders, missed: frozenset[int]) -> None:
    """Keeps what each coach asks for beyond this round, and counts the sheets that never came."""
    today = draft.day.round
    for team, sent in sorted(orders.items()):
        draft.change(team, wishes=Wishes(today, today + sent.rounds_away, sent.rebuild, sent.new_name))
        if team in missed:
            _count_miss(draft, team)


def _count_miss(draft: RoundDraft, team: int) -> None:
    """football-140."""
    day = draft.day
    misses = after_miss(
        draft.clubs[team].missed,
        day.round,
        draft.rules.missed_orders_limit,
        counted_from=draft.context.teams[team].coached_since,
    )
    draft.change(team, missed=misses.rounds)
    n = misses.count
    told = nmsg("You have missed {n} order sheet this season.", "You have missed {n} order sheets this season.", n)
    draft.tell(team, MISSED_ORDERS, told)
    if misses.at_limit:
        reason = nmsg("has missed {n} order sheet this season", "has missed {n} order sheets this season", n)
    elif day.phase is Phase.LEAGUE and day.number == 1:
        reason = msg("sent no orders on the first matchday")
    else:
        return
    draft.alerts.append(
        msg("{team} {reason}. You may replace its coach (football-140).", team=draft.names[team], reason=reason)
    )
