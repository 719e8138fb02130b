"""What the Orders and Reactions tabs have in common: each row is for one player, on one turn or on every turn."""

from collections.abc import Callable, Hashable, Iterable
from typing import NoReturn, TypeVar

from league_xl.core.i18n import N_, Message, _, msg
from league_xl.core.layout.formula import MIN, Formula, term
from league_xl.core.orders.form import UNREADABLE
from league_xl.core.orders.form_parts import Case
from league_xl.core.orders.order_rules import OrderRule, error_cases, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.table_rules import Needs
from league_xl.core.orders.tables import Column, Kind, Row, Sheet, Table, Value
from league_xl.core.problems import ProblemType, suggestion
from league_xl.core.turn_based.turns import (
    EVERY_TURN_NUMBER,
    TurnColumn,
    bad_turn_type,
    stored_turn,
    turn_gone_type,
    turn_text,
)
from league_xl.core.typed_words import fold
from league_xl.games.quidditch.orders import Player
from league_xl.games.quidditch.sheet.shared import PLAYER, UNKNOWN_PLAYER, UNKNOWN_WORD
from league_xl.games.quidditch.sheet.words import by_spelling, squeezed
from league_xl.games.quidditch.view import View

T = TypeVar("T")

TURN = Column(N_("Turn"), Kind.TEXT, N_("A turn's number. * or blank is every turn."))
KEEP = Column(N_("Keep PE"), Kind.WHOLE, N_("He does it only if it leaves him this much."), high=99)

BAD_TURN = bad_turn_type("quidditch-60")
TURN_GONE = turn_gone_type("quidditch-60")
NO_PLAYER = ProblemType("no-player", N_("Say which player this row is for."))


def needs_player(details: tuple[Column, ...]) -> Needs:
    """`details` are the columns after Turn and Player. Even a 0 in one of them says something."""
    return Needs(PLAYER, NO_PLAYER, when=details, idle=())


def turn_column(view: View) -> TurnColumn:
    return TurnColumn(TURN, BAD_TURN, view.turn, view.rules.max_turns, blank=EVERY_TURN_NUMBER)


# Reading


class _RowDropped(Exception):
    """Ends the reading of a row. Its problem is already in the log."""


class RowReader:
    """Reads one row. At the first problem the row is dropped, and `read_rows` goes on to the next."""

    def __init__(self, row: Row, log: ProblemLog) -> None:
        self.row = row
        self.log = log

    def drop(self, column: Column, problem_type: ProblemType | None = None, **values: int | str | Message) -> NoReturn:
        self.log.drop(self.row, column, problem_type, **values)
        raise _RowDropped

    def require(self, rules: Iterable[OrderRule]) -> None:
        if not self.log.passes(self.row, rules):
            raise _RowDropped

    def require_first(self, column: Column, twice: ProblemType, key: Hashable) -> None:
        if not self.log.first(self.row, column, twice, key):
            raise _RowDropped

    def word(self, column: Column, known: Iterable[str], unknown: ProblemType = UNKNOWN_WORD) -> str:
        """The word in a cell, as orders store it, or "" for a blank."""
        text = self.row.text(column)
        return self.word_for(text, column, known, unknown) if text else ""

    def word_for(self, text: str, column: Column, known: Iterable[str], unknown: ProblemType) -> str:
        """Spaces matter only if they tell two words apart, so "PE <= 10" and "AHEAD3" are read too."""
        words = by_spelling(known)
        for plain in (fold, squeezed):
            wanted = plain(text)
            for spelling, word in words.items():
                if plain(spelling) == wanted:
                    return word
        self.drop(column, unknown, name=text, hint=suggestion(text, words, msg("Choose from the list.")))


def is_filled(row: Row, column: Column) -> bool:
    return row.values.get(column) not in (None, "")


def read_rows(
    view: View,
    sheet: Sheet,
    table: Table,
    log: ProblemLog,
    read_details: Callable[[View, RowReader, Player, int | None], T],
) -> tuple[T, ...]:
    """The rows that say something beyond a turn and a player, unless their turn has gone by."""
    turns = turn_column(view)
    players = {player.name: player for player in view.players}
    results = []
    for row in log.readable(sheet[table].rows):
        if not any(is_filled(row, column) for column in table.columns[2:]):
            continue
        reader = RowReader(row, log)
        turn = turns.read(row, borrowed=sheet.borrowed)
        try:
            reader.require([turns.rule(given(turn))])
            name = reader.word(PLAYER, players, UNKNOWN_PLAYER)
            if not name:
                # The table's own rule has reported it.
                reader.drop(PLAYER)
            result = read_details(view, reader, players[name], stored_turn(turn))
        except _RowDropped:
            continue
        if turn < view.turn:
            log.report(TURN_GONE, row, TURN, turn=turn)
        else:
            results.append(result)
    return tuple(results)


# The sheet's formulas


def opening_cases(view: View, needs: Needs, turn: Formula, player: Formula, details: Iterable[Formula]) -> list[Case]:
    """The first things that can be wrong with a row that is in use. Each argument is the number in a cell."""
    return [
        *error_cases([turn_column(view).rule(turn)]),
        (MIN(player, *details).eq(UNREADABLE), _("Choose from the lists.")),
        *error_cases([needs.order_rule(is_filled=player > 0, is_needed=term(1))]),
    ]


# Filling in


def opening_cells(name: str, turn: int | None = None) -> dict[Column, Value]:
    return {TURN: turn_text(turn), PLAYER: name}
