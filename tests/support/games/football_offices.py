"""A football league's past, typed in an office: in memory, or in a real workbook."""

from league_xl.core.orders.tables import Column, Kind, Row, Sheet, Tab, Table
from league_xl.core.past import Past, Spellings, letters_of
from league_xl.core.problems import Place, errors
from league_xl.core.round import TEAM
from league_xl.sheets.read.validation import validate
from tests.support.games.football import GAME, RULES, Season, Y, settings_from, squad

TEAMS = Table("Teams", (TEAM, Column("Cash", Kind.WHOLE, "", high=10**9), *GAME.moving_in.team_columns))
TABLES = (GAME.moving_in.rosters, TEAMS, *(tab.table for tab in GAME.moving_in.tabs))


def roster_rows(names, players=Y):
    return [
        {"Team": name, "Player": player.name, "Position": player.position.value, "Level": player.level}
        for name in names
        for player in squad(players)
    ]


def _typed(table, rows):
    """A cell's place is its header and its row, from 1."""
    tab = Tab()
    for n, cells in enumerate(rows, 1):
        values = {column: cells.get(column.header) for column in table.columns}
        places = {column: Place(None, table.tab, f"{column.header} {n}") for column in table.columns}
        tab.rows.append(Row({column: None if value == "" else value for column, value in values.items()}, places))
    return tab


def moved_in(clubs, tabs, *, season=1, honours=(), rules=RULES, **options):
    """`tabs` has rows by header. With no Rosters, every club has the same squad."""
    names = {seat: f"Club {seat}" for seat in range(1, clubs + 1)}
    tabs = {"Rosters": roster_rows(names.values()), **tabs}
    sheet = Sheet({table: _typed(table, tabs.get(table.tab, ())) for table in TABLES})
    problems = []
    validate([(sheet, problems)], settings_from(rules))
    spellings = Spellings({letters_of(name): seat for seat, name in names.items()}, names)
    rosters = {}
    for row in sheet[GAME.moving_in.rosters].rows:
        rosters.setdefault(spellings.seat_of(row.text(TEAM)), []).append(row)
    teams = {spellings.seat_of(row.text(TEAM)): row for row in sheet[TEAMS].rows}
    past = Past(season, rosters, teams, sheet, honours, spellings)
    league = Season(*[None] * clubs, rules=rules, past=past, **options)
    league.problems = [problem for problem in (*problems, *league.problems) if problem.code != "division-size"]
    league.errors = [(problem.code, str(problem.place)) for problem in errors(league.problems)]
    return league


def copied(master, since_the_half=None):
    """An office's tabs from a master's. `since_the_half` counts the rounds played of a break and its auction."""
    results = [row for row in master["Results"] if row["Competition"] != "Friendly"]
    played = {(row["Round"], row["Home"]) for row in results}
    to_come = [row for row in master["Fixtures"] if (row["Round"], row["Home"]) not in played]
    tabs = {"Rosters": master["Rosters"], "Teams": master["Clubs"], "Fixtures": [*results, *to_come]}
    if since_the_half:
        tabs["Break"] = [{"Break played": "yes", "Auction rounds played": since_the_half - 1}]
    tabs["Auction"] = master.get("Auction", [])
    return tabs


def type_in(office, tab, first, rows):
    """Under the headers that the tab has, from its first row."""
    headers = office.headers(tab, first)
    for number, row in enumerate(rows, headers[first].row + 1):
        for header in headers.keys() & row.keys():
            office.book[tab].cell(number, headers[header].column).value = row[header]
