"""A league's first season: drawn by the tool, or as the office's Fixtures tab has it."""

from dataclasses import dataclass, field, replace

from league_xl.core.competition.honours import past_honours
from league_xl.core.competition.moving_in.fixtures_tab import (
    COMPETITION,
    HOME_SCORE,
    CupStage,
    ListedMatch,
    Schedule,
    fixtures_table,
)
from league_xl.core.competition.moving_in.schedule import read_schedule
from league_xl.core.dice import Dice
from league_xl.core.game_parts import MovingIn, OfficeTab
from league_xl.core.i18n import N_
from league_xl.core.orders.tables import YES, Column, Kind, Row, Table
from league_xl.core.past import Past
from league_xl.core.problems import Problem, ProblemType
from league_xl.core.round import Context
from league_xl.core.turn_based.match_facts import MatchFacts, side_named
from league_xl.core.turn_based.model import Day, DayKind, DrawnTie, Fixture, Result, Rules, Season
from league_xl.core.turn_based.season.draw import drawn, first_in_cup, first_in_league, with_todays_ties
from league_xl.core.turn_based.season.imported import TURNS, imported_bonuses, imported_result, with_winner

FIRST = Column(N_("First"), Kind.TEXT, N_("The team that starts turn 1. Blank is drawn."), dispensable=True)
MISSED = Column(
    N_("Missed sheets"), Kind.WHOLE, N_("How many its captain has missed this season."), high=99, dispensable=True
)

SCORES_NEED_ROSTERS = ProblemType(
    "scores-need-rosters", N_("A season that has results has squads too. Fill in the Rosters tab.")
)
NO_CUP = ProblemType("no-cup", N_("This league has no cup. Set cup to yes on the Rules tab, or remove the cup's rows."))


def moving_in_with(rosters: Table, facts: MatchFacts) -> MovingIn:
    note = N_("Only for a league that moves in, or that has its own schedule. A match that is under way starts again.")
    return MovingIn(rosters, (MISSED,), (OfficeTab(fixtures_table(FIRST, TURNS, *facts.columns), note),))


def first_season(
    context: Context, past: Past, fixtures: Table, facts: MatchFacts, rules: Rules, dice: Dice, problems: list[Problem]
) -> Season:
    """If the tab has an error, the season is drawn as usual, and the problems keep it from being used."""
    season = Season(
        past.season,
        pools={team.id: (team.division, team.group) for team in context.teams.values()},
        missed=_missed_elsewhere(past),
        honours=past_honours(past),
        moved_in=past.season > 1,
    )
    season = drawn(season, rules, dice, with_squads_round=not past.rosters)
    divisions = season.divisions
    schedule = read_schedule(past.tabs[fixtures], past.spellings, divisions, dice, problems, meetings=rules.meetings)
    if schedule is None or not _is_playable(schedule, past, rules, problems):
        return season

    calendar = _Calendar(past, facts, dice, problems)
    calendar.add_league(schedule)
    calendar.add_cup(schedule, season)
    bonuses = imported_bonuses(calendar.results, calendar.rows, facts, context.house_rules, rules, problems)
    return with_todays_ties(replace(calendar.put_in(season), extra_points=bonuses), dice)


def _missed_elsewhere(past: Past) -> dict[int, tuple[int, ...]]:
    """Each miss is dated round 0, so a captain who takes over later is not blamed for it."""
    counts = {team: row.whole(MISSED) for team, row in past.teams.items()}
    return {team: tuple(0 for _miss in range(count)) for team, count in counts.items() if count}


def _is_playable(schedule: Schedule, past: Past, rules: Rules, problems: list[Problem]) -> bool:
    in_cup = [match for stage in schedule.cup for match in stage.matches]
    if in_cup and rules.cup != YES:
        problems.append(NO_CUP.at((in_cup[0].row or Row()).place(COMPETITION)))
        return False
    played = [match.row for match in (*schedule.league, *in_cup) if match.score and match.row]
    if played and not past.rosters:
        problems.append(SCORES_NEED_ROSTERS.at(played[0].place(HOME_SCORE)))
        return False
    return True


@dataclass
class _Calendar:
    """The days of a `Schedule`. Each that has results takes one round, from 1: the league's, and then the cup's."""

    past: Past
    facts: MatchFacts
    dice: Dice
    problems: list[Problem]
    imported: list[Day] = field(default_factory=list)
    to_come: list[Day] = field(default_factory=list)
    """A stage of the cup that is half played is in both."""
    fixtures: list[Fixture] = field(default_factory=list)
    ties: list[DrawnTie] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    rows: dict[Fixture, Row] = field(default_factory=dict)

    def add_league(self, schedule: Schedule) -> None:
        for number in range(1, schedule.matchdays + 1):
            day = Day(DayKind.LEAGUE, number, schedule.matchdays)
            matches = [match for match in schedule.league if match.matchday == number]
            if number <= schedule.last_played:
                self.imported.append(day)
                matches = [match for match in matches if match.score]
            elif matches:
                self.to_come.append(day)
            for match in matches:
                self._add_league_match(day, match)
        for number, postponed in enumerate(schedule.catch_up_days, 1):
            day = Day(DayKind.LEAGUE, number, len(schedule.catch_up_days), catch_up=True)
            self.to_come.append(day)
            for match in postponed:
                self._add_league_match(day, match)

    def _add_league_match(self, day: Day, match: ListedMatch) -> None:
        first = first_in_league(match.home, match.away, self.dice)
        fixture = Fixture(day, match.home, match.away, first, postponed_from=match.matchday if day.catch_up else 0)
        if result := self._add(fixture, match):
            self.results.append(result)

    def add_cup(self, schedule: Schedule, as_drawn: Season) -> None:
        """A tab with no cup tie leaves the cup as the tool drew it."""
        days = [day for day in as_drawn.days if day.kind is DayKind.CUP]
        if not schedule.cup:
            self.ties += as_drawn.ties
            self.fixtures += [fixture for fixture in as_drawn.fixtures if fixture.day in days]
        for day, stage in zip(days, schedule.cup, strict=False):
            self._add_stage(day, stage)
        self.to_come += days[len(schedule.cup) :]

    def _add_stage(self, day: Day, stage: CupStage) -> None:
        if any(match.score for match in stage.matches):
            self.imported.append(day)
        if not all(stage.winners):
            self.to_come.append(day)
        listed = {frozenset((match.home, match.away)): match for match in stage.matches}
        for (first, second), winner in zip(stage.pairs, stage.winners, strict=True):
            if second is None:
                self.ties.append(DrawnTie(day.number, first, None))
                continue
            match = listed.get(frozenset((first, second)), ListedMatch(day.number, first, second))
            self.ties.append(DrawnTie(day.number, match.home, match.away))
            fixture = Fixture(day, match.home, match.away, first_in_cup(day, match.home, self.dice))
            if result := self._add(fixture, match):
                self.results.append(with_winner(result, winner))

    def _add(self, fixture: Fixture, match: ListedMatch) -> Result | None:
        """Its result, if it has one, is of the latest imported round."""
        row, spellings = match.row or Row(), self.past.spellings
        first = side_named(match, row, FIRST, spellings, self.problems)
        if first is not None:
            fixture = replace(fixture, first=first)
        self.fixtures.append(fixture)
        self.rows[fixture] = row
        return imported_result(fixture, match, len(self.imported), self.facts, spellings, self.problems)

    def put_in(self, season: Season) -> Season:
        """With no match left, a last round closes the season, so that rulings can still change how it ends."""
        squads = [day for day in season.days if day.kind is DayKind.SQUADS]
        over = [day for day in self.imported if day not in self.to_come]
        days = (*over, *squads, *(self.to_come or [Day(DayKind.CLOSE)]))
        return replace(
            season,
            days=days,
            fixtures=tuple(self.fixtures),
            ties=tuple(self.ties),
            results=tuple(self.results),
            today=len(over),
            rounds={round_: days.index(day) for round_, day in enumerate(self.imported, 1)},
            imported_rounds=len(self.imported),
            from_office=True,
        )
