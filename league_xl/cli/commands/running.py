"""The commands that run a league from round to round."""

from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from league_xl.cli import exit_codes
from league_xl.cli.arguments import HERE, Accept, AcceptEdits, Dir, DiscardEdits, accepted_files, on_edits
from league_xl.cli.haste import in_haste
from league_xl.cli.league_folder import league_at
from league_xl.core.i18n import _

if TYPE_CHECKING:
    from league_xl.core.problems import Problem
    from league_xl.office.review.options import Options
    from league_xl.office.storage.folder import Folder

app = typer.Typer()


@app.command(help=_("Show the round, who has sent a valid sheet, and what to do next."))
def status(path: Dir = HERE) -> None:
    from league_xl.cli.printing import screen, sheet_status
    from league_xl.office.commands.check import check
    from league_xl.office.review.options import Options

    with league_at(path, launcher=False) as folder:
        sheet_status.status(folder, check(folder, Options(), screen.progress))


@app.command(help=_("List every problem. Before the start, also show how the league would open. Changes nothing."))
def check(
    path: Dir = HERE,
    as_json: Annotated[bool, typer.Option("--json", help=_("Print the problems as JSON."))] = False,
    accept: Accept = None,
    accept_edits: AcceptEdits = False,
    discard_edits: DiscardEdits = False,
) -> None:
    from league_xl.cli.printing import sheet_status
    from league_xl.core.problems import Refusal, errors
    from league_xl.office.commands.check import awaits_start
    from league_xl.office.review.options import Options

    with league_at(path, launcher=False) as folder:
        options = Options(accepted=accepted_files(folder, accept), edits=on_edits(accept_edits, discard_edits))
        try:
            problems = (
                _check_office(folder, as_json) if awaits_start(folder) else _check_round(folder, options, as_json)
            )
        except Refusal as refusal:
            if not as_json:
                raise
            sheet_status.as_json(refusal.problems, [])
            raise typer.Exit(exit_codes.PROBLEMS) from None
        if errors(problems):
            raise typer.Exit(exit_codes.PROBLEMS)


def _check_office(folder: "Folder", as_json: bool) -> Sequence["Problem"]:
    from league_xl.cli.printing import before_start, sheet_status
    from league_xl.office.commands.check import preview
    from league_xl.office.review.press_notes import editorial_proofs

    opening, publication = preview(folder)
    if as_json:
        sheet_status.as_json(
            opening.problems, [], editorial_proofs(opening.league), computers=opening.context.computers_teams
        )
    else:
        before_start.show(folder, opening, publication)
    return opening.problems


def _check_round(folder: "Folder", options: "Options", as_json: bool) -> Sequence["Problem"]:
    from league_xl.cli.printing import screen, sheet_status
    from league_xl.office.commands.check import check
    from league_xl.office.review.press_notes import proofs

    review = check(folder, options, screen.progress)
    if as_json:
        missing = [submission.name for submission in review.missing]
        sheet_status.as_json(review.problems, missing, proofs(review), review, review.context.computers_teams)
    else:
        sheet_status.checked(folder, review, options)
    return review.problems


@app.command("round", help=_("Play one round, then write the master and the next sheets."))
def round_(
    path: Dir = HERE,
    use_defaults: Annotated[
        bool,
        typer.Option("--use-defaults", help=_("Repair faulty sheets, and give default orders to teams with none.")),
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help=_("Go on with nothing new, an unreadable file, a note, or time left."))
    ] = False,
    accept: Accept = None,
    accept_edits: AcceptEdits = False,
    discard_edits: DiscardEdits = False,
) -> None:
    with in_haste(path):
        from league_xl.cli.printing import screen, summary
        from league_xl.office.commands.round import play
        from league_xl.office.review.options import Options

        with league_at(path) as folder:
            options = Options(
                use_defaults, force, accepted_files(folder, accept), on_edits(accept_edits, discard_edits)
            )
            summary.played(folder, play(folder, options, datetime.now(), screen.progress))


@app.command(
    help=_("Record the office's changes and rulings, and write the master and the sheets again. Plays nothing.")
)
def publish(path: Dir = HERE, accept_edits: AcceptEdits = False) -> None:
    from league_xl.cli.printing import screen, summary
    from league_xl.office.commands.publish import publish

    with league_at(path) as folder:
        warnings, update = publish(folder, accept_edits=accept_edits, progress=screen.progress)
        summary.published(folder, warnings, update)


@app.command(help=_("Write office-new.xlsx: this version's tabs and settings, filled in with the league's values."))
def office(path: Dir = HERE) -> None:
    from league_xl.cli.printing import summary
    from league_xl.office.commands.office import write_office

    with league_at(path) as folder:
        summary.new_office(folder, write_office(folder))


@app.command(help=_("Take back the last round, and return its sheets to the inbox."))
def undo(
    reason: Annotated[str, typer.Option(metavar="TEXT", help=_("Why. The master will show it."))],
    path: Dir = HERE,
    force: Annotated[bool, typer.Option("--force", help=_("Go on although a sheet of that round is lost."))] = False,
) -> None:
    from league_xl.cli.printing import screen, summary
    from league_xl.office.commands.undo import undo

    with league_at(path) as folder:
        summary.undone(folder, undo(folder, reason, force=force, progress=screen.progress))
