"""A game unlike football: no matches, no money, a sheet for the game master, and heats of two rounds."""

from dataclasses import dataclass

from league_xl.core.game import Game
from league_xl.core.i18n import msg
from league_xl.core.layout.page import Style
from league_xl.core.layout.publication import Listing, Publication
from league_xl.core.orders.form import headers
from league_xl.core.orders.tables import Column, Kind, Table
from league_xl.core.round import GAME_MASTER, Checked, Duty, Opening, Outcome, Stage
from league_xl.games import GAMES
from tests.support.league import League

NUMBER = Column("Number", Kind.WHOLE, "A stake, or the game master's multiplier.")
CARD = Table("Card", (NUMBER,))


@dataclass(frozen=True)
class Heat:
    stakes: dict[int, int]
    points: dict[int, int]


class Race(Game):
    key, title, tables = "race", "Race", (CARD,)
    state_type, orders_type, event_type = Heat, int, int

    def open(self, context, rosters, dice):
        return Opening(Heat({}, dict.fromkeys(context.teams, 0)), 1, 0)

    def stage(self, state, context):
        return Stage(1, msg("Heat"), under_way=True, over=False)

    def views(self, state, context):
        return {**dict.fromkeys(context.teams, not state.stakes), **({GAME_MASTER: True} if state.stakes else {})}

    def duty(self, view):
        return Duty(msg("Number"), (CARD,), owed=True) if view else Duty(msg("Wait"))

    def lay_out(self, view, sheet, form):
        if view:
            page = form.page("Card", "Card", (20, 20))
            headers(page, 2, ["Number"])
            form.input(page, 3, 0, NUMBER, [None], 9)

    def check(self, view, sheet):
        return Checked(sum(row.whole(NUMBER) for row in sheet[CARD].rows))

    def resolve(self, state, orders, missed, context, dice):
        if not state.stakes:
            return Outcome(Heat(dict(orders), state.points))
        return Outcome(Heat({}, {team: stake * orders[GAME_MASTER] for team, stake in state.stakes.items()}))

    def publish(self, state, events, context):
        rows = [(context.teams[team].name, points) for team, points in state.points.items()]
        table = Listing("Standings", "", [("Team", Style.TEXT), ("Points", Style.NUMBER)], rows)
        return Publication([], table, table, [], [], [])


def test_the_game_master_can_owe_a_sheet_while_the_teams_wait(tmp_path, monkeypatch):
    monkeypatch.setitem(GAMES, "race", Race())
    league = League.new(tmp_path / "L", "race")
    with league.office() as office:
        office.add("Teams", "Team", ("Red",), ("Blue",))
    league.ok("start")
    for numbers in ({"Red": 2, "Blue": 3}, {"Game master": 5}):
        assert league.check()["missing"] == list(numbers)
        for seat, number in numbers.items():
            with league.reply(seat) as sheet:
                sheet.add("Card", "Number", (number,))
        league.ok("round")
    assert league.master().rows("Standings", "Team") == [{"Team": "Red", "Points": 10}, {"Team": "Blue", "Points": 15}]
    assert "Ledger" not in league.master().book.sheetnames
