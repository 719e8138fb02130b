"""What `status` and `check` print."""

import json
from collections.abc import Sequence
from datetime import datetime

import typer

from league_xl.cli import screen
from league_xl.cli.summary import next_step
from league_xl.core.i18n import N_, _, listed, nmsg
from league_xl.core.page import Style
from league_xl.core.problems import Problem, errors
from league_xl.core.publication import Listing
from league_xl.office.desk import Standing
from league_xl.office.folder import Folder
from league_xl.office.review import Options, Review
from league_xl.office.rounds import obstacles

_STANDINGS = {
    Standing.VALID: N_("valid"),
    Standing.FAULTY: N_("has errors"),
    Standing.TWO_SHEETS: N_("two different sheets"),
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
    rows = [(d.name, _(_STANDINGS[d.standing]), str(d.chosen.arrival.place) if d.chosen else "") for d in found.desks]
    screen.table(Listing(_("Order sheets"), "", columns, rows))
    screen.say()
    if found.problems:
        screen.say(_count(found.problems), _("To read them: {command}").format(command=folder.command("check")))
    _advise(folder, found, Options())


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
        next_step(
            obstacles(folder, found, options, datetime.now())[1]
            or " ".join((folder.command("round"), *options.words()))
        )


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
