"""The master's tabs that such leagues have in common."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from league_xl.core.competition.cup import bracket
from league_xl.core.competition.standings import points, short_headers, tallies
from league_xl.core.i18n import _, labelled, nmsg
from league_xl.core.layout.page import Content, Role, Style
from league_xl.core.layout.publication import Listing, Race, figures, text
from league_xl.core.turn_based.model import DayKind, Fixture, Pool, Report, Result, Rules, Season
from league_xl.core.turn_based.season.table import Place, league_results, pool_name, scores


@dataclass(frozen=True)
class Public:
    season: Season
    rules: Rules
    tables: Mapping[Pool, Sequence[Place]]
    names: Mapping[int, str]
    round: int

    def _pair(self, fixture: Fixture) -> list[Content]:
        return [_(fixture.day.kind), self.names[fixture.home], self.names[fixture.away]]

    def standings(self, margin: str) -> Listing:
        counts = (_("Played"), _("Won"), _("Drawn"), _("Lost"), _("For"), _("Against"))
        rows: list[list[Content]] = [
            [
                *(
                    pool_name(pool),
                    n,
                    self.names[p.team],
                    t.played,
                    t.won,
                    t.drawn,
                    t.lost,
                    t.scored,
                    t.conceded,
                    p.points,
                ),
                *(p.margin, _(p.tie_break) if p.tie_break else None),
            ]
            for pool, places in self.tables.items()
            for n, (p, t) in enumerate(((place, place.tally) for place in places), 1)
        ]
        return Listing(
            _("Standings"),
            _("League matches that have ended."),
            [
                *figures(_("Division"), _("Rank")),
                *text(_("Team")),
                *figures(*counts),
                (_("Points"), Style.TOTAL),
                *figures(_(margin)),
                *text(_("Tie-break")),
            ],
            rows,
            frozenset(n for n, row in enumerate(rows) if row[1] == 1),
            short=short_headers() | {_(margin): ""},
        )

    def fixtures(self) -> Listing:
        season = self.season
        began = {season.days[day]: round_ for round_, day in sorted(season.rounds.items(), reverse=True)}
        if not season.over:
            began.setdefault(season.day, self.round)
        return Listing(
            _("Fixtures"),
            _("A matchday's round is known once the one before has ended. First is the side that starts turn 1."),
            [*figures(_("Round")), *text(_("Competition"), _("Home"), _("Away"), _("First"), _("Stage"))],
            [
                [began.get(f.day), *self._pair(f), self.names[f.teams[f.first]], str(f.day.title)]
                for f in season.fixtures
            ],
            frozenset(n for n, fixture in enumerate(season.fixtures) if fixture.day == season.day and not season.over),
        )

    def _decision(self, result: Result) -> str | None:
        if result.as_played:
            return _("Awarded. It was played as {home} - {away}").format(
                home=result.as_played[0], away=result.as_played[1]
            )
        if result.awarded:
            return _("Awarded")
        if not (result.decided_by and result.winner):
            return None
        return _("{team} goes through: {reason}").format(team=self.names[result.winner], reason=_(result.decided_by))

    def results(self) -> Listing:
        return Listing(
            _("Results"),
            _("Round is the one in which the match ended."),
            [
                *figures(_("Round")),
                *text(_("Competition"), _("Home"), _("Away")),
                *figures(_("Home score"), _("Away score"), _("Turns")),
                *text(_("Stage"), _("Note")),
            ],
            [
                [
                    r.round,
                    *self._pair(r.fixture),
                    *r.verdict.score,
                    r.verdict.turns,
                    str(r.fixture.day.title),
                    self._decision(r),
                ]
                for r in self.season.results
            ],
            role=Role.RESULTS,
        )

    def latest(self, matches: Sequence[tuple[Fixture, tuple[int, int], str]]) -> Listing:
        """Each match's score, and how it stands."""
        final = {result.fixture: result.verdict.score for result in self.season.results}
        decisions = {result.fixture: self._decision(result) for result in self.season.results}
        return Listing(
            str(matches[0][0].day.title) if matches else "",
            "",
            [*text(_("Home")), (_("Score"), Style.CENTRED), *text(_("Away"), _("State"))],
            [
                [
                    self.names[f.home],
                    "{} - {}".format(*final.get(f, so_far)),
                    self.names[f.away],
                    decisions.get(f) or news,
                ]
                for f, so_far, news in matches
            ],
        )

    def log(self, reports: Sequence[Report]) -> Listing:
        days, rows, firsts = self.season.days, list[list[Content]](), dict[Fixture, int]()
        for report in sorted(reports, key=lambda r: (-days.index(r.fixture.day), r.fixture.home, r.round)):
            firsts.setdefault(report.fixture, len(rows))
            match = _("{home} - {away}").format(
                home=self.names[report.fixture.home], away=self.names[report.fixture.away]
            )
            rows += [[report.round, match, line.turn, str(line.text), line.rule] for line in report.lines]
        return Listing(
            _("Log"),
            _("Every match, turn by turn. The latest matchday comes first."),
            [
                *figures(_("Round")),
                *text(_("Match")),
                *figures(_("Turn")),
                (_("Event"), Style.LONG_TEXT),
                *text(_("Rule")),
            ],
            rows,
            frozenset(firsts.values()),
        )

    def cup(self) -> Listing:
        season = self.season
        ties = [(tie, season.winner(tie)) for tie in season.ties]
        stages = [
            [
                [
                    (self.names[team] if team else _("(bye)"), team is not None and team == winner)
                    for team in (tie.first, tie.second)
                ]
                for tie, winner in ties
                if tie.stage == day.number
            ]
            for day in season.days
            if day.kind is DayKind.CUP
        ]
        champion = next((winner for tie, winner in ties if tie.stage == len(stages)), None)
        note = _("The cup follows the league. The team on top is at home, and each tie's winner is in bold.")
        return bracket(stages, self.names[champion] if champion else None, note)

    def honours(self) -> Listing:
        rows = [(honour.season, str(honour.title), honour.team) for honour in self.season.honours[::-1]]
        return Listing(
            _("Honours"), _("Each season's winners."), [*figures(_("Season")), *text(_("Title"), _("Team"))], rows
        )

    def headlines(self) -> list[tuple[str, str]]:
        season = self.season
        if season.over or not season.results:
            label, wanted = (_("Winner"), season.number) if season.over else (_("Last season"), season.number - 1)
            return [
                (label, labelled(honour.title, honour.team)) for honour in season.honours if honour.season == wanted
            ]
        return [
            (
                _("Division {division} leader").format(division=pool_name(pool)),
                str(nmsg("{team}, {n} point", "{team}, {n} points", first.points, team=self.names[first.team])),
            )
            for pool, (first, *_others) in self.tables.items()
        ]

    def title_race(self) -> tuple[list[int], list[Race]]:
        """The last round of each matchday that has ended, and each table's points after them."""
        season, results = self.season, league_results(self.season)
        ends = {day: round_ for round_, day in sorted(season.rounds.items()) if season.days[day].kind is DayKind.LEAGUE}
        rounds = [round_ for day, round_ in ends.items() if day < season.today]
        so_far = [tallies(season.pools, scores([r for r in results if r.round <= round_])) for round_ in rounds]
        return rounds, [
            Race(
                _("Division {division}").format(division=pool_name(pool)),
                {place.team: [points(table[place.team], self.rules) for table in so_far] for place in places},
            )
            for pool, places in self.tables.items()
        ]
