"""Quidditch's gazette, checked against the public log over whole seasons."""

from collections import Counter
from copy import copy
from dataclasses import replace
from functools import cache

import pytest

from league_xl.core.game_parts import ComputerCoach
from league_xl.core.gazette.phrases import FEWEST_WORDINGS, Phrase, wordings
from league_xl.core.i18n import LANGUAGES, speaking
from league_xl.core.turn_based.model import Task
from league_xl.games.quidditch.captain.coach import captain
from league_xl.games.quidditch.deeds import BEATER, CHASER, KEEPER, SEEKER, Deed
from league_xl.games.quidditch.game import GAME
from league_xl.games.quidditch.gazette import (
    play_phrases,
    result_phrases,
    rough_phrases,
    snitch_phrases,
    standing_phrases,
)
from league_xl.games.quidditch.orders import Order, Plan, Reaction, Who
from league_xl.games.quidditch.sheet.whole_sheet import as_sheet, default_orders
from tests.support import turn_based_stories
from tests.support.games.quidditch import LONG_SEASON
from tests.support.games.quidditch_log import LoggedMatch, events_in
from tests.support.stories import check_names, check_no_wording_repeats, sentences_of

PHRASES = [
    phrase
    for module in (play_phrases, result_phrases, rough_phrases, snitch_phrases, standing_phrases)
    for phrase in vars(module).values()
    if isinstance(phrase, Phrase)
]
FOULS = {
    KEEPER: (Deed.POTION, Deed.HARASS),
    CHASER: (Deed.ELBOW, Deed.TAIL_GRAB, Deed.BROOM_LOCK),
    BEATER: (Deed.CLUB, Deed.TAIL_GRAB),
    SEEKER: (Deed.BROOM_LOCK, Deed.POTION),
}
SEASONS = {
    "ten teams": (10, {"turns_per_round": 9, "cup": "no"}),
    "usual": (4, {}),
    "rough": (4, {"snitch_points": "books"}),
    "long": (4, {"snitch_first": 36, "max_turns": 45, "turns_per_round": 14, "pitch_rest": 10, "full_pe": 99}),
    "short": (4, {"snitch_first": 3, "max_turns": 8, "snitch_points": 0}),
    "no Snitch": (4, {"snitch_first": 99, "max_turns": 8, "turns_per_round": 4}),
    "easy Snitch": (4, {"snitch_first": 2, "snitch_faces": 2, "turns_per_round": 8}),
}


def rough_captain(view, dice, trades):
    if view.assignment.task not in (Task.KICK_OFF, Task.PLAY):
        return captain(view, dice, trades)
    orders = []
    for player in view.players:
        foul = dice.pick(FOULS[player.role], player.name)
        turn = view.turn + dice.roll(6, player.name, "turn") - 1
        target, choice = "" if foul is Deed.POTION else Who.NEAREST, "AGI" if foul is Deed.HARASS else ""
        orders.append(Order(player.name, foul, min(turn, view.rules.max_turns), target=target, choice=choice))
        if player.role is CHASER:
            orders.append(Order(player.name, Deed.SHOOT, rider=Deed.HOLD_ON))
    reactions = [Reaction(player.name, reach=True) for player in view.players if player.role is KEEPER]
    return as_sheet(view, replace(default_orders(view), plan=Plan(tuple(orders), tuple(reactions))))


def logged(edition, story):
    """None unless the story is of play in this round."""
    for match in (*edition.state.matches, *edition.state.previous):
        if match.fixture.teams == story.teams:
            reports = [report for report in edition.events if report.fixture == match.fixture]
            if reports[-1].round == edition.round:
                return LoggedMatch(match, reports, GAME.rules(edition.context))
    return None


@cache
def played(season):
    teams, settings = SEASONS[season]
    game = copy(GAME)
    if season == "rough":
        game.coach = ComputerCoach(rough_captain, ("{}",))
    if season != "ten teams":
        settings = LONG_SEASON | {"meetings": 1} | settings
    return list(turn_based_stories.editions(game, teams, season, **settings))


def editions(season):
    return [edition for edition, _day_began in played(season)]


@cache
def checked_facts(season, language):
    with speaking(language):
        return check_season(season)


def check_season(season):
    """Returns the game's own facts that were told. One that neither checker knows fails."""
    facts = set()
    for edition, day_began in played(season):
        stories = edition.news().stories
        shared = turn_based_stories.SharedFacts(edition, day_began)
        assert stories
        check_no_wording_repeats(stories)
        for story in stories:
            match = logged(edition, story)
            assert not match or 3 <= len(story.sentences) <= 5
            for sentence in sentences_of(story):
                check_names(sentence, edition.context.names)
                if match and match.knows(sentence):
                    match.check(sentence)
                    facts.add(sentence.fact)
                else:
                    shared.check(sentence, story)
    return facts


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("season", SEASONS)
def test_every_name_and_figure_is_in_the_log_and_no_wording_repeats(season, language):
    assert checked_facts(season, language)


def test_those_seasons_tell_every_kind_of_fact():
    told = {fact for season in SEASONS for fact in checked_facts(season, "fr")}
    # Only a match that has turns missing needs its goals counted.
    assert {phrase.fact for phrase in PHRASES} - told == {"goal count"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_phrase_has_enough_wordings_and_shares_none(language):
    with speaking(language):
        lists = [wordings(text) for phrase in PHRASES for text in (phrase.sentences, phrase.headlines) if text]
    assert min(map(len, lists)) >= FEWEST_WORDINGS
    assert max(Counter(wording for each in lists for wording in each).values()) == 1


def test_the_small_print_has_every_goal_and_the_catch():
    for edition in editions("rough"):
        for story in edition.news().stories:
            if match := logged(edition, story):
                scorers = [event.player for event in (*match.of("goal"), *match.of("catch"))]
                assert [detail.values["player"] for detail in story.details] == scorers


@pytest.mark.parametrize("season", ["usual", "rough"])
def test_the_players_statistics_are_those_of_the_log(season):
    last = editions(season)[-1]
    fixtures = {report.fixture for report in last.events}
    events = [event for each in fixtures for event in events_in([r for r in last.events if r.fixture == each])]

    def count(kind, role="player"):
        return Counter(getattr(event, role) for event in events if event.kind == kind and getattr(event, role))

    news = last.news()
    rankings = {listing.name: listing.rows for listing in news.columns}
    for title, expected in (
        ("Top scorers", count("goal")),
        ("Snitch catchers", count("catch")),
        ("Safest hands", count("save")),
        ("Most feared beaters", count("stun", "other")),
    ):
        assert [figure for _name, _team, figure in rankings[title]] == sorted(expected.values(), reverse=True)[:5]
        assert all(expected[name] == figure for name, _team, figure in rankings[title])

    lineups = [str(line.text) for report in last.events for line in report.lines if line.turn == 0]
    words = {"goal": count("goal"), "assist": count("goal", "other"), "interception": count("interception")}
    for team in news.teams.values():
        for label, role, matches, figures in team.squad.rows:
            name = label.split()[0]
            starts = sum(name in lineup for lineup in lineups)
            assert starts <= matches <= starts + count("entry")[name]
            assert matches or not count("entry")[name]
            if role == "C" and matches:
                shown = {part.split()[1].rstrip("s"): int(part.split()[0]) for part in figures.split(", ")}
                assert {word: shown.get(word, 0) for word in words} == {word: n[name] for word, n in words.items()}


def test_the_records_are_those_of_the_log():
    last = editions("long")[-1]
    feats = GAME.reporter.figures(last.state, last.events, last.context).feats
    results = last.state.season.results
    matches = [events_in([report for report in last.events if report.fixture == each.fixture]) for each in results]

    def best(record):
        return max(feat.figure for feat in feats if feat.record == record)

    def most(kind, events):
        return max(Counter(event.player for event in events if event.kind == kind).values(), default=0)

    season = [event for events in matches for event in events]
    assert best("Most goals by a player in a match") == max(most("goal", events) for events in matches)
    assert best("Most saves in a match") == max(most("save", events) for events in matches)
    assert best("Most goals by a player in a season") == most("goal", season)
    assert best("Most Snitches caught in a season") == most("catch", season)
    assert -best("Quickest catch of the Snitch") == min(event.turn for event in season if event.kind == "catch")
    assert best("Highest score in a match") == max(max(result.verdict.score) for result in results)


def test_whoever_will_miss_the_next_turn_is_listed():
    reasons = set()
    for edition in editions("rough"):
        rows = [row for listing in edition.news().columns if listing.name == "Out of action" for row in listing.rows]
        going_on = [match for match in edition.state.matches if not match.verdict]
        assert [row[0] for row in rows] == [
            flyer.name
            for match in going_on
            for flyer in match.flyers
            if max(flyer.stunned_until, flyer.locked_until, flyer.clubbed_until, flyer.off_until) >= match.turn
        ]
        reasons |= {row[2].split()[0] for row in rows}
    assert reasons == {"Sent", "Stunned", "Clubbed", "Broom-locked", "Out"}


@pytest.mark.parametrize("rounds_without", [2, 99])
def test_a_match_whose_turns_were_not_all_kept_has_a_plainer_story_that_is_still_true(rounds_without):
    facts = set()
    for edition in editions("usual")[:14]:
        events = [replace(report, turns=()) if report.round <= rounds_without else report for report in edition.events]
        for story in replace(edition, events=events).news().stories:
            if match := logged(edition, story):
                assert len(story.sentences) >= 3
                assert story.turns[-1].title == f"Turn {match.match.turns_played}"
                for sentence in filter(match.knows, sentences_of(story)):
                    match.check(sentence)
                    facts.add(sentence.fact)
    assert {"seen on", "goal count"} <= facts


def test_the_gazette_is_the_same_without_the_secrets():
    hidden_snitches = 0
    for edition in editions("short"):
        matches = edition.state.matches
        public = tuple(match.seen_by(None) for match in matches)
        hidden_snitches += sum(
            bool(match.snitch) and not seen.snitch for match, seen in zip(matches, public, strict=True)
        )
        assert replace(edition, state=replace(edition.state, matches=public)).news() == edition.news()
    assert hidden_snitches


def test_the_snitchs_zone_is_kept_only_from_the_turn_on_which_the_log_gives_it():
    reports = editions("usual")[-1].events
    for fixture in {report.fixture for report in reports}:
        lines = [line for report in reports if report.fixture == fixture for line in report.lines]
        told = min(line.turn for line in lines if str(line.text).startswith(("Everyone can now see", "The match ends")))
        turns = [turn for report in reports if report.fixture == fixture for turn in report.turns]
        assert min((turn.number for turn in turns if turn.after.snitch), default=told) == told
