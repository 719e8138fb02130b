"""The office's Fixtures tab as football has it, and the league's fixtures and results from it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from league_xl.core.competition.moving_in.fixtures_tab import ListedMatch, Schedule, fixtures_table
from league_xl.core.competition.moving_in.layouts import matchdays_to_meet_once
from league_xl.core.i18n import N_
from league_xl.core.league_rules.house_rules import ExtraPoints, HouseRule, bonus_points
from league_xl.core.orders.tables import Column, Kind, Row
from league_xl.core.problems import Problem, ProblemType
from league_xl.games.football.facts import match_facts
from league_xl.games.football.match.discipline import fair_play_points
from league_xl.games.football.model import Cards, Fixture, Phase, Result, State
from league_xl.games.football.rules import Rules


def _cards(header: str) -> Column:
    meaning = N_("Optional, for a match that has been played: it counts for fair play and for house rules.")
    return Column(header, Kind.WHOLE, meaning, high=99, dispensable=True)


HOME_BOOKINGS = _cards(N_("Home bookings"))
AWAY_BOOKINGS = _cards(N_("Away bookings"))
HOME_RED_CARDS = _cards(N_("Home red cards"))
AWAY_RED_CARDS = _cards(N_("Away red cards"))
CARD_COLUMNS = (HOME_BOOKINGS, AWAY_BOOKINGS, HOME_RED_CARDS, AWAY_RED_CARDS)
FIXTURES = fixtures_table(*CARD_COLUMNS)

CARDS_WITHOUT_SCORE = ProblemType(
    "cards-without-score", N_("This match has cards but no score. Fill in its score, or clear its cards.")
)


def cards_in(row: Row | None) -> tuple[Cards | None, Cards | None]:
    """The home team's and the away team's. They are unknown if all four cells are blank, and otherwise a blank is 0."""
    if row is None or all(row.values.get(column) is None for column in CARD_COLUMNS):
        return None, None
    home = Cards(row.whole(HOME_BOOKINGS), row.whole(HOME_RED_CARDS))
    away = Cards(row.whole(AWAY_BOOKINGS), row.whole(AWAY_RED_CARDS))
    return home, away


def listed_matches(schedule: Schedule) -> list[ListedMatch]:
    """Of the league and of the cup."""
    return [*schedule.league, *(match for stage in schedule.cup for match in stage.matches)]


def mid_season(schedule: Schedule) -> int:
    """The matchday that ends the first half. Extra matchdays belong to it if they come before any return match."""
    matches = Counter(team for match in schedule.league for team in match.pair)
    largest_division = max(matches.values()) // 2 + 1
    usual = matchdays_to_meet_once(largest_division)
    met = set()
    for match in schedule.league:
        if match.pair in met:
            return max(usual, match.matchday - 1)
        met.add(match.pair)
    return usual


def card_problems(schedule: Schedule) -> Iterator[Problem]:
    for match in listed_matches(schedule):
        if match.row and match.score is None:
            filled = [column for column in CARD_COLUMNS if match.row.whole(column)]
            if filled:
                yield CARDS_WITHOUT_SCORE.at(match.row.place(filled[0]))


def result_of(fixture: Fixture, score: tuple[int, int], row: Row | None, rules: Rules) -> Result:
    cards = cards_in(row)
    home, away = (fair_play_points(side, rules) if side else 0 for side in cards)
    return Result(fixture.round, fixture.home, fixture.away, *score, home, away, fixture.phase, imported_cards=cards)


def with_league(state: State, schedule: Schedule, house_rules: Sequence[HouseRule], rules: Rules) -> State:
    """The state has its days. Imported results earn the points of house rules, and no cash."""
    days = [day for day in state.days if day.phase is Phase.LEAGUE]
    rounds = {day.number: day.round for day in days if not day.catch_up}
    fixtures = []
    results = []
    extra: list[ExtraPoints] = []
    for match in schedule.league:
        fixture = Fixture(rounds[match.matchday], match.home, match.away)
        if match.score:
            fixtures.append(fixture)
            results.append(result_of(fixture, match.score, match.row, rules))
            for team, facts in match_facts(fixture, match.score, cards_in(match.row)).items():
                extra += bonus_points(house_rules, fixture.round, team, facts)
        elif match.matchday > schedule.last_played:
            fixtures.append(fixture)
    for day, postponed in zip((day for day in days if day.catch_up), schedule.catch_up_days, strict=False):
        fixtures += [Fixture(day.round, match.home, match.away, postponed_from=match.matchday) for match in postponed]
    fixtures.sort(key=lambda fixture: fixture.round)
    return replace(state, fixtures=tuple(fixtures), results=tuple(results), extra_points=tuple(extra))
