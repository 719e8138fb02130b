"""The workbook that `simulate` writes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from league_xl.core.forecast import Measure
from league_xl.core.i18n import Message, _, listed, nmsg
from league_xl.core.layout.listing import FIRST_ROW, HEADER_ROW, listing_page
from league_xl.core.layout.page import Chart, Content, Page, Style
from league_xl.core.layout.publication import Listing, figures, text
from league_xl.core.round import Context
from league_xl.core.settings import Change
from league_xl.sheets.write.writer import CHART_ROWS, workbook_bytes

_LARGE = 100


@dataclass(frozen=True)
class Estimate:
    value: float
    margin: float | None
    """For 95% confidence. One run gives none."""


@dataclass(frozen=True)
class Chances:
    team: int
    division: str
    rank: float
    points: float
    title: Estimate
    promotion: Estimate
    relegation: Estimate
    cup: Estimate


@dataclass(frozen=True)
class Trend:
    measure: Measure
    season: int
    in_force: Estimate
    proposed: Estimate | None = None
    difference: Estimate | None = None

    @property
    def style(self) -> Style:
        return (
            Style.PERCENT
            if self.measure.is_share
            else Style.THOUSANDS
            if abs(self.in_force.value) >= _LARGE
            else Style.HUNDREDTHS
        )


@dataclass(frozen=True)
class Simulated:
    league: str
    season: int
    context: Context
    runs: int
    changes: Sequence[Change]
    chances: Sequence[Chances]
    trends: Sequence[Trend]
    waiting: Sequence[str]
    """The changes that were tried from the next season only."""
    settled: bool
    open_books: bool
    left_out: Sequence[Message]

    @property
    def remarks(self) -> list[str]:
        late = _("Tried from season {season} only: {keys}.").format(season=self.season + 1, keys=listed(self.waiting))
        return [
            *[_("This season's table is already final.")] * self.settled,
            *map(str, self.left_out),
            *[late] * bool(self.waiting),
            *[_("Your league has closed books, so keep these figures to yourself.")] * (not self.open_books),
        ]

    @property
    def method(self) -> str:
        return str(
            nmsg(
                "From {n} run by computer coaches, from round {round}. ± is the margin of error, at 95%.",
                "From {n} runs by computer coaches, from round {round}. ± is the margin of error, at 95%.",
                self.runs,
                round=self.context.round,
            )
        )


def _cells(*estimates: Estimate | None) -> Iterator[Content]:
    return (figure for own in estimates if own for figure in (own.value, own.margin))


def chances_listing(found: Simulated) -> Listing:
    """A fate that no run gave to any team of a division, such as promotion from the top one, is left out."""
    teams = sorted(found.chances, key=lambda own: (len(own.division), own.division, -own.title.value, own.rank))
    fates = {
        _("Title"): [own.title for own in teams],
        _("Promotion"): [own.promotion for own in teams],
        _("Relegation"): [own.relegation for own in teams],
        _("Cup"): [own.cup for own in teams],
    }
    met = {
        (name, team.division) for name, own in fates.items() for team, its in zip(teams, own, strict=True) if its.value
    }
    met |= {(_("Cup"), team.division) for team in teams if any(own.cup.value for own in teams)}
    fates = {name: own for name, own in fates.items() if any(name == fate for fate, _division in met)}
    columns = [*figures(_("Division")), *text(_("Team"))]
    columns += [(header, Style.PERCENT) for name in fates for header in (name, f"{name} ±")]
    columns += [(_("Mean rank"), Style.DECIMAL), (_("Mean points"), Style.DECIMAL)]
    rows = [
        [
            int(own.division) if own.division.isdecimal() else own.division,
            found.context.names[own.team],
            *(
                c
                for name, fate in fates.items()
                for c in (_cells(fate[n]) if (name, own.division) in met else (None, None))
            ),
            own.rank,
            own.points,
        ]
        for n, own in enumerate(teams)
    ]
    note = _("Each team's chances this season, with the settings in force. Real coaches may do better or worse.")
    return Listing(
        _("Odds"),
        " ".join([note, *found.remarks, found.method]),
        columns,
        rows,
        short={f"{name} ±": "±" for name in fates},
    )


def trends_listing(found: Simulated) -> Listing:
    names = (_("In force"), _("Proposed"), _("Difference")) if found.changes else (_("In force"),)
    columns = [*text(_("Measure")), *figures(_("Season"))]
    columns += [(header, Style.HUNDREDTHS) for name in names for header in (name, f"{name} ±")]
    rows = [
        [_(own.measure.name), own.season, *_cells(own.in_force, own.proposed, own.difference)] for own in found.trends
    ]
    styles = {(n, at): own.style for n, own in enumerate(found.trends) for at in range(2, len(columns))}
    clear = (
        n
        for n, own in enumerate(found.trends)
        if (gap := own.difference) and gap.margin is not None and abs(gap.value) > gap.margin
    )
    changes = [
        _("{key} is {after} instead of {before}").format(key=own.key, after=own.after, before=own.before)
        for own in found.changes
    ]
    note = _("Proposed: {changes}. A difference beyond its margin is in bold.").format(changes="; ".join(changes))
    note = note if changes else _("Each season as it ends.")
    short = {f"{name} ±": "±" for name in names}
    return Listing(
        _("Seasons"), " ".join([note, *found.remarks, found.method]), columns, rows, frozenset(clear), styles, short
    )


def simulation_book(found: Simulated) -> bytes:
    subject = _("{league}, season {season}").format(league=found.league, season=found.season)
    odds = chances_listing(found)
    pages, charts, row = [listing_page(odds, subject)], list[Chart](), FIRST_ROW
    for division, teams in groupby(odds.rows, key=lambda own: own[0]):
        last = row + len(list(teams)) - 1
        title = _("Division {division}: chances of the title").format(division=division)
        charts.append(Chart(title, odds.name, 1, (row, 2, last, 2), margins=(0, 1), shares=True))
        row = last + 1
    series = Page(_("Workings"), hidden=True)
    if found.trends:
        pages.append(listing_page(trends_listing(found), subject))
        charts += _trend_charts(found, series)
    page = Page(_("Charts"), (89, 89))
    page.title(f"{page.name} - {subject}")
    page.charts = {(1 + n // 2 * CHART_ROWS, n % 2): chart for n, chart in enumerate(charts)}
    page.breaks = [1 + n * CHART_ROWS for n in range(2, (len(charts) + 1) // 2, 2)]
    return workbook_bytes([*pages, page, series])


def _trend_charts(found: Simulated, page: Page) -> Iterator[Chart]:
    """A line is a row, so each measure's figures are set out again, with their margins under them."""
    row = HEADER_ROW + 1
    for measure, own in groupby(found.trends, key=lambda trend: trend.measure):
        trends = list(own)
        lines = {_("In force"): [trend.in_force for trend in trends]}
        lines |= {_("Proposed"): [trend.proposed or trend.in_force for trend in trends]} if found.changes else {}
        for n, (name, estimates) in enumerate(lines.items()):
            page.put(row + n, 0, name)
            for at, (trend, estimate) in enumerate(zip(trends, estimates, strict=True), 1):
                page.put(HEADER_ROW, at, trend.season)
                page.put(row + n, at, estimate.value, trends[0].style)
                page.put(row + n + len(lines), at, estimate.margin or 0)
        lowest = min(0, *(int(2 * estimate.value) for estimates in lines.values() for estimate in estimates))
        values = (row, 1, row + len(lines) - 1, len(trends))
        axes, margins = (HEADER_ROW, _("Season"), ""), (len(lines), 0)
        yield Chart(_(measure.name), page.name, 0, values, axes, lowest, margins=margins, shares=measure.is_share)
        row += 2 * len(lines)
