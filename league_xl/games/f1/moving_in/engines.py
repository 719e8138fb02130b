"""The Engines tab: each team's stock."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from league_xl.core.i18n import N_, in_turn, msg
from league_xl.core.orders.tables import Row
from league_xl.core.past import Spellings
from league_xl.core.problems import Problem, ProblemType
from league_xl.core.round import TEAM
from league_xl.core.typed_words import fold, folds
from league_xl.games.f1.model import LATEST, LIFE_STEP_KM, STOPGAP, Maker, Model, Stable, Unit, foreign_model
from league_xl.games.f1.moving_in import tabs
from league_xl.games.f1.moving_in.cells import listed_twice, maker_in, model_in, ratings_in
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.state import State

STOCK_TOO_LARGE = ProblemType("stock-too-large", N_("A team holds {most} engines at most."), "f1-8.7")
MODEL_NOT_ON_SALE = ProblemType(
    "model-not-on-sale", N_('{maker} has no "{name}" ready. It has: {models}. Others go on the Models tab.'), "f1-8.8.2"
)
KM_PAST_LIFE = ProblemType(
    "km-past-life", N_("It must have more than 0 km left, and at most its life of {km}."), "f1-8.6"
)


def with_engines(
    state: State, rows: Sequence[Row], spellings: Spellings, week: int, rules: Rules, problems: list[Problem]
) -> State:
    """`week` is that of the next race."""
    by_team: dict[int, list[Row]] = {}
    for row in rows:
        # A master shows one between the two rounds of a race at a table, but no team keeps it (f1-10.7).
        if fold(row.text(tabs.ENGINES_MODEL)) in folds(STOPGAP):
            continue
        if team := spellings.seat_in(row, TEAM, problems):
            by_team.setdefault(team, []).append(row)
    stables = dict(state.stables)
    for team, its_rows in by_team.items():
        if len(its_rows) > rules.stock_limit:
            problems.append(STOCK_TOO_LARGE.at(its_rows[rules.stock_limit].place(TEAM), most=rules.stock_limit))
        # A team with no contract already has its problem, on Rosters.
        elif stables[team].contract:
            stables[team] = _stocked(stables[team], its_rows, state.makers, week, rules, problems)
    return replace(state, stables=stables)


def _stocked(
    stable: Stable, rows: Sequence[Row], makers: Mapping[int, Maker], week: int, rules: Rules, problems: list[Problem]
) -> Stable:
    numbered = _numbered(rows, stable.next_unit, problems)
    units = []
    for number, row in numbered.items():
        made_by = maker_in(row, tabs.RACED_WITH, makers, problems) or stable.deal.maker
        maker = makers[made_by]
        model = _model(row, maker, makers, week, rules, problems)
        if model is None:
            continue
        unit = Unit(number, model, _metres(row, model, problems), row.whole(tabs.OUTINGS))
        if made_by != stable.deal.maker:
            is_named_after_maker = fold(model.name).startswith(fold(maker.name))
            unit = replace(
                unit, maker=maker.name, model=model if is_named_after_maker else foreign_model(model, maker.name)
            )
        units.append(unit)
    return replace(stable, units=tuple(units), next_unit=max(stable.next_unit, max(numbered) + 1))


def _numbered(rows: Sequence[Row], next_number: int, problems: list[Problem]) -> dict[int, Row]:
    numbered: dict[int, Row] = {}
    for row in rows:
        if row.text(tabs.ENGINE):
            number = int(row.text(tabs.ENGINE).lstrip("Ee "))
            if numbered.setdefault(number, row) is not row:
                problems.append(listed_twice(row, numbered[number], tabs.ENGINE))
    for row in rows:
        if not row.text(tabs.ENGINE):
            numbered[max(next_number, max(numbered, default=0) + 1)] = row
    return dict(sorted(numbered.items()))


def _model(
    row: Row, maker: Maker, makers: Mapping[int, Maker], week: int, rules: Rules, problems: list[Problem]
) -> Model | None:
    text = row.text(tabs.ENGINES_MODEL)
    on_sale = {model.name: model for model in maker.on_sale(week)}
    name, _week = model_in(text) or (text, 0)
    model = on_sale.get(name) if text else maker.model(LATEST, week)
    if model:
        return replace(model, ratings=ratings_in(row, model.ratings, rules, problems) or model.ratings)
    # The master shows an engine that a ruling has moved under its first maker's name.
    if any(fold(text).startswith(fold(other.name)) for other in makers.values()):
        ratings = ratings_in(row, None, rules, problems)
        return Model(text, ratings) if ratings else None
    models = in_turn(map(msg, on_sale))
    problems.append(MODEL_NOT_ON_SALE.at(row.place(tabs.ENGINES_MODEL), maker=maker.name, name=text, models=models))
    return None


def _metres(row: Row, model: Model, problems: list[Problem]) -> int:
    typed = row.text(tabs.KM_LEFT).rstrip("kKmM ").replace(",", ".")
    metres = round(Decimal(typed) * 1000) if typed else model.ratings.metres
    if typed and not 0 < metres <= model.ratings.metres:
        problems.append(KM_PAST_LIFE.at(row.place(tabs.KM_LEFT), km=model.ratings.life * LIFE_STEP_KM))
    return metres
