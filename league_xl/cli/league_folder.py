"""Runs a command on a league's folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from league_xl.cli import exit_codes
from league_xl.core.i18n import _

if TYPE_CHECKING:
    from league_xl.office.storage.folder import Folder


@contextmanager
def league_at(path: Path, *, writes: bool = True, launcher: bool = True) -> Iterator["Folder"]:
    """No user error ends in a traceback. With `launcher`, a command that succeeds also sees to the folder's."""
    from league_xl.cli.printing import screen
    from league_xl.cli.printing.folder_update import folder_updated
    from league_xl.cli.printing.launchers import launcher_in
    from league_xl.core.problems import Refusal
    from league_xl.office.output.folder_update import Resumed
    from league_xl.office.storage.folder import Folder

    folder = Folder(path)
    try:
        yield folder
        if launcher:
            launcher_in(folder)
    except Refusal as refusal:
        screen.problems(refusal.problems)
        if writes:
            screen.say(_("Nothing was changed."), refusal.advice or "")
        raise typer.Exit(exit_codes.PROBLEMS) from None
    except Resumed as resumed:
        screen.say(_("An earlier command was cut short. This one only went on with its files, and played nothing."))
        folder_updated(folder, resumed.update)
    except BrokenPipeError:
        raise
    except OSError as error:
        screen.say(_("{file}: {reason}.").format(file=error.filename or path, reason=error.strerror), style="red")
        raise typer.Exit(exit_codes.PROBLEMS) from None
