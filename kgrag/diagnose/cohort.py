"""What a user's labelled cases add to a graph: counts of patients, and nothing of their notes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from kgrag.core.diagnosis import LabelledCase
from kgrag.core.facts import Edge, Node
from kgrag.core.findings import DIAGNOSED_IN, SEEN_WITH
from kgrag.core.record import SCORE_DIGITS
from kgrag.core.training import Cohort
from kgrag.diagnose.rankers import COHORT
from kgrag.graph import columns
from kgrag.graph.manifest import Manifest, Source
from kgrag.graph.store import Store
from kgrag.graph.writer import write_graph

_FORMAT = 1
_NODE = "kgrag:cohort"
_LEARNED = (SEEN_WITH.relation, DIAGNOSED_IN.relation)
_LEAST_SHARE = 0.1
# A finding must be this much commoner with the disease than in the cohort's other patients.
_LEAST_LIFT = 1.5
_CONFIDENCE = 0.9


class Patient(NamedTuple):
    """One case: whose it is, and the keys of its diseases."""

    who: Hashable
    diseases: tuple[int, ...]
    case: LabelledCase


def learned_edges(store: Store, patients: Sequence[Patient], cohort: Cohort) -> list[Edge]:
    """How many patients had each disease, and each finding that sets its patients apart."""
    everyone = {patient.who for patient in patients}
    having: dict[Node, set[Hashable]] = defaultdict(set)
    showing: dict[Node, set[Hashable]] = defaultdict(set)
    both: dict[tuple[Node, Node], set[Hashable]] = defaultdict(set)
    for who, keys, case in patients:
        findings = set(_present(case))
        for finding in findings:
            showing[finding].add(who)
        for disease in store.nodes(keys):
            having[disease].add(who)
            for finding in findings:
                both[disease, finding].add(who)

    def edge(disease: Node, relation: str, other: str, count: tuple[int, int]) -> Edge:
        report = {"frequency": round(count[0] / count[1], SCORE_DIGITS), "count": list(count)}
        return Edge(
            disease.id,
            relation,
            other,
            sources=(cohort.source,),
            origin="learned",
            confidence=_CONFIDENCE,
            qualifiers=report | {"reports": [report]},
        )

    edges = [
        edge(disease, DIAGNOSED_IN.relation, _NODE, (len(who), len(everyone)))
        for disease, who in having.items()
    ]
    for (disease, finding), seen in both.items():
        share, others = len(seen) / len(having[disease]), len(everyone) - len(having[disease])
        elsewhere = len(showing[finding] - having[disease]) / max(others, 1)
        telling = share >= max(_LEAST_SHARE, _LEAST_LIFT * elsewhere)
        if len(seen) >= cohort.min_count and telling and not _is_the_label(finding, disease):
            count = len(seen), len(having[disease])
            edges.append(edge(disease, SEEN_WITH.relation, finding.id, count))
    return edges


def has_cohort(store: Store) -> bool:
    """Whether the graph has learned from one already."""
    return COHORT in store.manifest.report


def write_with(
    store: Store,
    folder: Path,
    cohort: Cohort,
    edges: Sequence[Edge],
    calibration: dict[str, list[float]],
) -> Manifest:
    """Write the graph with these edges, in the place of any that it has from an earlier cohort."""
    base, nodes = store.manifest, store.catalog.table
    node = columns.node_table([Node(_NODE, cohort.source, "cohort")])
    own = store.catalog.find(_NODE)
    if own is None:
        own, nodes = len(nodes), pa.concat_tables([nodes, node])
    else:
        nodes = pa.concat_tables([nodes[:own], node, nodes[own + 1 :]])
    ids = {id for edge in edges for id in (edge.subject, edge.object)}
    keys = {id: key for id in ids if (key := store.catalog.find(id)) is not None}
    relations = sorted({one.relation for one in base.signatures} - {*_LEARNED})
    parts = [*map(store.scan, relations), columns.edge_table(edges, keys | {_NODE: own})]
    earlier = base.report.get(COHORT, {}).get("source")
    dates = {name: date for name, date in base.dates.items() if name != earlier}
    about = {"format": _FORMAT, "source": cohort.source, "calibration": calibration}
    manifest = replace(
        base,
        name=folder.name,
        sources=(*(one for one in base.sources if one.name != earlier), Source(cohort.source)),
        dates=dates | ({cohort.source: cohort.date} if cohort.date else {}),
        report={**base.report, COHORT: about},
        server=None,
    )
    return write_graph(folder, manifest, nodes, pa.concat_tables(parts))


def _present(case: LabelledCase) -> Iterator[Node]:
    return (
        one.node for one in case.findings if (one.status, one.subject) == ("present", "patient")
    )


def _is_the_label(finding: Node, disease: Node) -> bool:
    """A note that names its diagnosis would teach only that pneumonia is a sign of pneumonia."""

    def names(node: Node) -> set[str]:
        exact = (one.text for one in node.synonyms if one.kind == "exact")
        ids = {node.id, *node.xrefs} - {*node.loose_xrefs}
        return {name.casefold() for name in (node.name, *exact, *ids)}

    return not names(finding).isdisjoint(names(disease))
