"""The Rosters tab: as the master shows it, and as the office takes it from a league that moves in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from league_xl.core.i18n import N_, _, msg
from league_xl.core.layout.page import Content, Role, Style
from league_xl.core.layout.publication import Listing, figures, text
from league_xl.core.orders.order_rules import given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.table_rules import Needs, Unique
from league_xl.core.orders.tables import Column, Kind, Row, Table
from league_xl.core.problems import Problem, ProblemType
from league_xl.core.round import TEAM
from league_xl.core.typed_words import fold, folds
from league_xl.games.soule.model import STAND_IN, Fielded, Match, Place, Player, Squad, State, column_name
from league_xl.games.soule.rules import CARRY, Rules
from league_xl.games.soule.sheet.setup import SHIRT_TWICE
from league_xl.games.soule.sheet.shared import PLAYER_TWICE
from league_xl.games.soule.sheet.squad import PLAYER, SIZE
from league_xl.games.soule.squads import first_columns


def _figure(header: str, help_text: str, low: int) -> Column:
    return Column(header, Kind.WHOLE, help_text, low=low, high=99, dispensable=True)


SHIRT = _figure(N_("Shirt"), N_("The one that he wore in the last match."), 1)
COLUMN = Column(N_("Column"), Kind.TEXT, N_("Where he ended that match, such as 2G, 0 or 1D."), dispensable=True)
PP = _figure(N_("PP"), N_("After the last turn played. Blank is fit."), -99)
NEXT_PP = _figure(N_("Next PP"), N_("For his next match, if wounds carry. Blank is the same as PP."), -99)
DAYS = _figure(N_("Days served"), N_("Towards the next PP that he regains."), 0)
SETUP_SHIRT = _figure(N_("Set-up shirt"), N_("His shirt in the team's last set-up. Blank for all: as Shirt."), 1)
SETUP_COLUMN = _figure(N_("Set-up column"), N_("His column in that set-up. 1 is next to the centre."), 1)

OUT_OF_LIMITS = ProblemType("beyond-the-rules", N_("Under this league's rules, {header} is from {low} to {high}."))
NO_SUCH_COLUMN = ProblemType("no-such-column", N_("The pitch's columns go from {first} to {last}."), "soule-2")
NEEDS_A_SHIRT = ProblemType("needs-a-shirt", N_("This player has a column, so he needs a shirt too."), "soule-3")

ROSTERS = Table(
    N_("Rosters"),
    (TEAM, PLAYER, SHIRT, COLUMN, PP, NEXT_PP, DAYS, SETUP_SHIRT, SETUP_COLUMN),
    optional=True,
    rules=(
        # That no name comes twice is checked with the squad, since a side may have had several stand-ins.
        Unique(SHIRT, SHIRT_TWICE, within=(TEAM,)),
        Unique(SETUP_SHIRT, SHIRT_TWICE, within=(TEAM,)),
        Needs(SHIRT, NEEDS_A_SHIRT, when=(COLUMN,), idle=()),
        Needs(SETUP_SHIRT, NEEDS_A_SHIRT, when=(SETUP_COLUMN,)),
    ),
)


# From the office


def squad_from_roster(rows: Sequence[Row], rules: Rules, problems: list[Problem]) -> Squad:
    """One team's rows. A wrong size is reported at the team's name."""
    log = ProblemLog(problems)
    named = [row for row in rows if row.text(PLAYER)]
    named = [row for row in named if _is_stand_in(row) or log.first(row, PLAYER, PLAYER_TWICE, fold(row.text(PLAYER)))]
    for row in named:
        _keep_within_limits(row, rules, log)
    players = [_player(row, rules) for row in named if not _is_stand_in(row)]
    log.report_broken(rows[0], [replace(SIZE, column=TEAM).order_rule(given(len(players)), vars(rules))])

    wearers = sorted((row for row in named if row.whole(SHIRT)), key=lambda row: row.whole(SHIRT))
    fielded = tuple(_fielded(row, rules, log) for row in wearers)
    return Squad(tuple(players), _setup(named, fielded, rules), fielded)


def _keep_within_limits(row: Row, rules: Rules, log: ProblemLog) -> None:
    limits = {
        SHIRT: (1, rules.team_size),
        PP: (-rules.pp_below_zero, rules.full_pp),
        NEXT_PP: (-rules.pp_below_zero, rules.full_pp),
        SETUP_SHIRT: (1, rules.team_size),
        SETUP_COLUMN: (1, rules.goal_column),
    }
    for column, (low, high) in limits.items():
        if not low <= row.whole(column, blank=low) <= high:
            log.report(OUT_OF_LIMITS, row, column, header=msg(column.header), low=low, high=high)
            row.refuse(column)


def _is_stand_in(row: Row) -> bool:
    """The master lists one among those who were fielded, though he is not in the squad."""
    return fold(row.text(PLAYER)) in folds(STAND_IN) and bool(row.whole(SHIRT)) and row.values.get(NEXT_PP) is None


def _player(row: Row, rules: Rules) -> Player:
    pp = row.whole(PP, blank=rules.full_pp)
    if row.whole(SHIRT) and rules.injuries != CARRY:
        pp = rules.full_pp
    return Player(row.text(PLAYER), row.whole(NEXT_PP, blank=pp), row.whole(DAYS))


def _fielded(row: Row, rules: Rules, log: ProblemLog) -> Fielded:
    """A column with no letter is taken to be in the left half."""
    goal = rules.goal_column
    columns = {fold(column_name(column)): column for column in range(-goal, goal + 1)}
    columns |= {str(distance): -distance for distance in range(1, goal + 1)}
    typed = fold(row.text(COLUMN)).replace(" ", "")
    if typed and typed not in columns:
        log.report(NO_SUCH_COLUMN, row, COLUMN, first=column_name(-goal), last=column_name(goal))
    name = None if _is_stand_in(row) else row.text(PLAYER)
    return Fielded(row.whole(SHIRT), name, columns.get(typed), row.whole(PP, blank=rules.full_pp))


def _setup(rows: Sequence[Row], fielded: Sequence[Fielded], rules: Rules) -> tuple[Place, ...]:
    """Without a set-up, each player starts as far from the centre as he last stood."""
    places: dict[int, Place] = {
        row.whole(SETUP_SHIRT): (row.text(PLAYER), row.whole(SETUP_COLUMN)) for row in rows if row.whole(SETUP_SHIRT)
    }
    places = places or {player.shirt: (player.name, abs(player.column or 0)) for player in fielded}
    if not places:
        return ()
    setup = []
    for shirt, usual_column in enumerate(first_columns(rules), 1):
        name, column = places.get(shirt, (None, 0))
        setup.append((name, column or usual_column))
    return tuple(setup)


# In the master


def rosters_listing(state: State, names: Mapping[int, str]) -> Listing:
    last_matches = {team: match for match in (*state.previous, *state.matches) for team in match.fixture.teams}
    rows = [
        (names[team], *cells)
        for team, squad in sorted(state.squads.items())
        for cells in _roster(_as_after(last_matches.get(team), team, squad))
    ]
    columns = [
        *text(_(TEAM.header), _(PLAYER.header)),
        *figures(_(SHIRT.header)),
        (_(COLUMN.header), Style.CENTRED),
        *figures(*(_(column.header) for column in (PP, NEXT_PP, DAYS, SETUP_SHIRT, SETUP_COLUMN))),
    ]
    note = _("As they stand after the last turn played. The columns after PP are what the next match starts from.")
    return Listing(_("Rosters"), note, columns, rows, role=Role.ROSTERS)


def _as_after(match: Match | None, team: int, squad: Squad) -> Squad:
    """With the side that it fielded in that match. One that is under way has a set-up that the squad lacks."""
    if match is None:
        return squad
    side = match.fixture.teams.index(team)
    fielded = (Fielded(n, player.name, player.column, player.pp) for n, player in enumerate(match.sides[side], 1))
    return Squad(squad.players, squad.setup if match.verdict and squad.setup else match.setups[side], tuple(fielded))


def _roster(squad: Squad) -> Iterator[tuple[Content, ...]]:
    """Those who were fielded, unless they have left the squad since, and then the others."""
    places = {name: (shirt, column) for shirt, (name, column) in enumerate(squad.setup, 1)}
    carried: dict[str | None, tuple[Content, ...]] = {
        player.name: (player.pp, player.days or None, *places.get(player.name, (None, None)))
        for player in squad.players
    }
    carried[None] = (None, None, None, None)
    for wearer in squad.fielded:
        if wearer.name in carried:
            column = None if wearer.column is None else column_name(wearer.column)
            yield wearer.name or _(STAND_IN), wearer.shirt, column, wearer.pp, *carried[wearer.name]
    fielded_names = {wearer.name for wearer in squad.fielded}
    for player in squad.players:
        if player.name not in fielded_names:
            yield player.name, None, None, player.pp, *carried[player.name]
