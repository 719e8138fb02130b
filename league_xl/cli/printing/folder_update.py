"""Which files a command wrote or moved, and what to do next."""

import typer

from league_xl.cli import exit_codes
from league_xl.cli.printing import screen
from league_xl.core.i18n import _, listed, nmsg
from league_xl.office.output.folder_update import FolderUpdate
from league_xl.office.output.output_files import OutputFiles
from league_xl.office.storage.folder import INBOX, OUTBOX, SITE, Folder


def folder_updated(folder: Folder, update: FolderUpdate, then: str = "") -> None:
    """`then` is the next step, if that is not to mail the workbooks."""
    _moved(folder, update)
    _written(folder, update)
    for name, reason in update.failed.items():
        text = _("Could not write or move {file}: {reason}.")
        screen.say(text.format(file=folder / name, reason=reason), style="red")
    if update.failed:
        text = _("everything is recorded. Close these files, or make room on the disk, then run: {command}")
        screen.next_step(text.format(command=folder.command("publish")))
        raise typer.Exit(exit_codes.UNFINISHED)
    screen.next_step(then or _usual_next_step(folder, update.output))


def _usual_next_step(folder: Folder, output: OutputFiles) -> str:
    if not output.sheets or (output.without_mail and output.is_left_to_the_computer):
        return folder.command("round")
    if output.without_mail:
        text = _("fill in your workbook in {outbox}, save it, and run: {command}")
        return text.format(outbox=folder / OUTBOX, command=folder.command("next"))
    if output.is_left_to_the_computer:
        text = _("send the coaches their workbooks with: {send}. They have no orders to give, so then run: {command}")
    else:
        text = _("send the coaches their workbooks with: {send}. When their replies are in {inbox}, run: {command}")
    return text.format(send=folder.command("mail send"), inbox=folder / INBOX, command=folder.command("round"))


def _moved(folder: Folder, update: FolderUpdate) -> None:
    for name, copy in update.kept.items():
        text = _("{file} was not as the tool wrote it, so it is kept as {copy}.")
        screen.say(text.format(file=folder / name, copy=folder / copy), style="yellow")
    if update.filed:
        moved = nmsg(
            "Moved {n} file from the inbox to {folder}.",
            "Moved {n} files from the inbox to {folder}.",
            len(update.filed),
            folder=str((folder / update.filed[0]).parent),
        )
        screen.say(moved)
    if update.returned:
        screen.say(nmsg("Returned {n} file to the inbox.", "Returned {n} files to the inbox.", len(update.returned)))


def _written(folder: Folder, update: FolderUpdate) -> None:
    for name in update.written:
        if not name.startswith((OUTBOX, SITE)):
            screen.say(_("Wrote {file}.").format(file=folder / name))
    if any(name.startswith(SITE) for name in update.written):
        screen.say(_("Wrote the web pages and the forum bulletin in {folder}.").format(folder=folder / SITE))
    if tabs := [tab.name for tab in update.output.season.public_tabs]:
        screen.say(_("The master includes these tabs of the office: {tabs}.").format(tabs=listed(tabs)))
    if count := sum(name.startswith(OUTBOX) for name in update.written):
        outbox = str(folder / OUTBOX)
        screen.say(nmsg("Wrote {n} workbook in {folder}.", "Wrote {n} workbooks in {folder}.", count, folder=outbox))
