"""The Fleet tab: its columns, its rules, how it is checked and how it is laid out."""

from collections.abc import Iterator
from dataclasses import dataclass

from herring.rules import GROUNDS, Orders
from league_xl import toolkit as xl
from league_xl.toolkit import N_, _

CLOSED = xl.ProblemType("ground-closed", N_("This ground is closed. Send these boats elsewhere."), "herring-6")
TOO_MANY = xl.ProblemType("too-many-boats", N_("You send {total} boats, but you have only {most}."), "herring-3")

GROUND = xl.Column(
    N_("Fishing ground"), xl.Kind.CHOICE, N_("Where to fish."), required=True, choices=dict.fromkeys(GROUNDS, ())
)
BOATS = xl.Column(N_("Boats"), xl.Kind.WHOLE, N_("How many of your boats go there."), high=20)
FLEET_LIMIT = xl.Total(BOATS, TOO_MANY, most="fleet")
FLEET = xl.Table(N_("Fleet"), (GROUND, BOATS), shown=(N_("Shoal"), N_("Storm risk"), xl.CHECK), rules=(FLEET_LIMIT,))


@dataclass(frozen=True)
class View:
    fleet: int
    shoals: dict[str, int]
    closed: str


def ground_rules(view: View, ground: str, boats: xl.Formula) -> Iterator[xl.OrderRule]:
    if ground == view.closed:
        yield xl.OrderRule(boats > 0, CLOSED, at=BOATS)


def check(view: View, sheet: xl.Sheet) -> xl.Checked[Orders]:
    log = xl.ProblemLog()
    orders = dict.fromkeys(GROUNDS, 0)
    for row in log.readable(sheet[FLEET].rows):
        ground = row.text(GROUND)
        boats = row.whole(BOATS)
        if not log.passes(row, ground_rules(view, ground, xl.given(boats))):
            continue
        if sum(orders.values()) + boats > view.fleet:
            # The reader has already reported FLEET_LIMIT.
            log.drop(row, BOATS)
        else:
            orders[ground] += boats
    return xl.Checked(orders, log.problems, log.repairs)


def lay_out(view: View, sheet: xl.Sheet, form: xl.Form) -> None:
    page = form.page(_(FLEET.tab), _("Boats to send: {n}").format(n=view.fleet), widths=(18, 10, 10, 18, 52))
    xl.table_head(page, 2, [_("Fishing ground"), _("Boats"), _("Shoal"), _("Storm risk")], centred=range(1, 4))
    top = 3
    form.fixed_rows(page, top, [_(ground) for ground in GROUNDS])
    cells = form.input(page, top, 1, BOATS, xl.values(sheet[FLEET], BOATS, len(GROUNDS)), high=view.fleet)
    for row, (ground, distance) in enumerate(GROUNDS.items(), top):
        page.put(row, 2, _("closed") if ground == view.closed else view.shoals[ground], xl.Style.NUMBER)
        page.put(row, 3, _("{n} in 6").format(n=distance), xl.Style.NUMBER)

    boats = {ground: form.work(xl.whole(cell)) for ground, cell in zip(GROUNDS, cells, strict=True)}
    errors = [xl.first_error(ground_rules(view, ground, boats[ground])) for ground in GROUNDS]
    form.checks(page, top, 4, errors, subjects=page.down(0, top, len(GROUNDS)))
    form.enforce([FLEET_LIMIT.order_rule(xl.SUM(*boats.values()), {"fleet": view.fleet})])


def computer_sheet(view: View, dice: xl.Dice, may_spend: bool) -> xl.Sheet:
    """Each boat picks an open ground at random, and likes a big shoal better."""
    grounds = [ground for ground in GROUNDS if ground != view.closed]
    picks = [dice.weighted(grounds, [view.shoals[ground] for ground in grounds], boat) for boat in range(view.fleet)]
    return xl.Sheet({FLEET: xl.filled({GROUND: ground, BOATS: picks.count(ground)} for ground in GROUNDS)})
