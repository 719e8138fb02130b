"""One Quidditch turn at a time, with loaded dice.

Players are named by side and role: nk, nc, nd, nb and ns for North's keeper, two chasers, beater and seeker, ne for
its substitute chaser, and the same from sk for South. Whoever has no order rests.

With the `from_both_ends` fixture, the match is also turned round while the referee has it, and then turned back.
"""

from contextlib import contextmanager
from dataclasses import replace

from league_xl.core.turn_based.match_log import MatchLog
from league_xl.core.turn_based.model import Day, DayKind, Fixture
from league_xl.games.quidditch.deeds import BEATER, CHASER, KEEPER, SEEKER, Deed, Skill
from league_xl.games.quidditch.match.choosing import choose
from league_xl.games.quidditch.match.referee import lined_up, play_turn
from league_xl.games.quidditch.model import Squad
from league_xl.games.quidditch.orders import Order, Plan, Player, Reaction
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.zones import GRID
from tests.support.games.dice import Loaded
from tests.support.games.quidditch_mirror import turn_round, turned

BUILDS = {KEEPER: (4, 2, 6, 6, 4), CHASER: (3, 2, 7, 7, 3), BEATER: (2, 2, 7, 8, 3), SEEKER: (4, 2, 7, 1, 8)}
ROLES = dict(zip("kcdbse", (KEEPER, CHASER, CHASER, BEATER, SEEKER, CHASER), strict=True))
SEEN, UNSEEN = 50, 51
EARLY_SNITCH = {"snitch_first": 10, "snitch_points": 30, "max_turns": 24, "turns_per_round": 3}
"""The figures that the tests of the rules are worked out for."""
LONG_SEASON = EARLY_SNITCH | {"meetings": 2, "cup": "yes", "usual_builds": "all-rounders"}


def squad(side):
    """The keeper is its captain, with 3 leadership."""
    players = [Player(side + key, role, dict(zip(Skill, BUILDS[role], strict=True))) for key, role in ROLES.items()]
    players[0] = replace(players[0], leadership=3, captain=True)
    return Squad(tuple(players))


def do(name, deed="MOVE", target="", **more):
    return Order(name, Deed(deed), target=target, **more)


class Pitch:
    """North has the initiative on odd turns. The Bludger is after nobody unless `natural` says so."""

    swapped = False

    def __init__(self, holder=None, turn=1, rules=None, **places):
        self.rules = Rules(**EARLY_SNITCH | (rules or {}))
        lineups = [tuple(side + key for key in "kcdbs") for side in "ns"]
        self.match = lined_up(
            Fixture(Day(DayKind.LEAGUE, 1, 1), 1, 2, 0), [squad("n"), squad("s")], lineups, self.rules
        )
        self.match.turn = turn
        self.match.holder = self[holder].id if holder else None
        for name, place in {"sc": "A5", "sd": "E5", **places}.items():
            for value in place if isinstance(place, tuple) else (place,):
                setattr(self[name], "pe" if isinstance(value, int) else "zone", value)

    def __getitem__(self, name):
        return next(player for player in self.match.flyers if player.name == name)

    def set(self, name, **fields):
        vars(self[name]).update(fields)
        return self

    def turn(self, *rows, natural=None, north=None, south=None, snitch="A4", number=27, playbook=False, **dice):
        for side, letter in enumerate("ns"):
            its_rows = [row for row in rows if row.player[0] == letter]
            orders = [row for row in its_rows if isinstance(row, Order)]
            reactions = [row for row in its_rows if isinstance(row, Reaction)]
            if not playbook:
                orders += [do(letter + key, "REST") for key in ROLES]
            secrets = north if letter == "n" else south
            self.match.secrets[side].plan = Plan(tuple(orders), tuple(reactions), **(secrets or {}))
        self.match.natural = self[natural].id if natural else None
        self.match_log = MatchLog(("North", "South"), keeps_turns=True)
        forced = {"snitch": GRID.index(self._across(snitch)) + 1, "snitch number": number, **dice}
        with self.refereed():
            play_turn(self.match, self.rules, Loaded("", forced=forced), self.match_log)
        return self

    def side(self, side):
        """The side that the referee knows the test's 0 or 1 as."""
        return 1 - side if self.swapped and side is not None else side

    def _across(self, text):
        return turned(text) if self.swapped else text

    @contextmanager
    def refereed(self):
        """The match as the game's own code is to see it."""
        if self.swapped:
            turn_round(self.match)
        yield self.match
        if self.swapped:
            turn_round(self.match)

    def chosen(self):
        """What North's players would do, each with his target or else his zone."""
        with self.refereed() as match:
            acts = choose(match, self.side(0), self.rules, substitutions=True).acts
        return {act.player.name: (act.deed, act.target.name if act.target else self._across(act.to)) for act in acts}

    def snitch_known_to(self, side):
        with self.refereed() as match:
            zone = match.seen_by(self.side(side)).snitch
        return zone and self._across(zone)

    def pe(self, *names):
        return [self[name].pe for name in names]

    @property
    def holder(self):
        return None if self.match.holder is None else self.match.flyers[self.match.holder].name

    @property
    def log(self):
        return self._across("\n".join(str(line.text) for line in self.match_log.entries))

    def owls(self, side=0):
        return self._across(
            "\n".join(str(note.text) for to, note in self.match_log.private_notes if to == self.side(side))
        )


PASS = do("nc", "PASS", "nd")


def passing(pe=30, **places):
    return Pitch("nc", **{"nc": ("C3", pe), "nd": "C6", **places})


HIT = do("nb", "HIT", "sc")
NO_DEFLECTION = Reaction("sb", reacts=False)


def chase(**places):
    pitch = Pitch(turn=12, ns="A4", **places)
    pitch.match.snitch, pitch.match.spotted_on, pitch.match.spotted_in = "A4", 10, "W"
    return pitch
