"""A league manager for games played by email."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from league_xl.core.problems import Refusal
    from league_xl.frames import read_frames

__all__ = ["Refusal", "read_frames"]


def __getattr__(name: str) -> object:
    """These are imported only when they are asked for, so that `league-xl --help` does not wait for pandas."""
    if name == "read_frames":
        from league_xl.frames import read_frames

        return read_frames
    if name == "Refusal":
        from league_xl.core.problems import Refusal

        return Refusal
    raise AttributeError(name)
