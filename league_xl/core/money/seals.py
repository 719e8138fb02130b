"""Digests that tie a published ledger to the one that the tool wrote. Names and notes are left out, since a team
can be renamed and a note is read in any language.
"""

import hashlib
from collections.abc import Iterable, Mapping

from league_xl.core.money.ledger import Entry


def in_fours(digits: str, count: int) -> str:
    return "-".join(digits[n : n + 4] for n in range(0, 4 * count, 4)).upper()


def _line(number: int, entry: Entry) -> bytes:
    return f"/{number},{entry.round},{entry.payer},{entry.payee},{entry.amount},{entry.category},{entry.rule}".encode()


def seal(key: str, number: int, entry: Entry) -> str:
    """Shows which entry has been changed."""
    return in_fours(hashlib.sha256(key.encode() + _line(number, entry)).hexdigest(), 2)


def digests(key: str, opening: Mapping[int, int], entries: Iterable[Entry]) -> list[str]:
    """The ledger's digest before its first entry, and after each."""
    balances = "".join(f"/{account}={cash}" for account, cash in sorted(opening.items()) if cash)
    running = hashlib.sha256((key + balances).encode())
    found = [in_fours(running.hexdigest(), 6)]
    for number, entry in enumerate(entries, 1):
        running.update(_line(number, entry))
        found.append(in_fours(running.hexdigest(), 6))
    return found
