"""The master's Ledger, and the tabs that a treasurer can follow from it figure by figure."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from league_xl.core.game_parts import Money
from league_xl.core.i18n import N_, _
from league_xl.core.layout.formula import Formula
from league_xl.core.layout.listing import FIRST_ROW, listing_page
from league_xl.core.layout.page import Content, Page, Role, Style, address, column_letters
from league_xl.core.layout.publication import Listing, amounts, figures, text
from league_xl.core.league_rules import house_rules
from league_xl.core.money.ledger import FEDERATION, FEDERATION_NAME, Entry
from league_xl.core.money.seals import digests, seal
from league_xl.core.orders.tables import Column, Kind, Table

REVENUE_FIRST_ROW = FIRST_ROW + 1
_FROM, _TO, _AMOUNT, _CATEGORY = range(2, 6)
_ANY = 10**12

ENTRY, ROUND, ACCOUNT = (Column(name, Kind.WHOLE, "", high=_ANY) for name in (N_("Entry"), N_("Round"), N_("Account")))
AMOUNT, OPENING = (Column(name, Kind.WHOLE, "", True, -_ANY, _ANY) for name in (N_("Amount"), N_("Opening")))
FROM, TO, TEAM = (Column(name, Kind.TEXT, "", required=True) for name in (N_("From"), N_("To"), N_("Team")))
CATEGORY, RULE, SEAL = (Column(name, Kind.TEXT, "") for name in (N_("Category"), N_("Rule"), N_("Seal")))
NOTE = Column(N_("Note"), Kind.TEXT, "", length=32_767)
LEDGER = Table(N_("Ledger"), (ENTRY, ROUND, FROM, TO, AMOUNT, CATEGORY, RULE, NOTE, SEAL))
REVENUE = Table(N_("Revenue"), (TEAM, OPENING))
CHANGE = Column(AMOUNT.header, Kind.WHOLE, "", low=-_ANY, high=_ANY)
STATEMENTS = Table(N_("Statements"), (TEAM, ENTRY, CHANGE, ACCOUNT))


@dataclass(frozen=True)
class Accounts:
    money: Money
    names: Mapping[int, str]
    opening: Mapping[int, int]
    """Every team that has an account this season, in the order shown."""
    entries: Sequence[Entry]
    key: str
    """What the seals and the digest start from."""

    @cached_property
    def digests(self) -> list[str]:
        return digests(self.key, self.opening, self.entries)

    def pages(self, subject: str) -> tuple[Page, Page, Page, Page]:
        """Ledger, Revenue, Totals and Statements."""
        ledger = self._ledger(subject)
        rows = max(1, len(self.entries))
        ranges = [ledger.down(column, FIRST_ROW, rows).text for column in (_FROM, _TO, _AMOUNT, _CATEGORY)]
        return ledger, self._revenue(ranges, subject), self._totals(ranges, subject), self._statements(subject)

    @cached_property
    def _categories(self) -> tuple[str, ...]:
        """The game's, and that of the house rules once one of them has moved money this season."""
        if any(entry.category == house_rules.CATEGORY for entry in self.entries):
            return (*self.money.categories, house_rules.CATEGORY)
        return self.money.categories

    @cached_property
    def _notes(self) -> list[str]:
        return [str(entry.note) for entry in self.entries]

    def _ledger(self, subject: str) -> Page:
        names = {FEDERATION: _(FEDERATION_NAME), **self.names}
        styles = (Style.NUMBER, Style.NUMBER, Style.TEXT, Style.TEXT, Style.MONEY, Style.TEXT, Style.TEXT)
        columns = list(zip((_(c.header) for c in LEDGER.columns), (*styles, Style.LONG_TEXT, Style.TEXT), strict=True))
        rows = [
            (n, e.round, names[e.payer], names[e.payee], e.amount, _(e.category), e.rule, note, seal(self.key, n, e))
            for n, (e, note) in enumerate(zip(self.entries, self._notes, strict=True), 1)
        ]
        note = _(
            "Every movement of money this season, in {unit}. {outside} stands for everyone outside the league. "
            "The seal lets an audit find an entry that has been changed."
        ).format(unit=_(self.money.unit), outside=names[FEDERATION])
        return listing_page(Listing(_(LEDGER.tab), note, columns, rows, role=Role.LEDGER), subject)

    def _revenue(self, ranges: Sequence[str], subject: str) -> Page:
        net: Counter[tuple[int, str]] = Counter()
        for entry in self.entries:
            net[entry.payee, entry.category] += entry.amount
            net[entry.payer, entry.category] -= entry.amount
        payer, payee, amount, category = ranges
        rows: list[list[Content]] = []
        for row, (team, opening) in enumerate(self.opening.items(), REVENUE_FIRST_ROW):
            # Compared with =, because SUMIFS would read a name such as "FC *" as a pattern.
            sign = f"(({payee}=$A{row + 1})-({payer}=$A{row + 1}))"
            sums = [
                Formula(
                    f"SUMPRODUCT({sign}*({category}={column_letters(at)}${REVENUE_FIRST_ROW})*{amount})",
                    net[team, name],
                )
                for at, name in enumerate(self._categories, 2)
            ]
            closing = Formula(f"SUM(B{row + 1}:{address(row, len(sums) + 1)})", opening + sum(s.value for s in sums))
            rows.append([self.names[team], opening, *sums, closing])
        columns = [*text(_(TEAM.header)), *amounts(_(OPENING.header), *map(_, self._categories), _("Closing"))]
        note = _("In {unit}, received less paid. Each figure is a formula over the Ledger tab.")
        listing = Listing(_(REVENUE.tab), note.format(unit=_(self.money.unit)), columns, rows, role=Role.REVENUE)
        return _with_totals(listing, _("Total"), subject)

    def _totals(self, ranges: Sequence[str], subject: str) -> Page:
        payer, payee, amount, category = ranges
        outside = f'"{_(FEDERATION_NAME)}"'
        sums: Counter[tuple[str, bool, bool]] = Counter()
        for entry in self.entries:
            sums[entry.category, entry.payer == FEDERATION, entry.payee == FEDERATION] += entry.amount
        rows: list[list[Content]] = []
        for row, name in enumerate(self._categories, REVENUE_FIRST_ROW + 1):
            received, paid, between = (
                Formula(f"SUMPRODUCT(({category}=$A{row})*{test}*{amount})", sums[name, *sides])
                for test, sides in (
                    (f"({payer}={outside})", (True, False)),
                    (f"({payee}={outside})", (False, True)),
                    (f"({payer}<>{outside})*({payee}<>{outside})", (False, False)),
                )
            )
            rows.append([_(name), received, paid, Formula(f"B{row}-C{row}", received.value - paid.value), between])
        columns = [
            *text(_(CATEGORY.header)),
            *amounts(_("Into the league"), _("Out of it"), _("Net"), _("Between teams")),
        ]
        note = _("The season so far, in {unit}. Each figure is a formula over the Ledger tab.")
        return _with_totals(
            Listing(_("Totals"), note.format(unit=_(self.money.unit)), columns, rows, role=Role.TOTALS),
            _("Total"),
            subject,
        )

    def _statements(self, subject: str) -> Page:
        cash = dict(self.opening)
        lines: dict[int, list[tuple[Content, ...]]] = {
            team: [(self.names[team], None, None, _(OPENING.header), None, cash[team], None, team)] for team in cash
        }
        for n, (entry, note) in enumerate(zip(self.entries, self._notes, strict=True), 1):
            for team, change in ((entry.payer, -entry.amount), (entry.payee, entry.amount)):
                if team in cash:
                    cash[team] += change
                    lines[team].append(
                        (self.names[team], n, entry.round, _(entry.category), change, cash[team], note, None)
                    )
        rows = [line for statement in lines.values() for line in statement]
        columns = [
            *text(_(TEAM.header)),
            *figures(_(ENTRY.header), _(ROUND.header)),
            *text(_(CATEGORY.header)),
            *amounts(_(AMOUNT.header), _("Balance")),
            (_(NOTE.header), Style.LONG_TEXT),
            *figures(_(ACCOUNT.header)),
        ]
        note = _("Each team's entries and its balance after them, in {unit}. Filter Team to read or print one.")
        heads = frozenset(n for n, row in enumerate(rows) if row[1] is None)
        return listing_page(
            Listing(
                _(STATEMENTS.tab), note.format(unit=_(self.money.unit)), columns, rows, heads, role=Role.STATEMENTS
            ),
            subject,
        )


def _with_totals(listing: Listing, label: str, subject: str) -> Page:
    """The totals stand above the header, where sorting and filtering leave them alone."""
    page, totals = listing_page(listing, subject, REVENUE_FIRST_ROW - 1), REVENUE_FIRST_ROW - 2
    page.put(totals, 0, label, Style.TEXT)
    page.strong_rows.add(totals)
    for at in range(1, len(listing.columns)):
        cells = page.down(at, REVENUE_FIRST_ROW, len(listing.rows))
        page.put(totals, at, Formula(f"SUM({cells.text})", sum(cells.value)), Style.MONEY)
    return page
