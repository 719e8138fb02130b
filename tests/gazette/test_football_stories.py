"""Football's stories: every name and figure is in the record, and each kind of fact is told when it should be."""

from dataclasses import replace

import pytest

from league_xl.core.gazette.name_lists import in_words
from league_xl.core.gazette.phrases import FEWEST_WORDINGS, Name, Phrase, wordings
from league_xl.core.i18n import LANGUAGES, speaking
from league_xl.core.league_rules.house_rules import Gives, HouseRule
from league_xl.games.football.events import Happening, Incident, Match
from league_xl.games.football.gazette.wordings import cup_phrases, goal_phrases, incident_phrases, result_phrases
from league_xl.games.football.model import Phase, Result
from league_xl.testing.playthrough import new_context, play_rounds
from tests.support.games.football import GAME, RULES, Season, X, Y
from tests.support.games.football_facts import Round
from tests.support.games.football_offices import copied, moved_in
from tests.support.rulings import ruled
from tests.support.stories import check_no_wording_repeats, sentences_of

NAMES = ("AS Brest", "Auxerre", "Le Havre", "Les Aigles", "Stade Agen", "Épinal", "FC Pau", "Dax", "Metz", "Sète")


def stories_of(round_):
    """Heaviest first, and checked."""
    news = GAME.reporter.news(round_.state, round_.before, round_.events, round_.context)
    for story in news.stories:
        round_.check(story)
    return sorted(news.stories, key=lambda story: -story.weight)


def facts_of(story):
    return [sentence.fact for sentence in story.sentences]


def rounds_of(seed, seasons, divisions=1, **settings):
    context = new_context(GAME, len(NAMES), divisions, **settings)
    context = replace(context, teams={n: replace(team, name=NAMES[n - 1]) for n, team in context.teams.items()})
    events = []
    for played in play_rounds(GAME, context, seed):
        if played.state.season > seasons:
            return
        events = [*events, *played.outcome.events]
        yield Round(played.outcome.closing or played.outcome.state, played.state, events, played.next_context)
        if played.outcome.closing:
            events = []


@pytest.mark.parametrize(
    ("seed", "seasons", "divisions", "settings"),
    [
        ("one division", 1, 1, {}),
        ("two legs", 1, 2, {"cup_legs": 2, "closed_books": "yes"}),
        ("liquidations", 2, 3, {"liquidation_points": 66, "win_points": 3}),
    ],
)
def test_every_sentence_of_whole_seasons_is_in_the_record(seed, seasons, divisions, settings):
    titles = 0
    for round_ in rounds_of(seed, seasons, divisions, **settings):
        for language in LANGUAGES:
            with speaking(language):
                stories = stories_of(round_)
            assert stories, round_.number
            check_no_wording_repeats(stories)
            assert all(str(sentence)[0] == str(sentence)[0].upper() for s in stories for sentence in sentences_of(s))
        told = [story for story in stories if story.meeting]
        assert len(told) == sum(match.round == round_.number for match in round_.matches)
        assert all(3 <= len(story.sentences) <= 5 for story in told)
        if round_.day.phase is Phase.LEAGUE:
            titles += sum(story.headline.fact in ("champions", "out of reach") for story in stories)
        if round_.day is round_.state.days[-1]:
            assert titles == len(round_.tables)
            titles = 0
            assert stories[0].headline.fact in ("promoted", "relegated", "liquidated", "season ends")
        if round_.day.phase is Phase.CUP and round_.day.number == round_.day.of:
            assert stories[0].headline.fact == "cup won"


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_phrase_of_a_match_has_enough_wordings_for_ten_clubs(language):
    modules = (result_phrases, goal_phrases, incident_phrases, cup_phrases)
    phrases = [value for module in modules for value in vars(module).values() if isinstance(value, Phrase)]
    phrases.remove(cup_phrases.CUP_WON)
    with speaking(language):
        counts = [len(wordings(text)) for phrase in phrases for text in (phrase.sentences, phrase.headlines) if text]
    assert min(counts) >= FEWEST_WORDINGS


def incident(text):
    """From "home Abel 12", "away Cain 30 red" or "home Abel 0 injury". A stand-in is called -."""
    side, name, minute, *what = text.split()
    team = ("home", "away").index(side)
    kind = {"red": Happening.SENDING_OFF, "injury": Happening.INJURY}[what[0]] if what else Happening.GOAL
    player = None if name == "-" else name
    return Incident(kind, team, player, player or "", int(minute) or None, 3 if kind is Happening.INJURY else 0)


def story_of_match(incidents, shots=(6, 6), names=None):
    """The only match of a league of two clubs."""
    season = Season(X, Y)
    if names:
        season.teams = {n: replace(team, name=names[n - 1]) for n, team in season.teams.items()}
    fixture, before = season.state.fixtures[0], season.state
    teams = fixture.home, fixture.away
    happened = tuple(replace(one, team=teams[one.team]) for one in map(incident, filter(None, incidents.split(", "))))
    match = Match(fixture.round, Phase.LEAGUE, *teams, *shots, happened, before.clubs[1].division)
    state = replace(before, results=(Result(fixture.round, *teams, *match.score),))
    [story] = stories_of(Round(state, before, [match], replace(season.context, round=fixture.round + 1)))
    return story


@pytest.mark.parametrize(
    ("incidents", "shots", "headline", "facts"),
    [
        ("", (0, 0), "goalless draw", "goalless draw, no shots"),
        ("", (9, 2), "goalless draw", "goalless draw, wasteful"),
        ("home A 40", (6, 6), "only goal", "narrow win, only goal, shots"),
        ("home A 89", (6, 0), "late winner", "narrow win, late winner, no shot"),
        ("home A 40", (2, 9), "against the shots", "narrow win, only goal, against the shots"),
        ("away A 3, away B 50", (2, 9), "fast start", "away win, early goal, last goal"),
        ("home A 20, home A 50", (6, 6), "clear win", "clear win, opener, scored again"),
        ("home A 20, home B 50, away C 70", (6, 6), "narrow win", "narrow win, opener, pulled back"),
        ("home A 20, away B 90", (6, 6), "late equaliser", "score draw, opener, late equaliser"),
        ("away A 20, home B 30, home C 60", (6, 6), "turnaround", "narrow win, reply, winning goal"),
        ("away A 9, away B 20, home C 30, home D 60", (6, 6), "lead thrown away", "score draw, lead lost, equaliser"),
        (
            "away A 9, away B 20, home C 30, home D 60, home E 88",
            (6, 6),
            "comeback",
            "narrow win, lead lost, late winner",
        ),
        ("home A 20, home A 50, home A 80", (6, 6), "hat-trick", "clear win, opener, hat-trick"),
        ("home A 10, home A 30, home A 50, home A 80", (6, 6), "haul", "rout, opener, haul"),
        ("home A 10, home B 50, home C 55, home D 60", (6, 6), "rout", "rout, opener, burst"),
        ("home A 10, home B 10, home C 15, home D 20", (6, 6), "rout", "rout, opener, last goal"),
        ("home A 10, home B 30, home B 50, home C 80", (6, 6), "rout", "rout, opener, last goal, brace"),
        (
            "away A 10, away C 21 red, home B 35, home D 60",
            (6, 6),
            "turnaround",
            "narrow win, opener, sending-off, winning goal",
        ),
        (
            "home A 10, home B 50, away E 52 red, home C 55, home D 60",
            (6, 6),
            "rout",
            "rout, opener, sending-off, last goal",
        ),
        ("home - 20, home - 50, home - 80", (6, 6), "clear win", "clear win, opener, last goal"),
        (
            "away A 10 red, home B 40, home C 0 injury",
            (6, 6),
            "only goal",
            "narrow win, sending-off, only goal, injury",
        ),
        ("away A 10 red, home B 40 red, home - 41 red", (6, 6), "sendings-off", "goalless draw, sendings-off, shots"),
    ],
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_what_mattered_is_told_in_the_order_of_play(language, incidents, shots, headline, facts):
    with speaking(language):
        story = story_of_match(incidents, shots)
    assert (story.headline.fact, facts_of(story)) == (headline, [*facts.split(", "), "places"])


def test_the_small_print_has_each_scorer_with_his_minutes():
    story = story_of_match("home Abel 12, away - 30, away Cain 44 red, home Abel 80", names=("Dax", "Dax"))
    assert list(map(str, story.details)) == [
        "Dax: Abel (12', 80')",
        "Dax: Federation stand-in (30')",
        "Sent off for Dax: Cain (44')",
    ]


def test_french_gives_a_club_its_article_and_links_the_name_alone():
    with speaking("fr"):
        story = story_of_match("home Abel 12", names=("Stade Agen", "AS Brest"))
    sentences = [story.headline, *story.sentences]
    before_names = {
        (part.text, str(sentence.parts[n - 1]).lower().split()[-1])
        for sentence in sentences
        for n, part in enumerate(sentence.parts)
        if isinstance(part, Name) and part.team
    }
    assert {name for name, _word in before_names} == {"Stade Agen", "AS Brest"}
    assert before_names <= {("Stade Agen", "le"), ("Stade Agen", "du"), ("Stade Agen", "au"), ("AS Brest", "l'")}


def test_a_list_of_names_is_joined_in_the_leagues_language():
    with speaking("fr"):
        assert in_words(["Dax", "Metz", "Sète"]) == "Dax, Metz et Sète"


def play(season, rulings=(), **orders):
    """A round's stories. `rulings` are the scores that are awarded to club 1 for it."""
    before = season.state
    season.order({int(team.removeprefix("club_")): sent for team, sent in orders.items()})
    for score in rulings:
        season.state = ruled(GAME, season.state, season.context, 1, "award", value=score, round=season.round - 1)
    return stories_of(Round(season.state, before, season.events, season.context))


@pytest.mark.parametrize(("score", "fact"), [("3-0", "awarded"), ("both lose", "both lose")])
def test_an_awarded_match_is_never_told_as_if_it_had_been_played(score, fact):
    [story] = play(Season(X, Y), [score])
    assert (story.headline.fact, facts_of(story)) == (fact, [fact, "as played", "places"])
    assert story.meeting.awarded and not story.details


def titles_by_matchday(season):
    """Club 1 is awarded every match, and all the others are goalless."""
    told = {}
    while not season.day.ends_season:
        day = season.day
        stories = play(season, ["1-0"] if day.phase is Phase.LEAGUE else [])
        if stories[0].headline.fact in ("out of reach", "champions"):
            told[day.number] = stories[0].headline.fact
    return told


def test_a_title_leads_on_the_day_that_nobody_can_draw_level_any_more():
    """With 2 points for a win, it has 8 against 3 at most after four matchdays, and 6 against 2 after three."""
    assert titles_by_matchday(Season(Y, Y, Y, Y)) == {4: "out of reach"}


def test_a_title_waits_for_the_last_matchday_while_a_house_rule_can_give_points():
    rule = HouseRule("Attack", "goals for", 5, None, Gives.POINTS, 9)
    assert titles_by_matchday(Season(Y, Y, Y, Y, house_rules=[rule])) == {6: "champions"}


def test_the_last_matchdays_tell_who_can_still_win_the_title():
    season = Season(Y, Y, Y, Y).until(Phase.LEAGUE, half=2)
    play(season)
    lead = play(season, ["1-0"])[0]
    assert facts_of(lead) == ["run-in", "gap", "chasers", "leaders next"]
    assert lead.headline.values["days"] == 1


def play_a_season(season, score):
    """Club 1 is awarded this score in every match. Returns each story's facts."""
    told = []
    while True:
        before, number = season.state, season.round
        outcome = season.play()
        if any(fixture.round == number and 1 in (fixture.home, fixture.away) for fixture in before.fixtures):
            season.state = ruled(GAME, season.state, season.context, 1, "award", value=score, round=number)
        round_ = Round(outcome.closing or season.state, before, season.events, season.context)
        told += [facts_of(story) for story in stories_of(round_)]
        if outcome.closing:
            season.events = []
            return told


def test_a_double_and_a_title_that_is_kept():
    season = Season(Y, Y, rules=replace(RULES, cup_min_clubs=2, liquidation_points=0))
    first, second = play_a_season(season, "2-0"), play_a_season(season, "2-0")
    assert ["season ends", "champions", "double"] in first
    assert ["champions", "record", "gap"] in first
    assert ["champions", "title kept", "record", "gap"] in second


def test_relegation_says_who_stayed_up_and_by_how_much():
    season = Season(*[Y] * 6, divisions=[1, 1, 1, 2, 2, 2], rules=replace(RULES, promoted=1, liquidation_points=0))
    assert ["relegated", "finish", "just safe"] in play_a_season(season, "0-1")


@pytest.mark.parametrize(
    ("first_leg", "second_leg", "headline", "told"),
    [
        ("0-2", "3-0", "tie overturned", "aggregate"),
        ("2-0", "0-1", "through", "aggregate"),
        ("1-0", "1-2", "through", "away goals"),
    ],
)
def test_a_second_leg_is_headed_by_who_goes_through(first_leg, second_leg, headline, told):
    """The scores are those of the first leg's hosts, who go through."""
    season = Season(Y, Y, Y, Y, rules=replace(RULES, cup_min_clubs=2, cup_legs=2))
    team = season.state.ties[0].first
    for leg, score in enumerate((first_leg, second_leg), 1):
        season.round = next(day.round for day in season.state.days if day.leg == leg)
        before = season.state
        season.play()
        season.state = ruled(GAME, season.state, season.context, team, "award", value=score, round=season.round - 1)
    # The second leg is then made out to have been played with its score.
    result = next(result for result in season.state.results[::-1] if result.away == team)
    scorers = [result.home] * result.score[0] + [result.away] * result.score[1]
    goals = tuple(Incident(Happening.GOAL, side, f"P{n}", f"P{n}", 20 * n) for n, side in enumerate(scorers, 1))
    match = Match(result.round, Phase.CUP, result.home, result.away, 6, 6, goals)
    as_played = Result(result.round, result.home, result.away, *result.score, phase=Phase.CUP)
    state = replace(season.state, results=tuple(as_played if old is result else old for old in season.state.results))
    events = [match if (old.round, old.home) == (match.round, match.home) else old for old in season.events]
    [story] = [story for story in stories_of(Round(state, before, events, season.context)) if team in story.teams]
    assert (story.headline.fact, facts_of(story)[-2:]) == (headline, [told, "through"])
    assert story.headline.values["team"].team == team


@pytest.mark.parametrize(("books", "facts"), [("no", ["signing", "fee"]), ("yes", ["signing"])])
def test_a_deal_has_its_price_only_where_the_books_are_open(books, facts):
    season = Season(X, Y, rules=replace(RULES, closed_books=books))
    buy = {"buy": [("FW4", "Club 2", 437, "FW", 7)]}
    season.change(2, players=(*season.state.clubs[2].players, replace(season.player("FW4"), id="2-FW4")))
    season.change(1, players=season.state.clubs[1].players[:-1])
    stories = play(season, club_1=buy, club_2={"sell": [("FW4", "Club 1", 437)], "zones": {"FW4": None}})
    [story] = [story for story in stories if not story.meeting]
    assert facts_of(story) == facts
    assert ("437" in repr(GAME.reporter.news(season.state, None, season.events, season.context))) == (books == "no")


def test_an_auction_with_no_bid_still_has_its_stories():
    season = Season(Y, Y, Y, Y).until(Phase.BREAK)
    headlines = [[story.headline.fact for story in play(season)] for _round in range(4)]
    assert headlines == [["half-way", "auction opens"], ["no bids"], ["no bids"], ["nothing sold"]]


def test_a_league_that_has_moved_in_opens_with_its_leaders_and_goes_on_from_its_results():
    original = Season(*[X, Y] * 4)
    for _round in range(6):
        original.play_by_computer()
    season = moved_in(8, copied(original.shown()))
    for before in (None, season.state):
        [opening] = GAME.reporter.news(season.state, before, [], season.context).stories
        assert Round(season.state, season.state, [], season.context).check(opening)[0] == "leaders"
    while not season.day.ends_season:
        before = season.state
        season.play_by_computer()
        assert stories_of(Round(season.state, before, season.events, season.context))


@pytest.mark.parametrize(
    "incidents",
    [
        "home A 57, home B 57",
        "home A 57, away B 57",
        "home A 57, away B 57 red",
        "home A 57, away B 57, home C 70",
        "home A 20, away B 57, home C 57",
    ],
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_story_gives_a_minute_once(language, incidents):
    with speaking(language):
        story = story_of_match(incidents)
    assert " ".join(map(str, story.sentences)).count("57") == 1
