"""Words from a graph or a user, as data in a prompt."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import Any

from kgrag.core.settings import shipped_yaml

# What could close a quotation or the facts' fence, forge a citation, or spell a chat token.
_STAND_INS = str.maketrans({'"': "'", "<": "‹", ">": "›", "[": "(", "]": ")", "{": "(", "}": ")"})


@cache
def prompts() -> Mapping[str, Any]:
    """The contents of `ontologies/prompts.yaml`."""
    return dict(shipped_yaml("prompts.yaml"))


def inert(text: str) -> str:
    """The text on one line, with no character that has a meaning in a prompt."""
    line = re.sub(r"\s+", " ", text).strip().translate(_STAND_INS)
    return "".join(char for char in line if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))


def quoted(text: str) -> str:
    """The text in quotation marks that it cannot end."""
    return f'"{inert(text)}"'
