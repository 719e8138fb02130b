"""The state of a league. Three things are kept apart: the maker banks CP, the model has ratings, the unit has km."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from league_xl.core.i18n import N_, Message, msg

CARS = (1, 2)
WHOLE_TEAM = 0
"""In place of a car's number."""
LIFE_STEP_KM = 10
LATEST = N_("latest")
"""Whichever model is the newest to be ready when an engine is bought."""
OLD = N_("old")
STOPGAP = N_("stopgap")
"""The engine that is hired for one weekend by a team that cannot pay for another (f1-10.7)."""


class Element(StrEnum):
    POWER = N_("Power")
    STRENGTH = N_("Strength")
    RELIABILITY = N_("Reliability")
    MECHANICS = N_("Mechanics")
    LIFE = N_("Life")
    TURBO = N_("Turbo points")
    TO_TURBO = N_("To turbo")
    FROM_TURBO = N_("From turbo")

    @property
    def key(self) -> str:
        """Its field of `Ratings`, and its label on the dice."""
        return self.name.lower()

    @property
    def step(self) -> int:
        """What one point is shown as: life is shown in km."""
        return LIFE_STEP_KM if self is Element.LIFE else 1


RATED = (Element.POWER, Element.STRENGTH, Element.RELIABILITY, Element.MECHANICS, Element.LIFE, Element.TURBO)
"""Those that are counted in points. The other two are conversions."""


@dataclass(frozen=True)
class Ratings:
    power: int
    strength: int
    reliability: int
    mechanics: int
    life: int
    """In tens of km."""
    turbo: int = 0
    has_turbo: bool = False

    def __getitem__(self, element: Element) -> int:
        figures = (self.power, self.strength, self.reliability, self.mechanics, self.life, self.turbo)
        return figures[RATED.index(element)]

    def plus(self, element: Element, points: int) -> "Ratings":
        return replace(self, **{element.key: self[element] + points})  # type: ignore[arg-type]

    @property
    def metres(self) -> int:
        return self.life * LIFE_STEP_KM * 1000

    @property
    def brief(self) -> Message:
        return msg("power {power}, strength {strength}, reliability {reliability}", **vars(self))

    @property
    def words(self) -> Message:
        text = msg(
            "power {power}, strength {strength}, reliability {reliability}, mechanics {mechanics}, life {km} km",
            power=self.power,
            strength=self.strength,
            reliability=self.reliability,
            mechanics=self.mechanics,
            km=self.life * LIFE_STEP_KM,
        )
        return msg("{ratings}, turbo {points}", ratings=text, points=self.turbo) if self.has_turbo else text


@dataclass(frozen=True)
class Model:
    name: str
    ratings: Ratings
    ready: int = 0
    """The first week in which it can be bought."""
    proven: bool = True
    """It needs no running in, as an evolution does (f1-8.8.2.1.2)."""

    @property
    def is_stopgap(self) -> bool:
        return self.name == STOPGAP


def foreign_model(model: Model, maker: str) -> Model:
    """As a team with another maker holds it. Under its bare name it would pass for that maker's, and run that in."""
    return replace(model, name=maker if model.name == OLD else f"{maker} {model.name}", proven=True)


@dataclass(frozen=True)
class Archive:
    """A past season's model as that season left it."""

    ratings: Ratings
    seasons: int = 0
    """How many seasons it has since served as the old model."""
    mechanics_lost: int = 0


@dataclass(frozen=True)
class Maker:
    name: str
    models: tuple[Model, ...]
    """This season's, oldest first. The last ones may not be ready."""
    cp: int
    listed: Ratings
    """As the season's list had it, before any upgrade."""
    owner: int | None = None
    invented: bool = False
    """The tool added it, so the office has no row for it."""
    old: Model | None = None
    last_season: Archive | None = None
    kept: Archive | None = None
    """The old model of this season or, until the winter round is played, of the last."""
    first_design: bool = False
    added: int = 0
    moved: int = 0
    """With `added`: the CP of a factory's redesign before the first race (f1-8.16.4)."""
    fee_paid: bool = False
    given_price: int | None = None
    """This season's list price, if the league brought one along when it moved in."""

    def ready(self, week: int) -> list[Model]:
        return [model for model in self.models if model.ready <= week]

    def on_sale(self, week: int) -> list[Model]:
        models = self.ready(week)
        if self.old:
            models.append(self.old)
        return models

    def model(self, name: str, week: int) -> Model:
        if name == LATEST:
            return self.ready(week)[-1]
        return next(model for model in self.on_sale(week) if model.name == name)


@dataclass(frozen=True)
class Unit:
    number: int
    model: Model
    metres: int
    outings: int = 0
    maker: str = ""
    """Only when a ruling has brought it from a team with another."""

    @property
    def name(self) -> str:
        return unit_name(self.number)


def unit_name(number: int) -> str:
    return f"E{number}"


@dataclass(frozen=True)
class Contract:
    """An owner's dealings with its own factory are kept as one too, with no price."""

    maker: int
    price: int = 0
    seasons: int = 1
    left: int = 1
    """Counting this season. 0 once it has run out, and until the winter round is played."""
    partnership: int = 0
    research: int = 0
    evolutions: int = 0
    """With `research`: what this season, or in winter the last, has done for the maker's loyalty."""


class Risk(StrEnum):
    NORMAL = N_("normal")
    CAUTIOUS = N_("cautious")
    ATTACK = N_("attack")


class TurboUse(StrEnum):
    BEST = N_("best moment")
    EARLY = N_("early")
    LAST_LAP = N_("last lap")
    NEVER = N_("never")


@dataclass(frozen=True)
class Driving:
    """A car's set-up and what its driver may spend. It stands until it is changed."""

    tyres: int
    brakes: int
    fuel: int
    body: int
    top_power: int
    risk: Risk = Risk.NORMAL
    turbo: TurboUse = TurboUse.BEST
    pit_at: int | None = 1

    @property
    def wear(self) -> tuple[int, ...]:
        return self.tyres, self.brakes, self.fuel, self.body

    @property
    def wear_points(self) -> int:
        return sum(self.wear)


@dataclass(frozen=True)
class Stable:
    """A team's drivers, contract and engines: the rulebook's écurie."""

    drivers: tuple[str, ...]
    popularity: int
    contract: Contract | None = None
    units: tuple[Unit, ...] = ()
    next_unit: int = 1
    driving: dict[int, Driving] = field(default_factory=dict)
    buys_old: bool = False
    """An engine bought for it is of the old model, until it buys a new one itself."""
    tested: dict[str, int] = field(default_factory=dict)
    """Each evolution's test laps in its first month."""
    raced: tuple[str, ...] = ()
    """The evolutions that have started a race, or had an outing in their first month."""

    def unit(self, number: int | None) -> Unit | None:
        return next((unit for unit in self.units if unit.number == number), None)

    @property
    def deal(self) -> Contract:
        """Every team has a contract once the winter round is played."""
        assert self.contract
        return self.contract


class Session(StrEnum):
    QUALIFYING = N_("Qualifying")
    RACE = N_("Race")


class Trade(StrEnum):
    POWER = N_("power")
    STRENGTH = N_("strength")


class PitTrade(StrEnum):
    TURBO = N_("turbo")
    PIT = N_("pit")


class Cause(StrEnum):
    ENGINE = N_("engine")
    CORNER = N_("corner")
    BRAKING = N_("braking")
    CONTACT = N_("contact")
    OTHER = N_("other")
    NO_START = N_("did not start")
    DISQUALIFIED = N_("disqualified")


@dataclass(frozen=True)
class Honour:
    season: int
    team: str
    maker: str
    points: int
    driver: str
    driver_team: str
