"""Which of a team's sheets counts."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from league_xl.core.game import AnyGame, Checked, Duty
from league_xl.core.i18n import listed
from league_xl.core.problems import Problem, errors
from league_xl.office import faults
from league_xl.office.inbox import Arrival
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

    @property
    def content(self) -> tuple[Any, list[str]]:
        """What the sheet says, however it was saved or typed."""
        return self.checked.orders, sorted(str(problem.message) for problem in errors(self.checked.problems))


@dataclass
class Desk:
    """One seat's business this round."""

    seat: int
    name: str
    view: Any
    duty: Duty
    owed: bool
    arrivals: list[Arrival] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    chosen: Candidate | None = None
    problems: list[Problem] = field(default_factory=list)

    @property
    def standing(self) -> Standing:
        if self.chosen:
            return Standing.FAULTY if errors(self.chosen.checked.problems) else Standing.VALID
        if self.candidates:
            return Standing.TWO_SHEETS
        return Standing.MISSING if self.owed else Standing.NOTHING_OWED

    def sift(self, round_: int, accepted: Collection[str]) -> list[Arrival]:
        """Deals with the sheets that cannot count, and returns the others."""
        current = [a for a in self.arrivals if a.round == round_ or (a.round < round_ and a.file in accepted)]
        for arrival in self.arrivals:
            if arrival.round > round_:
                fault = faults.HELD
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

    def choose(self, game: AnyGame, issued_view: Any, accepted: Collection[str]) -> None:
        """The game master's choice comes first, then an edited sheet, then one that came back as issued."""
        if not self.candidates:
            return
        issued = Candidate(self.candidates[0].arrival, game.check(self.view, game.draft(issued_view))).content
        named = [sheet for sheet in self.candidates if sheet.arrival.file in accepted]
        best = named or [sheet for sheet in self.candidates if sheet.content != issued] or self.candidates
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
            if sheet.content != self.chosen.content:
                self.problems.append(faults.SET_ASIDE.at(sheet.arrival.place, file=str(self.chosen.arrival.place)))
