"""office.xlsx: its tables, and the workbook that a game master starts from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from league_xl.core import rulings
from league_xl.core.game import AnyGame, corrections_of, own_verbs_of
from league_xl.core.i18n import LANGUAGES, N_, _, listed
from league_xl.core.layout.listing import FIRST_ROW, HEADER_ROW, listing_page
from league_xl.core.layout.page import Content, Limit, Page, Style
from league_xl.core.layout.publication import Listing, text
from league_xl.core.league_rules.figure_tables import FigureTable
from league_xl.core.orders.form import Form, input_style
from league_xl.core.orders.table_rules import Unique
from league_xl.core.orders.tables import YES_OR_NO, Column, Kind, Table
from league_xl.core.problems import ProblemType
from league_xl.core.round import TEAM
from league_xl.core.rulings import Verb
from league_xl.core.settings import Changes, Figure, Setting
from league_xl.sheets.master.season import PublicTab
from league_xl.sheets.master.workbook import public_page
from league_xl.sheets.workbooks.mail_tab import MAIL, mail_page
from league_xl.sheets.workbooks.order_sheet import LEAGUE
from league_xl.sheets.write.writer import workbook_bytes

VACANT = N_("Vacant")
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

TEAM_TWICE = ProblemType(
    "team-twice", N_('"{name}" is already at {cell}, case and accents aside. Remove or rename one.')
)
ROUND_TWICE = ProblemType("round-twice", N_("Round {round} is already at {cell}. Remove one row."))

ABOUT = Table(N_("League"), labels=(LEAGUE, GAME, LANGUAGE, ZONE))
TEAMS = Table(
    N_("Teams"), (TEAM, COACH, EMAIL, DIVISION, LANGUAGE, GROUP, CASH, LEAVES), rules=(Unique(TEAM, TEAM_TWICE),)
)
RULES = Table(
    N_("Rules"), (RULE, VALUE), shown=(N_("Origin"), N_("Meaning"), N_("Allowed"), N_("May change"), N_("Rulebook"))
)
_LAST_ROW = 1000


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


def office_tables(game: AnyGame) -> tuple[Table, ...]:
    tables = [ABOUT, TEAMS, RULES, calendar_table(game.calendar.competitions), *(tab.table for tab in game.office.tabs)]
    if game.moving_in:
        tables.append(game.moving_in.rosters)
    return (*tables, rulings.TABLE, MAIL)


def verbs_of(game: AnyGame) -> tuple[Verb, ...]:
    payments = rulings.PAYMENTS if game.money else ()
    return (*payments, *own_verbs_of(game), *rulings.OF_ANY_GAME)


def allowed(setting: Setting) -> str:
    if isinstance(setting.default, str):
        return listed(map(setting.shown, setting.allowed))
    return listed(
        (_("{low} to {high}").format(low=setting.allowed[0], high=setting.allowed[1]), *map(_, setting.words))
    )


def when(setting: Setting | FigureTable) -> str:
    return {
        Changes.ANY_ROUND: _("Any round"),
        Changes.BETWEEN_SEASONS: _("Before a season"),
        Changes.NEXT_SEASON: _("For next season"),
        Changes.BEFORE_START: _("Before the start"),
    }[setting.changes]


@dataclass(frozen=True)
class Contents:
    """What an office is filled in with. A new league has only a name and a language."""

    name: str
    language: str
    zone: str = ""
    rows: Mapping[str, Sequence[Mapping[Column, Content]]] = field(default_factory=dict)
    """By tab."""
    settings: Mapping[str, Figure] = field(default_factory=dict)
    mail: Mapping[Column, Content] = field(default_factory=dict)
    public_tabs: Sequence[PublicTab] = ()


def office_book(game: AnyGame, contents: Contents) -> bytes:
    form, calendar = Form(), calendar_table(game.calendar.competitions)

    def entries(table: Table, note: str, otherwise: Sequence[Mapping[Column, Content]] = ()) -> Page:
        return _entry_page(form, table, note, contents.rows.get(table.tab, otherwise))

    pages = [
        _about(game, contents),
        entries(TEAMS, _("One row for each team. Only Team is required. Coach and Email are never published.")),
        _rules(game, form, contents.settings),
        entries(calendar, _("Optional. Give a round a deadline or, before its season is drawn, a competition.")),
        *(entries(tab.table, _(tab.note), tab.rows) for tab in game.office.tabs),
    ]
    if game.moving_in:
        note = _("Optional, to take over a running league. With every team here, round 0 is skipped.")
        pages.append(entries(game.moving_in.rosters, note))
    pages += [
        _rulings(game, form, contents.rows.get(rulings.TABLE.tab, ())),
        _help(game),
        mail_page(form, contents.mail),
    ]
    for tab in contents.public_tabs:
        pages.append(public_page(tab, {page.name.lower() for page in pages}))
    return workbook_bytes([*pages, form.workings])


def _about(game: AnyGame, contents: Contents) -> Page:
    page = Page(_(ABOUT.tab), (16, 76))
    page.title(_("The league office"))
    page.paragraph(1, _("This workbook is yours and private. The tool reads it every round and never changes it."))
    page.labelled(2, _(LEAGUE.header), contents.name, Style.INPUT_TEXT)
    page.labelled(3, _(GAME.header), game.key)
    page.labelled(4, _(LANGUAGE.header), contents.language, Style.INPUT_TEXT)
    page.labelled(5, _(ZONE.header), contents.zone, Style.INPUT_TEXT)
    page.paragraph(6, _(ZONE.help), column=1)
    page.put(8, 0, _("Getting started"), Style.HEADER, 2)
    steps = [
        _("1. List the teams on the Teams tab."),
        _("2. If you wish, change figures on the Rules tab and set deadlines on the Calendar tab."),
        _("3. Save this file, then run: league-xl start"),
        _("Add your own tabs, notes and colours. A tab whose name starts with Public is copied into the master."),
    ]
    if contents.settings:
        steps[:3] = [_("The league has started. After a change, save this file and run: league-xl publish")]
    for row, step in enumerate(steps, 9):
        page.paragraph(row, step, Style.PROSE)
    return page


def _width(column: Column) -> int:
    if column.kind is Kind.TEXT and column.length > 1:
        return 36 if column.lists_words else 28
    return 24 if column.kind is Kind.MOMENT else max(14, len(_(column.header)) + 3)


def _entry_page(form: Form, table: Table, note: str, rows: Sequence[Mapping[Column, Content]] = ()) -> Page:
    """Whole columns are formatted for input, so the table has no last row."""
    page = Page(
        _(table.tab), [_width(column) for column in table.columns], header_row=HEADER_ROW, frozen_rows=FIRST_ROW
    )
    page.title(_(table.tab))
    page.paragraph(1, note)
    page.heights[HEADER_ROW] = 22
    for at, column in enumerate(table.columns):
        page.put(HEADER_ROW, at, _(column.header), Style.HEADER if column.kind is Kind.TEXT else Style.CENTRED_HEADER)
        page.tips[HEADER_ROW, at] = _(column.help)
        page.column_styles[at] = input_style(column)
        span = (FIRST_ROW, at, _LAST_ROW, at)
        if column.kind is Kind.CHOICE:
            page.limits.append(Limit(span, form.constants([_(choice) for choice in column.choices]), _(column.help)))
        elif column.kind is Kind.WHOLE:
            page.limits.append(Limit(span, (column.low, column.high), _(column.help)))
        for row, values in enumerate(rows, FIRST_ROW):
            page.put(row, at, _shown(column, values.get(column)), input_style(column))
    return page


def _shown(column: Column, value: Content) -> Content:
    """A column that lists words has them separated by commas."""
    if isinstance(value, str) and (column.kind is Kind.CHOICE or column.lists_words):
        return listed(map(_, value.split(", ")))
    return value


def _rulings(game: AnyGame, form: Form, rows: Sequence[Mapping[Column, Content]]) -> Page:
    verb = replace(rulings.VERB, choices=dict.fromkeys(map(str, verbs_of(game)), ()))
    columns = tuple(verb if column is rulings.VERB else column for column in rulings.TABLE.columns)
    table = replace(rulings.TABLE, columns=columns)
    note = _(
        "These rows are published in the master. Each applies once, at the next round or publish. To change one that "
        "has been applied, add another. The Help tab has examples."
    )
    page = _entry_page(form, table, note, [{**row, verb: row[rulings.VERB]} for row in rows])
    page.widths = (9, 26, 16, 22, 26, 56)
    return page


def _help(game: AnyGame) -> Page:
    of_the_game = {verb: tuple(map(_, words)) for verb, words in own_verbs_of(game).items()}
    columns = listed(_(column.header) for column in corrections_of(game))
    team, amount = _("The other team"), _("An amount")
    lines: dict[Verb, tuple[str, ...]] = of_the_game | {
        Verb.FINE: ("", amount, _("The team pays the federation.")),
        Verb.GRANT: ("", amount, _("The federation pays the team.")),
        Verb.PAY: (team, amount, _("The team pays the other.")),
        Verb.EXCUSE: ("", "", _("Needs Round. No sheet is owed for it, or the miss is no longer counted.")),
        Verb.RENAME: ("", _("The new name"), _("Sheets with the old name still count.")),
        Verb.WITHDRAW: ("", "", _("It plays out the season with default orders, and then leaves.")),
        Verb.REPLACE_COACH: (
            "",
            "",
            _("The old key stops working at once. Put the new coach's address on the Teams tab."),
        ),
    }
    rows = [(_(verb), *lines[verb][:2], lines[verb][2].format(columns=columns)) for verb in verbs_of(game)]
    headers = [*text(_("Ruling"), _("Subject"), _("Value")), (_("Effect"), Style.LONG_TEXT)]
    note = _("What to type on the Rulings tab. Every ruling also needs its Team and a Reason.")
    return listing_page(Listing(_("Help"), note, headers, rows), _(game.title))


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
    rows = [(s.key, values[s.key], _(s.origin), _(s.meaning), allowed(s), when(s), s.rule) for s in game.settings]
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
