"""`next`."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from league_xl.cli import exit_codes
from league_xl.cli.arguments import HERE, Dir
from league_xl.cli.commands import unattended as scheduled
from league_xl.cli.haste import in_haste
from league_xl.cli.league_folder import league_at
from league_xl.core.i18n import _

if TYPE_CHECKING:
    from league_xl.office.storage.folder import Folder

app = typer.Typer()


@app.command("next", help=_("Do whatever is due: fetch the mail, answer it, play the round and send it out."))
def next_(
    path: Dir = HERE,
    unattended: Annotated[bool, typer.Option("--unattended", help=_("Ask nothing. For a scheduler."))] = False,
) -> None:
    if unattended:
        with league_at(path, writes=False, launcher=False) as folder:
            scheduled.run(folder)
        return
    with in_haste(path), league_at(path, writes=False) as folder:
        status = _attended(folder)
    raise typer.Exit(status)


def _attended(folder: "Folder") -> int:
    from league_xl.cli.printing import screen
    from league_xl.cli.terminal import Terminal
    from league_xl.office.evening.evening import Ending, run_evening

    try:
        ending = run_evening(folder, Terminal(), datetime.now, screen.progress)
    except (EOFError, KeyboardInterrupt, typer.Abort):
        screen.say()
        screen.say(_("Stopped. Run this again to go on."))
        return 0
    return {Ending.FAULTY_OFFICE: exit_codes.PROBLEMS, Ending.UNFINISHED: exit_codes.UNFINISHED}.get(ending, 0)
