"""The commands. Each imports the office itself, so that --help does not wait for pandas."""

import re
from collections.abc import Collection
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from league_xl.cli.commands import mail
from league_xl.cli.league_folder import HERE, PROBLEMS, Dir, league_at
from league_xl.core.i18n import LANGUAGES, _, adopt, language, listed, speaking

if TYPE_CHECKING:
    from league_xl.core.game import AnyGame
    from league_xl.office.corrections.master_edits import OnEdits
    from league_xl.office.storage.folder import Folder

app = typer.Typer(
    help=_("Runs a league that is played by email, from Excel order sheets to a master workbook."),
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

GameName = Annotated[str, typer.Option("--game", help=_("The game to play, such as football."))]
Language = Annotated[str, typer.Option("--lang", show_default=False, help=_("The league's language: en or fr."))]
Seed = Annotated[int | None, typer.Option(help=_("Fixes the dice and the keys. For tests and demos only."))]
Accept = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="FILE",
        help=_(
            "Use this sheet of the inbox, though it is a second one or a past round's. "
            "After an undo, it can also be office.xlsx."
        ),
    ),
]
AcceptEdits = Annotated[
    bool, typer.Option("--accept-edits", help=_("Record the master's edited rosters and added ledger rows as rulings."))
]
DiscardEdits = Annotated[bool, typer.Option("--discard-edits", help=_("Go on without the master's edits."))]


def _choice(option: str, value: str, choices: Collection[str]) -> str:
    if value.lower() not in choices:
        raise typer.BadParameter(_("choose from: {choices}").format(choices=listed(choices)), param_hint=option)
    return value.lower()


def _founding(game: str, lang: str) -> tuple["AnyGame", str]:
    from league_xl.games import game_keys, load_game

    adopt(lang := _choice("--lang", lang or language(), LANGUAGES))
    return load_game(_choice("--game", game or game_keys()[0], game_keys())), lang


def _accepted(folder: "Folder", paths: list[Path] | None) -> tuple[str, ...]:
    """A file may be named from here, from the league's folder or from its inbox."""
    from league_xl.core.typed_words import tidy
    from league_xl.office.storage.folder import INBOX, OFFICE

    inbox = {(folder / name).resolve(): name for name in (OFFICE, *folder.files(INBOX))} if paths else {}
    names = []
    for typed in paths or ():
        # One sheet of a mail or a zip is named as the problems name it: "mail.eml (2, lyon.xlsx)".
        text = str(typed)
        ends = [len(text), *(bracket.start() for bracket in re.finditer(r" \(\d+, ", text))]
        found = [
            tidy(inbox[option] + text[end:]) if text[end:] else inbox[option]
            for end in ends
            for start in (HERE, folder.root, folder / INBOX)
            if (option := (start / text[:end]).resolve()) in inbox
        ]
        if not found:
            raise typer.BadParameter(_("{file} is not in the inbox").format(file=typed), param_hint="--accept")
        names.append(found[0])
    return tuple(names)


def _on_edits(accept: bool, discard: bool) -> "OnEdits":
    from league_xl.office.corrections.master_edits import OnEdits

    if accept and discard:
        raise typer.BadParameter(_("give only one of them"), param_hint="--accept-edits, --discard-edits")
    return OnEdits.ACCEPT if accept else OnEdits.DISCARD if discard else OnEdits.STOP


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"league-xl {version('league-xl')}")
        raise typer.Exit


@app.callback()
def _options(
    context: typer.Context,
    lang: Annotated[
        str | None, typer.Option("--lang", help=_("The language of the messages, if not the league's: en or fr."))
    ] = None,
    _shown: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help=_("Show the version."))
    ] = False,
) -> None:
    context.with_resource(speaking(_choice("--lang", lang, LANGUAGES) if lang else language(), chosen=bool(lang)))


@app.command(help=_("Write office.xlsx, for you to list the teams in."))
def new(path: Dir, game: GameName, lang: Language = "") -> None:
    from league_xl.cli.printing import summary
    from league_xl.office.commands.new import new

    with league_at(path) as folder:
        new(folder, *_founding(game, lang))
        summary.created(folder)


@app.command(help=_("Open the league, show its calendar and issue the first sheets."))
def start(path: Dir = HERE, seed: Seed = None) -> None:
    from league_xl.cli.printing import screen, summary
    from league_xl.office.commands.start import start

    with league_at(path) as folder:
        summary.started(folder, start(folder, seed, screen.progress), seeded=seed is not None)


@app.command(help=_("Show the round, who has sent a valid sheet, and what to do next."))
def status(path: Dir = HERE) -> None:
    from league_xl.cli.printing import screen, sheet_status
    from league_xl.office.commands.check import check
    from league_xl.office.review.options import Options

    with league_at(path) as folder:
        sheet_status.status(folder, check(folder, Options(), screen.progress))


@app.command(help=_("List every problem of the office and the inbox. Changes nothing."))
def check(
    path: Dir = HERE,
    as_json: Annotated[bool, typer.Option("--json", help=_("Print the problems as JSON."))] = False,
    accept: Accept = None,
    accept_edits: AcceptEdits = False,
    discard_edits: DiscardEdits = False,
) -> None:
    from league_xl.cli.printing import screen, sheet_status
    from league_xl.core.problems import Refusal, errors
    from league_xl.office.commands.check import check
    from league_xl.office.review.options import Options

    with league_at(path) as folder:
        options = Options(accepted=_accepted(folder, accept), edits=_on_edits(accept_edits, discard_edits))
        try:
            found = check(folder, options, screen.progress)
        except Refusal as refusal:
            if not as_json:
                raise
            sheet_status.as_json(refusal.problems, [])
            raise typer.Exit(PROBLEMS) from None
        if as_json:
            sheet_status.as_json(found.problems, [submission.name for submission in found.missing])
        else:
            sheet_status.checked(folder, found, options)
        raise typer.Exit(PROBLEMS if errors(found.problems) else 0)


@app.command("round", help=_("Play one round, then write the master and the next sheets."))
def round_(
    path: Dir = HERE,
    use_defaults: Annotated[
        bool,
        typer.Option("--use-defaults", help=_("Repair faulty sheets, and give default orders to teams with none.")),
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help=_("Go on with nothing new in the inbox, an unreadable file, or time left."))
    ] = False,
    accept: Accept = None,
    accept_edits: AcceptEdits = False,
    discard_edits: DiscardEdits = False,
) -> None:
    from league_xl.cli.printing import screen, summary
    from league_xl.office.commands.round import play
    from league_xl.office.review.options import Options

    with league_at(path) as folder:
        options = Options(use_defaults, force, _accepted(folder, accept), _on_edits(accept_edits, discard_edits))
        summary.played(folder, play(folder, options, datetime.now(), screen.progress))


@app.command(
    help=_("Record the office's changes and rulings, and write the master and the sheets again. Plays nothing.")
)
def publish(path: Dir = HERE, accept_edits: AcceptEdits = False) -> None:
    from league_xl.cli.printing import screen, summary
    from league_xl.office.commands.publish import publish

    with league_at(path) as folder:
        warnings, update = publish(folder, accept_edits=accept_edits, progress=screen.progress)
        screen.problems(warnings)
        summary.folder_updated(folder, update)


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


@app.command(help=_("Check a master's accounts, or those of every season of a league."))
def audit(
    path: Annotated[Path, typer.Argument(metavar="DIR|MASTER", help=_("A league's folder, or a master."))] = HERE,
    digest: Annotated[
        str | None, typer.Option(help=_("An earlier bulletin's digest, to check that its entries still stand."))
    ] = None,
) -> None:
    from league_xl.cli.printing import checks
    from league_xl.office.audit.master_audit import audit_master
    from league_xl.office.commands.audit import audit_league

    with league_at(path, writes=False) as folder:
        if not checks.audited(audit_league(folder) if path.is_dir() else [audit_master(path)], digest):
            raise typer.Exit(PROBLEMS)


@app.command(help=_("Play every round again from the stored orders, and name the first difference."))
def verify(
    path: Annotated[
        Path, typer.Argument(metavar="DIR|FILE", help=_("A league's folder, or an exported season."))
    ] = HERE,
    export: Annotated[
        Path | None, typer.Option(metavar="FILE", help=_("Write a finished season, for any coach to check."))
    ] = None,
    season: Annotated[int | None, typer.Option(min=1, help=_("The season to export, if not the last."))] = None,
    master: Annotated[
        Path | None, typer.Option(metavar="FILE", help=_("Compare an exported season with its final master."))
    ] = None,
) -> None:
    from league_xl.cli.printing import checks, screen, summary
    from league_xl.office.commands.verify import export as export_season
    from league_xl.office.commands.verify import verify
    from league_xl.office.verification.export_check import check_export

    if master and path.is_dir():
        raise typer.BadParameter(_("it goes with an exported season"), param_hint="--master")
    if (export and not path.is_dir()) or (season and not export):
        raise typer.BadParameter(_("they go with a league's folder"), param_hint="--export, --season")
    with league_at(path, writes=bool(export)) as folder:
        if export:
            summary.exported(folder, export, *export_season(folder, export, season, screen.progress))
        elif path.is_dir():
            checks.verified(verify(folder, screen.progress))
        else:
            checks.checked_export(check_export(path, master, screen.progress), compared=bool(master))


@app.command(help=_("Put the computer coach's orders in the inbox, for teams that have sent none."))
def autofill(
    path: Dir = HERE,
    team: Annotated[list[str] | None, typer.Option(metavar="NAME", help=_("Only this team. Can be repeated."))] = None,
) -> None:
    from league_xl.cli.printing import screen, summary
    from league_xl.office.commands.autofill import autofill

    with league_at(path) as folder:
        summary.autofilled(folder, autofill(folder, team or (), screen.progress))


@app.command(
    help=_(
        "Play ahead with computer coaches and other dice: each team's chances, and what a change on the "
        "Rules tab would do."
    )
)
def simulate(
    path: Dir = HERE,
    seasons: Annotated[
        int | None, typer.Option(min=1, max=30, help=_("Measure this many seasons. With a change of rules, 3."))
    ] = None,
    runs: Annotated[
        int | None,
        typer.Option(min=1, max=100_000, help=_("How many times. By default up to 1,000, within 30 seconds.")),
    ] = None,
    seed: Annotated[int | None, typer.Option(help=_("Fixes the throw-away dice. It goes with --runs."))] = None,
) -> None:
    from league_xl.cli.printing import screen, summary
    from league_xl.office.commands.simulate import Plan, simulate

    with league_at(path) as folder:
        summary.simulated(folder, *simulate(folder, Plan(seasons, runs, seed), screen.progress))


@app.command(help=_("Make a league of computer coaches and play some rounds."))
def demo(
    path: Dir,
    game: GameName = "",
    teams: Annotated[int, typer.Option(min=2, max=500, help=_("How many teams."))] = 10,
    rounds: Annotated[int, typer.Option(min=0, help=_("How many rounds, the founding one included."))] = 5,
    seed: Seed = None,
    lang: Language = "",
) -> None:
    from league_xl.cli.printing import screen, summary
    from league_xl.office.commands.demo import demo

    with league_at(path) as folder:
        summary.demonstrated(folder, demo(folder, *_founding(game, lang), teams, rounds, seed, screen.progress))


app.add_typer(mail.app, name="mail")
