"""Web addresses for ids, by `ontologies/links.yaml`, and for edges, by `records.yaml`."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from itertools import product
from typing import Any
from urllib.parse import quote

from kgrag.core.facts import Edge, Node
from kgrag.core.settings import shipped_yaml

_PLACEHOLDER = re.compile(r"\{(subject|object|either)(?::(\w+))?\}")
_PLAIN_CODE = re.compile(r"[\w.-]+")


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


def linked(edge: Edge, subject: Node, object_: Node, built_from: Collection[str]) -> Edge:
    """The edge with links to its sources' records, if it has nothing that can be followed.

    Args:
        built_from: The names of the sources in the graph's manifest.
    """
    if edge.urls or any(map(address_of, edge.publications)):
        return edge
    ends = {"subject": [subject], "object": [object_], "either": [subject, object_]}
    urls = [url for address in _record_addresses(edge.sources) if (url := _filled(address, ends))]
    if not urls and _records()["hetionet"]["source"] in built_from and _of_hetionet(edge.sources):
        urls = _in_hetionet(subject, object_)
    return replace(edge, urls=tuple(dict.fromkeys(urls))) if urls else edge


@cache
def _records() -> Mapping[str, Any]:
    return dict(shipped_yaml("records.yaml"))


@lru_cache(maxsize=1024)
def _record_addresses(sources: tuple[str, ...]) -> list[str]:
    pairs = product(sources, _records()["sources"].items())
    return [one for source, (name, listed) in pairs if fnmatchcase(source, name) for one in listed]


@lru_cache(maxsize=1024)
def _of_hetionet(sources: tuple[str, ...]) -> bool:
    return not set(sources).isdisjoint(_records()["hetionet"]["sources"])


def _filled(address: str, ends: Mapping[str, list[Node]]) -> str | None:
    for placeholder in _PLACEHOLDER.finditer(address):
        end, vocabulary = placeholder.groups()
        values = (_code(node, vocabulary) if vocabulary else node.name for node in ends[end])
        if not (value := next(filter(None, values), None)):
            return None
        address = address.replace(placeholder[0], quote(value, safe=""))
    return address


def _code(node: Node, vocabulary: str) -> str | None:
    """The node's code in a vocabulary: of its own id or an exact match, else of a looser one."""
    prefix = f"{vocabulary}:"
    if not (best := node.id).startswith(prefix):
        others = [xref for xref in node.xrefs if xref.startswith(prefix)]
        best = min(others, key=node.loose_xrefs.__contains__, default="")
    return code if _PLAIN_CODE.fullmatch(code := best.partition(":")[2]) else None


def _in_hetionet(*ends: Node) -> list[str]:
    hetionet, patterns = _records()["hetionet"], []
    for node in ends:
        vocabulary, pattern = hetionet["nodes"].get(node.type, ("", ""))
        if not (code := _code(node, vocabulary)):
            return []
        patterns.append(_quoted(pattern, "%s").replace("%s", quote(code)))
    return [hetionet["address"].replace("{}", _quoted(hetionet["query"], "{}").format(*patterns))]


@cache
def _quoted(template: str, gap: str) -> str:
    return gap.join(map(quote, template.split(gap)))
