"""The columns that the master adds to Makers and Contracts, so that a league can move on with all that it remembers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from league_xl.core.i18n import _, listed
from league_xl.core.layout.page import Content, Style
from league_xl.core.layout.publication import Listing
from league_xl.core.orders.tables import YES, Column, Kind
from league_xl.games.f1.model import Maker, Stable
from league_xl.games.f1.moving_in import tabs
from league_xl.games.f1.moving_in.cells import model_in
from league_xl.games.f1.office import tabs as office
from league_xl.games.f1.orders import OldModel
from league_xl.games.f1.public.business import rating_cells
from league_xl.games.f1.state import State

Cells = Mapping[Column, Content]


def with_makers_past(listing: Listing, state: State) -> Listing:
    """During a season, a row is added for each old model as its own season left it."""
    rows = list(listing.rows)
    makers = {maker.name: maker for maker in state.makers.values()}
    for maker in makers.values():
        if maker.kept and not state.winter:
            rows.append([maker.name, _(OldModel.SAME), *rating_cells(maker.kept.ratings), None, None, None])
    cells = []
    for n, (maker_name, model_text, *_rest) in enumerate(rows):
        maker = makers[str(maker_name)]
        is_first_row = n == 0 or (n < len(listing.rows) and rows[n - 1][0] != maker_name)
        cells.append({**_of_the_model(maker, str(model_text)), **(_of_the_factory(maker) if is_first_row else {})})
    return _widened(replace(listing, rows=rows), tabs.MODEL_EXTRAS, cells)


def _of_the_model(maker: Maker, text: str) -> Cells:
    name, _week = model_in(text) or (text, 0)
    if name == OldModel.SAME and maker.kept:
        return {tabs.SEASONS_SERVED: maker.kept.seasons, tabs.MECHANICS_LOST: maker.kept.mechanics_lost}
    weeks = {model.name: model.ready for model in maker.models if not model.proven}
    return {tabs.READY: weeks.get(name)}


def _of_the_factory(maker: Maker) -> Cells:
    if maker.owner is None:
        return {}
    return {tabs.FIRST_DESIGN: _yes(maker.first_design), tabs.CP_ADDED: maker.added, tabs.CP_MOVED: maker.moved}


def with_teams_past(listing: Listing, state: State) -> Listing:
    cells = []
    for rank, team in enumerate(state.order, 1):
        stable = state.stables[team]
        of_the_team: dict[Column, Content] = dict(zip(office.DRIVERS, stable.drivers, strict=True))
        of_the_team |= {office.ORDER_OF_CHOICE: rank, office.LAST_ENGINE: stable.next_unit - 1}
        if stable.contract:
            of_the_team |= _of_the_contract(stable, state.makers[stable.deal.maker], team)
        cells.append(of_the_team)
    return _widened(listing, (*office.DRIVERS, office.OWNS, *office.REMEMBERED), cells)


def _of_the_contract(stable: Stable, maker: Maker, team: int) -> Cells:
    evolutions = [model.name for model in maker.models if not model.proven]
    return {
        office.OWNS: _yes(maker.owner == team),
        office.SIGNED_FOR: None if maker.owner == team else stable.deal.seasons,
        office.RESEARCH: stable.deal.research,
        office.EVOLUTIONS: stable.deal.evolutions,
        office.BUYS_OLD: _yes(stable.buys_old),
        office.RACED_MODELS: listed(name for name in evolutions if name in stable.raced),
        office.TEST_LAPS: listed(f"{name}: {stable.tested[name]}" for name in evolutions if name in stable.tested),
    }


def _yes(is_so: bool) -> str | None:
    return _(YES) if is_so else None


def _widened(listing: Listing, columns: Sequence[Column], cells: Sequence[Cells]) -> Listing:
    """A column that would be empty is left out. A terminal shows none of them."""
    used = [column for column in columns if any(row.get(column) for row in cells)]
    return replace(
        listing,
        columns=[*listing.columns, *((_(column.header), _style(column)) for column in used)],
        rows=[
            [*row, *(more.get(column) or None for column in used)]
            for row, more in zip(listing.rows, cells, strict=True)
        ],
        short={**listing.short, **{_(column.header): "" for column in used}},
    )


def _style(column: Column) -> Style:
    if column is office.RESEARCH:
        return Style.MONEY
    return Style.NUMBER if column.kind is Kind.WHOLE else Style.TEXT
