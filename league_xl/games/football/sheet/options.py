"""The drop-downs that depend on the league. The sheet and its check use the same ones."""

from league_xl.core.i18n import _, spellings
from league_xl.core.money.ledger import FEDERATION, FEDERATION_NAME
from league_xl.core.round import GAME_MASTER_NAME
from league_xl.games.football.model import Phase
from league_xl.games.football.orders import AUCTION, AUCTION_NAME
from league_xl.games.football.view import View


def sellers(view: View) -> dict[str, int]:
    return {rival.name: rival.id for rival in view.rivals}


def buyers(view: View) -> dict[str, int]:
    auction = {_(AUCTION_NAME): AUCTION} if view.day.phase is Phase.BREAK else {}
    return {_(FEDERATION_NAME): FEDERATION, **auction, **sellers(view)}


def buyers_in_any_language(view: View) -> dict[str, int]:
    words = {AUCTION: AUCTION_NAME, FEDERATION: FEDERATION_NAME}
    return {own: to for name, to in buyers(view).items() for own in (spellings(words[to]) if to in words else [name])}


def watchable(view: View) -> dict[str, int]:
    """Clubs that play a league or cup match, other than one's own (football-131)."""
    own = view.market.clubs[view.club.id].match
    return {rival.name: rival.id for rival in view.rivals if rival.match not in (0, own)}


def sparring_partners(view: View) -> dict[str, int]:
    return {rival.name: rival.id for rival in view.rivals if rival.out_of_cup}


def taken_names(view: View) -> list[str]:
    words = (FEDERATION_NAME, AUCTION_NAME, GAME_MASTER_NAME)
    return [*view.market.taken_names, *(own for word in words for own in spellings(word))]
