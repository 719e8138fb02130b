"""Leagues that version 0.1.0 played. Each archive has the record and the office as that version left them.

football: a player is sold in the season's last auction, a 42-point club is liquidated, and the next auction opens.
f1: a customer leaves a factory in season 1, and a test spends an engine of an old model in season 2.
f1-without-teams: all four teams left, and the next season's first race was recorded with no car.
"""

import shutil
from pathlib import Path

import pytest

from tests.support.league import League, run

pytestmark = pytest.mark.slow


def unpacked(name, tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("played_by_0_1_0") / f"{name}.zip", tmp_path / "L")
    return League(tmp_path / "L")


@pytest.mark.parametrize(("game", "seasons"), [("football", [1]), ("f1", [1, 2])])
def test_rounds_played_before_a_rule_was_corrected_still_verify_export_and_audit(game, seasons, tmp_path):
    league = unpacked(game, tmp_path)
    league.ok("verify")
    for season in seasons:
        export = tmp_path / f"season-{season}.json"
        league.ok("verify", "--export", export, "--season", season)
        checked = run("verify", export, "--master", league.path / f"master-season-{season}.xlsx")
        assert checked.exit_code == 0, checked.output
    league.ok("audit")


def test_an_f1_league_that_lost_all_its_teams_plays_on_with_new_ones(tmp_path):
    league = unpacked("f1-without-teams", tmp_path)
    with league.office() as office:
        office.add("Teams", "Team", ("Rouge",), ("Bleu",))
    league.ok("publish")
    # The season's two other races, the winter, and a race.
    for _round in range(4):
        league.ok("round", "--use-defaults", "--force")
    assert {row["Team"] for row in league.master().rows("Results", "Round")} == {"Rouge", "Bleu"}
    league.ok("verify")
    league.ok("audit")
