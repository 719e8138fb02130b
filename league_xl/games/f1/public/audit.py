"""The payments that an F1 master's results and purchases call for."""

from collections import Counter
from collections.abc import Iterator

from league_xl.core.gazette.press_fact import press_facts_in
from league_xl.core.i18n import N_
from league_xl.core.league_rules.house_rules import SHEET_IN_TIME, Facts
from league_xl.core.money.audit import Due, Evidence
from league_xl.core.money.ledger import FEDERATION
from league_xl.core.orders.tables import YES, YES_OR_NO, Column, Kind, Row, Table
from league_xl.core.round import TEAM
from league_xl.games.f1.model import CARS
from league_xl.games.f1.orders import Result
from league_xl.games.f1.rules import rules_from
from league_xl.games.f1.season.facts import race_facts
from league_xl.games.f1.season.round_draft import ENGINES, PRIZES, RUNNING, SALES, SPONSORS
from league_xl.games.f1.state import Terms

_ROUND, _RANK, _PLACE, _POPULARITY, _VALUE, _PRICE = (
    Column(header, Kind.WHOLE, "", high=10**12)
    for header in (N_("Round"), N_("Rank"), N_("Place"), N_("Popularity"), N_("Value"), N_("Contract price"))
)
_AS_PLAYED = Column(N_("As played"), Kind.TEXT, "")
_GRID = Column(N_("Grid"), Kind.WHOLE, "")
_IN_TIME = Column(N_("In time"), Kind.CHOICE, "", required=True, choices=YES_OR_NO)
_IMPORTED = Column(N_("Imported"), Kind.CHOICE, "", choices=YES_OR_NO, dispensable=True)
_FACTORY = Column(N_("Factory of"), Kind.TEXT, "")
_TERMS = Column(N_("Terms"), Kind.CHOICE, "", required=True, choices=dict.fromkeys(map(str, Terms), ()))

_STANDINGS = Table(N_("Standings"), (_RANK, TEAM))
_CONTRACTS = Table(N_("Contracts"), (TEAM, _POPULARITY))
_RESULTS = Table(N_("Results"), (_ROUND, _PLACE, TEAM, _GRID, _AS_PLAYED, _IMPORTED))
_SHEETS = Table(N_("Sheets owed"), (_ROUND, TEAM, _IN_TIME), optional=True)
_PURCHASES = Table(N_("Purchases"), (_ROUND, TEAM, _TERMS, _VALUE, _PRICE, _FACTORY), optional=True)
_FIXED_PRICES = {"f1-10.2": "starting_cash", "f1-8.16": "factory_price", "f1-8.16.4": "generation_fee"}
UNCHECKED = ("f1-8.8.3", "f1-8.8.2.1.1", "f1-8.12.1", "f1-8.15.1", "f1-8.15.2")
"""Research dice, tests, breaches and partnerships: no tab but the Ledger has their figures."""


def dues(master: Evidence) -> Iterator[Due]:
    popularity = {master.account(row, TEAM): row.whole(_POPULARITY) for row in master.rows(_CONTRACTS)}
    prizes = Counter[tuple[int, int]]()
    for row in _played_here(master):
        round_ = row.whole(_ROUND)
        prizes[round_, master.account(row, TEAM)] += rules_from(master.settings(round_)).race_prize(_paid_place(row))
    for (round_, team), prize in prizes.items():
        rules = rules_from(master.settings(round_))
        yield Due(round_, FEDERATION, team, rules.sponsorship(popularity.get(team, 0)), SPONSORS)
        yield Due(round_, team, FEDERATION, rules.running_costs, RUNNING)
        yield Due(round_, FEDERATION, team, prize, PRIZES)
    table = master.rows(_STANDINGS)
    if master.over:
        rules = rules_from(master.settings(master.last_round))
        for row in table:
            prize = rules.season_prize(row.whole(_RANK), len(table))
            yield Due(master.last_round, FEDERATION, master.account(row, TEAM), prize, PRIZES)
    for row in master.rows(_PURCHASES):
        yield from _engine_bill(master, row)
    for entry in master.entries:
        if setting := _FIXED_PRICES.get(entry.rule):
            yield Due(entry.round, entry.payer, entry.payee, master.settings(entry.round)[setting], entry.category)


def facts(master: Evidence) -> Iterator[tuple[int, int, Facts]]:
    for row in master.rows(_SHEETS):
        yield row.whole(_ROUND), master.account(row, TEAM), {SHEET_IN_TIME.name: int(row.text(_IN_TIME) == YES)}
    yield from press_facts_in(master)
    races: dict[int, list[Result]] = {}
    for row in _played_here(master):
        # Cash goes to the team, so it does not matter which of its cars this is.
        result = Result(master.account(row, TEAM), CARS[0], grid=row.whole(_GRID), place=_paid_place(row))
        races.setdefault(row.whole(_ROUND), []).append(result)
    for round_, results in races.items():
        for team, _car, its_facts in race_facts(results, rules_from(master.settings(round_))):
            yield round_, team, its_facts


def _played_here(master: Evidence) -> list[Row]:
    """An imported race has moved no money."""
    return [row for row in master.rows(_RESULTS) if row.text(_IMPORTED) != YES]


def _paid_place(row: Row) -> int | None:
    """Prize money goes by the race as it was played, whatever a ruling has made of it since."""
    as_played = row.text(_AS_PLAYED)
    if not as_played:
        return row.whole(_PLACE)
    return int(as_played) if as_played.isdecimal() else None


def _engine_bill(master: Evidence, row: Row) -> Iterator[Due]:
    round_ = row.whole(_ROUND)
    team = master.account(row, TEAM)
    terms = Terms(row.text(_TERMS))
    rules = rules_from(master.settings(round_))
    worth = rules.engine_price(row.whole(_VALUE))
    cost = worth * rules.in_house_percent // 100
    if terms in (Terms.CUSTOMER, Terms.ON_CREDIT):
        owner = master.account(row, _FACTORY)
        yield Due(round_, team, owner, row.whole(_PRICE) if terms is Terms.CUSTOMER else None, SALES)
        yield Due(round_, owner, FEDERATION, cost, SALES)
    else:
        prices = {Terms.CONTRACT: row.whole(_PRICE), Terms.OLD_MODEL: worth, Terms.STOPGAP: worth, Terms.IN_HOUSE: cost}
        yield Due(round_, team, FEDERATION, prices[terms], ENGINES)
