"""Pictures as SVG, and stepping through a match in a real browser."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from markupsafe import Markup
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from league_xl.core.gazette.colours import Colours
from league_xl.core.layout.page import Page
from league_xl.core.layout.picture import Box, Disc, Ink, Kit, Label, Picture, Replay, Stroke, TeamInk
from league_xl.site.pictures import picture_svg, replay_html
from league_xl.site.rendering import Site
from tests.support.gazettes import bare_gazette

RED, WHITE, NAVY = "#c00000", "#ffffff", "#001050"
COLOURS = {1: Colours(RED, WHITE), 2: Colours(NAVY, WHITE)}
TURNS = 30
PITCH = [Box((0, 20 * row), 340, 20, Ink.GRASS, Ink.PAPER) for row in range(12)]


def turn(number):
    """Its caption's length changes from one turn to the next."""
    moves = [Disc((10 * number, 50), 9, TeamInk(1)), Stroke([(5, 5), (10 * number, 50)], TeamInk(2), 2, arrow=True)]
    return Picture(f"Turn {number}", 340, 240, [*PITCH, *moves], [f"Move {number}"] * (number % 7), (1, 2))


def drawn(shapes, colours):
    figure = ElementTree.fromstring(picture_svg(Picture("Pitch", 340, 100, shapes, sides=(1, 2)), colours))
    return [element.attrib for element in figure.find("svg")]


def shirts(home, away):
    return [disc["fill"] for disc in drawn([Disc((9, 9), 9, TeamInk(team)) for team in (1, 2)], {1: home, 2: away})]


def test_every_text_of_a_picture_stays_text():
    words = '"><script>&amp;'
    picture = Picture(words, 340, 100, [Label((5, 5), words)], [words])
    for markup, count in ((picture_svg(picture, COLOURS), 3), (replay_html([picture] * 2, COLOURS, words), 5)):
        assert "<script" not in markup
        assert Markup(markup).striptags().count(words) == count


def test_the_visitors_change_only_when_the_shirts_are_alike():
    assert shirts(Colours(RED, WHITE), Colours(NAVY, WHITE)) == [RED, NAVY]
    assert shirts(Colours(RED, WHITE), Colours("#b3261e", NAVY)) == [RED, NAVY]
    assert shirts(Colours(RED, WHITE), Colours(RED, "#b3261e")) == [RED, WHITE]
    assert int(shirts(Colours(WHITE, RED), Colours(WHITE, WHITE))[1][1:3], 16) < 64


def test_a_white_shirt_has_an_edge_and_its_moves_and_number_can_be_seen():
    shapes = [
        Disc((9, 9), 9, TeamInk(1), TeamInk(1, Kit.TRIM)),
        Stroke([(0, 0), (9, 9)], TeamInk(1)),
        Label((9, 9), "7", TeamInk(1, Kit.NUMBER)),
        Label((9, 9), "7", TeamInk(2, Kit.NUMBER)),
    ]
    disc, move, on_white, on_navy = drawn(shapes, COLOURS | {1: Colours(WHITE, WHITE)})
    assert (disc["fill"], on_navy["fill"]) == (WHITE, WHITE)
    assert WHITE not in (disc["stroke"], move["stroke"], on_white.get("fill"))


def test_a_replay_draws_its_pitch_once_and_a_single_turn_has_no_buttons():
    assert replay_html([turn(number) for number in range(1, TURNS + 1)], COLOURS, "m").count("<rect") == len(PITCH)
    assert (replay_html([turn(1)], COLOURS, "m"), replay_html([], COLOURS, "m")) == (picture_svg(turn(1), COLOURS), "")


@pytest.mark.parametrize(("numbers", "buttons"), [((0, 1, 2), "012"), ((4, 5), "45"), ((None, None), "12")])
def test_a_button_has_its_turns_number(numbers, buttons):
    markup = replay_html([replace(turn(1), turn=number) for number in numbers], COLOURS, "m")
    assert re.findall(r'"m-\d">(\d)</label>', markup) == list(buttons)


def test_what_turns_share_is_drawn_in_its_place_in_each():
    still, legend = Disc((1, 1), 9, Ink.GOLD), Label((5, 5), "A legend that every turn has")
    turns = [replace(turn(n), shapes=[*turn(n).shapes, *[still] * (n < 3), legend]) for n in range(1, 5)]
    markup = replay_html(turns, COLOURS, "m")
    shared = dict(re.findall(r'<g id="(.+?)">(.*?)</g>', markup))
    whole = re.sub(r'<use href="#(.+?)"/>', lambda use: shared[use[1]], markup)
    drawings = r"<svg viewBox.*?</svg>"
    assert re.findall(drawings, whole) == re.findall(drawings, "".join(picture_svg(one, COLOURS) for one in turns))
    assert markup.count(legend.text) == 1


@pytest.fixture
def matches(browser, tmp_path):
    """Two on one page."""
    turns = [turn(number) for number in range(1, TURNS + 1)]
    page = Page("Pitch", replays=[Replay("Lyon - Metz", turns), Replay("Metz - Lyon", turns)])
    site = Site(replace(bare_gazette("Lyon", "Metz"), colours=COLOURS), [])
    html = site.page("replays.html", "page.html", page.name, page=page, key="")
    (tmp_path / "page.html").write_text(html + '<p style="height:900px">', "utf-8")
    browser.get((tmp_path / "page.html").as_uri())
    return browser.find_elements(By.CLASS_NAME, "replay")


def seen(match, selector):
    script = "return [...arguments[0].querySelectorAll(arguments[1])].filter(one => one.checkVisibility(arguments[2]))"
    return match.parent.execute_script(script, match, selector, {"visibilityProperty": True})


def on_show(match):
    """The turn's title, and the turn that its drawing is of."""
    [title], [player] = seen(match, ".steps b"), seen(match, "circle")
    return title.text, int(player.get_attribute("cx")) // 10


def position(browser):
    return browser.execute_script("return [scrollY, document.body.scrollHeight, document.documentElement.scrollWidth]")


@pytest.mark.slow
def test_a_thumb_steps_through_one_match_and_the_page_does_not_jump(browser, matches):
    first, second = matches
    assert (on_show(first), on_show(second)) == (("Turn 30", 30), ("Turn 30", 30))
    assert [label.get_attribute("title") for label in seen(second, ".steps label")] == ["Previous turn"]
    # The top of the picture is off the screen.
    browser.execute_script("scrollBy(0, arguments[0].getBoundingClientRect().top + 150)", second)
    before = position(browser)
    for label, expected in (("[title^=Previous]", 29), ("[for$='-1']", 1), ("[title^=Following]", 2)):
        [button] = seen(second, f"label{label}")
        assert min(button.size.values()) >= 30
        button.click()
        assert (on_show(second), position(browser)) == ((f"Turn {expected}", expected), before)
    assert [line.text for line in seen(second, ".caption li")] == ["Move 2"] * 2
    assert (on_show(first), before[2]) == (("Turn 30", 30), 360)


def test_a_keyboard_steps_through_a_match(browser, matches):
    # The last link before the second match.
    browser.execute_script("[...document.querySelectorAll('h3 a')].pop().focus({preventScroll: true})")
    ActionChains(browser).send_keys(Keys.TAB, Keys.ARROW_LEFT, Keys.ARROW_LEFT, Keys.ARROW_RIGHT).perform()
    assert [on_show(match) for match in matches] == [("Turn 30", 30), ("Turn 29", 29)]
    [steps] = seen(matches[1], ".steps")
    assert 0 <= browser.execute_script("return arguments[0].getBoundingClientRect().top", steps) < 720


def test_only_the_turn_on_show_is_printed(browser, matches):
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
    try:
        assert (on_show(matches[0]), seen(matches[0], "label")) == (("Turn 30", 30), [])
    finally:
        browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": ""})
