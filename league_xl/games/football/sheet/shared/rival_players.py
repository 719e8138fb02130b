"""Finds another club's player by formula. A sheet has one cell for each club, whatever the size of its squad."""

from dataclasses import dataclass

from league_xl.core.layout.formula import IF, INDEX, LEN, MAX, Formula, joined
from league_xl.core.orders.form import Form
from league_xl.core.typed_words import fold
from league_xl.games.football.model import Player
from league_xl.games.football.sheet.shared.zones import NUMBER
from league_xl.games.football.view import Rival, View

_GAP = "  "
"""Two spaces, which no name can have in a row."""
_MARK = "P"
"""It opens a player's figures. Names are in lower case, so those are never taken for one."""
_KEPT: dict[tuple[int, bool], tuple[Rival, str]] = {}


@dataclass(frozen=True)
class RivalPlayer:
    is_at_club: Formula
    position: Formula
    """Its number. Both figures are 0 for a player who is not found, and with closed books."""
    level: Formula


def rival_squads(view: View, form: Form) -> Formula:
    """A range, in the order of `view.rivals`."""
    return form.constants([_in_one_cell(rival, open_books=view.rules.open_books) for rival in view.rivals])


def find_player(view: View, form: Form, squads: Formula, club: Formula, name: Formula) -> RivalPlayer:
    """`club` is its number among the rivals, and `name` is folded."""
    squad, key = INDEX(squads, MAX(1, club)), joined(_GAP, name, _GAP)
    start = form.work(IF(club > 0, _find(key, squad), 0))
    if not view.rules.open_books:
        return RivalPlayer(start > 0, Formula("0", 0), Formula("0", 0))
    figures = start + LEN(key) + len(_MARK)
    position = form.work(IF(start > 0, _number_in(squad, figures, digits=1), 0))
    level = form.work(IF(start > 0, _number_in(squad, figures + 1, digits=2), 0))
    return RivalPlayer(start > 0, position, level)


def _in_one_cell(rival: Rival, *, open_books: bool) -> str:
    """Every other club's sheet has the same text, so it is kept until the club has another view."""
    kept_for, text = _KEPT.get((rival.id, open_books), (None, ""))
    if kept_for is not rival:
        entries = [_entry(player) if open_books else fold(player.name) for player in rival.players]
        text = _GAP + _GAP.join(entries) + _GAP
        _KEPT[rival.id, open_books] = (rival, text)
    return text


def _entry(player: Player) -> str:
    return f"{fold(player.name)}{_GAP}{_MARK}{NUMBER[player.position]}{player.level:02}"


def _find(key: Formula, text: Formula) -> Formula:
    """From 1, or 0. FIND minds case, and knows no wildcards."""
    return Formula(f"IFERROR(FIND({key.text},{text.text}),0)", str(text.value).find(key.value) + 1)


def _number_in(text: Formula, start: Formula, digits: int) -> Formula:
    # The value of an IF's other branch is worked out too, where there may be no digits.
    found = str(text.value)[start.value - 1 : start.value - 1 + digits]
    return Formula(f"VALUE(MID({text.text},{start.text},{digits}))", int(found) if found.isdecimal() else 0)
