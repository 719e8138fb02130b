"""Checks where the points go."""

from collections.abc import Iterator

from league_xl.core.orders.tables import YES, Column, Row, Tab
from league_xl.core.problems import Problem, ProblemType
from league_xl.games.football import problem_types
from league_xl.games.football.match.lineup import Allowance, without_zeros
from league_xl.games.football.match.repair import keeper_room, named_pools
from league_xl.games.football.model import KEEPERS, SW, Points, Zone
from league_xl.games.football.orders import Tactics
from league_xl.games.football.rules import Rules
from league_xl.games.football.sheet.tabs import HARD_PLAY, HOME, MOTIVATION, TACTICS_ZONE, TRAP


def pools(tactics: Tactics) -> dict[Column, Points]:
    named = named_pools(tactics)
    return {column: named[column.header] for column in (HOME, MOTIVATION, HARD_PLAY)}


def zone_rows(tab: Tab, problems: list[Problem]) -> dict[Zone, Row]:
    rows: dict[Zone, Row] = {}
    for row in tab.rows:
        if row.text(TACTICS_ZONE) and rows.setdefault(Zone(row.text(TACTICS_ZONE)), row) is not row:
            problems.append(problem_types.ZONE_TWICE.at(row.place(TACTICS_ZONE)))
    return rows


def read_tactics(tab: Tab, rows: dict[Zone, Row]) -> Tactics:
    home, motivation, hard_play = (
        without_zeros({zone: row.whole(column) for zone, row in rows.items()})
        for column in (HOME, MOTIVATION, HARD_PLAY)
    )
    return Tactics(home, motivation, hard_play, tab.labels.text(TRAP) == YES)


def tactics_problems(
    tab: Tab, rows: dict[Zone, Row], asked: Tactics, levels: Points, libero: bool, allowance: Allowance, rules: Rules
) -> Iterator[Problem]:
    for zone in KEEPERS:
        for column in (HOME, MOTIVATION):
            if zone in pools(asked)[column]:
                yield problem_types.BONUS_ON_KEEPER.at(rows[zone].place(column))
        if points := asked.hard_play.get(zone):
            place = rows[zone].place(HARD_PLAY)
            if zone is SW and not libero:
                yield problem_types.HARD_PLAY_ON_NOBODY.at(place)
            elif points % rules.keeper_hard_play:
                yield problem_types.ODD_HARD_PLAY.at(place, cost=rules.keeper_hard_play)
            elif points > keeper_room(levels[zone], rules):
                yield problem_types.HARD_PLAY_PAST_CAP.at(place, most=rules.max_level)
    limits: list[tuple[Column, int, ProblemType]] = [
        (HOME, allowance.home, problem_types.TOO_MUCH_HOME if allowance.home else problem_types.NOT_AT_HOME),
        (MOTIVATION, allowance.motivation, problem_types.TOO_MUCH_MOTIVATION),
        (HARD_PLAY, allowance.hard_play, problem_types.TOO_MUCH_HARD_PLAY),
    ]
    for column, most, fault in limits:
        points_by_zone = pools(asked)[column]
        count = sum(points_by_zone.values())
        if count > most:
            heaviest = max(points_by_zone, key=points_by_zone.__getitem__)
            yield fault.at(rows[heaviest].place(column), count=count, most=most)
        elif column is HOME and count < most and not tab.broken and not any(row.bad for row in tab.rows):
            yield problem_types.HOME_UNUSED.at(tab.headers.place(HOME), count=count, most=most)
    if asked.trap and libero:
        yield problem_types.TRAP_WITH_LIBERO.at(tab.labels.place(TRAP))
