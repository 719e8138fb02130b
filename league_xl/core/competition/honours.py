"""Titles won, and how the master shows them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from league_xl.core.i18n import Message, _, labelled, verbatim
from league_xl.core.layout.page import Content
from league_xl.core.layout.publication import Listing, figures, text
from league_xl.core.past import Past


@dataclass(frozen=True)
class Honour:
    season: int
    title: Message
    team: str
    """The name that it had then."""

    @property
    def cells(self) -> tuple[Content, ...]:
        """Its row of the Honours tab."""
        return self.season, str(self.title), self.team


def past_honours(past: Past) -> tuple[Honour, ...]:
    """Those of the office's Honours tab, oldest first, as a season keeps its own."""
    oldest_first = sorted(past.honours, key=lambda honour: honour.season)
    return tuple(Honour(honour.season, verbatim(honour.title), honour.team) for honour in oldest_first)


def honours_tab(honours: Iterable[Honour], note: str, headers: Sequence[str], strong: Iterable[int] = ()) -> Listing:
    """`headers` are those after Season, and `strong` are the rows in bold."""
    columns = [*figures(_("Season")), *text(*headers)]
    return Listing(_("Honours"), note, columns, [honour.cells for honour in honours], frozenset(strong))


def honour_headlines(honours: Iterable[Honour], season: int, label: str) -> list[tuple[str, str]]:
    """One for each honour of `season`."""
    return [(label, labelled(honour.title, honour.team)) for honour in honours if honour.season == season]
