"""`ontologies/grammar.yaml`, and its shape."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

from kgrag.core.settings import shipped_yaml

CueKind = Literal["negation", "exclusion", "refutation", "doubt", "hedge", "sometimes", "pseudo"]


@dataclass(frozen=True)
class Subtypes:
    """What makes a disease's name that of a subtype."""

    numbered: str
    qualifiers: list[str]
    qualifier_parts: list[str]


@dataclass(frozen=True)
class Grammar:
    """The file's comments explain each field."""

    abbreviations: list[str]
    clause_breaks: list[str]
    cues: Mapping[CueKind, list[str]]
    irregular_verbs: Mapping[str, str]
    lemmas: Mapping[str, str]
    subtypes: Subtypes


@cache
def grammar() -> Grammar:
    """The file. A test validates it with pydantic, which is too slow to import at every start."""
    read = shipped_yaml("grammar.yaml")
    return Grammar(**{**read, "subtypes": Subtypes(**read["subtypes"])})
