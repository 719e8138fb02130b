"""Files built to exhaust a reader, under a cap on memory and on processor time."""

import io
import subprocess
import sys
import zipfile

import pytest

resource = pytest.importorskip("resource")

MEMORY, SECONDS = 500 * 2**20, 20
_READ = f"""
import resource, sys
from league_xl.core.problems import Refusal
from league_xl.sheets.files.cells import open_book
resource.setrlimit(resource.RLIMIT_DATA, ({MEMORY}, {MEMORY}))
resource.setrlimit(resource.RLIMIT_CPU, ({SECONDS}, {SECONDS}))
try:
    open_book("x", sys.stdin.buffer.read(), ["Start"])
    print("read")
except Refusal as refusal:
    print(refusal.problems[0].code, refusal.problems[0].place.cell)
"""
_XLSX = {
    "xl/workbook.xml": '<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets>'
    '<sheet name="Start" sheetId="1" r:id="a"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="a" Target="worksheets/sheet1.xml" '
    'Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>',
    "_rels/.rels": '<Relationships><Relationship Id="a" Target="xl/workbook.xml" '
    'Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>',
}


def zipped(parts):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return stream.getvalue()


def xlsx(rows, after="", **parts):
    sheet = f"<worksheet><sheetData>{rows}</sheetData>{after}</worksheet>"
    return zipped(
        {**_XLSX, "xl/worksheets/sheet1.xml": sheet, **{f"xl/{name}.xml": xml for name, xml in parts.items()}}
    )


def ods(rows):
    body = f'<office:spreadsheet><table:table table:name="Start">{rows}</table:table></office:spreadsheet>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{body}</office:document-content>",
        }
    )


_REPEATED = (
    '<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="16000" '
    'office:value-type="float" office:value="1"/></table:table-row>'
)
_SHARED = '<c t="s"><v>0</v></c>'
CASES = {
    "one value": (lambda: xlsx('<row><c r="A1"><v>1</v></c></row>'), ["read"]),
    "a far value": (
        lambda: xlsx('<row><c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c></row>'),
        ["stray-value XFD1048576"],
    ),
    "a far formula": (lambda: xlsx('<row><c r="XFD1048576"><f>1</f></c></row>'), ["stray-value XFD1048576"]),
    "a far formula with a blank result": (
        lambda: xlsx('<row><c r="XFD1048576" s="0"><f>1</f><v></v></c></row>'),
        ["stray-value XFD1048576"],
    ),
    "formatting to the last row": (
        lambda: xlsx("".join(f'<row r="{n}"><c r="A{n}" s="0"/></row>' for n in range(1, 2**20 + 1))),
        ["read"],
    ),
    "a zip bomb": (lambda: xlsx(" " * 60 * 2**20), ["file-too-big"]),
    "every cell filled": (lambda: xlsx(f"<row>{'<c><v>1</v></c>' * 100}</row>" * 5000), ["read"]),
    "millions of empty cells": (lambda: xlsx(f"<row>{'<c/>' * 10_000}</row>" * 1200), ["file-too-big"]),
    "one long text in every cell": (
        lambda: xlsx(f"<row>{_SHARED * 100}</row>" * 5000, sharedStrings=f"<sst><si><t>{'x' * 30_000}</t></si></sst>"),
        ["file-too-big"],
    ),
    "the same, as a spreadsheet writes it": (
        lambda: xlsx(
            f"<row>{_SHARED * 100}</row>" * 5000,
            sharedStrings=f'<?xml version="1.0"?><sst><si><t>{"x" * 30_000}</t></si></sst>',
        ),
        ["file-too-big"],
    ),
    "millions of styles": (
        lambda: xlsx("", styles=f"<styleSheet>{'<xf/>' * 9_000_000}</styleSheet>"),
        ["file-too-big"],
    ),
    "a merge of everything": (
        lambda: xlsx('<row><c r="A1"><v>1</v></c></row>', '<mergeCells><mergeCell ref="A1:A1048576"/></mergeCells>'),
        ["read"],
    ),
    "repeated cells": (lambda: ods(_REPEATED), ["unreadable-file", "file-too-slow"]),
}


@pytest.mark.parametrize(("build", "allowed"), CASES.values(), ids=CASES)
def test_a_hostile_file_is_read_or_refused_within_the_caps(build, allowed):
    done = subprocess.run([sys.executable, "-c", _READ], input=build(), capture_output=True, check=False)
    assert done.stdout.decode().startswith(tuple(allowed)), (done.returncode, done.stdout, done.stderr[-300:])
