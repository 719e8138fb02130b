"""The registry. A new game is a folder beside this file and one line here."""

from collections import UserDict
from importlib import import_module
from typing import Any

from league_xl.core.game import AnyGame


class _Registry(UserDict[str, Any]):
    """A game is imported when it is first asked for, so that a round pays only for its own."""

    def __getitem__(self, key: str) -> AnyGame:
        if isinstance(self.data[key], str):
            self.data[key] = import_module(f"{__name__}.{self.data[key]}").GAME
        game: AnyGame = self.data[key]
        return game


GAMES = _Registry(
    football="football.game",
    f1="f1.game",
    soule="soule.game",
    quidditch="quidditch.game",
)
