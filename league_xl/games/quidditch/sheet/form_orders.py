"""The Orders tab, with each order's cost and chance."""

from collections.abc import Mapping, Sequence

from league_xl.core.i18n import _
from league_xl.core.layout.formula import AND, COUNTIF, IF, INDEX, LEN, MAX, MIN, OR, Formula, first_of, without_letters
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import UNREADABLE, Form, as_text, folded
from league_xl.core.orders.form_parts import Case, says, table_head, values
from league_xl.core.orders.lookup import Lookup
from league_xl.core.orders.tables import NO, YES, Column, Tab
from league_xl.core.turn_based.form_words import substituted
from league_xl.core.turn_based.turns import suggested, turn_number, turn_words
from league_xl.core.typed_words import fold
from league_xl.games.quidditch import problem_types
from league_xl.games.quidditch.deeds import ACTIONS, LONE_FOULS, PLAYS, RIDERS, Deed
from league_xl.games.quidditch.model import SIDE_NAMES
from league_xl.games.quidditch.orders import MARK, When, Who
from league_xl.games.quidditch.sheet import tabs, words
from league_xl.games.quidditch.sheet.form_cells import count_held, has_figure, word_cells
from league_xl.games.quidditch.sheet.plan_rows import may_go
from league_xl.games.quidditch.sheet.quotes import PER_MILLE, deed_quotes, move_quotes
from league_xl.games.quidditch.sheet.words import Word, shown_word, width_for
from league_xl.games.quidditch.view import View
from league_xl.games.quidditch.zones import ENTRIES, SECTORS

_TOP, _SPARE_ROWS, _SLOT = 5, 10, 1000
_DEEDS, _FOULS = (*ACTIONS, *LONE_FOULS), (*RIDERS, *LONE_FOULS)
_NUMBER = {deed: n for n, deed in enumerate(_DEEDS, 1)}


class _Tables:
    """Each cost and each distance is stored plus 1, so that 0 means an order that he cannot be given."""

    def __init__(self, view: View, form: Form) -> None:
        self.moves = words.moves(view)
        # A player may have an opponent's name, but for its case or its accents.
        names = {fold(player.name): player.name for player in (*view.players, *view.rivals)}
        self.targets = [*Who, *names.values()]
        aims = ["", *map(fold, self.targets)]
        self.choices = list(dict.fromkeys(word for deed in _DEEDS for word in words.choices(deed, view.rules)))
        self.stride = len(self.targets) + 1
        players = [own for own in view.field.flyers if own.side == view.assignment.side]
        quotes = [
            {_NUMBER[q.deed] * self.stride + aims.index(fold(q.target)): q for q in deed_quotes(view, player, _DEEDS)}
            for player in players
        ]
        self.costs = Lookup(form, [{key: quote.cost + 1 for key, quote in own.items()} for own in quotes])
        self.chances = Lookup(form, [{key: quote.chance for key, quote in own.items()} for own in quotes])
        self.playable = Lookup(form, [{key: int(quote.playable) for key, quote in own.items()} for own in quotes])
        place = {move: n for n, move in enumerate(self.moves, 1)}
        self.zones = Lookup(
            form, [{place[move]: zones + 1 for move, zones in move_quotes(view, own)} for own in players]
        )
        ways_in = ENTRIES[view.assignment.side]
        self.entries = Lookup(
            form,
            [{place[move]: int(may_go(view, own.player, move, entering=True)) for move in ways_in} for own in players],
        )
        self.shown_choices = list(map(shown_word, self.choices))
        pairs = [(deed, fold(word)) for deed in _DEEDS for word in words.by_word(words.choices(deed, view.rules))]
        self.choice_words = list(dict.fromkeys(word for _deed, word in pairs))
        self.choice_keys = form.constants(
            [_NUMBER[deed] * _SLOT + self.choice_words.index(word) + 1 for deed, word in pairs]
        )


def orders_tab(view: View, tab: Tab, form: Form) -> None:
    rules, assignment, count, tables = view.rules, view.assignment, len(tab.rows) + _SPARE_ROWS, _Tables(view, form)
    title = _("Orders against {team}").format(team=assignment.names[assignment.opponent])
    action, target, foul = width_for(ACTIONS, 13), width_for(Who, 13), width_for(_FOULS, 13)
    move, when = width_for((Word(MARK, who) for who in Who), 16), width_for(When, 15)
    keep, now = width_for([_(tabs.KEEP.header)], 9), width_for([_("Playable")], 6)
    page = form.page(_(tabs.ORDERS.tab), title, (6, 14, action, target, move, 9, when, when, foul, keep, 5, 8, now, 54))
    note = _(
        "You are {side}. {first} has the initiative on turn {turn}. PE and Chance are for where the players stand. "
        "Playable says whether an action could be played if nobody moved."
    )
    page.paragraph(
        2,
        note.format(
            side=_(SIDE_NAMES[assignment.side]),
            first=_(SIDE_NAMES[assignment.todays_fixture.starting_side(view.turn)]),
            turn=view.turn,
        ),
    )
    page.paragraph(
        3,
        _(
            "An action for each player is enough, or none at all. Each turn he takes his first row that he can carry "
            "out, and otherwise plays sensibly by himself. Rows stand until the match ends."
        ),
    )
    table_head(
        page,
        _TOP - 1,
        [*(_(column.header) for column in tabs.ORDERS.columns), _("PE"), _("Chance"), _("Playable")],
        range(9, 13),
    )
    lists: dict[Column, Sequence[str]] = {
        tabs.PLAYER: [own.name for own in view.players],
        **dict.fromkeys((tabs.WHEN, tabs.ALSO), words.conditions(rules)),
        tabs.MOVE: tables.moves,
        tabs.ACTION: ACTIONS,
        tabs.TARGET: tables.targets,
        tabs.FOUL: _FOULS,
    }
    cells = {}
    for at, column in enumerate(tabs.ORDERS.columns):
        page.tips[_TOP - 1, at], typed = _(column.help), values(tab, column, count)
        if column in lists:
            cells[column] = word_cells(form, page, _TOP, at, column, typed, lists[column])
        elif column is tabs.KEEP:
            cells[column] = [
                form.work(has_figure(cell)) for cell in form.input(page, _TOP, at, column, typed, rules.full_pe)
            ]
        else:
            offered = list(turn_words(view.turn, rules.max_turns)) if column is tabs.TURN else tables.shown_choices
            spelt = dict(zip(map(str, tables.choices), tables.shown_choices, strict=True))
            typed = [spelt.get(own, words.shown_sectors(own)) if isinstance(own, str) else own for own in typed]
            cells[column] = suggested(form, page, _TOP, at, column, typed, offered)
    notes = [
        _row(view, form, page, _TOP + n, {column: own[n] for column, own in cells.items()}, tables)
        for n in range(count)
    ]
    form.checks(page, _TOP, 13, notes, page.down(1, _TOP, count))


def _row(view: View, form: Form, page: Page, row: int, own: Mapping[Column, Formula], tables: _Tables) -> Formula:
    """Writes its cost and chance, and returns its fault."""
    rules, player, move, action, foul = view.rules, own[tabs.PLAYER], own[tabs.MOVE], own[tabs.ACTION], own[tabs.FOUL]
    choice, lone = form.work(as_text(own[tabs.CHOICE])), foul > len(RIDERS)
    deed = form.work(
        first_of(
            (lone, foul + (len(ACTIONS) - len(RIDERS))), (action > 0, action), otherwise=(move > 0) * _NUMBER[Deed.MOVE]
        )
    )
    numbers = [own[column] for column in tabs.ORDERS.columns[2:] if column is not tabs.CHOICE]
    used = form.work(OR(MAX(*numbers) > 0, MIN(*numbers) < 0, choice.ne("")))
    bare = form.work(deed * tables.stride)
    aimed = form.work(bare + own[tabs.TARGET])
    cost = form.work(tables.costs.at(player, aimed))
    entering, spots = deed.eq(_NUMBER[Deed.SUB]), AND(deed.eq(_NUMBER[Deed.SPOT]), choice.ne(""))
    zones = form.work(IF(move > 0, IF(entering, tables.entries.at(player, move), tables.zones.at(player, move)), 1) - 1)
    letters = form.work(substituted(without_letters(choice, " ,;"), {"O": "W"}))
    carries = foul.eq(_FOULS.index(Deed.CARRY) + 1)
    riders = form.constants([0, *(_NUMBER[own] for own in RIDERS.values())])
    still = COUNTIF(form.constants([_NUMBER[own] for own in (*PLAYS, Deed.REST)]), deed) > 0
    chosen = form.find(form.work(folded(own[tabs.CHOICE])), tables.choice_words)
    listed = COUNTIF(tables.choice_keys, deed * _SLOT + chosen) > 0
    cases: list[Case] = [
        (
            turn_number(form, own[tabs.TURN], view.turn, rules.max_turns).eq(UNREADABLE),
            says(problem_types.BAD_TURN, next=view.turn, last=rules.max_turns),
        ),
        (MIN(player, *numbers).eq(UNREADABLE), _("Choose from the lists.")),
        (player.eq(0), says(problem_types.NO_PLAYER)),
        (
            IF(
                lone,
                AND(action > 0, action.ne(_NUMBER[Deed.MOVE])),
                AND(foul > 0, action.ne(INDEX(riders, MIN(foul, len(RIDERS)) + 1))),
            ),
            says(problem_types.FOUL_AND_ACTION),
        ),
        (deed.eq(0), says(problem_types.NO_ACTION)),
        (tables.costs.at(player, bare).eq(0), _("This player cannot do that.")),
        (zones < 0, says(problem_types.OUT_OF_BOUNDS)),
        (IF(carries, 0, AND(move > 0, still)), says(problem_types.NO_MOVE)),
        (AND(move.eq(0), OR(carries, deed.eq(_NUMBER[Deed.MOVE]))), says(problem_types.NEEDS_MOVE)),
        (cost.eq(0), _("That cannot be this action's target.")),
        (spots, IF(count_held(letters, SECTORS).eq(LEN(letters)), "", _("Sectors are N, S, E, W and C, once each."))),
        (IF(listed, 0, OR(choice.ne(""), deed.eq(_NUMBER[Deed.HARASS]))), _("This Choice does not fit the action.")),
    ]
    note = form.work(IF(used, first_of(*cases), ""))
    shown, flies_only = AND(used, note.eq("")), zones > rules.short_move
    price = IF(flies_only, 0, IF(spots, LEN(letters) * rules.spot_pe, cost - 1))
    unseen = IF(AND(foul > 0, foul < len(RIDERS) + 1), (100 - rules.foul_seen) / 100, 1)
    page.put(row, 10, IF(shown, zones * rules.move_pe + price, ""), Style.TOTAL)
    page.put(
        row,
        11,
        IF(shown, IF(flies_only, _("too far"), unseen * tables.chances.at(player, aimed) / PER_MILLE), ""),
        Style.CHANCE,
    )
    now = IF(tables.playable.at(player, aimed) > 0, _(YES), _(NO))
    page.put(row, 12, IF(AND(shown, move.eq(0)), now, ""), Style.CENTRED)
    return note
