"""Points from house rules and rulings, in the table, the title race and promotion."""

from league_xl.core.competition.divisions import Division
from league_xl.core.competition.extra_points import SCORE_FACTS, after_award, extra_points_tab, score_facts
from league_xl.core.competition.honours import past_honours
from league_xl.core.competition.points import lost_by_both, team_results
from league_xl.core.competition.promotion import next_divisions
from league_xl.core.competition.standings import HEAD_TO_HEAD, league_table
from league_xl.core.competition.standings_tab import Margin, standings_tab
from league_xl.core.competition.title_race import title_races
from league_xl.core.league_rules.house_rules import SHEET_IN_TIME, ExtraPoints, Gives, HouseRule
from league_xl.core.past import Past, PastHonour
from league_xl.games.football.rules import Rules

RULES = Rules(win_points=3, draw_points=1, loss_points=0)
NAMES = {1: "Lyon", 2: "Metz", 3: "Pau"}
# Lyon has 4 points from these, Metz 3 and Pau 1.
RESULTS = [*team_results(1, 1, 2, (4, 0)), *team_results(2, 2, 3, (1, 0)), *team_results(3, 3, 1, (2, 2))]
BONUS = ExtraPoints(1, 1, 1, "Attack", "goals for")
DEDUCTION = ExtraPoints(4, 1, -3, "Unpaid fees")


def tables(results, *extra):
    return {Division(1): league_table({3: 0, 2: 1, 1: 2}, results, RULES, [HEAD_TO_HEAD], {}, extra)}


def race(results, rounds, *extra):
    [only] = title_races(tables(results, *extra), results, rounds, RULES, extra)
    return only.points


def headers(listing):
    return [header for header, _style in listing.columns]


def test_the_table_adds_a_bonus_and_a_deduction_and_shows_them_apart():
    of_another_division = ExtraPoints(1, 9, 5, "Attack", "goals for")
    listing = standings_tab(tables(RESULTS, BONUS, DEDUCTION, of_another_division), NAMES, "")
    assert headers(listing)[-5:] == ["Difference", "Bonus", "Adjustment", "Points", "Tie-break"]
    assert [(row[2], *row[-4:-1]) for row in listing.rows] == [("Metz", 0, 0, 3), ("Lyon", 1, -3, 2), ("Pau", 0, 0, 1)]


def test_a_column_is_there_only_if_some_team_has_such_points():
    assert headers(standings_tab(tables(RESULTS), NAMES, ""))[-3:] == ["Difference", "Points", "Tie-break"]
    listing = standings_tab(tables(RESULTS, BONUS), NAMES, "", Margin("Knock-outs", {1: 7, 2: 0, 3: 0}))
    assert headers(listing)[-5:] == ["Against", "Bonus", "Points", "Knock-outs", "Tie-break"]
    assert listing.rows[0][-5:] == [2, 1, 5, 7, None]


def test_head_to_head_goes_by_the_results_alone():
    # Both end on 4. In their match Lyon took 3 points, and Metz only its bonus of 4.
    extra = ExtraPoints(1, 2, 4, "Brave loser", "margin"), ExtraPoints(3, 2, -3, "Unpaid fees")
    first, second, _third = tables(RESULTS, *extra)[Division(1)]
    assert [(row.team, row.points, row.tie_break) for row in (first, second)] == [
        (1, 4, HEAD_TO_HEAD),
        (2, 4, HEAD_TO_HEAD),
    ]


def test_a_match_that_both_lose_is_played_and_gives_nothing():
    table = tables(lost_by_both(1, 1, 2))[Division(1)]
    records = {row.team: (row.tally.played, row.tally.lost, row.tally.scored, row.points) for row in table}
    assert records == {1: (1, 1, 0, 0), 2: (1, 1, 0, 0), 3: (0, 0, 0, 0)}


def test_the_title_race_ends_on_the_table_after_a_deduction_since_the_last_round():
    assert race(RESULTS, [1, 2, 3], BONUS, DEDUCTION) == {1: [4, 4, 2], 2: [0, 3, 3], 3: [0, 0, 1]}


def test_a_deduction_before_any_match_is_in_the_table_and_in_every_figure_of_the_race():
    early = ExtraPoints(0, 3, -2, "Late entry")
    assert [(row.team, row.points) for row in tables([], early)[Division(1)]] == [(2, 0), (1, 0), (3, -2)]
    assert race([], [], early) == {1: [], 2: [], 3: []}
    assert race(RESULTS, [1, 2, 3], early)[3] == [-2, -2, -1]


def test_parallel_groups_are_compared_with_their_extra_points():
    def promoted(*extra):
        final = {}
        for division, home, away in ((Division(1), 1, 2), (Division(2, "A"), 3, 4), (Division(2, "B"), 5, 6)):
            final[division] = league_table(
                {home: 0, away: 1}, team_results(1, home, away, (1, 0)), RULES, [], {}, extra
            )
        after = next_divisions(final, promoted=1, between_groups=True)
        return {team for team, division in after.items() if division.tier == 1} - {1}

    assert promoted(ExtraPoints(1, 5, 1, "Attack", "goals for")) == {5}
    assert promoted(ExtraPoints(1, 5, -1, "Unpaid fees")) == {3}


def test_an_award_works_out_again_only_what_came_from_that_result_under_that_rounds_rules():
    rules = (
        HouseRule("Attack", "goals for", 3, None, Gives.POINTS, 1, until=2),
        HouseRule("Attack", "goals for", 3, None, Gives.POINTS, 5, since=2),
        HouseRule("Prize", "margin", 1, None, Gives.CASH, 10),
    )
    untouched = (
        ExtraPoints(1, 1, 1, "Punctual", SHEET_IN_TIME.name),
        ExtraPoints(1, 1, -3, "Unpaid fees"),
        ExtraPoints(1, 3, 1, "Attack", "goals for"),
        ExtraPoints(2, 1, 5, "Attack", "goals for"),
    )

    def awarded(facts):
        return after_award((BONUS, *untouched), rules, (*SCORE_FACTS, SHEET_IN_TIME), 1, facts)

    assert awarded({1: score_facts(0, 3), 2: score_facts(3, 0)}) == (
        *untouched,
        ExtraPoints(1, 2, 1, "Attack", "goals for"),
    )
    assert awarded({1: {}, 2: {}}) == untouched


def test_each_extra_point_is_listed_with_its_reason():
    assert extra_points_tab([DEDUCTION, BONUS], NAMES).rows == [
        [1, "Lyon", 1, "Bonus", "Attack"],
        [4, "Lyon", -3, "Adjustment", "Unpaid fees"],
    ]


def test_past_honours_keep_their_titles_as_typed_and_come_oldest_first():
    past = Past(honours=[PastHonour(9, "Cup {old}", "Metz"), PastHonour(2, "Champion", "Sète")])
    assert [honour.cells for honour in past_honours(past)] == [(2, "Champion", "Sète"), (9, "Cup {old}", "Metz")]
