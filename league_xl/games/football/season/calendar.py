"""Draws a season: its rounds, its fixtures and its cup."""

from collections.abc import Mapping
from dataclasses import replace

from league_xl.core.competition.cup import first_pairs, stage_name, stages
from league_xl.core.competition.fixtures import draw_league
from league_xl.core.dice import Dice
from league_xl.core.i18n import Message, msg
from league_xl.games.football.model import Day, Fixture, Phase, State
from league_xl.games.football.rules import Rules
from league_xl.games.football.season import cup


def drawn(
    state: State, first_round: int, requests: Mapping[int, str], rules: Rules, dice: Dice, *, founding: bool = False
) -> State:
    """`requests` are the rounds to which the game master has given a competition.

    With `founding`, the first round is a founding one even if every club has a squad.
    """
    lots = {team: n for n, team in enumerate(dice.shuffled(state.clubs, "lot"))}
    pairings = draw_league({team: club.division for team, club in state.clubs.items()}, dice)
    days = []
    if founding or any(not club.players for club in state.clubs.values()):
        days.append(Day(first_round, Phase.FOUNDING))
    days += _days(first_round + len(days), pairings[-1].matchday, len(state.clubs), requests, rules)
    rounds = {day.number: day.round for day in days if day.phase is Phase.LEAGUE}
    state = replace(
        state,
        clubs={team: replace(state.clubs[team], lot=lots[team]) for team in sorted(state.clubs)},
        days=tuple(days),
        fixtures=tuple(Fixture(rounds[pairing.matchday], pairing.home, pairing.away) for pairing in pairings),
        ties=(),
    )
    if any(day.phase is Phase.CUP for day in days):
        state = cup.with_stage(state, 1, first_pairs(dice.shuffled(state.clubs, "cup")), rules, dice.at("cup"))
    return state


def _days(first_round: int, matchdays: int, clubs: int, requests: Mapping[int, str], rules: Rules) -> list[Day]:
    """Cup days are spread between the matchdays (football-144), and a break and an auction end each half."""
    legs_to_place = _cup_legs(clubs, rules)
    rounds_of_play = matchdays + len(legs_to_place) + 1 + rules.auction_rounds
    cup_requests = [n for n in range(first_round, first_round + rounds_of_play) if requests.get(n) == Phase.CUP]
    if clubs < rules.cup_min_clubs and not cup_requests:
        legs_to_place = []
    cup_days = len(legs_to_place)

    def is_cup_day(round_: int, played: int) -> bool:
        """Given how many matchdays have been played. The cup always ends before the last of them."""
        if round_ in cup_requests or played == matchdays - 1:
            return True
        kept_for_requests = sum(request > round_ for request in cup_requests)
        if requests.get(round_) == Phase.LEAGUE or len(legs_to_place) <= kept_for_requests:
            return False
        placed = cup_days - len(legs_to_place)
        return played >= max(1, (placed + 1) * matchdays // (cup_days + 1))

    days: list[Day] = []
    played = 0
    while played < matchdays:
        round_ = first_round + len(days)
        half = 1 if 2 * played < matchdays else 2
        if legs_to_place and is_cup_day(round_, played):
            stage, leg = legs_to_place.pop(0)
            days.append(Day(round_, Phase.CUP, half, stage, stages(clubs), leg))
        else:
            played += 1
            days.append(Day(round_, Phase.LEAGUE, half, played, matchdays))
            if played in (matchdays // 2, matchdays):
                days += _break_and_auction(round_ + 1, half, rules)
    return days


def _cup_legs(clubs: int, rules: Rules) -> list[tuple[int, int]]:
    """The stage and the leg of each cup day. Leg 0 is a single match, as the final always is."""
    final = stages(clubs)
    legs = (0,) if rules.cup_legs == 1 else (1, 2)
    return [*((stage, leg) for stage in range(1, final) for leg in legs), (final, 0)]


def _break_and_auction(round_: int, half: int, rules: Rules) -> list[Day]:
    bidding = [
        Day(round_ + n, Phase.AUCTION, half, n, rules.auction_rounds) for n in range(1, rules.auction_rounds + 1)
    ]
    return [Day(round_, Phase.BREAK, half), *bidding]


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
