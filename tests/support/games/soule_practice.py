"""Positions and rows to try on soule's Practice tab, what the tab shows, and what the referee makes of them."""

import random
import re
from copy import deepcopy
from dataclasses import dataclass, replace

from league_xl.core.i18n import msg
from league_xl.core.layout.formula import Formula
from league_xl.core.orders.form import Form
from league_xl.core.turn_based.match_log import MatchLog
from league_xl.core.turn_based.model import Assignment, Day, DayKind, Fixture, Task
from league_xl.games.soule.game import GAME
from league_xl.games.soule.model import Match, Orders, Plan, Souleur, Squad, column_name
from league_xl.games.soule.pitch import pitch_page
from league_xl.games.soule.referee import play
from league_xl.games.soule.rules import Rules
from league_xl.games.soule.sheet.practice.tab import MOST_TURNS
from league_xl.games.soule.view import View
from league_xl.sheets.workbooks.order_sheet import Cover, order_sheet

NAMES = {1: "Caen", 2: "Vire"}
_SPELLINGS = {"+": "+Ff", "-": "-Rr\u2013\u2014\u2212", "0": "0WwXx"}


def view_on(match, rules, side=0, plans=()):
    assignment = Assignment(match.fixture.teams[side], Task.PLAY, NAMES, match.fixture)
    return View(assignment, 3, rules, Squad(()), match, plans)


def _input_rows(page):
    """For each turn the captain's own, and then his guess."""
    return sorted({row for limit in page.limits for row in (limit.span[0], limit.span[2])})


def lay_out_typed(view, rows, form, sheet=None):
    """The Practice tab comes filled in, so that each formula carries the value that it has for those rows.

    `rows` are in pairs, one for each turn. Each is a string for the first cell, or a list of cells.
    """
    rows = [[row] if isinstance(row, str) else row or [] for row in rows]
    blank_input = form.input

    def typed_input(page, row, at, column, values, high=None):
        if any(page is unread for unread in form.unread):
            first = _input_rows(page).index(row)
            pair = [*rows[first : first + 2], [], []][:2]
            values = [cells[at - 1] if at <= len(cells) else None for cells in pair]
        return blank_input(page, row, at, column, values, high)

    form.input = typed_input
    GAME.lay_out(view, sheet or GAME.as_issued(view), form)


@dataclass
class Shown:
    sources: list
    sentences: list
    caption: str
    pitch: list
    """Its rows of cells, from the one that names the columns."""


def _values(page):
    return {at: cell.value if isinstance(cell, Formula) else cell for at, (cell, _style) in page.cells.items()}


def _pitch(cells, top, rules):
    across = range(1, 4 * rules.goal_column + 3)
    return [[cells.get((row, at)) or None for at in across] for row in range(top, top + 2 + rules.team_size)]


def shown_in(cells, rules):
    """`cells` are the tab's values, by row and column."""
    tops = sorted(row for (row, at), value in cells.items() if at == 0 and re.match(r"Turn \d+,", value or ""))
    sources, sentences = ([cells.get((top + below, 0)) or "" for top in tops] for below in (3, 4))
    return Shown(sources, sentences, cells[tops[-1] + 5, 0], _pitch(cells, tops[-1] + 6, rules))


def carried(view, rows, sheet=None):
    lay_out_typed(view, rows, form := Form(), sheet)
    return shown_in(_values(form.unread[0]), view.rules)


def workbook(view, rows):
    cover = Cover("Amis", "Caen", "KEY", view.round, msg("Stage"), None, GAME.duty(view))
    return order_sheet(cover, [], lambda form: lay_out_typed(view, rows, form))


def drawn(match, rules):
    """As the Pitch tab has it."""
    return _pitch(_values(pitch_page([match], NAMES, rules)), 4, rules)


@dataclass
class Trial:
    view: View
    tried: list
    """For each turn that has a guess: the orders that the captain tries, or None, and those that he guesses."""
    rows: list
    """The same, as he types them."""

    def by_the_referee(self):
        """A sentence for each turn that is played, and the pitch after the last."""
        view, sentences = self.view, []
        match, rules = deepcopy(view.match), replace(view.rules, turns_per_round=1)
        for ours, guess in self.tried:
            if match.verdict:
                break
            plans = [(Plan(None, None, ours),) if ours else view.plans, (Plan(None, None, guess),)]
            match_log = MatchLog(by_name=False)
            orders = [Orders(plans=plan) for plan in (plans[::-1] if view.assignment.side else plans)]
            play(match, [], orders, rules, match_log)
            sentences.append(_sentence(match, [str(entry.text) for entry in match_log.entries]))
        return sentences, f"The pitch after turn {match.turn - 1}", drawn(match, rules)


def _sentence(match, log):
    pushers = ", ".join(line.split()[0] for line in log if "pushes" in line)
    ball = column_name(match.ball)
    endings = {(1, 0): "Goal for Red!", (0, 1): "Goal for Blue!", (0, 0): f"Time is up, with the ball on {ball}."}
    ending = endings[match.verdict.score] if match.verdict else f"The ball ends on {ball}."
    return f"{ending} Pushed by {pushers}." if pushers else f"{ending} Nobody pushes it."


def random_trial(seed):
    dice = random.Random(seed)
    rules = Rules(
        team_size=dice.choice([3, 5, 8, 11, 11]),
        goal_column=dice.choice([2, 2, 3, 3, 4, 5]),
        full_pp=dice.choice([2, 4, 20]),
        blow=dice.choice([1, 1, 2, 7]),
        pp_below_zero=dice.choice([0, 4, 20]),
        turns_per_round=dice.choice([1, 2, 2, 3, "all"]),
        first_turn_alone=dice.choice(["yes", "no"]),
        autopilot=("defensive", "headlong")[seed % 2],
        max_turns=6,
    )
    view = view_on(_random_match(dice, rules), rules, dice.randrange(2))
    turns = view.turns[:MOST_TURNS]
    plans = [_random_plan(dice, rules, turns) for _row in range(dice.randrange(5))]
    guessed = turns[: dice.choice([1, MOST_TURNS, MOST_TURNS])]
    tried = [(dice.choice([None, _random_orders(dice, rules)]), _random_orders(dice, rules)) for _turn in guessed]
    return Trial(replace(view, plans=tuple(plans)), tried, [_typed(dice, row) for pair in tried for row in pair])


def _random_match(dice, rules):
    """Most players are near the ball, so that there are pushes and blows."""
    goal = rules.goal_column
    ball = dice.randint(1 - goal, goal - 1)
    columns = [*range(-goal, goal + 1), *[ball - 1, ball, ball + 1] * goal]
    pps = [-rules.pp_below_zero, 0, 1, 1, 2, 2, *[rules.full_pp] * 3]
    sides = [[Souleur("", dice.choice(columns), dice.choice(pps)) for _ in range(rules.team_size)] for _ in range(2)]
    fixture = Fixture(Day(DayKind.LEAGUE, 1, 1), 1, 2, first=dice.randrange(2))
    return Match(fixture, dice.randint(1, rules.max_turns), sides=sides, ball=ball)


def _random_orders(dice, rules):
    if dice.random() < 0.25:
        return (dice.choice(["H", "G", "AUTO", "AUTO"]),) * rules.team_size
    words = ["+", "+", "+", "-", "0", "H", "G", "AUTO", None, None, None]
    return tuple(dice.choice(words) or str(dice.randint(1, rules.team_size)) for _shirt in range(rules.team_size))


def _random_plan(dice, rules, turns):
    low, high = sorted(dice.randint(1 - rules.goal_column, rules.goal_column - 1) for _end in range(2))
    return Plan(dice.choice([None, *turns]), dice.choice([None, (low, high)]), _random_orders(dice, rules))


def _typed(dice, orders):
    if orders is None:
        return None
    if set(orders) in ({"H"}, {"G"}, {"AUTO"}) and dice.random() < 0.7:
        return orders[0].capitalize()
    words = [dice.choice(_SPELLINGS.get(order, [order, order.lower()])) for order in orders]
    if dice.random() < 0.5:
        return dice.choice([" ", "  ", ", ", ";", "\u00a0"]).join(words)
    return [int(word) if word.isdigit() and dice.random() < 0.5 else dice.choice(["", " "]) + word for word in words]
