"""Finds a matchday for each match that has none, so that no team plays twice in a day.

No method is both quick and sure. Trial and error finds a way quickly when there are many. Trying every way finds one
when there are few, and is the only proof that there is none. Each has a limit, counted in steps so that the outcome is
the same on every computer.

A set of days is kept as the bits of a whole number, day 3 being `1 << 3`, because that is many times faster.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

T = TypeVar("T")
Teams = tuple[int, int]
"""The two teams of a match, the lower number first."""
Placed = list[tuple[int, Teams]]
"""Matches, each after its day."""

_TRIALS_A_MATCH = 150
_FEWEST_TRIALS = 3_000
_MOST_TRIALS = 150_000
_STEPS_A_PROOF = 600_000
_STEPS_A_TRIAL = 4
"""A trial takes about as long as this many steps of a proof."""
_STEPS_IN_ALL = 8_000_000
_STIR_EVERY = 50
_FEW = 4
"""When only a few matches wait, one is sometimes put on any day, so that the trials do not go round in circles."""


class Failure(Enum):
    IMPOSSIBLE = auto()
    GAVE_UP = auto()


@dataclass
class Search:
    """One serves a whole league, so that the limit holds however many divisions there are."""

    seed: int
    steps_left: int = _STEPS_IN_ALL

    def place(self, matches: Sequence[Teams], free: Mapping[int, set[int]]) -> Placed | Failure:
        """`free` has the days on which each team can still play. A pair may be in `matches` twice."""
        days = {team: sum(1 << day for day in free[team]) for team in free}
        start = _Position(dict(Counter(matches)), days, dict.fromkeys(matches, 0), [])
        if _has_odd_group(start):
            return Failure.IMPOSSIBLE
        # One look at each match is enough for the few that were left out of a full schedule.
        found = self._try_every_way(start, most_steps=20 * len(matches) + 1)
        if found is Failure.GAVE_UP:
            found = self._by_trial_and_error(matches, days)
        if found is Failure.GAVE_UP:
            found = self._try_every_way(start, _STEPS_A_PROOF)
        return found

    def _pick(self, items: Sequence[T]) -> T:
        """A roll of the dice for each trial would be too slow, so one roll seeds a linear congruential generator."""
        self.seed = self.seed * 48271 % (2**31 - 1)
        return items[self.seed % len(items)]

    def _pick_day(self, days: int) -> int:
        """The first of `days` from a random day on."""
        start = self._pick(range(days.bit_length()))
        return _first_day(days >> start << start)

    def _by_trial_and_error(self, matches: Sequence[Teams], days: Mapping[int, int]) -> Placed | Failure:
        """Puts a match on a day when one of its teams is free. Any match that is in its way waits for another day."""
        free = dict(days)
        playing: dict[tuple[int, int], Teams] = {}
        waiting = list(matches)
        for trial in range(min(_FEWEST_TRIALS + _TRIALS_A_MATCH * len(matches), _MOST_TRIALS)):
            if not waiting or self.steps_left <= 0:
                break
            self.steps_left -= _STEPS_A_TRIAL
            index = self._pick(range(len(waiting)))
            waiting[index], waiting[-1] = waiting[-1], waiting[index]
            one, other = match = waiting.pop()
            allowed = days[one] & days[other]
            choice = free[one] & free[other] or (free[one] | free[other]) & allowed
            if not choice or (trial % _STIR_EVERY == 0 and len(waiting) < _FEW):
                choice = allowed
            day = self._pick_day(choice)
            for team in match:
                if ousted := playing.get((team, day)):
                    waiting.append(ousted)
                    for side in ousted:
                        del playing[side, day]
                        free[side] |= 1 << day
                playing[team, day] = match
                free[team] &= ~(1 << day)
        if waiting:
            return Failure.GAVE_UP
        return [(day, match) for (team, day), match in playing.items() if team == match[0]]

    def _try_every_way(self, start: "_Position", most_steps: int) -> Placed | Failure:
        """Either a match is on a given day or it is not. The first is followed up, and the second kept for later."""
        stop_at = max(self.steps_left - most_steps, 0)
        untried = [start.copy()]
        while untried:
            position = untried[-1]
            if not position.waiting:
                return position.placed
            if self.steps_left <= stop_at:
                return Failure.GAVE_UP
            self.steps_left -= len(position.waiting) + len(position.free)
            forced = position.forced()
            if forced is None:
                untried.pop()
            elif forced:
                if not all(position.put(match, day) for day, match in forced):
                    untried.pop()
            else:
                match = min(position.waiting, key=lambda match: position.days_for(match).bit_count())
                day = self._pick_day(position.days_for(match))
                untried.append(position.copy())
                untried[-1].put(match, day)
                position.ruled_out[match] |= 1 << day
        return Failure.IMPOSSIBLE


@dataclass
class _Position:
    """A schedule that is partly made."""

    waiting: dict[Teams, int]
    """How many matches each pair has still to be given."""
    free: dict[int, int]
    """Each team's free days."""
    ruled_out: dict[Teams, int]
    """The days that have been tried for each pair."""
    placed: Placed

    def copy(self) -> "_Position":
        return _Position(dict(self.waiting), dict(self.free), dict(self.ruled_out), list(self.placed))

    def days_for(self, match: Teams) -> int:
        return self.free[match[0]] & self.free[match[1]] & ~self.ruled_out[match]

    def put(self, match: Teams, day: int) -> bool:
        """Whether it could be done."""
        if match not in self.waiting or not self.days_for(match) >> day & 1:
            return False
        self.placed.append((day, match))
        self.waiting[match] -= 1
        if not self.waiting[match]:
            del self.waiting[match]
        for team in match:
            self.free[team] &= ~(1 << day)
        return True

    def forced(self) -> Placed | None:
        """The matches that can only be on one day, or are the only one for a day that a team must fill.

        None if a pair or a team has more matches than days.
        """
        days_of = {match: self.days_for(match) for match in self.waiting}
        to_play = dict.fromkeys(self.free, 0)
        usable = dict.fromkeys(self.free, 0)
        contested = dict.fromkeys(self.free, 0)
        for match, days in days_of.items():
            times = self.waiting[match]
            if days.bit_count() < times:
                return None
            for team in match:
                to_play[team] += times
                contested[team] |= usable[team] & days
                usable[team] |= days
        if any(usable[team].bit_count() < count for team, count in to_play.items()):
            return None
        # The days that a team must fill, and for which it has a single opponent.
        sole = {
            team: days & ~contested[team] if days.bit_count() == to_play[team] else 0 for team, days in usable.items()
        }
        forced: Placed = []
        for match, days in days_of.items():
            sure = days if days.bit_count() == self.waiting[match] else days & (sole[match[0]] | sole[match[1]])
            if sure:
                forced += [(day, match) for day in _each_day(sure)]
        return forced


def _first_day(days: int) -> int:
    return (days & -days).bit_length() - 1


def _each_day(days: int) -> Iterator[int]:
    return (day for day in range(days.bit_length()) if days >> day & 1)


def _has_odd_group(position: _Position) -> bool:
    """Whether on some day an odd number of teams must all play, and can only play one another."""
    opponents: dict[int, set[int]] = defaultdict(set)
    spare_days = {team: days.bit_count() for team, days in position.free.items()}
    for (one, other), times in position.waiting.items():
        opponents[one].add(other)
        opponents[other].add(one)
        spare_days[one] -= times
        spare_days[other] -= times
    for day in {day for days in position.free.values() for day in _each_day(days)}:
        ungrouped = {team for team, days in position.free.items() if days >> day & 1}
        while ungrouped:
            group = [ungrouped.pop()]
            for team in group:  # which grows as the loop goes
                group += opponents[team] & ungrouped
                ungrouped -= opponents[team]
            if len(group) % 2 and not any(spare_days[team] for team in group):
                return True
    return False
