"""League points from house rules and rulings: the facts of a score, what an award changes, and the master's tab."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from league_xl.core.i18n import N_, _
from league_xl.core.layout.page import Content, Style
from league_xl.core.layout.publication import Listing, figures, text
from league_xl.core.league_rules.house_rules import SHEET_IN_TIME, ExtraPoints, Fact, Facts, HouseRule, bonus_points
from league_xl.core.rulings import Ruling

Points = TypeVar("Points", bound=ExtraPoints)
GOALS_FOR = Fact(
    N_("goals for"), N_("The goals that the team scored in the match."), also=("goals scored", "buts marqués")
)
GOALS_AGAINST = Fact(
    N_("goals against"), N_("The goals that the team conceded in the match."), also=("goals conceded", "buts encaissés")
)
MARGIN = Fact(N_("margin"), N_("The team's score less its opponent's: 0 for a draw, and below 0 for a defeat."))
SCORE_FACTS = (GOALS_FOR, GOALS_AGAINST, MARGIN)

POINTS_VERB = ("", N_("Such as: -3"), N_("Adds league points for this season, or takes them away."))
"""What a game's table of rulings says of `points`."""


def score_facts(scored: int, conceded: int) -> dict[str, int]:
    return {GOALS_FOR.name: scored, GOALS_AGAINST.name: conceded, MARGIN.name: scored - conceded}


def ruled_points(ruling: Ruling, next_round: int) -> ExtraPoints:
    """What a season keeps of the ruling `points`."""
    return ExtraPoints(ruling.round or next_round, ruling.team, ruling.amount, ruling.reason)


def after_award(
    extra: Iterable[ExtraPoints],
    house_rules: Sequence[HouseRule],
    offered: Iterable[Fact],
    round_: int,
    awarded: Mapping[int, Facts],
) -> tuple[ExtraPoints, ...]:
    """A season's extra points, once a result of `round_` has changed. `offered` are the game's facts.

    `awarded` has each team of that result, with the facts that now count: none for a match that both lose.
    """
    changed = {fact.name for fact in offered if fact.from_result}
    kept = [item for item in extra if not (item.round == round_ and item.team in awarded and item.fact in changed)]
    for team, facts in awarded.items():
        kept += [item for item in bonus_points(house_rules, round_, team, facts) if item.fact in changed]
    return tuple(kept)


def after_excuse(extra: Iterable[Points], ruling: Ruling) -> tuple[Points, ...]:
    """Without what a house rule gave or took for the sheet that the ruling excuses. Cash stays as it was paid."""
    sheet = (ruling.round, ruling.team, SHEET_IN_TIME.name)
    return tuple(item for item in extra if (item.round, item.team, item.fact) != sheet)


def extra_points_tab(extra: Iterable[ExtraPoints], names: Mapping[int, str]) -> Listing:
    rows: list[list[Content]] = []
    for item in sorted(extra, key=lambda item: item.round):
        kind = _("Bonus") if item.fact else _("Adjustment")
        rows.append([item.round, names[item.team], item.points, kind, item.reason])
    columns = [
        *figures(_("Round")),
        *text(_("Team")),
        *figures(_("Points")),
        *text(_("Kind")),
        (_("Reason"), Style.LONG_TEXT),
    ]
    note = _("This season's points from house rules (Bonus) and from rulings (Adjustment). The standings include them.")
    return Listing(_("Extra points"), note, columns, rows)
