"""The Rosters tab: as the master shows it, and as the office takes it from a league that moves in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from league_xl.core.i18n import N_, _
from league_xl.core.layout.page import Content, Role, Style
from league_xl.core.layout.publication import Listing, figures, text
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import YES, YES_OR_NO, Column, Kind, Row, Table
from league_xl.core.problems import Problem, ProblemType
from league_xl.core.round import TEAM
from league_xl.games.quidditch.deeds import EXP, STARTERS, Skill
from league_xl.games.quidditch.model import Squad, State
from league_xl.games.quidditch.orders import Player
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.sheet.builds import NAME, Build, cap_rules, points_rules
from league_xl.games.quidditch.sheet.shared import ROLE
from league_xl.games.quidditch.sheet.squad import NAME_ONCE, SQUAD, read_players, rules_for_squad

EARNED = Column(
    N_("EXP earned"),
    Kind.WHOLE,
    N_("The part of his EXP that matches gave him. Blank is whatever takes him past his points."),
    high=20,
    dispensable=True,
)
STARTER = Column(
    N_("Starter"), Kind.CHOICE, N_("Yes if he started the team's last match."), choices=YES_OR_NO, dispensable=True
)
ROSTERS = Table(
    N_("Rosters"), (TEAM, *SQUAD.columns, EARNED, STARTER), optional=True, rules=(replace(NAME_ONCE, within=(TEAM,)),)
)

MORE_THAN_EXP = ProblemType("earned-exp", N_("What he has earned is part of his EXP, which is {exp}."), "quidditch-9")
TOO_MANY_STARTERS = ProblemType(
    "too-many-starters",
    N_("A side starts with a keeper, two chasers, a beater and a seeker, and no more."),
    "quidditch-53",
)


def squad_from_roster(rows: Sequence[Row], rules: Rules, problems: list[Problem]) -> Squad:
    """One team's rows. A veteran's EXP may be anything, since matches add to it."""
    log = ProblemLog(problems)
    read = read_players(rows, log)
    players = []
    for row, typed in read:
        player = replace(typed, earned=_earned(row, typed, rules, log))
        build = Build.of(player)
        log.report_first(row, [*cap_rules(rules, build), *points_rules(rules, build)])
        players.append(player)
    if len(players) == len(rows):
        # The teams share the tab's headers, so a team's counts are reported on its first row.
        team_cell = rows[0].place(TEAM)
        first_row = Row(places={**rows[0].places, NAME: team_cell, ROLE: team_cell})
        log.report_broken(first_row, rules_for_squad(rules, players))
    return Squad(tuple(players), _lineup(read, log))


def _earned(row: Row, typed: Player, rules: Rules, log: ProblemLog) -> int:
    exp = typed.skills[EXP]
    if row.whole(EARNED) > exp:
        log.report(MORE_THAN_EXP, row, EARNED, exp=exp)
    excess = max(0, -Build.of(typed).points_left(rules).value)
    return min(exp, row.whole(EARNED, blank=excess))


def _lineup(read: Sequence[tuple[Row, Player]], log: ProblemLog) -> tuple[str, ...]:
    """By STARTERS. A place that nobody takes is empty."""
    lineup = ["" for _role in STARTERS]
    for row, player in read:
        if row.text(STARTER) != YES:
            continue
        free = [place for place, role in enumerate(STARTERS) if role is player.role and not lineup[place]]
        if free:
            lineup[free[0]] = player.name
        else:
            log.report(TOO_MANY_STARTERS, row, STARTER)
    return tuple(lineup) if any(lineup) else ()


def rosters_listing(state: State, names: Mapping[int, str]) -> Listing:
    rows: list[list[Content]] = [
        [
            names[team],
            player.name,
            _(player.role),
            *(player.skills[skill] for skill in Skill),
            player.leadership or None,
            _(YES) if player.captain else None,
            player.earned,
            _(YES) if (player.name, player.role) in zip(squad.lineup, STARTERS, strict=False) else None,
        ]
        for team, squad in sorted(state.squads.items())
        for player in squad.players
    ]
    columns = [
        *text(_("Team"), _("Player"), _("Role")),
        *figures(*map(_, Skill), _("Leadership")),
        (_("Captain"), Style.CENTRED),
        *figures(_(EARNED.header)),
        (_(STARTER.header), Style.CENTRED),
    ]
    note = _("EXP includes what matches have earned. The Pitch tab has each player's PE.")
    return Listing(_("Rosters"), note, columns, rows, role=Role.ROSTERS)
