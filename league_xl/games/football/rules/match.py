"""The figures of squads, matches and the league table."""

from dataclasses import dataclass

from league_xl.core.competition.standings import HEAD_TO_HEAD
from league_xl.core.i18n import N_
from league_xl.core.settings import Changes, Origin, setting

SOURCE = Origin.SOURCE
RELATED = Origin.RELATED
OURS = Origin.OURS
SEASON = Changes.BETWEEN_SEASONS
START = Changes.BEFORE_START
TIE_BREAKS = {
    "goal_difference": N_("Goal difference"),
    "goals_scored": N_("Goals scored"),
    "head_to_head": HEAD_TO_HEAD,
    "fair_play": N_("Fair play"),
}
MONEY = (0, 100_000)


@dataclass(frozen=True)
class MatchRules:
    team_size: int = setting(11, (7, 15), SOURCE, "football-12", N_("Players in a line-up."), START)
    zone_minimum: int = setting(2, (1, 2), SOURCE, "football-6", N_("Fewest players in each of DF, MF and FW."))
    max_level: int = setting(10, (5, 15), SOURCE, "football-4", N_("A player's highest level."), START)
    balance_ratio: int = setting(
        3, (2, 10), SOURCE, "football-9", N_("How many times the weakest of DF, MF and FW the strongest may be.")
    )
    founding_budget: int = setting(6000, MONEY, SOURCE, "football-13", N_("K to build a new squad with."))
    level_price: int = setting(100, (1, 1000), SOURCE, "football-14", N_("K for a level of a new DF, MF or FW."))
    keeper_level_price: int = setting(200, (1, 1000), SOURCE, "football-14", N_("K for a level of a new GK or SW."))
    position_loss: int = setting(1, (0, 5), SOURCE, "football-26", N_("Levels lost out of position."))
    qualifying_matches: int = setting(
        6, (1, 99), SOURCE, "football-30", N_("Matches in one foreign zone, in a season, that end the loss there.")
    )

    gk_save_base: int = setting(40, (0, 100), OURS, "football-20", N_("% of shots saved by a GK of level 0."))
    gk_save_per_level: int = setting(
        4, (0, 20), OURS, "football-20", N_("% more shots saved for each level of the GK.")
    )
    sw_stop_base: int = setting(0, (0, 100), OURS, "football-23", N_("% of shots stopped by a SW of level 0."))
    sw_stop_per_level: int = setting(
        6, (0, 20), OURS, "football-23", N_("% more shots stopped for each level of the SW.")
    )
    mf_levels_per_shot: int = setting(2, (1, 10), SOURCE, "football-36", N_("Lead in midfield that makes one shot."))
    df_levels_per_shot: int = setting(
        4, (1, 10), SOURCE, "football-37", N_("Lead of DF over the opposing FW that makes one shot.")
    )
    trap_divisor: int = setting(2, (1, 10), SOURCE, "football-137", N_("An offside trap divides FW shots by this."))
    match_minutes: int = setting(90, (10, 120), SOURCE, "football-60", N_("Minutes in a match."))

    home_points: int = setting(6, (0, 20), SOURCE, "football-42", N_("Levels that the home team adds."))
    motivation_per_season: int = setting(30, (0, 200), SOURCE, "football-44", N_("Motivation for a season."), SEASON)
    motivation_per_match: int = setting(7, (0, 20), SOURCE, "football-45", N_("Most motivation in one match."))

    max_hard_play: int = setting(10, (0, 20), SOURCE, "football-47", N_("Most hard-play points in one match."))
    keeper_hard_play: int = setting(2, (1, 5), SOURCE, "football-48", N_("Hard-play points for a level of GK or SW."))
    booking_rate_low: int = setting(
        200, (0, 1000), SOURCE, "football-51", N_("A player's booking risk per point, in 10,000, at 1 point.")
    )
    booking_rate_high: int = setting(
        300,
        (0, 1000),
        SOURCE,
        "football-51",
        N_("A player's booking risk per point, in 10,000, at the most points. It rises evenly in between."),
    )
    sending_off_share: int = setting(
        25, (0, 100), SOURCE, "football-52", N_("The risk of a sending-off, as a % of the booking risk.")
    )
    injury_rate: int = setting(
        20, (0, 1000), OURS, "football-55", N_("A player's injury risk, in 10,000, per point of both teams' hard play.")
    )
    injury_rate_squared: int = setting(
        1, (0, 100), OURS, "football-55", N_("Added to that risk, in 10,000, times the square of those points.")
    )
    injury_die_two: int = setting(4, (1, 7), SOURCE, "football-58", N_("Lowest die for an injury of two matches."))
    injury_die_three: int = setting(6, (1, 7), SOURCE, "football-58", N_("Lowest die for an injury of three matches."))
    booking_pd: int = setting(4, (0, 99), SOURCE, "football-62", N_("Disciplinary points (PD) for a booking."))
    sending_off_pd: int = setting(10, (0, 99), SOURCE, "football-62", N_("PD for a sending-off."))
    pd_matches: int = setting(12, (1, 99), SOURCE, "football-64", N_("Matches of his club that a player keeps PD."))
    ban_1_pd: int = setting(10, (1, 999), SOURCE, "football-63", N_("PD that bring the first ban."))
    ban_1_matches: int = setting(1, (0, 99), SOURCE, "football-63", N_("Length of the first ban."))
    ban_2_pd: int = setting(20, (1, 999), SOURCE, "football-63", N_("PD that bring the second ban."))
    ban_2_matches: int = setting(2, (0, 99), SOURCE, "football-63", N_("Length of the second ban."))
    ban_3_pd: int = setting(30, (1, 999), SOURCE, "football-63", N_("PD that bring the third ban."))
    ban_3_matches: int = setting(4, (0, 99), SOURCE, "football-63", N_("Length of the third ban."))
    exclusion_pd: int = setting(40, (1, 999), SOURCE, "football-63", N_("PD that end a player's season."))

    free_trainees: int = setting(4, (0, 20), SOURCE, "football-81", N_("Free trainees for a club each season."))
    trainee_price: int = setting(120, MONEY, SOURCE, "football-69", N_("K for each further trainee."))
    trainee_matches: int = setting(4, (1, 20), SOURCE, "football-82", N_("Matches that a trainee plays at level 0."))
    formed_level: int = setting(2, (1, 5), SOURCE, "football-83", N_("A trainee's level after those matches."))

    starting_cash: int = setting(500, MONEY, SOURCE, "football-96", N_("K that a club starts with."), START)
    gate_fixed_1: int = setting(30, MONEY, OURS, "football-100", N_("K of every gate in division 1."))
    gate_fixed_2: int = setting(27, MONEY, OURS, "football-100", N_("K of every gate in division 2."))
    gate_fixed_3: int = setting(24, MONEY, OURS, "football-100", N_("K of every gate in division 3 and below."))
    gate_base_1: int = setting(6, MONEY, OURS, "football-100", N_("K per point of appeal in division 1."))
    gate_base_2: int = setting(6, MONEY, OURS, "football-100", N_("K per point of appeal in division 2."))
    gate_base_3: int = setting(6, MONEY, OURS, "football-100", N_("K per point of appeal in division 3 and below."))
    gate_shares: int = setting(3, (1, 10), SOURCE, "football-98", N_("Shares in a gate. The visitor gets one."))
    appeal_matches: int = setting(2, (1, 10), SOURCE, "football-99", N_("Past matches that count for appeal."))
    appeal_win: int = setting(2, (0, 10), SOURCE, "football-99", N_("Appeal for a win."))
    appeal_draw: int = setting(1, (0, 10), SOURCE, "football-99", N_("Appeal for a draw."))

    missed_orders_limit: int = setting(
        2, (1, 99), SOURCE, "football-140", N_("Missed orders in a season that flag a coach to the game master.")
    )
    win_points: int = setting(2, (0, 10), OURS, "football-179", N_("League points for a win."), SEASON)
    draw_points: int = setting(1, (0, 10), OURS, "football-179", N_("League points for a draw."), SEASON)
    loss_points: int = setting(0, (0, 10), OURS, "football-179", N_("League points for a loss."), SEASON)
    tie_breaks: str = setting(
        ", ".join(TIE_BREAKS),
        tuple(TIE_BREAKS),
        RELATED,
        "football-179",
        N_("What separates clubs level on points, in order. A lot comes last."),
        SEASON,
        labels=TIE_BREAKS,
    )
    fair_play_booking: int = setting(4, (0, 99), SOURCE, "football-185", N_("Fair-play points for a booking."), SEASON)
    fair_play_sending_off: int = setting(
        10, (0, 99), SOURCE, "football-185", N_("Fair-play points for a sending-off."), SEASON
    )
