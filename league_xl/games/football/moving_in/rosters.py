"""The office's Rosters tab: each club's players, and all that the rules remember of them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from league_xl.core.i18n import N_, msg
from league_xl.core.orders.order_rules import given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import NO, YES, YES_OR_NO, Column, Kind, Row, Table
from league_xl.core.problems import Problem, ProblemType, as_warning
from league_xl.core.round import TEAM
from league_xl.core.typed_words import fold
from league_xl.games.football.model import FIELD, GK, SW, Club, Offence, Player, PlayerCounts, Points, Scorer, State
from league_xl.games.football.players import at_ease, recruited
from league_xl.games.football.rules import Rules
from league_xl.games.football.sheet.shared.columns import LEVEL, PLAYER, POSITION
from league_xl.games.football.sheet.shared.new_players import HIGHEST_LEVEL, UNIQUE_NAMES, read_recruits
from league_xl.games.football.sheet.shared.reading import report_at
from league_xl.games.football.sheet.squad import ENOUGH_PLAYERS, HAS_A_KEEPER

# Columns

LONGEST_ABSENCE = 99


def _count(header: str, meaning: str, high: int = 999) -> Column:
    return Column(header, Kind.WHOLE, meaning, high=high, dispensable=True)


def _flag(header: str, meaning: str) -> Column:
    return Column(header, Kind.CHOICE, meaning, choices=YES_OR_NO, dispensable=True)


AGE = Column(
    N_("Age"),
    Kind.WHOLE,
    N_("0 for a trainee, 1 for age I, and so on. Blank is 1, or 0 at level 0."),
    high=30,
    roman=True,
)
ALSO_PLAYS = Column(
    N_("Also plays"),
    Kind.TEXT,
    N_("Other zones that he is qualified in, such as MF, FW."),
    dispensable=True,
    continues=POSITION,
)
GOALS = _count(N_("Goals"), N_("His league goals this season."), 9999)
PD = _count(N_("PD"), N_("His disciplinary points."), 9999)
BANNED = _count(N_("Banned"), N_("The matches that he is banned for."), 9999)
INJURED = _count(N_("Injured"), N_("The matches that he is injured for."), 9999)
WAIT = _count(N_("Wait"), N_("The matches before he may move to another club."))
TRAINEE_MATCHES = _count(N_("Trainee matches"), N_("For a trainee: the matches that he has played."))
PD_MATCHES = _count(N_("PD matches"), N_("The matches before his PD lapse. Blank is as for a new card."))
EXCLUDED = _flag(N_("Excluded"), N_("Yes if his season is over. Blank goes by his PD."))
UNFORMED_SW = _flag(N_("Level 0 as SW"), N_("Yes for a SW who has a level, but too few matches as SW to use it there."))
SW_MATCHES = _count(
    N_("SW matches"), N_("For a SW who is not formed as one: his matches as SW. Blank is his Trainee matches.")
)
BOUGHT_TRAINEE = _flag(N_("Bought trainee"), N_("Yes for a trainee who was paid for, and has had no training since."))
LEARNING = Column(
    N_("Learning"), Kind.TEXT, N_("This season's matches out of position, such as: MF 3, FW 1."), dispensable=True
)
KEPT_GOAL = _count(N_("Matches in goal"), N_("For a GK: his league matches this season."))
CONCEDED = _count(N_("Conceded"), N_("For a GK: the goals that he let in during those matches."), 9999)

# Problems

LEVEL_ZERO = ProblemType(
    "level-zero", N_("Only a trainee, of age 0, can be at level 0. Change one or the other."), "football-4"
)
BAD_QUALIFICATION = ProblemType(
    "bad-qualification", N_("Name the other zones that he plays without loss: DF, MF or FW."), "football-32"
)
BAD_LEARNING = ProblemType(
    "bad-learning",
    N_("Type each zone that he is still learning with his matches there, {most} at most, such as: MF 3, FW 1."),
    "football-30",
)
ABOVE_THE_RULES = ProblemType("above-the-rules", N_("By this league's rules, {header} is {most} at most. Lower it."))
NOT_FOR_HIM = ProblemType("not-for-him", N_("{header} is only for {whom}. Clear this cell, or correct the row."))

# The table, with the rules that pandera applies

ROSTERS = Table(
    N_("Rosters"),
    (
        *(TEAM, PLAYER, POSITION, LEVEL, AGE, ALSO_PLAYS),
        *(GOALS, PD, BANNED, INJURED, WAIT, TRAINEE_MATCHES, PD_MATCHES, EXCLUDED),
        *(UNFORMED_SW, SW_MATCHES, BOUGHT_TRAINEE, LEARNING, KEPT_GOAL, CONCEDED),
    ),
    optional=True,
    rules=(replace(UNIQUE_NAMES, within=(TEAM,)),),
)

# Reading


def with_rosters(state: State, rosters: Mapping[int, Sequence[Row]], rules: Rules, log: ProblemLog) -> State:
    """Each club gets the players on its rows. No budget applies."""
    clubs = dict(state.clubs)
    goals: PlayerCounts = {}
    kept_goal: PlayerCounts = {}
    conceded: PlayerCounts = {}
    scorers = {}
    for team, rows in rosters.items():
        clubs[team], rows_read = _taken_over(clubs[team], rows, rules, log)
        division = str(clubs[team].division)
        for row, player in zip(rows_read, clubs[team].players, strict=True):
            if row.whole(GOALS):
                goals.setdefault(division, {})[player.id] = row.whole(GOALS)
                scorers[player.id] = Scorer(player.name, team, row.whole(GOALS))
            if row.whole(KEPT_GOAL):
                kept_goal.setdefault(division, {})[player.id] = row.whole(KEPT_GOAL)
                conceded.setdefault(division, {})[player.id] = row.whole(CONCEDED)
    return replace(state, clubs=clubs, goals=goals, kept_goal=kept_goal, conceded=conceded, imported_scorers=scorers)


def squad_problems(rows: Sequence[Row], rules: Rules, *, has_played: bool) -> list[Problem]:
    """The Squad tab's rules. Pandera cannot apply them here, since it reads the settings along with this tab.

    A club that has played may have lost players since, and plays on with stand-ins (football-70).
    """
    log = ProblemLog()
    # A refused position may be the GK's, and one slip is reported once.
    keepers = [row for row in rows if row.text(POSITION) == GK or POSITION in row.bad]
    team_cell = rows[0].place(TEAM)
    report_at(team_cell, ENOUGH_PLAYERS.order_rule(given(len(rows)), vars(rules)), log)
    report_at(team_cell, HAS_A_KEEPER.order_rule(given(len(keepers)), vars(rules)), log)
    return list(map(as_warning, log.problems)) if has_played else log.problems


def _taken_over(club: Club, rows: Sequence[Row], rules: Rules, log: ProblemLog) -> tuple[Club, list[Row]]:
    """Also returns each player's row."""
    recruits = read_recruits(rows, rules)
    rows_read = [row for row, _recruit in recruits]
    club = recruited(club, (recruit for _row, recruit in recruits), rules)
    players = [as_described(player, row, rules, log) for row, player in zip(rows_read, club.players, strict=True)]
    return replace(club, players=tuple(players), trainees_found=0), rows_read


def as_described(player: Player, row: Row, rules: Rules, log: ProblemLog) -> Player:
    """A new player, with all else that his row says of him."""
    log.report_broken(row, [HIGHEST_LEVEL.order_rule(given(row.whole(LEVEL)), vars(rules))])
    age = row.whole(AGE, blank=player.age)
    if age and not player.level:
        log.report(LEVEL_ZERO, row, LEVEL)
    zones = [POSITION.words.get(word) for word in re.findall(r"\w+", fold(row.text(ALSO_PLAYS)))]
    if any(zone not in FIELD or player.position is GK for zone in zones):
        log.report(BAD_QUALIFICATION, row, ALSO_PLAYS)
    qualified = tuple(zone for zone in FIELD if zone in zones and not at_ease(player, zone))
    player = replace(
        player,
        age=age,
        qualified=qualified,
        wait=at_most(row, WAIT, rules.transfer_wait, log),
        bought_trainee=row.text(BOUGHT_TRAINEE) == YES,
    )
    _check_who_he_is(player, row, log)
    player = _with_discipline(player, row, rules, log)
    player = _with_apprenticeship(player, row, rules, log)
    return replace(player, foreign_matches=_zones_being_learnt(player, row, rules, log))


def at_most(row: Row, column: Column, most: int, log: ProblemLog, blank: int = 0) -> int:
    """A cell whose limit depends on the league's settings."""
    figure = row.whole(column, blank)
    if figure > most:
        log.report(ABOVE_THE_RULES, row, column, header=msg(column.header), most=most)
    return min(figure, most)


def _check_who_he_is(player: Player, row: Row, log: ProblemLog) -> None:
    """Some columns mean nothing for some players, so a figure there is a slip."""
    is_keeper = player.position is GK
    applies = {
        TRAINEE_MATCHES: (player.level == 0, msg("a trainee, of level 0")),
        UNFORMED_SW: (player.position is SW, msg("a SW")),
        SW_MATCHES: (player.position is SW, msg("a SW")),
        PD_MATCHES: (row.whole(PD) > 0, msg("a player who has PD")),
        KEPT_GOAL: (is_keeper, msg("a GK")),
        CONCEDED: (is_keeper and row.whole(KEPT_GOAL) > 0, msg("a GK who has Matches in goal")),
    }
    for column, (is_for_him, whom) in applies.items():
        if row.values.get(column) not in (None, 0, NO) and not is_for_him:
            log.report(NOT_FOR_HIM, row, column, header=msg(column.header), whom=whom)


def _with_discipline(player: Player, row: Row, rules: Rules, log: ProblemLog) -> Player:
    """His PD bring no new ban: Banned says what he has left to serve."""
    pd = row.whole(PD)
    matches_left = at_most(row, PD_MATCHES, rules.pd_matches, log) or rules.pd_matches
    return replace(
        player,
        offences=(Offence(pd, matches_left),) if pd else (),
        excluded=row.text(EXCLUDED) == YES if row.text(EXCLUDED) else pd >= rules.exclusion_pd,
        banned=at_most(row, BANNED, LONGEST_ABSENCE, log),
        injured=at_most(row, INJURED, LONGEST_ABSENCE, log),
    )


def _with_apprenticeship(player: Player, row: Row, rules: Rules, log: ProblemLog) -> Player:
    """The tab counts the matches that he has played, and the league those that are left (football-82, football-85)."""
    needed = rules.trainee_matches
    if player.level == 0:
        played = at_most(row, TRAINEE_MATCHES, needed - 1, log)
        player = replace(player, trainee_matches=needed - played)
        if player.position is SW:
            player = replace(player, libero_matches=needed - at_most(row, SW_MATCHES, played, log, blank=played))
    elif player.position is SW and row.text(UNFORMED_SW) == YES:
        player = replace(player, libero_matches=needed - at_most(row, SW_MATCHES, needed - 1, log))
    elif player.position is SW and row.whole(SW_MATCHES):
        player = replace(player, libero_matches=max(0, needed - row.whole(SW_MATCHES)))
    return player


def _zones_being_learnt(player: Player, row: Row, rules: Rules, log: ProblemLog) -> Points:
    """football-30."""
    most = rules.qualifying_matches - 1
    open_zones = {zone.value: zone for zone in FIELD if player.position is not GK and not at_ease(player, zone)}
    words = re.findall(r"[^\W\d]+|\d+", fold(row.text(LEARNING)))
    learnt = {}
    for word, count in zip(words[::2], [*words[1::2], ""], strict=False):
        zone = open_zones.get(POSITION.words.get(word) or "")
        if zone is None or zone in learnt or not count.isdecimal() or int(count) > most:
            log.report(BAD_LEARNING, row, LEARNING, most=most)
            return {}
        learnt[zone] = int(count)
    return learnt
