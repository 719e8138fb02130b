"""Football's tabs of the master. Only results, public reports and published players are drawn on."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from league_xl.core.game import Context
from league_xl.core.i18n import N_, _, listed, nmsg
from league_xl.core.page import Content, Style
from league_xl.core.publication import Listing, Publication, Race
from league_xl.core.standings import tallies
from league_xl.games.football.model import Happening, Match, State, Zone
from league_xl.games.football.report import who
from league_xl.games.football.rules import rules_from
from league_xl.games.football.season import last_round
from league_xl.games.football.table import Line, points, tables
from league_xl.games.football.view import as_published
from league_xl.games.football.wording import public_status

LEAGUE = N_("League")
TEXT, NUMBER, CENTRED = Style.TEXT, Style.NUMBER, Style.CENTRED
Names = Mapping[int, str]


def publish(state: State, matches: Sequence[Match], context: Context) -> Publication:
    names = {team.id: team.name for team in context.teams.values()}
    table = tables(state, rules_from(context.settings))
    goals = _goals(matches)
    latest = [match for match in matches if match.round == context.round - 1]
    return Publication(
        headlines=_headlines(table, goals, names, over=context.round > last_round(state)),
        latest=_latest(latest, names),
        standings=_standings(table, names),
        listings=[
            _fixtures(state, context, names),
            _results(matches, names),
            _reports(matches, names),
            _scorers(goals, names),
            _rosters(state, names),
        ],
        rounds=range(1, context.round),
        races=[_race(division, lines, state, context) for division, lines in table.items()],
    )


Goals = list[tuple[int, int, str, int]]
"""Division, goals, player's name and team, best first."""


def _goals(matches: Sequence[Match]) -> Goals:
    scored = Counter(
        (match.division, incident.name, incident.team)
        for match in matches
        for incident in match.incidents
        if incident.what is Happening.GOAL and incident.player
    )
    goals = [(division, count, name, team) for (division, name, team), count in scored.items()]
    return sorted(goals, key=lambda scorer: (scorer[0], -scorer[1], scorer[2:]))


def _headlines(table: Mapping[int, list[Line]], goals: Goals, names: Names, *, over: bool) -> list[tuple[str, str]]:
    headlines = []
    for division, lines in table.items():
        if not any(line.tally.played for line in lines):
            continue
        first = nmsg("{team}, {n} point", "{team}, {n} points", lines[0].points, team=names[lines[0].team])
        label = _("Division {division} champion") if over else _("Division {division} leader")
        headlines.append((label.format(division=division), str(first)))
        if scorers := [scorer for scorer in goals if scorer[0] == division]:
            best = [f"{name} ({names[team]})" for _division, count, name, team in scorers if count == scorers[0][1]]
            top = listed(best) if len(best) <= 3 else nmsg("{n} player", "{n} players", len(best))
            text = nmsg("{players}, {n} goal", "{players}, {n} goals", scorers[0][1], players=top)
            headlines.append((_("Division {division} top scorer").format(division=division), str(text)))
    return headlines


def _standings(table: Mapping[int, list[Line]], names: Names) -> Listing:
    counts = (_("Played"), _("Won"), _("Drawn"), _("Lost"), _("For"), _("Against"), _("Difference"), _("Points"))
    initials = (_("P"), _("W"), _("D"), _("L"), _("F"), _("A"), _("+/-"), _("Pts"))
    rows: list[list[Content]] = []
    for division, lines in table.items():
        for rank, line in enumerate(lines, 1):
            own = line.tally
            figures = (own.played, own.won, own.drawn, own.lost, own.scored, own.conceded, own.scored - own.conceded)
            rows.append([division, rank, names[line.team], *figures, line.points, line.tie_break and _(line.tie_break)])
    return Listing(
        _("Standings"),
        _("Tie-break names the rule that placed a club among those level with it on points."),
        [
            (_("Division"), NUMBER),
            (_("Rank"), NUMBER),
            (_("Team"), TEXT),
            *((c, NUMBER) for c in counts),
            (_("Tie-break"), TEXT),
        ],
        rows,
        frozenset(n for n, row in enumerate(rows) if row[1] == 1),
        dict(zip((_("Division"), *counts, _("Tie-break")), (_("Div"), *initials, ""), strict=True)),
    )


def _fixtures(state: State, context: Context, names: Names) -> Listing:
    return Listing(
        _("Fixtures"),
        _("The whole season. The next round is in bold; a club that is not listed in a round rests."),
        [
            (_("Round"), NUMBER),
            (_("Competition"), TEXT),
            (_("Division"), NUMBER),
            (_("Home"), TEXT),
            (_("Away"), TEXT),
            (_("Deadline"), Style.MOMENT),
        ],
        [
            (p.matchday, _(LEAGUE), p.division, names[p.home], names[p.away], context.deadlines.get(p.matchday))
            for p in state.fixtures
        ],
        frozenset(n for n, pairing in enumerate(state.fixtures) if pairing.matchday == context.round),
    )


def _results(matches: Sequence[Match], names: Names) -> Listing:
    figures = (_("Home score"), _("Away score"), _("Home shots"), _("Away shots"))
    return Listing(
        _("Results"),
        _("Every match of the season so far."),
        [
            (_("Round"), NUMBER),
            (_("Competition"), TEXT),
            (_("Division"), NUMBER),
            (_("Home"), TEXT),
            (_("Away"), TEXT),
            *((f, NUMBER) for f in figures),
        ],
        [
            (m.round, _(LEAGUE), m.division, names[m.home], names[m.away], *m.score, m.home_shots, m.away_shots)
            for m in matches
        ],
    )


def _latest(matches: Sequence[Match], names: Names) -> Listing:
    return Listing(
        _("Latest results"),
        "",
        [(_("Home"), TEXT), (_("Score"), CENTRED), (_("Away"), TEXT), (_("Shots"), CENTRED), (_("Division"), NUMBER)],
        [
            (names[m.home], "{} - {}".format(*m.score), names[m.away], f"{m.home_shots} - {m.away_shots}", m.division)
            for m in matches
        ],
    )


def _reports(matches: Sequence[Match], names: Names) -> Listing:
    rows: list[tuple[Content, ...]] = []
    heads = set()
    for match in sorted(matches, key=lambda match: -match.round):
        title = _("{home} v {away}").format(home=names[match.home], away=names[match.away])
        shots = _("Shots {home} - {away}").format(home=match.home_shots, away=match.away_shots)
        heads.add(len(rows))
        rows.append((match.round, title, None, _("Full time"), "{} - {}".format(*match.score), None, None, shots))
        for n, incident in enumerate(match.incidents, 1):
            goal = incident.what is Happening.GOAL
            score = "{} - {}".format(*replace(match, incidents=match.incidents[:n]).score) if goal else None
            out = (
                str(nmsg("Out for {n} match", "Out for {n} matches", incident.matches_out))
                if incident.matches_out
                else None
            )
            rows.append(
                (
                    match.round,
                    title,
                    incident.minute,
                    _(incident.what),
                    score,
                    str(who(incident)),
                    names[incident.team],
                    out,
                )
            )
    return Listing(
        _("Match reports"),
        _("Goals, cards and injuries, latest round first. Filter Match or Team to follow one club."),
        [
            (_("Round"), NUMBER),
            (_("Match"), TEXT),
            (_("Minute"), NUMBER),
            (_("Event"), TEXT),
            (_("Score"), CENTRED),
            (_("Player"), TEXT),
            (_("Team"), TEXT),
            (_("Detail"), TEXT),
        ],
        rows,
        frozenset(heads),
    )


def _scorers(goals: Goals, names: Names) -> Listing:
    rows: list[tuple[Content, ...]] = []
    firsts: dict[int, int] = {}
    ranks: dict[tuple[int, int], int] = {}
    for n, (division, count, name, team) in enumerate(goals):
        rank = ranks.setdefault((division, count), n - firsts.setdefault(division, n) + 1)
        rows.append((division, rank, name, names[team], count))
    return Listing(
        _("Top scorers"),
        _("League goals, by division."),
        [(_("Division"), NUMBER), (_("Rank"), NUMBER), (_("Player"), TEXT), (_("Team"), TEXT), (_("Goals"), NUMBER)],
        rows,
        frozenset(n for n, row in enumerate(rows) if row[1] == 1),
    )


def _rosters(state: State, names: Names) -> Listing:
    order = list(Zone)
    return Listing(
        _("Rosters"),
        _("PD are disciplinary points. Age 0 is a trainee's first season."),
        [
            (_("Team"), TEXT),
            (_("Player"), TEXT),
            (_("Position"), CENTRED),
            (_("Level"), NUMBER),
            (_("Age"), NUMBER),
            (_("Also plays"), CENTRED),
            (_("PD"), NUMBER),
            (_("Status"), TEXT),
        ],
        [
            (names[club.id], p.name, _(p.position), p.level, p.age, listed(map(_, p.qualified)), p.pd, public_status(p))
            for club in state.clubs.values()
            for p in sorted(map(as_published, club.players), key=lambda player: order.index(player.position))
        ],
    )


def _race(division: int, lines: Sequence[Line], state: State, context: Context) -> Race:
    rules = rules_from(context.settings)
    teams = [line.team for line in lines]
    scores = [(r.round, (r.home, r.away, r.home_goals, r.away_goals)) for r in state.results if r.home in teams]
    so_far = [tallies(teams, (score for day, score in scores if day <= round_)) for round_ in range(1, context.round)]
    return Race(
        _("Division {division}").format(division=division),
        {team: [points(table[team], rules) for table in so_far] for team in teams},
    )
