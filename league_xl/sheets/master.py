"""The workbook that a league publishes. It is given nothing secret, so it can show nothing secret."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby, zip_longest

from league_xl.core.formula import Formula
from league_xl.core.game import GAME_MASTER, GAME_MASTER_NAME, AnyGame, Context, Stage, Team
from league_xl.core.i18n import N_, Message, _, listed, nmsg
from league_xl.core.listing import FIRST_ROW, HEADER_ROW, fitted_widths, listing_page, put_listing
from league_xl.core.page import Chart, Content, Page, Style
from league_xl.core.publication import Listing, Publication, figures, text
from league_xl.core.rulings import Ruling, Undo, Verb
from league_xl.core.seals import in_fours
from league_xl.core.settings import Change, Changes
from league_xl.core.tables import Column, Kind, Table
from league_xl.sheets import accounts
from league_xl.sheets.accounts import REVENUE_FIRST_ROW, Accounts
from league_xl.sheets.styles import SERIES
from league_xl.sheets.writer import CHART_ROWS, workbook_bytes


def _text(header: str, *, dispensable: bool = False) -> Column:
    return Column(header, Kind.TEXT, "", length=32_767, dispensable=dispensable)


# What is read back from a master.
GAME, ROUND, DICE_HASH = map(_text, (N_("Game"), N_("Round"), N_("Dice hash")))
DIGEST, BOOKS, SEAL_KEY, ENDED, EDITION = (
    _text(label, dispensable=True)
    for label in (N_("Ledger digest"), N_("Books"), N_("Seal key"), N_("Ended"), N_("Edition"))
)
ENTRIES = Column(N_("Ledger entries"), Kind.WHOLE, "", high=10**7, dispensable=True)
FACTS = Table(N_("Summary"), labels=(GAME, ROUND, DICE_HASH, DIGEST, ENTRIES, BOOKS, SEAL_KEY, ENDED, EDITION))
RULE, VALUE, EARLIER = map(_text, (N_("Rule"), N_("Value"), N_("Earlier values")))
SETTINGS = Table(N_("Rules"), (RULE, VALUE, EARLIER))
TEAM, VERB, SUBJECT = map(_text, (N_("Team"), N_("Ruling"), N_("Subject")))
RULINGS = Table(N_("Rulings"), (accounts.ROUND, TEAM, VERB, SUBJECT, VALUE))
ROUNDS = Table(N_("Calendar"), (accounts.ROUND,))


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
    accounts: Accounts | None
    changes: Sequence[Change]
    rulings: Sequence[Ruling]
    undos: Sequence[Undo]
    public_tabs: Sequence[PublicTab]
    calendar: Mapping[int, tuple[str, Message]]


def master_book(game: AnyGame, season: Season) -> tuple[bytes, str]:
    """Also returns its edition, by which it is known again after another program has saved it."""
    public = season.publication
    subject = _("{league}, season {season}").format(league=season.league, season=season.stage.season)
    pages = [listing_page(own, subject) for own in (public.standings, *public.listings)]
    progress = listing_page(_progress(public, season.context), subject)
    cash: list[Chart] = []
    if season.accounts and public.open_books:
        pages += (books := season.accounts.pages(subject))
        teams = [season.context.teams[team] for team in season.accounts.opening]
        cash = _cash_charts(teams, books[1], _(season.accounts.money.unit))
    races = _race_charts(public, progress)
    pages[1:1] = [*public.drawings, *([_charts(races, cash, subject)] if races or cash else [])]
    pages += [
        progress,
        listing_page(_calendar(season), subject),
        listing_page(_rulings(season), subject),
        listing_page(_rules(game, season), subject, narrow={1: 18, 4: 24}),
    ]
    for tab in season.public_tabs:
        pages.append(_public_page(tab, {_(FACTS.tab).lower(), *(page.name.lower() for page in pages)}))
    edition = _edition([_summary(game, season, subject, ""), *pages])
    return workbook_bytes([_summary(game, season, subject, edition), *pages]), edition


def _edition(pages: Sequence[Page]) -> str:
    cells = [str(content) for page in pages for content, _style in page.cells.values() if type(content) is not Formula]
    return in_fours(hashlib.sha256("\t".join(cells).encode()).hexdigest(), 3)


def _summary(game: AnyGame, season: Season, subject: str, edition: str) -> Page:
    latest, context = season.publication.latest, season.context
    widths = fitted_widths(latest)
    widths[0] = max(widths[0], 25)
    widths[-1] += max(0, 72 - sum(widths[1:]))
    page = Page(_("Summary"), widths)
    page.title(subject)
    lines: list[tuple[str, Content]] = [
        (_("Game"), _(game.title)),
        (_("Round"), _("None played yet") if season.last_round is None else season.last_round),
        (_(ENDED.header), str(season.stage.title))
        if season.stage.over
        else (_("Next"), _("Round {round}: {title}").format(round=context.round, title=season.stage.title)),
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
    if recent := sum(own.applied >= context.round - 1 for own in season.rulings):
        lines.append(
            (_("Rulings"), str(nmsg("{n} new one: see the Rulings tab.", "{n} new ones: see the Rulings tab.", recent)))
        )
    for undo in (undo for undo in season.undos if undo.round >= context.round - 1):
        lines.append(
            (_("Undo"), _("Round {round} was taken back: {reason}").format(round=undo.round, reason=undo.reason))
        )
    lines.append((_(DICE_HASH.header), season.dice_hash))
    if books := season.accounts:
        lines.append((_(DIGEST.header), books.digests[-1]))
        if season.publication.open_books:
            lines.append((_(ENTRIES.header), len(books.entries)))
        if books.key != season.dice_hash:
            secret = season.publication.open_books
            lines.append((_(BOOKS.header), _("Closed. Do not publish this copy.") if secret else _("Closed")))
            lines += [(_(SEAL_KEY.header), books.key)] * secret
    lines.append((_(EDITION.header), edition))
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
        [*figures(_("Round")), *text(_("Competition"), _("Stage")), (_("Deadline"), Style.MOMENT)],
        [
            (round_, _(competition), str(title), context.deadlines.get(round_))
            for round_, (competition, title) in season.calendar.items()
        ],
        frozenset(n for n, round_ in enumerate(season.calendar) if round_ == context.round),
    )


def _rulings(season: Season) -> Listing:
    """Teams go by their present names, as in the Ledger."""
    names = {GAME_MASTER: _(GAME_MASTER_NAME), **season.context.names}
    rows: list[tuple[int, *tuple[Content, ...]]] = []
    for own in season.rulings:
        subject = names[own.other] if own.verb is Verb.PAY else own.subject
        value = own.amount or (names[own.other] if own.other else own.value)
        if own.verb is Verb.RENAME:
            earlier = season.context.teams[own.team].names
            subject = earlier[max(0, earlier.index(own.value) - 1)] if own.value in earlier else ""
        rows.append((own.applied, names[own.team], _(own.verb), subject, value, own.reason, own.round, own.number))
    for undo in season.undos:
        changes = [_("a new sheet for {team}").format(team=names[seat]) for seat in undo.new_sheets]
        changes += [_("the office as changed since")] * undo.new_office
        again = _("Played again with {changes}").format(changes=listed(changes)) if changes else None
        rows.append((undo.round, None, _("undo"), None, again, undo.reason, undo.round, None))
    return Listing(
        _(RULINGS.tab),
        _("The game master's decisions, in every season. Round is the first one played after each."),
        [
            *figures(_("Round")),
            *text(_("Team"), _("Ruling"), _("Subject")),
            (_("Value"), Style.LONG_TEXT),
            (_("Reason"), Style.LONG_TEXT),
            *figures(_("About round"), _("Number")),
        ],
        sorted(rows, key=lambda row: row[0]),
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
        earlier = "; ".join(
            _("{value} before round {round}").format(value=setting.shown(c.before), round=c.round) for c in changes
        )
        value, since = season.context.settings[setting.key], changes[-1].round if changes else 0
        rows.append(
            (setting.key, setting.shown(value), since, _(setting.origin), earlier, _(setting.meaning), setting.rule)
        )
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
