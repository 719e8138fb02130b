"""A round that has been taken back is played again with the office that it had, unless the new one is accepted."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from league_xl.core.i18n import N_, Message, _, msg
from league_xl.core.problems import Place, Problem, as_warning
from league_xl.core.round import Team
from league_xl.core.settings import Change, Figure, is_table_key
from league_xl.office.config.house_rules import revised, running
from league_xl.office.config.problem_types import HOUSE_RULE_CHANGED, RULE_CHANGED
from league_xl.office.config.tables_tab import NO_ROW, figures_of
from league_xl.office.corrections import problem_types
from league_xl.office.storage.folder import OFFICE
from league_xl.office.storage.league import League, Member
from league_xl.sheets.workbooks import house_rules_tab
from league_xl.sheets.workbooks.office_book import RULES, TEAMS
from league_xl.sheets.workbooks.tables_tab import TABLES

_SAID_AS_DIFFERENCES = (
    problem_types.TEAM_JOINS.code,
    problem_types.TO_THE_COMPUTER.code,
    problem_types.FROM_THE_COMPUTER.code,
    HOUSE_RULE_CHANGED.code,
)


def rewound(league: League, round_: int) -> League:
    """The league with the office that the round had."""
    step = league.replays[round_]
    changes = _changes_between(league.settings, step.settings, round_)
    return replace(
        league.with_teams({then.id: _as_listed(league.members[then.id].team, then) for then in step.teams}),
        settings=step.settings,
        changes=(*league.changes, *changes),
        house_rules=revised(league.house_rules, running(step.house_rules), round_),
        office=step.office,
        competitions=step.competitions,
    )


def _changes_between(before: Mapping[str, Figure], after: Mapping[str, Figure], round_: int) -> list[Change]:
    changes = [Change(round_, key, before.get(key, NO_ROW), after.get(key, NO_ROW)) for key in {**before, **after}]
    return [change for change in changes if change.before != change.after]


def _as_listed(team: Team, then: Team) -> Team:
    """Its division and name may have come out differently from an earlier round that was played again."""
    if team.waiting:
        team = replace(team, division=then.division, group=then.group, left=then.left)
    return replace(
        team, vacant=then.vacant, coached_since=then.coached_since, leaving=then.leaving, by_computer=then.by_computer
    )


def contacts_only(had: League, wanted: League, problems: Sequence[Problem]) -> tuple[League, list[Problem]]:
    """Takes from the office only what cannot change a result, and lists the rest."""
    league = replace(
        wanted,
        members={seat: _with_contacts(member, wanted.members[seat]) for seat, member in had.members.items()},
        settings=had.settings,
        changes=had.changes,
        house_rules=had.house_rules,
        office=had.office,
        competitions=had.competitions,
    )
    warnings = []
    setting_places = {}
    for problem in problems:
        if problem.code == RULE_CHANGED.code:
            setting_places[str(problem.message.values["key"])] = problem.place
        elif problem.code not in _SAID_AS_DIFFERENCES:
            warnings.append(as_warning(problem))
    for place, what in _differences(had, wanted, setting_places):
        warnings.append(problem_types.OFFICE_WAITS.at(place, what=what, office=OFFICE))
    return league, warnings


def _with_contacts(had: Member, wanted: Member) -> Member:
    if wanted.by_computer != had.by_computer:
        # It is handed over once the round has been played.
        return had
    return replace(wanted, team=had.team)


def _differences(had: League, wanted: League, setting_places: Mapping[str, Place]) -> Iterator[tuple[Place, Message]]:
    for key, after in wanted.settings.items():
        if not is_table_key(key) and after != had.settings[key]:
            place = setting_places.get(key, Place(OFFICE, _(RULES.tab)))
            yield place, msg("{key} is {after} instead of {before}", key=key, after=after, before=had.settings[key])
    for seat, member in wanted.members.items():
        if seat not in had.members or member.team != replace(had.members[seat].team, coached_since=member.since):
            yield Place(OFFICE, _(TEAMS.tab)), msg("The row of {team} has changed", team=member.team.name)
    tabs = [tab for tab, rows in wanted.office.items() if rows != had.office.get(tab)]
    if wanted.competitions != had.competitions:
        tabs.append(N_("Calendar"))
    if figures_of(wanted.settings) != figures_of(had.settings):
        tabs.append(TABLES.tab)
    if wanted.house_rules != had.house_rules:
        tabs.append(house_rules_tab.TAB)
    for tab in tabs:
        yield Place(OFFICE, _(tab)), msg("This tab has changed")
