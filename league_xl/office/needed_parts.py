"""A game's optional parts, for the commands that cannot do without them."""

from typing import Any

from league_xl.core.game import AnyGame
from league_xl.core.game_parts import ComputerCoach, Export, Simulation
from league_xl.core.i18n import N_, Message, msg
from league_xl.core.problems import Place, ProblemType, Refusal

NO_SUCH_PART = ProblemType("not-in-this-game", N_("The game {game} has no {part}, which this command needs."))


def coach_of(game: AnyGame) -> ComputerCoach[Any, Any]:
    if game.coach is None:
        raise _lacking(game, msg("computer coach"))
    return game.coach


def simulation_of(game: AnyGame) -> Simulation[Any]:
    if game.simulation is None:
        raise _lacking(game, msg("simulation of its seasons"))
    return game.simulation


def export_of(game: AnyGame) -> Export[Any, Any, Any]:
    if game.export is None:
        raise _lacking(game, msg("export of its seasons"))
    return game.export


def _lacking(game: AnyGame, part: Message) -> Refusal:
    return Refusal(NO_SUCH_PART.at(Place(), game=msg(game.title), part=part))
