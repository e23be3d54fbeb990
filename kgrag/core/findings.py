"""The relations, attributes and qualifiers by which a graph describes a disease."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Any

from kgrag.core.facts import Step
from kgrag.core.schema import Schema, identifier
from kgrag.core.settings import shipped_yaml

GENE_OF = Step("gene_associated_with_condition")
HAS_GENE = Step(GENE_OF.relation, reverse=True)
DIAGNOSED_IN = Step("diagnosed_in")
SEEN_WITH = Step("seen_with")
DESCRIBED_IN = Step("described_in")

SCRIPT_SOURCE = "Illness scripts (model-written; no clinician has reviewed it)"
OWN_PREFIX = "KGRAG"
"""The prefix of the ids of the illness scripts' own diseases, findings and attributes."""
ESTIMATED_FREQUENCY = "estimated_frequency"
"""A script's share of patients with a finding. It stays beside another source's `frequency`."""

RISK_FACTOR_FOR = Step("risk_factor_for")
FAMILY_RISK_FACTOR_FOR = Step("family_risk_factor_for")
"""From what a relative has, which may be the disease itself."""
RISK_FACTOR_ROOT = "KGRAG:risk-factor"
"""Habits, exposures, events and medicines lie under this, and are never a finding of today."""
RELATIVE_RISK = "relative_risk"
REQUIRED = "required"
"""A qualifier of `RISK_FACTOR_FOR`: true if the disease cannot occur without the factor."""

HAS_ATTRIBUTE = Step("has_attribute")
HAS_COURSE = Step("has_clinical_course")
SEEN = {w: f"KGRAG:seen-{w}" for w in ("daily", "weekly", "monthly", "yearly", "rarely")}
URGENCY = {w: f"KGRAG:urgency-{w}" for w in ("emergency", "urgent", "routine")}
SEX = {
    w: f"KGRAG:sex-{w.replace(' ', '-')}"
    for w in ("female", "male", "mostly female", "mostly male", "both")
}
COURSE = {w: f"KGRAG:course-{w}" for w in ("sudden", "acute", "subacute", "chronic", "episodic")}
"""The objects of `HAS_COURSE`. Those of `SEEN`, `URGENCY` and `SEX` follow `HAS_ATTRIBUTE`."""
YOUNGEST, OLDEST = "youngest", "oldest"
"""Qualifiers, in years, of the `HAS_ATTRIBUTE` edge that gives a disease's usual ages."""
ICD10CM = "icd10cm"
"""A qualifier of the edge to `SEEN`: the script's code, which MONDO's may differ from."""


@cache
def vocabulary() -> Mapping[str, Any]:
    """The contents of `ontologies/diagnosis.yaml`."""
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
