"""Honours and past seasons. Clubs appear under the names that they had then."""

from league_xl.core.i18n import _
from league_xl.core.layout.publication import Listing, figures, text
from league_xl.games.football.public.source import Source


def honours(own: Source) -> Listing:
    won = sorted(own.state.honours, key=lambda honour: (-honour.season, not honour.major))
    return Listing(
        _("Honours"),
        _("Titles and awards, latest season first."),
        [*figures(_("Season")), *text(_("Honour"), _("Team"), _("Player"))],
        [(honour.season, str(honour.title), honour.team, honour.player) for honour in won],
        frozenset(n for n, honour in enumerate(won) if honour.major),
    )


def past_seasons(own: Source) -> Listing:
    finishes = sorted(own.state.finishes, key=lambda finish: -finish.season)
    return Listing(
        _("Past seasons"),
        _("Final tables. Each finished season also has a master of its own."),
        [*figures(_("Season"), _("Division"), _("Rank")), *text(_("Team")), *figures(_("Points")), *text(_("Then"))],
        [(f.season, f.division.cell, f.rank, f.team, f.points, f.fate and _(f.fate)) for f in finishes],
        frozenset(n for n, finish in enumerate(finishes) if finish.rank == 1),
    )
