"""`audit`: the treasurer's check, from a published master alone."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from league_xl.core import rulings
from league_xl.core.game import AnyGame
from league_xl.core.game_parts import Money
from league_xl.core.i18n import _, adopt, speaking, verbatim
from league_xl.core.money.audit import Due, Evidence
from league_xl.core.money.ledger import FEDERATION, FEDERATION_NAME, Entry
from league_xl.core.orders.tables import Column, Row, Tab, Table
from league_xl.core.problems import Place, Problem, Refusal, errors
from league_xl.core.rulings import Verb
from league_xl.core.settings import completed
from league_xl.core.typed_words import fold
from league_xl.games import game_titled
from league_xl.office.audit import problem_types
from league_xl.office.audit.ledger_checks import LedgerRow, ledger_problems, totals_problems
from league_xl.office.storage.folder import Folder
from league_xl.sheets.master import accounts
from league_xl.sheets.master import tables as master
from league_xl.sheets.master.accounts import Accounts
from league_xl.sheets.master.published import MAX_FILE, PublishedTab, as_book, language_of, read_master
from league_xl.sheets.read.reader import read_books


@dataclass
class Audit:
    file: str
    money: Money | None
    problems: list[Problem] = field(default_factory=list)
    entries: int = 0
    unchecked: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """The numbers of the entries that no rule fixes, by category."""
    digests: Sequence[str] = ()
    digest_place: Place = field(default_factory=Place)
    totals: int = 0


def audit_master(path: Path) -> Audit:
    file = str(path)
    leaves = read_master(file, Folder(path.parent).read(path.name, MAX_FILE), results=True)
    adopt(language := language_of(leaves))
    with speaking(language):
        return _audit(file, leaves)


def _audit(file: str, leaves: dict[str, PublishedTab]) -> Audit:
    book = as_book(file, leaves)

    @cache
    def tab(table: Table) -> Tab:
        [(sheet, problems)] = read_books([(book, [table])])
        if errors(problems):
            raise Refusal(*errors(problems)[:20])
        return sheet[table]

    facts = tab(master.FACTS).labels
    game = game_titled(facts.text(master.GAME))
    if game is None:
        raise Refusal(problem_types.NOT_A_MASTER.at(facts.place(master.GAME)))
    if game.money is None:
        return Audit(file, None)
    if facts.text(master.BOOKS) and not facts.text(master.SEAL_KEY):
        raise Refusal(problem_types.CLOSED_BOOKS.at(facts.place(master.BOOKS)))

    names = {row.whole(accounts.ACCOUNT): row.text(accounts.TEAM) for row in tab(accounts.STATEMENTS).rows}
    names.pop(0, None)
    account = _finder(names)
    lines = [_line(row, game.money, account) for row in tab(accounts.LEDGER).rows]
    opening = dict.fromkeys(names, 0)
    opening |= {account(row, accounts.TEAM): row.whole(accounts.OPENING) for row in tab(accounts.REVENUE).rows}
    lines.sort(key=lambda line: line.number or len(lines) + 1)
    key = facts.text(master.SEAL_KEY) or facts.text(master.DICE_HASH)
    books = Accounts(game.money, names, opening, [line.entry for line in lines], key)

    last = int(facts.text(master.ROUND)) if facts.text(master.ROUND).isdecimal() else -1
    evidence = Evidence(
        last,
        lambda table: tab(table).rows,
        account,
        _settings(game, tab(master.SETTINGS)),
        books.entries,
        over=bool(facts.text(master.ENDED)),
    )
    dues = [*game.money.dues(evidence), *_ruled(evidence)]
    stated = {row.whole(accounts.ENTRY): abs(row.whole(accounts.CHANGE)) for row in tab(accounts.STATEMENTS).rows}
    top = tab(accounts.LEDGER).headers.place(accounts.ENTRY)
    problems, unchecked = ledger_problems(books, lines, dues, stated, facts.whole(master.ENTRIES), top)
    sound = not problems
    if sound and facts.text(master.DIGEST) != books.digests[-1]:
        problems.append(
            problem_types.WRONG_DIGEST.at(
                facts.place(master.DIGEST), found=facts.text(master.DIGEST), expected=books.digests[-1]
            )
        )
    more, totals = totals_problems(file, books, leaves, tab, with_statements=sound)
    by_category = defaultdict[str, list[int]](list)
    for line in unchecked:
        by_category[line.entry.category].append(line.number)
    return Audit(
        file, game.money, problems + more, len(lines), by_category, books.digests, facts.place(master.DIGEST), totals
    )


def _finder(names: Mapping[int, str]) -> Callable[[Row, Column], int]:
    known = {fold(name): own for own, name in names.items()} | {fold(_(FEDERATION_NAME)): FEDERATION}

    def account(row: Row, column: Column) -> int:
        if fold(row.text(column)) not in known:
            raise Refusal(problem_types.NO_ACCOUNT.at(row.place(column), name=row.text(column)))
        return known[fold(row.text(column))]

    return account


def _line(row: Row, money: Money, account: Callable[[Row, Column], int]) -> LedgerRow:
    category = row.text(accounts.CATEGORY)
    entry = Entry(
        row.whole(accounts.ROUND),
        account(row, accounts.FROM),
        account(row, accounts.TO),
        row.whole(accounts.AMOUNT),
        next((own for own in money.categories if _(own) == category), category),
        row.text(accounts.RULE),
        verbatim(row.text(accounts.NOTE)),
    )
    return LedgerRow(row.whole(accounts.ENTRY), entry, row)


def _settings(game: AnyGame, tab: Tab) -> Callable[[int], Mapping[str, Any]]:
    """Earlier values read "6 before round 3", in any language: a value, then a round."""
    rows = {row.text(master.RULE): row for row in tab.rows}

    @cache
    def in_force(round_: int) -> Mapping[str, Any]:
        values = completed({}, game.settings)
        for setting in (own for own in game.settings if own.key in rows and isinstance(own.default, int)):
            row = rows[setting.key]
            figures = re.findall(r"\d+", row.text(master.EARLIER), re.ASCII)
            earlier = (value for value, until in zip(figures[::2], figures[1::2], strict=False) if round_ < int(until))
            value, (low, high) = next(earlier, row.text(master.VALUE)), map(int, setting.allowed)
            if not (value.isdecimal() and low <= int(value) <= high):
                raise Refusal(
                    problem_types.BAD_SETTING.at(row.place(master.VALUE), key=setting.key, low=low, high=high)
                )
            values[setting.key] = int(value)
        return values

    return in_force


def _ruled(evidence: Evidence) -> Iterator[Due]:
    """The payments on the Rulings tab, which also has those of earlier seasons."""
    first = min((row.whole(accounts.ROUND) for row in evidence.rows(master.ROUNDS)), default=0)
    verbs = {_(verb): verb for verb in rulings.PAYMENTS}
    for row in evidence.rows(master.RULINGS):
        if (verb := verbs.get(row.text(master.VERB))) and (round_ := row.whole(accounts.ROUND)) >= first:
            team = evidence.account(row, master.TEAM)
            other = evidence.account(row, master.SUBJECT) if verb is Verb.PAY else FEDERATION
            amount = int(row.text(master.VALUE)) if row.text(master.VALUE).isdecimal() else 0
            due = Due(round_, team, other, amount, rulings.CATEGORY)
            yield replace(due, payer=other, payee=team) if verb is Verb.GRANT else due
