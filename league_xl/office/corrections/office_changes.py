"""Brings a running league up to date with its office."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from league_xl.core import rulings
from league_xl.core.orders.tables import Row
from league_xl.core.problems import Problem
from league_xl.core.round import TEAM
from league_xl.core.typed_words import near_miss
from league_xl.office.config.house_rules import read_house_rules
from league_xl.office.config.office_file import Office, member_from, refuse_computer_as_coach
from league_xl.office.config.read_once import compared_with_start
from league_xl.office.config.rules_tab import changes_of, read_settings
from league_xl.office.config.tables_tab import with_changes
from league_xl.office.config.team_colours import with_colours
from league_xl.office.corrections import problem_types
from league_xl.office.corrections.editorials import with_editorials
from league_xl.office.corrections.handovers import Handover
from league_xl.office.corrections.rulings_tab import seats_with_renames
from league_xl.office.storage.league import League, Member, Step
from league_xl.sheets.workbooks.office_book import ABOUT, LANGUAGE, RULES
from league_xl.sheets.workbooks.order_sheet import LEAGUE
from league_xl.sheets.workbooks.tables_tab import TABLES


def amended(office: Office, league: League, last: Step, state: Any, *, reissue: bool) -> tuple[League, list[Problem]]:
    """What has a problem stays as it was. With `reissue`, this round's sheets are about to be written again."""
    game, round_ = office.game, last.next_round
    # An office may be applied twice, before a round and after it, so each time has its own list of problems.
    problems = list(office.problems)
    office = replace(office, problems=problems)
    stage = game.stage(state, league.context(round_, last.cash))
    wanted = read_settings(game, office.sheet[RULES], league.settings, problems, office.sheet[TABLES])
    changes = changes_of(game, league.settings, wanted, round_, stage.under_way, problems)
    about = office.sheet[ABOUT].labels
    name = about.text(LEAGUE) or league.name
    league = replace(
        league.with_calendar(office.deadlines),
        names=league.names if name == league.name else (*league.names, name),
        language=about.text(LANGUAGE) or league.language,
        members=_members(office, league, round_, reissue=reissue),
        settings=with_changes(league.settings, changes),
        house_rules=read_house_rules(office, league.house_rules, round_, problems),
        changes=(*league.changes, *changes),
        days_between_rounds=office.days_between_rounds,
        play_at_deadline=office.play_at_deadline,
        zone=office.zone,
        competitions=office.competitions,
        public_tabs=office.public_tabs,
    )
    league = with_editorials(league, office.gazette, last, problems, reissue=reissue)
    if office.game_tabs_pass(state, league.context(round_, last.cash)):
        league = replace(league, office=office.game_tabs)
    calendar = game.calendar.rounds(state, league.context(round_, last.cash))
    problems += office.calendar_problems(calendar, round_)
    problems += office.rhythm_problems(league, round_, reissue=reissue)
    return replace(league, as_started=compared_with_start(office, league, stage.season)), problems


def _members(office: Office, league: League, round_: int, *, reissue: bool) -> dict[int, Member]:
    """A team is known by any name that it has had, since the tool never rewrites the office."""
    tab, problems = office.teams_tab, office.problems
    seats = seats_with_renames(league, office.sheet[rulings.TABLE])
    with_a_row = {seats[name] for name in office.teams if name in seats}
    members = dict(league.members)
    for seat, member in league.members.items():
        # Deleting its row is enough for a team that has not yet joined.
        if member.team.waiting and seat not in with_a_row and not tab.broken:
            members[seat] = replace(member, team=replace(member.team, left=True))
    gone = _names_gone(league, members, with_a_row)

    first_rows: dict[int, Row] = {}
    for folded, row in office.teams.items():
        name, place = row.text(TEAM), row.place(TEAM)
        if folded not in seats:
            if gone:
                problems.append(problem_types.TEAM_RENAMED.at(place, name=name, old=near_miss(folded, gone) or gone[0]))
            else:
                refuse_computer_as_coach(row, problems)
                newcomer = with_colours(_newcomer(row, max(members) + 1), row, problems)
                members[newcomer.team.id] = newcomer
                problems.append(problem_types.TEAM_JOINS.at(place, name=name))
            continue
        seat = seats[folded]
        first_row = first_rows.setdefault(seat, row)
        withdrawn = seat in league.withdrawn
        if first_row is not row:
            problems.append(problem_types.OLD_NAME.at(place, name=name, cell=first_row.place(TEAM).cell or ""))
        elif members[seat].team.waiting or not members[seat].team.left:
            members[seat] = _updated(league, seat, row, round_, problems, reissue=reissue, withdrawn=withdrawn)
        elif not (member_from(row, seat).team.leaving or withdrawn):
            problems.append(problem_types.TEAM_HAS_LEFT.at(place, name=name))
    # With a new name on the tab, they have been reported as renamed.
    if not tab.broken and office.teams.keys() <= seats.keys():
        problems.extend(problem_types.TEAM_REMOVED.at(tab.headers.place(TEAM), name=name) for name in gone)
    return members


def _names_gone(league: League, members: Mapping[int, Member], with_a_row: Collection[int]) -> list[str]:
    """Those of the teams that should have a row, and have none."""
    withdrawn = {ruling.team for ruling in (*league.rulings, *league.carried) if ruling.verb is rulings.Verb.WITHDRAW}
    return [
        member.team.name
        for seat, member in members.items()
        if not (seat in with_a_row or member.team.left or seat in withdrawn)
    ]


def _newcomer(row: Row, seat: int) -> Member:
    member = member_from(row, seat)
    return replace(member, team=replace(member.team, waiting=True, left=member.team.leaving))


def _updated(
    league: League, seat: int, row: Row, round_: int, problems: list[Problem], *, reissue: bool, withdrawn: bool
) -> Member:
    old, new = league.members[seat], member_from(row, seat)
    refuse_computer_as_coach(row, problems, old.coach)
    member = Handover(old, new, row, round_, problems, reissue, replay=round_ in league.replays).member()
    member = with_colours(replace(member, email=new.email, language=new.language), row, problems)
    leaving = new.team.leaving or withdrawn
    team = replace(old.team, leaving=leaving, vacant=new.team.vacant or withdrawn, coached_since=member.since)
    if round_ >= member.since:
        team = replace(team, by_computer=member.by_computer)
    if team.waiting:
        team = replace(team, division=new.team.division, group=new.team.group, left=leaving)
    return replace(member, team=team)
