"""The contents of `ontologies/formats/medquad.yaml`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from kgrag.core.settings import shipped_yaml


@cache
def rules() -> Mapping[str, Any]:
    """The file's fields."""
    return dict(shipped_yaml("formats", "medquad.yaml"))


def says(pattern: str, text: str) -> bool:
    """Whether the text has the pattern that the file gives under this key."""
    return re.search(rules()[pattern], text, re.IGNORECASE) is not None
