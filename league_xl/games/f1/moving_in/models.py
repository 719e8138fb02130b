"""The Models tab: what each maker has developed, and its bank."""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.i18n import N_, msg
from league_xl.core.orders.tables import YES, Column, Row
from league_xl.core.problems import Problem, ProblemType
from league_xl.core.typed_words import fold
from league_xl.games.f1.engines.makers import is_new_generation, model_name, new_maker
from league_xl.games.f1.model import OLD, Archive, Maker, Model, Ratings
from league_xl.games.f1.moving_in import tabs
from league_xl.games.f1.moving_in.cells import listed_twice, model_in, ratings_in
from league_xl.games.f1.office import tabs as office
from league_xl.games.f1.office.read import ratings_from
from league_xl.games.f1.orders import OldModel
from league_xl.games.f1.rules import Rules

MODEL_NAME = ProblemType(
    "model-name", N_("Call a maker's models of this season Mk1, Mk2 and so on, and one from before: {old}."), "f1-8.8.2"
)
MODEL_GAP = ProblemType("model-gap", N_("This maker has no row for {name}, which comes before this one."), "f1-8.8.2")
READY_TOO_SOON = ProblemType(
    "ready-too-soon", N_("The model before this one is ready in week {week}. Give that week, or a later."), "f1-8.8.2.1"
)
NOT_FOR_THIS_MODEL = ProblemType("not-for-this-model", N_("{header} does not apply to this model. Clear this cell."))
SAID_OTHERWISE = ProblemType("said-otherwise", N_("{cell} says otherwise for this maker. Keep one of the two."))
MODEL_IN_WINTER = ProblemType(
    "model-in-winter", N_("The league opens with its winter round, so no maker has this model yet."), "f1-8.17"
)
_OF_THE_MAKER = (tabs.CP, tabs.LIST_PRICE, tabs.FIRST_DESIGN, tabs.CP_ADDED, tabs.CP_MOVED)
_FIRST = model_name(1)


def name_of(row: Row) -> str | None:
    found = model_in(row.text(tabs.MODEL) or _FIRST)
    return found[0] if found else None


def read_makers(rows: Sequence[Row], listed: Sequence[Row], rules: Rules, problems: list[Problem]) -> dict[int, Maker]:
    """Those that the tab names. `listed` are the rows of the office's Makers tab."""
    on_the_list = {fold(row.text(office.MAKER)): row for row in listed}
    by_maker: dict[str, list[Row]] = {}
    for row in rows:
        if row.text(office.MAKER) and tabs.MODEL not in row.bad:
            by_maker.setdefault(fold(row.text(office.MAKER)), []).append(row)
    makers = [_maker(its_rows, on_the_list.get(name), rules, problems) for name, its_rows in by_maker.items()]
    return dict(enumerate((maker for maker in makers if maker), 1))


def too_early_for_winter(rows: Sequence[Row]) -> list[Problem]:
    return [MODEL_IN_WINTER.at(row.place(tabs.MODEL)) for row in rows if name_of(row) not in (None, _FIRST, *OldModel)]


def _maker(rows: Sequence[Row], listed: Row | None, rules: Rules, problems: list[Problem]) -> Maker | None:
    by_name = _rows_by_model(rows, problems)
    whole_maker = _said_of_the_maker(rows, problems)
    models = _models(by_name, ratings_from(listed) if listed else None, rules, problems)
    if not models:
        return None
    name = (listed or rows[0]).text(office.MAKER)
    maker = replace(
        new_maker(name, models[0].ratings, whole_maker.whole(tabs.CP, listed.whole(office.CP) if listed else 0)),
        models=models,
        invented=listed is None,
        given_price=whole_maker.whole(tabs.LIST_PRICE) or None,
        first_design=whole_maker.text(tabs.FIRST_DESIGN) == YES,
        added=whole_maker.whole(tabs.CP_ADDED),
        moved=whole_maker.whole(tabs.CP_MOVED),
    )
    return _with_old_models(replace(maker, fee_paid=is_new_generation(maker, rules)), by_name, rules, problems)


def _rows_by_model(rows: Sequence[Row], problems: list[Problem]) -> dict[str, Row]:
    by_name: dict[str, Row] = {}
    for row in rows:
        name = name_of(row)
        if name is None:
            problems.append(MODEL_NAME.at(row.place(tabs.MODEL), old=msg(OLD)))
        elif name in by_name:
            problems.append(listed_twice(row, by_name[name], tabs.MODEL if row.text(tabs.MODEL) else office.MAKER))
        else:
            by_name[name] = row
            for column in _idle_columns(name):
                if row.whole(column):
                    problems.append(NOT_FOR_THIS_MODEL.at(row.place(column), header=msg(column.header)))
    return by_name


def _idle_columns(name: str) -> tuple[Column, ...]:
    if name in (OLD, OldModel.SAME):
        return (tabs.READY,)
    if name in (_FIRST, OldModel.LAST_SEASON):
        return tabs.READY, tabs.SEASONS_SERVED, tabs.MECHANICS_LOST
    return tabs.SEASONS_SERVED, tabs.MECHANICS_LOST


def _said_of_the_maker(rows: Sequence[Row], problems: list[Problem]) -> Row:
    """These cells may be on any of its rows."""
    said = Row()
    for column in _OF_THE_MAKER:
        filled = [row for row in rows if row.values.get(column) is not None]
        for row in filled:
            if said.values.setdefault(column, row.values[column]) != row.values[column]:
                problems.append(SAID_OTHERWISE.at(row.place(column), cell=filled[0].place(column).cell or ""))
    return said


def _models(
    by_name: dict[str, Row], listed: Ratings | None, rules: Rules, problems: list[Problem]
) -> tuple[Model, ...]:
    """This season's. With no row for it, Mk1 is as on the Makers tab."""
    first = ratings_in(by_name[_FIRST], listed, rules, problems) if _FIRST in by_name else listed
    if first is None:
        if _FIRST not in by_name:
            problems += [MODEL_GAP.at(row.place(tabs.MODEL), name=_FIRST) for row in list(by_name.values())[:1]]
        return ()
    models = [Model(_FIRST, first)]
    while (name := model_name(len(models) + 1)) in by_name:
        row, before = by_name[name], models[-1]
        _name, week_in_name = model_in(row.text(tabs.MODEL)) or (name, 0)
        week = row.whole(tabs.READY, week_in_name)
        if week < before.ready and tabs.READY not in row.bad:
            problems.append(READY_TOO_SOON.at(row.place(tabs.READY), week=before.ready))
        ratings = ratings_in(row, before.ratings, rules, problems) or before.ratings
        models.append(Model(name, ratings, week, proven=not week))
    reached = {OLD, *OldModel, *(model.name for model in models)}
    problems += [MODEL_GAP.at(row.place(tabs.MODEL), name=name) for its, row in by_name.items() if its not in reached]
    return tuple(models)


def _with_old_models(maker: Maker, by_name: dict[str, Row], rules: Rules, problems: list[Problem]) -> Maker:
    """With no row for the ratings that the old model had in its own season, its present ones stand for them."""
    for name in (OLD, OldModel.SAME, OldModel.LAST_SEASON):
        row = by_name.get(name)
        ratings = ratings_in(row, None, rules, problems) if row else None
        if row is None or ratings is None:
            continue
        if name == OldModel.LAST_SEASON:
            maker = replace(maker, last_season=Archive(ratings))
        else:
            kept = Archive(ratings, row.whole(tabs.SEASONS_SERVED, 1), row.whole(tabs.MECHANICS_LOST))
            maker = replace(maker, kept=kept, old=Model(OLD, ratings) if name == OLD else maker.old)
    return maker
