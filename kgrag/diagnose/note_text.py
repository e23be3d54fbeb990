"""The words of a note that say something of the patient, whether or not they link to a finding.

How well a note's words fit what a graph says in words about each disease.

Much of a complaint ("sores with a thick crust") names no finding. So each disease gets a
distribution of words, from its pages, definition, names and findings. A word of the note counts by
how much likelier it and its near synonyms are there than in all diseases' texts.

The sentence about a disease that is most like a note, which is cited for its `wording` term.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from kgrag.core import progress
from kgrag.core.facts import Step
from kgrag.core.findings import DESCRIBED_IN
from kgrag.core.mention import Mention
from kgrag.core.settings import shipped_yaml
from kgrag.diagnose import matrices
from kgrag.diagnose.annotations import pairs
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.diagnose.matrices import incidence
from kgrag.diagnose.pages import read_pages
from kgrag.graph.store import Keys, Link, Store, derived
from kgrag.link.context import ContextReader
from kgrag.link.language import load_language
from kgrag.link.passage import Passage
from kgrag.link.vectors import GRID, directions, load_vectors
from kgrag.rank.arrays import Floats

_AFFIRMED = ("present", "uncertain")
_SHORTEST, _LONGEST = 3, 40
# Notes open with the complaint, and further words add more noise than signal.
_MOST_WORDS = 300


def content_words(text: str) -> list[str]:
    """The lemmas of an English text, with repeats and without stop words."""
    return [lemma for lemma in load_language().key(text) if _has_content(lemma)]


def affirmed_words(text: str, mentions: Sequence[Mention]) -> tuple[str, ...]:
    """The distinct lemmas, sorted, but for those that are denied, supposed or a relative's."""
    passage = Passage(text, load_language())
    linked: dict[bool, set[int]] = {True: set(), False: set()}
    for one in mentions:
        affirmed = one.status in _AFFIRMED and one.subject == "patient"
        linked[affirmed].update(passage.places(one.start, one.end))
    context = ContextReader(passage, linked[True] | linked[False])
    unsaid = (linked[False] - linked[True]) | context.sections.headings
    found: set[str] = set()
    for place, word in enumerate(passage.words):
        if len(found) == _MOST_WORDS:
            break
        if word.lemma in found or place in unsaid or not _has_content(word.lemma):
            continue
        status, subject, *_ = context.of([place])
        if status in _AFFIRMED and subject == "patient" and not context.cues.roles_at(place):
            found.add(word.lemma)
    return tuple(sorted(found))


def _has_content(lemma: str) -> bool:
    return lemma.isalpha() and _SHORTEST <= len(lemma) <= _LONGEST and lemma not in _stop_words()


@cache
def _stop_words() -> frozenset[str]:
    return load_language().lemmas(shipped_yaml("text.yaml")["stop_words"].split())


_VERSION = "wording-1"

# These were chosen on the vignettes in benchmarks/.
_FIELDS = {
    "names": 2.0,
    "definition": 1.0,
    "symptoms": 1.0,
    "opening": 0.7,
    "rest": 0.1,
    "twin": 0.5,  # the definition of the finding that is the same thing as the disease
}
_FINDING_NAMES = 0.6
_INHERITED = 0.2
_LARGEST_FAMILY = 60
_OPENING_LINES = 12
_REPEAT_POWER = 0.7
_ASSUMED_WORDS = 40
_PAGED_WEIGHT = 5.0
_LEAST_COSINE = 0.3
_SYMPTOM_POWER = 0.7
_STRAY_WORDS = 1200
_WORDS_THAT_HALVE = 30
_WORDS_AT_ONCE = 100
_FEWEST_ON_SYMPTOMS = 2


@dataclass(frozen=True)
class Texts:
    """The words of one graph's diseases.

    Attributes:
        directions: (words, width) each word's direction, as `vectors.directions` gives it.
        shares: Words by the catalog's keys: each word's share of each disease's text.
        usage: (words, 3) each word's share of all texts, of those on symptoms, and of the others.
        stray: For each key, what a word that has nothing to do with the patient adds on average.
    """

    directions: Floats
    shares: sparse.csr_array
    usage: Floats
    stray: Floats

    def fit(self, words: Sequence[str]) -> Floats:
        """For each key, how much better the words fit than as many stray ones would."""
        total = np.zeros(self.shares.shape[1])
        for start in range(0, len(words), _WORDS_AT_ONCE):
            weights, ratios = self.ratios(word_directions(words[start : start + _WORDS_AT_ONCE]))
            total += weights @ ratios - weights.sum() * self.stray
        # Words come in phrases that say one thing, and a long note has more that say nothing.
        return total / (1 + len(words) / _WORDS_THAT_HALVE)

    def describe_symptoms(self, words: Sequence[str]) -> bool:
        """Whether some of the words are used more of symptoms than of anything else."""
        _, symptoms, others = (likeness(word_directions(words), self.directions) @ self.usage).T
        return bool(np.count_nonzero(symptoms > others) >= _FEWEST_ON_SYMPTOMS)

    def ratios(self, asked: Floats) -> tuple[Floats, sparse.csr_array]:
        """Each direction's weight, and its log likelihood ratio for each key."""
        alike = sparse.csr_array(likeness(asked, self.directions))
        everywhere, symptoms, others = (alike @ self.usage).T
        weights = (2 * (symptoms + 2e-6) / (symptoms + others + 1e-5)) ** _SYMPTOM_POWER
        ratios = sparse.diags_array(1 / (everywhere + 1e-5)) @ alike @ self.shares
        return weights.astype(float), ratios.log1p()


def word_directions(words: Sequence[str]) -> Floats:
    """The linker's vectors for these lemmas, all of one length."""
    return directions(load_vectors().of(words))


def likeness(first: Floats, second: Floats) -> Floats:
    """How far each word of one set stands for each of the other, from 0 to about 1."""
    cosines = first @ second.T
    cosines -= _LEAST_COSINE * GRID**2
    np.maximum(cosines, 0, out=cosines)
    cosines /= (1 - _LEAST_COSINE) * GRID**2
    return np.asarray(np.square(cosines, out=cosines))


def open_texts(store: Store, indexes: DiagnosisIndex) -> Texts:
    """Map the words of a graph that has pages, after counting them if this is their first use."""

    def fill(folder: Path) -> None:
        with progress.task("Indexing the diseases' wording"):
            matrices.save(folder, _read_texts(store, indexes))

    return matrices.load(derived(store, f"{_VERSION}-{load_vectors().digest}", fill), Texts)


class _Text(NamedTuple):
    field: str
    key: int
    text: str | None


def _read_texts(store: Store, indexes: DiagnosisIndex) -> Texts:
    count, index, taxonomy = len(store.catalog), indexes.findings, indexes.taxonomy
    numbers: dict[str, int] = {}
    cells: dict[str, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for field, key, text in _texts(store, indexes):
        found = [numbers.setdefault(word, len(numbers)) for word in content_words(text or "")]
        cells[field][0].extend([key] * len(found))
        cells[field][1].extend(found)
    fields = {
        field: incidence(
            np.array(cells[field][0]), np.array(cells[field][1]), (count, len(numbers))
        )
        for field in (*_FIELDS, "finding")
    }
    placed = incidence(index.diseases, np.arange(len(index.diseases)), (count, len(index.diseases)))
    findings = placed @ index.features @ fields["finding"][index.terms]
    counts = sum(
        (weight * fields[name] for name, weight in _FIELDS.items()), _FINDING_NAMES * findings
    )
    lending = sparse.diags_array((taxonomy.beneath < _LARGEST_FAMILY) * np.float32(_INHERITED))
    counts = (counts + taxonomy.parents @ lending @ counts).power(_REPEAT_POWER)
    shares = sparse.diags_array(1 / (counts.sum(axis=1) + _ASSUMED_WORDS)) @ counts
    paged = np.where(np.diff(fields["symptoms"].indptr) > 0, _PAGED_WEIGHT, 1)
    prose = (fields["opening"] + fields["rest"]).sum(axis=0)
    usage = np.column_stack(
        [
            paged @ shares,
            fields["symptoms"].sum(axis=0) + 0.05 * findings.sum(axis=0),
            prose + fields["definition"].sum(axis=0),
        ]
    )
    texts = Texts(
        directions=word_directions(list(numbers)),
        shares=shares.T.tocsr().astype(np.float32),
        usage=(usage / np.maximum(usage.sum(axis=0), 1e-9)).astype(np.float32),
        stray=np.zeros(count, np.float32),
    )
    texts.stray[:] = _stray(texts, np.sqrt(prose + fields["symptoms"].sum(axis=0)))
    return texts


def _stray(texts: Texts, frequency: Floats) -> Floats:
    """The mean ratio of the commonest words of the pages."""
    common = np.argsort(-frequency, kind="stable")[:_STRAY_WORDS]
    total, weight = np.zeros(len(texts.stray)), 1e-9
    for words in np.array_split(common, len(common) // _WORDS_AT_ONCE + 1):
        weights, ratios = texts.ratios(texts.directions[words])
        total += (weights * frequency[words]) @ ratios
        weight += float(weights @ frequency[words])
    return total / weight


def _texts(store: Store, indexes: DiagnosisIndex) -> Iterator[_Text]:
    table, codes = store.catalog.table, store.catalog.type_codes
    is_disease = np.isin(codes, np.unique(codes[indexes.findings.diseases]))
    for key, node in _rows(store, np.flatnonzero(is_disease)):
        yield _Text("names", key, _names(node, None))
        yield _Text("definition", key, node["definition"])
    for key, node in _rows(
        store, indexes.findings.terms[np.unique(indexes.findings.features.indices)]
    ):
        yield _Text("finding", key, _names(node, "lay"))
    for page in read_pages(store):
        yield _Text("symptoms", page.disease, " ".join(page.symptoms))
        yield _Text("opening", page.disease, " ".join(page.rest[:_OPENING_LINES]))
        yield _Text("rest", page.disease, " ".join(page.rest[_OPENING_LINES:]))
    matches = pairs(store, Step("close_match"))
    for ones, others in (matches, matches[::-1]):
        for one, other in zip(ones.tolist(), others.tolist(), strict=True):
            if is_disease[one] and not is_disease[other]:
                yield _Text("twin", one, table["definition"][other].as_py())


def _rows(store: Store, keys: Keys) -> Iterator[tuple[int, Mapping[str, Any]]]:
    table = store.catalog.table.select(["name", "synonyms", "definition"]).take(keys)
    return zip(keys.tolist(), table.to_pylist(), strict=True)


def _names(node: Mapping[str, Any], kind: str | None) -> str:
    """The distinct words of a node's name and of its English synonyms, or those of one kind."""
    synonyms = [
        one["text"]
        for one in node["synonyms"] or ()
        if one["language"] == "en" and kind in (None, one["kind"]) and not one["text"].isupper()
    ]
    return " ".join(dict.fromkeys(" ".join([node["name"], *synonyms]).lower().split()))


_LINES_OF_A_PAGE = 40
_REMEMBERED_TEXTS = 1000
# A long sentence meets more words by chance.
_QUOTE_WORDS_THAT_HALVE = 40
_LEAST_FIT = 1.0


class Quote(NamedTuple):
    """A sentence, and the link to its page. One from the disease's definition has no link."""

    sentence: str
    walk: tuple[Link, ...]


class _Lines(NamedTuple):
    sentences: list[str]
    directions: Floats
    starts: Keys


class Quoter:
    """Quotes the pages and definitions of one graph."""

    def __init__(self, store: Store, texts: Texts) -> None:
        self._store, self._texts = store, texts
        self._lines = lru_cache(maxsize=_REMEMBERED_TEXTS)(self._read_lines)

    def quotes(self, words: Sequence[str], diseases: Sequence[int]) -> dict[int, Quote]:
        """The best sentence of those of these diseases that have a good one, by key."""
        asked = word_directions(words)
        weights, ratios = self._texts.ratios(asked)
        worth = weights[:, None] * ratios[:, np.array(diseases, int)].toarray()
        hop = self._store.hop(np.array(diseases, int), [DESCRIBED_IN])
        found = {}
        for column, disease in enumerate(diseases):
            best = _LEAST_FIT
            for key in (*hop.target[hop.source == disease].tolist(), disease):
                lines = self._lines(key)
                if not lines.sentences:
                    continue
                met = np.maximum.reduceat(likeness(asked, lines.directions), lines.starts, axis=1)
                lengths = np.diff(lines.starts, append=len(lines.directions))
                fit = np.round(worth[:, column] @ met / (1 + lengths / _QUOTE_WORDS_THAT_HALVE), 4)
                # A definition has no link to follow, so it is quoted only where no page is.
                if fit.max() > best and (key != disease or disease not in found):
                    best = fit.max()
                    walk = (Link(disease, DESCRIBED_IN, key),) if key != disease else ()
                    found[disease] = Quote(lines.sentences[fit.argmax()], walk)
        return found

    def _read_lines(self, key: int) -> _Lines:
        lines = (self._store.catalog.node(key).definition or "").splitlines()[:_LINES_OF_A_PAGE]
        worded = {line: words for line in lines if (words := content_words(line))}
        lengths = np.array([len(words) for words in worded.values()], int)
        every = [word for words in worded.values() for word in words]
        return _Lines(list(worded), word_directions(every), np.cumsum(lengths) - lengths)
