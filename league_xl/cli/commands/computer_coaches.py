"""The commands in which the computer coach plays."""

from typing import Annotated

import typer

from league_xl.cli.arguments import HERE, Dir, GameName, Language, Seed, game_and_language
from league_xl.cli.league_folder import league_at
from league_xl.core.i18n import _

app = typer.Typer()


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
        summary.demonstrated(folder, demo(folder, *game_and_language(game, lang), teams, rounds, seed, screen.progress))
