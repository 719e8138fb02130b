"""Texts for users, through gettext.

One catalogue has the texts of league-xl and of the games that ship with it. A game from another package brings its own,
which is looked in second, and only while a command works with that game. So it changes nobody else's words.
"""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache

from league_xl import locale

LANGUAGES = ("en", "fr")
SOURCE_LANGUAGE = LANGUAGES[0]
DOMAIN = "league_xl"
_THOUSANDS_SEPARATOR = {"en": ",", "fr": "\u00a0"}
_DECIMAL_MARK = {"en": ".", "fr": ","}


@dataclass(frozen=True)
class GameCatalogue:
    """Where a game's compiled translations are: `folder/fr/LC_MESSAGES/domain.mo`."""

    folder: str
    domain: str


class _Speech:
    """How texts are translated at present."""

    language = SOURCE_LANGUAGE
    chosen = False
    game_catalogue: GameCatalogue | None = None
    texts = gettext.NullTranslations()


@cache
def catalogue(language: str, of_game: GameCatalogue | None = None) -> gettext.NullTranslations:
    """A text that has no translation stays in English."""
    if language == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    # Each call gives a new object, so the game's catalogue is added to no other.
    texts = gettext.translation(DOMAIN, locale.__path__[0], [language])
    if of_game:
        texts.add_fallback(gettext.translation(of_game.domain, of_game.folder, [language], fallback=True))
    return texts


def use_game_catalogue(of_game: GameCatalogue | None) -> None:
    """It takes the place of any other game's. One that is damaged raises here, and is not taken."""
    if of_game == _Speech.game_catalogue:
        return
    for code in LANGUAGES:
        catalogue(code, of_game)
    _Speech.game_catalogue = of_game
    _speak(_Speech.language)
    spellings.cache_clear()


def _speak(language: str) -> None:
    _Speech.texts = catalogue(language, _Speech.game_catalogue)
    _Speech.language = language


def language() -> str:
    return _Speech.language


@contextmanager
def speaking(language: str, *, chosen: bool = False) -> Iterator[None]:
    """With `chosen`, the user has asked for it, and `adopt` leaves it alone."""
    language_before = _Speech.language
    chosen_before = _Speech.chosen
    _speak(language)
    _Speech.chosen = chosen
    try:
        yield
    finally:
        _speak(language_before)
        _Speech.chosen = chosen_before


def adopt(language: str) -> None:
    """A command goes on in its league's language, once it has found out which that is."""
    if not _Speech.chosen:
        _speak(language)


def _(text: str) -> str:
    return _Speech.texts.gettext(text) if text else ""


def N_(text: str) -> str:
    """Mark a text that is declared now and translated when it is shown."""
    return text


@cache
def spellings(text: str) -> tuple[str, ...]:
    """A declared word in every language. What people type is read in all of them, so a result depends on none."""
    if not text:
        return ("",)
    translations = [catalogue(code, _Speech.game_catalogue).gettext(text) for code in LANGUAGES]
    return tuple(dict.fromkeys(translations))


class _Figure(int):
    """A whole number whose thousands are set apart as the present language does it."""

    def __format__(self, spec: str) -> str:
        return super().__format__(spec).replace(",", _THOUSANDS_SEPARATOR[_Speech.language])


def grouped(amount: int) -> str:
    return format(_Figure(amount), ",")


def decimal(figure: str) -> str:
    return figure.replace(".", _DECIMAL_MARK[_Speech.language])


@dataclass(frozen=True)
class Message:
    """A sentence that is translated when it is shown, so the record serves readers of any language."""

    template: str
    values: "dict[str, int | str | Message]" = field(default_factory=dict)
    plural: str | None = None

    def __str__(self) -> str:
        if self.plural is None:
            text = _(self.template)
        else:
            text = _Speech.texts.ngettext(self.template, self.plural, int(str(self.values["n"])))
        if ",}" not in text:
            return text.format_map(self.values)
        figures = {name: _Figure(value) for name, value in self.values.items() if type(value) is int}
        return text.format_map(self.values | figures)


def msg(template: str, /, **values: int | str | Message) -> Message:
    return Message(template, values)


def nmsg(singular: str, plural: str, n: int, /, **values: int | str | Message) -> Message:
    return Message(singular, {"n": n, **values}, plural)


def verbatim(text: str) -> Message:
    """Users' own words."""
    return Message("{text}", {"text": text})


def labelled(label: object, value: object) -> str:
    """French has a space before its colon."""
    return _("{label}: {value}").format(label=label, value=value)


def in_turn(items: Iterable[str | Message]) -> Message:
    """A list whose items are translated when it is shown."""
    values: dict[str, int | str | Message] = {f"n{n}": item for n, item in enumerate(items)}
    return Message(", ".join(f"{{{key}}}" for key in values), values)


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
