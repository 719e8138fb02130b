"""What can be wrong with office.xlsx."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType, Remedy, warning

NO_OFFICE = ProblemType(
    "no-office", N_("There is no such file. Give the league's folder, or make one with: league-xl new")
)
OFFICE_LOST = ProblemType(
    "no-office",
    N_("This league's office is missing. Put it back, or write a new one from the record with: {command}"),
    remedy=Remedy(N_("Put office.xlsx back, or write a new one with: {command}")),
)

UNKNOWN_GAME = ProblemType("unknown-game", N_('The game must be {games}, not "{game}".'))
UNKNOWN_ZONE = ProblemType("unknown-zone", N_('"{name}" is not a time zone. {hint}'))
NO_COMPUTER_COACH = ProblemType(
    "no-computer-coach",
    N_("The game {game} has no computer coach, so the computer cannot play a team. Clear this cell."),
)
COMPUTER_AS_COACH = ProblemType(
    "computer-as-coach",
    N_(
        'Here, "{name}" would be taken for a person. To give the team to the computer, undo this change and type '
        "computer under Played by. If the tab has no such column, add one."
    ),
)
TOO_FEW_TEAMS = ProblemType(
    "too-few-teams",
    N_("A league needs at least 2 teams that neither leave nor are withdrawn. Add a team, or keep one that leaves."),
)
TOO_MANY_TEAMS = ProblemType("too-many-teams", N_("A league may have {most} teams. Remove some."))
RESERVED_NAME = ProblemType("reserved-name", N_('The master uses "{name}" for something else. Choose another name.'))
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
FIGURE_TOO_LATE = ProblemType(
    "rule-fixed", N_("{key} cannot change now. Remove this row. The Tables help tab says when a table may change.")
)
UNKNOWN_TABLE = ProblemType("unknown-table", N_('"{name}" is not one of this game\'s tables. {hint}'))
NO_SUCH_LEVEL = ProblemType("out-of-range", N_("The levels of {key} go from {low} to {high}. It has no level {level}."))
TAB_HAS_GONE = ProblemType(
    "tab-has-gone",
    N_(
        "The league plays by a {tab} tab, which has gone. Put it back, or have league-xl office write it again. "
        "To end what it says, keep the tab and delete its rows."
    ),
)
NOT_THAT_TAB = warning(
    "not-that-tab",
    N_("This tab is not read, since it lacks the columns that league-xl office writes. If it is your own, rename it."),
)

UNKNOWN_COLOUR = warning("unknown-colour", N_('"{word}" is not known as a colour, so this cell is not used. {hint}'))
TOO_MANY_COLOURS = warning("too-many-colours", N_("A team has two colours, so only the first two are used."))

GAZETTE_NOT_READ = warning("press-not-read", N_("This tab is hidden or too big, so nothing on it is printed."))
OTHER_PRESS_TAB = warning("press-not-read", N_('Nothing on this tab is printed. If it should be, call it "{tab}".'))
NO_SUCH_EDITION = warning(
    "no-such-edition",
    N_('There is no gazette for round "{round}", so this piece is not printed. Type a round\'s number, or nothing.'),
)
PRESS_TOO_LONG = warning(
    "press-withheld",
    N_("{header} has {length:,} characters and may have {most:,}, so the piece is withheld. Shorten it."),
)
PRESS_HAS_SECRET = warning(
    "press-withheld", N_("This piece has {what} in it, which must not be published, so it is withheld. Take that out.")
)

TOO_MANY_HOUSE_RULES = ProblemType("too-many-house-rules", N_("A league may have {most} house rules. Remove some."))
NO_MONEY = ProblemType("no-money", N_("This game has no money. Give league points instead."))
GIVES_NOTHING = ProblemType("gives-nothing", N_("0 would change nothing. Type another figure, or remove the row."))
EMPTY_RANGE = ProblemType(
    "empty-range", N_("No figure is at least {least} and at most {most}. Swap them, or clear one.")
)
HOUSE_RULE_ADDED = warning("house-rule-changed", N_('The house rule "{name}" applies from round {round}.'))
HOUSE_RULE_CHANGED = warning("house-rule-changed", N_('The house rule "{name}" changes from round {round}.'))
HOUSE_RULE_ENDED = warning("house-rule-changed", N_('The house rule "{name}" no longer applies from round {round}.'))

SPELLING_SHARED = ProblemType("spelling-shared", N_('"{name}" could also be {other}. Keep it for one team only.'))
NO_OTHER_SEASON = ProblemType("no-other-season", N_("This game can start only in season 1. Clear this cell."))
HONOUR_TO_COME = ProblemType(
    "honour-to-come",
    N_("Season {won} is still to come: the league is in season {season}. Correct this, or Season on the League tab."),
)
HONOUR_THIS_SEASON = warning(
    "honour-this-season",
    N_("Season {season} is the one being played. Keep this row only for a title that league-xl will not award itself."),
)
HONOUR_TWICE = ProblemType("honour-twice", N_("The same title is at {cell}. Remove one row."))

OTHER_COMPETITION = ProblemType(
    "other-competition", N_('Round {round} is drawn as "{title}". Clear this cell, or mark another round.')
)
RHYTHM_WAITS = warning(
    "rhythm-waits",
    N_(
        "The sheets of round {round} went out with no deadline. "
        "Publish to give it one, or the next round has the first."
    ),
)
NO_DEADLINE = warning(
    "no-deadline",
    N_(
        "Round {round} has no deadline, so it will not be played by itself. "
        "Fill in Days between rounds, or give it a row on the Calendar tab."
    ),
)
READ_AT_THE_START = warning(
    "read-at-the-start",
    N_("Only league-xl start reads {header}, so this change for {team} does nothing."),
)
TAB_READ_AT_THE_START = warning(
    "read-at-the-start",
    N_("Only league-xl start reads this tab, so its change does nothing. To change a result, add a ruling."),
)
SEASON_READ_AT_THE_START = warning(
    "read-at-the-start", N_("Only league-xl start reads Season, so this change does nothing.")
)

NOT_SET_UP = ProblemType("mail-not-set-up", N_("This needs the {header} cell of the office's Mail tab. Fill it in."))
SERVERS_NOT_SOUGHT = ProblemType(
    "mail-not-set-up",
    N_(
        "The Mail tab names no server. To use those of {provider}, choose yes under Find the servers. "
        "If your office lacks that cell, get it with: league-xl office"
    ),
)
CLOSED_PROVIDER = ProblemType("mail-provider", N_("This address cannot be used as it is. {need}"))
IN_CLEAR = ProblemType(
    "mail-in-clear", N_("Only a server on this computer can be used without encryption. Choose TLS or STARTTLS.")
)
BAD_ADDRESS = ProblemType(
    "bad-address", N_('Mail cannot be sent with the address "{address}". Correct it in the office.')
)
CASH_UNREAD = warning("no-money", N_("This game has no money, so this column is not read."))
