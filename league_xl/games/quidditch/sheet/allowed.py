"""What a player may ever be ordered to do. `check`, the drop-downs and the formulas all go by this.

Whether he can do it on a given turn is decided when that turn is played, in `match/choosing.py`.
"""

from collections.abc import Iterator

from league_xl.games.quidditch.deeds import BEATER, CHASER, PASSES, SEEKER, Aim, Deed, Role
from league_xl.games.quidditch.match.reading import may_enter
from league_xl.games.quidditch.orders import AHEAD, BALL, GOAL, MARK, PE_AT_MOST, SNITCH, TURN_FROM, Player, When, Who
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.sheet.words import Word
from league_xl.games.quidditch.view import View
from league_xl.games.quidditch.zones import ENTRIES, GOALS, GRID

_FARTHEST_AHEAD = 6


def may_do(player: Player, deed: Deed) -> bool:
    return player.captain if deed is Deed.RALLY else player.role in deed.spec.roles


def may_go(view: View, player: Player, move: str, *, entering: bool) -> bool:
    """With `entering`, the move says where his substitute comes on."""
    side = view.assignment.side
    if entering:
        return player.role in (CHASER, SEEKER) and move in ENTRIES[side]
    if player.role is BEATER:
        return False
    # Where a word such as BALL leads is known only when the turn is played.
    is_a_zone = move in GRID or move in GOALS
    return not is_a_zone or may_enter(player.role, side, move)


def conditions(rules: Rules) -> Iterator[str]:
    yield from When
    yield from (Word(PE_AT_MOST, pe) for pe in range(1, rules.full_pe))
    yield from (Word(TURN_FROM, turn) for turn in range(2, rules.max_turns + 1))


def moves(view: View) -> Iterator[str]:
    yield from map(Word, (BALL, SNITCH, GOAL))
    yield from (Word(AHEAD, lines) for lines in range(1, _FARTHEST_AHEAD + 1))
    yield from (Word(MARK, who) for who in Who if who is not Who.PARTNER)
    yield from (Word(MARK, rival.name) for rival in view.rivals)
    yield from sorted(GRID)
    yield GOALS[view.assignment.side]


def targets(view: View, player: Player, deed: Deed) -> Iterator[str]:
    """Words such as NEAREST, then names."""
    if deed.spec.aim is Aim.NOBODY:
        return
    mates = [mate for mate in view.players if mate.name != player.name]
    if deed is Deed.SUB:
        yield from (mate.name for mate in mates if mate.role is player.role)
        return
    roles = _target_roles(deed)
    is_unfit = {
        Who.PARTNER: deed.spec.aim is Aim.FOE,
        Who.HOLDER: deed in PASSES,
        Who.KEEPER: Role.KEEPER not in roles,
        Who.SEEKER: Role.SEEKER not in roles,
    }
    yield from (who for who in Who if not is_unfit.get(who))
    others = mates if deed.spec.aim is Aim.FRIEND else view.rivals
    yield from (other.name for other in others if other.role in roles)


def _target_roles(deed: Deed) -> tuple[Role, ...]:
    if deed in (Deed.ASSIST, Deed.STUDY):
        return (CHASER,)
    if deed in PASSES:
        return (CHASER, SEEKER)
    return tuple(Role)
