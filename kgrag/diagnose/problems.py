"""A problem list: the presenting illness, what it leaves unexplained, and then the history."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence, Set
from dataclasses import replace
from typing import NamedTuple, get_args

from kgrag.core.diagnosis import Bearing, Candidate, Diagnosis, Problem, ProblemKind
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Node
from kgrag.core.mention import Mention

Rank = Callable[[Sequence[Mention]], Diagnosis]

_MOST_ROUNDS = 5
# Any one finding is some disease's, so it takes more than one to suggest a further disease.
_FEWEST_FINDINGS = 2
# Chosen on pairs of training cases: see benchmarks/problem_lists.py, with --seed 0.
_LEAST_PROBABILITY = 0.2
# A check-up always has some best candidate, and it is not a problem that the patient has.
_LEAST_PRESENTING, _LEAST_SUPPORT = 0.1, 2.5
# A rare disease may well lead with a few percent, but not with next to none.
_LEAST_CATALOGUED = 0.01
# Everyday findings are left over in any real note, and most are no second illness.
_LEAST_FURTHER_SCRIPT = 0.5
_RECORDED = ("exact", "broader", "narrower")


class Diseases(NamedTuple):
    """What a problem list needs to know of a graph's diseases, by their nodes.

    Attributes:
        allowed: The ids of the only diseases that may be listed.
        courses: The time courses that a disease's script gives it; None if it has no script.
        related: Whether one of two diseases is a form of the other.
    """

    allowed: Collection[str] | None
    courses: Callable[[Node], Set[str] | None]
    related: Callable[[Node, Node], bool]


def with_problems(result: Diagnosis, first: Diagnosis, rank: Rank, known: Diseases) -> Diagnosis:
    """The result with its problem list, and with the paths that the list cites.

    Args:
        first: The ranking for all the findings. `rank` gives that for some of them.
    """
    stated: dict[str, Mention] = {}
    for mention in result.named:
        allowed = known.allowed is None or mention.node.id in known.allowed
        had = (mention.status, mention.subject) == ("present", "patient")
        # In a baby's note, the pregnancy is the mother's.
        had &= mention.node.name != "pregnancy" or result.profile.pregnant is True
        if allowed and had and not (mention.historical and mention.node.id in stated):
            stated[mention.node.id] = mention
    current = {id for id, mention in stated.items() if not mention.historical}
    evidence = list(result.evidence)
    problems: list[Problem] = []
    for candidate, ranking in _explanations(first, rank, current, known):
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
                kind=_kind(named, known) if named and problems else "presenting",
            )
        )
    named_nodes = [one.node for one in problems if one.basis == "named"]
    named_nodes += [mention.node for mention in stated.values()]
    for mention in stated.values():
        if any(_is_vaguer(mention.node, other, known) for other in named_nodes):
            continue
        same = (
            f.node.id for f in result.findings if f.start < mention.end and mention.start < f.end
        )
        findings, kind = tuple(dict.fromkeys(same)), _kind(mention, known)
        problems.append(Problem(mention.node, "named", None, findings, (), kind=kind))
    problems.sort(key=lambda one: get_args(ProblemKind).index(one.kind))
    ordered = sorted(evidence, key=lambda path: -path.score)
    return replace(result, problems=tuple(problems), evidence=tuple(ordered))


def _is_vaguer(node: Node, other: Node, known: Diseases) -> bool:
    """Whether it only repeats the other with less detail, as "carcinoma" does "skin carcinoma"."""
    return set(node.name.split()) < set(other.name.split()) and known.related(node, other)


def _kind(mention: Mention, known: Diseases) -> ProblemKind:
    """The kind of a named disease that is not the best explanation of today's findings."""
    courses = known.courses(mention.node)
    if mention.historical:
        return "past" if courses and courses.isdisjoint(("chronic", "episodic")) else "chronic"
    return "chronic" if courses and courses.isdisjoint(("sudden", "acute")) else "presenting"


def _cite(path: Evidence, evidence: list[Evidence]) -> str:
    """The path's id among the evidence, to which it is added if it is new."""
    for known in evidence:
        if (known.text, known.score) == (path.text, path.score):
            return known.id
    evidence.append(replace(path, id=f"P{len(evidence) + 1}"))
    return evidence[-1].id


def _explanations(
    ranking: Diagnosis, rank: Rank, current: Collection[str], known: Diseases
) -> Iterator[tuple[Candidate, Diagnosis]]:
    """Pick the best disease, set aside what it explains, and rank the remaining findings again.

    A disease that the note names as current is preferred, unless the leader has a script: a
    script's score already counts its being named.
    """
    chosen: list[Node] = []
    for _ in range(_MOST_ROUNDS):
        others = [
            one
            for one in ranking.candidates
            if (one.explains or one.node.id in current) and one.node not in chosen
        ]
        if not others:
            return
        scripted = known.courses(others[0].node) is not None
        best = next((one for one in others if one.node.id in current and _recorded(one)), None)
        if scripted or best is None:
            best = others[0]
            repeats = scripted and any(known.related(best.node, one) for one in chosen)
            if repeats or not (
                best.node.id in current or _is_supported(best, scripted, first=not chosen)
            ):
                return
        chosen.append(best.node)
        # What is only inferred of a disease must not keep a better one off the list.
        accounted = best.explains if scripted else _recorded(best) or best.explains
        yield replace(best, explains=accounted), ranking
        if len(best.explains) + len(best.unexplained) - len(accounted) < _FEWEST_FINDINGS:
            return
        explained = {bearing.finding for bearing in accounted}
        left = (one for one in ranking.findings if one.node.id not in explained)
        ranking = rank([one for one in left if not (scripted and one.historical)])


def _recorded(candidate: Candidate) -> tuple[Bearing, ...]:
    return tuple(bearing for bearing in candidate.explains if bearing.how in _RECORDED)


def _is_supported(candidate: Candidate, scripted: bool, *, first: bool) -> bool:
    enough = len(_recorded(candidate)) >= _FEWEST_FINDINGS
    if first:
        by_script = scripted or "rarity" in candidate.terms
        support = sum(bearing.score for bearing in candidate.explains)
        plausible = candidate.probability >= _LEAST_PRESENTING and support >= _LEAST_SUPPORT
        return plausible or (not by_script and candidate.probability >= _LEAST_CATALOGUED)
    least = _LEAST_FURTHER_SCRIPT if scripted else _LEAST_PROBABILITY
    return enough and candidate.probability >= least
