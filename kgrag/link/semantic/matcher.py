"""Matching beyond spelling: propose candidates, score them, and choose among them."""

from __future__ import annotations

import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kgrag.core.record import SCORE_DIGITS
from kgrag.graph.hierarchy import UP, Lineage
from kgrag.graph.store import Store
from kgrag.link.dictionary import LOOSE_SCORES, Dictionary, Hit, Run, describe, is_symbol
from kgrag.link.found import LIKE, Found, Sense
from kgrag.link.lexicon import KINDS
from kgrag.link.note import Note
from kgrag.link.semantic import candidates, features
from kgrag.link.semantic.blocks import Block, blocks
from kgrag.link.semantic.candidates import Candidates
from kgrag.link.semantic.likeness import Likeness
from kgrag.link.semantic.scorer import Scorer, load_scorer
from kgrag.link.semantic.terms import WIDTH, TermIndex
from kgrag.link.wording import Wording

if TYPE_CHECKING:
    from kgrag.link.semantic.reranker import EncoderReranker

LEAST_SCORE = 0.35
"""A weaker match links to nothing. Chosen on the training sets, for the best F1."""
_LEAST_ALTERNATIVE = 0.03
_ALTERNATIVES = 3
_SENSES = 10
_PLAIN_NAME_SCORE = 0.5
_LEAST_REWORDED = 0.1
# Commas and conjunctions between words that other links have taken.
_MOST_JOINS = 2
_WHOLE_NAME = 0.85
_LEADING_FILLERS = 2
_RIVAL_SHARE = 0.5
_LONGEST_SHORTHAND = 4
_CEILINGS = np.array([LOOSE_SCORES.get(kind, 1.0) for kind in KINDS])


class Proposal(NamedTuple):
    """A block's candidates. `hits` holds the dictionary's, each with the places of its words."""

    block: Block
    pairs: Candidates
    features: features.Features
    hits: list[Run]


class Matcher:
    """Finds the nodes of one type."""

    def __init__(self, store: Store, dictionary: Dictionary, wording: Wording, type: str) -> None:
        self.index = TermIndex(store, dictionary, wording, type)
        self._store = store
        self._lineage = Lineage(store)
        self._dictionary = dictionary
        self._wording = wording

    @cached_property
    def scorer(self) -> Scorer:
        """The shipped scorer, unless a benchmark has put another in its place."""
        return load_scorer(self.index.type)

    def find(
        self,
        note: Note,
        *,
        nested: bool = False,
        least: float = LEAST_SCORE,
        reranker: EncoderReranker | None = None,
    ) -> list[Found]:
        """The links in a note that score at least `least`."""
        if not nested and not reranker and (senses := self._exact_senses(note)):
            return [Found(tuple((word.start, word.end) for word in note.words), senses)]
        found = []
        for proposal in self.proposals(note, reranker):
            outer = list(self._chosen(proposal, least))
            found += outer
            if nested:
                found += self._nested(proposal, least, outer)
        return found

    def rank(self, note: Note, reranker: EncoderReranker | None = None) -> list[Sense]:
        """The best nodes for a note that is all one mention."""
        if not reranker and (exact := self._exact_senses(note)):
            return list(exact)
        senses: dict[int, Sense] = {}
        for proposal in self.proposals(note, reranker):
            scores = self._scores(proposal.pairs, proposal.features)
            for at in self._ranked(proposal, scores)[:_SENSES]:
                key = int(self.index.nodes[proposal.pairs.terms[at]])
                senses.setdefault(key, Sense(key, float(scores[at]), self._reasons(proposal, at)))
        return list(senses.values())

    def _exact_senses(self, note: Note) -> tuple[Sense, ...]:
        """The senses of a text that is exactly one node's name. It needs no search or scorer."""
        words = note.words
        if len(words) > WIDTH or all(word.lemma in self._wording.too_general for word in words):
            return ()
        spelled = self._dictionary.spelled_by(note.text, words, [self.index.type])
        hits = [hit for hit in spelled if self._is_eligible(hit)]
        firm = [hit for hit in hits if hit.is_firm]
        owners = [hit for hit in firm if hit.term.kind == "name"] or firm
        if len({hit.term.node for hit in owners}) != 1:
            return ()
        best = max(owners, key=lambda hit: hit.score)
        others = [
            Sense(hit.term.node, round(_RIVAL_SHARE * hit.score, SCORE_DIGITS), hit.reasons)
            for hit in self._dictionary.order(hits)
            if hit.term.node != best.term.node
        ]
        return Sense(best.term.node, best.score, best.reasons), *others

    def _is_eligible(self, hit: Hit) -> bool:
        """Findings outside the hierarchy, such as SIDER's, are left to plain spelling."""
        return self.index.type != "phenotype" or not self.index.lexicon.outlying[hit.term.node]

    def _ranked(self, proposal: Proposal, scores: NDArray[np.float64]) -> NDArray[np.intp]:
        """Ties break by fit, then by length, by how much the graph knows of the node, and by id."""
        nodes = self.index.nodes[proposal.pairs.terms]
        degrees = self.index.lexicon.degrees[nodes]
        fit, length = proposal.features["fit"], proposal.features[features.SPELLED_LENGTH]
        return np.lexsort((nodes, -degrees, -length, -fit, -scores))

    def proposals(self, note: Note, reranker: EncoderReranker | None = None) -> Iterator[Proposal]:
        """Each block's candidates, with their features."""
        runs = sorted(self._dictionary.scan(note.text, note.words, [self.index.type]))
        for block in blocks(note, self._wording, self._dictionary.speller):
            places = block.places[:-1]
            # A name may begin with a word that the block leaves out, such as "very".
            bounds = places.min() - _LEADING_FILLERS, places.max() + 1
            first, last = (bisect.bisect_left(runs, (at,)) for at in bounds)
            spelled = list(self._spelled(block, runs[first:last]))
            likeness = self._likeness(block)
            lone = _is_lone(block)
            hits = [(positions, run.hits[0]) for positions, run in spelled]
            pairs = candidates.propose(block, self.index, likeness, hits, lone=lone)
            if reranker:
                pairs = reranker.review(block, pairs, lone=lone)
            pairs = candidates.distinct(pairs, self.index, [hit for _, hit in hits])
            pairs, described = features.describe(
                block, self.index, self._wording, likeness, pairs, [h for _, h in hits], lone=lone
            )
            lengths = [len(run.hits[0].term.lemmas) for _, run in spelled]
            described[features.SPELLED_LENGTH] = np.array([*lengths, 0])[pairs.hits]
            yield Proposal(block, pairs, described, [run for _, run in spelled])

    def _spelled(self, block: Block, runs: Sequence[Run]) -> Iterator[tuple[list[int], Run]]:
        """Each of the dictionary's hits as a run of its own, with its positions in the block."""
        position_of: dict[int, int] = {}
        for position, place in enumerate(block.places[:-1].tolist()):
            position_of.setdefault(place, position)
        for run in runs:
            positions = [position_of[p] for p in range(run.first, run.last + 1) if p in position_of]
            for hit in run.hits if positions else ():
                if self._is_eligible(hit) and not _is_shorthand(block.note, self.index.type, hit):
                    yield positions, run._replace(hits=[hit])

    def _likeness(self, block: Block) -> Likeness:
        literal = np.zeros(len(block.distinct), bool)
        literal[block.numbers[:-1]] = block.breaks[:-1]
        vectors = block.distinct_vectors * ~literal[:, None]
        return Likeness(self.index, block.distinct, vectors, block.numbers)

    def _scores(self, pairs: Candidates, known: features.Features) -> NDArray[np.float64]:
        """The scorer's probabilities, bounded by the rules below."""
        # A name that is spelled out, with nothing beside it to change its sense, always links.
        # If it has a longer rival, it links only where that does not.
        plain = np.where(features.is_unrivalled(known), _PLAIN_NAME_SCORE, LEAST_SCORE)
        floor = plain * features.is_plain_name(known)
        # Words beside a technical name, or a disease's, seldom make it anything else.
        among_others = features.is_plain_name(features.standing_alone(known))
        own = self.index.lexicon.own[self.index.nodes[pairs.terms]]
        if self.index.type != "disease":
            known_well = own | features.is_well_known(known)
            # "Stroke volume" is not a stroke, but "cogwheeling R wrist" is cogwheeling.
            qualified = known["right_qualifier"] & ~known["common"]
            among_others &= own | qualified | (known["right_weight"] == 0)
            among_others &= (known_well | qualified) & ~(own & known["one_word"] & known["common"])
            floor = np.maximum(
                floor, LEAST_SCORE * (known_well & features.is_rearranged_name(known))
            )
        floor = np.maximum(floor, LEAST_SCORE * among_others * (known["hyphenated"] == 0))
        scores = np.maximum(self.scorer.probabilities(known), floor)
        # Neither "seizure clinic" nor a concept that only groups others is a finding.
        if self.index.type == "phenotype":
            groups = own & (known["degree"] == 0)
            scores = scores * ~known["before_test"] * ~(groups & (known["children"] > 0))
        # A node's own name beats another's synonym, which beats a name that is merely similar.
        # And "very long chain…" beats "long chain…", though "very" is not among a phrase's words.
        # The graph's synonym also beats one from `synonyms.yaml`.
        clinical = self.index.kinds[pairs.terms] == KINDS.index("clinical")
        firm = known["spelled"] & ~known["reordered"] & ~known["loose_name"]
        claim = firm * (2 * known[features.SPELLED_LENGTH] + known["own_name"] - clinical / 2)
        _, phrase = np.unique(pairs.phrases, return_inverse=True)
        strongest, best, held = np.zeros((3, len(pairs)))
        np.maximum.at(strongest, phrase, claim)
        holder = claim == strongest[phrase]
        np.maximum.at(best, phrase, scores)
        np.maximum.at(held, phrase[holder], scores[holder])
        lifted, capped = (
            scores + (best - held)[phrase],
            np.minimum(scores, _RIVAL_SHARE * best[phrase]),
        )
        # A related, broader or narrower name is never as sure as an exact one.
        ceiling = _CEILINGS[self.index.kinds[pairs.terms]]
        return np.asarray(np.minimum(np.where(holder, lifted, capped), ceiling).round(SCORE_DIGITS))

    def _chosen(self, proposal: Proposal, least: float) -> Iterator[Found]:
        """The best candidates that do not claim each other's words."""
        scores = self._scores(proposal.pairs, proposal.features)
        order = self._ranked(proposal, scores)
        by_phrase: dict[frozenset[int], list[int]] = defaultdict(list)
        for at in order[scores[order] >= min(least, _LEAST_ALTERNATIVE)].tolist():
            by_phrase[_phrase(proposal.pairs, at)].append(at)
        chosen: dict[frozenset[int], int] = {}
        known = proposal.features
        far_apart = known["parted"] | (known["commas"] + known["conjunctions"] > _MOST_JOINS)
        partial = (known["name_cover"] < _WHOLE_NAME) & ~known["coordinated"]
        for phrase, ranked in by_phrase.items():
            best = ranked[0]
            if scores[best] < least or self._too_general(proposal.block, phrase):
                continue
            rivals = [other for other in chosen if not other.isdisjoint(phrase)]
            # In "short neck and broad thumbs", "short" and "thumbs" are both spoken for.
            if far_apart[best] and phrase <= frozenset().union(*rivals):
                continue
            # "Bilateral hippocampal atrophy" has "hippocampal" where the other name has "renal".
            if partial[best] and any(_leaps(phrase, other) for other in rivals):
                continue
            if all(
                self._compatible(proposal, phrase, best, other, chosen[other]) for other in rivals
            ):
                chosen[phrase] = best
                yield self._found(proposal, scores, ranked)

    def _too_general(self, block: Block, phrase: frozenset[int]) -> bool:
        return all(block.lemmas[position] in self._wording.too_general for position in phrase)

    def _compatible(
        self, proposal: Proposal, phrase: frozenset[int], at: int, other: frozenset[int], rival: int
    ) -> bool:
        """Two links may share words, as "short and broad thumbs" does, if each has its own too."""
        nodes = self.index.nodes[proposal.pairs.terms[[at, rival]]]
        return bool(nodes[0] != nodes[1]) and not (phrase <= other or other <= phrase)

    def _nested(self, proposal: Proposal, least: float, outer: list[Found]) -> Iterator[Found]:
        """The other names that are there word for word, scored as if nothing were around them."""
        pairs, known = proposal.pairs, proposal.features
        scores = self._scores(pairs, features.standing_alone(known))
        whole = features.is_reworded_name(known) & (scores >= _LEAST_REWORDED)
        scores = np.where(whole, np.maximum(scores, least), scores)
        close = features.is_word_for_word(known) & (scores >= least)
        close &= self.index.kinds[pairs.terms] != KINDS.index("clinical")
        # An everyday word on its own may well have another sense.
        distinctive = (pairs.hits >= 0) & ~(known["one_word"] & known["common"])
        order = self._ranked(proposal, scores)
        best: dict[int, int] = {}
        for at, phrase in zip(order.tolist(), pairs.phrases[order].tolist(), strict=True):
            if close[at] and not self._too_general(proposal.block, _phrase(pairs, at)):
                best.setdefault(phrase, at)
        taken: set[tuple[int, int]] = set()
        for at in best.values():
            claims = {(int(self.index.nodes[pairs.terms[at]]), word) for word in _phrase(pairs, at)}
            if taken.isdisjoint(claims):
                taken |= claims
                found = self._found(proposal, scores, [at])
                around = [each.best.key for each in outer if set(found.words) <= set(each.words)]
                fits = self._is_broader(found.best.key, around) if around else distinctive[at]
                if (fits or whole[at]) and not _repeats(found, outer):
                    yield found

    def _is_broader(self, key: int, narrower: Sequence[int]) -> bool:
        """Whether one of the nodes is a kind of this one, as far as the graph can tell.

        In "renal collecting system", "collecting" is not the habit.
        """
        if not self._store.schema.ends(UP):
            return True
        return any(key in ancestors for ancestors in self._lineage.of(narrower))

    def _found(self, proposal: Proposal, scores: NDArray[np.float64], ranked: list[int]) -> Found:
        block, pairs = proposal.block, proposal.pairs
        positions = pairs.positions[ranked[0]]
        positions = positions[positions >= 0]
        if pairs.hits[ranked[0]] >= 0:
            run = proposal.hits[pairs.hits[ranked[0]]]
            places = list(range(run.first, run.last + 1))
        else:
            body = positions[~block.heading[positions]]
            places = block.places[body if len(body) else positions].tolist()
        words = block.note.words
        senses = (
            Sense(
                int(self.index.nodes[pairs.terms[at]]),
                float(scores[at]),
                self._reasons(proposal, at),
            )
            for at in ranked[: _ALTERNATIVES + 1]
        )
        return Found(tuple((words[at].start, words[at].end) for at in places), tuple(senses))

    def _reasons(self, proposal: Proposal, at: int) -> tuple[str, ...]:
        pairs, known = proposal.pairs, proposal.features
        if pairs.hits[at] >= 0:
            hit: Hit = proposal.hits[pairs.hits[at]].hits[0]
            return hit.reasons
        term = self.index.lexicon.term(int(self.index.rows[pairs.terms[at]]))
        how = {
            "in coordinated words": known["coordinated"][at],
            "in scattered words": known["gapped"][at] and not known["coordinated"][at],
            "with the line's heading": known["with_heading"][at],
        }
        return (
            f"{LIKE} {describe(term)}",
            f"similarity {pairs.cosines[at]:.2f}",
            f"{known['name_cover'][at]:.0%} of the name accounted for",
            *(reason for reason, holds in how.items() if holds),
        )


def _leaps(phrase: frozenset[int], other: frozenset[int]) -> bool:
    """Whether a phrase passes over a word of the other."""
    return any(min(phrase) < position < max(phrase) for position in other - phrase)


def _is_shorthand(note: Note, type: str, hit: Hit) -> bool:
    """Whether a hit is an undefined acronym in running text, which is seldom a rare disease."""
    name = hit.term.text
    lowered = name.islower() and note.language.lemma(name) not in note.language.common_words
    symbol = is_symbol(name) or (lowered and "in other letter case" in hit.differences)
    brief = symbol and name.isalpha() and len(name) <= _LONGEST_SHORTHAND
    if not brief or len(note.words) == 1 or hit.term.kind in ("clinical", "name"):
        return False
    return type == "disease" or "a symbol in other letter case" in hit.differences or len(name) < 3


def _phrase(pairs: Candidates, at: int) -> frozenset[int]:
    return frozenset(pairs.positions[at].tolist()) - {-1}


def _repeats(found: Found, others: Sequence[Found]) -> bool:
    return any(
        other.words == found.words
        or (
            other.best.key == found.best.key and other.start < found.end and found.start < other.end
        )
        for other in others
    )


def _is_lone(block: Block) -> bool:
    """Whether the whole text is one short phrase, such as a cell of a table of terms."""
    note = block.note
    short = block.size <= WIDTH and len(note.words) <= 2 * WIDTH and note.sentences[-1] == 0
    prose = note.text.rstrip().endswith((".", "?", "!")) or block.gaps.colon.any()
    return short and not prose and not block.breaks.any()
