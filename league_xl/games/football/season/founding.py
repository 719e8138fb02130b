"""A founding round, in which the clubs that have no squad build one."""

from collections.abc import Mapping

from league_xl.core.dice import Dice
from league_xl.core.i18n import msg
from league_xl.games.football.orders import Orders
from league_xl.games.football.players import recruited, trainee_bill
from league_xl.games.football.season import report
from league_xl.games.football.season.calendar import drawn
from league_xl.games.football.season.departures import leaving_before_founding
from league_xl.games.football.season.pyramid import admit, liquidate
from league_xl.games.football.season.round_draft import SQUAD, TRAINEES, RoundDraft


def settle_entries(draft: RoundDraft, dice: Dice) -> None:
    """If any club has joined or given up since the draw, the season is drawn again."""
    newcomers = draft.context.newcomers(draft.clubs)
    leavers = leaving_before_founding(draft.state, draft.context)
    if not newcomers and not leavers:
        return
    divisions = {club.division for club in draft.clubs.values()}
    for team in leavers:
        liquidate(draft, draft.clubs[team], leaves=True)
    highest_tier = 1 if draft.state.is_first_season else max(divisions).tier
    admit(draft, newcomers, divisions, highest_tier=highest_tier)
    state = drawn(draft.state, draft.day.round, draft.context.competitions, draft.rules, dice, founding=True)
    draft.clubs = state.clubs
    if state.from_fixtures_tab:
        draft.alerts.append(msg("The clubs have changed, so a new draw replaces the matches of the Fixtures tab."))
    draft.set(days=state.days, fixtures=state.fixtures, ties=state.ties, from_fixtures_tab=False)


def register_squads(draft: RoundDraft, orders: Mapping[int, Orders]) -> None:
    """The founding budget is not cash: only trainees beyond the free ones are paid for (football-16)."""
    for team in sorted(orders.keys() & draft.clubs.keys()):
        recruits = orders[team].recruits
        trainees = sum(recruit.level == 0 for recruit in recruits)
        bill = trainee_bill(draft.clubs[team], trainees, draft.rules)
        draft.clubs[team] = recruited(draft.clubs[team], recruits, draft.rules)
        draft.charge(team, bill, TRAINEES, "football-69", msg("Founding trainees"))
        for text in report.new_squad(recruits):
            draft.tell(team, SQUAD, text)
