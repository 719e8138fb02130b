"""Applies one ruling. Like a round, it is a pure step, which `verify` can take again."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from league_xl.core import rulings
from league_xl.core.game import AnyGame
from league_xl.core.i18n import N_, Message, msg, verbatim
from league_xl.core.money.ledger import FEDERATION, Entry, balances
from league_xl.core.round import Context, Note, Outcome, Team
from league_xl.core.rulings import PAYMENTS, Overruled, Ruling, Verb
from league_xl.core.typed_words import fold

TOPIC = N_("Ruling")


@dataclass
class AppliedRulings:
    """A league between two rounds, and what the rulings so far have made of it."""

    game: AnyGame
    state: Any
    context: Context
    rulings: list[Ruling] = field(default_factory=list)
    events: list[Any] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    notes: dict[int, list[Note]] = field(default_factory=dict)

    def apply(self, ruling: Ruling) -> None:
        """One that raises has changed nothing."""
        teams, entries = dict(self.context.teams), list[Entry]()
        team, outcome = teams[ruling.team], Outcome[Any, Any](self.state)
        if ruling.verb is Verb.RENAME:
            teams[team.id] = _renamed(team, ruling.value, teams.values())
        elif team.left:
            raise Overruled(rulings.TEAM, msg("{team} has left the league.", team=team.name))
        elif ruling.verb is Verb.WITHDRAW:
            if sum(not (own.left or own.leaving) for own in teams.values() if own is not team) < 2:
                raise Overruled(rulings.TEAM, msg("A league needs at least 2 teams that stay."))
            teams[team.id] = replace(team, leaving=True, vacant=True, left=team.waiting)
        elif ruling.verb is Verb.REPLACE_COACH:
            teams[team.id] = replace(team, coached_since=self.context.round)
        elif not (ruling.verb is Verb.EXCUSE and ruling.round == self.context.round):
            for column, own in ((rulings.TEAM, team), (rulings.VALUE, teams.get(ruling.other, team))):
                if own.waiting or own.left:
                    raise Overruled(column, msg("{team} is not playing this season.", team=own.name))
            if self.game.rulings:
                outcome = self.game.rulings.apply(self.state, ruling, self.context)
            entries = [_payment(ruling, self.context.round)] * (ruling.verb in PAYMENTS)
        self.state = outcome.state
        self.context = replace(self.context, teams=teams, cash=balances(self.context.cash, entries))
        self.rulings.append(ruling)
        self.events += outcome.events
        self.entries += entries
        text = msg("{ruling}. Reason: {reason}", ruling=described(ruling, team.name), reason=ruling.reason)
        for seat in filter(None, (ruling.team, ruling.other)):
            self.notes.setdefault(seat, []).append(Note(TOPIC, text))


def described(ruling: Ruling, team: str) -> Message:
    details = ", ".join(filter(None, (ruling.subject, ruling.value)))
    text = msg("{team}: {verb}", team=team, verb=msg(ruling.verb))
    text = msg("{text} ({details})", text=text, details=details) if details else text
    return text if ruling.round is None else msg("{text}, round {round}", text=text, round=ruling.round)


def _renamed(team: Team, name: str, teams: Iterable[Team]) -> Team:
    if any(fold(name) in map(fold, other.names) for other in teams if other is not team):
        raise Overruled(rulings.VALUE, msg('The name "{name}" is taken.', name=name))
    return replace(team, name=name, former_names=tuple(own for own in team.names if own != name))


def _payment(ruling: Ruling, round_: int) -> Entry:
    payer, payee = (FEDERATION, ruling.team) if ruling.verb is Verb.GRANT else (ruling.team, ruling.other or FEDERATION)
    note = verbatim(ruling.reason.rstrip("."))
    return Entry(round_, payer, payee, ruling.amount, rulings.CATEGORY, ruling.rule, note)
