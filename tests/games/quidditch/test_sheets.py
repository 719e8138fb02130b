"""Builds, line-ups and plans as captains send them, and who gets to see them."""

from dataclasses import replace
from itertools import islice

import pytest

from league_xl.core.dice import Dice
from league_xl.core.orders.form import Form
from league_xl.core.problems import errors
from league_xl.core.turn_based.model import Task
from league_xl.games import GAMES
from league_xl.games.quidditch.deeds import ACTIONS, LONE_FOULS, RIDERS, Deed
from league_xl.games.quidditch.orders import Plan, When, Who
from league_xl.games.quidditch.sheet import allowed
from league_xl.games.quidditch.sheet.choice import choices
from league_xl.games.quidditch.sheet.whole_sheet import as_sheet
from tests.support.books import editing
from tests.support.games.tournament import TurnBasedLeague
from tests.support.league import League, all_xml
from tests.support.sheets import AMBER, GREEN, RED, edit, fill_in, issue, read, stale_results, verdicts

GAME = GAMES["quidditch"]
HEADERS = ("Player", "Role", "AGI", "EXP", "STR", "PRE", "SPD", "Leadership", "Captain")
PLAYERS = [
    ("Kim", "Keeper", 4, 2, 6, 6, 4, 3, "yes"),
    ("Cléo", "Chaser", 3, 2, 7, 7, 3),
    ("Dan", "Chaser", 3, 2, 7, 7, 3),
    ("Bob", "Beater", 2, 2, 7, 8, 3),
    ("Sam", "Seeker", 4, 2, 7, 1, 8),
    ("Eve", "Chaser", 3, 2, 7, 7, 3),
]


def squad(*changes):
    rows = {row[0]: row for row in (*PLAYERS, *changes)}
    return {"Squad": [dict(zip(HEADERS, row, strict=False)) for row in rows.values()]}


def new_league(**settings):
    return TurnBasedLeague("quidditch", squads=squad(), **settings)


def rows(tab, *cells_by_row):
    return {tab: [{header.replace("_", " "): cell for header, cell in row.items()} for row in cells_by_row]}


def order(player, action=None, **more):
    return rows("Orders", {"Player": player, "Action": action, **more})


@pytest.mark.rule("quidditch-5", "quidditch-6", "quidditch-8", "quidditch-10")
@pytest.mark.parametrize(
    ("build", "problems"),
    [
        (("Dan", "Chaser", 3, 2, 7, 7, 3), []),
        (("Dan", "Chaser", 3, 3, 7, 6, 3), [("first-exp", "EXP")]),
        (("Dan", "Chaser", 0, 2, 10, 7, 3), [("skill-cap", "STR")]),
        (("Dan", "Chaser", 3, 2, 7, 7, 3, 3), [("leadership", "Leadership")]),
        (("Kim", "Keeper", 3, 2, 7, 7, 3, 3, "yes"), []),
        (("Kim", "Keeper", 3, 2, 7, 7, 1, 5, "yes"), []),
        (("Kim", "Keeper", 3, 2, 7, 7, 0, 6, "yes"), [("leadership", "Leadership")]),
        (("Kim", "Keeper", 4, 2, 7, 7, 3, 3, "yes"), [("over-budget", "Player")]),
        (("Dan", "Chaser", 4, 2, 7, 7, 3), [("over-budget", "Player")]),
        (("Dan", "Chaser", 2, 2, 7, 7, 3), [("unspent-points", "Player")]),
        (("Sam", "Beater", 4, 2, 7, 1, 8), [("too-few-players", "Role")]),
        (("Kim", "Keeper", 4, 2, 6, 6, 4), [("one-captain", "Captain")]),
    ],
)
def test_a_new_build_keeps_to_the_points_and_the_caps(build, problems):
    """Worked example E21."""
    assert TurnBasedLeague("quidditch", founded=False).problems(squad(build), 1) == problems


@pytest.mark.rule("quidditch-53")
def test_a_squad_has_room_for_the_leagues_number_of_substitutes():
    assert TurnBasedLeague("quidditch", founded=False, substitutes=1).problems(squad(), 1) == []
    assert TurnBasedLeague("quidditch", founded=False, substitutes=0).problems(squad(), 1) == [
        ("too-many-players", "Player")
    ]


@pytest.mark.rule("quidditch-53")
def test_a_squad_that_lacks_several_roles_is_told_so_once_and_is_completed():
    league = TurnBasedLeague("quidditch", founded=False)
    edits = squad(("Bob", "Keeper", 2, 2, 7, 8, 3), ("Sam", "Keeper", 4, 2, 7, 1, 8))
    assert league.problems(edits, 1) == [("too-few-players", "Role")]
    assert {player.role for player in league.check(edits, 1).orders.players} == {"Keeper", "Chaser", "Beater", "Seeker"}


@pytest.mark.rule("quidditch-53")
@pytest.mark.parametrize(
    ("place", "cells", "problem"),
    [
        (("Chaser", "Dan"), {"Player": "cleo"}, ("listed-twice", "Player")),
        (("Chaser", "Dan"), {"Player": None}, ("wrong-role", "Player")),
        (("Seeker", "Sam"), {"Role": "Chaser", "Player": "Eve"}, ("lineup-shape", "Role")),
    ],
)
def test_a_wrong_line_up_is_reported_once_and_its_gap_is_filled(place, cells, problem):
    league = new_league()
    edits = {"Lineup": {place: cells}}
    assert league.problems(edits) == [problem]
    assert league.check(edits).orders.lineup == ("Kim", "Cléo", "Dan", "Bob", "Sam")


def second_season():
    league = new_league(turns_per_round="all", meetings=1, cup="no")
    league.finish_season()
    return league


@pytest.mark.rule("quidditch-7", "quidditch-9")
@pytest.mark.parametrize(
    ("cells", "problems"),
    [
        ({}, []),
        ({"STR": 4, "PRE": 5, "AGI": 8}, []),
        ({"STR": 4, "PRE": 4, "AGI": 9}, [("moved-too-much", "Player")]),
        ({"EXP": 2, "AGI": 4}, [("fixed", "EXP")]),
        ({"AGI": 4}, [("over-budget", "Player")]),
        ({"Captain": "yes", "Leadership": 4, "STR": 6}, [("one-captain", "Captain"), ("new-leadership", "Leadership")]),
        ({"Role": "Beater"}, [("fixed", "Role")]),
        ({"Player": "Newcomer", "AGI": 2}, [("first-exp", "EXP")]),
    ],
)
def test_between_seasons_five_points_can_move_and_earned_experience_is_on_top(cells, problems):
    league = second_season()
    assert list(league.state.squads[1].players[2].skills.values()) == [3, 3, 7, 7, 3]
    assert league.problems({"Squad": {"Dan": cells}}, 1) == problems


@pytest.mark.rule("quidditch-60")
@pytest.mark.parametrize(
    ("edits", "problem"),
    [
        (order(None, "REST"), ("no-player", "Player")),
        (order(None, Keep_PE=0), ("no-player", "Player")),
        (order("Dan", When="leading"), ("no-action", "Action")),
        (order("Dan", "PASS", Foul="CARRY"), ("needs-move", "Move to")),
        (order("Dan", "SHOOT", Target="Sam"), ("no-target", "Target")),
        (order("Kim", Move_to="A5"), ("out-of-bounds", "Move to")),
        (order("Nobody", "PASS"), ("unknown-player", "Player")),
        (order("Dan", "PASS", Target="Nobody"), ("unknown-target", "Target")),
        (order("Dan", "PASS", Target="Bob"), ("unknown-target", "Target")),
        (order("Dan", "HIT"), ("not-his-action", "Action")),
        (order("Dan", "RALLY"), ("not-his-action", "Action")),
        (order("Bob", Move_to="C4"), ("not-his-action", "Move to")),
        (order("Kim", "SAVE"), ("is-a-reaction", "Action")),
        (order("Dan", "SHOOT", Move_to="C7"), ("no-move", "Move to")),
        (order("Dan", "SHOOT", Choice="14"), ("bad-choice", "Choice")),
        (order("Dan", "SHOOT", Foul="POTION"), ("foul-and-action", "Foul")),
        (order("Dan", "REST", When="hungry"), ("unknown-word", "When")),
        (order("Dan", "REST", Turn="25"), ("bad-turn", "Turn")),
    ],
)
def test_a_wrong_row_names_its_cell_and_is_dropped(edits, problem):
    league = new_league()
    assert (league.problems(edits), league.check(edits).orders.plan.orders) == ([problem], ())


@pytest.mark.rule("quidditch-60")
def test_a_round_plays_three_turns_and_rows_stand_until_the_match_ends():
    league = new_league()
    home, away = league.home, league.away
    league.play(
        {home: rows("Orders", {"Player": "Kim", "Action": "RALLY", "Turn": "2"}, {"Player": "Sam", "Action": "SURVEY"})}
    )
    assert (league.match.turn, league.match.has_rallied) == (4, [True, False])
    assert [(row.player, row.deed) for row in league.views[home].plan.orders] == [("Sam", "SURVEY")]
    assert [league.game.duty(league.views[team]).owed for team in (home, away)] == [False, True]
    assert f"Sam ({league.context.names[home]}): SURVEY" in league.play().report(away)


@pytest.mark.rule("quidditch-60")
def test_a_sheet_with_its_cells_cleared_cancels_all_of_a_stored_plan():
    league = new_league()
    home = league.home
    secrets = {"Save rings": "13:1", "Restart": "Dan", "Sam": {"Strategies": "1 2 3"}}
    league.play(
        {home: {**order("Dan", "REST"), **rows("Reactions", {"Player": "Kim", "Reach": "yes"}), "Secrets": secrets}}
    )
    assert league.views[home].plan != Plan()
    cleared = {"Save rings": None, "Restart": None, "Sam": {"Strategies": None}}
    league.play({home: {"Orders": [{}], "Reactions": [{}], "Secrets": cleared}})
    assert league.views[home].plan == Plan()


def test_deleting_an_optional_tab_cancels_what_was_stored_from_it(tmp_path):
    league = new_league()
    home = league.home
    league.play({home: {**rows("Reactions", {"Player": "Kim", "Reach": "yes"}), "Secrets": {"Save rings": "13:1"}}})
    view = league.views[home]
    path = issue(GAME, view, tmp_path / "sheet.xlsx")
    with editing(path) as sheet:
        del sheet.book["Reactions"], sheet.book["Secrets"]
    typed, problems = read(GAME, view, path)
    assert [problem.code for problem in problems] == ["no-optional-tab"] * 2
    assert GAME.check(view, typed).orders.plan == Plan()


def test_a_row_for_a_turn_gone_by_is_named_on_a_sheet_that_was_sent_ahead():
    league = new_league().play()
    view = league.views[league.home]
    checked = GAME.check(view, replace(edit(GAME.as_issued(view), order("Kim", "RALLY", Turn="2")), borrowed=True))
    assert ([problem.code for problem in checked.problems], checked.orders.plan.orders) == (["turn-gone"], ())


def test_an_override_that_restores_the_defaults_comes_back_on_the_next_sheet():
    league = new_league()
    home = league.home
    reach = {"Player": "Kim", "Reach": "yes"}
    league.play({home: rows("Reactions", reach, {**reach, "Turn": "8", "Reach": "no"})})
    assert [(row.turn, row.reach) for row in league.check({}, home).orders.plan.reactions] == [(None, True), (8, False)]


def test_the_sheet_shows_each_orders_cost_and_chance():
    league = new_league()
    view = league.views[league.home]
    form = Form()
    orders = [
        {"Player": "Cléo", "Action": "RECOVER", "Move to": "BALL"},
        {"Player": "Bob", "Action": "HIT", "Target": "KEEPER"},
        {"Player": "Kim", "Action": "THROW", "Target": "Dan"},
        {"Player": "Sam", "Action": "SPOT", "Choice": "W N", "Move to": "B3"},
        {"Player": "Sam", "Action": "SURVEY", "Move to": "B7"},
        {"Player": "Dan", "Action": "SHOOT", "Foul": "HOLD-ON"},
    ]
    GAME.lay_out(view, edit(GAME.as_issued(view), {"Orders": orders}), form)
    [page] = [page for page in form.pages if page.name == "Orders"]
    shown = [[page.cells[row, at][0].value for at in (10, 11)] for row in range(5, 11)]
    assert [page.cells[row, 12][0].value for row in range(5, 11)] == ["", "yes", "no", "", "", "no"]
    assert shown == [[2, 0.5], [5, 0.55], [1, 0.6], [3, 0.75], [5, "too far"], [2, pytest.approx(1 / 3, abs=0.001)]]


def cases():
    yield (
        TurnBasedLeague("quidditch", founded=False).views[1],
        [
            ({}, GREEN),
            (squad(), GREEN),
            (squad(("Dan", "Chaser", 2, 2, 7, 7, 3)), AMBER),
            (squad(("Dan", "Chaser", 3, 3, 7, 6, 3)), RED),
            (squad(("Dan", "Chaser", 4, 2, 7, 7, 3)), RED),
            (squad(("Dan", "Chaser", 0, 2, 7, 7, 3, 3)), RED),
            (squad(("cleo", "Chaser", 3, 2, 7, 7, 3)), RED),
            (squad(("Roy, J", "Chaser", 3, 2, 7, 7, 3)), RED),
            (squad(("Partner", "Chaser", 3, 2, 7, 7, 3)), RED),
            (squad(("Sam", "batteur", 4, 2, 7, 1, 8)), RED),
            (squad(("Kim", "Keeper", 4, 2, 6, 6, 4)), RED),
        ],
    )
    yield (
        second_season().views[1],
        [
            ({"Squad": {"Dan": {"STR": 4, "PRE": 5, "AGI": 8}}}, GREEN),
            ({"Squad": {"Dan": {"STR": 4, "PRE": 4, "AGI": 9}}}, RED),
            ({"Squad": {"Dan": {"EXP": 2, "AGI": 4}}}, RED),
            ({"Squad": {"Kim": {"Leadership": 2, "AGI": 5}}}, RED),
        ],
    )
    league = new_league()
    yield (
        league.views[league.home],
        [
            ({}, GREEN),
            ({"Lineup": {("Chaser", "Dan"): {"Player": "eve"}}}, GREEN),
            ({"Lineup": {("Chaser", "Dan"): {"Player": "Cléo"}}}, RED),
            ({"Lineup": {("Chaser", "Dan"): {"Player": "Sam"}}}, RED),
            (order("Dan", "pass", Target="SEEKER", When="PE<=10", And="turn>=5", Turn=3, Keep_PE=4), GREEN),
            (order("Dan", "PASS", Move_to="AHEAD 2", Foul="CARRY"), GREEN),
            (order("Dan", "PASS", Foul="CARRY"), RED),
            (order("Dan", "PASS", Move_to="B4"), RED),
            (order("Dan", "PASS", Target="Bob"), RED),
            (order("Dan", "FLY"), RED),
            (order("Dan", "HIT"), RED),
            (order(None, "REST"), RED),
            (order("Dan", When="leading"), RED),
            (order("Dan", "SUB", Target="Eve", Move_to="A2"), GREEN),
            (order("Dan", "SUB", Move_to="C2"), RED),
            (order("Kim", Move_to="A5"), RED),
            (order("Dan", Foul="HARASS", Choice="PRE", Move_to="MARK Sam"), GREEN),
            (order("Dan", Foul="HARASS"), RED),
            (order("Dan", "REST", Foul="POTION"), RED),
            (order("Sam", "SPOT", Choice="w, n"), GREEN),
            (order("Sam", "SPOT", Choice="X"), RED),
            (order("Sam", "CATCH", Choice=27, Move_to="SNITCH"), GREEN),
            (order("Dan", "SHOOT", Choice=14), RED),
            (order("Dan", "REST", Turn=25), RED),
            (
                rows(
                    "Reactions",
                    {"Player": "Bob", "Dodge": 5, "Cover": "SEEKER", "Targets": "HOLDER, Sam", "Longest": 1},
                ),
                GREEN,
            ),
            (rows("Reactions", {"Player": "Dan", "Reach": "yes"}), RED),
            (rows("Reactions", {"Player": "Kim", "React": "own half"}), RED),
            (
                {
                    "Secrets": {
                        "Shot rings": "17 13",
                        "Save rings": "13m:1 17 M:2",
                        "Restart": "Dan",
                        "Sam": {"Strategies": 245},
                    }
                },
                GREEN,
            ),
            ({"Secrets": {"Shot rings": "high"}}, RED),
            ({"Secrets": {"Shot rings": "14"}}, RED),
            ({"Secrets": {"Shot rings": "13:1 13:2"}}, RED),
            ({"Secrets": {"Shot rings": "13:0, 15:00"}}, RED),
            (rows("Reactions", {"Player": "Bob", "Targets": "Zorro"}), RED),
            (rows("Reactions", {"Player": "Bob", "Dodge": 5}, {"Player": "Bob", "Turn": "*", "Keep PE": 0}), RED),
            (order("Dan", "passer", Target="attrapeur", When="PE <= 10", And="je reçois"), GREEN),
            (order("Sam", "SPOT", Choice="W O"), RED),
            (order("Dan", Keep_PE=0), RED),
            ({"Secrets": {"Sam": {"Strategies": "2 2 5"}}}, RED),
            ({"Secrets": {"Sam": {"Strategies": ","}}}, RED),
        ],
    )


@pytest.mark.slow
def test_the_sheet_and_check_give_the_rulebooks_verdict(libreoffice, tmp_path):
    expected, checked, shown = verdicts(GAME, cases(), libreoffice, tmp_path)
    assert checked == expected
    assert shown == expected


@pytest.mark.slow
def test_stored_results_are_those_of_a_recalculation(libreoffice, tmp_path):
    assert stale_results(GAME, cases(), libreoffice, tmp_path) == []


def wild_order(view, player, dice):
    def maybe(items, odds):
        """One of the items, once in `odds` times."""
        items = list(items)
        if items and dice.roll(odds, "whether", odds) == 1:
            return str(dice.pick(items, "item", odds))
        return None

    deed = dice.pick([deed for deed in (*ACTIONS, *LONE_FOULS, *RIDERS) if player.role in deed.spec.roles], "deed")
    return {
        "Player": player.name,
        "Turn": maybe(range(view.turn, view.turn + 3), 2),
        "When": maybe(When, 5),
        "Move to": maybe(islice(allowed.moves(view), 20), 1 if deed in (Deed.MOVE, Deed.CARRY) else 6),
        "Action": None if deed in LONE_FOULS else str(RIDERS.get(deed, deed)),
        "Foul": None if deed in ACTIONS else str(deed),
        "Target": maybe(allowed.targets(view, player, deed), 3),
        "Choice": maybe(choices(deed, view.rules), 1 if deed is Deed.HARASS else 4),
    }


def wild_sheet(view, dice):
    """Rows drawn from the sheet's own lists, legal or not."""
    orders = [wild_order(view, dice.pick(view.players, n), dice.at(n)) for n in range(30)]
    by_role = {"Keeper": {"Reach": "yes"}, "Beater": {"Targets": str(dice.pick(list(Who)[1:], "aim"))}}
    reactions = [
        {"Player": player.name, **by_role.get(player.role, {"Dodge": "always"})}
        for player in view.players
        if dice.roll(2, player.name) == 2
    ]
    return {"Orders": orders, "Reactions": reactions}


def wild_orders(view):
    """They are legal, so a sheet that holds them gives them back."""
    if view.assignment.task not in (Task.KICK_OFF, Task.PLAY):
        return GAME.default_orders(view)
    edits = wild_sheet(view, Dice("wild").at(view.round, view.assignment.team))
    orders = GAME.check(view, edit(GAME.as_issued(view), edits)).orders
    again = GAME.check(view, as_sheet(view, orders))
    assert (errors(again.problems), again.orders) == ([], orders)
    return orders


@pytest.mark.slow
def test_a_fuzzing_captain_reaches_every_action_and_foul():
    league = TurnBasedLeague("quidditch", teams=6)
    reached = set()
    matches = 0
    while matches < 40:
        orders = {team: wild_orders(view) for team, view in league.views.items()}
        outcome = GAME.resolve(league.state, orders, frozenset(), league.context, league.dice.at(matches))
        league.state = outcome.state
        league.context = replace(league.context, round=league.context.round + 1)
        entries = [entry for report in outcome.events for entry in report.lines]
        reached |= {entry.rule for entry in entries}
        matches += sum("The match ends" in str(entry.text) for entry in entries)
        for match in (*league.state.matches, *league.state.previous):
            assert all(0 <= player.pe <= 30 for player in match.flyers)
            assert match.verdict or all(player.pe for player in match.flyers if player.zone)
            assert all(len(match.on_pitch(side)) <= 5 for side in (0, 1))
            assert match.holder is None or match.flyers[match.holder].zone
    assert {f"quidditch-{rule}" for rule in range(22, 53)} - reached == set()


@pytest.mark.slow
def test_secrets_reach_nobody_else_until_they_come_into_play(tmp_path):
    league = League.new(tmp_path / "L", "quidditch")
    with league.office() as office:
        office.add("Teams", "Team", ("Lions",), ("Aigles",))
        office.add("Rosters", "Team", *[(team, *player) for team in ("Lions", "Aigles") for player in PLAYERS])
    league.set_rules(turns_per_round=1, snitch_first=4)
    league.ok("start", "--seed", 1)
    home, away = league.fixture()
    leagues = [league.copy(tmp_path / str(n) / "L") for n in range(2)]
    for copy, (ring, stances, sectors, number) in zip(
        leagues, ((13, "1 2 3", "W", 7), (17, "4 5 6", "N S", 33)), strict=True
    ):
        plan = rows(
            "Orders",
            {"Player": "Sam", "Action": "SPOT", "Choice": sectors},
            {"Player": "Sam", "Action": "CATCH", "Choice": number},
            {"Player": "Bob", "Action": "PROTECT", "Choice": int(stances[0]), "Turn": 9},
            *({"Player": name, "Action": "REST"} for name in ("Cléo", "Dan")),
        )
        with copy.reply(home) as sheet:
            fill_in(
                sheet,
                {
                    **plan,
                    "Secrets": {"Shot rings": str(ring), "Save rings": f"{ring}:1", "Sam": {"Strategies": stances}},
                },
            )
        with copy.reply(away) as sheet:
            fill_in(sheet, rows("Orders", *({"Player": name, "Action": "REST"} for name in ("Cléo", "Dan"))))

    def same():
        for copy in leagues:
            copy.ok("round", "--force")
        seen = [
            (all_xml(copy.path / "master.xlsx"), all_xml(copy.issued(away)), all_xml(copy.issued(home)))
            for copy in leagues
        ]
        return [ours == theirs for ours, theirs in zip(*seen, strict=True)]

    assert [same() for _turn in range(4)] == [[True, True, False]] * 3 + [[False, False, False]]


def test_the_snitchs_zone_and_the_hints_are_only_in_the_spotters_workbook():
    league = new_league(turns_per_round=1)
    home, away = league.home, league.away
    while not league.state.matches or not league.match.spotted_on:
        league.play({away: order("Sam", "REST")})
    zone = league.match.snitch

    def pages(team):
        form = Form()
        GAME.lay_out(league.views[team], GAME.as_issued(league.views[team]), form)
        return " ".join(
            str(cell) for page in form.handouts if page.name != "Actions" for cell, _style in page.cells.values()
        )

    public = GAME.publish(league.state, league.outcome.events, league.context)
    drawn = " ".join(str(cell) for cell, _style in public.drawings[0].cells.values())
    assert ["SNITCH" in text for text in (pages(home), pages(away), drawn)] == [True, False, False]
    assert [f"The Snitch is on {zone}" in league.report(team) for team in (home, away)] == [True, False]
    seen = league.views[away].match
    assert (seen.snitch, seen.withheld, seen.secrets[0].owls) == (None, [], [])
