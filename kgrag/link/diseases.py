"""The diseases that a note names, by spelling alone, beside the findings that were read from it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import cache

from kgrag.core.facts import Node
from kgrag.core.findings import vocabulary
from kgrag.core.mention import Match, Mention
from kgrag.core.settings import shipped_yaml
from kgrag.link.abbreviations import Expansion, definitions
from kgrag.link.clinical.context import ContextReader
from kgrag.link.clinical.shorthand import shorthand
from kgrag.link.dictionary import Dictionary, is_symbol
from kgrag.link.found import EXACT_SCORE, MEASUREMENT, SET_PHRASE
from kgrag.link.note import note_of
from kgrag.text.sentences import Extent

# "BP" and "HR" are names of diseases too.
_SHORTEST_SYMBOL = 5


def named_diseases(
    dictionary: Dictionary, text: str, findings: Sequence[Mention], types: Collection[str]
) -> tuple[Mention, ...]:
    """The longest names of diseases in the text, each with its clinical context."""
    # "PERRL" rules a finding out, and names no disease.
    finding_at = {
        (finding.start, finding.end): finding.node
        for finding in findings
        if finding.end and not {SET_PHRASE, MEASUREMENT}.intersection(finding.reasons)
    }
    found = sorted(_names(dictionary, text, finding_at, types), key=lambda one: (one[0], -one[1]))
    kept, reached = [], 0
    for start, end, match in found:
        if end > reached and match.score >= EXACT_SCORE:
            kept.append((start, end, match))
            reached = end
    if not kept:
        return ()
    note = note_of(text, dictionary.lexicon.language)
    extents = [*finding_at, *((start, end) for start, end, _ in kept)]
    context = ContextReader(note, {at for extent in extents for at in note.places(*extent)})
    return tuple(
        Mention(start, end, text[start:end], match.node, match.score, *known[:4])
        for start, end, match in kept
        if (places := note.places(start, end)) and context.is_mention(places, disease=True)
        for known in [context.of(places, disease=True)]
    )


def _names(
    dictionary: Dictionary, text: str, finding_at: dict[Extent, Node], types: Collection[str]
) -> Iterator[tuple[int, int, Match]]:
    """Yield diseases' names. Where the words are also a finding, the two must be the same thing."""
    uses = shorthand(text, dictionary.lexicon.language)
    expansion = Expansion(text, definitions(text), uses)
    for span in dictionary.spans(expansion.text, types):
        start, end = (
            expansion.original(span.start, span.start + 1)[0],
            expansion.original(span.end - 1, span.end)[1],
        )
        long_form = expansion.short_forms.get((start, end))
        finding = None if long_form else finding_at.get((start, end))
        if long_form and span.text != long_form:
            continue
        for match in span.matches:
            node, words = match.node, span.text
            if _same(node, finding, words) if finding else _is_meant(dictionary, words, node):
                yield start, end, match
    for (start, end), finding in finding_at.items():
        # The linker knows more abbreviations, such as "CHF", than the graph does.
        matches = dictionary.lookup(finding.name, types) if is_symbol(text[start:end]) else ()
        yield from (
            (start, end, match) for match in matches if _same(match.node, finding, finding.name)
        )


def _same(disease: Node, finding: Node, words: str) -> bool:
    if not {disease.id, *disease.xrefs}.isdisjoint({finding.id, *finding.xrefs}):
        return True
    catalogued = disease.id.partition(":")[0] in _catalogues()
    names = {disease.name, *(one.text for one in disease.synonyms if one.kind == "exact")}
    written = {finding.name.casefold(), words.casefold()}
    return not catalogued and not written.isdisjoint(map(str.casefold, names))


def _is_meant(dictionary: Dictionary, words: str, disease: Node) -> bool:
    """A plain word that some disease has as a synonym, such as "face", is no diagnosis."""
    if words.casefold() in vocabulary()["empty_words"]:
        return False
    if is_symbol(words) and len(words) < _SHORTEST_SYMBOL and disease.name != words:
        return False
    first, *others = dictionary.lexicon.language.words(words)
    plain = not others and dictionary.speller.is_ordinary(first.lemma)
    return not plain or disease.name.casefold() == words.casefold()


@cache
def _catalogues() -> frozenset[str]:
    return frozenset(shipped_yaml("cohorts.yaml")["catalogue_prefixes"])
