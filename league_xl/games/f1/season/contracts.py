"""Signing with a maker, leaving one, and building a factory."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

from league_xl.core.i18n import Message, msg, nmsg
from league_xl.core.money.ledger import FEDERATION
from league_xl.core.typed_words import fold
from league_xl.games.f1.engines.makers import breach_penalty, list_price, new_maker
from league_xl.games.f1.engines.ratings import first_design
from league_xl.games.f1.model import Contract
from league_xl.games.f1.office.read import races_a_season
from league_xl.games.f1.orders import Orders, Wish
from league_xl.games.f1.season.round_draft import BREACH, FACTORY, MAKER, RoundDraft


def penalty(books: RoundDraft, team: int, races_left: int) -> int:
    return breach_penalty(books.stables[team].contract, races_left, races_a_season(books.context), books.rules)


def leave_maker(books: RoundDraft, team: int, races_left: int) -> None:
    """The CP stay with the maker, and its engines are lost (f1-8.12)."""
    contract = books.stables[team].contract
    if contract and contract.left:
        maker = books.maker_of(team)
        # The penalty is the maker's, so a factory's owner gets it (f1-8.12.1).
        payee = FEDERATION if maker.owner is None or books.context.played_before("0.2.0") else maker.owner
        note = msg("Leaving {maker}", maker=maker.name)
        books.pay(team, payee, penalty(books, team, races_left), BREACH, "f1-8.12.1", note)
        books.announce(team, "f1-8.12", msg("The contract with {maker} is ended", maker=maker.name))
    books.change(team, contract=None, units=(), buys_old=False, tested={}, raced=())


def build_factory(books: RoundDraft, team: int, races_left: int) -> None:
    leave_maker(books, team, races_left)
    rules, taken = books.rules, {fold(maker.name) for maker in books.makers.values()}
    stem = f"{books.names[team]} Works"
    name = next(name for n in count(1) if fold(name := f"{stem} {n}" if n > 1 else stem) not in taken)
    number = max(books.makers, default=0) + 1
    books.makers[number] = replace(
        new_maker(name, first_design(rules), rules.factory_cp), owner=team, first_design=True
    )
    books.change(team, contract=Contract(number))
    books.charge(team, rules.factory_price, FACTORY, "f1-8.16", msg("The factory of {maker}", maker=name))
    books.announce(team, "f1-8.16", msg("{maker} opens, with {ratings}", maker=name, ratings=first_design(rules).words))


def sign(books: RoundDraft, team: int, contract: Contract) -> None:
    books.change(team, contract=contract)
    maker = books.makers[contract.maker]
    text = nmsg(
        "Signs with {maker} for {n} season, at ${price:,} an engine",
        "Signs with {maker} for {n} seasons, at ${price:,} an engine",
        contract.seasons,
        maker=maker.name,
        price=contract.price,
    )
    if contract.partnership:
        text = msg("{text}, with a partnership of {percent}%", text=text, percent=contract.partnership)
    books.announce(team, "f1-8.9" if maker.owner is None else "f1-8.16.5", text)


def factory_refusal(books: RoundDraft, team: int, wish: Wish, orders: Mapping[int, Orders]) -> Message | None:
    """Both sheets must name the same price (f1-8.16.5). The other side's figure stays its own."""
    maker = books.makers[wish.maker]
    if maker.owner is None or orders.get(maker.owner, Orders()).offers.get(team) == wish.price:
        return None
    return msg("{maker} did not offer you its engines at ${price:,}", maker=maker.name, price=wish.price)


def change_makers(books: RoundDraft, ranking: Sequence[int], orders: Mapping[int, Orders], races_left: int) -> None:
    """After the race. The team that stands higher goes first (f1-8.12)."""
    for team in ranking:
        own = orders[team]
        if not (own.factory or (own.change and races_left)):
            continue
        if books.cash[team] < change_cost(books, team, own, races_left) > 0:
            books.report(team, MAKER, "f1-10.7", msg("You no longer had the cash to change maker"))
        elif own.factory:
            build_factory(books, team, races_left)
        elif own.change:
            _switch(books, team, own.change, orders, races_left)
    report_unsold(books, orders)


def change_cost(books: RoundDraft, team: int, orders: Orders, races_left: int) -> int:
    leaves = orders.factory or (orders.change is not None and orders.change.maker != books.stables[team].deal.maker)
    return penalty(books, team, races_left) * leaves + books.rules.factory_price * orders.factory


def _switch(books: RoundDraft, team: int, wish: Wish, orders: Mapping[int, Orders], races_left: int) -> None:
    maker = books.makers[wish.maker]
    if refusal := factory_refusal(books, team, wish, orders):
        books.report(team, MAKER, "f1-8.16.5", refusal)
    elif maker.owner is None and books.state.holder(wish.maker) is not None:
        books.report(team, MAKER, "f1-8.12", msg("A team that stands higher has signed {maker}", maker=maker.name))
    else:
        if wish.maker != books.stables[team].deal.maker:
            leave_maker(books, team, races_left)
        sign(books, team, Contract(wish.maker, list_price(maker, books.rules) if maker.owner is None else wish.price))


def report_unsold(books: RoundDraft, orders: Mapping[int, Orders]) -> None:
    for owner, own in sorted(orders.items()):
        for team, price in own.offers.items():
            contract = books.stables[team].deal
            if (contract.maker, contract.price) != (books.stables[owner].deal.maker, price):
                text = msg("{team} did not take your engines at ${price:,}", team=books.names[team], price=price)
                books.report(owner, MAKER, "f1-8.16.5", text)
