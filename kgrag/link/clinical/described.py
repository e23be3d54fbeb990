"""The findings that a note's descriptions of symptoms amount to."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kgrag.core.mention import Status
from kgrag.graph.hierarchy import Lineage
from kgrag.graph.store import Store, derived
from kgrag.link.clinical.context import ContextReader
from kgrag.link.clinical.descriptions import Describer, Description
from kgrag.link.clinical.phrasing import NOT, load_phrasing
from kgrag.link.found import Found, Sense
from kgrag.link.lexicon import KINDS, Lexicon
from kgrag.link.note import Note
from kgrag.link.wording import Wording

DESCRIBED = "described as"
"""Begins the reason for a finding that a description amounts to."""

_VERSION = 5
_FILE = "names.json"
_SCORE = 0.8


class _Name(NamedTuple):
    node: int
    text: str
    meanings: frozenset[str]


class DescribedFindings:
    """The findings whose names describe a symptom, such as "pain worse lying flat"."""

    def __init__(self, store: Store, lexicon: Lexicon, wording: Wording) -> None:
        self._store, self._lexicon = store, lexicon
        self._phrasing = load_phrasing(wording)
        self._lineage = Lineage(store)
        folder = derived(store, f"descriptions-{_VERSION}-{lexicon.stamp}", self._write)
        stored = json.loads((folder / _FILE).read_text(encoding="utf-8"))
        self._by_rarest: dict[str, list[_Name]] = defaultdict(list)
        for node, text, meanings in stored:
            self._by_rarest[meanings[0]].append(_Name(node, text, frozenset(meanings)))

    def _write(self, folder: Path) -> None:
        """Each name with its meanings, the rarest first. Of equals, a node's own name is kept."""
        lexicon, store = self._lexicon, self._store
        finding = store.catalog.type_codes[lexicon.nodes] == store.type_names.index("phenotype")
        exact = lexicon.kinds < KINDS.index("eponym")
        rows = np.flatnonzero(finding & exact & ~lexicon.outlying[lexicon.nodes])
        rows = rows[np.lexsort((-lexicon.degrees[lexicon.nodes[rows]], lexicon.kinds[rows] > 0))]
        names: dict[frozenset[str], tuple[int, str]] = {}
        for row, text in zip(rows.tolist(), lexicon.texts.take(rows).to_pylist(), strict=True):
            key = int(lexicon.nodes[row])
            if self._phrasing.cues.isdisjoint(lexicon.language.key(text)):
                continue
            if meanings := self._meanings(text, own=self._is_own(key)):
                # "Worse on stairs" stands for "pain on stairs" only if it is said of a pain.
                if meanings.isdisjoint(self._phrasing.symptoms):
                    named = self._meanings(store.catalog.node(key).name, own=True) or ()
                    meanings |= self._phrasing.symptoms.intersection(named)
                names.setdefault(meanings, (key, text))
        uses = Counter(meaning for meanings in names for meaning in meanings)
        stored = [
            (*name, sorted(meanings, key=lambda one: (uses[one], one)))
            for meanings, name in names.items()
        ]
        (folder / _FILE).write_text(json.dumps(stored), encoding="utf-8")

    def _meanings(self, name: str, *, own: bool) -> frozenset[str] | None:
        """A name's meanings, or None unless it is one description with no word left over.

        Only a name of kgrag's `own` may have words that `descriptions.yaml` does not list.
        """
        note = Note(name, self._lexicon.language)
        found = list(
            Describer(note, self._phrasing, lambda _: True, implications=False).descriptions()
        )
        if len(found) != 1:
            return None
        [description] = found
        used = {place for places in description.meanings.values() for place in places}
        units = self._phrasing.units(note, range(len(note.words)))
        denied = any(meaning.startswith(NOT) for meaning in description.meanings)
        left_over = any(
            (unit.meanings and unit.places[0] not in used)
            or (unit.kind == "negation" and not denied)
            or unit.kind in ("joiner", "stop")
            or (unit.kind == "other" and not own)
            for unit in units
        )
        meanings = frozenset(description.meanings) - {"symptom"}
        # "Left-sided weakness" is not the weakness of any left part.
        left_over |= not description.sites and not meanings.isdisjoint(("left", "right"))
        placed = own and description.explicit and any(":" in meaning for meaning in meanings)
        # "Cramps" alone are a muscle's, and not wherever they are described.
        siteless = not own and len(units) == 1 and not description.sites
        enough = (
            placed
            or (len(units) == 1 and meanings & self._phrasing.plain)
            or (len(meanings) > 1 and description.symptoms - {"symptom"} and not siteless)
        )
        return meanings if enough and not left_over else None

    def review(
        self, note: Note, matched: Sequence[Found], context: ContextReader
    ) -> tuple[list[Found], list[Found]]:
        """The matches that the note's descriptions do not contradict, and the findings added."""
        context_at = cache(lambda place: context.of([place]))

        def affirmed(place: int) -> bool:
            return context_at(place)[:3] == ("present", "patient", False)

        by_start: dict[int, list[Found]] = defaultdict(list)
        for each in matched:
            for start, _ in each.words:
                by_start[start].append(each)
        wrong: set[Found] = set()
        added: list[Found] = []
        given: set[tuple[int, Status]] = set()
        for description in Describer(
            note, self._phrasing, affirmed, implications=True
        ).descriptions():
            denied = (
                bool(description.anchor) and context_at(description.anchor[0]).status == "absent"
            )
            own = list(self._found(note, description, absent=denied))
            starts = {
                note.words[at].start for places in description.meanings.values() for at in places
            }
            near = list(dict.fromkeys(each for start in sorted(starts) for each in by_start[start]))
            wrong.update(each for each in near if self._is_misread(note, each, description, own))
            rivals = [each for each in near if each not in wrong]
            # "The pain" of a later sentence is not another chest pain.
            resumes = not all(description.meanings.values())
            fresh = [
                each for each in own if not resumes or (each.best.key, each.status) not in given
            ]
            added += [each for each in fresh if not self._is_implied(each, rivals, own)]
            given.update(
                (each.best.key, each.status)
                for each in own
                if description.anchor and affirmed(description.anchor[0])
            )
        return [each for each in matched if each not in wrong], added

    def _found(self, note: Note, description: Description, *, absent: bool) -> Iterator[Found]:
        said = description.meanings
        denied = {
            one.removeprefix(NOT): places for one, places in said.items() if one.startswith(NOT)
        }
        known = denied | said
        names = [
            n for one in known for n in self._by_rarest.get(one, ()) if n.meanings <= known.keys()
        ]
        names.sort(key=lambda name: (-len(name.meanings), name.node))
        # "No chest pain at rest" does not deny chest pain.
        if absent:
            names = [n for n in names if not any(n.meanings < other.meanings for other in names)]
        for name in {name.node: name for name in reversed(names)}.values():
            places = sorted({place for meaning in name.meanings for place in known[meaning]})
            status: Status = "present" if name.meanings <= said.keys() and not absent else "absent"
            if places:
                words = tuple((note.words[at].start, note.words[at].end) for at in places)
                senses = (Sense(name.node, _SCORE, (f"{DESCRIBED} {name.text!r} is",)),)
                yield Found(words, senses, status)

    def _is_implied(
        self, found: Found, matched: Sequence[Found], described: Sequence[Found]
    ) -> bool:
        """Whether another link says as much. kgrag's own concepts never displace a source's."""
        key, words = found.best.key, set(found.words)
        if any(other.best.key == key for other in matched):
            return True
        others = [
            one for one in (*matched, *described) if one is not found and one.status == found.status
        ]
        ancestors = self._lineage.of(other.best.key for other in others)
        return any(
            (
                key in above
                or (words <= set(other.words) and other in matched and not self._is_own(key))
            )
            and (self._is_own(key) or not self._is_own(other.best.key))
            for other, above in zip(others, ancestors, strict=True)
        )

    def _is_own(self, key: int) -> bool:
        return bool(self._lexicon.own[key])

    def _is_misread(
        self, note: Note, found: Found, description: Description, own: Sequence[Found]
    ) -> bool:
        """Whether a match misreads the words, as "back pain" does "pain going to the back"."""
        if any(each.best.key == found.best.key and each.status == "present" for each in own):
            return False
        places = {place for word in found.words for place in note.places(*word)}
        meanings = description.meanings
        if "pain" in meanings and places == set(meanings.get("tearing", ())):
            return True
        if places == set(description.acts):
            return True
        apart = {
            place
            for meaning, words in meanings.items()
            if meaning.startswith((NOT, "radiating:", "relieved:"))
            for place in words
        }
        denied = any(each.best.key == found.best.key for each in own)
        radiates = any(one.startswith("radiating:") for one in meanings)
        mixed = radiates or bool(places - apart) or not self._is_own(found.best.key)
        return denied or (not found.is_spelled and bool(places & apart) and mixed)
