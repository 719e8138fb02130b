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
        if self.measure.is_share:
            return Style.PERCENT
        return Style.THOUSANDS if abs(self.in_force.value) >= _LARGE else Style.HUNDREDTHS

    @property
    def differs_clearly(self) -> bool:
        gap = self.difference
        return gap is not None and gap.margin is not None and abs(gap.value) > gap.margin


@dataclass(frozen=True)
class Simulated:
    league: str
    season: int
    context: Context
    runs: int
    changes: Sequence[Message]
    """What the office proposes, in words."""
    chances: Sequence[Chances]
    trends: Sequence[Trend]
    waiting: Sequence[str]
    """The changes that were tried from the next season only."""
    settled: bool
    open_books: bool
    left_out: Sequence[Message]
    light_coach: bool = False

    @property
    def remarks(self) -> list[str]:
        remarks = []
        if self.settled:
            remarks.append(_("This season's table is already final."))
        if self.light_coach:
            remarks.append(_("To save time, every team had a simpler coach than the computer that plays real rounds."))
        remarks += map(str, self.left_out)
        if self.waiting:
            late = _("Tried from season {season} only: {keys}.")
            remarks.append(late.format(season=self.season + 1, keys=listed(self.waiting)))
        if not self.open_books:
            remarks.append(_("Your league has closed books, so keep these figures to yourself."))
        return remarks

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
    for estimate in estimates:
        if estimate:
            yield from (estimate.value, estimate.margin)


def _fates(team: Chances) -> dict[str, Estimate]:
    return {
        _("Title"): team.title,
        _("Promotion"): team.promotion,
        _("Relegation"): team.relegation,
        _("Cup"): team.cup,
    }


def _fates_met(teams: Sequence[Chances]) -> set[tuple[str, str]]:
    """Each fate, with each division in which some run gave it to a team. Any division may win the cup."""
    met = {(name, team.division) for team in teams for name, chance in _fates(team).items() if chance.value}
    if any(team.cup.value for team in teams):
        met |= {(_("Cup"), team.division) for team in teams}
    return met


def chances_listing(simulated: Simulated) -> Listing:
    """A fate that no run gave to any team of a division, such as promotion from the top one, is left out."""
    teams = sorted(
        simulated.chances, key=lambda team: (len(team.division), team.division, -team.title.value, team.rank)
    )
    met = _fates_met(teams)
    fates = [name for name in _fates(teams[0]) if any(name == fate for fate, _division in met)] if teams else []
    columns = [*figures(_("Division")), *text(_("Team"))]
    columns += [(header, Style.PERCENT) for name in fates for header in (name, f"{name} ±")]
    columns += [(_("Mean rank"), Style.DECIMAL), (_("Mean points"), Style.DECIMAL)]
    rows = []
    for team in teams:
        division = int(team.division) if team.division.isdecimal() else team.division
        row: list[Content] = [division, simulated.context.names[team.team]]
        for name in fates:
            row += _cells(_fates(team)[name]) if (name, team.division) in met else (None, None)
        rows.append([*row, team.rank, team.points])
    note = _("Each team's chances this season, with the settings in force. Real coaches may do better or worse.")
    return Listing(
        _("Odds"),
        " ".join([note, *simulated.remarks, simulated.method]),
        columns,
        rows,
        short={f"{name} ±": "±" for name in fates},
    )


def trends_listing(simulated: Simulated) -> Listing:
    names = (_("In force"), _("Proposed"), _("Difference")) if simulated.changes else (_("In force"),)
    columns = [*text(_("Measure")), *figures(_("Season"))]
    columns += [(header, Style.HUNDREDTHS) for name in names for header in (name, f"{name} ±")]
    rows = [
        [_(trend.measure.name), trend.season, *_cells(trend.in_force, trend.proposed, trend.difference)]
        for trend in simulated.trends
    ]
    styles = {(n, at): trend.style for n, trend in enumerate(simulated.trends) for at in range(2, len(columns))}
    clear = [n for n, trend in enumerate(simulated.trends) if trend.differs_clearly]
    changes = [str(change) for change in simulated.changes]
    note = _("Proposed: {changes}. A difference beyond its margin is in bold.").format(changes="; ".join(changes))
    note = note if changes else _("Each season as it ends.")
    short = {f"{name} ±": "±" for name in names}
    return Listing(
        _("Seasons"),
        " ".join([note, *simulated.remarks, simulated.method]),
        columns,
        rows,
        frozenset(clear),
        styles,
        short,
    )


def simulation_book(simulated: Simulated) -> bytes:
    subject = _("{league}, season {season}").format(league=simulated.league, season=simulated.season)
    odds = chances_listing(simulated)
    pages = [listing_page(odds, subject)]
    charts: list[Chart] = []
    row = FIRST_ROW
    for division, teams in groupby(odds.rows, key=lambda line: line[0]):
        last = row + len(list(teams)) - 1
        title = _("Division {division}: chances of the title").format(division=division)
        charts.append(Chart(title, odds.name, 1, (row, 2, last, 2), margins=(0, 1), shares=True))
        row = last + 1
    series = Page(_("Workings"), hidden=True)
    if simulated.trends:
        pages.append(listing_page(trends_listing(simulated), subject))
        charts += _trend_charts(simulated, series)
    page = Page(_("Charts"), (89, 89))
    page.title(f"{page.name} - {subject}")
    page.charts = {(1 + n // 2 * CHART_ROWS, n % 2): chart for n, chart in enumerate(charts)}
    page.breaks = [1 + n * CHART_ROWS for n in range(2, (len(charts) + 1) // 2, 2)]
    return workbook_bytes([*pages, page, series])


def _trend_charts(simulated: Simulated, page: Page) -> Iterator[Chart]:
    """A line is a row, so each measure's figures are set out again, with their margins under them."""
    row = HEADER_ROW + 1
    for measure, group in groupby(simulated.trends, key=lambda trend: trend.measure):
        trends = list(group)
        lines = {_("In force"): [trend.in_force for trend in trends]}
        if simulated.changes:
            lines[_("Proposed")] = [trend.proposed or trend.in_force for trend in trends]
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
