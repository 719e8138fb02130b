"""Draws a season: its rounds, its fixtures and its cup."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from league_xl.core.competition.cup import first_pairs, stage_name, stages
from league_xl.core.competition.fixtures import draw_league
from league_xl.core.dice import Dice
from league_xl.core.i18n import Message, msg
from league_xl.games.football.model import Club, Day, Fixture, Phase, State
from league_xl.games.football.rules import Rules
from league_xl.games.football.season import cup


class CupDay(NamedTuple):
    stage: int
    leg: int
    """0 for a single match, as the final always is."""
    after: int = 0
    """It is due once this many matchdays have been played."""


@dataclass
class Planner:
    """Lays out a season's rounds, one after the other."""

    first_round: int
    matchdays: int
    mid_season: int
    """The matchday that ends the first half."""
    clubs: int
    rules: Rules
    requests: Mapping[int, str]
    """The rounds to which the game master has given a competition."""
    days: list[Day] = field(default_factory=list)
    played: int = 0
    """How many of `days` are matchdays."""
    breaks: int = 0

    @property
    def next_round(self) -> int:
        return self.first_round + len(self.days)

    @property
    def half(self) -> int:
        return 2 if self.breaks else 1

    @property
    def break_is_due(self) -> bool:
        return self.played == (self.matchdays if self.breaks else self.mid_season)

    @property
    def cup_requests(self) -> list[int]:
        rounds_of_play = self.matchdays + len(self.cup_days()) + 1 + self.rules.auction_rounds
        rounds = range(self.first_round, self.first_round + rounds_of_play)
        return [round_ for round_ in rounds if self.requests.get(round_) == Phase.CUP]

    @property
    def holds_a_cup(self) -> bool:
        return self.clubs >= self.rules.cup_min_clubs or bool(self.cup_requests)

    def cup_days(self) -> list[CupDay]:
        """Those of a whole cup."""
        final = stages(self.clubs)
        legs = (0,) if self.rules.cup_legs == 1 else (1, 2)
        days = [CupDay(stage, leg) for stage in range(1, final) for leg in legs]
        return self.spread([*days, CupDay(final, 0)], start=0)

    def spread(self, cup_days: Sequence[CupDay], start: int) -> list[CupDay]:
        """Evenly between the matchdays that follow `start` (football-144)."""
        left = self.matchdays - start
        gaps = len(cup_days) + 1
        return [day._replace(after=start + max(1, n * left // gaps)) for n, day in enumerate(cup_days, 1)]

    def add_matchday(self) -> None:
        self.played += 1
        self.days.append(Day(self.next_round, Phase.LEAGUE, self.half, self.played, self.matchdays))

    def add_cup_day(self, day: CupDay) -> None:
        self.days.append(Day(self.next_round, Phase.CUP, self.half, day.stage, stages(self.clubs), day.leg))

    def add_break(self) -> None:
        """With its auction."""
        self.days.append(Day(self.next_round, Phase.BREAK, self.half))
        for n in range(1, self.rules.auction_rounds + 1):
            self.days.append(Day(self.next_round, Phase.AUCTION, self.half, n, self.rules.auction_rounds))
        self.breaks += 1

    def finish(self, cup_days: Sequence[CupDay], catch_up_days: int = 0) -> None:
        """Adds the rest of the season. The catch-up days go just before the next break."""
        to_place = list(cup_days)
        while self.breaks < 2:
            if to_place and self._is_cup_day(to_place):
                self.add_cup_day(to_place.pop(0))
            elif not self.break_is_due:
                self.add_matchday()
            elif catch_up_days:
                catch_up_days -= 1
                day = Day(self.next_round, Phase.LEAGUE, self.half, self.played, self.matchdays, catch_up=True)
                self.days.append(day)
            else:
                self.add_break()

    def _is_cup_day(self, to_place: Sequence[CupDay]) -> bool:
        """The cup ends before the last matchday, unless a league has moved in with only cup ties left to play."""
        if self.break_is_due:
            return self.played == self.matchdays
        requests = self.cup_requests
        if self.next_round in requests or self.played == self.matchdays - 1:
            return True
        kept_for_requests = sum(request > self.next_round for request in requests)
        if self.requests.get(self.next_round) == Phase.LEAGUE or len(to_place) <= kept_for_requests:
            return False
        return self.played >= to_place[0].after


def drawn(
    state: State, first_round: int, requests: Mapping[int, str], rules: Rules, dice: Dice, *, founding: bool = False
) -> State:
    """`requests` are the rounds to which the game master has given a competition.

    With `founding`, the first round is a founding one even if every club has a squad.
    """
    pairings = draw_league({team: club.division for team, club in state.clubs.items()}, dice)
    days = founding_days(state, first_round, always=founding)
    matchdays = pairings[-1].matchday
    planner = Planner(first_round + len(days), matchdays, matchdays // 2, len(state.clubs), rules, requests)
    planner.finish(planner.cup_days() if planner.holds_a_cup else ())
    days += planner.days
    rounds = {day.number: day.round for day in days if day.phase is Phase.LEAGUE}
    state = replace(
        state,
        clubs=with_lots(state.clubs, dice),
        days=tuple(days),
        fixtures=tuple(Fixture(rounds[pairing.matchday], pairing.home, pairing.away) for pairing in pairings),
        ties=(),
    )
    return with_cup_drawn(state, rules, dice)


def founding_days(state: State, first_round: int, *, always: bool = False) -> list[Day]:
    """One if any club lacks a squad, and otherwise none."""
    if always or any(not club.players for club in state.clubs.values()):
        return [Day(first_round, Phase.FOUNDING)]
    return []


def with_lots(clubs: Mapping[int, Club], dice: Dice) -> dict[int, Club]:
    lots = {team: n for n, team in enumerate(dice.shuffled(clubs, "lot"))}
    return {team: replace(clubs[team], lot=lots[team]) for team in sorted(clubs)}


def with_cup_drawn(state: State, rules: Rules, dice: Dice) -> State:
    """Its first stage, if the season has cup days."""
    if not any(day.phase is Phase.CUP for day in state.days):
        return state
    return cup.with_stage(state, 1, first_pairs(dice.shuffled(state.clubs, "cup")), rules, dice.at("cup"))


def title(day: Day) -> Message:
    match day.phase:
        case Phase.FOUNDING:
            return msg("Founding of the squads")
        case Phase.LEAGUE if day.catch_up:
            return msg("Catch-up day")
        case Phase.LEAGUE:
            return msg("Matchday {day} of {days}", day=day.number, days=day.of)
        case Phase.BREAK:
            return msg("Mid-season break") if day.half == 1 else msg("End-of-season break")
        case Phase.AUCTION:
            return msg("Auction, round {number} of {rounds}", number=day.number, rounds=day.of)
    name = stage_name(day.number, day.of)
    return msg("{stage}, leg {leg}", stage=name, leg=day.leg) if day.leg else name
