"""Flag the drugs of an answer that a patient is allergic to, or that share a class with one."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np

from kgrag.core.answer import Answer
from kgrag.core.claim import Claim
from kgrag.core.facts import Node, Path, Step
from kgrag.core.mention import Profile
from kgrag.core.settings import shipped_yaml
from kgrag.core.verbalise import cite, listed
from kgrag.graph.store import Link, Store, fetch_paths, keys_of
from kgrag.text.tokens import index_words

if TYPE_CHECKING:
    from kgrag.link.linker import Linker

_DRUG, _CLASS = "drug", "drug_class"
_MEMBERSHIP = Step("member_of")
_NAMED = 10
_IDLE = {"drug", "antibiotic", "medicine", "medication", "allergy", "class", "all", "the", "and"}
_LIMIT = "A drug that is not flagged may still cause a reaction."


@cache
def _rules() -> Mapping[str, Any]:
    return dict(shipped_yaml("allergies.yaml"))


def _spellings(allergy: str) -> list[str]:
    others = _rules()["other_names"].items()
    return [allergy, *(other for name, other in others if _words(name) <= _words(allergy))]


def _namesakes(drug: Node, allergy: str) -> bool:
    """Whether the drug's name has the stem of the allergy's family."""
    names = drug.name, " ".join(_spellings(allergy))
    return any(all(re.search(stem, n, re.I) for n in names) for stem in _rules()["families"])


def _words(name: str) -> frozenset[str]:
    words = (word.removesuffix("s") for word in index_words(name))
    return frozenset(words) - _IDLE


def with_allergy_flags(store: Store, linker: Linker, answer: Answer, profile: Profile) -> Answer:
    """The answer, then what the profile means for its drugs and what could not be checked."""
    shown = (node for path in answer.evidence for node in path.nodes)
    drugs = [n for n in dict.fromkeys([*answer.about, *shown, *answer.entities]) if n.type == _DRUG]
    if not (profile.allergies or profile.medicines):
        return answer
    check = _Check(store, linker, drugs, answer)
    if drugs:
        check.medicines(profile.medicines)
    if profile.allergies and drugs:
        check.allergies(profile.allergies)
    elif profile.allergies and any(node.type == "procedure" for node in answer.entities):
        check.warn("The graph does not say which drugs these involve, so allergies went unchecked.")
    return replace(
        answer,
        text="\n".join([answer.text, *check.lines]),
        evidence=tuple(check.evidence),
        claims=(*answer.claims, *check.claims),
        warnings=(*answer.warnings, *check.warnings),
    )


class _Check:
    def __init__(self, store: Store, linker: Linker, drugs: Sequence[Node], answer: Answer) -> None:
        self._store, self._linker, self._drugs = store, linker, drugs
        self._classes = self._memberships(drugs)
        self.evidence = list(answer.evidence)
        self.claims: list[Claim] = []
        self.lines: list[str] = []
        self.warnings: list[str] = []
        self._flagged: dict[Node, None] = {}

    def warn(self, sentence: str) -> None:
        self.lines.append(sentence)
        self.warnings.append(sentence)

    def medicines(self, medicines: Sequence[str]) -> None:
        taken = {node for medicine in medicines for node in self._linked(medicine)}
        if names := [drug.name for drug in self._drugs if drug in taken]:
            self.lines.append(f"The patient already takes {listed(names, 'and')}.")

    def allergies(self, allergies: Sequence[str]) -> None:
        for allergy in allergies:
            self._allergy(allergy)
        if self._flagged:
            names = listed([drug.name for drug in self._flagged], "and")
            self.warnings.append(f"Flagged for the patient's allergies: {names}.")
        unknown = [d.name for d in self._drugs if not self._classes[d] and d not in self._flagged]
        if unknown:
            names = listed(unknown[:_NAMED], "or", more=len(unknown[_NAMED:]))
            self.warn(f"Could not check for allergy by class: the graph records none for {names}.")
        self.lines.append(_LIMIT)

    def _allergy(self, allergy: str) -> None:
        spellings = _spellings(allergy)
        named = dict.fromkeys(node for words in spellings for node in self._linked(words))
        allergens = [node for node in named if node.type == _DRUG]
        classes = {*named, *(node for words in spellings for node in self._classes_called(words))}
        theirs = self._memberships(allergens)
        for drug in self._drugs:
            if drug not in self._flagged and (clash := self._clash(drug, allergy, classes, theirs)):
                self._flag(drug, *clash)
        if not classes:
            self.warn(
                f"Could not check the allergy to {allergy!r}: the graph has no such drug or class."
            )
        elif len(classes) == len(allergens) and not any(theirs.values()):
            self.warn(
                f"Could not check for drugs related to {allergy!r}: the graph records no class."
            )

    def _clash(
        self, drug: Node, allergy: str, named: set[Node], theirs: dict[Node, dict[Node, Path]]
    ) -> tuple[str, list[Path]] | None:
        if drug in named:
            return f"the patient is allergic to {drug.name}", []
        for kind, path in self._classes[drug].items():
            if kind in named:
                belongs = f"{drug.name} belongs to the class {kind.name}"
                return f"the patient is allergic to {allergy}, and {belongs}", [path]
        for allergen, kinds in theirs.items():
            for kind in (kind for kind in self._classes[drug] if kind in kinds):
                shares = f"{drug.name} shares its class {kind.name}"
                paths = [self._classes[drug][kind], kinds[kind]]
                return f"the patient is allergic to {allergen.name}, and {shares}", paths
        if _namesakes(drug, allergy):
            return f"by its name alone, {drug.name} may be related to {allergy}", []
        return None

    def _flag(self, drug: Node, words: str, paths: Sequence[Path]) -> None:
        self._flagged[drug] = None
        claim = Claim(f"Allergy: {words}.", tuple(map(self._cite, paths)), "supported")
        self.lines.append(claim.marked())
        self.claims += [claim] if paths else []

    def _cite(self, path: Path) -> str:
        for evidence in self.evidence:
            if evidence.edges == path.edges:
                return evidence.id
        number = max((int(evidence.id[1:]) for evidence in self.evidence), default=0) + 1
        self.evidence.append(cite(self._store.schema, path, number, 0.0))
        return self.evidence[-1].id

    def _linked(self, words: str) -> list[Node]:
        """The drugs and classes in words such as "amoxicillin (rash)"."""
        types = (_DRUG, _CLASS)
        matches = self._linker.lookup(words, types=types) or [
            match for span in self._linker.spans(words, types=types) for match in span.matches
        ]
        return [match.node for match in matches]

    def _classes_called(self, words: str) -> Iterator[Node]:
        store, wanted = self._store, _words(re.sub(r"\(.*", "", words))
        if _CLASS in store.type_names and wanted:
            keys = np.flatnonzero(store.catalog.type_codes == store.type_names.index(_CLASS))
            yield from (node for node in store.nodes(keys) if wanted <= _words(node.name))

    def _memberships(self, drugs: Sequence[Node]) -> dict[Node, dict[Node, Path]]:
        """Each drug's classes, with the edge to each."""
        classes: dict[Node, dict[Node, Path]] = {drug: {} for drug in drugs}
        if drugs:
            hop = self._store.hop(keys_of(self._store, drugs), [_MEMBERSHIP])
            pairs = zip(hop.source.tolist(), hop.target.tolist(), strict=True)
            for path in fetch_paths(self._store, [[Link(a, _MEMBERSHIP, b)] for a, b in pairs]):
                classes[path.nodes[0]][path.nodes[1]] = path
        return classes
