"""Text that is safe to put out, whoever wrote it."""

from __future__ import annotations

import re

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# What UTF-8 cannot hold, and what HTML forbids.
_UNWRITABLE = re.compile("[\ud800-\udfff\x00-\x08\x0b\x0e-\x1f\x7f]")


def printable(words: str) -> str:
    """The words without the control characters that could command a terminal."""
    return _CONTROL.sub("", words)


def writable(html: str) -> str:
    """The page with a replacement character for each that it may not hold."""
    return _UNWRITABLE.sub("\ufffd", html)
