"""A round's matches, and all that follows from them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from league_xl.core.competition.cup import stage_name
from league_xl.core.dice import Dice
from league_xl.core.frozen import changed
from league_xl.core.i18n import msg
from league_xl.core.money.ledger import FEDERATION
from league_xl.games.football.events import Happening, Match
from league_xl.games.football.match.discipline import after_club_match
from league_xl.games.football.match.gates import appeals, gate, split
from league_xl.games.football.match.play import Side, line_up, play
from league_xl.games.football.match.repair import lineup_repairs, playable, tactics_repairs
from league_xl.games.football.match.shootout import Taker, shootout
from league_xl.games.football.model import Fixture, Phase, Result, Tallies, Tie, Zone
from league_xl.games.football.orders import Orders, Venue
from league_xl.games.football.players import after_playing
from league_xl.games.football.season import cup, report
from league_xl.games.football.season.round_draft import CUP, GATES, RESULT, SCOUTING, SQUAD, TEAM, RoundDraft
from league_xl.games.football.view import View

_FACING = {Venue.HOME: Venue.AWAY, Venue.AWAY: Venue.HOME, Venue.NEUTRAL: Venue.NEUTRAL}


class Matchday:
    def __init__(self, draft: RoundDraft, orders: Mapping[int, Orders], views: Mapping[int, View], dice: Dice) -> None:
        self.draft, self.orders, self.views, self.dice = draft, dict(orders), views, dice
        state = draft.state
        self.appeal = appeals(state.clubs, state.played(Phase.LEAGUE), draft.rules)
        self.results = list(state.results)
        self.ties = list(state.ties)
        self.goals, self.kept_goal, self.conceded = (_copy(t) for t in (state.goals, state.kept_goal, state.conceded))
        self.watched: dict[int, tuple[Side, Side]] = {}
        # Counted before the gates come in, as on the coach's sheet.
        self.scouting_money = {team: draft.spare(draft.clubs[team]) for team, own in orders.items() if own.scouting}

    def play(self) -> None:
        draft, day = self.draft, self.draft.day
        for fixture in [*(f for f in draft.state.fixtures if f.round == day.round), *self._friendlies()]:
            self._match(fixture)
        for team in sorted(self.orders):
            self._scout(team)
        draft.set(
            results=tuple(self.results),
            ties=tuple(self.ties),
            goals=self.goals,
            kept_goal=self.kept_goal,
            conceded=self.conceded,
        )
        if day.decides_ties and day.number < day.of:
            winners = [tie.winner for tie in self.ties if tie.stage == day.number and tie.winner]
            pairs = list(zip(winners[::2], winners[1::2], strict=True))
            state = cup.with_stage(draft.state, day.number + 1, pairs, draft.rules, self.dice.at("cup"))
            draft.set(ties=state.ties, fixtures=state.fixtures)

    def _friendlies(self) -> Iterator[Fixture]:
        """Both clubs must name each other and agree on the venue (football-188)."""
        for team, ours in sorted((team, own.friendly) for team, own in self.orders.items() if own.friendly):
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
        draft, view, ordered = self.draft, self.views[team], self.orders[team]
        terms = [own for own in (ordered.friendly, self.orders[other].friendly) if own]
        allowance = view.allowance(terms[0].venue if terms else None, hard_play=all(own.hard_play for own in terms))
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
        for side in sides if draft.context.reports else ():
            draft.notes[side.team] += report.match_notes(match, draft.names)
            draft.notes[side.team] += report.team_notes(side, draft.rules)
        # A friendly is shown and leaves no trace (football-190).
        if fixture.phase is not Phase.FRIENDLY:
            self.watched |= dict.fromkeys((fixture.home, fixture.away), sides)
            self.results.append(self._result(match))
            for side in sides:
                self._after_match(side.team, match)

    def _pay_gate(self, match: Match) -> None:
        draft, appeal = self.draft, self.appeal[match.home] + self.appeal[match.away]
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
        draft, day = self.draft, self.draft.day
        n, tie = next(
            (n, t) for n, t in enumerate(self.ties) if t.stage == day.number and match.home in (t.first, t.second)
        )
        name = stage_name(day.number, day.of)
        if day.leg != 2:
            for side in sides:
                draft.grant(side.team, draft.rules.cup_round_money * day.number, CUP, "football-102", name)
        tie = cup.after_leg(tie, match.home, match.score, last=day.decides_ties)
        if day.decides_ties and not tie.winner:
            # No extra time (football-149).
            takers = [
                Taker(s.team, s.keeper.level, self.orders[s.team].kicks, self.orders[s.team].dives) for s in sides
            ]
            match = changed(match, shootout=shootout(takers, draft.rules, dice.at("shootout")))
            tie = _after_shootout(tie, match)
        self.ties[n] = tie
        for side in sides if tie.winner else ():
            draft.tell(
                side.team, CUP, msg("{stage}: {team} wins the tie.", stage=name, team=draft.names[tie.winner or 0])
            )
        if tie.winner and day.number == day.of:
            draft.grant(tie.winner, draft.rules.cup_winner_bonus, CUP, "football-103", cup.WINNER)
            draft.honour(cup.WINNER, tie.winner, major=True)
        return match

    def _result(self, match: Match) -> Result:
        rules = self.draft.rules
        home, away = (
            match.count(Happening.BOOKING, team) * rules.fair_play_booking
            + match.count(Happening.SENDING_OFF, team) * rules.fair_play_sending_off
            for team in (match.home, match.away)
        )
        return Result(match.round, match.home, match.away, *match.score, home, away, match.phase)

    def _after_match(self, team: int, match: Match) -> None:
        """League and cup count alike for bans, trainees and waits (football-145)."""
        draft, club, orders = self.draft, self.draft.clubs[team], self.orders[team]
        players, incidents = [], defaultdict(list)
        for incident in match.incidents:
            incidents[incident.player].append(incident)
        for player in club.players:
            served = after_club_match(player, incidents.get(player.id, ()), draft.rules)
            zone = orders.lineup.get(player.id)
            players.append(after_playing(served, zone, draft.rules) if zone else served)
        used = club.motivation_used + sum(orders.tactics.motivation.values())
        draft.change(
            team, players=tuple(players), motivation_used=used, last_lineup=orders.lineup, last_trap=orders.tactics.trap
        )
        for text in report.squad_news(club, draft.clubs[team]) if draft.context.reports else ():
            draft.tell(team, SQUAD, text)

    def _scout(self, team: int) -> None:
        """Both teams' totals with no bonus of any kind, for the paying club alone (football-131, football-132)."""
        draft, price = self.draft, self.draft.rules.scouting_price
        for target in self.orders[team].scouting:
            home, away = (draft.names[side.team] for side in self.watched[target])
            fixture = msg("{home} v {away}", home=home, away=away)
            if self.scouting_money[team] < price:
                draft.tell(team, SCOUTING, msg("{match} was not watched: you did not have the cash.", match=fixture))
                continue
            self.scouting_money[team] -= price
            draft.pay(team, FEDERATION, price, SCOUTING, "football-131", msg("A match watched"))
            for side in self.watched[target]:
                totals = {zone.value: max(0, sum(s.level for s in side.starters if s.zone is zone)) for zone in Zone}
                text = msg(
                    "{team}: GK {GK}, SW {SW}, DF {DF}, MF {MF}, FW {FW}.", team=draft.names[side.team], **totals
                )
                draft.tell(team, SCOUTING, text)


def _copy(tallies: Tallies) -> Tallies:
    return {division: dict(own) for division, own in tallies.items()}


def _add(tallies: Tallies, division: str, player: str, count: int) -> None:
    own = tallies.setdefault(division, {})
    own[player] = own.get(player, 0) + count


def _after_shootout(tie: Tie, match: Match) -> Tie:
    first, second = match.penalties if match.home == tie.first else match.penalties[::-1]
    return changed(tie, penalties=(first, second), winner=tie.first if first > second else tie.second)
