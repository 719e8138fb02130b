"""Problems are values: a pass collects them all and shows them together."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from league_xl.core.i18n import Message, labelled, msg
from league_xl.core.typed_words import near_miss


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True)
class Place:
    file: str | None = None
    tab: str | None = None
    cell: str | None = None

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.file, "!".join(filter(None, (self.tab, self.cell))))))


@dataclass(frozen=True)
class Remedy:
    """What the game master is advised to do next, when a problem stops a round."""

    text: str
    """It may show any of the problem's own values, and {command}, which is the round's command as it was given.
    {full_command} is the same with each option that it takes to play now."""
    waived_by: str | None = None
    """The option, such as --force, with which the round goes on in spite of the problem."""


@dataclass(frozen=True)
class Problem:
    code: str
    severity: Severity
    place: Place
    message: Message
    rule: str | None = None
    team: str | None = None
    remedy: Remedy | None = None

    def __str__(self) -> str:
        tag = f"[{self.code}] ({self.rule})" if self.rule else f"[{self.code}]"
        where = str(self.place) or self.team
        return f"{labelled(where, self.message)} {tag}" if where else f"{self.message} {tag}"


@dataclass(frozen=True)
class ProblemType:
    """A kind of problem. Its text says what is wrong and what to do about it."""

    code: str
    text: str
    rule: str | None = None
    severity: Severity = Severity.ERROR
    remedy: Remedy | None = None

    def at(self, place: Place, /, **values: int | str | Message) -> Problem:
        return Problem(self.code, self.severity, place, Message(self.text, values), self.rule, remedy=self.remedy)


def warning(code: str, text: str, rule: str | None = None) -> ProblemType:
    return ProblemType(code, text, rule, Severity.WARNING)


def errors(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity is Severity.ERROR]


def as_warning(problem: Problem) -> Problem:
    return replace(problem, severity=Severity.WARNING)


def suggestion(text: str, known: Iterable[str], otherwise: Message) -> Message:
    """A near miss is suggested, never guessed."""
    close = near_miss(text, known)
    return msg('Did you mean "{name}"?', name=close) if close else otherwise


class Refusal(Exception):
    """A command stopped because of its input, and changed nothing."""

    def __init__(self, *problems: Problem, advice: Message | None = None) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems
        self.advice = advice
