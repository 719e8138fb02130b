"""The Friendly tab, for a club that is out of the cup. Without an opponent, Lineup and Tactics are ignored."""

from league_xl.core.i18n import N_, _
from league_xl.core.layout.formula import IF, Formula, term
from league_xl.core.orders.form import UNREADABLE, Form
from league_xl.core.orders.form_parts import CHOSE_YES, labelled_input
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.table_rules import Needs
from league_xl.core.orders.tables import NO, YES, YES_OR_NO, Column, Kind, Tab, Table, filled
from league_xl.core.problems import ProblemType
from league_xl.games.football.orders import Friendly, Orders, Venue
from league_xl.games.football.sheet.shared.columns import yes_or_no
from league_xl.games.football.sheet.shared.reading import picked_club
from league_xl.games.football.sheet.tactics import MatchTerms, Pools
from league_xl.games.football.view import View

# Cells

_VENUES = {Venue.HOME.value: ("domicile",), Venue.AWAY.value: ("extérieur",), Venue.NEUTRAL.value: ("neutre",)}
OPPONENT = Column(N_("Opponent"), Kind.TEXT, N_("A club that is out of the cup. Blank for no friendly."))
VENUE = Column(N_("Venue"), Kind.CHOICE, N_("Where you play, as agreed with its coach."), choices=_VENUES)
HARD_PLAY_AGREED = Column(
    N_("Hard play agreed"), Kind.CHOICE, N_("It counts only if both of you say yes."), choices=YES_OR_NO
)

# The table, with the rules that pandera applies

NO_VENUE = ProblemType("no-venue", N_("A friendly needs a venue. Choose one."), "football-188")

NEEDS_A_VENUE = Needs(VENUE, NO_VENUE, when=(OPPONENT,))
FRIENDLY = Table(N_("Friendly"), labels=(OPPONENT, VENUE, HARD_PLAY_AGREED), optional=True, rules=(NEEDS_A_VENUE,))


def opponents(view: View) -> dict[str, int]:
    """The Opponent drop-down."""
    return {rival.name: rival.id for rival in view.rivals if rival.out_of_cup}


# Reading


def read(view: View, tab: Tab, log: ProblemLog) -> Friendly | None:
    cells = tab.labels
    opponent = picked_club(cells, OPPONENT, opponents(view), log)
    if opponent is None:
        return None
    if not cells.text(VENUE):
        log.drop(cells, VENUE)
        return None
    return Friendly(opponent, Venue(cells.text(VENUE)), hard_play=cells.text(HARD_PLAY_AGREED) == YES)


# Layout

_CHOSE_HOME = 1


def lay_out(view: View, tab: Tab, form: Form) -> tuple[Formula, MatchTerms]:
    """Returns whether a friendly is asked for, and its terms."""
    page = form.page(_(FRIENDLY.tab), _("A friendly"), (19, 26, 44))
    note = _(
        "Optional, and for fun: nothing in it counts. It is played if the other coach names you too, and agrees on "
        "the venue. With no opponent here, the Lineup and Tactics tabs are ignored."
    )
    page.paragraph(2, note)
    opponent = labelled_input(form, page, 3, OPPONENT, tab, list(opponents(view)))
    venue = labelled_input(form, page, 4, VENUE, tab)
    agreed = labelled_input(form, page, 5, HARD_PLAY_AGREED, tab)
    form.refuse(opponent.eq(UNREADABLE), _("Choose {label} from its list.").format(label=_(OPPONENT.header)))
    form.enforce([NEEDS_A_VENUE.order_rule(is_filled=venue.ne(0), is_needed=opponent > 0)])

    most = view.allowance(Venue.HOME)
    allowed = Pools(
        home=form.work(IF(venue.eq(_CHOSE_HOME), most.home, 0)),
        motivation=term(most.motivation),
        hard_play=form.work(IF(agreed.eq(CHOSE_YES), most.hard_play, 0)),
    )
    elsewhere = _("See the Friendly tab")
    return opponent > 0, MatchTerms(opponent=elsewhere, venue=elsewhere, allowed=allowed)


# Filling in


def fill_in(view: View, orders: Orders) -> Tab:
    friendly = orders.friendly
    if friendly is None:
        return filled(labels={OPPONENT: None, VENUE: Venue.NEUTRAL.value, HARD_PLAY_AGREED: NO})
    return filled(
        labels={
            OPPONENT: view.market.clubs[friendly.opponent].name,
            VENUE: friendly.venue.value,
            HARD_PLAY_AGREED: yes_or_no(friendly.hard_play),
        }
    )
