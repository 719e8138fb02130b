"""What the game master is asked about outgoing mail, before a round, instead of one, and after one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from league_xl.core.i18n import _
from league_xl.core.problems import Refusal
from league_xl.office.evening import mail_out
from league_xl.office.evening.login import Login
from league_xl.office.evening.mail_out import Postbag, described
from league_xl.office.evening.readiness import Readiness, consequences
from league_xl.office.evening.shown import Outdated, Shown, look
from league_xl.office.intake.submissions import SheetStatus
from league_xl.office.output.output_files import OutputFiles, build_files
from league_xl.office.post.due_mail import DueMail
from league_xl.office.post.problem_types import NO_ADDRESS, PUBLISH_FIRST
from league_xl.office.progress import Progress
from league_xl.office.review.catching_up import next_round_sheets
from league_xl.office.review.options import Options
from league_xl.office.storage.folder import OUTBOX


class LastReceipts(NamedTuple):
    """Those that go just before the round is played."""

    bag: Postbag | None
    mails: Sequence[DueMail] = ()


@dataclass
class MailQuestions:
    login: Login
    clock: Callable[[], datetime]
    progress: Progress
    failed: bool = False
    """Some mail could not go."""

    def last_receipts(self, shown: Shown) -> LastReceipts:
        """Drafts get none, since the round's own drafts would replace them unsent."""
        bag = self._postbag(shown)
        if bag is None or bag.drafting:
            return LastReceipts(bag)
        # It is too late to be told to send a sheet again. The report says what became of it.
        valid = {submission.seat for submission in shown.review.submissions if submission.status is SheetStatus.VALID}
        return LastReceipts(
            bag, [mail for mail in bag.mails if not (mail.issue or mail.no_sheet) and mail.seat in valid]
        )

    def question_to_play(self, shown: Shown, receipts: LastReceipts) -> str:
        if is_catching_up(shown) or shown.review.league.is_played_without_mail:
            question = _("Play round {round}?")
        elif receipts.mails:
            question = _("Send {mails}, play round {round}, and mail its results to the coaches?")
        elif receipts.bag and receipts.bag.drafting:
            question = _("Play round {round}, and write the coaches' mails as drafts?")
        else:
            question = _("Play round {round}, and mail its results to the coaches?")
        return question.format(round=shown.round, mails=described(receipts.mails))

    def send_last_receipts(self, receipts: LastReceipts) -> None:
        if receipts.bag:
            self._send(receipts.bag, receipts.mails)

    def answer_the_coaches(self, shown: Shown, state: Readiness) -> bool:
        """Offers the mail that is due, and then reminders or the round as it stands. Returns whether to play."""
        dialogue, bag = self.login.dialogue, self._postbag(shown)
        if bag:
            self._offer_what_is_due(bag, agreed=False)
        if state.options is None or (bag and bag.too_soon and shown.review.missing and not shown.review.replay):
            if bag and bag.reminders and dialogue.confirm(_("Remind {teams}?").format(teams=bag.teams(bag.reminders))):
                self._send(bag, bag.reminders)
            return False

        # Playing is always the second choice, so that a habit of typing 1 never plays a round.
        wait = (
            _("Remind {teams}, and wait").format(teams=bag.teams(bag.reminders))
            if bag and bag.reminders
            else _("Wait longer")
        )
        play = _("Play round {round} now, and mail its results").format(round=shown.round)
        if shown.review.league.is_played_without_mail:
            play = _("Play round {round} now").format(round=shown.round)
        number = dialogue.choose(_("What now?"), {wait: (), play: list(consequences(shown.review))})
        if bag and number == 0:
            self._send(bag, bag.reminders)
        return number == 1

    def send_the_workbooks(self, output: OutputFiles) -> None:
        """After a round or the start, whose question covered them."""
        dialogue = self.login.dialogue
        try:
            shown = look(self.login.folder, Options(), self.progress)
            if bag := self._postbag(shown, output):
                self._offer_what_is_due(bag, agreed=True)
        except Outdated:
            dialogue.say(_("Something has changed meanwhile, so the mail has not gone. Run this again to send it."))
            self.failed = True

    def _offer_what_is_due(self, bag: Postbag, *, agreed: bool) -> None:
        dialogue, review = self.login.dialogue, bag.shown.review
        has_workbooks = any(mail.issue for mail in bag.mails)
        if not (agreed or bag.mails or bag.held):
            return
        if not (bag.output.sheets or bag.mails):
            return
        if agreed and not review.league.has_an_address:
            outbox = bag.shown.folder / OUTBOX
            if len(bag.output.sheets) == 1:
                text = _("Your workbook is in {folder}. Fill it in, save it, and run this again.")
            else:
                text = _("No team has an Email, so give each coach his own workbook from {folder}.")
            dialogue.say(text.format(folder=outbox))
            dialogue.open(outbox)
            return
        dialogue.show_problems([p for p in bag.problems if has_workbooks or p.code != NO_ADDRESS.code])
        mails = mail_out.settle_held(self.login, bag)
        if has_workbooks and not review.replay and review.league.is_late(bag.shown.round, self.clock()):
            agreed = False
            dialogue.say(_("These workbooks give a deadline that has passed. To change it first, answer no."))
        if bag.mails:
            question = _("Write {mails} as drafts?") if bag.drafting else _("Send {mails}?")
            if agreed or dialogue.confirm(question.format(mails=described(bag.mails))):
                mails += bag.mails
        self._send(bag, mails)

    def _send(self, bag: Postbag, mails: Sequence[DueMail]) -> None:
        if mails and not mail_out.send(self.login, bag, mails, self.progress):
            self.failed = True

    def _postbag(self, shown: Shown, output: OutputFiles | None = None) -> Postbag | None:
        """None if no mail can go, or none should."""
        if is_catching_up(shown):
            return None
        try:
            settings = self.login.settings()
            if output is None:
                with shown.record(write=False) as record:
                    output = build_files(shown.folder, record, self.progress)
            return mail_out.postbag(shown, output, settings, self.clock().date())
        except Refusal as refusal:
            if all(problem.code != PUBLISH_FIRST.code for problem in refusal.problems):
                self.login.dialogue.show_problems(refusal.problems)
                self.failed = True
            elif not shown.review.league.is_played_without_mail:
                self.login.dialogue.say(_("No mail goes until the new coach has his key."))
            return None


def is_catching_up(shown: Shown) -> bool:
    """A restored league plays again a round whose mails the coaches have had, and have answered."""
    return not shown.review.replay and bool(next_round_sheets(shown.review.inbox, shown.round))
