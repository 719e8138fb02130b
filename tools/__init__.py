"""Scripts that regenerate the files kept in the repository. The Makefile runs them."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
