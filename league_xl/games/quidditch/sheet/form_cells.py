"""Formulas that read a plan's cells as `check_plan` does."""

from collections.abc import Iterable, Sequence
from string import digits

from league_xl.core.layout.formula import AND, IF, LEN, OR, SUM, SUMPRODUCT, Formula, joined
from league_xl.core.layout.page import Page
from league_xl.core.orders.form import UNREADABLE, Form, as_text, folded, input_style
from league_xl.core.orders.tables import Column, Kind
from league_xl.core.turn_based.form_words import lower_text, spaced_words, substituted, trimmed, word_counts
from league_xl.games.quidditch.deeds import RINGS
from league_xl.games.quidditch.sheet.words import IN_METRES, by_word, shown_word, squeezed


def word_cells(
    form: Form, page: Page, top: int, at: int, column: Column, typed: Sequence[object], known: Sequence[str]
) -> list[Formula]:
    """Drop-downs of a closed list. Returns the number of each cell's word, in whichever language it is typed."""
    spelt = {str(word): shown_word(word) for word in known}
    contents = [spelt.get(str(word), str(word)) if word else None for word in typed]
    also = {shown_word(word): [*by_word([word]), *column.choices.get(word, ())] for word in known}
    picks = [form.work(n) for n in form.pick(page, top, at, column, contents, list(spelt.values()), also)]
    if column.kind is Kind.CHOICE:
        return picks
    # Spaces do not matter either, as in "PE <= 10".
    numbers = {squeezed(word): n for n, spellings in enumerate(also.values(), 1) for word in spellings}
    words, shifted = form.constants(list(numbers)), form.constants([n - UNREADABLE for n in numbers.values()])
    found = []
    for row, (content, pick) in enumerate(zip(contents, picks, strict=True), top):
        text = substituted(lower_text(page.cell(row, at, content, input_style(column))), {" ": ""})
        found.append(form.work(IF(pick.eq(UNREADABLE), SUMPRODUCT(words.eq(text) * shifted) + UNREADABLE, pick)))
    return found


def has_figure(cell: Formula) -> Formula:
    """1 if a cell for a number is filled in, even with 0, and otherwise 0."""
    return AND(as_text(cell).ne(""), as_text(cell).ne("-")) * 1


def count_held(text: Formula, characters: Iterable[str]) -> Formula:
    """How many of the characters are in the text, however often."""
    return SUM(*((LEN(substituted(text, {character: ""})) < LEN(text)) * 1 for character in characters))


def has_unknown_item(form: Form, cell: Formula, known: Iterable[str]) -> Formula:
    """For a list with commas."""
    items = substituted(form.work(folded(cell)), {" ": "", ",": " "})
    count, found = word_counts(form, items, map(squeezed, by_word(known)))
    return found < count


def has_bad_rings(form: Form, cell: Formula) -> Formula:
    text = joined(" ", form.work(substituted(trimmed(spaced_words(cell)), IN_METRES)))
    count, listed = word_counts(form, text, map(str, RINGS))
    starts = [f" {ring}:" for ring in RINGS]
    # With x for each ring and 9 for each digit, a ring and its weight read x9 or x99.
    weights = form.work(trimmed(substituted(text, dict.fromkeys(starts, " x"))))
    _count, well_formed = word_counts(form, substituted(weights, dict.fromkeys(digits[:-1], "9")), ("x9", "x99"))
    all_zero = trimmed(substituted(weights, {"x00": "", "x0": ""})).eq("")
    return AND(listed < count, OR(count_held(text, starts) < count, well_formed < count, all_zero))
