"""Every figure of the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from league_xl.core.i18n import N_, Message
from league_xl.core.league_rules.figure_tables import OwnFigures
from league_xl.core.orders.tables import NO, YES
from league_xl.core.settings import Changes, Origin, out_of_order, setting
from league_xl.core.turn_based.model import WHOLE_MATCH

SOURCE, RELATED, OURS = Origin.SOURCE, Origin.RELATED, Origin.OURS
SEASON, NEXT, START = Changes.BETWEEN_SEASONS, Changes.NEXT_SEASON, Changes.BEFORE_START
ZONE, SECTOR, BOOKS = N_("zone"), N_("sector"), N_("books")
SPECIALISTS, ALL_ROUNDERS = N_("specialists"), N_("all-rounders")
_SMALL, _COST = (0, 10), (1, 10)
_SNITCH_IN_THE_BOOKS = 150
_CLOSE_MENACE = 2


@dataclass(frozen=True)
class Rules:
    # Energy and builds
    full_pe: int = setting(
        30, (10, 99), SOURCE, "quidditch-1", N_("The PE that a player starts with, and his most."), SEASON
    )
    pitch_rest: int = setting(2, _SMALL, SOURCE, "quidditch-4", N_("PE for an idle turn on the pitch."))
    bench_rest: int = setting(3, _SMALL, SOURCE, "quidditch-4", N_("PE for a turn on the bench."))
    tired_pe: int = setting(20, (0, 99), SOURCE, "quidditch-13", N_("At or under this PE, dice are +1."))
    weary_pe: int = setting(10, (0, 99), SOURCE, "quidditch-13", N_("At or under this, they are +2."))
    skill_points: int = setting(22, (5, 45), SOURCE, "quidditch-5", N_("Points for a player's five skills."), START)
    captain_points: int = setting(
        25, (5, 50), SOURCE, "quidditch-5", N_("Points for the captain, leadership included."), START
    )
    skill_cap: int = setting(9, (1, 20), SOURCE, "quidditch-6", N_("The most in a skill."), START)
    first_exp: int = setting(2, _SMALL, SOURCE, "quidditch-8", N_("The most EXP of a new player."), START)
    leadership_cap: int = setting(5, _SMALL, SOURCE, "quidditch-10", N_("The most leadership."), START)
    movable_points: int = setting(
        5, (0, 45), SOURCE, "quidditch-7", N_("Points that a player may move between seasons.")
    )
    exp_turns: int = setting(3, (1, 99), SOURCE, "quidditch-9", N_("Turns on the pitch that earn 1 EXP."))
    substitutes: int = setting(5, (0, 10), OURS, "quidditch-53", N_("The most substitutes in a squad."), START)
    usual_builds: str = setting(
        SPECIALISTS,
        (SPECIALISTS, ALL_ROUNDERS),
        OURS,
        "quidditch-61",
        N_("The players that a new team's Squad tab comes filled in with. Specialists score more."),
        as_before=ALL_ROUNDERS,
    )
    fresh_pe: int = setting(6, (1, 99), OURS, "quidditch-54", N_("The PE that it takes to fill a vacancy."))

    # Statuses
    stun_pe: int = setting(2, _SMALL, SOURCE, "quidditch-18", N_("PE that the Bludger takes."))
    unsettled: int = setting(5, _SMALL, SOURCE, "quidditch-19", N_("Added to an unsettled player's next die."))
    encouraged: int = setting(5, _SMALL, SOURCE, "quidditch-20", N_("Taken off an encouraged player's next die."))

    # Actions
    move_pe: int = setting(1, _COST, SOURCE, "quidditch-22", N_("PE for each zone flown."))
    short_move: int = setting(3, _COST, SOURCE, "quidditch-16", N_("The longest move that leaves room for an action."))
    dodge_pe: int = setting(1, _COST, SOURCE, "quidditch-24", N_("PE to dodge."))
    beater_dodge_pe: int = setting(2, _COST, SOURCE, "quidditch-24", N_("PE for a beater to dodge."))
    pass_pe: int = setting(1, _COST, SOURCE, "quidditch-25", N_("PE for each zone of a pass."))
    pass_range: int = setting(3, _COST, SOURCE, "quidditch-25", N_("The longest pass."))
    recover_pe: int = setting(1, _COST, SOURCE, "quidditch-26", N_("PE to recover the Quaffle."))
    survey_pe: int = setting(2, _COST, SOURCE, "quidditch-27", N_("PE to survey."))
    survey_reveals: str = setting(ZONE, (ZONE, SECTOR), SOURCE, "quidditch-27", N_("What a survey rules out."))
    spot_pe: int = setting(1, _COST, SOURCE, "quidditch-28", N_("PE for each sector searched."))
    catch_pe: int = setting(3, _COST, SOURCE, "quidditch-29", N_("PE to try a catch."))
    snitch_faces: int = setting(
        40, (2, 100), SOURCE, "quidditch-29", N_("The Snitch's number is from 1 to this."), SEASON
    )
    read_pe: int = setting(3, _COST, SOURCE, "quidditch-30", N_("PE to read the Bludger."))
    hit_pe: int = setting(1, _COST, SOURCE, "quidditch-31", N_("PE to hit, before 1 for each zone."))
    hit_range: int = setting(4, _COST, SOURCE, "quidditch-31", N_("The farthest target from the Bludger."))
    deflect_pe: int = setting(2, _COST, SOURCE, "quidditch-32", N_("PE to deflect, before 1 for each zone."))
    deflect_range: int = setting(2, _SMALL, SOURCE, "quidditch-32", N_("The farthest target from the Bludger's path."))
    menace_pe: int = setting(3, _COST, SOURCE, "quidditch-33", N_("PE to menace."))
    menace_loss: int = setting(3, _SMALL, SOURCE, "quidditch-33", N_("PE that a menaced player loses."))
    protect_pe: int = setting(3, _COST, SOURCE, "quidditch-34", N_("PE to protect."))
    protect_gain: int = setting(3, _SMALL, SOURCE, "quidditch-34", N_("PE that a protected player gains."))
    study_pe: int = setting(2, _COST, SOURCE, "quidditch-35", N_("PE to study a chaser."))
    study_range: int = setting(2, _COST, SOURCE, "quidditch-35", N_("His farthest distance from the goal."))
    save_pe: int = setting(2, _COST, SOURCE, "quidditch-36", N_("PE to try a save."))
    unsettle_pe: int = setting(2, _COST, SOURCE, "quidditch-37", N_("PE to unsettle."))
    unsettle_range: int = setting(3, _COST, SOURCE, "quidditch-37", N_("Range to unsettle."))
    encourage_pe: int = setting(2, _COST, SOURCE, "quidditch-38", N_("PE to encourage."))
    encourage_range: int = setting(3, _COST, SOURCE, "quidditch-38", N_("Range to encourage."))
    throw_range: int = setting(6, _COST, SOURCE, "quidditch-39", N_("The longest throw."))
    easy_throw: int = setting(
        3, _COST, SOURCE, "quidditch-39", N_("Each zone beyond this adds 1 PE to a throw, and 1 to its die.")
    )
    assist_pe: int = setting(2, _COST, SOURCE, "quidditch-40", N_("PE to assist."))
    assist_range: int = setting(3, _COST, SOURCE, "quidditch-40", N_("Range to assist."))
    intercept_pe: int = setting(2, _COST, SOURCE, "quidditch-41", N_("PE to intercept. A failure costs 1 more."))
    intercept_handicap: int = setting(2, _SMALL, SOURCE, "quidditch-41", N_("Added to an interception's die."))
    shoot_pe: int = setting(2, _COST, SOURCE, "quidditch-42", N_("PE to shoot."))
    rally_pe: int = setting(2, _COST, SOURCE, "quidditch-43", N_("PE to rally."))

    # Fouls
    foul_seen: int = setting(50, (0, 100), SOURCE, "quidditch-17", N_("% of fouls that the referee sees."))
    foul_range: int = setting(
        1, _SMALL, OURS, "quidditch-46", N_("The range of an elbow, a tail-grab, a broom-lock and a club.")
    )
    carry_off: int = setting(2, _SMALL, SOURCE, "quidditch-44", N_("Turns off for a carry."))
    potion_off: int = setting(2, _SMALL, SOURCE, "quidditch-45", N_("Turns off for a potion."))
    potion_gain: int = setting(4, _SMALL, SOURCE, "quidditch-45", N_("PE that a potion gives."))
    elbow_off: int = setting(3, _SMALL, SOURCE, "quidditch-46", N_("Turns off for an elbow."))
    elbow_loss: int = setting(3, _SMALL, SOURCE, "quidditch-46", N_("PE that an elbow takes."))
    harass_off: int = setting(4, _SMALL, SOURCE, "quidditch-47", N_("Turns off for harassment."))
    harass_range: int = setting(2, _SMALL, SOURCE, "quidditch-47", N_("Range to harass."))
    harass_turns: int = setting(2, _SMALL, SOURCE, "quidditch-47", N_("Turns for which the skill is lost."))
    hold_on_off: int = setting(4, _SMALL, SOURCE, "quidditch-48", N_("Turns off for holding on."))
    reach_off: int = setting(4, _SMALL, SOURCE, "quidditch-49", N_("Turns off for reaching through a ring."))
    lock_turns: int = setting(2, _SMALL, SOURCE, "quidditch-51", N_("Turns that a broom-lock takes from its victim."))
    club_turns: int = setting(3, _SMALL, SOURCE, "quidditch-52", N_("Turns that a club takes from its victim."))

    # The match and the league
    goal_points: int = setting(30, (1, 1000), SOURCE, "quidditch-15", N_("Points for a goal."), SEASON)
    snitch_points: int | str = setting(
        50, (0, 1000), OURS, "quidditch-56", N_("Points for the Snitch. With books, 150."), SEASON, words=(BOOKS,)
    )
    snitch_first: int = setting(
        25, (1, 99), OURS, "quidditch-56", N_("The turn on which the Snitch first appears."), SEASON
    )
    snitch_stays: int = setting(4, (1, 99), OURS, "quidditch-56", N_("Turns for which it stays."), SEASON)
    snitch_away: int = setting(2, (0, 99), OURS, "quidditch-56", N_("Turns for which it then goes."), SEASON)
    max_turns: int = setting(35, (1, 99), OURS, "quidditch-58", N_("The last turn."), SEASON)
    stalling_turns: int = setting(
        3, (1, 99), OURS, "quidditch-57", N_("Turns for which a holder may do nothing with the Quaffle.")
    )
    turns_per_round: int | str = setting(
        7,
        (1, 30),
        OURS,
        "quidditch-60",
        N_("Turns that a round plays. With all, one sheet plays the match."),
        words=(WHOLE_MATCH,),
    )
    meetings: int = setting(1, (1, 2), OURS, "quidditch-59", N_("How often two teams meet in the league."), NEXT)
    cup: str = setting(NO, (YES, NO), OURS, "quidditch-59", N_("Whether a cup follows the league."), NEXT)
    promoted: int = setting(1, (0, 4), OURS, "quidditch-59", N_("Teams that go up from a division, and down."), SEASON)
    win_points: int = setting(2, _SMALL, RELATED, "quidditch-59", N_("League points for a win."), SEASON)
    draw_points: int = setting(1, _SMALL, RELATED, "quidditch-59", N_("League points for a draw."), SEASON)
    loss_points: int = setting(0, _SMALL, RELATED, "quidditch-59", N_("League points for a loss."), SEASON)
    missed_limit: int = setting(
        2, (1, 99), OURS, "quidditch-60", N_("Missed sheets after which you are told of a team.")
    )
    tables: OwnFigures = field(default_factory=OwnFigures)

    @property
    def snitch_worth(self) -> int:
        return self.snitch_points if isinstance(self.snitch_points, int) else _SNITCH_IN_THE_BOOKS

    # The figures that the Tables tab can replace. Each method has the name of its table, and a handicap adds to a die.

    def fatigue(self, pe: int) -> int:
        return self.tables.get("fatigue", pe, (pe <= self.tired_pe) + (pe <= self.weary_pe))

    def move_cost(self, zones: int) -> int:
        return self.tables.get("move_cost", zones, zones * self.move_pe)

    def pass_cost(self, zones: int) -> int:
        return self.tables.get("pass_cost", zones, self.pass_pe * max(1, zones))

    def pass_handicap(self, zones: int) -> int:
        return self.tables.get("pass_handicap", zones, zones)

    def throw_cost(self, zones: int) -> int:
        return self.tables.get("throw_cost", zones, 1 + max(0, zones - self.easy_throw))

    def throw_handicap(self, zones: int) -> int:
        return self.tables.get("throw_handicap", zones, max(0, zones - self.easy_throw))

    def hit_cost(self, zones: int) -> int:
        return self.tables.get("hit_cost", zones, self.hit_pe + zones)

    def hit_handicap(self, zones: int) -> int:
        return self.tables.get("hit_handicap", zones, zones)

    def deflect_cost(self, zones: int) -> int:
        return self.tables.get("deflect_cost", zones, self.deflect_pe + zones)

    def deflect_handicap(self, zones: int) -> int:
        return self.tables.get("deflect_handicap", zones, 2 * zones)

    def menace_handicap(self, zones: int) -> int:
        return self.tables.get("menace_handicap", zones, 1 if zones > _CLOSE_MENACE else 0)


def conflicts(settings: Mapping[str, Any]) -> dict[str, Message]:
    rising = (
        ("weary_pe", "tired_pe"),
        ("fresh_pe", "full_pe"),
        ("skill_points", "captain_points"),
        ("first_exp", "skill_cap"),
        ("loss_points", "draw_points"),
        ("draw_points", "win_points"),
    )
    return out_of_order(settings, rising)
