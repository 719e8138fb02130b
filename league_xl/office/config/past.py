"""Gathers what the office says of a league that moves in, for its game to open from."""

from collections.abc import Iterator

from league_xl.core.orders.tables import Row, Sheet, Table
from league_xl.core.past import Past, PastHonour, Spellings
from league_xl.core.round import TEAM
from league_xl.core.typed_words import fold
from league_xl.office.config import problem_types
from league_xl.office.config.office_file import Office
from league_xl.office.config.spellings import shared_spellings, spellings_of
from league_xl.office.storage.league import League
from league_xl.sheets.read.validation import validate
from league_xl.sheets.workbooks.moving_in_tabs import HOLDER, HONOURS, SEASON_WON, TITLE


def past_of(office: Office, league: League) -> Past:
    """Adds to the office's problems."""
    moving_in = office.game.moving_in
    if moving_in is None:
        return Past(league.first_season)
    teams = dict(enumerate(office.teams.values(), 1))
    office.problems.extend(shared_spellings(league.members, teams))
    spellings = spellings_of(league.members)
    rosters = _rosters(office, moving_in.rosters, spellings)
    tabs = Sheet({other.table: office.sheet[other.table] for other in moving_in.tabs})
    honours = sorted(_honours(office, league.first_season, spellings), key=lambda honour: honour.season)
    return Past(league.first_season, rosters, teams, tabs, honours, spellings)


def _rosters(office: Office, table: Table, spellings: Spellings) -> dict[int, list[Row]]:
    tab = office.sheet[table]
    rosters: dict[int, list[Row]] = {}
    respelt = False
    for row in tab.rows:
        if seat := spellings.seat_in(row, TEAM, office.problems):
            rosters.setdefault(seat, []).append(row)
            respelt = respelt or fold(row.text(TEAM)) != fold(spellings.names[seat])
            row.values[TEAM] = spellings.names[seat]
    if respelt:
        # The table's rules go team by team, and the reader took two spellings for two teams.
        validate([(Sheet({table: tab}), office.problems)], {})
    for seat, name in spellings.names.items():
        if tab.rows and seat not in rosters:
            office.problems.append(problem_types.NO_ROSTER.at(tab.headers.place(TEAM), name=name))
    return rosters


def _honours(office: Office, season: int, spellings: Spellings) -> Iterator[PastHonour]:
    """A title may be shared, and one of this season's, such as its cup, may already have been won."""
    first_rows: dict[tuple[int, str, str], Row] = {}
    for row in office.sheet[HONOURS].rows:
        if row.bad:
            continue
        seat = spellings.seat_of(row.text(HOLDER))
        team = spellings.names[seat] if seat else row.text(HOLDER)
        honour = PastHonour(row.whole(SEASON_WON), row.text(TITLE), team)
        first_row = first_rows.setdefault((honour.season, fold(honour.title), fold(team)), row)
        place = row.place(SEASON_WON)
        if honour.season > season:
            office.problems.append(problem_types.HONOUR_TO_COME.at(place, won=honour.season, season=season))
        elif first_row is not row:
            office.problems.append(problem_types.HONOUR_TWICE.at(place, cell=first_row.place(SEASON_WON).cell or ""))
        else:
            if honour.season == season:
                office.problems.append(problem_types.HONOUR_THIS_SEASON.at(place, season=season))
            yield honour
