"""What the referee writes down: the lines of the log, and each turn's facts for the gazette."""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.i18n import N_, Message, msg
from league_xl.core.turn_based.match_log import MatchLog
from league_xl.games.soule.model import COLOURS, STAND_IN, Blow, Match, Push, column_name, position_of, tag
from league_xl.games.soule.turn import Action, Deed

_RULE_AND_TEXT = {
    Deed.KNOCKED_OUT: ("soule-21", N_("{player} is KO.")),
    Deed.WAITS: ("soule-7", N_("{player} waits on {column}.")),
    Deed.AT_THE_EDGE: ("soule-4", N_("{player} cannot leave the pitch, and stays on {column}.")),
    Deed.RETREATS: ("soule-4", N_("{player} retreats to {column}.")),
    Deed.ADVANCES: ("soule-4", N_("{player} advances to {column}.")),
    Deed.PUSHES: ("soule-12", N_("{player} advances to {column} and pushes the ball to {ball}.")),
    Deed.MISSES: ("soule-17", N_("{player}, on {column}, swings at {target} and misses.")),
    Deed.STRIKES: ("soule-20", N_("{player} strikes {target}, who has {pp} PP.")),
}


def log_set_up(match: Match, match_log: MatchLog) -> None:
    for side, setup in enumerate(match.setups):
        colour, columns = msg(COLOURS[side]), " ".join(str(column) for _name, column in setup)
        if match_log.by_name:
            text = msg(
                "{team} ({colour}) set up: {columns}", team=match_log.names[side], colour=colour, columns=columns
            )
        else:
            text = msg("{colour} sets up: {columns}", colour=colour, columns=columns)
        match_log.add(0, "soule-8", text)
    if match_log.keeps_turns:
        names = tuple(tuple(player.name for player in side) for side in match.sides)
        match_log.turns.append(replace(position_of(match, 0), names=names))


class TurnLog:
    """Begin it before the turn's first action, and `close` it after the last."""

    def __init__(self, match: Match, match_log: MatchLog) -> None:
        self._match = match
        self._log = match_log
        self._before = position_of(match, match.turn - 1) if match_log.keeps_turns else None
        self._pushes: list[Push] = []
        self._blows: list[Blow] = []

    def add_orders(self, orders: Sequence[Sequence[str]]) -> None:
        first = self._match.fixture.starting_side(self._match.turn)
        for side in (first, 1 - first):
            if self._log.by_name:
                text = msg("{team} play: {orders}", team=self._log.names[side], orders=" ".join(orders[side]))
            else:
                text = msg("{colour} plays: {orders}", colour=msg(COLOURS[side]), orders=" ".join(orders[side]))
            self._log.add(self._match.turn, "soule-6", text)

    def add_action(self, action: Action) -> None:
        """Just after it was carried out."""
        if not self._log.keeps_lines:
            return
        match = self._match
        side, shirt, order, deed = action
        rule, template = _RULE_AND_TEXT[deed]
        facts: dict[str, int | str | Message] = {
            "column": column_name(match.sides[side][shirt - 1].column),
            "ball": column_name(match.ball),
        }
        if deed in (Deed.MISSES, Deed.STRIKES):
            target = match.sides[1 - side][int(order) - 1]
            facts |= {"target": self._target(1 - side, order), "pp": target.pp}
            if deed is Deed.STRIKES and not target.standing:
                template = N_("{player} strikes {target}, who is KO with {pp} PP.")
        self._log.add(match.turn, rule, msg(template, player=self._player(side, shirt), **facts))
        if self._before and deed is Deed.PUSHES:
            self._pushes.append(Push(side, shirt, match.ball))
        elif self._before and deed is Deed.STRIKES:
            self._blows.append(Blow(side, shirt, int(order), self._knocks_out(side, int(order))))

    def add_goal(self, side: int) -> None:
        scorers = self._log.names[side] if self._log.by_name else msg(COLOURS[side])
        self._log.add(self._match.turn, "soule-2", msg("Goal for {colour}.", colour=scorers))

    def close(self) -> None:
        if self._before:
            after = position_of(self._match, self._match.turn)
            steps = tuple(
                tuple(new - old for old, new in zip(*columns, strict=True))
                for columns in zip(self._before.columns, after.columns, strict=True)
            )
            self._log.turns.append(replace(after, steps=steps, pushes=tuple(self._pushes), blows=tuple(self._blows)))

    def _knocks_out(self, side: int, target: int) -> bool:
        """A player who is down can be struck again, but he falls only once."""
        assert self._before
        has_fallen = any(blow.knocks_out and (blow.side, blow.target) == (side, target) for blow in self._blows)
        was_standing = self._before.pp[1 - side][target - 1] > 0 and not has_fallen
        return was_standing and not self._match.sides[1 - side][target - 1].standing

    def _player(self, side: int, shirt: int) -> Message:
        if not self._log.by_name:
            return tag(side, shirt)
        return msg(
            "{name} ({team}, no. {shirt})", name=self._name(side, shirt), team=self._log.names[side], shirt=shirt
        )

    def _target(self, side: int, shirt: str) -> Message:
        if not self._log.by_name:
            return tag(side, shirt)
        return msg("{name} (no. {shirt})", name=self._name(side, int(shirt)), shirt=shirt)

    def _name(self, side: int, shirt: int) -> str | Message:
        return self._match.sides[side][shirt - 1].name or msg(STAND_IN)
