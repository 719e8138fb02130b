"""Football in memory: squads and sheets from short texts, and loaded dice."""

from dataclasses import asdict, dataclass, field, replace

from league_xl.core.dice import Dice
from league_xl.core.fixtures import Pairing
from league_xl.core.game import Context, Team
from league_xl.core.ledger import balances
from league_xl.core.problems import errors
from league_xl.core.tables import Sheet, filled
from league_xl.games import GAMES
from league_xl.games.football import tabs
from league_xl.games.football.match import line_up, play
from league_xl.games.football.model import Club, Orders, Player, Tactics, Zone
from league_xl.games.football.rules import Rules
from league_xl.games.football.view import Opponent, View

GAME = GAMES["football"]
RULES = Rules()
X = "GK 4, SW 3, DF 6 5, MF 5 5 4, FW 5 5 4 7"
Y = "GK 5, DF 5 4 4 4, MF 6 6 5, FW 6 5 5"


def squad(text, club=1, **changes):
    """From "GK 4, DF 6 5": players GK1, DF1 and DF2. `changes` gives other fields, by name."""
    players = []
    for part in text.split(","):
        position, *levels = part.split()
        for n, level in enumerate(map(int, levels), 1):
            name = f"{position}{n}"
            player = Player(f"{club}-{name}", name, Zone(position), level)
            if not level:
                player = replace(player, age=0, trainee_matches=4, libero_matches=4 * (position == "SW"))
            players.append(replace(player, **changes.get(name, {})))
    return tuple(players)


def view(players=Y, *, home=False, cash=500, round_=1, rules=RULES, **club):
    players = squad(players) if isinstance(players, str) else players
    return View(
        rules, round_, Team(1, "Lyon"), Club(1, 1, 0, players, **club), cash, Opponent("Metz", not home, squad(Y, 2))
    )


def founding_view(cash=500):
    return View(RULES, 0, Team(1, "Lyon"), Club(1, 1, 0), cash)


def squad_sheet(text):
    rows = ({tabs.PLAYER: p.name, tabs.POSITION: p.position.value, tabs.LEVEL: p.level} for p in squad(text))
    return Sheet({tabs.SQUAD: filled(rows)})


def sheet(own, zones=None, *, home=None, motivation=None, hard=None, trap=False, trainees=(), away=0):
    """Everyone plays in his position, except as `zones` says."""
    zones = zones or {}
    pools = {tabs.HOME: home or {}, tabs.MOTIVATION: motivation or {}, tabs.HARD_PLAY: hard or {}}
    return Sheet(
        {
            tabs.LINEUP: filled(
                {tabs.PLAYER: p.name, tabs.ZONE: zones.get(p.name, p.position.value)} for p in own.club.players
            ),
            tabs.TACTICS: filled(
                ({tabs.TACTICS_ZONE: z.value, **{column: pool.get(z) for column, pool in pools.items()}} for z in Zone),
                {tabs.TRAP: "yes" if trap else "no", tabs.ROUNDS_AWAY: away},
            ),
            tabs.TRAINEES: filled(dict(zip(tabs.TRAINEES.columns, row, strict=True)) for row in trainees),
        }
    )


def faults(own, filled_in):
    return [problem.code for problem in errors(GAME.check(own, filled_in).problems)]


def warnings(own, filled_in):
    found = GAME.check(own, filled_in).problems
    return [problem.code for problem in found if problem not in errors(found)]


def side(text, team=1, zones=None, *, trap=False, **pools):
    players = squad(text, team) if isinstance(text, str) else text
    lineup = {p.id: Zone((zones or {}).get(p.name, p.position)) for p in players}
    tactics = Tactics(trap=trap, **{name: {Zone(z): n for z, n in pool.items()} for name, pool in pools.items()})
    return line_up(Club(team, 1, 0, players), Orders(lineup=lineup, tactics=tactics), RULES)


@dataclass(frozen=True)
class Loaded(Dice):
    """Rolls what it is told to for the given labels, and otherwise 1 for a shot and the highest face for the rest.

    Left alone, it therefore stops every shot and gives no card or injury.
    """

    forced: dict = field(default_factory=dict)

    def at(self, *labels):
        return replace(self, path=self.path + labels)

    def roll(self, sides, *labels):
        for wanted, face in self.forced.items():
            if set(wanted if isinstance(wanted, tuple) else [wanted]) <= {*self.path, *labels}:
                return min(face, sides)
        return 1 if "keeper" in labels else sides


def loaded(forced=None):
    return Loaded("", forced=forced or {})


def match(home, away, dice=None):
    return play(1, Pairing(1, 1, home.team, away.team), home, away, RULES, dice or loaded())


class Season:
    """A league played in memory. Clubs are numbered from 1, and those with no sheet play their default orders."""

    def __init__(self, *squads, divisions=None, rules=RULES, seed="seed"):
        self.rules, self.dice = rules, Dice(seed)
        divisions = divisions or [1] * len(squads)
        self.teams = {n: Team(n, f"Club {n}", division) for n, division in enumerate(divisions, 1)}
        self.round, self.cash, self.events, self.entries = 0, {}, [], []
        opening = GAME.open(self.context, {}, self.dice)
        self.state, self.cash = opening.state, dict.fromkeys(self.teams, opening.cash)
        if any(squads):
            self.round = 1
            for n, players in enumerate(squads, 1):
                self.change(n, players=squad(players, n) if isinstance(players, str) else players)

    @property
    def context(self):
        return Context(self.round, asdict(self.rules), self.teams, self.cash)

    def change(self, team, **fields):
        self.state = replace(self.state, clubs={**self.state.clubs, team: replace(self.state.clubs[team], **fields)})

    def view(self, team=1):
        return GAME.views(self.state, self.context)[team]

    def player(self, name, team=1):
        return next(player for player in self.state.clubs[team].players if player.name == name)

    def play(self, sheets=None, dice=None, missed=()):
        orders = {}
        for team, own in GAME.views(self.state, self.context).items():
            if team in (sheets or {}):
                checked = GAME.check(own, sheets[team])
                assert not errors(checked.problems), list(map(str, checked.problems))
                orders[team] = checked.orders
            elif GAME.duty(own).tables:
                orders[team] = GAME.default_orders(own)
        outcome = GAME.resolve(self.state, orders, frozenset(missed), self.context, dice or loaded())
        self.state, self.cash, self.round = outcome.state, balances(self.cash, outcome.entries), self.round + 1
        self.events += outcome.events
        self.entries += outcome.entries
        return outcome

    def field(self, zones=None, dice=None, **tactics):
        """Plays a round in which club 1 sends this sheet."""
        return self.play({1: sheet(self.view(), zones, **tactics)}, dice)
