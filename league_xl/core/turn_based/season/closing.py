"""From one season to the next: honours, promotion, departures and the new draw."""

from dataclasses import replace

from league_xl.core.competition.cup import cup_winner
from league_xl.core.competition.divisions import FEWEST_TEAMS
from league_xl.core.competition.honours import Honour
from league_xl.core.competition.standings import Tables
from league_xl.core.i18n import msg
from league_xl.core.turn_based.model import Pool, Season, as_pools
from league_xl.core.turn_based.season.draw import drawn
from league_xl.core.turn_based.season.entries import early_entries, leaves_at_close
from league_xl.core.turn_based.season.round_draft import RoundDraft
from league_xl.core.turn_based.season.table import after_promotion, tables


def close_season(draft: RoundDraft) -> None:
    final = tables(draft.season, draft.rules, draft.game.tie_breaks)
    _give_honours(draft, final)
    draft.closing = draft.state
    _open_next_season(draft, _next_pools(draft, final))


def _give_honours(draft: RoundDraft, final: Tables) -> None:
    season = draft.season
    winners = [(msg("Division {division}", division=division.cell), table[0].team) for division, table in final.items()]
    if winner := cup_winner(season.cup_ties):
        winners.append((msg("Cup"), winner))
    honours = (Honour(season.number, title, draft.names[team]) for title, team in winners)
    draft.season = replace(season, honours=(*season.honours, *honours))


def _next_pools(draft: RoundDraft, final: Tables) -> dict[int, Pool]:
    """Teams leave after promotion, so nobody takes a leaver's place."""
    context = draft.context
    pools = as_pools(after_promotion(final, draft.rules, across_gaps=not context.played_before("0.2.0")))
    for team in draft.season.pools:
        if leaves_at_close(context.teams[team], context):
            draft.let_go(team)
            del pools[team]
    if len(pools) < FEWEST_TEAMS:
        pools |= early_entries(draft.season, context)
    return pools


def _open_next_season(draft: RoundDraft, pools: dict[int, Pool]) -> None:
    old = draft.state
    season = Season(old.season.number + 1, pools, honours=old.season.honours)
    season = drawn(season, draft.rules, draft.dice.at("next season"))
    squads = {team: squad for team, squad in old.squads.items() if team in pools}
    draft.state = draft.game.state_type(season, squads, matches=(), previous=old.previous)
