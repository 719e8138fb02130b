"""What can be wrong with a stored round or an exported season."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType

DIFFERENCE = ProblemType(
    "difference", N_("{step}, played by league-xl {version}, differs at {path}. Stored: {was}. Played again: {now}.")
)
UNPLAYABLE = ProblemType(
    "difference", N_("{step}, played by league-xl {version}, cannot be played again from what is stored.")
)
SEASON_NOT_OVER = ProblemType(
    "season-not-over", N_("Only a finished season can be exported, and season {season} is still being played.")
)
SEASON_NOT_HERE = ProblemType(
    "season-not-here", N_("The record begins with season {season}, so no earlier one can be exported.")
)
FILE_EXISTS = ProblemType(
    "file-exists", N_("This file is already there, and is never overwritten. Choose another name.")
)
NOT_AN_EXPORT = ProblemType(
    "not-an-export",
    N_("This is not a whole season as verify --export writes it, of up to {limit} MB. Ask for it again."),
)
NOT_AS_PLAYED = ProblemType("not-as-played", N_('Found "{found}". The season played again gives "{expected}".'))
IN_THE_OUTBOX = ProblemType("in-the-outbox", N_("The outbox holds only the round's workbooks. Choose another folder."))
