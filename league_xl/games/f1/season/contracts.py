"""Signing with a maker, leaving one, and building a factory."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, count

from league_xl.core.i18n import Message, msg, nmsg
from league_xl.core.money.ledger import FEDERATION
from league_xl.core.typed_words import fold
from league_xl.games.f1.engines.makers import breach_penalty, list_price, new_maker
from league_xl.games.f1.engines.ratings import first_design
from league_xl.games.f1.model import Contract
from league_xl.games.f1.office.read import races_a_season
from league_xl.games.f1.orders import Orders, Wish
from league_xl.games.f1.season.round_draft import BREACH, FACTORY, MAKER, RoundDraft
from league_xl.games.f1.season.standings import constructors


def penalty(draft: RoundDraft, team: int, races_left: int) -> int:
    return breach_penalty(draft.stables[team].contract, races_left, races_a_season(draft.context), draft.rules)


def leave_maker(draft: RoundDraft, team: int, races_left: int) -> None:
    """The CP stay with the maker, and its engines are lost (f1-8.12)."""
    contract = draft.stables[team].contract
    if contract and contract.left:
        maker = draft.maker_of(team)
        # The penalty is the maker's, so a factory's owner gets it (f1-8.12.1).
        payee = FEDERATION if maker.owner is None or draft.context.played_before("0.2.0") else maker.owner
        note = msg("Leaving {maker}", maker=maker.name)
        draft.pay(team, payee, penalty(draft, team, races_left), BREACH, "f1-8.12.1", note)
        draft.announce(team, "f1-8.12", msg("The contract with {maker} is ended", maker=maker.name))
    draft.change(team, contract=None, units=(), buys_old=False, tested={}, raced=())


def build_factory(draft: RoundDraft, team: int, races_left: int) -> None:
    leave_maker(draft, team, races_left)
    rules = draft.rules
    name = _factory_name(draft, team)
    number = max(draft.makers, default=0) + 1
    draft.makers[number] = replace(
        new_maker(name, first_design(rules), rules.factory_cp), owner=team, first_design=True
    )
    draft.change(team, contract=Contract(number))
    draft.charge(team, rules.factory_price, FACTORY, "f1-8.16", msg("The factory of {maker}", maker=name))
    draft.announce(team, "f1-8.16", msg("{maker} opens, with {ratings}", maker=name, ratings=first_design(rules).words))


def _factory_name(draft: RoundDraft, team: int) -> str:
    """It is numbered from 2 if another maker has that name."""
    taken = {fold(maker.name) for maker in draft.makers.values()}
    # The name is stored, so it is the same in every language.
    word = "Works" if draft.context.played_before("0.2.0") else "Performance"
    stem = f"{draft.names[team]} {word}"
    names = chain([stem], (f"{stem} {n}" for n in count(2)))
    return next(name for name in names if fold(name) not in taken)


def sign(draft: RoundDraft, team: int, contract: Contract) -> None:
    draft.change(team, contract=contract)
    maker = draft.makers[contract.maker]
    text = nmsg(
        "Signs with {maker} for {n} season, at ${price:,} an engine",
        "Signs with {maker} for {n} seasons, at ${price:,} an engine",
        contract.seasons,
        maker=maker.name,
        price=contract.price,
    )
    if contract.partnership:
        text = msg("{text}, with a partnership of {percent}%", text=text, percent=contract.partnership)
    draft.announce(team, "f1-8.9" if maker.owner is None else "f1-8.16.5", text)


def factory_refusal(draft: RoundDraft, team: int, wish: Wish, orders: Mapping[int, Orders]) -> Message | None:
    """Both sheets must name the same price (f1-8.16.5). The other side's figure stays its own."""
    maker = draft.makers[wish.maker]
    if maker.owner is None or orders.get(maker.owner, Orders()).offers.get(team) == wish.price:
        return None
    if _refuses_to_trade(draft, maker.owner, other=team):
        return msg("The computer runs {maker}, and sells no engines to a person", maker=maker.name)
    return msg("{maker} did not offer you its engines at ${price:,}", maker=maker.name, price=wish.price)


def _refuses_to_trade(draft: RoundDraft, team: int, other: int) -> bool:
    """The computer's teams trade engines only with each other."""
    return draft.context.teams[team].by_computer and not draft.context.teams[other].by_computer


def change_makers(draft: RoundDraft, orders: Mapping[int, Orders], races_left: int) -> None:
    """After the race. The team that stands higher goes first (f1-8.12)."""
    for standing in constructors(draft.state, draft.rules):
        team = standing.team
        buys_factory, wish = orders[team].factory, orders[team].change
        if not (buys_factory or (wish and races_left)):
            continue
        if change_cost(draft, team, orders[team], races_left) > max(0, draft.cash[team]):
            draft.report(team, MAKER, "f1-10.7", msg("You no longer had the cash to change maker"))
        elif buys_factory:
            build_factory(draft, team, races_left)
        elif wish:
            _switch(draft, team, wish, orders, races_left)


def change_cost(draft: RoundDraft, team: int, orders: Orders, races_left: int) -> int:
    if orders.factory:
        return penalty(draft, team, races_left) + draft.rules.factory_price
    if orders.change and orders.change.maker != draft.stables[team].deal.maker:
        return penalty(draft, team, races_left)
    return 0


def _switch(draft: RoundDraft, team: int, wish: Wish, orders: Mapping[int, Orders], races_left: int) -> None:
    maker = draft.makers[wish.maker]
    if refusal := factory_refusal(draft, team, wish, orders):
        draft.report(team, MAKER, "f1-8.16.5", refusal)
    elif maker.owner is None and draft.state.holder(wish.maker) is not None:
        draft.report(team, MAKER, "f1-8.12", msg("A team that stands higher has signed {maker}", maker=maker.name))
    else:
        if wish.maker != draft.stables[team].deal.maker:
            leave_maker(draft, team, races_left)
        price = list_price(maker, draft.rules) if maker.owner is None else wish.price
        sign(draft, team, Contract(wish.maker, price))


def report_unsold(draft: RoundDraft, orders: Mapping[int, Orders]) -> None:
    for owner, owners_orders in sorted(orders.items()):
        for team, price in owners_orders.offers.items():
            contract = draft.stables[team].deal
            if (contract.maker, contract.price) != (draft.stables[owner].deal.maker, price):
                text = msg("{team} did not take your engines at ${price:,}", team=draft.names[team], price=price)
                if _refuses_to_trade(draft, team, other=owner):
                    text = msg("The computer plays {team}, and buys no engines from a person", team=draft.names[team])
                draft.report(owner, MAKER, "f1-8.16.5", text)
