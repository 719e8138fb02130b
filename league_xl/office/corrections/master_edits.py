"""Finds what has been typed into the master, and turns what can be accepted into rulings."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from league_xl.core import rulings
from league_xl.core.game import AnyGame, corrections_of
from league_xl.core.i18n import N_, Message, _, listed, msg, speaking
from league_xl.core.layout.page import address
from league_xl.core.money.ledger import FEDERATION_NAME
from league_xl.core.orders.tables import Column, Row
from league_xl.core.problems import Place, Problem, Refusal, as_warning, errors
from league_xl.core.round import TEAM
from league_xl.core.rulings import Verb
from league_xl.core.typed_words import fold, folds
from league_xl.office.corrections import problem_types
from league_xl.office.output.master_contents import season_of
from league_xl.office.storage.folder import MASTER, TREASURY, Folder, digest
from league_xl.office.storage.record import Record
from league_xl.sheets.master import accounts
from league_xl.sheets.master.compare import Comparison, Pair, seen, typed_in
from league_xl.sheets.master.published import MAX_FILE, Cell, PublishedTab, read_master
from league_xl.sheets.master.tables import EDITION, FACTS
from league_xl.sheets.master.workbook import master_of
from league_xl.sheets.read.problem_types import NOT_CALCULATED
from league_xl.sheets.read.validation import validate_rows
from league_xl.sheets.workbooks.office_book import PUBLIC

_MOST_A_TAB = 30
_ROSTERS = N_("Rosters")
_FROM_RESULTS = (N_("Results"), N_("Standings"), N_("Drivers"), N_("Cup"), N_("Match reports"), N_("Title race"))
_FROM_LEDGER = (N_("Ledger"), N_("Revenue"), N_("Totals"), N_("Statements"))
_FROM_OFFICE = (N_("Rules"), N_("Rulings"), N_("Calendar"))


class OnEdits(Enum):
    STOP = auto()
    ACCEPT = auto()
    DISCARD = auto()


@dataclass
class Edits:
    problems: list[Problem] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    """As if they were on the office's Rulings tab."""


def edits_in(folder: Folder, record: Record, choice: OnEdits) -> Edits:
    with speaking(record.league.language):
        edits = _compared(folder, record, MASTER, *record.master, choice)
        # Under closed books, the only Ledger that can be added to is in the treasurer's copy.
        if (folder / TREASURY).is_file() and not record.wrote(digest(folder.read(TREASURY, MAX_FILE))):
            copy = master_of(record.game, season_of(record, for_treasurer=True))
            more = _compared(folder, record, TREASURY, copy.edition, copy.book(), choice)
            edits = Edits(edits.problems + more.problems, edits.rows + more.rows)
    return Edits([as_warning(problem) for problem in edits.problems]) if choice is OnEdits.DISCARD else edits


def _compared(folder: Folder, record: Record, file: str, edition: str, written: bytes, choice: OnEdits) -> Edits:
    if not (folder / file).is_file() or (data := folder.read(file, MAX_FILE)) == written:
        return Edits()
    try:
        found = read_master(file, data)
    except Refusal:
        return Edits([problem_types.MASTER_UNREADABLE.at(Place(file))])
    own, editions = _edition(found), record.editions()
    if own in ("", edition):
        return _Finder(record.game, file, choice).run(read_master(file, written), found)
    if own not in editions:
        return Edits([problem_types.OTHER_MASTER.at(Place(file, _(FACTS.tab)))])
    round_ = editions[own]
    when = msg("from the start") if round_ is None else msg("from round {round}", round=round_)
    return Edits([problem_types.OLDER_MASTER.at(Place(file), when=when)])


def _edition(master: Mapping[str, PublishedTab]) -> str:
    for leaf in master.values():
        for cells in list(leaf.rows.values())[:100]:
            if fold(seen(cells.get(0))) in folds(EDITION.header):
                return seen(cells.get(1))
    return ""


class _Finder:
    def __init__(self, game: AnyGame, file: str, choice: OnEdits) -> None:
        self.game, self.file, self.accept, self.edits = game, file, choice is OnEdits.ACCEPT, Edits()

    def run(self, written: Mapping[str, PublishedTab], found: Mapping[str, PublishedTab]) -> Edits:
        for name in {**written, **found}:
            if name in written and name in found:
                problems = list(self._tab(name, Comparison(written[name], found[name])))
                self.edits.problems += problems[:_MOST_A_TAB]
                if more := problems[_MOST_A_TAB:]:
                    rest = problem_types.MORE_EDITS.at(Place(self.file, name), count=len(more))
                    self.edits.problems.append(rest if errors(more) else as_warning(rest))
            else:
                what = msg("This tab has been added.") if name in found else msg("This tab has been removed.")
                self.edits.problems.append(self._aside(Place(self.file, name), what))
        if self.accept:
            self.edits.problems += validate_rows(rulings.TABLE, self.edits.rows)
        return self.edits

    def _aside(self, place: Place, what: Message) -> Problem:
        """An edit that changes no figure, and cannot be carried into the next master."""
        problem = problem_types.MASTER_NOTE.at(place, what=what)
        return as_warning(problem) if self.accept else problem

    def _tab(self, name: str, tab: Comparison) -> Iterator[Problem]:
        columns = {_(c.header): c for c in (TEAM, *corrections_of(self.game))} if name == _(_ROSTERS) else {}
        for pair in tab.pairs():
            if not (pair.changed or any(cell.comment for cell in pair.found.values())):
                continue
            places = {
                at: Place(self.file, name, address(pair.row, tab.column(pair, at))) for at in range(_width(tab, pair))
            }
            texts = {tab.headers[at]: _text(pair.found, at) for at in tab.headers}
            cells = {tab.headers[at]: places[at] for at in tab.headers}
            in_table = [at for at in pair.changed if at in tab.headers or at in pair.written]
            comments = [(places[at], cell.comment) for at, cell in pair.found.items() if cell.comment]
            reason = " ".join(comment for _place, comment in comments)
            for at in (at for at in pair.changed if at not in in_table):
                yield self._aside(places[at], msg('"{now}" has been added.', now=seen(pair.found[at])))

            if in_table and name == _(accounts.LEDGER.tab) and not pair.written:
                yield from self._payment(pair, texts, cells, reason)
            elif in_table and columns and pair.written and pair.found and _text(pair.written, 0) != tab.headers[0]:
                yield from self._roster_row(pair, tab, columns, places, reason)
            else:
                yield from (self._aside(place, msg("A comment has been added.")) for place, _comment in comments)
                for at in in_table if pair.written and pair.found else in_table[:1]:
                    yield problem_types.FIXED_EDIT.at(places[at], what=_what(pair, at), remedy=self._remedy(name))

    def _roster_row(
        self, pair: Pair, tab: Comparison, columns: Mapping[str, Column], places: Mapping[int, Place], reason: str
    ) -> Iterator[Problem]:
        at_of = {columns[header]: at for at, header in tab.headers.items() if header in columns}
        changed = {column: at for column, at in at_of.items() if at in pair.changed}
        for at in (at for at in pair.changed if at in tab.headers):
            if at not in changed.values():
                remedy = msg(
                    "Only these columns can be edited: {columns}.",
                    columns=listed(h for h in tab.headers.values() if h in columns),
                )
                yield problem_types.FIXED_EDIT.at(places[at], what=_what(pair, at), remedy=remedy)
            elif not self.accept:
                yield problem_types.MASTER_EDIT.at(places[at], what=_what(pair, at))
            elif at in pair.found and pair.found[at].formula:
                yield NOT_CALCULATED.at(places[at], header=tab.headers[at])
                return
        name, team = at_of[corrections_of(self.game)[0]], _text(pair.written, at_of[TEAM])
        reason = reason or _("Corrected by the game master.")
        own = {column: places[at] for column, at in changed.items()}
        if fields := [f"{_(c.header)} {_text(pair.found, at)}".strip() for c, at in changed.items() if c is not TEAM]:
            place = next(place for column, place in own.items() if column is not TEAM)
            self._rule(Verb.CORRECT, team, _text(pair.written, name), "; ".join(fields), reason, place, own)
        if TEAM in changed:
            self._rule(Verb.MOVE, team, _text(pair.found, name), _text(pair.found, at_of[TEAM]), reason, own[TEAM], {})

    def _payment(
        self, pair: Pair, texts: Mapping[str, str], cells: Mapping[str, Place], comment: str
    ) -> Iterator[Problem]:
        wanted = (accounts.FROM, accounts.TO, accounts.AMOUNT, accounts.NOTE)
        payer, payee, amount, note = (texts[_(column.header)] for column in wanted)
        at_payer, at_payee, at_amount, at_note = (cells[_(column.header)] for column in wanted)
        if not self.accept:
            yield problem_types.MASTER_EDIT.at(at_amount, what=_what(pair, pair.changed[0]))
            return
        places = {rulings.TEAM: at_payer, rulings.SUBJECT: at_payee, rulings.REASON: at_note}
        outside = folds(FEDERATION_NAME)
        if fold(payer) in outside:
            self._rule(Verb.GRANT, payee, "", amount, note or comment, at_amount, places | {rulings.TEAM: at_payee})
        elif fold(payee) in outside:
            self._rule(Verb.FINE, payer, "", amount, note or comment, at_amount, places)
        else:
            self._rule(Verb.PAY, payer, payee, amount, note or comment, at_amount, places)

    def _rule(
        self, verb: Verb, team: str, subject: str, value: str, reason: str, place: Place, places: Mapping[Column, Place]
    ) -> None:
        if self.accept:
            texts = zip(rulings.TABLE.columns, ("", team, verb.value, subject, value, reason), strict=True)
            cells = dict.fromkeys(rulings.TABLE.columns, place) | dict(places)
            self.edits.rows.append(Row({column: text or None for column, text in texts}, cells))

    def _remedy(self, tab: str) -> Message:
        if tab in map(_, _FROM_RESULTS):
            return msg("To change a result, use the ruling: {verbs}.", verbs=msg(Verb.AWARD))
        if tab in map(_, _FROM_LEDGER):
            verbs = listed(map(_, rulings.PAYMENTS))
            return msg("To move money, add a row to the Ledger or use one of the rulings: {verbs}.", verbs=verbs)
        if tab == _(_ROSTERS):
            verbs = listed(map(_, (Verb.CORRECT, Verb.MOVE)))
            return msg("Rows cannot be added or removed. The rulings for this tab are: {verbs}.", verbs=verbs)
        if tab in map(_, _FROM_OFFICE) or fold(tab).startswith(tuple(folds(PUBLIC))):
            return msg("Change it in office.xlsx.")
        return msg("It is worked out from the record. The office's Help tab lists the rulings that change that.")


def _width(tab: Comparison, pair: Pair) -> int:
    return 1 + max((*tab.headers, *pair.written, *pair.found))


def _text(cells: Mapping[int, Cell], at: int) -> str:
    return typed_in(cells.get(at))


def _what(pair: Pair, at: int) -> Message:
    if pair.written and pair.found:
        return msg('"{was}" has become "{now}".', was=seen(pair.written.get(at)), now=seen(pair.found.get(at)))
    row = listed(filter(None, map(seen, (pair.found or pair.written).values())))[:100]
    return msg("This row has been added: {row}.", row=row) if pair.found else msg("A row has gone: {row}.", row=row)
