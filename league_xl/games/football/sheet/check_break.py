"""Checks training, and a coach's wishes for next season."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from league_xl.core.orders.tables import YES, Row, Tab
from league_xl.core.typed_words import fold
from league_xl.games.football import problem_types
from league_xl.games.football.market.values import squad_points
from league_xl.games.football.model import SW
from league_xl.games.football.orders import Drill, Orders, Signing
from league_xl.games.football.season.training import even_training, room, training_bill
from league_xl.games.football.sheet import options
from league_xl.games.football.sheet.shared.reading import ProblemLog
from league_xl.games.football.sheet.tabs import AS_DEFENDER, GAIN, NEW_GAIN, NEW_NAME, REBUILD
from league_xl.games.football.view import View


def read_training(view: View, tab: Tab, found: ProblemLog) -> dict[str, tuple[Row, Drill]]:
    drills = {}
    for row, player in found.own_players(tab, view.club.players, (GAIN,)):
        drill = Drill(row.whole(GAIN), row.text(AS_DEFENDER) == YES)
        most = room(player, view.day, view.rules)
        if player.trainee_matches:
            found.drop(row, GAIN, problem_types.NOT_FORMED)
        elif drill.as_defender and player.position is not SW:
            found.drop(row, AS_DEFENDER, problem_types.NO_LIBERO_TO_CONVERT)
        elif player.libero_matches and not drill.as_defender:
            found.drop(row, AS_DEFENDER, problem_types.ONLY_AS_DEFENDER)
        else:
            if drill.levels > most:
                found.report(problem_types.OVERTRAINED, row, GAIN, most=most)
            drills[player.id] = (row, replace(drill, levels=min(most, drill.levels)))
    return drills


def within_pv(
    view: View,
    tab: Tab,
    read: dict[str, tuple[Row, Drill]],
    dealt: Collection[str],
    signed: Sequence[tuple[Row, Signing]],
    found: ProblemLog,
) -> dict[str, Drill]:
    """An excess comes off the last rows. The report lists what each player then gained."""
    players, rules = view.club.players, view.rules
    for key in dealt:
        if key in read:
            found.drop(read.pop(key)[0], GAIN, problem_types.TRAINED_AND_SOLD)
    if not tab.headers.places and not tab.rows:
        return even_training([p for p in players if p.id not in dealt], view.strongest, view.pv, view.day, rules)
    drills = {key: drill for key, (_row, drill) in read.items()}
    drills |= {signing.expected.id: Drill(row.whole(NEW_GAIN)) for row, signing in signed}
    players = (*players, *(signing.expected for _row, signing in signed))
    bill = training_bill(players, drills, rules)
    if bill > view.pv:
        found.report(problem_types.TOO_MUCH_TRAINING, tab.headers, GAIN, count=bill, most=view.pv)
    elif bill + rules.level_pv <= view.pv and not found.problems:
        found.report(problem_types.PV_UNUSED, tab.headers, GAIN, count=bill, most=view.pv)
    for key in reversed(drills):
        while drills[key].levels and training_bill(players, drills, rules) > view.pv:
            drills[key] = replace(drills[key], levels=drills[key].levels - 1)
    return {player.id: drills[player.id] for player in players if player.id in drills and drills[player.id].levels}


def read_wishes(view: View, tab: Tab, orders: Orders, found: ProblemLog) -> Orders:
    """With no such tab, the wishes of an earlier round stand."""
    cells = tab.labels
    if not cells.values or cells.bad - {NEW_NAME}:
        return orders
    rebuild, name = cells.text(REBUILD) == YES, cells.text(NEW_NAME)
    if rebuild and not view.replacement and squad_points(view.club.players) >= view.rules.rebuild_points:
        found.report(problem_types.CANNOT_REBUILD, cells, REBUILD, limit=view.rules.rebuild_points)
    if name and (not view.replacement or fold(name) in map(fold, options.taken_names(view))):
        found.drop(cells, NEW_NAME, problem_types.NAME_TAKEN if view.replacement else problem_types.NOT_A_REPLACEMENT)
        name = ""
    return replace(orders, rebuild=rebuild, new_name=name)
