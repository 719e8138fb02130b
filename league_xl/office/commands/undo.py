"""`undo`: takes back the last round, and keeps what it takes to play it again as it was."""

from dataclasses import dataclass, replace

from league_xl.core.i18n import N_
from league_xl.core.problems import Place, ProblemType, Refusal
from league_xl.core.round import Team
from league_xl.core.rulings import REASON_LENGTH, Undo
from league_xl.core.typed_words import tidy
from league_xl.office.corrections.problem_types import ADDRESS_IN_RULING
from league_xl.office.corrections.rulings_tab import EMAIL_ADDRESS
from league_xl.office.intake.replayed_sheets import absent_sheets
from league_xl.office.output.folder_update import FolderUpdate, resume_if_unfinished, update_folder
from league_xl.office.progress import Progress, silently
from league_xl.office.storage.folder import INBOX, Folder, received
from league_xl.office.storage.league import League, Member, Step, moves_of
from league_xl.office.storage.record import open_record

NO_REASON = ProblemType("no-reason", N_("Give a reason of up to {most} characters. The master will show it."))
NOTHING_TO_UNDO = ProblemType("nothing-to-undo", N_("No round has been played."))
PLAYED_ELSEWHERE = ProblemType(
    "nothing-to-undo",
    N_("No round has been played since the league moved in. To change a result that it brought, add a ruling."),
)
EXPORTED = ProblemType(
    "exported", N_("Round {round} cannot be taken back: season {season} has been exported, so its dice are known.")
)
SHEET_LOST = ProblemType(
    "sheet-lost",
    N_("The sheet that came as {file} is not here. Put it back, or undo with --force and ask its coach for it again."),
)


@dataclass(frozen=True)
class Undone:
    round: int
    rulings: int
    later_sheets: int
    """The files that were already in the inbox."""
    update: FolderUpdate


def undo(folder: Folder, reason: str, *, force: bool = False, progress: Progress = silently) -> Undone:
    reason = _fit_to_publish(reason)
    with open_record(folder, write=True) as record:
        resume_if_unfinished(folder, record, progress)
        steps = record.since_last_round()
        if not steps:
            problem_type = NOTHING_TO_UNDO if record.last.round is None else PLAYED_ELSEWHERE
            raise Refusal(problem_type.at(Place()))
        step = next(iter(steps.values()))
        round_ = step.next_round - 1
        if step.season <= record.league.exported:
            raise Refusal(EXPORTED.at(Place(), round=round_, season=step.season))
        lost = absent_sheets(folder, step, folder.by_digest(INBOX)).lost
        if lost and not force:
            raise Refusal(*(SHEET_LOST.at(Place(received(round_)), file=file) for file in lost))

        # The rulings that were published since the round go with it.
        rulings = sum(len(dropped.rulings) for dropped in steps.values())
        later_sheets = len(folder.files(INBOX))
        record.commit(_before(record.league, step, rulings, reason), moves=moves_of(step, back=True), dropped=steps)
        return Undone(round_, rulings, later_sheets, update_folder(folder, record, progress))


def _fit_to_publish(reason: str) -> str:
    reason = tidy(reason)
    if not 0 < len(reason) <= REASON_LENGTH:
        raise Refusal(NO_REASON.at(Place(), most=REASON_LENGTH))
    if EMAIL_ADDRESS.search(reason):
        raise Refusal(ADDRESS_IN_RULING.at(Place()))
    return reason


def _before(league: League, step: Step, rulings: int, reason: str) -> League:
    """The league before the round of `step`, and before that many of its last rulings."""
    round_ = step.next_round - 1
    kept = len(league.rulings) - rulings
    teams = {team.id: team for team in step.teams_before or step.teams}
    return replace(
        league,
        members={seat: _as_it_was(member, teams.get(seat)) for seat, member in league.members.items()},
        settings=step.settings,
        changes=tuple(change for change in league.changes if change.round <= round_),
        office=step.office,
        house_rules=step.house_rules,
        competitions=step.competitions,
        rulings=league.rulings[:kept],
        carried=(*league.rulings[kept:], *league.carried),
        undos=(*league.undos, Undo(round_, reason)),
        replays=league.replays | {round_: replace(step, notes={}, alerts=())},
    )


def _as_it_was(member: Member, team: Team | None) -> Member:
    """A team that has been added since keeps its id and its key, and is out of sight until the office is next read."""
    team = team or replace(member.team, waiting=True, left=True)
    later = (name for name in member.team.names if name not in (*team.names, *member.aliases))
    return replace(member, team=team, aliases=(*member.aliases, *later))
