"""How well established each disease is, whoever the patient. The network makes a prior of it.

The graph has no prevalences. But a disease that many vocabularies list, that has a known gene and
a long description, is diagnosed more often than one reported in a single family. Which source
lists a disease is left out on purpose: it would only tell how a set of cases was labelled.

What each disease gains from a finding that has nothing to do with it.

How common each disease is likely to be, by the marks that being common leaves on a graph.

No source here gives prevalences. But common diseases get pages for patients, are named in the
pages on other diseases, and have codes of their own. A user's cohort gives real counts.

Whether a patient's findings are everyday ones, as those of common diseases are.
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from kgrag.core.facts import Step
from kgrag.core.findings import DIAGNOSED_IN, vocabulary
from kgrag.diagnose import likelihood
from kgrag.diagnose.annotations import pairs, scan
from kgrag.diagnose.case import Case
from kgrag.diagnose.finding_index import FindingIndex
from kgrag.diagnose.matrices import positions
from kgrag.diagnose.pages import Page
from kgrag.diagnose.relatives import Relatives, stem
from kgrag.diagnose.taxonomy import Taxonomy
from kgrag.graph.store import Keys, Store
from kgrag.rank.arrays import Floats, Mask
from kgrag.rank.weights import SHIPPED


@dataclass(frozen=True)
class AnnotationCounts:
    """For each disease, features with a mean of zero over the graph: (diseases, features)."""

    features: Floats


def find_annotation_counts(
    store: Store, index: FindingIndex, relatives: Relatives
) -> AnnotationCounts:
    """Describe every disease."""
    nodes = store.catalog.table.select(["name", "xrefs"]).take(index.diseases)
    vocabularies = [
        len({x.partition(":")[0] for x in ids or ()}) for ids in nodes["xrefs"].to_pylist()
    ]
    columns: list[Floats | Keys] = [
        _standardised(np.array(vocabularies, float)),
        _standardised(np.log1p(np.diff(relatives.weight.indptr))),
        np.minimum(relatives.genes, 1),
        np.log(np.maximum(relatives.genes, 1)),
        np.log1p(relatives.subtypes),
        np.array([stem(name) != name for name in nodes["name"].to_pylist()], float),
        np.log1p(index.annotated) / 2,
        np.log1p(index.size) / 2,
    ]
    features = np.column_stack(columns)
    return AnnotationCounts((features - features.mean(axis=0)).astype(np.float32))


def _standardised(values: Floats) -> Floats:
    """Graphs differ in how much of this they record, so only a disease's place in it counts."""
    scaled: Floats = values / (2 * values.std() + 1e-6)
    return scaled


_STRAY_FINDINGS = 256


@dataclass(frozen=True)
class BackgroundScores:
    """For each disease, the mean log likelihood ratio of a stray finding."""

    stray: Floats


def find_background_scores(
    index: FindingIndex, relatives: Relatives, rare: Mask
) -> BackgroundScores:
    """Stray findings are the commonest of those of the diseases that are not `rare`, if any."""
    features = index.features if rare.all() else index.features[np.flatnonzero(~rare)]
    counts = np.bincount(features.indices, minlength=len(index.terms))
    terms = np.sort(np.argsort(-counts, kind="stable")[:_STRAY_FINDINGS])
    case = Case(terms, (counts[terms] / max(counts[terms].sum(), 1)).astype(np.float32))
    return BackgroundScores(likelihood.ratios(index, relatives, case).totals(case))


FITTED = SHIPPED / "common.json"
FEATURES = (
    "topic_page",
    "encyclopedia_pages",
    "named_in_pages",
    "icd10cm",
    "mesh",
    "in_medline",
    "orphanet",
    "rare_catalogue",
    "category",
)

# A disease with more subtypes than this is more and more a heading, and less a diagnosis.
_MANY_SUBTYPES = 60
_LONGEST_NAME = 4
_FEWEST_UNSEEN = 5


@cache
def fitted() -> Mapping[str, Any]:
    """The weights that `benchmarks.clinical_training` chose."""
    return dict(json.loads(FITTED.read_text(encoding="utf-8")))


@dataclass(frozen=True)
class PriorFeatures:
    """What is known of diseases whoever the patient.

    Attributes:
        features: (diseases, FEATURES), or no rows at all if the graph has no pages.
        diagnosed: For each key of the catalog, the patients with it in the user's cohort.
    """

    features: Floats
    diagnosed: Floats

    @property
    def paged(self) -> bool:
        """Whether the graph has pages, and so knows common diseases from rare ones."""
        return bool(len(self.features))

    def marks(self) -> Floats:
        """The features as the prior weighs them.

        The network has learned how rare diseases stand among themselves. So all those that have no
        topic page are alike here, with `rare_catalogue` as their one mark.
        """
        level = np.array(FEATURES) == "rare_catalogue"
        paged = self.features[:, [FEATURES.index("topic_page")]] > 0
        alike = (self.features[:, level] > 0) & ~paged
        marks: Floats = np.where(alike, level, self.features * ~level)
        return marks

    def priors(self, diseases: Keys) -> dict[str, Floats]:
        """The named terms of every disease that has findings, given their keys.

        A cohort's counts update the graph's prior as a Dirichlet's would. The chance of a disease
        that the cohort lacks goes by the number that it has only once, after Good and Turing.
        """
        terms: dict[str, Floats] = {}
        if self.paged:
            terms["prior"] = self.marks() @ np.array([fitted()["prior"][name] for name in FEATURES])
        if self.diagnosed.any():
            odds = np.exp(terms.get("prior", np.zeros(len(diseases))))
            unseen = _FEWEST_UNSEEN + np.count_nonzero(self.diagnosed == 1)
            terms["cohort"] = np.log1p(self.diagnosed[diseases] * odds.sum() / (unseen * odds))
        return terms


def read_prior_features(
    store: Store, diseases: Keys, pages: Sequence[Page], taxonomy: Taxonomy, rare: Mask
) -> PriorFeatures:
    """Describe the diseases with these keys. `rare` marks those from rare diseases' catalogues."""
    count = len(store.catalog)
    diagnosed = np.zeros(count, np.float32)
    for edge in scan(store, DIAGNOSED_IN).select(["subject", "qualifiers"]).to_pylist():
        diagnosed[edge["subject"]] += json.loads(edge["qualifiers"] or "{}").get("count", [1])[0]
    if not pages:
        return PriorFeatures(np.empty((0, len(FEATURES)), np.float32), diagnosed)
    marks = vocabulary()["marks_of_a_common_disease"]
    nodes = (
        store.catalog.table.select(["id", "name", "xrefs", "synonyms"]).take(diseases).to_pylist()
    )
    prefixes = [
        {id.partition(":")[0] for id in (one["id"], *(one["xrefs"] or ()))} for one in nodes
    ]

    def pages_of(kind: str) -> Keys:
        keys = np.array([page.disease for page in pages if page.source in marks[kind]], int)
        return np.bincount(keys, minlength=count)[diseases]

    def listed(kind: str) -> Mask:
        return np.array([marks[kind] in own for own in prefixes])

    columns: dict[str, Floats | Mask] = {
        "topic_page": pages_of("topic_page") > 0,
        "encyclopedia_pages": np.log1p(pages_of("encyclopedia_pages")),
        "named_in_pages": np.log1p(_named_in(pages, diseases, nodes)),
        "icd10cm": listed("icd10cm"),
        "mesh": listed("mesh"),
        "in_medline": np.isin(diseases, pairs(store, Step(marks["in_medline"])).source),
        "orphanet": listed("orphanet"),
        "rare_catalogue": rare,
        "category": np.log(np.maximum(taxonomy.beneath[diseases] / _MANY_SUBTYPES, 1)),
    }
    features = np.column_stack([columns[name] for name in FEATURES])
    return PriorFeatures(features.astype(np.float32), diagnosed)


def _named_in(pages: Sequence[Page], diseases: Keys, nodes: Sequence[Mapping[str, Any]]) -> Floats:
    """How many pages on other diseases name each disease."""
    from kgrag.link.language import load_language

    key = load_language().key
    names = {key(node["name"]): place for place, node in enumerate(nodes)}
    for place, node in enumerate(nodes):
        for one in node["synonyms"] or ():
            if (one["kind"], one["language"]) == ("exact", "en") and not one["text"].isupper():
                names.setdefault(key(one["text"]), place)
    counts = np.zeros(len(diseases))
    for page in pages:
        words = key(" ".join([*page.symptoms, *page.rest]))
        lengths = range(1, _LONGEST_NAME + 1)
        runs = {words[at : at + length] for at in range(len(words)) for length in lengths}
        named = {names[run] for run in runs if run in names}
        counts[[place for place in named if diseases[place] != page.disease]] += 1
    return counts


def everyday_terms(store: Store, index: FindingIndex, ids: list[str]) -> Mask:
    """Which of a graph's terms have these ids."""
    keys = [key for key in map(store.catalog.find, ids) if key is not None]
    found = np.zeros(len(index.terms) + 1, bool)
    found[positions(index.terms, np.array(keys, int))] = True
    return found[:-1]


def signs(index: FindingIndex, everyday: Mask, case: Case) -> Floats:
    """How many findings are everyday ones, how many are not, and how sure the surest of those is.

    A form of an everyday finding, as pleuritic chest pain is of chest pain, is half of each.
    """
    usual = np.array(
        [
            max(
                (
                    0.5**steps
                    for above, steps in index.lineage(term).items()
                    if everyday[above] and steps < 2
                ),
                default=0,
            )
            for term in case.present.tolist()
        ]
    )
    others = case.weights * (1 - usual)
    surest = others.max(initial=0) ** 2
    return np.array([1, np.log1p(case.weights @ usual), np.log1p(others.sum()), surest])


def weight_of_words(index: FindingIndex, everyday: Mask, case: Case) -> float:
    """From 1, down to a half for a note of technical terms, which its findings already tell."""
    in_hierarchy = np.diff(index.ancestors.indptr)[case.present] > 1
    technical = case.weights @ (in_hierarchy & ~everyday[case.present])
    return float(1 - technical / (2 * case.weights.sum() + 1))


def chance_of_common(index: FindingIndex, everyday: Mask, case: Case) -> float:
    """The probability that a patient with these findings has a common disease."""
    return float(1 / (1 + np.exp(-signs(index, everyday, case) @ fitted()["everyday"]["weights"])))
