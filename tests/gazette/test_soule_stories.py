"""Soule's stories, pictures and statistics, against its log."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from league_xl.core.gazette.phrases import FEWEST_WORDINGS, Phrase, wordings
from league_xl.core.i18n import LANGUAGES, speaking
from league_xl.core.layout.picture import PHONE_WIDTH, Disc, Ink, Label, Stroke, TeamInk
from league_xl.core.turn_based.gazette.correspondent import Coverage
from league_xl.core.turn_based.match_log import MatchLog
from league_xl.core.turn_based.model import Day, DayKind, Fixture
from league_xl.games.soule.game import GAME
from league_xl.games.soule.gazette import ending_phrases, play_phrases, set_up_phrases
from league_xl.games.soule.gazette.pictures import pictures
from league_xl.games.soule.gazette.stories import account_of
from league_xl.games.soule.model import Orders, Plan, Report
from league_xl.games.soule.referee import play
from league_xl.games.soule.rules import Rules
from league_xl.testing.playthrough import new_context, play_rounds
from tests.support.games.soule_facts import MatchFacts, column_number
from tests.support.games.soule_forms import LONG_FORM
from tests.support.stories import check_names, check_no_wording_repeats, sentences_of
from tests.support.turn_based_stories import SharedFacts, editions

LEAGUES = {
    "ten teams": (10, {"meetings": 1}),
    "two divisions": (7, {"divisions": 2, "seasons": 2, "turns_per_round": 2, "meetings": 1, "max_turns": 4}),
    "in one round": (5, {"turns_per_round": "all", "cup": "no", "injuries": "carry", "days_between": 0, "blow": 2}),
    "a short pitch": (4, {"goal_column": 2, "team_size": 5, "max_turns": 3}),
    "a long pitch": (3, {"goal_column": 5, "meetings": 1}),
}


@cache
def season(league):
    teams, settings = LEAGUES[league]
    return list(editions(GAME, teams, "gazette", **LONG_FORM | settings))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("league", LEAGUES)
def test_every_name_and_figure_is_in_the_log(league, language):
    with speaking(language):
        for edition, day_began in season(league):
            stories = edition.news().stories
            assert stories
            check_no_wording_repeats(stories)
            shared = SharedFacts(edition, day_began)
            for story in stories:
                match = MatchFacts(edition, story.meeting) if story.meeting else None
                assert 1 <= len(story.sentences) <= 5
                for sentence in sentences_of(story):
                    check_names(sentence, edition.context.names)
                    assert not re.search(r"\b[RB]\d", str(sentence))
                    if shared.knows(sentence):
                        shared.check(sentence, story)
                    else:
                        match.check(sentence)


@pytest.mark.parametrize("language", LANGUAGES)
def test_five_matches_never_have_to_share_a_wording(language):
    modules = (set_up_phrases, play_phrases, ending_phrases)
    phrases = [value for module in modules for value in vars(module).values() if isinstance(value, Phrase)]
    with speaking(language):
        for text in filter(None, (text for phrase in phrases for text in (phrase.sentences, phrase.headlines))):
            assert len(set(wordings(text))) >= FEWEST_WORDINGS, text


def test_each_players_statistics_are_those_of_the_log():
    edition, _day_began = season("ten teams")[-1]
    reader = MatchFacts(edition, edition.state.previous[0].fixture)
    pushes, blows, kos = [], [], []
    for fixture in edition.state.season.fixtures:
        deeds = reader.deeds([report for report in edition.events if report.fixture == fixture])
        for kind, found in zip((pushes, blows, kos), deeds, strict=True):
            kind.extend(found)
    goals = [push for push in pushes if push.lead == 3]
    counts = [Counter((deed.team, deed.player) for deed in kind) for kind in (goals, pushes, blows, kos)]
    news = edition.news()
    for team, of_team in news.teams.items():
        for name, _matches, *figures, _pp in of_team.squad.rows:
            assert figures == [count[team, name] for count in counts]
        assert sum(row[1] for row in of_team.squad.rows) == 11 * len(of_team.outings)
    for listing, count in zip(news.columns, (counts[0], counts[1], counts[3]), strict=True):
        assert [row[2] for row in listing.rows] == sorted(count.values(), reverse=True)[:5]

    feats = GAME.reporter.figures(edition.state, edition.events, edition.context).feats
    best = {feat.record: feat.figure for feat in sorted(feats, key=lambda feat: feat.figure)}
    assert best["Most goals by a player in a season"] == max(counts[0].values())
    assert -best["Quickest win"] == min(goal.turn for goal in goals)
    assert best["Longest match to end in a goal"] == max(goal.turn for goal in goals)


def test_a_story_shows_its_rounds_turns_until_it_has_the_whole_match():
    for edition, _day_began in season("two divisions"):
        for story in edition.news().stories:
            if story.turns:
                reports = MatchFacts(edition, story.meeting).reports
                shown = reports if story.meeting.endings else reports[-1:]
                assert [picture.turn for picture in story.turns] == sorted({e.turn for r in shown for e in r.lines})
        for pitch in GAME.publish(edition.state, edition.events, edition.context).drawings:
            played = [match.turns_played + 1 for match in edition.state.latest_matches]
            assert [len(replay.turns) for replay in pitch.replays] == played


def drawn_players(picture, side, names):
    """The column that each stands in, his paint and his mark. His disc is level with his name, in his side's margin."""
    labels = [shape for shape in picture.shapes if isinstance(shape, Label)]
    heads = {label.at[0]: column_number(label.text) for label in labels if label.at[1] == labels[0].at[1]}
    rows = {label.text: label.at[1] for label in labels if (label.at[0] > PHONE_WIDTH / 2) == side}
    discs = {shape.centre[1]: shape for shape in picture.shapes if isinstance(shape, Disc)}
    marks = {label.at: label.text for label in labels}
    for disc in (discs[rows[name]] for name in names):
        _distance, column = min((abs(x - disc.centre[0]), column) for x, column in heads.items())
        yield column, disc.fill, marks[disc.centre]


@pytest.mark.parametrize("league", ["ten teams", "a long pitch"])
def test_a_picture_has_each_player_in_his_column_with_his_pp(league):
    for edition, _day_began in season(league)[:12]:
        for story in (story for story in edition.news().stories if story.turns):
            for side, players in enumerate(MatchFacts(edition, story.meeting).match.sides):
                shirt = TeamInk(story.teams[side])
                assert list(drawn_players(story.turns[-1], side, [player.name for player in players])) == [
                    (player.column, shirt, str(player.pp)) if player.standing else (player.column, Ink.PAPER, "\u00d7")
                    for player in players
                ]


# Matches made to order. Ann, Bob and Cyd play for Lyon, at home, against Xan, Yve and Zed of Nice.

NAMES = {1: "Lyon", 2: "Nice"}
PLAYERS = (("Ann", "Bob", "Cyd"), ("Xan", "Yve", "Zed"))


def covered(setups, *turns, old_rounds=0, **settings):
    """Each turn is a round, with the two sides' orders apart by a slash. Lyon move first."""
    rules = Rules(team_size=3, **LONG_FORM | settings)
    lines_up = [
        Orders(setup=tuple(zip(names, map(int, setup.split()), strict=True)))
        for names, setup in zip(PLAYERS, setups.split("/"), strict=True)
    ]
    rounds = [[Orders(plans=(Plan(None, None, tuple(side.split())),)) for side in turn.split("/")] for turn in turns]
    match = fixture = Fixture(Day(DayKind.LEAGUE, 1, 1), 1, 2, first=0)
    reports = []
    for number, orders in enumerate([lines_up, *rounds]):
        match_log = MatchLog(list(NAMES.values()), keeps_turns=number >= old_rounds)
        match = play(match, [None, None], orders, rules, match_log)
        reports.append(Report(number, fixture, tuple(match_log.entries), tuple(match_log.turns)))
    return Coverage(match, reports, NAMES, rules)


def facts(coverage):
    """Each with its player, if it has one."""
    account = account_of(coverage)
    return [
        f"{angle.phrase.fact} {angle.values.get('player', '')}".strip() for angle in (account.opening, *account.angles)
    ]


WAIT = "0 0 0 / 0 0 0"
MARCH = "+ 0 0 / 0 0 0"
FAR_BACK = "1 3 3 / 3 3 3"


@pytest.mark.parametrize(
    ("setups", "turns", "settings", "told"),
    [
        ("1 1 3 / 1 2 2", [], {}, ["lined up", "front row", "hosts start"]),
        ("1 1 3 / 1 1 2", [], {}, ["lined up", "even front rows", "hosts start"]),
        (FAR_BACK, [WAIT], {}, ["in the centre", "stalemate", "no blows"]),
        (FAR_BACK, [MARCH], {}, ["ahead", "first shove Ann", "no blows"]),
        (FAR_BACK, [MARCH] * 2, {}, ["at the gates", "last push Ann", "no blows"]),
        (FAR_BACK, [MARCH, MARCH, "0 0 0 / + 0 0"], {}, ["ahead", "cleared Xan", "no blows"]),
        (FAR_BACK, [MARCH, WAIT, WAIT, WAIT], {}, ["ahead", "stalemate", "siege Ann", "no blows"]),
        (FAR_BACK, [MARCH] * 3, {}, ["win Ann", "first shove Ann", "one way", "no blows", "goal Ann"]),
        (
            FAR_BACK,
            [MARCH] * 2,
            {"goal_column": 2},
            ["quick win", "first shove Ann", "one way", "no blows", "goal Ann"],
        ),
        (FAR_BACK, [*[WAIT] * 5, *[MARCH] * 3], {}, ["long win", "first shove Ann", "one way", "no blows", "goal Ann"]),
        (FAR_BACK, [WAIT] * 2, {"max_turns": 2}, ["time up", "no blows", "stalemate"]),
        (FAR_BACK, [MARCH, WAIT], {"max_turns": 2}, ["time up", "first shove Ann", "no blows", "ended ahead"]),
        ("1 3 3 / 1 3 3", ["+ 0 0 / + 0 0", "0 0 0 / 1 0 0"], {}, ["ahead", "stalemate", "wound Xan"]),
        ("1 3 3 / 2 1 3", [MARCH, "0 0 0 / + + 0"], {}, ["ahead", "turned Yve", "no blows"]),
        ("1 3 3 / 1 1 1", ["+ 0 0 / + + +", "0 0 0 / 1 1 1"], {"blow": 2}, ["ahead", "stalemate", "knockout Yve"]),
        (
            FAR_BACK,
            [MARCH, MARCH, *["0 0 0 / + 0 0"] * 5],
            {},
            ["win Xan", "first shove Ann", "comeback Xan", "no blows", "goal Xan"],
        ),
        (
            "1 1 3 / 3 3 3",
            ["+ + 0 / 0 0 0", "0 + 0 / 0 0 0", "+ + 0 / 0 0 0"],
            {"goal_column": 4},
            ["at the gates", "last push Bob", "no blows"],
        ),
    ],
)
def test_a_match_is_told_by_what_mattered_in_it(setups, turns, settings, told):
    assert facts(covered(setups, *turns, **settings)) == told


def test_a_player_who_is_struck_again_on_the_ground_is_knocked_out_once():
    coverage = covered("1 3 3 / 1 1 1", "+ 0 0 / + + +", "0 0 0 / 1 1 1", "0 0 0 / 1 0 0", blow=2)
    assert [picture.caption for picture in pictures(coverage, whole=True)] == [
        ["First to move: Lyon."],
        ["The ball: 0 → 1D.", "Pushed for Lyon by Ann."],
        ["The ball stays on 1D.", "Xan, Yve and Zed knock out Ann (Lyon)."],
        ["The ball stays on 1D.", "Xan strikes Ann (Lyon), who is already KO."],
    ]
    assert [blow.knocks_out for turn in coverage.turns for blow in turn.blows] == [False, True, False, False]


def test_each_move_is_an_arrow_in_its_direction_and_a_push_stands_out():
    before, after = pictures(covered("1 2 3 / 3 2 3", "+ - 0 / + 0 0"), whole=True)
    arrows = [
        shape for shape in after.shapes if isinstance(shape, Stroke) and shape.arrow and shape not in before.shapes
    ]
    drawn = [(arrow.points[-1][0] > arrow.points[0][0], arrow.paint) for arrow in arrows]
    the_ball, ann, bob, xan = (True, Ink.AMBER), (True, Ink.AMBER), (False, Ink.MUTED), (False, Ink.MUTED)
    assert drawn == [the_ball, ann, bob, xan]


def test_the_log_names_players_and_teams():
    coverage = covered("1 3 3 / 1 3 3", "+ 0 0 / + 0 0", "+ 0 0 / 1 0 0", MARCH)
    lines = [str(line.text) for report in coverage.reports for line in report.lines if line.rule != "soule-7"]
    assert lines[:6] == [
        "Lyon (Red) set up: 1 3 3",
        "Nice (Blue) set up: 1 3 3",
        "Lyon play: + 0 0",
        "Nice play: + 0 0",
        "Ann (Lyon, no. 1) advances to 0 and pushes the ball to 1D.",
        "Xan (Nice, no. 1) advances to 0.",
    ]
    assert "Xan (Nice, no. 1) strikes Ann (no. 1), who has 3 PP." in lines
    assert lines[-1] == "Goal for Lyon."


@pytest.mark.parametrize(
    ("turns", "old_rounds", "told", "shown"),
    [
        (2, 3, ["at the gates"], [2]),
        (3, 4, ["win"], [3]),
        (2, 2, ["at the gates", "last push Ann", "no blows"], [2]),
        (3, 2, ["win Ann", "goal Ann"], [2, 3]),
    ],
)
def test_turns_that_were_not_kept_leave_a_plainer_story_and_the_last_position(turns, old_rounds, told, shown):
    coverage = covered(FAR_BACK, *[MARCH] * turns, old_rounds=old_rounds)
    assert facts(coverage) == told
    assert [picture.turn for picture in pictures(coverage, whole=True)] == shown


@pytest.mark.parametrize("change", [{"reports": False}, {"version": "0.1.0"}])
def test_a_simulation_and_a_round_of_0_1_0_keep_no_turns_and_play_the_same(change):
    context = new_context(GAME, 2, turns_per_round="all")
    usual, other = (
        next(played for played in play_rounds(GAME, each, "kept") if played.outcome.events).outcome
        for each in (context, replace(context, **change))
    )
    assert usual.state == other.state
    assert (bool(usual.events[0].turns), other.events[0].turns) == (True, ())
