"""What a half-season has earned: income, prizes, awards and training points. None of it needs orders or dice."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction

from league_xl.core.competition.standings import TableRow, tallies
from league_xl.core.i18n import Message, msg
from league_xl.games.football.model import Division, Phase, State
from league_xl.games.football.rules import Rules
from league_xl.games.football.season.round_draft import INCOME, PRIZES, SEASON, RoundDraft
from league_xl.games.football.season.table import fair_play, scores, tables
from league_xl.games.football.season.training import coming_loss, level_price


def training_points(state: State, half: int, rules: Rules) -> dict[int, int]:
    """football-72. The cup has its own award (football-142)."""
    league = tallies(state.clubs, scores(state.played(Phase.LEAGUE, half)))
    halves = {day.number: day.half for day in state.days if day.phase is Phase.CUP}
    ties = Counter(tie.winner for tie in state.ties if tie.second and halves[tie.stage] == half)
    return {
        team: rules.pv_base + own.won * rules.pv_win + own.drawn * rules.pv_draw + ties[team] * rules.pv_cup_tie
        for team, own in league.items()
    }


def close_half(draft: RoundDraft) -> None:
    for division, lines in tables(draft.state, draft.rules).items():
        for line in lines:
            note = msg("Division {division}, half-season {half}", division=str(division), half=draft.day.half)
            draft.grant(line.team, draft.rules.by_division("income", division.tier), INCOME, "football-97", note)
        _fair_play_prize(draft, division, [line.team for line in lines])
        if draft.day.ends_season:
            _prizes(draft, division, lines)
            _awards(draft, division, len(lines))
    if draft.day.ends_season:
        # A trainee taken from now on is next season's.
        for team in draft.clubs:
            draft.change(team, trainees_found=0)


def _fair_play_prize(draft: RoundDraft, division: Division, teams: list[int]) -> None:
    """In full to each of the fairest (football-186), and more if the cup too saw no card (football-187)."""
    league, cup = (fair_play(draft.state.played(phase, draft.day.half)) for phase in (Phase.LEAGUE, Phase.CUP))
    fewest = min(league[team] for team in teams)
    for team in (team for team in teams if league[team] == fewest):
        title = msg("Fair play, division {division}, half-season {half}", division=str(division), half=draft.day.half)
        draft.grant(team, draft.rules.fair_play_prize, PRIZES, "football-186", title)
        draft.honour(title, team)
        if not league[team] + cup[team]:
            draft.grant(team, draft.rules.spotless_bonus, PRIZES, "football-187", msg("No card in league or cup"))


def _prizes(draft: RoundDraft, division: Division, lines: list[TableRow]) -> None:
    """football-174."""
    draft.honour(msg("Champion, division {division}", division=str(division)), lines[0].team, major=True)
    for rank, (place, line) in enumerate(zip(("first", "second", "third"), lines, strict=False), 1):
        note = msg("Place {rank} in division {division}", rank=rank, division=str(division))
        draft.grant(line.team, draft.rules.by_division(f"prize_{place}", division.tier), PRIZES, "football-174", note)


def _best(figures: Mapping[str, int] | Mapping[str, Fraction]) -> list[str]:
    top = max(figures.values(), default=0)
    return [player for player, figure in figures.items() if figure == top]


def _awards(draft: RoundDraft, division: Division, clubs: int) -> None:
    """Tied winners are all rewarded, and there is then no runner-up (football-176, football-177)."""
    rules, state, key = draft.rules, draft.state, str(division)
    goals = state.goals.get(key, {})
    top = _best(goals)
    _reward(draft, top, rules.top_scorer_pv, msg("Top scorer, division {division}", division=key))
    if len(top) == 1:
        runners_up = _best({player: count for player, count in goals.items() if player not in top})
        _reward(draft, runners_up, rules.runner_up_pv, msg("Second scorer, division {division}", division=key))
    ratios = {
        player: -Fraction(state.conceded[key][player], matches)
        for player, matches in state.kept_goal.get(key, {}).items()
        if matches >= matches_for_best_keeper(clubs)
    }
    _reward(draft, _best(ratios), rules.best_keeper_pv, msg("Best keeper, division {division}", division=key))


def matches_for_best_keeper(clubs: int) -> int:
    """Half a club's matches, less one (football-178)."""
    return 2 * (clubs - 1) // 2 - 1


def _reward(draft: RoundDraft, winners: Iterable[str], pv: int, title: Message) -> None:
    """The PV are the player's own. An odd one is lost, and so is any level past 10 after ageing."""
    rules, wanted = draft.rules, set(winners)
    for team, club in draft.clubs.items():
        for n, player in enumerate(club.players):
            if player.id in wanted:
                ceiling = rules.max_level + coming_loss(player, draft.day, rules)
                gain = (
                    0
                    if player.trainee_matches
                    else max(0, min(pv // level_price(player, rules), ceiling - player.level))
                )
                players = list(draft.clubs[team].players)
                players[n] = replace(
                    player, level=player.level + gain, bought_trainee=player.bought_trainee and not gain
                )
                draft.change(team, players=tuple(players))
                draft.honour(title, team, player.name)
                draft.tell(
                    team,
                    SEASON,
                    msg("{title}: {name}. Levels gained: {gain}.", title=title, name=player.name, gain=gain),
                )
