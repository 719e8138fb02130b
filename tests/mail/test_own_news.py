"""What a coach's mail and workbook tell him of his own round."""

import subprocess
from dataclasses import replace
from datetime import datetime

import pytest

from league_xl.core.competition.points import Ending
from league_xl.core.gazette.edition import Gazette
from league_xl.core.gazette.history import Balance, History
from league_xl.core.gazette.news import LeagueTable, Meeting, News, Outing, Place, Story, TeamSeason
from league_xl.core.gazette.phrases import sentence
from league_xl.core.i18n import msg, speaking
from league_xl.core.round import GAME_MASTER, Duty, Note, Team
from league_xl.office.output import output_files
from league_xl.office.output.team_news import MOST_PLACES, team_news
from league_xl.office.post import attached_masters
from league_xl.office.post.opening_lines import opening_lines
from league_xl.sheets.workbooks.news_tabs import Article
from league_xl.sheets.workbooks.order_sheet import Cover, order_sheet
from tests.support.books import Book
from tests.support.league import TEAMS
from tests.support.mail import NOON, attachments, body, drafts, put, receipts, sheet

MATCH = Meeting(3, "Matchday 3", 1, 2, (2, 1), endings=(Ending.WIN, Ending.LOSS))
STORY = Story(
    sentence("", "Lyon on top"), [sentence("", "Lyon won."), sentence("", "It was close.")], 50, (1, 2), MATCH
)
WON = Outing(3, "Matchday 3", 2, "at home", "2 - 1", Ending.WIN, "W")
COMING = Outing(4, "Matchday 4", 3, "away from home")
TABLE = LeagueTable(
    "Standings", ("GD", "GD"), [Place(1, 3, 5, "+2", 3), Place(3, 2, 4, "+1", 1), Place(2, 3, 1, "-3", 3)]
)
NEWS = News([STORY], [TABLE], teams={1: TeamSeason([WON], COMING), 2: TeamSeason(), 3: TeamSeason()})


def gazette(news=NEWS, **changes):
    teams = {n: Team(n, name) for n, name in enumerate(TEAMS, 1)}
    plain = Gazette(
        *("Amis", "Football", 1, 3, "Matchday 3", teams, {}, news, (), History(), (), (), ()),
        *(False, 4, "Matchday 4", None, "", ()),
    )
    return replace(plain, **changes)


def facts(edition, team=1):
    """The lines of the opening that have a label."""
    return [line for line in opening_lines(edition, team) if ":" in line or line.startswith("You ")]


def lyons_season(*outings, next=None):
    return replace(NEWS, teams={1: TeamSeason(outings, next)})


def test_a_mail_opens_with_the_headline_the_result_the_place_the_opponent_and_the_deadline():
    edition = gazette(deadline=datetime(2027, 1, 1, 20, 5), zone="Europe/Paris")
    assert opening_lines(edition, 1) == [
        *("Lyon on top", ""),
        "Your result: won 2 - 1 against Nîmes (Matchday 3, at home).",
        "Your place: 1st of 3, 5 points, up 2 places.",
        "Next opponent: Brest (Matchday 4, away from home).",
        *("Deadline: Friday 1 January 2027 at 20:05 (Europe/Paris).", ""),
        *("Lyon won. It was close.", ""),
    ]
    with speaking("fr"):
        french = facts(edition)
    assert "1er sur 3, 5 points, 2 places gagnées" in french[1]
    assert "vendredi 1er janvier 2027" in french[3]


def test_a_team_that_rested_is_told_so_and_gets_no_other_teams_story():
    assert opening_lines(gazette(), 3) == [
        *("You had no match in round 3.", "Your place: 2nd of 3, 4 points, down 1 place.", "")
    ]


def test_a_break_repeats_no_result_and_names_the_round_of_the_next_match():
    news = replace(lyons_season(WON, next=replace(COMING, round=6)), stories=[replace(STORY, teams=(), meeting=None)])
    assert facts(gazette(news, round=4, next_round=5))[1:] == [
        "Next opponent: Brest (Matchday 4, away from home, in round 6)."
    ]


def test_a_match_under_way_has_its_score_and_is_not_the_next():
    lines = facts(gazette(lyons_season(next=replace(COMING, result="10 - 30 (turn 4 next)"))))
    assert lines[0] == "Your match is under way: 10 - 30 against Brest (turn 4 next, Matchday 4, away from home)."
    assert len(lines) == 2


def test_a_match_that_ended_in_an_earlier_round_is_not_told_again():
    news = replace(lyons_season(WON), stories=[replace(STORY, weight=1)])
    assert opening_lines(gazette(news, round=4), 1)[0] == "You had no match in round 4."


def test_a_race_has_its_circuit():
    news = lyons_season(Outing(3, "Race 3", None, "The Park", "2nd, 9th"), next=Outing(4, "Race 4", None, "The Port"))
    result, _place, coming = facts(gazette(news))
    assert (result, coming) == ("Your result: 2nd, 9th (Race 3, The Park).", "Next race: The Port (Race 4).")


def test_a_seasons_last_round_gives_the_final_place():
    assert "Your final place in season 1: 3rd of 3, 1 point." in facts(gazette(season_over=True), 2)


def test_before_any_match_there_is_no_place():
    table = replace(TABLE, places=[Place(team, 0, 0, "0", None) for team in (1, 2, 3)])
    edition = gazette(replace(lyons_season(next=COMING), stories=(), tables=[table]), round=None)
    assert facts(edition) == ["Next opponent: Brest (Matchday 4, away from home)."]
    assert {row[1] for row in team_news({"en": edition}, 1, "en").table.rows} == {None}


def test_a_game_with_no_reporter_gives_the_next_opponent_and_no_new_tab():
    edition = gazette(News(coming=[Meeting(4, "Day 4", 3, 1)]))
    assert opening_lines(edition, 1) == ["Next opponent: Brest (Day 4, away from home).", ""]
    news = team_news({"en": edition}, 1, "en")
    assert (news.articles, news.table, news.opponent) == ([], None, None)


def test_the_game_masters_workbook_has_the_lead_story_alone():
    news = team_news({"en": gazette()}, GAME_MASTER, "en")
    assert ([article.headline for article in news.articles], news.table, news.opponent) == (["Lyon on top"], None, None)


def test_the_record_against_the_next_opponent_is_the_teams_own():
    history = History(head_to_head={1: {3: Balance(2, 0, 1)}, 3: {1: Balance(1, 0, 2)}})
    opponent = team_news({"en": gazette(history=history)}, 1, "en").opponent
    assert opponent.lines[-1].endswith("won 2, drawn 0, lost 1.")


@pytest.mark.parametrize("rank", [1, 4, 15, 40, 80])
def test_a_long_table_is_cut_to_the_leaders_and_the_teams_neighbours(rank):
    teams = {n: Team(n, f"Team {n}") for n in range(1, 81)}
    news = News(tables=[replace(TABLE, places=[Place(n, 1, 80 - n, "0", None) for n in teams])])
    table = team_news({"en": gazette(news, teams=teams)}, rank, "en").table
    ranks = [row[1] for row in table.rows]
    assert len(set(ranks)) == len(ranks) == MOST_PLACES
    assert {1, 2, 3, max(1, rank - 1), min(80, rank + 1)} <= set(ranks)
    assert [table.rows[n][0] for n in table.strong] == [f"Team {rank}"]


def test_the_report_opens_with_the_story_and_the_log_has_the_rolls_of_each_round(tmp_path):
    notes = [Note("Dice", msg("Rolls 6"), detail=True), Note("Money", msg("You are rich"))]
    notes += [Note("Dice", msg("Rolls 1"), detail=True, earlier=2), Note("Money", msg("You were poor"), earlier=2)]
    cover = Cover("Amis", "Lyon", "KEY", 4, msg("Stage"), None, Duty(msg("Rest")))
    (tmp_path / "a.xlsx").write_bytes(
        order_sheet(cover, notes, lambda _form: None, team_news({"en": gazette()}, 1, "en"))
    )
    book = Book(tmp_path / "a.xlsx", values=True)
    report, log = book.text("Report"), book.text("Log")
    in_order = [report.index(words) for words in ("Lyon on top", "It was close", "rich", "Round 2, in case", "poor")]
    assert in_order == sorted(in_order)
    assert log.index("Rolls 6") < log.index("Round 2, in case") < log.index("Rolls 1")
    assert "Rolls" not in report and "rich" not in log


def test_after_a_real_round_the_mail_and_the_workbook_agree_with_the_master(league):
    league.play()
    master = league.master()
    standings = [(row["Team"], row["Rank"], row["Points"]) for row in master.table("Standings", "Points")]
    match = master.table("Results", "Home score")[0]
    team = match["Home"]
    [mail] = drafts(league, f"{TEAMS.index(team) + 1}-*")
    assert f"{match['Home score']} - {match['Away score']}" in body(mail).splitlines()[2]
    [coming] = [row for row in master.rows("Fixtures", "Round") if row["Round"] == 2 and team in row.values()]
    [opponent] = {coming["Home"], coming["Away"]} - {team}
    assert f"Next opponent: {opponent} (" in body(mail)

    book = Book(league.issued(team), values=True)
    rows = book.rows("Standings", "Team")[: len(TEAMS)]
    assert [(row["Team"], row["Rank"], row["Points"]) for row in rows] == standings
    assert [name for name in TEAMS if book.cell("Standings", "Team", name, "Team").font.bold] == [team]
    assert f"Next opponent: {opponent}" in book.text("Standings") and "Gardy" in book.text("Standings")
    assert body(mail).splitlines()[0] == book.book["Report"]["A2"].value

    league.ok("autofill", "--team", team)
    [filled] = league.inbox.glob("*.xlsx")
    assert [Book(filled, values=True).text(tab) for tab in ("Report", "Standings")] == [
        book.text(tab) for tab in ("Report", "Standings")
    ]


@pytest.mark.slow
def test_the_new_tabs_are_not_taken_for_orders_whatever_saves_the_sheet(league, libreoffice, program):
    with league.reply("Lyon") as saved:
        # With these headers, it is a founding squad.
        for cell, header in zip(saved.book["Standings"][3], ("Player", "Position", "Level", "Check"), strict=False):
            cell.value = header
    with league.reply("Metz") as old:
        del old.book["Standings"]
    libreoffice.save_as([league.issued("Brest")], "ods")[0].rename(league.inbox / "Brest.ods")
    subprocess.run([program("ssconvert"), league.issued("Nîmes"), league.inbox / "Nimes.xlsx"], check=True)
    assert league.codes() == []
    assert [tab for _code, tab, _cell in league.problems("warning") if tab] == []


@pytest.mark.slow
def test_a_story_that_is_only_reworded_sends_no_correction_but_a_new_table_does(league, monkeypatch):
    def reworded(*words):
        return replace(team_news(*words), articles=[Article("Another headline", "Other words.")])

    league.play()
    league.ok("mail send")
    monkeypatch.setattr(output_files, "team_news", reworded)
    league.ok("publish")
    assert "Another headline" in league.report("Lyon")
    assert "No mail is due" in league.ok("mail send")
    league.ok("mail send", "--again", "Lyon")
    assert "No mail is due" in league.ok("mail send")
    league.rule("Metz", "points", value=-3, reason="Crowd trouble")
    league.ok("publish")
    assert all(mail["Subject"].endswith("(new ruling: Crowd trouble)") for mail in drafts(league))


@pytest.mark.slow
def test_an_editorial_and_hidden_press_correct_no_other_teams_workbook(league):
    with league.reply("Lyon") as saved:
        saved.label("Press", "Text").value = "We fear nobody."
    league.play()
    league.ok("mail send")
    league.type_rows("Gazette", (1, "A word from the chair", "Play fair."))
    league.rules(("Lyon", "hide press", None, None, "Too bold", 1), ("Metz", "fine", None, 10, "Rude words"))
    league.ok("publish")
    assert "Play fair." in league.master().text("Gazette")
    corrected = {mail["To"]: body(mail) for mail in drafts(league) if "corrected" in mail["Subject"]}
    assert corrected.keys() - {"c0@example.org"} == {"c3@example.org"}
    assert "Too bold" not in corrected["c3@example.org"]


@pytest.mark.slow
@pytest.mark.parametrize(("limit", "copies"), [("MOST_IN_A_MAIL", 1), ("MOST_IN_A_ROUND", len(TEAMS))])
def test_the_master_is_attached_up_to_each_limit_and_no_further(league, monkeypatch, tmp_path, limit, copies):
    size = (league.path / "master.xlsx").stat().st_size
    larger = league.copy(tmp_path / "larger")
    monkeypatch.setattr(attached_masters, limit, size * copies)
    assert "too big" not in league.ok("mail send")
    assert all("master.xlsx" in attachments(mail) for mail in drafts(league))
    monkeypatch.setattr(attached_masters, limit, size * copies - 1)
    assert "Publish it with the gazette" in " ".join(larger.ok("mail send").split())
    assert {(len(attachments(mail)), "master.xlsx is too big" in body(mail)) for mail in drafts(larger)} == {(1, True)}
    assert "too big" not in larger.ok("mail send")


@pytest.mark.slow
def test_receipts_and_reminders_write_their_dates_in_the_coachs_language(league):
    with league.office() as office:
        office.label("League", "Time zone").value = "Europe/Paris"
        office.add("Calendar", "Round", (1, "2099-01-10 20:00"))
        office.cell("Teams", "Team", "Brest", "Language").value = "français"
    league.ok("publish")
    put(league, "orders", sheet(league))
    league.ok("mail send", "--remind")
    assert f"10 January {NOON.year} at 13:00 (Europe/Paris)" in receipts(league)[0][1]
    french = [body(mail).replace("\xa0", " ") for mail in drafts(league, "3-*")]
    assert ["samedi 10 janvier 2099 à 20 h 00 (Europe/Paris)" in text for text in french] == [True, True]
