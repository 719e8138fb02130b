"""Several names in a sentence: Dax, Metz and Sète."""

from collections.abc import Iterator, Sequence

from league_xl.core.gazette.phrases import Name
from league_xl.core.i18n import _


def in_words(names: Sequence[str]) -> str:
    return "".join(map(str, in_parts(names)))


def in_parts(names: Sequence[str | Name]) -> Iterator[str | Name]:
    """Each name stays apart, for its link."""
    before_the_last = _("and")
    for n, name in enumerate(names):
        if n:
            yield ", " if n < len(names) - 1 else f" {before_the_last} "
        yield name
