"""What a coach knows when he fills in his sheet."""

from dataclasses import dataclass
from functools import cached_property

from league_xl.core.game import Context, Duty, Team
from league_xl.core.i18n import msg
from league_xl.games.football import tabs
from league_xl.games.football.lineup import bare_levels
from league_xl.games.football.model import SW, Club, Lineup, Player, State
from league_xl.games.football.rules import Rules, rules_from
from league_xl.games.football.selection import best_lineup, can_be_balanced
from league_xl.games.football.shots import Strength

FOUNDING = 0


@dataclass(frozen=True)
class Opponent:
    name: str
    hosts: bool
    players: tuple[Player, ...]
    """As the published rosters show them."""


@dataclass(frozen=True)
class View:
    rules: Rules
    round: int
    team: Team
    club: Club
    cash: int
    opponent: Opponent | None = None

    @property
    def at_home(self) -> bool:
        return self.opponent is not None and not self.opponent.hosts

    @property
    def home_points(self) -> int:
        return self.rules.home_points if self.at_home else 0

    @property
    def motivation_left(self) -> int:
        return max(0, self.rules.motivation_per_season - self.club.motivation_used)

    @property
    def motivation_allowed(self) -> int:
        return min(self.rules.motivation_per_match, self.motivation_left)

    @property
    def away_until(self) -> int:
        """The last round of the present coach's announced absence."""
        announced, until = self.club.absence
        return until if announced >= self.team.coached_since else 0

    @cached_property
    def strongest(self) -> Lineup:
        return best_lineup(self.club.players, self.rules, self.home_points)

    @cached_property
    def can_balance(self) -> bool:
        """A squad with no balanced team still plays (football-70)."""
        return can_be_balanced(bare_levels(self.club.players, self.strongest, self.rules), self.home_points, self.rules)

    @cached_property
    def guess(self) -> Strength:
        """The opponent's strongest team on paper, before any bonus."""
        players = self.opponent.players if self.opponent else ()
        lineup = best_lineup(players, self.rules, 0)
        levels = bare_levels(players, lineup, self.rules)
        return Strength({zone: max(0, level) for zone, level in levels.items()}, SW in lineup.values())


def as_published(player: Player) -> Player:
    """Without the counts of his appearances, from which rivals could work out past line-ups."""
    return Player(
        player.id,
        player.name,
        player.position,
        player.level,
        player.age,
        trainee_matches=min(1, player.trainee_matches),
        libero_matches=min(1, player.libero_matches),
        qualified=player.qualified,
        offences=player.offences,
        banned=player.banned,
        injured=player.injured,
        excluded=player.excluded,
    )


def views(state: State, context: Context) -> dict[int, View]:
    rules = rules_from(context.settings)
    opponents = {}
    for pairing in state.fixtures:
        if pairing.matchday == context.round:
            for team, other in ((pairing.home, pairing.away), (pairing.away, pairing.home)):
                players = tuple(map(as_published, state.clubs[other].players))
                opponents[team] = Opponent(context.teams[other].name, other == pairing.home, players)
    return {
        team: View(rules, context.round, context.teams[team], club, context.cash[team], opponents.get(team))
        for team, club in state.clubs.items()
    }


def duty(view: View) -> Duty:
    if view.round == FOUNDING:
        return Duty(msg("Found your squad"), (tabs.SQUAD,), owed=True)
    if view.opponent is None:
        return Duty(msg("No match"))
    name = view.opponent.name
    title = msg("At home to {team}", team=name) if view.at_home else msg("Away to {team}", team=name)
    return Duty(title, (tabs.LINEUP, tabs.TACTICS, tabs.TRAINEES), owed=view.round > view.away_until)
