"""Cells that hold one word of a list, or several, and the formulas that read them."""

from collections.abc import Iterable, Mapping, Sequence

from league_xl.core.i18n import _
from league_xl.core.layout.formula import Formula, in_array
from league_xl.core.layout.page import Content, Limit, Page
from league_xl.core.orders.form import Form, as_text
from league_xl.core.orders.tables import Column

_PLAIN_PUNCTUATION = {"\u2013": "-", "\u2212": "-", "\u2019": "'"}
# Each word goes between two line feeds of its own, so that 1 is not found in 11. `as_text` leaves none in a word.
_EDGE = "CHAR(10)"


def suggested(
    form: Form, page: Page, top: int, at: int, column: Column, typed: Sequence[Content], words: Sequence[str]
) -> list[Formula]:
    """Input cells whose drop-down does not stop a captain from typing something else."""
    span = (top, at, top + len(typed) - 1, at)
    page.limits.append(Limit(span, form.constants(words), _(column.help), strict=False))
    return form.input(page, top, at, column, typed)


def substituted(text: Formula, changes: Mapping[str, str]) -> Formula:
    """One change after the other."""
    for old, new in changes.items():
        text = Formula(f'SUBSTITUTE({text.text},"{old}","{new}")', text.value.replace(old, new))
    return text


def trimmed(text: Formula) -> Formula:
    return Formula(f"TRIM({text.text})", " ".join(text.value.split()))


def lower_text(cell: Formula) -> Formula:
    """In lower case, and with the punctuation that the reader makes of it."""
    text = substituted(as_text(cell), _PLAIN_PUNCTUATION)
    return Formula(f"LOWER({text.text})", text.value.lower())


def spaced_words(cell: Formula) -> Formula:
    """A cell's words in lower case, with spaces where it has commas or semicolons."""
    return substituted(lower_text(cell), {",": " ", ";": " "})


def word_counts(form: Form, text: Formula, *lists: Iterable[str]) -> list[Formula]:
    """How many words a text in lower case has, and then how many of them are in each list."""
    words = text.value.split()
    text = form.work(trimmed(text))
    count = Formula(f'IF({text.text}="",0,LEN({text.text})-LEN(SUBSTITUTE({text.text}," ",""))+1)', len(words))
    marked = _marked(form, f'SUBSTITUTE({text.text}," ",{_EDGE}&{_EDGE})', words or [""])
    return [form.work(count), *(_count_among(form, marked, known) for known in lists)]


def cells_among(form: Form, cells: Sequence[Formula], known: Iterable[str]) -> Formula:
    """How many of the cells hold one of the words, and nothing else."""
    texts = [as_text(cell) for cell in cells]
    joined = Formula(f"&{_EDGE}&{_EDGE}&".join(text.text for text in texts), "")
    plain = substituted(joined, _PLAIN_PUNCTUATION)
    marked = _marked(form, f"LOWER({plain.text})", [text.value.lower() for text in texts])
    return _count_among(form, marked, known)


def _marked(form: Form, inside: str, words: Sequence[str]) -> Formula:
    """The brackets keep the outer line feeds, which LibreOffice would strip from the stored result."""
    value = "".join(f"\n{word}\n" for word in words)
    return form.work(Formula(f'"["&{_EDGE}&{inside}&{_EDGE}&"]"', f"[{value}]"))


def _count_among(form: Form, marked: Formula, known: Iterable[str]) -> Formula:
    words = sorted({word.lower() for word in known})
    options = f"{_EDGE}&{form.constants(words).text}&{_EDGE}"
    # Taking a word out of the text shortens it by that word's length, each time that the word is there.
    text = f'SUM((LEN({marked.text})-LEN(SUBSTITUTE({marked.text},{options},"")))/LEN({options}))'
    count = sum(marked.value.count(f"\n{word}\n") for word in words)
    return form.work(in_array(Formula(text, count)))
