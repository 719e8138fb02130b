"""What each order would cost and its chance, as the players stand now. The sheet looks them up as it is filled in."""

from collections.abc import Iterator
from typing import NamedTuple

from league_xl.games.quidditch.deeds import LONE_FOULS, RINGS, STANCES, STRATEGIES, Aim, Deed
from league_xl.games.quidditch.match.choosing import Act, available, expected_terms
from league_xl.games.quidditch.match.reading import destination, picked, usual_target
from league_xl.games.quidditch.match.terms import die_of, in_range, suits, timely
from league_xl.games.quidditch.model import Flyer
from league_xl.games.quidditch.sheet import words
from league_xl.games.quidditch.sheet.plan_rows import may_do, may_go
from league_xl.games.quidditch.view import View
from league_xl.games.quidditch.zones import distance

PER_MILLE = 1000


class Quote(NamedTuple):
    deed: Deed
    target: str
    cost: int
    chance: int
    playable: bool


def chance(view: View, act: Act, handicap: int) -> int:
    """In thousandths. A shot meets a keeper who guesses evenly, and a foul works if it is not seen."""
    rules, deed, secrets = view.rules, act.deed, view.field.secrets[act.player.side]
    if deed.spec.skills:
        sides, modifier, needed = die_of(act.player, deed, act.player.pe, view.turn, rules)
        odds = min(max(0, needed - modifier - handicap), sides) / sides
    elif deed is Deed.SHOOT:
        odds = 1 - 1 / (len(RINGS) - (act.player.studied_on == view.turn))
    else:
        known = {Deed.CATCH: 1 / (secrets.high - secrets.low + 1), Deed.PROTECT: STRATEGIES / len(STANCES)}
        odds = 1 - rules.foul_seen / 100 if deed in LONE_FOULS else known.get(deed, 1)
    return round(odds * PER_MILLE)


def _playable(view: View, act: Act, cost: int) -> bool:
    """Without a move, by him or by anyone."""
    match, player, deed, target = view.field, act.player, act.deed, act.target
    if deed is Deed.SUB:
        return player.zone is not None and bool(available(match, player))
    aimed = deed.spec.aim is Aim.NOBODY or bool(
        target and suits(match, player, deed, target) and in_range(match, player, deed, target, act.to, view.rules)
    )
    return (
        aimed and cost <= player.pe and player.can_play(view.turn) and timely(match, player, deed, act.to, view.rules)
    )


def deed_quotes(view: View, player: Flyer, deeds: tuple[Deed, ...]) -> Iterator[Quote]:
    """Each deed that he may be ordered, with each target."""
    match = view.field
    for deed in (deed for deed in deeds if may_do(player.player, deed)):
        side = [own for own in match.flyers if (own.side == player.side) == (deed.spec.aim is Aim.FRIEND)]
        on_pitch = [own for own in side if suits(match, player, deed, own)]
        for word in ("", *words.targets(view, next(p for p in view.players if p.name == player.name), deed)):
            target = None
            if deed.spec.aim is not Aim.NOBODY:
                target = picked(word or usual_target(deed), match, player, deed, on_pitch, player.where)
                target = target or next((own for own in side if own.name == word), None)
            act = Act(player, deed, player.where, target)
            cost, handicap = expected_terms(match, act, view.rules)
            yield Quote(deed, word, cost, chance(view, act, handicap), _playable(view, act, cost))


def move_quotes(view: View, player: Flyer) -> Iterator[tuple[str, int]]:
    """Each move that he may be ordered, and its zones: 0 while it leads nowhere."""
    for move in (move for move in words.moves(view) if may_go(view, player.player, move, entering=False)):
        yield move, distance(player.where, destination(move, view.field, player) or player.where)
