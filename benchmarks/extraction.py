"""Chemical-induces-disease F1 on BC5CDR's test set, given the annotators' entities.

python -m benchmarks.extraction
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from benchmarks.bc5cdr import CUES, Abstract, abstracts, stated_in
from benchmarks.measuring import print_table
from kgrag.core.extraction import DEFAULT_CONFIDENCE
from kgrag.mine.classifier import Classifier, load_classifier
from kgrag.mine.features import HARM, pairs
from kgrag.mine.miner import Miner
from kgrag.mine.statement import Statement

Pairs = set[tuple[str, str]]


def harms_in(statements: Iterable[Statement], least: float) -> Pairs:
    return {
        (each.subject.id, each.object.id)
        for each in statements
        if each.relation == HARM and each.stance == "asserted" and each.confidence >= least
    }


def predictions(abstract: Abstract, classifier: Classifier) -> dict[str, Pairs]:
    """What each method finds in one abstract."""
    stated = stated_in(abstract)
    candidates = pairs(abstract.sentences, stated)
    ids = [(pair.drug.id, pair.condition.id) for pair in candidates]
    chances = dict(zip(ids, classifier.chances(candidates), strict=True))
    near, far = (
        Miner(CUES, classifier, across_sentences=across).statements(abstract.sentences)
        for across in (False, True)
    )
    named = {n for s in abstract.sentences for t in s.names if t.name for n in t.name.nodes}
    drugs = {node.id for node in named if node.type == "drug"}
    return {
        "Co-occurrence in the abstract": {
            (a, n.id) for a in drugs for n in named if n.id not in drugs
        },
        "Co-occurrence in a sentence": {
            i for i, p in zip(ids, candidates, strict=True) if p.meetings
        },
        "The schema's phrases alone": harms_in(stated, 0),
        "`kgrag extract`": harms_in(near, DEFAULT_CONFIDENCE),
        "`--across-sentences`": harms_in(far, DEFAULT_CONFIDENCE),
        "The classifier with no check of the sentence": {
            i for i in ids if chances[i] >= DEFAULT_CONFIDENCE
        },
    }


def print_scores(cases: Sequence[Abstract], classifier: Classifier) -> None:
    right: dict[str, int] = defaultdict(int)
    found: dict[str, int] = defaultdict(int)
    for abstract in cases:
        for method, predicted in predictions(abstract, classifier).items():
            right[method] += len(predicted & abstract.gold)
            found[method] += len(predicted)
    gold = sum(len(abstract.gold) for abstract in cases)
    print(f"{len(cases)} abstracts, {gold:,} relations\n")
    shares = {m: (n / found[m], n / gold, 2 * n / (found[m] + gold)) for m, n in right.items()}
    rows = ([method, *(f"{share:.3f}" for share in own)] for method, own in shares.items())
    print_table(["Method", "Precision", "Recall", "F1"], rows)


if __name__ == "__main__":
    print_scores(list(abstracts("Test")), load_classifier())
