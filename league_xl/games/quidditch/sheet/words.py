"""The game's own words in a cell: how they are shown, how they may be typed, and the formulas that read them."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from league_xl.core.i18n import _, spellings
from league_xl.core.layout.formula import IF, LEN, SUBSTITUTE, SUM, SUMPRODUCT, Formula
from league_xl.core.layout.page import Page
from league_xl.core.orders.form import UNREADABLE, Form, input_style, is_blank
from league_xl.core.orders.tables import Column, Kind
from league_xl.core.turn_based.form_words import lower_text
from league_xl.core.typed_words import fold

_CAPITAL = 0.2
"""How much wider than a digit it is."""


class Word(str):
    """One of the game's own words with a number or a name after it. As text it is the English, which orders store."""

    start: str
    end: str

    def __new__(cls, start: str, end: object = "") -> "Word":
        word = super().__new__(cls, f"{start}{end}")
        word.start = start
        word.end = end if isinstance(end, str) else str(end)
        return word


def shown_word(word: object) -> str:
    """In the sheet's language. A player's name stays as it is, even if it is also a word."""
    if isinstance(word, Word):
        return _(word.start) + shown_word(word.end)
    return _(word) if isinstance(word, StrEnum) else str(word)


def width_for(words: Iterable[object], least: float) -> float:
    """Of a column that must show any of these, in the sheet's language."""
    widths = (len(text) + _CAPITAL * sum(map(str.isupper, text)) for text in map(shown_word, words))
    return max(least, *(int(width) + 1 for width in widths))


def by_spelling(words: Iterable[str]) -> dict[str, str]:
    """Each word, by its spelling in every language."""
    return {spelling: str(word) for word in words for spelling in _spellings(word)}


def _spellings(word: str) -> Iterable[str]:
    if isinstance(word, Word):
        return [start + end for start in spellings(word.start) for end in _spellings(word.end)]
    return spellings(word) if isinstance(word, StrEnum) else (word,)


def squeezed(word: str) -> str:
    """Without case, accents or spaces."""
    return fold(word).replace(" ", "")


def word_cells(
    form: Form, page: Page, top: int, at: int, column: Column, typed: Sequence[object], known: Sequence[str]
) -> list[Formula]:
    """Drop-downs of a closed list. Returns the number of each cell's word, in whichever language it is typed."""
    shown = {str(word): shown_word(word) for word in known}
    contents = [shown.get(str(word), str(word)) if word else None for word in typed]
    also = {shown_word(word): [*by_spelling([word]), *column.choices.get(word, ())] for word in known}
    picks = [form.work(pick) for pick in form.pick(page, top, at, column, contents, list(shown.values()), also)]
    if column.kind is Kind.CHOICE:
        return picks

    # A word that was not found is looked for again without its spaces, as in "PE <= 10".
    numbers = {squeezed(word): number for number, words in enumerate(also.values(), 1) for word in words}
    squeezed_words = form.constants(list(numbers))
    shifted = form.constants([number - UNREADABLE for number in numbers.values()])
    results = []
    for row, (content, pick) in enumerate(zip(contents, picks, strict=True), top):
        text = SUBSTITUTE(lower_text(page.cell(row, at, content, input_style(column))), " ", "")
        second_try = SUMPRODUCT(squeezed_words.eq(text) * shifted) + UNREADABLE
        results.append(form.work(IF(pick.eq(UNREADABLE), second_try, pick)))
    return results


def has_figure(cell: Formula) -> Formula:
    """1 if a cell for a number is filled in, even with 0, and otherwise 0."""
    return IF(is_blank(cell), 0, 1)


def count_held(text: Formula, characters: Iterable[str]) -> Formula:
    """How many of the characters are in the text, however often."""
    length = LEN(text)
    return SUM(*(IF(LEN(SUBSTITUTE(text, character, "")) < length, 1, 0) for character in characters))
