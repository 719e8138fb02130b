"""Plays one stored step again, and finds where it differs from what was stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from league_xl.core.dice import Dice
from league_xl.core.game import AnyGame
from league_xl.core.i18n import Message, msg
from league_xl.core.money.ledger import Entry, balances
from league_xl.core.problems import Place, Refusal
from league_xl.core.round import Context, Outcome
from league_xl.office.corrections.applied_rulings import AppliedRulings
from league_xl.office.storage.league import GameData, Step
from league_xl.office.storage.record import adapter, list_of
from league_xl.office.verification.problem_types import DIFFERENCE, UNPLAYABLE

_ABSENT = object()


@dataclass(frozen=True)
class Replayed:
    play: GameData
    cash: dict[int, int]
    context: Context
    """The one that the round was played in."""


def replayed(
    game: AnyGame, state: Any, cash: Mapping[int, int], step: Step, orders: Mapping[int, Any], dice: Dice, place: Place
) -> Replayed:
    teams = {team.id: team for team in step.teams_before or step.teams}
    round_ = step.next_round - step.played
    context = Context(round_, step.settings, teams, cash, {}, step.competitions, step.office, version=step.version)
    applied_rulings = AppliedRulings(game, state, context)
    try:
        for ruling in step.rulings:
            applied_rulings.apply(ruling)
        outcome = Outcome[Any, Any](applied_rulings.state)
        if step.played:
            outcome = game.resolve(applied_rulings.state, orders, frozenset(step.missed), applied_rulings.context, dice)
    except Exception as error:
        # What has been tampered with can break any of a game's assumptions.
        raise Refusal(UNPLAYABLE.at(place, step=_title(step), version=step.version)) from error
    events, entries = [*applied_rulings.events, *outcome.events], [*applied_rulings.entries, *outcome.entries]
    return Replayed(
        GameData(outcome.state, orders, events, entries, outcome.closing),
        balances(cash, entries),
        applied_rulings.context,
    )


def _title(step: Step) -> Message:
    if step.played:
        return msg("Round {round}", round=step.next_round - 1)
    return msg("The rulings before round {round}", round=step.next_round)


def public_parts(game: AnyGame, play: GameData) -> dict[str, Any]:
    kinds = {"events": list_of(game.event_type), "entries": list[Entry]}
    return {name: adapter(kind).dump_python(list(getattr(play, name)), mode="json") for name, kind in kinds.items()}


def same(stored: Any, again: Any, step: Step, place: Place, path: str = "") -> None:
    """Raises at the first difference between two values as JSON has them."""
    if stored == again:
        return
    if isinstance(stored, dict) and isinstance(again, dict):
        for key in {**stored, **again}:
            same(stored.get(key, _ABSENT), again.get(key, _ABSENT), step, place, f"{path}/{key}")
    if isinstance(stored, list) and isinstance(again, list):
        for n, pair in enumerate(zip_longest(stored, again, fillvalue=_ABSENT), 1):
            same(*pair, step, place, f"{path}/{n}")
    was, now = (msg("nothing") if value is _ABSENT else str(value)[:200] for value in (stored, again))
    raise Refusal(DIFFERENCE.at(place, step=_title(step), version=step.version, path=path[1:], was=was, now=now))
