"""All that is settled before a round's sheets are read: the office's changes, then the rulings."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from typing import Any

from league_xl.core import rulings
from league_xl.core.game import AnyGame
from league_xl.core.i18n import Message, msg
from league_xl.core.orders.tables import Row, Tab
from league_xl.core.problems import Place, Problem, Refusal, as_warning
from league_xl.core.round import TEAM, Context, Note, Team
from league_xl.core.rulings import NotYet, Overruled, Ruling, Verb
from league_xl.office.config.office_file import Office, read_office
from league_xl.office.config.problem_types import TOO_FEW_TEAMS
from league_xl.office.corrections import problem_types, replay
from league_xl.office.corrections.applied_rulings import AppliedRulings, described
from league_xl.office.corrections.clashes import Clashes
from league_xl.office.corrections.office_changes import amended
from league_xl.office.corrections.rulings_tab import RulingReader, RulingRow, overruled_problem
from league_xl.office.output.report_notes import money_notes
from league_xl.office.storage.folder import MASTER, OFFICE, Folder
from league_xl.office.storage.league import GameData, League, Step


@dataclass
class PendingChanges:
    """The league as it will be once the office's changes and the due rulings are recorded."""

    league: League
    applied: AppliedRulings
    teams_before: tuple[Team, ...]
    """As the rulings found them."""
    problems: list[Problem]
    reissue: bool
    """This round's sheets are about to be written again."""
    old_emails: dict[int, str]
    """As they were before the office was read."""
    more_after_round: bool = False
    """Something in the office is to take effect once this round is played."""
    dropped_a_ruling: bool = False
    """A round that is played again has lost a ruling that it had."""
    keys_stopped: set[int] = field(default_factory=set)
    """The seats whose key a ruling has just stopped."""

    @property
    def game(self) -> AnyGame:
        return self.applied.game

    @property
    def state(self) -> Any:
        return self.applied.state

    @property
    def context(self) -> Context:
        return self.applied.context

    def step(self, last: Step) -> Step:
        """The rulings, as a step that follows `last` and keeps its report."""
        return Step(
            round=last.round,
            season=self.game.stage(self.state, self.context).season,
            next_round=last.next_round,
            cash=dict(self.context.cash),
            version=version("league-xl"),
            settings=self.league.settings,
            teams=tuple(self.context.teams.values()),
            office=self.league.office,
            house_rules=self.league.house_rules,
            competitions=self.league.competitions,
            rulings=tuple(self.applied.rulings),
            teams_before=self.teams_before if self.applied.rulings else (),
            receipts=last.receipts,
            again=last.again,
            serials=last.serials,
            notes=self._notes(last),
        )

    def _notes(self, last: Step) -> dict[int, tuple[Note, ...]]:
        notes = dict(last.notes)
        for seat, ruling_notes in self.applied.notes.items():
            notes[seat] = (*ruling_notes, *notes.get(seat, ()))
            if payments := [entry for entry in self.applied.entries if seat in (entry.payer, entry.payee)]:
                notes[seat] += tuple(money_notes(seat, self.game.money, payments, self.context.cash))
        return notes

    def steps(self, last: Step) -> list[tuple[Step, GameData]]:
        """For the record: one step, or none if no ruling was applied."""
        if not self.applied.rulings:
            return []
        return [(self.step(last), GameData(self.state, {}, self.applied.events, self.applied.entries))]

    def drop_carried(self, tab: Tab, *, without_row: bool, from_master: bool) -> None:
        """Of the rulings that an undo took back, drops those whose row has gone, or those that were master edits."""
        reader = RulingReader(self.game, self.league, tab, [])
        on_the_tab = {ruling.wording for ruling in map(reader.worded, tab.rows) if ruling}
        kept = []
        for ruling in self.league.carried:
            if ruling.cell is None:
                is_dropped = from_master
            else:
                is_dropped = without_row and bool(ruling.cell) and ruling.wording not in on_the_tab
            if is_dropped:
                self.problems.append(problem_types.RULING_DROPPED.at(Place(), ruling=self._described(ruling)))
                self.dropped_a_ruling = True
                self._revise_edition_of(ruling)
            else:
                kept.append(ruling)
        self.league = replace(self.league, carried=tuple(kept))

    def apply_carried(self) -> None:
        """The rulings that an undo took back, each in the round that it first had."""
        carried, round_ = self.league.carried, self.context.round
        self.league = replace(self.league, carried=tuple(ruling for ruling in carried if ruling.applied > round_))
        for ruling in carried:
            if ruling.applied <= round_:
                self._apply(ruling, None)

    def apply_rows(self, tab: Tab, edits: Sequence[Row], *, keeps_its_office: bool) -> None:
        """The Rulings tab's new rows, then the master's edits. If the round keeps its office, the rows only wait."""
        tab_problems: list[Problem] = []
        reader = RulingReader(self.game, self.league, tab, tab_problems)
        old, new = reader.old_and_new([*self.league.rulings, *self.league.carried])
        if keeps_its_office:
            self.problems += map(as_warning, tab_problems)
            for ruling, row in new:
                self._defer(ruling, row.place(rulings.VERB))
            new = []
        else:
            self.problems += tab_problems
            self.league = replace(self.league, rulings=tuple(old[: len(self.league.rulings)]))
        reader.problems = self.problems
        for row in edits:
            if edit := reader.worded(row):
                new.append(RulingRow(replace(edit, cell=None), row))
        self._apply_together(new, reader)

    def _apply_together(self, new: Sequence[RulingRow], reader: RulingReader) -> None:
        places = {ruling.wording: row.place(rulings.VERB) for ruling, row in new}
        clashes = Clashes(self.game, self.state, self.context, self.league.rulings, [ruling for ruling, _row in new])
        for ruling, row in new:
            reader.league = self.league
            complete = reader.completed(ruling, row)
            if complete is None:
                continue
            if rival := clashes.rival_of(complete):
                self.problems.append(self._clash(row, rival, places.get(rival.wording)))
            else:
                self._apply(complete, row)

    def _clash(self, row: Row, rival: Ruling, rivals_place: Place | None) -> Problem:
        """With no place of its own, the rival has already been applied."""
        place = row.place(rulings.VERB)
        text = self._described(rival)
        if rivals_place:
            return problem_types.RULINGS_CLASH.at(place, ruling=text, place=str(rivals_place))
        rivals_place = replace(place, cell=rival.cell) if rival.cell else Place(MASTER, place.tab)
        team = self.league.seat_name(rival.team)
        return problem_types.CLASH_WITH_APPLIED.at(place, ruling=text, place=str(rivals_place), team=team)

    def count_teams(self, tab: Tab) -> None:
        """The tab alone cannot tell: a team that has left or been withdrawn may still have its row."""
        staying = [team for team in self.context.teams.values() if not (team.left or team.leaving)]
        reported = any(problem.code == TOO_FEW_TEAMS.code for problem in self.problems)
        if len(staying) < 2 and not (reported or tab.broken):
            self.problems.append(TOO_FEW_TEAMS.at(tab.headers.place(TEAM)))

    def _described(self, ruling: Ruling) -> Message:
        return described(ruling, self.league.seat_name(ruling.team))

    def _defer(self, ruling: Ruling, place: Place) -> None:
        """A key can be stopped at once, since the round's own sheets count whatever their keys."""
        self.problems.append(problem_types.OFFICE_WAITS.at(place, what=self._described(ruling), office=OFFICE))
        if ruling.verb is Verb.REPLACE_COACH and self.reissue:
            self._stop_key(replace(ruling, applied=self.context.round + 1), place)

    def _apply(self, ruling: Ruling, row: Row | None) -> None:
        """With no `row`, it was taken back by an undo."""
        round_ = self.context.round
        place = row.place(rulings.VERB) if row else Place()
        ruling = replace(ruling, number=len(self.league.rulings) + 1, applied=round_)
        text = self._described(ruling)
        try:
            if ruling.round is not None and ruling.round > round_:
                raise NotYet
            if ruling.verb is Verb.HIDE_PRESS:
                self._require_a_piece(ruling)
            self.applied.apply(ruling)
        except NotYet:
            if ruling.round is None or ruling.round <= round_ + 1:
                self.more_after_round = True
            self.problems.append(problem_types.RULING_WAITS.at(place, ruling=text))
            return
        except Overruled as overruled:
            if row:
                self.problems.append(overruled_problem(overruled, row))
            else:
                self.problems.append(problem_types.RULING_LAPSED.at(place, ruling=text, reason=overruled.reason))
            return
        self.league = replace(self.league.with_teams(self.context.teams), rulings=(*self.league.rulings, ruling))
        problem_type = problem_types.RULING_MADE if self.reissue else problem_types.RULING_DUE
        self.problems.append(problem_type.at(place, ruling=text))
        if ruling.verb is Verb.REPLACE_COACH:
            self._stop_key(ruling, place)
        self._revise_edition_of(ruling)

    def _require_a_piece(self, ruling: Ruling) -> None:
        """For a round that has been played. The next round's piece may be still to come."""
        assert ruling.round is not None
        team = self.league.seat_name(ruling.team)
        if self.league.hides_press(ruling.team, ruling.round):
            raise Overruled(rulings.ROUND, msg("The piece of {team} for that round is already hidden.", team=team))
        if ruling.round == self.context.round or ruling.team in self.league.pieces.get(ruling.round, {}):
            return
        rounds = [round_ for round_, writers in self.league.pieces.items() if ruling.team in writers]
        if not rounds:
            raise Overruled(rulings.TEAM, msg("No gazette has printed a piece of {team}.", team=team))
        reason = msg(
            "That round's gazette has no piece of {team}. Its last one is in round {round}.",
            team=team,
            round=max(rounds),
        )
        raise Overruled(rulings.ROUND, reason)

    def _revise_edition_of(self, ruling: Ruling) -> None:
        if ruling.verb is Verb.HIDE_PRESS and ruling.round is not None:
            self.league = self.league.with_revised([ruling.round], self.context.round)

    def _stop_key(self, ruling: Ruling, place: Place) -> None:
        member = self.league.members[ruling.team]
        member = replace(member, since=max(member.since, ruling.applied))
        handover = f"{ruling.round}/{ruling.subject}/{ruling.value}/{ruling.reason}"
        if handover not in member.handovers:
            member = replace(
                member,
                coaches=member.coaches + 1,
                former_email=self.old_emails.get(ruling.team, ""),
                handovers=(*member.handovers, handover),
            )
            self.keys_stopped.add(ruling.team)
            name = member.team.name
            self.problems.append(replace(problem_types.NEW_KEY.at(place, team=name), team=name))
        self.league = replace(self.league, members=self.league.members | {ruling.team: member})


def without_things_done(problems: Sequence[Problem]) -> list[Problem]:
    """For a command that is refused, and so records nothing: less the warnings which say that something is done."""
    done = (problem_types.RULING_MADE.code, problem_types.NEW_KEY.code)
    return [problem for problem in problems if problem.code not in done]


def office_of(folder: Folder, game: AnyGame) -> Office | Refusal:
    """An office that cannot be read does not stop the inbox from being checked."""
    try:
        return read_office(folder, game)
    except Refusal as refused:
        return refused


def pending_changes(
    office: Office | Refusal,
    game: AnyGame,
    league: League,
    last: Step,
    state: Any,
    *,
    reissue: bool,
    edits: Sequence[Row] = (),
    new_office: bool = False,
    without_edits: bool = False,
) -> PendingChanges:
    """A round that has been taken back keeps the office and the edits that it had, unless told otherwise."""
    round_ = last.next_round
    old_emails = {seat: member.email for seat, member in league.members.items()}
    is_replay = round_ in league.replays
    keeps_its_office = is_replay and not new_office
    if keeps_its_office:
        league = replay.rewound(league, round_)

    if isinstance(office, Refusal):
        problems = list(office.problems)
        rulings_tab = Tab(broken=True)
    else:
        wanted, problems = amended(office, league, last, state, reissue=reissue)
        if keeps_its_office:
            wanted, problems = replay.contacts_only(league, wanted, problems)
        league = wanted
        rulings_tab = office.sheet[rulings.TABLE]

    context = league.context(round_, last.cash)
    members = [member for member in league.members.values() if not member.team.left]
    changes_hands = any(member.by_computer != member.team.by_computer for member in members)
    pending = PendingChanges(
        league,
        AppliedRulings(game, state, context),
        teams_before=tuple(context.teams.values()),
        problems=problems,
        reissue=reissue,
        old_emails=old_emails,
        more_after_round=is_replay or changes_hands,
    )
    if is_replay and new_office:
        pending.drop_carried(rulings_tab, without_row=not rulings_tab.broken, from_master=without_edits)
    # They wait for the round, so that the game master can still drop them then.
    if not (keeps_its_office and reissue):
        pending.apply_carried()
    pending.apply_rows(rulings_tab, edits, keeps_its_office=keeps_its_office)
    if isinstance(office, Office) and not keeps_its_office:
        pending.count_teams(office.teams_tab)
    return pending
