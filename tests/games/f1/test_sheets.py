"""The order sheets' own formulas, against `check` and against what the round then does."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from league_xl.core.i18n import catalogue
from league_xl.core.layout.formula import Formula
from league_xl.core.orders.form import Form
from league_xl.core.problems import errors
from tests.support.games.f1 import GAME, M, Paddock, buy, engines, evolve, out, wish
from tests.support.sheets import AMBER, GREEN, RED, OnReceipt, edit, stale_results, verdicts

OWNER = {1: {"Factory": "yes"}}
RICH = {"A": {"CP": 9, "Turbo": 1}}


def stocked():
    return Paddock(makers=RICH, cash=4 * M).race().give((50, 0), (27, 2), (9, 3), (4, 4), (50, 0), (30, 1))


def car(**cells):
    return {"Car 1": {label.replace("_", " "): value for label, value in cells.items()}}


def business(**cells):
    return {"Business": {label.replace("_", " "): value for label, value in cells.items()}}


def dice(rolls):
    return {"Dice": {"Team 1": {"Rolls": rolls}}}


def upgrades(*rows):
    return {
        "Upgrades": {n: dict(zip(("Element", "Add", "Remove"), row, strict=False)) for n, row in enumerate(rows, 1)}
    }


def cases():
    """For each seat's view: its edits, with the light that the rulebook calls for."""
    at_table = Paddock().play()

    def results(**changes):
        """A change's name gives its team and its car: c12 is team 1's car 2."""
        rows = at_table.results({(1, 1): out(laps=1)})["Results"]
        for (_c, team, number), cells in changes.items():
            rows[f"Team {team}", int(number)] |= cells
        return {"Results": rows}

    yield (
        stocked().view(),
        [
            ({}, GREEN),
            (engines(("E4", "E2"), ("E1", "E5"), ("E6", "auto")), GREEN),
            (engines(("E4", "E2"), ("E1", "E5"), ("E6", "E3")), RED),
            (engines(race=("E4", None)), RED),
            (engines(("E3", None), ("E3", None)), AMBER),
            (engines(("E1", "E1")), RED),
            (engines(race=("E7", None)), RED),
            (engines(race=("E99", None)), RED),
            ({**buy("E7"), **engines(race=("e7 ", None))}, GREEN),
            ({"Engines": {"E1": {"Scrap": "oui"}}, **engines(race=("E1", None))}, RED),
            (buy("E7", "E9"), GREEN),
            (buy("E7", "E8", "E9"), RED),
            (buy("E7", model="Mk9"), RED),
            ({"Engines": {"E1": {"Test laps": 3}}}, AMBER),
            ({"Engines": {"E1": {"Test laps": 4}, "E2": {"Test laps": 3}}}, RED),
            ({"Engines": {"E3": {"Test laps": 3}}}, RED),
            ({"Engines": {"E8": {"Test laps": 1}}}, RED),
            ({**evolve(Life=1), "Engines": {"E7": {"Buy": "latest", "Test laps": 3}}}, GREEN),
            (car(Race_trade="+power", Qualifying_pit_trade="pit"), GREEN),
            (car(Qualifying_pit_trade="pit", Race_pit_trade="turbo"), RED),
            (car(Race_trade="both"), RED),
            (car(Tyres=7), RED),
            (car(Tyres=5), AMBER),
            (car(Tyres=None, Body=None), GREEN),
            (car(Tyres=0), RED),
            (car(Pit_at=2, Highest_power="8"), GREEN),
            (car(Highest_power=10), RED),
            (evolve(Power=3, Reliability=1), GREEN),
            (evolve(Power=5), RED),
            (evolve(Turbo_points=3), RED),
            (evolve(From_turbo=1, Turbo_points=1), RED),
            (business(Research_dice=40, Cash_floor=500_000), GREEN),
            (business(Cash_floor="$1.5M"), OnReceipt(GREEN)),
            (car(Race_engine="-"), GREEN),
            (buy("E7", model=catalogue("fr").gettext("latest")), GREEN),
            (business(New_maker="D"), GREEN),
            (business(New_maker="D", Research_dice=1), AMBER),
            ({**business(New_maker="D"), **buy("E7", "E8")}, RED),
            (business(New_maker="B"), RED),
            (business(New_maker="D", Agreed_price=5), RED),
            (business(Buy_a_factory="yes"), RED),
        ],
    )
    yield (
        Paddock(makers={"A": {"CP": 9, "Power": 6}}, rosters=OWNER, cash=3 * M).view(),
        [
            (buy("E1", "E2", "E3"), GREEN),
            # The fee and one engine leave too little for the other car's.
            ({**evolve(Power=1, Reliability=1), **buy("E1")}, AMBER),
            ({**evolve(Power=1, Reliability=1), **buy("E1", "E2")}, RED),
            (car(Race_trade="power"), GREEN),
            ({**evolve(Power=2), **car(Race_trade="power")}, RED),
            (car(Race_pit_trade="turbo"), RED),
            ({**evolve(To_turbo=1), **car(Race_pit_trade="turbo")}, GREEN),
            ({"Sales": {"Team 2": {"Price": 900_000}}}, GREEN),
            ({"Sales": {"Team 2": {"Price": "a lot"}}}, RED),
            (business(Buy_a_factory="yes"), RED),
            (business(New_maker="D"), RED),
        ],
    )
    yield (
        Paddock(cash=2 * M).view(),
        [
            ({}, GREEN),
            (business(Research_dice=9, Cash_floor=0), GREEN),
            ({"Engines": {"E1": {"Buy": "latest", "Test laps": 1}}}, AMBER),
            (buy("E1", "E2"), GREEN),
        ],
    )
    yield Paddock(cash=M).view(), [({}, AMBER), (car(Race_trade="power"), AMBER)]
    yield Paddock(cash=-M).view(), [({}, AMBER), (car(Race_trade="power"), RED)]
    yield Paddock(cash=-M, engine_on_credit="usual").view(), [({}, GREEN), (car(Race_trade="power"), GREEN)]
    winter = Paddock(weeks=[1], makers=RICH, rosters={**OWNER, 3: {"Seasons": 3}}, cash=M).race()
    yield (
        winter.view(1),
        [
            (upgrades(("Mechanics", None, 2), ("Power", None)), GREEN),
            (upgrades(("Power", None, 2), ("Power", None, 2)), RED),
            (upgrades((None, 2)), RED),
        ],
    )
    yield (
        winter.view(2),
        [
            ({}, GREEN),
            (wish("D", ("A", 900_000), "B", Seasons=3, Partnership=25), GREEN),
            (wish("A"), RED),
            (wish("D", "D"), RED),
            (wish("C"), RED),
            (wish("D", Partnership=3), RED),
            (wish("D", Partnership=0.2), OnReceipt(RED)),
            (wish("D", Partnership="25%"), OnReceipt(GREEN)),
            ({"Drivers": {"Driver 1": "Ōta", "Driver 2": "ota"}}, OnReceipt(RED)),
            (wish(Buy_a_factory="yes"), RED),
            ({"Drivers": {"Driver 1": "Zoé", "Driver 2": "zoe"}}, RED),
            ({"Old model": {"Start with": "last season's", 1: {"Give up": "Life", "At most": 1}}}, GREEN),
            ({"Old model": {1: {"At most": 1}}}, RED),
        ],
    )
    yield winter.view(3), [({}, GREEN), (wish("D"), RED), (wish("D", Break_contract="yes"), GREEN)]
    yield winter.view(3), [(wish(Seasons=2), RED), (wish(Partnership=10), RED)]
    yield winter.view(2), [({"Old model": {1: {"Give up": "Life"}}}, RED)]
    yield (
        at_table.view(0),
        [
            ({}, RED),
            ({"Results": {"Simulate": "yes"}}, GREEN),
            (results(), GREEN),
            ({"Results": {**results()["Results"], "Simulate": "yes"}}, RED),
            (results(c12={"Place": 2}), RED),
            (results(c32={"Place": 6}), RED),
            (results(c12={"Retired": "engine"}), RED),
            (results(c11={"Laps": None}), RED),
            (results(c11={"Laps": 3}), RED),
            (results(c12={"Laps": 2}), RED),
            (results(c11={"Grid": 2}), RED),
            (results(c11={"Blew": "yes", "Race engine": "new", "Grid": 1}), GREEN),
            (results(c11={"Blew": "yes", "Qualifying laps": 0}), RED),
            (results(c11={"Race engine": "E2"}), RED),
            (results(c11={"Blew": "yes", "Race engine": "E1"}), RED),
            (results(c11={"Qualifying laps": 8, "Race engine": "E1"}), RED),
            (results(c12={"Laps": "-", "Qualifying laps": "-", "Race engine": "auto"}), GREEN),
            ({"Results": {"Simulate": "yes", ("Team 1", 1): {"Retired": "none"}}}, GREEN),
            ({"Results": {"Simulate": "yes", ("Team 1", 1): {"Race engine": "E1"}}}, RED),
            ({**results(), **dice("1 11, 20;1")}, GREEN),
            ({**results(), **dice("6 21")}, RED),
            ({**results(), **dice("6-17")}, RED),
        ],
    )
    # Both race engines blow in qualifying, and E3 is the only standby.
    at_table = Paddock().give((50, 0), (50, 0), (50, 0)).play({1: engines(("E1", "E2"), ("E1", "E2"))})
    blown, standby = {"Blew": "yes"}, {"Blew": "yes", "Race engine": "E3"}
    yield (
        at_table.view(0),
        [
            (results(c11=standby, c12=standby), RED),
            (results(c11=blown, c12=standby), RED),
            (results(c11=standby, c12=blown), GREEN),
            (results(c11={}, c12=standby), GREEN),
            (results(c11={**blown, "Retired": "DNS", "Laps": None}, c12=standby), GREEN),
        ],
    )


@pytest.mark.slow
def test_the_sheet_and_check_give_the_rulebooks_verdict(libreoffice, tmp_path):
    expected, checked, shown_by_sheet = verdicts(GAME, cases(), libreoffice, tmp_path)
    assert checked == expected
    assert shown_by_sheet == expected


@pytest.mark.slow
def test_stored_results_are_those_of_a_recalculation(libreoffice, tmp_path):
    assert stale_results(GAME, cases(), libreoffice, tmp_path) == []


def shown(paddock, edits, tab):
    """A tab's cells by the label of their row."""
    view, form = paddock.view(), Form()
    GAME.lay_out(view, edit(GAME.as_issued(view), edits), form)
    [page] = [page for page in form.pages if page.name == tab]
    rows = {}
    for (row, _column), (content, _style) in sorted(page.cells.items()):
        rows.setdefault(row, []).append(content.value if isinstance(content, Formula) else content)
    return {cells[0]: cells[1:] for cells in rows.values()}


def test_the_forecast_of_a_new_engine():
    rows = shown(Paddock(), car(Race_trade="strength"), "Car 1")
    # Reliability 14 fails 3 times in 10. Power 1 survives two dice with odds of 0.7 x 0.7.
    assert rows["Qualifying"] == ["A new one", 50, 1, pytest.approx(2.7), 2]
    assert rows["Race"] == ["A new one", pytest.approx(44.33), 2, pytest.approx(0.49), 4]


def test_the_upgrades_tab_shows_what_the_first_choice_would_give():
    paddock = Paddock(rosters=False, makers={"D": {"CP": 9, "Power": 8}})
    rows = shown(
        paddock,
        {**wish("D"), **upgrades(("Power", None), ("To turbo", None), ("Turbo points", 2), ("Strength", 1))},
        "Upgrades",
    )
    assert [rows[n][2:4] for n in (1, 2, 3, 4)] == [[1, 7], [1, 4], [2, 2], [0, 2]]


units = st.lists(st.tuples(st.sampled_from([2, 4.999, 5, 10.669, 10.670, 30, 50]), st.integers(0, 4)), max_size=8)
names = st.tuples(*[st.none() | st.none() | st.integers(1, 6).map("E{}".format)] * 2)


@pytest.mark.slow
@given(units, st.integers(0, 2), names, names, names, st.booleans())
def test_the_sheet_foretells_the_engines_and_the_cash(stock, bought, qualifying, race, spare, evolves):
    paddock = Paddock(makers=RICH, rosters={1: {"Partnership": 10}}).give(*stock)
    edits = {**engines(qualifying, race, spare), **buy(*(f"E{len(stock) + n + 1}" for n in range(bought)))}
    edits |= evolve(Power=2 if evolves else 0)
    for problem in errors(paddock.check(edits).problems):
        if problem.place.tab != "Engines":
            edits[problem.place.tab][problem.place.cell] = None
    assume(not errors(paddock.check(edits).problems))
    forecasts = [shown(paddock, edits, f"Car {number}") for number in (1, 2)]
    after = shown(paddock, edits, "Business")["After the race"][0]
    on_the_sheet = {f"E{n + 1}" for n in range(len(stock) + bought)}
    paddock.play({1: edits})
    for number, forecast in enumerate(forecasts, 1):
        for session, setup in (
            ("Qualifying", paddock.card(1, number).qualifying),
            ("Race", paddock.card(1, number).race[0]),
        ):
            name = setup.unit.name if setup.unit.name in on_the_sheet else "A new one"
            assert forecast[session][:3] == [name, setup.unit.metres / 1000, len(setup.dice)]
    assert paddock.finish().context.cash[1] - paddock.paid("10.4") == after
