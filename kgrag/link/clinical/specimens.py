"""Which specimen a result is of, and results that are positive or negative: "nitrites ++"."""

from __future__ import annotations

import bisect
import re
from collections.abc import Collection

from kgrag.link.clinical.cues import Cue, CueLists
from kgrag.link.clinical.values import Measurement
from kgrag.link.note import Note

_SPECIMENS = ("urine", "csf", "blood", "fluid")
_GRADE = re.compile(r"[ \t:=]*(?:(?:is|was|of) )?(?:[1-4] ?\+|\+ ?[1-4]\b|\+{1,4}(?:ve)?)")
_DIPSTICK_GRADE = re.compile(r"[ :]*[1-4]\+")
_GRADE_BEFORE = re.compile(r"(?:\b[1-4] ?\+|\+[1-4]|(?<=[\s(,])\+{1,4}) ?$")
_COUNT = r"(?P<bound>[<>] ?)?(?P<count>\d{1,4})(?: ?(?:[-–]|to) ?\d{1,4})?"
_COUNT_AFTER = re.compile(rf"(?i)[ \t:=]*(?:of )?{_COUNT} ?(?:cells ?)?(?:/|per) ?(?:hpf|high)")
_COUNT_BEFORE = re.compile(rf"{_COUNT} $")
_MOST_CELLS = 4
# In words: the length of a table's row, and how far a result may lie from its name.
_ROW = 9
_HEADING = 4
_REACH = 8


class Specimens:
    """A specimen is spoken of to the end of its sentence, or of the table that it heads.

    Args:
        words: The `words` of `measurements.yaml`.
        names: The places of the words that name measures.
    """

    def __init__(self, note: Note, words: CueLists, names: Collection[int]) -> None:
        self._note, self._words, self._names = note, words, names
        self._cues = [
            cue
            for cue in words.find(note, range(len(note.words)))
            if not cue.roles.isdisjoint(_SPECIMENS)
            and ("blood" not in cue.roles or self._is_heading(cue))
        ]
        self._starts = [cue.places.stop for cue in self._cues]

    def _is_heading(self, cue: Cue, reach: int = 0) -> bool:
        """Whether its line ends within so many words."""
        following = self._note.words[cue.places.stop : cue.places.stop + reach + 1]
        return any("\n" in word.gap for word in following)

    def of(self, name: Cue) -> tuple[str | None, bool]:
        """A measure's specimen, unless that is blood, and whether it can be no other."""
        specimen, surely = self._at(name.places.start)
        # Only a dipstick gives "protein 3+".
        graded = _DIPSTICK_GRADE.match(self._note.text, self._note.words[name.places[-1]].end)
        return specimen or ("urine" if graded else None), surely

    def _at(self, place: int) -> tuple[str | None, bool]:
        note, at = self._note, bisect.bisect_right(self._starts, place) - 1
        if at < 0 or "blood" in self._cues[at].roles:
            return None, False
        cue = self._cues[at]
        specimen, start = min(cue.roles.intersection(_SPECIMENS)), cue.places.stop
        if note.sentences[cue.places.start] == note.sentences[place]:
            return specimen, place == start or specimen != "urine"
        rows = note.lines[place] - note.lines[cue.places.start]
        if not self._is_heading(cue, _HEADING) or place - start > _ROW * min(rows, 2 * _ROW):
            return None, False
        ended = any(
            re.search(r"\n\s*\n|\.\s", w.gap)
            for w in note.words[start + 1 : place + 1]
            if ":" not in w.gap
        )
        return (None, False) if ended else (specimen, True)

    def result(self, name: Cue) -> Measurement | None:
        """A test's result, whose level is "high" if it is positive and "normal" if negative."""
        return self._following(name) or self._preceding(name)

    def _verdict(self, place: int) -> Measurement | None:
        word, cue = self._note.words[place], self._words.at(self._note, place)
        if cue is None or cue.roles.isdisjoint(("positive", "negative")):
            return None
        positive = "positive" in cue.roles or (word.lemma == "ve" and not word.gap)
        end = self._note.words[cue.places[-1]].end
        return _result(positive, word.start, end)

    def _is_passed(self, place: int) -> bool:
        cue = self._words.at(self._note, place)
        return cue is not None and "beside_results" in cue.roles

    def _following(self, name: Cue) -> Measurement | None:
        note, end = self._note, self._note.words[name.places[-1]].end
        # In "2+ blood 1+ protein", each grade comes before its name.
        if self._graded_before(name) and not self._follows_a_name(name):
            return None
        if grade := _GRADE.match(note.text, end):
            return _result(True, end, grade.end())
        if count := _COUNT_AFTER.match(note.text, end):
            return _result(_is_many(count), end, count.end())
        for place in range(name.places.stop, note.phrase(name.places[-1], _REACH).stop):
            if verdict := self._verdict(place):
                leads = place + 1 in note.phrase(place, 1) and note.lemmas[place + 1] == "for"
                joined = any(note.lemmas[at] == "and" for at in range(name.places.stop, place))
                attributive = joined and place + 1 in self._names
                return None if leads or attributive or note.lemmas[place] == "no" else verdict
            if place not in self._names and not self._is_passed(place):
                break
        return None

    def _graded_before(self, name: Cue) -> re.Match[str] | None:
        start = self._note.words[name.places.start].start
        return _GRADE_BEFORE.search(self._note.text, max(0, start - _REACH), start)

    def _follows_a_name(self, name: Cue) -> bool:
        """Whether the grade before a name is an earlier name's, as in "blood ++ protein +"."""
        note, place = self._note, name.places.start - 1
        for _ in range(_REACH * _ROW):
            if place < 0 or not (
                place in self._names or note.lemmas[place] in ["+", "1", "2", "3", "4"]
            ):
                break
            if note.sentences[place] != note.sentences[name.places.start] or note.is_parted(
                place + 1
            ):
                break
            place -= 1
        return place + 1 in self._names and place + 1 != name.places.start

    def _preceding(self, name: Cue) -> Measurement | None:
        note, first = self._note, name.places.start
        start = note.words[first].start
        if grade := self._graded_before(name):
            return _result(True, grade.start(), start)
        if count := _COUNT_BEFORE.search(note.text, max(0, start - 2 * _REACH), start):
            return _result(_is_many(count), count.start(), start)
        for place in reversed(range(max(note.sentence(first).start, first - _REACH), first)):
            if verdict := self._verdict(place):
                # In "nitrites positive, blood...", the word was the last name's.
                answered = note.is_parted(place + 1)
                return (
                    None
                    if answered
                    else verdict._replace(
                        end=start, start=verdict.start if place + 2 >= first else start
                    )
                )
            if place not in self._names and not self._is_passed(place):
                break
        return None


def _is_many(count: re.Match[str]) -> bool:
    return int(count["count"]) > _MOST_CELLS and "<" not in (count["bound"] or "")


def _result(positive: bool, start: int, end: int) -> Measurement:
    return Measurement(
        "high" if positive else "normal", start, end, "positive" if positive else "negative"
    )
