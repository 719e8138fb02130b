"""The price of hard play: cards, bans and injuries. Risks are in 10,000."""

from collections.abc import Sequence
from functools import cache

from league_xl.core.frozen import changed
from league_xl.games.football.events import Happening, Incident
from league_xl.games.football.model import Cards, Offence, Player
from league_xl.games.football.rounding import divided_to_nearest
from league_xl.games.football.rules import CERTAIN, Rules

_offence = cache(Offence)
"""A simulation makes the same few offences again and again."""


def card_risks(points: int, rules: Rules) -> tuple[int, int]:
    """Each player's risk of a booking and of a sending-off (football-51, football-52)."""
    red = rules.sending_off_risk(points)
    return min(CERTAIN - red, rules.booking_risk(points)), red


def fair_play_points(cards: Cards, rules: Rules) -> int:
    """football-185."""
    return cards.bookings * rules.fair_play_booking + cards.sendings_off * rules.fair_play_sending_off


def matches_injured(die: int, rules: Rules) -> int:
    """football-58."""
    if die >= rules.injury_die_three:
        return 3
    return 2 if die >= rules.injury_die_two else 1


def level_kept(level: int, minute: int, rules: Rules) -> int:
    """What a player who is sent off still counts for (football-60)."""
    return divided_to_nearest(level * minute, rules.match_minutes)


def ban_for(before: int, after: int, rules: Rules) -> int:
    """The ban of the highest threshold that a player's PD have just crossed (football-63)."""
    bans = (
        (rules.ban_3_pd, rules.ban_3_matches),
        (rules.ban_2_pd, rules.ban_2_matches),
        (rules.ban_1_pd, rules.ban_1_matches),
    )
    return next((matches for threshold, matches in bans if before < threshold <= after), 0)


def after_club_match(player: Player, incidents: Sequence[Incident], rules: Rules) -> Player:
    """Old sentences are served, played or not, and new ones start with the next match (football-64, football-71)."""
    held = player.pd if incidents else 0
    if player.offences or player.banned or player.injured or player.wait:
        player = changed(
            player,
            offences=tuple([_offence(old.pd, old.matches_left - 1) for old in player.offences if old.matches_left > 1]),
            banned=max(0, player.banned - 1),
            injured=max(0, player.injured - 1),
            wait=max(0, player.wait - 1),
        )
    for incident in incidents:
        if incident.what is Happening.INJURY:
            player = changed(player, injured=incident.matches_out)
        elif incident.what is not Happening.GOAL:
            pd = rules.booking_pd if incident.what is Happening.BOOKING else rules.sending_off_pd
            excluded = held + pd >= rules.exclusion_pd
            player = changed(
                player,
                offences=(*player.offences, Offence(pd, rules.pd_matches)),
                banned=0 if excluded else ban_for(held, held + pd, rules),
                excluded=excluded,
            )
    return player
