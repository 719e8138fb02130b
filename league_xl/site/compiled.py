"""Keeps the compiled templates in `__pycache__`, as Python does its modules. Compiling takes as long as a site."""

import sys
from contextlib import suppress
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket, FileSystemBytecodeCache

_FOLDER = Path(__file__).with_name("__pycache__")


class CompiledTemplates(FileSystemBytecodeCache):
    """A file that is damaged or cannot be written only costs the time to compile again."""

    def __init__(self, options: object) -> None:
        super().__init__(str(_FOLDER), f"%s.{sys.implementation.cache_tag}.jinja")
        self._compiler = f"{jinja2.__version__} {options}"

    def get_source_checksum(self, source: str) -> str:
        """Jinja's own would not notice a new version, or other options."""
        return super().get_source_checksum(self._compiler + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        if not sys.dont_write_bytecode:
            with suppress(OSError):
                super().dump_bytecode(bucket)
