"""The printable card of each car, for a race at a table."""

from league_xl.core.i18n import _, listed
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import headers
from league_xl.games.f1.model import CARS, Session
from league_xl.games.f1.sheet import tabs
from league_xl.games.f1.sheet.check_results import setup_name
from league_xl.games.f1.state import Card, Setup
from league_xl.games.f1.view import View


def _boxes(count: int) -> str:
    return " ".join("\u2610" * count) or "-"


def cards_page(view: View) -> Page:
    """A team to a printed page."""
    page, row = Page(_("Cards"), (15, 8, 8, 10, 20, 15, 16, 24)), 0
    for card in view.cards:
        if row and card.car == CARS[0]:
            page.breaks.append(row)
        row = _card(view, card, page, row) + 1
    return page


def _card(view: View, card: Card, page: Page, row: int) -> int:
    rules, race = view.rules, view.race
    title = _("{team}, car {car}: {driver}").format(team=view.names[card.team], car=card.car, driver=card.driver)
    page.put(row, 0, title, Style.TITLE, len(page.widths))
    page.heights[row] = 30
    event = _("Race {number}, {circuit}. Laps: {laps}.")
    page.paragraph(row + 1, event.format(number=race.number, circuit=race.circuit.name, laps=race.circuit.laps))
    names = [
        _("Session"),
        _("Engine"),
        _("km"),
        _("Power"),
        _("Engine points"),
        _("Turbo"),
        _("Pit points"),
        _("Reliability test"),
    ]
    headers(page, row + 2, names, range(1, 4))
    lines = [
        (_(Session.QUALIFYING), card.qualifying),
        (_(Session.RACE), card.race[0]),
        *((_("or else"), own) for own in card.race[1:]),
    ]
    row += 3
    for label, setup in lines:
        _session(page, row, label, setup)
        row += 1
    for column, points in zip(tabs.WEAR, card.driving.wear, strict=True):
        page.labelled(row, _(column.header), _boxes(points), Style.TICK_BOXES)
        page.heights[row] = 24
        row += 1
    notes = [
        _(
            "Make an engine-damage roll for each point of power used above {free}, and for a turbo in 5th or 6th."
        ).format(free=rules.free_power)
    ]
    if card.race[1:]:
        text = _(
            "If qualifying blows the race engine or leaves it under {km} km, race the next that the other car has not."
        )
        notes.append(text.format(km=rules.race_km))
    if doubled := [setup_name(setup) for setup in card.race if setup.trim.doubled]:
        notes.append(
            _("In the race, make every engine-damage roll twice with: {engines}.").format(engines=listed(doubled))
        )
    for at, note in enumerate(notes, row):
        page.paragraph(at, note)
    return row + len(notes)


def _session(page: Page, row: int, label: str, setup: Setup) -> None:
    trim = setup.trim
    test = _("{dice} against {reliability}").format(
        dice=listed(setup.dice), reliability=setup.unit.model.ratings.reliability
    )
    page.put(row, 0, label, Style.LABEL)
    page.put(row, 1, setup_name(setup), Style.CENTRED)
    page.put(row, 2, setup.unit.metres / 1000, Style.DISTANCE)
    page.put(row, 3, trim.power, Style.TOTAL)
    for column, points in enumerate((trim.engine, trim.turbo, trim.pit_points), 4):
        page.put(row, column, _boxes(points), Style.TICK_BOXES)
    page.put(row, 7, test, Style.LONG_TEXT)
    page.heights[row] = 24
    page.fit(row, test, page.widths[7])
