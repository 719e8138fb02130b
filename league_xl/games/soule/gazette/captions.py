"""A turn's events in words, to go under its picture."""

from collections import Counter
from collections.abc import Iterator

from league_xl.core.gazette.name_lists import in_words
from league_xl.core.i18n import _, nmsg
from league_xl.core.turn_based.model import SIDES
from league_xl.games.soule.gazette.coverage import SouleCoverage, ball_before, name_of
from league_xl.games.soule.model import Turn, column_name


def caption(coverage: SouleCoverage, turn: Turn) -> list[str]:
    if turn.number == 0:
        starters = coverage.team(coverage.fixture.first)
        return [_("First to move: {team}.").format(team=starters)]
    if not turn.steps:
        return [_("The ball is on {ball}.").format(ball=column_name(turn.ball))]
    return [*_ball(coverage, turn), *_blows(coverage, turn), *_ending(coverage, turn)]


def _ball(coverage: SouleCoverage, turn: Turn) -> Iterator[str]:
    if not turn.pushes:
        yield _("The ball stays on {ball}.").format(ball=column_name(turn.ball))
        return
    path = [ball_before(turn), *(push.ball for push in turn.pushes)]
    yield _("The ball: {path}.").format(path=" → ".join(map(column_name, path)))
    for side in SIDES:
        if pushers := [name_of(coverage, side, push.shirt) for push in turn.pushes if push.side == side]:
            yield _("Pushed for {team} by {players}.").format(team=coverage.team(side), players=in_words(pushers))


def _blows(coverage: SouleCoverage, turn: Turn) -> Iterator[str]:
    """One line for each player who was struck."""
    for side, target in Counter((blow.side, blow.target) for blow in turn.blows):
        blows = [blow for blow in turn.blows if (blow.side, blow.target) == (side, target)]
        pp = turn.pp[1 - side][target - 1]
        n = len(blows)
        player = name_of(coverage, 1 - side, target)
        team = coverage.team(1 - side).text
        players = in_words([name_of(coverage, side, blow.shirt) for blow in blows])
        values: dict[str, int | str] = {"players": players, "player": player, "team": team, "pp": pp}
        if any(blow.knocks_out for blow in blows):
            line = nmsg(
                "{players} knocks out {player} ({team}).", "{players} knock out {player} ({team}).", n, **values
            )
        elif pp > 0:
            line = nmsg(
                "{players} strikes {player} ({team}), who is down to {pp} PP.",
                "{players} strike {player} ({team}), who is down to {pp} PP.",
                n,
                **values,
            )
        else:
            line = nmsg(
                "{players} strikes {player} ({team}), who is already KO.",
                "{players} strike {player} ({team}), who is already KO.",
                n,
                **values,
            )
        yield str(line)


def _ending(coverage: SouleCoverage, turn: Turn) -> Iterator[str]:
    if abs(turn.ball) == coverage.rules.goal_column:
        side, shirt, _ball = turn.pushes[-1]
        yield _("Goal for {team}, by {player}!").format(team=coverage.team(side), player=name_of(coverage, side, shirt))
    elif turn.number >= coverage.rules.max_turns:
        yield _("Time is up, with the ball on {ball}.").format(ball=column_name(turn.ball))
