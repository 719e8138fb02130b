"""A league whose master is copied into a fresh office is the same league."""

from dataclasses import replace
from functools import cache
from itertools import islice

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from league_xl.core.i18n import _, speaking
from league_xl.core.league_rules.house_rules import Gives, HouseRule
from league_xl.core.orders.tables import stored
from league_xl.core.problems import errors
from league_xl.games.f1.engines.makers import list_price, may_owe_generation_fee
from league_xl.games.f1.office import tabs as office
from league_xl.games.f1.office.read import races_to_come, with_full_list
from league_xl.games.f1.rules import Rules
from league_xl.testing.playthrough import new_context, play_rounds
from tests.support.games.f1 import GAME, Paddock, evolve, published
from tests.support.games.f1_past import COPIED_FROM, opened
from tests.support.league import League, run
from tests.support.rulings import ruled

ROUNDS = 24
"""Three seasons of a winter and six races, of which one is at a table."""


@cache
def history():
    """The state and the context before each round."""
    context = new_context(GAME, 5, starting_cash=30_000_000)
    modes = ("simulated", "simulated", "table", "simulated", "simulated", "simulated")
    races = [{office.WEEK: 1 + 3 * n, office.CIRCUIT: "Parkland", office.PLAYED: mode} for n, mode in enumerate(modes)]
    pole = HouseRule("Pole", "pole", 1, None, Gives.POINTS, 1)
    context = replace(context, office={**context.office, "Races": stored(races)}, house_rules=(pole,))
    return [(played.state, played.context) for played in islice(play_rounds(GAME, context, "a"), ROUNDS + 1)]


def moved_on(state, context):
    master = published(state, [], context)
    opening = opened(context, state.season, **{tab: master[_(source)] for tab, source in COPIED_FROM.items()})
    assert [str(problem) for problem in errors(opening.problems)] == []
    return opening.state, replace(context, round=opening.round)


def remembered(state, context):
    """All that the rules will read again, but the teams' secret orders."""
    state = with_full_list(replace(state, weekend=None), context)

    def model(it):
        return it and (it.name, it.ratings, None if it.proven else it.ready)

    def maker(it):
        models = [model(one) for one in (*it.models, it.old)]
        factory = (it.first_design, it.added, it.moved, may_owe_generation_fee(it)) if it.owner else None
        price = None if it.owner else list_price(it, Rules())
        return models, it.cp, it.owner, it.kept, state.winter and it.last_season, factory, price

    def team(it):
        contract = it.contract and replace(it.contract, maker=state.makers[it.contract.maker].name)
        units = [(unit.number, model(unit.model), unit.metres, unit.outings, unit.maker) for unit in it.units]
        evolutions = {one.name for one in state.makers[it.deal.maker].models if not one.proven} if contract else set()
        run_in = evolutions & set(it.raced), it.tested
        return it.drivers, it.popularity, contract, units, it.next_unit, it.buys_old, run_in

    return {
        "season": (state.season, state.winter, state.order, state.idle_upgraded, state.used),
        "makers": {it.name: maker(it) for it in state.makers.values()},
        "teams": {number: team(it) for number, it in state.stables.items()},
        "races left": races_to_come(state, context),
    }


@pytest.mark.slow
@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.integers(0, ROUNDS), st.sampled_from(["en", "fr"]))
@example(0, "en")
@example(4, "en")
@example(16, "fr")
def test_after_any_number_of_rounds_the_copy_is_the_same_league(rounds, language):
    before = history()[rounds]
    with speaking(language):
        after = moved_on(*before)
    assert remembered(*after) == remembered(*before)
    masters = [published(state, [], context) for state, context in (before, after)]
    for tab in ("Standings", "Drivers", "Rosters", "Contracts"):
        assert masters[1][tab] == masters[0][tab]


def test_customers_test_laps_and_engines_that_rulings_have_touched_carry_too():
    rosters = {3: {"Factory": "yes"}, 4: {"Maker": "C", "Price": 900_000}}
    paddock = Paddock(4, makers={"A": {"CP": 1}}, rosters=rosters).race()
    paddock.race({1: {**evolve(Life=1), "Engines": {"E3": {"Buy": "latest", "Test laps": 2}}}})
    for cells in ((2, "move", "E1", "Team 3"), (2, "correct", "E2", "Power 6")):
        paddock.state = ruled(GAME, paddock.state, paddock.context, *cells)
    assert paddock.state.stables[1].tested == {"Mk2": 2}
    assert remembered(*moved_on(paddock.state, paddock.context)) == remembered(paddock.state, paddock.context)


def new_league(path):
    """Four races, with house rules and tables that `audit` has to follow."""
    league = League.new(path, "f1")
    with league.office() as book:
        book.book["Races"].delete_rows(8, 8)
        book.add("Teams", "Team", ("Rouge",), ("Bleu",), ("Vert",))
        book.add(
            "House rules",
            "Name",
            ("Pole", "pole", 1, None, "league points", 1),
            ("Podium", "finishing place", None, 3, "cash", 30_000),
            ("Both home", "cars finished", 2, None, "cash", 500),
            ("Late", "sheet in time", None, 0, "cash", -7),
        )
        book.add("Tables", "Table", ("points", 1, 25), ("race_prize", 2, 9000), ("season_prize", 1, 5_000_000))
    return league


def cash(league, column):
    return {row["Team"]: row[column] for row in league.master().rows("Revenue", "Team") if row["Team"] != "Total"}


@pytest.mark.slow
@pytest.mark.rule("f1-10.8")
def test_a_league_moves_on_through_real_files_and_plays_into_its_next_season(tmp_path):
    old = new_league(tmp_path / "Old")
    old.ok("start", "--seed", 1)
    for _round in range(3):
        old.play()
    master, closing = old.master(), cash(old, "Closing")
    new = new_league(tmp_path / "New")
    with new.office() as book:
        book.label("League", "Season").value = 16
        book.add("Honours", "Season", (15, "Constructors", "Bleu"))
        for team in ("Rouge", "Bleu", "Vert"):
            book.cell("Teams", "Team", team, "Cash").value = closing[team]
        for tab, source in COPIED_FROM.items():
            book.book[tab].delete_rows(3, book.book[tab].max_row)
            for row, cells in enumerate(master.book[source].iter_rows(min_row=3, values_only=True), 3):
                for column, cell in enumerate(cells, 1):
                    book.book[tab].cell(row, column, cell)
    assert "Race 3" in new.ok("check")
    new.ok("start", "--seed", 2)
    for tab, first in (("Standings", "Rank"), ("Drivers", "Rank"), ("Rosters", "Team"), ("Fixtures", "Round")):
        assert new.master().rows(tab, first) == master.rows(tab, first)
    assert cash(new, "Closing") == closing

    new.rules(("Bleu", "points", None, -2), ("Vert", "award", 1, 1, "A protest", 1))
    new.ok("round", "--use-defaults", "--force")
    assert [row["Amount"] for row in new.master().rows("Ledger", "Entry") if row["Note"] == "Late"] == [7, 7, 7]
    new.ok("audit")
    new.play()
    assert run("audit", new.path / "master-season-16.xlsx").exit_code == 0
    new.play()
    new.ok("audit")
    new.ok("verify")
    assert [row["Season"] for row in new.master().rows("Honours", "Season")] == [16, 15]


def test_a_season_that_is_all_run_starts_through_real_files_at_the_next_winter(tmp_path):
    league = new_league(tmp_path / "Prix")
    with league.office() as book:
        contracts = (("Rouge", "Cendrix"), ("Bleu", "Istrane"), ("Vert", "Alcyon"))
        book.add("Rosters", "Team", *[(team, None, None, maker) for team, maker in contracts])
        circuits = [row["Circuit"] for row in book.rows("Races", "Week")]
        book.add("Results", "Round", *[(n, circuit, 1, "Ana", "Vert") for n, circuit in enumerate(circuits, 1)])
    league.ok("start")
    [champions] = league.master().rows("Honours", "Season")
    assert (champions["Constructor"], champions["Points"], champions["Driver"]) == ("Vert", 4 * 25, "Ana")
    assert cash(league, "Closing") == dict.fromkeys(("Rouge", "Bleu", "Vert"), 10_000_000)
