import subprocess
import tempfile
from pathlib import Path

import openpyxl


class LibreOffice:
    def __init__(self, program, scratch):
        self.program, self.scratch = program, scratch

    def save_as(self, files, extension="xlsx", options=""):
        """Opens and saves each file, in one run. Returns the new files."""
        out = Path(tempfile.mkdtemp(dir=self.scratch))
        profile = f"-env:UserInstallation={(self.scratch / 'profile').as_uri()}"
        command = [self.program, profile, "--headless", "--convert-to", extension + options, "--outdir", str(out)]
        subprocess.run([*command, *map(str, files)], check=True, capture_output=True, timeout=600)
        return [out / f"{file.stem}.{extension}" for file in files]

    def first_tabs(self, files):
        """As CSV in UTF-8, which is far quicker than saving every tab."""
        return self.save_as(files, "csv", ":Text - txt - csv (StarCalc):44,34,76")

    def recalculate(self, files):
        """LibreOffice trusts stored results, so they are dropped first: openpyxl does that when it saves."""
        bare = Path(tempfile.mkdtemp(dir=self.scratch))
        for file in files:
            openpyxl.load_workbook(file).save(bare / file.name)
        return self.save_as([bare / file.name for file in files])

    def differences(self, files):
        """The formulas whose stored result is not what a recalculation gives."""
        found = []
        for file, fresh in zip(files, self.recalculate(files), strict=True):
            stored, again = (openpyxl.load_workbook(path, data_only=True) for path in (file, fresh))
            for tab in openpyxl.load_workbook(file):
                for cell in (cell for row in tab.iter_rows() for cell in row if cell.data_type == "f"):
                    ours, theirs = (book[tab.title][cell.coordinate].value for book in (stored, again))
                    if not _same(ours, theirs):
                        found.append((file.name, tab.title, cell.coordinate, ours, theirs))
        return found


def _same(ours, theirs):
    if isinstance(ours, int | float) and isinstance(theirs, int | float):
        return abs(ours - theirs) < 1e-9
    return (ours or "") == (theirs or "")
