"""The cells under the shirts on the Orders tab: one order in each, or a whole string in the first."""

from collections.abc import Iterator, Sequence

from league_xl.core.i18n import N_, _, msg
from league_xl.core.layout.formula import AND, IF, NOT, OR, SUM, Formula
from league_xl.core.orders.form import Form, as_text
from league_xl.core.orders.form_parts import Case
from league_xl.core.orders.order_rules import OrderRule, error_cases, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Column, Kind, Row
from league_xl.core.problems import ProblemType, warning
from league_xl.core.settings import words_of
from league_xl.core.turn_based.form_words import cells_among, spaced_words, word_counts
from league_xl.games.soule.model import BACK, FORWARD, HELPERS, WAIT
from league_xl.games.soule.rules import MOST_PLAYERS, Rules
from league_xl.games.soule.sheet.shared import STRING_LENGTH, WRONG_COUNT
from league_xl.games.soule.view import View

SHIRTS = tuple(
    Column(str(shirt), Kind.TEXT, N_("+, -, 0, the shirt to strike, H, G or AUTO."), length=STRING_LENGTH)
    for shirt in range(1, MOST_PLAYERS + 1)
)
FIRST_SHIRT = SHIRTS[0]

STRING_AND_CELLS = ProblemType(
    "string-and-cells", N_("Give the orders either as one string in the first cell, or one in each cell."), "soule-6"
)
ONLY_ONE_ORDER = ProblemType(
    "wrong-count", N_("This has 1 order, and needs {size}, with spaces between them."), "soule-6"
)
MISSING_ORDER = ProblemType("missing-order", N_("Shirt {shirt} has no order. Type 0 if he is to wait."), "soule-6")
UNKNOWN_ORDER = ProblemType(
    "unknown-order",
    N_('"{order}" is not an order. Use +, -, 0, an opposing shirt from 1 to {size}, H, G or AUTO.'),
    "soule-7",
)
LETTER_ORDER = ProblemType(
    "unknown-order",
    N_('"{order}" is the referee on some forums, and a shirt on others. Only a shirt can be struck, by its number.'),
    "soule-7",
)
NOT_KO = warning("not-ko", N_("Shirt {shirt} is not KO. X is read as 0, so he waits."), "soule-21")

KO_MARK = "X"
_OTHER_SPELLINGS = {"F": FORWARD, "R": BACK, "W": WAIT, "\u2014": BACK, KO_MARK: WAIT}


def offered_orders(rules: Rules) -> list[str]:
    blows = map(str, range(1, rules.team_size + 1))
    return [FORWARD, BACK, WAIT, *blows, *HELPERS]


def order_words(rules: Rules) -> dict[str, str]:
    """Each word that a captain may type, in upper case, and the order that it means."""
    return {word: word for word in offered_orders(rules)} | _OTHER_SPELLINGS


def _string_rules(rules: Rules, words: Formula, helpers: Formula, other_cells: Formula) -> Iterator[OrderRule]:
    """The first cell has that many `words`, of which some are `helpers`. `other_cells` counts the rest that are filled.

    A string of the wrong length would shift every shirt. One helper alone is an order for them all.
    """
    yield OrderRule(AND(words > 1, other_cells > 0), STRING_AND_CELLS, FIRST_SHIRT)
    covers_every_shirt = OR(words.eq(rules.team_size), AND(words.eq(1), helpers.eq(1)))
    is_wrong = AND(other_cells.eq(0), NOT(covers_every_shirt))
    yield OrderRule(AND(is_wrong, words.eq(1)), ONLY_ONE_ORDER, FIRST_SHIRT, size=rules.team_size)
    yield OrderRule(is_wrong, WRONG_COUNT, FIRST_SHIRT, count=words, size=rules.team_size)


# Reading


def has_orders(rules: Rules, row: Row) -> bool:
    return any(_is_filled(row, column) for column in SHIRTS[: rules.team_size])


def _is_filled(row: Row, column: Column) -> bool:
    return bool(row.text(column)) or column in row.bad


def read_shirt_orders(view: View, row: Row, log: ProblemLog, *, is_for_next_turn: bool) -> tuple[str, ...] | None:
    """One for each shirt, or None if the row is dropped. A shirt whose own order is refused waits."""
    typed = _typed_words(view.rules, row, log)
    if typed is None:
        return None
    known, knocked_out = order_words(view.rules), view.knocked_out
    orders = []
    for shirt, (column, word) in enumerate(typed, 1):
        if word == KO_MARK and is_for_next_turn and shirt not in knocked_out:
            log.report(NOT_KO, row, column, shirt=shirt)
        needs_no_order = shirt in knocked_out and not _is_filled(row, column)
        if word not in known and not needs_no_order:
            _refuse_order(view.rules, row, column, shirt, word, log)
        orders.append(known.get(word, WAIT))
    return tuple(orders)


def _typed_words(rules: Rules, row: Row, log: ProblemLog) -> list[tuple[Column, str]] | None:
    """For each shirt, the cell that its word is in, and the word in upper case."""
    columns = SHIRTS[: rules.team_size]
    other_cells = sum(_is_filled(row, column) for column in columns[1:])
    if FIRST_SHIRT in row.bad and not other_cells:
        log.drop(row, FIRST_SHIRT)
        return None
    words = words_of(row.text(FIRST_SHIRT).upper())
    helpers = sum(word in HELPERS for word in words)
    if not log.passes(row, _string_rules(rules, given(len(words)), given(helpers), given(other_cells))):
        return None
    if other_cells:
        return [(column, row.text(column).upper()) for column in columns]
    if len(words) == 1:
        return [(FIRST_SHIRT, words[0]) for _column in columns]
    return [(FIRST_SHIRT, word) for word in words]


def _refuse_order(rules: Rules, row: Row, column: Column, shirt: int, word: str, log: ProblemLog) -> None:
    if word:
        problem_type = LETTER_ORDER if word in ("A", "B") else UNKNOWN_ORDER
        log.report(problem_type, row, column, order=word[:20], size=rules.team_size)
    elif column not in row.bad:
        log.report(MISSING_ORDER, row, column, shirt=shirt)
    log.repairs.append(msg("Shirt {shirt} was given 0 at {cell}.", shirt=shirt, cell=row.place(column).cell or ""))


# The sheet's formulas


def order_cases(view: View, form: Form, cells: Sequence[Formula]) -> tuple[Formula, list[Case]]:
    """Whether a row has orders, and what can be wrong with them.

    Unknown and missing orders are counted over the row, since a test for each cell would make the sheet slow to write.
    """
    rules, known = view.rules, order_words(view.rules)
    one_if_filled = [as_text(cell).ne("") * 1 for cell in cells]
    other_cells = form.work(SUM(*one_if_filled[1:]))
    filled_cells = form.work(other_cells + one_if_filled[0])
    words, known_words, helpers = word_counts(form, spaced_words(cells[0]), known, HELPERS)
    has_unknown = IF(other_cells > 0, cells_among(form, cells, known) < filled_cells, known_words < words)
    # Those who are KO need no order.
    excused = SUM(0, *(1 - one_if_filled[shirt - 1] for shirt in sorted(view.knocked_out)))
    has_missing = AND(other_cells > 0, filled_cells + excused < rules.team_size)
    return filled_cells > 0, [
        *error_cases(_string_rules(rules, words, helpers, other_cells)),
        (has_unknown, _("Use +, -, 0, a shirt, H, G or AUTO.")),
        (has_missing, _("Every standing player needs an order.")),
    ]
