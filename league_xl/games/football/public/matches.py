"""Fixtures, results and match reports."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from league_xl.core.competition.moving_in.fixtures_tab import MATCHDAY, WINNER
from league_xl.core.i18n import _, nmsg
from league_xl.core.layout.page import Content, Role, Style
from league_xl.core.layout.publication import Listing, figures, text
from league_xl.core.rulings import BOTH_LOSE
from league_xl.games.football.events import Happening, Match
from league_xl.games.football.model import Phase
from league_xl.games.football.moving_in.results import CARD_COLUMNS
from league_xl.games.football.public.source import Played, Source, score, with_details, yes_or_blank
from league_xl.games.football.season.calendar import title
from league_xl.games.football.season.cup import tie_of
from league_xl.games.football.season.report import who


def _leading_columns() -> list[tuple[str, Style]]:
    return [*figures(_("Round")), *text(_("Competition")), *figures(_("Division")), *text(_("Home"), _("Away"))]


def fixtures(source: Source) -> Listing:
    state = source.state
    rows = []
    details = []
    for fixture in state.fixtures:
        division = state.clubs[fixture.home].division.cell if fixture.phase is Phase.LEAGUE else None
        teams = source.names[fixture.home], source.names[fixture.away]
        stage = str(title(state.day(fixture.round)))
        if fixture.neutral:
            stage = _("{stage}, on neutral ground").format(stage=stage)
        deadline = source.context.deadlines.get(fixture.round)
        rows.append((fixture.round, _(fixture.phase), division, *teams, stage, deadline))
        details.append((source.matchday_numbers[fixture.round, fixture.home], yes_or_blank(fixture.neutral)))
    listing = Listing(
        _("Fixtures"),
        _("The next round is in bold. Cup ties appear once they are known, and the Calendar tab has every round."),
        [*_leading_columns(), *text(_("Stage")), (_("Deadline"), Style.MOMENT)],
        rows,
        frozenset(n for n, fixture in enumerate(state.fixtures) if fixture.round == source.context.round),
    )
    return with_details(listing, figures(_(MATCHDAY.header), _("Neutral ground")), details)


def results(source: Source) -> Listing:
    counts = figures(_("Home score"), _("Away score"), _("Home shots"), _("Away shots"), _("Penalties"), _("As played"))
    details = [
        *figures(_(MATCHDAY.header)),
        *text(_(WINNER.header)),
        *figures(*(_(column.header) for column in CARD_COLUMNS)),
        *text(_("Ruling")),
        *figures(_("Imported")),
    ]
    winners = _winners_of_level_ties(source)
    rows = [_result_cells(source, match) for match in source.played]
    note = _("Every match of the season so far. Where a ruling has awarded the score, As played has the real one.")
    listing = Listing(_("Results"), note, [*_leading_columns(), *counts], rows, role=Role.RESULTS)
    return with_details(listing, details, [_detail_cells(source, match, winners) for match in source.played])


def _result_cells(source: Source, match: Played) -> list[Content]:
    award = source.awards.get((match.round, match.home))
    return [
        match.round,
        _(match.phase),
        match.division.cell if match.division else None,
        source.names[match.home],
        source.names[match.away],
        *(award.score if award else match.score),
        *(match.shots or (None, None)),
        score(match.penalties) if match.penalties else None,
        score(match.score) if award else None,
    ]


def _detail_cells(source: Source, match: Played, winners: Mapping[tuple[int, int], str]) -> list[Content]:
    """From Matchday on."""
    key = match.round, match.home
    award = source.awards.get(key)
    return [
        source.matchday_numbers.get(key),
        winners.get(key),
        *(cards.bookings if cards else None for cards in match.cards),
        *(cards.sendings_off if cards else None for cards in match.cards),
        _(BOTH_LOSE) if award and award.lost_by_both else None,
        yes_or_blank(match.round < source.state.imported_before),
    ]


def _winners_of_level_ties(source: Source) -> dict[tuple[int, int], str]:
    """By the round and the host of each tie's last match."""
    state = source.state
    winners = {}
    for result in state.played(Phase.CUP):
        day = state.day(result.round)
        tie = tie_of(state.ties, day.number, result.home)
        if day.decides_ties and tie.winner and tie.goals and tie.goals[0] == tie.goals[1]:
            winners[result.round, result.home] = source.names[tie.winner]
    return winners


def _outcome(source: Source, match: Played) -> str:
    if award := source.awards.get((match.round, match.home)):
        return _(BOTH_LOSE) if award.lost_by_both else _("{score}, awarded").format(score=score(award.score))
    if match.penalties:
        return _("{score}, pen. {penalties}").format(score=score(match.score), penalties=score(match.penalties))
    return score(match.score)


def latest(source: Source) -> Listing:
    rows = []
    for match in source.played:
        if match.round != source.context.round - 1:
            continue
        where = _("Division {division}").format(division=match.division) if match.division else _(match.phase)
        shots = score(match.shots) if match.shots else None
        rows.append((source.names[match.home], _outcome(source, match), source.names[match.away], shots, where))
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
