"""The options of `round` and `check`."""

from dataclasses import dataclass

from league_xl.core.typed_words import tidy
from league_xl.office.corrections.master_edits import OnEdits


@dataclass(frozen=True)
class Options:
    use_defaults: bool = False
    force: bool = False
    accepted: tuple[str, ...] = ()
    edits: OnEdits = OnEdits.STOP

    def words(self) -> tuple[str, ...]:
        """As they are typed."""
        flags = {
            "--use-defaults": self.use_defaults,
            "--force": self.force,
            "--accept-edits": self.edits is OnEdits.ACCEPT,
            "--discard-edits": self.edits is OnEdits.DISCARD,
        }
        words = [flag for flag, given in flags.items() if given]
        for file in self.accepted:
            words += ["--accept", tidy(file)]
        return tuple(words)
