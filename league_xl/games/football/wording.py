"""A player's situation, in words."""

from league_xl.core.i18n import Message, listed, msg, nmsg
from league_xl.games.football.market.values import wait_of
from league_xl.games.football.model import Player
from league_xl.games.football.rules import Rules


def absence(player: Player) -> Message | None:
    """A ban and an injury run together, so the longer one is named."""
    if player.excluded:
        return msg("excluded for the season")
    if player.injured > player.banned:
        return nmsg("injured for {n} match", "injured for {n} matches", player.injured)
    if player.banned:
        return nmsg("banned for {n} match", "banned for {n} matches", player.banned)
    return None


def public_status(player: Player, rules: Rules) -> str:
    parts = []
    if reason := absence(player):
        parts.append(reason)
    if player.trainee_matches:
        parts.append(msg("trainee"))
    elif player.libero_matches:
        parts.append(msg("level 0 as SW"))
    if wait := wait_of(player, rules):
        parts.append(_cannot_move(wait))
    return listed(parts)


def private_status(player: Player, rules: Rules) -> str:
    """For his own coach, who may also know how far along he is."""
    parts = []
    if reason := absence(player):
        parts.append(reason)
    if player.pd:
        parts.append(msg("{pd} PD", pd=player.pd))
    if player.trainee_matches:
        parts.append(nmsg("trainee for {n} more match", "trainee for {n} more matches", player.trainee_matches))
    elif player.libero_matches:
        parts.append(nmsg("level 0 as SW for {n} match", "level 0 as SW for {n} matches", player.libero_matches))
    if wait := wait_of(player, rules):
        parts.append(_cannot_move(wait))
    parts += [msg("also {zone}", zone=zone.label) for zone in player.qualified]
    parts += [
        msg("learning {zone} ({played} of {needed})", zone=zone.label, played=played, needed=rules.qualifying_matches)
        for zone, played in player.foreign_matches.items()
        if zone not in player.qualified
    ]
    return listed(parts)


def _cannot_move(matches: int) -> Message:
    return nmsg("cannot move for {n} match", "cannot move for {n} matches", matches)
