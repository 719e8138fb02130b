"""Opens a league: a new one, or one that brings its past along."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.core.i18n import N_
from league_xl.core.orders.tables import Row
from league_xl.core.past import Past
from league_xl.core.problems import Place, Problem, ProblemType, errors, warning
from league_xl.core.round import TEAM, Context, Opening
from league_xl.games.f1.moving_in import models, tabs
from league_xl.games.f1.moving_in.contracts import with_teams
from league_xl.games.f1.moving_in.drivers import Drivers
from league_xl.games.f1.moving_in.engines import with_engines
from league_xl.games.f1.moving_in.results import with_races
from league_xl.games.f1.office import tabs as office
from league_xl.games.f1.office.read import races_a_season, races_to_come, rows_of, with_full_list
from league_xl.games.f1.orders import OldModel
from league_xl.games.f1.rules import rules_from
from league_xl.games.f1.season.bonuses import race_bonuses
from league_xl.games.f1.season.calendar import days_to_come
from league_xl.games.f1.season.closing import close_season
from league_xl.games.f1.season.round_draft import RoundDraft
from league_xl.games.f1.season.winter import new_stable
from league_xl.games.f1.state import State

ONE_CHAMPIONSHIP = warning("one-championship", N_("F1 has no divisions: every team races in one championship."))
NEEDS_ROSTERS = ProblemType(
    "needs-contracts", N_("A season that is under way needs each team's maker. Fill in Rosters, or clear this tab.")
)
OPENS_IN_WINTER = warning(
    "opens-in-winter",
    N_("This cell says that the makers are still to be chosen, so the league opens with its winter round."),
)
WINTER_AND_SEASON = ProblemType(
    "winter-and-season",
    N_("This cell says that the makers are still to be chosen, but Results or Engines has a season under way."),
)
SEASON_COMPLETE = warning(
    "season-complete",
    N_("Every race has been run, so the league opens with next season's winter round. No season prize is paid."),
)
_WINTER_ROUND, _FIRST_RACE_ROUND = 0, 1


def open_league(context: Context, past: Past, dice: Dice) -> Opening[State]:
    rules = rules_from(context.settings)
    problems = _divisions(context)
    # The reader has already refused a team's second row.
    rosters = {team: rows[0] for team, rows in past.rosters.items()}
    state = State(
        past.season,
        models.read_makers(past.tabs[tabs.MODELS].rows, rows_of(context, office.MAKERS), rules, problems),
        {team: new_stable(team, rules) for team in context.teams},
        tuple(dice.shuffled(context.teams, "order")),
        past_honours=tuple(past.honours),
    )
    if rosters:
        state = with_teams(with_full_list(state, context), rosters, rules, problems)
    round_ = _WINTER_ROUND
    if not _opens_in_winter(past, rosters, problems):
        state = _season_so_far(replace(state, winter=False), context, past, rosters, problems)
        round_ = _FIRST_RACE_ROUND + len(state.days)
    if state.races and not races_to_come(state, context):
        problems.append(SEASON_COMPLETE.at(past.tabs[tabs.RESULTS].headers.place(tabs.CIRCUIT)))
        if not errors(problems) and all(stable.contract for stable in state.stables.values()):
            # The draft's payments are dropped with it.
            _finished, state = close_season(RoundDraft(state, replace(context, round=round_ - 1), dice))
    return Opening(state, round_, rules.starting_cash, problems)


def _divisions(context: Context) -> list[Problem]:
    elsewhere = [team.name for team in context.teams.values() if (team.division, team.group) != (1, "")]
    return [replace(ONE_CHAMPIONSHIP.at(Place()), team=name) for name in elsewhere[:1]]


def _opens_in_winter(past: Past, rosters: Mapping[int, Row], problems: list[Problem]) -> bool:
    under_way = [
        past.tabs[table].rows[0].place(column)
        for table, column in ((tabs.RESULTS, tabs.CIRCUIT), (tabs.ENGINES, TEAM))
        if past.tabs[table].rows
    ]
    signs = list(_signs_of_winter(past, rosters))
    if rosters and not signs:
        return False
    if not rosters:
        problems += [NEEDS_ROSTERS.at(place) for place in under_way]
    elif under_way:
        problems += [WINTER_AND_SEASON.at(place) for place in signs]
    else:
        problems.append(OPENS_IN_WINTER.at(signs[0]))
    if not under_way:
        problems += models.too_early_for_winter(past.tabs[tabs.MODELS].rows)
    return True


def _signs_of_winter(past: Past, rosters: Mapping[int, Row]) -> Iterator[Place]:
    """A team with no maker, a contract that has run out, or last season's model still on offer."""
    for row in rosters.values():
        if not row.text(office.ITS_MAKER) and office.ITS_MAKER not in row.bad:
            yield row.place(office.ITS_MAKER)
        elif row.values.get(office.SEASONS) == 0:
            yield row.place(office.SEASONS)
    for row in past.tabs[tabs.MODELS].rows:
        if models.name_of(row) == OldModel.LAST_SEASON:
            yield row.place(tabs.MODEL)


def _season_so_far(
    state: State, context: Context, past: Past, rosters: Mapping[int, Row], problems: list[Problem]
) -> State:
    rules = rules_from(context.settings)
    days = days_to_come(state, replace(context, round=_FIRST_RACE_ROUND))
    state = with_races(state, past.tabs[tabs.RESULTS].rows, days, Drivers(rosters, past.spellings), rules, problems)
    next_race = (races_to_come(state, context) or state.begun[-1:])[0]
    state = with_engines(state, past.tabs[tabs.ENGINES].rows, past.spellings, next_race.week, rules, problems)
    return replace(
        state,
        extra=tuple(bonus for raced in state.races for bonus in race_bonuses(raced, context.house_rules, rules)),
        # Idle makers have had their upgrade if half the season has been run (f1-8.13).
        idle_upgraded=len(state.races) >= max(1, races_a_season(context) // 2),
    )
