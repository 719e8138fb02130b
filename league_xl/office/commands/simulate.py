"""`simulate`: the chances of the running season, and what a change of rules would do."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

from league_xl.core.game import AnyGame
from league_xl.core.i18n import speaking
from league_xl.core.problems import Place, Problem, Refusal, errors
from league_xl.core.round import Context
from league_xl.core.settings import Change, Changes
from league_xl.office.config.office_file import read_office
from league_xl.office.config.problem_types import TOO_FEW_TEAMS
from league_xl.office.config.rules_tab import changes_of, read_settings
from league_xl.office.needed_parts import coach_of, simulation_of
from league_xl.office.parallel import warm_up
from league_xl.office.progress import Progress, silently
from league_xl.office.simulate.estimates import chances_of, trends_of
from league_xl.office.simulate.play_ahead import PlayAhead
from league_xl.office.simulate.runs import play_runs
from league_xl.office.storage.folder import OFFICE, SIMULATION, Folder
from league_xl.office.storage.record import open_record
from league_xl.sheets.workbooks.office_book import RULES
from league_xl.sheets.workbooks.simulation_book import Simulated, simulation_book

SEASONS_FOR_A_CHANGE = 3


@dataclass(frozen=True)
class Plan:
    seasons: int | None = None
    runs: int | None = None
    seed: int | None = None


def simulate(folder: Folder, plan: Plan, progress: Progress = silently) -> tuple[Simulated, str]:
    """Returns the workbook's name too. The league's secret, its inbox and what is secret in its state play no part."""
    with open_record(folder, write=False) as record:
        game, league, last, state = record.game, record.league, record.last, record.state
    simulation = simulation_of(game)
    coach_of(game)
    context = league.context(last.next_round, last.cash)
    if sum(not (team.left or team.leaving) for team in context.teams.values()) < 2:
        raise Refusal(TOO_FEW_TEAMS.at(Place(OFFICE)))
    stage = game.stage(state, context)
    play_ahead = PlayAhead(
        game,
        simulation.without_secrets(state, context),
        context,
        variants=(league.settings,),
        seasons=plan.seasons or 0,
        seed=secrets.token_hex(16) if plan.seed is None else f"simulation {plan.seed}",
    )
    warm_up(play_ahead)
    changes = _proposed(folder, game, context)
    if changes:
        play_ahead = _with_changes(play_ahead, changes, under_way=stage.under_way)

    runs = play_runs(play_ahead, plan.runs, progress)
    settled = simulation.placings(state, context) is not None
    simulated = Simulated(
        league.name,
        stage.season,
        context,
        len(runs),
        changes,
        list(chances_of(runs, settled)),
        list(trends_of(runs, stage.season)),
        waiting=play_ahead.waiting,
        settled=settled,
        left_out=simulation.left_out(context),
        open_books=game.publish(state, [], context).open_books,
    )
    with speaking(league.language):
        book = simulation_book(simulated)
    return simulated, _write(folder, book)


def _proposed(folder: Folder, game: AnyGame, context: Context) -> list[Change]:
    """The changes on the Rules tab. The rest of the office need not be sound."""
    office = read_office(folder, game)
    tab = office.sheet[RULES]
    problems: list[Problem] = []
    if tab.broken or any(row.bad for row in tab.rows):
        problems += office.problems
    wanted = read_settings(game, tab, context.settings, problems)
    changes = changes_of(game, context.settings, wanted, context.round, under_way=False, problems=problems)
    if errors(problems):
        raise Refusal(*errors(problems))
    return changes


def _with_changes(play_ahead: PlayAhead, changes: Sequence[Change], *, under_way: bool) -> PlayAhead:
    """A setting that cannot change in mid-season is tried from the next season on."""
    [in_force] = play_ahead.variants
    between_seasons = {
        setting.key for setting in play_ahead.game.settings if setting.changes is Changes.BETWEEN_SEASONS
    }
    return replace(
        play_ahead,
        variants=(in_force, {**in_force, **{change.key: change.after for change in changes}}),
        seasons=play_ahead.seasons or SEASONS_FOR_A_CHANGE,
        waiting=tuple(change.key for change in changes if under_way and change.key in between_seasons),
    )


def _write(folder: Folder, book: bytes) -> str:
    name = SIMULATION
    try:
        folder.write(name, book)
    except OSError:
        # Whoever tries one figure after another is likely to have the last workbook open.
        name = folder.unused(name)
        folder.write(name, book)
    return name
