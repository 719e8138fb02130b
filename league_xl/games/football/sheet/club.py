"""The Club tab: a coach's wishes for next season."""

from collections.abc import Iterator
from dataclasses import replace

from league_xl.core.i18n import N_, _, spellings
from league_xl.core.layout.formula import AND, SUMPRODUCT, Formula
from league_xl.core.money.ledger import FEDERATION_NAME
from league_xl.core.orders.form import Form, folded
from league_xl.core.orders.form_parts import CHOSE_YES, labelled_input
from league_xl.core.orders.order_rules import OrderRule, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import YES, YES_OR_NO, Column, Kind, Tab, Table, filled
from league_xl.core.problems import ProblemType, warning
from league_xl.core.round import GAME_MASTER_NAME
from league_xl.core.typed_words import fold
from league_xl.games.football.market.values import squad_points
from league_xl.games.football.orders import AUCTION_NAME, Orders
from league_xl.games.football.sheet.shared.columns import yes_or_no
from league_xl.games.football.view import View

# Cells

REBUILD = Column(
    N_("Start again"),
    Kind.CHOICE,
    N_("Give up this squad, and found a new one in the lowest division."),
    choices=YES_OR_NO,
)
NEW_NAME = Column(
    N_("New name"), Kind.TEXT, N_("For a coach who took over this season: the club's next name."), dispensable=True
)
CLUB = Table(N_("Club"), labels=(REBUILD, NEW_NAME), optional=True, spends=True)

# Problems and rules

CANNOT_REBUILD = warning(
    "cannot-rebuild", N_("You may start again only if your squad ends the season under {limit} points."), "football-173"
)
NAME_TAKEN = ProblemType("name-taken", N_("This name is taken. Choose another."), "football-165")
NOT_A_REPLACEMENT = ProblemType(
    "not-a-replacement", N_("Only a coach who took over this season may rename a club."), "football-165"
)


def rebuild_rules(view: View, rebuilds: Formula) -> Iterator[OrderRule]:
    limit = view.rules.rebuild_points
    if not view.replacement and squad_points(view.club.players) >= limit:
        yield OrderRule(rebuilds, CANNOT_REBUILD, at=REBUILD, limit=limit)


def name_rules(view: View, name: Formula, is_taken: Formula) -> Iterator[OrderRule]:
    if not view.replacement:
        yield OrderRule(name.ne(""), NOT_A_REPLACEMENT, at=NEW_NAME)
    yield OrderRule(AND(name.ne(""), is_taken), NAME_TAKEN, at=NEW_NAME)


def _taken_names(view: View) -> list[str]:
    """Without case or accents."""
    names = list(view.market.taken_names)
    for reserved in (FEDERATION_NAME, AUCTION_NAME, GAME_MASTER_NAME):
        names += spellings(reserved)
    return [fold(name) for name in names]


# Reading


def read(view: View, tab: Tab, orders: Orders, log: ProblemLog) -> Orders:
    """`orders` with the wishes. If the tab is absent or cannot be read, those of an earlier round stand."""
    cells = tab.labels
    if not cells.values or REBUILD in cells.bad:
        return orders
    rebuilds = cells.text(REBUILD) == YES
    log.report_broken(cells, rebuild_rules(view, given(rebuilds)))
    name = cells.text(NEW_NAME)
    if name and not log.passes(cells, name_rules(view, given(name), given(fold(name) in _taken_names(view)))):
        name = ""
    return replace(orders, rebuild=rebuilds, new_name=name)


# Layout


def lay_out(view: View, tab: Tab, form: Form) -> None:
    rules = view.rules
    page = form.page(_(CLUB.tab), _("Next season"), (14, 24, 44))
    note = _(
        "When the auction ends, a squad under {low} points is liquidated, and its coach starts again in the lowest "
        "division. Under {high} points, or if he took over this season, he may choose to."
    )
    page.paragraph(2, note.format(low=rules.liquidation_points, high=rules.rebuild_points))
    points = squad_points(view.club.players)
    page.labelled(3, _("Squad points"), _("{points} now: levels, with GK and SW doubled").format(points=points))
    rebuild = labelled_input(form, page, 4, REBUILD, tab)
    form.enforce(rebuild_rules(view, rebuild.eq(CHOSE_YES)))
    if view.replacement:
        name = form.work(folded(labelled_input(form, page, 5, NEW_NAME, tab)))
        is_taken = SUMPRODUCT(form.constants(_taken_names(view)).eq(name) * 1) > 0
        form.enforce(name_rules(view, name, is_taken))


# Filling in


def fill_in(view: View, orders: Orders) -> Tab:
    return filled(labels={REBUILD: yes_or_no(orders.rebuild), NEW_NAME: orders.new_name or None})
