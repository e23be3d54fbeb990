"""The most that kgrag takes of anything that it is given. docs/limits.md explains each.

All lie well above what real files hold. Past one, the input is refused before the long work.
"""

from __future__ import annotations

from kgrag.core.errors import InputError

MEGABYTE = 1_000_000

FILTERED_INDEXES = 250 * MEGABYTE
"""What one graph's indexes for evidence filters may take on disk, together."""
WHOLE_FILE = 250 * MEGABYTE
"""A file that is held in memory at once, such as a FHIR bundle or a workbook. Tables stream."""
YAML = 2 * MEGABYTE
"""A recipe, mapping or profile, with its aliases written out."""
NESTING = 100
"""Levels of JSON or YAML."""

UNPACKED_FREELY = 250 * MEGABYTE
UNPACKING_RATIO = 250
"""Past `UNPACKED_FREELY`, how many times its own size a compressed file may unpack to."""

LINE = 20 * MEGABYTE
"""Characters in a line of a table."""
COLUMNS = 20_000
SHEET_ROWS = 1_048_576
"""As many as Excel has."""

NOTE = 2_000_000
"""Characters in one note, or in one text to link or verify."""
QUESTION = 4_000
"""Characters in a question or a search query."""
HOPS = 5
EDGES = 1_000_000_000
"""Edges of an embedded graph. Both ends of each are counted in 32 bits."""
LINKABLE_NODES = 5_000_000
"""Nodes of one label whose names are copied from an attached database."""


def check_length(text: str, most: int, what: str, remedy: str) -> None:
    """Refuse a text of more than `most` characters. `what` begins a sentence: "The note"."""
    if len(text) > most:
        raise InputError(f"{what} has {len(text):,} characters, and the most is {most:,}. {remedy}")


def check_unpacking(packed: int, unpacked: int, name: str) -> None:
    """Refuse a file of which `packed` bytes give `unpacked` ones, if that is far too many."""
    if unpacked > max(UNPACKED_FREELY, UNPACKING_RATIO * packed):
        raise InputError(
            f"{name} unpacks to more than {UNPACKING_RATIO} times its size, as real data does not. "
            "If you trust it, unpack it yourself, or save it as plain text."
        )
