"""The Practice tab shows what the referee would do, and is never an order."""

import subprocess

import pytest
from python_calamine import CalamineWorkbook

from league_xl.core.turn_based.model import Day, DayKind, Fixture
from league_xl.games.soule.game import GAME
from league_xl.games.soule.model import Match, Plan, Souleur, column_name
from league_xl.games.soule.rules import Rules
from tests.support.books import Book, editing
from tests.support.games.soule_practice import carried, drawn, random_trial, shown_in, view_on, workbook
from tests.support.league import League, run
from tests.support.random_sheets import without_results
from tests.support.sheets import edit, fill_in, shown_verdicts

COLUMNS = {column_name(column): column for column in range(-3, 4)}
RULES = Rules(turns_per_round=2, first_turn_alone="no", goal_column=3, blow=1, max_turns=30)
SCRUM = ("1G 0 1G 2G 2G 1G 3G", "2D 2D 3D 2D 0 1D 1D")
WAITING = "0 0 0"


def view_of(red, blue, ball="0", side=0, plans=()):
    """A player is a column, such as 1G, or a column and his PP, such as 0:3. Red moves first."""
    sides = [[word.partition(":") for word in words.split()] for words in (red, blue)]
    players = [[Souleur("", COLUMNS[column], int(pp or 4)) for column, _colon, pp in words] for words in sides]
    match = Match(Fixture(Day(DayKind.LEAGUE, 1, 1), 1, 2, first=0), sides=players, ball=COLUMNS[ball])
    return view_on(match, Rules(**vars(RULES) | {"team_size": len(players[0])}), side, plans)


def pitch(*position):
    view = view_of(*position)
    return drawn(view.match, view.rules)


def pieces(shown):
    return [cell for row in shown.pitch[2:] for cell in row if cell]


# Each has a position, the rows of each turn, and the position after them.
WORKED_EXAMPLES = {
    "E1": (
        ("3G 1G 1G 1G 1G 1G 1G 1G 1G 3G 3G", "3D " * 11),
        ["+ + - - 0 0 8 8 + + +", "0 " * 11],
        ("2G 0 2G 2G 1G 1G 1G 1G 0 2G 2G", "3D " * 11, "1D"),
    ),
    "E2": (("1G 1G 1G", "1D 1D 1D"), ["+ 0 +", "- + 0"], ("0 1G 0", "2D 0 1D", "1D")),
    "E3": (("1G 3G 3G", "3D 3D 3D", "1G"), ["+ 0 0", WAITING], ("0 3G 3G", "3D 3D 3D", "1G")),
    "E4": (("1G 3G 3G", "2D 3D 3D"), ["+ 0 0", "+ 0 0"], ("0 3G 3G", "1D 3D 3D", "0")),
    "E5": (("2G 1G 0", "3D 3D 3D", "1G"), ["+ + +", WAITING], ("1G 0 1D", "3D 3D 3D", "2D")),
    "E5, parried": (("2G 1G 0", "3D 2D 3D", "1G"), ["+ + +", "0 + 0"], ("1G 0 1D", "3D 1D 3D", "0")),
    "E6": (SCRUM, ["5 " * 7, "2 " * 7], ("1G 0:3 1G 2G 2G 1G 3G", "2D 2D 3D 2D 0:3 1D 1D")),
    "E7 and E8": (
        SCRUM,
        ["0 + 0 0 0 0 0", "0 0 0 0 2 2 2", "0 " * 7, "0 0 0 0 2 2 2"],
        ("1G 1D:0 1G 2G 2G 1G 3G", SCRUM[1]),
    ),
    "E9": (("1G 0 1G", "0 0 0", "2D"), ["0 - +", "2 2 3"], ("1G 1G:3 0:3", "0 0 0", "2D")),
    "E10": (("0 0 0 0", "1D 1D 0:3 0"), ["3 3 3 4", "- - - -"], ("0 0 0 0", "2D 2D 0:0 1D:3")),
}


@pytest.mark.parametrize("example", WORKED_EXAMPLES)
def test_it_plays_the_worked_examples(example):
    before, rows, after = WORKED_EXAMPLES[example]
    assert carried(view_of(*before), rows).pitch == pitch(*after)


def test_a_goal_stops_the_turn_and_the_next():
    shown = carried(view_of("1D 0 0", "3D 0 0", "2D"), ["+ 2 -", "0 2 -", "- - -", "- - -"])
    assert shown.sentences == ["Goal for Red! Pushed by R1.", "The match is over before this turn."]
    assert (shown.caption, shown.pitch) == ("The pitch after turn 1", pitch("2D 0 0", "3D 0 0", "3D"))


def test_with_no_guess_it_shows_the_pitch_as_it_is():
    shown = carried(view_of(*SCRUM), ["+ " * 7, None, "+ " * 7, "+ " * 7])
    assert shown.sentences == ["Type a guess at their row to see this turn.", "This turn needs the one above."]
    assert (shown.caption, shown.pitch) == ("The pitch before turn 1", pitch(*SCRUM))


def test_it_says_where_the_captains_row_comes_from():
    """The second turn's row goes by where the first has left the ball."""
    plans = (Plan(1, None, ("+", "0", "0")), Plan(2, (0, 0), ("0", "+", "0")), Plan(2, (1, 2), ("H", "G", "-")))
    view = view_of("1G 1G 1G", "3D 3D 3D", plans=plans)
    assert carried(view, [None, WAITING]).sources == [
        "You play row 10 of the Orders tab: + 0 0",
        "You play row 12 of the Orders tab: H G -",
    ]
    trying, second = carried(view, [WAITING, WAITING]).sources
    assert (trying[:33], second) == ("You are trying the row typed here", "You play row 11 of the Orders tab: 0 + 0")
    assert carried(view_of(*SCRUM), []).sources[0] == "No row of the Orders tab fits, so you play AUTO."


BAD_ROWS = [
    ([WAITING, "+ +"], "Their row: This has 2 orders, and needs 3"),
    ([WAITING, "+"], "Their row: This has 1 order, and needs 3"),
    ([WAITING, "H H H H"], "Their row: This has 4 orders, and needs 3"),
    ([WAITING, "+ 4 +"], "Their row: Shirt 2's order is not understood."),
    ([WAITING, ["+", "+", "*"]], "Their row: Shirt 3's order is not understood."),
    ([WAITING, ["+", 1.5, "?"]], "Their row: Shirt 2's order is not understood."),
    ([WAITING, ["+", "+" * 250, "+"]], "Their row: Shirt 2's order is not understood."),
    ([WAITING, ["+ + +", "+"]], "Their row: Shirt 1's order is not understood."),
    ([WAITING, "+|+|+"], "Their row: This has 5 orders"),
    ([WAITING, ["+", None, "+"]], "Their row: Shirt 2 has no order."),
    ([["A", "+", "+"], WAITING], "Your row: Shirt 1's order is not understood."),
    ([WAITING, WAITING, WAITING, "+ + 0,5"], "Their row: This has 4 orders"),
]


def is_refused(shown, words):
    says_so = any(sentence.startswith(f"Not played. {words}") for sentence in shown.sentences)
    return says_so and shown.caption.startswith("No picture") and not pieces(shown) and "Ball" not in shown.pitch[1]


@pytest.mark.parametrize(("rows", "words"), BAD_ROWS)
def test_a_row_that_is_not_understood_says_so_and_gives_no_picture(rows, words):
    assert is_refused(carried(view_of("1G 1G 1G", "1D 1D 1D"), rows), words)


def test_a_player_who_is_ko_needs_no_order():
    shown = carried(view_of("1G 1G 1G", "1D 1D:0 1D"), [WAITING, ["-", None, "-"]])
    assert shown.pitch == pitch("1G 1G 1G", "2D 1D:0 2D")


def test_an_error_on_the_orders_tab_matters_only_while_that_tab_is_played():
    view = view_of("1G 1G 1G", "1D 1D 1D")
    sheet = edit(GAME.as_issued(view), {"Orders": [{"If ball": "far", "1": "+ + +"}]})
    assert is_refused(carried(view, [None, WAITING], sheet), "Correct the red row of the Orders tab")
    assert carried(view, [WAITING, WAITING], sheet).pitch == pitch("1G 1G 1G", "1D 1D 1D")


def assert_agrees(shown, trial):
    sentences, caption, after = trial.by_the_referee()
    assert (shown.sentences[: len(sentences)], shown.caption, shown.pitch) == (sentences, caption, after), trial


@pytest.mark.slow
def test_the_values_that_its_formulas_carry_are_the_referees():
    trials = [random_trial(seed) for seed in range(150)]
    for trial in trials:
        assert_agrees(carried(trial.view, trial.rows), trial)
    told = " ".join(sentence for trial in trials for sentence in trial.by_the_referee()[0])
    assert all(words in told for words in ("Goal for Red", "Goal for Blue", "Time is up", "Nobody", "Pushed"))


def values_in(path, tab):
    sheet = CalamineWorkbook.from_path(path).get_sheet_by_name(tab, load_merged_cells=False)
    rows = sheet.to_python(skip_empty_area=False)
    return {(row, at): value for row, cells in enumerate(rows) for at, value in enumerate(cells) if value != ""}


def written(folder, cases):
    """With no stored result, so that a spreadsheet has to work each one out."""
    files = [folder / f"{n}.xlsx" for n in range(len(cases))]
    for file, (view, rows) in zip(files, cases, strict=True):
        file.write_bytes(without_results(workbook(view, rows)))
    return files


@pytest.mark.slow
def test_libreoffice_plays_as_the_referee_does(libreoffice, tmp_path):
    trials = [random_trial(seed) for seed in range(1000, 1060)]
    files = libreoffice.save_as(written(tmp_path, [(trial.view, trial.rows) for trial in trials]))
    for file, trial in zip(files, trials, strict=True):
        assert_agrees(shown_in(values_in(file, "Practice"), trial.view.rules), trial)


@pytest.mark.slow
def test_gnumeric_plays_as_the_referee_does(program, tmp_path):
    trials = [random_trial(seed) for seed in range(2000, 2010)]
    for file, trial in zip(written(tmp_path, [(trial.view, trial.rows) for trial in trials]), trials, strict=True):
        again = file.with_stem("again")
        subprocess.run([program("ssconvert"), "--recalc", file, again], check=True, capture_output=True, timeout=60)
        assert_agrees(shown_in(values_in(again, "Practice"), trial.view.rules), trial)


@pytest.mark.slow
def test_libreoffice_gives_the_worked_examples_and_the_same_refusals(libreoffice, tmp_path):
    view = view_of("1G 1G 1G", "1D 1D 1D")
    examples = [(view_of(*before), rows) for before, rows, _after in WORKED_EXAMPLES.values()]
    cases = [*examples, *((view, rows) for rows, _words in BAD_ROWS)]
    for file, (view, rows) in zip(libreoffice.save_as(written(tmp_path, cases)), cases, strict=True):
        assert shown_in(values_in(file, "Practice"), view.rules) == carried(view, rows)


@pytest.mark.slow
def test_each_stored_result_is_what_a_recalculation_gives(libreoffice, tmp_path):
    trials = [random_trial(seed) for seed in range(3000, 3004)]
    files = []
    for trial in trials:
        for rows in ([], trial.rows):
            files.append(tmp_path / f"{len(files)}.xlsx")
            files[-1].write_bytes(workbook(trial.view, rows))
    assert libreoffice.differences(files) == []


@pytest.mark.slow
def test_an_error_value_is_not_understood_and_leaves_the_verdict_alone(libreoffice, tmp_path):
    view = view_of("1G 1G 1G", "1D 1D 1D", plans=(Plan(None, None, ("+", "+", "+")),))
    (file := tmp_path / "sheet.xlsx").write_bytes(workbook(view, []))
    with editing(file) as book:
        book.label("Practice", "Them (Blue)").value = "=1/0"
    [again] = libreoffice.save_as([file])
    assert is_refused(shown_in(values_in(again, "Practice"), view.rules), "Their row: Shirt 1's order")
    assert shown_verdicts([file], libreoffice) == ["Ready to send."]


@pytest.fixture(scope="module")
def _playing(tmp_path_factory):
    """Its first turn is next, and its inbox is empty."""
    league = League(tmp_path_factory.mktemp("practice") / "L")
    assert run("demo", league.path, "--game", "soule", "--teams", 2, "--rounds", 2, "--seed", 1).exit_code == 0
    for sheet in league.inbox.glob("*.xlsx"):
        sheet.unlink()
    return league


@pytest.mark.parametrize("orders", [[], [{"1": "G"}]], ids=["untouched", "filled in"])
def test_check_says_the_same_whatever_is_on_the_tab_and_without_it(_playing, tmp_path, orders):
    league = _playing.copy(tmp_path / "L")
    home, _away = league.fixture()
    assert "Practice" in Book(league.issued(home)).book.sheetnames

    def checked(change):
        with league.reply(home) as sheet:
            fill_in(sheet, {"Orders": orders})
            change(sheet)
        return league.run("check").output

    def try_rows(sheet):
        sheet.label("Practice", "You (Red)").value = "+ " * 11
        sheet.label("Practice", "Them (Blue)").value = "nonsense"

    as_issued = checked(lambda _sheet: None)
    assert checked(try_rows) == as_issued
    assert checked(lambda sheet: sheet.book.remove(sheet.book["Practice"])) == as_issued
    assert "Practice" not in as_issued
