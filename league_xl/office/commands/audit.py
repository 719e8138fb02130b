"""`audit`: the treasurer's check of one master, or of each master of a league."""

from league_xl.core.problems import Place, Refusal
from league_xl.office.audit.master_audit import Audit, audit_master
from league_xl.office.audit.problem_types import NOT_DRAWN, NOT_THE_RECORD
from league_xl.office.output.master_contents import season_of
from league_xl.office.storage.folder import MASTER, TREASURY, Folder, archived
from league_xl.office.storage.problem_types import UNFINISHED
from league_xl.office.storage.record import open_record


def audit_league(folder: Folder) -> list[Audit]:
    """Each season's master, oldest first. The record vouches for their digests."""
    with open_record(folder, write=False) as record:
        if record.unfinished:
            raise Refusal(UNFINISHED.at(Place()))
        running = season_of(record)
        seasons = {past: season_of(record, past) for past in range(1, running.stage.season)} | {0: running}
    audits = []
    for past, season in seasons.items():
        path = folder / archived(MASTER if season.publication.open_books else TREASURY, past)
        if not path.is_file():
            raise Refusal(NOT_DRAWN.at(Place(str(path))))
        audit = audit_master(path)
        if season.accounts and not audit.problems and audit.digests[-1] != season.accounts.digests[-1]:
            audit.problems.append(
                NOT_THE_RECORD.at(audit.digest_place, found=audit.digests[-1], expected=season.accounts.digests[-1])
            )
        audits.append(audit)
    return audits
