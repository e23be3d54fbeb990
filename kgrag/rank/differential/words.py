"""The words of a note that say something of the patient, whether or not they link to a finding."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from kgrag.core.mention import Mention
from kgrag.core.settings import shipped_yaml
from kgrag.link.context import ContextReader
from kgrag.link.language import load_language
from kgrag.link.passage import Passage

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
