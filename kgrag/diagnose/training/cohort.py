"""Learn a cohort's priors and edges, and validate them on held-out patients.

Only counts of patients enter the graph, and nothing of their notes. This needs no torch.
"""

from __future__ import annotations

import tempfile
import zlib
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from kgrag.core import progress, settings
from kgrag.core.diagnosis import LabelledCase
from kgrag.core.errors import InputError
from kgrag.core.facts import Edge, Node
from kgrag.core.findings import DIAGNOSED_IN, SEEN_WITH
from kgrag.core.mention import Linking, Profile
from kgrag.core.record import SCORE_DIGITS
from kgrag.core.training import Cohort, TrainingReport, Validation
from kgrag.diagnose.calibration import LabelledShortlist, fit_calibration, without_true_disease
from kgrag.diagnose.diagnoser import Diagnoser
from kgrag.diagnose.index import open_index
from kgrag.diagnose.rankers import COHORT, RANKERS, TASK, Rankers
from kgrag.diagnose.ranking import usual_calibration
from kgrag.diagnose.scores import Query
from kgrag.diagnose.training.validation import accuracy
from kgrag.graph import columns
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest, Source
from kgrag.graph.store import Store
from kgrag.graph.writer import write_graph
from kgrag.io import folders
from kgrag.rank import weights

_ENOUGH_PATIENTS = 30
_HELD_OUT_EVERY = 3
_MOST_HELD_OUT = 1000
# The earlier calibration weighs as this many cases, so that a few easy ones cannot make it sure.
_ASSUMED_CASES = 2.0
_FORMAT = 1
_NODE = "kgrag:cohort"
_LEARNED = (SEEN_WITH.relation, DIAGNOSED_IN.relation)
_LEAST_SHARE = 0.1
# A finding must be this much commoner with the disease than in the cohort's other patients.
_LEAST_LIFT = 1.5
_CONFIDENCE = 0.9


class _Case(NamedTuple):
    """A labelled case, whose it is, and the keys of its diseases."""

    patient_id: Hashable
    diseases: tuple[int, ...]
    case: LabelledCase


def train_cohort(
    store: Store, cases: Sequence[LabelledCase], cohort: Cohort, seed: int
) -> TrainingReport:
    """Write the graph with what the cases teach: as `cohort.graph`, or else in its own place."""
    folder = settings.graph_folder(cohort.graph or store.folder.name)
    if store.manifest.server and folder == store.folder:
        raise InputError(
            f"{folder.name!r} is on a server, which is never changed. Give --name for a local copy."
        )
    indexes = open_index(store)
    rankers = Rankers.of(store, indexes)
    types = set(store.catalog.type_codes[indexes.findings.diseases].tolist())
    labels = {id: store.catalog.find(id) for case in cases for id in case.gold}
    keys = {
        id: key
        for id, key in labels.items()
        if key is not None and store.catalog.type_codes[key] in types
    }
    if not keys:
        raise InputError(
            f"None of the {len(cases)} cases has a label that is a disease of the graph "
            f"{store.manifest.name!r}. Give ids, names or ICD-10-CM codes of its diseases."
        )
    patients = [
        _Case(case.patient or number, tuple({keys[id] for id in case.gold if id in keys}), case)
        for number, case in enumerate(cases)
    ]
    warnings = list(_cautions(store, folder, len(labels), sorted(labels.keys() - keys.keys())))
    default, held = rankers.choose(None), _held_out(patients, seed)
    rows: list[Validation] = []
    calibration: dict[str, list[float]] = {}
    if any(one.diseases for one in held):
        held_ids = {one.patient_id for one in held}
        others = [one for one in patients if one.patient_id not in held_ids]
        with _trial(store, folder, cohort, None) as before:
            rows += _accuracy(held, _shortlists(before, held, [default])[default], default)
        with _trial(store, folder, cohort, others) as after:
            shortlists = _shortlists(after, held, RANKERS)
        rows += _accuracy(held, shortlists[default], f"{default} + cohort")
        for ranker, found in shortlists.items():
            if ranked := [one for one in found if one]:
                start = usual_calibration(indexes, rankers, ranker)
                ridge = _ASSUMED_CASES / len(ranked)
                calibration[ranker] = fit_calibration(
                    ranked, without_true_disease(ranked), start, ridge
                )
    else:
        warnings.append(
            f"With fewer than {_ENOUGH_PATIENTS} patients, none were held out: nothing was "
            "validated, and the probabilities were not calibrated on this cohort."
        )
    edges = _learned_edges(store, patients, cohort)
    with progress.task(f"Writing {folder.name}"):
        _write_with(store, folder, cohort, edges, calibration)
    diseases = sum(edge.relation == DIAGNOSED_IN.relation for edge in edges)
    learned = {
        "patients": len({one.patient_id for one in patients}),
        "diseases": diseases,
        "edges": len(edges) - diseases,
    }
    return TrainingReport(COHORT, str(folder), default, tuple(rows), tuple(warnings), learned)


def _held_out(patients: Sequence[_Case], seed: int) -> list[_Case]:
    """The cases of a third of the patients, whatever their order if they have ids."""
    everyone = sorted(
        {one.patient_id for one in patients},
        key=lambda patient_id: (zlib.crc32(f"{seed} {patient_id}".encode()), str(patient_id)),
    )
    if len(everyone) < _ENOUGH_PATIENTS:
        return []
    held_ids = set(everyone[: min(len(everyone) // _HELD_OUT_EVERY, _MOST_HELD_OUT)])
    return [one for one in patients if one.patient_id in held_ids]


@contextmanager
def _trial(
    store: Store, folder: Path, cohort: Cohort, patients: Sequence[_Case] | None
) -> Iterator[Store]:
    """The graph as it would be with these patients' edges, or with no cohort's."""
    if patients is None and COHORT not in store.manifest.report:
        yield store
        return
    with tempfile.TemporaryDirectory(prefix="kgrag-", ignore_cleanup_errors=True) as scratch:
        trial = Path(scratch, folder.name)
        _write_with(store, trial, cohort, _learned_edges(store, patients or (), cohort), {})
        yield EmbeddedStore(trial)


def _shortlists(
    store: Store, held: Sequence[_Case], rankers: Sequence[str]
) -> dict[str, list[LabelledShortlist | None]]:
    """Each case's shortlist, or None if nothing is ranked. A label's subtype is right too."""
    diagnoser, taxonomy = Diagnoser(store), open_index(store).taxonomy
    found: dict[str, list[LabelledShortlist | None]] = {ranker: [] for ranker in rankers}
    with progress.task("Validating on held-out patients", len(held)) as advance:
        for patient in held:
            case = diagnoser.read(Linking(patient.case.findings), patient.case.text).case
            # Adding the cohort's node shifts the keys, so the labels are looked up again.
            gold = [key for key in map(store.catalog.find, patient.case.gold) if key is not None]
            gold += [subtype for key in gold for subtype in taxonomy.walks(key, up=False)]
            for ranker in rankers:
                ranked = (
                    diagnoser.rank(Query(case, Profile(), ranker), 1) if not case.empty else None
                )
                found[ranker].append(
                    LabelledShortlist(ranked.shortlist, np.isin(ranked.keys, gold), 1.0)
                    if ranked and len(ranked.keys)
                    else None
                )
            advance(1)
    return found


def _accuracy(
    held: Sequence[_Case], shortlists: Sequence[LabelledShortlist | None], ranker: str
) -> list[Validation]:
    labelled = [one for patient, one in zip(held, shortlists, strict=True) if patient.diseases]
    return accuracy(labelled, "held-out patients", ranker)


def _cautions(store: Store, folder: Path, labels: int, lacking: Sequence[str]) -> Iterator[str]:
    name = store.manifest.name
    if lacking:
        yield (
            f"{len(lacking)} of the {labels} labels are no disease of the graph {name!r}, and "
            f"nothing was learned of them. The first is {lacking[0]!r}."
        )
    if COHORT in store.manifest.report:
        yield f"These cases take the place of the {store.manifest.report[COHORT]['source']}."
    if folder != store.folder and folders.exists(weights.trained_folder(store, TASK)):
        yield f"The network that was trained for {name!r} does not carry over to {folder.name!r}."


def _learned_edges(store: Store, patients: Sequence[_Case], cohort: Cohort) -> list[Edge]:
    """How many patients had each disease, and each finding that sets its patients apart."""
    everyone = {patient.patient_id for patient in patients}
    having: dict[Node, set[Hashable]] = defaultdict(set)
    showing: dict[Node, set[Hashable]] = defaultdict(set)
    both: dict[tuple[Node, Node], set[Hashable]] = defaultdict(set)
    for patient_id, keys, case in patients:
        findings = {
            m.node for m in case.findings if (m.status, m.subject) == ("present", "patient")
        }
        for finding in findings:
            showing[finding].add(patient_id)
        for disease in store.nodes(keys):
            having[disease].add(patient_id)
            for finding in findings:
                both[disease, finding].add(patient_id)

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
        edge(disease, DIAGNOSED_IN.relation, _NODE, (len(ids), len(everyone)))
        for disease, ids in having.items()
    ]
    for (disease, finding), seen in both.items():
        share, others = len(seen) / len(having[disease]), len(everyone) - len(having[disease])
        elsewhere = len(showing[finding] - having[disease]) / max(others, 1)
        specific = share >= max(_LEAST_SHARE, _LEAST_LIFT * elsewhere)
        if len(seen) >= cohort.min_count and specific and not _is_the_label(finding, disease):
            count = len(seen), len(having[disease])
            edges.append(edge(disease, SEEN_WITH.relation, finding.id, count))
    return edges


def _write_with(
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


def _is_the_label(finding: Node, disease: Node) -> bool:
    """A note that names its diagnosis would teach only that pneumonia is a sign of pneumonia."""

    def names(node: Node) -> set[str]:
        exact = (one.text for one in node.synonyms if one.kind == "exact")
        ids = {node.id, *node.xrefs} - {*node.loose_xrefs}
        return {name.casefold() for name in (node.name, *exact, *ids)}

    return not names(finding).isdisjoint(names(disease))
