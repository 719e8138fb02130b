"""What a coach knows when he fills in his sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from league_xl.core.competition.divisions import Division
from league_xl.core.frozen import changed
from league_xl.core.money.ledger import balances
from league_xl.core.round import Context, Team
from league_xl.core.typed_words import fold
from league_xl.games.football.match.lineup import Allowance, bare_levels
from league_xl.games.football.match.selection import best_lineup, can_be_balanced
from league_xl.games.football.match.shots import Strength
from league_xl.games.football.model import SW, ZONES, Club, Day, Fixture, Lineup, Lot, Phase, Player, State
from league_xl.games.football.orders import Venue
from league_xl.games.football.rules import Rules, rules_from
from league_xl.games.football.season.cup import still_in
from league_xl.games.football.season.departures import leaving_before_founding
from league_xl.games.football.season.half import close_half, training_points
from league_xl.games.football.season.pyramid import took_over
from league_xl.games.football.season.round_draft import RoundDraft


@dataclass(frozen=True)
class Rival:
    """A club as the master shows it."""

    id: int
    name: str
    players: tuple[Player, ...]
    cash: int | None
    match: int = 0
    """Which of this round's fixtures it plays, from 1."""
    out_of_cup: bool = False
    by_computer: bool = False


@dataclass(frozen=True)
class Market:
    """The same for every club."""

    clubs: dict[int, Rival]
    lots: tuple[Lot, ...] = ()
    taken_names: tuple[str, ...] = ()


@dataclass(frozen=True)
class View:
    rules: Rules
    day: Day
    team: Team
    club: Club
    cash: int
    """With what a break is about to pay."""
    market: Market
    opponent: Rival | None = None
    venue: Venue | None = None
    pv: int = 0
    """The training points that it has to spend, at a break."""
    replacement: bool = False
    """Its coach took over during this season."""
    leaves_now: bool = False
    """It has given up before founding its squad."""

    @property
    def round(self) -> int:
        return self.day.round

    @property
    def founding(self) -> bool:
        return self.day.phase is Phase.FOUNDING and not self.club.players and not self.leaves_now

    @property
    def joined(self) -> bool:
        return self.club.id in self.market.clubs

    @property
    def may_play_friendly(self) -> bool:
        return self.day.phase is Phase.CUP and self.joined and self.market.clubs[self.club.id].out_of_cup

    @property
    def motivation_left(self) -> int:
        return max(0, self.rules.motivation_per_season - self.club.motivation_used)

    def allowance(self, venue: Venue | None = None, *, hard_play: bool = True) -> Allowance:
        """The points of this round's match. A friendly has its own terms, and no motivation (football-189)."""
        home = self.rules.home_points if (self.venue or venue) is Venue.HOME else 0
        motivation = min(self.rules.motivation_per_match, self.motivation_left) if self.opponent else 0
        return Allowance(home, motivation, self.rules.max_hard_play if hard_play else 0)

    @property
    def rounds_away(self) -> int:
        """How many rounds of the present coach's announced absence are left, with this one."""
        return max(0, self.club.wishes.of(self.team).away_until - self.round + 1)

    @cached_property
    def squad(self) -> tuple[Player, ...]:
        return in_order(self.club.players)

    @cached_property
    def rivals(self) -> list[Rival]:
        others = (rival for rival in self.market.clubs.values() if rival.id != self.club.id)
        return sorted(others, key=lambda rival: fold(rival.name))

    @cached_property
    def strongest(self) -> Lineup:
        return best_lineup(self.club.players, self.rules, self.allowance().home)

    @cached_property
    def can_balance(self) -> bool:
        """A squad with no balanced team still plays (football-70)."""
        levels = bare_levels(self.club.players, self.strongest, self.rules)
        return can_be_balanced(levels, self.allowance().home, self.rules)

    @cached_property
    def guess(self) -> Strength:
        """The opponent's strongest team on paper, before any bonus. With closed books, a team like one's own."""
        players = self.opponent.players if self.opponent and self.rules.open_books else self.club.players
        lineup = best_lineup(players, self.rules, 0)
        levels = bare_levels(players, lineup, self.rules)
        return Strength({zone: max(0, level) for zone, level in levels.items()}, SW in lineup.values())


def in_order(players: tuple[Player, ...]) -> tuple[Player, ...]:
    return tuple(player for zone in ZONES for player in players if player.position is zone)


def as_published(player: Player, rules: Rules) -> Player:
    """Without the counts of his appearances, from which rivals could work out past line-ups."""
    closed = not rules.open_books
    if not (closed or player.trainee_matches or player.libero_matches or player.foreign_matches):
        return player
    return changed(
        player,
        level=0 if closed else player.level,
        bought_trainee=player.bought_trainee and not closed,
        trainee_matches=min(1, player.trainee_matches),
        libero_matches=min(1, player.libero_matches),
        foreign_matches={},
    )


def views(state: State, context: Context, *, rival_squads: bool = True) -> dict[int, View]:
    """Publishing the squads takes most of the time, and the referee does without them."""
    rules = rules_from(context.settings)
    day = state.day(context.round)
    clubs = state.clubs
    cash = context.cash
    pv = {}
    if day.phase is Phase.BREAK:
        # A coach plans his break knowing its income and awards, which need no dice.
        draft = RoundDraft(state, context)
        close_half(draft)
        clubs = draft.clubs
        cash = balances(cash, draft.entries)
        pv = training_points(state, day.half, rules)

    fixtures = [fixture for fixture in state.fixtures if fixture.round == day.round]
    squads = {team: club.players if rival_squads else () for team, club in clubs.items()}
    market = _market(state, context, rules, squads, cash, fixtures)
    opponents: dict[int, Rival] = {}
    venues: dict[int, Venue] = {}
    for fixture in fixtures:
        opponents[fixture.home] = market.clubs[fixture.away]
        opponents[fixture.away] = market.clubs[fixture.home]
        venues[fixture.home] = Venue.NEUTRAL if fixture.neutral else Venue.HOME
        venues[fixture.away] = Venue.NEUTRAL if fixture.neutral else Venue.AWAY

    leavers = leaving_before_founding(state, context)
    return {
        team.id: View(
            rules=rules,
            day=day,
            team=team,
            club=clubs.get(team.id) or Club(team.id, Division(team.division)),
            cash=cash.get(team.id, 0 if team.id in clubs else rules.starting_cash),
            market=market,
            opponent=opponents.get(team.id),
            venue=venues.get(team.id),
            pv=pv.get(team.id, 0),
            replacement=took_over(state, team),
            leaves_now=team.id in leavers,
        )
        for team in context.teams.values()
        if not team.left
    }


def _market(
    state: State,
    context: Context,
    rules: Rules,
    squads: Mapping[int, Sequence[Player]],
    cash: Mapping[int, int],
    fixtures: Sequence[Fixture],
) -> Market:
    matches = {team: n for n, fixture in enumerate(fixtures, 1) for team in (fixture.home, fixture.away)}
    in_cup = still_in(state)
    rivals = {
        team: Rival(
            id=team,
            name=context.teams[team].name,
            players=tuple(as_published(player, rules) for player in squad),
            cash=cash.get(team, 0) if rules.open_books else None,
            match=matches.get(team, 0),
            out_of_cup=team not in in_cup,
            by_computer=context.teams[team].by_computer,
        )
        for team, squad in squads.items()
    }
    lots = tuple(changed(lot, player=changed(lot.player, foreign_matches={})) for lot in state.lots)
    taken_names = tuple(name for team in context.teams.values() for name in team.names)
    return Market(rivals, lots, taken_names)
