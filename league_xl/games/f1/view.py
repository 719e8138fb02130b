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
        bound = {own.maker for team, own in self.contracts.items() if own and own.left and team != self.team}
        if self.phase is Phase.RACE:
            bound.add(self.stable.deal.maker)
        if self.is_owner or not self.races_left:
            return {}
        return {maker.name: n for n, maker in self.makers.items() if maker.owner is not None or n not in bound}

    @property
    def customers(self) -> dict[str, int]:
        """The teams that its factory could supply."""
        owners = {maker.owner for maker in self.makers.values()}
        return {
            self.names[t]: t for t in sorted(self.contracts) if t not in owners and self.is_owner and self.races_left
        }


def views(state: State, context: Context) -> dict[int, View]:
    state = with_full_list(state, context)
    rules, (today, *later) = rules_from(context.settings), days_to_come(state, context)
    race = next(day.race for day in (today, *later) if day.race)
    joining = state.newcomers(context) if state.winter else []
    stables = {team: state.stables[team] for team in state.order} | {team: new_stable(team, rules) for team in joining}
    contracts = {team: stable.contract for team, stable in stables.items()}
    names = {team: context.teams[team].name for team in stables}
    cards = state.weekend.cards if state.weekend else ()
    if state.weekend:
        stables[GAME_MASTER] = Stable((), 0)
    return {
        seat: View(
            seat,
            context.round,
            state.season,
            today.phase,
            rules,
            context.cash.get(seat, 0) + rules.starting_cash * (seat in joining),
            stable,
            state.makers,
            contracts,
            names,
            race,
            sum(day.phase is Phase.RACE for day in later),
            races_a_season(context),
            tuple(card for card in cards if seat in (GAME_MASTER, card.team)),
        )
        for seat, stable in sorted(stables.items())
    }
