"""What can be wrong with a file of the inbox, or be worth saying about it."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType, Remedy, warning

# Whose sheet it is.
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

# Which round it is for.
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
OTHER_KIND = warning(
    "other-kind", N_("This sheet was made for another kind of round, and lacks this round's tabs. It is set aside.")
)

# Whether it counts.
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
ONLY_SAVED = warning(
    "only-saved",
    N_("This workbook was saved with the orders that it came with. To play them for {team}, move it to the inbox."),
)
NOTHING_ASKED = warning("nothing-asked", N_("The team has no orders to give this round, so this sheet is set aside."))
TWO_SHEETS = ProblemType(
    "two-sheets",
    N_("{team} also sent {files}, with other orders. Keep one, or name it with --accept."),
    remedy=Remedy(N_("Leave one sheet for each team in the inbox, or choose with: {command} --accept FILE")),
)
WITHDRAWN = warning("withdrawn", N_("This team has been withdrawn, so its sheet is set aside."))
COMPUTERS_TEAM = warning(
    "computers-team",
    N_("The computer plays {team}, so this sheet is set aside. To give the team to a coach, clear its Played by."),
)
NOTE_SET_ASIDE = warning("computers-team", N_('The sheet that is set aside has a note for the game master: "{note}"'))

# Orders as text.
UNKNOWN_KEY = ProblemType(
    "wrong-key", N_("This block's key is no team's. Remove the file, and ask its coach to send the block again.")
)
NO_BLOCK = ProblemType(
    "unreadable-file", N_('This text has no block of orders: none of its lines starts with "#orders". Remove it.')
)
NOT_UTF8 = ProblemType(
    "not-utf-8", N_("This text is not in UTF-8. Save it again, with UTF-8 as its encoding, or paste it into a mail.")
)
QUOTATION = warning(
    "quotation",
    N_('This only repeats a block that {team} has sent or been sent. It changes nothing without a line "#confirm".'),
)

# Its press.
PRESS_UNREADABLE = warning(
    "press-not-read",
    N_("This tab is too big, or has lost its Headline and Text cells, so nothing on it is printed."),
)
BESIDE_THE_PIECE = warning(
    "press-left-out", N_("This cell is not printed. A piece goes in the yellow cells, and may go on below them.")
)
PRESS_ALONE = warning(
    "press-alone",
    N_(
        "This sheet has a piece, and its orders are as they were issued, so the orders of the team's other sheet "
        "still count. To use these instead, name it with --accept."
    ),
)
PRESS_SET_ASIDE = warning("press-set-aside", N_("This piece is not printed, since another sheet of the team counts."))
TWO_PIECES = warning(
    "two-pieces",
    N_(
        "The team has sent two pieces, and nothing shows which is the later. The one in {file} is printed. "
        "To print this one instead, take that file out of the inbox: the orders stay the same."
    ),
)
PRESS_LATE = warning("press-late", N_("This piece came too late. It is printed only if its sheet is accepted."))
PRESS_REPEATED = warning(
    "press-repeated", N_("This is another round's workbook, and its piece was sent then. It is not printed again.")
)
PRESS_HIDDEN = warning("press-hidden", N_("The game master has withheld this piece."))
PRESS_MISPLACED = warning(
    "press-not-read", N_("A piece has been typed into this file, and only the inbox is read. Move it there.")
)

# After an undo.
REPLACES = ProblemType(
    "replaces-sheet",
    N_("This round has been played once, and not with these orders. To use them, name the file with --accept."),
    remedy=Remedy(
        N_("Remove the new sheet, or let it count with: {command} --accept FILE"), waived_by="--use-defaults"
    ),
)
LEFT_BY_UNDO = warning(
    "left-by-undo", N_("This sheet is for round {sheet}. It stays in the inbox, and will be checked afresh.")
)
OVERTAKEN = warning(
    "overtaken",
    N_("This sheet was issued before round {round} was played again. It is checked against how things now stand."),
)

# Mails and zips.
NO_SHEET = warning("no-sheet-in-mail", N_('The mail "{subject}" from {sender} has no order sheet. {why}'))
ALSO_ATTACHED = warning(
    "unread-attachment", N_('The mail "{subject}" from {sender} also has a file that is not read. {why}')
)
AUTOMATIC = warning(
    "automatic-mail", N_('The mail "{subject}" from {sender} is a bounce or an automatic one. Nothing in it counts.')
)
RETURNED = warning(
    "automatic-mail",
    N_("This is the workbook that was issued, inside a bounce or an automatic mail. It does not count."),
)
UNREAD_ORDERS = ProblemType(
    "unread-orders",
    N_(
        'The mail "{subject}" from {sender} may have orders that cannot be read. {why} '
        "Ask for the sheet again, or remove the mail."
    ),
)
NOT_OPENED = ProblemType("unreadable-file", N_("This file may have orders that cannot be read. {why}"))
EMPTY_WRAPPER = ProblemType("not-an-order-sheet", N_("This file has no order sheet inside it. {why} Remove it."))
NO_SUCH_SHEET = ProblemType(
    "no-such-sheet", N_("--accept names a sheet that this file does not have. It has: {sheets}.")
)
FORWARDED = warning(
    "forwarded",
    N_(
        "This sheet was forwarded. Among its team's sheets it dates from {sent}, as the mail inside says. "
        "For the deadline, it has the time of the forward."
    ),
)
FORWARDED_UNDATED = warning(
    "forwarded",
    N_(
        "This sheet was forwarded, so it cannot be told whether its team's other sheets are older. "
        "For the deadline, it has the time of the forward."
    ),
)
LATE = ProblemType(
    "late",
    N_("This sheet arrived at {arrived}, after the deadline of {deadline}. To use it, name it with --accept."),
    remedy=Remedy(
        N_("Let a late sheet count with: {command} --accept FILE, or play without it: --use-defaults"),
        waived_by="--use-defaults",
    ),
)
LATER_FAULTY = warning("later-faulty", N_("This sheet came later but has errors, so {file} counts."))
