"""Engines and models as formulas, which follow what the coach types on the Evolution and Engines tabs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from league_xl.core.i18n import _
from league_xl.core.layout.formula import IF, INDEX, INT, MAX, SUM, Formula, Term, term
from league_xl.core.layout.page import Page
from league_xl.core.orders.form import Form
from league_xl.games.f1.engines.makers import engine_price
from league_xl.games.f1.engines.sessions import NOT_A_TURBO, in_first_month, reliability_dice, turbo_points
from league_xl.games.f1.engines.stopgaps import stopgap
from league_xl.games.f1.model import CARS, LATEST, LIFE_STEP_KM, RATED, STOPGAP, Element, Unit
from league_xl.games.f1.rules.business import MOST_VALUE
from league_xl.games.f1.sheet.shared import by_level
from league_xl.games.f1.sheet.weekend.evolution import LiveEvolution
from league_xl.games.f1.view import View


class LiveEngine(NamedTuple):
    name: Term
    metres: Term
    dice: Term
    """Those of its next reliability test."""
    power: Term
    strength: Term
    reliability: Term
    turbo: Term
    """Its turbo points, or NOT_A_TURBO."""
    price: Term
    """0 once a partner's surcharge is no longer due on it."""
    running_in: Term
    """1 in an evolution's first month, or else 0."""

    @property
    def is_stopgap(self) -> Formula:
        return term(self.name).eq(_(STOPGAP))


class EngineTable:
    """Several engines on the Workings tab, so that a formula can pick one by its row."""

    def __init__(self, form: Form, engines: Sequence[LiveEngine]) -> None:
        columns = [form.column(figures) for figures in zip(*engines, strict=True)]
        self._ranges = [cells_range for cells_range, _cells in columns]
        self.rows = [LiveEngine(*(cells[n] for _cells_range, cells in columns)) for n in range(len(engines))]

    def at(self, row: Formula) -> LiveEngine:
        """Rows count from 1. For 0, which means none, it gives the first."""
        return LiveEngine(*(INDEX(cells, MAX(1, row)) for cells in self._ranges))


@dataclass(frozen=True)
class LiveStock:
    """A team's stock as the orders on the Engines tab leave it."""

    page: Page
    engines: Sequence[LiveEngine]
    """The rows of the tab, then the two that would be bought if they were needed to start."""
    held: Sequence[Formula]
    """For each of those, 1 if the team will have it, or else 0."""
    purchases_cost: Formula
    tests_cost: Formula


def live_unit(view: View, unit: Unit) -> LiveEngine:
    """It goes by its model's name."""
    rules, model, week = view.rules, unit.model, view.race.week
    return LiveEngine(
        name=_(model.name),
        metres=unit.metres,
        dice=reliability_dice(unit, week, rules),
        power=model.ratings.power,
        strength=model.ratings.strength,
        reliability=model.ratings.reliability,
        turbo=turbo_points(model.ratings),
        price=0 if unit.outings else engine_price(view.team, view.stable.deal, view.maker, model, rules),
        running_in=int(in_first_month(model, week, rules)),
    )


def live_model(view: View, form: Form, name: str, evolution: LiveEvolution | None) -> LiveEngine:
    """A new engine of that model, with the evolution if it is ready at once."""
    model = view.maker.model(name, view.race.week)
    as_it_is = live_unit(view, Unit(0, model, model.ratings.metres))
    is_opening_model = view.evolution_week is None and model is view.maker.models[0]
    if evolution is None or not (name == LATEST or is_opening_model):
        return as_it_is
    evolved = _evolved(view, form, as_it_is, evolution)
    return LiveEngine(*(IF(evolution.at_once, new, old) for new, old in zip(evolved, as_it_is, strict=True)))


def live_needed(view: View, form: Form, usual: LiveEngine, cash: Formula) -> list[LiveEngine]:
    """`engines.stopgaps.needed_models` in formulas: the two engines that the cars would get if they had none."""
    usual = usual._replace(name=_("A new one"))
    if not view.rules.has_stopgaps:
        return [usual] * len(CARS)
    model = stopgap(view.rules)
    hired = live_unit(view, Unit(0, model, model.ratings.metres))
    engines = []
    for count in range(1, len(CARS) + 1):
        is_too_dear = form.work(term(usual.price) * count > MAX(0, cash))
        figures = (IF(is_too_dear, least, paid_for) for least, paid_for in zip(hired, usual, strict=True))
        engines.append(LiveEngine(*figures))
    return engines


def _evolved(view: View, form: Form, engine: LiveEngine, evolution: LiveEvolution) -> LiveEngine:
    ratings = evolution.ratings
    engine = engine._replace(
        metres=ratings[Element.LIFE] * (LIFE_STEP_KM * 1000),
        power=ratings[Element.POWER],
        strength=ratings[Element.STRENGTH],
        reliability=ratings[Element.RELIABILITY],
        turbo=IF(evolution.has_turbo > 0, ratings[Element.TURBO], NOT_A_TURBO),
    )
    if view.is_owner:
        engine = engine._replace(price=_in_house_cost(view, form, evolution))
    if view.evolution_week is None:
        return engine._replace(dice=1, running_in=0)
    # Once the season has begun, it is a new model in its first month.
    return engine._replace(name=_("evolved"), dice=2, running_in=1)


def _in_house_cost(view: View, form: Form, evolution: LiveEvolution) -> Formula:
    """`engines.ratings.in_house_cost` in formulas."""
    rules = view.rules
    cp = [evolution.ratings[element] * rules.cp_cost(element) for element in RATED]
    turbo_cp = IF(evolution.has_turbo > 0, rules.to_turbo_cp, 0)
    value = SUM(*cp, turbo_cp) - rules.reliability_min * rules.reliability_cp
    price = value * rules.value_price
    if rules.has_table("engine_price"):
        price = by_level(form, form.work(value), price, rules.engine_price, MOST_VALUE)
    return INT(price * rules.in_house_percent / 100)
