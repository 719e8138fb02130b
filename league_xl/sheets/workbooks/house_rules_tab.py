"""The office's House rules tab, and the tab that lists the game's facts."""

from collections.abc import Iterable
from functools import cache

from league_xl.core.game import AnyGame
from league_xl.core.i18n import N_, _
from league_xl.core.layout.listing import FIRST_ROW, listing_page
from league_xl.core.layout.page import Limit, Page, Style
from league_xl.core.layout.publication import Listing
from league_xl.core.league_rules.house_rules import Fact, Gives, HouseRule
from league_xl.core.orders.form import Form
from league_xl.core.orders.table_rules import Unique
from league_xl.core.orders.tables import Column, Kind, Table
from league_xl.core.problems import ProblemType
from league_xl.sheets.workbooks.entry_page import LAST_ROW, entry_page

TAB = N_("House rules")
NAME = Column(N_("Name"), Kind.TEXT, N_("What the master and the reports call this rule."), required=True, length=60)
AT_LEAST = Column(N_("At least"), Kind.WHOLE, N_("The lowest figure that counts. Blank is no limit."), low=-9999)
AT_MOST = Column(N_("At most"), Kind.WHOLE, N_("The highest figure that counts. Blank is no limit."), low=-9999)
GIVES = Column(
    N_("Gives"),
    Kind.CHOICE,
    N_("What the team gets each time."),
    required=True,
    choices={Gives.POINTS.value: ("points", "point"), Gives.CASH.value: ("money",)},
)
AMOUNT = Column(N_("Amount"), Kind.FIGURE, N_("How much. With a minus sign, it is taken away."), required=True)

NAME_TWICE = ProblemType("house-rule-twice", N_('A rule called "{name}" is already at {cell}. Give each its own name.'))


@cache
def fact_column(facts: tuple[Fact, ...]) -> Column:
    choices = {fact.name: fact.also for fact in facts}
    return Column(N_("Fact"), Kind.CHOICE, N_("What the rule looks at."), required=True, choices=choices)


@cache
def house_rules_table(facts: tuple[Fact, ...]) -> Table:
    columns = (NAME, fact_column(facts), AT_LEAST, AT_MOST, GIVES, AMOUNT)
    return Table(TAB, columns, optional=True, rules=(Unique(NAME, NAME_TWICE),))


def house_rules_page(game: AnyGame, form: Form, rules: Iterable[HouseRule]) -> Page:
    table = house_rules_table(game.facts)
    rows = []
    for rule in rules:
        cells = (rule.name, rule.fact, rule.at_least, rule.at_most, rule.gives.value, rule.amount)
        rows.append(dict(zip(table.columns, cells, strict=True)))
    note = _(
        "Optional. Each row says: when this fact is in this range, the team gets this amount. A change applies from "
        "the next round played, and the master announces it. The Facts help tab explains each fact."
    )
    page = entry_page(form, table, note, rows)
    if game.money is None:
        at = table.columns.index(GIVES)
        points_only = Limit((FIRST_ROW, at, LAST_ROW, at), form.constants([_(Gives.POINTS)]), _(GIVES.help))
        page.limits = [points_only if limit.span == points_only.span else limit for limit in page.limits]
    return page


def facts_page(game: AnyGame) -> Page:
    note = _(
        "What a row of the House rules tab can look at. To reward a figure of 3 or more, type 3 as its lowest and "
        "leave its highest blank. For exactly 0, type 0 in both. Only the championship earns league points."
    )
    columns = [(_("Fact"), Style.TEXT), (_("Meaning"), Style.LONG_TEXT)]
    rows = [(_(fact.name), _(fact.meaning)) for fact in game.facts]
    return listing_page(Listing(_("Facts help"), note, columns, rows), _(game.title))
