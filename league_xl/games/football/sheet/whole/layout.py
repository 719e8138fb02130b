"""Lays out a club's order sheet for one round."""

from league_xl.core.i18n import _, listed
from league_xl.core.layout.formula import AND, IF, LEN, term, without_letters
from league_xl.core.layout.page import Page
from league_xl.core.orders.form import UNREADABLE, Form, folded
from league_xl.core.orders.form_parts import labelled_input, says
from league_xl.core.orders.tables import Sheet, Tab, Table
from league_xl.games.football import problem_types
from league_xl.games.football.market.values import hf_value
from league_xl.games.football.orders import Venue
from league_xl.games.football.sheet import bids, options, tabs
from league_xl.games.football.sheet.check_match import ENGLISH, LETTERS, SEPARATORS
from league_xl.games.football.sheet.forecast import forecast
from league_xl.games.football.sheet.form_break import club_tab, trained_values, training_checks, training_inputs
from league_xl.games.football.sheet.form_lineup import lineup_tab
from league_xl.games.football.sheet.form_market import business_tabs
from league_xl.games.football.sheet.form_squad import squad_form
from league_xl.games.football.sheet.form_tactics import Terms, tactics_tab
from league_xl.games.football.sheet.whole.fill import duty
from league_xl.games.football.view import View

_CHECK = 56


def _pages(view: View, form: Form, tables: tuple[Table, ...]) -> tuple[dict[Table, Page], Page | None]:
    """The tabs in their order, and the Forecast among them."""
    match, zone = f"{view.team.name} - {duty(view).title}", (8,) * (tabs.LINEUP in tables)
    looks = {
        tabs.FRIENDLY: (_("A friendly"), (19, 26, 44)),
        tabs.LINEUP: (match, (22, 8, 9, 7, 9, 34, _CHECK)),
        tabs.TACTICS: (match, (18, 8, 11, 10, 8, 8, 8, _CHECK)),
        tabs.PENALTIES: (_("If it comes to penalties"), (12, 18, 34)),
        tabs.TRAINING: (_("Training"), (20, 7, 7, 9, 6, 7, 8, 10, 6, _CHECK)),
        bids.BIDS: (_("The auction"), (18, 9, 9, 18, 10, 7, 6, 6, 24, 44)),
        tabs.TRAINEES: (_("New trainees"), (26, 12, *zone, _CHECK)),
        tabs.BUY: (
            _("Buy from another club"),
            (18, 23, 8, 9, 7, *(8,) * (tabs.LINEUP in tables or tabs.TRAINING in tables), _CHECK),
        ),
        tabs.SELL: (_("Sell"), (18, 23, 8, 8, 9, 7, 6, _CHECK)),
        tabs.SCOUTING: (_("Scouting"), (26, 44)),
        tabs.CLUB: (_("Next season"), (14, 24, 44)),
    }
    pages, chances = {}, None
    for table in tables:
        pages[table] = form.page(_(table.tab), *looks[table])
        if table is tabs.TACTICS and view.opponent:
            chances = form.page(
                _("Forecast"), _("Your chances against {team}").format(team=view.opponent.name), (22, 11, 11, 20)
            )
    return pages, chances


def lay_out(view: View, sheet: Sheet, form: Form) -> None:
    tables = duty(view).tables
    if view.founding:
        squad_form(view, sheet, form)
    if view.founding or not tables:
        return
    pages, chances = _pages(view, form, tables)
    if tabs.TRAINING in pages:
        inputs = training_inputs(view, sheet[tabs.TRAINING], form, pages[tabs.TRAINING])
        business = business_tabs(view, sheet, form, pages, trained_values(view, inputs))
        training_checks(view, form, pages[tabs.TRAINING], inputs, business)
    else:
        business = business_tabs(view, sheet, form, pages, [hf_value(player, view.rules) for player in view.squad])
    if tabs.LINEUP in pages:
        terms = (
            _friendly_tab(view, sheet[tabs.FRIENDLY], form, pages[tabs.FRIENDLY])
            if tabs.FRIENDLY in pages
            else _fixed_terms(view)
        )
        with form.only_if(terms.played):
            fielded = lineup_tab(view, sheet[tabs.LINEUP], form, pages[tabs.LINEUP], business)
            ours = tactics_tab(view, sheet[tabs.TACTICS], form, pages, fielded, terms)
        if chances:
            forecast(view, form, chances, ours)
    if tabs.PENALTIES in pages:
        _penalties_tab(view, sheet[tabs.PENALTIES], form, pages[tabs.PENALTIES])
    if tabs.CLUB in pages:
        club_tab(view, sheet[tabs.CLUB], form, pages[tabs.CLUB])


def _fixed_terms(view: View) -> Terms:
    allowance = view.allowance()
    venues = {Venue.HOME: _("At home"), Venue.AWAY: _("Away"), Venue.NEUTRAL: _("Neutral ground")}
    opponent = view.opponent.name if view.opponent else ""
    return Terms(None, opponent, venues[view.venue or Venue.NEUTRAL], term(allowance.home), term(allowance.hard_play))


def _friendly_tab(view: View, tab: Tab, form: Form, page: Page) -> Terms:
    note = _(
        "Optional, and for fun: nothing in it counts. It is played if the other coach names you too, and agrees on "
        "the venue. With no opponent here, the Lineup and Tactics tabs are ignored."
    )
    page.paragraph(2, note)
    opponent = labelled_input(form, page, 3, tabs.OPPONENT, tab, list(options.sparring_partners(view)))
    venue = labelled_input(form, page, 4, tabs.VENUE, tab)
    agreed = labelled_input(form, page, 5, tabs.HARD_PLAY_AGREED, tab)
    form.refuse(opponent.eq(UNREADABLE), _("Choose {label} from its list.").format(label=_(tabs.OPPONENT.header)))
    form.refuse(AND(opponent > 0, venue.eq(0)), says(problem_types.NO_VENUE))
    home = form.work(IF(venue.eq(1), view.rules.home_points, 0))
    elsewhere = _("See the Friendly tab")
    return Terms(opponent > 0, elsewhere, elsewhere, home, form.work(IF(agreed.eq(1), view.rules.max_hard_play, 0)))


def _penalties_tab(view: View, tab: Tab, form: Form, page: Page) -> None:
    least = view.rules.shootout_kicks
    note = _(
        "Give at least {least} of each, such as GDDGD and DOMGM. Lists repeat, and an empty one is left to chance."
    )
    page.paragraph(2, note.format(least=least))
    for row, (column, letters) in enumerate(LETTERS.items(), 3):
        text = form.work(folded(labelled_input(form, page, row, column, tab)))
        typed = form.work(without_letters(text, SEPARATORS))
        name = _(column.header)
        form.refuse(
            without_letters(typed, letters + "".join(ENGLISH)).ne(""),
            says(problem_types.BAD_LETTERS, list=name, letters=listed(letters)),
        )
        form.warn(AND(typed.ne(""), LEN(typed) < least), says(problem_types.SHORT_LIST, list=name, least=least))
