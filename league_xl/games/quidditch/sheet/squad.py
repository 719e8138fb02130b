"""The Squad tab, and the office's Rosters."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from league_xl.core.i18n import msg
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import YES, Column, Row, Tab
from league_xl.core.problems import Problem
from league_xl.core.round import TEAM
from league_xl.core.typed_words import fold
from league_xl.games.quidditch import problem_types
from league_xl.games.quidditch.deeds import EXP, STARTERS, Role, Skill
from league_xl.games.quidditch.model import Squad
from league_xl.games.quidditch.orders import Player, Who
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.sheet import tabs
from league_xl.games.quidditch.sheet.words import by_word
from league_xl.games.quidditch.squads import budget, completed, spent, usual_player
from league_xl.games.quidditch.view import View


def check_squad(view: View, tab: Tab, found: ProblemLog) -> tuple[Player, ...]:
    """A squad that cannot be repaired row by row gives way to last season's."""
    rules, known, players = view.rules, {fold(player.name): player for player in view.players}, []
    for row, typed in _typed(tab.rows, found):
        before = known.get(fold(typed.name))
        player = replace(typed, earned=before.earned if before else 0)
        if problem := build_fault(row, player, rules) or _growth_fault(row, player, before, rules):
            found.problems.append(problem)
            player = before or usual_player(typed.name, typed.role, rules, captain=typed.captain)
            template = msg("{name} keeps last season's build.", name=player.name)
            found.repairs.append(
                template if before else msg("{name} gets the usual build of his role.", name=player.name)
            )
        elif spent(player) < budget(player.captain, rules):
            found.report(problem_types.UNSPENT, row, tabs.NAME, spent=spent(player), most=budget(player.captain, rules))
        players.append(player)
    quiet = ProblemLog() if tab.broken or found.repairs else found
    if has_shape(players, tab.headers, tabs.NAME, rules, quiet):
        return tuple(players)
    found.repairs.append(msg("The squad could not stand as it was. The master's Rosters tab shows what you have."))
    mended = completed(players, view.assignment.team, rules)
    legal = not view.squad and has_shape(mended, tab.headers, tabs.NAME, rules, ProblemLog())
    return mended if legal else completed(list(view.players), view.assignment.team, rules)


def taken_over(rows: Sequence[Row], rules: Rules, problems: list[Problem]) -> Squad:
    """A veteran's EXP may be anything. What takes him past his points counts as earned."""
    found, players = ProblemLog(problems), []
    for row, typed in _typed(rows, found):
        player = replace(typed, earned=min(typed.skills[EXP], max(0, spent(typed) - budget(typed.captain, rules))))
        problems += filter(None, [build_fault(row, player, rules)])
        players.append(player)
    if len(players) == len(rows):
        has_shape(players, rows[0], TEAM, rules, found)
    return Squad(tuple(players))


def _typed(rows: Sequence[Row], found: ProblemLog) -> list[tuple[Row, Player]]:
    players = []
    for row in found.sound(rows):
        name, skills = row.text(tabs.NAME), {skill: row.whole(column) for skill, column in tabs.SKILLS.items()}
        if problem := name_fault(row, name):
            found.problems.append(problem)
            found.drop(row, tabs.NAME)
        elif found.first(row, tabs.NAME, problem_types.LISTED_TWICE, fold(name)):
            players.append(
                (
                    row,
                    Player(
                        name,
                        Role(row.text(tabs.ROLE)),
                        skills,
                        row.whole(tabs.LEADERSHIP),
                        row.text(tabs.CAPTAIN) == YES,
                    ),
                )
            )
    return players


def name_fault(row: Row, name: str) -> Problem | None:
    if "," in name:
        return problem_types.COMMA.at(row.place(tabs.NAME))
    return (
        problem_types.RESERVED_NAME.at(row.place(tabs.NAME), name=name)
        if fold(name) in map(fold, by_word(Who))
        else None
    )


def build_fault(row: Row, player: Player, rules: Rules) -> Problem | None:
    most = budget(player.captain, rules)
    if skill := next((skill for skill, points in player.skills.items() if points > rules.skill_cap), None):
        return problem_types.SKILL_CAP.at(row.place(tabs.SKILLS[skill]), most=rules.skill_cap)
    if player.leadership > rules.leadership_cap * player.captain:
        return problem_types.LEADERSHIP.at(row.place(tabs.LEADERSHIP), most=rules.leadership_cap)
    return (
        problem_types.OVER_BUDGET.at(row.place(tabs.NAME), spent=spent(player), most=most)
        if spent(player) > most
        else None
    )


def moved_points(before: Mapping[Skill, int], after: Mapping[Skill, int]) -> int:
    """Points that were never spent, or that a new captain gains or an old one loses, are not moved."""
    changes = [after[skill] - before[skill] for skill in Skill]
    return min(sum(max(0, change) for change in changes), sum(max(0, -change) for change in changes))


def _growth_fault(row: Row, player: Player, before: Player | None, rules: Rules) -> Problem | None:
    if before is None:
        too_much = player.skills[EXP] > rules.first_exp
        return problem_types.FIRST_EXP.at(row.place(tabs.SKILLS[EXP]), most=rules.first_exp) if too_much else None
    if player.role is not before.role:
        return problem_types.FIXED.at(row.place(tabs.ROLE), header=msg(tabs.ROLE.header), value=msg(before.role))
    if player.skills[EXP] != before.skills[EXP]:
        return problem_types.FIXED.at(row.place(tabs.SKILLS[EXP]), header=msg(EXP), value=before.skills[EXP])
    if player.captain and before.captain and player.leadership != before.leadership:
        return problem_types.FIXED.at(
            row.place(tabs.LEADERSHIP), header=msg(tabs.LEADERSHIP.header), value=before.leadership
        )
    if not before.captain and player.leadership > (spare := rules.captain_points - spent(before)):
        return problem_types.NEW_LEADERSHIP.at(row.place(tabs.LEADERSHIP), most=spare)
    if (moved := moved_points(before.skills, player.skills)) > rules.movable_points:
        return problem_types.MOVED_TOO_MUCH.at(row.place(tabs.NAME), moved=moved, most=rules.movable_points)
    return None


def has_shape(players: Sequence[Player], row: Row, column: Column, rules: Rules, found: ProblemLog) -> bool:
    before, most = len(found.problems), len(STARTERS) + rules.substitutes
    if any(sum(player.role is role for player in players) < STARTERS.count(role) for role in Role):
        found.report(problem_types.TOO_FEW, row, column)
    if len(players) > most:
        found.report(problem_types.TOO_MANY, row, column, most=most)
    if sum(player.captain for player in players) != 1:
        found.report(problem_types.ONE_CAPTAIN, row, tabs.CAPTAIN)
    return len(found.problems) == before
