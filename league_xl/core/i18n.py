"""Texts for users, through gettext."""

import gettext
from collections.abc import Iterable
from dataclasses import dataclass, field

LANGUAGES = ("en",)
_catalogue = gettext.NullTranslations()


def _(text: str) -> str:
    return _catalogue.gettext(text)


def N_(text: str) -> str:
    """Mark a text that is declared now and translated when it is shown."""
    return text


@dataclass(frozen=True)
class Message:
    """A sentence that is translated when it is shown, so the record serves readers of any language."""

    template: str
    values: "dict[str, int | str | Message]" = field(default_factory=dict)
    plural: str | None = None

    def __str__(self) -> str:
        if self.plural is None:
            return _(self.template).format_map(self.values)
        return _catalogue.ngettext(self.template, self.plural, int(str(self.values["n"]))).format_map(self.values)


def msg(template: str, /, **values: int | str | Message) -> Message:
    return Message(template, values)


def nmsg(singular: str, plural: str, n: int, /, **values: int | str | Message) -> Message:
    return Message(singular, {"n": n, **values}, plural)


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
