"""A team passes to another coach, to the computer, or from the computer back to a coach."""

from dataclasses import dataclass, replace

from league_xl.core.orders.tables import Column, Row
from league_xl.core.problems import Problem, ProblemType
from league_xl.core.typed_words import fold
from league_xl.office.corrections import problem_types
from league_xl.office.storage.league import Member
from league_xl.sheets.workbooks.office_book import COACH, PLAYED_BY


@dataclass(frozen=True)
class Handover:
    """Compares a team's row, which reads as `new`, with the member that the league has."""

    old: Member
    new: Member
    row: Row
    round: int
    problems: list[Problem]
    reissue: bool
    """This round's sheets are about to be written again."""
    replay: bool
    """This round has been taken back."""

    def member(self) -> Member:
        """The old one, with whoever is to play its team. A cell with an error changes nothing."""
        old = self.old
        member = old if COACH in self.row.bad else replace(old, coach=self.new.coach)
        by_computer = old.by_computer if PLAYED_BY in self.row.bad else self.new.by_computer
        is_another_coach = fold(member.coach) != fold(old.coach)
        if is_another_coach:
            member = replace(member, former_email=old.email)
        if by_computer:
            # The key stays as it is for now, so that a sheet which still comes with it is known for what it is.
            return member if old.by_computer else self._to_the_computer(member)
        if old.by_computer:
            return self._from_the_computer(member)
        if is_another_coach:
            self._say_of_the_key(COACH)
            return replace(member, coaches=old.coaches + 1, since=self.round if self.reissue else self.round + 1)
        return member

    def _to_the_computer(self, member: Member) -> Member:
        """At once, since the computer needs no workbook."""
        self._say(problem_types.TO_THE_COMPUTER, PLAYED_BY, round=self.round)
        return _changing_hands(member, self.round)

    def _from_the_computer(self, member: Member) -> Member:
        """The computer plays on until the coach has a workbook. He may have the same name as the last, or none."""
        first_round = self.round if self.reissue or self.replay else self.round + 1
        self._say(problem_types.FROM_THE_COMPUTER, PLAYED_BY, round=first_round)
        if not (self.new.team.vacant or self.replay):
            self._say_of_the_key(PLAYED_BY)
        return replace(_changing_hands(member, first_round), coaches=member.coaches + 1)

    def _say_of_the_key(self, column: Column) -> None:
        self._say(problem_types.NEW_KEY if self.reissue else problem_types.COACH_CHANGED, column)

    def _say(self, problem_type: ProblemType, column: Column, **values: int) -> None:
        name = self.old.team.name
        self.problems.append(replace(problem_type.at(self.row.place(column), team=name, **values), team=name))


def _changing_hands(member: Member, round_: int) -> Member:
    """Between the computer and a coach. Two such changes with no round played between them cancel out."""
    by_computer = not member.by_computer
    takeovers = {earlier: taken for earlier, taken in member.takeovers.items() if earlier < round_}
    if (len(member.takeovers) - len(takeovers)) % 2 == 0:
        takeovers[round_] = by_computer
    return replace(member, by_computer=by_computer, since=round_, takeovers=takeovers)
