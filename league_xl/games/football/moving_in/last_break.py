"""The office's Break and Auction tabs, for a league whose last matchday ended a half-season.

No score can tell whether the break has been played since, or how far its auction has got.
"""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.competition.moving_in.fixtures_tab import MATCHDAY, Schedule
from league_xl.core.i18n import N_
from league_xl.core.money.ledger import FEDERATION_NAME
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.table_rules import Needs
from league_xl.core.orders.tables import NO, YES, YES_OR_NO, Column, Kind, Row, Table
from league_xl.core.past import Past
from league_xl.core.problems import ProblemType, warning
from league_xl.core.typed_words import fold, folds
from league_xl.games.football.market.values import committed, federation_value
from league_xl.games.football.model import Day, Lot, Player, State, Zone
from league_xl.games.football.moving_in.results import listed_matches, mid_season
from league_xl.games.football.moving_in.rosters import AGE, ALSO_PLAYS, PD, as_described
from league_xl.games.football.rules import Rules
from league_xl.games.football.season.training import coming_loss
from league_xl.games.football.sheet.shared.columns import HIGHEST_PRICE, LEVEL, PLAYER, POSITION

# Columns

BREAK_PLAYED = Column(
    N_("Break played"),
    Kind.CHOICE,
    N_("Yes if the clubs have had their income, their training and their ageing. Blank is no."),
    choices=YES_OR_NO,
)
BIDDING_PLAYED = Column(
    N_("Auction rounds played"),
    Kind.WHOLE,
    N_("Since that break. Blank is none if the Auction tab has lots, and otherwise all of them."),
    high=99,
    dispensable=True,
)
RESERVE = Column(N_("Reserve"), Kind.WHOLE, N_("The lowest bid, in K."), required=True, low=1, high=HIGHEST_PRICE)
LEADING_BID = Column(N_("Leading bid"), Kind.WHOLE, N_("In K, if there is one."), high=HIGHEST_PRICE, dispensable=True)
LEADER = Column(N_("Leader"), Kind.TEXT, N_("The club that has made that bid."), dispensable=True)
SELLER = Column(N_("Seller"), Kind.TEXT, N_("The club that listed him. Blank is the federation."), dispensable=True)
_CASH = N_("Cash")

# Problems

BREAK_IS_NEXT = warning(
    "break-is-next",
    N_("Matchday {matchday} ends a half-season, so its break is still to come. If not, say so on the Break tab."),
)
NO_BREAK_HERE = ProblemType(
    "no-break-here",
    N_("This tab is only for a league whose last matchday with a score ends a half-season. Clear this row."),
)
ONE_BREAK = ProblemType("one-break", N_("This tab takes one row. Clear the others."))
BREAK_COMES_FIRST = ProblemType(
    "break-comes-first",
    N_("An auction comes after its break. Set Break played to yes on the Break tab, or clear this."),
)
MATCHES_LEFT = ProblemType(
    "matches-left",
    N_("The season's last break comes after all its matches, and some on the Fixtures tab have no score."),
)
TOO_MUCH_BIDDING = ProblemType(
    "too-much-bidding", N_("An auction has {most} rounds. Lower this, or change auction_rounds on the Rules tab.")
)
SEASON_IS_OVER = ProblemType(
    "season-is-over",
    N_("This season is over. Move in with the next one: raise Season, and clear the Fixtures and Break tabs."),
)
AUCTION_IS_OVER = ProblemType(
    "auction-is-over", N_("The Break tab says that the auction is over. Put its players on the Rosters tab instead.")
)
HALF_A_BID = ProblemType("half-a-bid", N_("A leading bid needs both its amount and its club. Fill in or clear both."))
BAD_LEADING_BID = ProblemType(
    "bad-leading-bid", N_("A leading bid is at least the reserve, and is not the seller's own."), "football-113"
)
BIDS_ABOVE_CASH = ProblemType(
    "bids-above-cash",
    N_("This club leads with {bids} K in all, and has {cash} K. Its Cash must still include what it has bid."),
    "football-127",
)

# The tables, with the rules that pandera applies

BREAK = Table(N_("Break"), (BREAK_PLAYED, BIDDING_PLAYED), optional=True)
AUCTION = Table(
    N_("Auction"),
    (PLAYER, POSITION, LEVEL, AGE, RESERVE, LEADING_BID, LEADER, SELLER, ALSO_PLAYS, PD),
    optional=True,
    rules=(Needs(LEADER, HALF_A_BID, when=(LEADING_BID,)), Needs(LEADING_BID, HALF_A_BID, when=(LEADER,))),
)

# Reading


def rounds_since_the_half(past: Past, schedule: Schedule | None, rules: Rules, log: ProblemLog) -> int:
    """How many rounds of the break and its auction are behind: 0 if the break itself is not, or none is at hand."""
    rows, lots = past.tabs[BREAK].rows, past.tabs[AUCTION].rows
    row = rows[0] if rows else Row()
    for other in rows[1:2]:
        log.report(ONE_BREAK, other, BREAK_PLAYED)
    is_played = row.text(BREAK_PLAYED) == YES
    if schedule is None or schedule.last_played not in (mid_season(schedule), schedule.matchdays):
        if is_played or row.whole(BIDDING_PLAYED):
            log.report(NO_BREAK_HERE, row, BREAK_PLAYED)
        if lots:
            log.report(NO_BREAK_HERE, lots[0], PLAYER)
        return 0
    if is_played and schedule.last_played == schedule.matchdays and _has_matches_left(schedule):
        log.report(MATCHES_LEFT, row, BREAK_PLAYED)
        return 0
    if is_played:
        return 1 + _bidding_played(row, lots, schedule, rules, log)

    if row.whole(BIDDING_PLAYED):
        log.report(BREAK_COMES_FIRST, row, BIDDING_PLAYED)
    elif lots:
        log.report(BREAK_COMES_FIRST, lots[0], PLAYER)
    elif row.text(BREAK_PLAYED) != NO:
        last = next(match for match in reversed(schedule.league) if match.score)
        log.problems.append(BREAK_IS_NEXT.at(last.place(MATCHDAY), matchday=schedule.last_played))
    return 0


def _bidding_played(row: Row, lots: Sequence[Row], schedule: Schedule, rules: Rules, log: ProblemLog) -> int:
    """The season's last round of bidding also promotes, relegates and draws, so it is always played here."""
    ends_season = schedule.last_played == schedule.matchdays
    most = rules.auction_rounds - 1 if ends_season else rules.auction_rounds
    played = row.whole(BIDDING_PLAYED, blank=0 if lots else most)
    if played > rules.auction_rounds:
        log.report(TOO_MUCH_BIDDING, row, BIDDING_PLAYED, most=rules.auction_rounds)
    elif played > most:
        log.report(SEASON_IS_OVER, row, BIDDING_PLAYED)
    elif played == rules.auction_rounds and lots:
        log.report(AUCTION_IS_OVER, lots[0], PLAYER)
    return min(played, most)


def _has_matches_left(schedule: Schedule) -> bool:
    if schedule.cup and (len(schedule.cup[-1].winners) > 1 or not all(schedule.cup[-1].winners)):
        return True
    return any(match.score is None for match in listed_matches(schedule))


def with_auction(state: State, day: Day, past: Past, rules: Rules, log: ProblemLog) -> State:
    """For a league that opens on a day of bidding. Lots are numbered in the order of their rows."""
    rows = [row for row in past.tabs[AUCTION].rows if row.text(POSITION)]
    lots = [_lot(number, row, past, rules, log) for number, row in enumerate(rows, 1)]
    _check_leaders_cash(lots, rows, past, rules, log)
    clubs = state.clubs
    if day.ends_season:
        clubs = {
            team: replace(club, players=tuple(_just_aged(player, day, rules) for player in club.players))
            for team, club in clubs.items()
        }
    return replace(state, lots=tuple(lots), clubs=clubs)


def _check_leaders_cash(lots: Sequence[Lot], rows: Sequence[Row], past: Past, rules: Rules, log: ProblemLog) -> None:
    """Cash is the office's own column of the Teams tab, so it is found by its header."""
    for team, teams_row in past.teams.items():
        typed = [figure for column, figure in teams_row.values.items() if column.header == _CASH]
        cash = next((figure for figure in typed if isinstance(figure, int)), rules.starting_cash)
        if committed(lots, team) > cash:
            row = next(row for row, lot in zip(rows, lots, strict=True) if lot.leader == team)
            log.report(BIDS_ABOVE_CASH, row, LEADING_BID, bids=committed(lots, team), cash=cash)


def _just_aged(player: Player, day: Day, rules: Rules) -> Player:
    """Until the next season opens, he keeps the value that he had before the break (football-119)."""
    if not player.age:
        return player
    return replace(player, just_lost=coming_loss(replace(player, age=player.age - 1), day, rules))


def _lot(number: int, row: Row, past: Past, rules: Rules, log: ProblemLog) -> Lot:
    level = row.whole(LEVEL)
    player = Player(f"imported-lot-{number}", row.text(PLAYER), Zone(row.text(POSITION)), level, age=1 if level else 0)
    player = as_described(player, row, rules, log)
    leader = past.spellings.seat_in(row, LEADER, log.problems)
    seller = None
    if fold(row.text(SELLER)) not in folds(FEDERATION_NAME):
        seller = past.spellings.seat_in(row, SELLER, log.problems)
    reserve, bid = row.whole(RESERVE), row.whole(LEADING_BID)
    if leader and bid and (bid < reserve or leader == seller):
        log.report(BAD_LEADING_BID, row, LEADING_BID)
    fallback = federation_value(player, rules) if seller else 0
    return Lot(number, player, reserve, seller, fallback, leader, bid)
