"""Fit the scripts' network, the gate and the calibration, for kgrag/rank/shipped/scripts.json.

    python -m benchmarks.clinical_training [--graph clinical] [--simulated N] [--validate]

It needs the `train` extra. No weight belongs to a particular disease or finding, and no test set is
read. `--validate` only prints the scripts' accuracy across folds that are split by diagnosis.
"""

from __future__ import annotations

import argparse
import json
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logsumexp

from benchmarks import script_network
from benchmarks.clinical_cases import Row, cases, emergencies, rare_rows, styles, vignettes, visits
from benchmarks.datasets import read_jsonl
from benchmarks.diagnosis import open_graph
from benchmarks.measuring import print_table
from benchmarks.script_network import Contest
from kgrag.core.findings import SEX
from kgrag.core.mention import Linking, Mention, Profile
from kgrag.diagnose import likelihood, mixture
from kgrag.diagnose.calibration import LabelledShortlist, fit_calibration
from kgrag.diagnose.diagnoser import Diagnoser
from kgrag.diagnose.rankers import Rankers
from kgrag.diagnose.ranking import score_catalogued
from kgrag.diagnose.scores import Query
from kgrag.diagnose.scripts import features, scoring
from kgrag.diagnose.scripts.index import Role
from kgrag.graph.shelf import open_store
from kgrag.graph.store import Store
from kgrag.link.diseases import named_diseases
from kgrag.link.labels import LabelReader
from kgrag.link.linker import Linker

# How much a case of each set counts in the network.
WEIGHTS = {
    "avey": 2.5,
    "medqa": 1.0,
    "visits": 1.0,
    "emergencies": 2.0,
    "styles": 1.0,
    "lay": 0.7,
    "clinical": 0.5,
}
SIMULATED_WEIGHT = 0.3
# How much each whole set counts in the gate and the calibration. The shares of everyday and of rare
# patients say how readily a rare disease is offered.
SHARES = {
    **{"avey": 2.0, "medqa": 2.0, "visits": 2.0, "emergencies": 0.3, "lay": 0.5, "clinical": 0.3},
    **{"styles": 1.0, "check-ups": 0.1, "as ids": 0.4, "rare": 3.5, "rare, as text": 0.7},
}
NETWORKS, FOLDS = 4, 3
RIVALS = 60
RIDGE = 1e-3


class Example(NamedTuple):
    """A row of a set, as it was read."""

    set: str
    row: Row
    note: Linking
    named: Sequence[Mention]


def rare_sets(store: Store) -> dict[str, list[Row]]:
    """Cases of rare diseases, and some of them again with their findings' names."""
    rows = rare_rows() + read_jsonl("diagnosis", "ramedis.jsonl.gz")[::12]
    told = []
    for row in rows[::3]:
        keys = [key for key in map(store.key, row["observed"]) if key is not None]
        names = ", ".join(node.name.lower() for node in store.nodes(keys))
        told.append({"text": f"The patient has {names}.", "gold": row["gold"]})
    return {"rare": rows, "rare, as text": told}


def read_examples(store: Store) -> list[Example]:
    """Every training set. Some everyday cases come again as ids, or ids would mean a rare one."""
    invented = vignettes()
    sets = {
        "avey": cases("avey-train"),
        "medqa": cases("medqa-open-train"),
        "visits": visits(held_out=False),
        "emergencies": emergencies(held_out=False),
        "styles": styles(),
        "lay": invented["lay"],
        "clinical": invented["clinical"],
        "check-ups": visits(held_out=False, healthy=True) + styles(healthy=True),
        **rare_sets(store),
    }
    linker = Linker(store)
    types, dictionary = LabelReader(store, lambda: linker).disease_types, linker.reader().dictionary
    examples = []
    for name, rows in sets.items():
        for row in rows:
            note = linker.read_note(row["text"]) if "text" in row else Linking(())
            named = named_diseases(dictionary, row.get("text", ""), note.mentions, types)
            examples.append(Example(name, row, note, named))
            if name in ("avey", "lay"):
                ids = [m.node.id for m in note.mentions if m.status == "present"]
                coded = {"observed": [i for i in ids if i.startswith("HP:")], "gold": row["gold"]}
                examples.append(Example("as ids", coded, Linking(()), ()))
    return examples


def simulated(store: Store, diagnoser: Diagnoser, count: int) -> Iterator[Example]:
    """Patients drawn from the scripts, with vague, missing and stray findings."""
    index, chance = diagnoser.indexes.scripts, np.random.default_rng(0)
    assert index is not None
    shown = np.flatnonzero(index.role == Role.FINDING)
    odds = np.exp(-0.3 * index.seen)
    for script in chance.choice(len(odds), count, p=odds / odds.sum()):
        own = shown[index.script[shown] == script]
        has = own[chance.random(len(own)) < index.value[own] * chance.uniform(0.2, 0.6)]
        strays = chance.choice(shown, chance.poisson(3))
        keys = index.concepts[index.concept[[*has, *strays]]].tolist()
        above = (diagnoser.indexes.findings.terms, diagnoser.indexes.findings.lineage)
        for place in np.flatnonzero(chance.random(len(keys)) < 0.3):
            lineage = above[1](int(np.searchsorted(above[0], keys[place])))
            keys[place] = next(
                (int(above[0][t]) for t, n in lineage.items() if n == 1), keys[place]
            )
        sex = list(SEX)[index.sex[script]].split()[-1]
        profile = Profile(chance.uniform(*index.ages[script]), None if sex == "both" else sex)
        gold = store.catalog.ids([int(index.diseases[script])])
        row = {"observed": store.catalog.ids(keys), "gold": gold}
        yield Example("simulated", row, Linking((), profile), ())


class Labelled(NamedTuple):
    """An example as it is scored, and the keys of the diseases that count as right."""

    example: Example
    query: Query
    gold: list[int]


def labelled(store: Store, diagnoser: Diagnoser, examples: Sequence[Example]) -> list[Labelled]:
    """Those that have anything to rank by. A subtype of an everyday diagnosis is right too."""
    linker, found = Linker(store), []
    labels = LabelReader(store, lambda: linker)
    for one in examples:
        row = one.row
        known = [[id for id in row.get(k, ()) if store.key(id)] for k in ("observed", "excluded")]
        case = diagnoser.read(one.note, row.get("text"), *known, one.named).case
        exact = (label for label in map(labels.disease, row["gold"]) if label.fit == "exact")
        gold = [key for label in exact if (key := store.key(label.nodes[0].id)) is not None]
        if not one.set.startswith("rare"):
            gold += [sub for key in gold for sub in diagnoser.indexes.taxonomy.walks(key, up=False)]
        if not case.empty:
            found.append(Labelled(one, Query(case, one.note.profile, "gnn"), gold))
    return found


def contest(diagnoser: Diagnoser, one: Labelled, size: int) -> Contest:
    """Among as many scripts as `size` says. In training, the right ones join a shorter list."""
    index, account = diagnoser.indexes.scripts, one.query.case.account
    assert index is not None and account is not None
    right = np.isin(index.diseases, one.gold)
    scripts = features.shortlist(index, account)
    scripts = np.union1d(features.shortlist(index, account, size), scripts[right[scripts]])
    scripts = scripts[~features.impossible(index, one.query.profile)[scripts]]
    weight = WEIGHTS.get(one.example.set, SIMULATED_WEIGHT)
    return Contest(features.fit(index, account, one.query.profile, scripts), right[scripts], weight)


def validate(
    cases: Sequence[Labelled], short: Sequence[Contest], whole: Sequence[Contest]
) -> list[list[Any]]:
    """Top 1 and top 10 among the scripts, for each set, out of fold."""
    folds = np.array(
        [zlib.crc32(c.example.row["gold"][-1].lower().encode()) % FOLDS for c in cases]
    )
    ranks, surprise = np.full(len(cases), np.inf), np.full(len(cases), np.nan)
    for fold in range(FOLDS):
        network = script_network.trained([short[r] for r in np.flatnonzero(folds != fold)], fold)
        rows = [row for row in np.flatnonzero(folds == fold) if whole[row].right.any()]
        for row, totals in zip(
            rows, script_network.scores([network], [whole[r] for r in rows]), strict=True
        ):
            ranks[row] = 1 + np.sum(totals > totals[whole[row].right].max())
            surprise[row] = logsumexp(totals) - logsumexp(totals[whole[row].right])
    sets = np.array([one.example.set for one in cases])
    return [
        [
            name,
            np.sum(sets == name),
            *(f"{np.mean(ranks[sets == name] <= top):.1%}" for top in (1, 10)),
            f"{np.nanmean(surprise[sets == name]):.3f}",
        ]
        for name in WEIGHTS
    ]


def thinned(cases: Sequence[Labelled]) -> list[Labelled]:
    """With half of each large or light set, which is enough for twenty weights."""
    halved = ("medqa", "as ids", "clinical", "lay")
    return [one for row, one in enumerate(cases) if row % 2 or one.example.set not in halved]


def shares_of(cases: Sequence[Labelled]) -> np.ndarray:
    sizes = Counter(one.example.set for one in cases)
    return np.array([SHARES[one.example.set] / sizes[one.example.set] for one in cases])


def fit_gate(store: Store, diagnoser: Diagnoser, cases: Sequence[Labelled]) -> list[float]:
    """The weights under which the mixture makes the right diseases likeliest."""
    indexes, rankers = diagnoser.indexes, Rankers.of(store, diagnoser.indexes)
    assert indexes.scripts is not None
    rows = []
    for (_, query, gold), share in zip(cases, shares_of(cases), strict=True):
        ratios = likelihood.Ratios(indexes.findings, indexes.relatives, query.case)
        rare = mixture.as_log_probabilities(
            rankers, query, score_catalogued(indexes, rankers, query, ratios, 1)
        )
        common = mixture.shortlisted_scripts(indexes, query, 1)
        if len(rare.baseline) and len(common.affirmed):
            sides = (
                (common.affirmed, indexes.scripts.diseases[common.fit.scripts]),
                (rare.totals, indexes.findings.diseases[rare.scores.diseases]),
            )
            chances = [np.exp(s - logsumexp(s)) @ np.isin(keys, gold) for s, keys in sides]
            rows.append(
                [share, *chances, *mixture.gate_features(indexes, query.case, rare, common)]
            )
    table = np.array(rows)
    (shares, scripted, catalogued), signs = table[:, :3].T, table[:, 3:]

    def loss(weights: np.ndarray) -> float:
        gate = expit(signs @ weights)
        surprise = -np.log(gate * scripted + (1 - gate) * catalogued + 1e-4)
        return float(np.average(surprise, weights=shares) + RIDGE * weights[1:] @ weights[1:])

    return list(minimize(loss, np.zeros(signs.shape[1])).x.round(4).tolist())


def calibrate(
    diagnoser: Diagnoser, cases: Sequence[Labelled]
) -> tuple[list[float], list[LabelledShortlist]]:
    """The sets hold their own share of diagnoses that the graph lacks, so none is added."""
    outcomes = []
    for (_, query, gold), share in zip(cases, shares_of(cases), strict=True):
        ranked = diagnoser.rank(query, 1)
        outcomes.append(LabelledShortlist(ranked.shortlist, np.isin(ranked.keys, gold), share))
    return fit_calibration([one for one in outcomes if len(one.right)], []), outcomes


def save(**fields: Any) -> None:
    """Change some fields of the file, so that what is fitted next reads them."""
    known = {"format": 1, **scoring.fitted(), **fields}
    lines = [f" {json.dumps(name)}: {json.dumps(value)}" for name, value in known.items()]
    scoring.WEIGHTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    scoring.fitted.cache_clear()
    scoring.heads.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--graph", default="clinical")
    parser.add_argument("--simulated", type=int, default=0, metavar="N")
    parser.add_argument("--validate", action="store_true")
    arguments = parser.parse_args()
    open_graph(arguments.graph)
    store = open_store(arguments.graph)
    diagnoser = Diagnoser(store)
    every = labelled(store, diagnoser, read_examples(store))
    everyday = [one for one in every if one.example.set in WEIGHTS]
    everyday += labelled(store, diagnoser, list(simulated(store, diagnoser, arguments.simulated)))
    short = [contest(diagnoser, one, RIVALS) for one in everyday]
    if arguments.validate:
        whole = [contest(diagnoser, one, features.SHORTLIST) for one in everyday]
        print_table(("Cases", "n", "Top-1", "Top-10", "Surprise"), validate(everyday, short, whole))
        return
    networks = [script_network.trained(short, seed) for seed in range(NETWORKS)]
    save(heads=script_network.exported(networks))
    save(gate=fit_gate(store, diagnoser, thinned(every)))
    save(calibration=calibrate(diagnoser, thinned(every))[0])


if __name__ == "__main__":
    main()
