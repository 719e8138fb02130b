"""Squads, set-ups and plans, as captains send them."""

from dataclasses import replace

import pytest

from league_xl.core.problems import errors
from league_xl.games import GAMES
from league_xl.games.soule.model import Player
from tests.support.books import Book
from tests.support.games.soule_forms import LONG_FORM
from tests.support.games.tournament import TurnBasedLeague
from tests.support.league import League, all_xml
from tests.support.sheets import AMBER, GREEN, RED, edit, fill_in, stale_results, stored_verdict, verdicts

FORUM = "+ + - - 0 0 8 8 + + +"
SQUAD = {"Squad": [{"Player": f"P{n}"} for n in range(1, 13)]}


def new_league(**settings):
    return TurnBasedLeague("soule", squads=SQUAD, **settings)


def row(orders, turn=None, ball=None):
    cells = {"1": orders} if isinstance(orders, str) else {str(n): cell for n, cell in enumerate(orders, 1)}
    return {"Turn": turn, "If ball": ball, **cells}


def plan(*rows):
    return {"Orders": list(rows)}


def played(league):
    """The home side's orders."""
    return [
        str(line.text).partition(": ")[2]
        for report in league.outcome.events
        for line in report.lines
        if str(line.text).startswith(f"{league.context.names[report.fixture.home]} play:")
    ]


@pytest.mark.rule("soule-7")
@pytest.mark.parametrize("typed", [FORUM, FORUM.split(), "f,F;r R w 0 8 8 + + +", [*"++--00", "8", "8", *"+++"]])
def test_a_forum_string_and_its_other_spellings_give_the_same_orders(typed):
    assert new_league().play().check(plan(row(typed))).orders.plans[0].orders == tuple(FORUM.split())


@pytest.mark.rule("soule-6", "soule-7")
@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        (row("+ + +"), ("wrong-count", "1")),
        (row(FORUM + " +"), ("wrong-count", "1")),
        (row([*"+++++", None, *"+++++"]), ("missing-order", "6")),
        (row([*"++", "12", *"++++++++"]), ("unknown-order", "3")),
        (row([*"+++", "A", *"+++++++"]), ("unknown-order", "4")),
        (row([FORUM, "+"]), ("string-and-cells", "1")),
        (row(FORUM, turn="31"), ("bad-turn", "Turn")),
        (row(FORUM, ball="3"), ("bad-ball", "If ball")),
    ],
)
def test_a_wrong_row_names_its_cell(typed, problem):
    assert new_league().play().problems(plan(typed)) == [problem]


def test_a_bad_cell_becomes_a_wait_and_a_string_of_the_wrong_length_is_dropped_whole():
    league = new_league().play()
    assert league.check(plan(row([*"++", "?", *"++++++++"]))).orders.plans[0].orders == tuple("++0++++++++")
    assert league.check(plan(row("+ + +"))).orders.plans == ()


@pytest.mark.rule("soule-28")
def test_a_turn_takes_its_own_row_then_a_standing_one_then_the_autopilot():
    league = new_league(turns_per_round=3).play()
    wait, back = "0 " * 11, "- " * 11
    rows = [row(back, "*", "+1..+2"), row(wait, "*", "0"), row("+ " + "0 " * 10, "2"), row(FORUM, "1", "-2..-1")]
    league.play({league.home: plan(*rows), league.away: plan(row(wait, "*", "0"))})
    assert [orders[:3] for orders in played(league)] == ["0 0", "+ 0", "- -"]
    assert "Turn 3. No row of yours fitted" in league.report(league.away)
    assert [stored.turn for stored in league.views[league.home].plans] == [None, None]


@pytest.mark.rule("soule-28")
def test_a_team_owes_a_sheet_only_when_no_stored_row_fits_and_two_misses_flag_it():
    league = new_league().play()
    home, away = league.home, league.away
    league.play({home: plan(row("0 " * 11, "*")), away: plan(row("0 " * 11))})
    assert [league.game.duty(league.views[team]).owed for team in (home, away)] == [False, True]
    assert (league.play(missed=[away]).outcome.alerts, len(league.play(missed=[away]).outcome.alerts)) == ([], 1)


@pytest.mark.rule("soule-28")
@pytest.mark.parametrize("rows", [[row(FORUM, "2")], [row(FORUM, "1", "+1")], [row(FORUM, "*", "-2..-1")]])
def test_rows_that_all_miss_the_next_turn_are_refused_and_not_left_to_the_autopilot(rows):
    [problem] = errors(new_league().play().check(plan(*rows)).problems)
    assert problem.code == "no-row-fits"


@pytest.mark.rule("soule-28")
def test_a_new_sheet_replaces_a_stored_plan_and_an_empty_one_cancels_it():
    league = new_league().play()
    home = league.home
    league.play({home: plan(row("G", "*"))})
    assert [stored.orders[0] for stored in league.check(plan(row(()), row("H", "*")), home).orders.plans] == ["H"]
    league.play({home: plan(row(()), row(()))})
    assert ("Turn 2. No row of yours fitted" in league.report(home), league.views[home].plans) == (True, ())


@pytest.mark.rule("soule-28")
def test_a_row_that_an_earlier_one_always_beats_is_named():
    league = new_league().play()
    assert league.problems(plan(row("G", "*", "-1..+1"), row("H", "*", "0..1"))) == [("hidden-row", "Turn")]
    assert league.problems(plan(row("G", "*", "-1..+1"), row("H", "*", "0..2"), row("AUTO", "1"))) == []


def test_a_sheet_sent_ahead_with_orders_only_for_a_turn_gone_by_is_refused():
    league = new_league().play().play()
    view = league.views[league.home]
    sheet = replace(edit(league.game.as_issued(view), plan(row(FORUM, "1"))), borrowed=True)
    assert [problem.code for problem in league.game.check(view, sheet).problems] == ["no-row-fits", "turn-gone"]


@pytest.mark.rule("soule-21", "soule-28")
def test_each_captain_sees_the_ball_and_the_knocked_out_from_his_own_side():
    league = new_league().play()
    league.match.ball = 1
    league.match.sides[0][1].pp = 0
    league.match.sides[1][2].pp = 0
    views = [league.views[team] for team in (league.home, league.away)]
    assert [(view.ball, view.knocked_out) for view in views] == [(1, {2}), (-1, {3})]


@pytest.mark.rule("soule-28")
def test_with_all_one_sheet_plays_the_match_and_an_idle_side_loses():
    league = new_league(turns_per_round="all")
    league.play({league.home: plan(row("0 " * 11, "*")), league.away: plan(row("AUTO", "*"))})
    assert (league.state.season.results[0].verdict.score, league.state.season.results[0].verdict.turns) == ((0, 1), 3)


@pytest.mark.rule("soule-8", "soule-27")
def test_a_set_up_may_be_pasted_and_is_offered_again_for_the_next_match():
    league = new_league()
    home = league.home
    assert [away for _name, away in league.check({}).orders.setup] == [1, 1, 1, 1, 2, 1, 1, 2, 2, 2, 2]
    league.play({home: {"Setup": {1: {"Column": "3 1 1 1 1 1 1 1 1 3 3", "Player": "p12"}}}})
    assert [(player.name, player.column) for player in league.match.sides[0][:2]] == [("P12", -3), ("P2", -1)]
    while league.state.matches:
        league.play()
    assert league.check({}, home).orders.setup[:2] == (("P12", 3), ("P2", 1))


@pytest.mark.rule("soule-27")
@pytest.mark.parametrize(
    ("names", "problems", "size"),
    [
        ([*"ABCDEFGHIJK"], [], 11),
        ([*"ABCDEFGHIJ"], [("squad-size", "Player")], 11),
        ([*"ABCDEFGHIJKLMNOPQ"], [("squad-size", "Player")], 16),
        ([*"ABCDEFGHIJK", "é"], [("player-twice", "Player")], 11),
    ],
)
def test_a_wrong_squad_is_reported_once_and_brought_to_a_legal_size(names, problems, size):
    league = TurnBasedLeague("soule", founded=False)
    edits = {"Squad": [{"Player": name} for name in names]}
    assert league.problems(edits, 1) == problems
    assert len(league.check(edits, 1).orders.players) == size


@pytest.mark.rule("soule-3", "soule-27")
@pytest.mark.parametrize(
    ("cells", "first_problem"),
    [
        ({"Player": "p1"}, ("player-twice", "Player")),
        ({"Shirt": 1}, ("shirt-twice", "Shirt")),
        ({"Shirt": 12}, ("no-such-shirt", "Shirt")),
    ],
)
def test_a_set_up_with_a_wrong_player_or_shirt_is_reported_once_and_still_fields_eleven(cells, first_problem):
    league = new_league()
    edits = {"Setup": {2: cells}}
    problems = league.problems(edits)
    assert (problems[0], problems.count(first_problem)) == (first_problem, 1)
    assert len({name for name, _column in league.check(edits).orders.setup}) == 11


def wounded(**settings):
    """After a match in which the home side's first three were left on -2, 0 and 3 PP."""
    league = new_league(**settings).play()
    home, match = league.home, league.match
    for player, pp in zip(match.sides[0], (-2, 0, 3), strict=False):
        player.pp = pp
        player.struck = True
    match.turn = 30
    return league.play({team: plan(row("0 " * 11)) for team in (1, 2)}), home


@pytest.mark.rule("soule-19", "soule-25")
def test_by_default_recovery_is_only_reported():
    league, home = wounded()
    assert "P1 has -2 PP, and needs 17 days to be fit" in league.report(home)
    assert [player.pp for player in league.play().match.sides[1][:3]] == [4, 4, 4]


@pytest.mark.rule("soule-25")
def test_with_carry_wounds_last_and_stand_ins_fill_the_gaps():
    league, home = wounded(injuries="carry")
    assert league.state.squads[home].players[:3] == (Player("P1", -1, 3), Player("P2", 3, 0), Player("P3", 4, 0))
    assert league.problems({"Setup": {1: {"Player": "P1"}}}, home) == [("unfit-player", "Player")]
    squad = league.state.squads[home]
    league.state.squads[home] = replace(squad, players=squad.players[:11])
    assert [(player.name, player.pp) for player in league.play().match.sides[1][:2]] == [(None, 2), ("P2", 3)]


def cases():
    def setup(shirt, **cells):
        return {"Setup": {shirt: cells}}

    def names(*players):
        return {"Squad": [{"Player": name} for name in players]}

    eleven = [f"Joueur {n}" for n in range(11)]
    yield (
        TurnBasedLeague("soule", founded=False).views[1],
        [(names(*eleven), GREEN), (names(*eleven[1:]), RED), (names(*eleven, "JOUEUR 3"), RED)],
    )
    league = new_league()
    yield (
        league.views[league.home],
        [
            ({}, GREEN),
            (setup(1, Column="3 1 1 1 1 1 1 1 1 3 3"), GREEN),
            (setup(1, Column="3 1 1 1 1 1 1 1 1 3"), RED),
            (setup(1, Column="4 1 1 1 1 1 1 1 1 3 3"), RED),
            ({"Setup": {1: {"Column": "1 " * 11}, 2: {"Column": 3}}}, RED),
            (setup(2, Column="1,"), RED),
            (setup(2, Column=3, Player="p12"), GREEN),
            (setup(2, Column="2G"), GREEN),
            (setup(2, Column=0), RED),
            (setup(2, Column=None), RED),
            (setup(2, Player="P1"), RED),
            (setup(2, Player=None), RED),
            (setup(2, Player="Nobody"), RED),
        ],
    )
    league.play()
    league.match.sides[0][10].pp = 0
    yield (
        league.views[league.home],
        [
            ({}, AMBER),
            (plan(row(FORUM)), GREEN),
            (plan(row([*"++", "−", "–", 0, 0, 8, 8.0, *"+h", None], turn=1)), GREEN),
            (plan(row("auto", "*", "-1..+1"), row(FORUM, 2, "+1")), GREEN),
            (plan(row("+,+,-,-,0,0,10,11,+,+,X")), GREEN),
            (plan(row(FORUM, 2)), RED),
            (plan(row(FORUM, None, "+1")), RED),
            (plan(row(FORUM, None, "-1 to 1")), GREEN),
            (plan(row(FORUM, None, "1 à \u22121")), GREEN),
            (plan(row(FORUM, None, "0\u20262")), GREEN),
            (plan(row(FORUM, None, "0..3")), RED),
            (plan(row("G", "*"), row("H", "*", "+1")), AMBER),
            (plan(row(FORUM), row(FORUM, "02")), RED),
            (plan(row(FORUM), row(",", 2)), RED),
            (plan(row(FORUM, 0)), RED),
            (plan(row(FORUM, None, "left")), RED),
            (plan(row(FORUM[2:])), RED),
            (plan(row(FORUM.replace("8", "12"))), RED),
            (plan(row([*"++++", None, *"++++++"])), RED),
            (plan(row([*"++++", "A", *"++++++"])), RED),
            (plan(row([FORUM, "+"])), RED),
            (plan(row("+")), RED),
        ],
    )
    league = new_league(turns_per_round=2).play()
    yield (
        league.views[league.home],
        [
            ({}, AMBER),
            (plan(row(FORUM)), AMBER),
            (plan(row(FORUM), row(FORUM, 2, "+1")), GREEN),
            (plan(row(FORUM), row("G", "*")), GREEN),
            (plan(row(FORUM, 2)), RED),
        ],
    )


@pytest.mark.slow
def test_the_sheet_and_check_give_the_rulebooks_verdict(libreoffice, tmp_path):
    expected, checked, shown = verdicts(GAMES["soule"], cases(), libreoffice, tmp_path)
    assert checked == expected
    assert shown == expected


@pytest.mark.slow
def test_stored_results_are_those_of_a_recalculation(libreoffice, tmp_path):
    assert stale_results(GAMES["soule"], cases(), libreoffice, tmp_path) == []


@pytest.fixture(scope="module")
def _kicked_off(tmp_path_factory):
    league = League.new(tmp_path_factory.mktemp("soule") / "L", "soule")
    with league.office() as office:
        office.add("Teams", "Team", ("Rouen",), ("Caen",))
        office.add("Rosters", "Team", *[(team, f"{team} {n}") for team in ("Rouen", "Caen") for n in range(11)])
    league.set_rules(**LONG_FORM)
    league.ok("start", "--seed", 1)
    league.ok("round", "--use-defaults", "--force")
    return league


def send(league, team, edits):
    with league.reply(team) as sheet:
        fill_in(sheet, edits)


@pytest.mark.slow
def test_a_forum_string_stays_text_from_the_sheet_to_the_master(_kicked_off, tmp_path):
    league = _kicked_off.copy(tmp_path / "L")
    home, away = league.fixture()
    send(league, home, plan(row(FORUM), row("= + - - 0 0 8 8 + + +", 2)))
    assert league.problems() == [("unknown-order", "Orders", "C11")]
    send(league, home, plan(row(FORUM), row(FORUM, 2)))
    send(league, away, plan(row("0 " * 11)))
    league.ok("round")
    assert f"Caen play: {FORUM}" in league.master().text("Log")
    cells = Book(league.issued(home)).book["Orders"]["C10:M10"][0]
    assert [(cell.value, cell.data_type, cell.number_format) for cell in cells] == [
        (word, "s", "@") for word in FORUM.split()
    ]
    assert [
        (player["Shirt"], player["Column"], player["PP"])
        for player in league.master().rows("Rosters", "Team")
        if player["Team"] == home
    ][:3] == [(1, "0", 4), (2, "0", 4), (3, "2G", 4)]


def test_a_plan_reaches_nobody_else_until_it_is_played(_kicked_off, tmp_path):
    leagues = [_kicked_off.copy(tmp_path / str(n) / "L") for n in range(2)]
    home, away = leagues[0].fixture()
    for league, secret in zip(leagues, (FORUM, "- " * 11), strict=True):
        send(league, home, plan(row("0 " * 11), row(secret, 2), row(secret, "*", "+2")))
        send(league, away, plan(row("0 " * 11, "*")))
        league.ok("round")

    def seen(league):
        return all_xml(league.path / "master.xlsx"), all_xml(league.issued(away))

    assert seen(leagues[0]) == seen(leagues[1])
    for league in leagues:
        league.ok("round", "--force")
    assert seen(leagues[0])[0] != seen(leagues[1])[0]


@pytest.mark.parametrize(("typed", "words"), [("+", "This has 1 order, and"), ("+ +", "This has 2 orders, and")])
def test_too_few_orders_are_counted_in_good_english(typed, words):
    league = new_league().play()
    [problem] = league.check(plan(row(typed))).problems
    view = league.views[league.home]
    assert words in str(problem.message)
    assert words in stored_verdict(league.game, view, edit(league.game.as_issued(view), plan(row(typed))))
