"""Opens a season and plays its rounds."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.core.fixtures import Pairing, double_round_robin
from league_xl.core.game import Context, Note, Opening, Outcome, Stage
from league_xl.core.i18n import N_, Message, msg, nmsg
from league_xl.core.ledger import FEDERATION, Entry
from league_xl.core.problems import Fault, Place, Problem, caution
from league_xl.core.tables import Row
from league_xl.games.football import report
from league_xl.games.football.discipline import after_club_match
from league_xl.games.football.founding import taken_over
from league_xl.games.football.gates import appeals, gate, split
from league_xl.games.football.match import line_up, play
from league_xl.games.football.model import Club, Happening, Match, Orders, Result, State
from league_xl.games.football.players import after_playing, after_season, recruited, trainee_bill
from league_xl.games.football.rules import rules_from
from league_xl.games.football.view import FOUNDING

GATES, TRAINEES = N_("Gates"), N_("Trainees")
TUNED_FOR = range(9, 13)
DIVISION_OF_ONE = Fault("division-of-one", N_("Division {division} has one club. Give it an opponent, or move it."))
DIVISION_SIZE = caution(
    "division-size", N_("Division {division} has {count} clubs. The default figures are tuned for {least} to {most}.")
)


def open_season(context: Context, rosters: Mapping[int, Sequence[Row]], dice: Dice) -> Opening[State]:
    rules = rules_from(context.settings)
    problems: list[Problem] = []
    lots = {team: n for n, team in enumerate(dice.shuffled(context.teams, "lot"))}
    clubs = {team.id: Club(team.id, team.division, lots[team.id]) for team in context.teams.values()}
    clubs |= {team: taken_over(clubs[team], rows, rules, problems) for team, rows in rosters.items()}
    divisions = defaultdict(list)
    for team in dice.shuffled(clubs, "draw"):
        divisions[clubs[team].division].append(team)
    for division, teams in sorted(divisions.items()):
        if len(teams) not in TUNED_FOR:
            fault = DIVISION_OF_ONE if len(teams) == 1 else DIVISION_SIZE
            problem = fault.at(Place(), division=division, count=len(teams), least=TUNED_FOR[0], most=TUNED_FOR[-1])
            problems.append(replace(problem, team=context.teams[min(teams)].name))
    state = State(1, clubs, tuple(double_round_robin(divisions)))
    return Opening(state, 1 if rosters else FOUNDING, rules.starting_cash, problems)


def last_round(state: State) -> int:
    return state.fixtures[-1].matchday


def round_title(state: State, round_: int) -> Message:
    if round_ == FOUNDING:
        return msg("Founding of the squads")
    return msg("Matchday {day} of {days}", day=round_, days=last_round(state))


def stage(state: State, context: Context) -> Stage:
    over = context.round > last_round(state)
    title = msg("The season is over") if over else round_title(state, context.round)
    return Stage(state.season, title, bool(state.results), over)


def resolve(
    state: State, orders: Mapping[int, Orders], missed: frozenset[int], context: Context, dice: Dice
) -> Outcome[State, Match]:
    day = _Round(state, context)
    for team in sorted(orders):
        day.recruit(team, orders[team])
    for pairing in state.fixtures:
        if pairing.matchday == context.round:
            day.play(pairing, orders, dice.at("match", context.round, pairing.home, pairing.away))
    for team in sorted(missed):
        day.count_miss(team)
    if context.round == last_round(state):
        day.close_season()
    return day.outcome()


class _Round:
    """The stages of a round, and what they have produced so far."""

    def __init__(self, state: State, context: Context) -> None:
        self.state, self.context, self.rules = state, context, rules_from(context.settings)
        self.names = {team.id: team.name for team in context.teams.values()}
        self.appeal = appeals(state.clubs, state.results, self.rules)
        self.clubs = dict(state.clubs)
        self.matches: list[Match] = []
        self.entries: list[Entry] = []
        self.notes: dict[int, list[Note]] = defaultdict(list)
        self.alerts: list[Message] = []

    def recruit(self, team: int, orders: Orders) -> None:
        """The founding budget is not cash: only trainees beyond the free ones are paid for (football-16)."""
        bill = trainee_bill(self.clubs[team], sum(recruit.level == 0 for recruit in orders.recruits), self.rules)
        self.clubs[team] = recruited(self.clubs[team], orders.recruits, self.rules)
        self.notes[team] += report.recruit_notes(orders.recruits)
        if bill:
            note = nmsg("{n} trainee bought", "{n} trainees bought", bill // self.rules.trainee_price)
            self.entries.append(Entry(self.context.round, team, FEDERATION, bill, TRAINEES, "football-69", note))

    def play(self, pairing: Pairing, orders: Mapping[int, Orders], dice: Dice) -> None:
        home, away = (line_up(self.clubs[team], orders[team], self.rules) for team in (pairing.home, pairing.away))
        match = play(self.context.round, pairing, home, away, self.rules, dice)
        self.matches.append(match)
        self._pay_gate(match)
        for side in (home, away):
            before = self.clubs[side.team]
            self.clubs[side.team] = self._after_match(before, orders[side.team], match)
            self.notes[side.team] += report.match_notes(match, self.names)
            self.notes[side.team] += report.team_notes(side, self.rules)
            self.notes[side.team] += report.squad_notes(before, self.clubs[side.team])

    def _pay_gate(self, match: Match) -> None:
        appeal = self.appeal[match.home] + self.appeal[match.away]
        takings = gate(match.division, appeal, self.rules)
        note = msg(
            "{home} v {away}: appeal {appeal}, gate {gate} K",
            home=self.names[match.home],
            away=self.names[match.away],
            appeal=appeal,
            gate=takings,
        )
        for team, amount in zip((match.home, match.away), split(takings, self.rules), strict=True):
            self.entries.append(Entry(match.round, FEDERATION, team, amount, GATES, "football-98", note))

    def _after_match(self, club: Club, orders: Orders, match: Match) -> Club:
        players = []
        for player in club.players:
            own = [incident for incident in match.incidents if incident.player == player.id]
            served = after_club_match(player, own, self.rules)
            zone = orders.lineup.get(player.id)
            players.append(after_playing(served, zone, self.rules) if zone else served)
        return replace(
            club,
            players=tuple(players),
            motivation_used=club.motivation_used + sum(orders.tactics.motivation.values()),
            last_lineup=orders.lineup,
            last_trap=orders.tactics.trap,
            absence=(match.round, match.round + orders.rounds_away),
        )

    def count_miss(self, team: int) -> None:
        """The tool counts and flags; replacing the coach is the game master's decision (football-140)."""
        if self.context.round == FOUNDING:
            return
        club = self.clubs[team] = replace(self.clubs[team], missed=(*self.clubs[team].missed, self.context.round))
        count = sum(round_ >= self.context.teams[team].coached_since for round_ in club.missed)
        told = nmsg(
            "You have missed {n} order sheet this season.", "You have missed {n} order sheets this season.", count
        )
        self.notes[team].insert(0, Note(N_("Missed orders"), told))
        if count >= self.rules.missed_orders_limit:
            reason = nmsg("has missed {n} order sheet this season", "has missed {n} order sheets this season", count)
        elif self.context.round == 1:
            reason = msg("sent no orders on the first matchday")
        else:
            return
        alert = msg("{team} {reason}. You may replace its coach (football-140).", team=self.names[team], reason=reason)
        self.alerts.append(alert)

    def close_season(self) -> None:
        for team, club in self.clubs.items():
            self.clubs[team] = replace(club, players=tuple(map(after_season, club.players)))

    def outcome(self) -> Outcome[State, Match]:
        results = (*self.state.results, *map(self._result, self.matches))
        state = replace(self.state, clubs=self.clubs, results=results)
        return Outcome(state, self.matches, dict(self.notes), self.entries, self.alerts)

    def _result(self, match: Match) -> Result:
        home, away = (
            match.count(Happening.BOOKING, team) * self.rules.fair_play_booking
            + match.count(Happening.SENDING_OFF, team) * self.rules.fair_play_sending_off
            for team in (match.home, match.away)
        )
        return Result(match.round, match.home, match.away, *match.score, home, away)
