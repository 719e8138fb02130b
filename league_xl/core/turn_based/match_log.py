"""What a game's referee writes down while it plays one round of one match."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from league_xl.core.i18n import Message, msg
from league_xl.core.round import Note
from league_xl.core.turn_based.model import LogEntry


@dataclass
class MatchLog:
    names: Sequence[str] = ("", "")
    """The teams', by side."""
    by_name: bool = True
    """False for a round that version 0.1.0 played, whose lines have colours and shirts in place of names."""
    keeps_turns: bool = False
    turns: list[Any] = field(default_factory=list)
    """The public facts of each turn, if they are being kept. The line-up is turn 0."""
    entries: list[LogEntry] = field(default_factory=list)
    """What everyone may read."""
    private_notes: list[tuple[int, Note]] = field(default_factory=list)
    """Each with the one side that may read it."""
    deeds: list[tuple[int, str]] = field(default_factory=list)
    """What a house rule may count and the pitch does not show, such as a foul: the side, and the fact's name."""
    keeps_lines: bool = True
    """False in a simulation, where nobody reads the entries or the notes."""

    def add(self, turn: int, rule: str, text: Message) -> None:
        if self.keeps_lines:
            self.entries.append(LogEntry(turn, text, rule))

    def tell_side(self, side: int, topic: str, turn: int, text: Message) -> None:
        if self.keeps_lines:
            self.private_notes.append((side, Note(topic, msg("Turn {turn}. {text}", turn=turn, text=text))))
