"""What a player costs, what he is worth in each zone, and what he learns by playing."""

from collections.abc import Iterable, Sequence

from league_xl.core.frozen import changed
from league_xl.core.orders.tables import NAME_LENGTH
from league_xl.core.typed_words import fold
from league_xl.games.football.model import DF, GK, KEEPERS, SW, Club, Player, Zone
from league_xl.games.football.orders import Recruit
from league_xl.games.football.rules import Rules


def build_price(position: Zone, level: int, rules: Rules) -> int:
    """football-14."""
    return rules.keeper_price(level) if position in KEEPERS else rules.player_price(level)


def next_level_price(recruit: Recruit, rules: Rules) -> int:
    """What a new player would cost more, a level higher."""
    return build_price(recruit.position, recruit.level + 1, rules) - build_price(recruit.position, recruit.level, rules)


def free_trainees(club: Club, rules: Rules) -> int:
    return max(0, rules.free_trainees - club.trainees_found)


def trainee_bill(club: Club, trainees: int, rules: Rules) -> int:
    """The season's first few are free (football-69, football-81)."""
    return max(0, trainees - free_trainees(club, rules)) * rules.trainee_price


def welcomed(players: Sequence[Player], player: Player) -> Player:
    """A newcomer whose name is taken gets a number after it."""
    taken = {fold(other.name) for other in players}
    name = player.name
    number = 1
    while fold(name) in taken:
        number += 1
        name = f"{player.name[: NAME_LENGTH - 4].strip()} {number}"
    return changed(player, name=name)


def recruited(club: Club, recruits: Iterable[Recruit], rules: Rules) -> Club:
    """The club with its new players. One of level 0 is a trainee, of age 0 (football-91)."""
    for recruit in recruits:
        trainee = recruit.level == 0
        bought = trainee and not free_trainees(club, rules)
        player = Player(
            id=f"{club.id}-{club.recruited + 1}",
            name=recruit.name,
            position=recruit.position,
            level=recruit.level,
            age=0 if trainee else 1,
            trainee_matches=rules.trainee_matches if trainee else 0,
            libero_matches=rules.trainee_matches if trainee and recruit.position is SW else 0,
            wait=rules.transfer_wait if bought else 0,
            bought_trainee=bought,
        )
        club = changed(
            club,
            players=(*club.players, welcomed(club.players, player)),
            recruited=club.recruited + 1,
            trainees_found=club.trainees_found + 1 if trainee else club.trainees_found,
        )
    return club


def can_play(position: Zone, zone: Zone) -> bool:
    """Only a GK keeps goal, and he does nothing else; only a SW sweeps (football-6, football-29)."""
    return position is zone or (position is not GK and zone not in KEEPERS)


def at_ease(player: Player, zone: Zone) -> bool:
    """A SW is a defender too (football-27), and a qualification is for life (football-32)."""
    return player.position is zone or (player.position, zone) == (SW, DF) or zone in player.qualified


def level_in(player: Player, zone: Zone, rules: Rules) -> int:
    """A level less out of position (football-26); 0 as SW until formed as one (football-86)."""
    if zone is SW and player.libero_matches:
        return 0
    return player.level if at_ease(player, zone) else player.level - rules.position_loss


def after_playing(player: Player, zone: Zone, rules: Rules) -> Player:
    if player.trainee_matches:
        left = player.trainee_matches - 1
        player = changed(player, trainee_matches=left, level=0 if left else rules.formed_level)
    if player.libero_matches and zone is SW:
        player = changed(player, libero_matches=player.libero_matches - 1)
    if not at_ease(player, zone):
        played = player.foreign_matches.get(zone, 0) + 1
        player = changed(player, foreign_matches={**player.foreign_matches, zone: played})
        if played >= rules.qualifying_matches:
            player = changed(player, qualified=(*player.qualified, zone))
    return player


def after_season(player: Player) -> Player:
    """Cards, bans and injuries end with the season (football-65), as do part-earned qualifications (football-31)."""
    return changed(
        player, foreign_matches={}, offences=(), banned=0, injured=0, excluded=False, sold_by=(), just_lost=None
    )
