"""`read_frames`, and the exported schemas as a script would use them."""

import doctest

import pytest
from pandera.errors import SchemaError
from pandera.pandas import DataFrameSchema

from league_xl import Refusal, read_frames
from league_xl.games import GAMES
from tests.support.books import editing
from tests.support.league import League
from tools import ROOT


def exported(game, workbook):
    files = [file for folder in ("common", game) for file in (ROOT / "schemas" / folder).glob(f"{workbook}-*.json")]
    return {schema.name: schema for schema in map(DataFrameSchema.from_json, files)}


def sample(game, name):
    return ROOT / "workbooks" / game / f"{name}.xlsx"


def validated(path, schemas):
    return {name: schemas[name].validate(frame) for name, frame in read_frames(path).items()}


@pytest.mark.parametrize("game", GAMES)
def test_every_tab_of_the_samples_passes_its_exported_schema(game):
    office = exported(game, "office")
    assert validated(sample(game, "office"), office).keys() == office.keys()
    frames = validated(sample(game, "order-sheet"), exported(game, "orders"))
    assert frames["Start"]["League"].tolist() == ["Demo league"]
    assert len(frames) > 1


@pytest.mark.parametrize("game", GAMES)
def test_a_french_leagues_workbooks_have_the_same_english_names(game, tmp_path):
    league = League(tmp_path / "L")
    league.ok("demo", "--game", game, "--teams", 2, "--rounds", 0, "--lang", "fr", "--seed", 1)
    assert validated(league.path / "office.xlsx", exported(game, "office"))["League"]["Language"].tolist() == ["fr"]
    frames = validated(next(league.inbox.iterdir()), exported(game, "orders"))
    assert ("Contract" if game == "f1" else "Squad") in frames


def test_the_exported_schema_refuses_a_player_who_is_fielded_twice():
    lineup = read_frames(sample("football", "order-sheet"))["Lineup"]
    first, second, *_others = lineup.dropna().index
    lineup.loc[second, "Player"] = lineup.loc[first, "Player"].upper()
    with pytest.raises(SchemaError, match="unique_names"):
        exported("football", "orders")["Lineup"].validate(lineup)


def test_a_soule_sheet_for_smaller_teams_has_only_its_own_shirts(tmp_path):
    with editing(sample("soule", "order-sheet"), tmp_path / "sheet.xlsx") as book:
        headers = book.headers("Orders", "Turn")
        book.book["Orders"].delete_cols(min(cell.column for header, cell in headers.items() if str(header) == "8"), 4)
    orders = validated(tmp_path / "sheet.xlsx", exported("soule", "orders"))["Orders"]
    assert list(orders.columns) == ["Turn", "If ball", *"1234567"]


def test_a_masters_tables_have_the_results_of_their_formulas():
    frames = read_frames(sample("football", "master"))
    revenue = frames["Revenue"].set_index("Team")
    assert revenue.drop(columns="Closing").sum(axis="columns").tolist() == revenue["Closing"].tolist()
    ledger, team = frames["Ledger"], revenue.index[0]
    change = ledger["Amount"][ledger["To"] == team].sum() - ledger["Amount"][ledger["From"] == team].sum()
    assert revenue["Closing"][team] == revenue["Opening"][team] + change
    assert frames["Summary"]["Game"].tolist() == ["Football"]


def test_a_cell_of_the_wrong_type_is_named_and_never_read_as_blank(tmp_path):
    with editing(sample("football", "order-sheet"), tmp_path / "sheet.xlsx") as book:
        book.book["Tactics"]["C16"] = 3.7
    with pytest.raises(Refusal, match=r"sheet\.xlsx, Tactics!C16"):
        read_frames(tmp_path / "sheet.xlsx")


def test_another_workbook_is_refused(tmp_path):
    with editing(sample("football", "order-sheet"), tmp_path / "sheet.xlsx") as book:
        del book.book["Start"]
    with pytest.raises(Refusal, match="no-known-tab"):
        read_frames(tmp_path / "sheet.xlsx")


def test_the_readmes_example_runs(monkeypatch):
    monkeypatch.chdir(ROOT)
    result = doctest.testfile(str(ROOT / "schemas" / "README.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 5) == (0, True)
