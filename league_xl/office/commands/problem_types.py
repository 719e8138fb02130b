"""Why a command refuses."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType, warning

OFFICE_EXISTS = ProblemType(
    "office-exists", N_("This file is already there, and is never overwritten. Choose another folder.")
)
OFFICE_NOT_COPIED = warning(
    "office-not-copied",
    N_(
        "This office has errors, which check lists. The new one is as the last round or publish left it, "
        "so type any later change again."
    ),
)
OFFICE_NOT_THERE = warning(
    "office-not-copied",
    N_("This office is missing. The new one is as the last round or publish left it, so type any later change again."),
)
RECORD_ALONE = warning(
    "office-not-copied", N_("No backup has a sound office. Type again any ruling that was waiting for its round.")
)

PAST_DEADLINE = warning(
    "deadline-past",
    N_("The deadline of round {round}, {deadline}, has already passed. Change it and publish before you send."),
)

NO_REASON = ProblemType("no-reason", N_("Give a reason of up to {most} characters. The master will show it."))
NOTHING_TO_UNDO = ProblemType("nothing-to-undo", N_("No round has been played."))
EXPORTED = ProblemType(
    "exported", N_("Round {round} cannot be taken back: season {season} has been exported, so its dice are known.")
)
SHEET_LOST = ProblemType(
    "sheet-lost",
    N_("The sheet that came as {file} is not here. Put it back, or undo with --force and ask its coach for it again."),
)
