"""What each team has sent for this round, and which of its sheets counts."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from league_xl.core.game import AnyGame
from league_xl.core.gazette.press import Piece
from league_xl.core.i18n import listed
from league_xl.core.problems import Problem, ProblemType, as_warning
from league_xl.core.round import Duty
from league_xl.core.settings import Figure
from league_xl.office.intake import problem_types
from league_xl.office.intake.candidates import Candidate, by_mail, distinct, error_texts, front_runners, why_set_aside
from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.storage.league import League, Step
from league_xl.sheets.read.validation import validate
from league_xl.sheets.workbooks.order_sheet import ROUND


class SheetStatus(Enum):
    VALID = auto()
    FAULTY = auto()
    TWO_SHEETS = auto()
    LATE = auto()
    MISSING = auto()
    NOTHING_OWED = auto()
    COMPUTER = auto()


@dataclass
class Submission:
    """One seat's sheets. They are narrowed down in order: `received`, `read`, `candidates`, `chosen`."""

    seat: int
    name: str
    view: Any
    duty: Duty
    owed: bool
    excused: bool = False
    by_computer: bool = False
    """The computer plays the team, so no sheet counts."""
    first_time: Step | None = None
    """The round as it was played, if it has been taken back."""
    issued_view: Any = None
    """What its workbook was drawn from, if the office has changed since."""
    received: list[InboxItem] = field(default_factory=list)
    """Every sheet that has its key, for whichever round."""
    read: list[Candidate] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    """Those that are read and may still count."""
    late: list[Candidate] = field(default_factory=list)
    """Those that came after the deadline, and have not been accepted."""
    tied: list[Candidate] = field(default_factory=list)
    """Those among which the game master must choose."""
    chosen: Candidate | None = None
    problems: list[Problem] = field(default_factory=list)
    press_only: list[InboxItem] = field(default_factory=list)
    """Sheets with a piece and no new orders, beside one that has orders."""
    piece: Piece | None = None
    """The one that counts, if it is fit to print."""
    press_from: InboxItem | None = None
    piece_is_hidden: bool = False
    question: str = ""
    """Under which the record keeps the game master's choice among these sheets. It is set before they are read."""

    def without_sheets(self) -> "Submission":
        return Submission(self.seat, self.name, self.view, self.duty, self.owed, issued_view=self.issued_view)

    @property
    def status(self) -> SheetStatus:
        if self.by_computer:
            return SheetStatus.COMPUTER
        if self.chosen:
            return SheetStatus.FAULTY if self.chosen.has_errors else SheetStatus.VALID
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
        if self.chosen is None or self.chosen.has_errors or not self.chosen.item.saved_by_coach:
            return False
        tried_for_more = (problem_types.LATER_FAULTY.code, problem_types.COPY_SPENDS.code)
        return all(problem.code not in tried_for_more for problem in self.problems)

    def was_repaired_before(self, problem: Problem) -> bool:
        """Whether the game master let it be repaired when the round was first played."""
        if not (self.first_time and self.seat in self.first_time.repaired and self.chosen):
            return False
        return self.chosen.item.counted_before and problem in self.chosen.checked.problems

    def sheets_that_could_count(self, round_: int, accepted: Collection[str]) -> list[InboxItem]:
        """Adds a problem for each sheet that is not simply this round's."""
        current = [
            item
            for item in self.received
            if item.round == round_ or (item.round < round_ and (item.counted_before or item.is_among(accepted)))
        ]
        for item in self.received:
            if item.round > round_:
                problem_type = self._why_held(item)
            elif not self.duty.tables:
                problem_type = problem_types.NOTHING_ASKED
            elif item.round == round_:
                continue
            elif item in current:
                problem_type = problem_types.PAST_ACCEPTED
            elif any(other.saved_by_coach for other in current) or (current and item.untouched):
                problem_type = problem_types.PAST_SET_ASIDE
            else:
                problem_type = problem_types.PAST_ROUND
            self.problems.append(problem_type.at(item.start.place(ROUND), sheet=item.round, round=round_))
        return current if self.duty.tables else []

    def _why_held(self, item: InboxItem) -> ProblemType:
        if self.first_time and all(receipt.identity != item.identity for receipt in self.first_time.receipts):
            return problem_types.LEFT_BY_UNDO
        return problem_types.ISSUED_LATER if item.original else problem_types.HELD

    def set_aside_late(self, league: League, round_: int, accepted: Collection[str]) -> None:
        """Only a mail has a time. A late sheet is an error if the coach gave no orders in time."""
        if self.first_time:
            return
        late = {}
        for sheet in self.candidates:
            arrived = sheet.item.arrived
            if arrived and league.is_late(round_, arrived) and not sheet.item.is_among(accepted):
                late[sheet] = league.time_text(arrived)
        self.late = list(late)
        self.candidates = [sheet for sheet in self.candidates if sheet not in late]
        answered_in_time = any(sheet.item.saved_by_coach for sheet in self.candidates)
        for sheet, time in late.items():
            problem = problem_types.LATE.at(sheet.item.place, arrived=time, deadline=league.deadline_text(round_))
            harmless = answered_in_time and not self._may_be_late_by_a_forward(sheet, league, round_)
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
        valid = [other for other in self.candidates if other.item.saved_by_coach and not other.has_errors]
        return not league.is_late(round_, sent) and all(other.time < sheet.time for other in valid)

    def choose(self, game: AnyGame, settings: Mapping[str, Figure], accepted: Collection[str]) -> None:
        """The game master's choice comes first."""
        named = [sheet for sheet in self.candidates if sheet.item.is_among(accepted)]
        if self.first_time and not named:
            self._keep_to_the_first()
        if not self.candidates:
            return
        best, *rivals = self._in_the_running(named or self.candidates, game, settings)
        for sheet in (best, *rivals):
            self.problems += sheet.checked.problems
        if rivals:
            self.tied = [best, *rivals]
            files = listed(sheet.item.place for sheet in rivals)
            self.problems.append(problem_types.TWO_SHEETS.at(best.item.place, team=self.name, files=files))
            return
        self.chosen = best
        # A sheet with a piece on it has plainly been saved, and a block needs no saving.
        is_meant = best.item.by_computer or best.item.press or best.item.block
        if not (is_meant or best.sheet.borrowed) and self.is_as_issued(game, best, settings):
            self.problems.append(problem_types.AS_ISSUED.at(best.item.place))
        for sheet in self.candidates:
            if sheet.content != best.content and not sheet.item.counted_before:
                self.problems.append(why_set_aside(sheet, best).at(sheet.item.place, file=str(best.item.place)))

    def _in_the_running(
        self, sheets: list[Candidate], game: AnyGame, settings: Mapping[str, Figure]
    ) -> list[Candidate]:
        """A block and another changed sheet of its mail are rivals even if one is faulty: either may be meant."""
        mails = [mail for mail in by_mail(sheets) if len(mail) > 1 and any(sheet.item.block for sheet in mail)]
        changed = []
        for mail in mails:
            if meant := [sheet for sheet in mail if self._is_changed(game, sheet, settings)]:
                sheets = [sheet for sheet in sheets if sheet in meant or sheet not in mail]
                changed.append(meant)
        running = front_runners(sheets)
        for meant in changed:
            if any(sheet in running for sheet in meant):
                running = distinct([*running, *meant])
        return running

    def _is_changed(self, game: AnyGame, sheet: Candidate, settings: Mapping[str, Figure]) -> bool:
        """A block with no end is most likely a quotation that was cut short."""
        block = sheet.item.block
        if block and not block.orders.ended:
            return False
        return bool(block and block.confirmation) or not self.is_as_issued(game, sheet, settings)

    def is_as_issued(self, game: AnyGame, sheet: Candidate, settings: Mapping[str, Figure]) -> bool:
        """Whether it says just what the issued workbook said, saved again or not."""
        if sheet.item.untouched:
            return True
        issued = game.as_issued(self.view if self.issued_view is None else self.issued_view)
        checked = game.check(self.view, issued)
        if sheet.checked.orders != checked.orders:
            return False
        problems = list(checked.problems)
        if sheet.has_errors:
            # A blank sheet breaks its tables' own rules. Pandera is slow, so it is asked only if they can matter.
            validate([(issued, problems)], settings)
        return error_texts(problems) == error_texts(sheet.checked.problems)

    def _keep_to_the_first(self) -> None:
        """The coaches have seen the round's results, so no other orders count unless the game master accepts them."""
        counted_before = [sheet for sheet in self.candidates if sheet.item.counted_before]
        for sheet in self.candidates:
            if all(sheet.content != first.content for first in counted_before):
                self.problems.append(problem_types.REPLACES.at(sheet.item.place))
        self.candidates = counted_before
