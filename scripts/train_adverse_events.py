"""Fit the classifier of a drug's adverse events. It needs KGRAG_DATA and the graph `biomed`.

It learns from BC5CDR's training and development sets. Every abstract there reports one, so it
also learns from SciFact's, in which a drug and a disease are seldom so related.

python -m scripts.train_adverse_events            # writes kgrag/mine/adverse_events.npz
python -m scripts.train_adverse_events --check    # fits to the first, and scores on the second
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.bc5cdr import Abstract, abstracts, stated_in
from benchmarks.datasets import data_path
from benchmarks.extraction import print_scores
from kgrag.core.facts import Step
from kgrag.graph.shelf import open_store
from kgrag.graph.store import Link, keys_of
from kgrag.ingest.documents import read_documents
from kgrag.link.linker import Linker
from kgrag.mine.adverse_events import WEIGHTS, Classifier, Floats, inputs
from kgrag.mine.article import full_text, sentences
from kgrag.mine.features import ADVERSE_EVENT, Pair, pairs
from kgrag.mine.names import find_names
from kgrag.mine.patterns import stated
from kgrag.mine.triggers import Triggers

FOLDS = 5
FEWEST_ABSTRACTS = 3
WORD_PENALTY = 30.0
NETWORK_PENALTY = 25.0
UNITS = 8
NETWORKS = 5


class Example(NamedTuple):
    pairs: list[Pair]
    labels: list[bool]


def example(abstract: Abstract) -> Example:
    found = pairs(abstract.sentences, stated_in(abstract))
    return Example(found, [(p.drug.id, p.condition.id) in abstract.gold for p in found])


def background() -> Iterator[Example]:
    """SciFact's pairs as negatives, less those that the graph or the phrases know as such."""
    store = open_store("biomed")
    linker, triggers = Linker(store), Triggers(store.schema, store.type_names)
    for document in read_documents([data_path("text", "scifact", "corpus.jsonl.gz")]):
        text = full_text(document)
        if not linker.spans(text, types=["drug"]):
            continue
        read = sentences(document, find_names(linker, text, triggers.types))
        found = pairs(read, [each for sentence in read for each in stated(sentence, triggers)])
        ends = (keys_of(store, [pair.drug, pair.condition]).tolist() for pair in found)
        known = store.edges(
            [Link(drug, Step(ADVERSE_EVENT), condition) for drug, condition in ends]
        )
        kept = [p for p, edge in zip(found, known, strict=True) if not (edge or p.counts["stated"])]
        yield Example(kept, [False] * len(kept))


def loss(scores: Floats, labels: Floats) -> tuple[float, Floats]:
    """The logistic loss, and its gradient by the scores."""
    return float(np.sum(np.logaddexp(0, scores) - labels * scores)), expit(scores) - labels


def fit_linear(rows: sparse.csr_array, labels: Floats) -> Floats:
    """A weight for each column. The bias is fitted and left out, as the network has its own."""

    def objective(weights: Floats) -> tuple[float, Floats]:
        own = weights[:-1]
        value, slope = loss(rows @ own + weights[-1], labels)
        gradient = np.append(rows.T @ slope + WORD_PENALTY * own, slope.sum())
        return value + WORD_PENALTY * (own @ own) / 2, gradient

    start = np.zeros(rows.shape[1] + 1)
    return minimize(objective, start, jac=True, method="L-BFGS-B", tol=1e-6).x[:-1]


def fit_network(rows: Floats, labels: Floats, seed: int) -> tuple[Floats, Floats]:
    """The hidden and output weights, for rows that end in a column of ones."""
    size = rows.shape[1] * UNITS

    def objective(weights: Floats) -> tuple[float, Floats]:
        hidden, output = weights[:size].reshape(-1, UNITS), weights[size:]
        units = np.tanh(rows @ hidden)
        value, slope = loss(units @ output[:-1] + output[-1], labels)
        inner = rows.T @ (np.outer(slope, output[:-1]) * (1 - units**2))
        gradient = np.concatenate([inner.ravel(), units.T @ slope, [slope.sum()]])
        return value + NETWORK_PENALTY * (
            weights @ weights
        ) / 2, gradient + NETWORK_PENALTY * weights

    start = np.random.default_rng(seed).normal(0, 0.1, size + UNITS + 1)
    weights = minimize(objective, start, jac=True, method="L-BFGS-B", options={"maxiter": 80}).x
    return weights[:size].reshape(-1, UNITS), weights[size:]


def word_rows(examples: Sequence[Example]) -> tuple[list[str], sparse.csr_array]:
    """The features that several abstracts have, and a row of them for each pair."""
    seen = Counter(w for each in examples for w in set().union(*(p.words for p in each.pairs)))
    words = sorted(word for word, count in seen.items() if count >= FEWEST_ABSTRACTS)
    column = {word: at for at, word in enumerate(words)}
    rows = [sorted(column[w] for w in p.words if w in column) for e in examples for p in e.pairs]
    starts = np.cumsum([0, *map(len, rows)])
    return words, sparse.csr_array((np.ones(starts[-1]), np.concatenate(rows), starts))


def fit(examples: Sequence[Example]) -> Classifier:
    examples = [each for each in examples if each.pairs]
    words, rows = word_rows(examples)
    labels = np.concatenate([each.labels for each in examples]).astype(np.float64)
    owner = np.repeat(np.arange(len(examples)), [len(each.pairs) for each in examples])
    # The network must see the scores that the linear model gives to abstracts it has not met.
    scores = np.zeros(len(labels))
    for fold in range(FOLDS):
        held = owner % FOLDS == fold
        scores[held] = rows[held] @ fit_linear(rows[~held], labels[~held])
    dense = np.vstack([inputs(each.pairs, scores[owner == at]) for at, each in enumerate(examples)])
    mean, spread = dense.mean(axis=0), dense.std(axis=0) + 1e-6
    standard = np.column_stack([(dense - mean) / spread, np.ones(len(dense))])
    networks = [fit_network(standard, labels, seed) for seed in range(NETWORKS)]
    # Side by side, the networks are one whose score is the mean of theirs.
    hidden = np.hstack([hidden for hidden, _ in networks])
    hidden[:-1] /= spread[:, None]
    hidden[-1] -= mean @ hidden[:-1]
    outputs = np.array([output for _, output in networks]) / NETWORKS
    output = np.append(outputs[:, :-1], outputs[:, -1].sum())
    return Classifier(dict(zip(words, fit_linear(rows, labels), strict=True)), hidden, output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="score on the development set")
    check = parser.parse_args().check
    training, development = list(abstracts("Training")), list(abstracts("Development"))
    if check:
        print_scores(development, fit([*map(example, training), *background()]))
    else:
        fit([*map(example, training + development), *background()]).save(WEIGHTS)


if __name__ == "__main__":
    main()
