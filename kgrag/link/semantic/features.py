"""What the scorer knows of a candidate: its fit, its surroundings, its node and its rivals."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from kgrag.link.dictionary import Hit, is_symbol
from kgrag.link.lexicon import KINDS
from kgrag.link.semantic.blocks import Block
from kgrag.link.semantic.candidates import Candidates, meanings
from kgrag.link.semantic.grounding import is_ungrounded
from kgrag.link.semantic.likeness import Likeness
from kgrag.link.semantic.terms import EQUIVALENT, LEAST_NEEDED, SAME_ROOT, WIDTH, TermIndex
from kgrag.link.vectors import cosines, directions
from kgrag.link.wording import Wording
from kgrag.text.encoder import Vectors

Features: TypeAlias = dict[str, NDArray[Any]]

SPELLED_LENGTH = "spelled_length"
"""The words of a name that is spelled out. It settles ties, and the scorer does not read it."""

_FIRST_SIDES = 0x5555555555555555
_LEAST_FIT = 0.6
_NODES_A_PHRASE = 3
_NODES_A_LONE_PHRASE = 12
_NEARBY = 3
_NO_RIVAL = 0.5
_MOSTLY = 0.9
_CLOSE_RIVAL = 0.85
_WIDEST_LEAD = 0.1
# The logarithm of about fifty edges.
_WELL_KNOWN = 4.0
# Stands in for a cosine with a symbol, which has no meaning of its own.
_USUAL_COSINE = 0.85


def describe(
    block: Block,
    index: TermIndex,
    wording: Wording,
    likeness: Likeness,
    pairs: Candidates,
    hits: Sequence[Hit],
    *,
    lone: bool,
) -> tuple[Candidates, Features]:
    """The candidates that are worth scoring, and their features."""
    pairs = pairs.select(~_opposed(block, index, pairs) | (pairs.hits >= 0))
    pairs = pairs.select(~_spans_a_denial(block, wording, pairs))
    pairs = pairs.select(~_joins_two(block, pairs) | lone)
    pairs = pairs.select(~_pads_a_name(index, pairs) | lone)
    pairs = pairs.select(~_speaks_of_a_name(block, wording, pairs))
    # A surname alone is not "Wilson sign".
    pairs = pairs.select(
        (~block.strict[pairs.positions] & (pairs.positions >= 0)).any(axis=1) | (pairs.hits >= 0)
    )
    words = index.words[pairs.terms]
    table = likeness.between(pairs.positions[:, :, None], words[:, None, :])
    features = _fit(block, index, table, pairs)
    features["lone"] = lone & ((pairs.positions >= 0).sum(axis=1) == min(block.size, WIDTH))
    features["ungrounded"] = is_ungrounded(block, index, wording, table, pairs, lone=lone)
    kept = _worth_scoring(pairs, features)
    pairs, features = pairs.select(kept), {name: values[kept] for name, values in features.items()}
    first, last = _ends(block, pairs)
    features |= _spelling(pairs, hits) | _node(index, pairs)
    features |= _inside(block, wording, pairs, first, last)
    features |= _around(block, index, wording, pairs, first, last)
    return pairs, features | _rivals(block, index, pairs, features)


def _opposed(block: Block, index: TermIndex, pairs: Candidates) -> NDArray[np.bool_]:
    """Whether the words are on one side of a pair of opposites, and the name on the other."""
    said = np.bitwise_or.reduce(block.sides[pairs.positions], axis=1)
    named = np.bitwise_or.reduce(index.sides[index.words[pairs.terms]], axis=1)
    only_said, only_named = said & ~named, named & ~said
    clashes = (only_said & (only_named >> 1)) | (only_named & (only_said >> 1))
    return np.asarray(clashes & _FIRST_SIDES != 0)


def _joins_two(block: Block, pairs: Candidates) -> NDArray[np.bool_]:
    """Whether the words are two findings in their own right, as "nausea or vomiting" are."""
    first, second, third = pairs.positions.T[:3]
    named = np.zeros(block.size + 1, bool)
    named[first[(pairs.hits >= 0) & (second < 0)]] = True
    apart = (block.gaps.conjunction | block.gaps.comma)[second] & (second == first + 1)
    return np.asarray(named[first] & named[second] & (third < 0) & apart)


def _spans_a_denial(block: Block, wording: Wording, pairs: Candidates) -> NDArray[np.bool_]:
    """Whether the words lie around a denial of other things: "rhythm without murmur or gallop"."""
    first, last = _ends(block, pairs)
    denials = np.cumsum(block.among(wording.negations))
    beside = block.among(wording.negations)[last - 1] | block.among(wording.negations)[first]
    return np.asarray(
        (denials[last] > denials[first]) & ~beside & (pairs.hits < 0) & ~block.qualifier[last - 1]
    )


def _pads_a_name(index: TermIndex, pairs: Candidates) -> NDArray[np.bool_]:
    """Whether the words are a node's name with more added, which might be a cue or a test."""
    nodes, spelled = index.nodes[pairs.terms], np.flatnonzero(pairs.hits >= 0)
    one, other = np.nonzero((nodes[:, None] == nodes[spelled]) & (pairs.hits < 0)[:, None])
    named = pairs.positions[spelled[other]]
    held = (named[:, :, None] == pairs.positions[one][:, None, :]).any(axis=2) | (named < 0)
    return np.isin(np.arange(len(pairs)), one[held.all(axis=1)])


def _speaks_of_a_name(block: Block, wording: Wording, pairs: Candidates) -> NDArray[np.bool_]:
    """Whether the words are a whole name, and then one such as "absent" or "infant"."""
    rows, last = np.arange(len(pairs)), (pairs.positions >= 0).sum(axis=1) - 1
    ends_so = block.among(wording.not_parts)[pairs.positions[rows, last]]
    rest = pairs.positions.copy()
    rest[rows, last] = -1
    spelled = pairs.hits >= 0
    whole = np.isin(replace(pairs, positions=rest).phrases, pairs.phrases[spelled]) & ~spelled
    # Nor is the end of a name, as in "Babinski reflex is absent".
    names = pairs.positions[spelled & (last > 0)]
    borrowed = (rest.max(axis=1)[:, None] == names.max(axis=1)) & (rest[:, :1] > names[:, 0])
    return np.asarray(ends_so & (whole | borrowed.any(axis=1)))


def _fit(block: Block, index: TermIndex, table: Vectors, pairs: Candidates) -> Features:
    """How well the words and the name account for each other.

    Args:
        table: (pairs, WIDTH, WIDTH), the likeness of each word of the text to each of the name.
    """
    words, positions, spelled = index.words[pairs.terms], pairs.positions, pairs.hits >= 0
    of_name, of_text = (np.maximum(table.max(axis=axis), spelled[:, None]) for axis in (1, 2))
    name_weights = index.weights[words]
    text_weights = block.weights[positions] * np.where(block.qualifier[positions], 0.3, 1)
    needed, said = name_weights > LEAST_NEEDED, (positions >= 0) & ~block.qualifier[positions]
    name_cover, text_cover = _mean(of_name, name_weights), _mean(of_text, text_weights)
    strange = of_text < EQUIVALENT
    worded, node_vectors = (
        index.neighbours.is_searched(pairs.terms),
        index.node_vectors(pairs.terms),
    )
    partners = table.argmax(axis=2)
    return {
        "cosine": pairs.cosines,
        "fit": (2 * pairs.cosines + name_cover + text_cover) / 4,
        "name_cover": name_cover,
        "text_cover": text_cover,
        "name_worst": np.where(needed, of_name, 1).min(axis=1),
        "text_worst": np.where(said, of_text, 1).min(axis=1),
        "name_literal": _mean(of_name >= SAME_ROOT, name_weights),
        "name_missing": ((1 - of_name) * name_weights).sum(axis=1),
        "strict_in_name": (index.strict[words] & (of_name < EQUIVALENT)).any(axis=1),
        "strict_in_text": (block.strict[positions] & strange).any(axis=1),
        "proper_name": (block.proper_name[positions] & strange).any(axis=1),
        "in_order": ((np.diff(partners) >= 0) | (positions[:, 1:] < 0)).all(axis=1) | spelled,
        "name_words": np.log1p(needed.sum(axis=1)),
        "one_word": positions[:, 1] < 0,
        "weight": np.log1p(text_weights.sum(axis=1)),
        "heaviest": text_weights.max(axis=1),
        "common": (block.common[positions] | (positions < 0)).all(axis=1),
        "node_cosine": np.where(
            worded, cosines(meanings(block, positions), node_vectors), _USUAL_COSINE
        ),
    }


def _mean(values: NDArray[Any], weights: NDArray[Any]) -> NDArray[Any]:
    return np.asarray((values * weights).sum(axis=1) / np.maximum(weights.sum(axis=1), 1e-6))


def _worth_scoring(pairs: Candidates, features: Features) -> NDArray[np.intp]:
    """Each phrase's best few candidates, without those that are barred or have an unknown name."""
    fit, lone = features["fit"], features["lone"]
    barred = features.pop("proper_name") | features.pop("ungrounded")
    allowed = np.flatnonzero(((fit >= _LEAST_FIT) | lone) & ~barred)
    phrases = pairs.phrases[allowed]
    order = np.lexsort((pairs.terms[allowed], -fit[allowed], phrases))
    rank = np.arange(len(order)) - np.searchsorted(phrases[order], phrases[order])
    ranked = allowed[order]
    limit = np.where(lone[ranked], _NODES_A_LONE_PHRASE, _NODES_A_PHRASE)
    return np.asarray(ranked[(rank < limit) | (pairs.hits[ranked] >= 0)])


def _ends(block: Block, pairs: Candidates) -> tuple[NDArray[Any], NDArray[Any]]:
    """The first and last position, leaving out a heading."""
    last = pairs.positions.max(axis=1)
    body = (pairs.positions >= 0) & (~block.heading[pairs.positions] | block.heading[last, None])
    return np.where(body, pairs.positions, last[:, None]).min(axis=1), last


def _spelling(pairs: Candidates, hits: Sequence[Hit]) -> Features:
    rows = [
        (
            True,
            "in another word order" in hit.differences,
            "with a typing error" in hit.differences,
            "inflected or respelled" in hit.differences,
            is_symbol(hit.term.text) and hit.term.kind != "clinical",
        )
        for hit in hits
    ]
    table = np.array([*rows, (False,) * 5])[pairs.hits]
    return dict(
        zip(("spelled", "reordered", "mistyped", "inflected", "symbol"), table.T, strict=True)
    )


def _node(index: TermIndex, pairs: Candidates) -> Features:
    nodes, kinds = index.nodes[pairs.terms], index.kinds[pairs.terms]
    return {
        "own_name": kinds == KINDS.index("name"),
        "loose_name": kinds >= KINDS.index("eponym"),
        "degree": np.log1p(index.lexicon.degrees[nodes]),
        "children": np.log1p(index.lexicon.children[nodes]),
    }


def _inside(
    block: Block, wording: Wording, pairs: Candidates, first: NDArray[Any], last: NDArray[Any]
) -> Features:
    """What lies between the first word and the last, and is no part of the match."""
    positions, gaps = pairs.positions, block.gaps
    body = (positions >= first[:, None]) & (pairs.hits < 0)[:, None]

    def between(values: NDArray[Any]) -> NDArray[Any]:
        sums = np.cumsum(values)
        return np.asarray(sums[last] - sums[first])

    def skipped(values: NDArray[Any]) -> NDArray[Any]:
        others = between(values) + values[first] - (values[positions] * body).sum(axis=1)
        return np.asarray(others * (pairs.hits < 0))

    negations = block.among(wording.negations)
    counted = ~block.qualifier & ~negations
    passed = skipped(counted)
    conjunctions, commas = between(gaps.conjunction), between(gaps.comma)
    # In "short and broad thumbs", the word passed over begins or ends at the conjunction.
    joined = (conjunctions > 0) & (skipped(gaps.conjunction | np.roll(gaps.conjunction, -1)) > 0)
    crosses = (conjunctions + commas > 0) & (pairs.hits < 0)
    in_names = np.zeros(block.size + 1, bool)
    in_names[positions[(pairs.hits >= 0) & (positions[:, 1] >= 0)]] = True
    return {
        "gapped": passed > 0,
        "skipped": np.log1p(passed),
        "skipped_weight": np.log1p(np.maximum(skipped(block.weights * counted), 0)),
        "skipped_normal": skipped(block.among(wording.normal)) > 0,
        "commas": np.minimum(commas, 2),
        "conjunctions": np.minimum(conjunctions, 2),
        "coordinated": joined,
        "stops": between(gaps.stop | gaps.colon) + skipped(block.breaks & ~negations) > 0,
        "copula": between(gaps.copula) > 0,
        "fillers": np.minimum(between(gaps.filler), 2),
        "with_heading": block.heading[positions[:, 0]] & ~block.heading[last],
        "parted": crosses & ~_has_whole_part(block, positions, body),
        "borrowed": (skipped(in_names) > 0)
        * (in_names[positions] * body).sum(axis=1)
        / np.maximum(body.sum(axis=1), 1),
    }


def _has_whole_part(block: Block, positions: NDArray[Any], body: NDArray[Any]) -> NDArray[Any]:
    """Whether the words on one side of a comma or an "and" are all that their segment has.

    They are in "short and broad thumbs", and not in "short neck and broad thumbs".
    """
    segments = np.cumsum(block.opens | block.gaps.filler) - 1
    counted = ~block.qualifier
    own = np.where(body, segments[positions], -1)
    used = ((own[:, :, None] == own[:, None, :]) * counted[positions][:, None, :]).sum(axis=2)
    return np.asarray((body & (used == np.bincount(segments, counted)[own])).any(axis=1))


def _around(
    block: Block,
    index: TermIndex,
    wording: Wording,
    pairs: Candidates,
    first: NDArray[Any],
    last: NDArray[Any],
) -> Features:
    """Features of the neighbouring words: a match may be only part of a phrase."""
    before, after = first - 1, last + 1
    open_left = ~(block.opens | block.gaps.filler)[first]
    open_right = ~(block.opens | block.gaps.filler)[after]
    segments = np.cumsum(block.opens) - 1
    segment_sums = np.add.reduceat(block.vectors, np.flatnonzero(block.opens))
    sentences = np.cumsum(block.sentences != np.roll(block.sentences, 1)) - 1
    spelled = np.zeros(block.size + 1)
    spelled[pairs.positions[pairs.hits >= 0]] = 1
    lengths = np.bincount(sentences)
    nearby = np.clip(last[:, None] + np.arange(-_NEARBY, _NEARBY + 1), 0, block.size)
    nearby = np.where(segments[nearby] == segments[last, None], nearby, -1)
    normal = block.among(wording.normal)[nearby].any(axis=1)
    return {
        "left_qualifier": open_left & block.qualifier[before],
        "left_weight": block.weights[before] * (open_left & ~block.qualifier[before]),
        "right_qualifier": open_right & block.qualifier[after],
        "right_weight": block.weights[after] * open_right,
        "left_closed": block.opens[first],
        "right_closed": block.opens[after],
        "hyphenated": block.gaps.hyphen[first] | block.gaps.hyphen[after],
        "before_test": open_right & block.among(wording.not_findings)[after],
        "near_procedure": block.among(wording.procedures)[nearby].any(axis=1),
        "near_normal": normal,
        "segment_cosine": cosines(
            directions(segment_sums)[segments[last]], index.neighbours.vectors[pairs.terms]
        ),
        "sentence_length": np.log(lengths)[sentences[last]],
        "sentence_findings": (np.bincount(sentences, spelled) / lengths)[sentences[last]],
    }


def _rivals(block: Block, index: TermIndex, pairs: Candidates, features: Features) -> Features:
    """How the best other node fits the same words, more of them, fewer, or some."""
    members = np.zeros((len(pairs), block.size + 1), np.float32)
    members[np.arange(len(pairs))[:, None], pairs.positions] = 1
    members = members[:, :-1]
    sizes, nodes = members.sum(axis=1), index.nodes[pairs.terms]
    shared = members @ members.T
    one, other = np.nonzero(shared)
    within, around = shared[one, other] == sizes[one], shared[one, other] == sizes[other]
    apart = 0.05 * (features["skipped"] + features["commas"]) + 0.1 * features["stops"]
    strength = (features["fit"] - apart + 0.03 * features["spelled"]).astype(np.float32)
    differs = nodes[one] != nodes[other]
    relations = {
        "same": within & around & differs,
        "longer": within & ~around & differs,
        "shorter": ~within & around & differs,
        "crossing": ~within & ~around & differs,
        "own": ~differs & (one != other),
    }
    rivals = {}
    for name, related in relations.items():
        best = np.full(len(pairs), _NO_RIVAL, np.float32)
        np.maximum.at(best, one[related], strength[other[related]])
        rivals[f"{name}_rival"] = best
        rivals[f"{name}_rival_lead"] = np.clip(best - strength, -_WIDEST_LEAD, _WIDEST_LEAD)
    return rivals


def is_plain_name(features: Features) -> NDArray[np.bool_]:
    """Whether a candidate is a name spelled out in order, with no word of its phrase left over."""
    doubts = sum(
        features[name] for name in ("reordered", "mistyped", "symbol", "loose_name", "hyphenated")
    )
    everyday = (
        features["one_word"] & features["common"] & features["inflected"] & ~is_well_known(features)
    )
    alone = features["left_weight"] + features["right_weight"] == 0
    return np.asarray(features["spelled"] & (doubts == 0) & ~everyday & alone)


def is_unrivalled(features: Features) -> NDArray[np.bool_]:
    """Whether no longer phrase with these words comes close to another node's name."""
    return np.asarray(features["longer_rival"] < _CLOSE_RIVAL)


def is_word_for_word(features: Features) -> NDArray[np.bool_]:
    """Whether a name and a phrase have the same words or their equivalents, and no others."""
    same = np.minimum(features["name_worst"], features["text_worst"]) > EQUIVALENT - 0.01
    together = ~features["gapped"] | (features["coordinated"] & ~features["parted"])
    return np.asarray(same & together & ~features["stops"] & ~features["symbol"])


def is_reworded_name(features: Features) -> NDArray[np.bool_]:
    """Whether a whole phrase says a name word for word, as "ocular abnormalities" does."""
    alone = features["left_weight"] + features["right_weight"] + features["hyphenated"] == 0
    doubts = features["one_word"] | features["parted"] | features["near_normal"]
    return np.asarray(is_word_for_word(features) & alone & ~doubts & is_unrivalled(features))


def is_rearranged_name(features: Features) -> NDArray[np.bool_]:
    """Whether a name's own words lie together, with only small ones between: "lost much weight"."""
    literal = (features["name_literal"] > _MOSTLY) & is_word_for_word(features)
    apart = features["commas"] + features["conjunctions"] + features["with_heading"]
    doubts = features["one_word"] | features["near_normal"] | features["loose_name"]
    # In "atrial fibrillation with ventricular rate", another name has one of the words.
    doubts |= (features["crossing_rival"] > 1) & (features["right_weight"] > 0)
    return np.asarray(literal & (apart == 0) & ~doubts & is_unrivalled(features))


def is_well_known(features: Features) -> NDArray[np.bool_]:
    """Whether the node has many edges."""
    return np.asarray(features["degree"] >= _WELL_KNOWN)


def standing_alone(features: Features) -> Features:
    """The features as if the match had no neighbouring words and no longer rival."""
    none = np.zeros_like(features["fit"])
    return features | {
        "left_weight": none,
        "right_weight": none,
        "hyphenated": none,
        "children": np.minimum(features["children"], 1),
        "segment_cosine": np.maximum(
            features["segment_cosine"], _USUAL_COSINE * features["cosine"]
        ),
        "longer_rival": none + _NO_RIVAL,
        "longer_rival_lead": none - _WIDEST_LEAD,
        "crossing_rival": none + _NO_RIVAL,
        "crossing_rival_lead": none - _WIDEST_LEAD,
    }
