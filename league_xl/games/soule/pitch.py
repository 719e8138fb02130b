"""The pitch, drawn in cells, and the master's Rosters tab."""

from collections.abc import Mapping, Sequence

from league_xl.core.i18n import _
from league_xl.core.layout.page import Content, Page, Role, Style
from league_xl.core.layout.publication import Listing, figures, text
from league_xl.core.turn_based.model import SIDES
from league_xl.games.soule.model import RED, STAND_IN, Match, State, column_name, tag
from league_xl.games.soule.referee import COLOURS
from league_xl.games.soule.rules import Rules

_PIECES = (Style.HOME_PIECE, Style.AWAY_PIECE)


def progress(match: Match) -> tuple[tuple[int, int], str]:
    if match.verdict:
        return match.verdict.score, _("Ended on turn {turn}").format(turn=match.verdict.turns)
    return (0, 0), _("Turn {turn} is next, ball on {ball}").format(turn=match.turn, ball=column_name(match.ball))


def pitch_page(matches: Sequence[Match], names: Mapping[int, str], rules: Rules) -> Page:
    """A column of the pitch is two cells wide, one for each side, and each shirt has a row."""
    columns = range(-rules.goal_column, rules.goal_column + 1)
    page, row = Page(_("Pitch"), (20, *[5.5] * (2 * len(columns)), 20)), 3
    page.title(_("The pitch"))
    page.paragraph(
        1, _("Red attacks to the right, and Blue to the left. Each player shows his PP. The ball's column is gold.")
    )
    page.heights[2] = 6
    for n, match in enumerate(matches):
        if n and not n % 2:
            page.breaks.append(row)
        row = _draw(page, row, match, names, columns) + 1
    return page


def _draw(page: Page, row: int, match: Match, names: Mapping[int, str], columns: range) -> int:
    edges, (home, away) = (0, len(page.widths) - 1), match.fixture.teams
    heading = _("{stage}: {home} (Red) against {away} (Blue). {state}.")
    page.put(
        row,
        0,
        heading.format(stage=match.fixture.day.title, home=names[home], away=names[away], state=progress(match)[1]),
        Style.LABEL,
        len(page.widths),
    )
    for side in SIDES:
        page.put(row + 1, edges[side], _(COLOURS[side]), Style.HEADER)
    for n, column in enumerate(columns):
        at, ground = 1 + 2 * n, Style.FIELD_MARK if column == match.ball else (Style.FIELD_STRIPE, Style.FIELD)[n % 2]
        page.put(row + 1, at, column_name(column), Style.CENTRED_HEADER, 2)
        page.put(
            row + 2,
            at,
            _("Ball") if column == match.ball else _("Goal") if column in (columns[0], columns[-1]) else None,
            ground,
            2,
        )
        for side in SIDES:
            for line, player in enumerate(match.sides[side], row + 3):
                here = player.column == column
                piece: Content = (player.pp if player.standing else _("KO")) if here else None
                page.put(line, at + side, piece, _PIECES[side] if here else ground)
    for side in SIDES:
        for shirt, player in enumerate(match.sides[side], 1):
            page.put(row + 2 + shirt, edges[side], f"{tag(side, shirt)} {player.name or _(STAND_IN)}", Style.TEXT)
    return row + 3 + len(match.sides[RED])


def rosters_listing(state: State, names: Mapping[int, str]) -> Listing:
    latest = {
        team: match.sides[side]
        for match in (*state.previous, *state.matches)
        for side, team in enumerate(match.fixture.teams)
    }
    rows: list[tuple[Content, ...]] = []
    for team, squad in sorted(state.squads.items()):
        fielded, members = latest.get(team, []), {None, *(own.name for own in squad.players)}
        rows += [
            (names[team], own.name or _(STAND_IN), n, column_name(own.column), own.pp)
            for n, own in enumerate(fielded, 1)
            if own.name in members
        ]
        on_pitch = {own.name for own in fielded}
        rows += [(names[team], own.name, None, None, own.pp) for own in squad.players if own.name not in on_pitch]
    columns = [*text(_("Team"), _("Player")), *figures(_("Shirt")), (_("Column"), Style.CENTRED), *figures(_("PP"))]
    return Listing(_("Rosters"), _("As they stand after the last turn played."), columns, rows, role=Role.ROSTERS)
