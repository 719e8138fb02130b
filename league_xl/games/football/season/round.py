"""Plays a league's rounds. `resolve` is the order of events that the rulebook publishes."""

from collections.abc import Mapping

from league_xl.core.competition.missed_sheets import after_miss
from league_xl.core.dice import Dice
from league_xl.core.gazette.press_fact import press_counted
from league_xl.core.i18n import msg, nmsg
from league_xl.core.league_rules.house_rules import PRESS, SHEET_IN_TIME, Gives
from league_xl.core.round import Context, Outcome, Stage
from league_xl.games.football.events import Event, SheetOwed
from league_xl.games.football.facts import sheet_facts
from league_xl.games.football.market.auction import close_auction, open_auction, take_bids
from league_xl.games.football.market.deals import settle_deals
from league_xl.games.football.market.federation import fill_gaps, sell_and_list, take_trainees
from league_xl.games.football.model import Phase, State, Wishes
from league_xl.games.football.orders import Orders
from league_xl.games.football.season.calendar import title
from league_xl.games.football.season.founding import register_squads, settle_entries
from league_xl.games.football.season.half import close_half, training_points
from league_xl.games.football.season.matchday import Matchday
from league_xl.games.football.season.pyramid import close_season
from league_xl.games.football.season.round_draft import MISSED_ORDERS, RoundDraft
from league_xl.games.football.season.training import age_squad, train
from league_xl.games.football.sheet.whole.duty import duty
from league_xl.games.football.view import View, views

AllOrders = Mapping[int, Orders]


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
    if any(rule.fact == SHEET_IN_TIME.name for rule in context.house_rules):
        _house_rules_on_sheets(draft, views(state, context), missed)
    if context.rules_about(PRESS):
        _house_rules_on_press(draft, state)
    return draft.outcome()


def _founding_round(draft: RoundDraft, orders: AllOrders, dice: Dice) -> None:
    settle_entries(draft, dice)
    register_squads(draft, orders)


def _match_round(draft: RoundDraft, orders: AllOrders, missed: frozenset[int], dice: Dice) -> None:
    """A day of the league or of the cup."""
    as_coaches_saw_it = views(draft.state, draft.context, rival_squads=False)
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


def _house_rules_on_sheets(draft: RoundDraft, as_issued: Mapping[int, View], missed: frozenset[int]) -> None:
    """From the season's last break on, the table is final, and only cash is at stake."""
    today = draft.day.round
    rules = [rule for rule in draft.context.house_rules if rule.fact == SHEET_IN_TIME.name and rule.is_in_force(today)]
    moves_cash = any(rule.gives is Gives.CASH for rule in rules)
    for team, view in sorted(as_issued.items()):
        in_time = draft.context.sheet_in_time(team, missed)
        if in_time is None or not duty(view).owed:
            continue
        if moves_cash:
            draft.events.append(SheetOwed(today, team, in_time))
        if draft.day.ends_season:
            draft.pay_house_rules(team, sheet_facts(in_time=in_time))
        else:
            draft.count_house_rules(team, sheet_facts(in_time=in_time))


def _house_rules_on_press(draft: RoundDraft, before: State) -> None:
    """For the clubs that have taken part in the round, and are still there. As with sheets, a final table stays."""
    teams = [team for team in sorted(draft.clubs) if team in before.clubs or draft.day.phase is Phase.FOUNDING]
    draft.events += press_counted(draft.context, teams)
    for team in teams:
        if draft.day.ends_season:
            draft.pay_house_rules(team, draft.context.press_facts(team))
        else:
            draft.count_house_rules(team, draft.context.press_facts(team))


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
    elif day.phase is Phase.LEAGUE and day.number == 1 and not day.catch_up:
        reason = msg("sent no orders on the first matchday")
    else:
        return
    draft.alerts.append(
        msg("{team} {reason}. You may replace its coach (football-140).", team=draft.names[team], reason=reason)
    )
