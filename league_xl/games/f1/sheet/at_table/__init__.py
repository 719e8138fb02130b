"""The round in which a race is played at a table: the cars' cards, and the game master's Results and Dice tabs."""

from dataclasses import replace

from league_xl.core.orders.form import Form
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Sheet
from league_xl.core.round import GAME_MASTER
from league_xl.games.f1.orders import Orders
from league_xl.games.f1.sheet.at_table import dice, results
from league_xl.games.f1.sheet.at_table.cards import cards_page
from league_xl.games.f1.sheet.defaults import default_orders
from league_xl.games.f1.view import View

TABLES = (results.RESULTS, dice.DICE)


def read(view: View, sheet: Sheet, log: ProblemLog) -> Orders:
    """A classification stands or falls whole, since a part of one would move the other cars."""
    rolls = dice.read(view, sheet[dice.DICE], log)
    tab = sheet[results.RESULTS]
    if results.is_called_off(tab):
        results.check_called_off(view, tab, log)
        return replace(default_orders(view), dice=rolls)
    classification = results.read(view, tab, log)
    # A row that the reader has refused leaves a repair in this log, and no problem.
    if log.problems or log.repairs or len(classification) < len(view.cards):
        return default_orders(view)
    return Orders(results=classification, dice=rolls)


def lay_out(view: View, sheet: Sheet, form: Form) -> None:
    if view.team == GAME_MASTER:
        results.lay_out(view, sheet[results.RESULTS], form)
        dice.lay_out(sheet[dice.DICE], form)
    form.handouts.append(cards_page(view))


def as_issued(view: View) -> Sheet:
    return Sheet({results.RESULTS: results.as_issued(view), dice.DICE: dice.as_issued(view)})


def called_off(view: View) -> Sheet:
    """The game master's sheet when nobody has raced."""
    return Sheet({results.RESULTS: results.called_off(view), dice.DICE: dice.as_issued(view)})
