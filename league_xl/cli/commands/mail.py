"""`mail fetch` and `mail send`."""

import os
import sys
from datetime import date, datetime
from functools import cache
from typing import TYPE_CHECKING, Annotated

import typer

from league_xl.cli.league_folder import HERE, PROBLEMS, UNFINISHED, Dir, league_at
from league_xl.core.i18n import _, listed, nmsg

if TYPE_CHECKING:
    from league_xl.office.post.mailing import Mailing

app = typer.Typer(help=_("Bring sheets in over IMAP, and send receipts and workbooks."), no_args_is_help=True)
_CTRL_V = "\x16"
"""What a hidden prompt gets in Windows' console, in place of the clipboard."""


def _password() -> str:
    from league_xl.core.problems import Place, Refusal
    from league_xl.mail.server import PASSWORD_VARIABLE
    from league_xl.office.post.problem_types import NO_PASSWORD

    if password := os.environ.get(PASSWORD_VARIABLE):
        return password
    if not sys.stdin.isatty():
        raise Refusal(NO_PASSWORD.at(Place(), variable=PASSWORD_VARIABLE))
    question = _("Mail password (right-click to paste)") if sys.platform == "win32" else _("Mail password")
    while _CTRL_V in (password := str(typer.prompt(question, hide_input=True))):
        typer.echo(_("Ctrl+V does not paste here. Right-click instead, or type the password."))
    return password


@app.command(help=_("Copy new mail from the league's IMAP folder to the inbox. Changes nothing on the server."))
def fetch(
    path: Dir = HERE,
    since: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d"], metavar=_("YYYY-MM-DD"), help=_("Pass over the mail from before this day.")),
    ] = None,
) -> None:
    from league_xl.cli.printing import screen, summary
    from league_xl.core.layout.publication import Listing, text
    from league_xl.office.commands.mail_fetch import fetch

    with league_at(path) as folder:
        fetched = fetch(folder, _password, since.date() if since else None, screen.progress)
        rows = [(letter.sender, letter.subject, listed(names)) for letter, names in fetched.letters]
        screen.table(Listing(_("New mail"), "", text(_("From"), _("Title of the mail"), _("Attached")), rows))
        screen.say(nmsg("Fetched {n} mail.", "Fetched {n} mails.", len(rows)))
        if fetched.passed_over:
            screen.say(
                nmsg("Passed over {n} older mail.", "Passed over {n} older mails.", fetched.passed_over),
                _("For mail from before {day}, give an earlier --since.").format(day=fetched.since.isoformat()),
            )
        screen.problems(fetched.failure)
        summary.next_step(folder.command("mail fetch" if fetched.failure else "mail send" if rows else "status"))
        if fetched.failure:
            raise typer.Exit(UNFINISHED if rows else PROBLEMS)


@app.command(help=_("Send the receipts and the workbooks that are due. With no server set up, write them as drafts."))
def send(
    path: Dir = HERE,
    yes: Annotated[bool, typer.Option("--yes", help=_("Send without asking."))] = False,
    remind: Annotated[
        bool, typer.Option("--remind", help=_("Also remind the teams that have no valid sheet."))
    ] = False,
    again: Annotated[
        list[str] | None, typer.Option(metavar="TEAM", help=_("Send this team's mail again. Can be repeated."))
    ] = None,
) -> None:
    from league_xl.cli.printing import screen, summary
    from league_xl.core.problems import errors
    from league_xl.mail.server import CUT_OFF, NOT_NOW
    from league_xl.office.commands.mail_send import send
    from league_xl.office.post.mailing import SendOptions

    def confirm(mailing: "Mailing") -> None:
        _show(mailing)
        if not yes:
            _ask()

    with league_at(path) as folder:
        mailing = send(
            folder, SendOptions(remind, again or ()), cache(_password), confirm, date.today(), screen.progress
        )
        if mailing.drafts:
            _show(mailing)
        screen.problems(mailing.problems)
        if not mailing.items:
            screen.say(_("No mail is due."))
        elif mailing.drafts:
            where = str(folder / mailing.drafts)
            screen.say(
                nmsg("Wrote {n} draft in {folder}.", "Wrote {n} drafts in {folder}.", mailing.done, folder=where)
            )
            summary.next_step(_("open each draft in your mail program, and send it."))
        else:
            screen.say(nmsg("Sent {n} mail.", "Sent {n} mails.", mailing.done))
        if errors(mailing.problems):
            if {problem.code for problem in errors(mailing.problems)} <= {NOT_NOW.code, CUT_OFF.code}:
                advice = _("wait a while, and go on with: {command}")
            else:
                advice = _("put that right, and go on with: {command}")
            summary.next_step(advice.format(command=folder.command("mail send")))
            raise typer.Exit(UNFINISHED if mailing.done else PROBLEMS)


def _ask() -> None:
    from league_xl.cli.printing import screen
    from league_xl.core.orders.tables import YES, YES_OR_NO
    from league_xl.core.problems import Place, Refusal
    from league_xl.core.typed_words import fold
    from league_xl.office.post.problem_types import NOT_CONFIRMED

    if not sys.stdin.isatty():
        raise Refusal(NOT_CONFIRMED.at(Place()))
    if fold(typer.prompt(_("Send them? (yes/no)"), default="", show_default=False)) not in (YES, *YES_OR_NO[YES]):
        screen.say(_("Nothing was sent."))
        raise typer.Exit(PROBLEMS)


def _show(mailing: "Mailing") -> None:
    from league_xl.cli.printing import screen
    from league_xl.core.layout.publication import Listing, text

    members = mailing.league.members
    rows = [
        (members[own.seat].team.name, members[own.seat].email, _(own.kind), listed(own.files)) for own in mailing.items
    ]
    screen.table(Listing(_("Mail that is due"), "", text(_("Team"), _("Email"), _("Mail"), _("Attached")), rows))
    screen.say()
