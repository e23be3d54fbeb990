"""Text files as people have them: compressed or not, in any usual encoding."""

from __future__ import annotations

import bz2
import codecs
import gzip
import hashlib
import io
import lzma
import re
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any, AnyStr

from kgrag.core import limits
from kgrag.core.errors import InputError
from kgrag.core.progress import Advance

STANDARD_INPUT = "-"
COMPRESSION_SUFFIXES = (".gz", ".bz2", ".xz", ".zip")

_SAMPLE_BYTES = 1 << 16
_UNPACKERS: dict[bytes, Callable[[Any], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d(1AY&SY|\x17rE8P)": bz2.open,
    rb"\xfd7zXZ": lzma.open,
}
_ZIP, _ZIP_ENCRYPTED = b"PK\x03\x04", 1
_ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
DAMAGE = (EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, NotImplementedError)
"""What unpacking raises for a file that is not whole."""
# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_DOCUMENTS = {
    b"%PDF-": "a PDF",
    b"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc)",
    _ZIP: "an Office file, or an archive that is locked or has several files",
    b"\x28\xb5\x2f\xfd": "compressed with Zstandard",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
# A stray control character survives in pasted text; in binary data a tenth of bytes are such.
_MOST_CONTROL_SHARE = 0.02
# Nearly any bytes decode in these, so binary data would pass for text.
_NEVER_GUESSED = [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")]
_WESTERN_BYTES = "kgrag-windows-1252"


def _as_western(error: UnicodeError) -> tuple[str, int]:
    """Read stray bytes in UTF-8 as Windows-1252: its first accent may lie far past the sample."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_WESTERN_BYTES, _as_western)


class _Metered(io.RawIOBase):
    """A stream that reports how much is read, and fills every read even from a pipe."""

    def __init__(self, stream: IO[bytes], advance: Advance | None = None) -> None:
        self._stream, self._advance = stream, advance
        self.count = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        block = self._stream.read(len(buffer))
        buffer[: len(block)] = block
        self.count += len(block)
        if self._advance:
            self._advance(len(block))
        return len(block)


class Utf8Reader:
    """A stream of text as UTF-8 bytes, for parsers that take no other encoding."""

    def __init__(self, text: IO[str]) -> None:
        self._text = text

    def read(self, size: int = -1) -> bytes:
        """At most `size` bytes, of which a character may take four."""
        return self._text.read(max(size // 4, 1) if size > 0 else size).encode()


def _buffered(stream: _Metered) -> io.BufferedReader:
    return io.BufferedReader(stream, _SAMPLE_BYTES)


def label(path: str | Path) -> str:
    """What to call the file in a message."""
    return "standard input" if str(path) == STANDARD_INPUT else str(path)


def checksum(path: Path) -> str:
    """The SHA-256 of a file as it lies on disk, in hexadecimal."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def plain_name(path: str | Path) -> str:
    """The file's name without the suffix of its compression: "hp.obo" for "hp.obo.gz"."""
    file = Path(path)
    return file.stem if file.suffix.lower() in COMPRESSION_SUFFIXES else file.name


def _open(path: str | Path) -> IO[bytes]:
    try:
        return Path(path).open("rb")
    except FileNotFoundError:
        raise InputError(f"There is no file {path}. Check its name and folder.") from None
    except IsADirectoryError:
        raise InputError(f"{path} is a folder. Name a file in it.") from None
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from error


def open_archive(file: IO[bytes], name: str) -> zipfile.ZipFile:
    """A zip archive, once it is known to unpack to a sane size."""
    try:
        archive = zipfile.ZipFile(file)
    except ValueError as error:
        raise zipfile.BadZipFile(error) from error
    members = archive.infolist()
    # Other methods unpack without any bound, whatever size the archive states.
    if any(member.compress_type not in _ZIP_METHODS for member in members):
        raise InputError(f"{name} is zipped by an unusual method. Unpack it first.")
    if any(member.header_offset < 0 for member in members):
        raise zipfile.BadZipFile("a file lies outside the archive")
    size = file.seek(0, io.SEEK_END)
    limits.check_unpacking(size, sum(member.file_size for member in members), name)
    return archive


def _only_member(file: IO[bytes], name: str, stack: ExitStack) -> IO[bytes]:
    """The one file in a zip archive; or the archive itself if it holds several, as .xlsx does."""
    archive = stack.enter_context(open_archive(file, name))
    members = [m for m in archive.infolist() if not re.search(r"/$|__MACOSX", m.filename)]
    if len(members) == 1 and not members[0].flag_bits & _ZIP_ENCRYPTED:
        return stack.enter_context(archive.open(members[0]))
    file.seek(0)
    return file


def _unpacked(packed: _Metered, stream: IO[bytes], name: str) -> io.BufferedReader:
    """The unpacked stream, which fails once it has outgrown the bytes that it was made from."""
    unpacked: _Metered = _Metered(
        stream, lambda _: limits.check_unpacking(packed.count, unpacked.count, name)
    )
    return _buffered(unpacked)


@contextmanager
def open_bytes(path: str | Path, advance: Advance | None = None) -> Iterator[io.BufferedReader]:
    """The file's bytes, unpacked if it is gzip, bzip2, xz or a zip of one file, whatever its name.

    Args:
        path: "-" is standard input.
        advance: Called with each number of bytes read from the file, before unpacking.
    """
    try:
        with ExitStack() as stack:
            piped = str(path) == STANDARD_INPUT
            file = sys.stdin.buffer if piped else stack.enter_context(_open(path))
            stream = _buffered(packed := _Metered(file, advance))
            head = stream.peek()
            if head.startswith(_ZIP):
                whole = file if file.seekable() else io.BytesIO(read_whole(stream, path))
                stream = _buffered(_Metered(_only_member(whole, label(path), stack)))
            for magic, unpack in _UNPACKERS.items():
                if re.match(magic, head):
                    stream = _unpacked(packed, stack.enter_context(unpack(stream)), label(path))
            yield stream
    except (*DAMAGE, OSError) as error:
        # gzip and bz2 report damage as an OSError with no number; any other is not this file's.
        if isinstance(error, OSError) and error.errno is not None:
            raise
        raise InputError(
            f"{label(path)} is cut short or damaged ({error}). Fetch or save it again."
        ) from error


def _encoding(sample: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if sample.startswith(mark):
            return encoding
    for encoding, high_bytes in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    decoded = codecs.getincrementaldecoder("utf-8")("surrogateescape").decode(sample)
    strays = len(re.findall("[\udc80-\udcff]", decoded))
    if strays <= len(re.findall("[^\x00-\x7f\udc80-\udcff]", decoded)) / 2:
        return "utf-8"
    # Western text has an accent here and there; other scripts fill whole words with high bytes.
    if len(re.findall(rb"[\x80-\xff]{4}", sample)) * 8 < strays:
        return "cp1252"
    import charset_normalizer

    whole_lines = sample.rpartition(b"\n")[0] or sample
    guess = charset_normalizer.from_bytes(whole_lines, cp_exclusion=_NEVER_GUESSED).best()
    return guess.encoding if guess else "cp1252"


def as_text(stream: io.BufferedReader, path: str | Path, *, newline: str | None = None) -> IO[str]:
    """A stream from `open_bytes`, decoded. Binary data is an `InputError`."""
    sample = stream.peek()
    kind = next((kind for magic, kind in _DOCUMENTS.items() if sample.startswith(magic)), None)
    encoding = "utf-8" if kind else _encoding(sample)
    decoded = sample.decode(encoding, "replace")
    controls = len(_CONTROL.findall(decoded))
    if kind or controls > 1 + _MOST_CONTROL_SHARE * len(decoded):
        raise InputError(
            f"{label(path)} is not text: it is {kind or 'binary data'}. Save it as plain text."
        )
    if "\0" in decoded:
        line = decoded.count("\n", 0, decoded.index("\0")) + 1
        raise InputError(
            f"{label(path)}, line {line}: it has a NUL character, as binary data does and text "
            "does not. Take it out, or save the file as plain text."
        )
    errors = _WESTERN_BYTES if encoding.startswith("utf-8") else "replace"
    return io.TextIOWrapper(stream, encoding, errors, newline)


@contextmanager
def open_text(
    path: str | Path, advance: Advance | None = None, *, newline: str | None = None
) -> Iterator[IO[str]]:
    """The file as a stream of text. Line ends of all kinds read alike, unless `newline` is ""."""
    with open_bytes(path, advance) as stream:
        yield as_text(stream, path, newline=newline)


def read_whole(stream: IO[AnyStr], path: str | Path, most: int = limits.WHOLE_FILE) -> AnyStr:
    """The rest of a stream, which may have at most `most` bytes or characters."""
    blocks = [stream.read(_SAMPLE_BYTES)]
    size = len(blocks[0])
    while blocks[-1] and size <= most:
        blocks.append(stream.read(_SAMPLE_BYTES))
        size += len(blocks[-1])
    if size > most:
        raise InputError(
            f"{label(path)} is larger than {most / limits.MEGABYTE:g} MB, the most for such a "
            "file. Check that it is the right one, or divide it."
        )
    return blocks[0][:0].join(blocks)


def read_text(
    path: str | Path, *, newline: str | None = None, most: int = limits.WHOLE_FILE
) -> str:
    """The whole text of a file, as `open_text` reads it. It may have `most` characters."""
    with open_text(path, newline=newline) as text:
        return read_whole(text, path, most)
