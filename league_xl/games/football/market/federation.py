"""A club's business with the federation: sales, listings and trainees."""

from collections.abc import Sequence

from league_xl.core.dice import Dice
from league_xl.core.i18n import msg, verbatim
from league_xl.core.invented_names import new_names
from league_xl.core.money.ledger import FEDERATION
from league_xl.games.football.events import Way
from league_xl.games.football.market.values import after_selling, due_trainees, federation_value, may_sell_down_to
from league_xl.games.football.model import Club, Lot, Player
from league_xl.games.football.orders import AUCTION, Orders, Recruit, Sale
from league_xl.games.football.players import recruited, trainee_bill
from league_xl.games.football.season.round_draft import MARKET, SOLD_OUT, SQUAD, TRAINEES, RoundDraft


def sell_out(draft: RoundDraft, team: int, player: Player, price: int, rule: str) -> None:
    """The federation pays for a player, who leaves the game."""
    draft.grant(team, price, SOLD_OUT, rule, verbatim(player.name))
    draft.moved(Way.SOLD_OUT, player, team, price=price)
    draft.tell(team, MARKET, msg("The federation bought {name} for {price} K.", name=player.name, price=price))


def sell_and_list(draft: RoundDraft, team: int, orders: Orders) -> None:
    """A club's sales to the federation, and the players that it puts up for auction (football-114, football-121)."""
    players = {player.id: player for player in draft.clubs[team].players}
    for sale in _take_out_of_squad(draft, team, orders):
        player = players[sale.player]
        value = federation_value(player, draft.rules)
        if sale.to == FEDERATION:
            sell_out(draft, team, player, value, "football-114")
        else:
            # His value before ageing is frozen here, and his reserve must beat it.
            lot = Lot(len(draft.state.lots) + 1, player, max(sale.price, value + 1), seller=team, fallback=value)
            draft.set(lots=(*draft.state.lots, lot))
            draft.tell(team, MARKET, msg("{name} is listed, from {price} K.", name=player.name, price=lot.reserve))


def _take_out_of_squad(draft: RoundDraft, team: int, orders: Orders) -> list[Sale]:
    """Returns the sales that stand. They are given up from the last, until the club keeps a team (football-124)."""
    club = draft.clubs[team]
    rules = draft.rules
    players = {player.id: player for player in club.players}
    sales = [sale for sale in orders.sales if sale.to in (FEDERATION, AUCTION) and sale.player in players]
    while sales:
        gone = {sale.player for sale in sales}
        after = after_selling(club, [player for player in club.players if player.id not in gone], rules)
        proceeds = sum(federation_value(players[sale.player], rules) for sale in sales if sale.to == FEDERATION)
        if may_sell_down_to(after.players, orders.recruits, rules) and draft.spare(after, proceeds) >= 0:
            draft.clubs[team] = after
            break
        kept = players[sales.pop().player]
        text = msg("{name} was not sold: you would have been left without a full team.", name=kept.name)
        draft.tell(team, MARKET, text)
    return sales


def take_trainees(draft: RoundDraft, team: int, recruits: Sequence[Recruit]) -> None:
    """In the order of the sheet, for as long as the cash lasts (football-69, football-81)."""
    for recruit in recruits:
        club = draft.clubs[team]
        after = recruited(club, [recruit], draft.rules)
        price = trainee_bill(club, 1, draft.rules)
        # Even a free one may use up the free place that was set aside for a missing player.
        if draft.spare(after, -price) < min(0, draft.spare(club)):
            draft.tell(
                team, MARKET, msg("The trainee {name} was not taken: you did not have the cash.", name=recruit.name)
            )
            draft.change(team, recruited=after.recruited)
        else:
            _sign(draft, after, price)


def fill_gaps(draft: RoundDraft, team: int, dice: Dice) -> None:
    """A club that has sold its way below a full team gets trainees, with the cash set aside for it (football-125)."""
    names = new_names((player.name for player in draft.clubs[team].players), dice)
    for position in due_trainees(draft.clubs[team], draft.rules):
        club = draft.clubs[team]
        price = trainee_bill(club, 1, draft.rules)
        if price <= draft.cash[team]:
            _sign(draft, recruited(club, [Recruit(next(names), position)], draft.rules), price)
        else:
            draft.tell(
                team, MARKET, msg("You could not pay for the {position} that you lack.", position=position.label)
            )
    draft.change(team, trainees_due=0)


def _sign(draft: RoundDraft, club: Club, price: int) -> None:
    draft.clubs[club.id] = club
    trainee = club.players[-1]
    draft.charge(club.id, price, TRAINEES, "football-69", verbatim(trainee.name))
    draft.tell(
        club.id, SQUAD, msg("New trainee: {name}, {position}.", name=trainee.name, position=trainee.position.label)
    )
