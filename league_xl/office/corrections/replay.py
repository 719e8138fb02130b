"""A round that has been taken back is played again as it was, but for what the game master accepts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from league_xl.core.i18n import Message, _, msg
from league_xl.core.problems import Place, Problem, as_warning
from league_xl.core.round import Team
from league_xl.core.settings import Change
from league_xl.office.config.problem_types import RULE_CHANGED
from league_xl.office.corrections import problem_types
from league_xl.office.storage.folder import OFFICE
from league_xl.office.storage.league import League
from league_xl.sheets.workbooks.office_book import RULES, TEAMS


def rewound(league: League, round_: int) -> League:
    """The league with the office that the round had."""
    step = league.replays[round_]
    changes = (
        Change(round_, key, league.settings[key], value)
        for key, value in step.settings.items()
        if league.settings[key] != value
    )
    return replace(
        league.with_teams({then.id: _as_listed(league.members[then.id].team, then) for then in step.teams}),
        settings=step.settings,
        changes=(*league.changes, *changes),
        office=step.office,
        competitions=step.competitions,
    )


def _as_listed(team: Team, then: Team) -> Team:
    """Its division and name may have come out differently from an earlier round that was played again."""
    if team.waiting:
        team = replace(team, division=then.division, group=then.group, left=then.left)
    return replace(team, vacant=then.vacant, coached_since=then.coached_since, leaving=then.leaving)


def contacts_only(had: League, wanted: League, problems: Sequence[Problem]) -> tuple[League, list[Problem]]:
    """Takes from the office only what cannot change a result, and lists the rest."""
    members = {seat: replace(wanted.members[seat], team=own.team) for seat, own in had.members.items()}
    league = replace(
        wanted,
        members=members,
        settings=had.settings,
        changes=had.changes,
        office=had.office,
        competitions=had.competitions,
    )
    places = {p.message.values["key"]: p.place for p in problems if p.code == RULE_CHANGED.code}
    others = [as_warning(p) for p in problems if p.code not in (RULE_CHANGED.code, problem_types.TEAM_JOINS.code)]
    listing = [
        problem_types.OFFICE_WAITS.at(places.get(key, Place(OFFICE, _(tab))), what=what, office=OFFICE)
        for key, tab, what in _differences(had, wanted)
    ]
    return league, [*others, *listing]


def _differences(had: League, wanted: League) -> Iterator[tuple[str, str, Message]]:
    for key, value in wanted.settings.items():
        if (before := had.settings[key]) != value:
            yield key, RULES.tab, msg("{key} is {after} instead of {before}", key=key, after=value, before=before)
    for seat, member in wanted.members.items():
        if seat not in had.members or member.team != replace(had.members[seat].team, coached_since=member.since):
            yield "", TEAMS.tab, msg("The row of {team} has changed", team=member.team.name)
    tabs = [tab for tab, rows in wanted.office.items() if rows != had.office.get(tab)]
    for tab in tabs + ["Calendar"] * (wanted.competitions != had.competitions):
        yield "", tab, msg("This tab has changed")
