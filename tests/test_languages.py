"""The catalogue itself. tests/contract/test_in_french.py plays with it."""

import gettext
import io
import re
from collections import Counter
from string import Formatter

import pytest

from league_xl.core.i18n import catalogue, msg, speaking, spellings
from league_xl.core.typed_words import fold
from league_xl.games import GAMES
from league_xl.sheets.workbooks.office_book import office_tables
from league_xl.sheets.workbooks.order_sheet import START
from tools import locale

FRENCH = locale.translations("fr")


def fields(text):
    return {(name, spec) for _words, name, spec, _conversion in Formatter().parse(text) if name is not None}


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def is_translated(text):
    return text in FRENCH and not FRENCH[text].fuzzy and all(forms(FRENCH[text].string))


@pytest.mark.parametrize("part", ["common", *GAMES])
def test_every_text_is_translated(part):
    texts = [text for text, files in locale.texts().items() if locale.part_of(files) == part]
    assert [text for text in texts if not is_translated(text)] == []


def test_the_compiled_catalogue_is_current():
    fresh = gettext.GNUTranslations(io.BytesIO(locale.compiled("fr")))._catalog
    assert {**catalogue("fr")._catalog, "": ""} == {**fresh, "": ""}, "run: make locale"
    assert FRENCH.keys() <= locale.texts().keys(), "run: make locale"


def test_a_translation_has_the_same_fields_as_its_text():
    wrong = [
        text
        for text, message in FRENCH.items()
        if any(fields(form) != fields(forms(text)[-1]) for form in forms(message.string))
    ]
    assert wrong == []


def test_no_text_is_singular_in_one_place_and_counted_in_another():
    assert [text for text, n in Counter(forms(text)[0] for text in locale.texts()).items() if n > 1] == []


def test_french_amounts_have_no_comma_that_would_read_as_a_decimal_point():
    with speaking("fr"):
        assert str(msg("{amount:+,}", amount=1200)) == "+1\u00a0200"


def clashes(words):
    meanings = {}
    for word in words:
        for spelling in spellings(word):
            meanings.setdefault(fold(spelling), set()).add(word)
    return [alike for alike in meanings.values() if len(alike) > 1]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_word_that_the_reader_looks_for_has_two_meanings(game):
    for tables in ((START, *game.tables), office_tables(game)):
        assert clashes({table.tab for table in tables}) == []
        for table in tables:
            # Numbers adds " - Table 1", and a tab's name ends at 31 characters.
            assert all(re.fullmatch(r"[\w ]{1,20}", name) for name in spellings(table.tab))
            assert clashes([column.header for column in (*table.columns, *table.labels)]) == []
            for column in (*table.columns, *table.labels):
                for choice, others in column.choices.items():
                    assert {column.words[fold(word)] for word in (*spellings(choice), *others)} == {choice}
    assert clashes(column.header for column in game.rulings.corrections) == []
