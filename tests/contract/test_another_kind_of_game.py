"""A game unlike football: no matches, no money, no computer coach, a sheet for the game master, and no end."""

import itertools
from dataclasses import dataclass, replace

import pytest

from league_xl import toolkit as xl
from league_xl.games import GAMES
from league_xl.testing import GameContract, TrialLeague, new_context, play_rounds
from tests.support.league import League

NUMBER = xl.Column("Number", xl.Kind.WHOLE, "A stake, or the game master's multiplier.")
CARD = xl.Table("Card", (NUMBER,))


@dataclass(frozen=True)
class Heat:
    stakes: dict[int, int]
    points: dict[int, int]


class Race(xl.Game):
    """A heat takes two rounds: the teams stake, and then the game master multiplies. A view is whether to play."""

    key = "race"
    title = "Race"
    tables = (CARD,)
    state_type = Heat
    orders_type = int
    event_type = int

    def open(self, context, rosters, dice):
        return xl.Opening(Heat({}, dict.fromkeys(context.teams, 0)))

    def stage(self, state, context):
        return xl.Stage(1, xl.msg("Heat"), under_way=True, over=False)

    def views(self, state, context):
        if state.stakes:
            return dict.fromkeys(context.teams, False) | {xl.GAME_MASTER: True}
        return dict.fromkeys(context.teams, True)

    def duty(self, view):
        return xl.Duty(xl.msg("Number"), (CARD,), owed=True) if view else xl.Duty(xl.msg("Wait"))

    def lay_out(self, view, sheet, form):
        if view:
            page = form.page("Card", "Card", (20, 20))
            page.put(2, 0, xl._("Number"), xl.Style.HEADER)
            form.input(page, 3, 0, NUMBER, [None], 9)

    def check(self, view, sheet):
        return xl.Checked(sum(row.whole(NUMBER) for row in sheet[CARD].rows))

    def resolve(self, state, orders, missed, context, dice):
        if not state.stakes:
            return xl.Outcome(Heat(dict(orders), state.points))
        return xl.Outcome(Heat({}, {team: stake * orders[xl.GAME_MASTER] for team, stake in state.stakes.items()}))

    def publish(self, state, events, context):
        rows = [(context.teams[team].name, points) for team, points in state.points.items()]
        table = xl.Listing("Standings", "", [*xl.text("Team"), *xl.figures("Points")], rows)
        return xl.Publication([], table, table)


RACE = Race()


@pytest.fixture(scope="module", autouse=True)
def _registered():
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(GAMES, "race", RACE)
        yield


class TestRace(GameContract):
    game = RACE
    has_seasons = False
    most_rounds = 4


@pytest.fixture
def league(tmp_path):
    return TrialLeague.started(tmp_path / "L", RACE, ["Red", "Blue"])


def test_the_game_master_can_owe_a_sheet_while_the_teams_wait(league):
    for numbers in ({"Red": 2, "Blue": 3}, {"Game master": 5}):
        assert League(league.path).check()["missing"] == list(numbers)
        for seat, number in numbers.items():
            with league.reply(seat) as sheet:
                sheet.type_rows(CARD, {NUMBER: number})
        league.run("round")
    assert league.published("Standings") == [("Red", 10), ("Blue", 15)]
    with pytest.raises(LookupError, match="no Ledger tab"):
        league.published("Ledger")


def test_the_commands_that_need_a_computer_coach_say_that_it_has_none(league, tmp_path):
    refusal = "The game Race has no computer coach, which this command needs. [not-in-this-game]"
    assert refusal in league.refused("autofill")
    assert refusal in TrialLeague(tmp_path / "demo").refused("demo", "--game", "race")
    assert "[not-in-this-game]" in league.refused("simulate")


def test_the_contract_tells_the_author_of_a_game_that_is_not_a_pure_step():
    counter = itertools.count()

    class Forgetful(Race):
        def resolve(self, *arguments):
            return replace(super().resolve(*arguments), events=[next(counter)])

    class Contract(GameContract):
        game = Forgetful()

    playthrough = [next(play_rounds(Contract.game, new_context(Contract.game, 2), "seed"))]
    with pytest.raises(AssertionError, match="In round 1, the replay differs"):
        Contract().test_a_replay_from_the_stored_state_is_identical_in_any_order_of_sheets_and_any_language(playthrough)
    with pytest.raises(pytest.fail.Exception, match="had a `closing` state"):
        Contract().test_a_season_ends_and_the_next_one_begins(playthrough)
