"""Order sheets with a few cells changed at random, and what `check` and the sheet's own verdict say of each.

`python -m tests.support.random_sheets GAME COUNT [FIRST]` prints the disagreements, and keeps the files.
"""

import io
import random
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from itertools import islice
from pathlib import Path

from league_xl.core.dice import Dice
from league_xl.core.i18n import _, msg, speaking
from league_xl.core.layout.formula import Formula
from league_xl.core.layout.page import Style, address
from league_xl.core.problems import errors
from league_xl.core.round import GAME_MASTER
from league_xl.core.typed_words import fold
from league_xl.games import GAMES
from league_xl.games.f1.sheet.at_table.results import PLACE, RESULTS
from league_xl.sheets.files.cells import open_book
from league_xl.sheets.read.reader import read_books
from league_xl.sheets.workbooks.order_sheet import Cover, order_sheet
from league_xl.testing.playthrough import new_context, play_rounds
from tests.support.games.f1 import Paddock
from tests.support.libreoffice import LibreOffice
from tests.support.sheets import verdict_in

INPUTS = {Style.INPUT_TEXT, Style.INPUT_CHOICE, Style.INPUT_NUMBER, Style.INPUT_MONEY}
TEAM_NAMES = ("AS Orléans", "Béziers", "L'Haÿ", "Nîmes *", "Brașov", "Metz", "Cœur d'Or", "Sète")
TYPED = (
    *("3,0", "2.0", "03", "+2", "1 200", "1,200", "120 K", "2k", "$1.5M", "25%", "1e1", "1/2", "3.5", "(2)", "II"),
    *("-", "–", " ", "\t", "?", "*", "=1+1", "Zorro", "oui", "NON", "x", "vrai", "aucun", "é", "x" * 41, "x" * 301),
    *(True, False, 2.5, 0.25, -1, 0, 1, 10_000, 10**10, datetime(2027, 1, 2)),
)
"""What people type or paste, in any game."""
WORDS = {
    "football": (
        *("GB", "gardien", "libéro", "liberó", "MT", "avant", "banc", "DF/MT", "domicile", "extérieur", "exterieur"),
        *("Federation", "Fédération", "Auction", "Enchères", "GDDGD", "g, d, l, r, g", "DOMGM", "GD", "GXD"),
        *("Zoé", "zoe", "Ștefan", "Stefan", "Łukasz", "Ōta", "Ota"),
    ),
    "f1": (
        *("auto", "new", "neuf", "E1", "e2", "E7", "E99", "latest", "Mk1", "mk2", "+power", "puissance", "stand"),
        *("jamais", "tot", "prudent", "V10", "fiabilite", "DNS", "moteur", "le meme", "6 17 3", "6, 17; 3", "6 21"),
        *("0 5", "06", "six", "900 k$", "1.200.000", "Zoé", "zoe", "Ōta", "Ota"),
    ),
    "soule": (
        *("+", "-", "0", "H", "g", "AUTO", "auto,", "f", "X", "A", "12", "\u2212", "\u2014", "+,", ",", "+ +", "+][+"),
        *("+ + - - 0 0 8 8 + + +", "f,F;r R w 0 8 11 + + x", "+ + - - 0 0 8 8 + +", "++--0088+++", "3G", "2d", "1,"),
        *("3 1 1 1 1 1 1 1 1 3 3", "1g 2 3 1 2 3 1 2 3 1 2", "-2..0", "-1 to 1", "1 à -1", "0\u20262", "-2...2"),
        *("+1", "-0", "1/2", "0:3", "1..", "1-2", "- 1", "Zoé", "zoe"),
    ),
    "quidditch": (
        *("14", "17 13 15", "13,15;17", "13 14", "13:1 15:1 17:2", "13:0", "13:1 13:2", "13:100", "13:1 15", "17:05"),
        *("Zorro", "NEAREST", "plus proche, porteur", "SEEKER,,holder", "SEEKER, Zorro", "PARTNER", "SEEKER HOLDER"),
        *("PE <= 10", "turn>=5", "tour >= 5", "AHEAD3", "devant 2", "mark seeker", "c4", "GS", "je recois", "jamais"),
        *("passer", "SHOOT", "se déplacer", "repérer", "SAVE", "pognensac", "notre moitié", "W N C", "o,n", "N N"),
        *("W O", "HALVE", "milieu", "STR", "for", "2 4 5", "245", "2 2 5", "1 2 7", "Zoé", "zoe"),
    ),
}
"""Each game's own words, right and wrong."""


@dataclass
class Trial:
    number: int
    language: str
    path: Path
    changes: list[str] = field(default_factory=list)
    problems: list = field(default_factory=list)
    verdict: str = ""

    @property
    def answer(self):
        if errors(self.problems):
            return "refused"
        return "warned" if self.problems else "taken"

    @property
    def light(self):
        """The amber of a warning is told from that of a cell which the sheet cannot judge."""
        with speaking(self.language):
            on_receipt = _("{cell} will be checked on receipt.").format(cell="")
            openings = {"red": _("Not ready."), "amber": _("Ready, but look:"), "green": _("Ready to send.")}
            if _("A cell holds an error value.") in self.verdict:
                return "broken"
        if on_receipt in self.verdict:
            return "unsure"
        return next((light for light, opening in openings.items() if self.verdict.startswith(opening)), "broken")

    @property
    def agrees(self):
        if self.answer == "refused":
            return self.light in ("red", "unsure")
        return self.light in ("green", "amber", "unsure")

    def __str__(self):
        lines = [f"{self.path}: {self.answer}, {self.light}", *self.changes, f"sheet: {self.verdict}"]
        return "\n    ".join([*lines, *(f"check: {problem}" for problem in self.problems)])


def _leagues(game):
    """New leagues that between them have every kind of round, each with how many rounds to play."""
    if game.key == "football":
        return [(new_context(game, 6, cup_min_clubs=2), 40)]
    if game.key == "f1":
        context = new_context(game, 4)
        races = [{**race, "Mode": "table"} if n % 2 else race for n, race in enumerate(context.office["Races"][:4])]
        return [(replace(context, office={**context.office, "Races": tuple(races)}), 28)]
    return [(new_context(game, 3), 30)]


@cache
def views_by_kind(key):
    """Real views from several seasons, grouped by the tabs that they have."""
    game = GAMES[key]
    kinds = {}
    for context, rounds in _leagues(game):
        teams = {n: replace(team, name=TEAM_NAMES[n - 1]) for n, team in context.teams.items()}
        for played in islice(play_rounds(game, replace(context, teams=teams), "verdicts"), rounds):
            for view in game.views(played.state, played.context).values():
                if tables := game.duty(view).tables:
                    kinds.setdefault(tables, []).append(view)
    return [*kinds.values(), *_rare_views(key, kinds)]


def _rare_views(key, kinds):
    """What computer coaches seldom come to: little cash, a new coach, a factory, and a stock of worn engines."""
    every = [view for views in kinds.values() for view in views]
    if key == "football":
        return [[replace(view, cash=100, replacement=True) for view in every if not view.founding]]
    if key == "f1":
        makers = {"A": {"CP": 30, "Turbo": 1}}
        rosters = {1: {"Factory": "yes"}, 3: {"Seasons": 3}}
        worn = Paddock(makers=makers, rosters=rosters, cash=3_000_000).race().give((50, 0), (27, 2), (9, 3), (4, 4))
        winter = Paddock(weeks=[1], makers=makers, rosters=rosters, cash=0).race()
        racing = worn.view(1)
        return [[racing, replace(racing, cash=900_000), worn.play().view(0)], [winter.view(n) for n in (1, 1, 2, 3)]]
    return []


def _respelt(value, dice):
    """The same value as someone else would type it."""
    if isinstance(value, int):
        spaced = f"{value:,}".replace(",", "\u00a0")
        return dice.choice([str(value), f" {value} ", float(value), f"{value},0", spaced, f"{value} K"])
    text = str(value)
    if text.isdecimal():
        return int(text)
    return dice.choice([text.upper(), text.lower(), fold(text), fold(text).upper(), f" {text}\u00a0", f"{text}\n"])


def _offered(page, row, column, dice):
    """Something that the cell's drop-down or its limits allow, or None if it has neither."""
    for limit in page.limits:
        top, left, bottom, right = limit.span
        if top <= row <= bottom and left <= column <= right:
            if isinstance(limit.allowed, Formula):
                return dice.choice(limit.allowed.value)
            low, high = limit.allowed
            return dice.choice([low, high, *(dice.randint(low, min(high, 10**digits)) for digits in (1, 2, 3, 3, 6))])
    return None


def _new_value(key, pages, page, row, column, dice):
    """One of the many ways in which a cell comes to hold something else. Most are a careful coach's."""
    offered = _offered(page, row, column, dice)
    plausible = page.cells[row, column][0] or offered
    way = dice.choices(["offered", "respelt", "near", "copied", "blank", "typed", "word"], [8, 8, 2, 2, 3, 3, 3])[0]
    if way == "offered":
        return dice.choice(WORDS[key]) if offered is None else offered
    if way == "respelt" and plausible:
        return _respelt(plausible, dice)
    if way == "near" and isinstance(plausible, int):
        return plausible + dice.choice([-1, 1])
    if way == "copied":
        source = dice.choice([page, dice.choice(pages)])
        at = column if source is page else 0
        others = [content for (_row, c), (content, _style) in source.cells.items() if c == at]
        return dice.choice([other for other in others if not isinstance(other, Formula)] or [None])
    if way == "blank":
        return None
    return dice.choice(TYPED if way == "typed" else WORDS[key])


def _type_in(page, row, column, value, trial):
    style = page.cells[row, column][1]
    if isinstance(value, datetime):
        style = Style.INPUT_MOMENT
    if value == 0.25:
        style = Style.CHANCE
    page.put(row, column, value, style)
    trial.changes.append(f"{page.name}!{address(row, column)} = {value!r}")


def _change(key, pages, dice, trial):
    """One cell, or one whole row of a tab, or two cells that change places."""
    inputs = [(page, [cell for cell, (_content, style) in page.cells.items() if style in INPUTS]) for page in pages]
    page, cells = dice.choice([(page, cells) for page, cells in inputs if cells])
    row, column = dice.choice(cells)
    way = dice.choices(["cell", "retyped", "row", "swap"], [6, 2, 2, 1])[0]
    if way == "retyped":
        row, column = dice.choice([cell for cell in cells if page.cells[cell][0] is not None] or cells)
        _type_in(page, row, column, _respelt(page.cells[row, column][0] or "-", dice), trial)
    elif way == "row":
        for at in [at for number, at in cells if number == row]:
            offered = _offered(page, row, at, dice)
            _type_in(page, row, at, dice.choice(WORDS[key]) if offered is None else offered, trial)
    elif way == "swap":
        other = dice.choice([number for number, at in cells if at == column])
        first = page.cells[row, column][0]
        second = page.cells[other, column][0]
        _type_in(page, row, column, second, trial)
        _type_in(page, other, column, first, trial)
    else:
        _type_in(page, row, column, _new_value(key, pages, page, row, column, dice), trial)


def without_results(data):
    """LibreOffice would show the stored results, which are those from before the changes."""
    bare = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(bare, "w") as target:
        for name in source.namelist():
            target.writestr(name, re.sub(rb"</f><v>[^<]*</v>", b"</f>", source.read(name)))
    return bare.getvalue()


def _filled_in(game, view, number):
    """By the computer coach, who never types the results of a race: most of those are filled in here."""
    if game.key != "f1" or view.team != GAME_MASTER or number % 4 == 0:
        return game.coach.fill_in(view, Dice("sheets").at(number), True)
    sheet = game.as_issued(view)
    for place, row in enumerate(sheet[RESULTS].rows, 1):
        row.values[PLACE] = place
    return sheet


def _write(game, view, number, folder, changes):
    dice = random.Random(f"{game.key} {number}")
    trial = Trial(number, dice.choice(["en", "fr"]), folder / f"{game.key}-{number}.xlsx")
    duty = game.duty(view)

    def lay_out(form):
        # An issued sheet that must be filled in from scratch would nearly always be refused.
        if changes and dice.random() < 0.15:
            game.lay_out(view, game.as_issued(view), form)
        else:
            game.lay_out(view, _filled_in(game, view, number), form)
        if changes:
            for _change_number in range(dice.choice([1, 1, 1, 1, 2, 3])):
                _change(game.key, form.pages, dice, trial)

    with speaking(trial.language):
        data = order_sheet(Cover("Amis", "Lyon", "KEY", view.round, msg("Round"), None, duty), [], lay_out)
    trial.path.write_bytes(without_results(data))
    return trial, open_book(trial.path.name, data, [table.tab for table in game.tables])


def random_sheets(game, numbers, folder, changes=True):
    """Writes the sheets, and checks them. A sheet depends on its number alone, and the kinds of round take turns."""
    kinds = views_by_kind(game.key)
    trials = []
    for number in numbers:
        view = random.Random(number).choice(kinds[number % len(kinds)])
        trial, book = _write(game, view, number, folder, changes)
        [(sheet, problems)] = read_books([(book, game.duty(view).tables)], game.money, settings=vars(view.rules))
        trial.problems = [*problems, *game.check(view, sheet).problems]
        trials.append(trial)
    return trials


def show_in_libreoffice(trials, libreoffice):
    for start in range(0, len(trials), 100):
        batch = trials[start : start + 100]
        for trial, path in zip(batch, libreoffice.first_tabs([trial.path for trial in batch]), strict=True):
            trial.verdict = verdict_in(path)


def show_in_gnumeric(trials, ssconvert):
    for trial in trials:
        subprocess.run([ssconvert, "--recalc", trial.path, trial.path.with_suffix(".csv")], check=True, timeout=600)
        trial.verdict = verdict_in(trial.path.with_suffix(".csv"))


def tally(trials):
    counts = Counter((trial.answer, trial.light) for trial in trials)
    return ", ".join(f"{answer} and {light}: {count}" for (answer, light), count in sorted(counts.items()))


def main(key, count, first=0):
    folder = Path(tempfile.mkdtemp(prefix="verdicts-"))
    trials = random_sheets(GAMES[key], range(int(first), int(first) + int(count)), folder)
    show_in_libreoffice(trials, LibreOffice(shutil.which("soffice"), folder))
    print(*(trial for trial in trials if not trial.agrees), tally(trials), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
