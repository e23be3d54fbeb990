"""The codes and words of FHIR's CodeableConcept."""

from __future__ import annotations

import re
from functools import cache
from typing import Literal

from pydantic import BaseModel

from kgrag.core.settings import shipped_yaml
from kgrag.formats.fhir.bundles import Resource

Result = Literal["present", "absent", "normal", "high", "low"]

_HPO_ID = re.compile(r"(?:HP[:_])?(\d{7})")
_HPO_SYSTEM = re.compile(r"human-phenotype-ontology|hpo\.jax\.org|/hp(\.owl|\.obo|o)?/?$")


class Rules(BaseModel, extra="forbid"):
    """`ontologies/formats/fhir.yaml`, whose comments explain each field."""

    answers: dict[Result, frozenset[str]]
    interpretations: dict[str, Result]
    value_is_the_finding: frozenset[str]
    systolic: frozenset[str]
    diastolic: frozenset[str]
    no_allergy: frozenset[str]
    systems: dict[str, str]


@cache
def rules() -> Rules:
    return Rules(**shipped_yaml("formats", "fhir.yaml"))


def keyword(value: object) -> str:
    """A status or an answer, however it was typed."""
    return str(value).strip().lower()


def codes(*concepts: Resource | None) -> set[str]:
    """The codes of some concepts, whatever their systems."""
    codings = (coding for concept in concepts for coding in (concept or {}).get("coding", ()))
    return {str(coding.get("code", "")).strip() for coding in codings}


def words(concept: Resource | None) -> str:
    """A concept's text, or else the name of one of its codes."""
    concept = concept or {}
    shown = (coding["display"] for coding in concept.get("coding", ()) if coding.get("display"))
    written = (concept.get("text") or next(shown, "")).strip()
    return re.sub(r" \((finding|disorder|situation|qualifier value)\)$", "", written)


def hpo_ids(concept: Resource | None) -> list[str]:
    """The concept's codes that are terms of HPO."""
    return [
        f"HP:{number[1]}"
        for coding in (concept or {}).get("coding", ())
        if (number := _HPO_ID.fullmatch(code := str(coding.get("code", "")).strip()))
        and (code.startswith("HP") or _HPO_SYSTEM.search(coding.get("system", "")))
    ]


def curie(concept: Resource | None) -> str:
    """The id of the concept's first code, as a graph would have it; nothing if it has no code."""
    for coding in (concept or {}).get("coding", ()):
        if code := str(coding.get("code", "")).strip():
            system = keyword(coding.get("system", ""))
            known = (prefix for part, prefix in rules().systems.items() if part in system)
            prefix = next(known, None)
            return f"{prefix}:{code}" if prefix and ":" not in code else code
    return ""
