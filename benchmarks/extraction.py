"""Chemical-induces-disease F1 on BC5CDR's test set, given the annotators' entities.

python -m benchmarks.extraction
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from benchmarks.bc5cdr import TRIGGERS, Abstract, abstracts, stated_in
from benchmarks.measuring import print_table
from kgrag.core.extraction import DEFAULT_CONFIDENCE
from kgrag.mine.adverse_events import Classifier, load_classifier
from kgrag.mine.assertion import RelationMention
from kgrag.mine.features import ADVERSE_EVENT, pairs
from kgrag.mine.harvest import Miner

Pairs = set[tuple[str, str]]


def adverse_events_in(statements: Iterable[RelationMention], least: float) -> Pairs:
    return {
        (each.subject.id, each.object.id)
        for each in statements
        if each.relation == ADVERSE_EVENT and each.status == "asserted" and each.confidence >= least
    }


def predictions(abstract: Abstract, classifier: Classifier) -> dict[str, Pairs]:
    """What each method finds in one abstract."""
    stated = stated_in(abstract)
    candidates = pairs(abstract.sentences, stated)
    ids = [(pair.drug.id, pair.condition.id) for pair in candidates]
    probabilities = dict(zip(ids, classifier.probabilities(candidates), strict=True))
    near, far = (
        Miner(TRIGGERS, classifier, across_sentences=across).statements(abstract.sentences)
        for across in (False, True)
    )
    named = {n for s in abstract.sentences for t in s.names if t.name for n in t.name.nodes}
    drugs = {node.id for node in named if node.type == "drug"}
    return {
        "Co-occurrence in the abstract": {
            (a, n.id) for a in drugs for n in named if n.id not in drugs
        },
        "Co-occurrence in a sentence": {
            i for i, p in zip(ids, candidates, strict=True) if p.co_mentions
        },
        "The schema's phrases alone": adverse_events_in(stated, 0),
        "`kgrag extract`": adverse_events_in(near, DEFAULT_CONFIDENCE),
        "`--across-sentences`": adverse_events_in(far, DEFAULT_CONFIDENCE),
        "The classifier with no check of the sentence": {
            i for i in ids if probabilities[i] >= DEFAULT_CONFIDENCE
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
