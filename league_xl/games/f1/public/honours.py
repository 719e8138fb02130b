"""Each season's champions, with those from before the league moved in."""

from league_xl.core.i18n import _, labelled
from league_xl.core.layout.page import Content, Style
from league_xl.core.layout.publication import Listing, figures, text
from league_xl.core.past import PastHonour, letters_of
from league_xl.games.f1.state import State

_CONSTRUCTORS = {"constructor", "constructors", "constructeur", "constructeurs", "ecurie", "ecuries"}
_DRIVERS = {"driver", "drivers", "pilote", "pilotes"}
_FILLERS = ("championship", "championnat", "champion", "title", "titre", "des")
"""What a title may have beside one of those words."""


def honours(state: State) -> Listing:
    played = {honour.season: honour for honour in state.honours}
    seasons = sorted({*played, *(honour.season for honour in state.past_honours)}, reverse=True)
    rows: list[list[Content]] = []
    other_titles = []
    for season in seasons:
        past = [honour for honour in state.past_honours if honour.season == season]
        if honour := played.get(season):
            rows.append([season, honour.team, honour.maker, honour.points, honour.driver, honour.driver_team])
        else:
            rows.append([season, _take(past, _CONSTRUCTORS), None, None, _take(past, _DRIVERS), None])
        other_titles.append("; ".join(labelled(other.title, other.team) for other in past))
    columns = [
        *figures(_("Season")),
        *text(_("Constructor"), _("Maker")),
        *figures(_("Points")),
        *text(_("Driver"), _("Driver's team")),
    ]
    if any(other_titles):
        columns.append((_("Other titles"), Style.LONG_TEXT))
        rows = [[*row, titles or None] for row, titles in zip(rows, other_titles, strict=True)]
    return Listing(_("Honours"), _("Each season's champions."), columns, rows)


def _take(past: list[PastHonour], words: set[str]) -> str | None:
    """The winner of the first title that is one of these words. It is removed from `past`."""
    for honour in past:
        title = letters_of(honour.title)
        for filler in _FILLERS:
            title = title.replace(filler, "")
        if title in words:
            past.remove(honour)
            return honour.team
    return None
