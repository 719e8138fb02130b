"""After the last race: prizes, popularity, the winter's losses and next season's list."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from league_xl.core.i18n import Message, listed, msg
from league_xl.core.typed_words import fold
from league_xl.games.f1.engines.makers import new_maker
from league_xl.games.f1.engines.ratings import after_winter
from league_xl.games.f1.model import Archive, Contract, Honour, Maker, Stable
from league_xl.games.f1.office import tabs
from league_xl.games.f1.office.read import rows_of
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.season.round_draft import PRIZES, SEASON, RoundDraft
from league_xl.games.f1.season.standings import Standing, constructors, drivers
from league_xl.games.f1.state import State


def next_popularity(popularity: int, rank: int, teams: int, rules: Rules) -> int:
    """The top teams gain a point and the bottom ones lose one. The others drift back to a new team's (f1-10.6)."""
    movers = min(teams // 2, (teams * rules.popularity_share + 50) // 100)
    if rank <= movers:
        popularity += 1
    elif rank > teams - movers:
        popularity -= 1
    elif popularity < rules.popularity_start:
        popularity += 1
    elif popularity > rules.popularity_start:
        popularity -= 1
    return min(max(popularity, rules.popularity_min), rules.popularity_max)


def close_season(draft: RoundDraft) -> tuple[State, State]:
    """The finished season, and the next one."""
    table = constructors(draft.state, draft.rules)
    if table:
        _record_champions(draft, table[0])
    stables = _close_teams(draft, table)
    finished = replace(draft.state, over=True)
    news_before_winter = len(draft.news)
    makers = _next_makers(draft, stables)
    shut = (maker.name for maker in draft.makers.values() if _has_lost_its_owner(maker, stables))
    return finished, State(
        finished.season + 1,
        makers,
        stables,
        order=tuple(stables),
        finale=finished.races[-1],
        winter_news=tuple(draft.news[news_before_winter:]),
        honours=finished.honours,
        past_honours=finished.past_honours,
        closed=(*finished.closed, *shut),
    )


def _record_champions(draft: RoundDraft, best_team: Standing) -> None:
    state = draft.state
    best_car = drivers(state, draft.rules)[0]
    honour = Honour(
        state.season,
        team=draft.names[best_team.team],
        maker=state.races[-1].makers[best_team.team],
        points=best_team.points,
        driver=draft.stables[best_car.team].drivers[best_car.car - 1],
        driver_team=draft.names[best_car.team],
    )
    draft.set(honours=(*state.honours, honour))


def _close_teams(draft: RoundDraft, table: Sequence[Standing]) -> dict[int, Stable]:
    """Pays each team its prize. Returns those that stay, as they start next season, best first."""
    stables = {}
    for rank, standing in enumerate(table, 1):
        team = standing.team
        prize = draft.rules.season_prize(rank, len(table))
        draft.grant(team, prize, PRIZES, "f1-10.5", msg("Season's place {rank}", rank=rank))
        if draft.context.teams[team].leaving:
            draft.teams[team] = replace(draft.context.teams[team], left=True)
            draft.announce(team, "f1-10.9", msg("Leaves the league"), SEASON)
            continue
        stable = draft.stables[team]
        popularity = next_popularity(stable.popularity, rank, len(table), draft.rules)
        text = msg("You end the season in place {rank}, and your popularity is now {n}", rank=rank, n=popularity)
        draft.report(team, SEASON, "f1-10.6", text)
        contract = _next_contract(draft, team)
        stables[team] = Stable(stable.drivers, popularity, contract, next_unit=stable.next_unit, driving=stable.driving)
    return stables


def _next_contract(draft: RoundDraft, team: int) -> Contract | None:
    """An owner's never runs out. A customer has none if its factory closes."""
    contract = draft.stables[team].deal
    owner = draft.maker_of(team).owner
    if owner == team:
        return contract
    if owner is not None and draft.context.teams[owner].leaving:
        return None
    return replace(contract, left=contract.left - 1)


def _has_lost_its_owner(maker: Maker, stables: Mapping[int, Stable]) -> bool:
    return maker.owner is not None and maker.owner not in stables


def _next_makers(draft: RoundDraft, stables: Mapping[int, Stable]) -> dict[int, Maker]:
    """Next season's list (f1-8.14.1)."""
    state = draft.state
    in_the_office = {fold(row.text(tabs.MAKER)) for row in rows_of(draft.context, tabs.MAKERS)}
    makers = {}
    for number, maker in draft.makers.items():
        holder = state.holder(number)
        stays = holder is not None or maker.invented or maker.name in state.used or fold(maker.name) in in_the_office
        if not stays or _has_lost_its_owner(maker, stables):
            draft.announce(None, "f1-8.14.1", msg("{maker} leaves the list", maker=maker.name))
        elif maker.first_design and maker.name not in state.used:
            # Bought after the last race, it has had no season to age in.
            makers[number] = maker
        else:
            makers[number] = _aged(draft, number, holder)
    return makers


def _aged(draft: RoundDraft, number: int, holder: int | None) -> Maker:
    """Pending evolutions complete, the result is archived, and the new model is what the winter leaves (f1-8.17)."""
    maker = draft.makers[number]
    final = maker.models[-1].ratings
    ratings, rolls = after_winter(final, draft.rules, draft.dice.at("winter", number))
    dice: Message | str = ""
    for element, faces in rolls.items():
        if faces:
            dice = msg("{before}{element} {dice}. ", before=dice, element=msg(element), dice=listed(faces))
    text = msg(
        "Winter rolls for {maker}. {dice}It is left with {ratings}", maker=maker.name, dice=dice, ratings=ratings.words
    )
    draft.announce(holder, "f1-8.11", text)
    fresh = new_maker(maker.name, ratings, maker.cp)
    return replace(fresh, owner=maker.owner, invented=maker.invented, last_season=Archive(final), kept=maker.kept)
