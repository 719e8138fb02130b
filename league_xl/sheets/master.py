"""The workbook that a league publishes. It is given nothing secret, so it can show nothing secret."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby, zip_longest

from league_xl.core.game import AnyGame, Context, Stage, Team
from league_xl.core.i18n import Message, _
from league_xl.core.ledger import Entry
from league_xl.core.listing import FIRST_ROW, HEADER_ROW, fitted_widths, listing_page, put_listing
from league_xl.core.page import Chart, Content, Page, Style
from league_xl.core.publication import Listing, Publication
from league_xl.core.settings import Change, Changes
from league_xl.sheets.accounts import REVENUE_FIRST_ROW, ledger_page, revenue_page
from league_xl.sheets.styles import SERIES
from league_xl.sheets.writer import CHART_ROWS, workbook_bytes


@dataclass(frozen=True)
class PublicTab:
    """A tab of the office that the game master has marked for publication."""

    name: str
    cells: tuple[tuple[int, int, bool | float | str], ...]


@dataclass(frozen=True)
class Season:
    league: str
    stage: Stage
    context: Context
    last_round: int | None
    dice_hash: str
    publication: Publication
    opening: Mapping[int, int]
    entries: Sequence[Entry]
    changes: Sequence[Change]
    public_tabs: Sequence[PublicTab]
    calendar: Mapping[int, tuple[str, Message]]


def master_book(game: AnyGame, season: Season) -> bytes:
    public = season.publication
    subject = _("{league}, season {season}").format(league=season.league, season=season.stage.season)
    pages = [
        _summary(game, season, subject),
        *(listing_page(own, subject) for own in (public.standings, *public.listings)),
    ]
    progress = listing_page(_progress(public, season.context), subject)
    cash: list[Chart] = []
    if game.money and public.open_books:
        accounts = {*season.opening, *(entry.payee for entry in season.entries)}
        members = (team for team in season.context.teams.values() if team.id in accounts and not team.left)
        teams = sorted(members, key=lambda team: (team.division, team.group, team.id))
        ledger = ledger_page(game.money, season.entries, season.context.teams, subject)
        revenue = revenue_page(game.money, season.entries, teams, season.opening, ledger, subject)
        pages += [ledger, revenue]
        cash = _cash_charts(teams, revenue, _(game.money.unit))
    races = _race_charts(public, progress)
    pages[2:2] = [*public.drawings, *([_charts(races, cash, subject)] if races or cash else [])]
    pages += [
        progress,
        listing_page(_calendar(season), subject),
        listing_page(_rules(game, season), subject, narrow={1: 18, 4: 24}),
    ]
    for tab in season.public_tabs:
        pages.append(_public_page(tab, {page.name.lower() for page in pages}))
    return workbook_bytes(pages)


def _summary(game: AnyGame, season: Season, subject: str) -> Page:
    latest, context = season.publication.latest, season.context
    widths = fitted_widths(latest)
    widths[0] = max(widths[0], 25)
    widths[-1] += max(0, 72 - sum(widths[1:]))
    page = Page(_("Summary"), widths)
    page.title(subject)
    lines: list[tuple[str, Content]] = [
        (_("Game"), _(game.title)),
        (_("Round"), _("None played yet") if season.last_round is None else season.last_round),
        (
            _("Next"),
            str(season.stage.title)
            if season.stage.over
            else _("Round {round}: {title}").format(round=context.round, title=season.stage.title),
        ),
    ]
    if deadline := context.deadlines.get(context.round):
        lines.append((_("Deadline"), deadline))
    lines += season.publication.headlines
    waits = {setting.key for setting in game.settings if setting.changes is Changes.NEXT_SEASON}
    for change in (change for change in season.changes if change.round >= context.round - 1):
        when = _("From next season") if change.key in waits else _("From round {round}").format(round=change.round)
        news = _("{when}, {key} is {after} instead of {before}.")
        lines.append(
            (_("Rule change"), news.format(when=when, key=change.key, after=change.after, before=change.before))
        )
    lines.append((_("Dice hash"), season.dice_hash))
    for row, (label, content) in enumerate(lines, 2):
        style = (
            Style.MOMENT
            if isinstance(content, datetime)
            else Style.FIGURE
            if isinstance(content, int)
            else Style.LONG_TEXT
        )
        page.labelled(row, label, content, style)
    page.heights[1] = 6
    row = len(lines) + 2
    page.paragraph(row, _("The dice hash stays the same all season, which shows that the dice were never changed."))
    if latest.rows:
        page.put(row + 2, 0, latest.name, Style.LABEL, len(widths))
        put_listing(page, latest, row + 3)
    return page


def _calendar(season: Season) -> Listing:
    context = season.context
    return Listing(
        _("Calendar"),
        _("The season's rounds. The next one is in bold."),
        [(_("Round"), Style.NUMBER), (_("Stage"), Style.TEXT), (_("Deadline"), Style.MOMENT)],
        [
            (round_, str(title), context.deadlines.get(round_))
            for round_, (_competition, title) in season.calendar.items()
        ],
        frozenset(n for n, round_ in enumerate(season.calendar) if round_ == context.round),
    )


def _progress(public: Publication, context: Context) -> Listing:
    return Listing(
        _("Title race"),
        _("Points after each round."),
        [(_("Table"), Style.TEXT), (_("Team"), Style.TEXT), *((str(round_), Style.NUMBER) for round_ in public.rounds)],
        [
            (race.title, context.teams[team].name, *points)
            for race in public.races
            for team, points in race.points.items()
        ],
    )


def _race_charts(public: Publication, progress: Page) -> list[Chart]:
    charts, row = [], FIRST_ROW
    for race in public.races if public.rounds else ():
        leaders = min(len(race.points), len(SERIES))
        title = _("{table}: the title race, top {count}").format(table=race.title, count=leaders)
        values = (row, 2, row + leaders - 1, len(public.rounds) + 1)
        charts.append(Chart(title, progress.name, 1, values, (HEADER_ROW, _("Round"), _("Points"))))
        row += len(race.points)
    return charts


def _cash_charts(teams: Sequence[Team], revenue: Page, unit: str) -> list[Chart]:
    charts, row, closing = [], REVENUE_FIRST_ROW, len(revenue.widths) - 1
    for division, members in groupby(teams, key=lambda team: f"{team.division}{team.group}"):
        count = len(list(members))
        title = _("Division {division}: cash ({unit})") if count < len(teams) else _("Cash ({unit})")
        title = title.format(division=division, unit=unit)
        lowest = min(0, *revenue.down(closing, row, count).value)
        charts.append(Chart(title, revenue.name, 0, (row, closing, row + count - 1, closing), lowest=2 * lowest))
        row += count
    return charts


def _charts(races: Sequence[Chart], cash: Sequence[Chart], subject: str) -> Page:
    page = Page(_("Charts"), (89, 64))
    page.title(f"{page.name} - {subject}")
    for n, pair in enumerate(zip_longest(races, cash)):
        row = 1 + n * CHART_ROWS
        page.charts |= {(row, column): chart for column, chart in enumerate(filter(None, pair))}
        if n and not n % 2:
            page.breaks.append(row)
    return page


def _rules(game: AnyGame, season: Season) -> Listing:
    rows = []
    for setting in game.settings:
        changes = [change for change in season.changes if change.key == setting.key]
        earlier = "; ".join(_("{value} before round {round}").format(value=c.before, round=c.round) for c in changes)
        value, since = season.context.settings[setting.key], changes[-1].round if changes else 0
        rows.append((setting.key, value, since, _(setting.origin), earlier, _(setting.meaning), setting.rule))
    columns = [
        (_("Rule"), Style.TEXT),
        (_("Value"), Style.CENTRED),
        (_("From round"), Style.NUMBER),
        (_("Origin"), Style.CENTRED),
        (_("Earlier values"), Style.LONG_TEXT),
        (_("Meaning"), Style.LONG_TEXT),
        (_("Rulebook"), Style.TEXT),
    ]
    note = _("The figures in force. Origin is that of the default; figures that this league has changed are in bold.")
    changed = frozenset(n for n, s in enumerate(game.settings) if season.context.settings[s.key] != s.default)
    return Listing(_("Rules"), note, columns, rows, changed)


def _public_page(tab: PublicTab, taken: set[str]) -> Page:
    """Other programs allow tab names that Excel refuses."""
    name = stem = re.sub(r"[\[\]:*?/\\']", " ", tab.name)[:31].strip()
    while name.lower() in taken:
        name = f"{stem[:26]} {len(taken)}"
        taken = taken | {str(len(taken))}
    widths = [10.0] * (1 + max((column for _row, column, _value in tab.cells), default=0))
    for _row, column, value in tab.cells:
        widths[column] = min(70, max(widths[column], len(str(value)) + 4))
    page = Page(name, widths)
    for row, column, value in tab.cells:
        page.put(row, column, value, Style.PROSE)
    return page
