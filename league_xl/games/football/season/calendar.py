"""Draws a season: its rounds, its fixtures and its cup."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from league_xl.core.competition.cup import first_pairs, stage_name, stages
from league_xl.core.competition.fixtures import double_round_robin
from league_xl.core.dice import Dice
from league_xl.core.i18n import Message, msg
from league_xl.games.football.model import Day, Division, Fixture, Phase, State
from league_xl.games.football.rules import Rules
from league_xl.games.football.season import cup


def drawn(
    state: State, first_round: int, wishes: Mapping[int, str], rules: Rules, dice: Dice, *, founding: bool = False
) -> State:
    """`wishes` are the rounds to which the game master has given a competition.

    With `founding`, the first round is a founding one even if every club has a squad.
    """
    lots = {team: n for n, team in enumerate(dice.shuffled(state.clubs, "lot"))}
    divisions: dict[Division, list[int]] = defaultdict(list)
    for team in dice.shuffled(state.clubs, "draw"):
        divisions[state.clubs[team].division].append(team)
    pairings = double_round_robin([divisions[division] for division in sorted(divisions)])
    founding = founding or any(not club.players for club in state.clubs.values())
    days = [Day(first_round, Phase.FOUNDING)] if founding else []
    days += _days(first_round + len(days), pairings[-1].matchday, len(state.clubs), wishes, rules)
    rounds = {day.number: day.round for day in days if day.phase is Phase.LEAGUE}
    state = replace(
        state,
        clubs={team: replace(state.clubs[team], lot=lots[team]) for team in sorted(state.clubs)},
        days=tuple(days),
        fixtures=tuple(Fixture(rounds[p.matchday], p.home, p.away) for p in pairings),
        ties=(),
    )
    if any(day.phase is Phase.CUP for day in days):
        state = cup.with_stage(state, 1, first_pairs(dice.shuffled(state.clubs, "cup")), rules, dice.at("cup"))
    return state


def _days(first: int, matchdays: int, clubs: int, wishes: Mapping[int, str], rules: Rules) -> list[Day]:
    """Cup days are spread between the matchdays (football-144), and a break and an auction end each half."""
    last = stages(clubs)
    legs = (0,) if rules.cup_legs == 1 else (1, 2)
    cup_days = [*((stage, leg) for stage in range(1, last) for leg in legs), (last, 0)]
    span = range(first, first + matchdays + len(cup_days) + 1 + rules.auction_rounds)
    asked = [round_ for round_ in span if wishes.get(round_) == Phase.CUP]
    if clubs < rules.cup_min_clubs and not asked:
        cup_days = []
    total, played = len(cup_days), 0
    days: list[Day] = []
    while played < matchdays:
        round_, half = first + len(days), 1 + (2 * played >= matchdays)
        due = played >= max(1, (total - len(cup_days) + 1) * matchdays // (total + 1))
        unasked = len(cup_days) > sum(later > round_ for later in asked)
        wanted = round_ in asked or (due and unasked and wishes.get(round_) != Phase.LEAGUE)
        if cup_days and (wanted or played == matchdays - 1):
            stage, leg = cup_days.pop(0)
            days.append(Day(round_, Phase.CUP, half, stage, last, leg))
            continue
        played += 1
        days.append(Day(round_, Phase.LEAGUE, half, played, matchdays))
        if played in (matchdays // 2, matchdays):
            bidding = range(1, rules.auction_rounds + 1)
            days.append(Day(round_ + 1, Phase.BREAK, half))
            days += [Day(round_ + 1 + n, Phase.AUCTION, half, n, len(bidding)) for n in bidding]
    return days


def title(day: Day) -> Message:
    match day.phase:
        case Phase.FOUNDING:
            return msg("Founding of the squads")
        case Phase.LEAGUE:
            return msg("Matchday {day} of {days}", day=day.number, days=day.of)
        case Phase.BREAK:
            return msg("Mid-season break") if day.half == 1 else msg("End-of-season break")
        case Phase.AUCTION:
            return msg("Auction, round {number} of {rounds}", number=day.number, rounds=day.of)
    name = stage_name(day.number, day.of)
    return msg("{stage}, leg {leg}", stage=name, leg=day.leg) if day.leg else name
