"""What the order of a question's tags says: what is asked for, and who does what to whom."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from kgrag.plan.routes import Cue
from kgrag.plan.tags import NOTHING, Name, Tag, content_before, marks_of, tag_at

Form = Literal["open", "yes_no", "plain"]
_OPENERS = ("wh", "where", "when", "how", "count", "frequency", "request", "explain")


class Sentence:
    """A question's tags, which are referred to by their places.

    Attributes:
        form: Whether it asks for something, asks whether something holds, or does not say.
        opener: The place of the word that asks; -1 if there is none.
        asking: The places in the sentence that asks, among others that may only set the scene.
    """

    def __init__(self, tags: Sequence[Tag]) -> None:
        self.tags = tags
        self.marks = marks_of(tags)
        self._cues: dict[tuple[int, int, int, int], Cue] = {}
        self.form: Form = "plain"
        self.opener, self.asking = -1, range(len(tags))
        for places in self._sentences():
            opener = next((at for at in places if self._opens(at)), None)
            told = any(tags[at].content for at in places)
            if opener is not None and (told or self.opener < 0):
                self.form = "open" if tags[opener].has(*_OPENERS) else "yes_no"
                self.opener, self.asking = opener, places if told else self.asking
        if "whether" in self.marks and not self[self.opener].has("wh", "how"):
            self.form = "yes_no"

    def __getitem__(self, place: int) -> Tag:
        return tag_at(self.tags, place)

    def _sentences(self) -> list[range]:
        ends = [at + 1 for at, tag in enumerate(self.tags) if tag.text in (".", "?", "!")]
        return list(map(range, [0, *ends], [*ends, len(self.tags)]))

    def _opens(self, at: int) -> bool:
        if self[at].has("request") and any(tag.has("wh", "count") for tag in self.tags[at:]):
            return False
        gap = self.tags[content_before(self.tags, at) + 1 : at]
        starts_clause = len(gap) == at or any(tag.has("stop", "comma") for tag in gap)
        inverted = self[at].has("auxiliary") and starts_clause and not self[at - 1].has("idle")
        return inverted or self[at].has(*_OPENERS)

    @cached_property
    def named(self) -> list[int]:
        """The places of names."""
        return [at for at, tag in enumerate(self.tags) if tag.names]

    @cached_property
    def nouns(self) -> list[int]:
        """The places of nouns that can stand for unnamed nodes."""
        return [at for at, tag in enumerate(self.tags) if tag.noun]

    @cached_property
    def cues(self) -> list[int]:
        """The places of words that can ask for a relation."""
        return [at for at, tag in enumerate(self.tags) if tag.cue]

    @cached_property
    def names(self) -> list[Name]:
        """Every name, in order."""
        return [name for tag in self.tags for name in tag.names]

    @cached_property
    def said(self) -> list[int]:
        """The places of the nouns and cues that a reading must account for."""
        return [at for at, tag in enumerate(self.tags) if tag.content and (tag.cue or tag.noun)]

    @cached_property
    def unknown(self) -> list[int]:
        """The places of words that mean nothing to the parser."""
        return [at for at, tag in enumerate(self.tags) if tag.unknown]

    def is_asked(self, at: int) -> bool:
        """Whether a place is in the question proper, and not in a preamble or an afterthought."""
        if at not in self.asking or (self.form != "open" and self._frames(at)):
            return False
        inside = [place for place in (*self.named, self.opener) if place in self.asking]
        if not inside or at > min(inside) or self[at - 1].has("circumstance"):
            return True
        return self.marks_between(at, min(inside)).isdisjoint(("stop", "comma"))

    def _frames(self, at: int) -> bool:
        """Whether a word only leads up to the statement: "is it *plausible* that…"."""
        first = min([*self.named, *self.nouns], default=0)
        return self[at].unknown and any(tag.text.lower() == "that" for tag in self.tags[at:first])

    def describes_name(self, at: int) -> bool:
        """Whether a noun says what the name before it is, as in "A and B are *genes*"."""
        name, lead = content_before(self.tags, at), self.lead(at)
        if not self[name].names or not lead.isdisjoint(("preposition", "and", "or", "comma")):
            return False
        inverted = self[self.opener].has("be") and "indefinite" in lead and name == self.named[0]
        own_type = not set(self[at].types).isdisjoint(self[name].names[0].types)
        return inverted or ("be" in lead and (own_type or "indefinite" in lead))

    def is_doer(self, at: int) -> bool:
        """Whether a noun is the subject after "what do": "what do gout *drugs* cause?"."""
        helped = any(tag.text.lower() in ("do", "does") for tag in self.tags[self.opener + 1 : at])
        verbs = [place for place in self.said if place != at and not self[place].types]
        return helped and self.form == "open" and bool(verbs) and min(verbs) > at > self.opener

    def written(self, places: Sequence[int]) -> str:
        """The words at a run of places."""
        gaps = ("" if self[at].start == self[at - 1].end else " " for at in places)
        return "".join(gap + self[at].text for gap, at in zip(gaps, places, strict=True)).strip()

    def phrases(self, places: Sequence[int]) -> list[str]:
        """The words at some places, with neighbours joined and any preposition that leads in."""
        runs: list[range] = []
        for at in places:
            gap = self.tags[runs[-1].stop : at] if runs else [NOTHING]
            if all(tag.soft and not tag.has("stop", "comma") for tag in gap):
                runs[-1] = range(runs[-1].start, at + 1)
            else:
                runs.append(range(at - self[at - 1].has("preposition"), at + 1))
        return list(map(self.written, runs))

    def marks_between(self, one: int, other: int) -> set[str]:
        """The marks of the tags that lie between two places."""
        return marks_of(self.tags[min(one, other) + 1 : max(one, other)])

    def lead(self, at: int) -> set[str]:
        """The marks of the small words just before a place."""
        return self.marks_between(content_before(self.tags, at), at)

    def is_noun(self, at: int) -> bool:
        """Whether a word such as "targets", which can also be a verb, is a noun here."""
        tag, before, after = self[at], self[at - 1], self[at + 1]
        if not tag.noun or all(sense.noun or not sense.outright for sense in tag.senses):
            return tag.noun
        if before.has("article", "usual", "count", "request") or after.has("owner", "auxiliary"):
            return True
        earlier = self.marks_between(-1, at)
        return after.has("stop") and earlier.isdisjoint(("auxiliary", "wh"))

    def cue(self, at: int, source: int, target: int, tag: Tag | None = None) -> Cue:
        """The cue at a place, or another `tag` in its stead, as it bears on a route."""
        tag = tag or self[at]
        if (key := (at, source, target, tag.start)) not in self._cues:
            self._cues[key] = self._cue(at, source, target, tag)
        return self._cues[key]

    def _cue(self, at: int, source: int, target: int, tag: Tag) -> Cue:
        noun = at in (source, target) or self.is_noun(at)
        fitting = tuple(sense for sense in tag.senses if sense.noun == noun)
        # Each relation keeps a sense, of the word's part of speech if it has one.
        kept = {sense.relation for sense in fitting}
        senses = fitting + tuple(
            sense._replace(subject=None) for sense in tag.senses if sense.relation not in kept
        )
        first = self._referent(at, source, target) if noun else self._doer(at, source, target)
        return Cue(senses, first == source, tag.has("vague"))

    def _doer(self, at: int, source: int, target: int) -> int:
        subject = max((end for end in (source, target) if end < at), default=target)
        return source + target - subject if self._is_passive(at) else subject

    def _is_passive(self, at: int) -> bool:
        if not self[at].has("participle"):
            return False
        if self[at - 1].names and self[at + 1].noun:  # "TP53-regulated genes"
            return False
        if self[at + 1].has("preposition") or self[at + 1].noun:
            return True
        helper = next((t for t in reversed(self.tags[:at]) if t.has("auxiliary", "be")), None)
        return helper is not None and helper.has("be")

    def _referent(self, at: int, source: int, target: int) -> int:
        """Which end of the route a noun such as "side effect" stands for."""
        if at in (source, target):
            return at
        later = [end for end in (source, target) if end > at]
        earlier = [end for end in (source, target) if end < at]
        if later and self[at + 1].has("owner"):
            return source + target - min(later)
        if earlier and self[at - 1 - self[at - 1].has("possessive")].names:
            return source + target - max(earlier)
        return min(later) if later else max(earlier)
