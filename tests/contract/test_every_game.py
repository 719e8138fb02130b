"""The shipped games pass the contract suite that any game's author runs."""

from league_xl.games import GAMES
from league_xl.testing import GameContract


class TestFootball(GameContract):
    game = GAMES["football"]
    teams = 13
    divisions = 2


class TestF1(GameContract):
    game = GAMES["f1"]
    teams = 5


class TestSoule(GameContract):
    game = GAMES["soule"]
    teams = 3


class TestQuidditch(GameContract):
    game = GAMES["quidditch"]
    teams = 3


def test_every_shipped_game_has_a_class_here():
    tested = [contract.game.key for contract in GameContract.__subclasses__() if contract.__module__ == __name__]
    assert tested == list(GAMES)
