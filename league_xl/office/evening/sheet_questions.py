"""The questions that settle which sheet counts: orders outside the inbox, late and old sheets, and two of one team."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from league_xl.core.i18n import _, labelled, nmsg
from league_xl.core.orders.tables import Column, Kind, Value
from league_xl.core.problems import ProblemType, errors
from league_xl.core.typed_words import tidy
from league_xl.office.evening.dialogue import Dialogue
from league_xl.office.evening.shown import Shown
from league_xl.office.intake.candidates import Candidate, front_runners
from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.intake.problem_types import LATE, ONLY_SAVED, PAST_ROUND, REPLACES
from league_xl.office.intake.submissions import Submission
from league_xl.office.review.chosen_sheets import keep_choice
from league_xl.office.storage.folder import INBOX, KEPT, OUTBOX

MOST_DIFFERENCES = 8


@dataclass
class SheetQuestions:
    """Each method returns whether an answer has changed something."""

    dialogue: Dialogue
    asked: set[str] = field(default_factory=set)
    """The files and the sheets that he has been asked about this evening."""

    def move_misplaced(self, shown: Shown) -> bool:
        folder, moved = shown.folder, False
        only_saved = [problem for problem in shown.review.misplaced if problem.code == ONLY_SAVED.code]
        for problem in (*errors(shown.review.misplaced), *only_saved):
            place = problem.place.file or ""
            for file in (*folder.files(OUTBOX), *folder.files_at_top(), *folder.files(KEPT)):
                if file not in self.asked and (place == tidy(file) or place.startswith(f"{tidy(file)} (")):
                    self.asked.add(file)
                    question = _("{file} has orders of {team}, and only the inbox is played. Move it there?")
                    if self.dialogue.confirm(question.format(file=file, team=problem.team)):
                        folder.put_away(file, INBOX)
                        moved = True
        return moved

    def choose_sheets(self, shown: Shown) -> bool:
        changed = False
        for submission in shown.review.submissions:
            if item := self._sheet_he_wants(shown, submission):
                with shown.record(write=True) as record:
                    keep_choice(record.answers, submission, item)
                changed = True
        return changed

    def _sheet_he_wants(self, shown: Shown, submission: Submission) -> InboxItem | None:
        for item, question in _sheets_to_accept(shown, submission):
            if item.identity not in self.asked:
                self.asked.add(item.identity)
                if self.dialogue.confirm(question):
                    # He has chosen it over the team's others.
                    self.asked.update(other.identity for other in submission.received)
                    return item
        return self._one_of(submission, submission.tied)

    def _one_of(self, submission: Submission, sheets: Sequence[Candidate]) -> InboxItem | None:
        identities = {sheet.item.identity for sheet in sheets}
        if identities <= self.asked:
            return None
        self.asked |= identities
        question = _("{team} has sent different sheets. Which one counts?").format(team=submission.name)
        choices = {str(sheet.item.place): _differences(sheet, sheets) for sheet in sheets}
        number = self.dialogue.choose(question, choices)
        return None if number is None else sheets[number].item


def _sheets_to_accept(shown: Shown, submission: Submission) -> Iterator[tuple[InboxItem, str]]:
    """Those that count only if he says so, each with its question."""
    league, team, chosen = shown.review.league, submission.name, submission.chosen
    in_the_way = _with_error(submission, LATE)
    late = front_runners(submission.late)
    for sheet in late:
        item = sheet.item
        has_new_orders = item.saved_by_coach and not (chosen and _overtakes(chosen, sheet))
        if item.arrived and (has_new_orders or (item in in_the_way and not chosen)):
            text = _("The sheet of {team} arrived at {arrived}, after the deadline of {deadline}.")
            arrived, deadline = league.time_text(item.arrived), league.deadline_text(shown.round)
            sentences = [text.format(team=team, arrived=arrived, deadline=deadline)]
            if len(late) > 1:
                sentences.append(_("It is {file}.").format(file=item.place))
            if sheet.has_errors:
                sentences.append(_("It has errors."))
            sentences.append(_("Let it count instead of the team's other sheet?") if chosen else _("Let it count?"))
            yield item, " ".join(sentences)
    if not chosen or not chosen.item.saved_by_coach:
        for item in _with_error(submission, PAST_ROUND):
            text = _(
                "{team} has sent its sheet of round {round} ({file}). "
                "Let it count, less any bids, purchases, sales and training?"
            )
            yield item, text.format(team=team, round=item.round, file=item.place)
    for item in _with_error(submission, REPLACES):
        text = _("This round has been played once, and {team} has since sent other orders ({file}). Let them count?")
        yield item, text.format(team=team, file=item.place)


def _overtakes(chosen: Candidate, late: Candidate) -> bool:
    return chosen.content == late.content or chosen.time > late.time


def _with_error(submission: Submission, problem_type: ProblemType) -> list[InboxItem]:
    """The latest first."""
    files = {problem.place.file for problem in errors(submission.problems) if problem.code == problem_type.code}
    items = [item for item in submission.received if item.place.file in files]
    return sorted(items, key=lambda item: (item.round, item.time), reverse=True)


def _differences(sheet: Candidate, sheets: Sequence[Candidate]) -> list[str]:
    """What it says and some other does not."""
    common = set.intersection(*(set(_lines(other)) for other in sheets))
    lines = [line for line in _lines(sheet) if line not in common]
    if not lines:
        lines = [_("Nothing that the others lack.")]
    if len(lines) > MOST_DIFFERENCES:
        more = nmsg(
            "{n} more line is not shown here.", "{n} more lines are not shown here.", len(lines) - MOST_DIFFERENCES
        )
        lines = [*lines[:MOST_DIFFERENCES], str(more)]
    return [*lines, _("It has errors.")] if sheet.has_errors else lines


def _lines(sheet: Candidate) -> Iterator[str]:
    """One for each cell that is filled in. A row is named by its first."""
    for table, tab in sheet.sheet.tabs.items():
        for row in (tab.labels, *tab.rows):
            cells = [(column, value) for column, value in row.values.items() if value is not None]
            where = _(table.tab)
            if row is not tab.labels and len(table.columns) > 1 and cells:
                where = f"{where}, {_as_shown(*cells.pop(0))}"
            yield from (labelled(f"{where}, {_(column.header)}", _as_shown(column, value)) for column, value in cells)


def _as_shown(column: Column, value: Value) -> str:
    return _(str(value)) if column.kind is Kind.CHOICE else str(value)
