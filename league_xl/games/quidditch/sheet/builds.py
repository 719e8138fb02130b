"""One row of the Squad tab: a player's name and build, and the rules that they must follow."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from league_xl.core.i18n import N_, Message, msg
from league_xl.core.layout.formula import AND, IF, LEN, MAX, MIN, NOT, SUBSTITUTE, SUM, Formula
from league_xl.core.orders.order_rules import OrderRule, given
from league_xl.core.orders.table_rules import AtMost
from league_xl.core.orders.tables import YES_OR_NO, Column, Kind
from league_xl.core.problems import ProblemType, warning
from league_xl.core.typed_words import fold
from league_xl.games.quidditch.deeds import AGI, EXP, PRE, SPD, STR, Skill
from league_xl.games.quidditch.orders import Player, Who
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.sheet.shared import PLAYER, ROLE, ROLE_NUMBERS
from league_xl.games.quidditch.sheet.words import by_spelling

_SKILL_HELP = {
    AGI: N_("Agility."),
    EXP: N_("Experience."),
    STR: N_("Strength."),
    PRE: N_("Precision."),
    SPD: N_("Speed."),
}

NAME = Column(PLAYER.header, Kind.TEXT, PLAYER.help, required=True)
SKILLS = {skill: Column(skill.value, Kind.WHOLE, _SKILL_HELP[skill], high=20) for skill in Skill}
LEADERSHIP = Column(N_("Leadership"), Kind.WHOLE, N_("The captain's: what RALLY takes off each die."), high=10)
CAPTAIN = Column(N_("Captain"), Kind.CHOICE, N_("Yes for one player."), choices=YES_OR_NO)

COMMA = ProblemType("comma-in-name", N_("A name cannot have a comma, since commas separate a list of targets."))
RESERVED_NAME = ProblemType("reserved-name", N_('Orders use "{name}" as a word of their own. Choose another name.'))
SKILL_CAP = ProblemType("skill-cap", N_("A skill is from 0 to {most}."), "quidditch-6")
TOO_MUCH_LEADERSHIP = ProblemType(
    "leadership", N_("Only the captain has leadership, and {most} at most."), "quidditch-10"
)
OVER_BUDGET = ProblemType("over-budget", N_("This build takes {spent} points, and may take {most}."), "quidditch-5")
UNSPENT = warning("unspent-points", N_("This build takes {spent} of its {most} points."), "quidditch-5")
FIRST_EXP = ProblemType("first-exp", N_("A new player has {most} EXP at most."), "quidditch-8")
FIXED = ProblemType("fixed", N_("His {header} cannot be changed. Put back {value}."), "quidditch-7")
NEW_LEADERSHIP = ProblemType(
    "new-leadership", N_("A new captain has {most} points for leadership. Skills cannot move there."), "quidditch-7"
)
MOVED_TOO_MUCH = ProblemType("moved-too-much", N_("This moves {moved} points, and may move {most}."), "quidditch-7")

SKILL_CAPS = {skill: AtMost(column, SKILL_CAP, most="skill_cap") for skill, column in SKILLS.items()}


class Build(NamedTuple):
    """A `Player`, as the rules see him. The sheet makes one of a row's cells."""

    role: Formula
    role_name: Formula | Message
    skills: Mapping[Skill, Formula]
    leadership: Formula
    is_captain: Formula
    earned: Formula

    @classmethod
    def of(cls, player: Player) -> "Build":
        return cls(
            role=given(ROLE_NUMBERS[player.role]),
            role_name=msg(player.role),
            skills={skill: given(points) for skill, points in player.skills.items()},
            leadership=given(player.leadership),
            is_captain=given(player.captain),
            earned=given(player.earned),
        )

    @property
    def spent(self) -> Formula:
        return SUM(*self.skills.values(), self.leadership) - self.earned

    def budget(self, rules: Rules) -> Formula:
        return IF(self.is_captain, rules.captain_points, rules.skill_points)

    def points_left(self, rules: Rules) -> Formula:
        return self.budget(rules) - self.spent


def reserved_names() -> list[str]:
    return list(by_spelling(Who))


def name_rules(name: Formula, is_reserved: Formula) -> Iterator[OrderRule]:
    yield OrderRule(LEN(SUBSTITUTE(name, ",", "")) < LEN(name), COMMA, NAME)
    yield OrderRule(is_reserved, RESERVED_NAME, NAME, name=name)


def rules_for_name(name: str) -> Iterator[OrderRule]:
    """`name_rules`, for a name that has been read."""
    return name_rules(given(name), given(fold(name) in map(fold, reserved_names())))


def cap_rules(rules: Rules, build: Build) -> Iterator[OrderRule]:
    for skill, cap in SKILL_CAPS.items():
        yield cap.order_rule(build.skills[skill], vars(rules))


def points_rules(rules: Rules, build: Build) -> Iterator[OrderRule]:
    most_leadership = IF(build.is_captain, rules.leadership_cap, 0)
    yield OrderRule(build.leadership > most_leadership, TOO_MUCH_LEADERSHIP, LEADERSHIP, most=rules.leadership_cap)
    budget = build.budget(rules)
    yield OrderRule(build.spent > budget, OVER_BUDGET, NAME, spent=build.spent, most=budget)


def unspent_rule(rules: Rules, build: Build) -> OrderRule:
    budget = build.budget(rules)
    return OrderRule(build.spent < budget, UNSPENT, NAME, spent=build.spent, most=budget)


def newcomer_rules(rules: Rules, build: Build) -> Iterator[OrderRule]:
    yield OrderRule(build.skills[EXP] > rules.first_exp, FIRST_EXP, SKILLS[EXP], most=rules.first_exp)


def veteran_rules(rules: Rules, build: Build, before: Build) -> Iterator[OrderRule]:
    """What may change between seasons (quidditch-7)."""
    yield _fixed_rule(build.role.ne(before.role), ROLE, before.role_name)
    yield _fixed_rule(build.skills[EXP].ne(before.skills[EXP]), SKILLS[EXP], before.skills[EXP])
    leadership_changes = AND(build.is_captain, before.is_captain, build.leadership.ne(before.leadership))
    yield _fixed_rule(leadership_changes, LEADERSHIP, before.leadership)
    spare = rules.captain_points - before.spent
    yield OrderRule(AND(NOT(before.is_captain), build.leadership > spare), NEW_LEADERSHIP, LEADERSHIP, most=spare)
    moved = _moved_points(build, before)
    yield OrderRule(moved > rules.movable_points, MOVED_TOO_MUCH, NAME, moved=moved, most=rules.movable_points)


def _fixed_rule(has_changed: Formula, column: Column, old_value: Formula | Message) -> OrderRule:
    return OrderRule(has_changed, FIXED, column, header=msg(column.header), value=old_value)


def _moved_points(build: Build, before: Build) -> Formula:
    """Points that were never spent, or that a new captain gains or an old one loses, are not moved."""
    gained = SUM(*(MAX(0, build.skills[skill] - before.skills[skill]) for skill in Skill))
    lost = SUM(*(MAX(0, before.skills[skill] - build.skills[skill]) for skill in Skill))
    return MIN(gained, lost)
