"""The ways in which a stored file gets damaged."""

from contextlib import contextmanager


def _garble(file):
    """Change one bit near the end, where a file has data and not a header."""
    content = bytearray(file.read_bytes())
    content[len(content) * 9 // 10] ^= 1
    file.write_bytes(content)


DAMAGES = {
    "missing": lambda file: file.unlink(),
    "empty": lambda file: file.write_bytes(b""),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:-3]),
    "garbled": _garble,
}


@contextmanager
def damaged(file, damage):
    """The file is damaged within the block, and whole again after it."""
    whole = file.read_bytes()
    DAMAGES[damage](file)
    try:
        yield
    finally:
        file.write_bytes(whole)
