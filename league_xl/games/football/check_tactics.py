"""Checks where the points go, and takes off those that cannot stand."""

from collections import Counter
from collections.abc import Iterator

from league_xl.core.i18n import Message, msg
from league_xl.core.problems import Fault, Problem
from league_xl.core.tables import YES, Column, Row, Tab
from league_xl.games.football import faults
from league_xl.games.football.lineup import without_zeros
from league_xl.games.football.model import FIELD, KEEPERS, SW, Points, Tactics, Zone
from league_xl.games.football.rules import Rules
from league_xl.games.football.tabs import HARD_PLAY, HOME, MOTIVATION, TACTICS_ZONE, TRAP
from league_xl.games.football.view import View


def pools(tactics: Tactics) -> dict[Column, Points]:
    return {HOME: tactics.home, MOTIVATION: tactics.motivation, HARD_PLAY: tactics.hard_play}


def zone_rows(tab: Tab, problems: list[Problem]) -> dict[Zone, Row]:
    rows: dict[Zone, Row] = {}
    for row in tab.rows:
        if row.text(TACTICS_ZONE) and rows.setdefault(Zone(row.text(TACTICS_ZONE)), row) is not row:
            problems.append(faults.ZONE_TWICE.at(row.place(TACTICS_ZONE)))
    return rows


def read_tactics(tab: Tab, rows: dict[Zone, Row]) -> Tactics:
    home, motivation, hard_play = (
        without_zeros({zone: row.whole(column) for zone, row in rows.items()})
        for column in (HOME, MOTIVATION, HARD_PLAY)
    )
    return Tactics(home, motivation, hard_play, tab.labels.text(TRAP) == YES)


def tactics_problems(
    view: View, tab: Tab, rows: dict[Zone, Row], asked: Tactics, levels: Points, libero: bool
) -> Iterator[Problem]:
    rules = view.rules
    for zone in KEEPERS:
        for column in (HOME, MOTIVATION):
            if zone in pools(asked)[column]:
                yield faults.BONUS_ON_KEEPER.at(rows[zone].place(column))
        if points := asked.hard_play.get(zone):
            place = rows[zone].place(HARD_PLAY)
            if zone is SW and not libero:
                yield faults.HARD_PLAY_ON_NOBODY.at(place)
            elif points % rules.keeper_hard_play:
                yield faults.ODD_HARD_PLAY.at(place, cost=rules.keeper_hard_play)
            elif points > _keeper_room(levels[zone], rules):
                yield faults.HARD_PLAY_PAST_CAP.at(place, most=rules.max_level)
    limits: list[tuple[Column, int, Fault]] = [
        (HOME, view.home_points, faults.TOO_MUCH_HOME if view.at_home else faults.NOT_AT_HOME),
        (MOTIVATION, view.motivation_allowed, faults.TOO_MUCH_MOTIVATION),
        (HARD_PLAY, rules.max_hard_play, faults.TOO_MUCH_HARD_PLAY),
    ]
    for column, most, fault in limits:
        points_by_zone = pools(asked)[column]
        count = sum(points_by_zone.values())
        if count > most:
            heaviest = max(points_by_zone, key=points_by_zone.__getitem__)
            yield fault.at(rows[heaviest].place(column), count=count, most=most)
        elif column is HOME and count < most and not tab.broken and not any(row.bad for row in tab.rows):
            yield faults.HOME_UNUSED.at(tab.headers.place(HOME), count=count, most=most)
    if asked.trap and libero:
        yield faults.TRAP_WITH_LIBERO.at(tab.labels.place(TRAP))


def _keeper_room(level: int, rules: Rules) -> int:
    """The most hard-play points that a GK or SW can take (football-49)."""
    return max(0, rules.max_level - level) * rules.keeper_hard_play


def legal_tactics(view: View, asked: Tactics, levels: Points, libero: bool) -> Tactics:
    """What is dropped carries no risk. With both a SW and the trap, the SW stays."""
    rules = view.rules
    hard_play = Counter(asked.hard_play)
    for zone in KEEPERS:
        whole_levels = hard_play[zone] - hard_play[zone] % rules.keeper_hard_play
        hard_play[zone] = min(whole_levels, _keeper_room(levels[zone], rules)) if zone is not SW or libero else 0
    return Tactics(
        _within({zone: asked.home.get(zone, 0) for zone in FIELD}, view.home_points, rules),
        _within({zone: asked.motivation.get(zone, 0) for zone in FIELD}, view.motivation_allowed, rules),
        _within(hard_play, rules.max_hard_play, rules),
        asked.trap and not libero,
    )


def _within(points: Points, most: int, rules: Rules) -> Points:
    """Takes a level at a time off the zone that has the most points."""
    points = without_zeros(points)
    while sum(points.values()) > most:
        heaviest = max(points, key=points.__getitem__)
        points[heaviest] -= rules.keeper_hard_play if heaviest in KEEPERS else 1
    return without_zeros(points)


def tactics_repairs(asked: Tactics, played: Tactics) -> list[Message]:
    repairs = [
        msg(
            "{points} in {zone} was changed from {before} to {after}.",
            points=msg(column.header),
            zone=zone.label,
            before=before.get(zone, 0),
            after=pools(played)[column].get(zone, 0),
        )
        for column, before in pools(asked).items()
        for zone in Zone
        if before.get(zone) != pools(played)[column].get(zone)
    ]
    return repairs + [msg("The offside trap was dropped.")] * (asked.trap != played.trap)
