"""The Results, Models and Engines tabs, which only `start` reads. Their headers are those of the master's tabs."""

from dataclasses import replace

from league_xl.core.game_parts import OfficeTab
from league_xl.core.i18n import N_
from league_xl.core.orders.tables import YES_OR_NO, Column, Kind, Table
from league_xl.core.round import TEAM
from league_xl.games.f1.model import Cause
from league_xl.games.f1.office import tabs as office


def _optional(header: str, help_text: str, low: int = 0, high: int = 999) -> Column:
    return Column(header, Kind.WHOLE, help_text, low=low, high=high, dispensable=True)


def _optional_text(header: str, help_text: str) -> Column:
    return Column(header, Kind.TEXT, help_text, dispensable=True)


ROUND = _optional(N_("Round"), N_("Needed only to tell apart two races at one circuit."), high=9999)
CIRCUIT = replace(office.CIRCUIT, help=N_("As on the Races tab."))
PLACE = Column(
    N_("Place"),
    Kind.WHOLE,
    N_("Blank for a car that did not finish."),
    low=1,
    high=999,
    blanks=("dnf", "out", "ab", "ab.", "abd", "abandon"),
)
DRIVER = Column(N_("Driver"), Kind.TEXT, N_("His name, or his car's number: 1 or 2."), required=True)
DRIVERS_TEAM = _optional_text(TEAM.header, N_("Not needed if Rosters names the driver."))
RACED_WITH = _optional_text(N_("Maker"), N_("Blank is the team's present maker."))
GRID = _optional(N_("Grid"), N_("Its place on the grid."), low=1)
QUALIFYING = _optional(N_("Qualifying"), N_("The rolls that its qualifying lap took."), low=1)
LAPS = _optional(N_("Laps"), N_("The laps that it completed."), high=office.LAPS.high)
POINTS = _optional(N_("Points"), N_("Only to be compared with what its place scores here."), high=9999)
RETIRED = Column(
    N_("Retired"), Kind.CHOICE, N_("Why it has no place."), choices=dict.fromkeys(map(str, Cause), ()), dispensable=True
)
RESULTS = Table(
    N_("Results"),
    (ROUND, CIRCUIT, PLACE, DRIVER, DRIVERS_TEAM, RACED_WITH, GRID, QUALIFYING, LAPS, POINTS, RETIRED),
    optional=True,
)

RATINGS = {element: replace(column, required=False, dispensable=True) for element, column in office.RATINGS.items()}
MODEL = Column(N_("Model"), Kind.TEXT, N_("Mk1, Mk2 and so on, or: old. Blank is Mk1."))
CP = replace(office.CP, dispensable=True)
LIST_PRICE = _optional(
    N_("List price"), N_("$ for an engine this season. Blank follows Mk1."), high=office.MOST_DOLLARS
)
READY = _optional(N_("Ready in week"), N_("For an evolution. Blank if it is ready and needs no running in."), low=1)
SEASONS_SERVED = _optional(N_("Seasons served"), N_("The seasons that it has raced as the old model."), high=99)
MECHANICS_LOST = _optional(N_("Mechanics lost"), N_("Those that the new model has lost on its account."), high=20)
FIRST_DESIGN = Column(
    N_("First design"), Kind.CHOICE, N_("Yes for a factory in its first season."), choices=YES_OR_NO, dispensable=True
)
CP_ADDED = _optional(N_("CP added"), N_("What a factory has spent before this season's first race."))
CP_MOVED = _optional(N_("CP moved"), N_("What a factory took off its engine last winter."))
MODEL_EXTRAS = (READY, SEASONS_SERVED, MECHANICS_LOST, FIRST_DESIGN, CP_ADDED, CP_MOVED)
MODELS = Table(N_("Models"), (office.MAKER, MODEL, *RATINGS.values(), CP, LIST_PRICE, *MODEL_EXTRAS), optional=True)

ENGINE = replace(
    _optional_text(N_("Engine"), N_("Such as E3. Blank takes the next number.")), pattern=r"^[Ee]? ?[1-9][0-9]{0,3}$"
)
ENGINES_MODEL = replace(_optional_text(N_("Model"), N_("Blank is its maker's newest that is ready.")), length=80)
KM_LEFT = Column(
    N_("km left"),
    Kind.TEXT,
    N_("Such as 32.5. Blank for a new engine."),
    pattern=r"^[0-9]{1,4}([.,][0-9]{1,20})?( ?[kK][mM])?$",
)
OUTINGS = _optional(N_("Outings"), N_("The sessions that it has run."), high=99)
ENGINES = Table(
    N_("Engines"),
    (TEAM, ENGINE, RACED_WITH, ENGINES_MODEL, KM_LEFT, OUTINGS, *RATINGS.values()),
    optional=True,
)

START_TABS = (
    OfficeTab(
        RESULTS,
        N_(
            "Only for a season under way, and read only at the start: a row for each car in each race already run. "
            "Circuit, Place and Driver are enough. These races count in both championships, and move no money."
        ),
    ),
    OfficeTab(
        MODELS,
        N_(
            "Only for a league that moves in, and read only at the start: each maker's models and its CP today. "
            "A blank rating is that of the model before. A maker with no row is as on the Makers tab."
        ),
    ),
    OfficeTab(
        ENGINES,
        N_(
            "Only for a season under way, and read only at the start: a row for each engine in stock. "
            "A blank rating is that of its model. A team with no row buys engines for its next race."
        ),
    ),
)
