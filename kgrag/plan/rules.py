"""The contents of `ontologies/questions.yaml`, whose comments say what each part means."""

from __future__ import annotations

from functools import cache

from kgrag.core.rules import RuleSet

DISEASE, PHENOTYPE, GENE, DRUG, DRUG_CLASS = "disease", "phenotype", "gene", "drug", "drug_class"
Words = tuple[str, ...]


class Assumption(RuleSet):
    """What to `say` where a relation answers a question that has none of some `words`."""

    words: Words
    say: str


class Rules(RuleSet):
    """The words of a question that name no node, type or relation."""

    marks: dict[str, Words]
    idle: Words
    light: Words
    vague: Words
    inside_phrases: frozenset[str]
    types: dict[str, Words]
    relations: dict[str, dict[str, Words]]
    assumptions: dict[str, Assumption]
    resemblances: Words
    without_proteins: Words
    other_names: dict[str, Words]
    systems: dict[str, Words]
    gene_kinds: Words
    dropped_endings: Words
    other_thing: Words
    bridges: tuple[tuple[str, str, str], ...]
    agents: Words
    purposes: Words
    answers: dict[str, frozenset[str]]
    places: Words
    times: Words
    vocabularies: dict[str, Words]
    options: dict[str, Words]


@cache
def rules() -> Rules:
    """The rules, read once."""
    return Rules.read("questions.yaml")
