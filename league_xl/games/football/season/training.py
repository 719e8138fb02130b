"""Levels gained by training, and lost to age."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from league_xl.core.i18n import msg
from league_xl.games.football.events import Way
from league_xl.games.football.model import DF, GK, KEEPERS, SW, Day, Player, Zone
from league_xl.games.football.orders import Drill
from league_xl.games.football.rules import Rules
from league_xl.games.football.season.round_draft import SQUAD, RoundDraft


def coming_loss(player: Player, day: Day, rules: Rules) -> int:
    return loss_at_break(player.position, player.age, day.half, rules)


def loss_at_break(position: Zone, age: int, half: int, rules: Rules) -> int:
    """Half at each break, the smaller first; a GK's all at the end; none at age 0 (football-90, football-93)."""
    if position is GK:
        return rules.gk_loss_at(age) if half == 2 else 0
    first_half = rules.loss_at(age) // 2
    return first_half if half == 1 else rules.loss_at(age) - first_half


def level_price(player: Player, rules: Rules, *, as_defender: bool = False) -> int:
    """In PV (football-73, football-74, football-75)."""
    return rules.keeper_level_pv if player.position in KEEPERS and not as_defender else rules.level_pv


def room(player: Player, day: Day, rules: Rules) -> int:
    """How many levels he can take: to 10 after ageing (football-80), and none until he is formed (football-88)."""
    if player.trainee_matches:
        return 0
    return max(0, min(rules.max_training, rules.max_level + coming_loss(player, day, rules) - player.level))


def training_bill(players: Sequence[Player], drills: Mapping[str, Drill], rules: Rules) -> int:
    return sum(
        drills[player.id].levels * level_price(player, rules, as_defender=drills[player.id].as_defender)
        for player in players
        if player.id in drills
    )


def trained(player: Player, drill: Drill | None) -> Player:
    if drill is None:
        return player
    if drill.as_defender and player.position is SW:
        player = replace(player, position=DF, libero_matches=0)
    return replace(player, level=player.level + drill.levels, bought_trainee=False)


def aged(player: Player, day: Day, rules: Rules) -> Player | None:
    """None if he leaves the game: at level 0 (football-95), or unformed at season end (football-89)."""
    if player.trainee_matches:
        return player if day.half == 1 else None
    level = min(rules.max_level, player.level - coming_loss(player, day, rules))
    if level <= 0:
        return None
    age = player.age + 1 if day.half == 2 else player.age
    return replace(player, level=level, age=age)


def even_training(
    players: Sequence[Player], first_team: Container[str], pv: int, day: Day, rules: Rules
) -> dict[str, Drill]:
    """Spends what can be spent, a level at a time, on the youngest and weakest of the first team and the trainees."""
    gains = dict.fromkeys((player.id for player in players), 0)

    def need(player: Player) -> tuple[bool, int]:
        level = player.level + gains[player.id] - coming_loss(player, day, rules)
        # Age counts less against a GK, who declines slowly and has no understudy.
        age = player.age * (1 if player.position is GK else 2)
        reserve = player.id not in first_team and player.age > 0
        return reserve, level + age

    def can_train(player: Player) -> bool:
        has_room = gains[player.id] < room(player, day, rules)
        return has_room and level_price(player, rules) <= pv and not player.libero_matches

    while options := [player for player in players if can_train(player)]:
        player = min(options, key=need)
        gains[player.id] += 1
        pv -= level_price(player, rules)
    return {key: Drill(levels) for key, levels in gains.items() if levels}


def train(draft: RoundDraft, team: int, drills: Mapping[str, Drill], pv: int) -> None:
    """A signing's training was ordered from his description, so it is held to what he really allows and costs."""
    players = []
    for player in draft.clubs[team].players:
        drill = drills.get(player.id, Drill(0))
        price = level_price(player, draft.rules, as_defender=drill.as_defender)
        possible = 0 if player.libero_matches and not drill.as_defender else room(player, draft.day, draft.rules)
        levels = min(drill.levels, possible, pv // price)
        pv -= levels * price
        after = trained(player, replace(drill, levels=levels)) if levels else player
        players.append(after)
        if levels:
            text = msg(
                "{name} was trained to {position} {level}.",
                name=after.name,
                position=after.position.label,
                level=after.level,
            )
            draft.tell(team, SQUAD, text)
        if levels < drill.levels:
            draft.tell(team, SQUAD, msg("{name} could not take all the training that you ordered.", name=player.name))
    draft.change(team, players=tuple(players))


def age_squad(draft: RoundDraft, team: int) -> None:
    players = []
    for player in draft.clubs[team].players:
        if older := aged(player, draft.day, draft.rules):
            if draft.day.ends_season and not draft.context.played_before("0.2.0"):
                older = replace(older, just_lost=coming_loss(player, draft.day, draft.rules))
            players.append(older)
            if older.level != player.level:
                draft.tell(team, SQUAD, msg("{name} has aged, to level {level}.", name=player.name, level=older.level))
        elif player.trainee_matches:
            draft.moved(Way.DROPPED, player, team)
            draft.tell(team, SQUAD, msg("{name} was never formed, and is dropped.", name=player.name))
        else:
            draft.moved(Way.RETIRED, player, team)
            draft.tell(team, SQUAD, msg("{name} has retired.", name=player.name))
    draft.change(team, players=tuple(players))
