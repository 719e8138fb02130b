"""The master goes with each workbook only while it is small, since it grows with the league and so do its copies."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from league_xl.core.i18n import _
from league_xl.core.problems import Place, Problem
from league_xl.office.output.output_files import OutputFiles
from league_xl.office.post.problem_types import MASTER_LEFT_OUT
from league_xl.office.storage.folder import MASTER, Folder, archived, digest
from league_xl.office.storage.record import Record
from league_xl.sheets.files.limits import MEGABYTE

MOST_IN_A_MAIL = MEGABYTE
MOST_IN_A_ROUND = 10 * MEGABYTE
"""Of masters, with a copy for each coach who has an address. Encoding them as mail adds a third."""


@dataclass
class Masters:
    attached: dict[str, bytes] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        """For the mail."""
        if MASTER in self.attached:
            yield _("{file} has the results and the standings, and is the same for everyone.").format(file=MASTER)
        for name in self.left_out:
            yield _(
                "{file} is too big to attach. Find it where your game master publishes the gazette, or ask him for it."
            ).format(file=name)

    def warnings(self) -> Iterator[Problem]:
        """For the game master."""
        for name in self.left_out:
            yield MASTER_LEFT_OUT.at(Place(name), most=MOST_IN_A_MAIL // MEGABYTE, in_all=MOST_IN_A_ROUND // MEGABYTE)


def masters_to_send(folder: Folder, record: Record, output: OutputFiles) -> Masters:
    """The same for every coach, however many of the mails have gone already."""
    members = [member for seat, member in record.league.members.items() if seat in output.sheets]
    copies = sum(1 for member in members if member.email and member.team.has_a_coach)
    room = min(MOST_IN_A_MAIL, MOST_IN_A_ROUND // max(1, copies))
    masters = Masters()
    for name, data in _of_the_round(folder, record, output).items():
        if len(data) <= room:
            masters.attached[name] = data
            room -= len(data)
        else:
            masters.left_out.append(name)
    return masters


def _of_the_round(folder: Folder, record: Record, output: OutputFiles) -> dict[str, bytes]:
    """With the final master of a season that has just ended, unless somebody has edited it."""
    masters = {MASTER: output.current[MASTER]}
    if output.new_season:
        final = archived(MASTER, output.season.stage.season - 1)
        data = output.archives.get(final) or folder.read(final)
        if final in output.archives or record.wrote(digest(data)):
            masters[final] = data
    return masters
