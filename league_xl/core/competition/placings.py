"""How a season's tables and cup ended, for `simulate`."""

from collections.abc import Mapping, Sequence

from league_xl.core.competition.cup import Tie, cup_winner
from league_xl.core.competition.divisions import Division
from league_xl.core.competition.standings import Tables
from league_xl.core.forecast import Placing


def final_placings(tables: Tables, next_season: Mapping[int, Division], ties: Sequence[Tie]) -> list[Placing]:
    winner = cup_winner(ties)
    return [
        Placing(
            row.team,
            str(division),
            rank,
            row.points,
            promoted=next_season[row.team].tier < division.tier,
            relegated=next_season[row.team].tier > division.tier,
            cup=row.team == winner,
        )
        for division, table in tables.items()
        for rank, row in enumerate(table, 1)
    ]
