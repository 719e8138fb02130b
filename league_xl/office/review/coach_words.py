"""What the coaches have written in their mails, beside their orders. It is for the game master's eyes alone."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import PurePosixPath

from league_xl.core.problems import Refusal
from league_xl.core.typed_words import tidy
from league_xl.mail.body import Body, bodies
from league_xl.mail.letter import Letter, without_keys
from league_xl.mail.new_words import NewWords, new_words
from league_xl.mail.unpacking import unpack
from league_xl.office.intake import senders
from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.intake.text.marks import confirmation_in
from league_xl.office.intake.text.unended import surely_inside
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.league import League, Step
from league_xl.sheets.text.blocks import find_blocks

WORDS_LENGTH = 1000
_MAILTO_LINK = re.compile(r"<?mailto:\S*")


@dataclass(frozen=True)
class CoachWords:
    seat: int | None
    """None if neither a key nor the address shows whose mail it is."""
    team: str | None
    sender: str
    file: str
    arrived: datetime | None
    text: str
    """A line for each paragraph, and at most WORDS_LENGTH characters."""
    cut: bool
    """The mail says more."""
    letter: Letter
    """The mail that came, which may have the writer's attached."""


def coach_words(folder: Folder, inbox: Sequence[InboxItem], league: League, last: Step) -> list[CoachWords]:
    """By team, and oldest first. The mails are opened again, so that a round need not keep or sift their texts."""
    writers = {item.letters[-1].sender: item.seat for item in inbox if item.letter and item.seat is not None}
    coaches = senders.coaches_by_address(league)
    # Whoever has left his team to the computer may write to ask for it back.
    writers |= {member.email.lower(): seat for seat, member in league.members.items() if member.team.by_computer}
    writers |= coaches
    writers.pop("", None)
    by_file: dict[str, list[InboxItem]] = {}
    for item in inbox:
        if item.letter and _is_of_this_round(item, last):
            by_file.setdefault(item.file, []).append(item)
    found = [words for items in by_file.values() for words in _words_in(folder, items, league, writers, coaches)]
    # One mail may have been both fetched and dragged in.
    found = list({(words.seat, words.sender, words.letter.subject, words.text): words for words in found}.values())
    return sorted(found, key=_by_team_and_time)


def _by_team_and_time(words: CoachWords) -> tuple[bool, int, float]:
    return words.seat is None, words.seat or 0, words.arrived.timestamp() if words.arrived else 0


def _is_of_this_round(item: InboxItem, last: Step) -> bool:
    """A mail with a sheet for a later round is shown when it comes, and again in that round."""
    if item.for_a_later_round or (item.serial and item.original and item.round > last.next_round):
        return False
    return item.identity not in last.held or (item.seat is not None and item.round == last.next_round)


def _words_in(
    folder: Folder, items: Sequence[InboxItem], league: League, writers: Mapping[str, int], coaches: Collection[str]
) -> Iterator[CoachWords]:
    file = items[0].file
    try:
        parcels = unpack(PurePosixPath(file).name, folder.read(file)) or []
    except Refusal:
        # It has been moved since the inbox was read.
        return
    for parcel in parcels:
        of_the_mail = [item for item in items if item.letter == parcel.letter]
        if not of_the_mail:
            continue
        for body in bodies(parcel.files):
            if not body.letters or any(letter.by_machine for letter in body.letters):
                continue
            seat = _writer(body, of_the_mail, writers)
            if _is_for_the_league(body, seat, of_the_mail, league):
                # What a coach forwards is the league's own mail. What anybody else forwards may be a coach's.
                forwarded = body.letters[-1].is_forward and body.letters[-1].sender not in coaches
                yield from _words_of(body, seat, file, league, forwarded=forwarded)


def _writer(body: Body, items: Sequence[InboxItem], writers: Mapping[str, int]) -> int | None:
    """A key says more than an address, which a coach may have for two teams."""
    seats = (item.seat for item in items if item.seat is not None and item.letters == body.letters)
    return next(seats, writers.get(body.letters[-1].sender))


def _is_for_the_league(body: Body, seat: int | None, items: Sequence[InboxItem], league: League) -> bool:
    """Not a stranger's mail, or one from before the league."""
    letter = body.letters[0]
    if any(item.book for item in items):
        return True
    if senders.is_older_than(league, letter):
        return False
    return seat is not None or (not letter.automatic and senders.may_be_a_coachs(body.letters, "", league))


def _words_of(body: Body, seat: int | None, file: str, league: League, *, forwarded: bool) -> Iterator[CoachWords]:
    text, cut = _outside_blocks(body.text, forwarded=forwarded)
    text = without_keys(_MAILTO_LINK.sub("", text)).strip()
    cut = cut or body.cut or len(text) > WORDS_LENGTH
    if text or cut:
        team = None if seat is None else league.seat_name(seat)
        letter, sender = body.letters[0], body.letters[-1].sender
        yield CoachWords(seat, team, sender, tidy(file), letter.arrived, text[:WORDS_LENGTH], cut, letter)


def _outside_blocks(text: str, *, forwarded: bool) -> NewWords:
    try:
        found = find_blocks(text)
    except Refusal:
        # The inbox has a problem that says so.
        found = []
    lines = ["" if found and confirmation_in(line) else line for line in text.splitlines()]
    for block in found:
        # Between the lines of a quoted one, he may have typed his own.
        if not block.quoted:
            for number in range(block.number, block.last_number + 1) if block.ended else surely_inside(block):
                lines[number - 1] = ""
    words = new_words("\n".join(lines), forwarded=forwarded)
    blocks = [block for block in found if block.ended]
    if not blocks:
        return words
    # Outlook does not mark its quotation. The league's mails end with a block, so what follows that is the coach's.
    above, under = words.text.splitlines(), new_words("\n".join(lines[blocks[-1].last_number :])).text.splitlines()
    return NewWords("\n".join([*above, *(line for line in under if line not in above)]), words.cut)
