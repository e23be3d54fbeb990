"""Barring paraphrases that lack a finding's abnormality: "oral mucosa" is not an oral erosion.

Word vectors put a body part close to its abnormalities, and a word close to its opposite. These
rules bar such candidates before they are scored.
"""

from __future__ import annotations

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from kgrag.link.lexicon import KINDS
from kgrag.link.semantic.blocks import Block
from kgrag.link.semantic.candidates import Candidates
from kgrag.link.semantic.terms import EQUIVALENT, LEAST_NEEDED, SAME_ROOT, TermIndex
from kgrag.link.wording import Wording
from kgrag.text.encoder import Vectors

Mask: TypeAlias = NDArray[np.bool_]

_SAME = EQUIVALENT - 0.01
_SOMEWHAT_ALIKE = 0.45
_HARDLY_ALIKE = 0.2


def is_ungrounded(
    block: Block,
    index: TermIndex,
    wording: Wording,
    table: Vectors,
    pairs: Candidates,
    *,
    lone: bool,
) -> Mask:
    """For each candidate, whether it is barred. A text that is only a disease's name is exempt.

    Args:
        table: (pairs, WIDTH, WIDTH), the likeness of each word of the text to each of the name.
    """
    if lone and index.type != "phenotype":
        return np.zeros(len(pairs), bool)
    words = _Alignment(block, index, wording, table, pairs)
    reworded = words.lacks_the_abnormality() | words.is_opposite() | words.has_stray_number()
    reworded |= words.describes_something_else()
    loose = index.kinds[pairs.terms] > KINDS.index("eponym")
    return np.asarray(np.where(pairs.hits < 0, reworded, loose & words.is_neutral()))


class _Alignment:
    """Each candidate's words beside those of its name. Arrays have the shape (pairs, WIDTH)."""

    def __init__(
        self, block: Block, index: TermIndex, wording: Wording, table: Vectors, pairs: Candidates
    ) -> None:
        self._block, self._index, self._wording = block, index, wording
        self._positions, self._words = pairs.positions, index.words[pairs.terms]
        self._of_name, self._of_text = table.max(axis=1), table.max(axis=2)
        self._unused = self._positions < 0
        self._numeric = np.array([*(not w.isalpha() for w in block.lemmas), False])[self._positions]
        self._neutral = self._said(wording.neutral) | self._numeric | self._unused
        self._of_abnormal = (table * ~self._neutral[:, :, None]).max(axis=1)
        self._deviant = self._said(wording.deviations).any(axis=1)

    def _said(self, lemmas: frozenset[str]) -> Mask:
        return np.asarray(self._block.among(lemmas)[self._positions])

    def _named(self, lemmas: frozenset[str]) -> Mask:
        return np.asarray(self._index.among(lemmas)[self._words])

    def is_neutral(self) -> Mask:
        """Whether every word is one that a normal examination might have."""
        return np.asarray(self._neutral.all(axis=1))

    def lacks_the_abnormality(self) -> Mask:
        """Whether the name has a word for what is wrong, and no word of the text can say that."""
        wording, single = self._wording, self._unused[:, 1]
        unmatched = (self._words > 0) & (self._of_name < _SAME)
        needed = self._index.weights[self._words] > LEAST_NEEDED
        aside = self._unused | self._said(wording.qualifiers) | self._block.heading[self._positions]
        one_part = (~aside).sum(axis=1) < 2
        commas = np.cumsum(self._block.gaps.comma)
        listed = commas[self._positions.max(axis=1)] > commas[self._positions[:, 0]]
        listed &= ~self._block.heading[self._positions[:, 0]]
        nothing_wrong = self.is_neutral() & (unmatched.any(axis=1) | one_part | listed)

        # Each word has its own part in the name, so that none is left to stand for another.
        all_matched = ((self._of_text >= SAME_ROOT) | self._neutral).all(axis=1)
        deviation = self._named(wording.deviations)
        undeviating = (unmatched & deviation).any(axis=1) & ~self._deviant
        unsaid = needed & (self._of_name < _SOMEWHAT_ALIKE) & ~self._named(wording.implicit)
        # "Bleeding" is abnormal bleeding, but a red reflex is not an abnormal one.
        unsaid &= ~(single[:, None] & self._named(wording.unspecific))
        incomplete = all_matched & (undeviating | (unsaid.any(axis=1) & (needed.sum(axis=1) > 1)))
        # "Strength" is close to "weakness", but some other word must be so too.
        unlike = (unmatched & deviation & (self._of_abnormal < _HARDLY_ALIKE)).any(axis=1)
        incomplete |= unlike & ~self._deviant & (self._neutral & ~self._unused).any(axis=1)

        # "Blood" is optional in the name of a level, and not in "coughing up blood".
        substance = self._named(wording.substances) & (self._of_name < _SOMEWHAT_ALIKE)
        bloodless = substance.any(axis=1) & ~deviation.any(axis=1)
        return np.asarray(nothing_wrong | incomplete | bloodless)

    def is_opposite(self) -> Mask:
        """Whether a word is the name's with or without a prefix, as "equal" is of "unequal"."""
        contraries = self._index.contraries(self._block.lemmas)[self._positions]
        contrary, some = np.zeros(self._words.shape, bool), (contraries >= 0).any(axis=(1, 2))
        same = contraries[some, :, :, None] == self._words[some, None, None, :]
        contrary[some] = same.any(axis=(1, 2))
        return np.asarray((contrary & (self._of_name < 1)).any(axis=1) & ~self._deviant)

    def has_stray_number(self) -> Mask:
        """Whether the words include a dose or a date, or are only a number."""
        stray = (self._numeric & (self._of_text < _SAME)) | self._said(self._wording.units)
        heading = self._block.heading[self._positions]
        bare = (self._numeric | heading | self._unused).all(axis=1) & self._numeric.any(axis=1)
        return np.asarray(stray.any(axis=1) | bare)

    def describes_something_else(self) -> Mask:
        """Whether the abnormal word is about something else, as in "small towel on her head"."""
        block, (first, second) = self._block, self._positions.T[:2]
        opens = self._said(self._wording.deviations)[:, 0] & (second >= 0) & ~block.heading[first]
        following = np.where(opens, first + 1, -1)
        noun = ~(block.among(self._wording.neutral) | block.opens | block.gaps.filler)[following]
        fillers = np.cumsum(block.gaps.filler)
        elsewhere = noun & (second > following) & (fillers[second] > fillers[following])
        predicate = block.among(self._wording.predicates)[first] & block.gaps.filler[following]
        denial = self._named(self._wording.negations)[:, 0]
        together = self._positions.max(axis=1) - first < (~self._unused).sum(axis=1)
        denied = denial & ~(together & self._said(self._wording.negations)[:, 0])
        denied &= ~self._said(self._wording.deviations - self._wording.negations).any(axis=1)
        return np.asarray((opens & (elsewhere | predicate)) | denied)
