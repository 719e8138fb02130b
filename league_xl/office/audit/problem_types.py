"""What an audit can find."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType

NOT_A_MASTER = ProblemType("not-a-master", N_("This is not the master of a game that this version of league-xl knows."))
CLOSED_BOOKS = ProblemType(
    "closed-books", N_("This league's books are closed, so its master has no ledger. Audit the league's folder.")
)
NOT_DRAWN = ProblemType("not-drawn", N_("This master is not in the folder. To draw it again, run: league-xl publish"))
NO_ACCOUNT = ProblemType("no-account", N_('"{name}" has no account on the Statements tab.'))
BAD_SETTING = ProblemType("bad-setting", N_("{key} must be a whole number from {low} to {high}."))
NOT_OF_THE_GAME = ProblemType("not-of-the-game", N_('This game has no table or fact called "{name}".'))

WRONG_AMOUNT = ProblemType(
    "wrong-amount", N_("Found {found}, expected {expected} by {rule} and the master's other tabs.")
)
SEALED_AMOUNT = ProblemType("wrong-amount", N_("Found {found}, expected {expected} by the entry's seal."))
BROKEN_SEAL = ProblemType(
    "broken-seal", N_("Found {found}. This entry is not as it was sealed: a cell of its row has changed.")
)
NOT_DUE = ProblemType("not-due", N_("Found {found}, expected no entry: nothing in the master calls for this payment."))
UNPAID = ProblemType("unpaid", N_("Found no entry, expected {due}."))
ENTRY_GONE = ProblemType("entry-gone", N_("Found no entry {entry}, expected one of {expected} next to this cell."))
ENTRY_TWICE = ProblemType("entry-twice", N_("Found entry {entry} again, for {found}, expected it only at {cell}."))
EXTRA_ENTRY = ProblemType("extra-entry", N_("Found an entry of {found}, expected only entries 1 to {count}."))

WRONG_FIGURE = ProblemType("wrong-figure", N_('Found "{found}", expected "{expected}" from the Ledger.'))
TYPED_OVER = ProblemType("typed-over", N_('Found "{found}" typed in, expected a formula that gives {expected}.'))
OTHER_FORMULA = ProblemType("other-formula", N_('Found "{found}" from a changed formula, expected {expected}.'))
SHORT_RANGE = ProblemType(
    "short-range", N_('Found "{found}" from a formula that leaves out rows of the {tab} tab, expected {expected}.')
)

WRONG_DIGEST = ProblemType(
    "wrong-digest", N_("Found {found}, expected {expected}: an opening balance or an entry has been changed.")
)
NOT_THE_RECORD = ProblemType("not-the-record", N_("Found {found}, expected {expected} by the league's record."))
UNKNOWN_DIGEST = ProblemType(
    "unknown-digest",
    N_(
        "This ledger never had the digest {digest}. "
        "An entry has changed since, or it is another season's, or an undo's."
    ),
)
