"""The commands. Each imports the office itself, so that --help does not wait for pandas."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from league_xl.core.i18n import LANGUAGES, _, listed

if TYPE_CHECKING:
    from league_xl.core.game import AnyGame
    from league_xl.office.folder import Folder

app = typer.Typer(
    help=_("Runs a league that is played by email, from Excel order sheets to a master workbook."),
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Dir = Annotated[Path, typer.Argument(metavar="DIR", file_okay=False, help=_("The league's folder."))]
GameName = Annotated[str, typer.Option("--game", help=_("The game to play, such as football."))]
Language = Annotated[str, typer.Option("--lang", help=_("The language of the workbooks."))]
Seed = Annotated[int | None, typer.Option(help=_("Fixes the dice and the keys. For tests and demos only."))]
Accept = Annotated[
    list[Path] | None,
    typer.Option(metavar="FILE", help=_("Use this sheet of the inbox, though it is a second one or a past round's.")),
]
HERE = Path()
PROBLEMS = 1


@contextmanager
def _league(path: Path) -> Iterator["Folder"]:
    """No user error ends in a traceback."""
    from league_xl.cli import screen, summary
    from league_xl.core.problems import Refusal
    from league_xl.office.delivery import Resumed
    from league_xl.office.folder import Folder

    folder = Folder(path)
    try:
        yield folder
    except Refusal as refusal:
        screen.problems(refusal.problems)
        screen.say(_("Nothing was changed."), refusal.advice or "")
        raise typer.Exit(PROBLEMS) from None
    except Resumed as resumed:
        screen.say(_("An earlier command was cut short. This one only went on with its files, and played nothing."))
        summary.delivered(folder, resumed.delivery)
    except BrokenPipeError:
        raise
    except OSError as error:
        screen.say(_("{file}: {reason}.").format(file=error.filename or path, reason=error.strerror), style="red")
        raise typer.Exit(PROBLEMS) from None


def _game(name: str, language: str) -> "AnyGame":
    from league_xl.games import GAMES

    for option, value, choices in (("--game", name, GAMES), ("--lang", language, LANGUAGES)):
        if value.lower() not in choices:
            raise typer.BadParameter(_("choose from: {choices}").format(choices=listed(choices)), param_hint=option)
    return GAMES[name.lower()]


def _accepted(folder: "Folder", paths: list[Path] | None) -> tuple[str, ...]:
    """A file may be named from here, from the league's folder or from its inbox."""
    from league_xl.office.folder import INBOX

    inbox = {(folder / name).resolve(): name for name in folder.files(INBOX)} if paths else {}
    names = []
    for path in paths or ():
        options = [option.resolve() for option in (path, folder.root / path, folder / INBOX / path)]
        if not (found := [inbox[option] for option in options if option in inbox]):
            raise typer.BadParameter(_("{file} is not in the inbox").format(file=path), param_hint="--accept")
        names.append(found[0])
    return tuple(names)


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"league-xl {version('league-xl')}")
        raise typer.Exit


@app.callback()
def _options(
    _shown: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help=_("Show the version."))
    ] = False,
) -> None:
    pass


@app.command(help=_("Write office.xlsx, for you to list the teams in."))
def new(path: Dir, game: GameName, lang: Language = LANGUAGES[0]) -> None:
    from league_xl.cli import summary
    from league_xl.office import founding

    with _league(path) as folder:
        founding.new(folder, _game(game, lang), lang.lower())
        summary.created(folder)


@app.command(help=_("Open the league, show its calendar and issue the first sheets."))
def start(path: Dir = HERE, seed: Seed = None) -> None:
    from league_xl.cli import screen, summary
    from league_xl.office import founding

    with _league(path) as folder:
        summary.started(folder, founding.start(folder, seed, screen.progress), seeded=seed is not None)


@app.command(help=_("Show the round, who has sent a valid sheet, and what to do next."))
def status(path: Dir = HERE) -> None:
    from league_xl.cli import findings, screen
    from league_xl.office import review

    with _league(path) as folder:
        findings.status(folder, review.check(folder, (), screen.progress))


@app.command(help=_("List every problem of the office and the inbox. Changes nothing."))
def check(
    path: Dir = HERE,
    as_json: Annotated[bool, typer.Option("--json", help=_("Print the problems as JSON."))] = False,
    accept: Accept = None,
) -> None:
    from league_xl.cli import findings, screen
    from league_xl.core.problems import Refusal, errors
    from league_xl.office import review

    with _league(path) as folder:
        try:
            found = review.check(folder, _accepted(folder, accept), screen.progress)
        except Refusal as refusal:
            if not as_json:
                raise
            findings.as_json(refusal.problems, [])
            raise typer.Exit(PROBLEMS) from None
        if as_json:
            findings.as_json(found.problems, [desk.name for desk in found.missing])
        else:
            findings.checked(folder, found)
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
) -> None:
    from league_xl.cli import screen, summary
    from league_xl.office import rounds

    with _league(path) as folder:
        options = rounds.Options(use_defaults, force, _accepted(folder, accept))
        summary.played(folder, rounds.play(folder, options, datetime.now(), screen.progress))


@app.command(help=_("Record changes in the office, and write the master and the sheets again. Plays nothing."))
def publish(path: Dir = HERE) -> None:
    from league_xl.cli import screen, summary
    from league_xl.office import rounds

    with _league(path) as folder:
        warnings, delivery = rounds.publish(folder, screen.progress)
        screen.problems(warnings)
        summary.delivered(folder, delivery)


@app.command(help=_("Put the computer coach's orders in the inbox, for teams that have sent none."))
def autofill(
    path: Dir = HERE,
    team: Annotated[list[str] | None, typer.Option(metavar="NAME", help=_("Only this team. Can be repeated."))] = None,
) -> None:
    from league_xl.cli import screen, summary
    from league_xl.office.autofill import autofill

    with _league(path) as folder:
        summary.autofilled(folder, autofill(folder, team or (), screen.progress))


@app.command(help=_("Make a league of computer coaches and play some rounds."))
def demo(
    path: Dir,
    game: GameName = "",
    teams: Annotated[int, typer.Option(min=2, max=500, help=_("How many teams."))] = 10,
    rounds: Annotated[int, typer.Option(min=0, help=_("How many rounds, the founding one included."))] = 5,
    seed: Seed = None,
    lang: Language = LANGUAGES[0],
) -> None:
    from league_xl.cli import screen, summary
    from league_xl.games import GAMES
    from league_xl.office.demo import demo

    with _league(path) as folder:
        chosen = _game(game or next(iter(GAMES)), lang)
        summary.demonstrated(folder, demo(folder, chosen, lang.lower(), teams, rounds, seed, screen.progress))
