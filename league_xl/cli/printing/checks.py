"""What `audit` and `verify` print."""

from collections.abc import Sequence

from league_xl.cli.printing import screen
from league_xl.core.i18n import _, listed, nmsg
from league_xl.core.problems import Place
from league_xl.office.audit.master_audit import Audit
from league_xl.office.audit.problem_types import UNKNOWN_DIGEST
from league_xl.office.commands.audit import entry_with_digest
from league_xl.office.commands.verify import Verified
from league_xl.office.verification.export_check import CheckedExport

_MOST = 60


def audited(audits: Sequence[Audit], earlier: str | None) -> bool:
    """Returns whether all is in order. `earlier` is a digest that was published before."""
    for audit in audits:
        _one_audit(audit)
    if earlier:
        entry = entry_with_digest(audits, earlier)
        if entry is None:
            screen.problems([UNKNOWN_DIGEST.at(Place(), digest=earlier)])
            return False
        text = _("That digest is the ledger's after entry {entry}: nothing up to there has changed since.")
        screen.say(text.format(entry=entry))
    return not any(audit.problems for audit in audits)


def _one_audit(audit: Audit) -> None:
    screen.say(audit.file, style="bold")
    if audit.money is None:
        screen.say(_("This game has no money, so there is nothing to audit."))
        return
    if audit.problems:
        screen.problems(audit.problems[:_MOST])
        verdict = nmsg("The audit fails, with {n} problem.", "The audit fails, with {n} problems.", len(audit.problems))
        screen.say(verdict, style="red")
    else:
        text = _(
            "The accounts are in order. Entries: {entries}, of which recomputed: {checked}. "
            "Totals and balances checked: {totals}."
        )
        checked = audit.entries - sum(map(len, audit.unchecked.values()))
        screen.say(text.format(entries=audit.entries, checked=checked, totals=audit.totals))
    for category, numbers in audit.unchecked.items():
        text = _("Not recomputed, and covered by the digest alone. {category}: {entries}.")
        screen.say(text.format(category=_(category), entries=_ranges(numbers)))
    screen.say(_("Ledger digest: {digest}. Compare it with the one in the bulletin.").format(digest=audit.digests[-1]))


def _ranges(numbers: Sequence[int]) -> str:
    """Such as "1-4, 7"."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and number == runs[-1][-1] + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return listed(f"{run[0]}-{run[-1]}" if len(run) > 1 else run[0] for run in runs)


def verified(result: Verified) -> None:
    text = _("Played again: {rounds} and {rulings}. Everything came out as the record has it.")
    rounds = nmsg("{n} round", "{n} rounds", len(result.rounds))
    screen.say(text.format(rounds=rounds, rulings=nmsg("{n} ruling", "{n} rulings", result.rulings)))
    for version in dict.fromkeys(result.rounds.values()):
        played = [round_ for round_, by in result.rounds.items() if by == version]
        screen.say(_("Rounds played by league-xl {version}: {rounds}.").format(version=version, rounds=_ranges(played)))


def checked_export(checked: CheckedExport, *, compared: bool) -> None:
    text = _("{league}, season {season}: {rounds} played again, and all came out as the file has them.")
    rounds = nmsg("{n} round", "{n} rounds", checked.rounds)
    screen.say(text.format(league=checked.league, season=checked.season, rounds=rounds), style="bold")
    screen.table(checked.publish().standings)
    screen.say()
    screen.say(_("Dice hash: {hash}").format(hash=checked.dice_hash))
    if checked.digest:
        screen.say(_("Ledger digest: {digest}").format(digest=checked.digest))
    if compared:
        screen.say(_("The master has the same, and the same standings and results."))
    screen.say(_("That hash must be the one in a master that you were sent when the season began."))
