"""The league's tables."""

from collections.abc import Sequence

from league_xl.core.competition.standings_tab import standings_tab
from league_xl.core.competition.title_race import title_races
from league_xl.core.i18n import _
from league_xl.core.layout.page import Content
from league_xl.core.layout.publication import Listing, Race, figures, text
from league_xl.games.football.model import Phase
from league_xl.games.football.moving_in.teams import CUP_FAIR_PLAY, FAIR_PLAY, FAIR_PLAY_THIS_HALF, TRAINEES_USED
from league_xl.games.football.public.source import Source
from league_xl.games.football.season.table import fair_play, table_results
from league_xl.games.football.sheet.shared.columns import yes_or_no


def standings(source: Source) -> Listing:
    note = _("Tie-break names the rule that placed a club among those level with it on points.")
    return standings_tab(source.tables, source.names, note)


def races(source: Source) -> list[Race]:
    results = table_results(source.state.played(Phase.LEAGUE))
    return title_races(source.tables, results, source.matchdays, source.rules, source.state.extra_points)


def scorers(source: Source) -> Listing:
    rows: list[list[Content]] = []
    for division, best in source.scorers.items():
        ranks = _shared_ranks([scorer.goals for scorer in best])
        for scorer in best:
            rows.append([division.cell, ranks[scorer.goals], scorer.name, source.names[scorer.team], scorer.goals])
    columns = [*figures(_("Division"), _("Rank")), *text(_("Player"), _("Team")), *figures(_("Goals"))]
    return Listing(_("Top scorers"), _("League goals, by division."), columns, rows, _leaders(rows))


def fair_play_table(source: Source) -> Listing:
    """The later half first (football-184)."""
    rows = [*_fair_play_rows(source, half=2), *_fair_play_rows(source, half=1)]
    columns = [*figures(_("Division"), _("Rank")), *text(_("Team")), *figures(_("Half"), _("League"), _("Cup"))]
    note = _("Points against, for cards. The fewest in the league win.")
    return Listing(_("Fair play"), note, columns, rows, _leaders(rows))


def _fair_play_rows(source: Source, half: int) -> list[list[Content]]:
    league = fair_play(source.state, Phase.LEAGUE, half)
    cup = fair_play(source.state, Phase.CUP, half)
    if not league:
        return []
    rows: list[list[Content]] = []
    for division, table in source.tables.items():
        teams = sorted((row.team for row in table), key=lambda team: league[team])
        ranks = _shared_ranks([league[team] for team in teams])
        rows += [
            [division.cell, ranks[league[team]], source.names[team], half, league[team], cup[team]] for team in teams
        ]
    return rows


def clubs(source: Source) -> Listing:
    """The public columns of the office's Teams tab."""
    state = source.state
    half = state.day(min(source.context.round, state.days[-1].round)).half
    points = (fair_play(state, Phase.LEAGUE), fair_play(state, Phase.LEAGUE, half), fair_play(state, Phase.CUP, half))
    rows: list[list[Content]] = []
    for team, club in state.clubs.items():
        trainees = min(club.trainees_found, source.rules.free_trainees)
        rows.append([source.names[team], trainees, *(against[team] for against in points)])
    counts = (TRAINEES_USED, FAIR_PLAY, FAIR_PLAY_THIS_HALF, CUP_FAIR_PLAY)
    columns = [*text(_("Team")), *figures(*(_(column.header) for column in counts))]
    note = _("Fair play counts points against, for cards. The cup's are those of this half-season.")
    return Listing(_("Clubs"), note, columns, rows)


def sheets_owed(source: Source) -> Listing:
    rows = [(sheet.round, source.names[sheet.team], _(yes_or_no(sheet.in_time))) for sheet in source.sheets]
    columns = [*figures(_("Round")), *text(_("Team")), *figures(_("In time"))]
    return Listing(_("Sheets owed"), _("A house rule gives or takes cash for these order sheets."), columns, rows)


def _shared_ranks(best_first: Sequence[int]) -> dict[int, int]:
    """The rank of each figure. Equal figures share one."""
    ranks: dict[int, int] = {}
    for rank, figure in enumerate(best_first, 1):
        ranks.setdefault(figure, rank)
    return ranks


def _leaders(rows: Sequence[Sequence[Content]]) -> frozenset[int]:
    """The rows whose Rank is 1."""
    return frozenset(n for n, (_division, rank, *_rest) in enumerate(rows) if rank == 1)
