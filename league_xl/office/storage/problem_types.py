"""What can be wrong with the league's folder or its record."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType, warning

ALREADY_STARTED = ProblemType(
    "already-started", N_("This folder already holds a league. Use league-xl status, or another folder.")
)
NOT_STARTED = ProblemType(
    "not-started", N_("No league has been started in this folder. Fill in office.xlsx, then run: league-xl start")
)
LOST_RECORD = ProblemType(
    "lost-record",
    N_("The league's record is missing or damaged. Extract {backup} into a new folder, and go on in that folder."),
)
LOST_WITH_BACKUPS = ProblemType(
    "lost-record",
    N_(
        "The league's record is missing or damaged, and so is private/backups. "
        "Extract a copy of a backup into a new folder."
    ),
)
NEWER_RECORD = ProblemType("newer-record", N_("A newer league-xl wrote this record. Upgrade league-xl."))
BUSY = ProblemType("busy", N_("Another league-xl command is working on this league. Wait for it to end."))
CANNOT_RECORD = ProblemType(
    "cannot-record", N_("The record could not be used ({reason}). Check that the disk has room and is writable.")
)
UNFINISHED = warning(
    "unfinished", N_("The last command was recorded, but some files are still to be written. Run: league-xl publish")
)
