"""What every registered game must do."""

import shutil
from itertools import islice

import pytest
from pydantic import TypeAdapter

from league_xl.core.dice import Dice, season_dice
from league_xl.core.money.ledger import FEDERATION, balances
from league_xl.core.orders.form import Form
from league_xl.core.orders.tables import Sheet
from league_xl.core.problems import errors
from league_xl.games import GAMES
from league_xl.office.simulate.play_ahead import computer_orders
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record
from league_xl.testing.playthrough import new_context, play_rounds
from tests.support.books import Book
from tests.support.league import League, all_xml


@pytest.fixture(scope="module", params=GAMES)
def game(request):
    return GAMES[request.param]


@pytest.fixture(scope="module")
def playthrough(game):
    """A whole season, and the start of the next."""
    context = (
        new_context(game, 13, divisions=2) if game.key == "football" else new_context(game, 5 if game.money else 3)
    )
    rounds, turns = play_rounds(game, context, "contract"), []
    while not (turns and turns[-1].outcome.closing):
        turns.append(next(rounds))
    return [*turns, *islice(rounds, 5)]


def stored(kind, value):
    return TypeAdapter(kind).validate_json(TypeAdapter(kind).dump_json(value))


def test_the_computer_coachs_sheets_are_valid(playthrough):
    assert [str(problem) for turn in playthrough for problem in errors(turn.problems)] == []


def test_a_simulation_plays_the_orders_that_the_computer_coachs_sheet_would_give(game, playthrough):
    for turn in playthrough:
        views = game.views(turn.state, turn.context)
        whims = Dice("contract").at(turn.context.round)
        assert {seat: computer_orders(game, views[seat], whims.at(seat)) for seat in turn.orders} == turn.orders


def test_state_orders_and_events_survive_saving_and_loading(game, playthrough):
    for turn in playthrough:
        assert stored(game.state_type, turn.outcome.state) == turn.outcome.state
        assert stored(dict[int, game.orders_type], turn.orders) == turn.orders
        assert stored(list[game.event_type], list(turn.outcome.events)) == list(turn.outcome.events)


def test_a_replay_from_the_stored_state_is_identical_in_any_order_of_sheets(game, playthrough):
    for turn in playthrough:
        orders = dict(reversed(stored(dict[int, game.orders_type], turn.orders).items()))
        assert (
            game.resolve(stored(game.state_type, turn.state), orders, frozenset(), turn.context, turn.dice)
            == turn.outcome
        )


def test_money_moves_between_accounts_and_is_never_made_or_lost(game, playthrough):
    for turn in playthrough:
        entries, before = turn.outcome.entries, turn.context.cash
        for entry in entries:
            assert (type(entry.amount), entry.round) == (int, turn.context.round)
            assert entry.amount >= 0
            assert entry.payer != entry.payee
            assert entry.category in game.money.categories
            assert entry.rule.startswith(f"{game.key}-")
        outside = sum(e.amount * ((e.payer == FEDERATION) - (e.payee == FEDERATION)) for e in entries)
        assert sum(balances(before, entries).values()) == sum(before.values()) + outside


def test_a_round_can_be_played_from_empty_sheets_or_none(game, playthrough):
    for turn in playthrough:
        views = {seat: view for seat, view in game.views(turn.state, turn.context).items() if seat in turn.orders}
        for orders in (
            {seat: game.check(view, Sheet()).orders for seat, view in views.items()},
            {seat: game.default_orders(view) for seat, view in views.items()},
        ):
            outcome = game.resolve(turn.state, orders, frozenset(), turn.context, turn.dice)
            assert isinstance(outcome.state, game.state_type)


def test_every_seat_of_every_round_gets_a_workbook(game, playthrough):
    duties = set()
    for turn in playthrough:
        for view in game.views(turn.state, turn.context).values():
            # Laying a sheet out is slow, so it is done once for each kind of duty.
            draft, duty = game.as_issued(view), game.duty(view)
            assert draft.tabs.keys() <= set(duty.tables)
            if (kind := (duty.title.template, duty.tables, duty.owed)) not in duties:
                duties.add(kind)
                game.lay_out(view, draft, form := Form())
                assert {page.name for page in form.pages} >= {table.tab for table in duty.tables}
        assert game.publish(turn.state, [], turn.context).standings.rows


def test_the_default_settings_are_within_their_own_limits(game):
    assert game.conflicts({setting.key: setting.default for setting in game.settings}) == {}
    assert all(s.allowed[0] <= s.default <= s.allowed[1] for s in game.settings if isinstance(s.default, int))


@pytest.fixture(scope="module")
def on_disk(game, tmp_path_factory):
    league = League.new(tmp_path_factory.mktemp("contract") / "L", game.key)
    with league.office() as office:
        office.add("Teams", "Team", *[(f"Team {n}", f"Coach-{n}", f"coach{n}@example.org") for n in range(1, 5)])
    league.ok("start", "--seed", 3)
    for _round in range(3):
        league.play()
    return league


def test_no_workbook_holds_a_secret_that_is_not_its_own(on_disk):
    with open_record(Folder(on_disk.path), write=False) as record:
        league = record.league
    keys = {league.key(seat) for seat in league.members}
    secrets = {league.secret, season_dice(league.secret, 1).secret, "example.org", "Coach-", *keys}
    assert [secret for secret in secrets if secret in all_xml(on_disk.path / "master.xlsx")] == []
    for path in on_disk.outbox.iterdir():
        assert [secret for secret in secrets if secret in all_xml(path)] == [Book(path).label("Start", "Key").value]


def test_orders_not_yet_played_leave_no_trace_in_what_is_published(on_disk, tmp_path):
    league = on_disk.copy(tmp_path / "L")
    before = league.files()
    league.ok("autofill")
    league.ok("publish")
    shutil.rmtree(league.inbox)
    after = league.files()
    assert [
        name for name in {**before, **after} if before.get(name) != after.get(name) and "private/" not in name
    ] == []
