"""A game master who does things at random, and puts right whatever the tool refuses, as its message tells him."""

import re
import shutil
import sys
import tempfile
from itertools import count
from pathlib import Path

from hypothesis import event, note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from league_xl.games import GAMES
from league_xl.office.commands.autofill import autofill
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record
from league_xl.sheets.workbooks.rulings_tabs import verbs_of
from tests.support.books import Book
from tests.support.league import FIRST_ROW, League
from tests.support.seasons import SHORT

ANY = st.integers(0, 999)
_SEASONS = 2
_LONGEST_SEASON = 30
_MOST_CORRECTIONS = 12


def pick(items, number):
    items = list(items)
    return items[number % len(items)]


class GameMaster(RuleBasedStateMachine):
    def __init__(self, game):
        super().__init__()
        self.game = GAMES[game]
        self.scratch = tempfile.TemporaryDirectory()
        self.numbers = count(1)
        self.league = self.verified = None

    @initialize(
        teams=st.integers(2, 4),
        divisions=st.integers(1, 2),
        seed=ANY,
        rounds=st.integers(0, 4),
        season=st.sampled_from([None, 15]),
    )
    def start(self, teams, divisions, seed, rounds, season):
        league = League.new(Path(self.scratch.name, "Amis"), self.game.key)
        with league.office() as office:
            for n in range(teams):
                division = 1 + n % divisions if teams == 4 and self.game.has_divisions else 1
                office.add("Teams", "Team", (self.new_name(), "Coach", None, division))
            if season:
                office.label("League", "Season").value = season
                office.add("Honours", "Season", (season - 1, "Champion", "Long gone"))
            if "Races" in office.book.sheetnames:
                office.book["Races"].delete_rows(FIRST_ROW + 2, 99)
        league.set_rules(**SHORT[self.game.key])
        league.ok("start", "--seed", seed)
        self.league = league
        self.play(rounds)

    # Playing.

    @rule(rounds=st.integers(1, 2), coaches=st.sampled_from(["trade", "stand in", "absent"]), new_office=st.booleans())
    def play(self, rounds=1, coaches="trade", new_office=False):
        for _round in range(rounds):
            options = ("--accept", "office.xlsx") if new_office else ()
            self.put_right(*options)
            if coaches != "absent":
                autofill(Folder(self.league.path), trades=coaches == "trade")
            elif self.league.outbox.joinpath(f"game-master-r{self.recorded().last.next_round:02}.xlsx").exists():
                self.league.ok("autofill", "--team", "Game master")
            before = self.recorded().last.next_round
            self.league.ok("round", "--use-defaults", "--force", *options)
            assert self.league.last_round == before

    @precondition(lambda self: self.season() <= _SEASONS)
    @rule(coaches=st.sampled_from(["trade", "absent"]))
    def finish_the_season(self, coaches):
        season = self.season()
        for _round in range(_LONGEST_SEASON):
            self.play(coaches=coaches)
            if self.season() > season:
                event("a season ended")
                return

    @rule()
    def publish(self):
        self.league.ok("publish")

    @precondition(lambda self: self.recorded().last.round is not None)
    @rule(rounds=st.integers(1, 3), then=st.sampled_from(["nothing", "replay", "replay with the office"]))
    def undo(self, rounds, then):
        season = self.season()
        for _round in range(rounds):
            if self.recorded().last.round is not None:
                self.league.ok("undo", "--reason", "A test")
        if self.season() < season:
            event("an undo crossed a season's end")
        if then != "nothing":
            self.play(rounds, new_office=then == "replay with the office")

    @rule(backup=ANY, with_todays_office=st.booleans())
    def restore(self, backup, with_todays_office):
        old = self.league.path
        season = self.season()
        self.league = League(Path(self.scratch.name, f"restored-{next(self.numbers)}"))
        shutil.unpack_archive(pick(sorted((old / "private/backups").iterdir()), backup), self.league.path)
        if with_todays_office:
            shutil.copy(old / "office.xlsx", self.league.path)
        self.put_right()
        self.league.ok("publish")
        if self.season() < season:
            event("a restore crossed a season's end")

    @rule()
    def lose_the_office(self):
        (self.league.path / "office.xlsx").unlink()
        self.league.renew_office()

    # Editing the office.

    @rule(division=st.sampled_from([None, 1, 2, 3]))
    def add_a_team(self, division=None):
        self.add_team(self.new_name(), division if self.game.has_divisions else None)

    @rule(row=ANY, change=st.sampled_from(["leaves", "stays", "vacant", "new coach", "deleted"]))
    def change_a_team(self, row, change):
        with self.league.office() as office:
            tab = office.book["Teams"]
            number = pick([cell.row for cell in tab["A"][FIRST_ROW - 1 :] if cell.value], row)
            column = {name: cell.column for name, cell in office.headers("Teams", "Team").items()}
            if change == "deleted":
                tab.delete_rows(number)
            elif change in ("leaves", "stays"):
                tab.cell(number, column["Leaves"]).value = "yes" if change == "leaves" else None
            else:
                tab.cell(number, column["Coach"]).value = "Vacant" if change == "vacant" else self.new_name()

    @rule(which=ANY, choice=ANY)
    def change_a_setting(self, which, choice):
        setting = pick(self.game.settings, which)
        values = setting.allowed
        if isinstance(setting.default, int):
            low, high = setting.allowed
            values = [low, min(high, setting.default + 1), min(high, 2 * setting.default), high + 1]
        note(f"{setting.key} = {pick(values, choice)}")
        self.league.set_rules(**{setting.key: pick(values, choice)})

    @precondition(lambda self: self.game.figure_tables)
    @rule(which=ANY, level=ANY, choice=ANY)
    def give_a_figure(self, which, level, choice):
        table = pick(self.game.figure_tables, which)
        (first, last), (low, high) = table.levels, table.values
        row = (table.key, pick(range(first, last + 1)[:8], level), pick([low, min(high, low + 2), high + 1], choice))
        note(f"Tables: {row}")
        self.have_tab("Tables")
        with self.league.office() as office:
            office.add("Tables", "Table", row)

    @precondition(lambda self: self.game.facts)
    @rule(name=st.sampled_from("ABC"), fact=ANY, least=st.none() | st.integers(0, 2), cash=st.booleans(), amount=ANY)
    def give_a_house_rule(self, name, fact, least, cash, amount):
        """One that has the same name is replaced."""
        gives, amounts = ("cash", [-500, -5, 20]) if cash else ("league points", [-2, 1, 3])
        row = (name, pick(self.game.facts, fact).name, least, None, gives, pick(amounts, amount))
        note(f"House rules: {row}")
        self.have_tab("House rules")
        with self.league.office() as office:
            others = [tuple(other.values()) for other in office.rows("House rules", "Name") if other["Name"] != name]
        self.league.type_rows("House rules", *others, row)

    @rule(name=st.sampled_from(["Tables", "House rules"]), whole=st.booleans())
    def delete_rules_of_the_league(self, name, whole):
        with self.league.office() as office:
            if name in office.book.sheetnames and whole:
                del office.book[name]
            elif name in office.book.sheetnames:
                office.book[name].delete_rows(FIRST_ROW)

    @precondition(lambda self: self.game.office.tabs)
    @rule(which=ANY, row=ANY, column=ANY, other=st.none() | ANY)
    def change_a_tab_of_the_game(self, which, row, column, other):
        """A row goes, or a cell takes another row's value or another of its choices."""
        table = pick(self.game.office.tabs, which).table
        with self.league.office() as office:
            tab = office.book[table.tab]
            rows = [cells for cells in tab.iter_rows(min_row=FIRST_ROW) if cells[0].value is not None]
            at = column % len(table.columns)
            if rows and other is None:
                tab.delete_rows(pick(rows, row)[0].row)
            elif rows:
                pick(rows, row)[at].value = pick(table.columns[at].choices or [r[at].value for r in rows], other)

    @rule(verb=ANY, team=ANY, other=ANY, figure=st.integers(0, 12), rounds_ago=st.none() | st.integers(-2, 2))
    def give_a_ruling(self, verb, team, other, figure, rounds_ago):
        recorded = self.recorded()
        verb = pick(verbs_of(self.game), verb)
        names = [member.team.name for member in recorded.league.members.values()]
        name, other_name = pick(names, team), pick(names, other)
        header = self.game.rulings.corrections[0].header
        squad = [row[header] for row in self.league.master().table("Rosters", "Team") if row["Team"] == name]
        player = pick(squad or ["Nobody"], other)
        subject, value = {
            "fine": (None, 40 * figure),
            "grant": (None, 40 * figure),
            "pay": (other_name, 40 * figure),
            "correct": (player, f"{pick(self.game.rulings.corrections[1:], other).header} {figure}"),
            "move": (player, other_name),
            "award": (1, figure) if self.game.key == "f1" else (None, pick([f"{figure % 4}-1", "both lose"], other)),
            "points": (None, figure - 6),
            "waive": (player, None),
            "rename": (None, self.new_name()),
        }.get(verb, (None, None))
        round_ = None if rounds_ago is None else max(0, recorded.last.next_round - rounds_ago)
        if round_ is None and verb in ("award", "excuse"):
            round_ = recorded.last.round or 0
        note(f"{name}, {verb}, {subject}, {value}, round {round_}")
        self.league.rule(name, str(verb), subject, value, f"Reason {next(self.numbers)}", round_)

    @rule(team=ANY)
    def withdraw_a_team(self, team):
        name = pick(self.recorded().league.members.values(), team).team.name
        self.league.rule(name, "withdraw", reason=f"Reason {next(self.numbers)}")

    # What must hold.

    @invariant()
    def the_league_can_go_on_and_its_record_holds(self):
        self.put_right()
        record = (self.league.path / "private/league.db").read_bytes()
        if record != self.verified:
            self.league.ok("verify")
            self.league.ok("audit")
            self.verified = record

    @invariant()
    def no_team_that_has_left_is_in_the_table(self):
        gone = {member.team.name for member in self.recorded().league.members.values() if member.team.left}
        assert gone & {row["Team"] for row in self.league.master().table("Standings", "Team")} == set()

    def teardown(self):
        """A change that was accepted may do its harm only when the season ends."""
        if self.league and sys.exception() is None:
            self.finish_the_season("absent")
            self.play()
            self.the_league_can_go_on_and_its_record_holds()
        self.scratch.cleanup()

    def put_right(self, *options):
        """Errors in coaches' sheets are left to --use-defaults. Any other must be in the office, and say where."""
        for _correction in range(_MOST_CORRECTIONS):
            errors = [problem for problem in self.league.check(*options)["problems"] if problem["severity"] == "error"]
            errors = [problem for problem in errors if not (problem["file"] or "").startswith("inbox/")]
            if not errors:
                return
            note(f"refused: {errors}")
            assert all(problem["file"] == "office.xlsx" and problem["tab"] for problem in errors)
            self.league.refused("round", "--use-defaults", "--force", *options)
            event(f"refused: {errors[0]['code']}")
            self.correct(errors[0])
        raise AssertionError(f"the league is stuck: {errors}")

    def correct(self, problem):
        named = re.findall(r'"(.+?)"', problem["message"])
        if problem["code"] == "too-few-teams":
            self.add_a_team()
        elif problem["code"] in ("team-removed", "team-renamed"):
            self.add_team(named[-1] if problem["code"] == "team-removed" else named[1])
        elif problem["tab"] in ("Teams", "Rulings"):
            with self.league.office() as office:
                tab = office.book[problem["tab"]]
                tab.delete_rows(tab[problem["cell"]].row)
        elif problem["tab"] == "Rules" and problem["code"] != "rule-conflict":
            settings = self.recorded().league.settings
            self.league.set_rules(**{setting.key: settings[setting.key] for setting in self.game.settings})
        else:
            self.league.renew_office()

    def have_tab(self, name):
        if name not in Book(self.league.path / "office.xlsx").book.sheetnames:
            self.league.renew_office()

    def add_team(self, name, division=None):
        with self.league.office() as office:
            office.add("Teams", "Team", (name, "Coach", None, division))

    def new_name(self):
        return f"Name {next(self.numbers)}"

    def recorded(self):
        with open_record(Folder(self.league.path), write=False) as record:
            # They are read now, while the record is open.
            assert record.league and record.last
            return record

    def season(self):
        return 1 + len(list(self.league.path.glob("master-season-*.xlsx")))
