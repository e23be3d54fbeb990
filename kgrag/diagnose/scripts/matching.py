"""Matching a note's clauses to the scripts' concepts, by linked findings or by similar words.

Much of a complaint ("the pain has moved down to the right") links to no finding. So each word of
a concept's name is matched to the most similar word in a clause, or in the sentences around it.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from kgrag.core import progress
from kgrag.core.mention import Mention
from kgrag.diagnose import matrices
from kgrag.diagnose.matrices import best_of_each, distinct, incidence, row_entries, run_starts
from kgrag.diagnose.scripts.clauses import Clause, content_words, english
from kgrag.diagnose.scripts.index import ScriptIndex, wordings
from kgrag.diagnose.scripts.overlap import WordWeights, weigh_words
from kgrag.graph.store import Keys, Store, derived
from kgrag.link.vectors import GRID, directions, load_vectors
from kgrag.rank.arrays import Floats, Mask

_VERSION = "script-phrases-4"
_LEAST_COSINE, _SAME_COSINE = 0.3, 0.9
_EQUIVALENT = 0.85
_OPTIONAL_WEIGHT = 0.2
# What a word is worth from the rest of its sentence, from the next one, and from anywhere.
_NEARNESS = (0.85, 0.65, 0.45)
_LEAST_COVER = 0.5
_FIRM_COVER, _FIRM_WORD = 0.8, 0.5
_OF_THE_PAST = 0.9
_HINT = 0.5
_MOST_CLAUSES = 400
_EVEN_BITS = 0x5555_5555_5555_5555


@dataclass(frozen=True)
class ConceptPhrases:
    """The P phrases of the scripts' concepts, over V words.

    Attributes:
        concept: (P,) sorted.
        shares: Phrases by words: each word's part of its phrase, greater if few concepts have it.
        negative: (P,) whether it is a lack, such as "absent pulses", with that word taken out.
        sides: (P,) its words' bits of `Wording.sides`.
        lemmas, directions, rarity: For each word.
    """

    concept: Keys
    shares: sparse.csr_array
    negative: Mask
    sides: Keys
    lemmas: NDArray[np.str_]
    directions: Floats
    rarity: Floats


class Matches(NamedTuple):
    """The concepts that some clauses say, sorted, with an entry for each in every array.

    Attributes:
        clause: The position of the clause that says it best.
        link: The score of a mention of the concept or of a form of it, or else 0.
        steps: How far it lies from that mention. Below zero, the mention only hints at it.
        mention: That mention's position among all the clauses' mentions, or -1.
        cover: The share of its best phrase that is found in or near the clause.
        within: The share that is found in the clause itself.
        weakest: How well that phrase's worst word is met, optional ones aside.
        rarity: The summed rarity of the words that are met.
        repeats: How many clauses say it firmly.
        words: Concepts by the clauses' lemmas: the share of each in the match.
    """

    concept: Keys
    clause: Keys
    link: Floats
    steps: Keys
    mention: Keys
    cover: Floats
    within: Floats
    weakest: Floats
    rarity: Floats
    repeats: Floats
    words: Floats

    @property
    def firm(self) -> Mask:
        """Whether the words alone say each concept well enough for its path to be cited."""
        return (self.cover >= _FIRM_COVER) & (self.weakest >= _FIRM_WORD)

    @property
    def strength(self) -> Floats:
        """From 0 to 1: how surely each concept is said."""
        linked = np.where(
            self.steps < 0, self.link * _HINT ** np.abs(self.steps) * _HINT, self.link
        )
        return np.maximum(linked, self.cover**3).astype(np.float32)


class WordSimilarity(NamedTuple):
    """How far each word of a note, in its row, stands for each of the phrases': from 0 to 1."""

    rows: dict[str, int]
    table: Floats


class Matcher:
    """Matches clauses to the scripts of one graph."""

    def __init__(self, store: Store, scripts: ScriptIndex) -> None:
        self._store, self._scripts = store, scripts

    @cached_property
    def _folder(self) -> Path:
        def fill(folder: Path) -> None:
            with progress.task("Indexing the scripts' phrases"):
                phrases = _read_phrases(self._store, self._scripts)
                matrices.save(folder, phrases)
                matrices.save(folder, _weigh(self._store, self._scripts, phrases))

        return derived(self._store, f"{_VERSION}-{load_vectors().digest}", fill)

    @cached_property
    def _phrases(self) -> ConceptPhrases:
        return matrices.load(self._folder, ConceptPhrases)

    @cached_property
    def weights(self) -> WordWeights:
        """What each of the phrases' words is worth to each script."""
        return matrices.load(self._folder, WordWeights)

    @cached_property
    def _words(self) -> dict[str, int]:
        return {lemma: place for place, lemma in enumerate(self._phrases.lemmas.tolist())}

    def match(
        self, likeness: WordSimilarity, clauses: Sequence[Clause], denied: Sequence[Clause] = ()
    ) -> Matches:
        """The concepts that the clauses say.

        Args:
            denied: These match only phrases of a lack, such as "absent pulses". Their positions
                follow those of `clauses`.
        """
        every = [*clauses, *denied]
        lemmas = {lemma: None for clause in every for lemma in clause.lemmas}
        places = {lemma: place for place, lemma in enumerate(lemmas)}
        count = len(self._scripts.concepts)
        columns = {name: np.zeros(count, np.float32) for name in Matches._fields[1:-1]}
        columns["mention"] -= 1
        words: dict[int, Floats] = {}
        for part, first, negative in ((denied, len(clauses), True), (clauses, 0, False)):
            if part:
                self._by_words(
                    likeness, part[:_MOST_CLAUSES], first, negative, places, columns, words
                )
        self._by_links(clauses, places, columns, words)
        concept = np.array(sorted(words), np.int64)
        found: dict[str, Any] = {name: values[concept] for name, values in columns.items()}
        found |= {name: found[name].astype(np.int64) for name in ("clause", "steps", "mention")}
        used = np.array([words[one] for one in concept.tolist()], np.float32)
        return Matches(concept, **found, words=used.reshape(len(concept), len(places)))

    def likeness(self, clauses: Sequence[Clause]) -> WordSimilarity:
        """The likeness of every word of the clauses, for `match` and `word_overlap`."""
        lemmas = list({lemma: None for clause in clauses for lemma in clause.lemmas})
        alike: Floats = directions(load_vectors().of(lemmas)) @ self._phrases.directions.T
        alike -= _LEAST_COSINE * GRID**2
        alike /= (_SAME_COSINE - _LEAST_COSINE) * GRID**2
        np.clip(alike, 0, 1, out=alike)
        equivalents = english().equivalents
        for row, lemma in enumerate(lemmas):
            same = [self._words[w] for w in equivalents.get(lemma, ()) if w in self._words]
            if same:
                alike[row, same] = np.maximum(alike[row, same], _EQUIVALENT)
            if lemma in self._words:
                alike[row, self._words[lemma]] = 1
        return WordSimilarity({lemma: row for row, lemma in enumerate(lemmas)}, alike)

    def _by_words(
        self,
        likeness: WordSimilarity,
        clauses: Sequence[Clause],
        first: int,
        negative: bool,
        places: dict[str, int],
        columns: dict[str, Floats],
        words: dict[int, Floats],
    ) -> None:
        """Fill in the concepts whose best phrase the clauses cover better than any before."""
        phrases = self._phrases
        lemmas = list({lemma: None for clause in clauses for lemma in clause.lemmas})
        own = {lemma: place for place, lemma in enumerate(lemmas)}
        alike = likeness.table[[likeness.rows[lemma] for lemma in lemmas]]
        members = [[own[lemma] for lemma in clause.lemmas] for clause in clauses]
        sentences = np.array([clause.sentence for clause in clauses])
        chosen = np.flatnonzero(
            (phrases.negative == negative) & (phrases.shares @ alike.max(axis=0) >= _LEAST_COVER)
        )
        if not len(chosen):
            return
        shares = phrases.shares[chosen]
        needed_words = distinct(shares.indices)
        shares, alike = shares[:, needed_words], alike.take(needed_words, axis=1)
        inside = np.array([alike[rows].max(axis=0) for rows in members])
        within = shares @ inside.T
        cover = shares @ _around(inside, sentences).T
        cover *= ~_opposed(phrases.sides[chosen], clauses) * (within > 0)
        preferred = cover * np.where([c.historical for c in clauses], _OF_THE_PAST, 1)
        clause = np.round(preferred, 3).argmax(axis=1)
        rows = np.arange(len(chosen))
        concept = phrases.concept[chosen]
        firm = np.maximum.reduceat(within >= _FIRM_COVER, run_starts(concept))
        best = best_of_each(concept, np.round(preferred[rows, clause], 3))
        better = cover[best, clause[best]] >= np.maximum(
            columns["cover"][concept[best]], _LEAST_COVER
        )
        best, repeats = best[better], firm[better].sum(axis=-1)
        if not len(best):
            return
        clause, concept = clause[best], concept[best]
        holds = np.zeros((len(clauses), len(lemmas)), np.float32)
        for row, held in enumerate(members):
            holds[row, held] = 1
        owner, entry = row_entries(shares.indptr, best)
        word, share = shares.indices[entry], shares.data[entry]
        met = _around(holds, sentences)[clause[owner]] * alike.T[word]
        nearest, quality = met.argmax(axis=1), met.max(axis=1)
        starts = run_starts(owner)
        needed = share >= _OPTIONAL_WEIGHT * np.maximum.reduceat(share, starts)[owner]
        columns["clause"][concept] = clause + first
        columns["cover"][concept] = cover[best, clause]
        columns["within"][concept] = within[best, clause]
        columns["weakest"][concept] = np.minimum.reduceat(np.where(needed, quality, 1), starts)
        rarity = phrases.rarity[needed_words[word]]
        columns["rarity"][concept] = np.add.reduceat(quality * rarity, starts)
        columns["repeats"][concept] = repeats
        used = np.zeros((len(best), len(places)), np.float32)
        numbers = np.array([places[lemma] for lemma in lemmas])
        np.add.at(used, (owner, numbers[nearest]), share * quality)
        words.update(zip(concept.tolist(), used / used.sum(axis=1, keepdims=True), strict=True))

    def _by_links(
        self,
        clauses: Sequence[Clause],
        places: dict[str, int],
        columns: dict[str, Floats],
        words: dict[int, Floats],
    ) -> None:
        """Fill in each concept's nearest mention, preferring one that is not historical."""
        scripts = self._scripts
        best: dict[int, tuple[tuple[bool, bool, int, float], int, int, int, Mention]] = {}
        for number, (clause, mention) in enumerate(mentions_of(clauses)):
            key = self._store.catalog.find(mention.node.id)
            for concept, steps in _reached(scripts, key, mention) if key is not None else ():
                order = (steps < 0, mention.historical, abs(steps), -mention.score)
                if concept not in best or order < best[concept][0]:
                    best[concept] = order, steps, clause, number, mention
        for concept, (_, steps, clause, number, mention) in best.items():
            columns["link"][concept], columns["steps"][concept] = mention.score, steps
            columns["mention"][concept] = number
            if steps >= 0 or concept not in words:
                columns["clause"][concept] = clause
                named = [places[lemma] for lemma in content_words(mention.node.name)]
                words[concept] = np.zeros(len(places), np.float32)
                words[concept][named] = 1 / max(len(named), 1)


def _reached(scripts: ScriptIndex, key: int, mention: Mention) -> list[tuple[int, int]]:
    """The concepts that a mention bears on, with their `Matches.steps`.

    To have a finding is to have all that lies above it, and to lack one is to lack all its forms.
    """

    def row(matrix: sparse.csr_array) -> list[tuple[int, int]]:
        own = slice(*matrix.indptr[key : key + 2])
        return list(
            zip(matrix.indices[own].tolist(), matrix.data[own].astype(int).tolist(), strict=True)
        )

    above = [(concept, distance - 1) for concept, distance in row(scripts.implied)]
    if mention.status == "absent":
        return [(concept, 0) for concept, steps in above if not steps] + row(scripts.hinted)
    return above + [(concept, -steps) for concept, steps in row(scripts.hinted)]


def mentions_of(clauses: Sequence[Clause]) -> list[tuple[int, Mention]]:
    """Each mention with the position of its clause, in the order that `Matches.mention` counts."""
    return [(place, one) for place, clause in enumerate(clauses) for one in clause.mentions]


def _around(values: Floats, sentences: Keys) -> Floats:
    """For each clause's row, the maximum over all rows, each discounted by `_NEARNESS`."""
    starts = np.flatnonzero(np.diff(sentences, prepend=sentences[0] - 1))
    number = np.searchsorted(starts, np.arange(len(sentences)), side="right") - 1
    whole = np.maximum.reduceat(values, starts)
    own, next_door, anywhere = _NEARNESS
    near = np.maximum(own * whole, anywhere * whole.max(axis=0))
    adjacent = (np.diff(sentences[starts]) == 1)[:, None] * np.float32(next_door)
    np.maximum(near[1:], adjacent * whole[:-1], out=near[1:])
    np.maximum(near[:-1], adjacent * whole[1:], out=near[:-1])
    nearest: Floats = np.maximum(values, near[number])
    return nearest


def _sides(lemmas: Sequence[str]) -> int:
    return int(np.bitwise_or.reduce([0, *map(english().sides, lemmas)]))


def _opposed(sides: Keys, clauses: Sequence[Clause]) -> Mask:
    """(phrases, clauses) whether a clause has the opposite of a phrase's word, and not the word."""
    said = np.array([_sides(clause.lemmas) for clause in clauses], np.int64)
    opposite = ((said & _EVEN_BITS) << 1) | ((said >> 1) & _EVEN_BITS)
    opposed: Mask = (sides[:, None] & (opposite & ~said)) != 0
    return opposed


def _weigh(store: Store, scripts: ScriptIndex, phrases: ConceptPhrases) -> WordWeights:
    cells = phrases.shares.tocoo()
    shape = len(scripts.concepts), len(phrases.lemmas)
    return weigh_words(
        scripts,
        incidence(phrases.concept[cells.row], cells.col, shape),
        [node.definition or "" for node in store.nodes(scripts.diseases)],
        {lemma: place for place, lemma in enumerate(phrases.lemmas.tolist())},
    )


def _read_phrases(store: Store, scripts: ScriptIndex) -> ConceptPhrases:
    wording = english()
    lacks = wording.negations | {"absent", "absence"}
    found: dict[tuple[int, bool, tuple[str, ...]], None] = {}
    for concept, node in enumerate(store.nodes(scripts.concepts)):
        for name in wordings(node):
            lemmas = tuple(sorted(w for w in content_words(name) if w.isalpha()))
            # Without its filler, "feeling down" would be met by any "down".
            if len(lemmas) == 1 and " " in name and wording.sides(lemmas[0]):
                continue
            # "Fever without a source" holds a denial, and is no lack of fever.
            if content_words(name)[:1] and content_words(name)[0] in lacks:
                found[concept, True, tuple(w for w in lemmas if w not in lacks)] = None
            found[concept, False, lemmas] = None
    phrases = [phrase for phrase in found if phrase[2]]
    numbers: dict[str, int] = {}
    cells = [
        (row, concept, numbers.setdefault(lemma, len(numbers)))
        for row, (concept, _, lemmas) in enumerate(phrases)
        for lemma in lemmas
    ]
    row, concept_of, word = np.array(cells, np.int64).T
    users = np.bincount(np.unique(concept_of * len(numbers) + word) % len(numbers))
    rarity = np.log((len(scripts.concepts) + 1) / users)
    weight = (rarity * [_OPTIONAL_WEIGHT if w in wording.optional else 1 for w in numbers])[word]
    return ConceptPhrases(
        concept=np.array([concept for concept, _, _ in phrases]),
        shares=incidence(
            row, word, (len(phrases), len(numbers)), weight / np.bincount(row, weight)[row]
        ),
        negative=np.array([negative for _, negative, _ in phrases]),
        sides=np.array([_sides(lemmas) for _, _, lemmas in phrases], np.int64),
        lemmas=np.array(list(numbers), str),
        directions=directions(load_vectors().of(numbers)),
        rarity=rarity.astype(np.float32),
    )
