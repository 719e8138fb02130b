"""The pages about the code name real files, and their worked change still works."""

import re
import shutil
import subprocess
import sys

import pytest

from tools import ROOT

PAGES = ("architecture.md", "internals.md", "changing-a-rule.md")


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def located(path, root=ROOT):
    return root / path if path.startswith(("tests", "docs", "schemas")) else root / "league_xl" / path


@pytest.mark.parametrize("name", PAGES)
def test_every_path_that_a_page_names_is_there(name):
    top = "cli|core|docs|games|locale|mail|office|schemas|sheets|site|tests"
    paths = re.findall(rf"`((?:{top})/[\w/.]*)`", page(name))
    assert len(paths) > 5
    assert [path for path in paths if not located(path).exists()] == []


def apply(listing, file):
    lines = listing.splitlines(keepends=True)
    before = "".join(line[1:] for line in lines if line[0] != "+")
    after = "".join(line[1:] for line in lines if line[0] != "-")
    text = file.read_text(encoding="utf-8")
    assert before in text, listing
    file.write_text(text.replace(before, after, 1), encoding="utf-8")


@pytest.mark.slow
def test_the_worked_change_applies_and_passes_its_own_test(tmp_path):
    for folder in ("league_xl", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.zip"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for path, listing in re.findall(r"^In `(.*?)`:$|^```diff\n(.*?)^```", page("changing-a-rule.md"), re.M | re.S):
        if path:
            file = located(path, tmp_path)
        else:
            apply(listing, file)
    command = [sys.executable, "-m", "pytest", "tests/games/football/test_market.py", "-k", "ceiling"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert "1 passed" in done.stdout, done.stdout
