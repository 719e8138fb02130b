"""What a house rule can ask about a match of Quidditch. Its score is in points, so goals are facts apart."""

from collections.abc import Mapping

from league_xl.core.competition.extra_points import GOALS_AGAINST, GOALS_FOR, MARGIN
from league_xl.core.competition.moving_in.fixtures_tab import ListedMatch
from league_xl.core.i18n import N_, _
from league_xl.core.layout.page import Content
from league_xl.core.league_rules.house_rules import Fact
from league_xl.core.orders.tables import Column, Kind, Row
from league_xl.core.past import Spellings
from league_xl.core.problems import Problem
from league_xl.core.turn_based.match_facts import MatchFacts, pair_in, side_named
from league_xl.core.turn_based.model import SIDES, Counts, Result
from league_xl.core.typed_words import fold, folds
from league_xl.games.quidditch.model import Match
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.zones import NORTH, SOUTH

POINTS_FOR = Fact(N_("points for"), N_("The team's score in the match, the Snitch included."))
POINTS_AGAINST = Fact(N_("points against"), N_("Its opponent's score, the Snitch included."))
SNITCH_CAUGHT = Fact(N_("Snitch caught"), N_("1 if the team caught the Snitch, 0 if it did not."), from_result=False)
FOULS = Fact(N_("fouls"), N_("The team's fouls that the referee saw."), from_result=False)

NOBODY = N_("nobody")
SNITCH = Column(N_("Snitch"), Kind.TEXT, N_('The team that caught it, or "nobody".'), dispensable=True)
HOME_FOULS = Column(N_("Home fouls"), Kind.WHOLE, N_("The home team's fouls that the referee saw."), dispensable=True)
AWAY_FOULS = Column(N_("Away fouls"), Kind.WHOLE, N_("The visitors' fouls that the referee saw."), dispensable=True)


def _caught_by(side: int | None) -> tuple[int, int]:
    return int(side == NORTH), int(side == SOUTH)


def _counts(match: Match) -> Counts:
    counts = {SNITCH_CAUGHT.name: _caught_by(match.catcher)}
    if match.deeds is not None:
        counts[FOULS.name] = (match.deeds.count((NORTH, FOULS.name)), match.deeds.count((SOUTH, FOULS.name)))
    return counts


def _of_side(result: Result, side: int, rules: Rules) -> dict[str, int]:
    ours, theirs = result.verdict.score[side], result.verdict.score[1 - side]
    facts = {POINTS_FOR.name: ours, POINTS_AGAINST.name: theirs, MARGIN.name: ours - theirs}
    if goals := _goals(result, rules):
        facts |= {GOALS_FOR.name: goals[side], GOALS_AGAINST.name: goals[1 - side]}
    return facts | {fact: counts[side] for fact, counts in result.counts.items()}


def _goals(result: Result, rules: Rules) -> list[int] | None:
    """None if the Snitch's catcher is not known, or if no number of goals makes the score, as after an award."""
    caught = result.counts.get(SNITCH_CAUGHT.name)
    if caught is None:
        return None
    from_goals = [result.verdict.score[side] - caught[side] * rules.snitch_worth for side in SIDES]
    if any(points < 0 or points % rules.goal_points for points in from_goals):
        return None
    return [points // rules.goal_points for points in from_goals]


def _cells(result: Result, names: Mapping[int, str]) -> tuple[Content, ...]:
    catcher = None
    if caught := result.counts.get(SNITCH_CAUGHT.name):
        catcher = names[result.fixture.teams[caught.index(1)]] if any(caught) else _(NOBODY)
    return catcher, *result.counts.get(FOULS.name, (None, None))


def _read(match: ListedMatch, row: Row, spellings: Spellings, problems: list[Problem]) -> tuple[int, Counts]:
    counts = {}
    catcher = row.text(SNITCH)
    if fold(catcher) in folds(NOBODY) and spellings.seat_of(catcher) not in (match.home, match.away):
        counts[SNITCH_CAUGHT.name] = _caught_by(None)
    elif catcher:
        counts[SNITCH_CAUGHT.name] = _caught_by(side_named(match, row, SNITCH, spellings, problems))
    if fouls := pair_in(row, HOME_FOULS, AWAY_FOULS, problems):
        counts[FOULS.name] = fouls
    north, south = match.score or (0, 0)
    return north - south, counts


MATCH_FACTS = MatchFacts(
    offered={
        POINTS_FOR: (),
        POINTS_AGAINST: (),
        MARGIN: (),
        GOALS_FOR: (SNITCH,),
        GOALS_AGAINST: (SNITCH,),
        SNITCH_CAUGHT: (SNITCH,),
        FOULS: (HOME_FOULS, AWAY_FOULS),
    },
    counts=_counts,
    of_side=_of_side,
    columns=(SNITCH, HOME_FOULS, AWAY_FOULS),
    cells=_cells,
    read=_read,
)
