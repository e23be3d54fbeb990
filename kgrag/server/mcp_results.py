"""Results cut down for an LLM's context: what it needs to cite them and to keep their cautions.

A key that `--json` also has means the same here. Empty values are left out.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from kgrag.core.passage import Passage
from kgrag.core.verbalise import provenance

if TYPE_CHECKING:
    from kgrag.core.answer import Answer
    from kgrag.core.claim import Verification
    from kgrag.core.diagnosis import Bearing, Candidate, Diagnosis
    from kgrag.core.evidence import Evidence
    from kgrag.core.facts import Node
    from kgrag.core.mention import Linking, Mention
    from kgrag.core.ranking import Ranking

Json: TypeAlias = dict[str, Any]

_PUBLICATIONS_PER_EDGE = 2
_PATHS_PER_CANDIDATE = 3
_INFERRED = ("similar", "borrowed")


def compact(result: Any, top: int) -> Any:
    kind = type(result).__name__
    if kind == "Answer":
        return answer(result, top)
    return globals()[kind.lower()](result)


def answer(result: Answer, top: int) -> Json:
    """An answer, with the first `top` of its entities."""
    return _filled(
        text=result.text,
        route=result.route,
        basis=result.basis,
        verdict=result.verdict,
        choice=result.choice,
        about=[_node(node) for node in result.about],
        entities=[_node(node) for node in result.entities[:top]],
        total=len(result.entities) or None,
        **_grounds(result),
    )


def diagnosis(result: Diagnosis) -> Json:
    """A diagnosis, with the strongest paths for and against each candidate."""
    names = {mention.node.id: mention.node.name for mention in result.findings}
    candidates = [_candidate(candidate, names) for candidate in result.candidates]
    effects = [effect.citation for effect in result.side_effects]
    cited = {*effects, *(id for candidate in candidates for id in candidate.get("citations", ()))}
    return {"candidates": candidates} | _filled(
        none_of_these=result.none_of_these,
        findings=[_mention(mention) for mention in result.findings],
        profile=_filled(**result.profile.to_dict()),
        next_findings=[
            {"node": _node(finding.node), "favours": list(finding.favours)}
            for finding in result.next_findings
        ],
        side_effects=[
            {"finding": names[one.finding], "medicine": one.medicine.name, "citation": one.citation}
            for one in result.side_effects
        ],
        evidence=[_evidence(path) for path in result.evidence if path.id in cited],
        warnings=list(result.warnings),
        coverage=result.coverage,
        notice=result.notice,
    )


def linking(result: Linking) -> Json:
    """The mentions, and what the text says of the patient."""
    return {"mentions": [_mention(mention) for mention in result.mentions]} | _filled(
        profile=_filled(**result.profile.to_dict()), warnings=list(result.warnings)
    )


def ranking(result: Ranking) -> Json:
    """The answers, each with its basis and the paths for and against it."""
    answers = [
        _filled(
            node=_node(one.node),
            basis=one.basis,
            score=one.score,
            citations=list(one.citations),
            against=list(one.against),
        )
        for one in result.answers
    ]
    return {"answers": answers} | _filled(
        sources=[_node(node) for node in result.sources],
        relation=result.relation,
        **_grounds(result),
    )


def verification(result: Verification) -> Json:
    """Each sentence with its status."""
    claims = [_filled(**claim.to_dict()) for claim in result.claims]
    return {"claims": claims} | _filled(**_grounds(result))


def _filled(**values: Any) -> Json:
    return {key: value for key, value in values.items() if value not in (None, "", [], {})}


def _grounds(result: Answer | Ranking | Verification) -> Json:
    return {
        "evidence": [_evidence(path) for path in result.evidence],
        "warnings": list(result.warnings),
        "truncated": getattr(result, "truncated", False) or None,
    }


def _node(node: Node) -> Json:
    return {"id": node.id, "name": node.name}


def _mention(mention: Mention) -> Json:
    return _filled(
        text=mention.text if mention.end else None,
        node=_node(mention.node) | {"type": mention.node.type},
        score=mention.score if mention.score < 1 else None,
        status=mention.status,
        subject=mention.subject,
        historical=mention.historical or None,
    )


def _candidate(candidate: Candidate, names: dict[str, str]) -> Json:
    def strongest(bearings: Iterable[Bearing]) -> list[str]:
        ordered = sorted(bearings, key=lambda one: -abs(one.score))
        return [one.citation for one in ordered[:_PATHS_PER_CANDIDATE]]

    explains = candidate.explains
    return _filled(
        node=_node(candidate.node),
        probability=candidate.probability,
        named=candidate.named or None,
        recorded=[names[one.finding] for one in explains if one.how not in _INFERRED],
        inferred=[names[one.finding] for one in explains if one.how in _INFERRED],
        against=[names[one.finding] for one in candidate.against],
        unexplained=[names[finding] for finding in candidate.unexplained],
        citations=strongest(explains) + strongest(candidate.against),
    )


def _evidence(evidence: Evidence) -> Json:
    if isinstance(evidence, Passage) and not evidence.edges:
        return {"id": evidence.id, "text": evidence.text, "sources": [evidence.origin()]}
    papers = (id for edge in evidence.edges for id in edge.publications[:_PUBLICATIONS_PER_EDGE])
    return _filled(
        id=evidence.id,
        text=evidence.text,
        kind=evidence.kind,
        sources=list(dict.fromkeys(map(provenance, evidence.edges))),
        publications=list(dict.fromkeys(papers)),
    )
