"""Decides who is at home in the matches that the tool adds."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from league_xl.core.competition.moving_in.fixtures_tab import ListedMatch
from league_xl.core.competition.moving_in.search import Placed, Teams

_LONG_RUN = re.compile("HHH+|AAA+")
"""More than two matches in a row at home, or away."""
_A_SWAP = 2
"""What swapping the grounds of one match does to a team's home matches less its away matches."""
_ROUTES_FOLLOWED = 300
_ROUTES_TRIED = 20
_PASSES = 2


def with_grounds(listed: Sequence[ListedMatch], placed: Placed) -> list[ListedMatch]:
    """The added matches. Two teams that meet twice do so once at each ground."""
    grounds = _Grounds(listed, placed)
    grounds.alternate()
    while route := grounds.evening_route():
        grounds.swap(route)
    for _pass in range(_PASSES):
        grounds.shorten_runs()
    homes = [grounds.home_on(day, pair) for day, pair in placed]
    return [ListedMatch(day, home, _opponent(home, pair)) for (day, pair), home in zip(placed, homes, strict=True)]


def _opponent(team: int, pair: Teams) -> int:
    return pair[0] if team == pair[1] else pair[1]


class _Grounds:
    """Who is at home when each pair first meets. The return match follows from that.

    A pair is open if the tab lists none of its matches. A route is a list of open pairs, in which the visitor of each
    is the host of the next. Swapping all its grounds passes one home match from its first team to its last.
    """

    def __init__(self, listed: Sequence[ListedMatch], placed: Placed) -> None:
        self.days: dict[Teams, list[int]] = defaultdict(list)
        self.seasons: dict[int, dict[int, str]] = defaultdict(dict)
        """Each team's matchdays in order, with H for home or A for away."""
        self.pair_of: dict[tuple[int, int], Teams] = {}
        """By team and matchday."""
        for day, pair in sorted([*placed, *((match.matchday, match.pair) for match in listed)]):
            self.days[pair].append(day)
            for team in pair:
                self.seasons[team][day] = "?"
                self.pair_of[team, day] = pair
        self.hosts: dict[Teams, int] = {}
        self.surplus: Counter[int] = Counter()
        """Each team's home matches less its away matches, in first meetings."""
        for match in listed:
            self._set_host(match.pair, match.home if match.matchday == self.days[match.pair][0] else match.away)
        open_pairs = [pair for pair in self.days if pair not in self.hosts]
        self.open_pairs_of = {team: [pair for pair in open_pairs if team in pair] for team in self.seasons}

    def home_on(self, day: int, pair: Teams) -> int:
        return self.hosts[pair] if day == self.days[pair][0] else self._visitor(pair)

    def _visitor(self, pair: Teams) -> int:
        return _opponent(self.hosts[pair], pair)

    def _set_host(self, pair: Teams, host: int) -> None:
        if self.hosts.get(pair) != host:
            change = _A_SWAP if pair in self.hosts else 1
            self.surplus[host] += change
            self.surplus[_opponent(host, pair)] -= change
            self.hosts[pair] = host
            for day in self.days[pair]:
                home = self.home_on(day, pair)
                self.seasons[home][day] = "H"
                self.seasons[_opponent(home, pair)][day] = "A"

    def swap(self, route: Sequence[Teams]) -> None:
        for pair in route:
            self._set_host(pair, self._visitor(pair))

    def alternate(self) -> None:
        """Takes each team's open pairs two by two, and gives it one at home and one away.

        A pair has one such twin for each of its teams, so twins form chains, and one choice settles a whole chain.
        """
        twins: dict[tuple[int, Teams], Teams] = {}
        for team, pairs in self.open_pairs_of.items():
            for first, second in zip(pairs[::2], pairs[1::2], strict=False):
                twins[team, first], twins[team, second] = second, first
        was_at_home: dict[int, bool] = {}
        for pair in self.days:
            chain = [] if pair in self.hosts else [(pair, pair[1] if was_at_home.get(pair[0]) else pair[0])]
            while chain:
                link, host = chain.pop()
                self._set_host(link, host)
                for team in link:
                    twin = twins.get((team, link))
                    if twin and twin not in self.hosts:
                        chain.append((twin, _opponent(team, twin) if team == host else team))
            was_at_home |= {team: team == self.hosts[pair] for team in pair}

    def _hosted_by(self, team: int) -> list[Teams]:
        return [pair for pair in self.open_pairs_of[team] if self.hosts[pair] == team]

    def evening_route(self) -> list[Teams]:
        """The shortest from a team that has too many home matches to one that has too few. Empty if there is none."""
        for giver, most in self.surplus.most_common():
            routes: dict[int, list[Teams]] = {giver: []}
            reached = [giver]
            for team in reached:  # which grows as the loop goes
                if most - self.surplus[team] > _A_SWAP:
                    return routes[team]
                for pair in self._hosted_by(team):
                    if self._visitor(pair) not in routes:
                        routes[self._visitor(pair)] = [*routes[team], pair]
                        reached.append(self._visitor(pair))
        return []

    def shorten_runs(self) -> None:
        """Swaps grounds where that breaks up a long run at home or away, and leaves the teams as even as they were."""
        for team, season in self.seasons.items():
            for run in self._long_runs(team):
                for day in list(season)[run.start() : run.end()]:
                    pair = self.pair_of[team, day]
                    if pair in self.open_pairs_of[team] and self._swap_for_the_better(pair):
                        break

    def _long_runs(self, team: int) -> Iterator[re.Match[str]]:
        return _LONG_RUN.finditer("".join(self.seasons[team].values()))

    def _discomfort(self, teams: set[int]) -> int:
        """One run of four is worse than several of three."""
        return sum(len(run.group()) ** 5 for team in teams for run in self._long_runs(team))

    def _swap_for_the_better(self, pair: Teams) -> bool:
        for route in islice(self._harmless_routes(pair), _ROUTES_TRIED):
            teams = {team for link in route for team in link}
            before = self._discomfort(teams)
            self.swap(route)
            if self._discomfort(teams) < before:
                return True
            self.swap(route)
        return False

    def _harmless_routes(self, first: Teams) -> Iterator[list[Teams]]:
        """Those that come back to their first team, or end at one that has a home match fewer. Shortest first."""
        giver = self.hosts[first]
        routes = [[first]]
        for route in routes:  # which grows as the loop goes
            end = self._visitor(route[-1])
            if end == giver or self.surplus[giver] - self.surplus[end] == _A_SWAP:
                yield route
            if end != giver and len(routes) < _ROUTES_FOLLOWED:
                routes += [[*route, pair] for pair in self._hosted_by(end) if pair not in route]
