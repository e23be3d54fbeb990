"""A case's whole diagnosis: the ranking, with options, named diseases, codes and a problem list."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from kgrag.core.diagnosis import Diagnosis
from kgrag.core.errors import InputError
from kgrag.core.mention import Case, Linking, Mention
from kgrag.diagnose.codes import Coder
from kgrag.diagnose.diagnoser import Diagnoser
from kgrag.diagnose.options import with_options
from kgrag.diagnose.problems import with_problems
from kgrag.graph.store import Store, keys_of
from kgrag.link.labels import Label, LabelReader

if TYPE_CHECKING:
    from kgrag.link.linker import Linker

_RIVALS_FOR_A_PROBLEM = 10


class Workup:
    """Diagnoses cases on one graph.

    Args:
        whole: The graph without any restriction of its evidence, which does not touch codes.
        linker: Gives the linker, which findings that come as ids do not need.
    """

    def __init__(
        self, store: Store, whole: Store, labels: LabelReader, linker: Callable[[], Linker]
    ) -> None:
        self._store, self._labels, self._linker = store, labels, linker
        self._diagnoser, self._coder = Diagnoser(store), Coder(whole)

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
        consultant: Callable[[Diagnosis, str | None], Sequence[str]] | None = None,
    ) -> Diagnosis:
        """Diagnose a case. `findings` take the place of those that its text would give."""
        if case.text is None and findings is None and not case.observed and not case.excluded:
            raise InputError("Nothing to diagnose. Give a note, or the ids of some findings.")
        labels = self._options(candidates)
        note, named = (Linking(()), ()) if case.text is None else self._read(case.text, language)
        if findings is not None:
            drugs = (mention for mention in note.mentions if mention.node.type == "drug")
            note = replace(note, mentions=(*findings, *drugs))
        english = case.text is not None and self._linker().reader(language).language.code == "en"
        nodes = list(dict.fromkeys(label.nodes[0] for label in labels if label.nodes))
        among = keys_of(self._store, nodes).tolist() if labels else None

        def rank(note: Linking, case: Case, top: int) -> Diagnosis:
            found = self._diagnoser.diagnose(
                note,
                text=case.text if english else None,
                observed=case.observed,
                excluded=case.excluded,
                profile=case.profile,
                among=among,
                top=top,
                ranker=ranker,
            )
            return with_options(found, labels) if labels else found

        result = replace(rank(note, case, top), named=named)
        if problems:
            rivals = partial(rank, top=_RIVALS_FOR_A_PROBLEM)
            rest = partial(_rest, replace(case, profile=result.profile), result.findings)
            result = with_problems(
                result,
                result if top == _RIVALS_FOR_A_PROBLEM else rivals(note, case),
                lambda left: rivals(Linking(tuple(left)), rest(left)),
                {node.id for node in nodes} if labels else None,
            )
        return replace(self._coded(result), warnings=(*case.warnings, *result.warnings))

    def _options(self, candidates: Sequence[str]) -> list[Label]:
        if isinstance(candidates, str) or not all(isinstance(one, str) for one in candidates):
            raise InputError(f"candidates must be a list of ids or names, not {candidates!r}.")
        return [self._labels.disease(text) for text in candidates]

    def _read(self, text: str, language: str) -> tuple[Linking, tuple[Mention, ...]]:
        from kgrag.link.diseases import named_diseases

        linker = self._linker()
        note = linker.read_note(text, language=language)
        dictionary = linker.reader(language).dictionary
        return note, named_diseases(dictionary, text, note.mentions, self._labels.disease_types)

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


def _rest(case: Case, findings: Sequence[Mention], left: Sequence[Mention]) -> Case:
    """The case without its ids, and without the words of the findings that are not left."""
    letters = list(case.text or "")
    kept = {finding.node.id for finding in left}
    for finding in findings:
        if finding.node.id not in kept:
            words = slice(finding.start, finding.end)
            letters[words] = " " * len(letters[words])
    return Case(case.id, "".join(letters) or None, profile=case.profile)
