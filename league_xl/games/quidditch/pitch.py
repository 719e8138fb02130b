"""The pitch drawn in cells, a side's owls, and the master's Rosters tab."""

from collections.abc import Iterator, Mapping, Sequence

from league_xl.core.i18n import _, listed
from league_xl.core.layout.page import LINE_HEIGHT, Content, Page, Role, Style
from league_xl.core.layout.publication import Listing, figures, text
from league_xl.core.orders.form import headers
from league_xl.core.orders.tables import YES
from league_xl.core.turn_based.model import SIDES
from league_xl.games.quidditch.deeds import Skill
from league_xl.games.quidditch.match.terms import appearance, snitch_present
from league_xl.games.quidditch.model import SIDE_NAMES, Flyer, Match, State
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.zones import GOALS, LETTERS, LINES, SECTORS, Zone, sector, sector_letter

_PIECES = (Style.HOME_PIECE, Style.AWAY_PIECE)


def progress(match: Match) -> tuple[tuple[int, int], str]:
    north, south = match.score
    if not match.verdict:
        return (north, south), _("Turn {turn} is next").format(turn=match.turn)
    return (north, south), (
        _("Ended on turn {turn}") if match.catcher is None else _("Snitch caught on turn {turn}")
    ).format(turn=match.turn)


def pitch_page(matches: Sequence[Match], names: Mapping[int, str], rules: Rules) -> Page:
    """It shows the Snitch wherever a match has it, so pass only what the reader may see."""
    page, row = Page(_("Pitch"), (5, *[22] * len(LETTERS))), 3
    page.title(_("The pitch"))
    page.paragraph(
        1, _("North attacks line 7, and South line 1. An empty zone shows its sector. The Quaffle's zone is gold.")
    )
    page.heights[2] = 6
    for n, match in enumerate(matches):
        page.breaks += [row] * bool(n)
        row = _players(page, _grid(page, row, match, names, rules) + 1, match) + 1
    return page


def _snitch_news(match: Match, rules: Rules) -> str:
    if match.spotted_on:
        return _("The Snitch was spotted by {sector}.").format(sector=_(SECTORS[match.spotted_in]))
    return _("The Snitch is on the pitch.") if snitch_present(match, rules) else _("The Snitch is absent.")


def _grid(page: Page, row: int, match: Match, names: Mapping[int, str], rules: Rules) -> int:
    (north, south), state = progress(match)
    heading = _("{stage}: {home} (North) {north}, {away} (South) {south}").format(
        stage=match.fixture.day.title,
        home=names[match.fixture.home],
        away=names[match.fixture.away],
        north=north,
        south=south,
    )
    page.put(row, 0, heading, Style.LABEL, len(page.widths))
    page.paragraph(row + 1, f"{state}." if match.verdict else f"{state}. {_snitch_news(match, rules)}")
    headers(page, row + 2, ["", *LETTERS], range(len(page.widths)))
    lines: list[tuple[str | int, list[Zone]]] = [(n, [f"{letter}{n}" for letter in LETTERS]) for n in LINES]
    for at, (label, zones) in enumerate([(GOALS[0], [GOALS[0]]), *lines, (GOALS[1], [GOALS[1]])], row + 3):
        page.put(at, 0, label, Style.CENTRED_HEADER)
        contents = [_contents(match, zone) for zone in zones]
        for column, (zone, (words, style)) in enumerate(zip(zones, contents, strict=True), 1):
            empty = _("Goal") if zone in GOALS else str(sector_letter(sector(zone))).lower()
            page.put(at, column, "\n".join(words) or empty, style, len(LETTERS) // len(zones))
        page.heights[at] = 6 + LINE_HEIGHT * max(
            2, *(sum(1 + len(word) // 20 for word in words) for words, _style in contents)
        )
    return row + 3 + len(LINES) + len(GOALS)


def _contents(match: Match, zone: Zone) -> tuple[list[str], Style]:
    players, balls = [own for own in match.flyers if own.zone == zone], []
    for name, where in ((_("QUAFFLE"), match.quaffle), (_("BLUDGER"), match.bludger), (_("SNITCH"), match.snitch)):
        balls += [name] * (where == zone)
    sides = {own.side for own in players}
    style = Style.FIELD_MARK if match.quaffle == zone else _PIECES[min(sides)] if len(sides) == 1 else Style.FIELD
    return [*(str(own.label) for own in players), *balls], style


def _statuses(match: Match, player: Flyer) -> Iterator[str]:
    turn = match.turn
    flags = {
        _("has the Quaffle"): match.holder == player.id,
        _("Bludger's target"): match.natural == player.id,
        _("stunned"): player.stunned(turn),
        _("unsettled"): player.unsettled,
        _("encouraged"): player.encouraged,
        _("rallied"): player.rallied > 0,
        _("next die is a d30"): player.grabbed,
        _("cannot aim at 13 m"): player.studied_on == turn,
        _("has the Bludger first"): player.reads_on == turn,
        _("may shoot"): player.assisted_on == turn,
    }
    yield from (words for words, holds in flags.items() if holds)
    timers = {
        _("broom-locked"): player.locked_until,
        _("clubbed"): player.clubbed_until,
        _("sent off"): player.off_until,
    }
    timers |= {_("no {skill}").format(skill=_(skill)): last for skill, last in player.harassed_until.items()}
    yield from (
        _("{status} through turn {turn}").format(status=words, turn=last)
        for words, last in timers.items()
        if last >= turn
    )


def _players(page: Page, row: int, match: Match) -> int:
    page.heights[row - 1] = 8
    for side in SIDES:
        headers(page, row, [_("PE"), _(SIDE_NAMES[side]), _("Role and zone"), "/".join(map(_, Skill))], range(1))
        page.put(row, 4, _("Status"), Style.HEADER, 2)
        for player in (own for own in match.flyers if own.side == side):
            row += 1
            status = "" if match.verdict else listed(_statuses(match, player))
            page.put(row, 0, player.pe, Style.TOTAL)
            page.put(
                row,
                1,
                _("{name} (captain)").format(name=player.name) if player.player.captain else player.name,
                Style.TEXT,
            )
            page.put(row, 2, listed((_(player.role), player.zone or _("bench"))), Style.TEXT)
            page.put(row, 3, " / ".join(str(player.player.skills[skill]) for skill in Skill), Style.TEXT)
            page.paragraph(row, status, Style.LONG_TEXT, column=4)
        row += 1
    return row


def owls_page(match: Match, side: int, rules: Rules) -> Page:
    page, own = Page(_("Owls"), (18, 76)), match.secrets[side]
    page.title(_("Owls"))
    page.paragraph(1, _("What the referee has told your team alone in this match."))
    ruled_out = own.ruled_out.get(appearance(match.turn, rules)[0], [])
    page.labelled(
        2,
        _("Snitch's zone"),
        match.snitch or (_("Not on: {zones}").format(zones=listed(sorted(ruled_out))) if ruled_out else _("Unknown")),
    )
    page.labelled(3, _("Snitch's number"), _("From {low} to {high}").format(low=own.low, high=own.high))
    for row, (turn, words) in enumerate(own.owls[::-1], 5):
        page.labelled(row, _("Turn {turn}").format(turn=turn), str(words))
    return page


def rosters_listing(state: State, names: Mapping[int, str]) -> Listing:
    rows: list[list[Content]] = [
        [
            names[team],
            own.name,
            _(own.role),
            *(own.skills[skill] for skill in Skill),
            own.leadership or None,
            _(YES) if own.captain else None,
        ]
        for team, squad in sorted(state.squads.items())
        for own in squad.players
    ]
    columns = [
        *text(_("Team"), _("Player"), _("Role")),
        *figures(*map(_, Skill), _("Leadership")),
        (_("Captain"), Style.CENTRED),
    ]
    return Listing(
        _("Rosters"),
        _("EXP includes what matches have earned. The Pitch tab has each player's PE."),
        columns,
        rows,
        role=Role.ROSTERS,
    )
