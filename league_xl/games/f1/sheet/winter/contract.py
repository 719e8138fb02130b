"""The Contract tab: the makers that a team asks for and on what terms, or else a factory of its own."""

from collections.abc import Iterator, Sequence

from league_xl.core.i18n import N_, _, nmsg
from league_xl.core.layout.formula import AND, COUNTIF, IF, INDEX, MAX, NOT, OR, Formula, first_of
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import Form, whole
from league_xl.core.orders.form_parts import CHOSE_YES, labelled_input, table_head, values
from league_xl.core.orders.order_rules import OrderRule, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.table_rules import AtMost, Unique
from league_xl.core.orders.tables import CHECK, YES, YES_OR_NO, Column, InText, Kind, Row, Tab, Table, Value
from league_xl.core.problems import ProblemType
from league_xl.games.f1.orders import Orders, Winter, Wish
from league_xl.games.f1.problem_types import LISTED_TWICE
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.sheet.cash import Budget, cash_rule
from league_xl.games.f1.sheet.defaults import same_maker_again
from league_xl.games.f1.sheet.shared import refuse_cells, yes_or_blank
from league_xl.games.f1.sheet.winter.ranked_lists import CHOICE, one_row_a_rank, ranked_tab, rows_by_rank
from league_xl.games.f1.sheet.wishes import (
    FACTORY,
    MAKER_LENGTH,
    PRICE,
    cost_of_change,
    read_wish,
    warn_of_computers_factories,
    wish_cases,
)
from league_xl.games.f1.view import View

MAKER = Column(N_("Maker"), Kind.TEXT, N_("A maker of this season's list."), length=MAKER_LENGTH)
SEASONS = Column(
    N_("Seasons"), Kind.WHOLE, N_("The price holds throughout. Each after the first takes a test."), low=1, high=3
)
PARTNERSHIP = Column(
    N_("Partnership"), Kind.WHOLE, N_("% on each engine, for a refund on research dice."), high=100, units=("%",)
)
BREAK = Column(N_("Break contract"), Kind.CHOICE, N_("Pay the penalty, and choose again."), choices=YES_OR_NO)

LONG_CONTRACT = ProblemType("long-contract", N_("A contract lasts {most} seasons at most."), "f1-8.10")
BAD_PARTNERSHIP = ProblemType(
    "bad-partnership", N_("A partnership is from {low} to {high}, as a plain number, or blank."), "f1-8.15.1.1"
)
NO_NEW_CONTRACT = ProblemType(
    "no-new-contract", N_("You sign no contract this winter, so you cannot set its terms. Clear this cell."), "f1-8.10"
)
UNDER_CONTRACT = ProblemType(
    "under-contract",
    N_("Your contract is still running. To choose another maker, say yes to Break contract."),
    "f1-8.12",
)

ONE_ROW_A_RANK = one_row_a_rank(MAKER, PRICE)
ONE_ROW_A_MAKER = Unique(MAKER, LISTED_TWICE)
LONGEST_CONTRACT = AtMost(SEASONS, LONG_CONTRACT, most="longest_contract")
CONTRACT = Table(
    N_("Contract"),
    (CHOICE, MAKER, PRICE),
    (SEASONS, PARTNERSHIP, BREAK, FACTORY),
    spends=True,
    shown=(N_("Its engine"), CHECK),
    rules=(ONE_ROW_A_RANK, ONE_ROW_A_MAKER, LONGEST_CONTRACT),
    in_text=InText(N_("Choice 1: Maker {sample}"), listed=MAKER),
)

NEW_FACTORY = -1
"""Stands among the makers' numbers for the factory that the team is about to buy."""
_MOST_WISHES = 12


# The rules.


def partnership_rule(rules: Rules, percent: Formula) -> OrderRule:
    low, high = rules.partnership_min, rules.partnership_max
    is_outside = OR(percent < low, percent > high)
    return OrderRule(AND(percent > 0, is_outside), BAD_PARTNERSHIP, PARTNERSHIP, low=low, high=high)


def terms_rules(signs_nothing: Formula, seasons: Formula, percent: Formula) -> Iterator[OrderRule]:
    """A team signs nothing if it buys a factory, or keeps a contract that is still running."""
    yield OrderRule(AND(signs_nothing, seasons > 1), NO_NEW_CONTRACT, SEASONS)
    yield OrderRule(AND(signs_nothing, percent > 0), NO_NEW_CONTRACT, PARTNERSHIP)


def first_wish_rule(view: View, keeps_contract: Formula, maker: Formula) -> OrderRule:
    """`maker` is the number of the first that it asks for, or 0."""
    return OrderRule(AND(keeps_contract, maker > 0, maker.ne(_last_maker(view))), UNDER_CONTRACT, MAKER)


def _last_maker(view: View) -> int:
    return view.stable.contract.maker if view.stable.contract else 0


# How `check` reads the tab.


def read(view: View, tab: Tab, log: ProblemLog, budget: Budget) -> Orders:
    labels = tab.labels
    wishes = _read_wishes(view, tab, log)
    buys_factory = labels.text(FACTORY) == YES
    breaks_contract = view.under_contract and labels.text(BREAK) == YES
    keeps_contract = view.under_contract and not breaks_contract
    seasons, percent = _read_terms(view, labels, log, signs_nothing=buys_factory or keeps_contract)
    if buys_factory and budget.pays(view.penalty + view.rules.factory_price, labels, FACTORY):
        return Orders(factory=True)
    if keeps_contract:
        for wish, row in wishes[:1]:
            log.passes(row, [first_wish_rule(view, given(True), given(wish.maker))])
        return Orders()
    if breaks_contract and not budget.pays(view.penalty, labels, BREAK):
        return Orders()
    asked = tuple(wish for wish, _row in wishes) or same_maker_again(view)
    return Orders(winter=Winter(wishes=asked, seasons=seasons, partnership=percent, breach=breaks_contract))


def _read_wishes(view: View, tab: Tab, log: ProblemLog) -> list[tuple[Wish, Row]]:
    wishes = []
    for row in rows_by_rank(tab, ONE_ROW_A_RANK, log):
        wish = read_wish(view, row, MAKER, PRICE, log)
        if wish and log.is_first(row, ONE_ROW_A_MAKER, wish.maker):
            wishes.append((wish, row))
    return wishes


def _read_terms(view: View, labels: Row, log: ProblemLog, *, signs_nothing: bool) -> tuple[int, int]:
    """The seasons and the partnership. One that is dropped leaves a single season, or no partnership."""
    seasons = labels.whole(SEASONS, 1)
    if LONGEST_CONTRACT.order_rule(given(seasons), vars(view.rules)).is_broken:
        log.drop(labels, SEASONS)
        seasons = 1
    percent = labels.whole(PARTNERSHIP)
    if not log.passes(labels, [partnership_rule(view.rules, given(percent))]):
        percent = 0
    for rule in terms_rules(given(signs_nothing), given(seasons), given(percent)):
        log.passes(labels, [rule])
    return (1, 0) if signs_nothing else (seasons, percent)


# How it is laid out.

_TOP = 10


def lay_out(view: View, tab: Tab, form: Form) -> Formula:
    """Returns the maker that the team hopes for: its number, NEW_FACTORY, or 0."""
    page = form.page(_(CONTRACT.tab), _("Your maker"), (15, 24, 13, 36, 62))
    page.paragraph(2, _situation(view))
    # A factory would need a price as well.
    at_list_price = [name for name, number in view.choices.items() if view.makers[number].owner is None]
    form.samples_in_text[CONTRACT.tab] = at_list_price[0] if at_list_price else "..."
    seasons = labelled_input(form, page, 3, SEASONS, tab)
    percent = labelled_input(form, page, 4, PARTNERSHIP, tab)
    breaks_contract = AND(labelled_input(form, page, 5, BREAK, tab).eq(CHOSE_YES), view.under_contract)
    buys_factory = labelled_input(form, page, 6, FACTORY, tab).eq(CHOSE_YES)
    refuse_cells(form, page, [LONGEST_CONTRACT.order_rule(seasons, vars(view.rules))])
    refuse_cells(form, page, [partnership_rule(view.rules, percent)])

    leaves_maker = OR(buys_factory, breaks_contract)
    cost = form.work(cost_of_change(view, leaves_maker, buys_factory))
    page.labelled(7, _("Left to spend"), view.cash - cost, Style.AMOUNT)
    form.enforce([cash_rule(view.rules, cost, view.cash, FACTORY)])
    page.heights[8] = 8

    first_wish = _first_wish(view, form, _lay_out_wishes(view, tab, form, page))
    keeps_contract = form.work(AND(view.under_contract, NOT(leaves_maker)))
    refuse_cells(form, page, terms_rules(OR(buys_factory, keeps_contract), seasons, percent))
    form.enforce([first_wish_rule(view, keeps_contract, first_wish)])
    stays = OR(keeps_contract, first_wish.eq(0))
    return form.work(first_of((buys_factory, NEW_FACTORY), (stays, _last_maker(view)), otherwise=first_wish))


def _situation(view: View) -> str:
    if view.under_contract:
        text = nmsg(
            "Your contract with {maker} has {n} season to run, so leave this empty. Leaving costs ${penalty:,}.",
            "Your contract with {maker} has {n} seasons to run, so leave this empty. Leaving costs ${penalty:,}.",
            view.stable.deal.left,
            maker=view.maker.name,
            penalty=view.penalty,
        )
        return str(text)
    return _(
        "You choose in place {place} of {teams}, and get the first of your choices that is still free. If a higher "
        "team claims your last maker, it can stay loyal only if it is your first choice. The Makers tab has the list."
    ).format(place=list(view.contracts).index(view.team) + 1, teams=len(view.contracts))


def _lay_out_wishes(view: View, tab: Tab, form: Form, page: Page) -> list[Formula]:
    """Returns each row's pick: a number among the view's choices, or 0."""
    count = len(tab.rows)
    names = [*(_(column.header) for column in CONTRACT.columns), _("Its engine")]
    table_head(page, _TOP - 1, names, range(0, 3, 2))
    form.fixed_rows(page, _TOP, range(1, count + 1))
    picks_range, picks = form.column(form.pick(page, _TOP, 1, MAKER, values(tab, MAKER, count), list(view.choices)))
    prices = form.input(page, _TOP, 2, PRICE, values(tab, PRICE, count), PRICE.high)
    engines = form.constants([str(view.makers[number].models[0].ratings.brief) for number in view.choices.values()])
    notes = []
    for at, (pick, price) in enumerate(zip(picks, prices, strict=True), _TOP):
        page.put(at, 3, IF(pick > 0, INDEX(engines, MAX(1, pick)), ""), Style.TEXT)
        # LISTED_TWICE would name the other cell, so the sheet has words of its own.
        repeated = ONE_ROW_A_MAKER.order_rule(COUNTIF(picks_range, pick)).test
        twice = (AND(pick > 0, repeated), _("This maker is listed twice."))
        notes.append(first_of(twice, *wish_cases(view, form, pick, form.work(whole(price)), PRICE)))
    form.checks(page, _TOP, 4, notes, page.down(1, _TOP, count))
    warn_of_computers_factories(view, form, picks, MAKER)
    return picks


def _first_wish(view: View, form: Form, picks: Sequence[Formula]) -> Formula:
    """The number of the first maker that is picked, or 0."""
    makers = form.constants(list(view.choices.values()))
    return form.work(first_of(*((pick > 0, INDEX(makers, MAX(1, pick))) for pick in picks), otherwise=0))


# How it is filled in.


def fill_in(view: View, orders: Orders) -> Tab:
    winter = orders.winter
    terms: dict[Column, Value] = {
        SEASONS: winter.seasons,
        PARTNERSHIP: winter.partnership or None,
        BREAK: yes_or_blank(winter.breach),
        FACTORY: yes_or_blank(orders.factory),
    }
    wishes: list[dict[Column, Value]] = [
        {MAKER: view.makers[wish.maker].name, PRICE: wish.price or None} for wish in winter.wishes
    ]
    return ranked_tab(wishes, min(_MOST_WISHES, len(view.choices)), terms)
