"""Makers, contracts, engines and the news."""

from collections.abc import Iterator, Mapping, Sequence

from league_xl.core.i18n import _, listed
from league_xl.core.layout.page import Content, Role, Style
from league_xl.core.layout.publication import Listing, amounts, figures, text
from league_xl.games.f1.engines.makers import list_price
from league_xl.games.f1.model import LIFE_STEP_KM, Contract, Maker, Ratings
from league_xl.games.f1.orders import OldModel
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.state import News, Purchase, State


def _rating_columns() -> list[tuple[str, Style]]:
    return figures(_("Power"), _("Strength"), _("Reliability"), _("Mechanics"), _("Life"), _("Turbo"))


def rating_cells(ratings: Ratings) -> list[Content]:
    return [
        ratings.power,
        ratings.strength,
        ratings.reliability,
        ratings.mechanics,
        ratings.life * LIFE_STEP_KM,
        ratings.turbo if ratings.has_turbo else None,
    ]


def makers_listing(
    makers: Mapping[int, Maker],
    contracts: Mapping[int, Contract | None],
    names: Mapping[int, str],
    week: int,
    rules: Rules,
) -> Listing:
    """In winter, `week` is 0 and the old models that can be brought back are shown."""
    rows: list[list[Content]] = []
    strong = set()
    for number, maker in makers.items():
        users = [
            _user(names[team], contract, is_owner=team == maker.owner)
            for team, contract in contracts.items()
            if contract and contract.maker == number
        ]
        current = maker.ready(week)[-1]
        price = list_price(maker, rules) if maker.owner is None else None
        strong.add(len(rows))
        rows.append(
            [maker.name, current.name, *rating_cells(current.ratings), maker.cp, price, listed(users) or _("free")]
        )
        for name, ratings in _other_models(maker, week):
            rows.append([maker.name, name, *rating_cells(ratings), None, None, None])
    return Listing(
        _("Makers"),
        _("Each maker's newest ready model, then its others. Life is in km. A factory's price is by agreement."),
        [
            *text(_("Maker"), _("Model")),
            *_rating_columns(),
            *figures(_("CP")),
            *amounts(_("List price")),
            *text(_("Team")),
        ],
        rows,
        frozenset(strong if len(strong) < len(rows) else ()),
    )


def _user(name: str, contract: Contract, *, is_owner: bool) -> str:
    if is_owner:
        return _("{team} (owner)").format(team=name)
    return name if contract.left else _("{team} (contract over)").format(team=name)


def _other_models(maker: Maker, week: int) -> Iterator[tuple[str, Ratings]]:
    """All but the newest that is ready."""
    current = maker.ready(week)[-1]
    for model in maker.on_sale(week):
        if model is not current:
            yield _(model.name), model.ratings
    for model in maker.models:
        if model.ready > week:
            yield _("{model}, week {week}").format(model=model.name, week=model.ready), model.ratings
    if week == 0:
        for name, archive in ((OldModel.LAST_SEASON, maker.last_season), (OldModel.SAME, maker.kept)):
            if archive:
                yield _(name), archive.ratings


def contracts_listing(state: State, names: Mapping[int, str]) -> Listing:
    rows: list[list[Content]] = []
    for team in state.order:
        stable = state.stables[team]
        contract = stable.contract
        maker = state.makers[contract.maker] if contract else None
        terms: list[Content] = [None] * 3
        if contract and maker and maker.owner != team:
            terms = [contract.left, contract.price, contract.partnership or None]
        rows.append([names[team], maker.name if maker else None, *terms, stable.popularity, listed(stable.drivers)])
    return Listing(
        _("Contracts"),
        _("In the order in which the teams choose. Seasons count this one. A factory's owner has no contract."),
        [
            *text(_("Team"), _("Maker")),
            *figures(_("Seasons")),
            *amounts(_("Price")),
            *figures(_("Partnership %"), _("Popularity")),
            *text(_("Drivers")),
        ],
        rows,
        short={_("Partnership %"): "%", _("Popularity"): "", _("Drivers"): ""},
    )


def rosters(state: State, names: Mapping[int, str]) -> Listing:
    return Listing(
        _("Rosters"),
        _("Each team's engines. At its next outing an engine rolls one die more than it has had outings."),
        [
            *text(_("Team"), _("Engine"), _("Maker"), _("Model")),
            (_("km left"), Style.DISTANCE),
            *figures(_("Outings")),
            *_rating_columns(),
        ],
        [
            [
                names[team],
                unit.name,
                unit.maker or state.makers[stable.deal.maker].name,
                _(unit.model.name),
                unit.metres / 1000,
                unit.outings,
                *rating_cells(unit.model.ratings),
            ]
            for team, stable in sorted(state.stables.items())
            for unit in stable.units
        ],
        role=Role.ROSTERS,
    )


def purchases(events: Sequence[Purchase], names: Mapping[int, str]) -> Listing:
    return Listing(
        _("Purchases"),
        _("Every engine bought. An old model's price and a factory's cost come from the engine's value, in CP."),
        [
            *figures(_("Round")),
            *text(_("Team"), _("Engine"), _("Terms")),
            *figures(_("Value")),
            *amounts(_("Contract price")),
            *text(_("Factory of")),
        ],
        [
            (
                purchase.round,
                names[purchase.team],
                str(purchase.what),
                _(purchase.terms),
                purchase.value,
                purchase.contract_price or None,
                names.get(purchase.owner or 0),
            )
            for purchase in events
        ],
    )


def news(events: Sequence[News], names: Mapping[int, str]) -> Listing:
    return Listing(
        _("News"),
        _("Contracts, research and evolutions, with their dice. The latest round comes first."),
        [*figures(_("Round")), *text(_("Team")), (_("News"), Style.LONG_TEXT), *text(_("Rule"))],
        [
            (event.round, names[event.team] if event.team else None, f"{event.text}.", event.rule)
            for event in sorted(events, key=lambda event: -event.round)
        ],
    )
