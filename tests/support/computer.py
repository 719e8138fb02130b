"""Leagues in which the computer plays some teams."""

from league_xl.core.i18n import speaking
from league_xl.core.round import TEAM
from league_xl.games import GAMES
from league_xl.office.commands.new import new
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record
from league_xl.sheets.workbooks.office_book import COMPUTER, PLAYED_BY
from tests.support.league import League


def with_computers(path, game, people=(), computers=(), language="en"):
    """Not yet started. No team has a coach's name or an address."""
    teams = [*({TEAM: name} for name in people), *({TEAM: name, PLAYED_BY: COMPUTER} for name in computers)]
    new(Folder(path), GAMES[game], language, teams)
    return League(path)


def played_by(league, words, *teams):
    with league.office() as office:
        for team in teams:
            office.cell("Teams", "Team", team, "Played by").value = words


def recorded(league, what):
    with speaking("en"), open_record(Folder(league.path), write=False) as record:
        return what(record)


def last_round(league):
    """Its step, and the game's data."""
    return recorded(league, lambda record: record.step(record.rounds[-1].position))


def key_of(league, seat):
    return recorded(league, lambda record: record.league.key(seat))


def workbooks(league):
    """The start of each file's name in the outbox."""
    return sorted(path.name.partition("-r")[0] for path in league.outbox.glob("*.xlsx"))
