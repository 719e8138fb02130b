"""The odds of many teams against many others, all at once. The shots are those of match/shots.py."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from league_xl.games.football.rules import CERTAIN, Rules

Numbers = NDArray[np.int64]
SURE_WIN = 1000


class Teams(NamedTuple):
    """Each field has one entry for each team."""

    totals: Numbers
    """Of DF, MF and FW."""
    libero: Numbers
    """His level, or 0."""
    trap: Numbers
    """1 or 0."""
    lets_in: Numbers
    """The shots that beat its SW and its GK, in 10,000."""

    def only(self, rows: Numbers) -> "Teams":
        return Teams(*(field[rows] for field in self))


def alike(totals: Numbers, libero: int, trap: bool, lets_in: int) -> Teams:
    """Teams that differ only in their totals."""
    ones = np.ones(len(totals), np.int64)
    return Teams(totals, ones * libero, ones * trap, ones * lets_in)


def joined(groups: Sequence[Teams]) -> Teams:
    return Teams(*(np.concatenate(fields) for fields in zip(*groups, strict=True)))


def _shots_for(lead: Numbers, levels_per_shot: Numbers | int) -> Numbers:
    shots: Numbers = np.floor_divide(np.maximum(lead, 0) + (levels_per_shot - 1), levels_per_shot)
    return shots


def goals(ours: Teams, theirs: Teams, rules: Rules) -> Numbers:
    """Those that we expect to score, in ten-thousandths. It has a row for each of ours, and a column for theirs."""
    our_df, our_mf, our_fw = ours.totals.T[:, :, None]
    their_df, their_mf, their_fw = theirs.totals.T
    forward = _shots_for(our_fw - (their_df + theirs.libero), np.where(theirs.trap, rules.trap_divisor, 1))
    midfield = _shots_for(our_mf - their_mf, np.where(theirs.trap, 1, rules.mf_levels_per_shot))
    defence = _shots_for(our_df - their_fw, rules.df_levels_per_shot)
    return (forward + midfield + defence) * theirs.lets_in


def edges(ours: Teams, theirs: Teams, rules: Rules) -> Numbers:
    """Roughly our chance of a win less that of a defeat, from -SURE_WIN to SURE_WIN."""
    scored = goals(ours, theirs, rules)
    conceded = goals(theirs, ours, rules).T
    # The more goals a match has, the more luck can undo a lead.
    lead = (scored - conceded) / (0.9 * CERTAIN + 0.3 * (scored + conceded))
    size = np.abs(lead)
    # A curve that levels off, made of + - * / so that every computer gets the same result.
    edge: Numbers = (SURE_WIN * lead * (1 + size) / (1 + size + size * size)).astype(np.int64)
    return edge
