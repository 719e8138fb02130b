"""What each team has to do in a round."""

from league_xl.core.i18n import Message, msg
from league_xl.core.orders.tables import Table
from league_xl.core.round import Context, Duty
from league_xl.core.turn_based.model import Assignment, DayKind, State, Task
from league_xl.core.turn_based.season.entries import entries


def assignments_of(state: State, context: Context) -> dict[int, Assignment]:
    season = state.season
    names = context.names
    if season.day.kind is DayKind.SQUADS:
        return {team: Assignment(team, Task.SQUAD, names) for team in sorted(entries(season, context))}
    fixtures = {team: fixture for fixture in season.todays_fixtures for team in fixture.teams}
    assignments = {}
    for team in sorted(season.pools):
        fixture = fixtures.get(team)
        if fixture is None or season.result(fixture):
            task = Task.NOTHING
        elif state.matches:
            task = Task.PLAY
        else:
            task = Task.KICK_OFF
        assignments[team] = Assignment(team, task, names, fixture)
    return assignments


def squad_duty(table: Table, first_title: Message, *, has_squad: bool) -> Duty:
    if has_squad:
        return Duty(msg("Change your squad, if you wish"), (table,), optional=True)
    return Duty(first_title, (table,), owed=True)


def turns_title(turn: int, last: int, opponent: str) -> Message:
    if last == turn:
        return msg("Turn {turn} against {team}", turn=turn, team=opponent)
    return msg("Turns {turn} to {last} against {team}", turn=turn, last=last, team=opponent)


def no_duty(assignment: Assignment) -> Duty:
    return Duty(msg("Your match is over, and others are not") if assignment.fixture else msg("You have no match"))
