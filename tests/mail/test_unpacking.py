"""Finding a workbook in whatever wraps it. No league is needed for that."""

import base64
import binascii
import gzip
import io
import quopri
import tarfile
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from league_xl.mail.letter import Origin, read_letter
from league_xl.mail.unpacking import may_be_a_workbook, unpack
from league_xl.mail.wrapper import MAX_DEPTH, MAX_PARTS
from tests.support.mail import NOON, at, letter
from tests.support.wrappers import compound_file, msg, outlook_mail, winmail, with_password, zipped

BOOK = zipped(("xl/workbook.xml", bytes(range(256)) * 20), method=zipfile.ZIP_STORED)
FILE = ("Équipe.xlsx", BOOK)
TEXT = base64.encodebytes(BOOK)
UU = b"begin 644 a.xlsx\n" + b"".join(binascii.b2a_uu(BOOK[n : n + 45]) for n in range(0, len(BOOK), 45)) + b"`\nend\n"
TYPE, BASE64 = b'Content-Type: application/octet-stream; name="a.xlsx"\n', b"Content-Transfer-Encoding: base64\n"
MIXED = b"Content-Type: multipart/mixed; boundary=B\n"


def mail(head=TYPE + BASE64, body=TEXT, top=MIXED, boundary=b"B", end=b"--B--\n"):
    line = b"--" + boundary + b"\n"
    return b"From: a@example.org\n" + top + b"\n" + line + b"\nHello\n" + line + head + b"\n" + body + b"\n" + end


def files(data, name="a.eml"):
    return [file for parcel in unpack(name, data) for file in parcel.files if file.why_not or not file.is_text]


def workbooks(data, name="a.eml"):
    return [file.data for file in files(data, name) if may_be_a_workbook(file)]


def complaints(data, name="a.eml"):
    return " ".join(f"{file.name}: {file.why_not}" for file in files(data, name) if file.why_not)


ENCODINGS = [b"base64 ", b" BASE64", b'"base64"', b"base64 (a comment)", b"base64;", b"\n\tbase64", b"base-64", b"7bit"]
SLOPPY = {
    **{f"encoding {word!r}": mail(TYPE + b"Content-Transfer-Encoding:" + word + b"\n") for word in ENCODINGS},
    "no encoding": mail(TYPE),
    "no type": mail(BASE64),
    "text type": mail(b"Content-Type: text/plain; charset=nonsense\n" + BASE64),
    "odd type": mail(b"Content-Type: xlsx;;; name\n" + BASE64),
    "false multipart": mail(b"Content-Type: multipart/mixed\n" + BASE64),
    "inline": mail(TYPE + b"Content-Disposition: inline\n" + BASE64),
    "space before colon": mail(b"Content-Type : application/x\nContent-Transfer-Encoding : base64\n"),
    "unindented name": mail(BASE64 + b'Content-Type: application/x;\nname="a.xlsx"\n'),
    "broken RFC 2231": mail(b"Content-Disposition: attachment; filename*=x; filename*0*=a'b'%\n" + BASE64),
    "no blank line": mail(TYPE + BASE64[:-1]),
    "no padding": mail(body=TEXT.replace(b"=", b"")),
    "too much padding": mail(body=TEXT + b"==="),
    "padded lines": mail(body=b"\n".join(base64.b64encode(BOOK[n : n + 55]) for n in range(0, len(BOOK), 55))),
    "spaces in base64": mail(body=TEXT.replace(b"\n", b" \n ")),
    "binary": mail(TYPE + b"Content-Transfer-Encoding: binary\n", BOOK),
    "quoted-printable": mail(
        TYPE + b"Content-Transfer-Encoding: Quoted-Printable \n", binascii.b2a_qp(BOOK, istext=False)
    ),
    "uuencoded part": mail(TYPE + b"Content-Transfer-Encoding: x-uuencode\n", UU),
    "uuencoded text": b"From: a@example.org\n\nHello\n\n" + UU + b"Bye\n",
    "no final boundary": mail(end=b""),
    "boundary with =": mail(top=MIXED.replace(b"=B", b"=--=_B"), boundary=b"--=_B", end=b""),
    "no semicolon": mail(top=b'Content-Type: Multipart/Mixed boundary = "B"\n'),
    "wrong boundary": mail(top=MIXED.replace(b"=B", b"=other")),
    "no top type": mail(top=b""),
    "closed too early": mail().replace(b"Hello\n", b"Hello\n--B--\n"),
    "faulty top line": mail(top=b"Subject: one\ntwo\n" + MIXED),
    "bad From and Date": mail().replace(b"From: a@example.org", b'From: "<@:;[\nDate: 99 Foo'),
    "undecodable subject": mail(top=b"Subject: =?utf-7?Q?+2AA-?=\n" + MIXED),
    "mbox line": b"From a@example.org Thu Jan  1 00:00:00 2032\n" + mail(),
    "byte order mark": b"\xef\xbb\xbf\r\n" + mail(),
    "bare CR": mail().replace(b"\n", b"\r"),
    "CRLF": mail().replace(b"\n", b"\r\n"),
    "doubled CR": mail().replace(b"\n", b"\r\r\n"),
    "blank fold": mail(top=b"Subject: one\n \n two\n" + MIXED),
    "space in the blank line": b"From: a@example.org\n" + TYPE + BASE64 + b" \n" + TEXT,
    "many dashes": mail().replace(b"Hello", b"-----\n" * 2000),
    "only a workbook": b"From: a@example.org\n" + TYPE + BASE64 + b"\n" + TEXT,
    "signed": mail(
        top=MIXED.replace(b"mixed", b"signed"),
        end=b"--B\nContent-Type: application/pkcs7-signature; name=smime.p7s\n\nabc\n--B--\n",
    ),
    "appledouble": mail(
        top=MIXED.replace(b"mixed", b"appledouble"),
        end=b"--B\nContent-Type: application/applefile; name=a.xlsx\n" + BASE64 + b"\nAAUWBwACAAA=\n--B--\n",
    ),
    "quoted mail": mail(
        b"Content-Type: message/rfc822\nContent-Transfer-Encoding: quoted-printable\n",
        quopri.encodestring(letter("b@example.org", [FILE]).as_bytes()),
    ),
}


@pytest.mark.parametrize("name", SLOPPY)
def test_a_sloppy_mail_gives_its_workbook_byte_for_byte(name):
    assert (workbooks(SLOPPY[name]), complaints(SLOPPY[name])) == ([BOOK], "")


@pytest.mark.parametrize(
    "written",
    [
        b"filename*=utf-8''%C3%89quipe.xlsx",
        b"filename*0*=iso-8859-1'fr'%C9qui; filename*1=pe.xlsx",
        b'filename="=?utf-8?B?w4lxdWlwZS54bHN4?="',
        b'filename="=?iso-8859-1?Q?=C9qui?=\n =?iso-8859-1?Q?pe.xlsx?="',
        'filename="Équipe.xlsx"'.encode(),
        "filename=Équipe.xlsx".encode("cp1252"),
    ],
)
def test_a_files_name_is_read_however_it_is_written(written):
    [file] = files(mail(b"Content-Disposition: attachment; " + written + b"\n" + BASE64))
    assert file.name == "Équipe.xlsx"


@pytest.mark.parametrize(
    "header",
    [
        "Jean <Jean@Example.org>",
        '"boss@example.com" <jean@example.org>',
        "Dupont, Jean [FC] <jean@example.org",
        "jean@example.org (Jean)",
        "=?nonsense?Q?Andr=E9?= <jean@example.org>",
    ],
)
def test_the_sender_is_found_in_a_malformed_from(header):
    assert read_letter(f"From: {header}\n\n".encode()).sender == "jean@example.org"


EML = letter("b@example.org", [FILE]).as_bytes()
WRAPPED = {
    "no extension": EML,
    "a.emlx": b"%d   \n" % len(EML) + EML + b'<?xml version="1.0"?><plist/>',
    "a.zip": zipped(("folder/", b""), ("folder/a.xlsx", BOOK), ("__MACOSX/._a.xlsx", b"x"), ("~$a.xlsx", b"x")),
    "nested.zip": zipped(("in.zip", zipped(("in.eml", EML)))),
    "a zip by another name": zipped(FILE),
    "winmail.dat": winmail(FILE),
    "properties.dat": winmail(FILE, in_properties=True),
    "forward.dat": winmail(("Fw", winmail(FILE)), in_properties=True),
    "a.msg": msg("b@example.org", [FILE]),
    "forward.msg": msg("b@example.org", [outlook_mail("c@example.org", [("a.zip", zipped(FILE))], header=24)]),
    "signed.msg": msg("b@example.org", [("smime.p7m", mail(top=MIXED.replace(b"mixed", b"signed"))[20:])]),
}


@pytest.mark.parametrize("name", WRAPPED)
def test_a_wrapper_is_opened_loose_or_attached(name):
    attached = letter("a@example.org", [(name, WRAPPED[name])]).as_bytes()
    assert (workbooks(WRAPPED[name], name), complaints(WRAPPED[name], name)) == ([BOOK], "")
    assert (workbooks(attached), complaints(attached)) == ([BOOK], "")


def test_a_workbook_or_another_document_is_not_taken_for_a_wrapper():
    word = zipped(("[Content_Types].xml", b""), ("word/document.xml", b""))
    old_excel, old_word = compound_file({"Workbook": b"x"}), compound_file({"WordDocument": b"x"})
    assert [unpack("a.zip", BOOK), unpack("a", word), unpack("a", old_excel)] == [None] * 3
    attached = [("a", word), ("b", old_word), ("c", old_excel), ("d.zip", BOOK)]
    assert workbooks(letter("a@example.org", attached).as_bytes()) == [old_excel, BOOK]


def test_a_zip_that_starts_with_an_ods_is_not_taken_for_one():
    kind = ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet")
    ods = zipped(kind, ("content.xml", b""), method=zipfile.ZIP_STORED)
    assert workbooks(zipped(("a", ods), ("xl/b", BOOK), method=zipfile.ZIP_STORED), "a.zip") == [ods, BOOK]


def test_a_msg_has_its_sender_subject_and_time():
    [parcel] = unpack("a.msg", msg("B@example.org", subject="Équipe", arrived=NOON))
    assert (parcel.letter.sender, parcel.letter.subject, parcel.letter.arrived) == ("b@example.org", "Équipe", NOON)
    headers = letter("c@example.org", arrived=at(5), X_Autoreply="yes").as_string()
    [parcel] = unpack("a.msg", msg("/O=EXCHANGE", headers=headers))
    assert (parcel.letter.sender, parcel.letter.arrived, parcel.letter.automatic) == ("c@example.org", at(5), True)
    assert unpack("a.msg", msg("a@example.org", kind="REPORT.IPM.Note.NDR"))[0].letter.origin is Origin.BOUNCE


def tarred():
    with tarfile.open(fileobj=(stream := io.BytesIO()), mode="w") as archive:
        archive.addfile(tarfile.TarInfo("a.xlsx"))
    return stream.getvalue()


def nested(depth):
    data = zipped(FILE)
    for _level in range(depth - 1):
        data = zipped(("in.zip", data))
    return data


MBOX = (b"From a@example.org Thu Jan  1 00:00:00 2032\n" + EML + b"\n") * 2
SHUT = {
    "RAR": ("a.bin", b"Rar!\x1a\x07\x00"),
    "7z": ("a.7z", b"7z\xbc\xaf\x27\x1c"),
    "gzip": ("a.xlsx.gz", gzip.compress(BOOK)),
    "tar": ("a", tarred()),
    "mbox": ("Inbox", MBOX),
    "password": ("a.zip", with_password(FILE)),
    "kind that is not opened": ("a.zip", zipped(FILE, method=zipfile.ZIP_BZIP2)),
    "Numbers": ("a.xlsx", zipped(("Index/Document.iwa", b""))),
    "encrypted": ("a.eml", b"From: a@example.org\nContent-Type: application/pkcs7-mime\n\nabcd"),
    "ordinary mail": ("a.eml", b"From: a@example.org\n\n-----BEGIN PGP MESSAGE-----\n"),
    "several pieces": ("a.eml", b"From: a@example.org\nContent-Type: message/partial; number=1\n\nabcd"),
    "a.zip: It is damaged": ("a.zip", zipped(FILE)[:200]),
    "b.zip: It is damaged": ("b.zip", zipped(FILE, ("b.xlsx", BOOK), method=zipfile.ZIP_STORED)[:6000]),
    "1,000,000 lines": ("a.eml", mail() + b"\n" * 1_000_000),
    "winmail.dat: It is damaged": ("winmail.dat", winmail(FILE)[:200]),
    "a.msg: It is damaged": ("a.msg", WRAPPED["a.msg"][:44] + b"\xff" * 4 + WRAPPED["a.msg"][48:]),
    f"depth of {MAX_DEPTH}": ("a.zip", nested(MAX_DEPTH + 1)),
    f"{MAX_PARTS} parts or files": ("a.zip", zipped(*[(f"{n}.txt", b"") for n in range(MAX_PARTS + 1)])),
    f"may have {MAX_PARTS} parts": ("a.eml", mail(end=b"--B\n\nx\n" * 1000)),
    "lies deeper": ("a.eml", b"From: a@b.c\n" + b"".join(MIXED[:-1] + b"%d\n\n--B%d\n" % (n, n) for n in range(999))),
}


@pytest.mark.parametrize("words", SHUT)
def test_what_is_not_opened_is_named_loose_or_attached(words):
    name, data = SHUT[words]
    assert words in complaints(data, name)
    assert words in complaints(letter("a@example.org", [(name, data)]).as_bytes())


def test_the_deepest_zip_that_is_allowed_is_opened():
    assert workbooks(nested(MAX_DEPTH), "a.zip") == [BOOK]


def test_a_zip_is_refused_by_the_size_that_it_declares_and_never_gives_more():
    data = bytearray(zipped(("a.xlsx", bytes(100_000))))
    size = data.rindex(b"PK\x01\x02") + 24
    for declared, words in ((2**31, "100 MB"), (10, "damaged")):
        data[size : size + 4] = declared.to_bytes(4, "little")
        assert words in complaints(bytes(data), "a.zip")


HEADERS = [b"From: ", b"Subject: =?", b"Received: ", b"Date: ", b"Content-Type: multipart/", b"Content-Disposition: a;"]


@given(st.sampled_from(HEADERS), st.binary().map(lambda junk: junk.replace(b"\n", b"").replace(b"\r", b"")))
def test_no_junk_in_a_header_costs_the_workbook(header, junk):
    data = header + junk + b"\n" + mail(header + junk + b"\n" + TYPE + BASE64)
    [parcel] = unpack("a.eml", data)
    assert workbooks(data) == [BOOK]
    assert not any(char in parcel.letter.subject + parcel.letter.sender for char in "\x1b\r\n\0")


@given(st.sampled_from(list(WRAPPED)), st.integers(0, 9000), st.binary(min_size=1, max_size=8))
def test_a_damaged_wrapper_never_ends_the_command(name, position, junk):
    data = WRAPPED[name]
    position %= len(data)
    parcels = unpack(name, data[:position] + junk + data[position + len(junk) :])
    assert parcels is None or len(parcels) >= 1
