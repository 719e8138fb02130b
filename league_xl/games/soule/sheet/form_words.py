"""Cells that take one word from a list, or a pasted string of them."""

from collections.abc import Sequence

from league_xl.core.form import Form, as_text
from league_xl.core.formula import Formula, in_array
from league_xl.core.settings import words_of


def word_counts(form: Form, cell: Formula, known: Sequence[str]) -> tuple[Formula, Formula]:
    """How many words a cell holds, and how many of them are among `known`, which are in upper case."""
    text, words = as_text(cell).text, words_of(as_text(cell).value.upper())
    for odd, plain in ((",", " "), (";", " "), ("\u2013", "-"), ("\u2212", "-")):
        text = f'SUBSTITUTE({text},"{odd}","{plain}")'
    # Each word gets brackets of its own, so that neighbours share no space and 1 is not found in 11.
    marked = form.work(Formula(f'"["&SUBSTITUTE(UPPER(TRIM({text}))," ","][")&"]"', f"[{']['.join(words)}]")).text
    options = form.constants([f"[{word}]" for word in known]).text
    count = f'IF({marked}="[]",0,LEN({marked})-LEN(SUBSTITUTE({marked},"[","")))'
    found = f'SUMPRODUCT((LEN({marked})-LEN(SUBSTITUTE({marked},{options},"")))/LEN({options}))'
    return form.work(Formula(count, len(words))), form.work(
        in_array(Formula(found, sum(word in known for word in words)))
    )
