"""The diseases that a note names, by spelling alone, beside the findings that were read from it."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from kgrag.core.findings import vocabulary
from kgrag.core.mention import Match, Mention
from kgrag.link.context import ContextReader
from kgrag.link.dictionary import Dictionary, is_symbol
from kgrag.link.passage import Passage

_FIRM = 0.9
# "BP" and "HR" are names of diseases too.
_SHORTEST_SYMBOL = 4


def named_diseases(
    dictionary: Dictionary, text: str, findings: Sequence[Mention], types: Collection[str]
) -> tuple[Mention, ...]:
    """The longest names of diseases in the text, each with its clinical context."""
    found: dict[tuple[int, int], Match] = {}
    same_words = {(finding.start, finding.end): finding for finding in findings if finding.end}
    for span in dictionary.spans(text, types):
        if not is_symbol(span.text) or len(span.text) >= _SHORTEST_SYMBOL:
            found[span.start, span.end] = span.matches[0]
    for place, finding in same_words.items():
        # The linker has judged what "CHF" means here.
        if is_symbol(finding.text):
            found.pop(place, None)
            if matches := dictionary.lookup(finding.node.name, types):
                found[place] = matches[0]
    kept, reached = [], 0
    for (start, end), match in sorted(found.items(), key=lambda pair: (pair[0][0], -pair[0][1])):
        words, twin = text[start:end], same_words.get((start, end))
        if end > reached and _is_diagnosis(dictionary, words, match, twin):
            kept.append((start, end, match))
            reached = end
    if not kept:
        return ()
    passage = Passage(text, dictionary.lexicon.language)
    extents = [*same_words, *((start, end) for start, end, _ in kept)]
    context = ContextReader(passage, {at for extent in extents for at in passage.places(*extent)})
    return tuple(
        Mention(start, end, text[start:end], match.node, match.score, *context.of(places)[:4])
        for start, end, match in kept
        if (places := passage.places(start, end)) and not set(places) <= context.sections.headings
    )


def _is_diagnosis(
    dictionary: Dictionary, words: str, match: Match, finding: Mention | None
) -> bool:
    """A symptom or a plain word that some disease has as a synonym, as "face", is no diagnosis."""
    if match.score < _FIRM or words.casefold() in vocabulary()["empty_words"]:
        return False
    name = match.node.name.casefold()
    if name == words.casefold():
        return True
    if finding is not None:
        shared = not set(match.node.xrefs).isdisjoint(finding.node.xrefs)
        return shared or name == finding.node.name.casefold()
    first, *others = dictionary.lexicon.language.words(words)
    return bool(others) or not dictionary.speller.is_ordinary(first.lemma)
