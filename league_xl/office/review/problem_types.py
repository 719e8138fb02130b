"""What can stand in the way of a round, apart from the office and the sheets themselves."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType, Remedy, warning

NEW_OFFICE_UNREAD = warning(
    "new-office-unread", N_("This file is not read. Rename it office.xlsx in place of the old one, or delete it.")
)

PLAYED_OTHERWISE = ProblemType(
    "played-otherwise",
    N_("This sheet was issued after round {round} had been played with other results, settings or rulings."),
)
MISSING_SHEET = ProblemType("missing-sheet", N_("No sheet has come for round {round}."))
BEFORE_DEADLINE = ProblemType(
    "before-deadline",
    N_("The deadline, {deadline}, has not passed, and orders may still come from: {teams}."),
    remedy=Remedy(
        N_("Wait for the deadline, or for orders from {teams}. To play now: {full_command}"), waived_by="--force"
    ),
)
COMPUTERS_ROUND_EARLY = ProblemType(
    "computers-round-early",
    N_("No coach has orders to give in round {round}, but its deadline, {deadline}, has not passed."),
    remedy=Remedy(N_("Wait for the deadline. To play now: {full_command}"), waived_by="--force"),
)
NOTE_WAITS = ProblemType(
    "note-waits",
    N_('{team} has a note for the game master: "{note}"'),
    remedy=Remedy(
        N_("Read the note from {team}, and answer it with league-xl next. To play without answering: {full_command}"),
        waived_by="--force",
    ),
)
NOTE_ALONE = warning(
    "note-alone",
    N_("This sheet has a note and no new orders, so the orders on the team's other sheet still count."),
)
NOTE_CUT = warning("note-cut", N_("A note may have {limit} characters. The game master is not shown the rest."))
NOTHING_RECEIVED = ProblemType("nothing-received", N_("No sheet for round {round} has come in since the last round."))
PAST_DEADLINE = warning(
    "deadline-past",
    N_("The deadline of round {round}, {deadline}, has already passed. Change it and publish before you send."),
)
DEADLINE_SET = warning(
    "deadline-set",
    N_("The deadline of round {round} is {deadline}. For another, give it a row on the Calendar tab, and publish."),
)
NO_PIECE_TO_HIDE = warning(
    "no-piece-to-hide",
    N_("A ruling hides the press of {team} for round {round}, and it has sent none so far. Check its Team and Round."),
)
