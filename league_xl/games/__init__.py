"""The registry. A new game is a folder beside this file and one line here."""

from league_xl.core.game import AnyGame
from league_xl.games.f1.game import F1
from league_xl.games.football.game import Football

GAMES: dict[str, AnyGame] = {
    Football.key: Football(),
    F1.key: F1(),
}
