"""The league's tables."""

from league_xl.core.competition.standings import points, short_headers, tallies
from league_xl.core.i18n import _
from league_xl.core.layout.page import Content, Style
from league_xl.core.layout.publication import Listing, Race, figures, text
from league_xl.games.football.model import Division, Phase
from league_xl.games.football.public.source import Source
from league_xl.games.football.season.table import fair_play, scores


def _leaders(rows: list[list[Content]]) -> frozenset[int]:
    return frozenset(n for n, row in enumerate(rows) if row[1] == 1)


def standings(own: Source) -> Listing:
    counts = (_("Played"), _("Won"), _("Drawn"), _("Lost"), _("For"), _("Against"), _("Difference"))
    rows: list[list[Content]] = []
    for division, lines in own.tables.items():
        for rank, line in enumerate(lines, 1):
            t = line.tally
            record = (t.played, t.won, t.drawn, t.lost, t.scored, t.conceded, t.scored - t.conceded, line.points)
            rows.append([division.cell, rank, own.names[line.team], *record, line.tie_break and _(line.tie_break)])
    return Listing(
        _("Standings"),
        _("Tie-break names the rule that placed a club among those level with it on points."),
        [
            *figures(_("Division"), _("Rank")),
            *text(_("Team")),
            *figures(*counts),
            (_("Points"), Style.TOTAL),
            *text(_("Tie-break")),
        ],
        rows,
        _leaders(rows),
        short=short_headers(),
    )


def scorers(own: Source) -> Listing:
    rows: list[list[Content]] = []
    for division, best in own.scorers.items():
        ranks: dict[int, int] = {}
        rows += [
            [division.cell, ranks.setdefault(s.goals, n), s.name, own.names[s.team], s.goals]
            for n, s in enumerate(best, 1)
        ]
    columns = [*figures(_("Division"), _("Rank")), *text(_("Player"), _("Team")), *figures(_("Goals"))]
    return Listing(_("Top scorers"), _("League goals, by division."), columns, rows, _leaders(rows))


def fair_play_table(own: Source) -> Listing:
    """football-184."""
    rows: list[list[Content]] = []
    for half in (2, 1):
        league, cup = (fair_play(own.state.played(phase, half)) for phase in (Phase.LEAGUE, Phase.CUP))
        for division, lines in own.tables.items() if league else ():
            ranks: dict[int, int] = {}
            for n, team in enumerate(sorted((line.team for line in lines), key=league.__getitem__), 1):
                rows.append(
                    [division.cell, ranks.setdefault(league[team], n), own.names[team], half, league[team], cup[team]]
                )
    columns = [*figures(_("Division"), _("Rank")), *text(_("Team")), *figures(_("Half"), _("League"), _("Cup"))]
    return Listing(
        _("Fair play"), _("Points against, for cards. The fewest in the league win."), columns, rows, _leaders(rows)
    )


def race(own: Source, division: Division) -> Race:
    teams = [line.team for line in own.tables[division]]
    results = [result for result in own.state.played(Phase.LEAGUE) if result.home in teams]
    so_far = [tallies(teams, scores(r for r in results if r.round <= round_)) for round_ in own.matchdays]
    title = _("Division {division}").format(division=division)
    return Race(title, {team: [points(table[team], own.rules) for table in so_far] for team in teams})
