"""Brings a running league up to date with its office."""

from dataclasses import replace
from typing import Any

from league_xl.core import rulings
from league_xl.core.orders.tables import Row
from league_xl.core.problems import Problem
from league_xl.core.round import TEAM
from league_xl.core.typed_words import fold, near_miss
from league_xl.office.config.office_file import Office, member_from
from league_xl.office.config.read_once import compared_with_start
from league_xl.office.config.rules_tab import changes_of, read_settings
from league_xl.office.corrections import problem_types
from league_xl.office.corrections.rulings_tab import seats_with_renames
from league_xl.office.storage.league import League, Member, Step
from league_xl.sheets.workbooks.office_book import ABOUT, COACH, LANGUAGE, RULES, TEAMS
from league_xl.sheets.workbooks.order_sheet import LEAGUE


def amended(office: Office, league: League, last: Step, state: Any, *, reissue: bool) -> tuple[League, list[Problem]]:
    """What has a problem stays as it was. With `reissue`, this round's sheets are about to be written again."""
    game, office = office.game, replace(office, problems=list(office.problems))
    problems, round_ = office.problems, last.next_round
    under_way = game.stage(state, league.context(round_, last.cash)).under_way
    wanted = read_settings(game, office.sheet[RULES], league.settings, problems)
    changes = changes_of(game, league.settings, wanted, round_, under_way, problems)
    about = office.sheet[ABOUT].labels
    name = about.text(LEAGUE) or league.name
    league = replace(
        league,
        names=league.names if name == league.name else (*league.names, name),
        language=about.text(LANGUAGE) or league.language,
        members=_members(office, league, round_, reissue),
        settings=league.settings | {change.key: change.after for change in changes},
        changes=(*league.changes, *changes),
        deadlines=office.deadlines,
        zone=office.zone,
        competitions=office.competitions,
        public_tabs=office.public_tabs,
    )
    if office.game_tabs_pass(state, league.context(round_, last.cash)):
        league = replace(league, office=office.game_tabs)
    problems += office.calendar_problems(game.calendar.rounds(state, league.context(round_, last.cash)), round_)
    return replace(league, as_started=compared_with_start(office, league)), problems


def _members(office: Office, league: League, round_: int, reissue: bool) -> dict[int, Member]:
    """A team is known by any name that it has had, since the tool never rewrites the office."""
    tab, problems, seats = office.sheet[TEAMS], office.problems, seats_with_renames(league, office.sheet[rulings.TABLE])
    members, rows = dict(league.members), dict[int, Row]()
    listed = {seats[name] for name in office.teams if name in seats}
    for member in league.members.values():
        if member.team.waiting and member.team.id not in listed and not tab.broken:
            members[member.team.id] = replace(member, team=replace(member.team, left=True))
    withdrawn = {own.team for own in (*league.rulings, *league.carried) if own.verb is rulings.Verb.WITHDRAW}
    gone = [
        member.team.name
        for seat, member in members.items()
        if not (seat in listed or member.team.left or seat in withdrawn)
    ]
    for name, row in office.teams.items():
        seat = seats.get(name)
        if seat is None and gone:
            problems.append(
                problem_types.TEAM_RENAMED.at(
                    row.place(TEAM), name=row.text(TEAM), old=near_miss(name, gone) or gone[0]
                )
            )
        elif seat is None:
            joiner = member_from(row, max(members) + 1)
            members[joiner.team.id] = replace(joiner, team=replace(joiner.team, waiting=True, left=joiner.team.leaving))
            problems.append(problem_types.TEAM_JOINS.at(row.place(TEAM), name=row.text(TEAM)))
        elif rows.setdefault(seat, row) is not row:
            problems.append(
                problem_types.OLD_NAME.at(row.place(TEAM), name=row.text(TEAM), cell=rows[seat].place(TEAM).cell or "")
            )
        elif members[seat].team.waiting or not members[seat].team.left:
            members[seat] = _updated(members[seat], row, round_, reissue, problems, withdrawn=seat in league.withdrawn)
        elif not (member_from(row, seat).team.leaving or seat in league.withdrawn):
            problems.append(problem_types.TEAM_HAS_LEFT.at(row.place(TEAM), name=row.text(TEAM)))
    if not tab.broken and office.teams.keys() <= seats.keys():
        problems.extend(problem_types.TEAM_REMOVED.at(tab.headers.place(TEAM), name=name) for name in gone)
    return members


def _updated(old: Member, row: Row, round_: int, reissue: bool, problems: list[Problem], *, withdrawn: bool) -> Member:
    new = member_from(row, old.team.id)
    member = replace(old, email=new.email, language=new.language)
    if COACH not in row.bad:
        member = replace(member, coach=new.coach)
    if fold(member.coach) != fold(old.coach):
        member = replace(
            member, coaches=old.coaches + 1, former_email=old.email, since=round_ if reissue else round_ + 1
        )
        fault = problem_types.NEW_KEY if reissue else problem_types.COACH_CHANGED
        problems.append(replace(fault.at(row.place(COACH), team=old.team.name), team=old.team.name))
    leaving = new.team.leaving or withdrawn
    team = replace(old.team, leaving=leaving, vacant=new.team.vacant or withdrawn, coached_since=member.since)
    if team.waiting:
        team = replace(team, division=new.team.division, group=new.team.group, left=leaving)
    return replace(member, team=team)
