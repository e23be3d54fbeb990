"""Whether a passage says what a sentence says.

Shared words prove little: "A inhibits B" has those of "B inhibits A". So a sentence must follow
one sentence of the passage word by word, leaving out only whole phrases and single modifiers. A
free paraphrase fails, which is the safer mistake.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from kgrag.check.judging import Verdict, unsupported
from kgrag.core.passage import Passage
from kgrag.link.language import fold
from kgrag.search import chunking
from kgrag.search.terms import listed_words, stem, terms

_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[^\W_]+|[,;:()<>%–—]")
_FEWEST_TERMS = 2
_PREFERRED = ("supported", "contradicted", "unsupported")


class _Word(NamedTuple):
    """A word that carries meaning.

    Attributes:
        opens: It is the first of its phrase.
        joined: It follows the word before with nothing in between.
    """

    term: str
    opens: bool
    joined: bool


class _Clause(NamedTuple):
    words: list[_Word]
    negated: bool
    hedged: bool


def check_passages(words: str, passages: Sequence[Passage], cited: Collection[str]) -> Verdict:
    """The verdict on a sentence. Of the passages that would do, it prefers one that was cited."""
    ordered = sorted(passages, key=lambda passage: passage.id not in cited)
    verdicts = [verdict for passage in ordered for verdict in _verdicts(words, passage)]
    verdicts.append(unsupported("No passage says this, in these words or nearly."))
    return min(verdicts, key=lambda verdict: _PREFERRED.index(verdict.status))


def _verdicts(words: str, passage: Passage) -> Iterator[Verdict]:
    """A verdict for each sentence of the passage that has all the clauses of `words`."""
    said = [clause for clause in _clauses(words) if clause.words]
    topic = set(terms(passage.title))
    for start, end in chunking.sentences(passage.text) if said else ():
        sentence = passage.text[start:end]
        written = [] if sentence.endswith("?") else _clauses(sentence)
        pairs = [
            (own, source)
            for own in said
            if (source := next((s for s in written if _follows(own, s, topic)), None))
        ]
        if len(pairs) < len(said):
            continue
        if any(own.negated != source.negated for own, source in pairs):
            yield _opposed(pairs, passage)
        elif any(source.hedged and not own.hedged for own, source in pairs):
            yield unsupported(f"{passage.id} says this with less certainty.")
        else:
            yield Verdict("supported", (passage.id,))


def _opposed(pairs: Sequence[tuple[_Clause, _Clause]], passage: Passage) -> Verdict:
    """Where words were left out, the negation may belong to those."""
    if all(len(own.words) >= len(source.words) for own, source in pairs):
        return Verdict("contradicted", (passage.id,), f"{passage.id} says the opposite.")
    return unsupported(f"It and {passage.id} differ in what they deny.")


def _clauses(sentence: str) -> list[_Clause]:
    plain = re.sub(r"n['’]t\b", " not", fold(sentence)).replace("cannot", "can not")
    runs: list[list[str]] = [[]]
    for token in _TOKEN.findall(plain):
        if token in listed_words("clause_breaks"):
            runs.append([])
        else:
            runs[-1].append(token)
    negations, hedges = listed_words("negations"), listed_words("hedges")
    return [
        _Clause(_words(run), not negations.isdisjoint(run), not hedges.isdisjoint(run))
        for run in runs
    ]


def _words(tokens: Sequence[str]) -> list[_Word]:
    idle = listed_words("stop_words") - listed_words("telling_words")
    idle |= listed_words("negations") | listed_words("hedges") | listed_words("attributions")
    found: list[_Word] = []
    opens, joined = True, False
    for before, token in zip(["", *tokens], tokens, strict=False):
        if token in listed_words("phrase_breaks"):
            opens, joined = True, False
        elif token in idle and not (len(token) == 1 and before in listed_words("designated")):
            joined = False
        else:
            found.append(_Word(stem(token), opens, joined))
            opens, joined = False, True
    return found


def _follows(own: _Clause, source: _Clause, topic: Collection[str]) -> bool:
    """Whether a clause is the source's, shortened. It may add the passage's title as its topic."""
    held = {word.term for word in source.words}
    wanted = [word.term for word in own.words if word.term in held or word.term not in topic]
    if len(wanted) < _FEWEST_TERMS:
        return False
    words, unnamed = source.words, {stem(word) for word in listed_words("generic_names")}
    reached = {
        at
        for at, word in enumerate(words)
        if word.term == wanted[0] and (word.opens or (at == 1 and words[0].term in unnamed))
    }
    for term in wanted[1:]:
        reached = {
            at
            for at, word in enumerate(words)
            if word.term == term and any(_leads_on(words, last, at) for last in reached)
        }
    return bool(reached)


def _leads_on(words: Sequence[_Word], last: int, at: int) -> bool:
    """Whether the words between two places can be left out."""
    if at <= last + 1:
        return at == last + 1
    skipped = words[last + 1].term
    modifier = at == last + 2 and words[at].joined and skipped.isalpha()
    return words[at].opens or (modifier and skipped not in listed_words("telling_words"))
