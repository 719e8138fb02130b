"""office.xlsx: its tables, and the workbook that a game master starts from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from league_xl.core import rulings
from league_xl.core.game import AnyGame
from league_xl.core.i18n import LANGUAGES, N_, _, listed
from league_xl.core.layout.listing import FIRST_ROW, listing_page
from league_xl.core.layout.page import Content, Limit, Page, Style
from league_xl.core.layout.publication import Listing
from league_xl.core.league_rules.house_rules import HouseRule
from league_xl.core.orders.form import Form
from league_xl.core.orders.table_rules import Unique
from league_xl.core.orders.tables import NO, YES, YES_OR_NO, Column, Kind, Table
from league_xl.core.problems import ProblemType
from league_xl.core.round import TEAM
from league_xl.core.settings import Figure, Setting
from league_xl.sheets.master.season import PublicTab
from league_xl.sheets.master.workbook import public_page
from league_xl.sheets.workbooks.entry_page import Rows, entry_page
from league_xl.sheets.workbooks.house_rules_tab import facts_page, house_rules_page, house_rules_table
from league_xl.sheets.workbooks.mail_tab import MAIL, mail_page
from league_xl.sheets.workbooks.moving_in_tabs import SEASON, moving_in_columns, moving_in_tabs
from league_xl.sheets.workbooks.order_sheet import LEAGUE
from league_xl.sheets.workbooks.press_tab import GAZETTE, gazette_page
from league_xl.sheets.workbooks.rulings_tabs import help_page, rulings_page
from league_xl.sheets.workbooks.tables_tab import TABLES, tables_help_page, tables_page
from league_xl.sheets.workbooks.when_it_changes import when
from league_xl.sheets.write.writer import workbook_bytes

VACANT = N_("Vacant")
COMPUTER = N_("computer")
PUBLIC = N_("Public")
_LANGUAGES = dict(zip(LANGUAGES, (("English", "anglais"), ("French", "français")), strict=True))

GAME = Column(N_("Game"), Kind.TEXT, N_("The game that the league plays."), required=True)
COACH = Column(N_("Coach"), Kind.TEXT, N_("The coach's name, or Vacant. A new name issues a new key."), length=80)
EMAIL = Column(
    N_("Email"),
    Kind.TEXT,
    N_("One address, such as name@example.org."),
    length=254,
    pattern=r"^[^@\s<>,;]+@[^@\s<>,;]+\.[^@\s<>,;]+$",
)
DIVISION = Column(N_("Division"), Kind.WHOLE, N_("1 is the top division, and the default."), low=1, high=99, roman=True)
LANGUAGE = Column(
    N_("Language"), Kind.CHOICE, N_("The language of the workbooks and the mail: en or fr."), choices=_LANGUAGES
)
GROUP = Column(
    N_("Group"),
    Kind.TEXT,
    N_("For parallel groups of one division: A, B and so on."),
    length=1,
    pattern="^[A-Za-z]$",
    dispensable=True,
)
CASH = Column(
    N_("Cash"),
    Kind.WHOLE,
    N_("To take over a running league: its cash. Blank is the usual."),
    low=-999_999_999,
    high=999_999_999,
    dispensable=True,
)
LEAVES = Column(
    N_("Leaves"),
    Kind.CHOICE,
    N_("Yes if it leaves the league when this season ends."),
    choices=YES_OR_NO,
    dispensable=True,
)
COLOURS = Column(
    N_("Colours"),
    Kind.TEXT,
    N_("One or two, for the site: such as red and white, or #0b57a4."),
    length=80,
    dispensable=True,
)
PLAYED_BY = Column(
    N_("Played by"),
    Kind.CHOICE,
    N_("With computer, the computer plays the team, which then needs no coach and owes no sheet."),
    choices={COMPUTER: ("the computer", "l'ordinateur", "ordi", "l'ordi", "pc", "cpu", "ai", "ia", "bot", "robot")},
    blanks=("-", "coach", "person", "human", "player", "me", "entraineur", "capitaine", "humain", "joueur", "moi"),
    dispensable=True,
)
RULE = Column(N_("Rule"), Kind.TEXT, N_("The setting's key."), required=True)
VALUE = Column(N_("Value"), Kind.FIGURE, N_("Its value in this league."), required=True)
CALENDAR_ROUND = Column(N_("Round"), Kind.WHOLE, N_("The round's number."), required=True)
DEADLINE = Column(
    N_("Deadline"), Kind.MOMENT, N_("When orders are due, in the league's time zone. A date alone means 23:59.")
)

ZONE = Column(
    N_("Time zone"),
    Kind.TEXT,
    N_("That of the deadlines, such as Europe/Paris. Blank is this computer's."),
    dispensable=True,
)
DAYS_BETWEEN_ROUNDS = Column(
    N_("Days between rounds"),
    Kind.WHOLE,
    N_("Optional. With 7, each deadline is a week after the last, at the same hour. A row of Calendar overrides it."),
    low=1,
    high=365,
    dispensable=True,
)
PLAY_AT_DEADLINE = Column(
    N_("Play at the deadline"),
    Kind.CHOICE,
    N_("With yes, next --unattended plays the round once its deadline has passed. Blank is no."),
    choices=YES_OR_NO,
    dispensable=True,
)

TEAM_TWICE = ProblemType(
    "team-twice", N_('"{name}" is already at {cell}, case and accents aside. Remove or rename one.')
)
ROUND_TWICE = ProblemType("round-twice", N_("Round {round} is already at {cell}. Remove one row."))

ABOUT = Table(N_("League"), labels=(LEAGUE, GAME, LANGUAGE, ZONE, SEASON, DAYS_BETWEEN_ROUNDS, PLAY_AT_DEADLINE))
TEAMS = Table(
    N_("Teams"), (TEAM, COACH, EMAIL, DIVISION, LANGUAGE, GROUP, CASH, LEAVES), rules=(Unique(TEAM, TEAM_TWICE),)
)
RULES = Table(
    N_("Rules"), (RULE, VALUE), shown=(N_("Origin"), N_("Meaning"), N_("Allowed"), N_("May change"), N_("Rulebook"))
)


@cache
def calendar_table(competitions: tuple[str, ...]) -> Table:
    choices = dict.fromkeys(competitions, ())
    competition = Column(
        N_("Competition"),
        Kind.CHOICE,
        N_("What is played. Read when the season is drawn; may be blank."),
        choices=choices,
    )
    each_round_once = Unique(CALENDAR_ROUND, ROUND_TWICE, shown_as="round")
    return Table(N_("Calendar"), (CALENDAR_ROUND, DEADLINE, competition), optional=True, rules=(each_round_once,))


def teams_table(game: AnyGame) -> Table:
    return _teams_with(moving_in_columns(game))


@cache
def _teams_with(columns: tuple[Column, ...]) -> Table:
    return replace(TEAMS, columns=(*TEAMS.columns, *columns, COLOURS, PLAYED_BY))


def office_tables(game: AnyGame) -> tuple[Table, ...]:
    tables = [ABOUT, teams_table(game), RULES]
    if game.figure_tables:
        tables.append(TABLES)
    if game.facts:
        tables.append(house_rules_table(game.facts))
    tables.append(calendar_table(game.calendar.competitions))
    tables += [tab.table for tab in (*game.office.tabs, *moving_in_tabs(game))]
    return (*tables, rulings.TABLE, MAIL, GAZETTE)


def allowed(setting: Setting) -> str:
    if isinstance(setting.default, str):
        return listed(map(setting.shown, setting.allowed))
    return listed(
        (_("{low} to {high}").format(low=setting.allowed[0], high=setting.allowed[1]), *map(_, setting.words))
    )


@dataclass(frozen=True)
class Contents:
    """What an office is filled in with. A new league has only a name and a language."""

    name: str
    language: str
    zone: str = ""
    rows: Mapping[str, Rows] = field(default_factory=dict)
    """By tab."""
    settings: Mapping[str, Figure] = field(default_factory=dict)
    mail: Mapping[Column, Content] = field(default_factory=dict)
    public_tabs: Sequence[PublicTab] = ()
    house_rules: Sequence[HouseRule] = ()
    season: int | None = None
    days_between_rounds: int | None = None
    play_at_deadline: bool = False


def office_book(game: AnyGame, contents: Contents) -> bytes:
    form, calendar = Form(), calendar_table(game.calendar.competitions)

    def entries(table: Table, note: str, otherwise: Rows = ()) -> Page:
        return entry_page(form, table, note, contents.rows.get(table.tab, otherwise))

    teams_note = _("One row for each team. Only Team is required. Coach and Email are never published.")
    pages = [
        _about(game, form, contents),
        entries(teams_table(game), teams_note),
        _rules(game, form, contents.settings),
    ]
    help_pages = [help_page(game)]
    if game.figure_tables:
        pages.append(tables_page(game, form, contents.settings))
        help_pages.append(tables_help_page(game, contents.settings))
    if game.facts:
        pages.append(house_rules_page(game, form, contents.house_rules))
        help_pages.append(facts_page(game))
    pages += [
        entries(calendar, _("Optional. Give a round a deadline or, before its season is drawn, a competition.")),
        *(entries(tab.table, _(tab.note), tab.new_rows()) for tab in (*game.office.tabs, *moving_in_tabs(game))),
        rulings_page(game, form, contents.rows.get(rulings.TABLE.tab, ())),
        *help_pages,
        mail_page(form, contents.mail),
        gazette_page(form, contents.rows.get(GAZETTE.tab, ())),
    ]
    for tab in contents.public_tabs:
        pages.append(public_page(tab, {page.name.lower() for page in pages}))
    return workbook_bytes([*pages, form.workings])


def _about(game: AnyGame, form: Form, contents: Contents) -> Page:
    page = Page(_(ABOUT.tab), (24, 76))
    page.title(_("The league office"))
    page.paragraph(1, _("This workbook is yours and private. The tool reads it every round and never changes it."))
    page.labelled(2, _(LEAGUE.header), contents.name, Style.INPUT_TEXT)
    page.labelled(3, _(GAME.header), game.key)
    page.labelled(4, _(LANGUAGE.header), contents.language, Style.INPUT_TEXT)
    page.labelled(5, _(ZONE.header), contents.zone, Style.INPUT_TEXT)
    page.paragraph(6, _(ZONE.help), column=1)
    top = 8
    if game.moving_in:
        page.labelled(7, _(SEASON.header), contents.season, Style.INPUT_TEXT)
        page.paragraph(8, _(SEASON.help), column=1)
        top = 10
    rhythm = {
        DAYS_BETWEEN_ROUNDS: contents.days_between_rounds,
        PLAY_AT_DEADLINE: YES if contents.play_at_deadline else NO,
    }
    for column, value in rhythm.items():
        page.put(top - 1, 0, _(column.header), Style.LABEL)
        form.input(page, top - 1, 1, column, [value])
        page.paragraph(top, _(column.help), column=1)
        top += 2
    page.put(top, 0, _("Getting started"), Style.HEADER, 2)
    steps = [
        _("1. List the teams on the Teams tab."),
        _("2. If you wish, change figures on the Rules tab and set deadlines on the Calendar tab."),
        _("3. Save and close this file. Then double-click Run the league, beside it, or run: league-xl start"),
        _("Add your own tabs, notes and colours. A tab whose name starts with Public is copied into the master."),
    ]
    if contents.settings:
        steps[:3] = [_("The league has started. After a change, save this file and run: league-xl publish")]
    for row, step in enumerate(steps, top + 1):
        page.paragraph(row, step, Style.PROSE)
    return page


def _rules(game: AnyGame, form: Form, in_force: Mapping[str, Figure]) -> Page:
    values = {setting.key: setting.shown(in_force.get(setting.key, setting.default)) for setting in game.settings}
    columns = [
        (_(RULE.header), Style.TEXT),
        (_(VALUE.header), Style.INPUT_NUMBER),
        (_("Origin"), Style.CENTRED),
        (_("Meaning"), Style.LONG_TEXT),
        (_("Allowed"), Style.LONG_TEXT),
        (_("May change"), Style.TEXT),
        (_("Rulebook"), Style.TEXT),
    ]
    rows = [
        (s.key, values[s.key], _(s.origin), _(s.meaning), allowed(s), when(s.changes), s.rule) for s in game.settings
    ]
    note = _(
        "A change applies from the next round played, and the master announces it. Origin: source is the original "
        "rulebook, related is a published relative of it, ours fills a gap in it."
    )
    page = listing_page(Listing(_(RULES.tab), note, columns, rows), _(game.title), narrow={1: 18, 4: 20})
    for row, setting in enumerate(game.settings, FIRST_ROW):
        if isinstance(setting.default, int):
            low, high = map(int, setting.allowed)
            page.put(row, 1, values[setting.key], Style.INPUT_MONEY)
            page.limits.append(Limit((row, 1, row, 1), (low, high), allowed(setting), strict=not setting.words))
        elif not setting.is_list:
            page.limits.append(
                Limit((row, 1, row, 1), form.constants(list(map(setting.shown, setting.allowed))), allowed(setting))
            )
    return page
