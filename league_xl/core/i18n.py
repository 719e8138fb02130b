"""Texts for users, through gettext."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache

from league_xl import locale

LANGUAGES = ("en", "fr")
DOMAIN = "league_xl"
_THOUSANDS, _POINT = {"en": ",", "fr": "\u00a0"}, {"en": ".", "fr": ","}


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    if language == LANGUAGES[0]:
        return gettext.NullTranslations()
    return gettext.translation(DOMAIN, locale.__path__[0], [language])


class _Speech:
    language = LANGUAGES[0]
    texts = catalogue(language)
    chosen = False


def language() -> str:
    return _Speech.language


@contextmanager
def speaking(language: str, *, chosen: bool = False) -> Iterator[None]:
    """With `chosen`, the user has asked for it, and `adopt` leaves it alone."""
    before = _Speech.language, _Speech.texts, _Speech.chosen
    _Speech.language, _Speech.texts, _Speech.chosen = language, catalogue(language), chosen
    try:
        yield
    finally:
        _Speech.language, _Speech.texts, _Speech.chosen = before


def adopt(language: str) -> None:
    """A command goes on in its league's language, once it has found out which that is."""
    if not _Speech.chosen:
        _Speech.language, _Speech.texts = language, catalogue(language)


def _(text: str) -> str:
    return _Speech.texts.gettext(text) if text else ""


def N_(text: str) -> str:
    """Mark a text that is declared now and translated when it is shown."""
    return text


@cache
def spellings(text: str) -> tuple[str, ...]:
    """A declared word in every language. What people type is read in all of them, so a result depends on none."""
    return tuple(dict.fromkeys(catalogue(own).gettext(text) if text else "" for own in LANGUAGES))


class _Figure(int):
    def __format__(self, spec: str) -> str:
        return super().__format__(spec).replace(",", _THOUSANDS[_Speech.language])


def grouped(amount: int) -> str:
    return format(_Figure(amount), ",")


def decimal(figure: str) -> str:
    return figure.replace(".", _POINT[_Speech.language])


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
        if ",}" in text:
            return text.format_map({key: _Figure(own) if type(own) is int else own for key, own in self.values.items()})
        return text.format_map(self.values)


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
