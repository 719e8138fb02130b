"""A Quidditch turn as a picture, and the facts that it is drawn from."""

from dataclasses import replace
from itertools import combinations

import pytest

from league_xl.core.i18n import speaking
from league_xl.core.layout.picture import Box, Disc, Ink, Label, Stroke, TeamInk
from league_xl.games.quidditch.action import kick_off
from league_xl.games.quidditch.gazette.pictures import turn_pictures
from tests.support.games.quidditch import HIT, NO_DEFLECTION, PASS, SEEN, UNSEEN, Pitch, chase, do, passing
from tests.support.games.tournament import TurnBasedLeague

NAMES = {1: "Owls", 2: "Bats"}
STARTERS = [side + role for side in "ns" for role in "kcdbs"]


def pictured(pitch, *rows, **dice):
    start = kick_off(pitch.match)
    pitch.turn(*rows, **dice)
    [picture] = turn_pictures(pitch.match, [start, *pitch.match_log.turns], 1, NAMES)
    return replace(picture, caption=[line for line in picture.caption if not line.startswith(("Energy", "Énergie"))])


def tags(picture):
    """Each player's words, and the box under them."""
    return {
        label.text: box
        for box, label in zip(picture.shapes, picture.shapes[1:], strict=False)
        if isinstance(box, Box) and isinstance(label, Label) and "·" in label.text
    }


def zone_at(picture, point):
    """By the nearest of the letters and the numbers along the pitch's sides."""
    labels = [shape for shape in picture.shapes if isinstance(shape, Label) and len(shape.text) == 1]
    letter = min((label for label in labels if label.text.isalpha()), key=lambda label: abs(label.at[0] - point[0]))
    number = min((label for label in labels if label.text.isdigit()), key=lambda label: abs(label.at[1] - point[1]))
    return letter.text + number.text


def arrows(picture, paint):
    strokes = [shape for shape in picture.shapes if isinstance(shape, Stroke) and shape.paint == paint]
    return [tuple(zone_at(picture, point) for point in stroke.points) for stroke in strokes]


def test_each_player_is_in_his_zone_and_his_teams_colours_and_his_move_is_an_arrow():
    picture = pictured(Pitch(), do("ns", move="A4"))
    assert sorted(tags(picture)) == sorted(f"{name[1].replace('d', 'c').upper()}·{name}" for name in STARTERS)
    seeker, chaser = tags(picture)["S·ns"], tags(picture)["C·sd"]
    assert (zone_at(picture, (seeker.corner[0] + 30, seeker.corner[1] + 7)), seeker.fill) == ("A4", TeamInk(1))
    assert (zone_at(picture, (chaser.corner[0] + 30, chaser.corner[1] + 7)), chaser.fill) == ("E5", TeamInk(2))
    assert (arrows(picture, TeamInk(1)), arrows(picture, TeamInk(2))) == ([("B2", "A4")], [])


def test_a_pass_is_an_arrow_and_the_quaffle_is_on_its_holder():
    picture = pictured(passing(), PASS, PASS=1)
    assert arrows(picture, Ink.RED) == [("C3", "C6")]
    assert zone_at(picture, picture.shapes[-1].centre) == "C6"
    assert picture.caption == ["nc passes to nd."]


@pytest.mark.parametrize("zone", ["A1", "C4", "E7"])
def test_no_name_hides_another_when_everyone_shares_a_zone(zone):
    boxes = tags(pictured(Pitch(**dict.fromkeys(STARTERS, zone)))).values()
    assert len(boxes) == len(STARTERS)
    assert all(abs(one.corner[1] - other.corner[1]) >= one.height for one, other in combinations(boxes, 2))
    [grass] = [shape for shape in pictured(Pitch()).shapes if isinstance(shape, Box) and shape.fill is Ink.GRASS]
    assert all(0 <= box.corner[1] - grass.corner[1] <= grass.height - box.height for box in boxes)


def test_a_long_name_is_cut_in_the_picture_and_whole_in_the_caption():
    pitch = passing().turn(PASS, PASS=1)
    pitch["nd"].player = replace(pitch["nd"].player, name="Wilhelmina Montgomery")
    [picture] = turn_pictures(pitch.match, pitch.match_log.turns, 1, NAMES)
    [tag] = [words for words in tags(picture) if "Wil" in words]
    assert tag.endswith("…")
    assert len(tag) <= 11
    assert picture.caption[0] == "nc passes to Wilhelmina Montgomery."


def test_the_snitch_is_drawn_only_once_everyone_knows_its_zone():
    def snitches(picture):
        discs = [shape for shape in picture.shapes if isinstance(shape, Disc) and shape.edge]
        return [zone_at(picture, disc.centre) for disc in discs if disc.fill is Ink.GOLD]

    pitch = Pitch(turn=10)
    spotting = pictured(pitch, do("ns", "SPOT", choice="W"), SPOT=1)
    assert (spotting.caption[-1], snitches(spotting)) == ("ns spots the Snitch.", [])
    assert snitches(pictured(pitch)) == ["A4"]


def test_captions_tell_the_turn():
    shot = do("nc", "SHOOT", choice="15")
    assert pictured(Pitch("nc", nc="C7", sk="C6"), shot).caption == ["Goal! nc (Owls) scores in the 15 m ring."]
    assert pictured(Pitch(), HIT, NO_DEFLECTION, HIT=1, DODGE=20).caption == ["The Bludger, sent by nb, stuns sc."]
    assert pictured(Pitch(), natural="sc", DODGE=1).caption == ["sc escapes the Bludger."]
    assert pictured(chase(), do("ns", "CATCH", choice="27")).caption[-1] == "ns (Owls) catches the Snitch!"
    with speaking("fr"):
        assert pictured(passing(), PASS, PASS=1).caption == ["nc passe à nd."]


def test_the_last_picture_of_a_match_under_way_says_how_each_player_stands():
    pitch = Pitch(sc=("A5", 12)).turn(natural="sc", DODGE=20)
    [picture] = turn_pictures(pitch.match, pitch.match_log.turns, 1, NAMES)
    # A dodge costs 1 PE, and the Bludger 2 more.
    assert picture.caption[-1].startswith("Energy left for Bats: sk 30")
    assert "sc 9 (stunned)" in picture.caption[-1]


def test_a_fouls_victim_is_kept_only_if_the_log_names_him():
    def elbow(referee):
        pitch = Pitch(sc="C4")
        caption = pictured(pitch, do("nc", "ELBOW", "sc"), referee=referee).caption
        return caption, [incident.other for incident in pitch.match_log.turns[0].incidents] == [pitch["sc"].id]

    assert elbow(UNSEEN) == (["The referee misses an elbow by nc on sc."], True)
    assert elbow(SEEN) == (["nc is sent off through turn 4, for an elbow."], False)


def test_a_story_has_its_rounds_turns_and_then_the_whole_match_and_the_pitch_tab_always_has_it_whole():
    league = TurnBasedLeague("quidditch")
    events = []
    while not league.state.season.results:
        before = league.state
        first = league.match.turn if before.matches else 0
        events += league.play(computer=True).outcome.events
        [story] = league.game.reporter.news(league.state, before, events, league.context).stories
        [replay] = league.game.publish(league.state, events, league.context).drawings[0].replays
        whole = list(range(league.match.turns_played + 1))
        assert [picture.turn for picture in replay.turns] == whole
        assert [picture.turn for picture in story.turns] == (whole if league.match.verdict else whole[first:])


@pytest.mark.parametrize(
    ("context", "is_kept", "first_words"),
    [({}, True, "Starting for Team"), ({"reports": False}, False, None), ({"version": "0.1.0"}, False, "North")],
)
def test_no_turn_is_kept_for_a_simulation_or_for_a_round_of_the_first_version(context, is_kept, first_words):
    league = TurnBasedLeague("quidditch")
    league.context = replace(league.context, **context)
    [report] = league.play(computer=True).outcome.events
    assert bool(report.turns) == is_kept
    if first_words is None:
        assert report.lines == ()
    else:
        assert str(report.lines[0].text).startswith(first_words)
