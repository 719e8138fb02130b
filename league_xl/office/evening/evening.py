"""`next`: fetch, show, ask, and then either play the round or answer the coaches and wait."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto

from league_xl.core.i18n import _, listed
from league_xl.core.problems import Refusal
from league_xl.core.round import GAME_MASTER
from league_xl.office.commands.check import awaits_start
from league_xl.office.commands.publish import publish
from league_xl.office.commands.round import Played, play_reviewed
from league_xl.office.commands.start import start
from league_xl.office.corrections.master_edits import OnEdits
from league_xl.office.evening import office_questions
from league_xl.office.evening.dialogue import Dialogue
from league_xl.office.evening.first_evening import wants_to_start
from league_xl.office.evening.login import Login
from league_xl.office.evening.mail_in import fetch_all
from league_xl.office.evening.mail_questions import MailQuestions, is_catching_up
from league_xl.office.evening.note_questions import answer_notes
from league_xl.office.evening.readiness import Readiness, consequences, readiness, unreadable_files
from league_xl.office.evening.sheet_questions import SheetQuestions
from league_xl.office.evening.shown import Outdated, Shown, look
from league_xl.office.intake.submissions import SheetStatus
from league_xl.office.output.folder_update import FolderUpdate, update_folder
from league_xl.office.progress import Progress, silently
from league_xl.office.review.options import Options
from league_xl.office.review.problem_types import PLAYED_OTHERWISE
from league_xl.office.storage.folder import OFFICE, OUTBOX, SITE, Folder, sheet_names
from league_xl.office.storage.record import open_record
from league_xl.site.addresses import FRONT_PAGE


class Ending(Enum):
    DONE = auto()
    """All that was due is done, or he has chosen to leave it."""
    FAULTY_OFFICE = auto()
    UNFINISHED = auto()
    """Some mail could not be fetched or sent, or some files could not be written."""


class _Unwritten(Exception):
    """Nothing else can be done until the files are written."""


def run_evening(
    folder: Folder, dialogue: Dialogue, clock: Callable[[], datetime], progress: Progress = silently
) -> Ending:
    """It takes a clock, since time passes while he thinks."""
    login = Login(folder, dialogue)
    evening = _Evening(
        folder, dialogue, clock, progress, login, MailQuestions(login, clock, progress), SheetQuestions(dialogue)
    )
    try:
        return evening.start() if awaits_start(folder) else evening.run()
    except _Unwritten:
        dialogue.say(_("Everything is recorded. The files will be written next time."))
        return Ending.UNFINISHED


@dataclass
class _Evening:
    folder: Folder
    dialogue: Dialogue
    clock: Callable[[], datetime]
    progress: Progress
    login: Login
    mail: MailQuestions
    sheets: SheetQuestions
    options: Options = field(default_factory=Options)
    has_all_mail: bool = True

    def start(self) -> Ending:
        try:
            if not wants_to_start(self.folder, self.dialogue):
                return Ending.DONE
        except Refusal as refusal:
            self.dialogue.show_problems(refusal.problems)
            return self._to_the_office()
        started = start(self.folder, progress=self.progress, now=self.clock())
        self.dialogue.say(_("The league has started."))
        self.mail.send_the_workbooks(self._written(started.update).output)
        return self._ending()

    def run(self) -> Ending:
        if update := self._finish_the_files():
            self.dialogue.say(_("An earlier command was cut short, so its files come first."))
            self._written(update)
        self.has_all_mail = fetch_all(self.login, self.progress)
        while True:
            try:
                return self._see_to_the_round()
            except Outdated:
                self.dialogue.say(_("Something has changed since that was shown, so here it is again."))
                if update := self._finish_the_files():
                    self._written(update)

    def _see_to_the_round(self) -> Ending:
        shown = self._settled()
        if office_questions.office_errors(shown.review):
            return self._to_the_office()
        state = readiness(shown, self.options, self.clock())
        if not state.waits_for and office_questions.wants_teams_back_first(self.dialogue, shown):
            shown = self._publish(shown)
            state = readiness(shown, self.options, self.clock())
        played = self._wait(shown, state) if state.waits_for else self._offer_to_play(shown, state)
        if played:
            self._send_out(shown, played)
        return self._ending()

    def _look(self) -> Shown:
        shown = look(self.folder, self.options, self.progress)
        # With no mail, the outbox is where people fill in their workbooks, so that is not shown as an error.
        if shown.review.league.is_played_without_mail and self.sheets.move_misplaced(shown):
            shown = look(self.folder, self.options, self.progress)
        self.dialogue.show_round(shown.review)
        self.dialogue.show_problems(shown.review.problems)
        return shown

    def _settled(self) -> Shown:
        """The round, once he has answered all that can be asked about it. Only a change has the inbox read again."""
        shown = self._look()
        while True:
            options = office_questions.settle_edits(self.dialogue, shown.review, self.options)
            if OFFICE not in options.accepted and options == self.options:
                options = office_questions.settle_replayed_office(self.dialogue, shown.review, options)
            if options == self.options:
                break
            self.options = options
            shown = self._look()
        if office_questions.office_errors(shown.review):
            return shown
        if self.sheets.move_misplaced(shown):
            shown = self._look()
        if self.sheets.choose_sheets(shown):
            shown = self._look()
        if answer_notes(self.dialogue, shown):
            shown = self._look()
        return shown

    def _offer_to_play(self, shown: Shown, state: Readiness) -> Played | None:
        """The round is ready, and one yes does it all."""
        if self._accepts_what_is_unread(shown):
            receipts = self.mail.last_receipts(shown)
            self.dialogue.say(_("The round is ready."), *consequences(shown.review))
            if self.dialogue.confirm(self.mail.question_to_play(shown, receipts)):
                self._fetch_again(shown)
                self.mail.send_last_receipts(receipts)
                return self._play(shown, state)
            if shown.review.printed and self._goes_to_hide_a_piece(shown):
                return None
        return self._wait(shown, replace(state, options=None))

    def _wait(self, shown: Shown, state: Readiness) -> Played | None:
        if state.waits_for:
            self.dialogue.say(state.waits_for)
        if not office_questions.master_errors(shown.review) and office_questions.wants_to_publish(self.dialogue, shown):
            shown = self._publish(shown)
            state = readiness(shown, self.options, self.clock()) if state.options else state
        self._open_his_sheet(shown)
        self._say_what_to_correct(shown)
        if self.mail.answer_the_coaches(shown, state) and self._accepts_what_is_unread(shown):
            self._fetch_again(shown)
            return self._play(shown, state)
        return None

    def _publish(self, shown: Shown) -> Shown:
        shown.check_again()
        accept_edits = self.options.edits is OnEdits.ACCEPT
        warnings, update = publish(self.folder, accept_edits=accept_edits, progress=self.progress, now=self.clock())
        self.dialogue.show_problems(warnings)
        self._written(update)
        self.options = replace(self.options, edits=OnEdits.STOP)
        return self._look()

    def _open_his_sheet(self, shown: Shown) -> None:
        if submission := shown.review.game_masters_sheet:
            names = sheet_names({other.seat: other.name for other in shown.review.submissions}, shown.round)
            file = submission.chosen.item.file if submission.chosen else f"{OUTBOX}/{names[submission.seat]}"
            self.dialogue.say(_("It is {file}.").format(file=self.folder / file))
            self.dialogue.open(self.folder / file)

    def _say_what_to_correct(self, shown: Shown) -> None:
        """With no mail, no receipt will tell the coach."""
        if not shown.review.league.is_played_without_mail:
            return
        for submission in shown.review.submissions:
            if submission.chosen and submission.status is SheetStatus.FAULTY and submission.seat != GAME_MASTER:
                file = self.folder / submission.chosen.item.file
                self.dialogue.say(_("Correct {file}, save it, and run this again.").format(file=file))

    def _goes_to_hide_a_piece(self, shown: Shown) -> bool:
        if not self.dialogue.confirm(_("Do you want to withhold a piece of press first?")):
            return False
        text = _(
            'On the Rulings tab of office.xlsx, add a row with the ruling "hide press", the team, round {round} '
            "and a reason. Save it, and run this again."
        )
        self.dialogue.say(text.format(round=shown.round))
        self.dialogue.open(self.folder / OFFICE)
        return True

    def _accepts_what_is_unread(self, shown: Shown) -> bool:
        """True too if nothing is lacking."""
        question = _("The mail could not all be fetched, so some orders may be missing. Go on without it?")
        if not (self.has_all_mail or self.dialogue.confirm(question)):
            return False
        files = unreadable_files(shown.review)
        question = _("These files cannot be read, and may hold orders: {files}. Go on without them?")
        return not files or self.dialogue.confirm(question.format(files=listed(files)))

    def _fetch_again(self, shown: Shown) -> None:
        """The question may have waited for hours. Raises Outdated if anything has come meanwhile."""
        if self.has_all_mail:
            self.has_all_mail = fetch_all(self.login, self.progress)
            if not self.has_all_mail:
                raise Outdated
        shown.check_again()

    def _play(self, shown: Shown, state: Readiness) -> Played | None:
        assert state.options
        try:
            with shown.record(write=True) as record:
                return play_reviewed(self.folder, record, shown.review, state.options, self.clock(), self.progress)
        except Refusal as refusal:
            if all(problem.code != PLAYED_OTHERWISE.code for problem in refusal.problems):
                raise
            self.dialogue.show_problems(refusal.problems)
        if self.dialogue.confirm(_("This would not give the results that were published. Play it all the same?")):
            return self._play(shown, replace(state, options=replace(state.options, force=True)))
        return None

    def _send_out(self, before: Shown, played: Played) -> None:
        self.dialogue.show_problems(played.problems)
        self.dialogue.show_played(played)
        update = self._written(played.update)
        if is_catching_up(before):
            self.dialogue.say(_("The next round's sheets are in the inbox already, so nothing is mailed."))
        else:
            self.mail.send_the_workbooks(update.output)
        if update.output.is_left_to_the_computer:
            self.dialogue.say(_("No coach has orders to give in the next round. To play it, run this again."))
        gazette = self.folder / SITE / FRONT_PAGE
        self.dialogue.say(_("The gazette is {file}.").format(file=gazette))
        self.dialogue.open(gazette)

    def _finish_the_files(self) -> FolderUpdate | None:
        with open_record(self.folder, write=True) as record:
            return update_folder(self.folder, record, self.progress) if record.unfinished else None

    def _written(self, update: FolderUpdate) -> FolderUpdate:
        """The usual cause of a failure is a master that is open in Excel."""
        while True:
            for name, copy in update.kept.items():
                text = _("{file} was not as the tool wrote it, so it is kept as {copy}.")
                self.dialogue.say(text.format(file=name, copy=copy))
            if not update.failed:
                return update
            for name, reason in update.failed.items():
                self.dialogue.say(_("Could not write or move {file}: {reason}.").format(file=name, reason=reason))
            if not self.dialogue.confirm(_("Close these files, or make room on the disk. Try again?")):
                raise _Unwritten
            update = self._finish_the_files() or replace(update, kept={}, failed={})

    def _to_the_office(self) -> Ending:
        if (self.folder / OFFICE).is_file():
            self.dialogue.say(_("Correct office.xlsx, save it, and run this again."))
            self.dialogue.open(self.folder / OFFICE)
        return Ending.FAULTY_OFFICE

    def _ending(self) -> Ending:
        return Ending.DONE if self.has_all_mail and not self.mail.failed else Ending.UNFINISHED
