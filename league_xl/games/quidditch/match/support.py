"""The actions whose effects count from the next turn."""

from functools import partial

from league_xl.core.i18n import msg
from league_xl.games.quidditch.deeds import Deed
from league_xl.games.quidditch.match.choosing import Act
from league_xl.games.quidditch.match.turn import Turn
from league_xl.games.quidditch.model import Flyer

_DEEDS = (Deed.MENACE, Deed.UNSETTLE, Deed.ENCOURAGE, Deed.STUDY, Deed.READ, Deed.RALLY)


def support(turn: Turn) -> None:
    for act in turn.pending(*_DEEDS):
        if not (found := turn.terms_now(act)):
            continue
        if act.deed is Deed.RALLY:
            turn.spend(act.player, found.cost)
            _rally(turn, act.player, found.cost)
        elif turn.attempt(act.player, act.deed, found, act.target):
            _take_effect(turn, act, act.target or act.player)


def _later(turn: Turn, player: Flyer, status: str, value: int) -> None:
    turn.from_next_turn.append(partial(setattr, player, status, value))


def _rally(turn: Turn, captain: Flyer, cost: int) -> None:
    turn.match.has_rallied[captain.side], leadership = True, captain.player.leadership
    for player in turn.match.on_pitch(captain.side):
        _later(turn, player, "rallied", leadership)
    turn.log(
        Deed.RALLY.rule,
        msg(
            "{player} rallies his team, for {pe} PE: each next die is -{n}.",
            player=captain.label,
            pe=cost,
            n=leadership,
        ),
    )


def _take_effect(turn: Turn, act: Act, player: Flyer) -> None:
    match act.deed:
        case Deed.MENACE:
            turn.change_pe(player, -turn.rules.menace_loss)
            turn.log(act.deed.rule, msg("{player} has {pe} PE.", player=player.label, pe=player.pe))
        case Deed.UNSETTLE:
            _later(turn, player, "unsettled", True)
        case Deed.ENCOURAGE:
            _later(turn, player, "encouraged", True)
        case Deed.STUDY:
            _later(turn, player, "studied_on", turn.number + 1)
        case Deed.READ:
            _later(turn, player, "reads_on", turn.number + 1)
