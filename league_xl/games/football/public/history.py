"""Honours, past seasons and imported rounds. Clubs appear under the names that they had then."""

from league_xl.core.competition.honours import honours_tab
from league_xl.core.i18n import _
from league_xl.core.layout.publication import Listing, figures, text
from league_xl.games.football.public.source import Source
from league_xl.games.football.season.calendar import title


def honours(source: Source) -> Listing:
    won = sorted(source.state.honours, key=lambda honour: (-honour.season, not honour.major))
    return honours_tab(
        won,
        _("Titles and awards, latest season first."),
        (_("Honour"), _("Team"), _("Player")),
        strong=(n for n, honour in enumerate(won) if honour.major),
    )


def imported_rounds(source: Source) -> Listing:
    state = source.state
    rows = [(day.round, str(title(day))) for day in state.days if day.round < state.imported_before]
    note = _(
        "These were played before the league moved in. Their results count, and the ledger has none of their money."
    )
    return Listing(_("Imported rounds"), note, [*figures(_("Round")), *text(_("Stage"))], rows)


def past_seasons(source: Source) -> Listing:
    finishes = sorted(source.state.finishes, key=lambda finish: -finish.season)
    return Listing(
        _("Past seasons"),
        _("Final tables. Each finished season also has a master of its own."),
        [*figures(_("Season"), _("Division"), _("Rank")), *text(_("Team")), *figures(_("Points")), *text(_("Then"))],
        [
            (finish.season, finish.division.cell, finish.rank, finish.team, finish.points, _(finish.fate))
            for finish in finishes
        ],
        frozenset(n for n, finish in enumerate(finishes) if finish.rank == 1),
    )
