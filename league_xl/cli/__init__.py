"""The command line: parse, call one office function, print."""

import atexit
import gc
import io
import locale
import os
import sys
from itertools import pairwise

from league_xl.core.i18n import LANGUAGES, adopt


def main() -> None:
    # Importing pandas sets off many full collections that find nothing, and one more at exit.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # The thread that feeds the second process would otherwise wait 5 ms for each of its turns.
    sys.setswitchinterval(0.001)
    # NumPy would start a thread for each core, and our arrays are too small to gain by them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Where it is installed, pandera imports it for a feature that we do not use, which takes a third of a second.
    sys.modules.setdefault("hypothesis", None)  # type: ignore[arg-type]
    adopt(first_language())
    from league_xl.cli.app import app

    # A redirected Windows console has a narrow code page, and a team's name must not end the command.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app(prog_name="league-xl")


def first_language() -> str:
    """That of the help, whose texts are looked up as the commands are imported, and of a new league."""
    words = [part for word in sys.argv for part in word.lower().split("=", 1)]
    asked = [value for option, value in pairwise(words) if option == "--lang"]
    # Windows says French_France where others say fr_FR.
    system = (locale.setlocale(locale.LC_CTYPE) or "").lower()
    return next((code for code in (*asked, system[:2]) if code in LANGUAGES), LANGUAGES[0])
