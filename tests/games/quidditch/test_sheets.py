"""Builds, line-ups and plans as captains send them, and who gets to see them."""

from dataclasses import replace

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
from tests.support.league import League, all_xml
from tests.support.sheets import AMBER, GREEN, RED, edit, fill_in, issue, read, stale_results, verdicts
from tests.support.tournament import TurnBasedLeague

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


def club(**settings):
    return TurnBasedLeague("quidditch", squads=squad(), **settings)


def rows(tab, *own):
    return {tab: [{header.replace("_", " "): cell for header, cell in row.items()} for row in own]}


def order(player, action=None, **more):
    return rows("Orders", {"Player": player, "Action": action, **more})


@pytest.mark.rule("quidditch-5", "quidditch-6", "quidditch-8", "quidditch-10")
@pytest.mark.parametrize(
    ("build", "faults"),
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
def test_e21_new_builds(build, faults):
    assert TurnBasedLeague("quidditch", founded=False).problems(squad(build), 1) == faults


def second_season():
    own = club(turns_per_round="all", meetings=1, cup="no")
    own.finish_season()
    return own


@pytest.mark.rule("quidditch-7", "quidditch-9")
@pytest.mark.parametrize(
    ("cells", "faults"),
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
def test_between_seasons_five_points_can_move_and_earned_experience_is_on_top(cells, faults):
    own = second_season()
    assert list(own.state.squads[1].players[2].skills.values()) == [3, 3, 7, 7, 3]
    assert own.problems({"Squad": {"Dan": cells}}, 1) == faults


@pytest.mark.rule("quidditch-60")
@pytest.mark.parametrize(
    ("edits", "fault"),
    [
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
def test_a_faulty_row_names_its_cell_and_is_dropped(edits, fault):
    own = club()
    assert (own.problems(edits), own.check(edits).orders.plan.orders) == ([fault], ())


@pytest.mark.rule("quidditch-60")
def test_a_round_plays_three_turns_and_rows_stand_until_the_match_ends():
    own = club()
    home, away = own.home, own.away
    own.play(
        {home: rows("Orders", {"Player": "Kim", "Action": "RALLY", "Turn": "2"}, {"Player": "Sam", "Action": "SURVEY"})}
    )
    assert (own.match.turn, own.match.has_rallied) == (4, [True, False])
    assert [(row.player, row.deed) for row in own.views[home].plan.orders] == [("Sam", "SURVEY")]
    assert [own.game.duty(own.views[team]).owed for team in (home, away)] == [False, True]
    assert "Sam (N): SURVEY" in own.play().report(away)


@pytest.mark.rule("quidditch-60")
def test_a_sheet_with_its_cells_cleared_cancels_all_of_a_stored_plan():
    own = club()
    home, secrets = own.home, {"Save rings": "13:1", "Restart": "Dan", "Sam": {"Strategies": "1 2 3"}}
    own.play(
        {home: {**order("Dan", "REST"), **rows("Reactions", {"Player": "Kim", "Reach": "yes"}), "Secrets": secrets}}
    )
    assert own.views[home].plan != Plan()
    cleared = {"Save rings": None, "Restart": None, "Sam": {"Strategies": None}}
    own.play({home: {"Orders": [{}], "Reactions": [{}], "Secrets": cleared}})
    assert own.views[home].plan == Plan()


def test_deleting_an_optional_tab_cancels_what_was_stored_from_it(tmp_path):
    own = club()
    home = own.home
    own.play({home: {**rows("Reactions", {"Player": "Kim", "Reach": "yes"}), "Secrets": {"Save rings": "13:1"}}})
    view = own.views[home]
    with editing(path := issue(GAME, view, tmp_path / "sheet.xlsx")) as sheet:
        del sheet.book["Reactions"], sheet.book["Secrets"]
    typed, problems = read(GAME, view, path)
    assert [problem.code for problem in problems] == ["no-optional-tab"] * 2
    assert GAME.check(view, typed).orders.plan == Plan()


def test_a_row_for_a_turn_gone_by_is_named_on_a_sheet_that_was_sent_ahead():
    own = club().play()
    view = own.views[own.home]
    checked = GAME.check(view, replace(edit(GAME.as_issued(view), order("Kim", "RALLY", Turn="2")), borrowed=True))
    assert ([problem.code for problem in checked.problems], checked.orders.plan.orders) == (["turn-gone"], ())


def test_an_override_that_restores_the_defaults_comes_back_on_the_next_sheet():
    own = club()
    home, reach = own.home, {"Player": "Kim", "Reach": "yes"}
    own.play({home: rows("Reactions", reach, {**reach, "Turn": "8", "Reach": "no"})})
    assert [(row.turn, row.reach) for row in own.check({}, home).orders.plan.reactions] == [(None, True), (8, False)]


def test_the_sheet_shows_each_orders_cost_and_chance():
    own = club()
    view, form = own.views[own.home], Form()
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
    own = club()
    yield (
        own.views[own.home],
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
        ],
    )


def test_the_sheet_and_check_give_the_rulebooks_verdict(libreoffice, tmp_path):
    expected, checked, shown = verdicts(GAME, cases(), libreoffice, tmp_path)
    assert checked == expected
    assert shown == expected


def test_stored_results_are_those_of_a_recalculation(libreoffice, tmp_path):
    assert stale_results(GAME, cases(), libreoffice, tmp_path) == []


def wild_sheet(view, dice):
    """Rows drawn from the sheet's own lists, legal or not."""
    orders, reactions = [], []
    for n in range(30):
        own, player = dice.at(n), dice.pick(view.players, n)
        deed = own.pick([deed for deed in (*ACTIONS, *LONE_FOULS, *RIDERS) if player.role in deed.spec.roles], "deed")

        def maybe(items, odds, own=own):
            return str(own.pick(items, "item", odds)) if items and own.roll(odds, "whether", odds) == 1 else None

        orders.append(
            {
                "Player": player.name,
                "Turn": maybe(range(view.turn, view.turn + 3), 2),
                "When": maybe(list(When), 5),
                "Move to": maybe(list(allowed.moves(view))[:20], 1 if deed in (Deed.MOVE, Deed.CARRY) else 6),
                "Action": str(RIDERS.get(deed, deed)) if deed not in LONE_FOULS else None,
                "Foul": str(deed) if deed not in ACTIONS else None,
                "Target": maybe(list(allowed.targets(view, player, deed)), 3),
                "Choice": maybe(choices(deed, view.rules), 1 if deed is Deed.HARASS else 4),
            }
        )
    for player in view.players:
        cells = {"Keeper": {"Reach": "yes"}, "Beater": {"Targets": str(dice.pick(list(Who)[1:], "aim"))}}.get(
            player.role, {"Dodge": "always"}
        )
        reactions += [{"Player": player.name, **cells}] * (dice.roll(2, player.name) - 1)
    return {"Orders": orders, "Reactions": reactions}


def test_a_fuzzing_captain_reaches_every_action_and_foul():
    own, reached, matches = TurnBasedLeague("quidditch", teams=6), set(), 0
    while matches < 40:
        orders = {}
        for team, view in own.views.items():
            if view.assignment.task in (Task.KICK_OFF, Task.PLAY):
                orders[team] = GAME.check(
                    view, edit(GAME.as_issued(view), wild_sheet(view, Dice("wild").at(view.round, team)))
                ).orders
                again = GAME.check(view, as_sheet(view, orders[team]))
                assert (errors(again.problems), again.orders) == ([], orders[team])
            orders.setdefault(team, GAME.default_orders(view))
        outcome = GAME.resolve(own.state, orders, frozenset(), own.context, own.dice.at(matches))
        own.state, own.context = outcome.state, replace(own.context, round=own.context.round + 1)
        reached |= {line.rule for report in outcome.events for line in report.lines}
        matches += sum("The match ends" in str(line.text) for report in outcome.events for line in report.lines)
        for match in (*own.state.matches, *own.state.previous):
            assert all(
                0 <= player.pe <= 30 and (player.pe or not player.zone or match.verdict) for player in match.flyers
            )
            assert all(len(match.on_pitch(side)) <= 5 for side in (0, 1))
            assert match.holder is None or match.flyers[match.holder].zone
    assert {f"quidditch-{rule}" for rule in range(22, 53)} - reached == set()


def test_secrets_reach_nobody_else_until_they_come_into_play(tmp_path):
    league = League.new(tmp_path / "L", "quidditch")
    with league.office() as office:
        office.add("Teams", "Team", ("Lions",), ("Aigles",))
        office.add("Rosters", "Team", *[(team, *player) for team in ("Lions", "Aigles") for player in PLAYERS])
    league.set_rules(turns_per_round=1, snitch_first=4)
    league.ok("start", "--seed", 1)
    (home, away), leagues = league.fixture(), [league.copy(tmp_path / str(n) / "L") for n in range(2)]
    for own, (ring, stances, sectors, number) in zip(
        leagues, ((13, "1 2 3", "W", 7), (17, "4 5 6", "N S", 33)), strict=True
    ):
        plan = rows(
            "Orders",
            {"Player": "Sam", "Action": "SPOT", "Choice": sectors},
            {"Player": "Sam", "Action": "CATCH", "Choice": number},
            {"Player": "Bob", "Action": "PROTECT", "Choice": int(stances[0]), "Turn": 9},
            *({"Player": name, "Action": "REST"} for name in ("Cléo", "Dan")),
        )
        with own.reply(home) as sheet:
            fill_in(
                sheet,
                {
                    **plan,
                    "Secrets": {"Shot rings": str(ring), "Save rings": f"{ring}:1", "Sam": {"Strategies": stances}},
                },
            )
        with own.reply(away) as sheet:
            fill_in(sheet, rows("Orders", *({"Player": name, "Action": "REST"} for name in ("Cléo", "Dan"))))

    def same():
        for own in leagues:
            own.ok("round", "--force")
        seen = [
            (all_xml(own.path / "master.xlsx"), all_xml(own.issued(away)), all_xml(own.issued(home))) for own in leagues
        ]
        return [ours == theirs for ours, theirs in zip(*seen, strict=True)]

    assert [same() for _turn in range(4)] == [[True, True, False]] * 3 + [[False, False, False]]


def test_the_snitchs_zone_and_the_hints_are_only_in_the_spotters_workbook():
    own = club(turns_per_round=1)
    home, away = own.home, own.away
    while not own.state.matches or not own.match.spotted_on:
        own.play({away: order("Sam", "REST")})
    zone = own.match.snitch

    def pages(team):
        GAME.lay_out(own.views[team], GAME.as_issued(own.views[team]), form := Form())
        return " ".join(
            str(cell) for page in form.handouts if page.name != "Actions" for cell, _style in page.cells.values()
        )

    public = GAME.publish(own.state, own.outcome.events, own.context)
    drawn = " ".join(str(cell) for cell, _style in public.drawings[0].cells.values())
    assert ["SNITCH" in text for text in (pages(home), pages(away), drawn)] == [True, False, False]
    assert [f"The Snitch is on {zone}" in own.report(team) for team in (home, away)] == [True, False]
    assert (own.views[away].match.snitch, own.views[away].match.withheld, own.views[away].match.secrets[0].owls) == (
        None,
        [],
        [],
    )
