"""The trades on a Car tab: power against strength (f1-8.2.1), and turbo points against pit points (f1-8.4.2)."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from league_xl.core.i18n import N_
from league_xl.core.layout.formula import AND, MIN, OR, Formula, term
from league_xl.core.layout.page import Page
from league_xl.core.orders.form import Form
from league_xl.core.orders.order_rules import OrderRule, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Column, Kind, Row
from league_xl.core.problems import ProblemType
from league_xl.games.f1.engines.sessions import TURBO_POINTS_NEEDED, trade_limits, turbo_points
from league_xl.games.f1.model import PitTrade, Ratings, Session, Trade
from league_xl.games.f1.orders import CarOrders
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.sheet.shared import NO_CHOICE, choice_number, given_choice, refuse_cells
from league_xl.games.f1.sheet.weekend.live_engines import LiveEngine
from league_xl.games.f1.view import View


def _trade_column(header: str) -> Column:
    help_text = N_("Choose power to gain some for an engine point, or strength for the reverse.")
    choices = {Trade.POWER.value: ("+power", "puissance"), Trade.STRENGTH.value: ("+strength", "force")}
    return Column(header, Kind.CHOICE, help_text, choices=choices, blanks=NO_CHOICE)


def _pit_trade_column(header: str, help_text: str) -> Column:
    choices = {PitTrade.TURBO.value: ("+turbo",), PitTrade.PIT.value: ("+pit", "stand")}
    return Column(header, Kind.CHOICE, help_text, choices=choices, blanks=NO_CHOICE)


TRADE = {Session.QUALIFYING: _trade_column(N_("Qualifying trade")), Session.RACE: _trade_column(N_("Race trade"))}
PIT_TRADE = {
    Session.QUALIFYING: _pit_trade_column(
        N_("Qualifying pit trade"), N_("Turbo engines: gain a turbo point or pit points. It binds the race.")
    ),
    Session.RACE: _pit_trade_column(N_("Race pit trade"), N_("The same, if you made none for qualifying.")),
}

BAD_TRADE = ProblemType(
    "bad-trade", N_("This trade would take the engine's power or strength past its limits."), "f1-8.2.1"
)
NO_TURBO = ProblemType(
    "no-turbo", N_("A pit trade needs a turbo engine, and a turbo point if you give one up."), "f1-8.4.2"
)
TWO_TRADES = ProblemType(
    "two-trades", N_("The pit trade made for qualifying binds the race. Clear this one."), "f1-8.4.2"
)


def trade_rule(rules: Rules, session: Session, choice: Formula, power: Formula, strength: Formula) -> OrderRule:
    """`choice` is the number of the choice in the cell. The ratings are those of the session's engine."""
    tests = []
    for trade in Trade:
        powers, strengths = trade_limits(session, trade, rules)
        is_past_limits = OR(_is_outside(power, powers), _is_outside(strength, strengths))
        tests.append(AND(choice.eq(choice_number(TRADE[session], trade)), is_past_limits))
    return OrderRule(OR(*tests), BAD_TRADE, TRADE[session])


def _is_outside(figure: Formula, allowed: range) -> Formula:
    return OR(figure < allowed.start, figure > allowed.stop - 1)


def pit_trade_rules(session: Session, choice: Formula, for_qualifying: Formula, turbo: Formula) -> Iterator[OrderRule]:
    """A pit trade binds the race, so `turbo` is the fewer turbo points of this session's engine and the race's."""
    column = PIT_TRADE[session]
    if session is Session.RACE:
        yield OrderRule(AND(for_qualifying > 0, choice > 0, choice.ne(for_qualifying)), TWO_TRADES, column)
    lacking = [AND(choice.eq(choice_number(column, trade)), turbo < TURBO_POINTS_NEEDED[trade]) for trade in PitTrade]
    yield OrderRule(OR(*lacking), NO_TURBO, column)


def read(view: View, labels: Row, orders: CarOrders, engines: Mapping[Session, Ratings], log: ProblemLog) -> CarOrders:
    """Adds the trades to a car's orders. `engines` are those that it will get."""
    outings = {}
    pit_trade: PitTrade | None = None
    for session, ratings in engines.items():
        trade = None
        if typed := labels.text(TRADE[session]):
            choice = given_choice(labels, TRADE[session])
            rule = trade_rule(view.rules, session, choice, given(ratings.power), given(ratings.strength))
            if log.passes(labels, [rule]):
                trade = Trade(typed)
        if typed := labels.text(PIT_TRADE[session]):
            choice = given_choice(labels, PIT_TRADE[session])
            for_qualifying = given(choice_number(PIT_TRADE[Session.QUALIFYING], pit_trade))
            turbo = given(min(turbo_points(ratings), turbo_points(engines[Session.RACE])))
            if log.passes(labels, pit_trade_rules(session, choice, for_qualifying, turbo)):
                pit_trade = PitTrade(typed)
        outings[session] = replace(orders[session], trade=trade, pit_trade=pit_trade)
    return replace(orders, qualifying=outings[Session.QUALIFYING], race=outings[Session.RACE])


def lay_out_checks(
    view: View, form: Form, page: Page, cells: Mapping[Column, Formula], engines: Mapping[Session, LiveEngine]
) -> None:
    for_qualifying = cells[PIT_TRADE[Session.QUALIFYING]]
    for session, engine in engines.items():
        rule = trade_rule(view.rules, session, cells[TRADE[session]], term(engine.power), term(engine.strength))
        refuse_cells(form, page, [rule])
        turbo = MIN(engine.turbo, engines[Session.RACE].turbo)
        refuse_cells(form, page, pit_trade_rules(session, cells[PIT_TRADE[session]], for_qualifying, turbo))
