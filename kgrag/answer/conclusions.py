"""What a person may take away from an answer, by the judge that `verify` uses."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kgrag.answer.quoting import inert_citations
from kgrag.answer.verdicts import UNSETTLED
from kgrag.core.answer import Answer, Conclusion, Route
from kgrag.core.claim import Claim, Judgement
from kgrag.core.evidence import Evidence
from kgrag.core.passage import Passage
from kgrag.core.plan import Choose
from kgrag.graph.store import Store
from kgrag.link.linker import Linker
from kgrag.statements.prose import is_first_person, is_yes_no
from kgrag.text.assertion import assertion
from kgrag.text.sentences import sentence_texts
from kgrag.text.tokens import fold, token_texts

_LEADS = {  # By whether the question is of a denial, and whether the answer is only implied.
    (False, False): {"yes": "Yes.", "no": "No."},
    (False, True): {"yes": "Probably yes.", "no": "Probably not."},
    (True, False): {"yes": "That is so.", "no": "That is not so."},
    (True, True): {"yes": "That is probably so.", "no": "That is probably not so."},
}
_IMPLIED = "The cited passage implies this answer, and does not state it."
_IN_GENERAL = "The evidence is about people in general, and not about one person's case."
_WITH_PATHS: dict[Route, Route] = {
    "none": "graph",
    "graph": "graph",
    "text": "both",
    "both": "both",
}
_MOST_DISPUTES = 3


def concluded(store: Store, linker: Linker, question: str, answer: Answer) -> Answer:
    """The answer with its conclusion if yes or no would answer, and with what passages dispute."""
    passages = [item for item in answer.evidence if isinstance(item, Passage) and not item.nodes]
    if isinstance(answer.plan, Choose) or (answer.conclusion is None and not is_yes_no(question)):
        return _with_conflicts(answer, list(_disputes(store, linker, answer, passages)))
    from kgrag.check.verifying import judge

    paths = sum(not isinstance(item, Passage) for item in answer.evidence)
    judgement = judge(store, linker, question, passages, first=paths + 1)
    conclusion = _conclusion(answer, judgement)
    if conclusion not in ("unknown", answer.conclusion):
        answer = _with_grounds(answer, judgement)
    if conclusion != "unknown" and any(map(is_first_person, sentence_texts(question))):
        text, warnings = f"{_IN_GENERAL} {answer.text}", (*answer.warnings, _IN_GENERAL)
        answer, conclusion = replace(answer, text=text, warnings=warnings), "unknown"
    leads = _LEADS[assertion(token_texts(judgement.claim.text)).negated, judgement.implied]
    implied = [_IMPLIED] if judgement.implied else []
    caveats = [caveat for caveat in judgement.caveats if caveat not in answer.text]
    answer = replace(
        answer,
        text="\n".join([f"{leads.get(conclusion, '')} {answer.text}".lstrip(), *caveats]),
        conclusion=conclusion,
        warnings=(*answer.warnings, *implied, *judgement.warnings),
    )
    return _with_conflicts(answer, [judgement.conflict] if judgement.conflict else [])


def _conclusion(answer: Answer, judgement: Judgement) -> Conclusion:
    """The judge's, unless it cannot read a question that a plan answers with no reservation."""
    unjudged = judgement.claim.method is None and not judgement.conflict
    if judgement.conclusion == "unknown" and unjudged and not answer.warnings:
        return answer.conclusion or "unknown"
    return judgement.conclusion


def _with_grounds(answer: Answer, judgement: Judgement) -> Answer:
    """The answer, led by the edges and the sentences that settled it."""
    held = {item.edges: item for item in answer.evidence if item.edges}
    paths = [held.get(p.edges, p) for p in judgement.evidence if not isinstance(p, Passage)]
    lines = {f"{inert_citations(path.text)[:-1]} [{path.id}].": path.id for path in paths}
    lines |= {f'"{inert_citations(words)}" [{id_}]': id_ for id_, words in judgement.quotes}
    claims = [Claim(line, (id_,), "supported") for line, id_ in lines.items()]
    # With no plan, a line that cites nothing only says that there is no answer.
    rest = answer.text.split("\n")
    idle = (
        []
        if answer.plan
        else [r for r in rest if not any(f"[{e.id}]" in r for e in answer.evidence)]
    )
    # Where the judge found edges that the plan did not, its reason says how they differ.
    overruled = answer.basis == "absent" and bool(paths) and answer.route == "graph"
    repeated = tuple(f" [{path.id}]" for path in paths)
    rest = [
        r
        for r in rest
        if not (overruled or r in (UNSETTLED, *idle) or r.rstrip(".").endswith(repeated))
    ]
    # Of a passage, the reason only repeats the quotation.
    reason = [judgement.claim.reason] if judgement.claim.reason and not judgement.quotes else []
    added = [path for path in paths if path not in answer.evidence]
    return replace(
        answer,
        text="\n".join(dict.fromkeys([*lines, *reason, *rest])),
        route=_WITH_PATHS[answer.route] if added else answer.route,
        evidence=(*answer.evidence, *added),
        warnings=tuple(w for w in answer.warnings if not (paths and any(w in r for r in idle))),
        claims=tuple(dict.fromkeys([*claims, *answer.claims])),
    )


def _disputes(
    store: Store, linker: Linker, answer: Answer, passages: Sequence[Passage]
) -> Iterator[str]:
    """How the passages differ from the edges of a list. Only a denial with both names is judged."""
    denials = [
        (passage, fold(sentence))
        for passage in passages
        for sentence in sentence_texts(passage.text)
        if assertion(token_texts(sentence)).negated
    ]
    suspects = [
        (fact, passage)
        for fact in answer.evidence
        for passage, sentence in denials
        if _is_fact(fact) and all(fold(node.name) in sentence for node in fact.nodes)
    ]
    for fact, passage in [*dict.fromkeys(suspects)][:_MOST_DISPUTES]:
        from kgrag.check.verifying import judge

        if judge(store, linker, fact.text, [passage]).conflict:
            yield f"[{passage.id}] speaks against [{fact.id}]: {inert_citations(fact.text)}"


def _is_fact(item: Evidence) -> bool:
    return len(item.edges) == 1 and item.score > 0 and not isinstance(item, Passage)


def _with_conflicts(answer: Answer, conflicts: Sequence[str]) -> Answer:
    said = [f"The graph and the corpus disagree. {conflict}" for conflict in conflicts]
    return replace(answer, text="\n".join([answer.text, *said]), warnings=(*answer.warnings, *said))
