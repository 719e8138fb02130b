"""Finds two rulings that decide the same thing differently, of which only the later would count."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from league_xl.core.game import AnyGame
from league_xl.core.round import Context
from league_xl.core.rulings import Overruled, Ruling, Verb
from league_xl.core.typed_words import fold


class Clashes:
    """`new` are the rulings that are about to be applied together."""

    def __init__(
        self, game: AnyGame, state: Any, context: Context, applied: Iterable[Ruling], new: Iterable[Ruling]
    ) -> None:
        self._game = game
        self._state = state
        self._context = context
        self._new: list[Ruling] = []
        # An applied ruling is corrected by adding another, but an award only by one that names the same team.
        awards = {_about(ruling): ruling for ruling in applied if ruling.verb is Verb.AWARD}
        for ruling in new:
            if ruling.verb is Verb.AWARD:
                awards.pop(_about(ruling), None)
        self._awards = list(awards.values())

    def rival_of(self, ruling: Ruling) -> Ruling | None:
        """An earlier ruling that this one contradicts. If there is none, it is remembered for those that follow."""
        decided = self._decisions(ruling)
        for earlier in (*self._new, *(award for award in self._awards if award.team != ruling.team)):
            if any(decided.get(what, how) != how for what, how in self._decisions(earlier).items()):
                return earlier
        self._new.append(ruling)
        return None

    def _decisions(self, ruling: Ruling) -> Mapping[Any, Hashable]:
        if ruling.verb is Verb.CORRECT:
            return {(_about(ruling), header): value for header, value in ruling.changes.items()}
        if ruling.verb is Verb.MOVE:
            return {(Verb.MOVE, _about(ruling)): ruling.other}
        if ruling.verb is Verb.RENAME:
            return {(Verb.RENAME, ruling.round, ruling.team): ruling.value, fold(ruling.value): ruling.team}
        if ruling.verb is Verb.AWARD and self._game.rulings:
            try:
                return self._game.rulings.awards(self._state, ruling, self._context)
            except Overruled:
                # Applying it will say what is wrong.
                return {}
        return {}


def _about(ruling: Ruling) -> tuple[int | None, int, str]:
    return ruling.round, ruling.team, fold(ruling.subject)
