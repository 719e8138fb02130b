"""Fixtures, results and match reports."""

from collections.abc import Iterator
from dataclasses import replace

from league_xl.core.i18n import _, nmsg
from league_xl.core.layout.page import Content, Role, Style
from league_xl.core.layout.publication import Listing, figures, text
from league_xl.games.football.events import Happening, Match
from league_xl.games.football.model import Phase
from league_xl.games.football.public.source import Source, score
from league_xl.games.football.season.calendar import title
from league_xl.games.football.season.report import who


def _leading_columns() -> list[tuple[str, Style]]:
    return [*figures(_("Round")), *text(_("Competition")), *figures(_("Division")), *text(_("Home"), _("Away"))]


def fixtures(source: Source) -> Listing:
    state = source.state
    rows = []
    for fixture in state.fixtures:
        division = state.clubs[fixture.home].division.cell if fixture.phase is Phase.LEAGUE else None
        teams = source.names[fixture.home], source.names[fixture.away]
        stage = str(title(state.day(fixture.round)))
        if fixture.neutral:
            stage = _("{stage}, on neutral ground").format(stage=stage)
        deadline = source.context.deadlines.get(fixture.round)
        rows.append((fixture.round, _(fixture.phase), division, *teams, stage, deadline))
    return Listing(
        _("Fixtures"),
        _("The next round is in bold. Cup ties appear once they are known, and the Calendar tab has every round."),
        [*_leading_columns(), *text(_("Stage")), (_("Deadline"), Style.MOMENT)],
        rows,
        frozenset(n for n, fixture in enumerate(state.fixtures) if fixture.round == source.context.round),
    )


def results(source: Source) -> Listing:
    counts = figures(_("Home score"), _("Away score"), _("Home shots"), _("Away shots"), _("Penalties"), _("As played"))
    rows = [_result_cells(source, match) for match in source.matches]
    note = _(
        "Every match of the season so far. Where a ruling has awarded the score, the last column has the real one."
    )
    return Listing(_("Results"), note, [*_leading_columns(), *counts], rows, role=Role.RESULTS)


def _result_cells(source: Source, match: Match) -> list[Content]:
    awarded = source.awards.get((match.round, match.home))
    return [
        match.round,
        _(match.phase),
        match.division.cell if match.division else None,
        source.names[match.home],
        source.names[match.away],
        *(awarded or match.score),
        match.home_shots,
        match.away_shots,
        score(match.penalties) if match.shootout else None,
        score(match.score) if awarded else None,
    ]


def latest(source: Source) -> Listing:
    rows = []
    for match in source.matches:
        if match.round != source.context.round - 1:
            continue
        result = score(match.score)
        if awarded := source.awards.get((match.round, match.home)):
            result = _("{score}, awarded").format(score=score(awarded))
        elif match.shootout:
            result = _("{score}, pen. {penalties}").format(score=result, penalties=score(match.penalties))
        where = _("Division {division}").format(division=match.division) if match.division else _(match.phase)
        shots = score((match.home_shots, match.away_shots))
        rows.append((source.names[match.home], result, source.names[match.away], shots, where))
    columns = [
        *text(_("Home")),
        (_("Score"), Style.CENTRED),
        *text(_("Away")),
        (_("Shots"), Style.CENTRED),
        *text(_("Competition")),
    ]
    return Listing(_("Latest results"), "", columns, rows)


def _story(source: Source, match: Match) -> Iterator[tuple[Content, ...]]:
    """A match's rows of the Match reports tab, from Minute to Detail."""
    shots = _("{competition}. Shots {shots}").format(
        competition=_(match.phase), shots=score((match.home_shots, match.away_shots))
    )
    yield None, _("Full time"), score(match.score), None, None, shots
    for n, incident in enumerate(match.incidents, 1):
        so_far = score(replace(match, incidents=match.incidents[:n]).score) if incident.what is Happening.GOAL else None
        out = incident.matches_out and match.phase is not Phase.FRIENDLY
        detail = str(nmsg("Out for {n} match", "Out for {n} matches", incident.matches_out)) if out else None
        yield incident.minute, _(incident.what), so_far, str(who(incident)), source.names[incident.team], detail
    for n, (team, scored) in enumerate(match.shootout, 1):
        so_far = score(replace(match, shootout=match.shootout[:n]).penalties)
        yield None, _("Penalty"), so_far, None, source.names[team], _("Scored") if scored else _("Saved")


def reports(source: Source) -> Listing:
    rows: list[tuple[Content, ...]] = []
    heads = set()
    for match in sorted(source.matches, key=lambda match: -match.round):
        heads.add(len(rows))
        name = _("{home} v {away}").format(home=source.names[match.home], away=source.names[match.away])
        rows += [(match.round, name, *cells) for cells in _story(source, match)]
    columns = [*figures(_("Round")), *text(_("Match")), *figures(_("Minute")), *text(_("Event")), *figures(_("Score"))]
    return Listing(
        _("Match reports"),
        _("Goals, cards and injuries, latest round first. Filter Match or Team to follow one club."),
        [*columns, *text(_("Player"), _("Team"), _("Detail"))],
        rows,
        frozenset(heads),
        role=Role.MATCH_REPORTS,
    )
