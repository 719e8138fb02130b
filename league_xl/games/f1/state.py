"""A season as it stands between two rounds, and what everyone may learn of a round."""

from dataclasses import dataclass
from enum import StrEnum

from league_xl.core.gazette.press_fact import PressCounted
from league_xl.core.i18n import N_, Message
from league_xl.core.league_rules.house_rules import ExtraPoints
from league_xl.core.past import PastHonour
from league_xl.core.round import Context
from league_xl.games.f1.model import WHOLE_TEAM, Driving, Honour, Maker, Stable, Unit
from league_xl.games.f1.orders import Orders, Result
from league_xl.games.f1.race.car import Trim
from league_xl.games.f1.race.circuit import Circuit
from league_xl.games.f1.race.incidents import Incident


class Phase(StrEnum):
    WINTER = N_("Winter")
    RACE = N_("Race")
    RESULTS = N_("Results")
    """The second round of a race at a table."""


@dataclass(frozen=True)
class GrandPrix:
    number: int
    week: int
    circuit: Circuit
    at_table: bool


@dataclass(frozen=True)
class Setup:
    """An engine as it would run one session."""

    unit: Unit
    trim: Trim
    dice: tuple[int, ...]
    """Its reliability test."""
    to_buy: bool = False
    trade_lapsed: bool = False


@dataclass(frozen=True)
class Card:
    """All that a car takes to the track, be it a real table or the simulator."""

    team: int
    car: int
    driver: str
    driving: Driving
    qualifying: Setup
    race: tuple[Setup, ...]
    """It races the first of these that qualifying has left fit to start."""


@dataclass(frozen=True)
class Weekend:
    race: GrandPrix
    cards: tuple[Card, ...]
    orders: dict[int, Orders]
    free_dice: dict[int, int]
    """Those of engines that reached their end of life in testing."""


@dataclass(frozen=True)
class Raced:
    round: int
    race: GrandPrix
    results: tuple[Result, ...]
    """In order of classification."""
    makers: dict[int, str]
    drivers: dict[int, tuple[str, ...]]
    as_played: tuple[Result, ...] = ()
    """Once a ruling has changed the classification."""
    imported: bool = False
    """It was run before the league moved in. It has moved no money, and may list only some of the cars."""

    @property
    def winner(self) -> Result | None:
        return next((result for result in self.results if result.place == 1), None)

    @property
    def pole(self) -> Result | None:
        return next((result for result in self.results if result.grid == 1), None)

    def driver(self, result: Result) -> str:
        return self.drivers[result.team][result.car - 1]

    def by_team(self) -> dict[int, list[Result]]:
        """The teams and their cars, in order of classification."""
        cars: dict[int, list[Result]] = {}
        for result in self.results:
            cars.setdefault(result.team, []).append(result)
        return cars


@dataclass(frozen=True)
class Award:
    team: int
    car: int
    place: int | None
    """None disqualifies the car."""


@dataclass(frozen=True)
class CarPoints(ExtraPoints):
    car: int = WHOLE_TEAM
    """A car's points count in both championships, and the whole team's only in the constructors'."""


@dataclass(frozen=True)
class Day:
    round: int
    phase: Phase
    race: GrandPrix | None = None


@dataclass(frozen=True)
class News:
    round: int
    team: int | None
    text: Message
    rule: str


class Terms(StrEnum):
    CONTRACT = N_("contract")
    OLD_MODEL = N_("old model")
    IN_HOUSE = N_("in-house")
    CUSTOMER = N_("customer")
    ON_CREDIT = N_("customer on credit")
    STOPGAP = N_("stopgap")


@dataclass(frozen=True)
class Purchase:
    """An engine bought, with all that its bill depends on."""

    round: int
    team: int
    what: Message
    terms: Terms
    value: int
    contract_price: int
    owner: int | None


@dataclass(frozen=True)
class OwedSheet:
    """Published only while a house rule asks about it, so that `audit` can follow the cash."""

    round: int
    team: int
    in_time: bool


@dataclass(frozen=True)
class RaceIncidents:
    """What the spectators of a simulated race saw. Each car's are in the order in which they happened."""

    round: int
    incidents: tuple[Incident, ...]


Event = News | Purchase | OwedSheet | RaceIncidents | PressCounted


@dataclass(frozen=True)
class State:
    season: int
    makers: dict[int, Maker]
    stables: dict[int, Stable]
    order: tuple[int, ...]
    """Last season's ranking, or the first season's draw."""
    winter: bool = True
    days: tuple[Day, ...] = ()
    """The rounds played this season."""
    races: tuple[Raced, ...] = ()
    weekend: Weekend | None = None
    awards: tuple[Award, ...] = ()
    """For the race that ends next."""
    finale: Raced | None = None
    """Last season's last race."""
    winter_news: tuple[News, ...] = ()
    """What became of the makers when last season ended. It belongs to this season's master too."""
    honours: tuple[Honour, ...] = ()
    closed: tuple[str, ...] = ()
    """Factories whose owners have left. A row on the office's Makers tab does not reopen them."""
    idle_upgraded: bool = False
    over: bool = False
    extra: tuple[CarPoints, ...] = ()
    """This season's points from house rules and rulings."""
    past_honours: tuple[PastHonour, ...] = ()

    @property
    def begun(self) -> list[GrandPrix]:
        races = [raced.race for raced in self.races]
        if self.weekend:
            races.append(self.weekend.race)
        return races

    @property
    def used(self) -> set[str]:
        """The makers that have raced this season."""
        return {name for raced in self.races for name in raced.makers.values()}

    def holder(self, maker: int) -> int | None:
        """The team that has, or until this winter had, a maker to itself."""
        if self.makers[maker].owner is not None:
            return self.makers[maker].owner
        for team, stable in self.stables.items():
            if stable.contract and stable.contract.maker == maker:
                return team
        return None

    def newcomers(self, context: Context) -> list[int]:
        """The teams that join in the winter round."""
        return [team.id for team in context.newcomers(self.stables)]
