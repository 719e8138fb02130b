"""Which tabs a club gets in a round, and whether it owes a sheet."""

from league_xl.core.i18n import Message, msg
from league_xl.core.orders.tables import Table
from league_xl.core.round import Duty
from league_xl.games.football.model import Phase
from league_xl.games.football.orders import Venue
from league_xl.games.football.sheet.bids import BIDS
from league_xl.games.football.sheet.buy import BUY
from league_xl.games.football.sheet.club import CLUB
from league_xl.games.football.sheet.friendly import FRIENDLY, opponents
from league_xl.games.football.sheet.lineup import LINEUP
from league_xl.games.football.sheet.penalties import PENALTIES
from league_xl.games.football.sheet.scouting import SCOUTING, watchable
from league_xl.games.football.sheet.sell import SELL
from league_xl.games.football.sheet.squad import SQUAD
from league_xl.games.football.sheet.tactics import TACTICS
from league_xl.games.football.sheet.trainees import TRAINEES
from league_xl.games.football.sheet.training import TRAINING
from league_xl.games.football.view import View

ORDER_TABLES = (SQUAD, FRIENDLY, LINEUP, TACTICS, PENALTIES, TRAINING, BIDS, TRAINEES, BUY, SELL, SCOUTING, CLUB)


def duty(view: View) -> Duty:
    day = view.day
    if view.founding:
        return Duty(msg("Found your squad"), (SQUAD,), owed=True)
    if not view.joined:
        return Duty(msg("You join the league next season"))
    if day.phase is Phase.FOUNDING:
        return Duty(msg("The new clubs found their squads"))

    business = _business_tables(view)
    if view.opponent:
        match = [LINEUP, TACTICS]
        if day.decides_ties:
            match.append(PENALTIES)
        return Duty(_match_title(view.opponent.name, view.venue), (*match, *business), owed=not view.rounds_away)
    if day.phase is Phase.BREAK:
        return Duty(msg("Train your players"), (TRAINING, *business), owed=not view.rounds_away)
    if day.phase is Phase.AUCTION:
        tables = (BIDS, *business) if view.market.lots else business
        return Duty(msg("You may bid"), tables, optional=True)
    if view.may_play_friendly and opponents(view):
        return Duty(msg("You may play a friendly"), (FRIENDLY, LINEUP, TACTICS, *business), optional=True)
    return Duty(msg("No match"), business, optional=True)


def _business_tables(view: View) -> tuple[Table, ...]:
    """Those that end the sheet in every kind of round."""
    tables = [TRAINEES, BUY, SELL]
    if watchable(view):
        tables.append(SCOUTING)
    if view.day.ends_season:
        tables.append(CLUB)
    return tuple(tables)


def _match_title(opponent: str, venue: Venue | None) -> Message:
    if venue is Venue.HOME:
        return msg("At home to {team}", team=opponent)
    if venue is Venue.AWAY:
        return msg("Away to {team}", team=opponent)
    return msg("Against {team}, on neutral ground", team=opponent)
