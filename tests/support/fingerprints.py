"""A digest of each game's seeded season. It must be the same on every Python, and under any PYTHONHASHSEED."""

import hashlib
from itertools import islice
from typing import Any

from league_xl.core.game import AnyGame
from league_xl.core.money.ledger import Entry
from league_xl.games import GAMES
from league_xl.office.storage.record import adapter, list_of
from league_xl.testing.playthrough import new_context, play_rounds


def fingerprint(game: AnyGame, rounds: int) -> str:
    running = hashlib.sha256()
    kinds: tuple[Any, ...] = (game.state_type, list_of(game.event_type), list[Entry])
    for turn in islice(play_rounds(game, new_context(game, 6), "fingerprint"), rounds):
        parts = (turn.outcome.state, list(turn.outcome.events), list(turn.outcome.entries))
        for kind, part in zip(kinds, parts, strict=True):
            running.update(adapter(kind).dump_json(part))
    return running.hexdigest()[:16]


def print_fingerprints(rounds: int) -> None:
    for game in GAMES.values():
        print(game.key, fingerprint(game, rounds))
