"""Decides who is at home in the matches that the tool adds."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from league_xl.core.competition.moving_in.fixtures_tab import ListedMatch
from league_xl.core.competition.moving_in.search import Placed, Teams

_HOME_AND_AWAY = 2


def with_grounds(listed: Sequence[ListedMatch], placed: Placed) -> list[ListedMatch]:
    """The added matches. Two teams that meet twice do so once at each ground."""
    days: dict[Teams, list[int]] = defaultdict(list)
    for day, pair in sorted([*placed, *((match.matchday, match.pair) for match in listed)]):
        days[pair].append(day)
    # Who is at home when each pair first meets. The return match follows from that.
    hosts = {}
    for match in listed:
        hosts[match.pair] = match.home if match.matchday == days[match.pair][0] else match.away
    open_pairs = [pair for pair in days if pair not in hosts]
    _alternate(open_pairs, hosts, {pair: both[0] for pair, both in days.items()})
    while _even_out(open_pairs, hosts):
        pass
    added = []
    for day, pair in placed:
        home = hosts[pair] if day == days[pair][0] else _opponent(hosts[pair], pair)
        added.append(ListedMatch(day, home, _opponent(home, pair)))
    return added


def _opponent(team: int, pair: Teams) -> int:
    return pair[0] if team == pair[1] else pair[1]


def _alternate(open_pairs: Sequence[Teams], hosts: dict[Teams, int], days: dict[Teams, int]) -> None:
    """Takes each team's open matches two by two, and gives it one at home and one away.

    A match has one such twin for each of its teams, so the twins form chains, and one choice settles a whole chain.
    """
    twins: dict[tuple[int, Teams], Teams] = {}
    for team in {team for pair in open_pairs for team in pair}:
        its_pairs = [pair for pair in open_pairs if team in pair]
        for first, second in zip(its_pairs[::2], its_pairs[1::2], strict=False):
            twins[team, first], twins[team, second] = second, first
    latest_at_home: dict[int, bool] = {}
    for pair in sorted(days, key=lambda pair: days[pair]):
        if pair not in hosts:
            hosts[pair] = pair[1] if latest_at_home.get(pair[0]) else pair[0]
            chain = [pair]
            for link in chain:  # which grows as the loop goes
                for team in link:
                    twin = twins.get((team, link))
                    if twin and twin not in hosts:
                        hosts[twin] = _opponent(team, twin) if hosts[link] == team else team
                        chain.append(twin)
        latest_at_home |= {team: team == hosts[pair] for team in pair}


def _even_out(open_pairs: Sequence[Teams], hosts: dict[Teams, int]) -> bool:
    """Passes a home match from a team that has too many to one that has too few, if need be by way of others."""
    surplus: Counter[int] = Counter(hosts.values())
    surplus.subtract(_opponent(host, pair) for pair, host in hosts.items())
    visitors = defaultdict(list)
    for pair in reversed(open_pairs):
        visitors[hosts[pair]].append((_opponent(hosts[pair], pair), pair))
    for giver, most in surplus.most_common():
        routes: dict[int, list[Teams]] = {giver: []}
        reached = [giver]
        for team in reached:  # which grows as the loop goes
            if most - surplus[team] > _HOME_AND_AWAY:
                hosts |= {pair: _opponent(hosts[pair], pair) for pair in routes[team]}
                return True
            for visitor, pair in visitors[team]:
                if visitor not in routes:
                    routes[visitor] = [*routes[team], pair]
                    reached.append(visitor)
    return False
