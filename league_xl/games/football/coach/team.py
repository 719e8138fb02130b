"""The computer coach's squad, line-ups and tactics."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from league_xl.core.dice import Dice
from league_xl.core.frozen import changed
from league_xl.core.invented_names import new_names
from league_xl.games.football.match.lineup import balanced, bare_levels, rebalanced, to_the_weakest, zone_totals
from league_xl.games.football.match.selection import best_lineup, can_be_balanced
from league_xl.games.football.match.shots import Strength, expected_goals
from league_xl.games.football.model import DF, FIELD, FW, GK, MF, SW, Lineup, Phase, Player, Points, Zone
from league_xl.games.football.orders import Friendly, Orders, Recruit, Tactics, Venue
from league_xl.games.football.players import free_trainees, next_level_price, recruited
from league_xl.games.football.rules import Rules
from league_xl.games.football.sheet.penalties import LETTERS
from league_xl.games.football.sheet.squad import completed, squad_price
from league_xl.games.football.view import View


@dataclass(frozen=True)
class Style:
    shape: tuple[Zone, ...]
    """Its outfield players' positions."""
    leaning: Points
    """How many levels higher than the rest it likes each position."""


_STYLES = (
    Style((DF, MF, FW, DF, MF, FW, DF, MF, FW, FW), {FW: 2, GK: 1}),
    Style((DF, MF, FW, DF, MF, FW, SW, MF, FW, FW), {FW: 1, GK: 2}),
    Style((DF, MF, FW, DF, MF, FW, DF, MF, FW, MF), {MF: 2, GK: 1}),
    Style((DF, MF, FW, DF, MF, FW, DF, MF, FW, DF), {DF: 1, FW: 1, GK: 2}),
    Style((DF, MF, FW, DF, MF, FW, SW, MF, FW, MF), {MF: 1, FW: 1, GK: 1}),
)
_LEARNERS = 2
"""The most trainees that it has at a time."""
# It draws the points for each match from these.
_HARD_PLAY = (0, 0, 0, 1, 2, 2, 3, 4, 6)
_MOTIVATION = (0, 0, 0, 1, 2, 3, 4, 7)


def style_of(view: View) -> Style:
    """A club keeps one style for life. Clubs that were all alike would cancel out, and hardly shoot."""
    return _STYLES[view.club.id % len(_STYLES)]


def founding_orders(view: View, dice: Dice, trades: bool) -> Orders:
    """The budget would be lost, but the free trainees can wait."""
    rules = view.rules
    names = new_names((), dice)
    positions = [GK, *(style_of(view).shape * 2)[: rules.team_size - 1]]
    squad = completed(view, [Recruit(next(names), position, 1) for position in positions])
    leaning = style_of(view).leaning
    left = rules.founding_budget - squad_price(squad, rules)
    for draw in count(1):
        improvable = [
            n
            for n, recruit in enumerate(squad)
            if recruit.level < rules.max_level and next_level_price(recruit, rules) <= left
        ]
        if not improvable:
            break
        # The further a player is below what the club likes, the likelier he is to get the next level.
        weights = [max(1, 8 + leaning.get(squad[n].position, 0) - squad[n].level) ** 2 for n in improvable]
        n = dice.weighted(improvable, weights, "level", draw)
        left -= next_level_price(squad[n], rules)
        squad[n] = changed(squad[n], level=squad[n].level + 1)
    if trades:
        squad += [Recruit(next(names), position) for position in FIELD[: min(2, rules.free_trainees)]]
    return Orders(recruits=tuple(sorted(squad, key=lambda recruit: list(Zone).index(recruit.position))))


def trainees(view: View, dice: Dice) -> tuple[Recruit, ...]:
    """Free ones, two at a time, while there are matches enough left to form them."""
    players = view.club.players
    day = view.day
    unformed = sum(player.trainee_matches > 0 for player in players)
    in_time = day.phase is Phase.LEAGUE and day.of - day.number >= view.rules.trainee_matches
    wanted = min(free_trainees(view.club, view.rules), _LEARNERS - unformed)
    if not in_time or wanted <= 0:
        return ()
    names = new_names((player.name for player in players), dice)
    # Clubs look for their next GK at different ages, or the whole league would change keepers at once.
    keeper_age = 1 + view.club.id % 4
    young = Counter(player.position for player in players if player.age <= (keeper_age if player.position is GK else 2))
    recruits = []
    shape = style_of(view).shape
    for _n in range(wanted):
        position = GK
        if young[GK]:
            position = min(FIELD, key=lambda zone: (young[zone] - shape.count(zone), dice.digest(zone)))
        young[position] += 1
        recruits.append(Recruit(next(names), position))
    return tuple(recruits)


def friendly(view: View) -> Friendly | None:
    """Clubs that are out of the cup pair off in order, so two computer coaches name each other."""
    if not view.may_play_friendly:
        return None
    free = [rival.id for rival in view.market.clubs.values() if rival.out_of_cup]
    place = free.index(view.club.id)
    partner = place + 1 if place % 2 == 0 else place - 1
    return Friendly(free[partner], Venue.NEUTRAL) if partner < len(free) else None


def _lineup(view: View, players: Sequence[Player], home: int) -> Lineup:
    """Trainees play, since only matches form them, unless it is the cup or they would upset the balance."""
    learners = [player for player in players if player.trainee_matches and player.available][:_LEARNERS]
    if learners and view.day.phase is Phase.LEAGUE:
        lineup = best_lineup(players, view.rules, home, {player.id: player.position for player in learners})
        if can_be_balanced(bare_levels(players, lineup, view.rules), home, view.rules):
            return lineup
    return best_lineup(players, view.rules, home)


def pick_team(view: View, orders: Orders, dice: Dice, trades: bool) -> Orders | None:
    """None if the squad that `orders` leave has no balanced team."""
    rules = view.rules
    sold = {sale.player for sale in orders.sales}
    players = [player for player in recruited(view.club, orders.recruits, rules).players if player.id not in sold]
    players += [signing.expected for signing in orders.signings]
    allowance = view.allowance(hard_play=not orders.friendly)
    if not trades:
        allowance = allowance._replace(motivation=0, hard_play=0)
    lineup = _lineup(view, players, allowance.home)
    levels = bare_levels(players, lineup, rules)
    libero = SW in lineup.values()
    budgets = (
        allowance.home,
        min(allowance.motivation, dice.pick(_MOTIVATION, "motivation")),
        min(allowance.hard_play, dice.pick(_HARD_PLAY, "hard play")),
    )
    tactics = rebalanced(levels, _place(view, levels, libero, budgets), allowance.home, rules)
    if not balanced(zone_totals(levels, tactics, rules), rules):
        tactics = Tactics(to_the_weakest(levels, allowance.home))
        if not balanced(zone_totals(levels, tactics, rules), rules) and view.can_balance:
            return None
    if not libero:
        tactics = max(tactics, changed(tactics, trap=True), key=lambda option: _margin(view, levels, libero, option))
    if view.opponent and view.day.decides_ties:
        kicks, dives = (
            "".join(dice.pick(letters, letters, n) for n in range(rules.shootout_kicks)) for letters in LETTERS.values()
        )
        orders = changed(orders, kicks=kicks, dives=dives)
    return changed(orders, lineup=lineup, tactics=tactics)


def _margin(view: View, levels: Points, libero: bool, tactics: Tactics) -> int:
    """The expected goal difference against the opponent's team on paper."""
    ours = Strength(zone_totals(levels, tactics, view.rules), libero, tactics.trap)
    return expected_goals(ours, view.guess, view.rules) - expected_goals(view.guess, ours, view.rules)


def _place(view: View, levels: Points, libero: bool, budgets: tuple[int, int, int]) -> Tactics:
    """Each point goes where it adds most to the expected goal difference against the opponent's team on paper."""
    placed = dict(levels)
    known = _choices(view.rules, libero, view.guess.libero, tuple(view.guess.totals.values()))
    pools: list[Points] = [{} for _budget in budgets]
    for pool, budget in zip(pools, budgets, strict=True):
        for _point in range(budget):
            key = tuple(placed.values())
            if key not in known:
                known[key] = max(FIELD, key=lambda zone: _margin(view, placed, libero, Tactics(home={zone: 1})))
            zone = known[key]
            placed[zone] += 1
            pool[zone] = pool.get(zone, 0) + 1
    home, motivation, hard_play = pools
    return Tactics(home, motivation, hard_play)


@lru_cache(maxsize=2000)
def _choices(_rules: Rules, *_opponent: object) -> dict[tuple[int, ...], Zone]:
    """Where the next point goes against one team on paper, by the totals so far. A simulation asks again and again."""
    return {}
