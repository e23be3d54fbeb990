"""Files past each limit are refused, and the page that states the limits is true."""

import bz2
import gzip
import io
import lzma
import random
import zipfile

import pytest

from kgrag.core import limits
from kgrag.core.errors import InputError
from kgrag.io import files, tables
from tests.conftest import ROOT
from tests.io.test_files import zipped
from tests.io.test_tables import cells, workbook

PACKERS = [gzip.compress, bz2.compress, lzma.compress, zipped]
SHEET = "xl/worksheets/sheet2.xml"


@pytest.fixture
def little_room(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_FREELY", 100_000)


def edited_workbook(change):
    original = zipfile.ZipFile(io.BytesIO(workbook(A=[["name", "note"], ["a", "b"]])))
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in original.namelist():
            content = original.read(name)
            archive.writestr(name, change(content) if name == SHEET else content)
    return buffer.getvalue()


@pytest.mark.parametrize("pack", PACKERS)
def test_a_file_that_unpacks_without_measure_is_refused(tmp_path, little_room, pack):
    (tmp_path / "bomb").write_bytes(pack(b"a" * 1_000_000))
    with pytest.raises(InputError, match="bomb unpacks to more than 250 times its size"):
        files.read_text(tmp_path / "bomb")


@pytest.mark.parametrize("pack", PACKERS)
def test_a_large_file_of_real_data_unpacks(tmp_path, little_room, pack):
    text = random.Random(0).randbytes(200_000).hex()
    (tmp_path / "data").write_bytes(pack(text.encode()))
    assert files.read_text(tmp_path / "data") == text


def test_an_endless_input_is_refused_without_reading_it_all(monkeypatch):
    class Endless(io.RawIOBase):
        def read(self, size):
            return b"a" * size

    monkeypatch.setattr("sys.stdin", type("Input", (), {"buffer": Endless()}))
    with pytest.raises(InputError, match="standard input is larger than 1 MB"):
        files.read_text("-", most=limits.MEGABYTE)
    with pytest.raises(InputError, match="line 1: it has over 20,000,000 characters"):
        tables.open_table("-", {"name"}).__enter__()


def test_a_table_of_too_many_columns_is_refused():
    with pytest.raises(InputError, match="line 1: it has over 20,000 columns"):
        cells("name" + ",x" * limits.COLUMNS + "\na")


def laughs(sheet):
    entities = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 12))
    declared = f'<!DOCTYPE worksheet [<!ENTITY e0 "ha">{entities}]>'.encode()
    return declared + sheet.replace(b"</sheetData>", b"&e11;</sheetData>")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda sheet: sheet + b" " * 5_000_000, "unpacks to more than"),
        (lambda sheet: sheet.replace(b'row r="2"', b'row r="4000000000"'), "more rows than Excel"),
        (lambda sheet: sheet[:-120], "damaged sheet, 'A'"),
        (laughs, "damaged sheet|neither an Excel workbook"),
    ],
    ids=["size", "rows", "cut short", "entities"],
)
def test_a_workbook_that_excel_could_not_have_written_is_refused(little_room, change, cause):
    with pytest.raises(InputError, match=cause):
        cells(edited_workbook(change))


def test_the_page_of_limits_states_each_one():
    rows = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8").splitlines()
    for name, value in vars(limits).items():
        if name.isupper() and name != "MEGABYTE":
            (row,) = [row for row in rows if f"`{name}`" in row]
            assert f"{value:,}" in row or f"{value / limits.MEGABYTE:g} MB" in row
