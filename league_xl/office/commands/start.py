"""`start`: opens the league that office.xlsx describes, and issues the first sheets."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from importlib.metadata import version
from typing import Any

from league_xl.core.dice import Dice, season_dice
from league_xl.core.i18n import LANGUAGES, Message
from league_xl.core.past import Past
from league_xl.core.problems import Place, Problem, Refusal, errors
from league_xl.core.round import Opening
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
    _refuse_if_started(folder, progress)
    office = read_office(folder)
    league = _league(office, seed)
    league = replace(league, as_started=as_started(office, league))
    opening = _opening(office, league)
    calendar = office.game.calendar.rounds(opening.state, league.context(opening.round, {}))
    office.problems.extend(office.calendar_problems(calendar, 0))
    if errors(office.problems):
        raise Refusal(*office.problems)

    step = Step(
        round=None,
        season=0,
        next_round=opening.round,
        cash={seat: row.whole(CASH, blank=opening.cash) for seat, row in enumerate(office.teams.values(), 1)},
        version=version("league-xl"),
        settings=league.settings,
        teams=tuple(member.team for member in league.members.values()),
        office=league.office,
    )
    with open_record(folder, write=True, create=True) as record:
        # Another command may have started it meanwhile.
        if record.format:
            raise _already_started(folder)
        record.commit(league, [(step, GameData(opening.state))])
        titles = {round_: title for round_, (_competition, title) in calendar.items()}
        return Started(league, titles, office.problems, update_folder(folder, record, progress))


def _refuse_if_started(folder: Folder, progress: Progress) -> None:
    """A `start` that was cut short is finished instead."""
    if (folder / RECORD).exists():
        with open_record(folder, write=True, create=True) as record:
            if record.format:
                resume_if_unfinished(folder, record, progress)
                raise _already_started(folder)
    if was_started(folder):
        raise _already_started(folder)


def _already_started(folder: Folder) -> Refusal:
    return Refusal(ALREADY_STARTED.at(Place(str(folder.root))))


def _opening(office: Office, league: League) -> Opening[Any]:
    """Adds to the office's problems."""
    rosters = rosters_of(office)
    context = league.context(0, {})
    if not office.game_tabs_pass(None, context) or len(league.members) < 2:
        raise Refusal(*office.problems)
    opening = office.game.open(context, Past(rosters=rosters), season_dice(league.secret, 1))
    for problem in opening.problems:
        # A game knows no cell of the Teams tab. What it says of a team alone is about that team's division.
        row = office.teams.get(fold(problem.team or ""))
        if row and problem.place == Place():
            office.problems.append(replace(problem, place=row.place(DIVISION)))
        else:
            office.problems.append(problem)
    return opening


def _league(office: Office, seed: int | None) -> League:
    about = office.sheet[ABOUT].labels
    return League(
        game=office.game.key,
        names=(about.text(LEAGUE),),
        language=about.text(LANGUAGE) or LANGUAGES[0],
        secret=secrets.token_hex(32) if seed is None else Dice("seed").digest(seed),
        members={seat: member_from(row, seat) for seat, row in enumerate(office.teams.values(), 1)},
        settings=read_settings(office.game, office.sheet[RULES], {}, office.problems).values,
        deadlines=office.deadlines,
        zone=office.zone,
        competitions=office.competitions,
        public_tabs=office.public_tabs,
        office=office.game_tabs,
        started=date.today(),
    )
