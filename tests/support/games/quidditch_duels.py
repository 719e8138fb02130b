"""Single Quidditch matches on the real referee, for the search and for the tests of what it finds."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from league_xl.core.dice import Dice
from league_xl.core.turn_based.match_log import MatchLog
from league_xl.core.turn_based.model import SIDES, Assignment, Day, DayKind, Fixture, Task
from league_xl.games.quidditch.captain.coach import in_earnest
from league_xl.games.quidditch.deeds import Deed, Role, Skill
from league_xl.games.quidditch.match.referee import play
from league_xl.games.quidditch.model import Match, Squad
from league_xl.games.quidditch.orders import Order, Orders, Plan, Player, Reaction, When, Who
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.sheet.whole_sheet import default_orders
from league_xl.games.quidditch.view import View

Captain = Callable[[View, Dice], Orders]
RULES = Rules()
_ROLES = {role[0]: role for role in Role}

NINES = "K20992+3 C20992 C20992 B20992 S40909 C20992 C20992 B20992 S40909 K20992"
"""9 in each role's two skills, and a bench."""
DEFLECTORS = "K20992+3 C00994 C00994 B00499 S40909 C00994 K20992 K20992 S40909 K20992"
"""With no substitute, its beater is soon too tired for the playbook's hits, and only deflects."""


class Duel(NamedTuple):
    """Each figure is the first captain's, or his lead."""

    lead: int
    goals_for: int
    goals_against: int
    snitch: int
    """1 if he caught it, -1 if the other did, and otherwise 0."""
    turns: int


def players_of(text: str) -> tuple[Player, ...]:
    """Each word is a role's letter and five skills. The captain's ends with + and his leadership."""
    players = []
    for n, word in enumerate(text.split()):
        skills = dict(zip(Skill, map(int, word[1:6]), strict=True))
        players.append(Player(f"{word[0]}{n}", _ROLES[word[0]], skills, int(word[6:] or 0), "+" in word))
    return tuple(players)


def absent(view: View, dice: Dice) -> Orders:
    return default_orders(view)


def with_squad(players: tuple[Player, ...], plan: Plan | None = None) -> Captain:
    """He founds this squad, and sends the same plan for every match, or none."""

    def captain(view: View, dice: Dice) -> Orders:
        if view.assignment.task is Task.SQUAD:
            return Orders(players=players)
        return replace(default_orders(view), plan=plan)

    return captain


def duels(first: Captain, seeds: Iterable[int], second: Captain = in_earnest, rules: Rules = RULES) -> list[Duel]:
    """Both found a new squad for each match. Ends and the initiative go round with the seed."""
    played = []
    for seed in seeds:
        side = seed % 2
        match = _match([second, first] if side else [first, second], seed // 2 % 2, rules, Dice(f"duel {seed}"))
        goals = [
            (match.score[n] - (rules.snitch_worth if match.catcher == n else 0)) // rules.goal_points for n in SIDES
        ]
        snitch = {side: 1, 1 - side: -1, None: 0}[match.catcher]
        played.append(Duel(match.score[side] - match.score[1 - side], goals[side], goals[1 - side], snitch, match.turn))
    return played


def _match(captains: list[Captain], initiative: int, rules: Rules, dice: Dice) -> Match:
    """A team's number is its side."""
    fixture = Fixture(Day(DayKind.LEAGUE, 1, 1), *SIDES, initiative)
    squads = []
    for side in SIDES:
        view = View(Assignment(side, Task.SQUAD, {}), 0, rules, None, None, None)
        squads.append(Squad(captains[side](view, dice.at("squad", side)).players))
    match = None
    while not (match and match.verdict):
        orders = []
        for side in SIDES:
            assignment = Assignment(side, Task.PLAY if match else Task.KICK_OFF, {}, fixture)
            view = View(assignment, 1, rules, squads[side], squads[1 - side], match.seen_by(side) if match else None)
            orders.append(captains[side](view, dice.at("orders", side, view.turn)))
        match = play(match or fixture, squads, orders, rules, dice.at("match"), MatchLog(keeps_lines=False))
    return match


def _relay(first: str, second: str, *when: str) -> tuple[Order, Order]:
    return Order(first, Deed.SUB, when=when, target=second), Order(second, Deed.SUB, when=when, target=first)


GUIDES_SQUAD = "K40990+3 C00994 C00994 B00499 S40909 B00499 C00994 C00994 S40909"
GUIDES_ORDERS = {
    "Beaters rest, and deflect at the seeker": Plan(
        (Order("B3", Deed.REST), Order("B5", Deed.REST)),
        tuple(Reaction(name, targets=(Who.SEEKER, Who.NEAREST)) for name in ("B3", "B5")),
    ),
    "Chasers change when the Quaffle is lost": Plan(
        (*_relay("C1", "C6", When.THEY_HAVE_BALL, "PE<=26"), *_relay("C2", "C7", When.THEY_HAVE_BALL, "PE<=26"))
    ),
    "The keeper encourages": Plan((Order("K0", Deed.THROW), Order("K0", Deed.ENCOURAGE, target=Who.PARTNER, keep=8))),
}
ALL_THREE = Plan(
    tuple(order for plan in GUIDES_ORDERS.values() for order in plan.orders),
    tuple(reaction for plan in GUIDES_ORDERS.values() for reaction in plan.reactions),
)
