"""The compiled templates that are kept between commands."""

import pytest
from jinja2 import DictLoader, Environment

from league_xl.site import compiled


@pytest.fixture
def kept(tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "_FOLDER", tmp_path / "kept")
    monkeypatch.setattr("sys.dont_write_bytecode", False)
    (tmp_path / "kept").mkdir()
    return tmp_path / "kept"


def rendered(source="{{ name }}", **options):
    cache = compiled.CompiledTemplates(options)
    environment = Environment(loader=DictLoader({"page": source}), bytecode_cache=cache, **options)
    return environment.get_template("page").render(name="A&B")


def test_a_template_is_compiled_once(kept, monkeypatch):
    rendered()
    monkeypatch.delattr(Environment, "compile")
    assert rendered() == "A&B"


def test_it_is_compiled_again_when_it_or_the_options_change(kept):
    assert [rendered(), rendered(autoescape=True), rendered("{{ name }}!")] == ["A&B", "A&amp;B", "A&B!"]


def test_a_damaged_file_or_a_missing_folder_does_no_harm(kept):
    rendered()
    [file] = kept.iterdir()
    whole = file.read_bytes()
    for length in range(0, len(whole), 19):
        file.write_bytes(whole[:length])
        assert rendered() == "A&B"
    file.unlink()
    kept.rmdir()
    assert rendered() == "A&B"
