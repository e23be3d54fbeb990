import bz2
import gzip
import io
import lzma
import random
import zipfile

import pytest

from kgrag.core.errors import InputError
from kgrag.io import files

TEXT = "Sjögren’s syndrome – 38 °C\nsecond line\n"


def zipped(*contents):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, content in enumerate(contents):
            archive.writestr(f"{number}.txt", content)
    return buffer.getvalue()


@pytest.fixture
def read(tmp_path):
    def run(content):
        (tmp_path / "note").write_bytes(content)
        return files.read_text(tmp_path / "note")

    return run


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_usual_encodings_read_alike(read, encoding):
    assert read(TEXT.encode(encoding)) == TEXT


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress, lzma.compress, zipped])
def test_compression_is_told_from_the_contents(read, pack):
    assert read(pack(TEXT.encode("utf-16"))) == TEXT


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress, lzma.compress, zipped])
def test_a_cut_archive_is_named_as_such(read, pack):
    with pytest.raises(InputError, match="note is cut short or damaged"):
        read(pack(TEXT.encode() * 50)[:-20])


def test_a_windows_accent_far_into_a_file_is_read(read):
    text = "plain\n" * 50_000 + "Ménière"
    assert read(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    ("text", "encoding", "named"),
    [
        ("Niña de 3 años, 38°C, 1 m²", "cp1252", "Windows-1252"),
        ("患儿三岁，发热咳嗽三天，伴有癫痫发作。", "gbk", "GB18030"),
    ],
)
def test_an_encoding_that_is_not_unicode_is_named(read, text, encoding, named):
    with pytest.warns(UnicodeWarning, match=f"read as {named}"):
        assert read(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "encoding"), [("У пациента судороги.", "cp1251"), ("Zgłasza ból głowy.", "cp1250")]
)
def test_any_other_encoding_is_warned_of_and_can_be_named(read, text, encoding):
    with pytest.warns(UnicodeWarning, match="--encoding"):
        read(text.encode(encoding))
    with files.encoded_as(encoding):
        assert read(text.encode(encoding)) == text


def test_a_byte_past_the_sample_that_does_not_fit_is_named(read):
    text = "plain\n" * 200_000 + "Ménière"
    assert read(text.encode()) == text
    with pytest.raises(InputError, match=r"0xe9.*--encoding"):
        read(text.encode("cp1252"))


def test_line_ends_are_unified(read):
    assert read(b"a\r\nb\rc") == "a\nb\nc"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (random.Random(0).randbytes(4000), "binary data"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary data"),
        (bytes(100), "binary data"),
        (bytes(range(256)), "binary data"),
        (bytes(range(256)) * 8, "binary data"),
        (b"%PDF-1.7\nplain so far", "a PDF"),
        (zipped("one", "two"), "several files"),
    ],
)
def test_what_is_not_text_is_refused(read, content, cause):
    with pytest.raises(InputError, match=f"not text.*{cause}"):
        read(content)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(InputError, match=r"no file .*absent"):
        files.read_text(tmp_path / "absent")
    with pytest.raises(InputError, match="is a folder"):
        files.read_text(tmp_path)


def test_a_dash_is_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(TEXT.encode()))))
    assert files.read_text("-") == TEXT


def test_progress_adds_up_to_the_size_on_disk(tmp_path):
    path, amounts = tmp_path / "big.gz", []
    path.write_bytes(gzip.compress(random.Random(0).randbytes(100_000).hex().encode()))
    with files.open_text(path, amounts.append) as text:
        text.read()
    assert sum(amounts) == path.stat().st_size


def test_a_stray_nul_is_named_with_its_line(read):
    with pytest.raises(InputError, match="line 2: it has a NUL"):
        read(b"Tall.\nEctopia lentis.\0\n")


def test_a_zip_of_an_unusual_method_is_refused(read):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("note.txt", TEXT)
    with pytest.raises(InputError, match="unusual method"):
        read(buffer.getvalue())


@pytest.mark.parametrize(
    "text", ["", "plain\tpage\x0c", "a+AOk-b", "é", "38.5°C", "25 µg", "O\u2019Neil", "IL-1β ≥ 2"]
)
def test_a_short_text_in_utf8_reads_as_itself(read, text):
    assert read(text.encode()) == text
