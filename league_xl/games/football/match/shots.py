"""How many shots a team gets, and what stops them."""

from typing import NamedTuple

from league_xl.games.football.model import DF, FW, GK, MF, SW, Points
from league_xl.games.football.rounding import divided_up
from league_xl.games.football.rules import Rules


class Strength(NamedTuple):
    totals: Points
    libero: bool = False
    trap: bool = False


def _shots_for(lead: int, levels_per_shot: int) -> int:
    return divided_up(lead, levels_per_shot) if lead > 0 else 0


def forward_shots(ours: Strength, theirs: Strength, rules: Rules) -> int:
    """The lead over their DF and SW; half of it, rounded up, against an offside trap (football-35, football-137)."""
    lead = ours.totals[FW] - theirs.totals[DF] - theirs.totals[SW]
    return _shots_for(lead, rules.trap_divisor if theirs.trap else 1)


def midfield_shots(ours: Strength, theirs: Strength, rules: Rules) -> int:
    """Half the lead, rounded up; the whole lead against an offside trap (football-36, football-138)."""
    lead = ours.totals[MF] - theirs.totals[MF]
    return _shots_for(lead, 1 if theirs.trap else rules.mf_levels_per_shot)


def defence_shots(ours: Strength, theirs: Strength, rules: Rules) -> int:
    """A quarter of the lead over their FW, rounded up, without our SW (football-34, football-37)."""
    lead = ours.totals[DF] - theirs.totals[FW]
    return _shots_for(lead, rules.df_levels_per_shot)


def shots(ours: Strength, theirs: Strength, rules: Rules) -> Points:
    return {
        DF: defence_shots(ours, theirs, rules),
        MF: midfield_shots(ours, theirs, rules),
        FW: forward_shots(ours, theirs, rules),
    }


def libero_stops(team: Strength, rules: Rules) -> int:
    """In percent (football-23, football-28)."""
    return rules.sw_stop(team.totals[SW]) if team.libero else 0


def keeper_saves(team: Strength, rules: Rules) -> int:
    """In percent (football-20)."""
    return rules.gk_save(team.totals[GK])
