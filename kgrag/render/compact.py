"""Results cut down for an LLM's context: what it needs to cite them and to keep their cautions.

A key that `--json` also has means the same here. Empty values are left out.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeAlias

from kgrag.core.answer import Answer
from kgrag.core.claim import Verification
from kgrag.core.diagnosis import Bearing, Candidate, Diagnosis
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Node
from kgrag.core.mention import Linking, Mention
from kgrag.core.ranking import Ranking
from kgrag.core.record import Record
from kgrag.render.views import evidence as marks
from kgrag.render.views import wording
from kgrag.render.views.diagnosis import NOT_RULED_OUT, DiagnosisView, icd

Json: TypeAlias = dict[str, Any]

_PUBLICATIONS_PER_EDGE = 2
_PATHS_PER_CANDIDATE = 3


def compact(result: Record, top: int) -> Json:
    """A result in few tokens. Lists that it gives whole, such as an answer's, are cut at `top`."""
    match result:
        case Answer():
            data = _answer(result, top)
        case Diagnosis():
            data = _diagnosis(DiagnosisView(result), top)
        case Ranking():
            data = _ranking(result)
        case Linking():
            data = _linking(result)
        case Verification():
            data = _verification(result)
        case _:
            data = result.to_dict()
    return wording.result_without_hints(data)


def _answer(result: Answer, top: int) -> Json:
    return _non_empty(
        text=result.text,
        conclusion=result.conclusion,
        route=result.route,
        basis=result.basis,
        verdict=result.verdict,
        choice=result.choice,
        about=[_node(node) for node in result.about],
        entities=[_node(node) for node in result.entities[:top]],
        total=len(result.entities) or None,
        **_evidence_and_warnings(result),
    )


def _diagnosis(view: DiagnosisView, top: int) -> Json:
    result = view.result
    urgent = [
        {
            "node": _node(one.node),
            "probability": one.probability,
            "citations": _first_citations(one.citations),
        }
        for one in result.urgent
    ]
    problems = [
        _non_empty(
            node=_node(one.node),
            kind=one.kind,
            basis=one.basis,
            probability=one.probability,
            icd10cm=(code := icd(one.codes)) and code.code + ("" if code.exact else " (broader)"),
            explains=view.names(one.findings),
            citations=_first_citations(one.citations),
        )
        for one in result.problems
    ]
    genes = [
        _non_empty(
            node=_node(one.node),
            score=one.score,
            basis=one.basis,
            diseases=list(one.diseases),
            citations=_first_citations(one.citations),
        )
        for one in result.genes[:top]
    ]
    candidates = [_candidate(view, candidate) for candidate in result.candidates]
    entries: list[Json] = [*urgent, *problems, *genes, *candidates]
    cited = {id for one in entries for id in one.get("citations", ())}
    cited |= {effect.citation for effect in result.side_effects}
    first = _non_empty(urgent=urgent, problems=problems)
    return (first | {"candidates": candidates}) | _non_empty(
        none_of_these=result.none_of_these,
        choice=result.choice,
        genes=genes,
        findings=[_mention(mention) for mention in result.findings],
        profile=_non_empty(**result.profile.to_dict()),
        next_findings=[
            {"node": _node(finding.node), "favours": list(finding.favours)}
            for finding in result.next_findings
        ],
        side_effects=[
            {"finding": name, "medicine": one.medicine.name, "citation": one.citation}
            for one in result.side_effects
            for name in view.names([one.finding])
        ],
        evidence=[_evidence(path) for path in result.evidence if path.id in cited],
        warnings=list(result.warnings),
        coverage=result.coverage,
        notice=f"{NOT_RULED_OUT} {result.notice}",
    )


def _linking(result: Linking) -> Json:
    return {"mentions": [_mention(mention) for mention in result.mentions]} | _non_empty(
        profile=_non_empty(**result.profile.to_dict()), warnings=list(result.warnings)
    )


def _ranking(result: Ranking) -> Json:
    answers = [
        _non_empty(
            node=_node(one.node),
            basis=one.basis,
            score=one.score,
            citations=list(one.citations),
            against=list(one.against),
        )
        for one in result.answers
    ]
    return {"answers": answers} | _non_empty(
        sources=[_node(node) for node in result.sources],
        relation=result.relation,
        **_evidence_and_warnings(result),
    )


def _verification(result: Verification) -> Json:
    claims = [_non_empty(**claim.to_dict()) for claim in result.claims]
    notice = " ".join(wording.claim_notes(result))
    return {"claims": claims} | _non_empty(**_evidence_and_warnings(result), notice=notice)


def _first_citations(citations: Iterable[str]) -> list[str]:
    return list(citations)[:_PATHS_PER_CANDIDATE]


def _non_empty(**values: Any) -> Json:
    return {key: value for key, value in values.items() if value not in (None, "", [], {})}


def _evidence_and_warnings(result: Answer | Ranking | Verification) -> Json:
    return {
        "evidence": [_evidence(path) for path in result.evidence],
        "warnings": list(result.warnings),
        "truncated": getattr(result, "truncated", False) or None,
    }


def _node(node: Node) -> Json:
    return {"id": node.id, "name": node.name}


def _mention(mention: Mention) -> Json:
    return _non_empty(
        text=mention.text if mention.end else None,
        node=_node(mention.node) | {"type": mention.node.type},
        score=mention.score if mention.score < 1 else None,
        status=mention.status,
        subject=mention.subject,
        historical=mention.historical or None,
    )


def _candidate(view: DiagnosisView, candidate: Candidate) -> Json:
    def strongest(bearings: Iterable[Bearing]) -> list[str]:
        return _first_citations(
            one.citation for one in sorted(bearings, key=lambda one: -abs(one.score))
        )

    kinds = marks.RECORDED, marks.MINED, marks.DRAFTED, marks.INFERRED, marks.AGAINST
    return _non_empty(
        node=_node(candidate.node),
        probability=candidate.probability,
        named=candidate.named or None,
        proposed=candidate.proposed,
        **{mark.kind: view.marked(candidate, mark) for mark in kinds},
        unexplained=view.names(candidate.unexplained),
        citations=strongest(candidate.explains) + strongest(candidate.against),
    )


def _evidence(evidence: Evidence) -> Json:
    if passage := marks.document_of(evidence):
        return {"id": evidence.id, "text": evidence.text, "sources": [passage.origin()]}
    edges = [marks.attribution(edge, _PUBLICATIONS_PER_EDGE) for edge in evidence.edges]
    mark = marks.mark_of(evidence)
    return _non_empty(
        id=evidence.id,
        text=evidence.text,
        kind=marks.kind_of(evidence),
        origin=None if mark is marks.RECORDED else mark.meaning,
        frequency=next((edge.frequency for edge in edges if edge.frequency), None),
        sources=list(dict.fromkeys(edge.sources for edge in edges)),
        publications=list(dict.fromkeys(id for edge in edges for id in edge.publications)),
        urls=list(dict.fromkeys(url for edge in edges for url in edge.urls[:1])),
    )
