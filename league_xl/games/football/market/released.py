"""The players of liquidated clubs, whom the federation holds until they are bought or retire (football-170)."""

from collections import defaultdict
from dataclasses import replace

from league_xl.games.football.market.values import federation_value
from league_xl.games.football.model import Club, Player
from league_xl.games.football.players import after_season
from league_xl.games.football.season.round_draft import RoundDraft
from league_xl.games.football.season.training import aged, even_training, trained

MOST_OFFERED = 100
"""At one auction. The others wait for the next, so that the Bids tab stays readable when many clubs fold."""


def release(draft: RoundDraft, club: Club) -> None:
    players = [after_season(player) for player in club.players if not player.trainee_matches]
    if not draft.context.played_before("0.2.0"):
        players = [replace(player, released_by=club.id) for player in players]
    draft.set(released=(*draft.state.released, *players))


def offer_released(draft: RoundDraft, places: int) -> list[Player]:
    """Takes them through a break, and returns those for its auction, best first. It has `places` for good players."""
    rules = draft.rules
    if draft.context.played_before("0.2.0"):
        # Only the best were offered, untrained and only once.
        older = [aged(player, draft.day, rules) for player in draft.state.released]
        good = [player for player in older if player and player.level >= rules.lot_level_low]
        draft.set(released=())
        return sorted(good, key=lambda player: -federation_value(player, rules))[:places]
    players = sorted(_trained_and_aged(draft), key=lambda player: -federation_value(player, rules))
    draft.set(released=tuple(players))
    return [replace(player, released_by=0) for player in players[:MOST_OFFERED]]


def _trained_and_aged(draft: RoundDraft) -> list[Player]:
    """Each former squad shares the PV of a club that has won no match (football-72)."""
    squads: dict[int, list[Player]] = defaultdict(list)
    for player in draft.state.released:
        squads[player.released_by].append(player)
    players = []
    for squad in squads.values():
        everyone = {player.id for player in squad}
        drills = even_training(squad, everyone, draft.rules.pv_base, draft.day, draft.rules)
        for player in squad:
            if older := aged(trained(player, drills.get(player.id)), draft.day, draft.rules):
                players.append(older)
    return players


def keep_unsold(draft: RoundDraft) -> None:
    """When an auction closes, those who had no bid stay for the next."""
    sold = {lot.player.id for lot in draft.state.lots if lot.leader}
    draft.set(released=tuple(player for player in draft.state.released if player.id not in sold))
