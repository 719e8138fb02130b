"""Plays a demo in a folder that does not exist yet, so that `make demo` can be repeated and deletes nothing."""

import sys
from pathlib import Path

from league_xl.cli import main
from league_xl.office.storage.folder import Folder

if __name__ == "__main__":
    sys.argv[1:] = ["demo", Folder(Path()).unused(sys.argv[1])]
    main()
