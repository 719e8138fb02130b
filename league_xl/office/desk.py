"""Which of a team's sheets counts."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from league_xl.core.game import AnyGame, Checked, Duty
from league_xl.core.i18n import listed
from league_xl.core.problems import Problem, as_warning, errors
from league_xl.core.tables import Sheet
from league_xl.office import faults, mail_faults
from league_xl.office.inbox import Arrival
from league_xl.office.league import League, Step
from league_xl.sheets.order_sheet import ROUND


class Standing(Enum):
    VALID = auto()
    FAULTY = auto()
    TWO_SHEETS = auto()
    MISSING = auto()
    NOTHING_OWED = auto()


@dataclass(eq=False)
class Candidate:
    """A sheet that could count, once read."""

    arrival: Arrival
    checked: Checked[Any]
    sheet: Sheet = field(default_factory=Sheet)

    @property
    def content(self) -> tuple[Any, list[str]]:
        """What the sheet says, however it was saved or typed."""
        return self.checked.orders, sorted(str(problem.message) for problem in errors(self.checked.problems))

    @property
    def time(self) -> tuple[float, int]:
        letter = self.arrival.letter
        return (letter.arrived.timestamp(), letter.serial) if letter and letter.arrived else (0, 0)


def _latest(sheets: list[Candidate]) -> list[Candidate]:
    """By mail, the latest valid one counts. A loose file has no time, unless it is a copy or the computer's."""
    mailed = [sheet for sheet in sheets if sheet.arrival.arrived]
    if not mailed or any(
        all(sheet.content != own.content for own in mailed) for sheet in sheets if not sheet.arrival.by_computer
    ):
        return sheets
    valid = [sheet for sheet in mailed if not errors(sheet.checked.problems)] or mailed
    last = max(sheet.time for sheet in valid)
    return [sheet for sheet in valid if sheet.time == last]


@dataclass
class Desk:
    """One seat's business this round."""

    seat: int
    name: str
    view: Any
    duty: Duty
    owed: bool
    excused: bool = False
    first_time: Step | None = None
    """The round as it was played, if it has been taken back."""
    arrivals: list[Arrival] = field(default_factory=list)
    read: list[Candidate] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    """Those that are read and may still count."""
    chosen: Candidate | None = None
    problems: list[Problem] = field(default_factory=list)

    @property
    def standing(self) -> Standing:
        if self.chosen:
            return Standing.FAULTY if errors(self.chosen.checked.problems) else Standing.VALID
        if self.candidates:
            return Standing.TWO_SHEETS
        return Standing.MISSING if self.owed else Standing.NOTHING_OWED

    def settled(self, problem: Problem) -> bool:
        """Whether the game master let it be repaired when the round was first played."""
        if not (self.first_time and self.seat in self.first_time.repaired and self.chosen):
            return False
        return self.chosen.arrival.pinned and problem in self.chosen.checked.problems

    def sift(self, round_: int, accepted: Collection[str]) -> list[Arrival]:
        """Deals with the sheets that cannot count, and returns the others."""
        current = [
            a for a in self.arrivals if a.round == round_ or (a.round < round_ and (a.pinned or a.is_among(accepted)))
        ]
        for arrival in self.arrivals:
            if arrival.round > round_:
                ahead = not self.first_time or any(own.mark == arrival.mark for own in self.first_time.receipts)
                fault = faults.HELD if ahead else faults.LEFT_BY_UNDO
            elif not self.duty.tables:
                fault = faults.NOTHING_ASKED
            elif arrival.round == round_:
                continue
            elif arrival in current:
                fault = faults.PAST_ACCEPTED
            else:
                fault = faults.PAST_SET_ASIDE if current else faults.PAST_ROUND
            self.problems.append(fault.at(arrival.start.place(ROUND), sheet=arrival.round, round=round_))
        return current if self.duty.tables else []

    def set_aside_late(self, league: League, round_: int, accepted: Collection[str]) -> None:
        """Only a mail has a time. A late one is an error unless the team has a sheet that came in time."""
        late = {
            sheet: arrived
            for sheet in self.candidates
            if (arrived := sheet.arrival.arrived) and league.is_late(round_, arrived)
            if not (self.first_time or sheet.arrival.is_among(accepted))
        }
        self.candidates = [sheet for sheet in self.candidates if sheet not in late]
        for sheet, arrived in late.items():
            times = {"arrived": league.time_text(arrived), "deadline": league.deadline_text(round_)}
            problem = mail_faults.LATE.at(sheet.arrival.place, **times)
            self.problems.append(as_warning(problem) if self.candidates else problem)

    def choose(self, game: AnyGame, issued_view: Any, accepted: Collection[str]) -> None:
        """The game master's choice comes first, then an edited sheet, then one that came back as issued."""
        named = [sheet for sheet in self.candidates if sheet.arrival.is_among(accepted)]
        if self.first_time and not named:
            self._keep_to_the_first()
        if not self.candidates:
            return
        issued = Candidate(self.candidates[0].arrival, game.check(self.view, game.draft(issued_view))).content
        best = named or [sheet for sheet in self.candidates if sheet.content != issued] or self.candidates
        best = _latest(best)
        distinct = [e for n, e in enumerate(best) if all(e.content != other.content for other in best[:n])]
        for sheet in distinct:
            self.problems += sheet.checked.problems
        if len(distinct) > 1:
            others = listed(sheet.arrival.place for sheet in distinct[1:])
            self.problems.append(faults.TWO_SHEETS.at(distinct[0].arrival.place, team=self.name, files=others))
            return
        [self.chosen] = distinct
        if self.chosen.content == issued and not self.chosen.arrival.by_computer:
            self.problems.append(faults.AS_ISSUED.at(self.chosen.arrival.place))
        for sheet in self.candidates:
            if sheet.content != self.chosen.content and not sheet.arrival.pinned:
                later = sheet.arrival.letter and self.chosen.arrival.letter and sheet.time > self.chosen.time
                fault = mail_faults.LATER_FAULTY if later and errors(sheet.checked.problems) else faults.SET_ASIDE
                fault = faults.UNCHANGED if later and sheet.content == issued else fault
                self.problems.append(fault.at(sheet.arrival.place, file=str(self.chosen.arrival.place)))

    def _keep_to_the_first(self) -> None:
        """The coaches have seen the round's results, so no other orders count unless the game master accepts them."""
        pinned = [sheet for sheet in self.candidates if sheet.arrival.pinned]
        for sheet in self.candidates:
            if all(sheet.content != own.content for own in pinned):
                self.problems.append(faults.REPLACES.at(sheet.arrival.place))
        self.candidates = pinned
