"""What can go wrong in fetching or sending mail."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType, warning

NO_PASSWORD = ProblemType(
    "no-password",
    N_("The password cannot be asked for here. Keep it with league-xl mail login, or put it in {variable}."),
)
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
NO_MAIL_FOR_THE_COMPUTER = warning("computers-team", N_("The computer plays this team, so it gets no mail."))
NO_ADDRESS = warning("no-address", N_("The office has no Email for this team, so it gets no mail."))
MASTER_LEFT_OUT = warning(
    "master-left-out",
    N_(
        "It is too big to attach: the limit is {most} MB in a mail, and {in_all} MB in all of a round's mails. "
        "Publish it with the gazette, where the mails tell the coaches to look."
    ),
)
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
NO_SERVER = ProblemType(
    "no-mail-server", N_("An unattended run cannot work with drafts. Fill in the servers on the Mail tab.")
)
STILL_TO_WRITE = ProblemType(
    "cannot-write",
    N_("This file could not be written or moved ({reason}). Close it, and check that the disk has room."),
)
