"""What can be wrong with a mail that came in, or with sending one."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType, warning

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
    "late", N_("This sheet arrived at {arrived}, after the deadline of {deadline}. To use it, name it with --accept.")
)
LATER_FAULTY = warning("later-faulty", N_("This sheet came later but has errors, so {file} counts."))

NOT_SET_UP = ProblemType("mail-not-set-up", N_("This needs the {header} cell of the office's Mail tab. Fill it in."))
IN_CLEAR = ProblemType(
    "mail-in-clear", N_("Only a server on this computer can be used without encryption. Choose TLS or STARTTLS.")
)
NO_PASSWORD = ProblemType("no-password", N_("There is no terminal to ask for the password. Put it in {variable}."))
TOO_MUCH_MAIL = ProblemType(
    "too-much-mail",
    N_("The folder has {count} new mails, and the limit is {most}. Give the league its own folder, or use --since."),
)
FUTURE = ProblemType("future-date", N_("--since {day} is still to come, so it would pass over every mail."))
NOT_FETCHED = ProblemType(
    "mail-not-fetched",
    N_(
        "The server would not hand over {mail} ({reason}). It will be asked for next time. "
        "If this goes on, save it in the inbox with your mail program, and take it out of the folder."
    ),
)
NOT_SAVED = ProblemType("cannot-write", N_("This file could not be written ({reason}). Check that the disk has room."))
SAME_ADDRESS = ProblemType(
    "same-address",
    N_(
        "The key has changed and the address has not, so it may be the old coach's. "
        "Change Email or, if it is right, give: --again {team}"
    ),
)
BAD_ADDRESS = ProblemType(
    "bad-address", N_('Mail cannot be sent with the address "{address}". Correct it in the office.')
)
NO_ADDRESS = warning("no-address", N_("The office has no Email for this team, so it gets no mail."))
PUBLISH_FIRST = ProblemType(
    "publish-first", N_("The office has a change of coach that the workbooks do not have yet. Run: league-xl publish")
)
NOT_CONFIRMED = ProblemType(
    "not-confirmed", N_("There is no terminal to ask whether to send. In a script, give --yes.")
)
BOUNCED = ProblemType("mail-refused", N_('The server refused "{subject}" ({reason}). It is still due.'))
PUT_OFF = ProblemType("mail-later", N_('The server cannot take "{subject}" for now ({reason}). Send again later.'))
IN_DOUBT = warning(
    "mail-in-doubt",
    N_('"{subject}" was cut off as it went, and may have arrived. Ask its coach. To send it again: --again {team}'),
)
