"""The computer coach. It sees a club's view and nothing else, and never spends the club's cash."""

from collections import Counter
from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.games.football.founding import completed, squad_price
from league_xl.games.football.lineup import balanced, bare_levels, outfield_places, rebalanced, zone_totals
from league_xl.games.football.model import DF, FIELD, FW, GK, MF, SW, Orders, Points, Recruit, Tactics, Zone
from league_xl.games.football.names import new_names
from league_xl.games.football.orders import plain_orders
from league_xl.games.football.players import build_price, free_trainees, recruited
from league_xl.games.football.selection import best_lineup
from league_xl.games.football.shots import Strength, expected_goals
from league_xl.games.football.view import FOUNDING, View

_SHAPES = (
    (DF, MF, FW, DF, MF, FW, DF, MF, FW, DF),
    (DF, MF, FW, DF, MF, FW, SW, MF, FW, DF),
    (DF, MF, FW, DF, MF, FW, SW, MF, FW, FW),
    (DF, MF, FW, DF, MF, FW, DF, MF, FW, MF),
)
_HARD_PLAY = (0, 0, 0, 1, 2, 2, 3, 4, 6)
_MOTIVATION = (0, 0, 0, 1, 2, 3, 4, 7)


def coach(view: View, dice: Dice) -> Orders:
    return _found(view, dice) if view.round == FOUNDING else _prepare(view, dice)


def _found(view: View, dice: Dice) -> Orders:
    rules = view.rules
    names = new_names((), dice)
    positions = [GK, *(dice.pick(_SHAPES, "shape") * 2)[: rules.team_size - 1]]
    squad = completed(view, [Recruit(next(names), position, 1) for position in positions])
    left = rules.founding_budget - squad_price(squad, rules)
    draw = 0
    while room := [
        n for n, r in enumerate(squad) if r.level < rules.max_level and build_price(r.position, 1, rules) <= left
    ]:
        draw += 1
        n = dice.weighted(room, [_appetite(squad[n], rules.max_level) for n in room], "level", draw)
        squad[n] = replace(squad[n], level=squad[n].level + 1)
        left -= build_price(squad[n].position, 1, rules)
    squad += [Recruit(next(names), position) for position in FIELD[: min(2, rules.free_trainees)]]
    return Orders(recruits=tuple(sorted(squad, key=lambda recruit: list(Zone).index(recruit.position))))


def _appetite(recruit: Recruit, max_level: int) -> int:
    """Levels go mostly to those who lack them, and to the keeper."""
    return (max_level - recruit.level) ** 2 * (3 if recruit.position is GK else 1)


def _prepare(view: View, dice: Dice) -> Orders:
    rules = view.rules
    names = new_names((player.name for player in view.club.players), dice)
    gaps = min(rules.team_size - 1 - outfield_places(view.club.players, rules), free_trainees(view.club, rules), 2)
    recruits = tuple(Recruit(next(names), dice.pick(FIELD, "trainee", n)) for n in range(gaps))
    players = recruited(view.club, recruits, rules).players
    lineup = best_lineup(players, rules, view.home_points)
    levels = bare_levels(players, lineup, rules)
    libero = SW in lineup.values()
    budgets = (
        view.home_points,
        min(view.motivation_allowed, dice.pick(_MOTIVATION, "motivation")),
        min(rules.max_hard_play, dice.pick(_HARD_PLAY, "hard play")),
    )
    tactics = rebalanced(levels, _place(view, levels, libero, budgets), view.home_points, rules)
    if view.can_balance and not balanced(zone_totals(levels, tactics, rules), rules):
        # A trainee has taken the place of a stand-in and upset the balance.
        return plain_orders(view, view.strongest)
    if not libero:
        tactics = max(tactics, replace(tactics, trap=True), key=lambda option: _margin(view, levels, libero, option))
    return replace(plain_orders(view, {}), recruits=recruits, lineup=lineup, tactics=tactics)


def _margin(view: View, levels: Points, libero: bool, tactics: Tactics) -> int:
    ours = Strength(zone_totals(levels, tactics, view.rules), libero, tactics.trap)
    return expected_goals(ours, view.guess, view.rules) - expected_goals(view.guess, ours, view.rules)


def _place(view: View, levels: Points, libero: bool, budgets: tuple[int, int, int]) -> Tactics:
    """Each point goes where it adds most to the expected goal difference against the opponent's team on paper."""
    placed: Counter[Zone] = Counter()
    pools: list[Counter[Zone]] = [Counter() for _budget in budgets]
    for pool, budget in zip(pools, budgets, strict=True):
        for _point in range(budget):
            zone = max(FIELD, key=lambda z: _margin(view, levels, libero, Tactics(home=placed + Counter([z]))))
            placed[zone] += 1
            pool[zone] += 1
    home, motivation, hard_play = map(dict, pools)
    return Tactics(home, motivation, hard_play)
