"""The round's problems, as the evening shows them. It asks where other commands name an option to type."""

from collections.abc import Iterable
from dataclasses import replace

from league_xl.core.i18n import N_, Message, listed
from league_xl.core.problems import Problem, Severity
from league_xl.mail.server import KEPT_PASSWORD_REFUSED, LOGIN_REFUSED
from league_xl.office.corrections.problem_types import COACH_CHANGED, FROM_THE_COMPUTER, NEW_KEY, OFFICE_WAITS
from league_xl.office.intake import problem_types as intake
from league_xl.office.post.problem_types import IN_DOUBT, SAME_ADDRESS
from league_xl.office.review.problem_types import PAST_DEADLINE

_SET_ASIDE = N_("This sheet is set aside in favour of {file}.")
_WITHOUT_OPTIONS = {
    intake.LATE.text: N_("This sheet came after the deadline."),
    intake.PAST_ROUND.text: N_("This sheet is for round {sheet}, not round {round}."),
    intake.TWO_SHEETS.text: N_("{team} also sent {files}, with other orders."),
    intake.REPLACES.text: N_("This round has been played once, and not with these orders."),
    intake.SET_ASIDE.text: _SET_ASIDE,
    intake.UNCHANGED.text: _SET_ASIDE,
    intake.NOT_PLAYED.text: N_("Round {round} was first played without this sheet, so it is set aside."),
    intake.PRESS_ALONE.text: N_("This sheet has a piece and no new orders, so the team's other sheet still counts."),
    intake.MISPLACED.text: N_("Orders of {team} have been typed into this file, outside the inbox."),
    OFFICE_WAITS.text: N_("{what}. That dates from after this round was first played."),
    COACH_CHANGED.text: N_("This team has a new coach, who needs a new key."),
    NEW_KEY.text: N_("{team} has a new key, so its earlier sheets no longer count."),
    FROM_THE_COMPUTER.text: N_("{team} passes from the computer to a coach."),
    PAST_DEADLINE.text: N_("The deadline of round {round}, {deadline}, has already passed."),
    KEPT_PASSWORD_REFUSED.text: LOGIN_REFUSED.text,
    IN_DOUBT.text: N_('"{subject}" was cut off as it went, and may have arrived.'),
    SAME_ADDRESS.text: N_("The key has changed and the address has not, so the team's mail is held."),
}


def reworded(problems: Iterable[Problem]) -> list[Problem]:
    return [_reworded(problem) for problem in problems]


def by_team(problems: Iterable[Problem]) -> list[Problem]:
    """A fetched mail's name says little, so each starts with its team. A warning that several share is given once."""
    groups: dict[object, list[Problem]] = {}
    for problem in problems:
        is_general = problem.team and problem.severity is Severity.WARNING and not problem.place.tab
        groups.setdefault(str(problem.message) if is_general else len(groups), []).append(problem)
    named = []
    for first, *others in groups.values():
        teams = dict.fromkeys(problem.team for problem in (first, *others))
        where = listed(filter(None, teams if others else (first.team, first.place.file)))
        named.append(replace(first, place=replace(first.place, file=where)))
    return named


def _reworded(problem: Problem) -> Problem:
    if text := _WITHOUT_OPTIONS.get(problem.message.template):
        return replace(problem, message=Message(text, problem.message.values))
    return problem
