"""All that is settled before a round's sheets are read: the office's changes, then the rulings."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from typing import Any

from league_xl.core import rulings
from league_xl.core.game import AnyGame
from league_xl.core.i18n import Message
from league_xl.core.orders.tables import Row, Tab
from league_xl.core.problems import Place, Problem, Refusal, as_warning
from league_xl.core.round import TEAM, Context, Team
from league_xl.core.rulings import NotYet, Overruled, Ruling, Verb
from league_xl.office.config.office_file import Office, read_office
from league_xl.office.config.problem_types import TOO_FEW_TEAMS
from league_xl.office.corrections import problem_types, replay
from league_xl.office.corrections.applied_rulings import AppliedRulings, described
from league_xl.office.corrections.clashes import Clashes
from league_xl.office.corrections.office_changes import amended
from league_xl.office.corrections.rulings_tab import RulingReader, refusal
from league_xl.office.output.report_notes import money_notes
from league_xl.office.storage.folder import MASTER, OFFICE, Folder
from league_xl.office.storage.league import GameData, League, Step
from league_xl.sheets.workbooks.office_book import TEAMS


@dataclass
class PendingChanges:
    league: League
    applied_rulings: AppliedRulings
    teams_before: tuple[Team, ...]
    problems: list[Problem]
    reissue: bool
    """This round's sheets are about to be written again."""
    emails: dict[int, str]
    """As they were before the office was read."""
    waiting: bool = False
    """Something in the office is to take effect once this round is played."""
    new_office: bool = False
    """A round that is played again has lost a ruling that it had."""
    keys_stopped: set[int] = field(default_factory=set)
    """The seats whose key a ruling has just stopped."""

    @property
    def context(self) -> Context:
        return self.applied_rulings.context

    def step(self, last: Step) -> Step:
        """The rulings, as a step that follows `last` and keeps its report."""
        league, applied_rulings = self.league, self.applied_rulings
        notes = dict(last.notes)
        for seat, own in applied_rulings.notes.items():
            paid = [entry for entry in applied_rulings.entries if seat in (entry.payer, entry.payee)]
            money = money_notes(seat, applied_rulings.game.money, paid, self.context.cash) if paid else ()
            notes[seat] = (*own, *notes.get(seat, ()), *money)
        return Step(
            round=last.round,
            season=applied_rulings.game.stage(applied_rulings.state, self.context).season,
            next_round=last.next_round,
            cash=dict(self.context.cash),
            version=version("league-xl"),
            settings=league.settings,
            teams=tuple(self.context.teams.values()),
            office=league.office,
            competitions=league.competitions,
            rulings=tuple(applied_rulings.rulings),
            teams_before=self.teams_before if applied_rulings.rulings else (),
            receipts=last.receipts,
            again=last.again,
            serials=last.serials,
            notes=notes,
        )

    def steps(self, last: Step) -> list[tuple[Step, GameData]]:
        applied_rulings = self.applied_rulings
        return (
            [(self.step(last), GameData(applied_rulings.state, {}, applied_rulings.events, applied_rulings.entries))]
            if applied_rulings.rulings
            else []
        )

    def drop_carried(self, tab: Tab, *, new_office: bool, without_edits: bool) -> None:
        reader = RulingReader(self.applied_rulings.game, self.league, tab, [])
        listed = {own.wording for row in tab.rows if (own := reader.worded(row))} if new_office else None
        kept = []
        for ruling in self.league.carried:
            if (
                without_edits
                if ruling.cell is None
                else ruling.cell and listed is not None and ruling.wording not in listed
            ):
                self.problems.append(problem_types.RULING_DROPPED.at(Place(), ruling=self._described(ruling)))
                self.new_office = True
            else:
                kept.append(ruling)
        self.league = replace(self.league, carried=tuple(kept))

    def apply_carried(self) -> None:
        carried, round_ = self.league.carried, self.context.round
        self.league = replace(self.league, carried=tuple(own for own in carried if own.applied > round_))
        for ruling in (own for own in carried if own.applied <= round_):
            self._apply(ruling, None)

    def apply_rows(self, tab: Tab, edits: Sequence[Row], *, keeps_its_office: bool) -> None:
        """While the office is kept, its new rulings are only listed."""
        found, applied = list[Problem](), self.league.rulings
        reader = RulingReader(self.applied_rulings.game, self.league, tab, found)
        standing, rows = reader.sort([*applied, *self.league.carried])
        if keeps_its_office:
            self.problems += map(as_warning, found)
            for ruling, row in rows:
                self._defer(ruling, row.place(rulings.VERB))
        else:
            self.problems += found
            self.league = replace(self.league, rulings=tuple(standing[: len(applied)]))
        reader.problems = self.problems
        edited = [(replace(own, cell=None), row) for row in edits if (own := reader.worded(row))]
        new = edited if keeps_its_office else [*rows, *edited]
        places = {ruling.wording: row.place(rulings.VERB) for ruling, row in new}
        clashes = Clashes(
            self.applied_rulings.game,
            self.applied_rulings.state,
            self.context,
            self.league.rulings,
            (ruling for ruling, _row in new),
        )
        for ruling, row in new:
            reader.league = self.league
            complete = reader.completed(ruling, row)
            if complete is None:
                continue
            if rival := clashes.rival_of(complete):
                self.problems.append(self._clash(row, rival, places.get(rival.wording)))
            else:
                self._apply(complete, row)

    def _clash(self, row: Row, rival: Ruling, its_place: Place | None) -> Problem:
        """With no place of its own, the rival has already been applied."""
        place, text = row.place(rulings.VERB), self._described(rival)
        if its_place:
            return problem_types.RULINGS_CLASH.at(place, ruling=text, place=str(its_place))
        its_place = replace(place, cell=rival.cell) if rival.cell else Place(MASTER, place.tab)
        team = self.league.seat_name(rival.team)
        return problem_types.CLASH_WITH_APPLIED.at(place, ruling=text, place=str(its_place), team=team)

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
        round_, place = self.context.round, row.place(rulings.VERB) if row else Place()
        ruling = replace(ruling, number=len(self.league.rulings) + 1, applied=round_)
        text = self._described(ruling)
        try:
            if ruling.round is not None and ruling.round > round_:
                raise NotYet
            self.applied_rulings.apply(ruling)
        except NotYet:
            self.waiting = self.waiting or (ruling.round or 0) <= round_ + 1
            self.problems.append(problem_types.RULING_WAITS.at(place, ruling=text))
            return
        except Overruled as overruled:
            lapsed = problem_types.RULING_LAPSED.at(place, ruling=text, reason=overruled.reason)
            self.problems.append(refusal(overruled, row) if row else lapsed)
            return
        self.league = replace(self.league.with_teams(self.context.teams), rulings=(*self.league.rulings, ruling))
        self.problems.append(
            (problem_types.RULING_MADE if self.reissue else problem_types.RULING_DUE).at(place, ruling=text)
        )
        if ruling.verb is Verb.REPLACE_COACH:
            self._stop_key(ruling, place)

    def _stop_key(self, ruling: Ruling, place: Place) -> None:
        own, mark = self.league.members[ruling.team], f"{ruling.round}/{ruling.subject}/{ruling.value}/{ruling.reason}"
        own = replace(own, since=max(own.since, ruling.applied))
        if mark not in own.handovers:
            own = replace(
                own,
                coaches=own.coaches + 1,
                former_email=self.emails.get(ruling.team, ""),
                handovers=(*own.handovers, mark),
            )
            self.keys_stopped.add(ruling.team)
            self.problems.append(replace(problem_types.NEW_KEY.at(place, team=own.team.name), team=own.team.name))
        self.league = replace(self.league, members=self.league.members | {ruling.team: own})


def office_of(folder: Folder, game: AnyGame) -> Office | Refusal:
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
    round_, emails = last.next_round, {seat: own.email for seat, own in league.members.items()}
    keeps_its_office = round_ in league.replays and not new_office
    if keeps_its_office:
        league = replay.rewound(league, round_)
    if isinstance(office, Refusal):
        problems, tab = list(office.problems), Tab(broken=True)
    else:
        (wanted, problems), tab = amended(office, league, last, state, reissue=reissue), office.sheet[rulings.TABLE]
        if keeps_its_office:
            wanted, problems = replay.contacts_only(league, wanted, problems)
        league = wanted
    applied_rulings = AppliedRulings(game, state, league.context(round_, last.cash))
    pending = PendingChanges(
        league,
        applied_rulings,
        tuple(applied_rulings.context.teams.values()),
        problems,
        reissue,
        emails,
        round_ in league.replays,
    )
    if pending.waiting:
        pending.drop_carried(tab, new_office=new_office and not tab.broken, without_edits=new_office and without_edits)
    # They wait for the round, so that the game master can still drop them then.
    if not (keeps_its_office and reissue):
        pending.apply_carried()
    pending.apply_rows(tab, edits, keeps_its_office=keeps_its_office)
    if not (keeps_its_office or isinstance(office, Refusal)):
        pending.count_teams(office.sheet[TEAMS])
    return pending
