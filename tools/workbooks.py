"""Makes the sample workbooks in workbooks/, from a seeded demo of each game."""

import shutil
import tempfile
from pathlib import Path

from league_xl.games import GAMES
from league_xl.office.commands.demo import demo
from league_xl.office.storage.folder import INBOX, MASTER, OFFICE, Folder
from tools import ROOT

if __name__ == "__main__":
    for game in GAMES.values():
        with tempfile.TemporaryDirectory() as scratch:
            folder = Folder(Path(scratch, "Demo league"))
            list(demo(folder, game, "en", teams=10, rounds=8, seed=1))
            target = ROOT / "workbooks" / game.key
            target.mkdir(parents=True, exist_ok=True)
            for name, sample in ((OFFICE, OFFICE), (MASTER, MASTER), (folder.files(INBOX)[0], "order-sheet.xlsx")):
                shutil.copyfile(folder / name, target / sample)
