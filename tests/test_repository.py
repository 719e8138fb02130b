import ast
import re

import pytest
from pandera.pandas import DataFrameSchema

from league_xl.games import GAMES
from tools import ROOT, docs, schemas


def test_the_exported_schemas_are_current_and_load():
    exports = schemas.exports()
    assert {path: path.read_text(encoding="utf-8") for path in (ROOT / "schemas").rglob("*.json")} == exports, (
        "run: make schemas"
    )
    assert all(DataFrameSchema.from_json(text).columns for text in exports.values())


def test_the_reference_pages_are_current():
    pages = docs.pages()
    assert {path: path.read_text(encoding="utf-8") for path in pages} == pages, "run: make docs"


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_that_code_or_tests_cite_is_in_the_rulebook(game):
    rulebook = (ROOT / "docs" / "rules" / f"{game}.md").read_text(encoding="utf-8")
    numbered = {n for group in re.findall(r"\*\*([\d., -]+)\.\*\*", rulebook) for n in _numbers(group)}
    sources = [
        path.read_text(encoding="utf-8") for top in ("league_xl", "tests") for path in (ROOT / top).rglob("*.py")
    ]
    assert {n for text in sources for n in re.findall(rf"{game}-(\d+(?:\.\d+)*)", text)} - numbered == set()


def _numbers(group):
    for part in group.split(", "):
        first, _dash, last = part.partition("-")
        yield from map(str, range(int(first), int(last) + 1)) if last else [first]


@pytest.mark.slow
def test_no_text_for_translation_is_put_together_before_it_is_looked_up():
    for path in (ROOT / "league_xl").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("_", "N_", "msg", "nmsg"):
                assert not isinstance(node.args[0], ast.JoinedStr | ast.BinOp), f"{path}:{node.lineno}"
