"""`demo`: a league that plays itself, through real sheets."""

from collections.abc import Iterator
from datetime import datetime
from math import lcm

from league_xl.core.game import AnyGame
from league_xl.core.i18n import _, speaking
from league_xl.core.layout.page import Content
from league_xl.core.orders.tables import Column
from league_xl.core.problems import Place, Refusal
from league_xl.core.round import TEAM
from league_xl.office.commands.autofill import autofill
from league_xl.office.commands.new import new
from league_xl.office.commands.round import Played, play
from league_xl.office.commands.start import start
from league_xl.office.needed_parts import coach_of
from league_xl.office.output.demo_press import demo_editorial
from league_xl.office.progress import Progress, silently
from league_xl.office.review.options import Options
from league_xl.office.storage.folder import RECORD, Folder
from league_xl.office.storage.problem_types import ALREADY_STARTED
from league_xl.office.storage.record import was_started
from league_xl.sheets.workbooks.office_book import COACH, DIVISION
from league_xl.sheets.workbooks.press_tab import EDITION_ROUND, HEADLINE, TEXT

_TOWNS = (
    *("Aubrive", "Bellecombe", "Castelbrume", "Doucelande", "Étangval", "Fontclaire", "Grandchêne"),
    *("Hautepierre", "Isle-aux-Pins", "Joliport", "Kerlouarn", "Longueroche", "Montsauge", "Noirlac"),
    *("Ormevieille", "Pont-d'Aulne", "Quatrevents", "Rochegrise", "Saulx-le-Haut", "Troismoulins"),
)
_MOST_IN_ONE_DIVISION = 12
_DIVISION_SIZE = 10


def demo_teams(game: AnyGame, count: int) -> list[dict[Column, Content]]:
    patterns = coach_of(game).team_names
    divisions = 1
    if game.has_divisions and count > _MOST_IN_ONE_DIVISION:
        divisions = max(2, (count + _DIVISION_SIZE // 2) // _DIVISION_SIZE)
    teams: list[dict[Column, Content]] = []
    for n in range(count):
        name = patterns[n % len(patterns)].format(_TOWNS[n % len(_TOWNS)])
        if repeats := n // lcm(len(patterns), len(_TOWNS)):
            name = f"{name} {repeats + 1}"
        teams.append({TEAM: name, COACH: _("Demo"), DIVISION: 1 + n * divisions // count})
    return teams


def demo(
    folder: Folder,
    game: AnyGame,
    language: str,
    teams: int,
    rounds: int,
    seed: int | None,
    progress: Progress = silently,
) -> Iterator[Played]:
    """Yields each round as it is played. The next round's sheets are left in the inbox."""
    if was_started(folder) or (folder / RECORD).exists():
        raise Refusal(ALREADY_STARTED.at(Place(str(folder.root))))
    with speaking(language):
        editorial = demo_editorial()
    # It is meant for the last edition, and a demo begins with round 0.
    row: dict[Column, Content] = {EDITION_ROUND: max(1, rounds - 1), HEADLINE: editorial.headline, TEXT: editorial.text}
    new(folder, game, language, demo_teams(game, teams), [row])
    start(folder, seed, progress)
    autofill(folder, progress=progress, trades=True, press=True)
    for _round in range(rounds):
        played = play(folder, Options(), datetime.now(), progress)
        yield played
        if played.update.failed:
            return
        autofill(folder, progress=progress, trades=True, press=True)
