"""Checks who plays where."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from league_xl.core.i18n import msg
from league_xl.core.orders.tables import Row, Tab
from league_xl.core.problems import Place, Problem, ProblemType, suggestion
from league_xl.core.typed_words import fold
from league_xl.games.football import problem_types
from league_xl.games.football.match.lineup import outfield_places
from league_xl.games.football.model import FIELD, GK, SW, Lineup, Player, Zone
from league_xl.games.football.players import can_play
from league_xl.games.football.rules import Rules
from league_xl.games.football.sheet.tabs import NEW_ZONE, PLAYER, ZONE
from league_xl.games.football.wording import absence


@dataclass(frozen=True)
class Asked:
    """The line-up as the coach wrote it, legal or not."""

    lineup: Lineup
    counts: Counter[Zone]
    complete: bool
    """Every row was understood, so the zones' totals are the ones that the coach meant."""


def zone_fault(position: Zone, zone: Zone) -> ProblemType | None:
    if can_play(position, zone):
        return None
    return (
        problem_types.KEEPER_OUTFIELD
        if position is GK
        else problem_types.NOT_A_KEEPER
        if zone is GK
        else problem_types.NOT_A_LIBERO
    )


def read_lineup(
    tab: Tab,
    squad: Sequence[Player],
    sold: Collection[str],
    newcomers: Sequence[tuple[Row, Player | None]],
    rules: Rules,
    problems: list[Problem],
) -> Asked:
    """A newcomer whose row is refused has no player, but holds his place, so that one slip is reported once."""
    by_name = {fold(player.name): player for player in squad}
    rows = [(row, ZONE, by_name.get(fold(row.text(PLAYER)))) for row in tab.rows]
    lineup: Lineup = {}
    counts: Counter[Zone] = Counter()
    listed = set()
    for row, column, player in [*rows, *((row, NEW_ZONE, player) for row, player in newcomers)]:
        name, zone = row.text(PLAYER), Zone(row.text(column)) if row.text(column) else None
        counts.update([zone] if zone else [])
        if name and not player and column is ZONE:
            hint = suggestion(name, (p.name for p in squad), msg("Type the name as it was on your sheet."))
            problems.append(
                (problem_types.UNKNOWN_PLAYER if zone else problem_types.STRAY_NAME).at(
                    row.place(PLAYER), name=name, hint=hint
                )
            )
        if not player:
            continue
        if player.id in listed:
            problems.append(problem_types.PLAYER_TWICE.at(row.place(PLAYER)))
        listed.add(player.id)
        if not zone:
            continue
        if reason := absence(player):
            problems.append(problem_types.UNAVAILABLE.at(row.place(column), reason=reason))
        elif fault := problem_types.SOLD_AND_FIELDED if player.id in sold else zone_fault(player.position, zone):
            problems.append(fault.at(row.place(column)))
        lineup.setdefault(player.id, zone)
    legible = (
        not tab.broken
        and not any(ZONE in row.bad for row in tab.rows)
        and not any(NEW_ZONE in row.bad for row, _p in newcomers)
    )
    if legible:
        players = [*(p for p in squad if p.id not in sold), *(player for _row, player in newcomers if player)]
        problems += _shape_problems(counts, players, tab.headers.place(ZONE), rules)
    return Asked(lineup, counts, legible and 0 < len(lineup) == counts.total())


def _shape_problems(counts: Counter[Zone], players: Sequence[Player], place: Place, rules: Rules) -> list[Problem]:
    keepers = int(any(player.available and player.position is GK for player in players))
    outfield = outfield_places(players, rules)
    problems = []
    if keepers and counts[GK] != 1:
        problems.append(problem_types.KEEPER_COUNT.at(place, count=counts[GK]))
    if counts[SW] > 1:
        problems.append(problem_types.LIBERO_COUNT.at(place, count=counts[SW]))
    if counts.total() != keepers + outfield:
        problems.append(problem_types.TEAM_SIZE.at(place, count=counts.total(), wanted=keepers + outfield))
    short = {zone: rules.zone_minimum - counts[zone] for zone in FIELD if counts[zone] < rules.zone_minimum}
    if sum(short.values()) > rules.team_size - 1 - outfield:
        problems += [
            problem_types.ZONE_SHORT.at(place, zone=z.label, least=rules.zone_minimum, count=counts[z]) for z in short
        ]
    return problems
