"""What `audit` and `verify` print."""

from collections.abc import Sequence
from itertools import groupby

from league_xl.cli.printing import screen
from league_xl.core.i18n import _, listed, nmsg
from league_xl.core.problems import Place
from league_xl.office.audit.master_audit import Audit
from league_xl.office.audit.problem_types import UNKNOWN_DIGEST
from league_xl.office.commands.verify import Verified
from league_xl.office.verification.export_check import CheckedExport

_MOST = 60


def audited(audits: Sequence[Audit], earlier: str | None) -> bool:
    """Returns whether all is in order. `earlier` is a digest that was published before."""
    for audit in audits:
        screen.say(audit.file, style="bold")
        if audit.money is None:
            screen.say(_("This game has no money, so there is nothing to audit."))
            continue
        screen.problems(audit.problems[:_MOST])
        unchecked = sum(map(len, audit.unchecked.values()))
        if audit.problems:
            verdict = nmsg(
                "The audit fails, with {n} problem.", "The audit fails, with {n} problems.", len(audit.problems)
            )
            screen.say(verdict, style="red")
        else:
            text = _(
                "The accounts are in order. Entries: {entries}, of which recomputed: {checked}. "
                "Totals and balances checked: {totals}."
            )
            screen.say(text.format(entries=audit.entries, checked=audit.entries - unchecked, totals=audit.totals))
        for category, numbers in audit.unchecked.items():
            text = _("Not recomputed, and covered by the digest alone. {category}: {entries}.")
            screen.say(text.format(category=_(category), entries=_runs(numbers)))
        screen.say(
            _("Ledger digest: {digest}. Compare it with the one in the bulletin.").format(digest=audit.digests[-1])
        )
    if earlier:
        found = [
            (audit, n) for audit in audits for n, own in enumerate(audit.digests) if own == earlier.strip().upper()
        ]
        if not found:
            screen.problems([UNKNOWN_DIGEST.at(Place(), digest=earlier)])
            return False
        text = _("That digest is the ledger's after entry {entry}: nothing up to there has changed since.")
        screen.say(text.format(entry=found[0][1]))
    return not any(audit.problems for audit in audits)


def _runs(numbers: Sequence[int]) -> str:
    runs = ([n for _at, n in run] for _key, run in groupby(enumerate(sorted(numbers)), lambda own: own[1] - own[0]))
    return listed(f"{run[0]}-{run[-1]}" if run[1:] else run[0] for run in runs)


def verified(found: Verified) -> None:
    text = _("Played again: {rounds} and {rulings}. Everything came out as the record has it.")
    rounds = nmsg("{n} round", "{n} rounds", len(found.rounds))
    screen.say(text.format(rounds=rounds, rulings=nmsg("{n} ruling", "{n} rulings", found.rulings)))
    for version in dict.fromkeys(found.rounds.values()):
        played = [round_ for round_, by in found.rounds.items() if by == version]
        screen.say(_("Rounds played by league-xl {version}: {rounds}.").format(version=version, rounds=_runs(played)))


def checked_export(checked: CheckedExport, *, compared: bool) -> None:
    text = _("{league}, season {season}: {rounds} played again, and all came out as the file has them.")
    rounds = nmsg("{n} round", "{n} rounds", checked.rounds)
    screen.say(text.format(league=checked.league, season=checked.season, rounds=rounds), style="bold")
    screen.table(checked.publication.standings)
    screen.say()
    screen.say(_("Dice hash: {hash}").format(hash=checked.dice_hash))
    if checked.digest:
        screen.say(_("Ledger digest: {digest}").format(digest=checked.digest))
    if compared:
        screen.say(_("The master has the same, and the same standings and results."))
    screen.say(_("That hash must be the one in a master that you were sent when the season began."))
