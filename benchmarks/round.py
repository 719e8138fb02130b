"""Measures `league-xl round` beside its references: python -m benchmarks.round FOLDER [PART...]

The parts are sizes, age, help, games and simulate. FOLDER keeps the leagues, which take long to play, for the next run.
"""

import sys
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from benchmarks import floor
from benchmarks.timing import LEAGUE_XL, copy_of, medians, megabytes, seconds
from league_xl.games import GAMES
from league_xl.office.commands.autofill import autofill
from league_xl.office.commands.demo import demo
from league_xl.office.commands.round import play
from league_xl.office.review.options import Options
from league_xl.office.storage.folder import Folder

ROUND = (*LEAGUE_XL, "round")
MID_SEASON = "Matchday 9 of 18"
_EMPTY_TYPER = "import typer; app = typer.Typer(); [app.command(name)(lambda: None) for name in 'ab']; app()"


def league_at(folder: Path, game: str, teams: int, title: str, season: int = 1) -> Path:
    """A seeded demo, played through real sheets until the round with that title has its sheets in the inbox."""
    path = folder / f"{game}-{teams}-season-{season}"
    if not path.exists():
        draft = Folder(copy_of(_empty(folder)))
        list(demo(draft, GAMES[game], "en", teams, 0, seed=1))
        while True:
            stage = play(draft, Options(), datetime.now()).update.output.season.stage
            autofill(draft, trades=True)
            if stage.season == season and str(stage.title).startswith(title):
                break
        draft.root.rename(path)
    return path


def _empty(folder: Path) -> Path:
    (empty := folder / "empty").mkdir(parents=True, exist_ok=True)
    return empty


def sizes(folder: Path) -> None:
    times = {}
    for clubs, runs in ((20, 7), (200, 3)):
        league, cells = league_at(folder, "football", clubs, MID_SEASON), folder / "cells"
        memory = megabytes([*ROUND, played := copy_of(league)])
        floor.prepare(played, cells)
        commands = {
            "round": (ROUND, league),
            "plain": ((sys.executable, "-m", "benchmarks.plain_script"), league),
            "floor": ((sys.executable, "-m", "benchmarks.floor", str(cells)), league),
        }
        seconds = medians(commands, runs)
        times[clubs] = seconds["round"]
        ratios = ", ".join(f"{name} {seconds[name]:.2f} s ({seconds[name] / seconds['plain']:.2f})" for name in seconds)
        print(f"{clubs} clubs: {ratios}; {memory:.0f} MB", flush=True)
    print(f"200 clubs against 20: {times[200] / times[20]:.1f}")


def age(folder: Path) -> None:
    seconds = medians({str(n): (ROUND, league_at(folder, "football", 20, MID_SEASON, n)) for n in (1, 10)}, 7)
    print(f"season 1: {seconds['1']:.2f} s, season 10: {seconds['10']:.2f} s ({seconds['10'] / seconds['1']:.2f})")


def help_(_folder: Path) -> None:
    empty = (sys.executable, "-c", _EMPTY_TYPER, "--help")
    seconds = medians({"ours": ((*LEAGUE_XL, "--help"), None), "empty": (empty, None)}, 21)
    ours, bare = seconds["ours"], seconds["empty"]
    print(f"--help: {ours:.3f} s, empty Typer: {bare:.3f} s ({ours / bare:.2f})")


def games(folder: Path) -> None:
    for game, teams, title in (("f1", 10, "Race 7"), ("soule", 8, "Matchday 7"), ("quidditch", 8, "Matchday 7")):
        league = league_at(folder, game, teams, title)
        took, memory = medians({game: (ROUND, league)}, 7)[game], megabytes([*ROUND, copy_of(league)])
        print(f"{game}, {teams} teams: {took:.2f} s, {memory:.0f} MB", flush=True)


def simulate(folder: Path) -> None:
    league = league_at(folder, "football", 10, "Matchday 10 of 18")
    print(f"simulate, 1,000 runs: {seconds([*LEAGUE_XL, 'simulate', '--runs=1000', copy_of(league)]):.1f} s")


PARTS: dict[str, Callable[[Path], None]] = {
    "sizes": sizes,
    "age": age,
    "help": help_,
    "games": games,
    "simulate": simulate,
}

if __name__ == "__main__":
    for part in sys.argv[2:] or PARTS:
        PARTS[part](Path(sys.argv[1]))
