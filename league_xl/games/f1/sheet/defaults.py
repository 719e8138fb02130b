"""What is played for a seat that sends no sheet."""

from league_xl.core.round import GAME_MASTER
from league_xl.games.f1.engines.makers import engine_price
from league_xl.games.f1.model import CARS, Cause
from league_xl.games.f1.office.tabs import MOST_DOLLARS
from league_xl.games.f1.orders import CarOrders, Orders, Result, Winter, Wish
from league_xl.games.f1.state import Phase
from league_xl.games.f1.view import View


def default_orders(view: View) -> Orders:
    """A team races with its last driving orders, or asks for the same maker again."""
    if view.team == GAME_MASTER:
        return _nobody_raced(view)
    if view.phase is Phase.RACE:
        return Orders({car: CarOrders(driving=driving) for car, driving in view.driving.items()}, floor=_floor(view))
    return Orders(winter=Winter(view.stable.drivers, same_maker_again(view)))


def _floor(view: View) -> int:
    """A manager who only adds research dice to the sheet still has the price of an engine for each car (f1-10.7)."""
    if not (view.rules.has_stopgaps and view.races_left):
        return 0
    newest = view.maker.models[-1]
    return min(MOST_DOLLARS, len(CARS) * engine_price(view.team, view.stable.deal, view.maker, newest, view.rules))


def same_maker_again(view: View) -> tuple[Wish, ...]:
    """Only for a contract that has run out. A factory is asked for its last price."""
    last = view.stable.contract
    if last is None or last.left:
        return ()
    if view.maker.owner is None:
        return (Wish(last.maker),)
    return (Wish(last.maker, last.price),)


def _nobody_raced(view: View) -> Orders:
    """Orders with no results have the race simulated. With no track to simulate, no car starts."""
    if view.race.circuit.segments:
        return Orders()
    return Orders(results=tuple(Result(card.team, card.car, cause=Cause.NO_START) for card in view.cards))
