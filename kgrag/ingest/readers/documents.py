"""Streaming the parts of a large JSON document."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from typing import Any

import ijson

from kgrag.core.errors import InputError
from kgrag.core.progress import Advance
from kgrag.io import files


@contextmanager
def items(
    path: Path, prefix: str, advance: Advance | None = None, *, early: bool = False
) -> Iterator[Iterator[Any]]:
    """The values at a dotted prefix such as "nodes.item". Malformed ones are an `InputError`.

    Args:
        early: Stop at the end of their list, which pays if most of the file comes after it.
    """
    with files.open_text(path, advance) as text:
        source: Any = files.Utf8Reader(text)
        if early:
            end = (prefix.removesuffix(".item"), "end_array", None)
            source = takewhile(end.__ne__, ijson.parse(source, use_float=True))
        try:
            yield (
                ijson.items(source, prefix)
                if early
                else ijson.items(source, prefix, use_float=True)
            )
        except ijson.JSONError as error:
            cause = " ".join(str(error).split()[:30])
            raise InputError(f"{path} is not valid JSON: {cause}") from None
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            fault = f"lacks {error}" if isinstance(error, KeyError) else f"is malformed ({error})"
            raise InputError(f"{path}: an entry of {prefix.split('.')[-2]!r} {fault}.") from error


def words(value: Any) -> str:
    """A value that must be text, for use within `items`. A number will do, and null is empty."""
    if isinstance(value, dict | list):
        raise TypeError(f"{str(value)[:60]} is not text")
    return "" if value is None else str(value)
