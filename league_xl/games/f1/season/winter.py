"""The stages of the round that opens a season: drivers, factories, makers, upgrades and old models."""

from collections.abc import Mapping
from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.core.i18n import listed, msg
from league_xl.core.invented_names import new_names
from league_xl.core.money.ledger import FOUNDING
from league_xl.games.f1.engines.makers import redesigned
from league_xl.games.f1.engines.ratings import old_model_loss, stripped
from league_xl.games.f1.model import CARS, OLD, Archive, Element, Model, Stable
from league_xl.games.f1.office.read import races_a_season
from league_xl.games.f1.orders import OldModel, Orders, Points, Winter
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.season.contracts import build_factory, leave_maker
from league_xl.games.f1.season.development import evolve
from league_xl.games.f1.season.round_draft import MAKER, RoundDraft


def new_stable(team: int, rules: Rules) -> Stable:
    """Its drivers have invented names until it gives its own."""
    names = new_names((), Dice("drivers"), skip=len(CARS) * team)
    return Stable(tuple(next(names) for _car in CARS), rules.popularity_start)


def admit_newcomers(draft: RoundDraft) -> None:
    """They choose their makers last."""
    for team in draft.state.newcomers(draft.context):
        draft.stables[team] = new_stable(team, draft.rules)
        draft.teams[team] = replace(draft.context.teams[team], waiting=False)
        draft.grant(team, draft.rules.starting_cash, FOUNDING, "f1-10.2", msg("Starting cash"))
        draft.set(order=(*draft.state.order, team))


def name_drivers(draft: RoundDraft, orders: Mapping[int, Orders]) -> None:
    for team in draft.state.order:
        if orders[team].winter.drivers:
            draft.change(team, drivers=orders[team].winter.drivers)


def build_factories_and_break_contracts(draft: RoundDraft, orders: Mapping[int, Orders]) -> None:
    """Before anyone chooses, so that the makers that they leave are free."""
    races = races_a_season(draft.context)
    for team in draft.state.order:
        if orders[team].factory:
            build_factory(draft, team, races)
        elif orders[team].winter.breach:
            leave_maker(draft, team, races)


def prepare_models(draft: RoundDraft, orders: Mapping[int, Orders]) -> None:
    """Each team upgrades its maker's new model, and may bring back an old one."""
    last_old_models = {number: maker.kept for number, maker in draft.makers.items()}
    draft.makers = {number: replace(maker, kept=None) for number, maker in draft.makers.items()}
    for team in draft.state.order:
        winter = orders[team].winter
        contract = draft.stables[team].deal
        # Last season's research and evolutions have had their say in the maker's loyalty.
        draft.change(team, contract=replace(contract, research=0, evolutions=0))
        if draft.maker_of(team).owner in (None, team):
            _redesign(draft, team, winter.removals)
            evolve(draft, team, winter.upgrades, None)
            _bring_back(draft, team, winter, last_old_models[contract.maker])
        elif winter.upgrades or winter.old_model:
            text = msg("Only its owner develops a factory's engine, or revives an old one")
            draft.report(team, MAKER, "f1-8.16.5", text)


def _redesign(draft: RoundDraft, team: int, removals: Points) -> None:
    maker = redesigned(draft.maker_of(team), removals, draft.rules)
    draft.set_maker(team, maker)
    if maker.moved:
        draft.announce(team, "f1-8.16.4", msg("{maker} takes {cp} CP off its engine", maker=maker.name, cp=maker.moved))


def _bring_back(draft: RoundDraft, team: int, winter: Winter, kept: Archive | None) -> None:
    """The old model rolls a die for each extra season, on the ratings that its own season ended with (f1-8.17.1)."""
    if winter.old_model is None:
        return
    maker, rules = draft.maker_of(team), draft.rules
    archive = kept if winter.old_model is OldModel.SAME else maker.last_season
    if archive is None:
        draft.report(
            team, MAKER, "f1-8.17.1", msg("{maker} has no such old model, so you have its new one", maker=maker.name)
        )
        return
    dice = [draft.dice.roll(20, "old model", team, n) for n in range(archive.seasons + 1)]
    ratings, _freed = stripped(archive.ratings, winter.give_up, rules, old_model_loss(dice))
    # Mechanics that the new model has already lost on this account are not lost twice (f1-8.17.2).
    lost = max(archive.mechanics_lost, archive.ratings.mechanics - ratings.mechanics)
    new, _freed = stripped(maker.models[0].ratings, ((Element.MECHANICS, lost - archive.mechanics_lost),), rules)
    models = (replace(maker.models[0], ratings=new),)
    kept = Archive(archive.ratings, len(dice), lost)
    draft.set_maker(team, replace(maker, models=models, old=Model(OLD, ratings), kept=kept))
    draft.change(team, buys_old=True)
    text = msg(
        "The old model of {maker} rolls {dice} and loses {cp} CP: {ratings}",
        maker=maker.name,
        dice=listed(dice),
        cp=old_model_loss(dice),
        ratings=ratings.words,
    )
    draft.announce(team, "f1-8.17.1", text)
    if lost > archive.mechanics_lost:
        draft.announce(
            team, "f1-8.17.2", msg("Its new model shares the loss of mechanics, and has {n}", n=new.mechanics)
        )
