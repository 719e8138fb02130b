"""After the last race: prizes, popularity, the winter's losses and next season's list."""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.i18n import Message, listed, msg
from league_xl.core.typed_words import fold
from league_xl.games.f1.engines.makers import new_maker
from league_xl.games.f1.engines.ratings import after_winter
from league_xl.games.f1.model import Archive, Honour, Maker, Stable
from league_xl.games.f1.office import tabs
from league_xl.games.f1.office.read import rows_of
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.season.round_draft import PRIZES, SEASON, RoundDraft
from league_xl.games.f1.season.standings import Standing, constructors, drivers
from league_xl.games.f1.state import State


def season_prize(rank: int, teams: int, rules: Rules) -> int:
    return rules.first_prize - (rules.first_prize - rules.last_prize) * (rank - 1) // max(1, teams - 1)


def next_popularity(popularity: int, rank: int, teams: int, rules: Rules) -> int:
    movers = min(teams // 2, (teams * rules.popularity_share + 50) // 100)
    usual = (popularity < rules.popularity_start) - (popularity > rules.popularity_start)
    change = 1 if rank <= movers else -1 if rank > teams - movers else usual
    return min(max(popularity + change, rules.popularity_min), rules.popularity_max)


def close_season(draft: RoundDraft) -> tuple[State, State]:
    """The finished season, and the next one."""
    rules, table = draft.rules, constructors(draft.state, draft.rules)
    if table:
        _honour(draft, table)
    stables = {}
    for rank, line in enumerate(table, 1):
        team, stable = line.team, draft.stables[line.team]
        draft.grant(
            team, season_prize(rank, len(table), rules), PRIZES, "f1-10.5", msg("Season's place {rank}", rank=rank)
        )
        if draft.context.teams[team].leaving:
            draft.teams[team] = replace(draft.context.teams[team], left=True)
            draft.announce(team, "f1-10.9", msg("Leaves the league"), SEASON)
            continue
        popularity = next_popularity(stable.popularity, rank, len(table), rules)
        text = msg("You end the season in place {rank}, and your popularity is now {n}", rank=rank, n=popularity)
        draft.report(team, SEASON, "f1-10.6", text)
        owner = draft.maker_of(team).owner
        contract = stable.deal if owner == team else replace(stable.deal, left=stable.deal.left - 1)
        closes = owner is not None and draft.context.teams[owner].leaving
        stables[team] = Stable(
            stable.drivers, popularity, None if closes else contract, (), stable.next_unit, stable.driving
        )
    closing = replace(draft.state, over=True)
    known, makers = len(draft.news), _wintered(draft, stables)
    shut = (maker.name for maker in draft.makers.values() if maker.owner is not None and maker.owner not in stables)
    return closing, State(
        closing.season + 1,
        makers,
        stables,
        tuple(stables),
        finale=closing.races[-1],
        winter_news=tuple(draft.news[known:]),
        honours=closing.honours,
        closed=(*closing.closed, *shut),
    )


def _honour(draft: RoundDraft, table: Sequence[Standing]) -> None:
    state, first, best = draft.state, table[0], drivers(draft.state, draft.rules)[0]
    driver, maker = draft.stables[best.team].drivers[best.car - 1], state.races[-1].makers[first.team]
    honour = Honour(state.season, draft.names[first.team], maker, first.points, driver, draft.names[best.team])
    draft.set(honours=(*state.honours, honour))


def _wintered(draft: RoundDraft, stables: dict[int, Stable]) -> dict[int, Maker]:
    """Pending evolutions complete, the result is archived, and the new model is what the winter leaves (f1-8.17)."""
    state, makers = draft.state, {}
    listed_names = {fold(row.text(tabs.MAKER)) for row in rows_of(draft.context, tabs.MAKERS)}
    for number, maker in draft.makers.items():
        holder = state.holder(number)
        stays = holder is not None or maker.invented or maker.name in state.used or fold(maker.name) in listed_names
        if not stays or (maker.owner is not None and maker.owner not in stables):
            draft.announce(None, "f1-8.14.1", msg("{maker} leaves the list", maker=maker.name))
            continue
        if maker.first_design and maker.name not in state.used:
            # Bought after the last race, it has had no season to age in.
            makers[number] = maker
            continue
        final = maker.models[-1].ratings
        ratings, rolls = after_winter(final, draft.rules, draft.dice.at("winter", number))
        dice: Message | str = ""
        for element, own in ((element, own) for element, own in rolls.items() if own):
            dice = msg("{before}{element} {dice}. ", before=dice, element=msg(element), dice=listed(own))
        text = msg(
            "Winter rolls for {maker}. {dice}It is left with {ratings}",
            maker=maker.name,
            dice=dice,
            ratings=ratings.words,
        )
        draft.announce(holder, "f1-8.11", text)
        fresh = new_maker(maker.name, ratings, maker.cp)
        makers[number] = replace(
            fresh, owner=maker.owner, invented=maker.invented, last_season=Archive(final), kept=maker.kept
        )
    return makers
