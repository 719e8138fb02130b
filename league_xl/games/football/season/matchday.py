"""A round's matches, and all that follows from them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from league_xl.core.competition.cup import next_pairs, stage_name
from league_xl.core.dice import Dice
from league_xl.core.frozen import changed
from league_xl.core.i18n import msg
from league_xl.games.football.events import Happening, Match
from league_xl.games.football.facts import match_facts
from league_xl.games.football.match.discipline import after_club_match, fair_play_points
from league_xl.games.football.match.gates import appeals, gate, split
from league_xl.games.football.match.play import Side, line_up, play
from league_xl.games.football.match.repair import lineup_repairs, playable, tactics_repairs
from league_xl.games.football.match.shootout import Taker, shootout
from league_xl.games.football.model import Fixture, Phase, PlayerCounts, Result
from league_xl.games.football.orders import Orders, Venue
from league_xl.games.football.players import after_playing
from league_xl.games.football.season import cup, report
from league_xl.games.football.season.round_draft import CUP, GATES, RESULT, SCOUTING, SQUAD, TEAM, RoundDraft
from league_xl.games.football.view import View

_FACING = {Venue.HOME: Venue.AWAY, Venue.AWAY: Venue.HOME, Venue.NEUTRAL: Venue.NEUTRAL}


class Matchday:
    def __init__(self, draft: RoundDraft, orders: Mapping[int, Orders], views: Mapping[int, View], dice: Dice) -> None:
        state = draft.state
        self.draft = draft
        self.orders = dict(orders)
        self.views = views
        self.dice = dice
        self.appeal = appeals(state.clubs, state.played(Phase.LEAGUE), draft.rules)
        self.results = list(state.results)
        self.ties = list(state.ties)
        self.goals = _copy(state.goals)
        self.kept_goal = _copy(state.kept_goal)
        self.conceded = _copy(state.conceded)
        self.sides_by_club: dict[int, tuple[Side, Side]] = {}
        """Both teams of each club's league or cup match, for the scouts."""
        # Counted before the gates come in, as on the coach's sheet.
        self.scouting_money = {team: draft.spare(draft.clubs[team]) for team in orders if orders[team].scouting}

    def play(self) -> None:
        day = self.draft.day
        fixtures = [fixture for fixture in self.draft.state.fixtures if fixture.round == day.round]
        for fixture in [*fixtures, *self._friendlies()]:
            self._match(fixture)
        for team in sorted(self.orders):
            self._scout(team)
        self.draft.set(
            results=tuple(self.results),
            ties=tuple(self.ties),
            goals=self.goals,
            kept_goal=self.kept_goal,
            conceded=self.conceded,
        )
        if day.decides_ties and day.number < day.of:
            self._draw_next_stage()

    def _draw_next_stage(self) -> None:
        draft = self.draft
        pairs = next_pairs(self.ties, draft.day.number)
        state = cup.with_stage(draft.state, draft.day.number + 1, pairs, draft.rules, self.dice.at("cup"))
        draft.set(ties=state.ties, fixtures=state.fixtures)

    def _friendlies(self) -> Iterator[Fixture]:
        """Both clubs must name each other and agree on the venue (football-188)."""
        for team in sorted(self.orders):
            ours = self.orders[team].friendly
            if ours is None:
                continue
            other = ours.opponent
            theirs = self.orders[other].friendly
            name = self.draft.names[other]
            if not theirs or theirs.opponent != team:
                self.draft.tell(team, RESULT, msg("No friendly: {team} did not name you.", team=name))
            elif theirs.venue is not _FACING[ours.venue]:
                self.draft.tell(team, RESULT, msg("No friendly: you and {team} disagree on the venue.", team=name))
            elif ours.venue is Venue.HOME or (ours.venue is Venue.NEUTRAL and team < other):
                yield Fixture(self.draft.day.round, team, other, Phase.FRIENDLY, ours.venue is Venue.NEUTRAL)

    def _side(self, team: int, other: int) -> Side:
        """The team that was ordered, repaired if a deal, a sale or a trainee that it relied on fell through."""
        draft = self.draft
        view = self.views[team]
        ordered = self.orders[team]
        # Only a friendly has terms: its venue, and hard play if both clubs agree to it.
        terms = [friendly for friendly in (ordered.friendly, self.orders[other].friendly) if friendly]
        venue = terms[0].venue if terms else None
        allowance = view.allowance(venue, hard_play=all(friendly.hard_play for friendly in terms))
        players = draft.clubs[team].players
        lineup, tactics = playable(
            players, ordered.lineup, ordered.tactics, allowance, draft.rules, lambda: view.can_balance
        )
        if (lineup, tactics) != (ordered.lineup, ordered.tactics):
            repairs = (*lineup_repairs(ordered.lineup, lineup, players), *tactics_repairs(ordered.tactics, tactics))
            for repair in repairs:
                draft.tell(team, TEAM, msg("Repair: {repair}", repair=repair))
        self.orders[team] = changed(ordered, lineup=lineup, tactics=tactics)
        return line_up(draft.clubs[team], self.orders[team], draft.rules)

    def _match(self, fixture: Fixture) -> None:
        draft = self.draft
        dice = self.dice.at("match", fixture.round, fixture.home, fixture.away)
        sides = self._side(fixture.home, fixture.away), self._side(fixture.away, fixture.home)
        match = play(fixture, *sides, draft.rules, dice)
        if fixture.phase is Phase.LEAGUE:
            match = changed(match, division=draft.clubs[fixture.home].division)
            self._pay_gate(match)
            self._count_for_awards(match, sides)
        elif fixture.phase is Phase.CUP:
            match = self._cup_leg(match, sides, dice)
        draft.events.append(match)
        if draft.context.reports:
            for side in sides:
                draft.notes[side.team] += report.match_notes(match, draft.names)
                draft.notes[side.team] += report.team_notes(side, draft.rules)
        # A friendly is shown and leaves no trace (football-190).
        if fixture.phase is not Phase.FRIENDLY:
            self.results.append(self._result(match))
            for side in sides:
                self.sides_by_club[side.team] = sides
                self._after_match(side.team, match)
            if draft.context.house_rules:
                self._house_rules(fixture, match)

    def _pay_gate(self, match: Match) -> None:
        draft = self.draft
        appeal = self.appeal[match.home] + self.appeal[match.away]
        takings = gate(draft.clubs[match.home].division.tier, appeal, draft.rules)
        note = msg(
            "{home} v {away}: appeal {appeal}, gate {gate} K",
            home=draft.names[match.home],
            away=draft.names[match.away],
            appeal=appeal,
            gate=takings,
        )
        for team, amount in zip((match.home, match.away), split(takings, draft.rules), strict=True):
            draft.grant(team, amount, GATES, "football-98", note)

    def _count_for_awards(self, match: Match, sides: tuple[Side, Side]) -> None:
        """League matches only (football-150)."""
        division = str(match.division)
        for incident in match.incidents:
            if incident.what is Happening.GOAL and incident.player:
                _add(self.goals, division, incident.player, 1)
        for side, against in zip(sides, match.score[::-1], strict=True):
            if keeper := side.keeper.player:
                _add(self.kept_goal, division, keeper.id, 1)
                _add(self.conceded, division, keeper.id, against)

    def _cup_leg(self, match: Match, sides: tuple[Side, Side], dice: Dice) -> Match:
        draft = self.draft
        day = draft.day
        if day.leg != 2:
            # A tie pays once, at its first match.
            money = draft.rules.cup_money(day.number)
            for side in sides:
                draft.grant(side.team, money, CUP, "football-102", stage_name(day.number, day.of))
        before = cup.tie_of(self.ties, day.number, match.home)
        tie = cup.after_leg(before, match.home, match.score, last=day.decides_ties)
        if day.decides_ties and not tie.winner:
            # No extra time (football-149).
            takers = [self._taker(side) for side in sides]
            match = changed(match, shootout=shootout(takers, draft.rules, dice.at("shootout")))
            tie = cup.after_shootout(tie, match.home, match.penalties)
        self.ties[self.ties.index(before)] = tie
        if tie.winner:
            self._announce_winner(tie.winner, sides)
        return match

    def _taker(self, side: Side) -> Taker:
        orders = self.orders[side.team]
        return Taker(side.team, side.keeper.level, orders.kicks, orders.dives)

    def _announce_winner(self, winner: int, sides: tuple[Side, Side]) -> None:
        draft = self.draft
        day = draft.day
        text = msg("{stage}: {team} wins the tie.", stage=stage_name(day.number, day.of), team=draft.names[winner])
        for side in sides:
            draft.tell(side.team, CUP, text)
        if day.number == day.of:
            draft.grant(winner, draft.rules.cup_winner_bonus, CUP, "football-103", cup.WINNER)
            draft.honour(cup.WINNER, winner, major=True)

    def _result(self, match: Match) -> Result:
        home_fair_play = fair_play_points(match.cards(match.home), self.draft.rules)
        away_fair_play = fair_play_points(match.cards(match.away), self.draft.rules)
        return Result(match.round, match.home, match.away, *match.score, home_fair_play, away_fair_play, match.phase)

    def _house_rules(self, fixture: Fixture, match: Match) -> None:
        """A cup tie earns cash, but no league points."""
        cards = match.cards(match.home), match.cards(match.away)
        for team, facts in match_facts(fixture, match.score, cards).items():
            if fixture.phase is Phase.LEAGUE:
                self.draft.count_house_rules(team, facts)
            else:
                self.draft.pay_house_rules(team, facts)

    def _after_match(self, team: int, match: Match) -> None:
        """League and cup count alike for bans, trainees and waits (football-145)."""
        draft = self.draft
        club = draft.clubs[team]
        orders = self.orders[team]
        incidents = defaultdict(list)
        for incident in match.incidents:
            incidents[incident.player].append(incident)
        players = []
        for player in club.players:
            served = after_club_match(player, incidents.get(player.id, ()), draft.rules)
            zone = orders.lineup.get(player.id)
            players.append(after_playing(served, zone, draft.rules) if zone else served)
        used = club.motivation_used + sum(orders.tactics.motivation.values())
        draft.change(
            team, players=tuple(players), motivation_used=used, last_lineup=orders.lineup, last_trap=orders.tactics.trap
        )
        if draft.context.reports:
            for text in report.squad_news(club, draft.clubs[team]):
                draft.tell(team, SQUAD, text)

    def _scout(self, team: int) -> None:
        """Both teams' totals with no bonus of any kind, for the paying club alone (football-131, football-132)."""
        draft = self.draft
        price = draft.rules.scouting_price
        for target in self.orders[team].scouting:
            home, away = (draft.names[side.team] for side in self.sides_by_club[target])
            fixture = msg("{home} v {away}", home=home, away=away)
            if self.scouting_money[team] < price:
                draft.tell(team, SCOUTING, msg("{match} was not watched: you did not have the cash.", match=fixture))
                continue
            self.scouting_money[team] -= price
            draft.charge(team, price, SCOUTING, "football-131", msg("A match watched"))
            for side in self.sides_by_club[target]:
                draft.tell(team, SCOUTING, report.scouted(side, draft.names[side.team]))


def _copy(counts: PlayerCounts) -> PlayerCounts:
    return {division: dict(by_player) for division, by_player in counts.items()}


def _add(counts: PlayerCounts, division: str, player: str, count: int) -> None:
    by_player = counts.setdefault(division, {})
    by_player[player] = by_player.get(player, 0) + count
