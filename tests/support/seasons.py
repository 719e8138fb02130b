"""The shortest league of each game that has a ruling, an undo and a finished season.

python -m tests.support.seasons  writes their backups to tests/leagues, for a new format of the record.
"""

import shutil
import tempfile
from pathlib import Path

from league_xl.games import GAMES
from league_xl.office.commands.autofill import autofill
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import FORMAT
from tests.support.league import League

LEAGUES = Path(__file__).parents[1] / "leagues"
TEAMS = ("Lyon", "Nîmes")
SHORT = {
    "football": {"auction_rounds": 1, "cup_min_clubs": 2, "clubs_per_lot": 1, "liquidation_points": 0},
    "f1": {},
    "soule": {"turns_per_round": "all", "meetings": 1, "cup": "yes"},
    "quidditch": {"turns_per_round": "all", "meetings": 1, "cup": "yes"},
}


def play(league):
    """With the computer coach's purchases and bids, which only demos have."""
    autofill(Folder(league.path), trades=True)
    return league.ok("round")


def short_season(path, game):
    """Its last round is the one that ended season 1. Its first backup is left beside it, as first.zip."""
    league = League.new(path, game)
    with league.office() as office:
        office.add("Teams", "Team", *[(team, f"Coach-{n}", f"c{n}@example.org") for n, team in enumerate(TEAMS)])
        if game == "f1":
            office.book["Races"].delete_rows(6, 99)
    league.set_rules(**SHORT[game])
    league.ok("start", "--seed", 2)
    shutil.copy(max((path / "private/backups").iterdir()), path.parent / "first.zip")
    play(league)
    league.rule("Nîmes", "rename", value="Arènes")
    if GAMES[game].money:
        league.rule("Lyon", "fine", value=20)
    play(league)
    league.ok("undo", "--reason", "A mistake")
    league.ok("round")
    while not (path / "master-season-1.xlsx").exists():
        play(league)
    return league


if __name__ == "__main__":
    LEAGUES.mkdir(exist_ok=True)
    for key in GAMES:
        with tempfile.TemporaryDirectory() as scratch:
            league = short_season(Path(scratch, "Amis"), key)
            play(league)
            play(league)
            for old in sorted((league.path / "private/received").iterdir())[:-1]:
                shutil.rmtree(old)
            league.ok("publish")
            shutil.copyfile(max((league.path / "private/backups").iterdir()), LEAGUES / f"{key}-format-{FORMAT}.zip")
