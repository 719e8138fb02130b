"""Which of a team's sheets counts."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from league_xl.core.game import AnyGame
from league_xl.core.i18n import listed
from league_xl.core.orders.tables import Sheet
from league_xl.core.problems import Problem, ProblemType, as_warning, errors
from league_xl.core.round import Checked, Duty
from league_xl.office.intake import problem_types
from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.storage.league import League, Step
from league_xl.sheets.workbooks.order_sheet import ROUND


class SheetStatus(Enum):
    VALID = auto()
    FAULTY = auto()
    TWO_SHEETS = auto()
    LATE = auto()
    MISSING = auto()
    NOTHING_OWED = auto()


@dataclass(eq=False)
class Candidate:
    """A sheet that could count, once read."""

    item: InboxItem
    checked: Checked[Any]
    sheet: Sheet = field(default_factory=Sheet)

    @property
    def content(self) -> tuple[Any, list[str]]:
        return content_of(self.checked)

    @property
    def time(self) -> tuple[float, int]:
        letter, sent = self.item.letter, self.item.sent
        return (sent.timestamp(), letter.serial) if letter and sent else (0, 0)


def content_of(checked: Checked[Any]) -> tuple[Any, list[str]]:
    """What a sheet says, however it was saved or typed."""
    return checked.orders, sorted(str(problem.message) for problem in errors(checked.problems))


def _deliberate(item: InboxItem) -> bool:
    """The coach chose these orders. A reply may carry the issued file by accident."""
    return not (item.by_computer or item.untouched)


def _strongest(sheets: list[Candidate]) -> list[Candidate]:
    """Those that the coach has saved; failing that the issued file, if he returned it; failing that the computer's."""
    saved = [sheet for sheet in sheets if _deliberate(sheet.item)]
    returned = [sheet for sheet in sheets if sheet.item.untouched]
    return saved or returned or sheets


def _latest(sheets: list[Candidate]) -> list[Candidate]:
    """By mail, the latest valid one. A loose file has no time, so it stays in the running unless a mail has it too."""
    mailed = [sheet for sheet in sheets if sheet.item.sent]
    if not mailed:
        return sheets
    attached = {sheet.item.sheet_digest for sheet in mailed}
    loose = [sheet for sheet in sheets if sheet.item.sheet_digest not in attached]
    valid = [sheet for sheet in mailed if not errors(sheet.checked.problems)] or mailed
    last = max(sheet.time for sheet in valid)
    return [sheet for sheet in valid if sheet.time == last] + loose


@dataclass
class Submission:
    """One seat's business this round."""

    seat: int
    name: str
    view: Any
    duty: Duty
    owed: bool
    excused: bool = False
    first_time: Step | None = None
    """The round as it was played, if it has been taken back."""
    issued_view: Any = None
    """What its workbook was drawn from, if the office has changed since."""
    inbox: list[InboxItem] = field(default_factory=list)
    read: list[Candidate] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    """Those that are read and may still count."""
    late: list[Candidate] = field(default_factory=list)
    """Those that came after the deadline, and have not been accepted."""
    chosen: Candidate | None = None
    problems: list[Problem] = field(default_factory=list)

    @property
    def status(self) -> SheetStatus:
        if self.chosen:
            return SheetStatus.FAULTY if errors(self.chosen.checked.problems) else SheetStatus.VALID
        if self.candidates:
            return SheetStatus.TWO_SHEETS
        if self.late:
            return SheetStatus.LATE
        return SheetStatus.MISSING if self.owed else SheetStatus.NOTHING_OWED

    @property
    def missed(self) -> bool:
        """A sheet was owed, and none counts."""
        return self.owed and not self.candidates

    @property
    def has_answered(self) -> bool:
        """The coach has sent valid orders, and they are all that he tried to send."""
        if not (self.chosen and _deliberate(self.chosen.item)) or errors(self.chosen.checked.problems):
            return False
        return all(
            problem.code not in (problem_types.LATER_FAULTY.code, problem_types.COPY_SPENDS.code)
            for problem in self.problems
        )

    def settled(self, problem: Problem) -> bool:
        """Whether the game master let it be repaired when the round was first played."""
        if not (self.first_time and self.seat in self.first_time.repaired and self.chosen):
            return False
        return self.chosen.item.counted_before and problem in self.chosen.checked.problems

    def sift(self, round_: int, accepted: Collection[str]) -> list[InboxItem]:
        """Deals with the sheets that cannot count, and returns the others."""
        current = [
            a
            for a in self.inbox
            if a.round == round_ or (a.round < round_ and (a.counted_before or a.is_among(accepted)))
        ]
        for item in self.inbox:
            if item.round > round_:
                fault = self._why_held(item)
            elif not self.duty.tables:
                fault = problem_types.NOTHING_ASKED
            elif item.round == round_:
                continue
            elif item in current:
                fault = problem_types.PAST_ACCEPTED
            elif any(map(_deliberate, current)) or (current and item.untouched):
                fault = problem_types.PAST_SET_ASIDE
            else:
                fault = problem_types.PAST_ROUND
            self.problems.append(fault.at(item.start.place(ROUND), sheet=item.round, round=round_))
        return current if self.duty.tables else []

    def _why_held(self, item: InboxItem) -> ProblemType:
        if self.first_time and all(receipt.mark != item.mark for receipt in self.first_time.receipts):
            return problem_types.LEFT_BY_UNDO
        return problem_types.ISSUED_LATER if item.original else problem_types.HELD

    def set_aside_late(self, league: League, round_: int, accepted: Collection[str]) -> None:
        """Only a mail has a time. A late sheet is an error if the coach gave no orders in time."""
        late = {
            sheet: arrived
            for sheet in self.candidates
            if (arrived := sheet.item.arrived) and league.is_late(round_, arrived)
            if not (self.first_time or sheet.item.is_among(accepted))
        }
        self.late = list(late)
        self.candidates = [sheet for sheet in self.candidates if sheet not in late]
        in_time = any(_deliberate(sheet.item) for sheet in self.candidates)
        for sheet, arrived in late.items():
            times = {"arrived": league.time_text(arrived), "deadline": league.deadline_text(round_)}
            problem = problem_types.LATE.at(sheet.item.place, **times)
            harmless = in_time and not self._may_be_late_by_a_forward(sheet, league, round_)
            if harmless or (self.candidates and sheet.item.untouched):
                problem = as_warning(problem)
            self.problems.append(problem)

    def _may_be_late_by_a_forward(self, sheet: Candidate, league: League, round_: int) -> bool:
        """It may be the coach's last word, sent in time to somebody else. Only the game master can know."""
        sent = sheet.item.sent
        if not sheet.item.forwarded or any(sheet.content == other.content for other in self.candidates):
            return False
        if sent is None:
            return True
        saved = [other for other in self.candidates if _deliberate(other.item) and not errors(other.checked.problems)]
        return not league.is_late(round_, sent) and all(other.time < sheet.time for other in saved)

    def choose(self, game: AnyGame, accepted: Collection[str]) -> None:
        """The game master's choice comes first."""
        named = [sheet for sheet in self.candidates if sheet.item.is_among(accepted)]
        if self.first_time and not named:
            self._keep_to_the_first()
        if not self.candidates:
            return
        best = _latest(_strongest(named or self.candidates))
        distinct = [e for n, e in enumerate(best) if all(e.content != other.content for other in best[:n])]
        for sheet in distinct:
            self.problems += sheet.checked.problems
        if len(distinct) > 1:
            others = listed(sheet.item.place for sheet in distinct[1:])
            self.problems.append(problem_types.TWO_SHEETS.at(distinct[0].item.place, team=self.name, files=others))
            return
        [chosen] = distinct
        self.chosen = chosen
        if not (chosen.item.by_computer or chosen.sheet.borrowed) and self.is_as_issued(game, chosen):
            self.problems.append(problem_types.AS_ISSUED.at(chosen.item.place))
        for sheet in self.candidates:
            if sheet.content != chosen.content and not sheet.item.counted_before:
                fault = _why_set_aside(sheet, chosen)
                self.problems.append(fault.at(sheet.item.place, file=str(chosen.item.place)))

    def is_as_issued(self, game: AnyGame, sheet: Candidate) -> bool:
        draft = game.as_issued(self.view if self.issued_view is None else self.issued_view)
        return sheet.item.untouched or sheet.content == content_of(game.check(self.view, draft))

    def _keep_to_the_first(self) -> None:
        """The coaches have seen the round's results, so no other orders count unless the game master accepts them."""
        counted_before = [sheet for sheet in self.candidates if sheet.item.counted_before]
        for sheet in self.candidates:
            if all(sheet.content != own.content for own in counted_before):
                self.problems.append(problem_types.REPLACES.at(sheet.item.place))
        self.candidates = counted_before


def _why_set_aside(sheet: Candidate, chosen: Candidate) -> ProblemType:
    if sheet.item.untouched:
        return problem_types.UNCHANGED
    if sheet.item.letter and chosen.item.letter and sheet.time > chosen.time and errors(sheet.checked.problems):
        return problem_types.LATER_FAULTY
    return problem_types.SET_ASIDE
