"""Audits one published master, from nothing but its own tabs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from league_xl.core import rulings
from league_xl.core.game_parts import Money
from league_xl.core.i18n import _, adopt, speaking, verbatim
from league_xl.core.league_rules import house_rules
from league_xl.core.money.audit import Due, Evidence
from league_xl.core.money.ledger import FEDERATION, FEDERATION_NAME, Entry
from league_xl.core.orders.tables import Column, Row
from league_xl.core.problems import Place, Problem, Refusal
from league_xl.core.rulings import Verb
from league_xl.core.typed_words import fold
from league_xl.games import game_titled
from league_xl.office.audit import problem_types
from league_xl.office.audit.ledger_checks import LedgerRow, ledger_problems
from league_xl.office.audit.master_tables import MasterTables
from league_xl.office.audit.rules_in_force import house_rule_dues, settings_by_round
from league_xl.office.audit.totals_checks import totals_problems
from league_xl.office.storage.folder import Folder
from league_xl.sheets.master import accounts
from league_xl.sheets.master import tables as master
from league_xl.sheets.master.accounts import Accounts
from league_xl.sheets.master.published import MAX_FILE, language_of, read_master


@dataclass
class Audit:
    file: str
    money: Money | None
    problems: list[Problem] = field(default_factory=list)
    entries: int = 0
    unchecked: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """The numbers of the entries that no rule fixes, by category."""
    digests: Sequence[str] = ()
    """The ledger's, after each entry."""
    digest_place: Place = field(default_factory=Place)
    totals: int = 0
    """How many totals and balances were checked."""


_AccountIn = Callable[[Row, Column], int]
"""Gives the account that a cell names."""


def audit_master(path: Path) -> Audit:
    file = str(path)
    tabs = read_master(file, Folder(path.parent).read(path.name, MAX_FILE), results=True)
    language = language_of(tabs)
    adopt(language)
    with speaking(language):
        return _audit(MasterTables(file, tabs))


def _audit(tables: MasterTables) -> Audit:
    facts = tables.read(master.FACTS).labels
    game = game_titled(facts.text(master.GAME))
    if game is None:
        raise Refusal(problem_types.NOT_A_MASTER.at(facts.place(master.GAME)))
    if game.money is None:
        return Audit(tables.file, None)
    if facts.text(master.BOOKS) and not facts.text(master.SEAL_KEY):
        raise Refusal(problem_types.CLOSED_BOOKS.at(facts.place(master.BOOKS)))

    # The accounts, as the master has them.
    statements = tables.rows(accounts.STATEMENTS)
    names = {row.whole(accounts.ACCOUNT): row.text(accounts.TEAM) for row in statements}
    names.pop(0, None)
    account_in = _account_finder(names)
    ledger = [_ledger_row(row, game.money, account_in) for row in tables.rows(accounts.LEDGER)]
    # A row with no number goes last.
    ledger.sort(key=lambda ledger_row: (not ledger_row.number, ledger_row.number))
    opening = dict.fromkeys(names, 0)
    for row in tables.rows(accounts.REVENUE):
        opening[account_in(row, accounts.TEAM)] = row.whole(accounts.OPENING)
    key = facts.text(master.SEAL_KEY) or facts.text(master.DICE_HASH)
    as_found = Accounts(game.money, names, opening, [ledger_row.entry for ledger_row in ledger], key)

    # What the rules and the rulings call for.
    last_round = int(facts.text(master.ROUND)) if facts.text(master.ROUND).isdecimal() else -1
    settings = settings_by_round(game, tables)
    over = bool(facts.text(master.ENDED))
    evidence = Evidence(last_round, tables.rows, account_in, settings, as_found.entries, over=over)
    dues = [
        *game.money.dues(evidence),
        *_dues_of_rulings(evidence),
        *house_rule_dues(game, game.money, tables, evidence),
    ]

    stated = {row.whole(accounts.ENTRY): abs(row.whole(accounts.CHANGE)) for row in statements}
    top = tables.read(accounts.LEDGER).headers.place(accounts.ENTRY)
    problems, unchecked = ledger_problems(as_found, ledger, dues, stated, facts.whole(master.ENTRIES), top)
    ledger_is_sound = not problems
    digest_place = facts.place(master.DIGEST)
    found, expected = facts.text(master.DIGEST), as_found.digests[-1]
    if ledger_is_sound and found != expected:
        problems.append(problem_types.WRONG_DIGEST.at(digest_place, found=found, expected=expected))
    wrong_totals, totals = totals_problems(tables, as_found, with_statements=ledger_is_sound)
    return Audit(
        tables.file,
        game.money,
        problems + wrong_totals,
        entries=len(ledger),
        unchecked=_by_category(unchecked),
        digests=as_found.digests,
        digest_place=digest_place,
        totals=totals,
    )


def _by_category(ledger: Sequence[LedgerRow]) -> dict[str, list[int]]:
    numbers: dict[str, list[int]] = {}
    for ledger_row in ledger:
        numbers.setdefault(ledger_row.entry.category, []).append(ledger_row.number)
    return numbers


def _account_finder(names: Mapping[int, str]) -> _AccountIn:
    known = {fold(name): account for account, name in names.items()}
    known[fold(_(FEDERATION_NAME))] = FEDERATION

    def account_in(row: Row, column: Column) -> int:
        if fold(row.text(column)) not in known:
            raise Refusal(problem_types.NO_ACCOUNT.at(row.place(column), name=row.text(column)))
        return known[fold(row.text(column))]

    return account_in


def _ledger_row(row: Row, money: Money, account_in: _AccountIn) -> LedgerRow:
    translated = row.text(accounts.CATEGORY)
    categories = (*money.categories, house_rules.CATEGORY)
    entry = Entry(
        row.whole(accounts.ROUND),
        account_in(row, accounts.FROM),
        account_in(row, accounts.TO),
        row.whole(accounts.AMOUNT),
        next((category for category in categories if _(category) == translated), translated),
        row.text(accounts.RULE),
        verbatim(row.text(accounts.NOTE)),
    )
    return LedgerRow(row.whole(accounts.ENTRY), entry, row)


def _dues_of_rulings(evidence: Evidence) -> Iterator[Due]:
    """The payments on the Rulings tab, which also has those of earlier seasons."""
    first_round = min((row.whole(accounts.ROUND) for row in evidence.rows(master.ROUNDS)), default=0)
    verbs = {_(verb): verb for verb in rulings.PAYMENTS}
    for row in evidence.rows(master.RULINGS):
        verb = verbs.get(row.text(master.VERB))
        round_ = row.whole(accounts.ROUND)
        if verb is None or round_ < first_round:
            continue
        team = evidence.account(row, master.TEAM)
        other = evidence.account(row, master.SUBJECT) if verb is Verb.PAY else FEDERATION
        payer, payee = (other, team) if verb is Verb.GRANT else (team, other)
        amount = int(row.text(master.VALUE)) if row.text(master.VALUE).isdecimal() else 0
        yield Due(round_, payer, payee, amount, rulings.CATEGORY)
