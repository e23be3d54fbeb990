"""What `render.views` decides about a result, as JSON, so that the page decides none of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from typing import Any, TypeAlias

from pydantic import TypeAdapter

from kgrag.core.answer import Answer
from kgrag.core.claim import Claim, Verification
from kgrag.core.diagnosis import Candidate, Diagnosis
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Edge
from kgrag.core.neighbourhood import Neighbourhood
from kgrag.core.ranking import Ranking
from kgrag.core.record import Record
from kgrag.core.settings import shipped_yaml
from kgrag.core.verbalise import MODEL_WRITTEN
from kgrag.render.views import diagnosis, wording
from kgrag.render.views import evidence as marks

Json: TypeAlias = dict[str, Any]


def view_of(result: Record) -> Json:
    """The marks of a result's paths and edges, and the words for its parts.

    A list that has the name of one of the result's is in the same order.
    """
    evidence: tuple[Evidence, ...] = getattr(result, "evidence", ())
    drafted = any(marks.mark_of(path) is marks.DRAFTED for path in evidence)
    warned = isinstance(result, Answer) and any(MODEL_WRITTEN in one for one in result.warnings)
    return {
        "marks": {mark.kind: {"sign": mark.sign, "meaning": mark.meaning} for mark in marks.MARKS},
        "evidence": [_path(path) for path in evidence],
        "drafted_note": marks.DRAFTED_NOTE if drafted and not warned else None,
        **_own_parts(result),
    }


def claim_view(claim: Claim) -> Json:
    """A sentence with its citations, the word for its status, and the reason."""
    return {
        "text": claim.cited(),
        "citations": claim.citations,
        "label": claim.label,
        "remark": wording.claim_remark(claim),
    }


def source_groups(sources: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """A graph's sources under the names that people know, in the order of those names."""
    known = TypeAdapter(dict[str, list[str]]).validate_python(
        shipped_yaml("explorer.yaml")["sources"]
    )
    groups: dict[str, tuple[str, ...]] = {}
    for source in sources:
        fitting = (name for name in known if any(fnmatchcase(source, one) for one in known[name]))
        name = next(fitting, source)
        groups[name] = (*groups.get(name, ()), source)
    return dict(sorted(groups.items(), key=lambda group: group[0].casefold()))


def _own_parts(result: Record) -> Json:
    match result:
        case Diagnosis():
            return _diagnosis(result)
        case Answer():
            return {
                "conclusion": wording.conclusion(result),
                "basis": wording.basis(result),
                "sentences": list(_sentences(wording.without_hints(result.text), result.claims)),
            }
        case Verification():
            return {
                "claims": [claim_view(claim) for claim in result.claims],
                "counts": dict(wording.claim_counts(result)),
                "notes": wording.claim_notes(result),
            }
        case Ranking():
            return {"note": wording.prediction_note(result), "no_path": wording.NO_PATH}
        case Neighbourhood():
            return {"groups": [[_edge(one.edge) for one in g.neighbours] for g in result.groups]}
    return {}


def _path(path: Evidence) -> Json:
    return {
        "mark": marks.mark_of(path).kind,
        "share": _percent(path.share),
        "edges": [_edge(edge) for edge in path.edges],
    }


def _edge(edge: Edge) -> Json:
    attribution = marks.attribution(edge, 0)
    doubted = edge.confidence < 1 and attribution.mark is not marks.DRAFTED
    return {
        "mark": attribution.mark.kind,
        "meaning": attribution.mark.meaning,
        "sources": attribution.sources,
        "frequency": attribution.frequency,
        "confidence": wording.percent(edge.confidence) if doubted else None,
        "quote": attribution.quote,
    }


def _sentences(text: str, claims: Iterable[Claim]) -> Iterator[str | Json]:
    for part in wording.sentences(text, claims):
        yield part if isinstance(part, str) else claim_view(part)


def _percent(share: float | None) -> str | None:
    return None if share is None else wording.percent(share)


def _diagnosis(result: Diagnosis) -> Json:
    view = diagnosis.DiagnosisView(result)
    patient = wording.patient(result.profile)
    return {
        "urgent_heading": diagnosis.URGENT,
        "not_ruled_out": diagnosis.NOT_RULED_OUT,
        "urgent": [
            {"chance": wording.percent(one.probability), "grounds": view.grounds(one)}
            for one in result.urgent
        ],
        "problems": [
            {"chance": _percent(one.probability), "explains": view.names(one.findings)}
            for one in result.problems
        ],
        "genes": [{"grounds": view.grounds(one)} for one in result.genes],
        "candidates": [_candidate(view, one) for one in result.candidates],
        "groups": [{"chance": wording.percent(one.probability)} for one in result.groups],
        "next_findings": [{"favours": view.favoured(one)} for one in result.next_findings],
        "none_of_these": wording.percent(result.none_of_these),
        "grid": [
            {"name": row.name, "marks": [m.kind for m in row.marks], "citations": row.citations}
            for row in view.grid(None)
        ],
        "patient": patient,
        "named": view.named,
        "caution": view.caution,
        "nothing_found": view.nothing_found,
        "small_print": wording.without_hints(view.small_print),
        "sentences": list(_sentences(result.text or "", result.claims)),
    }


def _candidate(view: diagnosis.DiagnosisView, candidate: Candidate) -> Json:
    bearings = view.reasons((*candidate.explains, *candidate.against))
    return {
        "chance": wording.percent(candidate.probability),
        "remarks": view.remarks(candidate),
        "sum": view.sum(candidate),
        "unexplained": view.names(candidate.unexplained),
        "reasons": [
            {
                "mark": reason.mark.kind,
                "score": None if reason.score is None else wording.signed(reason.score),
                "lead": reason.lead,
                "citation": reason.path and reason.path.id,
                "finding": reason.finding,
            }
            for reason in (*bearings, *view.other_reasons(candidate))
        ],
    }
