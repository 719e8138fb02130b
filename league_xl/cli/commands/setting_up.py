"""`new` and `start`."""

import typer

from league_xl.cli.arguments import HERE, Dir, GameName, Language, Seed, game_and_language
from league_xl.cli.league_folder import league_at
from league_xl.core.i18n import _

app = typer.Typer()


@app.command(help=_("Write office.xlsx, for you to list the teams in."))
def new(path: Dir, game: GameName, lang: Language = "") -> None:
    from league_xl.cli.printing import summary
    from league_xl.office.commands.new import new

    with league_at(path) as folder:
        new(folder, *game_and_language(game, lang))
        summary.created(folder)


@app.command(help=_("Open the league, show its calendar and issue the first sheets."))
def start(path: Dir = HERE, seed: Seed = None) -> None:
    from league_xl.cli.printing import screen, summary
    from league_xl.office.commands.start import start

    with league_at(path) as folder:
        summary.started(folder, start(folder, seed, screen.progress), seeded=seed is not None)
