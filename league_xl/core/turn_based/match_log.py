"""What a game's referee writes down while it plays one round of one match."""

from dataclasses import dataclass, field

from league_xl.core.i18n import Message, msg
from league_xl.core.round import Note
from league_xl.core.turn_based.model import LogEntry


@dataclass
class MatchLog:
    entries: list[LogEntry] = field(default_factory=list)
    """What everyone may read."""
    private_notes: list[tuple[int, Note]] = field(default_factory=list)
    """Each with the one side that may read it."""
    deeds: list[tuple[int, str]] = field(default_factory=list)
    """What a house rule may count and the pitch does not show, such as a foul: the side, and the fact's name."""

    def add(self, turn: int, rule: str, text: Message) -> None:
        self.entries.append(LogEntry(turn, text, rule))

    def tell_side(self, side: int, topic: str, turn: int, text: Message) -> None:
        self.private_notes.append((side, Note(topic, msg("Turn {turn}. {text}", turn=turn, text=text))))
