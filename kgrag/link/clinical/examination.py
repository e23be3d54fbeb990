"""Stricter rules for paraphrases in an examination, most of which describes normal findings.

By word vectors alone, "palate elevates symmetrically" would be linked to a high palate.
"""

from __future__ import annotations

from functools import cache

from kgrag.link.clinical.described import DESCRIBED
from kgrag.link.clinical.phrasing import load_phrasing
from kgrag.link.clinical.sections import Sections
from kgrag.link.found import Found
from kgrag.link.note import Note
from kgrag.link.wording import Wording
from kgrag.text.language import Language

# Chosen on dictated notes: below this, about half of such paraphrases were wrong.
_SURE = 0.6
_REACH = 6
_LONGEST_FILLER = 3


def is_unfounded(note: Note, sections: Sections, wording: Wording, found: Found) -> bool:
    """Whether a paraphrase in an examination has only everyday words, none of them abnormal.

    Such a link is kept only if its score is high and its clause calls nothing normal.
    """
    described = found.best.reasons[0].startswith(DESCRIBED)
    own = sorted(place for word in found.words for place in note.places(*word))
    if (found.is_spelled and not described) or not own or not sections.is_examination(own[-1]):
        return False
    # A length of time says nothing of how the illness began.
    times = _time_units(note.language)
    if all(note.lemmas[at].isdigit() or note.lemmas[at] in times for at in own):
        return True
    abnormal = [note.lemmas[at] for at in own if note.lemmas[at] not in wording.neutral]
    if any(word in wording.deviations or _is_technical(note, word) for word in abnormal):
        return False
    units = load_phrasing(wording).units(note, range(own[0], own[-1] + 1))
    symptoms = [unit for unit in units if unit.is_symptom and unit.places[0] in own]
    if any(note.lemmas[unit.places[0]] not in wording.neutral for unit in symptoms):
        return False
    clause = {note.lemmas[at] for at in note.phrase(own[-1], _REACH)}
    qualified = not (
        clause.isdisjoint(wording.qualifiers) and clause.isdisjoint(wording.deviations)
    )
    if described:
        return not (symptoms and qualified)
    others = clause.difference(note.lemmas[at] for at in own)
    healthy = not others.isdisjoint(_healthy(note.language))
    return found.best.score < _SURE or (healthy and not qualified)


@cache
def _healthy(language: Language) -> frozenset[str]:
    rules = language.data("wording")
    return language.lemmas([*rules["normal"], *rules["usual"]])


@cache
def _time_units(language: Language) -> frozenset[str]:
    return language.lemmas(language.data("cues")["time_units"])


def _is_technical(note: Note, lemma: str) -> bool:
    return (
        len(lemma) > _LONGEST_FILLER and lemma.isalpha() and lemma not in note.language.common_words
    )
