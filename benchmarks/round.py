"""Measures `league-xl round` beside its references: python -m benchmarks.round FOLDER [PART...]

The parts are sizes, age, help, games and simulate. FOLDER keeps the leagues, which take long to play, for the next run.
"""

import sys
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from benchmarks import floor
from benchmarks.reference import reference_round
from benchmarks.timing import LEAGUE_XL, Program, copy_of, medians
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
        ours, reference = Program(ROUND, league), reference_round(folder, clubs, MID_SEASON)
        # These runs also compile what the timed ones import.
        reference.seconds()
        ours.seconds()
        floor.prepare(league.with_name("copy"), cells)
        programs = {
            "round": ours,
            "0.1.0": reference,
            "plain": Program((sys.executable, "-m", "benchmarks.plain_script"), league),
            "floor": Program((sys.executable, "-m", "benchmarks.floor", cells), league),
        }
        seconds = medians(programs, runs)
        took = times[clubs] = seconds.pop("round")
        others = ", ".join(f"{took / other:.2f} of {name} ({other:.2f} s)" for name, other in seconds.items())
        memory = f"{ours.megabytes():.0f} MB (0.1.0: {reference.megabytes():.0f} MB)"
        print(f"{clubs} clubs: {took:.2f} s, {others}; {memory}", flush=True)
    print(f"200 clubs against 20: {times[200] / times[20]:.1f}")


def age(folder: Path) -> None:
    seconds = medians({str(n): Program(ROUND, league_at(folder, "football", 20, MID_SEASON, n)) for n in (1, 10)}, 7)
    print(f"season 1: {seconds['1']:.2f} s, season 10: {seconds['10']:.2f} s ({seconds['10'] / seconds['1']:.2f})")


def help_(_folder: Path) -> None:
    empty = (sys.executable, "-c", _EMPTY_TYPER, "--help")
    seconds = medians({"ours": Program((*LEAGUE_XL, "--help")), "empty": Program(empty)}, 21)
    ours, bare = seconds["ours"], seconds["empty"]
    print(f"--help: {ours:.3f} s, empty Typer: {bare:.3f} s ({ours / bare:.2f})")


def games(folder: Path) -> None:
    for game, teams, title in (("f1", 10, "Race 7"), ("soule", 8, "Matchday 7"), ("quidditch", 8, "Matchday 7")):
        program = Program(ROUND, league_at(folder, game, teams, title))
        took, memory = medians({game: program}, 7)[game], program.megabytes()
        print(f"{game}, {teams} teams: {took:.2f} s, {memory:.0f} MB", flush=True)


def simulate(folder: Path) -> None:
    league = league_at(folder, "football", 10, "Matchday 10 of 18")
    print(f"simulate, 1,000 runs: {Program((*LEAGUE_XL, 'simulate', '--runs=1000'), league).seconds():.1f} s")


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
