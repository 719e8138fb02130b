"""Lays the cup ties of the Fixtures tab on a bracket."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from league_xl.core.competition.cup import Pair, first_pairs, stages
from league_xl.core.competition.moving_in import problem_types
from league_xl.core.competition.moving_in.fixtures_tab import HOME, HOME_SCORE, MATCHDAY, WINNER, CupStage, ListedMatch
from league_xl.core.competition.moving_in.listed_matches import lead_of, meeting_problem, named_winner
from league_xl.core.dice import Dice
from league_xl.core.past import Spellings
from league_xl.core.problems import Problem


@dataclass
class _Tie:
    pair: Pair
    legs: list[ListedMatch] = field(default_factory=list)
    """Empty for a bye, and for a tie that the dice have drawn."""
    winner: int | None = None


def read_cup(
    matches: Sequence[ListedMatch], teams: Sequence[int], spellings: Spellings, dice: Dice, legs: int
) -> tuple[tuple[CupStage, ...], list[Problem]]:
    """The stages that are listed, or else the problems of the first stage that has any."""
    final = stages(len(teams))
    if late := [match for match in matches if match.matchday > final]:
        too_late = problem_types.AFTER_THE_FINAL
        return (), [too_late.at(match.place(MATCHDAY), count=len(teams), final=final) for match in late]
    reader = _CupReader(teams, spellings, dice)
    for stage in range(1, max((match.matchday for match in matches), default=0) + 1):
        reader.add_stage([match for match in matches if match.matchday == stage], 1 if stage == final else legs)
        later = [match for match in matches if match.matchday > stage]
        if later and not reader.problems:
            reader.require_winners(min(later, key=lambda match: match.matchday))
        if reader.problems:
            return (), reader.problems
    return _in_bracket_order(reader.stages), []


@dataclass
class _CupReader:
    still_in: Sequence[int]
    spellings: Spellings
    dice: Dice
    stages: list[list[_Tie]] = field(default_factory=list)
    lost_in: dict[int, ListedMatch] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def add_stage(self, matches: Sequence[ListedMatch], legs: int) -> None:
        listed = self._ties(matches, legs)
        for tie in listed:
            tie.winner = self._winner(tie.legs, legs)
        if not self.problems:
            self._require_room(listed)
        if self.problems:
            return
        for tie in listed:
            self.lost_in |= {team: tie.legs[-1] for team in tie.legs[-1].pair if team != tie.winner}
        self.stages.append(self._with_the_rest_drawn(listed))
        self.still_in = [tie.winner for tie in self.stages[-1] if tie.winner is not None]

    def require_winners(self, later: ListedMatch) -> None:
        """The stage that was added last must be over, since the tab lists a `later` match."""
        ties = [tie for tie in self.stages[-1] if tie.pair[1] is not None]
        listed = [tie for tie in ties if tie.legs]
        place, stage = later.place(MATCHDAY), later.matchday
        if len(listed) < len(ties):
            counts = {"before": len(self.stages), "listed": len(listed), "ties": len(ties)}
            self.problems.append(problem_types.TIES_MISSING.at(place, stage=stage, **counts))
        for tie in listed:
            if tie.winner is None:
                self.problems.append(problem_types.TIE_UNDECIDED.at(place, stage=stage, cell=tie.legs[-1].cell(HOME)))

    def _ties(self, matches: Sequence[ListedMatch], legs: int) -> list[_Tie]:
        by_pair: dict[tuple[int, int], list[ListedMatch]] = {}
        playing: dict[int, ListedMatch] = {}
        for match in matches:
            found = [self._barred(team, match, playing.get(team, match)) for team in (match.home, match.away)]
            found.append(meeting_problem(match, by_pair.get(match.pair, ()), legs, self.spellings.names))
            self.problems += filter(None, found)
            if not any(found):
                by_pair.setdefault(match.pair, []).append(match)
                playing |= dict.fromkeys(match.pair, match)
        in_order_of_play = [sorted(tie, key=lambda leg: leg.score is None) for tie in by_pair.values()]
        return [_Tie((tie[0].home, tie[0].away), tie) for tie in in_order_of_play]

    def _barred(self, team: int, match: ListedMatch, earlier: ListedMatch) -> Problem | None:
        place, name = match.place(match.column_of(team)), self.spellings.names[team]
        if lost := self.lost_in.get(team):
            return problem_types.ALREADY_OUT.at(place, team=name, cell=lost.cell(lost.column_of(team)))
        if earlier.pair != match.pair:
            cell = earlier.cell(earlier.column_of(team))
            return problem_types.TWICE_IN_A_STAGE.at(place, team=name, stage=match.matchday, cell=cell)
        return None

    def _winner(self, tie: Sequence[ListedMatch], legs: int) -> int | None:
        """The totals decide, then the Winner cell, then away goals."""
        names, last = self.spellings.names, tie[-1]
        named = [(leg, team) for leg in tie if (team := named_winner(leg, self.spellings)) is not None]
        scores = [leg.score for leg in tie if leg.score]
        if len(scores) < legs:
            self.problems += [problem_types.WINNER_TOO_EARLY.at(leg.place(WINNER)) for leg, _team in named]
            return None
        if lead := lead_of(last.home, tie):
            winner = last.home if lead > 0 else last.away
            self.problems += [
                problem_types.WINNER_LOST.at(leg.place(WINNER), team=names[team], cell=last.cell(HOME_SCORE))
                for leg, team in named
                if team != winner
            ]
            return winner
        if named:
            first_leg, winner = named[0]
            if named[-1][1] != winner:
                cell = first_leg.cell(WINNER)
                self.problems.append(problem_types.TWO_WINNERS.at(last.place(WINNER), team=names[winner], cell=cell))
            return winner
        # The last leg's host was the visitor in the first.
        if away_goals_lead := scores[0][1] - scores[-1][1]:
            return last.home if away_goals_lead > 0 else last.away
        # A tab may lack the Winner column.
        place = last.place(WINNER) if last.cell(WINNER) else last.place(HOME_SCORE)
        self.problems.append(problem_types.LEVEL_TIE.at(place, home=names[last.home], away=names[last.away]))
        return None

    def _require_room(self, listed: Sequence[_Tie]) -> None:
        """Only the first stage can lack it, since it alone has byes."""
        count = len(self.still_in)
        left = 2 ** (stages(count) - 1)
        if len(listed) > count - left:
            place = listed[count - left].legs[0].place(HOME)
            self.problems.append(problem_types.TOO_MANY_TIES.at(place, count=count, left=left, ties=count - left))

    def _with_the_rest_drawn(self, listed: Sequence[_Tie]) -> list[_Tie]:
        """The listed ties keep the tab's order, and the byes are spread as in any cup."""
        busy = {team for tie in listed for team in tie.pair}
        hat = iter(self.dice.shuffled(set(self.still_in) - busy, "cup", len(self.stages) + 1))
        waiting = list(listed)
        ties = []
        for _first, second in first_pairs(self.still_in):
            if second is None:
                team = next(hat)
                ties.append(_Tie((team, None), winner=team))
            elif waiting:
                ties.append(waiting.pop(0))
            else:
                ties.append(_Tie((next(hat), next(hat))))
        return ties


def _in_bracket_order(cup: Sequence[Sequence[_Tie]]) -> tuple[CupStage, ...]:
    """From the last stage backwards, each tie puts the two that fed it side by side."""
    ordered: list[CupStage] = []
    for ties in reversed(cup):
        in_order = ties
        if ordered:
            won_by = {tie.winner: tie for tie in ties}
            in_order = [won_by[team] for pair in ordered[0].pairs for team in pair]
        pairs = tuple(tie.pair for tie in in_order)
        matches = tuple(leg for tie in in_order for leg in tie.legs)
        ordered.insert(0, CupStage(pairs, matches, tuple(tie.winner for tie in in_order)))
    return tuple(ordered)
