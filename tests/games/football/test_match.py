from collections import Counter

import pytest

from league_xl.core.dice import Dice
from league_xl.games.football.events import Happening
from league_xl.games.football.match.discipline import card_risks, level_kept, matches_injured
from league_xl.games.football.match.shots import Strength, keeper_saves, libero_stops, shots
from league_xl.games.football.model import DF, FW, GK, MF, SW
from tests.support.games.football import RULES, X, Y, expected_goals, loaded, match, side

GOAL, BOOKING, SENDING_OFF, INJURY = Happening


def team(gk=0, sw=0, df=0, mf=0, fw=0, trap=False):
    return Strength({GK: gk, SW: sw, DF: df, MF: mf, FW: fw}, sw > 0, trap)


def names(report, what, club=1):
    return [incident.name for incident in report.incidents if incident.what is what and incident.team == club]


@pytest.mark.rule("football-22", "football-35", "football-36", "football-38")
def test_each_zones_lead_over_the_opposing_one_gives_its_shots():
    """Example E3."""
    x = team(4, 3, 11, 14, 21)
    y = team(5, 0, 17, 17, 16)
    assert (side(X).totals, side(Y).totals) == (x.totals, y.totals)
    assert shots(x, y, RULES) == {FW: 4, MF: 0, DF: 0}
    assert shots(y, x, RULES) == {FW: 2, MF: 2, DF: 0}
    assert (expected_goals(x, y, RULES), expected_goals(y, x, RULES)) == (4 * 100 * 40, 4 * 82 * 44)
    report = match(side(X), side(Y, 2))
    assert (report.home_shots, report.away_shots) == (4, 4)


@pytest.mark.rule("football-36")
@pytest.mark.parametrize(("lead", "expected"), [(-3, 0), (0, 0), (1, 1), (4, 2), (5, 3)])
def test_midfield_gets_half_its_lead_rounded_up(lead, expected):
    assert shots(team(mf=20 + lead), team(mf=20), RULES)[MF] == expected


@pytest.mark.rule("football-34", "football-37")
def test_defence_shoots_without_its_libero():
    """Example E21."""
    assert shots(team(df=25, sw=6), team(fw=16), RULES)[DF] == 3
    assert shots(team(fw=16), team(df=25, sw=6), RULES)[FW] == 0


@pytest.mark.rule("football-137", "football-138")
def test_the_trap_halves_forward_shots_and_frees_the_midfield():
    """Example E20."""
    assert shots(team(df=18, mf=15, fw=15), team(df=10, mf=10, fw=10, trap=True), RULES) == {FW: 3, MF: 5, DF: 2}


@pytest.mark.rule("football-20", "football-23")
def test_the_tables_of_saves_and_stops():
    assert [keeper_saves(team(gk=level), RULES) for level in range(11)] == [40, 44, 48, 52, 56, 60, 64, 68, 72, 76, 80]
    assert [libero_stops(team(sw=level), RULES) for level in range(11)] == [0, 6, 12, 18, 24, 30, 36, 42, 48, 54, 60]


@pytest.mark.rule("football-20")
@pytest.mark.parametrize(("roll", "goals"), [(60, 0), (61, 4)])
def test_a_roll_at_or_below_the_keepers_percentage_is_a_save(roll, goals):
    assert match(side(X), side(Y, 2), loaded({(1, "keeper"): roll})).score[0] == goals


@pytest.mark.rule("football-23", "football-24")
@pytest.mark.parametrize(("libero", "keeper", "goals"), [(18, 100, 0), (19, 100, 4), (19, 56, 0)])
def test_every_shot_meets_the_libero_and_then_the_keeper(libero, keeper, goals):
    assert match(side(Y), side(X, 2), loaded({"libero": libero, "keeper": keeper})).score[0] == goals


@pytest.mark.rule("football-28")
def test_a_libero_in_defence_stops_nothing():
    report = match(side(Y), side(X, 2, {"SW1": "DF"}), loaded({"libero": 1, "keeper": 100}))
    assert report.score[0] == report.home_shots == 4


@pytest.mark.rule("football-39")
def test_the_scorer_comes_from_the_zone_that_shot():
    report = match(side(Y), side(X, 2), loaded({"keeper": 100}))
    assert sorted(name[:2] for name in names(report, GOAL)) == ["FW", "FW", "MF", "MF"]


@pytest.mark.rule("football-40")
def test_the_scorer_is_drawn_by_level():
    """Example E4."""
    scorers = Counter(
        names(match(side(X), side(Y, 2), loaded({"keeper": 100, "scorer": face})), GOAL)[0] for face in range(1, 22)
    )
    assert scorers == {"FW1": 5, "FW2": 5, "FW3": 4, "FW4": 7}


@pytest.mark.rule("football-40", "football-70")
def test_a_zone_of_level_0_scores_through_its_points_with_even_odds():
    home = side("GK 0, DF 0 0 0 0, MF 0 0 0, FW 0 0 0", motivation={FW: 3})
    away = side("GK 0, DF 0 0 0 0, MF 0 0 0, FW 0 0 0", 2)
    scorers = [names(match(home, away, loaded({"keeper": 100, "scorer": face})), GOAL)[0] for face in (1, 2, 3)]
    assert scorers == ["FW1", "FW2", "FW3"]


@pytest.fixture(scope="module")
def many():
    """400 matches of X, playing 10 points hard in defence, against a clean Y."""
    return [match(side(X, hard_play={DF: 10}), side(Y, 2), Dice(str(n))) for n in range(400)]


@pytest.mark.rule("football-41", "football-59")
@pytest.mark.parametrize("what", [GOAL, SENDING_OFF])
def test_minutes_run_from_1_to_90(many, what):
    minutes = {incident.minute for report in many for incident in report.incidents if incident.what is what}
    assert minutes <= set(range(1, 91))
    assert len(minutes) > 80


@pytest.mark.rule("football-50", "football-53", "football-54")
def test_cards_fall_by_lot_on_the_whole_hard_team_but_not_its_keeper(many):
    booked = Counter(name for report in many for name in names(report, BOOKING))
    assert len(booked) == 10
    assert "GK1" not in booked
    assert all(0.22 < count / len(many) < 0.38 for count in booked.values())
    assert not any(names(report, card, 2) for report in many for card in (BOOKING, SENDING_OFF))


@pytest.mark.rule("football-40")
def test_nobody_scores_after_he_is_sent_off(many):
    for report in many:
        left = {card.player: card.minute for card in report.incidents if card.what is SENDING_OFF}
        assert all(goal.minute <= left.get(goal.player, 90) for goal in report.incidents if goal.what is GOAL)


@pytest.mark.rule("football-53")
def test_a_boosted_keeper_can_be_booked():
    assert names(match(side(X, hard_play={GK: 2}), side(Y, 2), loaded({("card", "1-GK1"): 200})), BOOKING) == ["GK1"]


@pytest.mark.rule("football-51", "football-52")
def test_the_table_of_card_risks():
    """Example E5."""
    bookings, reds = zip(*(card_risks(points, RULES) for points in range(11)), strict=True)
    assert bookings == (0, 200, 422, 667, 933, 1222, 1533, 1867, 2222, 2600, 3000)
    assert reds == (0, 50, 106, 167, 233, 306, 383, 467, 556, 650, 750)


@pytest.mark.rule("football-51", "football-52")
@pytest.mark.parametrize(("roll", "cards"), [(750, [SENDING_OFF]), (751, [BOOKING]), (3750, [BOOKING]), (3751, [])])
def test_one_roll_gives_red_yellow_or_nothing(roll, cards):
    report = match(side(X, hard_play={DF: 10}), side(Y, 2), loaded({("card", "1-MF1"): roll}))
    assert [incident.what for incident in report.incidents] == cards


@pytest.mark.rule("football-55", "football-56")
def test_the_table_of_injury_risks():
    """Example E6."""
    risks = [RULES.injury_risk(points) for points in (0, 2, 4, 6, 8, 9, 10, 12, 15, 20)]
    assert risks == [0, 44, 96, 156, 224, 261, 300, 384, 525, 800]


@pytest.mark.rule("football-55", "football-57")
def test_injuries_follow_both_teams_points_and_change_nothing_in_the_match():
    home = side(X, hard_play={MF: 3})
    away = side(Y, 2, hard_play={DF: 7})
    unhurt, hurt = (match(home, away, loaded({"injury": roll})) for roll in (301, 300))
    assert (len(names(unhurt, INJURY)), len(names(hurt, INJURY)), len(names(hurt, INJURY, 2))) == (0, 11, 11)
    assert (hurt.home_shots, hurt.away_shots) == (unhurt.home_shots, unhurt.away_shots)


@pytest.mark.rule("football-58")
def test_the_die_gives_an_injury_of_one_two_or_three_matches():
    """Example E8."""
    assert [matches_injured(die, RULES) for die in range(1, 7)] == [1, 1, 1, 2, 2, 3]


@pytest.mark.rule("football-60")
def test_a_dismissed_player_counts_for_the_minutes_that_he_played():
    """Example E7."""
    dismissals = ((10, 9), (5, 45), (5, 44), (7, 90))
    assert [level_kept(level, minute, RULES) for level, minute in dismissals] == [1, 3, 2, 7]
    home = side("GK 4, DF 6 5 5, MF 6 6 5, FW 10 8 8 4", hard_play={FW: 1})
    clean, red = (match(home, side(Y, 2), loaded({("card", "1-FW1"): roll, "card minute": 9})) for roll in (9999, 1))
    assert (clean.home_shots, red.home_shots) == (31 - 17, 31 - 9 - 17)


@pytest.mark.rule("football-61")
def test_a_dismissal_in_another_zone_can_cost_more_than_hard_play_gave():
    report = match(side(X, hard_play={DF: 1}), side(Y, 2), loaded({("card", "1-FW4"): 1, "card minute": 1}))
    assert report.home_shots == 0 < match(side(X), side(Y, 2)).home_shots


@pytest.mark.rule("football-60")
def test_a_dismissed_keeper_is_scaled_for_the_whole_match_and_keeps_his_bonus():
    home = side(X, hard_play={GK: 2})
    for roll, goals in ((52, 0), (53, 4)):  # level 2 of his 4, plus 1: he saves 52%
        dice = loaded({("card", "1-GK1"): 1, "card minute": 45, (2, "keeper"): roll})
        assert match(home, side(Y, 2), dice).score[1] == goals
