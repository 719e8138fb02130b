"""`new` and `start`: from an empty folder to the first sheets."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from importlib.metadata import version

from league_xl.core.dice import Dice, season_dice
from league_xl.core.i18n import LANGUAGES, Message
from league_xl.core.problems import Place, Problem, Refusal, errors
from league_xl.core.typed_words import fold
from league_xl.office.config.office_file import Office, member_from, read_office, rosters_of
from league_xl.office.config.read_once import as_started
from league_xl.office.config.rules_tab import read_settings
from league_xl.office.output.folder_update import FolderUpdate, resume_if_unfinished, update_folder
from league_xl.office.progress import Progress, silently
from league_xl.office.storage.folder import RECORD, Folder
from league_xl.office.storage.league import GameData, League, Step
from league_xl.office.storage.problem_types import ALREADY_STARTED
from league_xl.office.storage.record import open_record, was_started
from league_xl.sheets.workbooks.office_book import ABOUT, CASH, DIVISION, LANGUAGE, RULES
from league_xl.sheets.workbooks.order_sheet import LEAGUE


@dataclass(frozen=True)
class Started:
    league: League
    calendar: Mapping[int, Message]
    warnings: Sequence[Problem]
    update: FolderUpdate


def start(folder: Folder, seed: int | None = None, progress: Progress = silently) -> Started:
    already = ALREADY_STARTED.at(Place(str(folder.root)))
    if (folder / RECORD).exists():
        with open_record(folder, write=True, create=True) as record:
            if record.format:
                resume_if_unfinished(folder, record, progress)
                raise Refusal(already)
    if was_started(folder):
        raise Refusal(already)

    office = read_office(folder)
    game, league = office.game, _league(office, seed)
    league = replace(league, as_started=as_started(office, league))
    rosters = rosters_of(office)
    problems = office.problems
    context = league.context(0, {})
    if not office.game_tabs_pass(None, context) or len(league.members) < 2:
        raise Refusal(*problems)
    opening = game.open(context, rosters, season_dice(league.secret, 1))
    for problem in opening.problems:
        row = office.teams.get(fold(problem.team or ""))
        problems.append(replace(problem, place=row.place(DIVISION)) if row and problem.place == Place() else problem)
    calendar = game.calendar.rounds(opening.state, replace(context, round=opening.round))
    problems += office.calendar_problems(calendar, 0)
    if errors(problems):
        raise Refusal(*problems)

    cash = {seat: row.whole(CASH, blank=opening.cash) for seat, row in enumerate(office.teams.values(), 1)}
    teams = tuple(member.team for member in league.members.values())
    step = Step(None, 0, opening.round, cash, version("league-xl"), league.settings, teams, league.office)
    with open_record(folder, write=True, create=True) as record:
        if record.format:
            raise Refusal(already)
        record.commit(league, [(step, GameData(opening.state))])
        titles = {round_: title for round_, (_competition, title) in calendar.items()}
        return Started(league, titles, problems, update_folder(folder, record, progress))


def _league(office: Office, seed: int | None) -> League:
    about = office.sheet[ABOUT].labels
    return League(
        game=office.game.key,
        names=(about.text(LEAGUE),),
        language=about.text(LANGUAGE) or LANGUAGES[0],
        secret=secrets.token_hex(32) if seed is None else Dice("seed").digest(seed),
        members={seat: member_from(row, seat) for seat, row in enumerate(office.teams.values(), 1)},
        settings=read_settings(office.game, office.sheet[RULES], {}, office.problems)[0],
        deadlines=office.deadlines,
        zone=office.zone,
        competitions=office.competitions,
        public_tabs=office.public_tabs,
        office=office.game_tabs,
        started=date.today(),
    )
