"""The office's Rosters tab, from which a league that is already running is taken over."""

import re
from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.i18n import N_
from league_xl.core.orders.order_rules import given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Column, Kind, Row, Table
from league_xl.core.problems import Problem, ProblemType
from league_xl.core.round import TEAM
from league_xl.core.typed_words import fold
from league_xl.games.football.model import FIELD, GK, Club, Player
from league_xl.games.football.players import at_ease, recruited
from league_xl.games.football.rules import Rules
from league_xl.games.football.sheet.shared.columns import LEVEL, PLAYER, POSITION
from league_xl.games.football.sheet.shared.new_players import HIGHEST_LEVEL, UNIQUE_NAMES, read_recruits
from league_xl.games.football.sheet.shared.reading import report_at
from league_xl.games.football.sheet.squad import ENOUGH_PLAYERS, HAS_A_KEEPER

# Columns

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

# Problems

LEVEL_ZERO = ProblemType(
    "level-zero", N_("Only a trainee, of age 0, can be at level 0. Change one or the other."), "football-4"
)
BAD_QUALIFICATION = ProblemType(
    "bad-qualification", N_("Name the other zones that he plays without loss: DF, MF or FW."), "football-32"
)

# The table, with the rules that pandera applies

ROSTERS = Table(
    N_("Rosters"),
    (TEAM, PLAYER, POSITION, LEVEL, AGE, ALSO_PLAYS),
    optional=True,
    rules=(replace(UNIQUE_NAMES, within=(TEAM,)),),
)

# Reading


def taken_over(club: Club, rows: Sequence[Row], rules: Rules, problems: list[Problem]) -> Club:
    """The club with the players on its rows. No budget applies, and its trainees are not this season's free ones."""
    log = ProblemLog(problems)
    _check_as_a_squad(rows, rules, log)
    recruits = read_recruits(rows, rules)
    club = recruited(club, (recruit for _row, recruit in recruits), rules)
    players = [_as_described(player, row, log) for (row, _recruit), player in zip(recruits, club.players, strict=True)]
    return replace(club, players=tuple(players), trainees_found=0)


def _check_as_a_squad(rows: Sequence[Row], rules: Rules, log: ProblemLog) -> None:
    """The Squad tab's rules. Pandera cannot apply them here, since it reads the settings along with this tab."""
    settings = vars(rules)
    # A refused position may be the GK's, and one slip is reported once.
    keepers = [row for row in rows if row.text(POSITION) == GK or POSITION in row.bad]
    team_cell = rows[0].place(TEAM)
    report_at(team_cell, ENOUGH_PLAYERS.order_rule(given(len(rows)), settings), log)
    report_at(team_cell, HAS_A_KEEPER.order_rule(given(len(keepers)), settings), log)
    for row in rows:
        log.report_broken(row, [HIGHEST_LEVEL.order_rule(given(row.whole(LEVEL)), settings)])


def _as_described(player: Player, row: Row, log: ProblemLog) -> Player:
    """With the age and the other zones that his row gives him."""
    age = row.whole(AGE, blank=player.age)
    if age and not player.level:
        log.report(LEVEL_ZERO, row, LEVEL)
    zones = [POSITION.words.get(word) for word in re.findall(r"\w+", fold(row.text(ALSO_PLAYS)))]
    if any(zone not in FIELD or player.position is GK for zone in zones):
        log.report(BAD_QUALIFICATION, row, ALSO_PLAYS)
    qualified = tuple(zone for zone in FIELD if zone in zones and not at_ease(player, zone))
    return replace(player, age=age, qualified=qualified, wait=0, bought_trainee=False)
