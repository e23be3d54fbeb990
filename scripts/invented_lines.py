"""Lines of an examination, put together from HPO's names, with the findings that each holds.

Annotated notes have few lists, coordinations and headings. These teach the scorer which words go
together in them.
"""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterator

from benchmarks.linking.corpora import Document
from kgrag.graph.store import Store
from kgrag.link.reader import Reader

_DEGREES = ("mild", "slight", "bilateral", "left", "right", "marked", "apparent", "severe")
_ADVERBS = ("", "", "mildly ", "slightly ", "markedly ", "somewhat ")
_NORMAL = (
    "normal {}",
    "{} is normal",
    "normally formed {}",
    "{} intact",
    "{} not examined",
    "{} 3 cm",
)
_HEADINGS = ("EXAM", "GENERAL", "HEENT", "EXTREMITIES", "NEUROLOGIC", "FACE", "HEAD", "HANDS FEET")
_FRAMES = ("She has {}.", "Examination showed {}.", "{}.", "{}")
_LEAST_USES_OF_AN_ADJECTIVE = 12
_LEAST_DISEASES = 5
Item = tuple[str, set[str]]


class Inventor:
    def __init__(self, store: Store, reader: Reader) -> None:
        self._chance = random.Random(0)
        index = reader.matcher("phenotype").index
        self._names: list[Item] = []
        self._weights: list[float] = []
        pairs = defaultdict(dict)
        for term in map(index.lexicon.term, sorted(index.rows.tolist())):
            diseases = int(index.lexicon.degrees[term.node])
            plain = (
                term.text.replace(" ", "").replace("-", "").isalpha() and term.text[1:].islower()
            )
            if term.kind == "abbreviation" and len(term.text) > 2 and diseases >= _LEAST_DISEASES:
                self._names.append((term.text, set(store.catalog.ids([term.node]))))
                self._weights.append(diseases**0.4)
            if (
                plain
                and diseases >= _LEAST_DISEASES
                and term.kind in ("name", "exact", "lay", "clinical")
            ):
                words, [curie] = term.text.lower().split(), store.catalog.ids([term.node])
                self._names.append((" ".join(words), {curie}))
                self._weights.append(diseases**0.4 / len(words) ** 1.5)
                if 2 <= len(words) <= 3 and "of" not in words:
                    pairs[words[0]][" ".join(words[1:])] = curie
        self._parts: dict[str, dict[str, str]] = defaultdict(dict)
        self._adjectives = {
            word: parts
            for word, parts in pairs.items()
            if (
                len(parts) >= _LEAST_USES_OF_AN_ADJECTIVE
                and not word.endswith(("al", "ic", "ar", "t"))
            )
            or word in ("short", "flat", "prominent", "absent")
        }
        for adjective, parts in self._adjectives.items():
            for part, curie in parts.items():
                self._parts[part][adjective] = curie
        self._described = [part for part, adjectives in self._parts.items() for _ in adjectives]

    def lines(self, count: int) -> Iterator[Document]:
        choose = self._chance.choice
        for _ in range(count):
            if self._chance.random() < 0.1:
                text, gold = self._under_heading()
            elif self._chance.random() < 0.04:
                words, gold = self._name()
                text = f"{words}: {choose(('yes', 'present', 'since birth', 'for two years'))}."
            else:
                items = [self._item() for _ in range(choose((1, 2, 2, 3, 3, 4)))]
                gold = set().union(*(ids for _, ids in items))
                text = items[0][0]
                for words, _ in items[1:]:
                    text += choose((", ", ", ", ", ", " and ", " with ", ". ", "; ")) + words
                text = choose((f"{choose(_HEADINGS)}: {text}", choose(_FRAMES).format(text)))
            yield Document(text, frozenset(gold))

    def _item(self) -> Item:
        makers = (
            self._name,
            self._predicate,
            self._adjectives_joined,
            self._parts_joined,
            self._normal,
        )
        return self._chance.choices(makers, (6, 1.5, 1.5, 0.7, 2))[0]()

    def _name(self) -> Item:
        [(words, ids)] = self._chance.choices(self._names, self._weights)
        degree = self._chance.choice(_DEGREES) + " " if self._chance.random() < 0.2 else ""
        return degree + words, ids

    def _described_part(self, most: int) -> tuple[str, list[str], set[str]]:
        part = self._chance.choice(self._described)
        known = self._parts[part]
        adjectives = self._chance.sample(sorted(known), min(most, len(known)))
        return part, adjectives, {known[adjective] for adjective in adjectives}

    def _predicate(self) -> Item:
        part, adjectives, ids = self._described_part(self._chance.choice((1, 1, 2)))
        verb = self._chance.choice(("is", "was", "appears"))
        return f"the {part} {verb} {self._chance.choice(_ADVERBS)}{' and '.join(adjectives)}", ids

    def _adjectives_joined(self) -> Item:
        part, adjectives, ids = self._described_part(2)
        return f"{self._chance.choice((' and ', ' and ', ', ', ' ')).join(adjectives)} {part}", ids

    def _parts_joined(self) -> Item:
        _, [adjective], _ = self._described_part(1)
        known = self._adjectives[adjective]
        parts = self._chance.sample(sorted(known), 2)
        return f"{adjective} {' and '.join(parts)}", {known[part] for part in parts}

    def _normal(self) -> Item:
        return self._chance.choice(_NORMAL).format(self._chance.choice(self._described)), set()

    def _under_heading(self) -> Item:
        part, adjectives, ids = self._described_part(self._chance.choice((1, 2)))
        rest, others = self._item()
        described = self._chance.choice(_ADVERBS) + ", ".join(adjectives)
        return f"{part.upper()}: {described}{self._chance.choice((', ', '. '))}{rest}", ids | others
