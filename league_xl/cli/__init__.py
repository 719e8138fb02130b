"""The command line: parse, call one office function, print."""

import io
import sys


def main() -> None:
    from league_xl.cli.app import app

    # A redirected Windows console has a narrow code page, and a team's name must not end the command.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app(prog_name="league-xl")
