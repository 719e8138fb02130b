"""The questions about the game master's own files: an edited master, and an office that has changed."""

from dataclasses import replace

from league_xl.core.i18n import _, listed
from league_xl.core.problems import Problem, errors
from league_xl.office.corrections.master_edits import OnEdits
from league_xl.office.corrections.problem_types import OFFICE_WAITS
from league_xl.office.evening.dialogue import Dialogue
from league_xl.office.evening.shown import Shown
from league_xl.office.review.options import Options
from league_xl.office.review.review import Review
from league_xl.office.storage.folder import MASTER, OFFICE, TREASURY


def master_errors(review: Review) -> list[Problem]:
    problems = errors([*review.master_problems, *review.pending.problems])
    return [problem for problem in problems if problem.place.file in (MASTER, TREASURY)]


def office_errors(review: Review) -> list[Problem]:
    return [problem for problem in errors(review.pending.problems) if problem.place.file not in (MASTER, TREASURY)]


def settle_edits(dialogue: Dialogue, review: Review, options: Options) -> Options:
    """The answer takes effect when the round is played or the league is published."""
    problems = master_errors(review)
    if not problems:
        return options
    choices = {}
    if options.edits is OnEdits.STOP and all(problem.remedy for problem in problems):
        choices[_("Record the edits as rulings")] = OnEdits.ACCEPT
    choices[_("Go on without them. Your file is kept in private/kept.")] = OnEdits.DISCARD
    number = dialogue.choose(_("The master has been edited. What now?"), dict.fromkeys(choices, ()))
    return options if number is None else replace(options, edits=list(choices.values())[number])


def settle_replayed_office(dialogue: Dialogue, review: Review, options: Options) -> Options:
    if all(problem.code != OFFICE_WAITS.code for problem in review.pending.problems):
        return options
    question = _("The office has changed since this round was first played. Play it again with these changes?")
    return replace(options, accepted=(OFFICE,)) if dialogue.confirm(question) else options


def wants_teams_back_first(dialogue: Dialogue, shown: Shown) -> bool:
    """Until their coaches have a workbook, the computer goes on playing them."""
    review = shown.review
    teams = [
        member.team.name
        for member in review.league.members.values()
        if member.team.by_computer and not member.by_computer and not member.team.vacant
    ]
    if review.replay or not teams:
        return False
    question = _("Take {teams} back from the computer now? If not, it plays this round too.")
    return dialogue.confirm(question.format(teams=listed(teams)))


def wants_to_publish(dialogue: Dialogue, shown: Shown) -> bool:
    """For an evening without a round, which would have recorded the office's changes."""
    review, members = shown.review, shown.recorded.members
    new_coaches = [
        member.team.name
        for seat, member in review.league.members.items()
        if seat in members and member.coaches != members[seat].coaches
        # A round that is played again takes a team back only as it is played, so there is no workbook to issue.
        if not (review.replay and members[seat].by_computer)
    ]
    if new_coaches:
        question = _("The coach has changed for: {teams}. Issue a new key now? Sheets with the old one stop counting.")
        return dialogue.confirm(question.format(teams=listed(new_coaches)))
    if review.replay or review.league == shown.recorded:
        return False
    return dialogue.confirm(_("You have changed the league. Record that now, and update the master and the sheets?"))
