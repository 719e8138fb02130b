"""Draws a season and each stage of its cup, and moves it on from day to day."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from league_xl.core.competition.cup import Pair, first_pairs, next_pairs, stages
from league_xl.core.competition.divisions import FEWEST_TEAMS, with_opponents
from league_xl.core.competition.fixtures import draw_league
from league_xl.core.dice import Dice
from league_xl.core.i18n import Message
from league_xl.core.orders.tables import YES
from league_xl.core.round import Context
from league_xl.core.turn_based.model import Day, DayKind, DrawnTie, Fixture, Pool, Rules, Season, State, as_pools


def undrawn(season: Season, pools: Mapping[int, Pool]) -> Season:
    """A season that has only its round of squads, after which it will be drawn."""
    return replace(season, pools=dict(pools), lots=tuple(pools), days=(Day(DayKind.SQUADS),), fixtures=(), ties=())


def drawn(season: Season, rules: Rules, dice: Dice, *, with_squads_round: bool = True) -> Season:
    """The round of squads, then the league, then the cup."""
    if len(season.pools) < FEWEST_TEAMS:
        return undrawn(season, season.pools)
    divisions = with_opponents(dict(sorted(season.divisions.items())))
    season = replace(
        season,
        pools=as_pools(divisions),
        lots=tuple(dice.shuffled(divisions, "lot")),
        days=(Day(DayKind.SQUADS),) if with_squads_round else (),
        ties=(),
    )
    season = _with_league(season, rules, dice)
    if rules.cup == YES:
        season = _with_cup(season, dice)
    return season


def _with_league(season: Season, rules: Rules, dice: Dice) -> Season:
    pairings = draw_league(season.divisions, dice)
    matchdays = pairings[-1].matchday // 2 * rules.meetings
    days = [Day(DayKind.LEAGUE, number, matchdays) for number in range(1, matchdays + 1)]
    fixtures = []
    for pairing in pairings:
        if pairing.matchday <= matchdays:
            first = first_in_league(pairing.home, pairing.away, dice)
            fixtures.append(Fixture(days[pairing.matchday - 1], pairing.home, pairing.away, first))
    return replace(season, days=(*season.days, *days), fixtures=tuple(fixtures))


def first_in_league(home: int, away: int, dice: Dice) -> int:
    """One roll serves both meetings. It gives the start to the same ground's side twice: so to each team once."""
    return dice.roll(2, "first", *sorted((home, away))) - 1


def first_in_cup(day: Day, home: int, dice: Dice) -> int:
    return dice.roll(2, "first in cup", day.number, home) - 1


def _with_cup(season: Season, dice: Dice) -> Season:
    final = stages(len(season.pools))
    days = [Day(DayKind.CUP, stage, final) for stage in range(1, final + 1)]
    season = replace(season, days=(*season.days, *days))
    return _with_stage(season, days[0], first_pairs(dice.shuffled(season.pools, "cup")), dice)


def _with_stage(season: Season, day: Day, pairs: Sequence[Pair], dice: Dice) -> Season:
    ties = [DrawnTie(day.number, home, away) for home, away in pairs]
    fixtures = [Fixture(day, home, away, first_in_cup(day, home, dice)) for home, away in pairs if away]
    return replace(season, ties=(*season.ties, *ties), fixtures=(*season.fixtures, *fixtures))


def next_day(season: Season, dice: Dice) -> Season:
    return with_todays_ties(replace(season, today=season.today + 1), dice)


def with_todays_ties(season: Season, dice: Dice) -> Season:
    """A later stage of the cup is drawn when its day comes, unless the office gave its ties."""
    if season.over or season.day.kind is not DayKind.CUP or season.todays_fixtures:
        return season
    return _with_stage(season, season.day, next_pairs(season.cup_ties, season.day.number - 1), dice)


def calendar(state: State, context: Context) -> dict[int, tuple[str, Message]]:
    """Nobody knows how many rounds a matchday will take, so it ends with the next round or the first kick-off."""
    season = state.season
    days = dict(season.rounds)
    if not season.over:
        days[context.round] = season.today
    if season.day.kind is DayKind.SQUADS and season.fixtures:
        days[context.round + 1] = season.today + 1
    return {round_: (season.days[day].kind.value, season.days[day].title) for round_, day in days.items()}
