"""`start`: opens the league that office.xlsx describes, and issues the first sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from league_xl.core.i18n import Message
from league_xl.core.problems import Place, Problem, Refusal, errors
from league_xl.office.corrections.pending_changes import without_things_done
from league_xl.office.output.folder_update import FolderUpdate, resume_if_unfinished, update_folder
from league_xl.office.progress import Progress, silently
from league_xl.office.review.opening import review_opening
from league_xl.office.review.season_end import SeasonEnd
from league_xl.office.storage.folder import RECORD, Folder
from league_xl.office.storage.league import League
from league_xl.office.storage.problem_types import ALREADY_STARTED
from league_xl.office.storage.record import open_record, was_started


@dataclass(frozen=True)
class Started:
    league: League
    calendar: Mapping[int, Message]
    season_end: SeasonEnd | None
    warnings: Sequence[Problem]
    update: FolderUpdate


def start(
    folder: Folder, seed: int | None = None, progress: Progress = silently, *, now: datetime | None = None
) -> Started:
    _refuse_if_started(folder, progress)
    opening = review_opening(folder, now or datetime.now(), seed, starting=True)
    if errors(opening.problems):
        raise Refusal(*without_things_done(opening.problems))

    with open_record(folder, write=True, create=True) as record:
        # Another command may have started it meanwhile.
        if record.format:
            raise _already_started(folder)
        record.commit(opening.league, opening.steps)
        update = update_folder(folder, record, progress)
        return Started(opening.league, opening.calendar, opening.season_end, opening.problems, update)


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
