"""Every figure of the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from league_xl.core.i18n import N_, Message
from league_xl.core.league_rules.figure_tables import FigureTable, OwnFigures, rules_arguments
from league_xl.core.orders.tables import NO, YES
from league_xl.core.settings import Changes, Origin, out_of_order, setting
from league_xl.core.turn_based.model import WHOLE_MATCH, last_turn

SOURCE, RELATED, OURS = Origin.SOURCE, Origin.RELATED, Origin.OURS
SEASON, NEXT, START = Changes.BETWEEN_SEASONS, Changes.NEXT_SEASON, Changes.BEFORE_START
OFF, CARRY = N_("off"), N_("carry")
DEFENSIVE, HEADLONG = N_("defensive"), N_("headlong")
MOST_PLAYERS = 11
_DAYS, _POINTS = (1, 30), (0, 10)


@dataclass(frozen=True)
class Rules:
    team_size: int = setting(11, (3, MOST_PLAYERS), SOURCE, "soule-3", N_("Players a side."), START)
    squad_size: int = setting(16, (3, 30), OURS, "soule-27", N_("The most players in a squad."), START)
    goal_column: int = setting(3, (2, 5), RELATED, "soule-2", N_("Columns from the centre to a goal."), START)
    max_turns: int = setting(7, (1, 100), OURS, "soule-2", N_("The turn after which a match is drawn."), SEASON)
    turns_per_round: int | str = setting(
        2,
        (1, 30),
        OURS,
        "soule-28",
        N_("Turns that a round plays. With all, one sheet plays the match."),
        words=(WHOLE_MATCH,),
    )
    first_turn_alone: str = setting(
        YES,
        (YES, NO),
        OURS,
        "soule-28",
        N_(
            "Whether turn 1 has a round to itself, unless one sheet plays the match. With yes, a captain also owes a "
            "sheet until he has rows for all of a round's turns."
        ),
        as_before=NO,
    )
    autopilot: str = setting(
        DEFENSIVE,
        (DEFENSIVE, HEADLONG),
        OURS,
        "soule-29",
        N_("How AUTO plays, and how a team that has never set up is placed."),
        SEASON,
        as_before=HEADLONG,
    )
    full_pp: int = setting(4, (1, 20), SOURCE, "soule-19", N_("The PP of a fit player."), START)
    blow: int = setting(1, (1, 20), SOURCE, "soule-20", N_("The PP that a blow costs."), SEASON)
    pp_below_zero: int = setting(4, (0, 20), OURS, "soule-24", N_("How far below 0 a player's PP can go."), SEASON)
    injuries: str = setting(
        OFF, (OFF, CARRY), OURS, "soule-25", N_("With carry, wounds last into the next match."), SEASON
    )
    standing_days: int = setting(2, _DAYS, SOURCE, "soule-22", N_("Days to regain a PP, above 0."))
    waking_days: int = setting(3, _DAYS, SOURCE, "soule-23", N_("Days to go from 0 PP to 1."))
    below_zero_days: int = setting(4, _DAYS, SOURCE, "soule-24", N_("Days to regain a PP, below 0."))
    days_between: int = setting(7, (0, 60), OURS, "soule-25", N_("League days between two matchdays."))
    stand_in_pp: int = setting(2, (1, 20), OURS, "soule-25", N_("The PP of a stand-in."))
    meetings: int = setting(1, (1, 2), OURS, "soule-26", N_("How often two teams meet in the league."), NEXT)
    cup: str = setting(NO, (YES, NO), OURS, "soule-26", N_("Whether a cup follows the league."), NEXT)
    promoted: int = setting(1, (0, 4), OURS, "soule-26", N_("Teams that go up from a division, and down."), SEASON)
    win_points: int = setting(3, _POINTS, OURS, "soule-26", N_("Points for a win."), SEASON)
    draw_points: int = setting(1, _POINTS, OURS, "soule-26", N_("Points for a draw."), SEASON)
    loss_points: int = setting(0, _POINTS, OURS, "soule-26", N_("Points for a loss."), SEASON)
    missed_limit: int = setting(2, (1, 99), OURS, "soule-28", N_("Missed sheets after which you are told of a team."))
    tables: OwnFigures = field(default_factory=OwnFigures)

    @property
    def in_one_round(self) -> bool:
        return self.turns_per_round == WHOLE_MATCH

    def turns_of_round(self, turn: int) -> range:
        """Those that a round plays, if it begins with `turn` (soule-28)."""
        if turn == 1 and self.first_turn_alone == YES and not self.in_one_round:
            return range(1, 2)
        return range(turn, last_turn(turn, self.turns_per_round, self.max_turns) + 1)

    def rounds_for(self, turns: int) -> int:
        """How many a match of that many turns takes, with its set-up."""
        rounds, turn = 0 if self.in_one_round else 1, 1
        while turn <= turns:
            rounds, turn = rounds + 1, self.turns_of_round(turn).stop
        return rounds

    def recovery_days(self, pp: int) -> int:
        """What it takes a player who has `pp` to regain one (soule-22, soule-23, soule-24)."""
        if pp < 0:
            return self.tables.get("deep_recovery_days", -pp, self.below_zero_days)
        return self.tables.get("recovery_days", pp, self.standing_days if pp else self.waking_days)


FIGURE_TABLES = (
    FigureTable(
        "recovery_days",
        N_("Days to regain a PP. Level is the PP that the player has."),
        (0, 19),
        _DAYS,
        "soule-22",
        lambda settings, pp: Rules(**rules_arguments(settings)).recovery_days(pp),
    ),
    FigureTable(
        "deep_recovery_days",
        N_("Days to regain a PP, below 0. Level is how far below: 2 for a player on -2."),
        (1, 20),
        _DAYS,
        "soule-24",
        lambda settings, depth: Rules(**rules_arguments(settings)).recovery_days(-depth),
    ),
)


def conflicts(settings: Mapping[str, Any]) -> dict[str, Message]:
    rising = (
        ("team_size", "squad_size"),
        ("stand_in_pp", "full_pp"),
        ("loss_points", "draw_points"),
        ("draw_points", "win_points"),
    )
    return out_of_order(settings, rising)
