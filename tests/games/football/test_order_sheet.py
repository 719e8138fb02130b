"""The sheet's own formulas, recalculated by LibreOffice, against `check` and the rulebook."""

import random
import re
import subprocess
from dataclasses import replace
from datetime import date
from itertools import accumulate
from math import comb

import openpyxl
import pytest
from openpyxl.cell import MergedCell

from league_xl.core.problems import errors
from league_xl.games.football.model import Day, Lot, Phase
from league_xl.games.football.rules import Rules
from league_xl.sheets.files.cells import open_book
from league_xl.sheets.read.reader import read_books
from league_xl.sheets.workbooks.order_sheet import START
from tests.support.books import Book, editing
from tests.support.games.football import (
    GAME,
    X,
    Y,
    founding_view,
    orders_for,
    sheet,
    squad,
    squad_sheet,
    view,
    with_tables,
)
from tests.support.league import all_xml
from tests.support.sheets import AMBER, GREEN, RED, OnReceipt, issue, light_shown, read, shown_verdicts

DEEP = "GK 9 1, SW 3 2, DF 5 4 4 4, MF 6 6 5, FW 6 5 5 10 0"
NAMES = {"MF1": {"name": "L'Haÿ *"}, "FW5": {"name": "Élie"}}
HOME = view(squad(DEEP, FW4={"injured": 2}, **NAMES), home=True, motivation_used=25, cash=130, trainees_found=3)
AWAY = view(squad(DEEP, **NAMES))
SHORT = view(squad(Y, GK1={"banned": 1}, FW1={"injured": 1}, FW2={"injured": 1}))
HOPELESS = view("GK 1, DF 0 0 0, MF 0 0 0, FW 10 0 0 0")
FOUNDING = founding_view()
STOCK = squad(DEEP, **NAMES, FW3={"wait": 2}, SW2={"libero_matches": 1, "age": 0}, FW2={"bought_trainee": True})
MARKET = view(STOCK, trainees_found=4)
PAU = replace(MARKET.market.clubs[3], players=squad(Y, 3, FW1={"name": "Zoé"}))
ZOE_AT_PAU = replace(MARKET, market=replace(MARKET.market, clubs={**MARKET.market.clubs, 3: PAU}))
WEAK = view("GK 2, DF 3 3 3 3, MF 3 3 3, FW 3 3 3")
BARE = view(Y, cash=0, trainees_found=4, day=Day(11, Phase.AUCTION, 1, 1, 3))
EMPTY = view(())
BREAK = view(STOCK, day=Day(10, Phase.BREAK, 2), pv=6)
LOTS = (
    Lot(1, STOCK[0], 300),
    Lot(2, STOCK[4], 100, seller=1),
    Lot(3, STOCK[5], 100, leader=1, bid=150),
    Lot(4, STOCK[6], 100, leader=2, bid=200),
)
AUCTION = replace(view(Y + " 8", day=Day(11, Phase.AUCTION, 2, 2, 3), lots=LOTS), replacement=True)
CUP = view(day=Day(3, Phase.CUP, 1, 1, 3))
OUT = {
    team: replace(rival, out_of_cup=team in (1, 5, 6), match=rival.match if team > 2 else 0)
    for team, rival in CUP.market.clubs.items()
}
FRIENDLY = replace(CUP, opponent=None, venue=None, market=replace(CUP.market, clubs=OUT))
CROWD = {n: replace(MARKET.market.clubs[3], id=n, name=f"Club {n}") for n in range(10, 460)}
CROWDED = replace(MARKET, market=replace(MARKET.market, clubs=MARKET.market.clubs | CROWD))


def closed(lyon):
    return replace(lyon, rules=replace(lyon.rules, closed_books="yes"))


def light_of_check(lyon, path):
    typed, problems = read(GAME, lyon, path)
    problems += read_books([(open_book(path.name, path.read_bytes(), [START.tab]), [START])])[0][1]
    problems += GAME.check(lyon, typed).problems
    if errors(problems):
        return RED
    return AMBER if problems else GREEN


def rows(text):
    return [(p.name, p.position.value, p.level) for p in squad(text)]


def trap(word):
    return lambda book: setattr(book.label("Tactics", "Offside trap"), "value", word)


def rename(old, new):
    return lambda book: setattr(book.cell("Lineup", "Player", old, "Player"), "value", new)


def zones(**changes):
    return lambda book: book.zones(**changes)


def points(column, **changes):
    return lambda book: book.points(column, **changes)


def add(tab, *new):
    return lambda book: book.add(tab, "Player", *new)


def row(tab, key, **values):
    def edit(book):
        for column, value in values.items():
            book.cell(tab, "Lot" if tab == "Bids" else "Player", key, column.replace("_", " ")).value = value

    return edit


def cells(tab, **values):
    def edit(book):
        for label, value in values.items():
            book.label(tab, label.replace("_", " ")).value = value

    return edit


def watch(*names):
    return lambda book: book.add("Scouting", "Watch", *[(name,) for name in names])


def untrained(book):
    for player in STOCK:
        book.cell("Training", "Player", player.name, "Gain").value = None


CASES = {
    "dashes and accents": (HOME, GREEN, zones(GK2="–", DF1="Défense"), points("Motivation", FW="-")),
    "slavic accents": (FOUNDING, RED, add("Squad", *rows(X), ("Šuker", "FW", 0), ("Suker", "FW", 0))),
    "no round": (FOUNDING, RED, add("Squad", *rows(X)), cells("Start", Round=None)),
    "no such round": (HOME, RED, cells("Start", Round=10_000)),
    "rare accents": (FOUNDING, OnReceipt(RED), add("Squad", *rows(X), ("Ōta", "FW", 0), ("Ota", "FW", 0))),
    "a date for a name": (HOME, OnReceipt(RED), add("Trainees", (date(2027, 1, 2), "FW"))),
    "true for a name": (HOME, OnReceipt(RED), add("Trainees", (True, "FW"))),
    "a decimal comma": (HOME, OnReceipt(GREEN), points("Motivation", FW="3,0")),
    "a price in K": (MARKET, OnReceipt(GREEN), row("Sell", "GK2", To="Pau", Price="120 K")),
    "an exponent": (HOME, OnReceipt(RED), points("Hard play", FW="1e1")),
    "a date for a price": (MARKET, OnReceipt(RED), row("Sell", "GK2", To="Pau", Price=date(2027, 1, 2))),
    "a buyer with no accent": (MARKET, GREEN, row("Sell", "GK2", To="SETE", Price=101)),
    "a buyer in French": (MARKET, GREEN, row("Sell", "GK2", To="Fédération")),
    "a signing with no accent": (ZOE_AT_PAU, GREEN, add("Buy", ("ZOE", "Pau", 1))),
    "a signing from another club": (ZOE_AT_PAU, RED, add("Buy", ("Zoé", "Dax", 1))),
    "a signing twice, by accent": (ZOE_AT_PAU, RED, add("Buy", ("Zoé", "Pau", 1), ("zoe", "Pau", 1))),
    "a price of 0 and no name": (MARKET, RED, add("Buy", (None, None, 0))),
    "a double position": (MARKET, GREEN, zones(FW1=None), add("Buy", ("FW1", "Pau", 500, "AV/MT", 6, "FW"))),
    "a dash for a level": (FOUNDING, RED, add("Squad", *rows(X), ("Zoé", "FW", "-"))),
    "a dash on an empty row": (FOUNDING, GREEN, add("Squad", *rows(X), (None, None, "-"))),
    "penalties with long dashes": (CUP, GREEN, cells("Penalties", Kicks="G–D–D–G–D")),
    "no friendly, and no such zone": (FRIENDLY, RED, zones(FW1="wing")),
    "junk in the forecast": (
        HOME,
        GREEN,
        lambda book: setattr(book.cell("Forecast", "Totals", "DF", "Them"), "value", "?"),
    ),
    "ten forwards": (FOUNDING, AMBER, add("Squad", *rows("GK 5, FW" + " 5" * 10))),
    "one midfielder": (FOUNDING, AMBER, add("Squad", *rows("GK 5, DF 4 4 4 4 4, MF 10, FW 5 5 5 5"))),
    "a weak defence": (FOUNDING, AMBER, add("Squad", *rows("GK 5, DF 3 3, MF 6 6 6 6, FW 5 5 5 5"))),
    "no players": (EMPTY, GREEN),
    "sold out": (MARKET, GREEN, row("Sell", "GK2", To="Federation")),
    "sold and fielded": (MARKET, RED, row("Sell", "GK1", To="Federation")),
    "sold above value": (MARKET, GREEN, row("Sell", "GK2", To="sète", Price=101)),
    "sold at value": (MARKET, RED, row("Sell", "GK2", To="Pau", Price=100)),
    "swap": (MARKET, GREEN, row("Sell", "GK2", To="Pau"), add("Buy", ("FW1", "Pau"))),
    "swap with another": (MARKET, RED, row("Sell", "GK2", To="Pau"), add("Buy", ("FW1", "Dax"))),
    "too new": (MARKET, RED, zones(FW3=None, Élie="MF"), row("Sell", "FW3", To="Pau", Price=400)),
    "new but sold out": (MARKET, GREEN, zones(FW3=None, Élie="MF"), row("Sell", "FW3", To="Federation")),
    "price and no buyer": (MARKET, RED, row("Sell", "GK2", Price=200)),
    "listed on a matchday": (MARKET, RED, row("Sell", "GK2", To="Auction", Price=200)),
    "sold to himself": (MARKET, RED, row("Sell", "GK2", To="Lyon", Price=200)),
    "signing plays": (MARKET, GREEN, zones(FW1=None), add("Buy", ("FW1", "Pau", 500, "FW", 6, "MF"))),
    "signing is a twelfth": (MARKET, RED, add("Buy", ("FW1", "Pau", 500, "FW", 6, "MF"))),
    "signing undescribed": (closed(MARKET), RED, zones(FW1=None), add("Buy", ("FW1", "Pau", 500, "FW", None, "FW"))),
    "signing described": (closed(MARKET), GREEN, zones(FW1=None), add("Buy", ("FW1", "Pau", 500, "FW", 6, "FW"))),
    "signing looked up": (MARKET, GREEN, zones(FW1=None), add("Buy", ("fw1", "Pau", 500, None, None, "FW"))),
    "keeper looked up": (MARKET, RED, zones(FW1=None), add("Buy", ("GK1", "Pau", 500, None, None, "FW"))),
    "signing twice": (MARKET, RED, add("Buy", ("FW1", "Pau", 1), ("fw1", "Pau", 1))),
    "signing misspelt": (MARKET, RED, add("Buy", ("FW9", "Pau", 1))),
    "signing by part of his name": (MARKET, RED, add("Buy", ("FW", "Pau", 1))),
    "signing by two names": (MARKET, RED, add("Buy", ("FW1 FW2", "Pau", 1))),
    "signing from nowhere": (MARKET, RED, add("Buy", ("FW1", None, 1))),
    "signing too dear": (MARKET, RED, row("Sell", "GK2", To="Federation"), add("Buy", ("FW1", "Pau", 501))),
    "a sale pays for it": (MARKET, GREEN, row("Sell", "GK2", To="Dax", Price=101), add("Buy", ("FW1", "Pau", 601))),
    "scouting": (MARKET, GREEN, watch("Pau")),
    "scouting twice": (MARKET, RED, watch("Pau", "Dax")),
    "scouting the opponent": (MARKET, RED, watch("Metz")),
    "scouting unpaid": (MARKET, RED, watch("Pau"), add("Buy", ("FW1", "Pau", 421))),
    "too few left": (WEAK, RED, zones(FW3=None), row("Sell", "FW3", To="Federation")),
    "a trainee makes up": (
        WEAK,
        GREEN,
        zones(FW3=None),
        row("Sell", "FW3", To="Federation"),
        add("Trainees", ("Zoé", "FW", "FW")),
    ),
    "set aside covered": (BARE, GREEN, row("Sell", "FW3", To="Federation")),
    "set aside spent": (
        BARE,
        RED,
        row("Sell", "FW3", To="Federation"),
        add("Trainees", ("A", "FW"), ("B", "FW"), ("C", "FW")),
    ),
    "training as issued": (BREAK, GREEN),
    "no training": (BREAK, AMBER, untrained),
    "all training": (
        BREAK,
        GREEN,
        untrained,
        row("Training", "GK1", Gain=2),
        row("Training", "SW1", Gain=2, As_DF="yes"),
    ),
    "too much training": (BREAK, RED, untrained, row("Training", "GK1", Gain=2), row("Training", "SW1", Gain=2)),
    "past ten": (BREAK, RED, untrained, row("Training", "FW4", Gain=2)),
    "unformed": (BREAK, RED, untrained, row("Training", "Élie", Gain=1)),
    "half formed": (BREAK, RED, untrained, row("Training", "SW2", Gain=1)),
    "forward as defender": (BREAK, RED, untrained, row("Training", "FW1", Gain=1, As_DF="yes")),
    "trained and dealt": (
        BREAK,
        RED,
        untrained,
        row("Training", "DF1", Gain=6),
        row("Sell", "DF1", To="Pau", Price=900),
    ),
    "reserve above trained value": (
        BREAK,
        GREEN,
        untrained,
        row("Training", "DF1", Gain=6),
        row("Sell", "DF1", To="Auction", Price=501),
    ),
    "reserve at trained value": (
        BREAK,
        RED,
        untrained,
        row("Training", "DF1", Gain=6),
        row("Sell", "DF1", To="Auction", Price=500),
    ),
    "signing trained": (BREAK, GREEN, untrained, add("Buy", ("GK1", "Pau", 1, "GK", 5, 3))),
    "signing overtrained": (BREAK, RED, untrained, add("Buy", ("GK1", "Pau", 1, "GK", 5, 4))),
    "signing trained undescribed": (closed(BREAK), RED, untrained, add("Buy", ("FW1", "Pau", 1, None, None, 1))),
    "too strong to start again": (BREAK, AMBER, cells("Club", Start_again="yes")),
    "bid": (AUCTION, GREEN, row("Bids", 1, Bid=350)),
    "bid under reserve": (AUCTION, RED, row("Bids", 1, Bid=299)),
    "bid not raised": (AUCTION, RED, row("Bids", 4, Bid=200)),
    "bid on own lot": (AUCTION, RED, row("Bids", 2, Bid=200)),
    "bid beside a lead": (AUCTION, RED, row("Bids", 1, Bid=351)),
    "lead raised to all the cash": (AUCTION, GREEN, row("Bids", 3, Bid=500)),
    "bid from a sale": (AUCTION, GREEN, row("Bids", 1, Bid=750), row("Sell", "FW4", To="Federation")),
    "a lead above the cash": (replace(AUCTION, cash=100), GREEN),
    "a deal beside that lead": (replace(AUCTION, cash=100), RED, add("Buy", ("FW1", "Pau", 1))),
    "the last of 450 clubs": (CROWDED, GREEN, row("Sell", "GK2", To="Club 459", Price=101)),
    "none of 450 clubs": (CROWDED, RED, row("Sell", "GK2", To="Club 460", Price=101)),
    "renamed": (AUCTION, GREEN, cells("Club", New_name="Phénix", Start_again="yes")),
    "name taken": (AUCTION, RED, cells("Club", New_name="SETE")),
    "penalties": (CUP, GREEN, cells("Penalties", Kicks="g d r l d", Dives="DOMGM")),
    "short penalties": (CUP, AMBER, cells("Penalties", Kicks="GD")),
    "bad penalties": (CUP, RED, cells("Penalties", Kicks="GDDGM")),
    "no friendly": (FRIENDLY, GREEN, zones(FW1=None), points("Hard play", FW=3)),
    "no friendly, and newcomers in goal": (
        FRIENDLY,
        GREEN,
        add("Trainees", ("Kid", "FW", "GK")),
        add("Buy", ("FW1", "Pau", 400, "FW", 6, "GK")),
    ),
    "friendly with a trainee in goal": (
        FRIENDLY,
        RED,
        cells("Friendly", Opponent="Agen"),
        zones(GK1=None),
        add("Trainees", ("Kid", "FW", "GK")),
    ),
    "friendly": (FRIENDLY, GREEN, cells("Friendly", Opponent="Agen")),
    "friendly of ten": (FRIENDLY, RED, cells("Friendly", Opponent="Agen"), zones(FW1=None)),
    "friendly with a cup club": (FRIENDLY, RED, cells("Friendly", Opponent="Pau")),
    "friendly with no venue": (FRIENDLY, RED, cells("Friendly", Opponent="Agen", Venue=None)),
    "friendly at home": (FRIENDLY, GREEN, cells("Friendly", Opponent="Agen", Venue="home"), points("Home", FW=6)),
    "friendly away": (FRIENDLY, RED, cells("Friendly", Opponent="Agen", Venue="away"), points("Home", FW=6)),
    "friendly played hard": (FRIENDLY, RED, cells("Friendly", Opponent="Agen"), points("Hard play", FW=3)),
    "friendly agreed hard": (
        FRIENDLY,
        GREEN,
        cells("Friendly", Opponent="Agen", Hard_play_agreed="yes"),
        points("Hard play", FW=3),
    ),
    "as issued": (HOME, GREEN),
    "french words and spaces": (HOME, GREEN, zones(GK1=" gb ", MF2="mt\u00a0", GK2="-"), trap("OUI")),
    "name typed another way": (HOME, GREEN, rename("L'Haÿ *", " l’hay * ")),
    "numbers as text": (HOME, GREEN, points("Home", DF="4", FW=" 2 ")),
    "ten players": (HOME, RED, zones(DF1=None)),
    "twelve players": (HOME, RED, zones(Élie="FW")),
    "two keepers": (HOME, RED, zones(GK2="GK", DF1=None)),
    "no keeper": (HOME, RED, zones(GK1=None, Élie="FW")),
    "forward in goal": (HOME, RED, zones(GK1=None, Élie="GK")),
    "keeper outfield": (HOME, RED, zones(GK2="DF", DF1=None)),
    "defender as libero": (HOME, RED, zones(DF1="SW")),
    "one libero": (HOME, GREEN, zones(SW1="SW", DF1=None)),
    "two liberos": (HOME, RED, zones(SW1="SW", SW2="SW", DF1=None, DF2=None)),
    "injured": (HOME, RED, zones(FW4="FW", FW1=None)),
    "one forward": (HOME, RED, zones(FW2="MF", FW3="DF")),
    "unknown zone": (HOME, RED, zones(DF1="*")),
    "error value": (HOME, RED, zones(GK2="#N/A")),
    "unknown player": (HOME, RED, rename("DF1", "*")),
    "player twice": (HOME, RED, rename("DF1", "DF2")),
    "home unused": (HOME, AMBER, points("Home", DF=5)),
    "seven home": (HOME, RED, points("Home", DF=4, FW=3)),
    "home on the keeper": (HOME, RED, points("Home", GK=2, FW=4)),
    "home when away": (AWAY, RED, points("Home", FW=1)),
    "last motivation": (HOME, GREEN, points("Motivation", FW=5)),
    "motivation spent": (HOME, RED, points("Motivation", FW=6)),
    "ten hard": (HOME, GREEN, points("Hard play", GK=2, FW=8)),
    "eleven hard": (HOME, RED, points("Hard play", GK=2, FW=9)),
    "odd hard": (HOME, RED, points("Hard play", GK=1)),
    "keeper past ten": (HOME, RED, points("Hard play", GK=4)),
    "hard on nobody": (HOME, RED, points("Hard play", SW=2)),
    "fraction": (HOME, RED, points("Hard play", FW=2.7)),
    "negative": (HOME, RED, points("Hard play", FW=-1)),
    "true": (HOME, RED, points("Hard play", FW=True)),
    "words": (HOME, RED, points("Hard play", FW="two")),
    "trap with libero": (HOME, RED, zones(SW1="SW", DF1=None), trap("yes")),
    "trap maybe": (HOME, RED, trap("maybe")),
    "exactly three to one": (
        AWAY,
        GREEN,
        zones(DF1="FW", DF2=None, DF3="DF", DF4="DF", FW3=None, Élie="MF", FW2="MF"),
        points("Motivation", MF=3),
    ),
    "past three to one": (
        AWAY,
        RED,
        zones(DF1="FW", DF2=None, DF3="DF", DF4="DF", FW3=None, Élie="MF", FW2="MF"),
        points("Motivation", MF=5),
    ),
    "trainee plays at once": (HOME, GREEN, zones(DF1=None), add("Trainees", ("Zoé", "MF", "DF"))),
    "one trainee bought": (HOME, GREEN, add("Trainees", ("A", "MF"), ("B", "GK"))),
    "two trainees bought": (HOME, RED, add("Trainees", ("A", "MF"), ("B", "GK"), ("C", "SW"))),
    "trainee's name taken": (HOME, RED, add("Trainees", ("ELIE", "MF"))),
    "trainee with no position": (HOME, RED, add("Trainees", ("Zoé",))),
    "trainee with no name": (HOME, RED, add("Trainees", (None, "MF"))),
    "short squad": (SHORT, GREEN),
    "short squad rests a player": (SHORT, RED, zones(DF1=None)),
    "short squad finds a keeper": (SHORT, GREEN, add("Trainees", ("Zoé", "GK", "GK"))),
    "short squad benches its new keeper": (SHORT, RED, add("Trainees", ("Zoé", "GK"))),
    "no balanced team": (HOPELESS, AMBER),
    "blank squad": (FOUNDING, RED),
    "full budget": (FOUNDING, GREEN, add("Squad", *rows(X))),
    "budget left": (FOUNDING, AMBER, add("Squad", *rows(X.replace("GK 4", "GK 3")))),
    "over budget": (FOUNDING, RED, add("Squad", *rows(X + " 1"))),
    "ten founders": (FOUNDING, RED, add("Squad", *rows(X)[:10])),
    "no founding keeper": (FOUNDING, RED, add("Squad", *rows(X + " 8")[1:])),
    "level eleven": (FOUNDING, RED, add("Squad", *rows("GK 1, DF 11 1 1 1 1 1 1 1 1 1"))),
    "no level": (FOUNDING, RED, add("Squad", *rows(X), ("Zoé", "FW"))),
    "accents only": (FOUNDING, RED, add("Squad", *rows(X), ("Zoé", "FW", 0), ("zoe", "FW", 0))),
    "long name": (FOUNDING, RED, add("Squad", *rows(X), ("z" * 41, "FW", 0))),
    "eight trainees": (FOUNDING, GREEN, add("Squad", *rows(X + " 0" * 8))),
    "nine trainees": (FOUNDING, RED, add("Squad", *rows(X + " 0" * 9))),
}


def scrambled(n):
    """A few random changes to a legal sheet."""
    dice = random.Random(n)
    lyon = dice.choice([HOME, AWAY, SHORT])
    names = [player.name for player in lyon.club.players]
    moves = {
        dice.choice(names): dice.choice(["DF", "MF", "FW", "FW", "SW", None]) for _move in range(dice.randint(0, 2))
    }
    spent = {dice.choice(["GK", "DF", "MF", "FW", "FW"]): dice.randint(0, 8)}
    return lyon, None, zones(**moves), points(dice.choice(["Motivation", "Hard play"]), **spent)


@pytest.mark.slow
def test_the_sheet_and_check_give_the_same_verdict(libreoffice, tmp_path):
    cases = CASES | {f"random {n}": scrambled(n) for n in range(12)}
    paths = []
    for n, (lyon, _expected, *edits) in enumerate(cases.values()):
        with editing(issue(GAME, lyon, tmp_path / f"{n}.xlsx")) as book:
            for edit in edits:
                edit(book)
        paths.append(tmp_path / f"{n}.xlsx")
    disagreements = {}
    shown = shown_verdicts(paths, libreoffice)
    for (name, (lyon, expected, *_edits)), path, verdict in zip(cases.items(), paths, shown, strict=True):
        lights = {light_shown(verdict, expected), light_of_check(lyon, path), expected} - {None}
        if len(lights) > 1:
            disagreements[name] = (verdict, light_of_check(lyon, path), expected)
    assert disagreements == {}


@pytest.mark.slow
def test_stored_results_survive_a_recalculation(libreoffice, tmp_path):
    odd = replace(AWAY, rules=Rules(max_hard_play=0, home_points=0, gk_save_base=90))
    paths = [
        issue(GAME, lyon, tmp_path / f"{n}.xlsx")
        for n, lyon in enumerate([HOME, AWAY, SHORT, HOPELESS, FOUNDING, odd, EMPTY, BREAK, AUCTION, CUP, FRIENDLY])
    ]
    paths.append(issue(GAME, FOUNDING, tmp_path / "squad.xlsx", squad_sheet(X + " 0")))
    paths.append(issue(GAME, HOME, tmp_path / "red.xlsx", sheet(HOME, hard={"GK": 3}, trainees=[("Zoé", "SW", "MF")])))
    trading = orders_for(
        BREAK, sell=[("DF1", "Auction", 9), ("DF2", "Pau", 900)], buy=[("FW1", "Dax", 50)], train=[("DF1", 2)]
    )
    paths.append(issue(GAME, BREAK, tmp_path / "trading.xlsx", trading))
    assert libreoffice.differences(paths) == []


def forecast(libreoffice, path, lyon, guess, their_trap="no"):
    with editing(issue(GAME, lyon, path)) as book:
        for zone, total in guess.items():
            book.cell("Forecast", "Totals", zone, "Them").value = total
        book.cell("Forecast", "Totals", "Plays the trap", "Them").value = their_trap
    return Book(libreoffice.save_as([path])[0], values=True)


@pytest.mark.slow
@pytest.mark.rule("football-35", "football-36", "football-38")
def test_the_forecast_gives_the_exact_odds(libreoffice, tmp_path):
    """Example E3b."""
    book = forecast(libreoffice, tmp_path / "y.xlsx", view(Y), {"GK": 4, "SW": 3, "DF": 11, "MF": 14, "FW": 21})
    table = {row["Shots"]: (row["You"], row["Them"]) for row in book.rows("Forecast", "Shots")}
    assert [table[name] for name in ("From DF", "From MF", "From FW")] == [(0, 0), (2, 0), (2, 4)]
    assert table["Chance of each shot"] == pytest.approx((0.82 * 0.44, 0.4))
    ours, theirs = ([comb(4, k) * p**k * (1 - p) ** (4 - k) for k in range(5)] for p in (0.82 * 0.44, 0.4))
    scores = [(a - b, ours[a] * theirs[b]) for a in range(5) for b in range(5)]
    expected = [
        sum(chance for lead, chance in scores if lead > 0),
        sum(chance for lead, chance in scores if lead == 0),
        sum(chance for lead, chance in scores if lead < 0),
    ]
    assert [book.label("Forecast", name).value for name in ("Win", "Draw", "Loss")] == pytest.approx(expected)


@pytest.mark.slow
@pytest.mark.rule("football-20", "football-23")
def test_the_forecast_follows_crooked_tables(libreoffice, tmp_path):
    """The guess is typed after the sheet is issued. Lyon's GK has level 5, which has no row and so saves 60%."""
    lyon = view(Y, rules=with_tables(gk_save={3: 99, 4: 10, 6: 1}, sw_stop={0: 90, 2: 1, 3: 50}))
    book = forecast(libreoffice, tmp_path / "y.xlsx", lyon, {"GK": 4, "SW": 3, "DF": 11, "MF": 14, "FW": 21})
    table = {row["Shots"]: (row["You"], row["Them"]) for row in book.rows("Forecast", "Shots")}
    assert table["Chance of each shot"] == pytest.approx((0.5 * 0.9, 0.4))
    draw = sum(comb(4, k) ** 2 * (0.45 * 0.4) ** k * (0.55 * 0.6) ** (4 - k) for k in range(5))
    assert book.label("Forecast", "Draw").value == pytest.approx(draw)


@pytest.mark.slow
@pytest.mark.rule("football-137", "football-138")
def test_the_forecast_knows_the_trap_and_a_team_with_no_shot(libreoffice, tmp_path):
    """Example E20."""
    book = forecast(libreoffice, tmp_path / "y.xlsx", view(Y), {"GK": 5, "SW": 0, "DF": 11, "MF": 12, "FW": 17}, "yes")
    assert [book.label("Forecast", name).value for name in ("From MF", "From FW")] == [5, 3]
    odds = [book.label("Forecast", name).value for name in ("Win", "Draw", "Loss")]
    assert odds == pytest.approx([1 - 0.6**8, 0.6**8, 0])


def test_the_sheet_shows_what_a_coach_needs_to_know(tmp_path):
    book = Book(issue(GAME, HOME, tmp_path / "home.xlsx"), values=True)
    assert book.cell("Lineup", "Player", "FW4", "Status").value == "injured for 2 matches"
    assert [book.label("Tactics", name).value for name in ("Opponent", "Venue")] == ["Metz", "At home"]
    assert "5 left this season" in book.label("Tactics", "Motivation spent").value
    founding = Book(issue(GAME, FOUNDING, tmp_path / "new.xlsx", squad_sheet("GK 6, MF 6")), values=True)
    assert founding.label("Squad", "Budget left (K)").value == 6000 - 1200 - 600


SHARED_FUNCTIONS = {
    *("AND", "BINOMDIST", "CHAR", "COUNTIF", "IF", "IFERROR", "INDEX", "INT", "ISLOGICAL", "LEN", "LOWER", "MATCH"),
    *("MAX", "MIN", "MOD", "NOT", "OR", "ROW", "SUBSTITUTE", "SUM", "SUMIF", "SUMPRODUCT", "TRIM", "UPPER", "VALUE"),
    *("COLUMN", "FIND", "ISERROR", "ISNUMBER", "MID", "REPT", "TYPE"),
}


@pytest.mark.parametrize("lyon", [HOME, FOUNDING, BREAK, AUCTION, CUP, FRIENDLY])
def test_formulas_keep_to_what_every_spreadsheet_has(lyon, tmp_path):
    book = openpyxl.load_workbook(issue(GAME, lyon, tmp_path / "sheet.xlsx"))
    contents = [cell.value for tab in book for row in tab.iter_rows() for cell in row if cell.data_type == "f"]
    formulas = [formula if isinstance(formula, str) else formula.text for formula in contents]
    texts = [text for formula in formulas for text in re.findall(r'"((?:[^"]|"")*)"', formula)]
    bare = [re.sub(r'"(?:[^"]|"")*"', "", formula) for formula in formulas]
    assert {name for formula in bare for name in re.findall(r"([\w.]+)\(", formula)} <= SHARED_FUNCTIONS
    assert max(map(len, formulas)) < 8192
    assert max(map(len, texts)) < 256
    assert max(max(accumulate({"(": 1, ")": -1}.get(c, 0) for c in formula)) for formula in bare) <= 64
    assert not re.search(r"<(f|f [^>]*|formula\d?)>[={]", all_xml(tmp_path / "sheet.xlsx"))


@pytest.mark.parametrize("lyon", [HOME, FOUNDING])
def test_inputs_stand_out_have_drop_downs_and_fit_a_phone(lyon, tmp_path):
    for tab in openpyxl.load_workbook(issue(GAME, lyon, tmp_path / "sheet.xlsx")):
        for cell in (cell for row in tab.iter_rows() for cell in row if not cell.protection.locked):
            # The rows under a piece only take what a paste spills into them. A merged cell shows as its first.
            if (tab.title == "Press" and cell.row > 4) or isinstance(cell, MergedCell):
                continue
            assert cell.fill.fgColor.rgb == "FFFFF6CC"
            is_prose = cell.alignment.wrap_text and tab.title in ("Press", "Start")
            assert (
                cell.column == 1
                or is_prose
                or any(cell.coordinate in rule.sqref for rule in tab.data_validations.dataValidation)
            )
            assert tab.title == "Buy" or cell.column <= 4


def test_gnumeric_gives_the_odds_that_are_stored(program, tmp_path):
    path = issue(GAME, HOME, tmp_path / "home.xlsx")
    subprocess.run([program("ssconvert"), "--recalc", path, tmp_path / "again.xlsx"], check=True)
    stored, again = (Book(tmp_path / name, values=True) for name in ("home.xlsx", "again.xlsx"))
    for outcome in ("Win", "Draw", "Loss"):
        assert again.label("Forecast", outcome).value == pytest.approx(stored.label("Forecast", outcome).value)
