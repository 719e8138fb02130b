"""What makes a command that may play a round quicker, and changes nothing else."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def in_haste(path: Path) -> Iterator[None]:
    """It goes around the command's own imports too."""
    # A round makes many objects and little garbage, so each collection would walk them all for nothing.
    gc.disable()
    try:
        _start_second_process(path)
        yield
    finally:
        # This marks them as old, or the collector would begin by walking them.
        gc.freeze()
        gc.unfreeze()
        gc.enable()


def _start_second_process(path: Path) -> None:
    """Both processes then import at the same time."""
    from league_xl.office.parallel import WORTH_A_PROCESS, import_ahead
    from league_xl.office.storage.folder import OUTBOX, Folder

    # The outbox shows how large the league is, without the imports that it takes to open the record.
    with suppress(OSError):
        if len(Folder(path).files(OUTBOX)) >= WORTH_A_PROCESS:
            import_ahead("league_xl.office.intake.files.loading", "league_xl.office.output.team_workbooks")
