"""The Choice column of the Orders tab. What it takes depends on the row's action."""

from collections.abc import Sequence
from typing import NamedTuple

from league_xl.core.i18n import N_, Message, _, msg
from league_xl.core.layout.formula import COUNTIF, IF, INDEX, LEN, NOT, SUBSTITUTE, Formula, without_letters
from league_xl.core.layout.page import Content, Page
from league_xl.core.orders.form import Form, as_text, folded
from league_xl.core.orders.form_parts import Case
from league_xl.core.orders.order_rules import OrderRule, given
from league_xl.core.orders.tables import Column, Kind
from league_xl.core.problems import ProblemType
from league_xl.core.turn_based.form_words import suggested
from league_xl.core.typed_words import fold
from league_xl.games.quidditch.deeds import RINGS, STANCES, Deed, Skill
from league_xl.games.quidditch.orders import HALVE
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.sheet.plan_rows import RowReader
from league_xl.games.quidditch.sheet.shared import DEED_NUMBERS, is_deed
from league_xl.games.quidditch.sheet.words import Word, by_spelling, count_held, shown_word
from league_xl.games.quidditch.zones import SECTORS, sector_letter

CHOICE = Column(N_("Choice"), Kind.TEXT, N_("A ring, sectors, the Snitch's number, a stance or a skill."))

BAD_CHOICE = ProblemType("bad-choice", N_("With this action, Choice takes {what}."), "quidditch-60")

_WHAT_IT_TAKES = {
    Deed.SHOOT: N_("a ring: 13, 15 or 17"),
    Deed.PROTECT: N_("a stance from 1 to 6"),
    Deed.HARASS: N_("a skill"),
    Deed.CATCH: N_("a number, or HALVE"),
    Deed.SPOT: N_("sectors in order, such as W N C"),
}
_NOTHING = N_("nothing")
_KEYS_A_DEED = 1000


def choices(deed: Deed, rules: Rules) -> list[str]:
    """SPOT's sectors are too many to list."""
    match deed:
        case Deed.SHOOT:
            return list(map(str, RINGS))
        case Deed.PROTECT:
            return list(map(str, STANCES))
        case Deed.HARASS:
            return list(Skill)
        case Deed.CATCH:
            return [Word(HALVE), *map(str, range(1, rules.snitch_faces + 1))]
    return []


# The rules


def _sector_letters(text: Formula) -> Formula:
    """O is the French for W."""
    return SUBSTITUTE(without_letters(text, " ,;"), "O", "W")


def _sectors_rule(letters: Formula) -> OrderRule:
    """For SPOT: each letter is a sector, and none comes twice."""
    is_wrong = count_held(letters, SECTORS).ne(LEN(letters))
    return OrderRule(is_wrong, BAD_CHOICE, CHOICE, what=msg(_WHAT_IT_TAKES[Deed.SPOT]))


def _listed_rule(deed: Formula, text: Formula, is_listed: Formula, takes: Formula | Message) -> OrderRule:
    """For any other deed: one of its `choices`. Only HARASS cannot do without."""
    is_wrong = IF(text.eq(""), is_deed(deed, Deed.HARASS), NOT(is_listed))
    return OrderRule(is_wrong, BAD_CHOICE, CHOICE, what=takes)


# Reading


def read_choice(rules: Rules, reader: RowReader, deed: Deed) -> str:
    text = reader.row.text(CHOICE)
    if deed is Deed.SPOT:
        letters = _sector_letters(given(text))
        reader.require([_sectors_rule(letters)])
        return str(letters.value)
    known = {fold(spelling): word for spelling, word in by_spelling(choices(deed, rules)).items()}
    takes = msg(_WHAT_IT_TAKES.get(deed, _NOTHING))
    reader.require([_listed_rule(given(DEED_NUMBERS[deed]), given(text), given(fold(text) in known), takes)])
    return known.get(fold(text), "")


# Laying out


def lay_out_choices(rules: Rules, form: Form, page: Page, top: int, at: int, typed: Sequence[Content]) -> list[Formula]:
    shown = {str(word): shown_word(word) for deed in DEED_NUMBERS for word in choices(deed, rules)}
    contents = [shown.get(text, _shown_sectors(text)) if isinstance(text, str) else text for text in typed]
    return suggested(form, page, top, at, CHOICE, contents, list(shown.values()))


def _shown_sectors(text: str) -> str:
    """Any other text stays as it is."""
    return " ".join(str(sector_letter(word)) for word in text.split(" "))


class ChoiceFormulas(NamedTuple):
    text: Formula
    sectors: Formula
    """Its letters, if it is SPOT's."""
    case: Case
    """What can be wrong with it."""


class ChoiceLookup:
    """Each deed's choices, in a form that formulas can search."""

    def __init__(self, rules: Rules, form: Form) -> None:
        self._form = form
        pairs = [(deed, fold(spelling)) for deed in DEED_NUMBERS for spelling in by_spelling(choices(deed, rules))]
        self._words = list(dict.fromkeys(word for _deed, word in pairs))
        keys = [DEED_NUMBERS[deed] * _KEYS_A_DEED + self._words.index(word) + 1 for deed, word in pairs]
        self._keys = form.constants(keys)
        self._takes = form.constants([_(_WHAT_IT_TAKES.get(deed, _NOTHING)) for deed in DEED_NUMBERS])

    def formulas(self, cell: Formula, deed: Formula) -> ChoiceFormulas:
        form = self._form
        text = form.work(as_text(cell))
        letters = form.work(_sector_letters(text))
        word = form.find(form.work(folded(cell)), self._words)
        is_listed = COUNTIF(self._keys, deed * _KEYS_A_DEED + word) > 0
        listed = _listed_rule(deed, text, is_listed, INDEX(self._takes, deed))
        is_wrong = IF(is_deed(deed, Deed.SPOT), _sectors_rule(letters).test, listed.test)
        return ChoiceFormulas(text, letters, (is_wrong, listed.words()))
