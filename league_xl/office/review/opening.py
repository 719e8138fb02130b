"""Everything that `start` does before it writes. Before the start, `check` shows it."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from importlib.metadata import version
from typing import Any

from league_xl.core import rulings
from league_xl.core.dice import Dice, season_dice
from league_xl.core.game import AnyGame
from league_xl.core.i18n import LANGUAGES, Message
from league_xl.core.problems import Place, Problem, Refusal, errors
from league_xl.core.round import Context, Opening
from league_xl.core.typed_words import fold
from league_xl.office.config.house_rules import typed_rules
from league_xl.office.config.office_file import Office, member_from, read_office, refuse_computer_as_coach
from league_xl.office.config.past import past_of
from league_xl.office.config.problem_types import CASH_UNREAD, NO_OTHER_SEASON
from league_xl.office.config.read_once import as_started
from league_xl.office.config.rules_tab import read_settings
from league_xl.office.config.spellings import other_spellings
from league_xl.office.config.team_colours import with_colours
from league_xl.office.corrections.applied_rulings import AppliedRulings
from league_xl.office.corrections.editorials import with_editorials
from league_xl.office.corrections.pending_changes import PendingChanges
from league_xl.office.review.problem_types import PAST_DEADLINE
from league_xl.office.review.rhythm import with_deadline
from league_xl.office.review.season_end import SeasonEnd, season_end
from league_xl.office.storage.folder import OFFICE, Folder
from league_xl.office.storage.league import GameData, League, Step
from league_xl.sheets.workbooks.moving_in_tabs import SEASON
from league_xl.sheets.workbooks.office_book import ABOUT, CASH, DIVISION, LANGUAGE, RULES
from league_xl.sheets.workbooks.order_sheet import LEAGUE
from league_xl.sheets.workbooks.tables_tab import TABLES


@dataclass(frozen=True)
class OpeningReview:
    """The league as it would start. With an error among its problems, it must not be recorded."""

    game: AnyGame
    league: League
    steps: Sequence[tuple[Step, GameData]]
    """For the record: the opening, and then the rulings if any were due."""
    context: Context
    """That of the first round to be played."""
    calendar: Mapping[int, Message]
    """The title of each of the season's rounds."""
    problems: Sequence[Problem]
    season_end: SeasonEnd | None
    """None if the game cannot tell."""

    @property
    def state(self) -> Any:
        """After the rulings."""
        return self.steps[-1][1].state

    @property
    def events(self) -> list[Any]:
        return [event for _step, data in self.steps for event in data.events]


def review_opening(folder: Folder, now: datetime, seed: int | None = None, *, starting: bool = False) -> OpeningReview:
    """It refuses only an office from which no league can be made. With `starting`, rulings are said to be applied."""
    office = read_office(folder)
    game, problems = office.game, office.problems
    league = _league(office, seed)
    opening = _opening(office, league)
    with_cash = [row for row in office.teams.values() if row.values.get(CASH) is not None]
    if with_cash and game.money is None:
        problems.append(CASH_UNREAD.at(with_cash[0].place(CASH)))
    league = with_deadline(league, opening.round, now)
    problems.extend(office.rhythm_problems(league, opening.round, reissue=True))
    step = _first_step(office, league, opening)
    context = league.context(opening.round, step.cash)
    season = game.stage(opening.state, context).season
    if season < league.first_season:
        problems.append(NO_OTHER_SEASON.at(office.sheet[ABOUT].labels.place(SEASON)))
    # A season that comes in complete is already over, and the record begins with the next.
    league = replace(league, first_season=season, first_round=opening.round)
    league = with_editorials(league, office.gazette, step, problems, reissue=True)
    calendar = game.calendar.rounds(opening.state, context)
    problems.extend(office.calendar_problems(calendar, 0))
    # Rounds are not numbered as matchdays are, so a league that moves in may have its deadlines on the wrong ones.
    if step.round is not None and league.is_late(opening.round, now):
        deadline = league.deadline_text(opening.round)
        problems.append(PAST_DEADLINE.at(Place(OFFICE), round=opening.round, deadline=deadline))

    applied = AppliedRulings(game, opening.state, context)
    pending = PendingChanges(league, applied, step.teams, problems, reissue=starting, old_emails={})
    # In a league that lacks a part of its past, a sound ruling could seem wrong.
    if not errors(problems):
        pending.apply_rows(office.sheet[rulings.TABLE], (), keeps_its_office=False)
    steps = [(step, GameData(opening.state)), *pending.steps(step)]
    titles = {round_: title for round_, (_competition, title) in calendar.items()}
    length = game.calendar.length(pending.state, pending.context)
    end = season_end(game, league, length, opening.round, now.date()) if length and length.rounds else None
    return OpeningReview(game, pending.league, steps, pending.context, titles, problems, end)


def _league(office: Office, seed: int | None) -> League:
    about = office.sheet[ABOUT].labels
    settings = read_settings(office.game, office.sheet[RULES], {}, office.problems, office.sheet[TABLES])
    house_rules = typed_rules(office, office.problems)
    for row in office.teams.values():
        refuse_computer_as_coach(row, office.problems)
    members = {
        seat: with_colours(replace(member_from(row, seat), also_called=other_spellings(row)), row, office.problems)
        for seat, row in enumerate(office.teams.values(), 1)
    }
    league = League(
        game=office.game.key,
        names=(about.text(LEAGUE),),
        language=about.text(LANGUAGE) or LANGUAGES[0],
        secret=secrets.token_hex(32) if seed is None else Dice("seed").digest(seed),
        members=members,
        settings=settings.values,
        deadlines=office.deadlines,
        days_between_rounds=office.days_between_rounds,
        play_at_deadline=office.play_at_deadline,
        zone=office.zone,
        competitions=office.competitions,
        public_tabs=office.public_tabs,
        office=office.game_tabs,
        started=date.today(),
        first_season=about.whole(SEASON, blank=1),
        house_rules=tuple(house_rules.rules) if house_rules else (),
    )
    return replace(league, as_started=as_started(office, league))


def _opening(office: Office, league: League) -> Opening[Any]:
    """Adds to the office's problems."""
    past = past_of(office, league)
    context = league.context(0, {})
    if not office.game_tabs_pass(None, context) or len(league.members) < 2:
        raise Refusal(*office.problems)
    opening = office.game.open(context, past, season_dice(league.secret, league.first_season))
    for problem in opening.problems:
        # What a game says of a team alone, with no cell, is about that team's division.
        row = office.teams.get(fold(problem.team or ""))
        if row and problem.place == Place():
            office.problems.append(replace(problem, place=row.place(DIVISION)))
        else:
            office.problems.append(problem)
    return opening


def _first_step(office: Office, league: League, opening: Opening[Any]) -> Step:
    """The rounds that a league brings along count as played. Round 0 only founds the teams."""
    return Step(
        round=opening.round - 1 if opening.round > 1 else None,
        season=0,
        next_round=opening.round,
        cash={seat: row.whole(CASH, blank=opening.cash) for seat, row in enumerate(office.teams.values(), 1)},
        version=version("league-xl"),
        settings=league.settings,
        teams=tuple(member.team for member in league.members.values()),
        office=league.office,
        house_rules=league.house_rules,
    )
