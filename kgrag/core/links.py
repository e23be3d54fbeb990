"""Web addresses for ids, by `ontologies/links.yaml`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from urllib.parse import quote

from kgrag.core.settings import shipped_yaml


@cache
def templates() -> Mapping[str, str]:
    """For each prefix, in lower case: an address with {} in place of the rest of the id."""
    return {prefix.lower(): address for prefix, address in shipped_yaml("links.yaml").items()}


def address_of(reference: str) -> str | None:
    """Where to read about an id. A web address is its own, and no other scheme is ever given."""
    prefix, _, rest = reference.partition(":")
    if prefix.lower() in ("http", "https"):
        return reference
    template = templates().get(prefix.lower())
    return template.replace("{}", quote(rest)) if template and rest else None
