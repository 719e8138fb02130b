"""The strongest legal team of a squad (football-139)."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from league_xl.games.football.match.lineup import balanced, bare_levels, outfield_places, to_the_weakest
from league_xl.games.football.model import FIELD, GK, SW, Lineup, Player, Points, Zone
from league_xl.games.football.players import can_play, level_in
from league_xl.games.football.rounding import divided_to_nearest
from league_xl.games.football.rules import Rules

# A wish outweighs any level, and a level outweighs playing in one's own position.
_WISH = 100_000
_LEVEL = 100
_OWN_POSITION = 1
_MOST_POSITIONS = 5000
"""A freakishly lopsided squad gets the best team found by then. The count, not the clock, keeps that repeatable."""
_OUTFIELD = (SW, *FIELD)
_KNOWN: dict[object, Lineup] = {}
_MOST_KNOWN = 20_000


def best_lineup(players: Sequence[Player], rules: Rules, spare_points: int, wishes: Lineup | None = None) -> Lineup:
    """Keeps as many of `wishes` as can be legal; then is balanced if it can be; then has the most levels."""
    fit = [player for player in players if player.available]
    # A squad changes little from one round to the next, and several stages of a round ask about it.
    squad = tuple(
        [(player.id, player.position, player.level, player.qualified, player.libero_matches > 0) for player in fit]
    )
    figures = (rules.team_size, rules.zone_minimum, rules.balance_ratio, rules.position_loss)
    key = (squad, figures, spare_points, tuple(wishes.items()) if wishes else ())
    if key not in _KNOWN:
        if len(_KNOWN) >= _MOST_KNOWN:
            _KNOWN.clear()
        _KNOWN[key] = _searched(fit, rules, spare_points, wishes or {})
    return dict(_KNOWN[key])


def _searched(fit: Sequence[Player], rules: Rules, spare_points: int, wishes: Lineup) -> Lineup:
    keepers = [player for player in fit if player.position is GK]
    outfield = [player for player in fit if player.position is not GK]
    lineup = _as_wished(outfield, rules, wishes) or _best_outfield(outfield, rules, spare_points, wishes)
    if keepers:
        keeper = max(keepers, key=lambda player: (wishes.get(player.id) is GK, player.level))
        lineup[keeper.id] = GK
    return {player.id: lineup[player.id] for player in fit if player.id in lineup}


def _as_wished(outfield: Sequence[Player], rules: Rules, wishes: Lineup) -> Lineup | None:
    """Wishes that fill every place legally need no search."""
    wished = [player for player in outfield if wishes.get(player.id) in _OUTFIELD]
    zones = [wishes[player.id] for player in wished]
    if len(wished) != outfield_places(outfield, rules) or zones.count(SW) > 1:
        return None
    if any(zones.count(zone) < rules.zone_minimum for zone in FIELD):
        return None
    if not all(can_play(player.position, wishes[player.id]) for player in wished):
        return None
    return {player.id: wishes[player.id] for player in wished}


def _best_outfield(outfield: Sequence[Player], rules: Rules, spare_points: int, wishes: Lineup) -> Lineup:
    search = _Search(outfield, rules, wishes)
    score, lineup = search.best(None, floor=-_WISH)
    if can_be_balanced(bare_levels(outfield, lineup, rules), spare_points, rules):
        return lineup
    wishes_kept = divided_to_nearest(score, _WISH)
    _score, balanced_lineup = search.best(spare_points, floor=wishes_kept * _WISH - _WISH // 2)
    return balanced_lineup or lineup


def can_be_balanced(levels: Points, spare_points: int, rules: Rules) -> bool:
    given = to_the_weakest(levels, spare_points)
    return balanced({zone: max(0, levels[zone] + given.get(zone, 0)) for zone in FIELD}, rules)


class _Option(NamedTuple):
    """One player in one zone."""

    score: int
    zone: int
    """Its index in _OUTFIELD."""
    level: int


class _Search:
    """Branch and bound over the outfield players, best first. Most squads need a single descent."""

    def __init__(self, players: Sequence[Player], rules: Rules, wishes: Lineup) -> None:
        self.rules = rules
        self.places = outfield_places(players, rules)
        options = {player.id: self._options(player, wishes.get(player.id)) for player in players}
        # Beyond a whole team of one kind, weaker players of that kind only slow the search.
        seen: Counter[tuple[Zone, tuple[Zone, ...]]] = Counter()
        self.candidates = []
        for player in sorted(players, key=lambda player: -options[player.id][0].score):
            seen[player.position, player.qualified] += 1
            if seen[player.position, player.qualified] <= self.places:
                self.candidates.append((player.id, options[player.id]))
        self.ceilings = list(accumulate((choices[0].score for _id, choices in self.candidates), initial=0))
        """The most that the first n candidates could score, for each n."""

    def _options(self, player: Player, wish: Zone | None) -> list[_Option]:
        """Best first."""
        options = []
        for number, zone in enumerate(_OUTFIELD):
            if can_play(player.position, zone):
                level = level_in(player, zone, self.rules)
                score = _LEVEL * level
                if zone is wish:
                    score += _WISH
                if zone is player.position:
                    score += _OWN_POSITION
                options.append(_Option(score, number, level))
        return sorted(options, key=lambda option: -option.score)

    @cached_property
    def _prospects(self) -> tuple[list[list[int]], int]:
        """The best levels from each candidate on, and the lowest of all. Only a search for balance needs them."""
        levels = [[option.level for option in choices] for _id, choices in self.candidates]
        best = [sorted((max(0, *by_zone) for by_zone in levels[n:]), reverse=True) for n in range(len(levels))]
        return best, min([0, *map(min, levels)])

    def _hopeless(self, index: int, left: int, totals: tuple[int, ...], spare_points: int) -> bool:
        """Even with every level to come, the two weaker zones could not balance the strongest."""
        low, middle, high = sorted(totals)
        best_levels, lowest = self._prospects
        to_come = spare_points + sum(best_levels[index][:left])
        weakest = min(low + to_come, (low + middle + to_come) // 2)
        return high + left * lowest > self.rules.balance_ratio * max(1, weakest)

    def best(self, spare_points: int | None, floor: int) -> tuple[int, Lineup]:
        """The best line-up that scores above `floor`. With `spare_points`, it must be balanced too."""
        best: tuple[int, Lineup] = (floor, {})
        reached: dict[tuple[int, tuple[int, ...], tuple[int, ...]], int] = {}
        picks: list[tuple[str, Zone]] = []

        def descend(index: int, score: int, counts: tuple[int, ...], totals: tuple[int, ...]) -> None:
            """Tries each zone, and the bench, for candidate `index`. `counts` and `totals` go by _OUTFIELD."""
            nonlocal best
            left = self.places - len(picks)
            short = sum(max(0, self.rules.zone_minimum - count) for count in counts[1:])
            if index + left > len(self.candidates) or counts[0] > 1 or short > self.rules.team_size - 1 - len(picks):
                return
            if score + self.ceilings[index + left] - self.ceilings[index] <= best[0]:
                return
            if not left:
                levels = dict(zip(_OUTFIELD, totals, strict=True))
                if spare_points is None or can_be_balanced(levels, spare_points, self.rules):
                    best = (score, dict(picks))
                return
            if spare_points is not None and self._hopeless(index, left, totals[1:], spare_points):
                return
            key = (index, counts, () if spare_points is None else totals[1:])
            if (key in reached and reached[key] >= score) or len(reached) > _MOST_POSITIONS:
                return
            reached[key] = score
            player, choices = self.candidates[index]
            for gain, zone, level in choices:
                picks.append((player, _OUTFIELD[zone]))
                descend(index + 1, score + gain, _plus(counts, zone, 1), _plus(totals, zone, level))
                picks.pop()
            descend(index + 1, score, counts, totals)

        descend(0, 0, (0,) * len(_OUTFIELD), (0,) * len(_OUTFIELD))
        return best


def _plus(values: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    return (*values[:index], values[index] + amount, *values[index + 1 :])
