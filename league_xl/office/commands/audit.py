"""`audit`: the treasurer's check of one master, or of each master of a league."""

from collections.abc import Sequence
from pathlib import Path

from league_xl.core.problems import Place, Refusal
from league_xl.office.audit.master_audit import Audit, audit_master
from league_xl.office.audit.problem_types import NOT_DRAWN, NOT_THE_RECORD
from league_xl.office.output.master_contents import season_of
from league_xl.office.storage.folder import MASTER, TREASURY, Folder, archived
from league_xl.office.storage.problem_types import UNFINISHED
from league_xl.office.storage.record import open_record
from league_xl.sheets.master.season import Season


def audit(path: Path) -> list[Audit]:
    """`path` is a league's folder, or a master."""
    return _audit_league(Folder(path)) if path.is_dir() else [audit_master(path)]


def _audit_league(folder: Folder) -> list[Audit]:
    """Each season's master, oldest first. The record vouches for their digests."""
    with open_record(folder, write=False) as record:
        if record.unfinished:
            raise Refusal(UNFINISHED.at(Place()))
        running = season_of(record)
        finished = {past: season_of(record, past) for past in range(record.league.first_season, running.stage.season)}
    return [_audit_season(folder, season, past) for past, season in (*finished.items(), (None, running))]


def _audit_season(folder: Folder, season: Season, past: int | None) -> Audit:
    path = folder / archived(MASTER if season.publication.open_books else TREASURY, past)
    if not path.is_file():
        raise Refusal(NOT_DRAWN.at(Place(str(path))))
    result = audit_master(path)
    if season.accounts and not result.problems:
        found, expected = result.digests[-1], season.accounts.digests[-1]
        if found != expected:
            result.problems.append(NOT_THE_RECORD.at(result.digest_place, found=found, expected=expected))
    return result


def entry_with_digest(audits: Sequence[Audit], digest: str) -> int | None:
    """The number of the entry after which a ledger had that digest."""
    wanted = digest.strip().upper()
    for result in audits:
        if wanted in result.digests:
            return result.digests.index(wanted)
    return None
