"""The lower half of a Car tab: the car's wear points, and its driver's orders. A blank cell repeats the last order."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from league_xl.core.i18n import N_, _
from league_xl.core.layout.formula import SUM, Formula, phrase, term
from league_xl.core.layout.page import Page
from league_xl.core.orders.form import Form
from league_xl.core.orders.order_rules import OrderRule, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Column, Kind, Row, Value
from league_xl.core.problems import ProblemType, warning
from league_xl.games.f1.model import Driving, Risk, TurboUse
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.sheet.shared import refuse_cells

NEVER = N_("never")

TYRES = Column(N_("Tyres"), Kind.WHOLE, N_("For overshooting corners."), low=1, high=57)
BRAKES = Column(N_("Brakes"), Kind.WHOLE, N_("For moving less than the roll."), low=1, high=57)
FUEL = Column(N_("Fuel"), Kind.WHOLE, N_("For skipping gears, and for the turbo."), low=1, high=57)
BODY = Column(N_("Body"), Kind.WHOLE, N_("For contact with other cars."), low=1, high=57)
WEAR = (TYRES, BRAKES, FUEL, BODY)
RISK = Column(
    N_("Risk"),
    Kind.CHOICE,
    N_("Cautious finishes more often. Attack spares nothing."),
    choices={Risk.NORMAL.value: (), Risk.CAUTIOUS.value: ("prudent",), Risk.ATTACK.value: ("attaque",)},
)
TURBO = Column(
    N_("Turbo"),
    Kind.CHOICE,
    N_("When the driver uses his turbo points."),
    choices={
        TurboUse.BEST.value: ("meilleur moment",),
        TurboUse.EARLY.value: ("tôt",),
        TurboUse.LAST_LAP.value: ("dernier tour",),
        TurboUse.NEVER.value: ("jamais",),
    },
)
TOP_POWER = Column(
    N_("Highest power"), Kind.WHOLE, N_("The most that he uses. The top points strain the engine."), high=9
)
PIT_AT = Column(
    N_("Pit at"),
    Kind.CHOICE,
    N_("He pits when his tyres are at or under this."),
    choices={"0": (), "1": (), "2": (), "3": (), NEVER: ("jamais",)},
)
FOR_THE_DRIVER = (RISK, TURBO, TOP_POWER, PIT_AT)

WEAR_POINTS = ProblemType(
    "wear-points", N_("Tyres, brakes, fuel and body add up to {total}. A car has {most} points."), "f1-9.2"
)
WEAR_UNSPENT = warning(
    "wear-unspent", N_("Tyres, brakes, fuel and body use {total} of a car's {most} points."), "f1-9.2"
)


def wear_rules(rules: Rules, total: Formula) -> Iterator[OrderRule]:
    most = rules.wear_points
    yield OrderRule(total > most, WEAR_POINTS, TYRES, total=total, most=most)
    yield OrderRule(total < most, WEAR_UNSPENT, TYRES, total=total, most=most)


def read(rules: Rules, labels: Row, last: Driving, log: ProblemLog) -> Driving:
    """The four wear points stand or fall together."""
    with_last_wear = replace(
        last,
        top_power=labels.whole(TOP_POWER, last.top_power),
        risk=Risk(labels.text(RISK) or last.risk),
        turbo=TurboUse(labels.text(TURBO) or last.turbo),
        pit_at=_read_pit_at(labels.text(PIT_AT), last),
    )
    if not labels.bad.isdisjoint(WEAR):
        return with_last_wear
    driving = replace(
        with_last_wear,
        tyres=labels.whole(TYRES, last.tyres),
        brakes=labels.whole(BRAKES, last.brakes),
        fuel=labels.whole(FUEL, last.fuel),
        body=labels.whole(BODY, last.body),
    )
    return driving if log.passes(labels, wear_rules(rules, given(driving.wear_points))) else with_last_wear


def _read_pit_at(choice: str, last: Driving) -> int | None:
    if not choice:
        return last.pit_at
    return None if choice == NEVER else int(choice)


def lay_out_checks(rules: Rules, form: Form, page: Page, cells: Mapping[Column, Formula]) -> None:
    total = form.work(SUM(*(cells[column] for column in WEAR)))
    for rule in wear_rules(rules, total):
        if rule.is_error:
            refuse_cells(form, page, [rule])
        else:
            form.warn(term(rule.test), phrase(_("{tab}: {reason}"), tab=page.name, reason=rule.words()))


def fill_in(driving: Driving) -> dict[Column, Value]:
    return {
        **dict(zip(WEAR, driving.wear, strict=True)),
        RISK: driving.risk,
        TURBO: driving.turbo,
        TOP_POWER: driving.top_power,
        PIT_AT: NEVER if driving.pit_at is None else str(driving.pit_at),
    }
