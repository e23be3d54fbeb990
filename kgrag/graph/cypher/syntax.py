"""Templates, and the only two ways that outside text enters one: as a name, or as a literal."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from kgrag.core.settings import shipped

_PLACEHOLDER = re.compile(r"<<(\w+)>>")
_PLAIN_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]*")


@cache
def _template(name: str) -> str:
    return shipped("cypher", f"{name}.cypher").read_text(encoding="utf-8").strip()


def fill(template: str, /, **fragments: object) -> str:
    """The template in `cypher/` with its placeholders replaced by Cypher fragments, in one pass."""
    return _PLACEHOLDER.sub(lambda found: str(fragments[found[1]]), _template(template))


def quoted(name: str) -> str:
    """A label, relationship type or property name, in backticks unless it is a plain word."""
    if _PLAIN_NAME.fullmatch(name):
        return name
    # The server expands \u escapes before it parses, so a backslash could spell a backtick.
    return "`" + name.replace("\\", "\\u005C").replace("`", "``") + "`"


def literal(value: Any) -> str:
    """A string, a number, a boolean or a list of them, for a query that is to be pasted."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return repr(value)
    if isinstance(value, str):
        escaped = value.replace("\\", "\\\\").replace("'", "\\'")
        return "'" + re.sub(r"[\x00-\x1f\x7f-\x9f]", _escape, escaped) + "'"
    return "[" + ", ".join(map(literal, value)) + "]"


def _escape(control: re.Match[str]) -> str:
    return f"\\u{ord(control[0]):04X}"
