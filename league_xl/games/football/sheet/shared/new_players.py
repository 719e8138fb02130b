"""Players who are not yet in the club: a founding squad, trainees and signings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from league_xl.core.i18n import N_, _
from league_xl.core.layout.formula import AND, IF, LEN, OR, SUMPRODUCT, Formula, Term
from league_xl.core.layout.page import Page
from league_xl.core.orders.form import UNREADABLE, Form, folded
from league_xl.core.orders.form_parts import Case, values
from league_xl.core.orders.order_rules import error_cases
from league_xl.core.orders.table_rules import AtMost, Unique
from league_xl.core.orders.tables import Row, Tab
from league_xl.core.problems import ProblemType
from league_xl.core.typed_words import fold
from league_xl.games.football.model import DF, SW, Player, Zone
from league_xl.games.football.orders import Recruit
from league_xl.games.football.rules import Rules
from league_xl.games.football.sheet.shared.columns import LEVEL, NEW_ZONE, PLAYER, POSITION
from league_xl.games.football.sheet.shared.layout import TOP
from league_xl.games.football.sheet.shared.zones import NUMBER
from league_xl.games.football.view import View

# Problems and rules

DUPLICATE_NAME = ProblemType(
    "duplicate-name", N_("The club already has a player of this name, case and accents aside. Choose another name.")
)
LEVEL_TOO_HIGH = ProblemType("level-too-high", N_("The highest level is {most}. Lower it."), "football-4")

UNIQUE_NAMES = Unique(PLAYER, DUPLICATE_NAME)
HIGHEST_LEVEL = AtMost(LEVEL, LEVEL_TOO_HIGH, most="max_level")

# Reading


class Newcomer(NamedTuple):
    """A row of the Trainees or the Buy tab, whose player may take part in this round's match."""

    row: Row
    player: Player | None
    """None if the row was refused, or says too little about him."""


def read_recruits(rows: Iterable[Row], rules: Rules, taken: Iterable[str] = ()) -> list[tuple[Row, Recruit]]:
    """The rows that give a position, and a name that is neither `taken` nor on an earlier row."""
    names = {fold(name) for name in taken}
    recruits = []
    for row in rows:
        name = row.text(PLAYER)
        if name and fold(name) not in names and row.text(POSITION):
            level = 1 if LEVEL in row.bad else min(row.whole(LEVEL), rules.max_level)
            recruits.append((row, Recruit(name, Zone(row.text(POSITION)), level)))
        names.add(fold(name))
    return recruits


# Layout


@dataclass(frozen=True)
class RecruitCells:
    name_range: Formula
    position_range: Formula
    positions: Sequence[Formula]
    cases: Sequence[list[Case]]
    """For each row, what its Check cell says of its name and position."""


@dataclass(frozen=True)
class NewcomerCells:
    """Ranges, with a cell for each row of the Trainees or the Buy tab."""

    positions: Formula
    zones: Formula
    levels: Formula
    """In the zone that he plays."""


def recruit_inputs(view: View, tab: Tab, form: Form, page: Page, top: int, used: Sequence[Formula]) -> RecruitCells:
    """The Player and Position columns. `used` tells for each row whether another of its cells is filled in."""
    count = len(used)
    name_cells = form.input(page, top, 0, PLAYER, values(tab, PLAYER, count))
    position_cells = form.input(page, top, 1, POSITION, values(tab, POSITION, count))
    position_range, positions = form.column([form.choice(cell, POSITION) for cell in position_cells])
    in_the_club = [fold(player.name) for player in view.club.players]
    all_names, names = form.column([*map(folded, name_cells), *in_the_club])
    cases = []
    for n in range(count):
        name, position = names[n], positions[n]
        has_no_position = OR(position.eq(UNREADABLE), AND(name.ne(""), position.eq(0)))
        times_named = IF(name.eq(""), 0, SUMPRODUCT(all_names.eq(name) * 1))
        cases.append(
            [
                (AND(name.eq(""), OR(position.ne(0), used[n])), _("Give him a name.")),
                name_too_long(name),
                (has_no_position, _("Choose his position from the list.")),
                *error_cases([UNIQUE_NAMES.order_rule(times_named)]),
            ]
        )
    return RecruitCells(page.down(0, top, count), position_range, positions, cases)


def name_too_long(name: Formula) -> Case:
    return LEN(name) > PLAYER.length, _("A name has {most} letters at most.").format(most=PLAYER.length)


def zone_inputs(tab: Tab, form: Form, page: Page, at: int, count: int) -> list[Formula]:
    """The Zone column of a round with a match, as zone numbers."""
    cells = form.input(page, TOP, at, NEW_ZONE, values(tab, NEW_ZONE, count))
    return [form.choice(cell, NEW_ZONE) for cell in cells]


def plays_at(rules: Rules, position: Formula, zone: Formula, level: Term) -> Formula:
    """His level in that zone, as `level_in` has it, or nothing if he does not play."""
    at_ease = OR(zone.eq(position), AND(position.eq(NUMBER[SW]), zone.eq(NUMBER[DF])))
    return IF(zone > 0, IF(at_ease, 0, -rules.position_loss) + level, "")
