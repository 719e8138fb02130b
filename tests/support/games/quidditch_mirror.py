"""Turns a Quidditch match half a circle, so that a test written for North proves the same rule for South.

The pitch is the same from either end (quidditch-53). Turning anything twice gives it back.
"""

import re
from dataclasses import replace

from league_xl.games.quidditch.deeds import Deed

_PAIRS = ("AE", "BD", "17", "26", "35")
_ZONES = str.maketrans("".join(_PAIRS), "".join(pair[::-1] for pair in _PAIRS))
_SECTORS = str.maketrans("NSEW", "SNWE")
_WORDS = {"GN": "GS", "North": "South", "north": "south", "east": "west", "N": "S", "E": "W"}
_WORDS |= {other: word for word, other in _WORDS.items()}


def turned(text):
    """A zone, a sector, or a sentence of the log."""
    text = re.sub(r"\b[A-E][1-7]\b", lambda zone: zone[0].translate(_ZONES), text)
    text = re.sub(r"(\d+) - (\d+)", r"\2 - \1", text)
    return re.sub(r"\w+", lambda word: _WORDS.get(word[0], word[0]), text)


def _turned_order(order):
    choice = order.choice.translate(_SECTORS) if order.deed is Deed.SPOT else order.choice
    return replace(order, move=turned(order.move), choice=choice)


def _turned_verdict(verdict):
    level = tuple((name, -lead) for name, lead in verdict.level)
    return replace(verdict, score=verdict.score[::-1], margin=-verdict.margin, level=level)


def turn_round(match):
    """The teams change ends, in place."""
    match.flyers.sort(key=lambda player: -player.side)
    ids = {player.id: n for n, player in enumerate(match.flyers)}
    for player in match.flyers:
        player.id = ids[player.id]
        player.side = 1 - player.side
        player.zone = player.zone and turned(player.zone)
    match.holder, match.natural = ids.get(match.holder), ids.get(match.natural)
    match.fixture = replace(match.fixture, first=1 - match.fixture.first)
    for by_side in (match.lineups, match.score, match.beater_zones, match.has_rallied, match.secrets):
        by_side.reverse()
    match.beater_zones = [turned(zone) for zone in match.beater_zones]
    match.loose, match.bludger = turned(match.loose), turned(match.bludger)
    match.snitch = match.snitch and turned(match.snitch)
    match.spotted_in = turned(match.spotted_in)
    match.catcher = None if match.catcher is None else 1 - match.catcher
    match.verdict = match.verdict and _turned_verdict(match.verdict)
    for secrets in match.secrets:
        secrets.ruled_out = {n: [turned(zone) for zone in zones] for n, zones in secrets.ruled_out.items()}
        if secrets.plan:
            secrets.plan = replace(secrets.plan, orders=tuple(map(_turned_order, secrets.plan.orders)))
