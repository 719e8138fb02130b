"""F1's stories, checked against the results by code that shares nothing with what writes them."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from league_xl.core.gazette.history import Balance
from league_xl.core.i18n import LANGUAGES, _, speaking
from league_xl.games.f1.game import GAME
from league_xl.games.f1.model import Cause
from league_xl.games.f1.race.incidents import Happening, Incident
from league_xl.games.f1.season.standings import with_award
from league_xl.games.f1.state import Award, RaceIncidents
from league_xl.testing.playthrough import new_context, play_rounds
from tests.support.games.f1 import Paddock, out

POINTS = dict(enumerate((10, 8, 6, 5, 4, 3, 2, 1), 1))
CAUSES = {
    Cause.ENGINE: "engine|moteur",
    Cause.CORNER: "crash|sortie",
    Cause.BRAKING: "brake|freinage",
    Cause.CONTACT: "collision|accrochage",
}
MISHAPS = {
    Happening.SPIN: "spin|tête-à-queue",
    Happening.STALL: "stall|calage",
    Happening.PIT_STOP: "pit stop|stand",
    Happening.OVERSHOOT: "wide|large",
    Happening.CONTACT: "knock|touchette",
}


class Edition:
    def __init__(self, state, before, events, context):
        self.state, self.before, self.events, self.context = state, before, events, context
        self.incidents = [
            incident
            for event in events
            if isinstance(event, RaceIncidents) and event.round == context.round - 1
            for incident in event.incidents
        ]

    def news(self):
        return GAME.reporter.news(self.state, self.before, self.events, self.context)

    def facts(self, story=0):
        told = self.news().stories[story]
        return [sentence.fact for sentence in (told.headline, *told.sentences)]


@pytest.fixture(scope="module")
def editions():
    """A season of ten teams and the winter after it, and four races of three teams."""
    found = []
    for teams, rounds in ((10, 14), (3, 5)):
        events = []
        for played in islice(play_rounds(GAME, new_context(GAME, teams), "gazette"), rounds):
            outcome = played.outcome
            events = [*events, *outcome.events]
            found.append(Edition(outcome.closing or outcome.state, played.state, events, played.next_context))
            events = [] if outcome.closing else events
    return found


def totals(state, of_driver):
    points = Counter({(team, car) if of_driver else team: 0 for team in state.order for car in (1, 2)})
    for raced in state.races:
        for result in raced.results:
            points[(result.team, result.car) if of_driver else result.team] += POINTS.get(result.place, 0)
    return points


def ranking(state):
    def places(team):
        return [*sorted(r.place for raced in state.races for r in raced.results if r.team == team and r.place), 999]

    points = totals(state, of_driver=False)
    return sorted(state.order, key=lambda team: (-points[team], places(team)))


def numbers(text):
    return sorted(map(int, re.findall(r"\d+", text)))


class Checker:
    """Each method takes a sentence's values, and gives a truth for each fact that it knows."""

    def __init__(self, edition):
        self.edition, self.state, self.before = edition, edition.state, edition.before
        self.seats = {
            name: (team, car)
            for team, stable in self.state.stables.items()
            for car, name in enumerate(stable.drivers, 1)
        }
        if self.state.races:
            self.raced = self.state.races[-1]
            self.road = self.raced.as_played or self.raced.results

    def check(self, story, sentence, kind):
        values = Values(sentence.values)
        for name, value in sentence.values.items():
            if name.endswith("team"):
                assert value.text == self.edition.context.names[value.team]
        assert kind(values, *story.teams)[sentence.fact](), (str(sentence), sentence.fact)

    def check_all(self):
        news = self.edition.news()
        for number, story in enumerate(news.stories):
            if self.state.weekend:
                kind = self.coming
            elif not self.state.races:
                kind = self.makers if story.teams else self.market
            else:
                kind = self.team if story.teams else (self.race, self.titles)[number]
            for sentence in (story.headline, *story.sentences, *story.details):
                self.check(story, sentence, kind)
        for story in news.previews:
            for sentence in (story.headline, *story.sentences):
                self.check(story, sentence, self.coming)
        return news

    def car(self, driver, results=None):
        return next(r for r in results or self.raced.results if (r.team, r.car) == self.seats[driver])

    def had(self, car, what):
        return [i for i in self.edition.incidents if (i.team, i.car, i.what) == (car.team, car.car, what)]

    def is_out(self, car, lap, cause):
        corners = [incident.corner for incident in self.had(car, Happening.OUT)]
        return car.laps + 1 == lap and re.search(CAUSES[car.cause], cause) and numbers(cause) in ([], corners)

    def had_mishap(self, car, words):
        [what] = [what for what, pattern in MISHAPS.items() if re.search(pattern, words)]
        figures = {Happening.STALL: lambda i: [], Happening.OVERSHOOT: lambda i: sorted((i.lap, i.corner))}
        return numbers(words) in [figures.get(what, lambda i: [i.lap])(i) for i in self.had(car, what)]

    def race(self, v):
        assert v.circuit.text == _(self.raced.race.circuit.name)
        winner = self.car(v.driver) if "driver" in v else None
        other = self.car(v.other, self.road) if "other" in v else None
        assert not winner or (winner.place, winner.team) == (1, v.team.team)
        assert not other or other.team == v.other_team.team
        wins = [
            any((r.team, r.car, r.place) == (*self.seats.get(v.get("driver"), ()), 1) for r in raced.results)
            for raced in self.state.races
        ]

        def leads_from(lap):
            return set(winner.places[lap - 1 :]) == {1} and (lap == 1 or winner.places[lap - 2] > 1)

        def podium():
            cars = self.car(v.second), self.car(v.third)
            return [(car.place, car.team) for car in cars] == [(2, v.second_team.team), (3, v.third_team.team)]

        return {
            "pole": lambda: other.grid == 1,
            "pole stalls": lambda: other.grid == 1 and self.had(other, Happening.STALL),
            "pole spins": lambda: other.grid == 1 and v.lap in [spin.lap for spin in self.had(other, Happening.SPIN)],
            "pole out": lambda: other.grid == 1 and self.is_out(other, v.lap, v.cause),
            "leader": lambda: other.places[v.lap - 1] == 1,
            "pole leads": lambda: {other.grid, *other.places[: v.lap]} == {1},
            "leader pits": lambda: (
                other.places[v.lap - 1] == 1 and v.lap in [i.lap for i in self.had(other, Happening.PIT_STOP)]
            ),
            "leader out": lambda: other.places[v.lap - 1] == 1 and self.is_out(other, v.lap + 1, v.cause),
            "led throughout": lambda: (winner.grid, *winner.places) == (1,) * (v.laps + 1),
            "leads from lap one": lambda: winner.grid == v.grid > 1 and leads_from(1),
            "takes lead": lambda: winner.grid == v.grid > 1 and leads_from(v.lap),
            "last lap": lambda: winner.grid == v.grid > 1 and leads_from(self.raced.race.circuit.laps),
            "retakes lead": lambda: winner.grid == 1 and leads_from(v.lap),
            "win": lambda: self.car(v.driver, self.road).place == 1,
            "win from behind": lambda: winner.grid == v.grid >= 5,
            "win by ruling": lambda: self.car(v.driver, self.road).place != 1,
            "first on the road": lambda: other.place == 1,
            "ruling": lambda: self.raced.as_played,
            "no finisher": lambda: not any(result.place for result in self.raced.results),
            "one two": lambda: podium() and v.second_team == v.team,
            "podium": lambda: podium() and v.second_team != v.team,
            "first win": lambda: sum(wins) == 1 and len(wins) == v.number,
            "winning run": lambda: [False, *wins][-v.wins - 1 :] == [False] + [True] * v.wins,
            "charge": lambda: (
                (other.grid, other.place) == (v.grid, v.place)
                and v.grid - v.place == max(r.grid - r.place for r in self.road if r.place)
            ),
            "retirements": lambda: (v.count, v.starters) == (sum(not r.place for r in self.road), len(self.road)),
        }

    def titles(self, v):
        left = 12 - len(self.state.races)
        if "races" in v:
            return {"races left": lambda: v.races == left}
        of_driver = "driver" in v
        first, second = (self.seats[v.driver], self.seats[v.other]) if of_driver else ranking(self.state)[:2]
        assert (first[0] == v.team.team) if of_driver else ([first, second] == [v.team.team, v.other_team.team])
        points, before = totals(self.state, of_driver), totals(self.before, of_driver)
        assert [points[first], points[second]] == sorted(points.values())[:-3:-1] == [v.points, v.points - v.lead]
        return {
            "team leads": lambda: v.lead > 0,
            "new leading team": lambda: v.lead > 0 and ranking(self.before)[0] != first,
            "teams level": lambda: v.lead == 0,
            "driver leads": lambda: v.lead > 0,
            "new leading driver": lambda: (
                v.lead > 0 and any(before[seat] >= before[first] for seat in before if seat != first)
            ),
            "drivers level": lambda: v.lead == 0,
            "team clinches": lambda: v.lead > 18 * left,
            "driver clinches": lambda: v.lead > 10 * left,
            "team title": lambda: not left and v.season == self.state.season,
            "runners up": lambda: not left and v.lead > 0,
            "title on tie break": lambda: not left and v.lead == 0,
            "driver title": lambda: not left and self.state.honours[-1].driver == v.driver,
        }

    def team(self, v, team):
        if "maker" in v:
            return self.makers(v, team)
        cars = [result for result in self.raced.results if result.team == team]
        if "rank" in v:
            assert (v.rank, v.points) == (ranking(self.state).index(team) + 1, totals(self.state, False)[team])
            was = ranking(self.before).index(team) + 1
            return {"standing": lambda: v.rank, "moves up": lambda: v.rank < was, "moves down": lambda: v.rank > was}
        if "team" in v:
            assert (v.team.team, v.points) == (team, sum(POINTS.get(car.place, 0) for car in cars))
            places = {car.place for car in cars}
            return {
                "team wins": lambda: 1 in places,
                "team on podium": lambda: places & {2, 3},
                "team scores": lambda: v.points > 0,
                "team blank": lambda: v.points == 0,
                "team both out": lambda: places == {None},
            }
        car = self.car(v.driver)
        assert (car.team, car.place) == (team, v.get("place"))
        assert "grid" not in v or (v.grid, v.places) == (car.grid, abs(car.grid - car.place))
        assert "mishap" not in v or self.had_mishap(car, v.mishap)
        return {
            "car wins": lambda: car.place == 1,
            "first car": lambda: car.place == min(other.place for other in cars if other.place),
            "second car": lambda: any(other.place < car.place for other in cars),
            "held": lambda: car.grid == car.place,
            "climbed": lambda: car.grid > car.place + 1,
            "climbed despite": lambda: car.grid > car.place + 1 and v.mishap,
            "fell": lambda: car.grid < car.place - 1,
            "fell after": lambda: car.grid < car.place - 1 and v.mishap,
            "placed after": lambda: v.mishap,
            "out after": lambda: self.is_out(car, v.lap, v.cause),
            "out": lambda: car.cause not in (Cause.NO_START, Cause.DISQUALIFIED),
            "no start": lambda: car.cause is Cause.NO_START,
            "disqualified": lambda: car.cause is Cause.DISQUALIFIED,
            "placed by ruling": lambda: self.car(v.driver, self.road).place != car.place,
        }

    def maker(self, team, state=None):
        state = state or self.state
        contract = state.stables[team].contract
        return contract and state.makers[contract.maker]

    def market(self, v):
        teams = self.state.order
        changed = [
            t for t in teams if self.maker(t, self.before) and self.maker(t, self.before).name != self.maker(t).name
        ]
        powers = {team: self.maker(team).models[0].ratings.power for team in teams}
        return {
            "market": lambda: (v.teams, v.season) == (len(teams), self.state.season),
            "changes": lambda: v.changes == len(changed),
            "first choice": lambda: (v.team.team, v.maker) == (teams[0], self.maker(teams[0]).name),
            "first choice keeps": lambda: (
                (v.team.team, v.maker) == (teams[0], self.maker(teams[0], self.before).name) and teams[0] not in changed
            ),
            "most power": lambda: (
                [team for team in teams if powers[team] >= v.power] == [v.team.team] and powers[v.team.team] == v.power
            ),
            "opener": lambda: v.circuit.text == _("Parkland"),
        }

    def makers(self, v, team):
        if "first" in v:
            return {"line up": lambda: (v.first, v.second) == self.state.stables[team].drivers}
        new, old = self.maker(team), self.maker(team, self.before)
        assert (v.team.team, v.maker) == (team, new.name)
        return {
            "maker": lambda: v.seasons == self.state.stables[team].contract.left,
            "same maker": lambda: old.name == new.name,
            "new maker": lambda: v.old == old.name != new.name,
            "new factory": lambda: new.owner == team != (old and old.owner),
            "in house": lambda: new.owner == old.owner == team,
        }

    def coming(self, v):
        race = GAME.views(self.state, self.edition.context)[1].race
        assert "number" not in v or (v.number, v.circuit.text) == (len(self.state.races) + 1, _(race.circuit.name))
        segments = race.circuit.segments
        stops = [segment.stops for segment in segments if segment.stops]
        # Straights and corners alternate on the shipped circuits, and the last straight runs on into the first.
        straights = [segments[-1].cells + segments[0].cells, *(segment.cells for segment in segments[2:-1:2])]
        return {
            "cards out": lambda: v.cars == 2 * len(self.state.order),
            "next race": lambda: (v.laps, re.sub(r"\D", "", v.distance)) == (3, str(35 * race.circuit.cells)),
            "at a table": lambda: race.at_table,
            "corners": lambda: (v.corners, v.stops) == (len(stops), sum(stops)),
            "longest straight": lambda: v.cells == straights[v.corner - 1] == max(straights),
        }


class Values(dict):
    __getattr__ = dict.__getitem__


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_and_figure_is_in_the_record_and_no_wording_comes_twice(editions, language):
    with speaking(language):
        for edition in editions:
            stories = Checker(edition).check_all().stories
            wordings = Counter(s.wording for story in stories for s in (story.headline, *story.sentences))
            assert [wording for wording, uses in wordings.items() if uses > 1] == []
            assert all(2 <= len(story.sentences) <= 5 for story in stories)
            assert sorted(team for story in stories for team in story.teams) == sorted(edition.state.order)


def test_the_last_race_keeps_its_classification_and_lap_chart_and_the_title_leads(editions):
    last = editions[12]
    news = last.news()
    [listing], [chart] = news.stories[0].listings, news.stories[0].pictures
    drivers = [name for stable in last.state.stables.values() for name in stable.drivers]
    assert sorted(row[1] for row in listing.rows) == sorted(drivers)
    assert {shape.text.split()[0] for shape in chart.shapes if hasattr(shape, "text")} >= set(drivers)
    assert max(news.stories, key=lambda story: story.weight).headline.fact == "team title"
    assert (news.progress, news.previews) == ((12, 12), [])
    champion = ranking(last.state)[0]
    assert (1, "Constructors' title") in editions[13].news().teams[champion].honours


def test_the_table_and_the_teams_follow_the_results(editions):
    edition = editions[5]
    news, points = edition.news(), totals(edition.state, False)
    assert [(place.team, place.points, place.rank_before) for place in news.tables[0].places] == [
        (team, points[team], ranking(edition.before).index(team) + 1) for team in ranking(edition.state)
    ]
    for team, season in news.teams.items():
        places = [[r.place for r in raced.results if r.team == team and r.place] for raced in edition.state.races]
        assert [outing.mark for outing in season.outings] == [str(min(best, default="\u2013")) for best in places]
        assert (season.next.round, season.next.where) == (6, "Salt Flats")
        assert sum(row[1] for row in season.squad.rows) == points[team]


def test_a_round_with_no_incidents_stored_is_still_told(editions):
    for edition in editions[1:4]:
        Checker(Edition(edition.state, edition.before, [], edition.context)).check_all()


def changed(edition, raced, events=None):
    state = replace(edition.state, races=(*edition.state.races[:-1], raced))
    changed_edition = Edition(state, edition.before, edition.events if events is None else events, edition.context)
    for language in LANGUAGES:
        with speaking(language):
            Checker(changed_edition).check_all()
    return changed_edition


def three_cars(edition, laps, *incidents):
    """The first three cars have these places, from the grid to where they stopped."""
    raced = edition.state.races[-1]
    cars = sorted(raced.results, key=lambda result: (result.team, result.car))
    results = [
        replace(
            car,
            grid=grid,
            places=tuple(places),
            laps=len(places),
            place=places[-1] if len(places) == 3 else None,
            cause=None if len(places) == 3 else Cause.ENGINE,
        )
        for car, (grid, *places) in zip(cars, [*laps, *((n, n, n, n) for n in (4, 5, 6))], strict=True)
    ]
    raced = replace(raced, results=tuple(sorted(results, key=lambda result: result.place or 99)))
    return changed(edition, raced, [RaceIncidents(raced.round, tuple(Incident(1, 1, *what) for what in incidents))])


@pytest.mark.parametrize(
    ("laps", "incidents", "facts"),
    [
        ([(1, 1, 1, 1), (2, 2, 2, 2), (3, 3, 3, 3)], [], ["one two", "pole", "led throughout", "one two"]),
        (
            [(1, 3, 3, 3), (2, 2, 2, 2), (3, 1, 1, 1)],
            [(Happening.STALL, 1)],
            ["win", "pole stalls", "leads from lap one"],
        ),
        ([(1, 1, 3, 3), (2, 2, 2, 2), (3, 3, 1, 1)], [(Happening.SPIN, 2, 1)], ["win", "pole spins", "takes lead"]),
        ([(1, 1, 1, 2), (2, 3, 3, 3), (3, 2, 2, 1)], [], ["last lap", "pole", "pole leads", "last lap"]),
        ([(1, 1, 2, 2), (2, 3, 3, 3), (3, 2, 1, 1)], [(Happening.PIT_STOP, 1)], ["win", "pole", "leader pits"]),
        ([(1, 2, 1, 1), (2, 3, 3, 3), (3, 1, 2, 2)], [], ["win", "pole", "leader", "retakes lead"]),
        ([(1, 1, 1), (2, 3, 3, 2), (3, 2, 2, 1)], [], ["last lap", "pole", "leader out", "last lap"]),
        ([(1, 3), (2, 2, 2, 2), (3, 1, 1, 1)], [], ["win", "pole out", "leads from lap one"]),
    ],
)
def test_how_the_lead_changed_hands(editions, laps, incidents, facts):
    assert three_cars(editions[15], laps, *incidents).facts()[: len(facts)] == facts


def test_a_ruling_is_told_as_such(editions):
    edition = editions[2]
    raced = edition.state.races[-1]
    first, second, _third, _fourth, fifth = ((result.team, result.car) for result in raced.results[:5])
    disqualified = changed(edition, with_award(raced, Award(*first, None)))
    assert {"win by ruling", "first on the road"} <= set(disqualified.facts())
    pieces = {story.teams: [s.fact for s in story.sentences] for story in disqualified.news().stories}
    assert ("disqualified" in pieces[first[:1]], "placed by ruling" in pieces[second[:1]]) == (True, True)
    assert "ruling" in changed(edition, with_award(raced, Award(*fifth, 2))).facts()


def at_the_table(paddock, **results):
    before = paddock.play().state
    paddock.finish(**results)
    edition = Edition(paddock.state, before, [], paddock.context)
    Checker(edition).check_all()
    return edition


def test_a_race_at_a_table_has_two_editions():
    paddock = Paddock()
    before = paddock.state
    cards = Edition(paddock.play().state, before, [], paddock.context)
    assert [story.headline.fact for story in Checker(cards).check_all().stories] == ["cards out"]
    results = at_the_table(
        Paddock(), cars={(2, 1): out("contact", 1), (2, 2): out("other", 0), (3, 2): {"Retired": "did not start"}}
    )
    assert (results.facts(), results.news().stories[0].pictures) == (["one two", "win", "one two"], [])
    assert {fact for story in (3, 4) for fact in results.facts(story)} >= {
        "team both out",
        "out after",
        "out",
        "no start",
    }


def test_a_race_that_nobody_finishes():
    edition = at_the_table(Paddock(), cars={(team, car): out("engine", 1) for team in (1, 2, 3) for car in (1, 2)})
    assert (edition.facts(), edition.facts(1)[:3]) == (
        ["no finisher", "no finisher", "retirements"],
        ["teams level", "teams level", "drivers level"],
    )


def test_a_title_leads_once_when_it_is_out_of_reach_and_the_records_follow():
    paddock = Paddock()
    editions = [at_the_table(paddock) for _race in range(11)]
    # 18 points a race to 11, so 7 a race in hand: more than the 54 that are left after nine races.
    assert [n for n, edition in enumerate(editions, 1) if "team clinches" in edition.facts(1)] == [9]
    # 10 a race to a team-mate's 8: more than the 10 that are left after eleven.
    assert [n for n, edition in enumerate(editions, 1) if "driver clinches" in edition.facts(1)] == [11]
    figures = GAME.reporter.figures(paddock.state, [], paddock.context)
    assert (figures.head_to_head[1][3], figures.head_to_head[3][2]) == (Balance(won=11), Balance(lost=11))
    assert {feat.record: (feat.team, feat.figure) for feat in figures.feats} == {
        "Most races won in a row by a team": (1, 11),
        "Most wins in a season by a driver": (1, 11),
    }


def test_a_factory_is_news_in_its_teams_piece():
    paddock = Paddock(cash=30_000_000)
    before = paddock.play({1: {"Business": {"Buy a factory": "yes"}}}).state
    edition = Edition(paddock.finish().state, before, [], paddock.context)
    assert Checker(edition).check_all().stories[2].sentences[-1].fact == "new factory"


@pytest.mark.slow
def test_a_league_that_moves_in_shows_its_last_race(editions):
    edition = editions[2]
    races = tuple(replace(raced, imported=True, results=raced.results[:2]) for raced in edition.state.races)
    news = GAME.reporter.news(replace(edition.state, races=races), None, [], edition.context)
    assert (news.stories, news.columns[0].name, len(news.columns[0].rows)) == ([], "Race 2, Harbour", 2)


def test_a_disqualification_is_no_retirement_and_the_table_counts_races(editions):
    # It is the sentence on an uneventful pole that names the circuit.
    edition = next(
        edition
        for edition in editions[2:]
        if any(sentence.fact == "pole" for story in edition.news().stories for sentence in story.sentences)
    )
    raced = edition.state.races[-1]
    first = raced.results[0]
    news = changed(edition, with_award(raced, Award(first.team, first.car, None))).news()
    [story] = [story for story in news.stories if story.listings and story.listings[0].name.startswith("Race ")]
    assert story.listings[0].columns[-1][0] == "Not classified"
    assert " ".join(map(str, story.sentences)).count(raced.race.circuit.title) == 1
    assert news.tables[0].played == ("R", "Races")


def test_the_drive_of_the_day_names_a_team_only_if_the_podium_has_not(editions):
    stories = [story for edition in editions for story in edition.news().stories]
    drives = [sentence for story in stories for sentence in story.sentences if sentence.fact == "charge"]
    assert {(drive.values["place"] <= 3, "{other_team}" in drive.wording) for drive in drives} == {
        (True, False),
        (False, True),
    }
