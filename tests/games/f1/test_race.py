"""The race, turn by turn. A test that is about a rule, not the driver's judgement, tells him what to do."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league_xl.core.dice import Dice
from league_xl.games.f1.model import Cause, Risk, TurboUse
from league_xl.games.f1.office.shipped import CIRCUITS
from league_xl.games.f1.race.car import Car, Track, Trim
from league_xl.games.f1.race.circuit import Circuit, Segment, course_of
from league_xl.games.f1.race.driver import Driver, Shift
from league_xl.games.f1.race.incidents import Happening, Incident, seen_from_the_stands
from league_xl.games.f1.race.plans import RACE, SOLO, plans_of
from league_xl.games.f1.race.sessions import Run, grid_of, qualify, race
from league_xl.games.f1.race.turn import Turn
from league_xl.games.f1.rules import Rules
from tests.support.games.dice import Loaded

RULES = Rules()
GEARS = dict(enumerate(RULES.gearbox.dice, 1))


def circuit(*segments, laps=2):
    parts = tuple(Segment("", *(part if isinstance(part, tuple) else (part,))) for part in segments)
    return Circuit("Test", laps, 35, 35 * sum(segment.cells for segment in parts), parts)


STRAIGHT = circuit(300)
# With a grid of one row, row n is cell n. The corners are rows 41-44 (1 stop), 47-50 (1) and 81-88 (2).
TWISTY = circuit(40, (4, 1), 2, (4, 1), 30, (8, 2), 32)


def car(row=10, gear=4, power=0, engine=3, turbo=0, doubled=False, number=1, **wear):
    driving = replace(RULES.usual_driving, **{k: wear.pop(k) for k in ("top_power", "pit_at", "risk") if k in wear})
    racer = Car((number, 1), Trim(power, engine, turbo, 2, doubled), driving, row, gear=gear)
    vars(racer).update(wear)
    return racer


@pytest.fixture
def turn(monkeypatch):
    def play(racer, *others, gear=None, roll=None, turbo=False, on=STRAIGHT, solo=False, number=2, **dice):
        course = course_of(on, on.laps, 1)
        with monkeypatch.context() as patch:
            if gear:
                patch.setattr(Driver, "shift", lambda _self: Shift(gear, max(0, racer.gear - gear - 1), turbo))
            faces = {"strain": 20, "contact": 20, "pit": 20, "start": 10, **dice}
            if roll:
                faces["gear"] = GEARS[gear].index(roll) + 1
            track = Track(course, [racer, *others], RULES, solo=solo)
            Turn(
                racer,
                number,
                track,
                plans_of(course, SOLO if solo else RACE, 7, RULES.gearbox),
                Loaded("", forced=faces),
            ).play()
        return racer

    return play


def rolls(racer, rule):
    return sum(line.values["rule"] == f"f1-{rule}" and "d20" in str(line) for line in racer.log)


@pytest.mark.rule("f1-9.1")
def test_each_gear_has_the_rulebooks_die():
    assert [(min(die), max(die), len(die)) for die in GEARS.values()] == [
        (1, 2, 2),
        (2, 4, 6),
        (4, 8, 8),
        (7, 12, 6),
        (11, 20, 10),
        (21, 30, 10),
    ]
    assert (sum(GEARS[2]), sum(GEARS[3])) == (20, 51)


@pytest.mark.rule("f1-8.1")
@pytest.mark.parametrize(("roll", "cells"), [(8, 11), (11, 12), (12, 12)])
def test_power_adds_cells_up_to_the_gears_maximum(turn, roll, cells):
    assert turn(car(power=3), gear=4, roll=roll).row == 10 + cells


@pytest.mark.rule("f1-8.1.1")
def test_any_part_of_the_power_can_be_used_on_every_roll(turn):
    # The corner is rows 41 to 44: the roll alone falls short of it, and the whole power would overshoot.
    racer = turn(car(row=33, power=5), gear=4, roll=7, on=TWISTY)
    assert (41 <= racer.row <= 44, racer.tyres) == (True, 6)
    racer.row, racer.stops = 52, 0
    assert turn(racer, gear=4, roll=7, on=TWISTY).row == 52 + 12


@pytest.mark.rule("f1-8.1.2", "f1-9.9")
def test_a_slipstream_takes_the_exact_roll_and_no_power(turn):
    assert turn(car(power=1), car(row=19, number=2), gear=4, roll=8).row == 10 + 8 + 3
    assert turn(car(power=1), car(row=20, number=2), gear=4, roll=8).row <= 10 + 8 + 1
    assert turn(car(turbo=1), car(row=23, number=2), gear=4, turbo=True).row == 10 + 12 + 3


@pytest.mark.rule("f1-9.9")
def test_slipstreams_need_fourth_gear_chain_and_cost_a_brake_into_a_corner(turn):
    assert turn(car(gear=3), car(row=19, gear=3, number=2), gear=3, roll=8).row == 18
    assert turn(car(), car(row=19, gear=5, number=2), gear=4, roll=8).row == 18
    assert turn(car(), car(row=19, number=2), car(row=22, number=3), gear=4, roll=8).row == 24
    racer = turn(car(row=32), car(row=41, number=2), gear=4, roll=8, on=TWISTY)
    assert (racer.row, racer.brakes) == (43, 2)


@pytest.mark.rule("f1-8.1.3.1")
@pytest.mark.parametrize(("top", "strain_rolls"), [(7, 0), (8, 1), (9, 2)])
def test_the_eighth_and_ninth_points_each_cost_that_car_a_roll(turn, top, strain_rolls):
    other = car(row=200, gear=6, number=2)
    racer = turn(car(gear=5, power=9, engine=5, top_power=top), other, gear=5, roll=11)
    assert (racer.row, rolls(racer, "8.1.3.1"), rolls(racer, "9.7"), other.log) == (21 + top, strain_rolls, 0, [])


@pytest.mark.rule("f1-8.4.1", "f1-8.4.1.1", "f1-8.4.1.2")
@pytest.mark.parametrize(("gear", "cells", "strain_rolls"), [(4, 12, 0), (5, 20, 1), (6, 30, 1)])
def test_a_turbo_point_gives_the_maximum_for_a_fuel_point(turn, gear, cells, strain_rolls):
    other = car(row=200, gear=6, number=2)
    racer = turn(car(gear=gear, power=3, turbo=2), other, gear=gear, turbo=True, strain=4)
    assert (racer.row, racer.turbo, racer.fuel, racer.engine, other.engine) == (10 + cells, 1, 2, 3 - strain_rolls, 3)


@pytest.mark.rule("f1-8.4.1.1", "f1-9.13")
def test_the_driver_uses_his_turbo_only_with_fuel_and_as_ordered(turn):
    def used(use, row=10, **wear):
        racer = car(row, gear=5, turbo=1, engine=5, **wear)
        racer.driving = replace(racer.driving, turbo=use)
        return 1 - turn(racer).turbo

    assert (used(TurboUse.EARLY), used(TurboUse.EARLY, fuel=0), used(TurboUse.NEVER)) == (1, 0, 0)
    assert (used(TurboUse.LAST_LAP), used(TurboUse.LAST_LAP, row=572)) == (0, 1)


@pytest.mark.rule("f1-9.4")
@pytest.mark.parametrize(("gear", "left"), [(5, (3, 3, 3)), (4, (2, 3, 3)), (3, (2, 2, 3)), (2, (2, 2, 2))])
def test_skipping_gears_costs_fuel_then_a_brake_then_an_engine_point(turn, gear, left):
    racer = turn(car(gear=6), gear=gear, roll=GEARS[gear][0])
    assert (racer.fuel, racer.brakes, racer.engine) == left


@pytest.mark.rule("f1-9.4")
def test_with_no_fuel_no_gear_is_skipped(turn):
    assert turn(car(row=36, gear=6), on=TWISTY).gear < 5
    assert turn(car(row=36, gear=6, fuel=0), on=TWISTY).gear == 5


@pytest.mark.rule("f1-9.5")
@pytest.mark.parametrize(
    ("row", "stops", "to", "expected"),
    [
        (36, 0, 44, (0, 1, False)),
        (36, 0, 46, (2, 0, False)),
        (44, 1, 46, (0, 0, False)),
        (36, 0, 48, (4, 0, False)),
        (44, 1, 48, (0, 1, False)),
        (48, 0, 52, (2, 0, False)),
        (78, 0, 89, (0, 0, True)),
        (82, 1, 91, (3, 0, False)),
        (85, 2, 95, (0, 0, False)),
    ],
)
def test_a_corner_counts_stops_and_one_too_few_overshoots_and_two_crash(row, stops, to, expected):
    assert course_of(TWISTY, 2, 1).cornering(row, stops, to) == expected


@pytest.mark.rule("f1-9.5")
@pytest.mark.parametrize(
    ("tyres", "left", "gear", "cause"), [(3, 1, 4, None), (2, 0, 0, None), (1, 1, 4, Cause.CORNER)]
)
def test_an_overshoot_costs_tyres_the_last_spins_and_more_put_the_car_out(turn, tyres, left, gear, cause):
    racer = turn(car(row=34, tyres=tyres, brakes=0), gear=4, roll=12, on=TWISTY)
    assert (racer.tyres, racer.gear, racer.out) == (left, gear, cause)


@pytest.mark.rule("f1-9.6")
@pytest.mark.parametrize(
    ("wall", "brakes", "expected"),
    [(21, 3, (1, 6, None)), (18, 3, (0, 4, None)), (16, 3, (3, 6, Cause.BRAKING)), (21, 1, (1, 6, Cause.BRAKING))],
)
def test_a_full_row_blocks_and_braking_costs_brakes_then_tyres(turn, wall, brakes, expected):
    racer = turn(car(brakes=brakes), *(car(row=wall, gear=1, number=n) for n in (2, 3, 4)), gear=4, roll=12)
    assert (racer.row, (racer.brakes, racer.tyres, racer.out)) == (wall - 1, expected)


@pytest.mark.rule("f1-9.7", "f1-8.8.2.1.1")
def test_a_natural_top_roll_strains_every_engine_in_fifth_or_sixth(turn):
    others = [car(100, 6, engine=1, number=2), car(120, 4, number=3), car(140, 5, doubled=True, number=4)]
    racer = turn(car(gear=5), *others, gear=5, roll=20, strain=4)
    assert [(each.engine, each.out) for each in (racer, *others)] == [
        (2, None),
        (0, Cause.ENGINE),
        (3, None),
        (1, None),
    ]
    assert turn(car(gear=5), gear=5, roll=20, strain=5).engine == 3
    assert turn(car(gear=5, power=3), gear=5, roll=17, strain=1).engine == 3


@pytest.mark.rule("f1-9.8")
def test_cars_that_end_in_one_row_roll_for_contact(turn):
    beside, behind = car(row=18, gear=1, body=1, number=2), car(row=17, gear=1, number=3)
    racer = turn(car(brakes=0), beside, behind, gear=4, roll=8, contact=1)
    assert (racer.body, beside.out, behind.body) == (2, Cause.CONTACT, 3)
    assert turn(car(brakes=0), car(row=18, gear=1, number=2), gear=4, roll=8, contact=2).body == 3


@pytest.mark.rule("f1-9.10")
@pytest.mark.parametrize(("die", "row", "gear"), [(1, 0, 0), (2, 2, 1), (20, 4, 1)])
def test_a_start_can_stall_be_clean_or_fly(turn, die, row, gear):
    racer = turn(car(row=0, gear=0, power=1), number=1, start=die)
    assert (racer.row, racer.gear) == (row, gear)


@pytest.mark.rule("f1-9.11")
@pytest.mark.parametrize(("die", "row"), [(9, 306), (10, 306), (11, 301)])
def test_a_pit_stop_restores_the_tyres_and_may_be_quick(turn, die, row):
    racer = turn(car(row=295, gear=6, tyres=1), gear=6, roll=25, pit=die)
    assert (racer.row, racer.tyres, racer.brakes) == (row, 6, 3)
    assert turn(racer).gear == (4 if die > 10 else 5)


@pytest.mark.rule("f1-9.11")
def test_repairs_spend_pit_points_and_forfeit_the_quick_stop(turn):
    racer = turn(car(row=295, tyres=1, body=1), gear=4, roll=12, pit=2)
    assert (racer.row, racer.body, racer.pit_points) == (301, 3, 0)
    for stays_out in (car(row=295, tyres=2), car(row=295, tyres=0, pit_at=None), car(row=595, tyres=0)):
        assert turn(stays_out, gear=4, roll=12).tyres < 6


@pytest.mark.rule("f1-9.12")
def test_in_qualifying_an_overshoot_adds_rolls_and_wears_nothing(turn):
    racer = turn(car(row=34), gear=4, roll=12, on=TWISTY, solo=True)
    assert (racer.row, racer.rolls, racer.tyres, racer.brakes) == (46, 1 + 2, 6, 3)


@pytest.mark.rule("f1-9.12")
def test_the_grid_goes_by_rolls_then_cells_past_the_line_and_no_time_is_last():
    laps = {(1, 1): (Cause.ENGINE, 5, -90), (1, 2): (None, 17, 9), (2, 1): (None, 16, 0), (2, 2): (None, 16, 3)}
    assert grid_of({seat: Run(0, *lap, ()) for seat, lap in laps.items()}, Dice("")) == [(2, 2), (2, 1), (1, 2), (1, 1)]


@pytest.mark.rule("f1-9.3")
def test_the_leader_moves_first_then_the_higher_gear_then_the_first_to_arrive(monkeypatch):
    landings, played = {1: (50, 3), 2: (50, 4), 3: (50, 3), 4: (60, 1)}, []

    def play(self):
        played.append(self.car.seat[0])
        self.car.row, self.car.gear = landings[self.car.seat[0]] if self.number == 1 else (self.track.course.flag, 1)

    monkeypatch.setattr(Turn, "play", play)
    runs = race(
        {(team, 1): (Trim(0, 3, 0, 2), RULES.usual_driving) for team in (3, 1, 2, 4)}, STRAIGHT, RULES, Dice("")
    )
    assert played == [3, 1, 2, 4, 4, 2, 3, 1]
    assert [run.places[-1] for run in runs.values()] == [3, 4, 2, 1]


@pytest.mark.rule("f1-9.15")
def test_twelve_different_circuits_are_shipped_with_the_rulebooks_lengths():
    lengths = {shipped.name: (shipped.cells, shipped.lap_metres) for shipped in CIRCUITS}
    assert [lengths[name] for name in ("Harbour", "Parkland", "Airfield")] == [(151, 5285), (162, 5670), (178, 6230)]
    assert len({shipped.segments for shipped in CIRCUITS}) == 12


@pytest.mark.rule("f1-9.13")
def test_more_power_laps_faster():
    def rolls_taken(power):
        laps = (
            qualify((1, 1), Trim(power, 3, 0, 2), RULES.usual_driving, CIRCUITS[0], RULES, Dice("").at(n))
            for n in range(30)
        )
        return sum(lap.rolls for lap in laps)

    assert rolls_taken(0) > rolls_taken(2) > rolls_taken(6)


@pytest.mark.rule("f1-9.13")
def test_attack_is_faster_and_caution_finishes_more_often():
    finishes, turns = dict.fromkeys(Risk, 0), dict.fromkeys(Risk, 0)
    risks = {(n, 1): list(Risk)[n % 3] for n in range(12)}
    for n in range(12):
        grid = {seat: (Trim(3, 2, 0, 2), replace(RULES.usual_driving, risk=risk)) for seat, risk in risks.items()}
        for seat, run in race(grid, CIRCUITS[2], RULES, Dice("").at(n)).items():
            if not run.out:
                finishes[risks[seat]] += 1
                turns[risks[seat]] += run.rolls
    assert finishes[Risk.CAUTIOUS] > finishes[Risk.ATTACK]
    assert turns[Risk.CAUTIOUS] / finishes[Risk.CAUTIOUS] > turns[Risk.ATTACK] / finishes[Risk.ATTACK]


corners = st.integers(1, 3).flatmap(
    lambda stops: st.tuples(st.integers(2 * stops, 12), st.just(stops), st.integers(2, 3))
)
cars = st.tuples(
    st.builds(Trim, st.integers(0, 9), st.integers(1, 5), st.integers(0, 4), st.integers(0, 4), st.booleans()),
    st.builds(
        lambda **orders: replace(RULES.usual_driving, **orders),
        **dict.fromkeys(("tyres", "brakes", "fuel", "body"), st.integers(1, 6)),
        top_power=st.integers(0, 9),
        risk=st.sampled_from(Risk),
        turbo=st.sampled_from(TurboUse),
        pit_at=st.sampled_from([None, 0, 1, 2, 3]),
    ),
)


@settings(max_examples=25)
@given(
    st.lists(corners | st.integers(1, 30), max_size=6),
    st.integers(1, 30),
    st.integers(1, 3),
    st.lists(cars, min_size=1, max_size=10),
)
def test_any_race_ends_with_each_car_placed_or_out_and_nothing_overdrawn(middle, first, laps, field):
    course_cells = first + sum(part[0] if isinstance(part, tuple) else part for part in middle)
    track = circuit(first, *middle, max(1, 60 - course_cells), laps=laps)
    seen = []
    with pytest.MonkeyPatch.context() as patch:
        play = Turn.play

        def watched(self):
            play(self)
            on_track = [c.row for c in self.track.running if not c.in_box and c.row < self.track.course.flag]
            seen.append(min(self.car.tyres, self.car.brakes, self.car.fuel, self.car.turbo, self.car.pit_points) >= 0)
            seen.append(self.car.out or min(self.car.engine, self.car.body) > 0)
            seen.append(+self.track.occupied == {row: on_track.count(row) for row in on_track})
            seen.append(all(on_track.count(row) <= self.track.course.segments[row].width for row in on_track))

        patch.setattr(Turn, "play", watched)
        runs = race({(n, 1): entry for n, entry in enumerate(field)}, track, RULES, Dice("any"))
    places = sorted(run.places[-1] for run in runs.values() if not run.out)
    assert all(seen)
    assert places == list(range(1, len(places) + 1))
    assert all(run.cells == track.cells * laps for run in runs.values() if not run.out)


@pytest.mark.rule("f1-9.13")
@settings(max_examples=8)
@given(st.lists(cars, min_size=6, max_size=10), st.integers(1, 4), st.integers(2, 8))
def test_the_drivers_short_cuts_change_no_move_and_no_cost(field, brake_cells, crash_cells):
    rules = replace(RULES, brake_cells=brake_cells, crash_cells=crash_cells)

    def raced():
        return race({(n, 1): entry for n, entry in enumerate(field)}, TWISTY, rules, Dice("any"))

    def cell_by_cell(self, shift, die):
        return [self._cost(shift, cells, 0) for cells in range(min(die[-1], self.room) + 1)]

    def checked_move(self, shift, roll, move=Driver.move):
        cost, cells, _tows, tow_brakes = chosen = move(self, shift, roll)
        if cells - roll <= rules.free_power:
            assert cost == self._cost(shift, cells, max(0, roll - cells), tow_brakes)
        return chosen

    quick = raced()
    with pytest.MonkeyPatch.context() as patch:
        # With no floor to a move's cost, he works out every face of every gear.
        patch.setattr(Driver, "_least", lambda *_arguments: -(10**12))
        patch.setattr(Driver, "_plain_costs", cell_by_cell)
        patch.setattr(Driver, "move", checked_move)
        assert raced() == quick


@pytest.mark.rule("f1-9.16")
@pytest.mark.parametrize(
    ("row", "stops", "gear", "roll", "tyres", "incidents"),
    [
        (38, 0, 3, 7, 6, [("overshoot", 1, 1, 1)]),
        (44, 1, 4, 9, 3, [("overshoot", 1, 2, 3), ("spin", 1, 2, 0)]),
        (120 + 79, 0, 5, 20, 6, [("out", 2, 3, 0)]),
    ],
)
def test_an_incident_has_its_lap_and_its_corner(turn, row, stops, gear, roll, tyres, incidents):
    racer = turn(car(row, gear, stops=stops, tyres=tyres, brakes=0), gear=gear, roll=roll, on=TWISTY)
    assert [(incident.what, incident.lap, incident.corner, incident.cells) for incident in racer.incidents] == incidents


@pytest.mark.rule("f1-9.16")
def test_spectators_see_neither_engine_damage_nor_repairs_nor_a_slight_overshoot():
    incidents = [Incident(1, 1, what, 1, cells=2) for what in Happening] + [
        Incident(1, 1, Happening.OVERSHOOT, 1, 1, 3)
    ]
    seen = [incident.what for incident in seen_from_the_stands(incidents)]
    assert seen == ["stall", "flying start", "spin", "contact", "pit stop", "out", "overshoot"]
