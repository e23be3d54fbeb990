"""A problem list: the best disease for the findings, then the best for those that it leaves."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace

from kgrag.core.diagnosis import Bearing, Candidate, Diagnosis, Problem
from kgrag.core.evidence import Evidence
from kgrag.core.mention import Mention

Rank = Callable[[Sequence[Mention]], Diagnosis]

_MOST_ROUNDS = 5
# Any one finding is some disease's, so it takes more than one to suggest a further disease.
_FEWEST_FINDINGS = 2
# Chosen on pairs of training cases: see benchmarks/problem_lists.py, with --seed 0.
_LEAST_PROBABILITY = 0.2
_RECORDED = ("exact", "broader", "narrower")


def with_problems(
    result: Diagnosis, first: Diagnosis, rank: Rank, allowed: Collection[str] | None
) -> Diagnosis:
    """The result with its problem list, and with the paths that the list cites.

    Args:
        first: The ranking for all the findings. `rank` gives that for some of them.
        allowed: The ids of the only diseases that may be listed.
    """
    stated = {
        mention.node.id: mention
        for mention in result.named
        if (mention.status, mention.subject) == ("present", "patient")
        and (allowed is None or mention.node.id in allowed)
    }
    evidence = list(result.evidence)
    problems = []
    for candidate, ranking in _explanations(first, rank, stated):
        paths = {path.id: path for path in ranking.evidence}
        cited = [_cite(paths[bearing.citation], evidence) for bearing in candidate.explains]
        named = stated.pop(candidate.node.id, None)
        problems.append(
            Problem(
                node=candidate.node,
                basis="named" if named else "inferred",
                probability=None if named else candidate.probability,
                findings=tuple(bearing.finding for bearing in candidate.explains),
                citations=tuple(cited),
            )
        )
    for mention in stated.values():
        same = (
            f.node.id for f in result.findings if f.start < mention.end and mention.start < f.end
        )
        problems.append(Problem(mention.node, "named", None, tuple(dict.fromkeys(same)), ()))
    ordered = sorted(evidence, key=lambda path: -path.score)
    return replace(result, problems=tuple(problems), evidence=tuple(ordered))


def _cite(path: Evidence, evidence: list[Evidence]) -> str:
    """The path's id among the evidence, to which it is added if it is new."""
    for known in evidence:
        if (known.text, known.score) == (path.text, path.score):
            return known.id
    evidence.append(replace(path, id=f"P{len(evidence) + 1}"))
    return evidence[-1].id


def _explanations(
    ranking: Diagnosis, rank: Rank, stated: Collection[str]
) -> Iterator[tuple[Candidate, Diagnosis]]:
    """A disease that the note states comes before any that would be inferred in its place."""
    chosen: set[str] = set()
    for number in range(_MOST_ROUNDS):
        others = [one for one in ranking.candidates if one.node.id not in chosen and one.explains]
        best = next((one for one in others if one.node.id in stated and _recorded(one)), None)
        if best is None and others and (number == 0 or _stands(others[0])):
            best = others[0]
        if best is None:
            return
        chosen.add(best.node.id)
        # What is only inferred of a disease must not keep a better one off the list.
        accounted = _recorded(best) or best.explains
        yield replace(best, explains=accounted), ranking
        if len(best.explains) + len(best.unexplained) - len(accounted) < _FEWEST_FINDINGS:
            return
        explained = {bearing.finding for bearing in accounted}
        ranking = rank([one for one in ranking.findings if one.node.id not in explained])


def _recorded(candidate: Candidate) -> tuple[Bearing, ...]:
    return tuple(bearing for bearing in candidate.explains if bearing.how in _RECORDED)


def _stands(candidate: Candidate) -> bool:
    enough = len(_recorded(candidate)) >= _FEWEST_FINDINGS
    return enough and candidate.probability >= _LEAST_PROBABILITY
