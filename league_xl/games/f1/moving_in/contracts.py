"""The Rosters tab: each team's drivers, its contract or factory, and what the rules remember of it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from league_xl.core.i18n import N_, listed, msg
from league_xl.core.orders.tables import YES, Column, Row
from league_xl.core.problems import Problem, ProblemType
from league_xl.core.typed_words import fold
from league_xl.games.f1.engines.makers import list_price
from league_xl.games.f1.model import Contract, Maker, Stable
from league_xl.games.f1.moving_in.cells import listed_twice, maker_in, model_in, repeats
from league_xl.games.f1.office import tabs
from league_xl.games.f1.office.check import PAST_LIMITS
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.state import State

TERMS_WITHOUT_MAKER = ProblemType("terms-without-maker", N_("Name this team's maker, or clear {header}."), "f1-8.9")
NO_OLD_MODEL = ProblemType("no-old-model", N_("The Models tab gives {maker} no old model."), "f1-8.17.1")
MODEL_LIST = ProblemType(
    "model-list",
    N_('Cannot read "{item}". Type it like {example}, with models of this maker: {models}.'),
    "f1-8.8.2.1.1",
)
_TERMS = (
    tabs.SEASONS,
    tabs.PRICE,
    tabs.PARTNERSHIP,
    tabs.SIGNED_FOR,
    tabs.RESEARCH,
    tabs.EVOLUTIONS,
    tabs.RACED_MODELS,
    tabs.TEST_LAPS,
)
_MODEL_AND_LAPS = re.compile(r"(.*?)(?: ?[:=] ?([0-9]{1,3}))?")


def with_teams(state: State, rows: Mapping[int, Row], rules: Rules, problems: list[Problem]) -> State:
    """`rows` has each team's."""
    makers, stables = dict(state.makers), dict(state.stables)
    customers: dict[int, list[int]] = {}
    for team, row in rows.items():
        stables[team] = _stable(stables[team], row, rules, problems)
        if number := maker_in(row, tabs.ITS_MAKER, makers, problems):
            customers.setdefault(number, []).append(team)
        elif not row.text(tabs.ITS_MAKER):
            problems += _terms_without_maker(row)
    for number, teams in customers.items():
        owners = [team for team in teams if rows[team].text(tabs.OWNS) == YES]
        # A factory has one owner and any number of customers. Any other maker supplies one team.
        first, *others = owners or teams
        problems += [listed_twice(rows[team], rows[first], tabs.ITS_MAKER) for team in others]
        maker = makers[number] = replace(makers[number], owner=owners[0] if owners else None)
        for team in teams:
            problems += _past_limits(rows[team], _contract_limits(rows[team], maker, team, rules))
            stable = replace(stables[team], contract=_contract(rows[team], team, number, maker, rules))
            stables[team] = _with_models_used(stable, rows[team], maker, problems)
    return replace(state, makers=makers, stables=stables, order=_order(state, rows, problems))


def _order(state: State, rows: Mapping[int, Row], problems: list[Problem]) -> tuple[int, ...]:
    """Teams that have no rank come last, as they were drawn."""
    problems += repeats(rows.values(), tabs.ORDER_OF_CHOICE)
    last = tabs.ORDER_OF_CHOICE.high + 1
    ranks = {team: row.whole(tabs.ORDER_OF_CHOICE, last) for team, row in rows.items()}
    return tuple(sorted(state.order, key=lambda team: ranks.get(team, last)))


def _stable(stable: Stable, row: Row, rules: Rules, problems: list[Problem]) -> Stable:
    problems += _past_limits(row, {tabs.POPULARITY: (rules.popularity_min, rules.popularity_max)})
    return Stable(
        tuple(row.text(column) or name for column, name in zip(tabs.DRIVERS, stable.drivers, strict=True)),
        row.whole(tabs.POPULARITY, stable.popularity),
        next_unit=row.whole(tabs.LAST_ENGINE) + 1,
    )


def _terms_without_maker(row: Row) -> list[Problem]:
    filled = [column for column in _TERMS if row.values.get(column)]
    filled += [column for column in (tabs.OWNS, tabs.BUYS_OLD) if row.text(column) == YES]
    return [TERMS_WITHOUT_MAKER.at(row.place(tabs.ITS_MAKER), header=msg(column.header)) for column in filled[:1]]


def _contract_limits(row: Row, maker: Maker, team: int, rules: Rules) -> dict[Column, tuple[int, int]]:
    if maker.owner:
        return {tabs.SEASONS: (1 if maker.owner == team else 0, 1), tabs.SIGNED_FOR: (1, 1), tabs.PARTNERSHIP: (0, 0)}
    limits = {tabs.SEASONS: (0, rules.longest_contract)}
    if row.whole(tabs.SEASONS) <= rules.longest_contract:
        limits[tabs.SIGNED_FOR] = (max(1, row.whole(tabs.SEASONS)), rules.longest_contract)
    if row.whole(tabs.PARTNERSHIP):
        limits[tabs.PARTNERSHIP] = (rules.partnership_min, rules.partnership_max)
    return limits


def _past_limits(row: Row, limits: Mapping[Column, tuple[int, int]]) -> Iterator[Problem]:
    for column, (low, high) in limits.items():
        if not low <= row.whole(column, low) <= high:
            yield PAST_LIMITS.at(row.place(column), header=msg(column.header), low=low, high=high)


def _contract(row: Row, team: int, number: int, maker: Maker, rules: Rules) -> Contract:
    left = row.whole(tabs.SEASONS, 1)
    return Contract(
        number,
        price=0 if maker.owner == team else row.whole(tabs.PRICE, list_price(maker, rules)),
        seasons=row.whole(tabs.SIGNED_FOR, max(1, left)),
        left=left,
        partnership=row.whole(tabs.PARTNERSHIP),
        research=row.whole(tabs.RESEARCH),
        evolutions=row.whole(tabs.EVOLUTIONS),
    )


def _with_models_used(stable: Stable, row: Row, maker: Maker, problems: list[Problem]) -> Stable:
    buys_old = row.text(tabs.BUYS_OLD) == YES
    if buys_old and maker.old is None:
        problems.append(NO_OLD_MODEL.at(row.place(tabs.BUYS_OLD), maker=maker.name))
    raced = _models_in(row, tabs.RACED_MODELS, maker, problems)
    tested = _models_in(row, tabs.TEST_LAPS, maker, problems)
    return replace(stable, buys_old=buys_old, raced=tuple(sorted(raced)), tested=tested)


def _models_in(row: Row, column: Column, maker: Maker, problems: list[Problem]) -> dict[str, int]:
    """From a list such as "Mk2, Mk3" or, for test laps, "Mk2: 3, Mk3: 1"."""
    names = [model.name for model in maker.models]
    needs_laps = column is tabs.TEST_LAPS
    found = {}
    for item in filter(None, map(str.strip, re.split("[,;]", row.text(column)))):
        parts = _MODEL_AND_LAPS.fullmatch(fold(item))
        model = model_in(parts[1]) if parts else None
        if parts and model and model[0] in names and bool(parts[2]) == needs_laps:
            found[model[0]] = int(parts[2] or 0)
        else:
            example = "Mk2: 3" if needs_laps else "Mk2, Mk3"
            problems.append(MODEL_LIST.at(row.place(column), item=item, example=example, models=listed(names)))
    return found
