"""A case's whole diagnosis: the ranking, with options, named diseases, codes and a problem list."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from kgrag.core.diagnosis import Diagnosis
from kgrag.core.errors import InputError
from kgrag.core.facts import Node
from kgrag.core.findings import COURSE
from kgrag.core.mention import Case, Linking, Mention
from kgrag.diagnose.choosing import with_options
from kgrag.diagnose.codes import Coder
from kgrag.diagnose.diagnoser import Diagnoser
from kgrag.diagnose.genes import find_genes
from kgrag.diagnose.matrices import positions
from kgrag.diagnose.problems import Diseases, with_problems
from kgrag.diagnose.proposals import Consultant, Proposals
from kgrag.graph.hierarchy import Lineage
from kgrag.graph.store import Store, keys_of
from kgrag.link.labels import Label, LabelReader

if TYPE_CHECKING:
    from kgrag.link.linker import Linker

_RIVALS_FOR_A_PROBLEM = 10


class Workup:
    """Diagnoses cases on one graph.

    Args:
        whole: The graph with no restriction on its evidence. Codes are read from it.
        linker: Gives the linker, which findings that come as ids do not need.
    """

    def __init__(
        self, store: Store, whole: Store, labels: LabelReader, linker: Callable[[], Linker]
    ) -> None:
        self._store, self._labels, self._linker = store, labels, linker
        self._diagnoser = Diagnoser(store, linker)
        self._coder = Coder(whole, self._diagnoser.indexes)

    def diagnose(
        self,
        case: Case,
        findings: Sequence[Mention] | None,
        *,
        candidates: Sequence[str],
        problems: bool,
        language: str,
        top: int,
        ranker: str | None,
        genes: Sequence[str] = (),
        setting: str | None = None,
        consultant: Consultant | None = None,
    ) -> Diagnosis:
        """Diagnose a case. `findings` take the place of those that its text would give."""
        if case.text is None and findings is None and not case.observed and not case.excluded:
            raise InputError("Nothing to diagnose. Give a note, or the ids of some findings.")
        labels = self._options(candidates)
        gene_keys, unknown = find_genes(self._store, genes, self._gene)
        note, named = (Linking(()), ()) if case.text is None else self._read(case.text, language)
        english = case.text is not None and self._linker().reader(language).language.code == "en"
        text = case.text if english else None
        if findings is not None:
            note, named, text = _corrected(note, named, text, findings)
        nodes = list(dict.fromkeys(label.nodes[0] for label in labels if label.nodes))
        among = keys_of(self._store, nodes).tolist() if labels else None
        patient: dict[str, Any] = {
            "text": text,
            "named": named,
            "observed": case.observed,
            "excluded": case.excluded,
            "profile": case.profile,
            "genes": gene_keys,
        }

        def rank(note: Linking, top: int, proposals: Proposals | None, **given: Any) -> Diagnosis:
            found = self._diagnoser.diagnose(
                note,
                among=among,
                top=top,
                ranker=ranker,
                setting=setting,
                proposed=proposals.added if proposals else None,
                **given,
            )
            found = proposals.marked(found, top, closed=bool(labels)) if proposals else found
            return replace(with_options(found, labels) if labels else found, named=named)

        result, proposals = rank(note, top, None, **patient), None
        if consultant is not None:
            advice = consultant(result, case.text)
            proposals = Proposals.of(advice, self._store, self._diagnoser.indexes, self._labels)
            result = rank(note, top, proposals, **patient)
        if problems:
            first, profile = result, result.profile
            # Candidate genes are no reason to list a disease that the findings do not suggest.
            if gene_keys and result.none_of_these > 1 / 2:
                first = rank(note, _RIVALS_FOR_A_PROBLEM, proposals, **patient | {"genes": ()})
            elif top != _RIVALS_FOR_A_PROBLEM:
                first = rank(note, _RIVALS_FOR_A_PROBLEM, proposals, **patient)
            allowed = {node.id for node in nodes} if labels else None
            result = with_problems(
                result,
                first,
                lambda left: rank(
                    Linking(tuple(left)), _RIVALS_FOR_A_PROBLEM, None, profile=profile
                ),
                Diseases(allowed, self._courses, self._related),
            )
        return replace(self._coded(result), warnings=(*case.warnings, *unknown, *result.warnings))

    def _gene(self, text: str) -> tuple[Node, ...]:
        """By its id or a name that is spelled exactly: one letter apart is another gene."""
        label = self._labels.read(text if ":" in text else text.upper(), frozenset({"gene"}))
        return tuple(
            node
            for node in sorted(
                label.nodes, key=lambda one: one.name.upper() != text.strip().upper()
            )
            if label.fit == "exact" and (":" in text or _is_called(node, text))
        )

    def _courses(self, node: Node) -> set[str] | None:
        scripts, key = self._diagnoser.indexes.scripts, self._store.catalog.find(node.id)
        if (
            scripts is None
            or key is None
            or (script := positions(scripts.diseases, np.array(key))) < 0
        ):
            return None
        return {name for name, key in zip(COURSE, scripts.courses[script], strict=True) if key >= 0}

    def _related(self, one: Node, other: Node) -> bool:
        first, second = Lineage(self._store).of(keys := keys_of(self._store, [one, other]).tolist())
        return keys[1] in first or keys[0] in second

    def _options(self, candidates: Sequence[str]) -> list[Label]:
        if isinstance(candidates, str) or not all(isinstance(one, str) for one in candidates):
            raise InputError(f"candidates must be a list of ids or names, not {candidates!r}.")
        return [self._labels.disease(text) for text in candidates]

    def _read(self, text: str, language: str) -> tuple[Linking, tuple[Mention, ...]]:
        from kgrag.link.diseases import named_diseases

        linker = self._linker()
        note = linker.read_note(text, language=language)
        dictionary = linker.reader(language).dictionary
        named = named_diseases(dictionary, text, note.mentions, self._labels.disease_types)
        findings = {(one.start, one.end): one.node for one in note.mentions}

        def is_meant(disease: Mention) -> bool:
            """A finding's name may be a synonym of "ectopia lentis 2", and does not name it."""
            finding, node = findings.get((disease.start, disease.end)), disease.node
            if finding is None or self._courses(node) is not None:
                return True
            return _numbers(node.name) <= _numbers(f"{finding.name} {disease.text}")

        return note, tuple(filter(is_meant, named))

    def _coded(self, result: Diagnosis) -> Diagnosis:
        nodes = [one.node for one in (*result.candidates, *result.problems)]  # type: ignore[attr-defined]
        codes = dict(zip(nodes, self._coder.codes(nodes), strict=True))
        named = {m.node for m in result.named if m.subject == "patient" and m.status != "absent"}
        return replace(
            result,
            candidates=tuple(
                replace(one, codes=codes[one.node], named=one.node in named)
                for one in result.candidates
            ),
            problems=tuple(replace(one, codes=codes[one.node]) for one in result.problems),
        )


def _numbers(name: str) -> set[str]:
    return set(re.findall(r"\d+", name))


def _is_called(node: Node, text: str) -> bool:
    names = (node.name, *(synonym.text for synonym in node.synonyms))
    return text.strip().casefold() in map(str.casefold, names)


def _corrected(
    note: Linking, named: Sequence[Mention], text: str | None, findings: Sequence[Mention]
) -> tuple[Linking, tuple[Mention, ...], str | None]:
    """The reading, the named diseases and the text, with the caller's corrections applied.

    A removed finding's words are blanked too, or a script would still match them. A disease
    that is named by a finding's words takes that finding's status.
    """
    drugs = [mention for mention in note.mentions if mention.node.type == "drug"]
    kept = {(one.start, one.end): one for one in (*drugs, *findings) if one.end}
    struck = {(one.start, one.end) for one in note.mentions} - kept.keys()
    letters = list(text or "")
    for start, end in struck if text else ():
        letters[start:end] = " " * (end - start)
    for start, end in kept if text else ():
        letters[start:end] = (text or "")[start:end]
    diseases = []
    for disease in named:
        if twin := kept.get((disease.start, disease.end)):
            context = {name: getattr(twin, name) for name in ("status", "subject", "historical")}
            diseases.append(replace(disease, **context))
        elif (disease.start, disease.end) not in struck:
            diseases.append(disease)
    return replace(note, mentions=(*findings, *drugs)), tuple(diseases), "".join(letters) or None
