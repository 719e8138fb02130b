"""What one seat may know."""

from dataclasses import dataclass

from league_xl.core.round import GAME_MASTER, Context
from league_xl.games.f1.engines.makers import breach_penalty
from league_xl.games.f1.model import CARS, Contract, Driving, Maker, Stable
from league_xl.games.f1.office.read import races_a_season, with_full_list
from league_xl.games.f1.rules import Rules, rules_from
from league_xl.games.f1.season.calendar import days_to_come
from league_xl.games.f1.season.garage import standing_orders
from league_xl.games.f1.season.winter import new_stable
from league_xl.games.f1.state import Card, GrandPrix, Phase, State


@dataclass(frozen=True)
class View:
    team: int
    round: int
    season: int
    phase: Phase
    rules: Rules
    cash: int
    stable: Stable
    makers: dict[int, Maker]
    contracts: dict[int, Contract | None]
    """Every team's, in the order in which they choose."""
    names: dict[int, str]
    race: GrandPrix
    """In winter, the first one."""
    races_left: int
    """This season's, after this round."""
    races_a_season: int
    cards: tuple[Card, ...] = ()
    computers: frozenset[int] = frozenset()
    """The teams that the computer plays."""

    @property
    def maker(self) -> Maker:
        return self.makers[self.stable.deal.maker]

    @property
    def is_owner(self) -> bool:
        return self.stable.contract is not None and self.maker.owner == self.team

    @property
    def develops(self) -> bool:
        """A factory's customer does not."""
        return self.maker.owner in (None, self.team)

    @property
    def under_contract(self) -> bool:
        return bool(self.stable.contract and self.stable.contract.left and not self.is_owner)

    @property
    def evolution_week(self) -> int | None:
        """None before the first race, when CP take effect at once."""
        return self.race.week if self.race.number > 1 else None

    @property
    def penalty(self) -> int:
        return breach_penalty(self.stable.contract, self.races_left, self.races_a_season, self.rules)

    @property
    def new_numbers(self) -> range:
        """The numbers that engines bought this round can have."""
        return range(self.stable.next_unit, self.stable.next_unit + self.rules.stock_limit)

    @property
    def driving(self) -> dict[int, Driving]:
        return {car: standing_orders(self.stable, car, self.rules) for car in CARS}

    @property
    def choices(self) -> dict[str, int]:
        """The makers that it may ask for: the free ones and the factories or, in winter, also its own."""
        if self.is_owner or not self.races_left:
            return {}
        taken = set()
        for team, contract in self.contracts.items():
            if contract and contract.left and team != self.team:
                taken.add(contract.maker)
        if self.phase is Phase.RACE:
            taken.add(self.stable.deal.maker)
        return {maker.name: n for n, maker in self.makers.items() if maker.owner is not None or n not in taken}

    def is_refused_by(self, team: int | None) -> bool:
        """The computer's teams trade engines only with each other."""
        return team in self.computers and self.team not in self.computers

    @property
    def customers(self) -> dict[str, int]:
        """The teams that its factory could supply."""
        if not self.is_owner or not self.races_left:
            return {}
        owners = {maker.owner for maker in self.makers.values()}
        return {self.names[team]: team for team in sorted(self.contracts) if team not in owners}


def views(state: State, context: Context) -> dict[int, View]:
    state = with_full_list(state, context)
    rules = rules_from(context.settings)
    today, *later = days_to_come(state, context)
    race = next(day.race for day in (today, *later) if day.race)
    stables = {team: state.stables[team] for team in state.order}
    cash = dict(context.cash)
    if state.winter:
        # A newcomer fills in its first sheet before the round that admits it.
        for team in state.newcomers(context):
            stables[team] = new_stable(team, rules)
            cash[team] = cash.get(team, 0) + rules.starting_cash
    contracts = {team: stable.contract for team, stable in stables.items()}
    names = {team: context.teams[team].name for team in stables}
    computers = frozenset(team for team in stables if context.teams[team].by_computer)
    races_left = sum(day.phase is Phase.RACE for day in later)
    cards: tuple[Card, ...] = ()
    if state.weekend:
        cards = state.weekend.cards
        stables[GAME_MASTER] = Stable((), 0)
    return {
        seat: View(
            team=seat,
            round=context.round,
            season=state.season,
            phase=today.phase,
            rules=rules,
            cash=cash.get(seat, 0),
            stable=stable,
            makers=state.makers,
            contracts=contracts,
            names=names,
            race=race,
            races_left=races_left,
            races_a_season=races_a_season(context),
            cards=tuple(card for card in cards if seat in (GAME_MASTER, card.team)),
            computers=computers,
        )
        for seat, stable in sorted(stables.items())
    }
