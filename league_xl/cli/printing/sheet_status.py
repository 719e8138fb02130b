"""What `status` and `check` print."""

import json
from collections.abc import Sequence
from datetime import datetime

import typer

from league_xl.cli.printing import screen
from league_xl.cli.printing.summary import next_step
from league_xl.core.i18n import N_, _, listed, nmsg
from league_xl.core.layout.page import Style
from league_xl.core.layout.publication import Listing
from league_xl.core.problems import Problem, errors
from league_xl.office.intake.submissions import Desk, Standing
from league_xl.office.review.obstacles import obstacles
from league_xl.office.review.review import Options, Review
from league_xl.office.storage.folder import Folder

_STANDINGS = {
    Standing.VALID: N_("valid"),
    Standing.FAULTY: N_("has errors"),
    Standing.TWO_SHEETS: N_("two different sheets"),
    Standing.LATE: N_("came late"),
    Standing.MISSING: N_("missing"),
    Standing.NOTHING_OWED: N_("nothing owed"),
}


def status(folder: Folder, found: Review) -> None:
    context = found.context
    heading = _("{league}, season {season}, round {round}: {title}.")
    screen.say(
        heading.format(
            league=found.league.name, season=found.stage.season, round=context.round, title=found.stage.title
        ),
        style="bold",
    )
    if found.replay:
        screen.say(
            _("This round has been taken back. It will be played again with the sheets and the office that it had.")
        )
    screen.say(_("Deadline: {when}.").format(when=found.league.deadline_text(context.round) or _("none set")))
    columns = [(_("Team"), Style.TEXT), (_("Sheet"), Style.TEXT), (_("File"), Style.TEXT)]
    rows = [(desk.name, _state(desk, found), _file(desk)) for desk in found.desks]
    screen.table(Listing(_("Order sheets"), "", columns, rows))
    screen.say()
    if found.problems:
        screen.say(_count(found.problems), _("To read them: {command}").format(command=folder.command("check")))
    _advise(folder, found, Options())


def _state(desk: Desk, found: Review) -> str:
    if desk.chosen and desk.chosen.arrival.by_computer and desk.late:
        return _("the computer's; the coach's came late")
    if desk.standing is Standing.MISSING and any(arrival.round < found.context.round for arrival in desk.arrivals):
        return _("for a past round")
    if desk.standing is Standing.NOTHING_OWED and desk in found.awaited:
        return _("none, and may send one")
    return _(_STANDINGS[desk.standing])


def _file(desk: Desk) -> str:
    sheets = [desk.chosen] if desk.chosen else desk.candidates or desk.late
    return listed(sheet.arrival.place for sheet in sheets)


def checked(folder: Folder, found: Review, options: Options) -> None:
    screen.problems(found.problems)
    if found.missing:
        screen.say(_("No sheet yet from: {teams}.").format(teams=listed(desk.name for desk in found.missing)))
    valid = sum(desk.standing is Standing.VALID for desk in found.desks)
    screen.say(nmsg("{n} valid sheet.", "{n} valid sheets.", valid), _count(found.problems), _("Nothing was written."))
    _advise(folder, found, options)


def _count(problems: Sequence[Problem]) -> str:
    grave = len(errors(problems))
    return _("{errors}, {warnings}.").format(
        errors=nmsg("{n} error", "{n} errors", grave),
        warnings=nmsg("{n} warning", "{n} warnings", len(problems) - grave),
    )


def _advise(folder: Folder, found: Review, options: Options) -> None:
    if found.unfinished:
        next_step(_("some files are still to be written. Run: {command}").format(command=folder.command("publish")))
    else:
        advice = obstacles(folder, found, options, datetime.now())[1]
        next_step(advice or folder.command("round", *options.words()))


def as_json(problems: Sequence[Problem], missing: Sequence[str]) -> None:
    listing = [
        {
            "severity": problem.severity.value,
            "code": problem.code,
            "file": problem.place.file,
            "tab": problem.place.tab,
            "cell": problem.place.cell,
            "team": problem.team,
            "message": str(problem.message),
            "rule": problem.rule,
        }
        for problem in problems
    ]
    typer.echo(json.dumps({"problems": listing, "missing": list(missing)}, indent=2))
