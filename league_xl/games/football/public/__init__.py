"""Football's tabs of the master. Only results, public events and published players are drawn on."""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.i18n import _, labelled, listed, nmsg
from league_xl.core.layout.publication import Publication
from league_xl.core.orders.tables import NO
from league_xl.core.round import Context
from league_xl.games.football.events import Event, Match, Move
from league_xl.games.football.model import Phase, State
from league_xl.games.football.public import cup, history, league, market, matches
from league_xl.games.football.public.source import Source
from league_xl.games.football.rules import rules_from


def publish(state: State, events: Sequence[Event], context: Context) -> Publication:
    rules = rules_from(context.settings)
    own = Source(
        state,
        context,
        replace(rules, closed_books=NO) if context.for_treasurer else rules,
        [event for event in events if isinstance(event, Match)],
        [event for event in events if isinstance(event, Move)],
    )
    always = [matches.fixtures(own), matches.results(own), matches.reports(own), league.scorers(own)]
    if_any = [cup.bracket(own), market.auction(own), market.transfers(own)]
    later = [league.fair_play_table(own), history.honours(own), history.past_seasons(own)]
    latest = matches.latest(own)
    return Publication(
        headlines=_headlines(own),
        latest=latest if latest.rows else market.auction(own, brief=True),
        standings=league.standings(own),
        listings=[
            *always,
            *(tab for tab in if_any if tab.rows),
            market.rosters(own),
            *(tab for tab in later if tab.rows),
        ],
        rounds=own.matchdays,
        races=[league.race(own, division) for division in own.tables],
        open_books=own.rules.open_books,
    )


def _headlines(own: Source) -> list[tuple[str, str]]:
    over = not any(day.phase is Phase.LEAGUE and day.round >= own.context.round for day in own.state.days)
    headlines = []
    for division, lines in own.tables.items():
        if not any(line.tally.played for line in lines):
            continue
        first = nmsg("{team}, {n} point", "{team}, {n} points", lines[0].points, team=own.names[lines[0].team])
        label = _("Division {division} champion") if over else _("Division {division} leader")
        headlines.append((label.format(division=division), str(first)))
        if scorers := own.scorers.get(division):
            best = [f"{s.name} ({own.names[s.team]})" for s in scorers if s.goals == scorers[0].goals]
            top = listed(best) if len(best) <= 3 else nmsg("{n} player", "{n} players", len(best))
            text = nmsg("{players}, {n} goal", "{players}, {n} goals", scorers[0].goals, players=top)
            headlines.append((_("Division {division} top scorer").format(division=division), str(text)))
    if winner := cup.winner(own):
        headlines.append((_("Cup winner"), own.names[winner]))
    if not own.state.results:
        last = (honour for honour in own.state.honours if honour.season == own.state.season - 1 and honour.major)
        headlines += [(_("Last season"), labelled(honour.title, honour.team)) for honour in last]
    return headlines
