"""Whether a name that is matched by spelling alone is meant: the gene WAS, or the verb."""

from __future__ import annotations

from kgrag.link.dictionary import Dictionary, Run, is_symbol
from kgrag.link.note import Note

_GENE_TYPES = ("gene", "protein")
# In words, on each side.
_GENE_WORD_REACH = 5
_NEIGHBOURS = 6
# Aliases such as "Yo" are also shorthand.
_SHORT_ALIAS = 4


def is_meant(
    note: Note, run: Run, dictionary: Dictionary, *, shorthand: bool, clinical: bool
) -> bool:
    """Whether the run's words, where they stand, name the node of its first hit.

    Args:
        shorthand: Whether the words are also clinicians' shorthand for something.
        clinical: Whether the text has the headings of a clinical note.
    """
    term = run.hits[0].term
    written = note.quote(range(run.first, run.last + 1))
    word = note.words[run.first]
    everyday = run.first == run.last and dictionary.speller.is_ordinary(word.lemma)
    gene = dictionary.type_of(term.node) in _GENE_TYPES
    if not is_symbol(term.text):
        doubtful = gene and (everyday or len(written) <= _SHORT_ALIAS)
        return not doubtful or term.kind in ("name", "clinical")
    # "T4", "C5", "LMP 7" and "otc" are what a clinician means by them.
    letters = written if run.first < run.last else word.text
    alias = term.kind != "name" and len(letters) == _SHORT_ALIAS - 1
    respelled = " " in letters or (
        letters.isalpha() and not letters.isupper() and letters != term.text
    )
    doubtful = len(letters) <= 2 or alias or respelled
    alone = len(note.words) == run.last + 1 - run.first
    if alone or not (letters.isalpha() or (gene and doubtful)):
        return True
    in_capitals = _is_among_capitals(note, run, dictionary)
    if not gene:
        return not (everyday and in_capitals)
    rules = note.language.rules
    near = note.words[max(0, run.first - _GENE_WORD_REACH) : run.last + 1 + _GENE_WORD_REACH]
    if any(other.lemma in rules.get("gene_words", ()) for other in near):
        return not (in_capitals and word.lemma in note.joiners)
    acronym = (
        shorthand
        or (clinical and len(letters) <= _SHORT_ALIAS)
        or written in rules.get("clinical_acronyms", ())
    )
    ambiguous = term.kind != "name" or acronym or doubtful
    return not ambiguous and not (everyday and in_capitals)


def _is_among_capitals(note: Note, run: Run, dictionary: Dictionary) -> bool:
    """Whether the everyday words around the run are all in capitals too."""
    sentence = note.sentence(run.first)
    before = note.words[max(sentence.start, run.first - _NEIGHBOURS) : run.first]
    after = note.words[run.last + 1 : min(sentence.stop, run.last + 1 + _NEIGHBOURS)]
    ordinary = [word for word in before + after if dictionary.speller.is_ordinary(word.lemma)]
    return bool(ordinary) and all(word.text.isupper() for word in ordinary)
