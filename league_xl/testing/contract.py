"""What the office counts on from every game, as tests that a game's own test class inherits."""

import gettext
import re
import shutil
import zipfile
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, ClassVar

import pytest

from league_xl.core.dice import season_dice
from league_xl.core.game import AnyGame, corrections_of
from league_xl.core.i18n import LANGUAGES, _, speaking, spellings
from league_xl.core.money.ledger import FEDERATION, balances
from league_xl.core.orders.form import Form
from league_xl.core.orders.tables import Sheet, Table
from league_xl.core.problems import Problem, errors
from league_xl.core.round import Team
from league_xl.core.settings import Figure
from league_xl.core.typed_words import fold
from league_xl.games import ENTRY_POINT_GROUP, game_keys, load_game
from league_xl.office.simulate.play_ahead import computer_orders, simulated_orders
from league_xl.office.storage.folder import INBOX, MASTER, OUTBOX, SITE, Folder
from league_xl.office.storage.record import adapter, list_of, open_record
from league_xl.sheets.read.validation import validate
from league_xl.sheets.workbooks.office_book import office_tables
from league_xl.sheets.workbooks.order_sheet import START
from league_xl.testing.playthrough import PlayedRound, coach_dice, new_context, play_on, play_rounds
from league_xl.testing.trial_league import TrialLeague

_SEED = "contract"
_ROUNDS_OF_SECOND_SEASON = 5
_ROUNDS_ON_DISK = 3


class GameContract:
    """A subclass whose name starts with Test sets `game`, and any of the other figures that do not suit it."""

    game: ClassVar[AnyGame]
    teams: ClassVar[int] = 4
    """How many play the season in memory."""
    divisions: ClassVar[int] = 1
    teams_on_disk: ClassVar[int] = 4
    """How many play through real sheets, which is far slower."""
    settings: ClassVar[Mapping[str, Figure]] = {}
    """Those that are to differ from their defaults."""
    most_rounds: ClassVar[int] = 200
    """The first season must be over by then."""
    has_seasons: ClassVar[bool] = True
    """A game that goes on for ever is played for `most_rounds`."""

    @classmethod
    def send_sheets(cls, league: TrialLeague) -> None:
        """Fills the inbox. A game with no computer coach may replace this, to test with real orders."""
        if cls.game.coach:
            league.run("autofill")
        else:
            shutil.copytree(league.path / OUTBOX, league.path / INBOX, dirs_exist_ok=True)

    @pytest.fixture(scope="class")
    @classmethod
    def playthrough(cls) -> list[PlayedRound]:
        """A whole season, and the start of the next."""
        rounds = play_rounds(cls.game, new_context(cls.game, cls.teams, cls.divisions, **cls.settings), _SEED)
        season = []
        for played in islice(rounds, cls.most_rounds):
            season.append(played)
            if played.outcome.closing:
                break
        return [*season, *islice(rounds, _ROUNDS_OF_SECOND_SEASON)]

    @pytest.fixture(scope="class")
    @classmethod
    def on_disk(cls, tmp_path_factory: pytest.TempPathFactory) -> TrialLeague:
        """A few rounds, played through real sheets with the real commands."""
        if cls.game.key not in game_keys():
            pytest.fail(f"Install the game: no entry point of {ENTRY_POINT_GROUP} is called {cls.game.key!r}.")
        teams = [f"Team {number}" for number in range(1, cls.teams_on_disk + 1)]
        path = tmp_path_factory.mktemp("contract") / "League"
        league = TrialLeague.started(path, cls.game, teams, settings=cls.settings, seed=3)
        for _round in range(_ROUNDS_ON_DISK):
            cls.send_sheets(league)
            # A sheet that came back as it went out may not be fit to play.
            options = () if cls.game.coach else ("--use-defaults", "--force")
            league.run("round", *options)
        return league

    @pytest.fixture(autouse=True)
    def _with_the_games_translations(self) -> None:
        self.game.use_translations()

    # What the game declares.

    def test_the_commands_find_the_game_by_its_key(self) -> None:
        assert type(load_game(self.game.key)) is type(self.game), "The entry point leads to another game."

    def test_the_default_settings_are_within_their_own_limits(self) -> None:
        defaults = {setting.key: setting.default for setting in self.game.settings}
        assert self.game.conflicts(defaults) == {}, "The default settings conflict with each other."
        for setting in self.game.settings:
            if isinstance(setting.default, int):
                low, high = map(int, setting.allowed)
                assert low <= setting.default <= high, f"The default of {setting.key} is not allowed."

    def test_no_word_that_the_reader_looks_for_has_two_meanings(self) -> None:
        for tables in ((START, *self.game.tables), office_tables(self.game)):
            assert _look_alike({table.tab for table in tables}) == [], "These tabs share a name in some language."
            for table in tables:
                _assert_readable(table)
        assert _look_alike(column.header for column in corrections_of(self.game)) == []

    def test_the_games_own_words_are_translated_as_its_catalogue_says(self) -> None:
        if self.game.translations is None:
            pytest.skip("The game has no catalogue of its own.")
        words = [self.game.title]
        for table in self.game.tables:
            words += [table.tab, *table.shown]
            for column in (*table.columns, *table.labels):
                words += [column.header, *column.choices]
        for language in LANGUAGES[1:]:
            folder = str(self.game.translations)
            assert gettext.find(self.game.key, folder, [language]), f"Compile the {language} catalogue in {folder}."
            catalogue = gettext.translation(self.game.key, folder, [language])
            with speaking(language):
                overruled = {word: _(word) for word in words if catalogue.gettext(word) not in (word, _(word))}
            assert overruled == {}, "league-xl has its own translation of these. Choose other English words."

    # A season in memory.

    def test_a_season_ends_and_the_next_one_begins(self, playthrough: list[PlayedRound]) -> None:
        last = self._last_round_of_season(playthrough)
        ended = self.game.stage(last.outcome.closing, last.next_context)
        begun = self.game.stage(last.outcome.state, last.next_context)
        assert (ended.season, ended.over) == (1, True), "The stage of `closing` is that of season 1, and is over."
        assert (begun.season, begun.over) == (2, False), "The stage of the new state is that of season 2."

    def test_a_team_that_leaves_is_let_go_and_one_that_waits_is_taken_in(self, playthrough: list[PlayedRound]) -> None:
        last = self._last_round_of_season(playthrough)
        leaver = replace(last.context.teams[1], leaving=True)
        joiner = Team(self.teams + 1, "Newcomers", waiting=True)
        context = replace(last.context, teams={**last.context.teams, leaver.id: leaver, joiner.id: joiner})
        # Some games take a team in only when it has founded its squad, in the first round of the new season.
        _closing, first = islice(play_on(self.game, last.state, context, _SEED), 2)
        teams = first.next_context.teams
        seats = self.game.views(first.outcome.state, first.next_context)
        advice = "See Context.teams_next_season."
        assert teams[leaver.id].left, f"No outcome's `teams` say that the team has left. {advice}"
        assert not teams[joiner.id].waiting, f"No outcome's `teams` say that the new team is in. {advice}"
        assert joiner.id in seats, "The new team has no view, and so gets no workbook."

    def test_the_computer_coachs_sheets_are_valid(self, playthrough: list[PlayedRound]) -> None:
        self._needs_a_coach()
        problems = [problem for played in playthrough for problem in played.problems]
        # The reader reports the tables' own rules, so `check` has not.
        broken_table_rules: list[Problem] = []
        sheets = [(sheet, broken_table_rules) for played in playthrough for sheet in played.sheets.values()]
        validate(sheets, playthrough[0].context.settings)
        assert [str(problem) for problem in errors([*broken_table_rules, *problems])] == []

    def test_the_same_dice_and_the_shortcut_give_the_orders_of_the_computer_coachs_sheet(
        self, playthrough: list[PlayedRound]
    ) -> None:
        self._needs_a_coach()
        for played in playthrough:
            views = self.game.views(played.state, played.context)
            for seat, orders in played.orders.items():
                again = computer_orders(self.game, views[seat], coach_dice(_SEED, played.context.round, seat))
                assert again == orders, f"{_when(played)}, the same dice or the coach's shortcut gave other orders."

    def test_the_orders_of_a_simulation_can_be_played_in_any_round(self, playthrough: list[PlayedRound]) -> None:
        self._needs_a_coach()
        for played in playthrough:
            views, orders = self.game.views(played.state, played.context), {}
            for seat in played.orders:
                dice = coach_dice(_SEED, played.context.round, seat)
                orders[seat] = simulated_orders(self.game, views[seat], dice)
                again = simulated_orders(self.game, views[seat], dice)
                assert again == orders[seat], f"{_when(played)}, the same dice gave other orders."
                assert _reloaded(self.game.orders_type, orders[seat]) == orders[seat], "These are not whole orders."
            outcome = self.game.resolve(played.state, orders, frozenset(), played.context, played.dice)
            assert _reloaded(self.game.state_type, outcome.state) == outcome.state, f"{_when(played)}, the state broke."

    def test_state_orders_and_events_survive_saving_and_loading(self, playthrough: list[PlayedRound]) -> None:
        for played in playthrough:
            state, events = played.outcome.state, list(played.outcome.events)
            advice = f"{_when(played)}, a value was not of its declared type, such as a list in place of a tuple."
            assert _reloaded(self.game.state_type, state) == state, advice
            assert _reloaded(list_of(self.game.event_type), events) == events, advice
            for orders in played.orders.values():
                assert _reloaded(self.game.orders_type, orders) == orders, advice

    def test_a_replay_from_the_stored_state_is_identical_in_any_order_of_sheets_and_any_language(
        self, playthrough: list[PlayedRound]
    ) -> None:
        for played in playthrough:
            state = _reloaded(self.game.state_type, played.state)
            orders = {
                seat: _reloaded(self.game.orders_type, played.orders[seat]) for seat in reversed([*played.orders])
            }
            with speaking(LANGUAGES[-1]):
                again = self.game.resolve(state, orders, frozenset(), played.context, played.dice)
            assert again == played.outcome, (
                f"{_when(played)}, the replay differs. `resolve` must roll only the dice that it is given, change "
                "nothing that it is given, not depend on the order of `orders`, and write texts with msg(), not _()."
            )

    def test_money_moves_between_accounts_and_is_never_made_or_lost(self, playthrough: list[PlayedRound]) -> None:
        categories = self.game.money.categories if self.game.money else ()
        for played in playthrough:
            expected_total = sum(played.context.cash.values())
            for entry in played.outcome.entries:
                assert entry.category in categories, f"The game's `money` does not list the category of {entry}."
                assert type(entry.amount) is int and entry.amount >= 0, f"{entry} is not a whole number from 0 up."
                assert entry.round == played.context.round, f"{_when(played)}, {entry} is for another round."
                assert entry.payer != entry.payee, f"{entry} goes from an account to itself."
                assert entry.rule.startswith(f"{self.game.key}-"), f"{entry} cites no rule such as {self.game.key}-1."
                if entry.payer == FEDERATION:
                    expected_total += entry.amount
                elif entry.payee == FEDERATION:
                    expected_total -= entry.amount
            assert sum(balances(played.context.cash, played.outcome.entries).values()) == expected_total

    def test_a_round_can_be_played_from_empty_sheets_or_none(self, playthrough: list[PlayedRound]) -> None:
        for played in playthrough:
            views = self.game.views(played.state, played.context)
            from_empty_sheets = {seat: self.game.check(views[seat], Sheet()).orders for seat in played.orders}
            from_no_sheets = {seat: self.game.default_orders(views[seat]) for seat in played.orders}
            for orders in (from_empty_sheets, from_no_sheets):
                outcome = self.game.resolve(played.state, orders, frozenset(), played.context, played.dice)
                assert isinstance(outcome.state, self.game.state_type), f"{_when(played)}, the state has another type."

    def test_every_seat_of_every_round_gets_a_workbook(self, playthrough: list[PlayedRound]) -> None:
        kinds_laid_out = set()
        for played in playthrough:
            for view in self.game.views(played.state, played.context).values():
                sheet, duty = self.game.as_issued(view), self.game.duty(view)
                assert set(duty.tables) <= set(self.game.tables), "A duty has a table that the game's `tables` lack."
                assert set(sheet.tabs) <= set(duty.tables), "`as_issued` fills in a table that the duty lacks."
                # Laying a sheet out is slow, so it is done once for each kind of duty.
                kind = (duty.title.template, duty.tables, duty.owed)
                if kind not in kinds_laid_out:
                    kinds_laid_out.add(kind)
                    form = Form()
                    self.game.lay_out(view, sheet, form)
                    missing = {table.tab for table in duty.tables} - {page.name for page in form.pages}
                    assert missing == set(), f"{_when(played)}, `lay_out` made no page for these tables."
            standings = self.game.publish(played.state, [], played.context).standings
            assert standings.rows, f"{_when(played)}, the standings list no team."

    def test_the_gazette_has_something_to_tell_of_the_leagues_own_teams(self, playthrough: list[PlayedRound]) -> None:
        reporter = self.game.reporter
        if reporter is None:
            last = playthrough[-1]
            standings = self.game.publish(last.outcome.state, last.outcome.events, last.next_context).standings
            assert standings.rows, "With no reporter, the gazette shows the standings, and they are empty."
            return
        events: list[Any] = []
        for played in playthrough:
            events += played.outcome.events
            state = played.outcome.closing or played.outcome.state
            news = reporter.news(state, played.state, events, played.next_context)
            assert news.stories, f"{_when(played)}, the gazette has no story."
            named = {team for story in news.stories for team in story.teams}
            named |= {place.team for table in news.tables for place in table.places}
            named |= {feat.team for feat in reporter.figures(state, events, played.next_context).feats}
            assert named <= played.next_context.teams.keys(), f"{_when(played)}, the gazette names an unknown team."
            if played.outcome.closing:
                events = []
                opening = reporter.news(played.outcome.state, None, events, played.next_context)
                assert opening.teams, "At the start of a season, the gazette knows no team."

    # A league on disk.

    def test_no_workbook_holds_a_secret_that_is_not_its_own(self, on_disk: TrialLeague) -> None:
        with open_record(Folder(on_disk.path), write=False) as record:
            league = record.league
        keys = {league.seat_name(seat): league.key(seat) for seat in league.seats.values()}
        secrets = {league.secret, season_dice(league.secret, 1).secret, "example.org", "Coach-", *keys.values()}
        for path in (on_disk.path / MASTER, *(on_disk.path / SITE).rglob("*.*")):
            assert _found_in(path, secrets) == set(), f"{path.name} is public, and holds a secret."
        owners = {on_disk.issued(name): name for name in keys}
        for path in (on_disk.path / OUTBOX).iterdir():
            assert _found_in(path, secrets) == {keys[owners[path]]}, f"{path.name} must hold its own key alone."

    def test_orders_not_yet_played_leave_no_trace_in_what_is_published(
        self, on_disk: TrialLeague, tmp_path: Path
    ) -> None:
        league = on_disk.copy(tmp_path / "League")
        before = league.files()
        self.send_sheets(league)
        league.run("publish")
        shutil.rmtree(league.path / INBOX)
        after = league.files()
        changed = [name for name in before | after if before.get(name) != after.get(name)]
        assert [name for name in changed if not name.startswith("private/")] == []

    def test_the_stored_rounds_come_out_the_same_when_they_are_verified(self, on_disk: TrialLeague) -> None:
        assert "came out as the record has it" in on_disk.run("verify")

    def test_the_master_passes_its_audit(self, on_disk: TrialLeague) -> None:
        on_disk.run("audit")

    def _needs_a_coach(self) -> None:
        if self.game.coach is None:
            pytest.skip("The game has no computer coach.")

    def _last_round_of_season(self, playthrough: list[PlayedRound]) -> PlayedRound:
        if not self.has_seasons:
            pytest.skip("The game has no seasons.")
        for played in playthrough:
            if played.outcome.closing:
                return played
        pytest.fail(f"No outcome of {self.most_rounds} rounds had a `closing` state. See most_rounds and has_seasons.")


def _when(played: PlayedRound) -> str:
    return f"In round {played.context.round}"


def _reloaded(kind: Any, value: object) -> Any:
    """As the record would give it back."""
    return adapter(kind).validate_json(adapter(kind).dump_json(value))


def _found_in(path: Path, secrets: Iterable[str]) -> set[str]:
    """A workbook is searched in all its parts, hidden or not."""
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(path) as archive:
            content = b"".join(archive.read(name) for name in archive.namelist())
    else:
        content = path.read_bytes()
    return {secret for secret in secrets if secret.encode() in content}


def _look_alike(words: Iterable[str]) -> list[set[str]]:
    """The groups of words that the reader could not tell apart, in some language."""
    meanings: dict[str, set[str]] = {}
    for word in words:
        for spelling in spellings(word):
            meanings.setdefault(fold(spelling), set()).add(word)
    return [group for group in meanings.values() if len(group) > 1]


def _assert_readable(table: Table) -> None:
    for name in spellings(table.tab):
        # Apple's Numbers adds " - Table 1", and a tab's name ends at 31 characters.
        assert re.fullmatch(r"[\w ]{1,20}", name), "A tab's name is at most 20 letters, digits and spaces."
    columns = (*table.columns, *table.labels)
    assert _look_alike(column.header for column in columns) == [], f"These headers of {table.tab} look alike."
    for column in columns:
        for choice, synonyms in column.choices.items():
            meanings = {column.words[fold(word)] for word in (*spellings(choice), *synonyms)}
            assert meanings == {choice}, f"In the column {column.header}, a word for {choice} means something else too."
