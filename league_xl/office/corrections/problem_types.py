"""What is said about a change to the office, a ruling, or an edit to the master."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType, Remedy, warning

# The Teams tab.
TEAM_JOINS = warning(
    "team-joins", N_('"{name}" is new. It joins when a season next opens. Its Cash and Rosters are not read.')
)
TEAM_RENAMED = ProblemType(
    "team-renamed",
    N_('"{name}" is new and "{old}" has gone. To rename a team, add the ruling "rename" on the Rulings tab.'),
)
TEAM_REMOVED = ProblemType(
    "team-removed", N_('"{name}" has gone from this tab. Put it back, and choose yes under Leaves if it is to leave.')
)
OLD_NAME = ProblemType("old-name", N_('"{name}" is, or was, the name of the team at {cell}. Remove this row.'))
TEAM_HAS_LEFT = ProblemType(
    "team-has-left", N_('"{name}" has left the league. Remove its row, or give a new team another name.')
)
COACH_CHANGED = warning(
    "coach-changed",
    N_("The new coach's key comes with the next sheet. To issue it now and stop the old one, run: league-xl publish"),
)
NEW_KEY = warning(
    "new-key",
    N_(
        "{team} has a new coach, and so a new key. "
        "Its earlier sheets no longer count: check its Email, and mail the new one."
    ),
)
TO_THE_COMPUTER = warning(
    "to-the-computer",
    N_("From round {round}, the computer plays {team}. No workbook or mail goes out for it, and no sheet counts."),
)
FROM_THE_COMPUTER = warning("from-the-computer", N_("From round {round}, the computer no longer plays {team}."))

# The Gazette tab.
EDITION_CHANGED = warning("edition-changed", N_("This changes the gazette of round {round}, which is written again."))
EDITORIAL_REMOVED = warning(
    "edition-changed", N_("This row is empty, so your piece is taken out of the gazette of round {round}.")
)

# Rulings.
BAD_RULING = ProblemType("bad-ruling", N_("This ruling cannot be applied. {reason}"))
NO_SUCH_RULING = ProblemType("no-such-ruling", N_("This game has no such ruling. It has: {verbs}."))
RULING_NEEDS = ProblemType("required", N_("The ruling {verb} needs its {header}. The Help tab has an example."))
ADDRESS_IN_RULING = ProblemType(
    "address-in-ruling", N_("This would be published, and has an email address. Remove it.")
)
RULING_TWICE = ProblemType("ruling-twice", N_("The same ruling is at {cell}. Remove one, or give each its own reason."))
RULINGS_CLASH = ProblemType("rulings-clash", N_("This contradicts the ruling at {place} ({ruling}). Keep one of them."))
CLASH_WITH_APPLIED = ProblemType(
    "rulings-clash",
    N_(
        "This contradicts the ruling at {place} ({ruling}), which has been applied. "
        "To replace that one, add an award that names {team}."
    ),
)
RULING_CHANGED = ProblemType(
    "ruling-changed",
    N_(
        'This looks like a ruling that has already been applied: {ruling}, for "{reason}". That one cannot be changed: '
        "put its row back, and add a new ruling below it."
    ),
)
RULING_DROPPED = warning("ruling-dropped", N_("{ruling}. It was taken back, and is not applied again."))
RULING_REMOVED = warning(
    "ruling-removed", N_("A row has gone whose ruling stands: {ruling}. To reverse it, add a new ruling.")
)
RULING_BACK = warning(
    "ruling-back",
    N_("This ruling was applied in round {round}, and is not applied again. To repeat it, change its reason."),
)
RULING_DUE = warning("ruling", N_("{ruling}. It applies before this round, and the sheets are checked against it."))
RULING_MADE = warning("ruling", N_("{ruling}. It is applied."))
RULING_WAITS = warning("ruling-waits", N_("{ruling}. It waits for that round."))
RULING_LAPSED = warning("ruling-lapsed", N_("{ruling}. It was taken back, and can no longer be applied. {reason}"))

# Edits to the master.
_ACCEPT_OR_DISCARD = Remedy(
    N_(
        "The master has been edited. Run {command} --accept-edits to record that as rulings, or --discard-edits to "
        "go on without. Either way your file is kept."
    )
)
MASTER_EDIT = ProblemType("master-edited", N_("{what} This can be recorded as a ruling."), remedy=_ACCEPT_OR_DISCARD)
FIXED_EDIT = ProblemType("cannot-edit", N_("{what} This cannot be edited. {remedy}"))
MASTER_NOTE = ProblemType(
    "master-edited",
    N_("{what} The next master will be without this. To publish notes, use a Public tab of the office."),
    remedy=_ACCEPT_OR_DISCARD,
)
MORE_EDITS = ProblemType("master-edited", N_("This tab has {count} more edits."), remedy=_ACCEPT_OR_DISCARD)
OLDER_MASTER = warning(
    "older-master", N_("This is an older master, {when}. It is replaced, and any edit in it has no effect.")
)
OTHER_MASTER = ProblemType(
    "other-master",
    N_(
        "The record has never written this master. "
        "It is another league's, or newer than the record: see private/backups."
    ),
)
MASTER_UNREADABLE = warning(
    "master-unreadable", N_("This master cannot be read. It is put in private/kept and replaced.")
)

# After an undo.
OFFICE_WAITS = warning(
    "office-waits",
    N_(
        "{what}. This round is played again with the office that it had, so that waits. "
        "To use it now, give round the option: --accept {office}"
    ),
)
