"""The columns that football adds to the office's Teams tab: what the rules remember of a club."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from league_xl.core.i18n import N_
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Column, Kind, Row
from league_xl.core.problems import ProblemType
from league_xl.games.football.model import Club, ImportedFairPlay, Phase, State
from league_xl.games.football.moving_in.rosters import at_most
from league_xl.games.football.rules import Rules
from league_xl.games.football.season.table import fair_play


def _count(header: str, meaning: str, high: int = 9999) -> Column:
    return Column(header, Kind.WHOLE, meaning, high=high, dispensable=True)


MOTIVATION_LEFT = _count(N_("Motivation left"), N_("The motivation that it has left this season. Blank is all of it."))
TRAINEES_USED = _count(N_("Free trainees used"), N_("The free trainees that it has taken this season."))
FAIR_PLAY = _count(
    N_("Fair play"), N_("Its fair-play points in this season's league. Blank goes by the cards on the Fixtures tab.")
)
FAIR_PLAY_THIS_HALF = _count(
    N_("Fair play this half"), N_("In the second half-season: how many of those points it has had since the break.")
)
CUP_FAIR_PLAY = _count(N_("Cup fair play"), N_("Its fair-play points in the cup, in this half-season."))
MISSED_SHEETS = _count(N_("Missed sheets"), N_("The order sheets that its coach has missed this season."), 99)
TEAM_COLUMNS = (MOTIVATION_LEFT, TRAINEES_USED, FAIR_PLAY, FAIR_PLAY_THIS_HALF, CUP_FAIR_PLAY, MISSED_SHEETS)

HALF_ABOVE_SEASON = ProblemType(
    "half-above-season",
    N_("This club has {half} fair-play points in this half-season, so it cannot have {season} in all. Correct one."),
    "football-185",
)
HALF_IS_SEASON = ProblemType(
    "half-is-season",
    N_("The season is in its first half, so this is the same as Fair play. Clear it, or correct one."),
    "football-185",
)


def with_teams(state: State, rows: Mapping[int, Row], half: int, rules: Rules, log: ProblemLog) -> State:
    """`half` is that of the round at which the league opens. The state has its imported results."""
    clubs = dict(state.clubs)
    points: list[ImportedFairPlay] = []
    for team, row in rows.items():
        clubs[team] = _as_described(clubs[team], row, rules, log)
        points += [item for item in _fair_play(state, team, row, half, log) if item.points]
    return replace(state, clubs=clubs, imported_fair_play=tuple(points))


def _as_described(club: Club, row: Row, rules: Rules, log: ProblemLog) -> Club:
    motivation = rules.motivation_per_season
    return replace(
        club,
        motivation_used=motivation - at_most(row, MOTIVATION_LEFT, motivation, log, blank=motivation),
        trainees_found=at_most(row, TRAINEES_USED, rules.free_trainees, log),
        # Their rounds are not known, so each is given round 0.
        missed=tuple(0 for _sheet in range(row.whole(MISSED_SHEETS))),
    )


def _fair_play(state: State, team: int, row: Row, half: int, log: ProblemLog) -> Iterator[ImportedFairPlay]:
    """The tab's figures are totals, so the cards of the imported matches are not counted twice."""
    first, second = (fair_play(state, Phase.LEAGUE, n)[team] for n in (1, 2))
    if half == 1:
        this_half = row.whole(FAIR_PLAY_THIS_HALF, blank=row.whole(FAIR_PLAY, blank=first))
        if this_half != row.whole(FAIR_PLAY, blank=this_half):
            log.report(HALF_IS_SEASON, row, FAIR_PLAY_THIS_HALF)
        yield ImportedFairPlay(team, Phase.LEAGUE, 1, this_half - first)
    else:
        this_half = row.whole(FAIR_PLAY_THIS_HALF, blank=second)
        season = row.whole(FAIR_PLAY, blank=first + this_half)
        if season < this_half:
            log.report(HALF_ABOVE_SEASON, row, FAIR_PLAY, half=this_half, season=season)
        yield ImportedFairPlay(team, Phase.LEAGUE, 1, season - this_half - first)
        yield ImportedFairPlay(team, Phase.LEAGUE, 2, this_half - second)
    cup = fair_play(state, Phase.CUP, half)[team]
    yield ImportedFairPlay(team, Phase.CUP, half, row.whole(CUP_FAIR_PLAY, blank=cup) - cup)
