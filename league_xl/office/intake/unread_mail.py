"""What to say of a mail or a zip that has no sheet, or has a file that cannot be read."""

from collections.abc import Sequence

from league_xl.core.problems import as_warning
from league_xl.core.round import GAME_MASTER
from league_xl.mail.letter import Letter
from league_xl.office.intake import problem_types, senders
from league_xl.office.intake.files.attachments import Contents
from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.storage.league import League


def judge_unread(item: InboxItem, contents: Contents, inbox: Sequence[InboxItem], league: League, round_: int) -> None:
    """What may be a coach's orders, and cannot be read, is an error. Any other mail blocks nothing."""
    letter = item.letter
    if not (contents.unread or (letter and letter.by_machine)) and _judge_quotations(item, contents, league, round_):
        return
    why = contents.why_unread if contents.unread else contents.why_no_sheet
    if letter is None:
        problem_type = problem_types.NOT_OPENED if contents.unread else problem_types.EMPTY_WRAPPER
        item.problems = [problem_type.at(item.place, why=why)]
        return
    if _may_have_orders(contents, inbox, league) and not senders.is_older_than(league, letter):
        problem_type = problem_types.UNREAD_ORDERS
    elif contents.has_a_sheet:
        problem_type = problem_types.ALSO_ATTACHED
    elif letter.by_machine and not contents.unread:
        problem_type = problem_types.AUTOMATIC
    else:
        problem_type = problem_types.NO_SHEET
    item.problems = [problem_type.at(item.place, why=why, subject=letter.subject, sender=letter.sender or "?")]
    if not _sent_again([letter], inbox, league):
        item.why_not = why


def _judge_quotations(item: InboxItem, contents: Contents, league: League, round_: int) -> bool:
    """Whether it quotes a block that has a team's present key. The one at the top is the one that was answered."""
    quotation = next((quotation for quotation in contents.quotations if quotation.seat is not None), None)
    if quotation is None or quotation.seat is None:
        return False
    if quotation.original and quotation.round > round_:
        # A restored league needs it in that round, to tell which blocks had been sent ahead.
        item.for_a_later_round = True
    else:
        item.problems = [problem_types.QUOTATION.at(item.place, team=league.seat_name(quotation.seat))]
        item.block, item.answer_to = quotation.block, quotation.seat
    return True


def excuse_mistyped_blocks(inbox: Sequence[InboxItem], league: League) -> None:
    """A slip in a block's first line holds no round once its writer has sent a good sheet, or if he is a stranger."""
    with_a_sheet = {item.letter for item in inbox if item.seat is not None and item.saved_by_coach}
    for item in inbox:
        if item.block and item.book and item.letter and item.seat is None:
            from_a_coach = senders.may_be_a_coachs(item.letters, item.attachment, league)
            # Such as "#orders are attached".
            is_prose = not item.block.orders.key and not item.block.orders.ended and item.letter in with_a_sheet
            if is_prose or not from_a_coach or _sent_again(item.letters, inbox, league):
                item.problems = [as_warning(problem) for problem in item.problems]


def _may_have_orders(contents: Contents, inbox: Sequence[InboxItem], league: League) -> bool:
    """Whether a file that cannot be read may be a coach's last word."""
    # Whoever has sent a sheet with a good key is a coach, whatever address the office has.
    coaches = {sheet.letters[-1].sender for sheet in inbox if sheet.seat is not None and sheet.letter}
    for file, _why in contents.unread:
        from_a_coach = file.letters[-1].sender in coaches or senders.may_be_a_coachs(file.letters, file.name, league)
        if from_a_coach and not _sent_again(file.letters, inbox, league):
            return True
    return False


def _sent_again(letters: Sequence[Letter], inbox: Sequence[InboxItem], league: League) -> bool:
    """Whether the writer of the innermost mail has since sent a sheet that he has saved and that can be read."""
    writer = letters[-1]
    times = [letter.arrived for letter in letters if letter.arrived]
    if not (writer.sender and times):
        return False
    for sheet in inbox:
        if sheet.seat is None or sheet.untouched or sheet.sent is None or sheet.letter is None:
            continue
        later = (sheet.sent, sheet.letter.serial) > (min(times), letters[0].serial)
        coach = "" if sheet.seat == GAME_MASTER else league.members[sheet.seat].email.lower()
        if later and writer.sender in (sheet.letters[-1].sender, coach):
            return True
    return False
