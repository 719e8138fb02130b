"""One car's turn, by the rules, with each roll in its log."""

from league_xl.core.dice import Dice, Label
from league_xl.core.i18n import N_, Message, msg, nmsg
from league_xl.games.f1.model import Cause
from league_xl.games.f1.race.car import Car, Effect, Track
from league_xl.games.f1.race.driver import PIT_GEAR, STRAINING_GEAR, Driver, Shift
from league_xl.games.f1.race.incidents import Happening, Incident
from league_xl.games.f1.race.plans import Plans

_SKIPS = {
    1: N_("Skips a gear, for 1 fuel"),
    2: N_("Skips two gears, for 1 fuel and 1 brake"),
    3: N_("Skips three gears, for 1 fuel, 1 brake and 1 engine point"),
}
_OUT = {
    Cause.ENGINE: ("f1-9.7", N_("Out: the engine blows")),
    Cause.CORNER: ("f1-9.5", N_("Out: too fast for the corner")),
    Cause.BRAKING: ("f1-9.6", N_("Out: blocked, and unable to brake")),
    Cause.CONTACT: ("f1-9.8", N_("Out: no body point is left")),
}


class Turn:
    def __init__(self, car: Car, number: int, track: Track, plans: Plans, dice: Dice) -> None:
        self.car = car
        self.number = number
        self.track = track
        self.plans = plans
        self.rules = track.rules
        self.dice = dice

    def play(self) -> None:
        car = self.car
        car.rolls += 1
        if not car.in_box:
            self.track.occupied[car.row] -= 1
        if self.number > 1 or self.track.solo or self._starts_normally():
            self._drive()
        if car.out is None and car.row < self.track.course.flag and not car.in_box:
            self.track.occupied[car.row] += 1
            self._contact()
        elif car.out is None and not car.in_box:
            self._note("f1-9.3", msg("Takes the flag"))

    def _roll(self, sides: int, *labels: Label) -> int:
        return self.dice.roll(sides, *self.car.seat, self.number, *labels)

    def _note(self, rule: str, what: Message) -> None:
        self._note_for(self.car, rule, what)

    def _note_for(self, car: Car, rule: str, what: Message) -> None:
        if self.track.reports:
            car.log.append(msg("Turn {turn}. {what} ({rule}).", turn=self.number, what=what, rule=rule))

    def _happens(self, car: Car, what: Happening, row: int, cells: int = 0) -> None:
        if self.track.reports:
            car.incidents.append(Incident(*car.seat, what, *self.track.course.place_of(row), cells))

    def _starts_normally(self) -> bool:
        die = self._roll(20, "start")
        if die <= self.rules.stall_die:
            self._note("f1-9.10", msg("Start: d20 is {die}, and the car stalls", die=die))
            self._happens(self.car, Happening.STALL, self.car.row)
        elif die == 20:
            cells = self.track.room(self.car, self.rules.flying_start)
            self._note("f1-9.10", nmsg("Start: d20 is 20, worth {n} cell", "Start: d20 is 20, worth {n} cells", cells))
            self._happens(self.car, Happening.FLYING_START, self.car.row)
            self.car.gear = 1
            self._land(self.track.effect(self.car, cells, 0, 0, None))
        else:
            self._note("f1-9.10", msg("Start: d20 is {die}, a clean start", die=die))
            return True
        return False

    def _drive(self) -> None:
        car = self.car
        driver = Driver(car, self.track, self.plans)
        shift = driver.shift()
        die = self.rules.gearbox.die(shift.gear)
        roll = die[-1] if shift.turbo else die[self._roll(len(die), "gear") - 1]
        _cost, cells, tows, tow_brakes = driver.move(shift, roll)
        effect = driver.effect(shift, cells, max(0, roll - cells), tow_brakes)
        self._shift(shift)
        if self.track.reports:
            self._tell_move(shift, roll, cells - roll, effect, towed=tows > 0, blocked=roll > driver.room)
        self._land(effect)
        power_used = 0 if tows else cells - roll
        for point in range(self.rules.free_power, power_used):
            self._strain(car, "f1-8.1.3.1", msg("Power point {point}", point=point + 1))
        if shift.gear >= STRAINING_GEAR and shift.turbo:
            self._strain(car, "f1-8.4.1.2", msg("Turbo in gear {gear}", gear=shift.gear))
        elif shift.gear >= STRAINING_GEAR and roll == die[-1]:
            for other in [other for other in self.track.running if other.gear >= STRAINING_GEAR and not other.in_box]:
                self._strain(other, "f1-9.7", msg("A car rolls {roll}", roll=roll))
        if effect.pits and car.out is None:
            self._pit_stop()

    def _shift(self, shift: Shift) -> None:
        car = self.car
        car.gear = shift.gear
        car.in_box = False
        car.fuel -= shift.fuel
        if shift.turbo:
            car.turbo -= 1
        if shift.skipped == 3:
            car.engine -= 1
            self._happens(car, Happening.ENGINE_DAMAGE, car.row)
        if shift.skipped:
            self._note("f1-9.4", msg(_SKIPS[shift.skipped]))

    def _tell_move(self, shift: Shift, roll: int, change: int, effect: Effect, *, towed: bool, blocked: bool) -> None:
        if shift.turbo:
            what, rule = msg("Gear {gear}, turbo for {roll} and 1 fuel", gear=shift.gear, roll=roll), "f1-8.4.1"
        else:
            what, rule = msg("Gear {gear}, rolls {roll}", gear=shift.gear, roll=roll), "f1-9.1"
        if towed:
            what, rule = msg("{roll}, slipstream +{n}", roll=what, n=change), f"{rule}, f1-9.9"
        elif change > 0:
            what, rule = msg("{roll}, power +{n}", roll=what, n=change), f"{rule}, f1-8.1"
        elif change < 0:
            template = N_("{roll}, blocked {n}") if blocked else N_("{roll}, brakes {n}")
            what, rule = msg(template, roll=what, n=change), f"{rule}, f1-9.6"
        self._note(rule, msg("{move}: {place}", move=what, place=self._place(effect)))

    def _place(self, effect: Effect) -> Message:
        course = self.track.course
        if effect.row >= course.flag:
            return msg("heads for the flag")
        if effect.pits:
            return msg("into the pits")
        if effect.row < course.line:
            return msg("on the grid")
        lap, cell = divmod(effect.row - course.line, course.lap)
        place = msg("lap {lap}, cell {cell}", lap=lap + 1, cell=cell + 1)
        segment = course.segments[effect.row]
        if segment.name:
            place = msg("{place}, {segment}", place=place, segment=segment.name)
        if not segment.stops:
            return place
        return msg("{place}, stop {made} of {needed}", place=place, made=effect.stops, needed=segment.stops)

    def _land(self, effect: Effect) -> None:
        car = self.car
        scene = effect.row
        if effect.overshoot or effect.out is Cause.CORNER:
            scene = self.track.course.corner_missed(car.row, car.stops).last
        car.row, car.stops = effect.row, effect.stops
        if effect.out:
            if effect.tyres or effect.brakes:
                text = N_("The move takes tyres {tyres} and brakes {brakes}, and the car has {has} and {and_has}")
                needs = msg(text, tyres=effect.tyres, brakes=effect.brakes, has=car.tyres, and_has=car.brakes)
                self._note("f1-9.2", needs)
            self._retire(car, effect.out, scene, on_track=False)
            return
        car.brakes -= effect.brakes
        car.tyres -= effect.tyres
        if effect.overshoot and self.track.solo:
            self._note("f1-9.12", msg("Overshoots by {n}, and as many rolls are added", n=effect.overshoot))
            car.rolls += effect.overshoot
        elif effect.overshoot:
            self._note("f1-9.5", msg("Overshoots by {n}", n=effect.overshoot))
            self._happens(car, Happening.OVERSHOOT, scene, effect.overshoot)
        if self.track.reports and (effect.brakes or effect.tyres):
            self._note("f1-9.2", msg("Tyres {tyres} and brakes {brakes} are left", tyres=car.tyres, brakes=car.brakes))
        if effect.spin:
            car.gear = 0
            self._note("f1-9.5", msg("Spins, and starts again in gear 1"))
            self._happens(car, Happening.SPIN, scene)

    def _strain(self, car: Car, rule: str, why: Message) -> None:
        for again in range(car.trim.damage_rolls):
            if car.out is None:
                die = self._roll(20, "strain", *car.seat, rule, *map(str, why.values.values()), again)
                if die <= self.rules.strain_die:
                    car.engine -= 1
                    self._happens(car, Happening.ENGINE_DAMAGE, car.row)
                text = msg("{why}: d20 is {die}, engine points {left}", why=why, die=die, left=car.engine)
                self._note_for(car, "f1-8.8.2.1.1" if again else rule, text)
                if not car.engine:
                    self._retire(car, Cause.ENGINE, car.row, on_track=car is not self.car)

    def _contact(self) -> None:
        if self.track.occupied[self.car.row] < 2:
            return
        involved = [car for car in self.track.running if car.row == self.car.row and not car.in_box]
        for car in involved:
            die = self._roll(20, "contact", *car.seat)
            if die <= self.rules.contact_die:
                car.body -= 1
                self._happens(car, Happening.CONTACT, car.row)
            self._note_for(car, "f1-9.8", msg("Side by side: d20 is {die}, body points {left}", die=die, left=car.body))
            if not car.body:
                self._retire(car, Cause.CONTACT, car.row, on_track=True)

    def _retire(self, car: Car, cause: Cause, scene: int, *, on_track: bool) -> None:
        car.out = cause
        self._happens(car, Happening.OUT, scene)
        self.track.running.remove(car)
        if on_track:
            self.track.occupied[car.row] -= 1
        rule, text = _OUT[cause]
        self._note_for(car, rule, msg(text))

    def _pit_stop(self) -> None:
        """Repairs forfeit the quick stop, so they are made only for a part that is at its last point."""
        car = self.car
        car.tyres = car.driving.tyres
        car.in_box = True
        self._happens(car, Happening.PIT_STOP, car.row - 1)
        needs_engine = car.engine == 1 and car.trim.engine > 1
        needs_body = car.body == 1 and car.driving.body > 1
        if car.pit_points and (needs_engine or needs_body):
            self._repair()
            self._happens(car, Happening.REPAIRS, car.row - 1)
        else:
            self._try_quick_stop()

    def _repair(self) -> None:
        """Each pit point goes to the part with the fewest points. Brakes and fuel count as having one more."""
        car, driving = self.car, self.car.driving
        points = {"engine": car.engine, "body": car.body, "brakes": car.brakes, "fuel": car.fuel}
        full = {"engine": car.trim.engine, "body": driving.body, "brakes": driving.brakes, "fuel": driving.fuel}
        handicap = {"engine": 0, "body": 0, "brakes": 1, "fuel": 1}
        while car.pit_points:
            worn = [part for part in points if points[part] < full[part]]
            if not worn:
                break
            points[min(worn, key=lambda part: points[part] + handicap[part])] += 1
            car.pit_points -= 1
        car.engine, car.body, car.brakes, car.fuel = points["engine"], points["body"], points["brakes"], points["fuel"]
        text = N_("New tyres, and repairs: engine {engine}, body {body}, brakes {brakes}, fuel {fuel}")
        self._note("f1-9.11", msg(text, **points))

    def _try_quick_stop(self) -> None:
        car = self.car
        die = self._roll(20, "pit")
        cells = self.track.room(car, (die + 1) // 2) if die <= self.rules.quick_stop_die else 0
        if not cells:
            self._note("f1-9.11", msg("New tyres: d20 is {die}, and the car waits for its next turn", die=die))
            return
        effect = self.track.effect(car, cells, 0, 0, None)
        self._note("f1-9.11", msg("New tyres: d20 is {die}, a quick stop: {place}", die=die, place=self._place(effect)))
        car.gear, car.in_box = PIT_GEAR, False
        self._land(effect)
