"""What a house rule can ask about a match of soule."""

from collections.abc import Mapping

from league_xl.core.competition.extra_points import SCORE_FACTS, score_facts
from league_xl.core.competition.moving_in.fixtures_tab import HOME_SCORE, ListedMatch
from league_xl.core.i18n import N_
from league_xl.core.layout.page import Content
from league_xl.core.league_rules.house_rules import Fact
from league_xl.core.orders.tables import Column, Kind, Row
from league_xl.core.past import Spellings
from league_xl.core.problems import Problem, ProblemType, warning
from league_xl.core.turn_based.match_facts import MatchFacts, pair_in
from league_xl.core.turn_based.model import Counts, Result
from league_xl.games.soule.model import BLUE, RED, Match
from league_xl.games.soule.rules import MOST_PLAYERS, Rules

KOS_DEALT = Fact(N_("KOs dealt"), N_("The opponents who were KO when the match ended."), from_result=False)
KOS_SUFFERED = Fact(N_("KOs suffered"), N_("The team's players who were KO when the match ended."), from_result=False)

KO_DIFFERENCE = Column(
    N_("KO difference"),
    Kind.WHOLE,
    N_("The KOs that the home team dealt, less those that it suffered. It breaks ties in the table."),
    low=-MOST_PLAYERS,
    high=MOST_PLAYERS,
    dispensable=True,
)
HOME_KOS = Column(
    N_("Home KOs"), Kind.WHOLE, N_("The KOs that the home team dealt."), high=MOST_PLAYERS, dispensable=True
)
AWAY_KOS = Column(
    N_("Away KOs"), Kind.WHOLE, N_("The KOs that the visiting team dealt."), high=MOST_PLAYERS, dispensable=True
)

OTHER_DIFFERENCE = ProblemType(
    "ko-difference",
    N_("This row's KOs make a difference of {difference}. Correct them, or clear this cell."),
    "soule-26",
)
ODD_SCORE = warning(
    "odd-score", N_("A match ends at its first goal, so only an award gives this score. It counts as typed."), "soule-2"
)


def _counts(match: Match) -> Counts:
    fallen = [sum(not player.standing for player in side) for side in match.sides]
    return {KOS_DEALT.name: (fallen[BLUE], fallen[RED])}


def _of_side(result: Result, side: int, rules: Rules) -> dict[str, int]:
    score = result.verdict.score
    facts = score_facts(score[side], score[1 - side])
    if dealt := result.counts.get(KOS_DEALT.name):
        facts |= {KOS_DEALT.name: dealt[side], KOS_SUFFERED.name: dealt[1 - side]}
    return facts


def _cells(result: Result, names: Mapping[int, str]) -> tuple[Content, ...]:
    return result.verdict.margin, *result.counts.get(KOS_DEALT.name, (None, None))


def _read(match: ListedMatch, row: Row, spellings: Spellings, problems: list[Problem]) -> tuple[int, Counts]:
    if sum(match.score or ()) > 1:
        problems.append(ODD_SCORE.at(row.place(HOME_SCORE)))
    dealt = pair_in(row, HOME_KOS, AWAY_KOS, problems)
    if dealt is None:
        return row.whole(KO_DIFFERENCE), {}
    difference = dealt[RED] - dealt[BLUE]
    if row.whole(KO_DIFFERENCE, blank=difference) != difference:
        problems.append(OTHER_DIFFERENCE.at(row.place(KO_DIFFERENCE), difference=difference))
    return difference, {KOS_DEALT.name: dealt}


MATCH_FACTS = MatchFacts(
    offered={**dict.fromkeys(SCORE_FACTS, ()), KOS_DEALT: (HOME_KOS, AWAY_KOS), KOS_SUFFERED: (HOME_KOS, AWAY_KOS)},
    counts=_counts,
    of_side=_of_side,
    columns=(KO_DIFFERENCE, HOME_KOS, AWAY_KOS),
    cells=_cells,
    read=_read,
)
