"""The Orders, Reactions and Secrets tabs."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import TypeVar

from league_xl.core.i18n import N_, Message, msg
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import NO, YES, Column, Row, Sheet, Table
from league_xl.core.problems import ProblemType, suggestion
from league_xl.core.settings import words_of
from league_xl.core.turn_based.turns import EVERY_TURN, turn_words
from league_xl.core.typed_words import fold
from league_xl.games.quidditch import problem_types
from league_xl.games.quidditch.deeds import (
    BEATER,
    CHASER,
    KEEPER,
    PLAYS,
    REACTIONS,
    RIDERS,
    SEEKER,
    STANCES,
    STRATEGIES,
    Aim,
    Deed,
)
from league_xl.games.quidditch.match.reading import may_enter
from league_xl.games.quidditch.model import Flyer
from league_xl.games.quidditch.orders import Order, Plan, Player, Reaction, Rings, Who
from league_xl.games.quidditch.sheet import tabs, words
from league_xl.games.quidditch.view import View
from league_xl.games.quidditch.zones import ENTRIES, GOALS, GRID

T = TypeVar("T")
CHOICE_HELP = {
    Deed.SHOOT: N_("a ring: 13, 15 or 17"),
    Deed.PROTECT: N_("a stance from 1 to 6"),
    Deed.HARASS: N_("a skill"),
    Deed.CATCH: N_("a number, or HALVE"),
    Deed.SPOT: N_("sectors in order, such as W N C"),
}
ROLE_CELLS = {tabs.REACT: (KEEPER, CHASER, BEATER), tabs.KEEP: (KEEPER, CHASER, BEATER), tabs.REACH: (KEEPER,)}
ROLE_CELLS |= dict.fromkeys((tabs.COVER, tabs.TARGETS, tabs.LONGEST), (BEATER,))


class _Dropped(Exception):
    """The row has a fault, which has been reported."""


def may_do(player: Player, deed: Deed) -> bool:
    return player.captain if deed is Deed.RALLY else player.role in deed.spec.roles


def may_go(view: View, player: Player, move: str, *, entering: bool) -> bool:
    """Whether a move could ever be legal for him. Where a word leads is known only when the turn is played."""
    if entering:
        return player.role in (CHASER, SEEKER) and move in ENTRIES[view.assignment.side]
    return player.role is not BEATER and (
        move not in (*GRID, *GOALS) or may_enter(Flyer(0, view.assignment.side, player, 0), move)
    )


class PlanCheck:
    def __init__(self, view: View, sheet: Sheet, found: ProblemLog) -> None:
        self.view, self.sheet, self.found, self.stored = view, sheet, found, view.plan or Plan()
        # A sheet from another round may have rows for turns that have gone by.
        self.turns = turn_words(1 if sheet.borrowed else view.turn, view.rules.max_turns)

    def plan(self) -> Plan:
        """A tab that cannot be read leaves what was stored. One that the captain has deleted is empty."""
        sheet, stored, secrets = self.sheet, self.stored, self.sheet[tabs.SECRETS]
        orders = stored.orders if sheet[tabs.ORDERS].broken else tuple(self._each(tabs.ORDERS, self._order))
        reactions = (
            stored.reactions
            if sheet[tabs.REACTIONS_TAB].broken and not sheet[tabs.REACTIONS_TAB].left_out
            else tuple(self._each(tabs.REACTIONS_TAB, self._reaction))
        )
        if secrets.broken and not secrets.left_out:
            return Plan(orders, reactions, stored.shots, stored.saves, stored.restart, stored.strategies)
        chasers = {own.name: own.name for own in self.view.players if own.role is CHASER}
        restart = self.found.named(
            secrets.labels, tabs.RESTART, chasers, problem_types.UNKNOWN_WORD, msg("Choose a chaser.")
        )
        shots, saves = (self._rings(secrets.labels, column) for column in (tabs.SHOTS, tabs.SAVES))
        return Plan(orders, reactions, shots, saves, restart or "", dict(self._strategies(secrets.rows)))

    def _each(self, table: Table, read: Callable[[Row, Player, int | None], T]) -> Iterator[T]:
        """The rows that say something beyond a turn and a player."""
        for row in self.found.sound(self.sheet[table].rows):
            if all(row.values.get(column) in (None, "") for column in table.columns[2:]):
                continue
            with suppress(_Dropped):
                word = row.text(tabs.TURN) or EVERY_TURN
                self._need(
                    word in self.turns,
                    row,
                    tabs.TURN,
                    problem_types.BAD_TURN,
                    next=self.view.turn,
                    last=self.view.rules.max_turns,
                )
                self._need(bool(row.text(tabs.PLAYER)), row, tabs.PLAYER, problem_types.NO_PLAYER)
                players = {player.name: player for player in self.view.players}
                order = read(
                    row, players[self._word(row, tabs.PLAYER, players, problem_types.UNKNOWN_PLAYER)], self.turns[word]
                )
                if (self.turns[word] or self.view.turn) >= self.view.turn:
                    yield order
                else:
                    self.found.report(problem_types.TURN_GONE, row, tabs.TURN, turn=int(word))

    def _need(self, test: bool, row: Row, column: Column, fault: ProblemType, **values: int | str | Message) -> None:
        if not test:
            self.found.drop(row, column, fault, **values)
            raise _Dropped

    def _word(
        self,
        row: Row,
        column: Column,
        known: Iterable[str],
        fault: ProblemType = problem_types.UNKNOWN_WORD,
        text: str | None = None,
    ) -> str:
        """Spaces do not matter, so "PE <= 10" and "AHEAD3" are read too."""
        if not (text := row.text(column) if text is None else text):
            return ""
        options = words.by_word(known)
        exact = [word for spelt, word in options.items() if fold(spelt) == fold(text)]
        close = exact or [word for spelt, word in options.items() if words.squeezed(spelt) == words.squeezed(text)]
        if not close:
            self._need(
                False, row, column, fault, name=text, hint=suggestion(text, options, msg("Choose from the list."))
            )
        return close[0]

    def _order(self, row: Row, player: Player, turn: int | None) -> Order:
        view = self.view
        when = tuple(
            filter(None, (self._word(row, column, words.conditions(view.rules)) for column in (tabs.WHEN, tabs.ALSO)))
        )
        move, (deed, rider) = self._word(row, tabs.MOVE, words.moves(view)), self._deed(row, player)
        if move:
            self._need(
                may_go(view, player, move, entering=deed is Deed.SUB), row, tabs.MOVE, problem_types.OUT_OF_BOUNDS
            )
            self._need(deed not in (*PLAYS, Deed.REST) or rider is Deed.CARRY, row, tabs.MOVE, problem_types.NO_MOVE)
        self._need(
            bool(move) or (deed is not Deed.MOVE and rider is not Deed.CARRY), row, tabs.MOVE, problem_types.NEEDS_MOVE
        )
        self._need(
            deed.spec.aim is not Aim.NOBODY or not row.text(tabs.TARGET), row, tabs.TARGET, problem_types.NO_TARGET
        )
        target = self._word(row, tabs.TARGET, words.targets(view, player, deed), problem_types.UNKNOWN_TARGET)
        return Order(player.name, deed, turn, when, move, target, self._choice(row, deed), rider, row.whole(tabs.KEEP))

    def _deed(self, row: Row, player: Player) -> tuple[Deed, Deed | None]:
        action, foul = (Deed(row.text(column)) if row.text(column) else None for column in (tabs.ACTION, tabs.FOUL))
        self._need(bool(action or foul or row.text(tabs.MOVE)), row, tabs.ACTION, problem_types.NO_ACTION)
        self._need(
            action not in REACTIONS, row, tabs.ACTION, problem_types.IS_A_REACTION, deed=msg(action or Deed.MOVE)
        )
        if foul:
            self._need(
                action is RIDERS[foul] if foul in RIDERS else action in (None, Deed.MOVE),
                row,
                tabs.FOUL,
                problem_types.FOUL_AND_ACTION,
            )
        deed, rider = (RIDERS[foul], foul) if foul in RIDERS else (foul or action or Deed.MOVE, None)
        column = tabs.FOUL if deed is foul else tabs.ACTION if action else tabs.MOVE
        self._need(may_do(player, deed), row, column, problem_types.NOT_HIS, deed=msg(deed))
        return deed, rider

    def _choice(self, row: Row, deed: Deed) -> str:
        text, known = (
            row.text(tabs.CHOICE),
            {fold(spelt): word for spelt, word in words.by_word(words.choices(deed, self.view.rules)).items()},
        )
        choice = (
            words.sectors_from(text)
            if deed is Deed.SPOT
            else known.get(fold(text), None if text or deed is Deed.HARASS else "")
        )
        self._need(
            choice is not None,
            row,
            tabs.CHOICE,
            problem_types.BAD_CHOICE,
            what=msg(CHOICE_HELP.get(deed, N_("nothing"))),
        )
        return choice or ""

    def _reaction(self, row: Row, player: Player, turn: int | None) -> Reaction:
        view, react = self.view, row.text(tabs.REACT)
        for column, roles in ROLE_CELLS.items():
            self._need(
                player.role in roles or row.values.get(column) in (None, ""),
                row,
                column,
                problem_types.NOT_FOR_HIS_ROLE,
            )
        self._need(player.role is CHASER or react != tabs.OWN_HALF, row, tabs.REACT, problem_types.NOT_FOR_HIS_ROLE)
        keeps = dodge_words(view)
        dodge, cover = (
            self._word(row, tabs.DODGE, keeps),
            self._word(row, tabs.COVER, cover_words(view), problem_types.UNKNOWN_TARGET),
        )
        aims = words.targets(view, player, Deed.DEFLECT)
        targets = tuple(
            self._word(row, tabs.TARGETS, aims, problem_types.UNKNOWN_TARGET, own.strip())
            for own in row.text(tabs.TARGETS).split(",")
        )
        if not self.found.first(row, tabs.PLAYER, problem_types.LISTED_TWICE, (player.name, turn)):
            raise _Dropped
        keep, longest = (
            None if row.values.get(column) is None else row.whole(column) for column in (tabs.KEEP, tabs.LONGEST)
        )
        return Reaction(
            player.name,
            turn,
            dodge_keep=keeps.get(dodge, 1),
            reacts=react != NO,
            own_half=react == tabs.OWN_HALF,
            keep=keep,
            cover=cover,
            targets=tuple(filter(None, targets)),
            longest=longest,
            reach=row.text(tabs.REACH) == YES,
        )

    def _rings(self, row: Row, column: Column) -> Rings:
        if (rings := words.rings_from(row.text(column))) is None:
            self.found.drop(row, column, problem_types.BAD_RINGS)
        return rings or Rings()

    def _strategies(self, rows: list[Row]) -> Iterator[tuple[str, tuple[int, ...]]]:
        names = {own.name: own.name for own in self.view.rivals}
        for row in (row for row in self.found.sound(rows) if row.text(tabs.STRATEGIES)):
            name = self.found.named(row, tabs.OPPONENT, names, problem_types.UNKNOWN_TARGET, msg("Remove the row."))
            digits = "".join(words_of(row.text(tabs.STRATEGIES)))
            stances = tuple(stance for stance in STANCES if str(stance) in digits)
            if not len(digits) == len(stances) == STRATEGIES:
                self.found.drop(row, tabs.STRATEGIES, problem_types.BAD_STRATEGIES)
            elif name and self.found.first(row, tabs.OPPONENT, problem_types.LISTED_TWICE, name):
                yield name, stances


def dodge_words(view: View) -> dict[str, int | None]:
    return {words.Word(tabs.ALWAYS): 0, words.Word(tabs.NEVER): None, **{str(n): n for n in range(view.rules.full_pe)}}


def cover_words(view: View) -> list[str]:
    return [Who.HOLDER, Who.SEEKER, Who.KEEPER, Who.WEAKEST, *(own.name for own in view.players)]
