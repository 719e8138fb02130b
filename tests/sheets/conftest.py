import pytest


@pytest.fixture
def in_every_format(libreoffice, tmp_path):
    """A workbook's bytes as it is, and as LibreOffice saves it in each format."""

    def save(book):
        book.save(path := tmp_path / "f.xlsx")
        saved = [libreoffice.save_as([path], extension)[0] for extension in ("xlsx", "ods", "xls")]
        return [file.read_bytes() for file in (path, *saved)]

    return save
