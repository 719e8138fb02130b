"""Opens a league, with whatever past the office gives it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from league_xl.core.competition.cup import cup_winner
from league_xl.core.competition.divisions import Division
from league_xl.core.competition.honours import past_honours
from league_xl.core.competition.moving_in.fixtures_tab import HOME_SCORE, Schedule
from league_xl.core.competition.moving_in.schedule import read_schedule
from league_xl.core.dice import Dice
from league_xl.core.game_parts import MovingIn, OfficeTab
from league_xl.core.i18n import LANGUAGES, N_, speaking
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.past import Past
from league_xl.core.problems import Place, Problem, ProblemType, warning
from league_xl.core.round import Context, Opening
from league_xl.core.typed_words import fold
from league_xl.games.football.model import Club, Honour, Phase, State
from league_xl.games.football.moving_in.last_break import AUCTION, BREAK, rounds_since_the_half, with_auction
from league_xl.games.football.moving_in.results import FIXTURES, card_problems, listed_matches, mid_season, with_league
from league_xl.games.football.moving_in.rosters import ROSTERS, squad_problems, with_rosters
from league_xl.games.football.moving_in.rounds import plan_season
from league_xl.games.football.moving_in.teams import TEAM_COLUMNS, with_teams
from league_xl.games.football.moving_in.ties import with_listed_cup
from league_xl.games.football.rules import Rules, rules_from
from league_xl.games.football.season import cup
from league_xl.games.football.season.calendar import Planner, drawn, founding_days, with_cup_drawn, with_lots
from league_xl.games.football.season.half import champion_of
from league_xl.games.football.season.table import tables

_FIXTURES_NOTE = N_(
    "Optional: this season's results so far and, if you have them, the matches to come. "
    "With no scores, it is your own schedule."
)
_BREAK_NOTE = N_("Optional, and only if the last matchday with a score ends a half-season: what has been played since.")
_AUCTION_NOTE = N_("Optional, to move in during an auction: its lots, as they are after ageing. See the Break tab too.")
MOVING_IN = MovingIn(
    ROSTERS,
    TEAM_COLUMNS,
    (OfficeTab(FIXTURES, _FIXTURES_NOTE), OfficeTab(BREAK, _BREAK_NOTE), OfficeTab(AUCTION, _AUCTION_NOTE)),
)

DIVISION_OF_ONE = ProblemType(
    "division-of-one", N_("Division {division} has one club. Give it an opponent, or move it.")
)
DIVISION_SIZE = warning(
    "division-size", N_("Division {division} has {count} clubs. The default figures are tuned for {least} to {most}.")
)
SCORES_NEED_SQUADS = ProblemType(
    "scores-need-squads", N_("A season with results needs every club's players. Fill in the Rosters tab.")
)
TUNED_FOR = range(9, 13)
"""The sizes of division that the default settings suit."""


def open_league(context: Context, past: Past, dice: Dice) -> Opening[State]:
    rules = rules_from(context.settings)
    log = ProblemLog()
    first_round = 1 if past.rosters else 0
    clubs = {
        team.id: Club(team.id, Division(team.division, team.group), founded=first_round)
        for team in context.teams.values()
    }
    state = with_rosters(State(past.season, clubs), past.rosters, rules, log)
    has_played = past.season > 1 or any(row.values.get(HOME_SCORE) is not None for row in past.tabs[FIXTURES].rows)
    for rows in past.rosters.values():
        log.problems += squad_problems(rows, rules, has_played=has_played)
    log.problems += _size_problems(clubs, context)

    if schedule := _schedule(state, past, rules, dice, log):
        since_the_half = rounds_since_the_half(past, schedule, rules, log)
        state = _scheduled(state, schedule, since_the_half, context, dice, log)
    else:
        if not past.tabs[FIXTURES].rows:
            rounds_since_the_half(past, None, rules, log)
        state = drawn(state, first_round, context.competitions, rules, dice)

    today = state.day(state.imported_before or first_round)
    if today.phase is Phase.AUCTION:
        state = with_auction(state, today, past, rules, log)
    state = with_teams(state, past.teams, today.half, rules, log)
    won = _won_this_season(state, context, has_champions=today.phase is Phase.AUCTION and today.ends_season)
    return Opening(replace(state, honours=_honours(past, won)), today.round, rules.starting_cash, log.problems)


def _size_problems(clubs: Mapping[int, Club], context: Context) -> Iterator[Problem]:
    """Each is reported on the first club of its division."""
    for division in sorted({club.division for club in clubs.values()}):
        teams = [team for team, club in clubs.items() if club.division == division]
        if len(teams) not in TUNED_FOR:
            problem_type = DIVISION_OF_ONE if len(teams) == 1 else DIVISION_SIZE
            problem = problem_type.at(
                Place(), division=str(division), count=len(teams), least=TUNED_FOR[0], most=TUNED_FOR[-1]
            )
            yield replace(problem, team=context.teams[teams[0]].name)


def _schedule(state: State, past: Past, rules: Rules, dice: Dice, log: ProblemLog) -> Schedule | None:
    """None if the Fixtures tab is empty, or cannot be used."""
    if any(problem.code == DIVISION_OF_ONE.code for problem in log.problems):
        return None
    divisions = {team: club.division for team, club in state.clubs.items()}
    tab = past.tabs[FIXTURES]
    schedule = read_schedule(tab, past.spellings, divisions, dice, log.problems, cup_legs=rules.cup_legs)
    if schedule is None:
        return None
    log.problems += card_problems(schedule)
    played = [match for match in listed_matches(schedule) if match.score]
    if played and not all(club.players for club in state.clubs.values()):
        log.problems.append(SCORES_NEED_SQUADS.at(played[0].place(HOME_SCORE)))
        return None
    return schedule


def _scheduled(
    state: State, schedule: Schedule, since_the_half: int, context: Context, dice: Dice, log: ProblemLog
) -> State:
    """The season that the Fixtures tab describes. Its matches start with round 1, or after a founding round."""
    rules = rules_from(context.settings)
    first_round = min(club.founded for club in state.clubs.values())
    founding = founding_days(state, first_round)
    planner = Planner(
        first_round + len(founding),
        schedule.matchdays,
        mid_season(schedule),
        len(state.clubs),
        rules,
        context.competitions,
    )
    opening = plan_season(planner, schedule, since_the_half, log.problems)
    state = replace(
        state,
        clubs=with_lots(state.clubs, dice),
        days=(*founding, *planner.days),
        from_fixtures_tab=True,
        imported_before=0 if founding else opening,
    )
    state = with_league(state, schedule, context.house_rules, rules)
    if schedule.cup:
        return with_listed_cup(state, schedule.cup, rules, dice.at("cup"))
    return with_cup_drawn(state, rules, dice)


def _won_this_season(state: State, context: Context, *, has_champions: bool) -> list[Honour]:
    """The titles that the imported rounds have decided."""
    winners = []
    if winner := cup_winner(state.ties):
        winners.append((cup.WINNER, winner))
    if has_champions:
        for division, table in tables(state, rules_from(context.settings)).items():
            winners.append((champion_of(division), table[0].team))
    return [Honour(state.season, title, context.names[team], major=True) for title, team in winners]


def _honours(past: Past, won: list[Honour]) -> tuple[Honour, ...]:
    """A title that the Honours tab has too is kept once."""
    known = set()
    for language in LANGUAGES:
        with speaking(language):
            known |= {(honour.season, fold(str(honour.title))) for honour in won}
    typed = [honour for honour in past_honours(past) if (honour.season, fold(str(honour.title))) not in known]
    return *(Honour(honour.season, honour.title, honour.team, major=True) for honour in typed), *won
