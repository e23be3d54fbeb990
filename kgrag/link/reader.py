"""Reading a text in one language: every kind of match, joined, and then put in context."""

from __future__ import annotations

import threading
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from itertools import filterfalse
from typing import TYPE_CHECKING

from kgrag.core.mention import Linking, Match, Mention, Profile
from kgrag.graph.store import Store
from kgrag.link.abbreviations import Expansion, definitions
from kgrag.link.clinical import profile
from kgrag.link.clinical.context import ContextReader
from kgrag.link.clinical.course import course
from kgrag.link.clinical.described import DescribedFindings
from kgrag.link.clinical.examination import is_unfounded
from kgrag.link.clinical.measurements import Measured, measured
from kgrag.link.clinical.medicines import Medicines
from kgrag.link.clinical.shorthand import shorthand
from kgrag.link.clinical.statements import Statement, statements
from kgrag.link.dictionary import Dictionary
from kgrag.link.found import EXACT_SCORE, MEASUREMENT, Found, Sense, outermost
from kgrag.link.note import Note, note_of
from kgrag.link.semantic.matcher import LEAST_SCORE, Matcher
from kgrag.link.symbols import is_meant
from kgrag.link.wording import load_wording
from kgrag.text.sentences import Extent

if TYPE_CHECKING:
    from kgrag.link.semantic.reranker import EncoderReranker

# These are always matched by meaning as well as by spelling; other types only when asked for.
_CLINICAL_TYPES = ("phenotype", "disease")
# Among these, a name that is nearly the same is another thing.
_SPELLED_TYPES = ("gene", "protein", "drug")
# "Left" and "mild" would crowd out the findings that they qualify.
_ONLY_IF_ASKED = ("attribute",)
_ALTERNATIVES = 3
_FERTILE = 10, 58
_QUOTED_IN_A_WARNING = 8


@dataclass(frozen=True)
class ReadOptions:
    """How to read a text.

    Attributes:
        abbreviations: Long forms from elsewhere, beside those that the text defines.
        hints: Links from elsewhere. They are kept where no better one has the same words.
    """

    types: Collection[str] | None = None
    nested: bool = False
    encoder: str | None = None
    abbreviations: Mapping[str, str] = field(default_factory=dict)
    hints: Sequence[Found] = ()


class Reader:
    """Reads texts in the language of a dictionary."""

    def __init__(self, store: Store, dictionary: Dictionary) -> None:
        self._store = store
        self.dictionary = dictionary
        self.language = dictionary.lexicon.language
        self._wording = load_wording(self.language)
        self._matchers: dict[str, Matcher] = {}
        self._rerankers: dict[tuple[str, str], EncoderReranker] = {}
        self._lock = threading.RLock()
        self._finding = cache(self._find_finding)

    def read(self, text: str, options: ReadOptions) -> Linking:
        """The mentions in a text, and the patient's profile."""
        note = note_of(text, self.language)
        expansion = self.expansion(text, options.abbreviations)
        found = self._named(note, expansion, options)
        context = ContextReader(note, _places(note, found))
        age, sex = profile.age(note, context), profile.sex(note, context)
        values = Measured([], [])
        if options.types is None or "phenotype" in options.types:
            values = measured(note, self._finding, age)
        found = _with_statements(_with_values(found, values.found), self._stated(note, options))
        context = ContextReader(note, _places(note, found))
        found = [each for each in found if self._is_mention(note, context, each)]
        drugs = {
            note.places(each.start, each.end): self._store.catalog.node(each.best.key).name
            for each in found
            if self.dictionary.type_of(each.best.key) == "drug"
        }
        medicines = Medicines(note, context, drugs)
        mentions = [self._mention(note, context, each, medicines) for each in found]
        mentions.sort(key=lambda mention: (mention.start, -mention.end, mention.node.id))
        mentions, pregnant = self._with_pregnancy(_without_controlled(mentions), age, sex)
        duration, onset, episodic = course(note, context)
        known = Profile(
            age,
            sex,
            tuple(medicines.taken),
            tuple(medicines.allergies),
            duration=duration,
            onset=onset,
            episodic=episodic,
            pregnant=pregnant,
        )
        warnings = *_skipped_warning(values.skipped), *_dependant_warning(context.cues.dependant)
        return Linking(tuple(mentions), known, warnings)

    def expansion(self, text: str, abbreviations: Mapping[str, str]) -> Expansion:
        """The text with its shorthand, and the abbreviations that it defines, written out."""
        long_forms = {**abbreviations, **definitions(text)}
        return Expansion(text, long_forms, shorthand(text, self.language))

    def senses(self, phrase: str, options: ReadOptions, least: float = LEAST_SCORE) -> list[Sense]:
        """What a phrase that is known to be a mention may name, likeliest first."""
        text = Expansion(phrase, options.abbreviations).text
        note = Note(text, self.language)
        semantic = self._semantic_types(options.types)
        senses = [
            sense
            for type in semantic
            for sense in self.matcher(type).rank(note, self._reranker(type, options.encoder))
        ]
        only_semantic = options.types and set(options.types) <= set(semantic)
        senses += [
            Sense(key, match.score, match.reasons)
            for match in (() if only_semantic else self.dictionary.lookup(text, options.types))
            if match.node.type not in semantic
            and (key := self._store.key(match.node.id)) is not None
        ]
        return sorted((each for each in senses if each.score >= least), key=lambda o: -o.score)

    def name_words(self, phrase: str) -> list[Extent]:
        """The offsets of a phrase's words, without a leading "no" that is not part of a name."""
        words = self.language.words(phrase)
        negations = self._wording.negations if self._wording else ()
        if words and words[0].lemma in negations and not self.dictionary.lookup(phrase, None):
            words = words[1:]
        return [(word.start, word.end) for word in words]

    def matcher(self, type: str) -> Matcher:
        """The matcher for a type that is matched by meaning."""
        assert self._wording is not None
        with self._lock:
            if type not in self._matchers:
                self._matchers[type] = Matcher(self._store, self.dictionary, self._wording, type)
            return self._matchers[type]

    @cached_property
    def _described(self) -> DescribedFindings:
        assert self._wording is not None
        with self._lock:
            return DescribedFindings(self._store, self.dictionary.lexicon, self._wording)

    def _reranker(self, type: str, encoder: str | None) -> EncoderReranker | None:
        if encoder is None:
            return None
        from kgrag.link.semantic.reranker import EncoderReranker

        with self._lock:
            if (type, encoder) not in self._rerankers:
                self._rerankers[type, encoder] = EncoderReranker(self.matcher(type).index, encoder)
            return self._rerankers[type, encoder]

    def _semantic_types(self, types: Collection[str] | None) -> list[str]:
        wanted = [*_CLINICAL_TYPES, *sorted(set(types or ()) - {*_CLINICAL_TYPES, *_SPELLED_TYPES})]
        present = [
            t for t in wanted if t in self._store.type_names and (types is None or t in types)
        ]
        return present if self._wording else []

    def _find_finding(self, name: str) -> int | None:
        """The finding that a rule names by its id, its name or an exact synonym."""
        if ":" in name:
            return self._store.catalog.find(name)
        matches = [m for m in self.dictionary.lookup(name, ["phenotype"]) if m.score > EXACT_SCORE]
        return self._store.catalog.find(matches[0].node.id) if matches else None

    def _is_diagnosis(self, found: Found) -> bool:
        """Whether a finding, such as atrial fibrillation, has the name of a disease."""
        name = self._store.catalog.node(found.best.key).name
        return any(match.score > EXACT_SCORE for match in self.dictionary.lookup(name, ["disease"]))

    def _stated(self, note: Note, options: ReadOptions) -> list[Statement]:
        wanted = options.types is None or "phenotype" in options.types
        return list(statements(note, self._finding if wanted else lambda _: None))

    def _is_mention(self, note: Note, context: ContextReader, found: Found) -> bool:
        places = sorted(_places(note, [found]))
        if (type := self.dictionary.type_of(found.best.key)) in _CLINICAL_TYPES:
            return bool(places) and context.is_mention(places, disease=type == "disease")
        return not context.sections.headings.issuperset(places)

    def _with_pregnancy(
        self, mentions: list[Mention], age: float | None, sex: str | None
    ) -> tuple[list[Mention], bool | None]:
        """The mentions without an impossible pregnancy, and whether she is pregnant."""
        key = self._finding("pregnancy")
        node = None if key is None else self._store.catalog.node(key)
        if sex == "male" or (age is not None and not _FERTILE[0] <= age <= _FERTILE[1]):
            return [mention for mention in mentions if mention.node != node], None
        own = [
            m for m in mentions if m.node == node and m.subject == "patient" and not m.historical
        ]
        statuses = {mention.status for mention in own}
        return mentions, True if "present" in statuses else False if "absent" in statuses else None

    def _named(self, note: Note, expansion: Expansion, options: ReadOptions) -> list[Found]:
        """Link names and descriptions. A name of both a finding and a disease is the finding."""
        full = Note(expansion.text, self.language) if expansion.short_forms else note
        semantic = self._semantic_types(options.types)
        found = [
            Found(((span.start, span.end),), self._senses(span.matches))
            for span in self.dictionary.ids(note.text, options.types)
        ]
        described: list[Found] = []
        claimed: set[Extent] = set()
        for type in semantic:
            reranker = self._reranker(type, options.encoder)
            matched = self.matcher(type).find(full, nested=options.nested, reranker=reranker)
            if type == "phenotype":
                matched, described = self._reviewed(full, matched)
                claimed = {word for one in (*matched, *described) for word in one.words}
            elif type == "disease":
                # "Pain in front of the knee" is a finding, however like a syndrome's name.
                matched = [m for m in matched if m.is_spelled or claimed.isdisjoint(m.words)]
            for one in matched:
                if expansion.is_whole(one.words):
                    found.append(_restored(one, expansion))
                elif type == "phenotype":
                    described.append(one)
        found += self._spelled(note, options.types, semantic, expansion)
        found += options.hints
        if not options.nested:
            found = outermost(found)
        # "Hay fever" is not a fever.
        diseases = [one for one in found if self.dictionary.type_of(one.best.key) == "disease"]
        named = {word for one in diseases if len(one.words) > 1 for word in one.words}
        for one in described:
            fits = expansion.is_whole(one.words) or expansion.extends_head(one.words)
            if fits and not named.issuperset((restored := _restored(one, expansion)).words):
                found.append(restored)
        return list({(each.words, each.best.key): each for each in reversed(found)}.values())

    def _reviewed(self, note: Note, matched: Sequence[Found]) -> tuple[list[Found], list[Found]]:
        """The matches that survive the checks on context, and those that descriptions add."""
        assert self._wording is not None
        context = ContextReader(note, _places(note, matched))
        unfounded = partial(is_unfounded, note, context.sections, self._wording)
        kept, added = self._described.review(note, matched, context)
        return list(filterfalse(unfounded, kept)), list(filterfalse(unfounded, added))

    def _senses(self, matches: Iterable[Match]) -> tuple[Sense, ...]:
        keys = ((self._store.catalog.find(match.node.id), match) for match in matches)
        return tuple(Sense(key, m.score, m.reasons) for key, m in keys if key is not None)

    def _spelled(
        self,
        note: Note,
        types: Collection[str] | None,
        semantic: Sequence[str],
        expansion: Expansion,
    ) -> Iterator[Found]:
        """The names of the nodes that are not matched by meaning."""
        dictionary, outlying = self.dictionary, self.dictionary.lexicon.outlying
        wanted = types or [type for type in self._store.type_names if type not in _ONLY_IF_ASKED]
        clinical = any(one.name != "other" for one, _ in ContextReader(note, ()).sections.openings)
        for run in dictionary.scan(note.text, note.words, wanted):
            words = tuple((w.start, w.end) for w in note.words[run.first : run.last + 1])
            # An abbreviation that the text defines means what the text says, unless it is a gene's.
            extent = words[0][0], words[-1][1]
            defined = extent in expansion.short_forms
            hits = [
                hit
                for hit in dictionary.order(run.hits)
                for type in [dictionary.type_of(hit.term.node)]
                if type not in semantic or (type == "phenotype" and outlying[hit.term.node])
                if not defined or (type in _SPELLED_TYPES and hit.term.kind == "name")
            ]
            hits.sort(
                key=lambda h: (
                    dictionary.type_of(h.term.node) != "phenotype",
                    outlying[h.term.node],
                )
            )
            usual = defined and extent not in expansion.defined
            meant = partial(is_meant, shorthand=usual, clinical=clinical)
            if hits and meant(note, run._replace(hits=hits), dictionary):
                yield Found(words, tuple(Sense(h.term.node, h.score, h.reasons) for h in hits))

    def _mention(
        self, note: Note, context: ContextReader, found: Found, medicines: Medicines
    ) -> Mention:
        node = self._store.catalog.node
        best, *others = found.senses
        text = note.text[found.start : found.end]
        places = sorted(_places(note, [found]))
        disease = self.dictionary.type_of(best.key) == "disease" or (
            context.is_known(places) and self._is_diagnosis(found)
        )
        status, subject, historical, cue, _ = context.of(places, disease=disease)
        if found.status != "present" and status in ("present", "absent"):
            status, cue = found.status, " ".join(text.split())
        if found.past:
            historical, cue = True, cue or " ".join(text.split())
        mention = Mention(
            found.start,
            found.end,
            text,
            node(best.key),
            best.score,
            status,
            subject,
            historical,
            cue,
            best.reasons,
            tuple(Match(node(o.key), o.score, o.reasons) for o in others[:_ALTERNATIVES]),
        )
        if status == "present" and note.places(found.start, found.end) in medicines.allergens:
            return replace(mention, status="hypothetical", cue="allergy")
        return mention


def _places(note: Note, found: Iterable[Found]) -> set[int]:
    return {place for each in found for word in each.words for place in note.places(*word)}


def _restored(found: Found, expansion: Expansion) -> Found:
    """A link in the expanded text, moved to the original."""
    words = tuple(dict.fromkeys(expansion.original(*word) for word in found.words))
    long_forms = (expansion.short_forms[word] for word in words if word in expansion.short_forms)
    reasons = tuple(f"short for {long_form!r}" for long_form in long_forms)
    senses = tuple(sense._replace(reasons=sense.reasons + reasons) for sense in found.senses)
    return found._replace(words=words, senses=senses)


def _with_values(named: Sequence[Found], values: Sequence[Found]) -> list[Found]:
    """Add the findings from values, which replace the links within their words."""
    inside = {at for value in values for at in range(value.start, value.end)}
    starts = {value.start: value.end for value in values}
    kept = [
        each
        for each in named
        if not (all if each.is_spelled else any)(start in inside for start, _ in each.words)
        or (each.start in starts and each.end > starts[each.start] and len(each.words) > 1)
    ]
    # "Elevated calcium excretion" is a finding of its own, and not a calcium level.
    given = {(value.start, value.best.key) for value in values if value.senses}
    kept = [each for each in kept if not any((at, each.best.key) in given for at, _ in each.words)]
    longer = {start for each in kept if len(each.words) > 1 for start, _ in each.words}
    return kept + [value for value in values if value.senses and value.start not in longer]


def _with_statements(named: Sequence[Found], stated: Sequence[Statement]) -> list[Found]:
    """Add the findings from set phrases, which replace overlapping links except longer names."""
    owner = {at: statement for statement in stated for at in range(*statement.extent)}
    kept = []
    for each in named:
        shared = [owner[start].extent for start, _ in each.words if start in owner]
        longer = each.is_spelled and all(
            each.start <= start and end <= each.end and end - start < each.end - each.start
            for start, end in shared
        )
        if not shared or longer:
            kept.append(each)
    held = {(each.best.key, start) for each in kept for start, _ in each.words}
    return kept + [f for one in stated for f in one.found if (f.best.key, f.start) not in held]


def _without_controlled(mentions: Sequence[Mention]) -> list[Mention]:
    """Drop a normal value that would deny a known disease, such as treated hypertension."""
    known = {
        one.node.id
        for one in mentions
        if (one.status, one.subject, one.historical) == ("present", "patient", True)
    }
    return [
        one
        for one in mentions
        if not (one.status == "absent" and MEASUREMENT in one.reasons and one.node.id in known)
    ]


def _dependant_warning(relative: str | None) -> tuple[str, ...]:
    if relative is None:
        return ()
    return (
        f"The patient was taken to be the writer's {relative}. If that is family history, put it "
        "after the patient's own complaint.",
    )


def _skipped_warning(values: Sequence[str]) -> tuple[str, ...]:
    quoted = list(dict.fromkeys(" ".join(value.split()) for value in values))
    if not quoted:
        return ()
    more = len(quoted) - _QUOTED_IN_A_WARNING
    listed = ", ".join(map(repr, quoted[:_QUOTED_IN_A_WARNING])) + (
        f" and {more} more" if more > 0 else ""
    )
    return (
        f"These values were skipped, since their unit or their normal range is in doubt: {listed}. "
        "Give the unit, or the range in brackets.",
    )
