"""Which of a graph's relations give diseases their findings, by `ontologies/diagnosis.yaml`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Any

from kgrag.core.facts import Step
from kgrag.core.schema import Schema, identifier
from kgrag.core.settings import shipped_yaml

IS_A = Step("subclass_of")
HAS_KIND = Step(IS_A.relation, reverse=True)
GENE_OF = Step("gene_associated_with_condition")
HAS_GENE = Step(GENE_OF.relation, reverse=True)
DIAGNOSED_IN = Step("diagnosed_in")
SEEN_WITH = Step("seen_with")
DESCRIBED_IN = Step("described_in")
SYMPTOM_LINES = "symptom_lines"
"""A qualifier of `DESCRIBED_IN`: how many of the page's first lines are about symptoms."""


@cache
def vocabulary() -> Mapping[str, Any]:
    """The contents of that file."""
    return dict(shipped_yaml("diagnosis.yaml"))


def finding_steps(schema: Schema) -> tuple[Step, ...]:
    """The steps that lead from a disease to its findings in this graph."""
    listed = vocabulary()["finding_relations"]
    shipped = Schema().relations
    steps = {Step(name) for name in schema.family("has_phenotype")}
    for subject, relation, object_, _ in schema.signatures:
        name = identifier(relation)
        foreign = relation not in shipped and set(name.split("_")).isdisjoint(listed["denials"])
        ends = (subject, object_) if foreign else None
        if name in listed["disease_first"] or ends == ("disease", "phenotype"):
            steps.add(Step(relation))
        elif name in listed["finding_first"] or ends == ("phenotype", "disease"):
            steps.add(Step(relation, reverse=True))
    return tuple(sorted(steps))
