"""The championships, each race's classification, and the lap chart."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate

from league_xl.core.i18n import _
from league_xl.core.layout.page import Chart, Content, Role, Style
from league_xl.core.layout.publication import Listing, Race, figures, text
from league_xl.games.f1.orders import Result
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.season.standings import Standing, constructors, drivers
from league_xl.games.f1.state import Raced, State

Names = Mapping[int, str]
_PODIUM, _CHARTED = 3, 7


def _tally(line: Standing) -> list[Content]:
    podiums = sum(line.places[place] for place in range(1, _PODIUM + 1))
    return [line.places[1], podiums, line.places.total(), line.points, _(line.tie_break) if line.tie_break else None]


def _tally_columns() -> list[tuple[str, Style]]:
    return [*figures(_("Wins"), _("Podiums"), _("Finishes")), (_("Points"), Style.TOTAL), *text(_("Tie-break"))]


def standings(state: State, rules: Rules, names: Names) -> Listing:
    makers = {team: state.makers[own.contract.maker].name for team, own in state.stables.items() if own.contract}
    return Listing(
        _("Standings"),
        _("The constructors' championship. Ties go to the most wins, then the most second places, and so on."),
        [*figures(_("Rank")), *text(_("Team"), _("Maker")), *_tally_columns()],
        [
            [n, names[line.team], makers.get(line.team), *_tally(line)]
            for n, line in enumerate(constructors(state, rules), 1)
        ],
        short={_("Podiums"): "", _("Finishes"): "", _("Tie-break"): ""},
    )


def drivers_listing(state: State, rules: Rules, names: Names) -> Listing:
    return Listing(
        _("Drivers"),
        _("The drivers' championship."),
        [*figures(_("Rank")), *text(_("Driver"), _("Team")), *_tally_columns()],
        [
            [n, state.stables[line.team].drivers[line.car - 1], names[line.team], *_tally(line)]
            for n, line in enumerate(drivers(state, rules), 1)
        ],
        role=Role.FROM_RESULTS,
    )


def _driver(raced: Raced, result: Result) -> str:
    return raced.drivers[result.team][result.car - 1]


def classification(raced: Raced, rules: Rules, names: Names) -> Listing:
    return Listing(
        _("Race {number}, {circuit}").format(number=raced.race.number, circuit=raced.race.circuit.name),
        "",
        [*text(_("Driver"), _("Team")), *figures(_("Place"), _("Grid"), _("Laps"), _("Points")), *text(_("Retired"))],
        [
            [
                _driver(raced, r),
                names[r.team],
                r.place,
                r.grid,
                r.laps,
                rules.points(r.place) or None,
                r.cause and _(r.cause),
            ]
            for r in raced.results
        ],
    )


def _firsts(races: Sequence[Raced]) -> frozenset[int]:
    return frozenset(list(accumulate((len(raced.results) for raced in races), initial=0))[:-1])


def _as_played(raced: Raced, result: Result) -> Content:
    """Only for a car whose place a ruling has changed."""
    was = next((own for own in raced.as_played if (own.team, own.car) == (result.team, result.car)), result)
    return None if was.place == result.place else was.place or _("out")


def results(state: State, rules: Rules, names: Names) -> Listing:
    races = state.races[::-1]
    return Listing(
        _("Results"),
        _("The latest race comes first. Qualifying is the rolls that a simulated lap took, and is blank for no time."),
        [
            *figures(_("Round")),
            *text(_("Circuit")),
            *figures(_("Place")),
            *text(_("Driver"), _("Team"), _("Maker")),
            *figures(_("Grid"), _("Qualifying"), _("Laps"), _("Points")),
            *text(_("Retired")),
            *figures(_("As played")),
        ],
        [
            [
                *(
                    raced.round,
                    raced.race.circuit.name,
                    r.place,
                    _driver(raced, r),
                    names[r.team],
                    raced.makers[r.team],
                ),
                *(r.grid, r.rolls, r.laps, rules.points(r.place), r.cause and _(r.cause), _as_played(raced, r)),
            ]
            for raced in races
            for r in raced.results
        ],
        _firsts(races),
        role=Role.RESULTS,
    )


def lap_chart(state: State, names: Names) -> Listing:
    races = [raced for raced in state.races[::-1] if raced.results and not raced.race.at_table]
    laps = max((raced.race.circuit.laps for raced in races), default=0)
    listing = Listing(
        _("Lap chart"),
        _("Each car's place as it crossed the line, in the simulated races. The latest comes first."),
        [
            *figures(_("Round")),
            *text(_("Circuit"), _("Driver"), _("Team")),
            *figures(_("Grid"), *(_("Lap {n}").format(n=n + 1) for n in range(laps))),
        ],
        [
            [
                raced.round,
                raced.race.circuit.name,
                _driver(raced, r),
                names[r.team],
                r.grid,
                *r.places,
                *[None] * (laps - len(r.places)),
            ]
            for raced in races
            for r in raced.results
        ],
        _firsts(races),
    )
    if not races:
        return listing
    circuit, count = races[0].race.circuit, min(_CHARTED, len(races[0].results))
    # No user's text in a title: XlsxWriter would take one such as Wow!A1 for a reference.
    title = _("Race {number}: the first {count}, lap by lap").format(number=races[0].race.number, count=count)
    chart = Chart(
        title, listing.name, 2, (0, 4, count - 1, 4 + circuit.laps), (0, "", _("Place")), lowest=1, places=True
    )
    return replace(listing, chart=chart)


def title_race(state: State, rules: Rules) -> Race:
    scored = [
        {team: sum(rules.points(r.place) for r in raced.results if r.team == team) for team in state.order}
        for raced in state.races
    ]
    return Race(
        _("Constructors"),
        {line.team: list(accumulate(own[line.team] for own in scored)) for line in constructors(state, rules)},
    )


def honours(state: State) -> Listing:
    return Listing(
        _("Honours"),
        _("Each season's champions."),
        [
            *figures(_("Season")),
            *text(_("Constructor"), _("Maker")),
            *figures(_("Points")),
            *text(_("Driver"), _("Driver's team")),
        ],
        [[h.season, h.team, h.maker, h.points, h.driver, h.driver_team] for h in state.honours[::-1]],
    )
