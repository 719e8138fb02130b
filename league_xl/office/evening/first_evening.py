"""A folder that has an office, and no league yet."""

from league_xl.core.i18n import _, nmsg
from league_xl.core.problems import Refusal
from league_xl.office.commands.check import preview
from league_xl.office.config.office_file import read_office
from league_xl.office.evening.dialogue import Dialogue
from league_xl.office.storage.folder import OFFICE, Folder, digest
from league_xl.office.storage.league import League


def wants_to_start(folder: Folder, dialogue: Dialogue) -> bool:
    """Raises a Refusal if the office has errors."""
    while True:
        as_shown = digest(folder.read(OFFICE))
        if not read_office(folder).teams:
            dialogue.say(
                _(
                    "The league has no team yet. On the Teams tab of office.xlsx, give each team a row, with "
                    "its coach and his email. To send mail from here, fill in the Mail tab too. "
                    "Save it, and run this again."
                )
            )
            dialogue.open(folder / OFFICE)
            return False
        opening, publication = preview(folder)
        if publication is None:
            raise Refusal(*opening.problems)
        dialogue.show_opening(opening, publication)
        dialogue.show_problems(opening.problems)
        if not dialogue.confirm(_question(opening.league)):
            return False
        if digest(folder.read(OFFICE)) == as_shown:
            return True
        dialogue.say(_("Something has changed since that was shown, so here it is again."))


def _question(league: League) -> str:
    if league.is_played_without_mail:
        return _("Start {league}? The start cannot be taken back.").format(league=league.name)
    question = nmsg(
        "Start {league} with {n} team, and mail the first sheets? The start cannot be taken back.",
        "Start {league} with {n} teams, and mail the first sheets? The start cannot be taken back.",
        len(league.members),
        league=league.name,
    )
    return str(question)
