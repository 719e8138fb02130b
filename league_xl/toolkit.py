"""What a game in a package of its own imports. docs/adding-a-game.md shows how each name is used.

These names are kept working from one release to the next. The modules that they come from may change in any release.
"""

from league_xl.core.dice import Dice
from league_xl.core.forecast import Measure, Placing
from league_xl.core.game import Game
from league_xl.core.game_parts import (
    Calendar,
    ComputerCoach,
    Export,
    Money,
    MovingIn,
    OfficeTab,
    OfficeTabs,
    Reporter,
    Rulings,
    SeasonLength,
    Simulation,
)
from league_xl.core.gazette.history import Balance, Feat, SeasonFigures
from league_xl.core.gazette.news import LeagueTable, Meeting, News, Outing, Place, Story, TeamSeason
from league_xl.core.gazette.phrases import Phrase, Writer, team_name
from league_xl.core.i18n import N_, _, msg, nmsg
from league_xl.core.layout.formula import AND, NOT, OR, SUM, Formula
from league_xl.core.layout.page import Role, Style
from league_xl.core.layout.publication import Listing, Publication, figures, text
from league_xl.core.money.audit import Due, Evidence
from league_xl.core.money.ledger import FEDERATION, Entry
from league_xl.core.orders.form import Form, whole
from league_xl.core.orders.form_parts import table_head, values
from league_xl.core.orders.order_rules import OrderRule, first_error, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.table_rules import AtMost, Count, Needs, Total, Unique
from league_xl.core.orders.tables import CHECK, Column, Kind, Sheet, Table, filled
from league_xl.core.past import Past
from league_xl.core.problems import ProblemType
from league_xl.core.round import GAME_MASTER, TEAM, Checked, Context, Duty, Note, Opening, Outcome, Stage
from league_xl.core.rulings import Overruled, Ruling, Verb
from league_xl.core.settings import Changes, Origin, Setting

__all__ = [
    "AND",
    "CHECK",
    "FEDERATION",
    "GAME_MASTER",
    "NOT",
    "N_",
    "OR",
    "SUM",
    "TEAM",
    "AtMost",
    "Balance",
    "Calendar",
    "Changes",
    "Checked",
    "Column",
    "ComputerCoach",
    "Context",
    "Count",
    "Dice",
    "Due",
    "Duty",
    "Entry",
    "Evidence",
    "Export",
    "Feat",
    "Form",
    "Formula",
    "Game",
    "Kind",
    "LeagueTable",
    "Listing",
    "Measure",
    "Meeting",
    "Money",
    "MovingIn",
    "Needs",
    "News",
    "Note",
    "OfficeTab",
    "OfficeTabs",
    "Opening",
    "OrderRule",
    "Origin",
    "Outcome",
    "Outing",
    "Overruled",
    "Past",
    "Phrase",
    "Place",
    "Placing",
    "ProblemLog",
    "ProblemType",
    "Publication",
    "Reporter",
    "Role",
    "Ruling",
    "Rulings",
    "SeasonFigures",
    "SeasonLength",
    "Setting",
    "Sheet",
    "Simulation",
    "Stage",
    "Story",
    "Style",
    "Table",
    "TeamSeason",
    "Total",
    "Unique",
    "Verb",
    "Writer",
    "_",
    "figures",
    "filled",
    "first_error",
    "given",
    "msg",
    "nmsg",
    "table_head",
    "team_name",
    "text",
    "values",
    "whole",
]
