"""Past editions, and what a round reads of the league's past, in every game."""

import html
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from league_xl.games import GAMES
from league_xl.office.output.gazettes import gazette_of, history_before, round_facts
from league_xl.office.storage.folder import RECORD, Folder
from league_xl.office.storage.record import Record, open_record
from tests.support.league import SQUAD, TEAMS, League, all_xml
from tests.support.seasons import play, short_season


@pytest.fixture(scope="module", params=GAMES)
def second_season(request, tmp_path_factory):
    """Two rounds into it."""
    league = short_season(tmp_path_factory.mktemp("editions") / "Amis", request.param)
    play(league)
    play(league)
    return league


@pytest.fixture
def league(second_season, tmp_path):
    return second_season.copy(tmp_path / "Amis")


def editions(league):
    return {int(path.stem[6:]): path.read_bytes() for path in (league.path / "site/gazette").glob("round-*.html")}


@pytest.mark.slow
def test_every_round_has_its_edition(second_season):
    assert sorted(editions(second_season)) == list(range(second_season.last_round + 1))


def test_lost_editions_are_written_again_as_they_were(league, second_season):
    shutil.rmtree(league.path / "site")
    league.ok("publish")
    assert editions(league) == editions(second_season)


def test_an_undo_takes_its_edition_back_and_leaves_the_others(league):
    before = editions(league)
    last = max(before)
    league.ok("undo", "--reason", "A mistake")
    after = editions(league)
    assert sorted(after) == list(range(last))
    assert [round_ for round_ in range(last - 1) if after[round_] != before[round_]] == []


def test_a_round_reads_and_writes_nothing_of_earlier_seasons(league, monkeypatch):
    """This is what keeps a round's cost flat as the league ages."""
    read, written = [], []
    events, read_file, write = Record.events, Folder.read, Folder.write
    monkeypatch.setattr(Record, "closing", None)
    monkeypatch.setattr(
        Record, "events", lambda self, season, *rest: read.append(season) or events(self, season, *rest)
    )
    monkeypatch.setattr(Folder, "read", lambda self, name, *rest: read.append(name) or read_file(self, name, *rest))
    monkeypatch.setattr(Folder, "write", lambda self, name, *a, **k: written.append(name) or write(self, name, *a, **k))
    league.ok("publish")
    assert 1 not in read
    assert [name for name in read if "gazette/round-" in str(name)] == []
    assert [name for name in written if "gazette/round-" in name] == [f"site/gazette/round-{league.last_round:02}.html"]


def test_a_season_that_kept_no_history_gives_the_same_one(second_season, monkeypatch):
    """Version 0.1.0 kept none."""
    opening = Record.opening
    with open_record(Folder(second_season.path), write=False) as record:
        stored = history_before(record, 2)
        monkeypatch.setattr(Record, "opening", lambda self, season: replace(opening(self, season), history=None))
        assert history_before(record, 2) == stored
    assert stored.records
    assert stored.head_to_head[1][2].won == stored.head_to_head[2][1].lost


@pytest.mark.slow
def test_closed_books_leave_no_trace_on_the_site_or_in_a_rivals_workbook(tmp_path):
    """Two leagues differ only in one club's cash and the level of its second keeper. Each rival meets that club."""

    def published(folder, cash, level):
        league = League.new(folder / "Amis")
        with league.office() as office:
            office.add("Teams", "Team", *[(team,) for team in TEAMS])
            office.cell("Teams", "Team", "Lyon", "Cash").value = cash
            squads = [[team, *player] for team in TEAMS for player in SQUAD]
            squads[1][-1] = level
            office.add("Rosters", "Team", *squads)
        league.set_rules(closed_books="yes")
        league.ok("start", "--seed", 1)
        texts = []
        for _round in range(3):
            # The digest is that of the ledger under a secret key, and is meant to be published.
            digest = league.master().label("Summary", "Ledger digest").value
            site = {name: data.decode() for name, data in league.files().items() if name.startswith("site/")}
            texts.append({name: text.replace(digest, "") for name, text in site.items() if "round-" not in name})
            texts.append([all_xml(league.issued(team)) for team in TEAMS[1:]])
            # Left to autofill, the club's own line-up could depend on that keeper.
            with league.reply("Lyon"):
                pass
            league.play()
        return texts

    assert published(tmp_path / "poor", 300, 1) == published(tmp_path / "rich", 900, 2)


def test_the_list_of_editions_has_each_headline_through_an_undo_and_a_lost_table(league):
    def check_the_list():
        with open_record(Folder(league.path), write=False) as record:
            gazettes = [gazette_of(record, round_facts(record, place)) for place in record.rounds]
        boxes = html.unescape((league.path / "site/gazette/index.html").read_text("utf-8")).split("<b>Round ")[1:]
        for gazette, box in zip(reversed(gazettes), boxes, strict=True):
            assert gazette.stage in box
            assert gazette.headline in box

    league.ok("undo", "--reason", "A mistake")
    check_the_list()
    # Version 0.1.0 had neither that table nor any edition.
    with closing(sqlite3.connect(league.path / RECORD)) as connection:
        connection.execute("DROP TABLE headlines")
    shutil.rmtree(league.path / "site")
    league.ok("publish")
    check_the_list()
