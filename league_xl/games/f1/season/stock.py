"""Engines come into a team's stock, wear, and leave it."""

from collections.abc import Collection
from dataclasses import replace

from league_xl.core.i18n import N_, Message, msg
from league_xl.games.f1.engines.fitting import driven
from league_xl.games.f1.engines.makers import engine_price, surcharge
from league_xl.games.f1.engines.ratings import in_house_cost, value
from league_xl.games.f1.engines.stopgaps import needed_models
from league_xl.games.f1.model import OLD, Model, Session, Unit
from league_xl.games.f1.season.round_draft import ENGINES, PARTNERSHIP, SALES, RoundDraft
from league_xl.games.f1.state import Purchase, Terms


def km(metres: int) -> Message:
    return msg("{whole}.{part:03} km", whole=metres // 1000, part=metres % 1000)


def remove(draft: RoundDraft, team: int, number: int) -> None:
    draft.change(team, units=tuple(unit for unit in draft.stables[team].units if unit.number != number))


def scrap(draft: RoundDraft, team: int, unit: Unit) -> None:
    remove(draft, team, unit.number)
    draft.report(team, ENGINES, "f1-8.6.1", msg("{unit} is scrapped, with {km}", unit=unit.name, km=km(unit.metres)))


def buy(draft: RoundDraft, team: int, number: int, model: Model, *, needed: bool) -> None:
    """Only an engine that is needed to start may overdraw an account, the buyer's or a factory's (f1-10.7)."""
    rules = draft.rules
    stable = draft.stables[team]
    maker = draft.maker_of(team)
    unit = Unit(number, model, model.ratings.metres)
    price = engine_price(team, stable.deal, maker, model, rules)
    what = msg("{unit}, {maker} {model}", unit=unit.name, maker=maker.name, model=msg(model.name))
    if maker.owner is None and model.name == OLD:
        terms = Terms.OLD_MODEL
        draft.charge(team, price, ENGINES, "f1-8.17.3", what)
    elif maker.owner is None:
        terms = Terms.CONTRACT
        draft.charge(team, price, ENGINES, "f1-8.9.1", what)
    elif maker.owner == team:
        terms = Terms.IN_HOUSE
        draft.charge(team, price, ENGINES, "f1-8.16.3", what)
    else:
        cost = in_house_cost(model.ratings, rules)
        if not needed and cost - price > max(0, draft.cash[maker.owner]):
            text = msg("{what} was not delivered: the factory cannot afford to sell it at a loss", what=what)
            draft.report(team, ENGINES, "f1-10.7", text)
            return
        # Credit covers the building and no profit, or two teams could make money from an absurd price.
        paid = min(price, max(cost, draft.cash[team]))
        terms = Terms.CUSTOMER if paid == price else Terms.ON_CREDIT
        draft.pay(team, maker.owner, paid, SALES, "f1-8.16.5", what)
        built = msg("Building {what} for {team}", what=what, team=draft.names[team])
        draft.charge(maker.owner, cost, SALES, "f1-8.16.5", built)
    worth = value(model.ratings, rules)
    draft.purchases.append(Purchase(draft.context.round, team, what, terms, worth, stable.deal.price, maker.owner))
    draft.change(
        team,
        units=(*stable.units, unit),
        next_unit=max(stable.next_unit, number + 1),
        buys_old=stable.buys_old and model.name == OLD,
    )
    template = N_("Bought so that you could start: {what}") if needed else N_("Bought: {what}")
    draft.report(team, ENGINES, "f1-8.7", msg(template, what=what))


def models_to_start(draft: RoundDraft, team: int, usual: Model, cash: int) -> list[Model]:
    """Those of the engines that it may need this weekend. A factory that sells at a loss must afford them too."""
    maker, rules = draft.maker_of(team), draft.rules
    price = engine_price(team, draft.stables[team].deal, maker, usual, rules)
    loss = in_house_cost(usual.ratings, rules) - price
    if maker.owner is not None and loss > 0:
        cash = min(cash, draft.cash[maker.owner] // loss * price)
    return needed_models(usual, price, cash, rules)


def buy_to_start(draft: RoundDraft, team: int, number: int, model: Model, in_use: Collection[int]) -> None:
    """A stock that is full of spent engines must not keep a car off the grid."""
    units = draft.stables[team].units
    if len(units) >= draft.rules.stock_limit:
        scrap(draft, team, min((unit for unit in units if unit.number not in in_use), key=lambda unit: unit.metres))
    if model.is_stopgap:
        _hire(draft, team, Unit(number, model, model.ratings.metres))
    else:
        buy(draft, team, number, model, needed=True)


def _hire(draft: RoundDraft, team: int, unit: Unit) -> None:
    """A stopgap comes from the federation, so that no factory pays for another team's credit (f1-10.7)."""
    stable, rules = draft.stables[team], draft.rules
    worth = value(unit.model.ratings, rules)
    what = msg("{unit}, a stopgap", unit=unit.name)
    draft.charge(team, rules.engine_price(worth), ENGINES, "f1-10.7", what)
    draft.purchases.append(Purchase(draft.context.round, team, what, Terms.STOPGAP, worth, 0, None))
    draft.change(team, units=(*stable.units, unit), next_unit=max(stable.next_unit, unit.number + 1))
    is_customer = draft.maker_of(team).owner not in (None, team)
    template = (
        N_("You or your supplier could not pay for an engine, so {unit} is a stopgap for this weekend: {ratings}")
        if is_customer
        else N_("You could not pay for an engine, so {unit} is a stopgap for this weekend: {ratings}")
    )
    draft.report(team, ENGINES, "f1-10.7", msg(template, unit=unit.name, ratings=unit.model.ratings.brief))


def hand_back_stopgaps(draft: RoundDraft, team: int) -> None:
    for unit in draft.stables[team].units:
        if unit.model.is_stopgap:
            remove(draft, team, unit.number)


def drive(
    draft: RoundDraft, team: int, number: int, metres: int, session: Session | None, *, blew: bool = False
) -> bool:
    """With no `session`, in a test. Returns whether the engine has thereby earned its free research die (f1-8.6.2)."""
    stable, rules = draft.stables[team], draft.rules
    outing = session is not None
    [before] = (unit for unit in stable.units if unit.number == number)
    after = driven(before, metres, outing=outing)
    if outing and not before.outings and not before.model.is_stopgap:
        price = engine_price(team, stable.deal, draft.maker_of(team), before.model, rules)
        note = msg("{percent}% on {unit}, at its first outing", percent=stable.deal.partnership, unit=before.name)
        draft.charge(team, surcharge(stable.deal, price), PARTNERSHIP, "f1-8.15.1", note)
    draft.stables[team] = replace(stable, units=tuple(after if unit is before else unit for unit in stable.units))
    if blew or not after.metres:
        remove(draft, team, number)
    if blew:
        draft.report(team, ENGINES, "f1-8.2", msg("{unit} has blown, and is lost", unit=before.name))
        return False
    if before.model.is_stopgap:
        return False
    text = msg(
        "{session}: {unit} drove {driven}, and has {left} left",
        session=msg(session or N_("Test")),
        unit=before.name,
        driven=km(metres),
        left=km(after.metres),
    )
    draft.report(team, ENGINES, "f1-8.6" if after.metres else "f1-8.6.1", text)
    spent = after.metres < rules.race_metres <= before.metres
    if spent and not outing and _is_old(draft, team, before) and not draft.context.played_before("0.2.0"):
        draft.report(
            team, ENGINES, "f1-8.17.2.2", msg("{unit} is spent, but an old model's test earns no die", unit=before.name)
        )
        return False
    if spent:
        draft.report(team, ENGINES, "f1-8.6.2", msg("{unit} is spent, which earns a research die", unit=before.name))
    return spent


def _is_old(draft: RoundDraft, team: int, unit: Unit) -> bool:
    """An old model that a ruling has moved between teams goes by its maker's name."""
    return unit.model.name in (OLD, unit.maker or draft.maker_of(team).name)
