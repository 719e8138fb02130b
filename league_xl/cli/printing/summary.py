"""What each writing command says that it did."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from league_xl.cli.printing import screen, season_end
from league_xl.cli.printing.folder_update import folder_updated
from league_xl.cli.printing.launchers import launcher_in
from league_xl.cli.printing.sheet_status import computers_teams
from league_xl.core.i18n import _, labelled, listed, nmsg
from league_xl.core.layout.page import Style
from league_xl.core.layout.publication import Listing
from league_xl.core.problems import Problem
from league_xl.office.commands.round import Played
from league_xl.office.output.folder_update import FolderUpdate
from league_xl.office.storage.folder import INBOX, MASTER, NEW_OFFICE, OFFICE, Folder, archived, quoted

# A round does not wait for the other commands to be imported.
if TYPE_CHECKING:
    from league_xl.office.commands.autofill import Autofilled
    from league_xl.office.commands.office import NewOffice
    from league_xl.office.commands.start import Started
    from league_xl.office.commands.undo import Undone
    from league_xl.sheets.workbooks.simulation_book import Simulated


def created(folder: Folder) -> None:
    screen.say(_("Wrote {file}.").format(file=folder / OFFICE))
    if launcher := launcher_in(folder):
        screen.say(_("A double-click on {file} does whatever is due.").format(file=launcher))
    screen.next_step(
        _("list the teams on its Teams tab, save it, then run: {command}").format(command=folder.command("start"))
    )


def new_office(folder: Folder, done: "NewOffice") -> None:
    screen.problems(done.warnings)
    if done.kept:
        text = _("{file} was already there, and is kept as {copy}.")
        screen.say(text.format(file=folder / NEW_OFFICE, copy=folder / done.kept), style="yellow")
    screen.say(
        _("Wrote {file}.").format(file=folder / NEW_OFFICE),
        _("It has none of the tabs, columns, notes or colours that you added, apart from what Public tabs show."),
    )
    screen.next_step(_("look it over, then rename it office.xlsx in place of the old one."))


def started(folder: Folder, start: "Started", *, seeded: bool) -> None:
    league = start.league
    screen.say(
        nmsg(
            "{league} is open, with {n} team.",
            "{league} is open, with {n} teams.",
            len(league.members),
            league=league.name,
        )
    )
    computers_teams(start.update.output.season.context)
    columns = [(_("Round"), Style.NUMBER), (_("Stage"), Style.TEXT), (_("Deadline"), Style.TEXT)]
    due = {round_: deadline.isoformat(" ", "minutes") for round_, deadline in league.deadlines.items()}
    rows = [(round_, str(title), due.get(round_)) for round_, title in start.calendar.items()]
    screen.table(Listing(_("Calendar"), "", columns, rows))
    screen.say()
    season_end.show(start.season_end, started=True)
    screen.problems(start.warnings)
    if seeded:
        screen.say(_("With --seed, anyone who knows the seed can work out the dice and the keys."), style="yellow")
    folder_updated(folder, start.update)


def _results(round_: Played) -> None:
    season = round_.update.output.season
    publication = season.publication
    screen.table(publication.latest)
    if season.stage.under_way:
        screen.table(publication.standings)
    else:
        for label, text in publication.headlines:
            screen.say(labelled(label, text))
    screen.say()


def _heading(round_: Played) -> None:
    screen.say(_("Round {round} is played: {title}.").format(round=round_.round, title=round_.title), style="bold")


def played(folder: Folder, round_: Played) -> None:
    screen.problems(round_.problems)
    outcome(round_)
    folder_updated(folder, round_.update)


def outcome(round_: Played) -> None:
    _heading(round_)
    _results(round_)
    if round_.repaired:
        screen.say(_("Repaired, as their reports explain: {teams}.").format(teams=listed(round_.repaired)))
    if round_.defaulted:
        screen.say(_("Default orders for: {teams}.").format(teams=listed(round_.defaulted)))
    for alert in round_.alerts:
        screen.say(alert, style="yellow")


def published(folder: Folder, warnings: Iterable[Problem], update: FolderUpdate) -> None:
    screen.problems(warnings)
    folder_updated(folder, update)


def undone(folder: Folder, undo: "Undone") -> None:
    screen.say(_("Round {round} is taken back.").format(round=undo.round), style="bold")
    if undo.rulings:
        went = nmsg(
            "{n} ruling went with it, and will be applied again.",
            "{n} rulings went with it, and will be applied again.",
            undo.rulings,
        )
        screen.say(went)
    if undo.later_sheets:
        screen.say(
            _("The inbox already had sheets for a later round. They stay, and will be checked afresh."), style="yellow"
        )
    text = _(
        "to play it again as it was, run: {command}. "
        "To replace a sheet, put the new one in the inbox and add: --accept FILE"
    )
    folder_updated(folder, undo.update, text.format(command=folder.command("round")))


def exported(folder: Folder, file: Path, season: int, update: FolderUpdate) -> None:
    text = _("Wrote season {season} to {file}, with its secret and its orders. No round of it can now be taken back.")
    screen.say(text.format(season=season, file=file), style="bold")
    text = _("send it to the coaches, who can run: league-xl verify {file} --master {master}")
    folder_updated(folder, update, text.format(file=quoted(file.name), master=archived(MASTER, season)))


def simulated(folder: Folder, simulation: "Simulated", file: str) -> None:
    from league_xl.sheets.workbooks.simulation_book import chances_listing, trends_listing

    screen.table(chances_listing(simulation))
    screen.table(trends_listing(simulation))
    screen.say()
    screen.say(*simulation.remarks, simulation.method, _("Wrote {file}.").format(file=folder / file))
    if simulation.waiting:
        text = _("put {keys} back in the office until the season has ended. No round can be played before you do.")
        screen.next_step(text.format(keys=listed(simulation.waiting)))
    if len(simulation.changes) > len(simulation.waiting):
        screen.next_step(
            _(
                "the office still has these changes, and the next round will apply them. "
                "Put back any that you do not want."
            )
        )


def autofilled(folder: Folder, filled: "Autofilled") -> None:
    if filled.computers:
        screen.say(
            _("Left alone, since the computer plays them anyway: {teams}.").format(teams=listed(filled.computers))
        )
    if filled.skipped:
        screen.say(
            _("Left alone, having a sheet already or no orders to give: {teams}.").format(teams=listed(filled.skipped))
        )
    screen.say(
        nmsg(
            "Wrote {n} sheet in {folder}.",
            "Wrote {n} sheets in {folder}.",
            len(filled.files),
            folder=str(folder / INBOX),
        )
    )
    screen.next_step(folder.command("round" if filled.files and not filled.time_left else "status"))


def demonstrated(folder: Folder, rounds: Iterable[Played]) -> None:
    last = None
    for last in rounds:
        _heading(last)
    if last:
        _results(last)
        if last.update.failed:
            folder_updated(folder, last.update)
            return
    text = _("Wrote a league in {folder}. Look at {master}, and at a filled order sheet in {inbox}.")
    screen.say(text.format(folder=folder.root, master=folder / MASTER, inbox=folder / INBOX))
    screen.next_step(folder.command("round"))
