"""`simulate`: the chances of the running season, and what a change of rules would do."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace

from league_xl.core.i18n import Message, in_turn, msg, speaking
from league_xl.core.league_rules.house_rules import PRESS, SHEET_IN_TIME
from league_xl.core.problems import Place, Refusal
from league_xl.office.config.problem_types import TOO_FEW_TEAMS
from league_xl.office.needed_parts import coach_of, simulation_of
from league_xl.office.parallel import warm_up
from league_xl.office.progress import Progress, silently
from league_xl.office.simulate.estimates import chances_of, trends_of
from league_xl.office.simulate.play_ahead import PlayAhead, Variant
from league_xl.office.simulate.proposal import Proposal, read_proposal
from league_xl.office.simulate.runs import play_runs
from league_xl.office.storage.folder import OFFICE, SIMULATION, Folder
from league_xl.office.storage.record import open_record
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
    coach = coach_of(game)
    context = league.context(last.next_round, last.cash)
    if sum(not (team.left or team.leaving) for team in context.teams.values()) < 2:
        raise Refusal(TOO_FEW_TEAMS.at(Place(OFFICE)))
    stage = game.stage(state, context)
    play_ahead = PlayAhead(
        game,
        simulation.without_secrets(state, context),
        context,
        variants=(Variant(context.settings, context.house_rules),),
        seasons=plan.seasons or 0,
        seed=secrets.token_hex(16) if plan.seed is None else f"simulation {plan.seed}",
    )
    warm_up(play_ahead)
    proposal = read_proposal(folder, game, context)
    if proposal.changes:
        play_ahead = _with_proposal(play_ahead, proposal, under_way=stage.under_way)

    runs = play_runs(play_ahead, plan.runs, progress)
    settled = simulation.placings(state, context) is not None
    simulated = Simulated(
        league.name,
        stage.season,
        context,
        len(runs),
        proposal.changes,
        list(chances_of(runs, settled)),
        list(trends_of(runs, stage.season)),
        waiting=play_ahead.waiting,
        settled=settled,
        light_coach=coach.light is not None,
        left_out=[*simulation.left_out(context), *_house_rule_remarks(play_ahead)],
        open_books=game.publish(state, [], context).open_books,
    )
    with speaking(league.language):
        book = simulation_book(simulated)
    return simulated, _write(folder, book)


def _with_proposal(play_ahead: PlayAhead, proposal: Proposal, *, under_way: bool) -> PlayAhead:
    """A figure that cannot change in mid-season is tried from the next season on."""
    return replace(
        play_ahead,
        variants=(*play_ahead.variants, proposal.variant),
        seasons=play_ahead.seasons or SEASONS_FOR_A_CHANGE,
        waiting=proposal.between_seasons if under_way else (),
    )


def _house_rule_remarks(play_ahead: PlayAhead) -> Iterator[Message]:
    names = dict.fromkeys(rule.name for rule in play_ahead.running_house_rules if rule.fact == SHEET_IN_TIME.name)
    if names:
        yield msg(
            "Computer coaches never miss a sheet, which bears on these house rules: {names}.", names=in_turn(names)
        )
    names = dict.fromkeys(rule.name for rule in play_ahead.running_house_rules if rule.fact == PRESS.name)
    if names:
        yield msg("Computer coaches write no press, which bears on these house rules: {names}.", names=in_turn(names))


def _write(folder: Folder, book: bytes) -> str:
    name = SIMULATION
    try:
        folder.write(name, book)
    except OSError:
        # Whoever tries one figure after another is likely to have the last workbook open.
        name = folder.unused(name)
        folder.write(name, book)
    return name
