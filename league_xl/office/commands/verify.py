"""`verify`: plays the record's steps again. It also exports a finished season, and checks such a file."""

from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

from league_xl.core.dice import season_dice
from league_xl.core.i18n import _
from league_xl.core.problems import Place, Refusal
from league_xl.office.needed_parts import export_of
from league_xl.office.output.folder_update import FolderUpdate, resume_if_unfinished, update_folder
from league_xl.office.progress import Progress, silently
from league_xl.office.storage.folder import OUTBOX, RECORD, Folder, temporary_path
from league_xl.office.storage.record import adapter, open_record
from league_xl.office.verification.export_check import CheckedExport, compare_with_master, replay_export
from league_xl.office.verification.exported_season import export_type, exported_season
from league_xl.office.verification.problem_types import (
    FILE_EXISTS,
    IN_THE_OUTBOX,
    SEASON_NOT_HERE,
    SEASON_NOT_OVER,
)
from league_xl.office.verification.replaying import all_parts, replayed, require_same


@dataclass
class Verified:
    """What came out as it was stored."""

    rounds: dict[int, str] = field(default_factory=dict)
    """The version that played each."""
    rulings: int = 0


def verify(folder: Folder, progress: Progress = silently) -> Verified:
    """Each step is played from the state that was stored before it."""
    with open_record(folder, write=False) as record:
        game = record.game
        place = Place(RECORD)
        verified = Verified()
        steps = map(record.step, progress(record.positions(), _("Playing the rounds again")))
        for (step_before, data_before), (step, stored) in pairwise(steps):
            dice = season_dice(record.league.secret, step.season)
            again = replayed(game, data_before.state, step_before.cash, step, stored.orders, dice, place)
            require_same(all_parts(game, stored, step.cash), all_parts(game, again.data, again.cash), step, place)
            verified.rulings += len(step.rulings)
            if step.played:
                verified.rounds[step.next_round - 1] = step.version
        return verified


def export_season(
    folder: Folder, file: Path, season: int | None, progress: Progress = silently
) -> tuple[int, FolderUpdate]:
    """Returns the season, which is the last finished one unless another is asked for."""
    if file.exists():
        raise Refusal(FILE_EXISTS.at(Place(str(file))))
    if file.resolve().is_relative_to((folder / OUTBOX).resolve()):
        raise Refusal(IN_THE_OUTBOX.at(Place(str(file))))
    with open_record(folder, write=True) as record:
        export_of(record.game)
        resume_if_unfinished(folder, record, progress)
        league, last = record.league, record.last
        running = record.game.stage(record.state, league.context(last.next_round, last.cash)).season
        season = season or running - 1
        if season < league.first_season < running:
            raise Refusal(SEASON_NOT_HERE.at(Place(), season=league.first_season))
        if not league.first_season <= season < running:
            raise Refusal(SEASON_NOT_OVER.at(Place(), season=running))
        data = adapter(export_type(record.game)).dump_json(exported_season(record, season, progress))
        temporary = temporary_path(file)
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            temporary.write_bytes(data)
            # Once the file is there, the season's dice are known, and none of it may be played again.
            record.commit(replace(league, exported=max(season, league.exported)))
            temporary.replace(file)
        finally:
            temporary.unlink(missing_ok=True)
        return season, update_folder(folder, record, progress)


def verify_export(file: Path, master: Path | None, progress: Progress = silently) -> CheckedExport:
    """It needs no league's folder, so any coach can run it."""
    season = replay_export(file, progress)
    if master:
        compare_with_master(season, master)
    return season
