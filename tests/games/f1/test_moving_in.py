"""A league that moves in, as its game master types it."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league_xl.core.league_rules.house_rules import Gives, HouseRule
from league_xl.core.orders.tables import stored
from league_xl.core.past import PastHonour
from league_xl.core.problems import errors
from league_xl.games.f1.model import Archive, Ratings
from league_xl.games.f1.office import tabs as office
from tests.support.games.f1 import GAME, M, Paddock
from tests.support.games.f1_past import TABLES, opened
from tests.support.rulings import ruled

ROSTERS = [
    {"Team": "Team 1", "Maker": "A", "Driver 1": "Ana", "Driver 2": "Bob"},
    {"Team": "Team 2", "Maker": "B", "Driver 1": "Cyd", "Driver 2": "Éloi"},
    {"Team": "Team 3", "Maker": "C"},
]
RATED = {"Power": 5, "Strength": 3, "Reliability": 14, "Mechanics": 5, "Life": 50}


def office_with(*house_rules):
    """Four races, in weeks 1, 4, 7 and 10. The second and the last are at a table."""
    paddock = Paddock().under(*house_rules)
    races = [("Harbour", "simulated"), ("Parkland", "table"), ("Airfield", "simulated"), ("Harbour", "table")]
    rows = [dict(zip(office.RACES.columns, (1 + 3 * n, *race), strict=True)) for n, race in enumerate(races)]
    paddock.context = replace(paddock.context, office={**paddock.context.office, "Races": stored(rows)})
    return paddock


def moved(*house_rules, **tabs):
    paddock = office_with(*house_rules)
    opening = opened(paddock.context, **{"Rosters": ROSTERS, **tabs})
    assert [str(problem) for problem in errors(opening.problems)] == []
    paddock.state, paddock.context = opening.state, replace(paddock.context, round=opening.round)
    paddock.warnings = [problem.code for problem in opening.problems]
    return paddock


def race(circuit, *drivers, **cells):
    return [{"Circuit": circuit, "Place": n, "Driver": driver, **cells} for n, driver in enumerate(drivers, 1)]


def rosters(**first):
    return [ROSTERS[0] | {header.replace("_", " "): cell for header, cell in first.items()}, *ROSTERS[1:]]


def points(paddock, tab="Standings", of="Team"):
    return {row[of]: row["Points"] for row in paddock.master(tab) if row["Points"]}


TWO_RACES = [*race("PARKLAND", "eloi", "Ana"), *race("harbour", "Ana", "Bob", "Cyd")]


@pytest.mark.rule("f1-10.1", "f1-10.8")
def test_places_alone_give_both_tables_and_the_next_race():
    paddock = moved(season=16, Results=TWO_RACES)
    assert points(paddock) == {"Team 1": 26, "Team 2": 16}
    assert points(paddock, "Drivers", "Driver") == {"Ana": 18, "Éloi": 10, "Bob": 8, "Cyd": 6}
    view = paddock.view()
    assert (view.season, view.round, view.race.number, view.race.week, paddock.warnings) == (16, 4, 3, 7, [])
    assert {(row["Round"], row["Imported"]) for row in paddock.master("Results")} == {(1, "yes"), (3, "yes")}


def test_results_name_the_drivers_that_rosters_left_blank():
    paddock = moved(Results=race("Harbour", "Yan", "Zoé", Team="team3"))
    assert paddock.state.stables[3].drivers == ("Yan", "Zoé")


@pytest.mark.rule("f1-10.5", "f1-10.6")
def test_imported_races_count_for_the_seasons_end():
    wins = [row for circuit in ("Harbour", "Parkland", "Airfield") for row in race(circuit, "1", "2", Team="Team 3")]
    paddock = moved(season=9, Results=wins).race()
    assert [paddock.paid("10.5", team) for team in (3, 1, 2)] == [4 * M, 3 * M, 2 * M]
    assert (paddock.state.season, paddock.state.stables[3].popularity) == (10, 9)
    assert paddock.master("Honours")[0]["Points"] == 3 * 18 + 4 + 3


def test_a_season_that_is_all_run_opens_at_the_next_winter():
    last = [*race("Airfield", "Cyd"), *race("Harbour", "Cyd", Round=4)]
    paddock = moved(season=9, Results=[*(row | {"Round": 1} for row in TWO_RACES), *last])
    assert (paddock.state.season, paddock.state.winter, paddock.context.round) == (10, True, 7)
    assert (paddock.state.order, paddock.warnings) == ((2, 1, 3), ["season-complete"])
    assert paddock.play().view().race.number == 1


def test_imported_races_earn_house_points_and_take_awards():
    paddock = moved(HouseRule("Win", "finishing place", 1, 1, Gives.POINTS, 5), Results=TWO_RACES)
    assert points(paddock) == {"Team 1": 31, "Team 2": 21}
    # Team 3 has no row in that race.
    paddock.state = ruled(GAME, paddock.state, paddock.context, 3, "award", "1", "1", round=1)
    assert points(paddock) == {"Team 1": 8 + 6 + 8, "Team 2": 5 + 15, "Team 3": 15}


def test_a_place_that_no_car_took_stays_empty_and_another_scale_is_pointed_out():
    paddock = moved(Results=[{"Circuit": "Harbour", "Place": 2, "Driver": "Ana", "Points": 18}])
    assert (points(paddock), paddock.warnings) == ({"Team 1": 8}, ["place-left-out", "other-points"])


@pytest.mark.rule("f1-8.13")
@pytest.mark.parametrize(("results", "upgrades"), [(TWO_RACES[2:], True), (TWO_RACES, False)])
def test_idle_makers_have_their_upgrade_once(results, upgrades):
    paddock = moved(Results=results)
    paddock.race() if paddock.view().race.at_table else paddock.play()
    assert any(news.rule == "f1-8.13" for news in paddock.news) == upgrades


@pytest.mark.rule("f1-8.6", "f1-8.8.2", "f1-8.9.1")
def test_models_and_engines_take_what_is_blank_from_what_came_before():
    models = [{"Maker": "a", "Model": "mk 2", "Power": 5, "CP": 7}, {"Maker": "A", "Model": "Mk3", "Ready in week": 9}]
    engines = [
        {"Team": "Team 1"},
        {"Team": "Team 1", "Engine": "e4", "Model": "Mk1", "km left": "12,5 km", "Outings": 3},
    ]
    paddock = moved(Results=TWO_RACES, Models=models, Engines=engines)
    assert (paddock.maker().cp, paddock.contract().price) == (7, M)
    assert [(model.ratings.power, model.ready) for model in paddock.maker().models] == [(3, 0), (5, 0), (5, 9)]
    assert {name: (u.model.name, u.metres, u.outings) for name, u in paddock.units().items()} == {
        "E4": ("Mk1", 12_500, 3),
        "E5": ("Mk2", 50_000, 0),
    }


def test_a_contract_that_has_run_out_opens_the_league_in_winter():
    paddock = moved(Rosters=rosters(Seasons=0), Models=[{"Maker": "A", "Model": "last season's", **RATED}])
    assert (paddock.state.winter, paddock.context.round, paddock.warnings) == (True, 0, ["opens-in-winter"])
    assert paddock.maker().last_season == Archive(Ratings(5, 3, 14, 5, 5))


def test_past_honours_share_their_seasons_row():
    titles = [("Constructors' title", "Team 1"), ("Champion des pilotes", "Ana"), ("Best new driver", "Bob")]
    [row] = moved(season=9, honours=[PastHonour(8, *title) for title in titles]).master("Honours")
    assert (row["Constructor"], row["Driver"], row["Other titles"]) == ("Team 1", "Ana", "Best new driver: Bob")


def engine(**cells):
    return {"Engines": [{"Team": "Team 1", **{header.replace("_", " "): cell for header, cell in cells.items()}}]}


@pytest.mark.parametrize(
    ("tabs", "code", "cell"),
    [
        ({"Results": race("Monza", "Ana")}, "not-on-races", "Circuit 1"),
        ({"Results": race("Parkland", "Ana")}, "race-skipped", "Circuit 1"),
        (
            {"Results": [race("Airfield", "Ana", Round=n)[0] for n in (1, 2)] + TWO_RACES},
            "raced-too-often",
            "Circuit 2",
        ),
        ({"Results": race("Harbour", "Anna")}, "unknown-driver", "Driver 1"),
        ({"Results": race("Harbour", "Cyd", Team="Team 1")}, "unknown-driver", "Driver 1"),
        ({"Results": race("Harbour", "Ana", Team="Team 9")}, "unknown-team", "Team 1"),
        ({"Results": race("Harbour", "Ana", "ana")}, "listed-twice", "Driver 2"),
        ({"Results": race("Harbour", "Ana", "Bob", Place=1)}, "listed-twice", "Place 2"),
        ({"Results": race("Harbour", "Ana", "Bob", Grid=1)}, "listed-twice", "Grid 2"),
        ({"Results": race("Harbour", "Ana", Retired="engine")}, "placed-and-retired", "Retired 1"),
        ({"Results": race("Harbour", "Ana", Laps=4)}, "past-limits", "Laps 1"),
        ({"Results": TWO_RACES, "Rosters": []}, "needs-contracts", "Circuit 1"),
        ({"Results": TWO_RACES, "Rosters": rosters(Maker=None)}, "winter-and-season", "Maker 1"),
        ({"Rosters": rosters(Maker=None, Price=M)}, "terms-without-maker", "Maker 1"),
        ({"Rosters": rosters(Seasons=3, Signed_for=2)}, "past-limits", "Signed for 1"),
        ({"Rosters": rosters(Buys_old="yes")}, "no-old-model", "Buys old 1"),
        ({"Rosters": rosters(Test_laps="Mk2: 3")}, "model-list", "Test laps 1"),
        ({"Models": [{"Maker": "A", "Model": "V10"}]}, "model-name", "Model 1"),
        ({"Models": [{"Maker": "A", "Model": "Mk3"}]}, "model-gap", "Model 1"),
        ({"Models": [{"Maker": "Aa", "CP": 3}]}, "no-rating", "Power 1"),
        ({"Models": [{"Maker": "A", "Strength": 6}]}, "past-limits", "Strength 1"),
        ({"Models": [{"Maker": "A", "Ready in week": 6}]}, "not-for-this-model", "Ready in week 1"),
        ({"Models": [{"Maker": "A", "CP": 1}, {"Maker": "A", "Model": "Mk2", "CP": 2}]}, "said-otherwise", "CP 2"),
        ({"Models": [{"Maker": "A", "Model": n} for n in ("Mk2, week 9", "Mk3")]}, "ready-too-soon", "Ready in week 2"),
        ({"Models": [{"Maker": "A", "Model": "Mk2"}], "Rosters": []}, "model-in-winter", "Model 1"),
        (engine(Model="Mk2"), "model-not-on-sale", "Model 1"),
        (engine(km_left=50.001), "km-past-life", "km left 1"),
        (engine(km_left=0), "km-past-life", "km left 1"),
        (engine(Life=45), "odd-life", "Life 1"),
        (engine(Maker="Z"), "unknown-maker", "Maker 1"),
        ({"Engines": [{"Team": "Team 1"}] * 9}, "stock-too-large", "Team 9"),
        ({"Engines": [{"Team": "Team 1", "Engine": name} for name in ("E1", 1)]}, "listed-twice", "Engine 2"),
    ],
)
def test_a_mistake_is_one_error_at_its_cell(tabs, code, cell):
    opening = opened(office_with().context, **{"Rosters": ROSTERS, **tabs})
    assert [(problem.code, problem.place.cell) for problem in errors(opening.problems)] == [(code, cell)]


SOUND = {
    "Rosters": ROSTERS,
    "Results": TWO_RACES,
    "Models": [{"Maker": "A", "Model": "Mk2"}, {"Maker": "B", "Model": "old", **RATED}],
    "Engines": [{"Team": "Team 1"}, {"Team": "Team 2", "Model": "old"}],
}
SLIPS = st.tuples(
    st.sampled_from([(name, column.header) for name, table in TABLES.items() for column in table.columns]),
    st.integers(0, 1),
    st.sampled_from([None, 0, 1, 2, 3, 60, -1, "?", "yes", "A", "B", "Mk1", "Mk2", "old", "Team 2", "Airfield"]),
)


@pytest.mark.slow
@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(SLIPS, min_size=1, max_size=3))
def test_whatever_is_typed_is_refused_at_a_cell_or_can_be_published(slips):
    tabs = {name: [dict(row) for row in rows] for name, rows in SOUND.items()}
    for (name, header), row, cell in slips:
        tabs[name][row][header] = cell
    context = office_with().context
    opening = opened(context, **tabs)
    assert all(problem.place.cell for problem in errors(opening.problems))
    if not errors(opening.problems):
        assert len(GAME.publish(opening.state, [], replace(context, round=opening.round)).standings.rows) == 3
