"""What a team can order, and what the game master reports of a race at a table."""

from dataclasses import dataclass, field
from enum import StrEnum

from league_xl.core.i18n import N_
from league_xl.games.f1.model import CARS, Cause, Driving, Element, PitTrade, Session, Trade

Points = tuple[tuple[Element, int], ...]
"""Elements in order, each with a number of points."""


@dataclass(frozen=True)
class Outing:
    unit: int | None = None
    """None fits the best one."""
    trade: Trade | None = None
    pit_trade: PitTrade | None = None


@dataclass(frozen=True)
class CarOrders:
    qualifying: Outing = Outing()
    race: Outing = Outing()
    spare: int | None = None
    driving: Driving | None = None

    def __getitem__(self, session: Session) -> Outing:
        return self.qualifying if session is Session.QUALIFYING else self.race


@dataclass(frozen=True)
class Wish:
    maker: int
    price: int = 0
    """For a factory: as agreed with its owner."""


class OldModel(StrEnum):
    LAST_SEASON = N_("last season's")
    SAME = N_("the same again")


@dataclass(frozen=True)
class Winter:
    drivers: tuple[str, ...] = ()
    wishes: tuple[Wish, ...] = ()
    seasons: int = 1
    partnership: int = 0
    breach: bool = False
    removals: Points = ()
    upgrades: Points = ()
    old_model: OldModel | None = None
    give_up: Points = ()


@dataclass(frozen=True)
class Result:
    """One car's weekend, from the simulator or the game master. The stages after the flag read nothing else."""

    team: int
    car: int
    grid: int | None = None
    qualifying_metres: int = 0
    qualifying_blew: bool = False
    race_unit: int | None = None
    """None for an engine that had to be bought after qualifying."""
    race_metres: int = 0
    laps: int = 0
    place: int | None = None
    cause: Cause | None = None
    rolls: int | None = None
    """Its time in a simulated qualifying."""
    places: tuple[int, ...] = ()


@dataclass(frozen=True)
class Orders:
    cars: dict[int, CarOrders] = field(default_factory=lambda: dict.fromkeys(CARS, CarOrders()))
    scrap: tuple[int, ...] = ()
    buy: dict[int, str] = field(default_factory=dict)
    """The model of each new unit, by the number that it is to have."""
    tests: dict[int, int] = field(default_factory=dict)
    evolution: Points = ()
    research: int = 0
    floor: int = 0
    change: Wish | None = None
    factory: bool = False
    offers: dict[int, int] = field(default_factory=dict)
    winter: Winter = Winter()
    results: tuple[Result, ...] = ()
    """The game master's. With none, the race is simulated."""
    dice: dict[int, tuple[int, ...]] = field(default_factory=dict)
