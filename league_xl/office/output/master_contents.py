"""Gathers from the record what a season's master shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from league_xl.core.dice import Dice, dice_hash, season_dice
from league_xl.core.game import AnyGame
from league_xl.core.money.ledger import Entry
from league_xl.core.round import Context, Stage
from league_xl.office.storage.league import Step
from league_xl.office.storage.record import Record
from league_xl.sheets.master.accounts import Accounts
from league_xl.sheets.master.season import Season, Takeover


def accounts_of(
    game: AnyGame, context: Context, opening: Mapping[int, int], entries: Sequence[Entry], dice: Dice, *, public: bool
) -> Accounts | None:
    """With closed books the digest has a secret key, or a round's few unknown figures could be guessed from it."""
    if game.money is None:
        return None
    used = {account for entry in entries for account in (entry.payer, entry.payee)}
    members = (team for team in context.teams.values() if team.id in used or (team.id in opening and not team.left))
    teams = sorted(members, key=lambda team: (team.division, team.group, team.id))
    key = dice_hash(dice) if public else dice.digest("seals")
    return Accounts(game.money, context.names, {team.id: opening.get(team.id, 0) for team in teams}, entries, key)


def final_context(step: Step) -> Context:
    """That of a season's last step, with the settings and the names that the season had."""
    return replace(step.context(step.next_round, step.cash), competitions={})


@dataclass(frozen=True)
class PlayedSoFar:
    """A season as the record has it, up to one step."""

    step: Step
    state: Any
    context: Context
    stage: Stage
    events: Sequence[Any]
    entries: Sequence[Entry]
    is_current: bool


def played_so_far(record: Record, *, past: int | None = None, up_to: int | None = None) -> PlayedSoFar:
    """The running season, the finished one whose number is `past`, or the one that ran at the position `up_to`."""
    is_current = not past and (up_to is None or up_to == record.rounds[-1].last_position)
    if past:
        step, state = record.closing(past)
        context = final_context(step)
    elif up_to is None or is_current:
        step, state = record.last, record.state
        context = record.league.context(step.next_round, step.cash)
    else:
        step, state = record.step_at(up_to), record.state_at(up_to)
        context = step.context(step.next_round, step.cash)
    stage = record.game.stage(state, context)
    events, entries = record.events(stage.season, up_to), record.entries(stage.season, up_to)
    return PlayedSoFar(step, state, context, stage, events, entries, is_current)


def season_of(record: Record, past: int | None = None, *, for_treasurer: bool = False) -> Season:
    """The running season, or the finished one whose number is `past`."""
    return season_from(record, played_so_far(record, past=past), for_treasurer=for_treasurer)


def season_from(record: Record, played: PlayedSoFar, *, for_treasurer: bool = False) -> Season:
    game, league = record.game, record.league
    step, state, context, stage, events = played.step, played.state, played.context, played.stage, played.events
    past = not played.is_current
    dice = season_dice(league.secret, stage.season)
    publication = game.publish(state, events, context)
    opening_cash = record.opening(stage.season).cash
    accounts = accounts_of(game, context, opening_cash, played.entries, dice, public=publication.open_books)
    if for_treasurer:
        publication = game.publish(state, events, replace(context, for_treasurer=True))
    return Season(
        league=league.name,
        stage=stage,
        context=context,
        last_round=step.round,
        dice_hash=dice_hash(dice),
        publication=publication,
        accounts=accounts,
        changes=[change for change in league.changes if not past or change.round < context.round],
        rulings=[ruling for ruling in league.rulings if not past or ruling.applied < context.round],
        undos=[undo for undo in league.undos if not past or undo.round < context.round],
        public_tabs=() if past else league.public_tabs,
        calendar=game.calendar.rounds(state, context),
        zone=league.zone,
        late_sheets=[late for late in league.late_sheets if late.round < context.round],
        takeovers=[
            Takeover(round_, seat, by_computer)
            for seat, member in league.members.items()
            for round_, by_computer in member.takeovers.items()
            if seat in context.teams and (not past or round_ < context.round)
        ],
    )
