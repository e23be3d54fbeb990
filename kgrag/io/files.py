"""Text files as people have them: compressed or not, in any usual encoding."""

from __future__ import annotations

import bz2
import gzip
import hashlib
import io
import lzma
import re
import sys
import warnings
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import IO, Any, AnyStr

from kgrag.core import limits
from kgrag.core.errors import InputError
from kgrag.core.progress import Advance

STANDARD_INPUT = "-"
COMPRESSION_SUFFIXES = (".gz", ".bz2", ".xz", ".zip")

_SAMPLE_BYTES = 1 << 20
_UNPACKERS: dict[bytes, Callable[[Any], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d(1AY&SY|\x17rE8P)": bz2.open,
    rb"\xfd7zXZ": lzma.open,
}
ZIP = b"PK\x03\x04"
"""How a zip archive begins."""
_ZIP_ENCRYPTED = 1
_ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
DAMAGE = (EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, NotImplementedError)
"""What unpacking raises for a file that is not whole."""
_DOCUMENTS = {
    b"%PDF-": "a PDF",
    b"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc)",
    ZIP: "an Office file, or an archive that is locked or has several files",
    b"\x28\xb5\x2f\xfd": "compressed with Zstandard",
}
# Unicode, and Windows' encodings of the languages whose notes kgrag reads. With more choices,
# a short English note's "m²" or "Ménière" passes for Polish or Russian.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "gb18030"),
)
_named_encoding: ContextVar[str | None] = ContextVar("encoding", default=None)


class _Metered(io.RawIOBase):
    """Streams, end to end, that report how much is read and fill every read even from a pipe."""

    def __init__(self, *streams: IO[bytes], advance: Advance | None = None) -> None:
        self._streams, self._advance = list(streams), advance
        self.count = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        block = self._streams[0].read(len(buffer))
        while len(block) < len(buffer) and len(self._streams) > 1:
            del self._streams[0]
            block += self._streams[0].read(len(buffer) - len(block))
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


def plain_suffix(path: str | Path) -> str:
    """The suffix of `plain_name`, in lower case: ".obo" for "HP.OBO.gz"."""
    return Path(plain_name(path)).suffix.lower()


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
        stream, advance=lambda _: limits.check_unpacking(packed.count, unpacked.count, name)
    )
    return _buffered(unpacked)


@contextmanager
def open_bytes(path: str | Path, advance: Advance | None = None) -> Iterator[io.BufferedReader]:
    """The file's bytes, unpacked if it is gzip, bzip2, xz or a zip of one file, whatever its name.

    Args:
        path: "-" is standard input.
        advance: Called with each number of bytes read from the file, before unpacking.
    """
    with _naming_faults(label(path)), ExitStack() as stack:
        piped = str(path) == STANDARD_INPUT
        file = sys.stdin.buffer if piped else stack.enter_context(_open(path))
        stream = _buffered(packed := _Metered(file, advance=advance))
        head = stream.peek()
        if head.startswith(ZIP):
            whole = file if file.seekable() else io.BytesIO(read_whole(stream, path))
            stream = _buffered(_Metered(_only_member(whole, label(path), stack)))
        for magic, unpack in _UNPACKERS.items():
            if re.match(magic, head):
                stream = _unpacked(packed, stack.enter_context(unpack(stream)), label(path))
        yield stream


@contextmanager
def _naming_faults(name: str) -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError as error:
        raise InputError(
            f"{name} was read as {error.encoding}, but has the byte "
            f"0x{error.object[error.start]:02x}, which does not fit. Save it as UTF-8, or name its "
            "encoding, as with --encoding cp1252."
        ) from error
    except (*DAMAGE, OSError) as error:
        # gzip and bz2 report damage as an OSError with no number; any other is not this file's.
        if isinstance(error, OSError) and error.errno is not None:
            raise
        raise InputError(
            f"{name} is cut short or damaged ({error}). Fetch or save it again."
        ) from error


@contextmanager
def encoded_as(encoding: str | None) -> Iterator[None]:
    """Inside the block, read text files in this encoding. With None, it is told from each file."""
    try:
        "".encode(encoding or "utf-8")
    except LookupError:
        raise InputError(
            f"There is no encoding {encoding!r}. Name one such as utf-8, cp1250 or mac-roman."
        ) from None
    token = _named_encoding.set(encoding)
    try:
        yield
    finally:
        _named_encoding.reset(token)


def _detected(sample: bytes, name: str) -> str:
    import chardet

    found = chardet.detect(sample, max_bytes=_SAMPLE_BYTES, include_encodings=_ENCODINGS)
    if found["encoding"] is None:
        raise InputError(f"{name} is not text: it is binary data. Save it as plain text.")
    if not found["encoding"].lower().startswith(("utf", "ascii")):
        warnings.warn(
            f"{name} is not Unicode, and was read as {found['encoding']}. If its accents or "
            "symbols look wrong, name its encoding with --encoding.",
            UnicodeWarning,
            stacklevel=1,
        )
    # ASCII so far may go on as UTF-8, which includes it.
    return found["encoding"].replace("ascii", "utf-8")


def as_text(stream: io.BufferedReader, path: str | Path) -> IO[str]:
    """A stream from `open_bytes`, decoded. Binary data is an `InputError`."""
    sample, name = stream.peek(), label(path)
    if kind := next((kind for magic, kind in _DOCUMENTS.items() if sample.startswith(magic)), None):
        raise InputError(f"{name} is not text: it is {kind}. Save it as plain text.")
    encoding = _named_encoding.get() or _detected(sample, name)
    before, nul, _ = sample.decode(encoding, "replace").partition("\0")
    if nul:
        line = before.count("\n") + 1
        raise InputError(
            f"{name}, line {line}: it has a NUL character, as binary data does and text "
            "does not. Take it out, or save the file as plain text."
        )
    return io.TextIOWrapper(stream, encoding)


def decoded(content: bytes, name: str) -> str:
    """The text of a file that is held in memory."""
    with _naming_faults(name):
        return as_text(_buffered(_Metered(io.BytesIO(content))), name).read()


@contextmanager
def open_text(path: str | Path, advance: Advance | None = None) -> Iterator[IO[str]]:
    """The file as a stream of text. Line ends of all kinds read alike."""
    with open_bytes(path, advance) as stream:
        yield as_text(stream, path)


@contextmanager
def open_parts(paths: Sequence[Path], advance: Advance | None = None) -> Iterator[IO[str]]:
    """The text of a file that was cut into parts at any bytes, each of which may be compressed."""
    with ExitStack() as stack:
        streams = [stack.enter_context(open_bytes(path, advance)) for path in paths]
        yield as_text(_buffered(_Metered(*streams)), paths[0])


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


def read_text(path: str | Path, *, most: int = limits.WHOLE_FILE) -> str:
    """The whole text of a file, as `open_text` reads it. It may have `most` characters."""
    with open_text(path) as text:
        return read_whole(text, path, most)
