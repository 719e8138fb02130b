"""The tabs of an order sheet: input cells, the formulas that read them, and a verdict."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import accumulate

from league_xl.core.i18n import _, labelled, spellings
from league_xl.core.layout.formula import (
    AND,
    IF,
    INDEX,
    MATCH,
    MAX,
    OR,
    SUMPRODUCT,
    Formula,
    Term,
    first_filled,
    first_of,
    joined,
    phrase,
    shown,
    term,
)
from league_xl.core.layout.formula import as_text as as_text
from league_xl.core.layout.page import Alert, Content, Light, Limit, Page, Style, address
from league_xl.core.orders.form_inputs import ACCENTED, Inputs
from league_xl.core.orders.order_rules import OrderRule
from league_xl.core.orders.tables import Column, Kind
from league_xl.core.orders.word_list import UNREADABLE as UNREADABLE
from league_xl.core.orders.word_list import WordList
from league_xl.core.typed_words import fold, tidy

_INPUT_STYLES = {
    Kind.TEXT: Style.INPUT_TEXT,
    Kind.CHOICE: Style.INPUT_CHOICE,
    Kind.WHOLE: Style.INPUT_NUMBER,
    Kind.FIGURE: Style.INPUT_NUMBER,
    Kind.MOMENT: Style.INPUT_MOMENT,
}
_LONGEST_LIST = 30
_PHONE_WIDTH = 48
_ERRORS, _WARNINGS, _DOUBTS, _FIGURES = range(4)


def input_style(column: Column) -> Style:
    return Style.INPUT_MONEY if column.kind is Kind.WHOLE and column.high >= 10**6 else _INPUT_STYLES[column.kind]


class Form:
    """A game adds its pages and its tests. The formulas in between go on a hidden Workings tab."""

    def __init__(self) -> None:
        self.pages: list[Page] = []
        self.handouts: list[Page] = []
        """Tabs with nothing to fill in, and so no verdict."""
        self.workings = Page(_("Workings"), locked=True, hidden=True)
        self._guard: Formula | None = None
        self._next_row = [0, 0, 0, 0]
        self._next_column = len(self._next_row)
        self._lists: dict[tuple[str | int, ...], Formula] = {}
        self._choices: dict[Column, WordList] = {}
        self._inputs: list[Inputs] = []
        self.unread: list[Page] = []
        """Tabs whose input cells are only for the coach's own use."""
        self.samples_in_text: dict[str, str] = {}
        """By a table's tab: what stands for {sample} in its example, such as a turn that is still to be played."""
        self.limits_in_text: dict[str, str] = {}
        """By a table's tab: what a coach who gives his orders as text must know of the league's settings."""

    def page(self, name: str, title: str, widths: Sequence[float]) -> Page:
        """A new tab, with the verdict on the whole sheet under its title."""
        page = Page(name, widths, frozen_rows=2, locked=True)
        page.title(title)
        self.pages.append(page)
        return page

    def work(self, formula: Content) -> Formula:
        """Give a figure a cell, so that other formulas can use it without repeating it."""
        return self._append(_FIGURES, formula)

    def column(self, items: Sequence[Content]) -> tuple[Formula, list[Formula]]:
        """Give a list a column. Returns its range and its cells. A range cannot be empty: an empty list gets a 0."""
        items = items or [0]
        column = self.spare_column()
        cells = [self.workings.cell(row, column, item) for row, item in enumerate(items)]
        return self.workings.down(column, 0, len(items)), cells

    def spare_column(self) -> int:
        """One of the Workings tab that nothing else will use."""
        self._next_column += 1
        return self._next_column - 1

    def constants(self, items: Sequence[str | int]) -> Formula:
        key = tuple(items)
        if key not in self._lists:
            column = self.spare_column()
            self.workings.put_down(column, items or [0])
            self._lists[key] = self.workings.down(column, 0, len(items) or 1)
        return self._lists[key]

    def _constant(self, text: str) -> Formula:
        return INDEX(self.constants([text]), 1)

    def input(
        self, page: Page, row: int, at: int, column: Column, values: Sequence[Content], high: int | None = None
    ) -> list[Formula]:
        """Input cells from `row` down, with a drop-down where the column has few values."""
        span = (row, at, row + len(values) - 1, at)
        if not values:
            return []
        if column.kind is Kind.CHOICE:
            page.limits.append(Limit(span, self.constants([_(c) for c in column.choices]), _(column.help)))
            values = [_(value) if isinstance(value, str) else value for value in values]
        elif high is not None:
            short = high - column.low <= _LONGEST_LIST
            allowed = self.constants(range(column.low, high + 1)) if short else (column.low, high)
            page.limits.append(Limit(span, allowed, _(column.help)))
        listed = self._choices_of(column) if column.kind is Kind.CHOICE else None
        self._watch(Inputs(page, at, row, len(values), column, listed))
        return [page.cell(row + n, at, value, input_style(column)) for n, value in enumerate(values)]

    def _watch(self, inputs: Inputs) -> None:
        """Cells that continue a run share its formulas."""
        if any(page is inputs.page for page in self.unread):
            return
        for run in self._inputs:
            below = run.page is inputs.page and (run.at, run.first + run.count) == (inputs.at, inputs.first)
            if below and (run.column, run.listed) == (inputs.column, inputs.listed):
                run.count += inputs.count
                return
        self._inputs.append(inputs)

    def pick(
        self,
        page: Page,
        row: int,
        at: int,
        column: Column,
        values: Sequence[Content],
        names: Sequence[str],
        also: Mapping[str, Sequence[str]] | None = None,
    ) -> list[Formula]:
        """Input cells for one of `names`. Returns, for each, the number of the name in it: 0 for a blank.

        `also` gives a name's other spellings, such as those of another language.
        """
        options = self.constants(names)
        if values:
            page.limits.append(Limit((row, at, row + len(values) - 1, at), options, _(column.help)))
        for n, value in enumerate(values):
            page.put(row + n, at, value, input_style(column))
        return self.names_in(page, row, at, column, len(values), names, also)

    def names_in(
        self,
        page: Page,
        row: int,
        at: int,
        column: Column,
        count: int,
        names: Sequence[str],
        also: Mapping[str, Sequence[str]] | None = None,
    ) -> list[Formula]:
        """As `pick`, for cells that are already on the page. A name is found with all its accents, or with none."""
        numbers = dict.fromkeys(column.blanks, 0)
        for n, name in enumerate(names, 1):
            for spelling in (name, *(also or {}).get(name, ())):
                for word in _as_it_may_be_typed(spelling):
                    numbers[word] = n
        words = WordList(numbers, self._constant)
        if count:
            self._watch(Inputs(page, at, row, count, column, words))
        return [words.number_in(page.cell(row + n, at, *page.cells[row + n, at])) for n in range(count)]

    def find(self, cell: Formula, names: Sequence[str]) -> Formula:
        """The number of the name in a cell, written with all its accents or none, or 0."""
        keys = [fold(name) for name in names]
        spelt, bare = self.constants(names).text, self.constants(keys).text
        text = self.work(Formula(f'SUBSTITUTE({as_text(cell).text},"\u2019","\'")', tidy(shown(cell.value))))
        found = f"SUMPRODUCT((({spelt}={text.text})+({bare}={text.text})>0)*ROW({spelt}))"
        return Formula(found, keys.index(fold(text.value)) + 1 if fold(text.value) in keys else 0)

    def fixed_rows(self, page: Page, row: int, keys: Sequence[str | int]) -> None:
        """The first column of a table whose formulas go by row, and would be wrong if it were sorted."""
        for n, key in enumerate(keys):
            page.put(row + n, 0, key, Style.TEXT if isinstance(key, str) else Style.NUMBER)
        if keys:
            moved = SUMPRODUCT(page.down(0, row, len(keys)).ne(self.constants(keys)) * 1) > 0
            self.refuse(
                moved, _("The rows of the {tab} tab have been sorted or changed. Undo that.").format(tab=page.name)
            )

    @contextmanager
    def only_if(self, test: Formula | None) -> Iterator[None]:
        """Tests added meanwhile count only while `test` holds."""
        outer, self._guard = self._guard, test
        yield
        self._guard = outer

    def choice(self, cell: Formula, column: Column) -> Formula:
        """The number of the choice in a cell: 0 for a blank, 1 for the first choice."""
        return self._choices_of(column).number_in(cell)

    def _choices_of(self, column: Column) -> WordList:
        if column not in self._choices:
            self._choices[column] = WordList(_choice_numbers(column), self._constant)
        return self._choices[column]

    def checks(self, page: Page, row: int, at: int, notes: Sequence[Formula], subjects: Formula) -> None:
        """A red note beside each row that has an error. The first one, with its subject, goes into the verdict."""
        if not notes:
            return
        for n, note in enumerate(notes):
            page.put(row + n, at, note, Style.FAULT)
        page.alerts.append(Alert((row, 0, row + len(notes) - 1, at), f'${address(row, at)}<>""', Light.RED))
        column = page.down(at, row, len(notes))
        index = self.work(first_filled(column))
        subject = as_text(INDEX(subjects, index))
        where = phrase(_("{tab}, row {row}"), tab=page.name, row=index + row)
        self.refuse(
            index > 0,
            joined(where, IF(subject.eq(""), "", joined(" (", subject, ")")), labelled("", ""), INDEX(column, index)),
        )

    def enforce(self, rules: Iterable[OrderRule]) -> None:
        """Rules that concern the whole sheet. An error turns the verdict red, and a warning amber."""
        for rule in rules:
            if rule.test is False:
                continue
            if rule.is_error:
                self.refuse(term(rule.test), rule.words())
            else:
                self.warn(term(rule.test), rule.words())

    def refuse(self, test: Formula, reason: Term) -> None:
        self._append(_ERRORS, IF(self._guarded(test), reason, ""))

    def warn(self, test: Formula, reason: Term) -> None:
        self._append(_WARNINGS, IF(self._guarded(test), reason, ""))

    def unsure(self, test: Formula, where: Term) -> None:
        """While `test` holds, formulas cannot tell what `check` will say of the place that `where` names.

        The verdict is then amber even if it has found an error, since that error may come from misreading the place.
        """
        self._append(_DOUBTS, IF(self._guarded(test), where, ""))

    def _test_inputs(self) -> None:
        """The reader tests every input cell, even one that the game then ignores."""
        if not self._inputs:
            return

        places = self.column([run.place for run in self._inputs])[0]

        def last(rows: Formula) -> tuple[Formula, Formula]:
            row = self.work(MAX(rows))
            place = INDEX(places, MATCH(row, rows, 0))
            return row > 0, joined(place, row)

        self.unsure(*last(self.column([run.last_unsure(self._constant) for run in self._inputs])[0]))
        found, where = last(self.column([run.last_refused() for run in self._inputs])[0])
        self.refuse(found, phrase(_("{cell} cannot hold this. Correct it, or clear it."), cell=where))

    def _guarded(self, test: Formula) -> Formula:
        return test if self._guard is None else AND(self._guard, test)

    def conclude(self, start: Page, row: int) -> None:
        """Work out the verdict, once every test is in, and show it on each tab."""
        red, amber = _("Not ready."), _("Ready, but look:")
        self._test_inputs()
        lists = [self.workings.down(at, 0, max(2, self._next_row[at])) for at in (_ERRORS, _WARNINGS, _DOUBTS)]
        errors, warnings, doubts = lists
        error, warning, doubt = (self.work(first_filled(cells)) for cells in lists)
        on_receipt = phrase(_("{cell} will be checked on receipt."), cell=INDEX(doubts, doubt))
        maybe = IF(error > 0, joined(" ", phrase(_("It may be refused: {fault}"), fault=INDEX(errors, error))), "")
        words = first_of(
            (doubt > 0, joined(amber + " ", on_receipt, maybe)),
            (error > 0, joined(red + " ", INDEX(errors, error))),
            (warning > 0, joined(amber + " ", INDEX(warnings, warning))),
            otherwise=_("Ready to send."),
        )
        # An error value typed or pasted into a cell spreads to here, and must not leave the banner green.
        broken = joined(red + " " + _("A cell holds an error value."))
        verdict = self.work(Formula(f"IFERROR({words.text},{broken.text})", words.value))
        start.put(row, 0, _("Verdict"), Style.LABEL)
        for page, at, column in [(start, row, 1), *((page, 1, 0) for page in self.pages)]:
            span = min(len(page.widths) - column, 1 + sum(w < _PHONE_WIDTH for w in accumulate(page.widths[column:])))
            page.put(at, column, verdict, Style.VERDICT, span)
            page.heights[at] = 60
            for opening, light in ((red, Light.RED), (amber, Light.AMBER)):
                test = f"LEFT(${address(at, column)},{len(opening)})={joined(opening).text}"
                page.alerts.append(Alert((at, column, at, column + span - 1), test, light))

    def _append(self, column: int, content: Content) -> Formula:
        self._next_row[column] += 1
        return self.workings.cell(self._next_row[column] - 1, column, content)


@lru_cache(maxsize=8192)
def _as_it_may_be_typed(name: str) -> tuple[str, ...]:
    """In lower case, with its accents and without. Phones curl an apostrophe as it is typed."""
    words = (name.lower(), fold(name))
    return tuple(dict.fromkeys(typed for word in words for typed in (word, word.replace("'", "\u2019"))))


@cache
def _choice_numbers(column: Column) -> dict[str, int]:
    """Each word of a column in lower case, with its accents and without, and the number of the choice that it means."""
    numbers: dict[str | None, int] = {choice: n for n, choice in enumerate((None, *column.choices))}
    spelt = {
        word.lower(): choice for choice, others in column.choices.items() for word in (*spellings(choice), *others)
    }
    words = {**spelt, **dict.fromkeys(column.blanks), **column.words}
    return {word: numbers[choice] for word, choice in words.items()}


def folded(cell: Formula) -> Formula:
    """A name without case or accents, as the reader compares it."""
    text = f"LOWER({as_text(cell).text})"
    for letter in ACCENTED:
        text = f'SUBSTITUTE({text},"{letter}","{fold(letter)}")'
    return Formula(text, fold(shown(cell.value)))


def is_blank(cell: Formula) -> Formula:
    """Of a cell for a number, where a dash means nothing too."""
    return OR(as_text(cell).eq(""), as_text(cell).eq("-"))


def whole(cell: Formula) -> Formula:
    """The whole number in a cell, even if it was typed as text: 0 for a blank."""
    text = as_text(cell).text
    number = f"VALUE({text})"
    figure = f"IF(MOD({number},1)+ISLOGICAL({cell.text})>0,{UNREADABLE},MAX({UNREADABLE},{number}))"
    value = cell.value or 0
    value = int(value) if isinstance(value, str) and value.isdecimal() else value
    return Formula(
        f'IF(OR({text}="",{text}="-"),0,IFERROR({figure},{UNREADABLE}))',
        value if isinstance(value, int) and value >= 0 else UNREADABLE,
    )


def headers(page: Page, row: int, names: Sequence[str], centred: range = range(0)) -> None:
    for column, name in enumerate(names):
        page.put(row, column, name, Style.CENTRED_HEADER if column in centred else Style.HEADER)
    page.heights[row] = 20
