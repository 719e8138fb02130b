"""What players and squads are worth, and what a club must keep."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from league_xl.games.football.model import FIELD, GK, KEEPERS, Club, Lot, Player, Zone
from league_xl.games.football.orders import Recruit
from league_xl.games.football.players import trainee_bill
from league_xl.games.football.rules import Rules


def is_keeper(player: Player) -> bool:
    """A SW who is not yet formed as one is only a DF (football-87)."""
    return player.position in KEEPERS and not player.libero_matches


def _before_ageing(player: Player) -> Player:
    """From the season's last break until the next season opens, he is valued as he was (football-119)."""
    if player.just_lost is None:
        return player
    return replace(player, level=player.level + player.just_lost, age=max(0, player.age - 1), just_lost=None)


def level_value(player: Player, rules: Rules) -> int:
    """In hundredths of a K: the PD come off before the bonus for more zones (football-115, football-117)."""
    rate = rules.value_at(player.age)
    if is_keeper(player):
        rate *= rules.keeper_value_factor
    return max(0, rate - player.pd * rules.value_per_pd) * (100 + _zones_bonus(player, rules))


def _zones_bonus(player: Player, rules: Rules) -> int:
    """In percent (football-116)."""
    if len(player.qualified) >= 2:
        return rules.three_zone_bonus
    return rules.two_zone_bonus if player.qualified else 0


def federation_value(player: Player, rules: Rules) -> int:
    """What the federation pays for him (football-114). Never as much as a bought trainee cost."""
    player = _before_ageing(player)
    value = level_value(player, rules) * min(player.level, rules.max_level) // 100
    return min(value, max(0, rules.trainee_price - 1)) if player.bought_trainee else value


def squad_points(players: Iterable[Player]) -> int:
    """Levels, with a GK's or a SW's doubled (football-171)."""
    return sum(2 * player.level if is_keeper(player) else player.level for player in players)


def wait_of(player: Player, rules: Rules) -> int:
    """Lowering the setting releases those who are waiting (football-129)."""
    return min(player.wait, rules.transfer_wait)


def gaps(positions: Sequence[Zone], rules: Rules) -> list[Zone]:
    """The players that a squad lacks to be a full team with a GK (football-124)."""
    lacking = [] if GK in positions else [GK]
    while len(positions) + len(lacking) < rules.team_size:
        lacking.append(min(FIELD, key=[*positions, *lacking].count))
    return lacking


def positions_of(players: Iterable[Player | Recruit]) -> list[Zone]:
    return [player.position for player in players]


def may_sell_down_to(players: Sequence[Player], recruits: Sequence[Recruit], rules: Rules) -> bool:
    """Below a full team, only a club that is not about to fold (football-125). It must also afford the trainees."""
    return not gaps(positions_of([*players, *recruits]), rules) or squad_points(players) >= rules.liquidation_points


def after_selling(club: Club, players: Sequence[Player], rules: Rules) -> Club:
    return replace(club, players=tuple(players), trainees_due=len(gaps(positions_of(players), rules)))


def due_trainees(club: Club, rules: Rules) -> list[Zone]:
    """The positions of the trainees that a club must still take."""
    return gaps(positions_of(club.players), rules)[: club.trainees_due] if club.trainees_due else []


def set_aside(club: Club, rules: Rules) -> int:
    """The cash that a club must keep for those trainees."""
    return trainee_bill(club, len(due_trainees(club, rules)), rules)


def committed(lots: Iterable[Lot], team: int) -> int:
    """The cash that a club has in leading bids."""
    return sum(lot.bid for lot in lots if lot.leader == team)
