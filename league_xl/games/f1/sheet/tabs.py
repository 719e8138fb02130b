"""The tables of F1's order sheets."""

from dataclasses import replace

from league_xl.core.i18n import N_
from league_xl.core.orders.tables import CHECK, YES_OR_NO, Column, Kind, Table
from league_xl.core.round import TEAM
from league_xl.games.f1.model import RATED, Element, PitTrade, Risk, Session, Trade, TurboUse
from league_xl.games.f1.office.tabs import DRIVERS, MOST_DOLLARS
from league_xl.games.f1.orders import OldModel

NEVER, AUTO = N_("never"), N_("auto")
_NONE = ("none", "aucun", "no", "non", "-")
_AUTO = (AUTO, "-")
_TRADES = {Trade.POWER.value: ("+power", "puissance"), Trade.STRENGTH.value: ("+strength", "force")}
_PIT_TRADES = {PitTrade.TURBO.value: ("+turbo",), PitTrade.PIT.value: ("+pit", "stand")}
_ELEMENTS = {
    Element.POWER.value: ("puissance",),
    Element.STRENGTH.value: ("force",),
    Element.RELIABILITY.value: ("fiabilité",),
    Element.MECHANICS.value: ("mécanos",),
    Element.LIFE.value: ("durée de vie",),
    Element.TURBO.value: ("turbo", "points turbo"),
    Element.TO_TURBO.value: ("vers turbo",),
    Element.FROM_TURBO.value: ("V10",),
}
_MAKER_LENGTH = 60


def _engine(header: str, text: str) -> Column:
    return Column(header, Kind.TEXT, text, blanks=_AUTO)


def _trade(header: str) -> Column:
    text = N_("Choose power to gain some for an engine point, or strength for the reverse.")
    return Column(header, Kind.CHOICE, text, choices=_TRADES, blanks=_NONE)


def _pit_trade(header: str, text: str) -> Column:
    return Column(header, Kind.CHOICE, text, choices=_PIT_TRADES, blanks=_NONE)


OUTINGS = {
    Session.QUALIFYING: (
        _engine(N_("Qualifying engine"), N_("Blank fits a spent engine, or else the best.")),
        _trade(N_("Qualifying trade")),
        _pit_trade(
            N_("Qualifying pit trade"), N_("Turbo engines: gain a turbo point or pit points. It binds the race.")
        ),
    ),
    Session.RACE: (
        _engine(N_("Race engine"), N_("Blank fits the best, and buys one if it must.")),
        _trade(N_("Race trade")),
        _pit_trade(N_("Race pit trade"), N_("The same, if you made none for qualifying.")),
    ),
}
SPARE = _engine(N_("Spare"), N_("It races if qualifying blows or spends the race engine."))
ENGINE_CELLS = (OUTINGS[Session.QUALIFYING][0], OUTINGS[Session.RACE][0], SPARE)
TYRES = Column(N_("Tyres"), Kind.WHOLE, N_("For overshooting corners."), low=1, high=57)
BRAKES = Column(N_("Brakes"), Kind.WHOLE, N_("For moving less than the roll."), low=1, high=57)
FUEL = Column(N_("Fuel"), Kind.WHOLE, N_("For skipping gears, and for the turbo."), low=1, high=57)
BODY = Column(N_("Body"), Kind.WHOLE, N_("For contact with other cars."), low=1, high=57)
WEAR = (TYRES, BRAKES, FUEL, BODY)
RISK = Column(
    N_("Risk"),
    Kind.CHOICE,
    N_("Cautious finishes more often. Attack spares nothing."),
    choices={Risk.NORMAL.value: (), Risk.CAUTIOUS.value: ("prudent",), Risk.ATTACK.value: ("attaque",)},
)
TURBO = Column(
    N_("Turbo"),
    Kind.CHOICE,
    N_("When the driver uses his turbo points."),
    choices={
        TurboUse.BEST.value: ("meilleur moment",),
        TurboUse.EARLY.value: ("tôt",),
        TurboUse.LAST_LAP.value: ("dernier tour",),
        TurboUse.NEVER.value: ("jamais",),
    },
)
TOP_POWER = Column(
    N_("Highest power"), Kind.WHOLE, N_("The most that he uses. The top points strain the engine."), high=9
)
PIT_AT = Column(
    N_("Pit at"),
    Kind.CHOICE,
    N_("He pits when his tyres are at or under this."),
    choices={"0": (), "1": (), "2": (), "3": (), NEVER: ("jamais",)},
)
_CAR = (*OUTINGS[Session.QUALIFYING], *OUTINGS[Session.RACE], SPARE, *WEAR, RISK, TURBO, TOP_POWER, PIT_AT)
CAR_TABS = {1: Table(N_("Car 1"), labels=_CAR), 2: Table(N_("Car 2"), labels=_CAR)}

ENGINE = Column(N_("Engine"), Kind.TEXT, N_("The engine's number."), required=True)
BUY = Column(N_("Buy"), Kind.TEXT, N_("The model of a new engine."), blanks=("-",))
SCRAP = Column(N_("Scrap"), Kind.CHOICE, N_("Yes to free its place."), choices=YES_OR_NO)
TEST_LAPS = Column(N_("Test laps"), Kind.WHOLE, N_("Private laps, to run in an evolution."), high=20)
ENGINES = Table(
    N_("Engines"),
    (ENGINE, BUY, SCRAP, TEST_LAPS),
    optional=True,
    spends=True,
    shown=(N_("Model"), N_("km left"), N_("Dice"), N_("Power"), N_("Reliability"), N_("Price"), CHECK),
)

ELEMENT = Column(N_("Element"), Kind.CHOICE, N_("A rating, or a conversion."), choices=_ELEMENTS)
ADD = Column(N_("Add"), Kind.WHOLE, N_("Points to add. A point of life is 10 km, and a conversion is 1."), high=20)
EVOLUTION = Table(
    N_("Evolution"), (ELEMENT, ADD), optional=True, spends=True, shown=(N_("Now"), N_("After"), N_("CP each"), CHECK)
)

RESEARCH = Column(N_("Research dice"), Kind.WHOLE, N_("Bought after the race, as far as your cash allows."), high=999)
FLOOR = Column(N_("Cash floor"), Kind.WHOLE, N_("$ that research dice must leave you."), high=MOST_DOLLARS)
NEW_MAKER = Column(
    N_("New maker"),
    Kind.TEXT,
    N_("From the next race. You pay the penalty and lose your engines."),
    length=_MAKER_LENGTH,
)
AGREED_PRICE = Column(
    N_("Agreed price"), Kind.WHOLE, N_("$ an engine, if that is a team's factory."), high=MOST_DOLLARS
)
FACTORY = Column(
    N_("Buy a factory"), Kind.CHOICE, N_("Your own engine, for good. It ends your contract."), choices=YES_OR_NO
)
BUSINESS = Table(N_("Business"), labels=(RESEARCH, FLOOR, NEW_MAKER, AGREED_PRICE, FACTORY), optional=True, spends=True)

CUSTOMER = replace(TEAM, help=N_("A team that your factory may supply."))
PRICE = Column(
    N_("Price"), Kind.WHOLE, N_("$ an engine, as agreed between a factory and its customer."), high=MOST_DOLLARS
)
SALES = Table(N_("Sales"), (CUSTOMER, PRICE), optional=True, spends=True, shown=(CHECK,))

DRIVERS_TAB = Table(N_("Drivers"), labels=DRIVERS)
CHOICE = Column(N_("Choice"), Kind.WHOLE, N_("1 comes first."), required=True, low=1)
MAKER = Column(N_("Maker"), Kind.TEXT, N_("A maker of this season's list."), length=_MAKER_LENGTH)
SEASONS = Column(
    N_("Seasons"), Kind.WHOLE, N_("The price holds throughout. Each after the first takes a test."), low=1, high=3
)
PARTNERSHIP = Column(
    N_("Partnership"), Kind.WHOLE, N_("% on each engine, for a refund on research dice."), high=100, units=("%",)
)
BREAK = Column(N_("Break contract"), Kind.CHOICE, N_("Pay the penalty, and choose again."), choices=YES_OR_NO)
CONTRACT = Table(
    N_("Contract"),
    (CHOICE, MAKER, PRICE),
    (SEASONS, PARTNERSHIP, BREAK, FACTORY),
    spends=True,
    shown=(N_("Its engine"), CHECK),
)
UP_TO = replace(ADD, help=N_("The most points to add. Blank is as many as can be."))
REMOVE = Column(
    N_("Remove"), Kind.WHOLE, N_("Factories: points to take off, to spend their CP again."), high=20, dispensable=True
)
UPGRADES = Table(
    N_("Upgrades"),
    (CHOICE, ELEMENT, UP_TO, REMOVE),
    optional=True,
    spends=True,
    shown=(N_("Gets"), N_("CP left"), CHECK),
)
REVIVE = Column(
    N_("Start with"),
    Kind.CHOICE,
    N_("Last season's model, or the old one that was raced then. Blank for the new model."),
    choices={OldModel.LAST_SEASON.value: ("last season", "yes", "oui"), OldModel.SAME.value: ("same", "le même")},
    blanks=_NONE,
)
GIVE_UP = Column(
    N_("Give up"), Kind.CHOICE, N_("The rating that loses points."), choices={e.value: _ELEMENTS[e] for e in RATED}
)
AT_MOST = Column(N_("At most"), Kind.WHOLE, N_("The most points that it loses. Blank is down to its minimum."), high=20)
OLD_MODEL = Table(N_("Old model"), (CHOICE, GIVE_UP, AT_MOST), (REVIVE,), optional=True, spends=True, shown=(CHECK,))

ORDER_TABLES = (
    *(DRIVERS_TAB, CONTRACT, UPGRADES, OLD_MODEL),
    *(*CAR_TABS.values(), ENGINES, EVOLUTION, BUSINESS, SALES),
)
