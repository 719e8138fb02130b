"""The master's Ledger, and the Revenue tab that a treasurer can follow formula by formula."""

from collections import Counter
from collections.abc import Mapping, Sequence

from league_xl.core.formula import Formula
from league_xl.core.game import Money, Team
from league_xl.core.i18n import _
from league_xl.core.ledger import FEDERATION, FEDERATION_NAME, Entry
from league_xl.core.listing import FIRST_ROW, listing_page
from league_xl.core.page import Content, Page, Style, address, column_letters
from league_xl.core.publication import Listing

REVENUE_FIRST_ROW = FIRST_ROW + 1
_FROM, _TO, _AMOUNT, _CATEGORY = range(2, 6)


def ledger_page(money: Money, entries: Sequence[Entry], teams: Mapping[int, Team], subject: str) -> Page:
    names = {FEDERATION: _(FEDERATION_NAME)} | {team.id: team.name for team in teams.values()}
    columns = [
        (_("Entry"), Style.NUMBER),
        (_("Round"), Style.NUMBER),
        (_("From"), Style.TEXT),
        (_("To"), Style.TEXT),
        (_("Amount"), Style.MONEY),
        (_("Category"), Style.TEXT),
        (_("Rule"), Style.TEXT),
        (_("Note"), Style.LONG_TEXT),
    ]
    rows = [
        (n, e.round, names[e.payer], names[e.payee], e.amount, _(e.category), e.rule, str(e.note))
        for n, e in enumerate(entries, 1)
    ]
    note = _("Every movement of money this season, in {unit}. {outside} stands for everyone outside the league.")
    note = note.format(unit=_(money.unit), outside=names[FEDERATION])
    return listing_page(Listing(_("Ledger"), note, columns, rows), subject)


def revenue_page(
    money: Money,
    entries: Sequence[Entry],
    teams: Sequence[Team],
    opening: Mapping[int, int],
    ledger: Page,
    subject: str,
) -> Page:
    net: Counter[tuple[int, str]] = Counter()
    for entry in entries:
        net[entry.payee, entry.category] += entry.amount
        net[entry.payer, entry.category] -= entry.amount
    payer, payee, amount, category = (
        ledger.down(column, FIRST_ROW, max(1, len(entries))).text for column in (_FROM, _TO, _AMOUNT, _CATEGORY)
    )
    rows: list[list[Content]] = []
    for row, team in enumerate(teams, REVENUE_FIRST_ROW):
        # Compared with =, because SUMIFS would read a name such as "FC *" as a pattern.
        sign = f"(({payee}=$A{row + 1})-({payer}=$A{row + 1}))"
        sums = [
            Formula(
                f"SUMPRODUCT({sign}*({category}={column_letters(at)}${REVENUE_FIRST_ROW})*{amount})", net[team.id, name]
            )
            for at, name in enumerate(money.categories, 2)
        ]
        closing = opening.get(team.id, 0) + sum(total.value for total in sums)
        whole_row = Formula(f"SUM(B{row + 1}:{address(row, len(sums) + 1)})", closing)
        rows.append([team.name, opening.get(team.id, 0), *sums, whole_row])
    headers = (_("Opening"), *map(_, money.categories), _("Closing"))
    note = _("In {unit}, received less paid. Each figure is a formula over the Ledger tab.").format(unit=_(money.unit))
    listing = Listing(
        _("Revenue"), note, [(_("Team"), Style.TEXT), *((header, Style.MONEY) for header in headers)], rows
    )
    page = listing_page(listing, subject, REVENUE_FIRST_ROW - 1)
    # The totals stand above the header, where sorting and filtering leave them alone.
    totals = REVENUE_FIRST_ROW - 2
    page.put(totals, 0, _("All teams"), Style.TEXT)
    page.strong_rows.add(totals)
    for at in range(1, len(headers) + 1):
        cells = page.down(at, REVENUE_FIRST_ROW, len(rows))
        page.put(totals, at, Formula(f"SUM({cells.text})", sum(cells.value)), Style.MONEY)
    return page
