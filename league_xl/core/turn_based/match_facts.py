"""What a house rule can ask about a match, and the columns in which the master and the office say it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from league_xl.core.competition.moving_in.fixtures_tab import ListedMatch
from league_xl.core.i18n import N_, msg
from league_xl.core.layout.page import Content
from league_xl.core.league_rules.house_rules import Fact
from league_xl.core.orders.tables import Column, Row
from league_xl.core.past import Spellings
from league_xl.core.problems import Problem, ProblemType
from league_xl.core.turn_based.model import SIDES, Counts, Result, Rules

TURNS_PLAYED = Fact(N_("turns played"), N_("The turn on which the match ended."), from_result=False)

NOT_IN_MATCH = ProblemType("not-in-match", N_('"{name}" does not play in this match. Name one of its two teams.'))
HALF_A_COUNT = ProblemType("half-a-count", N_("{other} is filled in, so {header} needs a figure too, even if it is 0."))


@dataclass(frozen=True)
class MatchFacts:
    """A game's own. The turns played are the same in every game, and are not among them."""

    offered: Mapping[Fact, tuple[Column, ...]]
    """Each with the columns that an imported match needs for it, beyond its score."""
    counts: Callable[[Any], Counts]
    """What a match that has just ended tells."""
    of_side: Callable[[Result, int, Any], dict[str, int]]
    """One side's facts, under the game's rules."""
    columns: tuple[Column, ...]
    """They are on the master's Results tab and on the office's Fixtures tab."""
    cells: Callable[[Result, Mapping[int, str]], tuple[Content, ...]]
    """What a result has in those columns."""
    read: Callable[[ListedMatch, Row, Spellings, list[Problem]], tuple[int, Counts]]
    """An imported match's margin, as a `Verdict` has it, and its counts."""

    def by_team(self, result: Result, rules: Rules) -> dict[int, dict[str, int]]:
        facts = {result.fixture.teams[side]: self.of_side(result, side, rules) for side in SIDES}
        # A forfeit has no turns, and an imported match may not say.
        if result.verdict.turns:
            for team_facts in facts.values():
                team_facts[TURNS_PLAYED.name] = result.verdict.turns
        return facts


def side_named(match: ListedMatch, row: Row, column: Column, names: Spellings, problems: list[Problem]) -> int | None:
    """Which of a match's two teams a cell names."""
    teams = (match.home, match.away)
    team = names.seat_in(row, column, problems)
    if team is None:
        return None
    if team not in teams:
        problems.append(NOT_IN_MATCH.at(row.place(column), name=row.text(column)))
        return None
    return teams.index(team)


def pair_in(row: Row, home: Column, away: Column, problems: list[Problem]) -> tuple[int, int] | None:
    """A figure of each side. None unless the row has both."""
    blank = [column for column in (home, away) if row.values.get(column) is None]
    if len(blank) == 1 and blank[0] not in row.bad:
        filled = away if blank[0] is home else home
        problems.append(HALF_A_COUNT.at(row.place(blank[0]), header=msg(blank[0].header), other=msg(filled.header)))
    return None if blank else (row.whole(home), row.whole(away))
