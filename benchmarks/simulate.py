"""Times `league-xl simulate` on a whole season of each game: python -m benchmarks.simulate [GAME...]"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import LEAGUE_XL, Program
from league_xl.games import GAMES
from league_xl.office.commands.demo import demo
from league_xl.office.storage.folder import Folder

TEAMS = 6
RUNS = 200


def simulating(game: str) -> float:
    """From a league in which no round has been played, so that each run founds its teams too."""
    with TemporaryDirectory() as folder:
        list(demo(Folder(Path(folder)), GAMES[game], "en", TEAMS, 0, seed=1))
        return Program([*LEAGUE_XL, "simulate", f"--runs={RUNS}", "--seed=1", folder]).seconds()


if __name__ == "__main__":
    print(f"| Game | {RUNS} runs of a {TEAMS}-team season |\n|---|---|")
    for key in sys.argv[1:] or GAMES:
        print(f"| {GAMES[key].title} | {simulating(key):.1f} s |", flush=True)
