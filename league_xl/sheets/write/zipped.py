"""An XlsxWriter workbook that is zipped in half the time, and is about an eighth larger.

XlsxWriter has no option for that, so this uses its private `_get_packager` and `_create_package`.
"""

import io
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from xlsxwriter import Workbook
from xlsxwriter.packager import Packager

_LEVEL = 2


class _KeepsItsParts(Packager):  # type: ignore[misc]
    def _create_package(self) -> list[Any]:
        """It leaves XlsxWriter nothing to zip."""
        self.parts = super()._create_package()
        return []


class QuickWorkbook(Workbook):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(io.BytesIO(), {"in_memory": True})

    def zipped(self) -> bytes:
        """Closes the workbook."""
        self.close()
        parts = self._packager.parts
        # It and its packager refer to each other, so their memory would wait for the garbage collector.
        self.__dict__.clear()
        stream = io.BytesIO()
        with ZipFile(stream, "w") as archive:
            for part, name, is_binary in parts:
                data = part.getvalue() if is_binary else part.getvalue().encode()
                archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, _LEVEL)
        return stream.getvalue()

    def _get_packager(self) -> _KeepsItsParts:
        self._packager = _KeepsItsParts()
        return self._packager
