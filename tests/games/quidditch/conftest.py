import pytest

from tests.support.games.quidditch import Pitch


@pytest.fixture(params=["as written", "ends swapped"])
def from_both_ends(request, monkeypatch):
    """Runs a test of a rule twice. The second time, the players that it calls North's play for South."""
    monkeypatch.setattr(Pitch, "swapped", request.param == "ends swapped")
