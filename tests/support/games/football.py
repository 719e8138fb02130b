"""Football in memory: squads and sheets from short texts, and loaded dice."""

from dataclasses import dataclass, field, replace

from league_xl.core.competition.divisions import Division
from league_xl.core.dice import Dice
from league_xl.core.league_rules.figure_tables import OwnFigures, table_key
from league_xl.core.money.ledger import balances
from league_xl.core.orders.tables import Sheet, filled
from league_xl.core.past import Past
from league_xl.core.problems import errors
from league_xl.core.round import Context, Team
from league_xl.games import GAMES
from league_xl.games.football.match.play import line_up, play
from league_xl.games.football.match.shots import keeper_saves, libero_stops, shots
from league_xl.games.football.model import Club, Day, Fixture, Phase, Player, Zone
from league_xl.games.football.orders import Orders, Tactics, Venue
from league_xl.games.football.rules import Rules
from league_xl.games.football.sheet.bids import BIDS
from league_xl.games.football.sheet.buy import BUY
from league_xl.games.football.sheet.lineup import LINEUP
from league_xl.games.football.sheet.scouting import SCOUTING
from league_xl.games.football.sheet.sell import SELL
from league_xl.games.football.sheet.shared.columns import LEVEL, PLAYER, POSITION, ZONE
from league_xl.games.football.sheet.squad import SQUAD
from league_xl.games.football.sheet.tactics import HARD_PLAY, HOME, MOTIVATION, ROUNDS_AWAY, TACTICS, TACTICS_ZONE, TRAP
from league_xl.games.football.sheet.trainees import TRAINEES
from league_xl.games.football.sheet.training import TRAINING
from league_xl.games.football.view import Market, Rival, View
from tests.support.sheets import checked

GAME = GAMES["football"]
RULES = Rules()
X = "GK 4, SW 3, DF 6 5, MF 5 5 4, FW 5 5 4 7"
Y = "GK 5, DF 5 4 4 4, MF 6 6 5, FW 6 5 5"


def expected_goals(ours, theirs, rules):
    """As the referee plays it, in ten-thousandths of a goal."""
    chance = (100 - libero_stops(theirs, rules)) * (100 - keeper_saves(theirs, rules))
    return sum(shots(ours, theirs, rules).values()) * chance


def with_tables(rules=RULES, **tables):
    """From gk_save={7: 90}."""
    entries = ((table_key(key, level), value) for key, rows in tables.items() for level, value in rows.items())
    return replace(rules, tables=OwnFigures(tuple(entries)))


def settings_from(rules):
    return {setting.key: getattr(rules, setting.key) for setting in GAME.settings} | dict(rules.tables.entries)


def squad(text, club=1, **changes):
    """From "GK 4, DF 6 5": players GK1, DF1 and DF2. `changes` gives other fields, by name."""
    players = []
    for part in text.split(","):
        position, *levels = part.split()
        for n, level in enumerate(map(int, levels), 1):
            name = f"{position}{n}"
            player = Player(f"{club}-{name}", name, Zone(position), level)
            if not level:
                player = replace(player, age=0, trainee_matches=4, libero_matches=4 if position == "SW" else 0)
            players.append(replace(player, **changes.get(name, {})))
    return tuple(players)


def view(players=Y, *, home=False, cash=500, rules=RULES, day=None, lots=(), pv=0, **club):
    """Lyon's view. On a matchday it plays Metz while Pau plays Dax; Sète and Agen are out of the cup."""
    players = squad(players) if isinstance(players, str) else players
    day = day or Day(1, Phase.LEAGUE, 1, 1, 18)
    names = ("Lyon", "Metz", "Pau", "Dax", "Sète", "Agen")
    matches = (1, 1, 2, 2, 0, 0) if day.phase in (Phase.LEAGUE, Phase.CUP) else (0,) * 6
    rivals = {n: Rival(n, name, squad(Y, n), 500, matches[n - 1], n > 4) for n, name in enumerate(names, 1)}
    opponent = venue = None
    if matches[0]:
        opponent = rivals[2]
        venue = Venue.HOME if home else Venue.AWAY
    return View(
        rules=rules,
        day=day,
        team=Team(1, "Lyon"),
        club=Club(1, Division(1), 0, players, **club),
        cash=cash,
        market=Market(rivals, lots, names),
        opponent=opponent,
        venue=venue,
        pv=pv,
    )


def founding_view(cash=500):
    return view((), cash=cash, day=Day(0, Phase.FOUNDING))


def squad_sheet(text):
    rows = ({PLAYER: p.name, POSITION: p.position.value, LEVEL: p.level} for p in squad(text))
    return Sheet({SQUAD: filled(rows)})


def sheet(club_view, zones=None, *, home=None, motivation=None, hard=None, trap=False, trainees=(), away=0):
    """Everyone plays in his position, except as `zones` says."""
    zones = zones or {}
    pools = {HOME: home or {}, MOTIVATION: motivation or {}, HARD_PLAY: hard or {}}
    return Sheet(
        {
            LINEUP: filled({PLAYER: p.name, ZONE: zones.get(p.name, p.position.value)} for p in club_view.club.players),
            TACTICS: filled(
                ({TACTICS_ZONE: z.value, **{column: pool.get(z) for column, pool in pools.items()}} for z in Zone),
                {TRAP: "yes" if trap else "no", ROUNDS_AWAY: away},
            ),
            TRAINEES: filled(dict(zip(TRAINEES.columns, row, strict=True)) for row in trainees),
        }
    )


def orders_for(
    club_view, *, buy=(), sell=(), train=None, bids=None, scout=(), trainees=(), cells=None, zones=None, **tactics
):
    """The issued sheet, with rows for the market tabs. With `zones` or tactics, the line-up is that of `sheet`."""
    filled_in = GAME.as_issued(club_view)
    if zones is not None or tactics:
        filled_in.tabs |= sheet(club_view, zones, **tactics).tabs
    rows = {BUY: buy, SCOUTING: [(name,) for name in scout], TRAINEES: trainees}
    if sell is not None:
        rows[SELL] = _among_issued_rows(filled_in, SELL, sell)
    if train is not None:
        rows[TRAINING] = _among_issued_rows(filled_in, TRAINING, train)
    if bids is not None:
        rows[BIDS] = _among_issued_rows(filled_in, BIDS, bids.items())
    for table, table_rows in rows.items():
        if table in filled_in.tabs:
            filled_in.tabs[table] = filled(dict(zip(table.columns, row, strict=False)) for row in table_rows)
    for table, tab in filled_in.tabs.items():
        tab.labels.values |= {c: cells[c.header] for c in table.labels if c.header in (cells or {})}
    return filled_in


def _among_issued_rows(issued, table, rows):
    """Each row takes the place of the one with the same first cell, or else goes at the end. The rest are cleared."""
    by_key = {row[0]: row for row in rows}
    keys = [row.values[table.columns[0]] for row in issued[table].rows]
    return [*(by_key.pop(key, (key,)) for key in keys), *by_key.values()]


def error_codes(club_view, filled_in):
    return [problem.code for problem in errors(checked(GAME, club_view, filled_in).problems)]


def warnings(club_view, filled_in):
    problems = checked(GAME, club_view, filled_in).problems
    return [problem.code for problem in problems if problem not in errors(problems)]


def side(text, team=1, zones=None, *, trap=False, **pools):
    players = squad(text, team) if isinstance(text, str) else text
    lineup = {p.id: Zone((zones or {}).get(p.name, p.position)) for p in players}
    tactics = Tactics(trap=trap, **{name: {Zone(z): n for z, n in pool.items()} for name, pool in pools.items()})
    return line_up(Club(team, Division(1), 0, players), Orders(lineup=lineup, tactics=tactics), RULES)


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
    return play(Fixture(1, home.team, away.team), home, away, RULES, dice or loaded())


class Season:
    """A league played in memory. Clubs are numbered from 1, and those with no sheet play their default orders."""

    def __init__(
        self, *squads, divisions=None, rules=RULES, seed="seed", cash=None, calendar=None, house_rules=(), past=None
    ):
        self.house_rules = tuple(house_rules)
        self.rules = rules
        self.dice = Dice(seed)
        self.calendar = calendar or {}
        divisions = map(str, divisions or [1] * len(squads))
        self.teams = {
            n: Team(n, f"Club {n}", int(division[0]), division[1:]) for n, division in enumerate(divisions, 1)
        }
        self.round = 0
        self.cash = {}
        self.events = []
        self.entries = []
        keeper = filled([{PLAYER: "x", POSITION: "GK", LEVEL: 1}]).rows
        past = past or Past(rosters=dict.fromkeys(self.teams, keeper) if any(squads) else {})
        opening = GAME.open(self.context, past, self.dice)
        self.problems = opening.problems
        self.state = opening.state
        self.round = opening.round
        self.cash = dict.fromkeys(self.teams, opening.cash) | (cash or {})
        for n, players in enumerate(squads, 1):
            if players:
                self.change(n, players=squad(players, n) if isinstance(players, str) else players)

    @property
    def context(self):
        return Context(
            self.round,
            settings_from(self.rules),
            self.teams,
            self.cash,
            competitions=self.calendar,
            house_rules=self.house_rules,
        )

    @property
    def day(self):
        return self.state.day(self.round)

    def jump(self, phase, half=1, number=None):
        """To the next such round, without playing those in between."""
        days = (d for d in self.state.days if d.round >= self.round and (d.phase, d.half) == (phase, half))
        self.round = next(day.round for day in days if number in (None, day.number))
        return self

    def until(self, phase, half=1, dice=None):
        for _round in range(60):
            if (self.day.phase, self.day.half) == (phase, half):
                return self
            self.play(dice=dice)
        raise AssertionError(f"no {phase} in half {half}")

    def names(self, team=1):
        return [player.name for player in self.state.clubs[team].players]

    def news(self, team=1):
        return "\n".join(str(note.text) for note in self.outcome.notes.get(team, ()))

    def paid(self, category, team=1):
        return [
            e.amount if e.payee == team else -e.amount
            for e in self.entries
            if e.category == category and team in (e.payer, e.payee)
        ]

    def order(self, orders, dice=None, *, strict=True):
        """Plays a round in which some clubs send these orders, as for `orders_for`."""
        sheets = {team: orders_for(self.view(team), **entries) for team, entries in orders.items()}
        return self.play(sheets, dice, strict=strict)

    def change(self, team, **fields):
        self.state = replace(self.state, clubs={**self.state.clubs, team: replace(self.state.clubs[team], **fields)})

    def view(self, team=1):
        return GAME.views(self.state, self.context)[team]

    def player(self, name, team=1):
        return next(player for player in self.state.clubs[team].players if player.name == name)

    def play(self, sheets=None, dice=None, missed=(), *, strict=True):
        orders = {}
        for team, club_view in GAME.views(self.state, self.context).items():
            if team in (sheets or {}):
                if strict:
                    result = checked(GAME, club_view, sheets[team])
                    assert not errors(result.problems), list(map(str, result.problems))
                else:
                    result = GAME.check(club_view, sheets[team])
                orders[team] = result.orders
            elif GAME.duty(club_view).tables:
                orders[team] = GAME.default_orders(club_view)
        return self._resolve(orders, missed, dice or loaded())

    def play_by_computer(self, missed=()):
        views = GAME.views(self.state, self.context).items()
        dice = self.dice.at("round", self.round)
        orders = {team: GAME.coach.shortcut(seen, dice.at(team)) for team, seen in views if GAME.duty(seen).tables}
        return self._resolve(orders, missed, dice)

    def shown(self):
        """The master's tabs, each as rows by header."""
        public = GAME.publish(self.state, self.events, self.context)
        return {
            tab.name: [dict(zip((header for header, _style in tab.columns), row, strict=True)) for row in tab.rows]
            for tab in (public.standings, *public.listings)
        }

    def _resolve(self, orders, missed, dice):
        outcome = GAME.resolve(self.state, orders, frozenset(missed), self.context, dice)
        self.state = outcome.state
        self.cash = balances(self.cash, outcome.entries)
        self.round += 1
        self.outcome = outcome
        self.teams = {**self.teams, **outcome.teams}
        self.events += outcome.events
        self.entries += outcome.entries
        return outcome

    def field(self, zones=None, dice=None, **tactics):
        """Plays a round in which club 1 sends this sheet."""
        return self.play({1: sheet(self.view(), zones, **tactics)}, dice)
