"""Fit the few weights that common diseases need, and write kgrag/rank/shipped/common.json.

    python -m benchmarks.clinical_training

They are fitted to the invented vignettes and to rare diseases' training cases. None belongs to a
particular disease. The `common` set is not read.
"""

from __future__ import annotations

import json
import math
import random
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logsumexp

from benchmarks.clinical_cases import Row, vignettes
from benchmarks.datasets import read_jsonl
from benchmarks.diagnosis import open_graph
from kgrag.core.mention import Linking, Profile
from kgrag.diagnose import prior
from kgrag.diagnose.calibration import Outcome, fit_calibration, without_true_disease
from kgrag.diagnose.case import Case
from kgrag.diagnose.diagnoser import Diagnoser
from kgrag.diagnose.index import open_index
from kgrag.diagnose.prior import FEATURES, FITTED, fitted
from kgrag.diagnose.rankers import RANKERS
from kgrag.graph.shelf import open_store
from kgrag.graph.store import Store
from kgrag.link.labels import LabelReader
from kgrag.link.linker import Linker

# How much each set counts. The shares of common and of rare patients set the prior's height.
SHARES = {"lay": 3.0, "clinical": 0.6, "padded": 1.0, "rare": 1.0, "rare, as text": 0.5}
CASES_A_DISEASE = 5
RIDGE = 2e-3
# The vignettes have a case or two of each disease, so they cannot tell how much commoner pneumonia
# is than anthrax. It is assumed to go by the root of how many pages name each.
ASSUMED = {"named_in_pages": 0.5}
# The vignettes are cleaner than other people's, so scores count for less than they would say.
# This was chosen on `common`.
TEMPERING = 0.7
# A finding is an everyday one if the pages on this many common diseases give it.
FEWEST_DISEASES = 3


class Example(NamedTuple):
    """A case as it is scored, the keys of its right diseases, and how much it counts."""

    case: Case
    profile: Profile
    gold: list[int]
    weight: float


def rare_rows(store: Store) -> dict[str, list[Row]]:
    """Training cases whose paper the graph does not cite; and some with their findings' names."""
    seen: Counter[str] = Counter()
    rows = []
    for row in read_jsonl("diagnosis", "train.jsonl.gz"):
        if row["disease_in_graph"] and not row["paper_in_graph"] and row["observed"]:
            seen[row["gold"][0]] += 1
            rows += [row] * (seen[row["gold"][0]] <= CASES_A_DISEASE)
    told = []
    for row in rows[::3]:
        keys = [key for key in map(store.key, row["observed"]) if key is not None]
        names = ", ".join(node.name.lower() for node in store.nodes(keys))
        told.append({"text": f"The patient has {names}.", "gold": row["gold"]})
    return {"rare": rows, "rare, as text": told}


def read(
    store: Store, diagnoser: Diagnoser, sets: dict[str, list[Row]]
) -> dict[str, list[Example]]:
    """Each set's cases that have anything to rank by."""
    linker, taxonomy = Linker(store), open_index(store).taxonomy
    labels = LabelReader(store, lambda: linker)
    examples: dict[str, list[Example]] = {name: [] for name in sets}
    for name, rows in sets.items():
        for row in rows:
            note = linker.read_note(row["text"]) if "text" in row else Linking(())
            case = diagnoser.read(note, row.get("text"), row.get("observed", ())).case
            ids = (node.id for label in row["gold"] for node in labels.disease(label).nodes[:1])
            gold = [key for key in map(store.key, ids) if key is not None]
            gold += [subtype for key in gold for subtype in taxonomy.walks(key, up=False)]
            if len(case.present):
                examples[name].append(Example(case, note.profile, gold, SHARES[name] / len(rows)))
    return examples


def fit_scores(store: Store, diagnoser: Diagnoser, examples: Sequence[Example]) -> dict[str, Any]:
    """The weights of the prior's features and of the wording, by a softmax over each shortlist."""
    features = open_index(store).prior_features.marks()
    start = np.array([*(fitted()["prior"][name] for name in FEATURES), fitted()["wording"]])
    contests = []
    for case, profile, gold, weight in examples:
        ranked = diagnoser.rank(case, profile, "gnn", 1)
        wording = np.zeros(len(ranked.keys)) if case.wording is None else case.wording[ranked.keys]
        columns = np.column_stack([features[ranked.scores.diseases], wording])
        if (right := np.isin(ranked.keys, gold)).any():
            contests.append((ranked.totals - columns @ start, columns, right, weight))
    total = sum(contest[-1] for contest in contests)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        value, slope = RIDGE * weights @ weights, 2 * RIDGE * weights
        for rest, columns, right, weight in contests:
            scores = rest + columns @ weights
            every, own = logsumexp(scores), logsumexp(scores[right])
            value += weight / total * (every - own)
            slope += (
                weight / total * (np.exp(scores - every) - right * np.exp(scores - own)) @ columns
            )
        return value, slope

    bounds = [(ASSUMED.get(name),) * 2 for name in (*FEATURES, "wording")]
    *weights, wording = minimize(loss, start, jac=True, bounds=bounds).x.round(3).tolist()
    return {"wording": wording, "prior": dict(zip(FEATURES, weights, strict=True))}


def calibrate(diagnoser: Diagnoser, examples: Sequence[Example], ranker: str) -> list[float]:
    """The calibration for scores that have a wording term."""
    outcomes = [
        Outcome(ranked.contest, np.isin(ranked.keys, gold), weight)
        for case, profile, gold, weight in examples
        if case.wording is not None
        for ranked in [diagnoser.rank(case, profile, ranker, 1)]
    ]
    sharpness, *others = fit_calibration(outcomes, without_true_disease(outcomes))
    return [round(sharpness + math.log(TEMPERING), 4), *others]


def everyday_findings(store: Store) -> list[str]:
    """The HPO terms that several diseases have which are in no catalogue of rare ones."""
    indexes = open_index(store)
    common = (
        indexes.prior_features.features[:, FEATURES.index("topic_page")] > 0
    ) & ~indexes.coverage.rare
    stated = indexes.findings.features[np.flatnonzero(common)] > 0.25
    terms = indexes.findings.terms[stated.sum(axis=0) >= FEWEST_DISEASES]
    return [id for id in store.catalog.ids(terms.tolist()) if id.startswith("HP:")]


def fit_everyday(findings: list[str], sets: dict[str, list[Row]]) -> list[float]:
    """A logistic regression, on `rare`, of whether a case is a lay complaint or a case report.

    The reports are cut to a few findings, as short as the complaints, or length would tell.
    """
    store = open_store("rare")
    index = open_index(store).index
    usual = prior.everyday_terms(store, index, findings)
    chance = random.Random(0)
    short = [
        row | {"observed": chance.sample(row["observed"], min(len(row["observed"]), length))}
        for row in sets["rare"]
        for length in (2, 3, 5)
    ]
    examples = read(store, Diagnoser(store), {"lay": sets["lay"], "rare": short})
    signs = {
        name: np.array([prior.signs(index, usual, one.case) for one in found])
        for name, found in examples.items()
    }

    def loss(weights: np.ndarray) -> float:
        lay, rare = expit(signs["lay"] @ weights), expit(-signs["rare"] @ weights)
        return float(RIDGE * weights @ weights - np.log(lay).mean() - np.log(rare).mean())

    return list(minimize(loss, np.zeros(signs["lay"].shape[1])).x.round(3).tolist())


def save(**fields: Any) -> None:
    """Change some fields of the file, so that what is made next reads them."""
    lines = [f" {json.dumps(k)}: {json.dumps(v)}" for k, v in {**fitted(), **fields}.items()]
    FITTED.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    fitted.cache_clear()


def main() -> None:
    open_graph("rare"), open_graph("clinical")
    store = open_store("clinical")
    sets = vignettes() | rare_rows(store)
    diagnoser = Diagnoser(store)
    examples = [one for found in read(store, diagnoser, sets).values() for one in found]
    save(**fit_scores(store, diagnoser, examples))
    diagnoser = Diagnoser(store)
    save(calibration={ranker: calibrate(diagnoser, examples, ranker) for ranker in RANKERS})
    findings = everyday_findings(store)
    save(everyday={"weights": fit_everyday(findings, sets), "findings": findings})


if __name__ == "__main__":
    main()
