"""Interrupts `round` and `undo`, and checks that the league is each time wholly before or wholly after.

python -m benchmarks.interruptions TIMES [SMALL_DISK]
SMALL_DISK is an empty folder on a disk of a few MB, which is filled up.
"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from league_xl.games import GAMES
from tests.support.interruptions import COMMANDS, Trial, run


def main(times: int, small_disk: Path | None) -> None:
    draw = random.Random(1)
    tally = Counter[tuple[str, str, str]]()
    with tempfile.TemporaryDirectory() as scratch:
        for game in GAMES:
            league = Path(scratch, game)
            assert run(["demo", f"--game={game}", "--teams=4", "--rounds=3", "--seed=1"], league) == 0
            for command in COMMANDS:
                trial = Trial(league, command, Path(scratch))
                for n in range(times // len(GAMES) // len(COMMANDS)):
                    tally["killed", command[0], trial.killed(draw.random() * 1.05)] += 1
                    if not n % 5:
                        tally["twice at once", command[0], trial.twice_at_once()] += 1
                    if small_disk:
                        tally["full disk", command[0], trial.on_a_full_disk(small_disk, draw.random())] += 1
    for (how, command_name, stood), count in sorted(tally.items()):
        print(f"{how}, {command_name}: {stood}: {count}")


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]) if sys.argv[2:] else None)
