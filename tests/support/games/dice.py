from dataclasses import dataclass, field, replace

from league_xl.core.dice import Dice


@dataclass(frozen=True)
class Loaded(Dice):
    """Rolls `forced` faces for the given labels. A list is read by the roll's last label, which counts from 0."""

    forced: dict = field(default_factory=dict)

    def at(self, *labels):
        return replace(self, path=self.path + labels)

    def roll(self, sides, *labels):
        for wanted, face in self.forced.items():
            if set(wanted if isinstance(wanted, tuple) else [wanted]) <= {*self.path, *labels}:
                return face[labels[-1] % len(face)] if isinstance(face, list) else min(face, sides)
        return super().roll(sides, *labels)
