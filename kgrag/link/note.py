"""A text's words, divided into sentences and lines."""

from __future__ import annotations

import bisect
import re
from functools import cached_property, lru_cache

from kgrag.text.language import Language, Word
from kgrag.text.sentences import sentence_ends

_DIVIDER = re.compile(r"[•|]")
_PARAGRAPH = re.compile(r"\n[ \t\r]*\n|[\f\u2029]")
_NEWLINE = re.compile(r"[\n\r\u2028]")
_ITEM = re.compile(r"[\n\r][ \t]*(?:[-*–•·]\s|[\[☐☑☒])")
_ITEM_START = re.compile(r"\d+[.)]\s|[^\W\d][\w /&-]{0,35}:")
_PROSE = re.compile(r"[.,](?!\d)|[;。，]")
# Text is rarely wrapped narrower than this, so a shorter line was ended on purpose.
_NARROWEST_WRAP = 50
_WIDEST_WRAP = 140
_LONGEST_LINE = 200


class Note:
    """A text, ready to be read.

    Attributes:
        sentences: For each word, the number of its sentence.
        lines: For each word, the number of its line. A hard-wrapped paragraph is one line.
    """

    def __init__(self, text: str, language: Language) -> None:
        self.text = text
        self.language = language
        self.words = language.words(text)
        self.sentences: list[int] = []
        self.lines: list[int] = []
        self.lemmas = [word.lemma for word in self.words]
        self.joiners = language.lemmas(language.rules.get("joiners", ()))
        ends = sentence_ends(text, language.rules.get("titles", ()))
        openers = {bisect.bisect_left(self._starts, end) for end in ends}
        sentence = line = 0
        for place, word in enumerate(self.words):
            if word.gap != " " and place:
                new_line = self._ends_line(self.words[place - 1], word)
                line += new_line
                sentence += new_line or place in openers or self._is_divided(place)
            self.sentences.append(sentence)
            self.lines.append(line)

    def _is_divided(self, place: int) -> bool:
        """Whether a bullet, a table's bar or the number of an item comes before the word."""
        gap = self.words[place].gap
        numbered = self.words[place - 1].text.isdigit() and gap.startswith(". ")
        return numbered or bool(_DIVIDER.search(gap))

    def _ends_line(self, before: Word, word: Word) -> bool:
        """Whether a line break lies between the words, and is more than a hard wrap."""
        if _PARAGRAPH.search(word.gap) or _ITEM.search(word.gap):
            return True
        if not _NEWLINE.search(word.gap):
            return False
        following = _NEWLINE.split(self.text[word.start : word.start + _LONGEST_LINE])[0]
        if "," in word.gap or before.lemma in self.joiners:
            return False
        if ":" in word.gap or _ITEM_START.match(following):
            return True
        line = _NEWLINE.split(self.text[max(0, before.end - _WIDEST_WRAP) : before.end])[-1]
        everyday = word.lemma in self.language.common_words or word.lemma in self.joiners
        if len(line) == _WIDEST_WRAP or (word.text.istitle() and everyday):
            return True
        if len(line) < _NARROWEST_WRAP:
            capital = word.text.istitle() or (word.text.isupper() and not line.isupper())
            return capital or not _PROSE.search(following)
        return False

    @cached_property
    def _starts(self) -> list[int]:
        return [word.start for word in self.words]

    def places(self, start: int, end: int) -> range:
        """The positions of the words that begin between two offsets."""
        return range(bisect.bisect_left(self._starts, start), bisect.bisect_left(self._starts, end))

    def sentence(self, place: int) -> range:
        """The positions of the words in the same sentence as this one."""
        number = self.sentences[place]
        first = bisect.bisect_left(self.sentences, number)
        return range(first, bisect.bisect_right(self.sentences, number, first))

    def phrase(self, place: int, reach: int) -> range:
        """The positions around this one, at most `reach` each way, up to a comma or the like."""
        sentence, first, stop = self.sentence(place), place, place + 1
        while first > max(sentence.start, place - reach) and not self.is_parted(first):
            first -= 1
        while stop < min(sentence.stop, place + reach + 1) and not self.is_parted(stop):
            stop += 1
        return range(first, stop)

    def is_parted(self, place: int) -> bool:
        """Whether a comma or a semicolon comes before the word."""
        return "," in self.words[place].gap or ";" in self.words[place].gap

    def opens_line(self, place: int) -> bool:
        """Whether the word is the first of its line."""
        return place == 0 or self.lines[place] != self.lines[place - 1]

    def quote(self, places: range) -> str:
        """The text from the first of these words to the last."""
        return self.text[self.words[places[0]].start : self.words[places[-1]].end]


@lru_cache(maxsize=1)
def note_of(text: str, language: Language) -> Note:
    """The text as a `Note`. The last one is kept, since a diagnosis reads its note three times."""
    return Note(text, language)
