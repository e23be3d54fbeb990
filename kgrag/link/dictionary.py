"""Matching by spelling alone: ids, names and synonyms, whatever their case, number and order."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, process

from kgrag.core.facts import Node
from kgrag.core.mention import Match, Span
from kgrag.core.record import SCORE_DIGITS
from kgrag.graph.store import Store
from kgrag.link.found import EXACT_SCORE
from kgrag.link.lexicon import Lexicon, Term, lemma_hash, name_hash
from kgrag.link.spelling import Speller
from kgrag.text.language import Word
from kgrag.text.tokens import fold

_LONGEST_NAME = 32
_SUGGESTIONS = 3
_LEAST_SUGGESTED_RATIO = 75
_ID = re.compile(r"\b[A-Za-z][A-Za-z_]*[:_][A-Za-z]*\d+\b")
_STOPS = re.compile(r"[,;:.!?|•。，；：、()\[\]]|\n\s*\n|\s[-–—]\s")
_BARE_ID = re.compile(r"[A-Za-z]{1,6}\d{5,}")
LOOSE_SCORES = {"narrow": 0.8, "broad": 0.75, "related": 0.8}
"""The most that a link can score by a synonym that does not mean quite the same."""
_KIND_SCORES = {"name": 1.0, "clinical": 0.93, "eponym": 0.85, **LOOSE_SCORES}
_SYNONYM_SCORE = 0.97
_DIFFERENCE_SCORES = {
    "in other letter case": 0.99,
    "inflected or respelled": 0.97,
    "in another word order": 0.9,
    "with a typing error": 0.85,
    "a symbol in other letter case": 0.8,
}
# A name that a disease shares with a finding means the disease, unless the graph knows some
# twenty times more about the finding.
_DISEASE_BONUS = 3.0
_OWN_NAME_BONUS = 2.0


class Hit(NamedTuple):
    """A term that some words spell, and how they differ from it."""

    term: Term
    score: float
    differences: tuple[str, ...]

    @property
    def reasons(self) -> tuple[str, ...]:
        """Why the words match."""
        return describe(self.term), *self.differences

    @property
    def is_firm(self) -> bool:
        """Whether the words are a full name or an exact synonym, in order and with no typo."""
        return self.score > EXACT_SCORE and not is_symbol(self.term.text)


class Run(NamedTuple):
    """The words from `first` to `last`, and the terms that they spell."""

    first: int
    last: int
    hits: list[Hit]


def describe(term: Term) -> str:
    """The term in words, as a reason for a match."""
    return (
        f"{term.kind} {term.text!r}"
        if term.kind in ("name", "abbreviation", "eponym")
        else (f"{term.kind} synonym {term.text!r}")
    )


def is_symbol(name: str) -> bool:
    """Whether a name is like "APOE" or "mTOR", in which letter case carries meaning."""
    capitals = sum(map(str.isupper, name[1:]))
    return (
        " " not in name
        and len(name) <= 10
        and (len(name) == 1 or (2 * capitals >= len(name) - 3 and capitals > 0))
    )


class Dictionary:
    """Finds the terms of a lexicon in text."""

    def __init__(self, store: Store, lexicon: Lexicon) -> None:
        self._store = store
        self.lexicon = lexicon
        self.speller = Speller(lexicon)
        self._language = lexicon.language
        # A note is scanned once for each kind of node.
        self._known_runs = lru_cache(maxsize=2)(self._find_runs)

    @cached_property
    def _everyday(self) -> frozenset[str]:
        language = self._language
        return language.common_words | language.lemmas(language.rules.get("brand_words", ()))

    def type_of(self, key: int) -> str:
        """The type of the node with this key."""
        return self._store.type_names[int(self._store.catalog.type_codes[key])]

    def lookup(self, name: str, types: Collection[str] | None) -> tuple[Match, ...]:
        """The nodes that the whole string is an id or a name of, likeliest first."""
        name = name.strip()
        by_id = self._by_id(name, types)
        if by_id and (by_id[0].node.id == name or _ID.fullmatch(name)):
            return by_id
        if not by_id and _BARE_ID.fullmatch(name):
            matches = (m for p in self._prefixes for m in self._by_id(f"{p}:{name}", types))
            by_id = tuple({m.node.id: m for m in sorted(matches, key=lambda m: -m.score)}.values())
        words = [word for word in self._language.words(name) if self._counts(word)]
        lemmas = [word.lemma for word in words]
        hits = self._hits(name, words, lemmas, types, whole=True)
        if not hits:
            corrected = [self.speller.correct(lemma) for lemma in lemmas]
            hits = self._hits(name, words, corrected, types, whole=True)
        return self.matches(hits) or by_id

    def spelled_by(self, text: str, words: Sequence[Word], types: Collection[str]) -> list[Hit]:
        """The terms that all the words of a text spell together, as they stand."""
        kept = [word for word in words if self._counts(word)]
        if not kept or kept[0] is not words[0] or kept[-1] is not words[-1]:
            return []
        written = text[words[0].start : words[-1].end]
        return self._hits(written, kept, [word.lemma for word in kept], types, whole=False)

    def spans(self, text: str, types: Collection[str] | None) -> list[Span]:
        """Every id and name in the text, by start and then longest first."""
        words = self._language.words(text)
        spans = [
            Span(start, end, text[start:end], self.matches(hits))
            for first, last, hits in self.scan(text, words, types)
            for start, end in [_extent(text, words[first], words[last], hits)]
        ]
        spans += self.ids(text, types)
        return sorted(spans, key=lambda span: (span.start, -span.end))

    def suggest(self, name: str, types: Collection[str] | None) -> list[Node]:
        """The few nodes whose names are spelled most like this one."""
        names = [text.lower() for text in self.lexicon.texts.to_pylist()]
        near = process.extract(
            name.lower(), names, scorer=fuzz.ratio, score_cutoff=_LEAST_SUGGESTED_RATIO, limit=None
        )
        keys = dict.fromkeys(int(self.lexicon.nodes[row]) for _, _, row in near)
        fitting = [key for key in keys if types is None or self.type_of(key) in types]
        return [self._store.catalog.node(key) for key in fitting[:_SUGGESTIONS]]

    def ids(self, text: str, types: Collection[str] | None) -> list[Span]:
        """The ids of nodes that are written in the text."""
        return [
            Span(found.start(), found.end(), found[0], matches)
            for found in _ID.finditer(text)
            if (matches := self._by_id(found[0], types))
        ]

    def scan(
        self, text: str, words: Sequence[Word], types: Collection[str] | None
    ) -> Iterator[Run]:
        """Each run of words that spells some terms."""
        places = [place for place, word in enumerate(words) if self._counts(word)]
        kept = [words[place] for place in places]
        lemmas = tuple(self.speller.correct(word.lemma) for word in kept)
        for at, length in self._known_runs(lemmas):
            first, last = places[at], places[at + length - 1]
            if words[first].glued or (last + 1 < len(words) and words[last + 1].glued):
                continue
            run = slice(at, at + length)
            written = text[words[first].start : words[last].end]
            if hits := self._hits(written, kept[run], lemmas[run], types, whole=False):
                yield Run(first, last, hits)

    def _find_runs(self, lemmas: tuple[str, ...]) -> list[tuple[int, int]]:
        """The start and length of each run of lemmas whose hash is in the lexicon."""
        filed = self.lexicon.hashes
        if not len(filed) or not lemmas:
            return []
        sums = np.cumsum(np.array([0, *map(lemma_hash, lemmas)], np.uint64))
        found = []
        for length in range(1, min(_LONGEST_NAME, len(lemmas)) + 1):
            runs = sums[length:] - sums[:-length]
            is_filed = filed.take(filed.searchsorted(runs), mode="clip") == runs
            found += [(at, length) for at in is_filed.nonzero()[0].tolist()]
        return found

    def _counts(self, word: Word) -> bool:
        return word.lemma not in self._language.skipped

    @cached_property
    def _prefixes(self) -> list[str]:
        """Those of the graph's ids and cross-references."""
        import pyarrow.compute as pc

        table = self._store.catalog.table
        parts = (
            pc.split_pattern(ids, ":") for ids in (table["id"], pc.list_flatten(table["xrefs"]))
        )
        return sorted({p for each in parts for p in pc.list_element(each, 0).unique().to_pylist()})

    def _by_id(self, curie: str, types: Collection[str] | None) -> tuple[Match, ...]:
        matches = []
        for key in self._store.catalog.claimants(curie.encode(errors="replace").decode()):
            if types is None or self.type_of(key) in types:
                node = self._store.catalog.node(key)
                loose = curie.lower() in map(str.lower, node.loose_xrefs)
                reason = f"{'cross-reference' if loose else 'id'} {curie}"
                matches.append(Match(node, _KIND_SCORES["related"] if loose else 1.0, (reason,)))
        return tuple(matches)

    def _hits(
        self,
        written: str,
        words: Sequence[Word],
        lemmas: Sequence[str],
        types: Collection[str] | None,
        *,
        whole: bool,
    ) -> list[Hit]:
        hits = []
        for term in self.lexicon.filed_under(name_hash(lemmas)):
            if types is not None and self.type_of(term.node) not in types:
                continue
            differences = self._differences(written, words, tuple(lemmas), term)
            if differences is not None and (
                whole or self._fits_running_text(written, words, term, differences)
            ):
                factors = [_DIFFERENCE_SCORES[difference] for difference in differences]
                score = _KIND_SCORES.get(term.kind, _SYNONYM_SCORE) * math.prod(factors)
                hits.append(Hit(term, round(score, SCORE_DIGITS), differences))
        return hits

    def _differences(
        self, written: str, words: Sequence[Word], lemmas: tuple[str, ...], term: Term
    ) -> tuple[str, ...] | None:
        """How the words differ from the term; None if by too much."""
        if term.kind == "eponym" and not self._is_eponym(written, words):
            return None
        if written == term.text:
            return ()
        typed = () if lemmas == tuple(word.lemma for word in words) else ("with a typing error",)
        if is_symbol(term.text):
            return _symbol_differences(written, term.text)
        if lemmas != term.lemmas:
            movable = not self._language.rules.get("fixed_order") and _one_move(lemmas, term.lemmas)
            return ("in another word order", *typed) if movable else None
        if fold(written) == fold(term.text):
            return () if written[1:] == term.text[1:] else ("in other letter case",)
        return typed or ("inflected or respelled",)

    def _is_eponym(self, written: str, words: Sequence[Word]) -> bool:
        possessive = written[0].isupper() and written[-2:-1] in ("'", "’")
        return possessive or not all(self.speller.is_ordinary(word.lemma) for word in words)

    def _fits_running_text(
        self, written: str, words: Sequence[Word], term: Term, differences: Sequence[str]
    ) -> bool:
        """Whether words in running text can be the term: "was" is not the gene WAS."""
        if "a symbol in other letter case" in differences:
            ordinary = written.isalpha() and self.speller.is_ordinary(words[0].lemma)
            return len(written) > 2 and not ordinary
        if len(written) == 1 and written.isascii():
            return False
        # "Run" is not "the runs".
        if len(words) == 1 and " " in term.text and not fold(term.text).endswith(fold(written)):
            return False
        if term.kind == "brand" and all(
            len(w.text) < 3 or w.lemma in self._everyday for w in words
        ):
            return written == term.text and _is_mid_sentence(words[0])
        if "in another word order" in differences:
            return not _STOPS.search(written) and "\n" not in written
        return all(stop in term.text for stop in _STOPS.findall(written.replace(", type", " type")))

    def matches(self, hits: Sequence[Hit]) -> tuple[Match, ...]:
        """One match for each node, in the order in which a person would mean them."""
        node = self._store.catalog.node
        return tuple(Match(node(hit.term.node), hit.score, hit.reasons) for hit in self.order(hits))

    def order(self, hits: Sequence[Hit]) -> list[Hit]:
        """Each node's best hit, by score. Among exact hits of several types, degree decides."""
        degrees = self.lexicon.degrees
        best: dict[int, Hit] = {}
        for hit in sorted(hits, key=lambda h: (-h.score, -degrees[h.term.node], h.term.node)):
            best.setdefault(hit.term.node, hit)
        priority: dict[str, float] = {}
        for key, hit in best.items():
            kind = self.type_of(key)
            bonus = _OWN_NAME_BONUS * (hit.term.kind == "name")
            bonus += _DISEASE_BONUS * (kind == "disease" and degrees[key] > 0)
            priority.setdefault(kind, math.log1p(degrees[key]) + bonus)
        return sorted(
            best.values(),
            key=lambda hit: (-min(hit.score, EXACT_SCORE), -priority[self.type_of(hit.term.node)]),
        )


def _is_mid_sentence(word: Word) -> bool:
    """Whether a capital letter here is that of a name."""
    return word.start > len(word.gap) and word.gap.strip(" ") in ("", ",", "(", "/")


def _symbol_differences(written: str, symbol: str) -> tuple[str, ...] | None:
    written, symbol = (re.sub(r"['’]s$|[-‐–\s.]", "", each) for each in (written, symbol))
    if written in (symbol, f"{symbol}s"):
        return ("inflected or respelled",)
    return ("a symbol in other letter case",) if fold(written) == fold(symbol) else None


def _one_move(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Whether moving one run of words turns one name into the other. A swap of two does not."""
    if [word for word in one if word.isdigit()] != [word for word in other if word.isdigit()]:
        return False
    differing = [at for at, pair in enumerate(zip(one, other, strict=False)) if len(set(pair)) > 1]
    if not differing:
        return False
    one, other = (name[differing[0] : differing[-1] + 1] for name in (one, other))
    return any(one[cut:] + one[:cut] == other for cut in range(1, len(one)))


def _extent(text: str, first: Word, last: Word, hits: Sequence[Hit]) -> tuple[int, int]:
    """The words' offsets, widened over brackets and signs with which a name begins or ends."""
    for hit in hits:
        name = hit.term.text
        start = first.start - (len(name) - len(re.sub(r"^\W+", "", name)))
        if start >= 0 and text[start : start + len(name)].lower() == name.lower():
            return start, max(start + len(name), last.end)
    return first.start, last.end
