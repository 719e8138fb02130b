from dataclasses import dataclass, field

from league_xl.core.frozen import working_copy


@dataclass(frozen=True)
class Plan:
    rows: tuple = ()


@dataclass
class Player:
    hints: dict = field(default_factory=dict)


@dataclass
class Match:
    plan: Plan
    sides: list
    seen: set
    captain: Player


def test_a_working_copy_can_be_changed_at_any_depth_and_shares_what_cannot():
    def new():
        return Match(Plan((1,)), [[Player({1: ["A1"]})]], {1}, Player())

    original = new()
    copy = working_copy(original)
    assert copy == original
    assert copy.plan is original.plan
    copy.sides[0][0].hints[1].append("B2")
    copy.sides[0].append(Player())
    copy.seen.add(2)
    copy.captain.hints = {2: []}
    assert original == new()
