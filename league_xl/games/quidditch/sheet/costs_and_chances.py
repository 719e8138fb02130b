"""What each order would cost and its chance, as the players stand now.

They are all worked out when the sheet is issued, and its formulas look them up as it is filled in.
"""

from typing import NamedTuple

from league_xl.core.layout.formula import IF, INDEX, MAX, Formula
from league_xl.core.orders.form import Form
from league_xl.core.orders.lookup import Lookup
from league_xl.core.typed_words import fold
from league_xl.games.quidditch.deeds import ACTIONS, LONE_FOULS, STANCES, STRATEGIES, Aim, Deed
from league_xl.games.quidditch.figure_tables import FARTHEST
from league_xl.games.quidditch.match.choosing import Act, available, expected_terms
from league_xl.games.quidditch.match.reading import destination, picked, usual_target
from league_xl.games.quidditch.match.terms import die_of, in_range, open_rings, suits, timely
from league_xl.games.quidditch.model import Flyer
from league_xl.games.quidditch.orders import Who
from league_xl.games.quidditch.sheet import allowed
from league_xl.games.quidditch.sheet.shared import DEED_NUMBERS, is_deed
from league_xl.games.quidditch.view import View
from league_xl.games.quidditch.zones import ENTRIES, distance

_PER_MILLE = 1000


class _Quote(NamedTuple):
    cost: int
    chance: int
    """In thousandths."""
    playable: bool


def _chance(view: View, act: Act, handicap: int) -> float:
    """A shot meets a keeper who guesses evenly, and a foul works if it is not seen."""
    rules, deed, player = view.rules, act.deed, act.player
    if deed.spec.skills:
        sides, modifier, needed = die_of(player, deed, player.pe, view.turn, rules)
        return min(max(0, needed - modifier - handicap), sides) / sides
    if deed is Deed.SHOOT:
        return 1 - 1 / len(open_rings(player, view.turn))
    if deed is Deed.CATCH:
        secrets = view.field.secrets[player.side]
        return 1 / (secrets.high - secrets.low + 1)
    if deed is Deed.PROTECT:
        return STRATEGIES / len(STANCES)
    if deed in LONE_FOULS:
        return 1 - rules.foul_seen / 100
    return 1


def _is_playable(view: View, act: Act, cost: int) -> bool:
    """Without a move, by him or by anyone."""
    match, player, deed, target = view.field, act.player, act.deed, act.target
    if deed is Deed.SUB:
        return player.zone is not None and bool(available(match, player.side, player.role))
    if deed.spec.aim is not Aim.NOBODY:
        if target is None or not suits(match, player, deed, target):
            return False
        if not in_range(match, player, deed, target, act.to, view.rules):
            return False
    return cost <= player.pe and player.can_play(view.turn) and timely(match, player, deed, act.to, view.rules)


def _quote(view: View, act: Act) -> _Quote:
    cost, handicap = expected_terms(view.field, act, view.rules)
    return _Quote(cost, round(_chance(view, act, handicap) * _PER_MILLE), _is_playable(view, act, cost))


def _quotes_by_target(view: View, player: Flyer, deed: Deed) -> dict[str, _Quote]:
    """For each word that the Target cell may hold, and for a blank."""
    if deed.spec.aim is Aim.NOBODY:
        return {"": _quote(view, Act(player, deed, player.where))}
    match = view.field
    side = player.side if deed.spec.aim is Aim.FRIEND else 1 - player.side
    by_name = {flyer.name: flyer for flyer in match.flyers if flyer.side == side}
    suitable = [flyer for flyer in by_name.values() if suits(match, player, deed, flyer)]
    # Several words mean the same player, who is quoted once.
    by_player: dict[str | None, _Quote] = {}
    quotes = {}
    for word in ("", *allowed.targets(view, player.player, deed)):
        target = picked(word or usual_target(deed), match, player, deed, suitable, player.where) or by_name.get(word)
        name = target.name if target else None
        if name not in by_player:
            by_player[name] = _quote(view, Act(player, deed, player.where, target))
        quotes[word] = by_player[name]
    return quotes


class RowQuote(NamedTuple):
    """What the lookups say of one row of the Orders tab."""

    may_do: Formula
    may_aim: Formula
    may_go: Formula
    cost: Formula
    zones: Formula
    move_cost: Formula
    chance: Formula
    playable: Formula


class QuoteLookup:
    """Each cost and each distance is stored plus 1, so that 0 means an order that he cannot be given."""

    def __init__(self, view: View, form: Form) -> None:
        self._view = view
        self._form = form
        # A player may have an opponent's name, but for its case or its accents.
        names = {fold(player.name): player.name for player in (*view.players, *view.rivals)}
        self.targets = [*Who, *names.values()]
        self.moves = list(allowed.moves(view))
        """With `targets`: the drop-downs, by whose numbers a row is looked up."""
        self._keys_a_deed = len(self.targets) + 1

        players = [flyer for flyer in view.field.flyers if flyer.side == view.assignment.side]
        quotes = [self._quotes_by_key(player) for player in players]
        self._costs = Lookup(form, [{key: quote.cost + 1 for key, quote in his.items()} for his in quotes])
        self._chances = Lookup(form, [{key: quote.chance for key, quote in his.items()} for his in quotes])
        self._playable = Lookup(form, [{key: int(quote.playable) for key, quote in his.items()} for his in quotes])
        self._distances = Lookup(form, [self._distances_by_move(player) for player in players])
        self._entries = Lookup(form, [self._entries_by_move(player) for player in players])

    def _quotes_by_key(self, player: Flyer) -> dict[int, _Quote]:
        target_numbers = {fold(word): number for number, word in enumerate(("", *self.targets))}
        return {
            DEED_NUMBERS[deed] * self._keys_a_deed + target_numbers[fold(word)]: quote
            for deed in (*ACTIONS, *LONE_FOULS)
            if allowed.may_do(player.player, deed)
            for word, quote in _quotes_by_target(self._view, player, deed).items()
        }

    def _distances_by_move(self, player: Flyer) -> dict[int, int]:
        """A move that leads nowhere as yet is 0 zones."""
        distances = {}
        for number, move in enumerate(self.moves, 1):
            if allowed.may_go(self._view, player.player, move, entering=False):
                zone = destination(move, self._view.field, player) or player.where
                distances[number] = distance(player.where, zone) + 1
        return distances

    def _entries_by_move(self, player: Flyer) -> dict[int, int]:
        """A substitute comes on without flying, so each of these is 0 zones."""
        return {
            self.moves.index(move) + 1: 1
            for move in ENTRIES[player.side]
            if allowed.may_go(self._view, player.player, move, entering=True)
        }

    def _move_cost(self, zones: Formula) -> Formula:
        """It is looked up only where the league's table is not a straight line."""
        costs = [self._view.rules.move_cost(length) for length in range(FARTHEST + 1)]
        if all(cost == length * costs[1] for length, cost in enumerate(costs)):
            return zones * costs[1]
        return INDEX(self._form.constants(costs), MAX(0, zones) + 1)

    def quote(self, player: Formula, deed: Formula, target: Formula, move: Formula) -> RowQuote:
        """Each argument is the number in a cell, or 0."""
        form = self._form
        plain_key = form.work(deed * self._keys_a_deed)
        key = form.work(plain_key + target)
        cost = form.work(self._costs.at(player, key) - 1)
        stored = IF(is_deed(deed, Deed.SUB), self._entries.at(player, move), self._distances.at(player, move))
        zones = form.work(IF(move > 0, stored - 1, 0))
        return RowQuote(
            may_do=self._costs.at(player, plain_key) > 0,
            may_aim=cost > -1,
            may_go=zones > -1,
            cost=cost,
            zones=zones,
            move_cost=self._move_cost(zones),
            chance=self._chances.at(player, key) / _PER_MILLE,
            playable=self._playable.at(player, key) > 0,
        )
