"""A league that moves in: its calendar, its cup, and what its players and clubs bring along."""

import pytest

from league_xl.core.competition.fixtures import double_round_robin
from league_xl.core.past import PastHonour
from league_xl.games.football.model import DF, MF, Offence, Phase
from league_xl.games.football.rules import Rules
from league_xl.games.football.season.calendar import title
from tests.support.games.football import GAME, Y
from tests.support.games.football_offices import moved_in, roster_rows
from tests.support.rulings import ruled

NAMES = [f"Club {n}" for n in range(1, 5)]
BREAK_PLAYED = [{"Break played": "yes"}]
LOT = {"Player": "Zidi", "Position": "MF", "Level": 7, "Age": 2, "Reserve": 300}


def match(matchday, home, away, score=None, **cells):
    goals = dict(zip(("Home score", "Away score"), score or (), strict=False))
    return {"Matchday": matchday, "Home": f"Club {home}", "Away": f"Club {away}", **goals, **cells}


def tie(stage, home, away, score=None, **cells):
    return match(stage, home, away, score, Competition="Cup", **cells)


def league_rows(played, clubs=4):
    """The club with the lower number wins each match 2-0."""
    rows = []
    for pairing in double_round_robin([range(1, clubs + 1)]):
        score = (2, 0) if pairing.home < pairing.away else (0, 2)
        rows.append(match(pairing.matchday, pairing.home, pairing.away, score if pairing.matchday <= played else None))
    return rows


def calendar(season):
    """A letter for each round, and a bar before the one to be played."""
    letters = ["P" if day.catch_up else day.phase.value[0] for day in season.state.days]
    letters.insert(season.round - season.state.days[0].round, "|")
    return "".join(letters)


def codes(season):
    return [problem.code for problem in season.problems]


def play_out(season):
    """Returns the finished season."""
    while not (finished := season.play_by_computer().closing):
        pass
    return finished


@pytest.mark.parametrize(
    ("played", "tabs", "expected", "problems"),
    [
        (0, {}, "|LLLBAAALLLBAAA", []),
        (2, {}, "LL|LBAAALLLBAAA", []),
        (3, {}, "LLL|BAAALLLBAAA", ["break-is-next"]),
        (3, {"Break": [{"Break played": "no"}]}, "LLL|BAAALLLBAAA", []),
        (3, {"Break": BREAK_PLAYED}, "LLLBAAA|LLLBAAA", []),
        (3, {"Break": BREAK_PLAYED, "Auction": [LOT]}, "LLLB|AAALLLBAAA", []),
        (3, {"Break": [{"Break played": "yes", "Auction rounds played": 2}]}, "LLLBAA|ALLLBAAA", []),
        (4, {}, "LLLBAAAL|LLBAAA", []),
        (6, {}, "LLLBAAALLL|BAAA", ["break-is-next"]),
        (6, {"Break": BREAK_PLAYED}, "LLLBAAALLLBAA|A", []),
    ],
)
def test_the_league_opens_at_what_comes_next(played, tabs, expected, problems):
    season = moved_in(4, {"Fixtures": league_rows(played), **tabs})
    assert (calendar(season), codes(season)) == (expected, problems)
    assert len(play_out(season).results) == 12


def test_a_postponed_match_is_played_just_before_the_next_break():
    for played, expected in ((2, "LL|LPBAAALLLBAAA"), (3, "LLL|PBAAALLLBAAA"), (4, "LLLBAAAL|LLPBAAA")):
        rows = league_rows(played)
        rows[0] |= {"Home score": None, "Away score": None}
        season = moved_in(4, {"Fixtures": rows})
        assert calendar(season) == expected
        [late] = [row for row in season.shown()["Fixtures"] if row["Stage"] == "Catch-up day"]
        assert (late["Matchday"], late["Home"], late["Away"]) == (1, rows[0]["Home"], rows[0]["Away"])
        assert len(play_out(season).results) == 12


def test_extra_matchdays_at_the_end_do_not_move_the_break():
    rows = league_rows(1)
    rows[-1]["Matchday"], rows[-3]["Matchday"] = 8, 7
    assert calendar(moved_in(4, {"Fixtures": rows})) == "L|LLBAAALLLLLBAAA"


def test_a_schedule_with_no_scores_serves_a_league_that_founds_its_squads():
    rows = league_rows(0)
    season = moved_in(4, {"Fixtures": rows, "Rosters": []}, season=9)
    assert (calendar(season), codes(season)) == ("|FLLLBAAALLLBAAA", [])
    season.play_by_computer()
    shown = season.shown()
    assert [(row["Round"], row["Home"]) for row in shown["Fixtures"][:6]] == [
        (row["Matchday"], row["Home"]) for row in rows[:6]
    ]
    assert "Imported rounds" not in shown


@pytest.mark.rule("football-144")
@pytest.mark.parametrize(
    ("played", "expected", "problems"),
    [
        (1, "L|LLCLLLLBAAACLLLCLLLLBAAA", []),
        (5, "LLLLL|LLBAAACLLCLLCLLLBAAA", ["cup-to-come"]),
        (11, "LLLLLLLBAAALLLL|LLLBAAA", ["no-room-for-a-cup"]),
    ],
)
def test_a_cup_that_is_not_listed_is_played_in_what_is_left(played, expected, problems):
    season = moved_in(8, {"Fixtures": league_rows(played, 8)})
    assert (calendar(season), codes(season)) == (expected, problems)


@pytest.mark.rule("football-142", "football-148")
def test_ties_of_two_legs_come_in_half_played():
    cup = [tie(1, 1, 2, (2, 1)), tie(1, 2, 1, (1, 0)), tie(1, 3, 4, (0, 0))]
    season = moved_in(4, {"Fixtures": league_rows(2) + cup}, rules=Rules(cup_legs=2))
    assert codes(season) == []
    assert [(tie.first, tie.goals, tie.winner) for tie in season.state.ties] == [(1, (2, 2), 2), (3, (0, 0), None)]
    assert (calendar(season), str(title(season.day))) == ("LCLC|LBAAACLCLLBAAA", "Matchday 3 of 6")
    finished = play_out(season)
    *_before, return_leg, final = finished.played(Phase.CUP)
    assert (return_leg.home, return_leg.away) == (4, 3)
    assert {final.home, final.away} == {2, finished.ties[1].winner}
    # A tie pays at its first match, so only the final is paid for here.
    assert sorted(entry.amount for entry in season.entries if entry.category == "Cup") == [50, 80, 80]


def test_the_past_gives_the_season_its_number_and_its_honours():
    cup = [tie(1, 1, 2, (1, 0)), tie(1, 3, 4, (1, 1), Winner="Club 4"), tie(2, 4, 1, (2, 0))]
    honours = [PastHonour(3, "Champion", "Gone FC"), PastHonour(15, "cup winner", "Club 4")]
    season = moved_in(4, {"Fixtures": league_rows(6) + cup, "Break": BREAK_PLAYED}, season=15, honours=honours)
    assert [(row["Season"], row["Honour"], row["Team"]) for row in season.shown()["Honours"]] == [
        (15, "Cup winner", "Club 4"),
        (15, "Champion, division 1", "Club 1"),
        (3, "Champion", "Gone FC"),
    ]
    play_out(season)
    assert (season.state.season, len(season.state.honours), season.state.imported_before) == (16, 3, 0)


def test_a_deduction_still_comes_in_after_the_last_break():
    season = moved_in(4, {"Fixtures": league_rows(6), "Break": BREAK_PLAYED})
    season.state = ruled(GAME, season.state, season.context, 1, "points", None, "-5")
    assert [(row["Team"], row["Points"]) for row in season.shown()["Standings"][:2]] == [("Club 2", 8), ("Club 1", 7)]
    assert [honour.team for honour in season.state.honours] == ["Club 2"]


@pytest.mark.rule("football-72", "football-99")
def test_appeal_and_training_points_follow_from_the_results_and_an_award():
    season = moved_in(4, {"Fixtures": league_rows(3)})
    assert [season.view(team).pv for team in (1, 2, 3, 4)] == [3 + 6, 3 + 4, 3 + 2, 3]
    season.state = ruled(GAME, season.state, season.context, 4, "award", None, "1-1", 1)
    assert [season.view(team).pv for team in (1, 4)] == [3 + 5, 3 + 1]

    season = moved_in(4, {"Fixtures": league_rows(4)})
    season.play()
    # Club 2 meets club 4. It has just lost to club 1 and beaten club 3, and club 4 has lost every match.
    assert season.paid("Gates", 2)[0] + season.paid("Gates", 4)[0] == 30 + 6 * 2


def with_players(**cells):
    """Club 1's rows. Each keyword is a player, with his cells."""
    rows = roster_rows(NAMES, Y + ", SW 0 2")
    for row in rows:
        if row["Team"] == "Club 1":
            row.update(cells.get(row["Player"], {}))
    return rows


@pytest.mark.rule("football-30", "football-64", "football-82", "football-85", "football-128")
def test_players_bring_all_that_the_rules_remember():
    rows = with_players(
        DF1={"PD": 14, "Banned": 1, "Injured": 2, "Wait": 3, "PD matches": 5},
        DF2={"PD": 40},
        FW1={"Learning": "mt 5; DF:1"},
        SW1={"Trainee matches": 3, "SW matches": 1, "Bought trainee": "yes"},
        SW2={"Level 0 as SW": "yes", "SW matches": 3},
    )
    teams = [{"Team": "Club 1", "Motivation left": 4, "Free trainees used": 3, "Missed sheets": 1}]
    season = moved_in(4, {"Rosters": rows, "Teams": teams, "Fixtures": league_rows(1)})
    assert codes(season) == []
    first, trainee = season.player("DF1"), season.player("SW1")
    assert (first.offences, first.banned, first.injured, first.wait) == ((Offence(14, 5),), 1, 2, 3)
    assert (season.player("DF2").offences, season.player("DF2").excluded) == ((Offence(40, 12),), True)
    assert season.player("FW1").foreign_matches == {MF: 5, DF: 1}
    assert (trainee.trainee_matches, trainee.libero_matches, trainee.bought_trainee) == (1, 3, True)
    assert [season.player("SW2", team).libero_matches for team in (1, 2)] == [1, 0]
    assert [season.view(team).motivation_left for team in (1, 2)] == [4, 30]
    assert [season.state.clubs[team].trainees_found for team in (1, 2)] == [3, 0]
    assert "missed 2 order sheets" in str(season.play(missed=[1]).alerts[0])


@pytest.mark.rule("football-176", "football-177", "football-186")
def test_the_awards_count_what_was_brought_along():
    rows = with_players(FW1={"Goals": 7}, MF1={"Goals": 5}, GK1={"Matches in goal": 6, "Conceded": 0})
    fixtures = league_rows(6)
    fixtures[-1] |= {"Home bookings": 1, "Away red cards": 1}
    teams = [
        {"Team": name, "Fair play": 30, "Fair play this half": n} for name, n in zip(NAMES, (8, 4, 12, 10), strict=True)
    ]
    season = moved_in(4, {"Rosters": rows, "Teams": teams, "Fixtures": fixtures})
    assert [(row["Player"], row["Goals"]) for row in season.shown()["Top scorers"]] == [("FW1", 7), ("MF1", 5)]
    assert [row["Fair play"] for row in season.shown()["Clubs"]] == [30] * 4
    season.play()
    assert {(str(honour.title), honour.team, honour.player) for honour in season.state.honours} == {
        ("Champion, division 1", "Club 1", ""),
        ("Fair play, division 1, half-season 2", "Club 2", ""),
        ("Top scorer, division 1", "Club 1", "FW1"),
        ("Second scorer, division 1", "Club 1", "MF1"),
        ("Best keeper, division 1", "Club 1", "GK1"),
    }


@pytest.mark.rule("football-113")
def test_an_auction_goes_on_from_its_leading_bids():
    lot = {**LOT, "Leading bid": 320, "Leader": "club 3", "Seller": "Club 2"}
    season = moved_in(4, {"Fixtures": league_rows(3), "Break": BREAK_PLAYED, "Auction": [lot]})
    season.until(Phase.LEAGUE, 2)
    assert (season.player("Zidi", 3).level, season.paid("Auctions", 2), season.paid("Auctions", 3)) == (
        7,
        [320],
        [-320],
    )


def in_an_auction(**cells):
    return {"Fixtures": league_rows(3), "Break": BREAK_PLAYED, "Auction": [{**LOT, **cells}]}


def bidding(played, rounds, **tabs):
    return {
        "Fixtures": league_rows(played),
        "Break": [{"Break played": "yes", "Auction rounds played": rounds}],
        **tabs,
    }


@pytest.mark.parametrize(
    ("tabs", "code", "place"),
    [
        ({"Fixtures": league_rows(1), "Rosters": []}, "scores-need-squads", "Fixtures!Home score 1"),
        ({"Fixtures": [match(1, 1, 2, **{"Away bookings": 1})]}, "cards-without-score", "Fixtures!Away bookings 1"),
        ({"Rosters": with_players(GK1={"Wait": 6})}, "above-the-rules", "Rosters!Wait 1"),
        ({"Rosters": with_players(SW1={"Trainee matches": 4})}, "above-the-rules", "Rosters!Trainee matches 12"),
        ({"Rosters": with_players(GK1={"Trainee matches": 1})}, "not-for-him", "Rosters!Trainee matches 1"),
        ({"Rosters": with_players(GK1={"Conceded": 3})}, "not-for-him", "Rosters!Conceded 1"),
        ({"Rosters": with_players(DF1={"Learning": "DF 2"})}, "bad-learning", "Rosters!Learning 2"),
        ({"Rosters": with_players(DF1={"Learning": "MF"})}, "bad-learning", "Rosters!Learning 2"),
        ({"Teams": [{"Team": "Club 1", "Motivation left": 31}]}, "above-the-rules", "Teams!Motivation left 1"),
        (
            {"Teams": [{"Team": "Club 1", "Fair play": 8, "Fair play this half": 4}]},
            "half-is-season",
            "Teams!Fair play this half 1",
        ),
        (
            {"Fixtures": league_rows(4), "Teams": [{"Team": "Club 1", "Fair play": 4, "Fair play this half": 8}]},
            "half-above-season",
            "Teams!Fair play 1",
        ),
        ({"Break": BREAK_PLAYED}, "no-break-here", "Break!Break played 1"),
        ({"Fixtures": league_rows(2), "Auction": [LOT]}, "no-break-here", "Auction!Player 1"),
        ({"Fixtures": league_rows(3), "Break": BREAK_PLAYED * 2}, "one-break", "Break!Break played 2"),
        ({"Fixtures": league_rows(3), "Auction": [LOT]}, "break-comes-first", "Auction!Player 1"),
        ({"Fixtures": [*league_rows(6), tie(1, 1, 2)], "Break": BREAK_PLAYED}, "matches-left", "Break!Break played 1"),
        (bidding(3, 4), "too-much-bidding", "Break!Auction rounds played 1"),
        (bidding(6, 3), "season-is-over", "Break!Auction rounds played 1"),
        (bidding(3, 3, Auction=[LOT]), "auction-is-over", "Auction!Player 1"),
        (in_an_auction(Leader="Club 1"), "half-a-bid", "Auction!Leading bid 1"),
        (in_an_auction(Seller="Club 9"), "unknown-team", "Auction!Seller 1"),
        (in_an_auction(Leader="Club 1", **{"Leading bid": 299}), "bad-leading-bid", "Auction!Leading bid 1"),
        (
            in_an_auction(Leader="Club 1", **{"Leading bid": 400}) | {"Teams": [{"Team": "Club 1", "Cash": 399}]},
            "bids-above-cash",
            "Auction!Leading bid 1",
        ),
    ],
)
def test_a_slip_is_reported_at_its_cell(tabs, code, place):
    assert moved_in(4, tabs).errors == [(code, place)]
