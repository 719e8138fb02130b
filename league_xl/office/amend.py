"""Brings a running league up to date with its office."""

from dataclasses import replace

from league_xl.core.game import TEAM, AnyGame
from league_xl.core.i18n import msg
from league_xl.core.names import fold
from league_xl.core.problems import Problem, Refusal, suggestion
from league_xl.office import faults
from league_xl.office.folder import Folder
from league_xl.office.league import League, Member
from league_xl.office.office_file import Office, member_from, read_office
from league_xl.office.rules_tab import changes_of, read_settings
from league_xl.sheets.office_book import ABOUT, COACH, LANGUAGE, RULES, TEAMS
from league_xl.sheets.order_sheet import LEAGUE


def amended(
    folder: Folder, game: AnyGame, league: League, round_: int, *, under_way: bool, reissue: bool
) -> tuple[League, list[Problem]]:
    """What has a problem stays as it was. With `reissue`, this round's sheets are about to be written again."""
    try:
        office = read_office(folder, game)
    except Refusal as refusal:
        return league, list(refusal.problems)
    problems = office.problems
    wanted = read_settings(game, office.sheet[RULES], league.settings, problems)
    changes = changes_of(game, league.settings, wanted, round_, under_way, problems)
    defaults = {setting.key: setting.default for setting in game.settings}
    about = office.sheet[ABOUT].labels
    name = about.text(LEAGUE) or league.name
    return replace(
        league,
        names=league.names if name == league.name else (*league.names, name),
        language=about.text(LANGUAGE) or league.language,
        members=_members(office, league, round_, reissue),
        settings=defaults | league.settings | {change.key: change.after for change in changes},
        changes=(*league.changes, *changes),
        deadlines=office.deadlines,
        public_tabs=office.public_tabs,
    ), problems


def _members(office: Office, league: League, round_: int, reissue: bool) -> dict[int, Member]:
    tab = office.sheet[TEAMS]
    members = dict(league.members)
    seats = {fold(member.team.name): seat for seat, member in members.items()}
    gone = [members[seat].team.name for name, seat in seats.items() if name not in office.teams]
    for name, row in office.teams.items():
        if name not in seats:
            hint = suggestion(name, gone, msg("Remove the row, or put the old name back."))
            office.problems.append(faults.TEAM_ADDED.at(row.place(TEAM), name=row.text(TEAM), hint=hint))
            continue
        old, new = members[seats[name]], member_from(row, seats[name])
        team, coaches = old.team, old.coaches
        if fold(new.coach) != fold(old.coach) and COACH not in row.bad:
            team = replace(team, vacant=new.team.vacant, coached_since=round_ if reissue else round_ + 1)
            coaches += 1
            if not reissue:
                office.problems.append(replace(faults.COACH_CHANGED.at(row.place(COACH)), team=team.name))
        members[team.id] = replace(new, team=team, coaches=coaches)
    if not tab.broken:
        office.problems.extend(faults.TEAM_REMOVED.at(tab.headers.place(TEAM), name=name) for name in gone)
    return members
