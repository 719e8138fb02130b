"""A season as `simulate` sums it up."""

from dataclasses import replace

from league_xl.core.competition.placings import final_placings
from league_xl.core.forecast import DRAWS, Measure, Placing, mean
from league_xl.core.i18n import N_
from league_xl.core.round import Context
from league_xl.games.football.market.values import squad_points
from league_xl.games.football.model import Phase, State, Wishes
from league_xl.games.football.rules import rules_from
from league_xl.games.football.season.pyramid import after_promotion
from league_xl.games.football.season.table import tables

GOALS = Measure(N_("Goals a match"))
HOME_WINS = Measure(N_("Home wins"), is_share=True)
POINTS = Measure(N_("Squad points of a club"))
PLAYERS = Measure(N_("Players in a squad"))
FOLDED = Measure(N_("Clubs that fold"))


def without_secrets(state: State, _context: Context) -> State:
    return replace(state, clubs={team: replace(club, wishes=Wishes()) for team, club in state.clubs.items()})


def placings(state: State, context: Context) -> list[Placing] | None:
    """As the table has them. A liquidation may yet save a club, or promote one."""
    if state.fixtures[-1].round >= context.round:
        return None
    rules = rules_from(context.settings)
    final = tables(state, rules)
    return final_placings(final, after_promotion(final, rules), state.ties)


def measures(state: State, context: Context) -> dict[Measure, float]:
    least = rules_from(context.settings).liquidation_points
    scores = [result.score for result in state.played(Phase.LEAGUE) if not result.lost_by_both]
    clubs = state.clubs.values()
    return {
        GOALS: mean(sum(home + away for home, away in scores), len(scores)),
        DRAWS: mean(sum(home == away for home, away in scores), len(scores)),
        HOME_WINS: mean(sum(home > away for home, away in scores), len(scores)),
        POINTS: mean(sum(squad_points(club.players) for club in clubs), len(clubs)),
        PLAYERS: mean(sum(len(club.players) for club in clubs), len(clubs)),
        FOLDED: sum(squad_points(club.players) < least or club.wishes.rebuild for club in clubs),
    }
