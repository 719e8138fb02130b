"""Draws a season, and each stage of its cup."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from league_xl.core.competition.cup import first_pairs, stages
from league_xl.core.competition.fixtures import double_round_robin
from league_xl.core.dice import Dice
from league_xl.core.orders.tables import YES
from league_xl.core.turn_based.model import Day, DayKind, Fixture, Pool, Rules, Season, Tie

FEWEST_TEAMS = 2


def with_company(pools: Mapping[int, Pool]) -> dict[int, Pool]:
    """A team that would be alone in its division joins the nearest other."""
    seats = dict(sorted(pools.items()))
    for team, own in seats.items():
        sizes = Counter(seats.values())
        if sizes[seats[team]] == 1 and len(sizes) > 1:
            seats[team] = min(sizes.keys() - {own}, key=lambda pool: (abs(pool[0] - own[0]), sizes[pool], pool))
    return seats


def undrawn(season: Season, pools: Mapping[int, Pool]) -> Season:
    """A season that has only its round of squads, after which it will be drawn."""
    return replace(season, pools=dict(pools), lots=tuple(pools), days=(Day(DayKind.SQUADS),), fixtures=(), ties=())


def drawn(season: Season, rules: Rules, dice: Dice, *, squads: bool) -> Season:
    """The league, then the cup. Who goes first is drawn, and reversed in the return match."""
    if len(season.pools) < FEWEST_TEAMS:
        return undrawn(season, season.pools)
    pools, order = with_company(season.pools), dice.shuffled(season.pools, "draw")
    pairings = double_round_robin(
        [[team for team in order if pools[team] == pool] for pool in sorted(set(pools.values()))]
    )
    half = pairings[-1].matchday // 2
    league = [Day(DayKind.LEAGUE, n + 1, half * rules.meetings) for n in range(half * rules.meetings)]
    # The draw is made for the pair, and hands the start to the same ground's side both times: so to each team once.
    fixtures = tuple(
        Fixture(league[p.matchday - 1], p.home, p.away, dice.roll(2, "first", *sorted((p.home, p.away))) - 1)
        for p in pairings
        if p.matchday <= len(league)
    )
    cup = [Day(DayKind.CUP, n + 1, stages(len(pools))) for n in range(stages(len(pools)) * (rules.cup == YES))]
    days = (*[Day(DayKind.SQUADS)] * squads, *league, *cup)
    season = replace(
        season, pools=pools, lots=tuple(dice.shuffled(pools, "lot")), days=days, fixtures=fixtures, ties=()
    )
    return with_stage(season, cup[0], first_pairs(dice.shuffled(pools, "cup")), dice) if cup else season


def with_stage(season: Season, day: Day, pairs: Sequence[tuple[int, int | None]], dice: Dice) -> Season:
    ties = (Tie(day.number, first, second) for first, second in pairs)
    fixtures = (
        Fixture(day, home, away, dice.roll(2, "first in cup", day.number, home) - 1) for home, away in pairs if away
    )
    return replace(season, ties=(*season.ties, *ties), fixtures=(*season.fixtures, *fixtures))


def next_day(season: Season, dice: Dice) -> Season:
    season = replace(season, today=season.today + 1)
    if season.over or season.day.kind is not DayKind.CUP or season.day.number == 1:
        return season
    winners = [season.winner(tie) or tie.first for tie in season.ties if tie.stage == season.day.number - 1]
    return with_stage(season, season.day, list(zip(winners[::2], winners[1::2], strict=True)), dice)
