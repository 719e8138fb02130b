"""The command line: parse, call one office function, print."""

import atexit
import gc
import io
import sys


def main() -> None:
    # Importing pandas sets off many full collections that find nothing, and one more at exit.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    from league_xl.cli.app import app

    # A redirected Windows console has a narrow code page, and a team's name must not end the command.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app(prog_name="league-xl")
