"""Turns a sheet into legal orders, with the problems and the repairs that it took."""

from collections.abc import Sequence

from league_xl.core.i18n import msg
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Row, Sheet, Tab
from league_xl.core.round import Checked
from league_xl.core.settings import words_of
from league_xl.core.turn_based.model import Task
from league_xl.core.typed_words import fold
from league_xl.games.soule import problem_types
from league_xl.games.soule.model import Orders, Place, Player, Squad, heading
from league_xl.games.soule.rules import Rules
from league_xl.games.soule.sheet import tabs
from league_xl.games.soule.sheet.fill import default_orders, invented
from league_xl.games.soule.sheet.orders import check_plans
from league_xl.games.soule.squads import completed, fit_names, usual_setup
from league_xl.games.soule.view import View


def check(view: View, sheet: Sheet) -> Checked[Orders]:
    found, table = ProblemLog(), tabs.orders_table(view.rules.team_size)
    if view.assignment.task is Task.SQUAD:
        orders = Orders(players=_squad(view, sheet[tabs.SQUAD], found))
    else:
        setup = _setup(view, view.squad, sheet, found) if view.squad and not view.live else ()
        plans = view.plans if sheet[table].broken else check_plans(view, sheet[table], found, borrowed=sheet.borrowed)
        orders = Orders(setup=setup, plans=plans)
    return Checked(orders, found.problems, found.repairs)


def players_of(rows: Sequence[Row], rules: Rules, found: ProblemLog) -> list[Player]:
    named = [
        row
        for row in found.sound(rows)
        if found.first(row, tabs.PLAYER, problem_types.PLAYER_TWICE, fold(row.text(tabs.PLAYER)))
    ]
    return [Player(row.text(tabs.PLAYER), rules.full_pp) for row in named]


def _squad(view: View, tab: Tab, found: ProblemLog) -> tuple[Player, ...]:
    rules, players = view.rules, players_of(tab.rows, view.rules, found)
    if rules.team_size <= len(players) <= rules.squad_size:
        return tuple(players)
    if not tab.broken:
        found.report(
            problem_types.SQUAD_SIZE,
            tab.headers,
            tabs.PLAYER,
            least=rules.team_size,
            most=rules.squad_size,
            count=len(players),
        )
    found.repairs.append(msg("The squad was brought to a legal size."))
    if not players:
        return default_orders(view).players
    return (*players[: rules.squad_size], *invented(view, [p.name for p in players], rules.team_size - len(players)))


def _setup(view: View, squad: Squad, sheet: Sheet, found: ProblemLog) -> tuple[Place, ...]:
    rules, tab, usual, rows = view.rules, sheet[tabs.SETUP], usual_setup(squad, view.rules), dict[int, Row]()
    if tab.broken:
        return usual
    for row in found.sound(tab.rows):
        if row.whole(tabs.SHIRT) > rules.team_size:
            found.drop(row, tabs.SHIRT, problem_types.NO_SUCH_SHIRT, size=rules.team_size)
        elif found.first(row, tabs.SHIRT, problem_types.SHIRT_TWICE, row.whole(tabs.SHIRT)):
            rows[row.whole(tabs.SHIRT)] = row
    columns = _columns(view, rows, tab, found)
    if not sheet.borrowed:
        _overridden(rows, usual, found)
    names = {shirt: _wearer(row, squad, rules, found) for shirt, row in sorted(rows.items())}
    wanted: list[Place] = [(names.get(shirt), columns.get(shirt, away)) for shirt, (_name, away) in enumerate(usual, 1)]
    setup = completed(wanted, squad, rules)
    for shirt, ((asked, _away), (given, _same)) in enumerate(zip(wanted, setup, strict=True), 1):
        if given and not asked:
            if shirt not in rows or not rows[shirt].text(tabs.WEARER):
                found.report(problem_types.EMPTY_SHIRT, rows.get(shirt, tab.headers), tabs.WEARER, shirt=shirt)
            found.repairs.append(msg("{name} wears shirt {shirt}.", name=given, shirt=shirt))
    return setup


def _wearer(row: Row, squad: Squad, rules: Rules, found: ProblemLog) -> str | None:
    names = {player.name: player.name for player in squad.players}
    name = found.named(row, tabs.WEARER, names, problem_types.UNKNOWN_PLAYER, msg("Choose from the list."))
    if name and name not in fit_names(squad, rules):
        found.drop(row, tabs.WEARER, problem_types.UNFIT, name=name)
        return None
    return name if name and found.first(row, tabs.WEARER, problem_types.PLAYER_TWICE, name) else None


def _columns(view: View, rows: dict[int, Row], tab: Tab, found: ProblemLog) -> dict[int, int]:
    """A whole set-up pasted beside shirt 1 overrides the cells below it, which come filled in."""
    rules, half = view.rules, "G" if heading(view.assignment.side) > 0 else "D"
    typed = {shirt: (row, row.text(tabs.COLUMN)) for shirt, row in rows.items()}
    if 1 in rows and len(pasted := words_of(rows[1].text(tabs.COLUMN))) > 1:
        if len(pasted) != rules.team_size:
            found.drop(rows[1], tabs.COLUMN, problem_types.WRONG_COUNT, count=len(pasted), size=rules.team_size)
            return {}
        typed = {shirt: (rows[1], word) for shirt, word in enumerate(pasted, 1)}
    known = {f"{n}{suffix}": n for n in range(1, rules.goal_column + 1) for suffix in ("", half)}
    columns = {}
    for shirt in range(1, rules.team_size + 1):
        row, word = typed.get(shirt, (tab.headers, ""))
        if word.upper() in known:
            columns[shirt] = known[word.upper()]
        else:
            found.drop(row, tabs.COLUMN, problem_types.BAD_COLUMN, shirt=shirt, most=rules.goal_column)
    return columns


def _overridden(rows: dict[int, Row], issued: Sequence[Place], found: ProblemLog) -> None:
    """A column that the captain has typed must not be lost under a pasted set-up."""
    if 1 in rows and len(words_of(rows[1].text(tabs.COLUMN))) > 1:
        for shirt, row in rows.items():
            if shirt > 1 and row.text(tabs.COLUMN) not in ("", str(issued[shirt - 1][1])):
                found.drop(row, tabs.COLUMN, problem_types.PASTED_AND_TYPED)
