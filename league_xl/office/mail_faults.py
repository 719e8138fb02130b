"""What can be wrong with a mail that came in, or with sending one."""

from league_xl.core.i18n import N_
from league_xl.core.problems import Fault, caution

NO_SHEET = caution("no-sheet-in-mail", N_('The mail "{subject}" from {sender} has no order sheet. {why}'))
ALSO_ATTACHED = caution(
    "unread-attachment", N_('The mail "{subject}" from {sender} also has a file that is not read. {why}')
)
AUTOMATIC = caution(
    "automatic-mail", N_('The mail "{subject}" from {sender} is a bounce or an automatic one. Nothing in it counts.')
)
NOT_A_MAIL = caution("not-a-mail", N_("This file cannot be read as a mail. Save its attachment in the inbox instead."))
OUTLOOK = Fault("unreadable-file", N_("This is a mail in Outlook's own format. Drag its attachment here instead."))
LATE = Fault(
    "late", N_("This sheet arrived at {arrived}, after the deadline of {deadline}. To use it, name it with --accept.")
)
LATER_FAULTY = caution("later-faulty", N_("This sheet came later but has errors, so {file} counts."))

NOT_SET_UP = Fault("mail-not-set-up", N_("This needs the {header} cell of the office's Mail tab. Fill it in."))
IN_CLEAR = Fault(
    "mail-in-clear", N_("Only a server on this computer can be used without encryption. Choose TLS or STARTTLS.")
)
NO_PASSWORD = Fault("no-password", N_("There is no terminal to ask for the password. Put it in {variable}."))
TOO_MUCH_MAIL = Fault(
    "too-much-mail",
    N_("The folder has {count} new mails, and the limit is {most}. Give the league its own folder, or use --since."),
)
FUTURE = Fault("future-date", N_("--since {day} is still to come, so it would pass over every mail."))
SAME_ADDRESS = Fault(
    "same-address",
    N_(
        "The key has changed and the address has not, so it may be the old coach's. "
        'Change Email or, if it is right, give: --again "{team}"'
    ),
)
BAD_ADDRESS = Fault("bad-address", N_('Mail cannot be sent with the address "{address}". Correct it in the office.'))
NO_ADDRESS = caution("no-address", N_("The office has no Email for this team, so it gets no mail."))
PUBLISH_FIRST = Fault(
    "publish-first", N_("The office has a change of coach that the workbooks do not have yet. Run: league-xl publish")
)
NOT_CONFIRMED = Fault("not-confirmed", N_("There is no terminal to ask whether to send. In a script, give --yes."))
BOUNCED = Fault("mail-refused", N_('The server refused "{subject}" ({reason}). It is still due.'))
IN_DOUBT = caution(
    "mail-in-doubt",
    N_('"{subject}" was cut off as it went, and may have arrived. Ask its coach. To send it again: --again "{team}"'),
)
