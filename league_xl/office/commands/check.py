"""`check` and `status`, which differ only in what they print. Neither changes anything."""

from league_xl.office.progress import Progress, silently
from league_xl.office.review.options import Options
from league_xl.office.review.review import Review, review_round
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record


def check(folder: Folder, options: Options, progress: Progress = silently) -> Review:
    with open_record(folder, write=False) as record:
        return review_round(folder, record, options, progress)
