"""The Lineup tab: who starts the match."""

from collections.abc import Sequence

from league_xl.core.i18n import N_, _, listed, msg
from league_xl.core.layout.formula import COUNTIF, IF, INDEX, MAX, Formula, first_of
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import Form
from league_xl.core.orders.form_parts import table_head, values
from league_xl.core.orders.order_rules import OrderRule, error_cases, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.table_rules import Count, Unique
from league_xl.core.orders.tables import CHECK, Row, Tab, Table, filled
from league_xl.core.problems import ProblemType
from league_xl.games.quidditch.deeds import STARTERS, Role, Skill
from league_xl.games.quidditch.model import SIDE_NAMES, Squad
from league_xl.games.quidditch.orders import Player
from league_xl.games.quidditch.sheet.shared import LISTED_TWICE, PLAYER, ROLE, ROLE_NUMBERS, UNKNOWN_PLAYER
from league_xl.games.quidditch.sheet.words import width_for
from league_xl.games.quidditch.squads import lineup_from, usual_lineup
from league_xl.games.quidditch.view import View

WRONG_ROLE = ProblemType("wrong-role", N_("This place needs a {role}."), "quidditch-53")
LINEUP_SHAPE = ProblemType(
    "lineup-shape", N_("A line-up has a keeper, two chasers, a beater and a seeker."), "quidditch-53"
)

_PLAYER_ONCE = Unique(PLAYER, LISTED_TWICE)
_PLACES = [
    Count(ROLE, LINEUP_SHAPE, least=STARTERS.count(role), most=STARTERS.count(role), holding=role.value)
    for role in Role
]

LINEUP = Table(N_("Lineup"), (ROLE, PLAYER), shown=(*Skill, CHECK), rules=(_PLAYER_ONCE, *_PLACES))

_TOP = 4


def _role_rule(place: Role, his_role: Formula) -> OrderRule:
    """`his_role` is 0 if the place is empty."""
    return OrderRule(his_role.ne(ROLE_NUMBERS[place]), WRONG_ROLE, PLAYER, role=msg(place))


# Reading


def read_lineup(squad: Squad, tab: Tab, log: ProblemLog) -> tuple[str, ...]:
    if tab.broken:
        return usual_lineup(squad)
    wanted: list[str | None] = [None for _role in STARTERS]
    for row in log.readable(tab.rows):
        player = _read_player(squad, row, log)
        if player is None:
            continue
        free_places = [n for n, role in enumerate(STARTERS) if role is player.role and not wanted[n]]
        if not free_places:
            # The reader has already said that this role has too many rows.
            log.drop(row, ROLE)
        elif log.is_first(row, _PLAYER_ONCE, player.name):
            wanted[free_places[0]] = player.name
    lineup = lineup_from(wanted, squad)
    if None in wanted:
        log.repairs.append(msg("The line-up is {players}.", players=listed(lineup)))
    return lineup


def _read_player(squad: Squad, row: Row, log: ProblemLog) -> Player | None:
    place = Role(row.text(ROLE))
    if not row.text(PLAYER):
        log.report_broken(row, [_role_rule(place, given(0))])
        return None
    players = {player.name: player for player in squad.players}
    player = log.named(row, PLAYER, players, UNKNOWN_PLAYER, msg("Choose from the list."))
    if player and log.passes(row, [_role_rule(place, given(ROLE_NUMBERS[player.role]))]):
        return player
    return None


# Laying out


def lay_out_lineup(view: View, tab: Tab, form: Form) -> None:
    players = view.players
    page = _new_page(view, form)
    form.fixed_rows(page, _TOP, [_(role) for role in STARTERS])
    names = [player.name for player in players]
    all_picks, picks = form.column(form.pick(page, _TOP, 1, PLAYER, values(tab, PLAYER, len(STARTERS)), names))
    roles = form.constants([0, *(ROLE_NUMBERS[player.role] for player in players)])
    notes = []
    for row, (place, pick) in enumerate(zip(STARTERS, picks, strict=True), _TOP):
        for at, skill in enumerate(Skill, 2):
            points = INDEX(form.constants([player.skills[skill] for player in players]), MAX(1, pick))
            page.put(row, at, IF(pick > 0, points, ""), Style.NUMBER)
        note = first_of(
            *error_cases([_role_rule(place, INDEX(roles, MAX(0, pick) + 1))]),
            (_PLAYER_ONCE.order_rule(COUNTIF(all_picks, pick)).test, _("He is listed twice.")),
        )
        notes.append(note)
    form.checks(page, _TOP, 2 + len(Skill), notes, page.down(1, _TOP, len(STARTERS)))


def _new_page(view: View, form: Form) -> Page:
    assignment = view.assignment
    title = _("Line-up against {team}").format(team=assignment.names[assignment.opponent])
    page = form.page(_(LINEUP.tab), title, (width_for(Role, 11), 24, *[6] * len(Skill), 36))
    advice = _("You are {side}, and {first} has the initiative on turn 1. The others start on the bench.")
    side, first = SIDE_NAMES[assignment.side], SIDE_NAMES[assignment.todays_fixture.first]
    page.paragraph(2, advice.format(side=_(side), first=_(first)))
    headers = [*(_(column.header) for column in LINEUP.columns), *map(_, Skill)]
    table_head(page, _TOP - 1, headers, range(2, len(headers)))
    return page


# Filling in


def fill_lineup(lineup: Sequence[str]) -> Tab:
    return filled({ROLE: role, PLAYER: name} for role, name in zip(STARTERS, lineup, strict=False))
