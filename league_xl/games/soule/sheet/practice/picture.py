"""The pitch as `pitch.py` draws it, but with pieces that follow the formulas."""

from league_xl.core.i18n import _
from league_xl.core.layout.formula import IF, Formula, term
from league_xl.core.layout.page import Alert, Light, Page, Style, address, column_letters
from league_xl.core.orders.form import Form
from league_xl.core.turn_based.model import SIDES
from league_xl.games.soule.model import COLOURS, STAND_IN, Match, column_name, tag
from league_xl.games.soule.rules import Rules
from league_xl.games.soule.sheet.practice.position import Position

_PIECE_LIGHTS = (Light.HOME_PIECE, Light.AWAY_PIECE)
"""By side."""


def cells_across(rules: Rules) -> int:
    """A column of the pitch is two cells wide, one for each side."""
    return len(SIDES) * (2 * rules.goal_column + 1)


def draw_pitch(form: Form, page: Page, top: int, rules: Rules, position: Position, is_shown: Formula) -> None:
    """Unless it `is_shown`, the pitch is bare."""
    columns = range(-rules.goal_column, rules.goal_column + 1)
    ko = _("KO")
    pieces = [[form.work(IF(is_shown, IF(pp > 0, pp, ko), "")) for pp in side.pp.cells] for side in position.sides]
    for n, column in enumerate(columns):
        at = 1 + len(SIDES) * n
        ground = Style.FIELD_STRIPE if n % 2 == 0 else Style.FIELD
        label = _("Goal") if abs(column) == rules.goal_column else ""
        page.put(top, at, column_name(column), Style.CENTRED_HEADER, len(SIDES))
        page.put(top + 1, at, IF(is_shown, IF(position.ball.eq(column), _("Ball"), label), label), ground, len(SIDES))
        for side in SIDES:
            for row, (stands_on, piece) in enumerate(
                zip(position.sides[side].columns.cells, pieces[side], strict=True), top + 2
            ):
                page.put(row, at + side, IF(stands_on.eq(column), piece, ""), ground)
    _colour(page, top + 1, rules)


def _colour(page: Page, ball_row: int, rules: Rules) -> None:
    """No two alerts hold for one cell, so it does not matter which a spreadsheet tries first."""
    bottom, last = ball_row + rules.team_size, cells_across(rules)
    corner = address(ball_row + 1, 1)
    for side, light in enumerate(_PIECE_LIGHTS):
        is_a_piece = f'AND({corner}<>"",MOD(COLUMN({corner}),2)={side})'
        page.alerts.append(Alert((ball_row + 1, 1, bottom, last), is_a_piece, light))
    ball = term(_("Ball")).text
    for at in range(1, last, len(SIDES)):
        label, cell = f"${column_letters(at)}${ball_row + 1}", address(ball_row, at)
        is_gold = f'AND({label}={ball},OR({cell}="",{cell}={ball}))'
        page.alerts.append(Alert((ball_row, at, bottom, at + 1), is_gold, Light.FIELD_MARK))


def name_sides(page: Page, top: int, match: Match) -> None:
    for side, edge in zip(SIDES, (0, len(page.widths) - 1), strict=True):
        page.put(top, edge, _(COLOURS[side]), Style.HEADER)
        for shirt, player in enumerate(match.sides[side], 1):
            page.put(top + 1 + shirt, edge, f"{tag(side, shirt)} {player.name or _(STAND_IN)}", Style.TEXT)
