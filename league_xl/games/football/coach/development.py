"""How the computer trains its players, and takes trainees to follow them."""

from collections.abc import Sequence
from itertools import product

from league_xl.core.dice import Dice
from league_xl.core.invented_names import new_names
from league_xl.games.football.coach.worth import levels_ahead, strength
from league_xl.games.football.model import FIELD, GK, KEEPERS, Phase, Player, Zone
from league_xl.games.football.orders import Drill, Recruit
from league_xl.games.football.players import free_trainees
from league_xl.games.football.season.training import coming_loss, level_price, room
from league_xl.games.football.view import View


def training(view: View, players: Sequence[Player]) -> dict[str, Drill]:
    """It tries each share of the PV for its GK and its SW. The rest goes to those who will keep it longest."""
    rules = view.rules
    formed = [player for player in players if not (player.trainee_matches or player.libero_matches)]
    keeper, libero = (_first_choice(view, formed, position) for position in KEEPERS)
    others = [player for player in formed if player.position is not GK and player is not libero]
    others.sort(key=lambda player: -_lasting_level(view, player))
    starters = rules.team_size - 1 - (libero is not None)
    queue = [*sorted(others[:starters], key=lambda player: player.age), *others[starters:]]

    def shared_out(keeper_levels: int, libero_levels: int) -> dict[str, int]:
        gains = {player.id: levels for player, levels in ((keeper, keeper_levels), (libero, libero_levels)) if player}
        pv = view.pv - (keeper_levels + libero_levels) * rules.keeper_level_pv
        for player in queue:
            gains[player.id] = min(room(player, view.day, rules), pv // level_price(player, rules))
            pv -= gains[player.id] * level_price(player, rules)
        return gains

    def result(gains: dict[str, int]) -> tuple[int, int]:
        def after(player: Player | None) -> int:
            if player is None:
                return 0
            level = player.level + gains[player.id] - coming_loss(player, view.day, rules)
            return max(0, min(rules.max_level, level))

        return strength(after(keeper), after(libero), [after(player) for player in others], rules), sum(gains.values())

    shares = product(*(range(room(player, view.day, rules) + 1 if player else 1) for player in (keeper, libero)))
    best = max((shared_out(*share) for share in shares if sum(share) * rules.keeper_level_pv <= view.pv), key=result)
    return {player.id: Drill(best[player.id]) for player in players if best.get(player.id)}


def _lasting_level(view: View, player: Player) -> int:
    """The sum of his levels after each of the next breaks."""
    return sum(levels_ahead(player, view.day.half, view.rules)[1:])


def _first_choice(view: View, players: Sequence[Player], position: Zone) -> Player | None:
    holders = [player for player in players if player.position is position]
    return max(holders, key=lambda player: (_lasting_level(view, player), -player.age), default=None)


def trainees(view: View, dice: Dice) -> tuple[Recruit, ...]:
    """Free ones, for the places that age is about to empty, while there are matches enough left to form them."""
    rules = view.rules
    players = view.club.players
    day = view.day
    free = free_trainees(view.club, rules)
    if day.phase is not Phase.LEAGUE or day.of - day.number < rules.trainee_matches or not free:
        return ()
    lasting = [
        player.position
        for player in players
        if not player.age or levels_ahead(player, day.half, rules)[-1] >= rules.formed_level
    ]
    positions = [] if GK in lasting else [GK]
    while sum(position is not GK for position in lasting + positions) < rules.team_size - 1:
        positions.append(min(FIELD, key=lambda zone: ((lasting + positions).count(zone), dice.digest(zone))))
    names = new_names((player.name for player in players), dice)
    return tuple(Recruit(next(names), position) for position in positions[:free])


def learners(view: View, players: Sequence[Player]) -> list[Player]:
    """The trainees who play today, since only matches form them: all who displace nobody good, and two at least."""
    rules = view.rules
    unformed = [player for player in players if player.trainee_matches and player.available]
    if not unformed or view.day.phase is not Phase.LEAGUE:
        return []
    good = sum(
        player.level > rules.formed_level + 1 and player.available and player.position is not GK for player in players
    )
    unformed.sort(key=lambda player: player.trainee_matches)
    return unformed[: max(2, rules.team_size - 1 - good)]
