"""Makers, contracts, engines and the news."""

from collections.abc import Mapping, Sequence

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


def _ratings(own: Ratings) -> list[Content]:
    return [
        own.power,
        own.strength,
        own.reliability,
        own.mechanics,
        own.life * LIFE_STEP_KM,
        own.turbo if own.has_turbo else None,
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
        users = {team: own for team, own in contracts.items() if own and own.maker == number}
        who = listed(
            _("{team} (owner)").format(team=names[team])
            if team == maker.owner
            else names[team]
            if own.left
            else _("{team} (contract over)").format(team=names[team])
            for team, own in users.items()
        )
        current = maker.ready(week)[-1]
        others = [(_(model.name), model.ratings) for model in maker.on_sale(week) if model is not current]
        others += [
            (_("{model}, week {week}").format(model=model.name, week=model.ready), model.ratings)
            for model in maker.models
            if model.ready > week
        ]
        archives = {OldModel.LAST_SEASON: maker.last_season, OldModel.SAME: maker.kept}
        others += [(_(name), own.ratings) for name, own in archives.items() if own and not week]
        strong.add(len(rows))
        price = list_price(maker, rules) if maker.owner is None else None
        rows.append([maker.name, current.name, *_ratings(current.ratings), maker.cp, price, who or _("free")])
        rows += [[maker.name, name, *_ratings(own), None, None, None] for name, own in others]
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


def contracts_listing(state: State, names: Mapping[int, str]) -> Listing:
    rows: list[list[Content]] = []
    for team in state.order:
        stable, contract = state.stables[team], state.stables[team].contract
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
                unit.maker or state.makers[own.deal.maker].name,
                _(unit.model.name),
                unit.metres / 1000,
                unit.outings,
                *_ratings(unit.model.ratings),
            ]
            for team, own in sorted(state.stables.items())
            for unit in own.units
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
                e.round,
                names[e.team],
                str(e.what),
                _(e.terms),
                e.value,
                e.contract_price or None,
                names.get(e.owner or 0),
            )
            for e in events
        ],
    )


def news(events: Sequence[News], names: Mapping[int, str]) -> Listing:
    return Listing(
        _("News"),
        _("Contracts, research and evolutions, with their dice. The latest round comes first."),
        [*figures(_("Round")), *text(_("Team")), (_("News"), Style.LONG_TEXT), *text(_("Rule"))],
        [
            (e.round, names[e.team] if e.team else None, f"{e.text}.", e.rule)
            for e in sorted(events, key=lambda e: -e.round)
        ],
    )
