"""`autofill`: the computer coach's orders, as filled sheets in the inbox."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from league_xl.core.dice import season_dice
from league_xl.core.gazette.edition import Gazette
from league_xl.core.gazette.press import Piece
from league_xl.core.i18n import _, msg, speaking
from league_xl.core.past import UNKNOWN_TEAM
from league_xl.core.problems import Place, Problem, Refusal, errors, suggestion
from league_xl.core.round import GAME_MASTER
from league_xl.core.typed_words import fold, tidy
from league_xl.office.intake.submissions import Submission
from league_xl.office.needed_parts import coach_of
from league_xl.office.output.demo_press import demo_piece
from league_xl.office.output.folder_update import resume_if_unfinished
from league_xl.office.output.output_files import gazettes_by_language, latest_facts
from league_xl.office.output.report_notes import report_for
from league_xl.office.output.start_tab import cover_for
from league_xl.office.output.team_news import team_news
from league_xl.office.output.team_workbooks import WorkbookContents, filled_workbook
from league_xl.office.progress import Progress, silently
from league_xl.office.review.options import Options
from league_xl.office.review.review import Review, review_round
from league_xl.office.storage.folder import INBOX, Folder, sheet_names
from league_xl.office.storage.league import League
from league_xl.office.storage.record import open_record


@dataclass(frozen=True)
class Autofilled:
    files: list[str]
    skipped: list[str]
    """Teams that were asked for, but have a sheet already or no orders to give."""
    computers: list[str]
    """Those that were asked for, and that the computer plays anyway."""
    time_left: bool
    """The deadline has not passed."""


def autofill(
    folder: Folder,
    teams: Sequence[str] = (),
    progress: Progress = silently,
    *,
    trades: bool = False,
    press: bool = False,
) -> Autofilled:
    """For those teams or, with none named, for all. With `trades`, the coach may also spend and sell.

    With `press`, one of them also writes for the gazette.
    """
    with open_record(folder, write=True) as record:
        coach_of(record.game)
        resume_if_unfinished(folder, record, progress)
        review = review_round(folder, record, Options(), progress)
        if problems := [*errors(review.pending.problems), *_unknown(teams, review)]:
            raise Refusal(*problems)

        round_ = review.context.round
        named = [submission for submission in review.submissions if fold(submission.name) in map(fold, teams)]
        to_fill = _without_a_sheet(review, record.league, named)
        names = sheet_names({submission.seat: submission.name for submission in review.submissions}, round_)
        gazettes = gazettes_by_language(record, latest_facts(record)) if to_fill else {}
        seats = [submission.seat for submission in to_fill]
        files = []
        for submission in progress(to_fill, _("Filling in the sheets")):
            file = folder.unused(f"{INBOX}/computer-{names[submission.seat]}")
            with speaking(record.league.language):
                piece = demo_piece(submission.seat, seats, round_) if press else None
            folder.write(file, _coached_workbook(review, record.league, gazettes, submission, piece, trades=trades))
            files.append(file)
        computers = [submission.name for submission in named if submission.by_computer]
        skipped = [submission.name for submission in named if not (submission in to_fill or submission.by_computer)]
        return Autofilled(files, skipped, computers, review.league.has_time_left(round_, datetime.now()))


def _unknown(teams: Sequence[str], review: Review) -> Iterator[Problem]:
    known = {fold(submission.name): submission.name for submission in review.submissions}
    for name in teams:
        if fold(name) not in known:
            hint = suggestion(name, known.values(), msg("See league-xl status."))
            yield UNKNOWN_TEAM.at(Place(), name=tidy(name), hint=hint)


def _without_a_sheet(review: Review, recorded: League, named: Sequence[Submission]) -> list[Submission]:
    if review.replay and not named:
        seats = {submission.seat for submission in review.missing}
    else:
        seats = {GAME_MASTER, *recorded.members} - review.league.withdrawn - review.pending.keys_stopped
    return [
        submission
        for submission in named or review.submissions
        if submission.seat in seats and submission.duty.tables and not (submission.candidates or submission.by_computer)
    ]


def _coached_workbook(
    review: Review,
    recorded: League,
    gazettes: Mapping[str, Gazette],
    submission: Submission,
    piece: Piece | None,
    *,
    trades: bool,
) -> bytes:
    """It has the key of the sheet in the outbox, whatever the office now says of the coach."""
    seat = submission.seat
    cover = cover_for(recorded, review.last, review.context, review.stage, seat, submission.duty)
    report = report_for(recorded, review.last, seat)
    language = recorded.language_of(seat)
    news = team_news(gazettes, seat, language)
    contents = WorkbookContents(replace(cover, by_computer=True, piece=piece), report, news, submission.view, language)
    dice = season_dice(review.league.secret, review.stage.season).at("coach", review.context.round).at(seat)
    return filled_workbook(review.game, contents, lambda view: coach_of(review.game).fill_in(view, dice, trades))
