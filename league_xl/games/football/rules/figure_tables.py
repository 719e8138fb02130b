"""The figures that a league can replace on its Tables tab. `Rules` has a method for each."""

from collections.abc import Callable

from league_xl.core.i18n import N_
from league_xl.core.league_rules.figure_tables import FigureTable
from league_xl.games.football.rules import CERTAIN, PRIZE_TABLES, Rules, rules_from
from league_xl.games.football.rules.match import MONEY

_LEVELS = (0, 15)
_FORMED_LEVELS = (1, 15)
_AGES = (0, 30)
_AGES_FROM_1 = (1, 30)
_DIVISIONS = (1, 99)
_RANKS = (1, 100)
_PERCENT = (0, 100)
_RISK = (0, CERTAIN)
_PRICES = (1, 100_000)
_LEVELS_LOST = (0, 20)

Limits = tuple[int, int]


def _table(
    key: str, meaning: str, levels: Limits, values: Limits, rule: str, method: Callable[[Rules, int], int]
) -> FigureTable:
    return FigureTable(key, meaning, levels, values, rule, lambda settings, level: method(rules_from(settings), level))


def _prizes(tier: int, meaning: str) -> FigureTable:
    key = PRIZE_TABLES[tier - 1]
    return _table(key, meaning, _RANKS, MONEY, "football-174", lambda rules, rank: rules.prize(tier, rank))


FIGURE_TABLES = (
    _table("gk_save", N_("% of shots that a GK saves, by his level."), _LEVELS, _PERCENT, "football-20", Rules.gk_save),
    _table("sw_stop", N_("% of shots that a SW stops, by his level."), _LEVELS, _PERCENT, "football-23", Rules.sw_stop),
    _table(
        "right_dive",
        N_("% of penalties saved by diving the right way, by the GK's level."),
        _LEVELS,
        _PERCENT,
        "football-157",
        Rules.right_dive,
    ),
    _table(
        "wrong_dive",
        N_("% of penalties saved by diving the wrong way, by the GK's level."),
        _LEVELS,
        _PERCENT,
        "football-157",
        Rules.wrong_dive,
    ),
    _table(
        "booking_risk",
        N_("A player's risk of a booking, in 10,000, by his team's points of hard play."),
        (1, 20),
        _RISK,
        "football-51",
        Rules.booking_risk,
    ),
    _table(
        "sending_off_risk",
        N_("A player's risk of a sending-off, in 10,000, by his team's points of hard play."),
        (1, 20),
        _RISK,
        "football-52",
        Rules.sending_off_risk,
    ),
    _table(
        "injury_risk",
        N_("A player's risk of an injury, in 10,000, by both teams' points of hard play."),
        (0, 40),
        _RISK,
        "football-55",
        Rules.injury_risk,
    ),
    _table(
        "player_price",
        N_("K for a new DF, MF or FW, by his level."),
        _FORMED_LEVELS,
        _PRICES,
        "football-14",
        Rules.player_price,
    ),
    _table(
        "keeper_price",
        N_("K for a new GK or SW, by his level."),
        _FORMED_LEVELS,
        _PRICES,
        "football-14",
        Rules.keeper_price,
    ),
    _table(
        "value_age", N_("K a level that the federation pays, by age."), _AGES, (0, 1000), "football-114", Rules.value_at
    ),
    _table(
        "loss_age", N_("Levels lost in a season, by age."), _AGES_FROM_1, _LEVELS_LOST, "football-92", Rules.loss_at
    ),
    _table(
        "gk_loss_age",
        N_("Levels that a GK loses in a season, by age."),
        _AGES_FROM_1,
        _LEVELS_LOST,
        "football-94",
        Rules.gk_loss_at,
    ),
    _table(
        "training_points",
        N_("PV for each half-season, before those for results, by division."),
        _DIVISIONS,
        (0, 99),
        "football-72",
        Rules.training_points,
    ),
    _table("income", N_("K for each half-season, by division."), _DIVISIONS, MONEY, "football-97", Rules.income),
    _table("gate_fixed", N_("K of every gate, by division."), _DIVISIONS, MONEY, "football-100", Rules.gate_fixed),
    _table("gate_base", N_("K per point of appeal, by division."), _DIVISIONS, MONEY, "football-100", Rules.gate_base),
    _table("cup_money", N_("K for a cup tie, by the cup's round."), (1, 10), MONEY, "football-102", Rules.cup_money),
    _prizes(1, N_("K of prize in division 1, by rank.")),
    _prizes(2, N_("K of prize in division 2, by rank.")),
    _prizes(3, N_("K of prize in division 3, by rank.")),
    _prizes(4, N_("K of prize in division 4, by rank.")),
    _prizes(5, N_("K of prize in division 5 and below, by rank.")),
)
