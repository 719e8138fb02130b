"""The closed lists that an order's cells choose from. The check, the drop-downs and the formulas share them."""

import re
from collections.abc import Iterable
from enum import StrEnum

from league_xl.core.i18n import _, listed, spellings
from league_xl.core.settings import words_of
from league_xl.core.typed_words import fold
from league_xl.games.quidditch.deeds import CHASER, PASSES, RINGS, SEEKER, STANCES, Aim, Deed, Skill
from league_xl.games.quidditch.orders import (
    AHEAD,
    BALL,
    GOAL,
    HALVE,
    MARK,
    PE_AT_MOST,
    SNITCH,
    TURN_FROM,
    Player,
    Rings,
    When,
    Who,
)
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.view import View
from league_xl.games.quidditch.zones import GOALS, GRID, SECTORS, sector_letter

IN_METRES = {f"{ring}{unit}": str(ring) for ring in RINGS for unit in (" m", "m")}
"""The rulebook knows a ring by its height."""
_WEIGHT = re.compile(r"(\d\d):(\d\d?)", re.ASCII)
_CAPITAL = 0.2
"""How much wider than a digit it is."""


class Word(str):
    """One of the game's own words with a number or a name after it. As text it is the English, which orders store."""

    start: str
    end: str

    def __new__(cls, start: str, end: object = "") -> "Word":
        word = super().__new__(cls, f"{start}{end}")
        word.start, word.end = start, end if isinstance(end, str) else str(end)
        return word


def shown_word(word: object) -> str:
    """A player's name stays as it is, even if it is also a word."""
    if isinstance(word, Word):
        return _(word.start) + shown_word(word.end)
    return _(word) if isinstance(word, StrEnum) else str(word)


def shown_targets(text: str) -> str:
    """No player has the name of one of these words."""
    return listed(_(word) if word in tuple(Who) else word for word in text.split(", "))


def shown_sectors(text: str) -> str:
    """Any other Choice stays as it is."""
    return " ".join(str(sector_letter(word)) for word in text.split(" "))


def width_for(words: Iterable[object], least: float) -> float:
    """Of a column that must show any of these, in the sheet's language."""
    return max(least, *(int(len(own) + _CAPITAL * sum(map(str.isupper, own))) + 1 for own in map(shown_word, words)))


def _spellings(word: str) -> Iterable[str]:
    if isinstance(word, Word):
        return [start + end for start in spellings(word.start) for end in _spellings(word.end)]
    return spellings(word) if isinstance(word, StrEnum) else (word,)


def conditions(rules: Rules) -> list[str]:
    tired, turns = range(1, rules.full_pe), range(2, rules.max_turns + 1)
    return [*When, *(Word(PE_AT_MOST, n) for n in tired), *(Word(TURN_FROM, n) for n in turns)]


def moves(view: View) -> list[str]:
    marks = (*(who for who in Who if who is not Who.PARTNER), *(player.name for player in view.rivals))
    ahead = (Word(AHEAD, n) for n in range(1, 7))
    return [
        *map(Word, (BALL, SNITCH, GOAL)),
        *ahead,
        *(Word(MARK, name) for name in marks),
        *sorted(GRID),
        GOALS[view.assignment.side],
    ]


def targets(view: View, player: Player, deed: Deed) -> list[str]:
    if deed.spec.aim is Aim.NOBODY:
        return []
    others = [own for own in view.players if own is not player] if deed.spec.aim is Aim.FRIEND else view.rivals
    if deed is Deed.SUB:
        return [own.name for own in others if own.role is player.role]
    roles = (CHASER,) if deed in (Deed.ASSIST, Deed.STUDY) else (CHASER, SEEKER) if deed in PASSES else None
    unfit = {Who.PARTNER} if deed.spec.aim is Aim.FOE else {Who.HOLDER} if deed in PASSES else set()
    unfit |= {Who.KEEPER, *([] if SEEKER in roles else [Who.SEEKER])} if roles else set()
    return [*(who for who in Who if who not in unfit), *(own.name for own in others if not roles or own.role in roles)]


def choices(deed: Deed, rules: Rules) -> list[str]:
    """SPOT's sectors are too many to list."""
    known: dict[Deed, Iterable[object]] = {
        Deed.SHOOT: RINGS,
        Deed.PROTECT: STANCES,
        Deed.HARASS: Skill,
        Deed.CATCH: (Word(HALVE), *range(1, rules.snitch_faces + 1)),
    }
    return [word if isinstance(word, str) else str(word) for word in known.get(deed, ())]


def by_word(words: Iterable[str]) -> dict[str, str]:
    """Each word, by its spelling in every language."""
    return {spelling: str(word) for word in words for spelling in _spellings(word)}


def squeezed(word: str) -> str:
    """Without case, accents or spaces."""
    return fold(word).replace(" ", "")


def sectors_from(text: str) -> str | None:
    """O is the French for W."""
    letters = "".join(words_of(text.upper())).replace("O", "W")
    return letters if set(letters) <= SECTORS.keys() and len(set(letters)) == len(letters) else None


def rings_from(text: str) -> Rings | None:
    text = " ".join(words_of(text.lower()))
    for in_metres, ring in IN_METRES.items():
        text = text.replace(in_metres, ring)
    words, known = text.split(), {str(ring): ring for ring in RINGS}
    if known.keys() >= set(words):
        return Rings(tuple(known[word] for word in words))
    weights = {
        known[found[1]]: int(found[2]) for word in words if (found := _WEIGHT.fullmatch(word)) and found[1] in known
    }
    return (
        Rings(weights=dict(sorted(weights.items()))) if len(weights) == len(words) and any(weights.values()) else None
    )


def rings_text(rings: Rings) -> str:
    return " ".join((*map(str, rings.listed), *(f"{ring}:{weight}" for ring, weight in rings.weights.items())))
