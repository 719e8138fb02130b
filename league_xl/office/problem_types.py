"""What can be wrong with the league's folder, its office or its inbox."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType, warning

OFFICE_EXISTS = ProblemType(
    "office-exists", N_("This file is already there, and is never overwritten. Choose another folder.")
)
NO_OFFICE = ProblemType(
    "no-office", N_("There is no such file. Give the league's folder, or make one with: league-xl new")
)
OFFICE_LOST = ProblemType(
    "no-office", N_("This league's office is missing. Put it back, or write a new one from the record with: {command}")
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
NEW_OFFICE_UNREAD = warning(
    "new-office-unread", N_("This file is not read. Rename it office.xlsx in place of the old one, or delete it.")
)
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

UNKNOWN_GAME = ProblemType("unknown-game", N_('The game must be {games}, not "{game}".'))
UNKNOWN_ZONE = ProblemType("unknown-zone", N_('"{name}" is not a time zone. {hint}'))
TOO_FEW_TEAMS = ProblemType(
    "too-few-teams",
    N_("A league needs at least 2 teams that neither leave nor are withdrawn. Add a team, or keep one that leaves."),
)
TOO_MANY_TEAMS = ProblemType("too-many-teams", N_("A league may have {most} teams. Remove some."))
TEAM_TWICE = ProblemType(
    "team-twice", N_('"{name}" is already at {cell}, case and accents aside. Remove or rename one.')
)
RESERVED_NAME = ProblemType("reserved-name", N_('The master uses "{name}" for something else. Choose another name.'))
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
UNKNOWN_TEAM = ProblemType("unknown-team", N_('"{name}" is not a team of this league. {hint}'))
NO_ROSTER = ProblemType("no-roster", N_('"{name}" is missing here. List every team, or none.'))
UNKNOWN_RULE = ProblemType("unknown-rule", N_('"{key}" is not a setting. {hint}'))
RULE_TWICE = ProblemType("rule-twice", N_("{key} is already at {cell}. Remove one row."))
BAD_LIST = ProblemType("bad-list", N_('{key} takes any of {words}, each once, and not "{word}".'))
NOT_A_WORD = ProblemType("not-a-choice", N_('{key} takes one of {words}, not "{word}".'))
RULE_CONFLICT = ProblemType("rule-conflict", N_("{key} does not fit the other settings. {reason}"))
RULE_FIXED = ProblemType(
    "rule-fixed",
    N_("{key} cannot change once the league has started, since its teams were built on it. Put back {value}."),
)
RULE_MID_SEASON = ProblemType(
    "rule-mid-season",
    N_("{key} cannot change in mid-season, since the rounds already played counted on it. Put back {value}."),
)
RULE_CHANGED = warning(
    "rule-changed", N_("{key} changes from {before} to {after}, from round {round}. Sheets are checked against it.")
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
OTHER_COMPETITION = ProblemType(
    "other-competition", N_('Round {round} is drawn as "{title}". Clear this cell, or mark another round.')
)
ROUND_TWICE = ProblemType("round-twice", N_("Round {round} is already at {cell}. Remove one row."))

NOT_AN_ORDER_SHEET = ProblemType(
    "not-an-order-sheet", N_("This workbook has no Start tab, so it is nobody's order sheet. Remove it.")
)
OTHER_LEAGUE = ProblemType(
    "other-league", N_('This sheet belongs to the league "{league}". Remove it, and ask for the right one.')
)
WRONG_KEY = ProblemType(
    "wrong-key", N_("This is not the key of {team}. Remove the file, and ask its coach for the sheet that you sent.")
)
OLD_KEY = ProblemType(
    "wrong-key", N_("This key of {team} ended when its Coach was changed. Remove the file, and mail the new sheet.")
)
FAR_ROUND = ProblemType(
    "far-round", N_("This sheet is for round {sheet}, and the calendar goes only to round {last}. Correct its Round.")
)
PAST_ROUND = ProblemType(
    "past-round",
    N_(
        "This sheet is for round {sheet}, not round {round}. Ask for the current one. "
        "With --accept it counts, but not for bids, purchases, sales or training."
    ),
)
PAST_SET_ASIDE = warning(
    "past-set-aside", N_("This sheet for round {sheet} is set aside, since the team has a current one.")
)
PAST_ACCEPTED = warning(
    "past-accepted", N_("This sheet for round {sheet} is accepted for its playing orders, not its purchases.")
)
HELD = warning(
    "held",
    N_("This sheet is for round {sheet}, and is held. Its bids, purchases, sales and training will not count."),
)
ISSUED_LATER = warning(
    "issued-later", N_("This sheet was issued for round {sheet}. It stays in the inbox, and will count in full then.")
)
NOT_PLAYED = warning(
    "not-played",
    N_(
        "The later rounds' sheets show that round {round} was first played without this one, so it is set aside. "
        "To use it, name it with --accept."
    ),
)
PLAYED_OTHERWISE = ProblemType(
    "played-otherwise",
    N_("This sheet was issued after round {round} had been played with other results, settings or rulings."),
)
PAST_DEADLINE = warning(
    "deadline-past",
    N_("The deadline of round {round}, {deadline}, has already passed. Change it and publish before you send."),
)
OTHER_KIND = warning(
    "other-kind", N_("This sheet was made for another kind of round, and lacks this round's tabs. It is set aside.")
)
AS_ISSUED = warning(
    "as-issued", N_("This sheet came back with its orders as they were issued. Check that the coach saved it.")
)
SET_ASIDE = warning(
    "set-aside", N_("This sheet is set aside in favour of {file}. To use it instead, name it with --accept.")
)
UNCHANGED = warning(
    "as-issued-set-aside",
    N_("This is the issued file itself, never saved, so {file} counts. To use it instead, name it with --accept."),
)
COPY_SPENDS = ProblemType(
    "copy-spends",
    N_(
        "This is another round's workbook, so the bids, purchases, sales or training on it do not count. "
        "They need this round's workbook."
    ),
)
MISPLACED = ProblemType(
    "misplaced-sheet",
    N_("Orders of {team} have been typed into this file, and only the inbox is read. Move it there, or delete it."),
)
NOTHING_ASKED = warning("nothing-asked", N_("The team has no orders to give this round, so this sheet is set aside."))
TWO_SHEETS = ProblemType(
    "two-sheets", N_("{team} also sent {files}, with other orders. Keep one, or name it with --accept.")
)
MISSING_SHEET = ProblemType("missing-sheet", N_("No sheet has come for round {round}."))
BEFORE_DEADLINE = ProblemType(
    "before-deadline", N_("The deadline, {deadline}, has not passed, and orders may still come from: {teams}.")
)
NOTHING_RECEIVED = ProblemType("nothing-received", N_("No sheet for round {round} has come in since the last round."))
WITHDRAWN = warning("withdrawn", N_("This team has been withdrawn, so its sheet is set aside."))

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

MASTER_EDIT = ProblemType("master-edited", N_("{what} This can be recorded as a ruling."))
FIXED_EDIT = ProblemType("cannot-edit", N_("{what} This cannot be edited. {remedy}"))
MASTER_NOTE = ProblemType(
    "master-edited",
    N_("{what} The next master will be without this. To publish notes, use a Public tab of the office."),
)
MORE_EDITS = ProblemType("master-edited", N_("This tab has {count} more edits."))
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

NO_REASON = ProblemType("no-reason", N_("Give a reason of up to {most} characters. The master will show it."))
NOTHING_TO_UNDO = ProblemType("nothing-to-undo", N_("No round has been played."))
EXPORTED = ProblemType(
    "exported", N_("Round {round} cannot be taken back: season {season} has been exported, so its dice are known.")
)
SHEET_LOST = ProblemType(
    "sheet-lost",
    N_("The sheet that came as {file} is not here. Put it back, or undo with --force and ask its coach for it again."),
)
OFFICE_WAITS = warning(
    "office-waits",
    N_(
        "{what}. This round is played again with the office that it had, so that waits. "
        "To use it now, give round the option: --accept {office}"
    ),
)
REPLACES = ProblemType(
    "replaces-sheet",
    N_("This round has been played once, and not with these orders. To use them, name the file with --accept."),
)
LEFT_BY_UNDO = warning(
    "left-by-undo", N_("This sheet is for round {sheet}. It stays in the inbox, and will be checked afresh.")
)
OVERTAKEN = warning(
    "overtaken",
    N_("This sheet was issued before round {round} was played again. It is checked against how things now stand."),
)

DIFFERENCE = ProblemType(
    "difference", N_("{step}, played by league-xl {version}, differs at {path}. Stored: {was}. Played again: {now}.")
)
UNPLAYABLE = ProblemType(
    "difference", N_("{step}, played by league-xl {version}, cannot be played again from what is stored.")
)
SEASON_NOT_OVER = ProblemType(
    "season-not-over", N_("Only a finished season can be exported, and season {season} is still being played.")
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

NO_SUCH_PART = ProblemType("not-in-this-game", N_("The game {game} has no {part}, which this command needs."))
