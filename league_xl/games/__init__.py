"""The games that ship with league-xl, and the way to those that other packages install.

A package offers a game through an entry point in the group `league_xl.games`. The shipped games are listed here
instead, so that they keep their order, and so that a checkout which was updated but not installed again still has them.
Either way a game is imported only when it is asked for: a round pays for no other game, and no other can break it.
"""

from collections import UserDict
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from league_xl.core.game import AnyGame, Game
from league_xl.core.i18n import N_, _, listed
from league_xl.core.problems import Place, ProblemType, Refusal
from league_xl.core.typed_words import fold, tidy

ENTRY_POINT_GROUP = "league_xl.games"

NOT_INSTALLED = ProblemType(
    "game-not-installed",
    N_(
        'The game "{game}" is not installed. Install the package that has it, or upgrade league-xl. Installed: {games}.'
    ),
)
NAME_TAKEN = ProblemType(
    "game-name-taken",
    N_('Several packages have a game called "{game}": {packages}. Uninstall the one that this league does not use.'),
)
DOES_NOT_LOAD = ProblemType(
    "game-does-not-load",
    N_('The game "{game}" of the package {package} could not be loaded ({reason}). Upgrade it, or tell its author.'),
)
NOT_A_GAME = ProblemType(
    "not-a-game",
    N_('The package {package} offers {target} as the game "{game}", but that is not a game. Tell its author.'),
)
OTHER_KEY = ProblemType(
    "game-has-another-key",
    N_('The package {package} offers the game "{game}", but the key of that game is "{key}". Tell its author.'),
)


class _ShippedGames(UserDict[str, Any]):
    """Holds the name of a game's module until the game is first asked for."""

    def __getitem__(self, key: str) -> AnyGame:
        if isinstance(self.data[key], str):
            self.data[key] = import_module(f"{__name__}.{self.data[key]}").GAME
        game: AnyGame = self.data[key]
        return game


GAMES = _ShippedGames(
    football="football.game",
    f1="f1.game",
    soule="soule.game",
    quidditch="quidditch.game",
)
"""The shipped games alone, for the project's own tools and tests. A command calls `load_game`."""


@cache
def installed_entry_points() -> dict[str, list[EntryPoint]]:
    """By the key that each claims. Listing them imports nothing."""
    claims: dict[str, list[EntryPoint]] = {}
    for entry_point in entry_points(group=ENTRY_POINT_GROUP):
        claims.setdefault(fold(entry_point.name), []).append(entry_point)
    return claims


def game_keys() -> list[str]:
    """Those of the shipped games, and then of the installed ones in alphabetical order."""
    return [*GAMES, *sorted(installed_entry_points().keys() - GAMES.keys())]


def load_game(key: str) -> AnyGame:
    """The game that a command is to work with, whose texts are translated from here on. Raises a Refusal.

    The key may come from a workbook or a record, so it is only ever looked up, and never imported.
    """
    claims = installed_entry_points().get(key, [])
    packages = sorted(_package_of(entry_point) for entry_point in claims)
    if key in GAMES:
        packages.insert(0, "league-xl")
    if not packages:
        raise Refusal(NOT_INSTALLED.at(Place(), game=tidy(key), games=listed(game_keys())))
    if len(packages) > 1:
        raise Refusal(NAME_TAKEN.at(Place(), game=key, packages=listed(packages)))
    if key not in GAMES:
        return _load_installed(key, claims[0])
    game = GAMES[key]
    game.use_translations()
    return game


def working_games() -> Iterator[AnyGame]:
    """Loads each game in turn, and passes over those that would be refused. For a file that gives no game's key."""
    for key in game_keys():
        try:
            game = load_game(key)
        except Refusal:
            continue
        yield game


def game_titled(title: str) -> AnyGame | None:
    """For a master, which gives only its game's title, in the present language."""
    for game in working_games():
        if _(game.title) == title:
            return game
    return None


def _load_installed(key: str, entry_point: EntryPoint) -> AnyGame:
    names = {"game": key, "package": _package_of(entry_point)}
    try:
        game = entry_point.load()
        if isinstance(game, Game):
            game.require_facts()
            game.use_translations()
    except (Exception, SystemExit) as error:
        # Importing another package can raise anything at all.
        reason = tidy(f"{type(error).__name__}: {error}")
        raise Refusal(DOES_NOT_LOAD.at(Place(), reason=reason, **names)) from error
    if not isinstance(game, Game):
        raise Refusal(NOT_A_GAME.at(Place(), target=entry_point.value, **names))
    if game.key != key:
        raise Refusal(OTHER_KEY.at(Place(), key=game.key, **names))
    return game


def _package_of(entry_point: EntryPoint) -> str:
    if entry_point.dist is None:
        return entry_point.module
    return entry_point.dist.name
