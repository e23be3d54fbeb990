"""Could `extract` use the statement reader? Its side effects on BC5CDR's development set.

python -m benchmarks.reader_mining [--abstracts N]

Both readers are given the annotators' entities. It needs the graph `biomed`, for its schema.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product

from benchmarks.bc5cdr import abstracts, stated_in
from benchmarks.extraction import adverse_events_in
from benchmarks.measuring import print_table
from kgrag.core.facts import Step
from kgrag.core.mention import Match, Span
from kgrag.graph.shelf import open_store
from kgrag.mine.article import LinkedSentence
from kgrag.mine.assertion import assertion_status
from kgrag.mine.features import ADVERSE_EVENT
from kgrag.statements.coreference import without_glosses
from kgrag.statements.reader import StatementReader
from kgrag.statements.tagger import Tagger
from kgrag.statements.tags import STANDINGS, Tag
from kgrag.statements.vocabulary import Vocabulary


def spans(sentence: LinkedSentence) -> Iterator[Span]:
    """The sentence's names. A disease is also a finding, since side effects are findings."""
    end = 0
    for token in sentence.names:
        if token.name and (start := sentence.text.find(token.written, end)) >= 0:
            end, nodes = start + len(token.written), token.name.nodes
            findings = [replace(n, type="phenotype") for n in nodes if n.type == "disease"]
            yield Span(start, end, token.written, tuple(Match(n, 1) for n in (*nodes, *findings)))


def read(vocabulary: Vocabulary, sentence: LinkedSentence, lenient: bool) -> set[tuple[str, str]]:
    """Each drug and side effect. If `lenient`, unknown words are passed over."""
    last = len(sentence.tokens) - 1
    if len(sentence.names) < 2 or assertion_status(sentence, 0, last) != "asserted":
        return set()
    tagger = Tagger(vocabulary, sentence.text, list(spans(sentence)), STANDINGS)
    tags = without_glosses(tagger.ways()[0])
    if lenient:
        tags = [Tag("filler", tag.text) if tag.kind == "unknown" else tag for tag in tags]
    parse = StatementReader(vocabulary, tags, []).read()
    found = set()
    for statement, *_ in () if parse.problem and not lenient else parse.statements:
        worded = [each for each in statement.predicates if each.words]
        for reverse in (False, True):
            if any(Step(ADVERSE_EVENT, reverse) in each.steps for each in worded):
                sides = (statement.left, statement.right)[:: -1 if reverse else 1]
                ends = product(*([n for name in side for n in name.nodes] for side in sides))
                found |= {(a.id, b.id) for a, b in ends if (a.type, b.type) == ("drug", "disease")}
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--abstracts", type=int, default=250)
    store = open_store("biomed")
    vocabulary = Vocabulary(store.schema, store.manifest)
    right, found, gold = Counter[str](), Counter[str](), 0
    for abstract in islice(abstracts("Development"), parser.parse_args().abstracts):
        gold += len(abstract.gold)
        predictions = {"The miner's patterns": adverse_events_in(stated_in(abstract), 0)}
        for lenient, policy in ((False, "failing on"), (True, "passing over")):
            pairs = (read(vocabulary, sentence, lenient) for sentence in abstract.sentences)
            predictions[f"The statement reader, {policy} unknown words"] = set().union(*pairs)
        for method, predicted in predictions.items():
            right[method] += len(predicted & abstract.gold)
            found[method] += len(predicted)
    rows = (
        [m, n, f"{right[m] / max(n, 1):.3f}", f"{right[m] / gold:.3f}"] for m, n in found.items()
    )
    print_table(["Method", "Found", "Precision", "Recall"], rows)


if __name__ == "__main__":
    main()
