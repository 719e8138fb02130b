from contextlib import contextmanager

import pytest

from league_xl.core.i18n import use_game_catalogue
from league_xl.games import installed_entry_points


@pytest.fixture(scope="session")
def packages_in():
    """For a `with` block, the packages in a folder count as installed."""

    @contextmanager
    def on_the_path(folder):
        with pytest.MonkeyPatch.context() as patch:
            patch.syspath_prepend(folder)
            installed_entry_points.cache_clear()
            try:
                yield
            finally:
                installed_entry_points.cache_clear()
                use_game_catalogue(None)

    return on_the_path
