"""The results that a league brings along on the office's Fixtures tab, and what they earn under its house rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from league_xl.core.competition.moving_in.fixtures_tab import HOME_SCORE, ListedMatch
from league_xl.core.i18n import N_, listed, msg
from league_xl.core.league_rules.house_rules import ExtraPoints, HouseRule, bonus_points
from league_xl.core.orders.tables import Column, Kind, Row
from league_xl.core.past import Spellings
from league_xl.core.problems import Problem, warning
from league_xl.core.turn_based.match_facts import TURNS_PLAYED, MatchFacts
from league_xl.core.turn_based.model import DayKind, Fixture, Result, Rules, Verdict

TURNS = Column(N_("Turns"), Kind.WHOLE, N_("The turn on which the match ended."), high=100, dispensable=True)
AS_ENTERED = N_("as the game master entered it")

FACT_NOT_GIVEN = warning(
    "fact-not-given",
    N_('The house rule "{rule}" skips this match, and {more} more, for want of its fact. Check: {columns}.'),
)
NOT_PLAYED = warning("figure-without-score", N_("This match has no score, so its {header} is not read."))


def imported_result(
    fixture: Fixture, match: ListedMatch, round_: int, facts: MatchFacts, spellings: Spellings, problems: list[Problem]
) -> Result | None:
    """None if the match is still to be played."""
    row = match.row or Row()
    if match.score is None:
        filled = [column for column in (TURNS, *facts.columns) if row.values.get(column) is not None]
        problems += [NOT_PLAYED.at(row.place(column), header=msg(column.header)) for column in filled]
        return None
    margin, counts = facts.read(match, row, spellings, problems)
    verdict = Verdict(match.score, row.whole(TURNS), margin, level=())
    return Result(fixture, round_, verdict, fixture.team_ahead(match.score[0] - match.score[1]), counts=counts)


def with_winner(result: Result, winner: int | None) -> Result:
    """For a cup tie, which may have ended level."""
    return result if result.winner else replace(result, winner=winner, decided_by=AS_ENTERED)


def imported_bonuses(
    results: Sequence[Result],
    rows: Mapping[Fixture, Row],
    facts: MatchFacts,
    house_rules: Sequence[HouseRule],
    rules: Rules,
    problems: list[Problem],
) -> tuple[ExtraPoints, ...]:
    """A rule that asks what the tab does not say is reported once."""
    in_league = [result for result in results if result.fixture.day.kind is DayKind.LEAGUE]
    known = {result.fixture: facts.by_team(result, rules) for result in in_league}
    earned = []
    for result in in_league:
        for team, team_facts in known[result.fixture].items():
            earned += bonus_points(house_rules, result.round, team, team_facts)

    needs = {fact.name: columns for fact, columns in {**facts.offered, TURNS_PLAYED: (TURNS,)}.items()}
    for rule in house_rules:
        skipped = [fixture for fixture in known if rule.fact in needs and rule.fact not in known[fixture][fixture.home]]
        if skipped:
            row, columns = rows[skipped[0]], needs[rule.fact]
            place = row.places.get(columns[0], row.place(HOME_SCORE))
            headers = listed(msg(column.header) for column in columns)
            problems.append(FACT_NOT_GIVEN.at(place, rule=rule.name, more=len(skipped) - 1, columns=headers))
    return tuple(earned)
