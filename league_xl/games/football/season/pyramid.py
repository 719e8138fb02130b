"""From one season to the next: liquidations, promotion and relegation, and new clubs."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from league_xl.core.competition.divisions import Division, with_arrivals, with_opponents
from league_xl.core.competition.promotion import next_divisions
from league_xl.core.competition.standings import Tables
from league_xl.core.dice import Dice
from league_xl.core.i18n import N_, msg
from league_xl.core.money.ledger import FOUNDING
from league_xl.core.round import Team
from league_xl.core.typed_words import fold
from league_xl.games.football.market.released import release
from league_xl.games.football.market.values import squad_points
from league_xl.games.football.model import Club, Finish, Phase, State, Wishes
from league_xl.games.football.players import after_season
from league_xl.games.football.rules import Rules
from league_xl.games.football.season.calendar import drawn
from league_xl.games.football.season.departures import leaving_at_season_end
from league_xl.games.football.season.round_draft import SEASON, RoundDraft
from league_xl.games.football.season.table import tables

PROMOTED = N_("Promoted")
RELEGATED = N_("Relegated")
LIQUIDATED = N_("Liquidated")
_IDS_A_ROUND = 1000


def close_season(draft: RoundDraft, dice: Dice) -> None:
    finished = replace(draft.state, clubs=dict(draft.clubs))
    final = tables(finished, draft.rules)
    newcomers = draft.context.newcomers(finished.clubs)
    leavers = leaving_at_season_end(finished, draft.context)

    for club in finished.clubs.values():
        _rename_if_asked(draft, club)
        if _folds(draft, club):
            liquidate(draft, club, leaves=club.id in leavers)
    folded = [team for team in finished.clubs if team not in draft.clubs]
    for team, division in after_promotion(final, draft.rules, folded).items():
        draft.clubs[team] = _for_new_season(draft.clubs[team], division)
    starting_again = [
        replace(draft.context.teams[team], division=1, group="") for team in folded if team not in leavers
    ]
    admit(draft, [*starting_again, *newcomers], final, highest_tier=max(final).tier)

    finished = replace(finished, finishes=(*finished.finishes, *_finishes(draft, final, folded)))
    draft.turn_season(finished, _new_season(draft, finished, dice))


def after_promotion(final: Tables, rules: Rules, folded: Collection[int] = ()) -> dict[int, Division]:
    """Each surviving club's next division (football-168, football-180, football-181)."""
    return next_divisions(final, rules.promoted, between_groups=True, gone=folded)


def took_over(state: State, team: Team) -> bool:
    """Whether its coach is a replacement, who came during this season (football-163)."""
    club = state.clubs.get(team.id)
    return club is not None and not team.vacant and team.coached_since >= max(state.days[0].round, club.founded + 1)


def _rename_if_asked(draft: RoundDraft, club: Club) -> None:
    """Only a replacement coach may (football-165)."""
    team = draft.team(club.id)
    name = club.wishes.of(team).new_name
    if not name or not took_over(draft.state, team):
        return
    others = (draft.team(other) for other in draft.context.teams if other != club.id)
    if any(fold(name) == fold(taken) for other in others for taken in other.names):
        draft.tell(club.id, SEASON, msg('The name "{name}" is taken.', name=name))
    else:
        draft.teams[club.id] = replace(team, name=name, former_names=team.names)
        draft.alerts.append(msg("{team} is now called {name}.", team=team.name, name=name))


def _folds(draft: RoundDraft, club: Club) -> bool:
    """Because it leaves, is too weak, or asks to start again and may (football-166, football-171, football-173)."""
    team = draft.context.teams[club.id]
    points = squad_points(club.players)
    if team.leaving or points < draft.rules.liquidation_points:
        return True
    if not club.wishes.of(team).rebuild:
        return False
    if points < draft.rules.rebuild_points or took_over(draft.state, team):
        return True
    refusal = msg(
        "You cannot start again: your squad is worth {points} points, not under {limit}.",
        points=points,
        limit=draft.rules.rebuild_points,
    )
    draft.tell(club.id, SEASON, refusal)
    return False


def liquidate(draft: RoundDraft, club: Club, *, leaves: bool) -> None:
    """The federation takes its cash and its players (football-169, football-170)."""
    draft.charge(club.id, draft.cash[club.id], FOUNDING, "football-169", msg("Liquidation"))
    release(draft, club)
    del draft.clubs[club.id]
    name = draft.names[club.id]
    if leaves:
        draft.teams[club.id] = replace(draft.team(club.id), left=True)
        text = msg("{team} has left the league.", team=name)
    elif draft.context.teams[club.id].leaving:
        text = msg(
            "{team} keeps its place, since a season needs 2 clubs. To let it go, add a team before the next round.",
            team=name,
        )
    else:
        points = squad_points(club.players)
        text = msg("{team} is liquidated, at {points} points. It starts again at the bottom.", team=name, points=points)
        draft.tell(club.id, SEASON, text)
    draft.alerts.append(text)


def _for_new_season(club: Club, division: Division) -> Club:
    """What is not named here starts afresh: its motivation, its missed sheets, its wish for a new name."""
    return Club(
        club.id,
        division,
        players=tuple(after_season(player) for player in club.players),
        recruited=club.recruited,
        trainees_found=club.trainees_found,
        last_lineup=club.last_lineup,
        founded=club.founded,
        wishes=Wishes(club.wishes.round, club.wishes.away_until),
    )


def admit(draft: RoundDraft, teams: Sequence[Team], known: Collection[Division], *, highest_tier: int) -> None:
    """New clubs start with the usual cash (football-96), no higher than `highest_tier` (football-166).

    Any club that would then be alone in its division moves too.
    """
    arrivals = {
        team.id: Division(team.division, team.group) if team.division >= highest_tier else Division(highest_tier)
        for team in teams
    }
    present = {team: club.division for team, club in draft.clubs.items()}
    divisions = with_opponents(with_arrivals(present, arrivals, known))
    today = draft.day.round
    founding_round = today if draft.day.phase is Phase.FOUNDING else today + 1
    for team in arrivals:
        # A club that starts again must not reuse the ids of its old players, who may be playing elsewhere.
        draft.clubs[team] = Club(team, divisions[team], recruited=_IDS_A_ROUND * today, founded=founding_round)
        draft.grant(team, draft.rules.starting_cash, FOUNDING, "football-96", msg("Starting cash"))
    for team, division in divisions.items():
        draft.change(team, division=division)
        draft.teams[team] = replace(draft.team(team), division=division.tier, group=division.group, waiting=False)


def _finishes(draft: RoundDraft, final: Tables, folded: Collection[int]) -> Iterator[Finish]:
    for division, table in final.items():
        for rank, row in enumerate(table, 1):
            fate = LIQUIDATED if row.team in folded else _movement(division, draft.clubs[row.team].division)
            yield Finish(draft.state.season, division, rank, draft.names[row.team], row.points, fate)


def _movement(before: Division, after: Division) -> str:
    if after.tier == before.tier:
        return ""
    return PROMOTED if after.tier < before.tier else RELEGATED


def _new_season(draft: RoundDraft, finished: State, dice: Dice) -> State:
    season = finished.season + 1
    for team, club in draft.clubs.items():
        text = msg("You play season {season} in division {division}.", season=season, division=str(club.division))
        draft.tell(team, SEASON, text)
    state = State(
        season, draft.clubs, released=draft.state.released, honours=finished.honours, finishes=finished.finishes
    )
    return drawn(state, draft.day.round + 1, draft.context.competitions, draft.rules, dice)
