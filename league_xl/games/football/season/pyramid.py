"""From one season to the next: liquidations, promotion and relegation, and new clubs."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from league_xl.core.competition.standings import TableRow
from league_xl.core.dice import Dice
from league_xl.core.i18n import N_, msg
from league_xl.core.money.ledger import FEDERATION, FOUNDING
from league_xl.core.round import Team
from league_xl.core.typed_words import fold
from league_xl.games.football.market.released import release
from league_xl.games.football.market.values import squad_points
from league_xl.games.football.model import Club, Division, Finish, Phase, State, Wishes
from league_xl.games.football.players import after_season
from league_xl.games.football.season.calendar import drawn
from league_xl.games.football.season.departures import leaving_at_season_end
from league_xl.games.football.season.round_draft import SEASON, RoundDraft
from league_xl.games.football.season.table import tables

PROMOTED, RELEGATED, LIQUIDATED = N_("Promoted"), N_("Relegated"), N_("Liquidated")
Tables = Mapping[Division, Sequence[TableRow]]


def took_over(state: State, team: Team) -> bool:
    """Whether its coach is a replacement, who came during this season (football-163)."""
    club = state.clubs.get(team.id)
    return club is not None and not team.vacant and team.coached_since >= max(state.days[0].round, club.founded + 1)


def new_tiers(table: Tables, gone: Collection[int], promoted: int) -> dict[int, int]:
    """Each surviving club's next division.

    As many go down as the groups below send up (football-180, football-181). A liquidated club's place, in a
    promotion or in a division, goes to the next best club below (football-168).
    """
    tiers = sorted({division.tier for division in table})
    groups = {tier: [lines for division, lines in table.items() if division.tier == tier] for tier in tiers}
    placed = {line.team: division.tier for division, lines in table.items() for line in lines if line.team not in gone}
    for upper, lower in pairwise(tiers):
        size = sum(map(len, groups[upper]))
        swaps = min(size // 2, sum(min(promoted, len(lines) // 2) for lines in groups[lower]))
        worst = _across([lines[::-1] for lines in groups[upper]], best=False)
        placed |= {team: lower for team in worst[:swaps] if placed.get(team) == upper}
        best = _across([[line for line in lines if line.team not in gone] for lines in groups[lower]], best=True)
        placed |= dict.fromkeys(best[: max(0, size - Counter(placed.values())[upper])], upper)
    return placed


def _across(groups: Sequence[Sequence[TableRow]], *, best: bool) -> list[int]:
    """The first of each group, then the second of each, and so on; points a match order those of one place."""
    keys = {
        line.team: (place, -line.average if best else line.average)
        for lines in groups
        for place, line in enumerate(lines)
    }
    return sorted(keys, key=keys.__getitem__)


def seated(
    clubs: Mapping[int, Division], arrivals: Mapping[int, Division], known: Collection[Division]
) -> dict[int, Division]:
    """An arrival with no group joins the smallest of its division."""
    seats = dict(clubs)
    for team, wanted in arrivals.items():
        sizes = Counter(seats.values())
        options = sorted(division for division in {*known, *sizes} if division.tier == wanted.tier)
        seats[team] = wanted if wanted.group or not options else min(options, key=sizes.__getitem__)
    return seats


def with_opponents(clubs: Mapping[int, Division]) -> dict[int, Division]:
    """A club that is left alone joins the nearest division."""
    seats = dict(clubs)
    for team in sorted(seats):
        sizes = Counter(seats.values())
        if sizes[own := seats[team]] == 1:
            seats[team] = min(sizes.keys() - {own}, key=lambda other: (abs(other.tier - own.tier), sizes[other], other))
    return seats


def admit(draft: RoundDraft, teams: Sequence[Team], known: Collection[Division], *, bottom: int) -> None:
    """New clubs start with the usual cash (football-96), no higher than `bottom` (football-166)."""
    wanted = {t.id: Division(t.division, t.group) if t.division >= bottom else Division(bottom) for t in teams}
    seats = with_opponents(seated({team: club.division for team, club in draft.clubs.items()}, wanted, known))
    for team in teams:
        draft.clubs[team.id] = Club(
            team.id,
            seats[team.id],
            recruited=_serial(draft),
            founded=draft.day.round + (draft.day.phase is not Phase.FOUNDING),
        )
        draft.grant(team.id, draft.rules.starting_cash, FOUNDING, "football-96", msg("Starting cash"))
    for seat, division in seats.items():
        draft.change(seat, division=division)
        draft.teams[seat] = replace(
            draft.teams.get(seat, draft.context.teams[seat]),
            division=division.tier,
            group=division.group,
            waiting=False,
        )


def _serial(draft: RoundDraft) -> int:
    """A club that starts again must not reuse the ids of its old players, who may be playing elsewhere."""
    return 1000 * draft.day.round


def _must_fold(draft: RoundDraft, club: Club) -> bool:
    """football-166, football-171, football-173."""
    rules, team, points = draft.rules, draft.context.teams[club.id], squad_points(club.players)
    if team.leaving or points < rules.liquidation_points:
        return True
    allowed = points < rules.rebuild_points or took_over(draft.state, team)
    rebuild = club.wishes.of(team).rebuild
    if rebuild and not allowed:
        text = msg(
            "You cannot start again: your squad is worth {points} points, not under {limit}.",
            points=points,
            limit=rules.rebuild_points,
        )
        draft.tell(club.id, SEASON, text)
    return rebuild and allowed


def liquidate(draft: RoundDraft, club: Club, *, leaves: bool) -> None:
    """The federation takes its cash and its players (football-169, football-170)."""
    draft.pay(club.id, FEDERATION, draft.cash[club.id], FOUNDING, "football-169", msg("Liquidation"))
    release(draft, club)
    del draft.clubs[club.id]
    if leaves:
        draft.teams[club.id] = replace(draft.teams.get(club.id, draft.context.teams[club.id]), left=True)
        draft.alerts.append(msg("{team} has left the league.", team=draft.names[club.id]))
    elif draft.context.teams[club.id].leaving:
        text = msg(
            "{team} keeps its place, since a season needs 2 clubs. To let it go, add a team before the next round.",
            team=draft.names[club.id],
        )
        draft.alerts.append(text)
    else:
        text = msg(
            "{team} is liquidated, at {points} points. It starts again at the bottom.",
            team=draft.names[club.id],
            points=squad_points(club.players),
        )
        draft.tell(club.id, SEASON, text)
        draft.alerts.append(text)


def _rename(draft: RoundDraft, club: Club) -> None:
    """football-165."""
    teams = {**draft.context.teams, **draft.teams}
    own = teams[club.id]
    if any(
        fold(club.wishes.new_name) == fold(name) for team in teams.values() if team is not own for name in team.names
    ):
        draft.tell(club.id, SEASON, msg('The name "{name}" is taken.', name=club.wishes.new_name))
    else:
        draft.teams[club.id] = replace(own, name=club.wishes.new_name, former_names=own.names)
        draft.alerts.append(msg("{team} is now called {name}.", team=own.name, name=club.wishes.new_name))


def _movement(before: Division, after: Division) -> str:
    if after.tier == before.tier:
        return ""
    return PROMOTED if after.tier < before.tier else RELEGATED


def next_season(draft: RoundDraft, dice: Dice) -> tuple[State, State]:
    """Returns the finished season as it is to be remembered, and the new one."""
    old, table = replace(draft.state, clubs=dict(draft.clubs)), tables(draft.state, draft.rules)
    joining, leavers = draft.context.newcomers(draft.clubs), leaving_at_season_end(old, draft.context)
    for club in old.clubs.values():
        coached = draft.context.teams[club.id]
        if club.wishes.of(coached).new_name and took_over(old, coached):
            _rename(draft, club)
        if _must_fold(draft, club):
            liquidate(draft, club, leaves=club.id in leavers)
    gone = [team for team in old.clubs if team not in draft.clubs]
    tiers = new_tiers(table, gone, draft.rules.promoted)
    staying = {team: old.clubs[team].division for team, tier in tiers.items() if tier == old.clubs[team].division.tier}
    for team, division in seated(staying, {t: Division(tiers[t]) for t in tiers if t not in staying}, table).items():
        club = draft.clubs[team]
        players = tuple(map(after_season, club.players))
        draft.clubs[team] = Club(
            team,
            division,
            0,
            players,
            club.recruited,
            club.trainees_found,
            last_lineup=club.last_lineup,
            founded=club.founded,
            wishes=Wishes(club.wishes.round, club.wishes.away_until),
        )
    again = [replace(draft.context.teams[t], division=1, group="") for t in gone if t not in leavers]
    admit(draft, [*again, *joining], table, bottom=max(division.tier for division in table))

    finishes = []
    for division, lines in table.items():
        for rank, line in enumerate(lines, 1):
            fate = LIQUIDATED if line.team in gone else _movement(division, draft.clubs[line.team].division)
            finishes.append(Finish(old.season, division, rank, draft.names[line.team], line.points, fate))
    for team, club in draft.clubs.items():
        draft.tell(
            team,
            SEASON,
            msg("You play season {season} in division {division}.", season=old.season + 1, division=str(club.division)),
        )
    old = replace(old, finishes=(*old.finishes, *finishes))
    new = State(old.season + 1, draft.clubs, released=draft.state.released, honours=old.honours, finishes=old.finishes)
    return old, drawn(new, draft.day.round + 1, draft.context.competitions, draft.rules, dice)
