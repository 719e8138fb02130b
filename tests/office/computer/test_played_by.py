"""Teams that the computer plays from the start."""

import re
import zipfile
from datetime import timedelta

import pytest

from league_xl.core.dice import season_dice
from league_xl.games import GAMES
from tests.support.books import editing
from tests.support.computer import key_of, last_round, played_by, recorded, with_computers, workbooks
from tests.support.evenings import evening
from tests.support.league import League, run
from tests.support.mail import NOON, drafts
from tests.support.seasons import LEAGUES, SHORT


@pytest.fixture(scope="module")
def _alone(tmp_path_factory):
    league = League.ready(tmp_path_factory.mktemp("alone") / "Amis")
    played_by(league, "computer", "Nîmes", "Brest", "Metz")
    league.type_rows("House rules", ("Prompt", "sheet in time", 1, None, "cash", 7))
    league.set_rules(auction_rounds=1)
    league.ok("start", "--seed", 1)
    return league


@pytest.fixture
def alone(_alone, tmp_path):
    """Lyon against three of the computer's clubs, whose rows still have their addresses."""
    return _alone.copy(tmp_path / "Amis")


@pytest.fixture
def resting(tmp_path):
    """A soule league of three, in which the one captain has no match this round."""
    league = with_computers(tmp_path / "Amis", "soule", ["Lyon"], ["Brest", "Metz"])
    league.set_rules(turns_per_round="all", meetings=2)
    league.ok("start", "--seed", 1)
    while "Next: league-xl round" not in " ".join(league.play().split()):
        assert league.last_round < 3
    return league


def set_deadline(league, moment):
    with league.office() as office:
        office.add("Calendar", "Round", (league.last_round + 1, f"{moment:%Y-%m-%d %H:%M}"))


@pytest.mark.parametrize("words", ["Computer", " ORDINATEUR ", "l\u2019ordinateur", "the computer", "ordi", "IA"])
def test_the_cell_is_read_as_people_type_it(blank, words):
    with blank.office() as office:
        office.add("Teams", "Team", ("Lyon",), ("Metz",), ("Pau",))
    played_by(blank, words, "Metz")
    played_by(blank, "Humain", "Pau")
    assert (blank.codes(), blank.check()["computer"]) == ([], ["Metz"])


def test_any_other_word_is_an_error_at_its_cell(alone):
    played_by(alone, "compter", "Metz")
    with alone.office() as office:
        cell = office.cell("Teams", "Team", "Metz", "Played by").coordinate
    assert [place for _code, *place in alone.problems()] == [["Teams", cell]]
    assert "Metz" in alone.check()["computer"]


@pytest.mark.parametrize("header", [None, "Played"])
def test_an_office_without_the_column_has_no_computer(league, header):
    with league.office() as office:
        office.cell("Teams", "Team", "Lyon", "Played by").value = header and 12
        office.headers("Teams", "Team")["Played by"].value = header
    assert league.codes() == []
    assert "computer" not in league.check()
    assert len(league.check()["missing"]) == 4


def test_only_the_person_has_a_workbook_and_mail_and_owes_a_sheet(alone):
    assert workbooks(alone) == ["lyon"]
    assert alone.check() == {"problems": [], "missing": ["Lyon"], "computer": ["Nîmes", "Brest", "Metz"]}
    assert re.search(r"Metz\s+played by the computer", alone.ok("status"))
    assert "The computer plays: Nîmes, Brest, Metz." in alone.ok("check")
    alone.ok("mail send", "--remind")
    assert {mail["To"] for mail in drafts(alone)} == {"c0@example.org"}
    assert "it gets no mail" in alone.ok("mail send", "--again", "Metz")
    assert "Metz" not in alone.refused("round")


def test_autofill_leaves_its_teams_alone(alone):
    assert "the computer plays them anyway: Metz." in alone.ok("autofill", "--team", "metz")
    assert list(alone.inbox.iterdir()) == []
    alone.ok("autofill")
    assert [path.name for path in alone.inbox.iterdir()] == ["computer-lyon-r01.xlsx"]


def test_it_plays_in_earnest_and_is_neither_blamed_nor_rewarded(alone):
    game = GAMES["football"]
    secret, views = recorded(
        alone,
        lambda record: (record.league.secret, game.views(record.state, record.league.context(1, record.last.cash))),
    )
    with alone.reply("Lyon"):
        pass
    assert "Default orders" not in alone.ok("round")
    step, data = last_round(alone)
    for seat in (2, 3, 4):
        sheet = game.coach.fill_in(views[seat], season_dice(secret, 1).at("computer", 1, seat), True)
        assert data.orders[seat] == game.check(views[seat], sheet).orders
    assert (step.missed, step.alerts) == ((), ())
    assert [row["To"] for row in alone.master().rows("Ledger", "Entry") if "Prompt" in row["Note"]] == ["Lyon"]
    alone.ok("audit")


@pytest.mark.slow
def test_its_orders_are_the_same_after_an_undo_whatever_the_person_sends(alone):
    with alone.reply("Lyon"):
        pass
    alone.ok("round")
    _step, first = last_round(alone)
    alone.ok("undo", "--reason", "A slip")
    with alone.reply("Lyon", "other") as sheet:
        sheet.points("Motivation", FW=3)
    alone.ok("round", "--accept", "inbox/other.xlsx")
    _step, again = last_round(alone)
    assert [seat for seat in first.orders if first.orders[seat] != again.orders[seat]] == [1]


@pytest.mark.slow
def test_a_restored_league_catches_up_with_the_same_orders(alone, tmp_path):
    with zipfile.ZipFile(max((alone.path / "private/backups").iterdir())) as backup:
        backup.extractall(tmp_path / "restored")
    restored = League(tmp_path / "restored")
    restored.inbox.mkdir(exist_ok=True)
    for round_ in (1, 2):
        with alone.reply("Lyon"):
            pass
        (restored.inbox / f"{round_}.xlsx").write_bytes((alone.inbox / "Lyon.xlsx").read_bytes())
        alone.ok("round")
    restored.ok("round")
    restored.ok("round")
    assert last_round(restored)[1] == last_round(alone)[1]


def test_the_master_and_the_site_say_who_plays(alone):
    assert alone.master().label("Summary", "Played by the computer").value == "Nîmes, Brest, Metz"
    pages = {path.name: path.read_text("utf-8") for path in (alone.path / "site/teams").iterdir()}
    counts = sorted(page.count("Played by the computer") for page in pages.values())
    assert counts == [0, 1, 1, 1, 3]


def test_a_new_office_has_the_column_filled_in(alone):
    alone.renew_office()
    with alone.office() as office:
        assert [row["Played by"] for row in office.rows("Teams", "Team")] == [None, *["computer"] * 3]
    assert alone.check()["problems"] == []


def test_a_captain_who_has_an_address_is_mailed_his_workbook_though_he_rests(resting):
    with resting.office() as office:
        office.cell("Teams", "Team", "Lyon", "Email").value = "c0@example.org"
    assert "They have no orders to give" in " ".join(resting.ok("publish").split())


def test_a_round_with_orders_for_the_computer_alone_needs_no_force(resting):
    before = resting.last_round
    resting.ok("round")
    assert resting.last_round == before + 1
    assert "[nothing-received]" in resting.refused("round")


@pytest.mark.slow
def test_such_a_round_waits_for_its_deadline(resting):
    set_deadline(resting, NOON + timedelta(days=3650))
    assert "[computers-round-early]" in resting.refused("round")
    before = resting.last_round
    assert "the deadline has not passed" in evening(resting, "no", "1").text
    assert resting.last_round == before
    resting.ok("round", "--force")


@pytest.mark.slow
def test_the_evening_plays_such_a_round_on_one_yes(resting):
    before = resting.last_round
    assert "The round is ready." in evening(resting, "yes").text
    assert resting.last_round == before + 1


@pytest.mark.slow
def test_an_auction_waits_for_the_persons_bids_as_in_any_league(alone):
    while "Auction" not in alone.master().label("Summary", "Next").value:
        alone.play()
    assert "[nothing-received]" in alone.refused("round")
    early = alone.copy(alone.path.parent / "early")
    set_deadline(early, NOON + timedelta(days=3650))
    assert "may still come from: Lyon." in " ".join(early.refused("round").split())
    assert "nobody owes a sheet" in evening(alone, "no", "2").text
    assert "Auction" not in alone.master().label("Summary", "Next").value


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_computers_alone_play_a_season_take_in_a_newcomer_and_can_be_checked(game, tmp_path):
    league = with_computers(tmp_path / "Amis", game, computers=["Lyon", "Metz"])
    league.set_rules(**SHORT[game])
    if game == "f1":
        with league.office() as office:
            office.book["Races"].delete_rows(6, 99)
    league.ok("start", "--seed", 2)
    league.ok("round")
    league.ok("round")
    with league.office() as office:
        office.add("Teams", "Team", ("Pau",))
    played_by(league, "computer", "Pau")
    while not (league.path / "master-season-1.xlsx").exists():
        league.ok("round")
        assert last_round(league)[0].missed == ()
    league.ok("round")
    assert 3 in last_round(league)[1].orders
    assert league.master().label("Summary", "Played by the computer").value == "Lyon, Metz, Pau"
    assert "Pau" in league.master().text("Standings")
    assert workbooks(league) == []
    assert not list(league.path.glob("private/received/*/*"))
    league.ok("verify")
    exported = tmp_path / "season.json"
    league.ok("verify", "--export", exported)
    assert run("verify", exported, "--master", league.path / "master-season-1.xlsx").exit_code == 0


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_one_person_plays_in_french(game, tmp_path):
    league = with_computers(tmp_path / "Amis", game, ["Lyon"], ["Metz"], language="fr")
    with league.office() as office:
        assert office.cell("Équipes", "Équipe", "Metz", "Joué par").value == "ordinateur"
    assert "L'ordinateur dirige\u00a0: Metz." in league.ok("start", "--seed", 1)
    league.play()
    league.play()
    assert "jouée par l'ordinateur" in league.ok("status")
    assert league.master().label("Résumé", "Joué par l'ordinateur").value == "Metz"
    assert set(last_round(league)[1].orders) == {1, 2}


@pytest.mark.slow
def test_someone_alone_fills_in_the_outboxs_workbook_and_says_yes(tmp_path):
    league = with_computers(tmp_path / "Amis", "f1", ["Lyon"], ["Metz"])
    with league.office() as office:
        next(cell for row in office.book["Races"] for cell in row if cell.value == "Mode").offset(1, 0).value = "table"
    league.ok("start", "--seed", 1)
    league.ok("autofill")
    [filled] = league.inbox.iterdir()
    with editing(filled, league.issued("Lyon")):
        filled.unlink()
    assert evening(league, "yes", "yes").questions[-1] == "Play round 0? (yes/no)"
    league.play()
    # The results of a race at a table are nothing that the computer can give.
    assert league.check()["missing"] == ["Game master"]
    league.refused("round")


@pytest.mark.slow
@pytest.mark.parametrize("backup", sorted(LEAGUES.glob("*-format-1.zip")), ids=lambda path: path.stem)
def test_a_league_from_an_older_version_can_give_a_team_to_the_computer(backup, tmp_path):
    with zipfile.ZipFile(backup) as archive:
        archive.extractall(tmp_path / "Amis")
    league = League(tmp_path / "Amis")
    league.ok("publish")
    league.renew_office()
    played_by(league, "computer", "Lyon")
    league.play()
    step, data = last_round(league)
    assert 1 in step.exempt
    assert 1 in data.orders
    assert "lyon" not in workbooks(league)
    league.ok("verify")


@pytest.mark.parametrize("words", ["computer", "Ordinateur", "l'ordi", "The Computer"])
def test_the_computer_typed_as_a_coach_is_refused_before_the_start(tmp_path, words):
    league = with_computers(tmp_path / "Amis", "soule", ["Lyon", "Pau"], ["Metz"])
    with league.office() as office:
        for team in ("Pau", "Metz"):
            office.cell("Teams", "Team", team, "Coach").value = words
        office.cell("Teams", "Team", "Lyon", "Coach").value = "Jordi"
        cell = office.cell("Teams", "Team", "Pau", "Coach").coordinate
    assert [(problem["code"], problem["cell"]) for problem in league.check()["problems"]] == [
        ("computer-as-coach", cell)
    ]
    league.refused("start")


def test_the_computer_typed_over_a_coach_stops_no_key(league):
    key = key_of(league, 4)
    with league.office() as office:
        office.cell("Teams", "Team", "Metz", "Coach").value = "ordinateur"
    assert "Played by" in league.refused("publish")
    assert key_of(league, 4) == key


def test_someone_alone_can_play_the_orders_that_his_workbook_came_with(tmp_path):
    league = with_computers(tmp_path / "Amis", "soule", ["Lyon"], ["Metz"])
    league.ok("start", "--seed", 1)
    league.ok("autofill")
    league.ok("round")
    with editing(league.issued("Lyon"), league.issued("Lyon")):
        pass
    assert "only-saved" in league.codes("warning")
    assert "Your workbook is in" in evening(league, "yes", "yes").text
    assert last_round(league)[0].missed == ()
