"""A ruling reads the same in the pages, the Gazette tab and the bulletins, and names the round that it is about."""

import html

import pytest

from league_xl.core.rulings import Verb
from league_xl.sheets.master import ruling_lines
from tests.support.seasons import play, short_season


def test_every_ruling_has_its_words():
    assert {*ruling_lines._DECISIONS, Verb.AWARD} == set(Verb)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["football", "soule"])
def test_an_award_names_its_round_and_the_opponent(tmp_path, game):
    league = short_season(tmp_path / "Amis", game)
    while not (results := league.master().rows("Results", "Round")):
        play(league)
    round_, home, away = (results[0][header] for header in ("Round", "Home", "Away"))
    league.rules((home, "award", None, "3-0", "A ringer", round_), (away, "points", None, "-2", "Manners"))
    league.ok("publish")
    page = html.unescape((league.path / "site/index.html").read_text("utf-8"))
    bulletin = (league.path / "site/bulletin-bbcode.txt").read_text("utf-8")
    for shown in (page, bulletin, league.master().text("Gazette")):
        assert f"Round {round_}, {home}: the match against {away} is given the score 3-0. Reason: A ringer" in shown
        assert f"Before round {league.last_round + 1}, {away}: -2 in the table. Reason: Manners" in shown
        assert "Rulings tab" not in shown
    assert "2 new ones" in league.master().text("Summary")
