import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


def python(*words, **options):
    done = subprocess.run([sys.executable, *map(str, words)], capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_it_plays_a_demo(source, tmp_path, program):
    offline = ("--no-deps", "--no-build-isolation", "--no-index", "--quiet")
    if source == "wheel":
        python("-m", "pip", "wheel", *offline, "--wheel-dir", tmp_path, ROOT)
        [package] = tmp_path.glob("*.whl")
    else:
        program("git")
        if not (ROOT / ".git").exists():
            pytest.skip("this is not a git checkout")
        package = f"git+{ROOT.as_uri()}"
    python("-m", "pip", "install", *offline, "--target", tmp_path / "site", package)
    there = {
        "cwd": tmp_path,
        "env": os.environ | {"PYTHONPATH": str(tmp_path / "site"), "PYTHONUTF8": "1"},
        "encoding": "utf-8",
    }
    assert Path(python("-c", "import league_xl; print(league_xl.__file__)", **there).strip()).is_relative_to(tmp_path)
    python("-c", "import league_xl.testing, league_xl.toolkit", **there)
    python("-m", "league_xl", "demo", "L", "--teams", 4, "--rounds", 2, "--lang", "fr", **there)
    assert "Classement" in python("-m", "league_xl", "round", "L", **there)
