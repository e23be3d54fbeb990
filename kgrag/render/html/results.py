"""The body of the report on each kind of result but a diagnosis."""

from __future__ import annotations

from collections.abc import Sequence

from kgrag.core.claim import Claim
from kgrag.render.html.citing import citations, claim, evidence_list, provenance
from kgrag.render.html.markup import (
    Child,
    Data,
    badge,
    faint,
    folded,
    link,
    named,
    separated,
    table,
    tag,
)
from kgrag.render.html.picture import picture

_PREDICTION = "An inferred answer is a prediction, and not a recorded fact."


def answer(result: Data) -> Child:
    """The text with each claim's status, the whole answer set, the plan and the evidence."""
    entities, steps = result["entities"], result["steps"]
    plan = tag("ol", (tag("li", step["text"], " ", faint(f"{step['size']:,}")) for step in steps))
    listing = tag("p", separated(map(named, entities), "; "))
    return [
        checked_text(result["text"], result["claims"]),
        tag("p", result["basis"] and [badge(result["basis"]), " "], faint(result["reason"])),
        folded(f"All {len(entities):,} answers", listing) if len(entities) > 1 else None,
        folded("The plan", plan) if steps else None,
        _cited(result["evidence"]),
    ]


def checked_text(text: str, claims: Sequence[Data]) -> Child:
    """A text in which each sentence that is a claim has its status."""
    parts: list[Child] = []
    for checked in claims:
        # A claim that the text does not hold is shown all the same.
        before, found, after = text.partition(Claim(**checked).marked())
        parts.append([_paragraphs(before) if found else None, claim(checked)])
        text = after if found else text
    return [parts, _paragraphs(text)]


def ranking(result: Data) -> Child:
    """The answers with their scores, and their paths."""
    answers = result["answers"]
    if not answers:
        return [
            tag("p", "The graph records no path that supports an answer."),
            _cited(result["evidence"]),
        ]
    rows = (
        [
            str(rank),
            named(each["node"]),
            badge(each["basis"]),
            f"{each['score']:.2f}",
            f"{each['paths']:,}",
            [
                citations(each["citations"]),
                each["against"] and [" against:", citations(each["against"])],
            ],
        ]
        for rank, each in enumerate(answers, 1)
    )
    start = separated(map(named, result["sources"]))
    return [
        tag("p", "From ", start, result["relation"] and f", for '{result['relation']}'"),
        table(["#", "Answer", "Basis", "Score", "Paths", "Cited"], rows),
        tag("p", faint(_PREDICTION)) if any(a["basis"] == "inferred" for a in answers) else None,
        _cited(result["evidence"]),
    ]


def linking(result: Data) -> Child:
    """The mentions."""
    return mentions(result["mentions"]) if result["mentions"] else tag("p", "Nothing was linked.")


def mentions(found: Sequence[Data]) -> Child:
    """A table of mentions with their context."""
    rows = (
        [
            each["text"],
            named(each["node"]),
            each["node"]["type"],
            context(each),
            f"{each['score']:.2f}",
        ]
        for each in found
    )
    return table(["Words", "Concept", "Type", "Context", "Score"], rows)


def context(mention: Data) -> Child:
    """Whether the mention is present, whose it is, and whether it is past."""
    words = [mention["status"], *["relative"] * (mention["subject"] == "family")]
    return separated(map(badge, [*words, *["past"] * mention["historical"]]), " ")


def verification(result: Data) -> Child:
    """Each claim's status, and the evidence."""
    unsupported = any(checked["status"] == "unsupported" for checked in result["claims"])
    note = faint("Unsupported means not recorded, which may still be true.")
    return [
        [*map(claim, result["claims"])] or tag("p", "The text makes no claim."),
        tag("p", note) if unsupported else None,
        _cited(result["evidence"]),
    ]


def retrieval(result: Data) -> Child:
    """The passages."""
    passages = result["evidence"]
    return evidence_list(passages, len(passages)) if passages else tag("p", "No passage matches.")


def neighbourhood(result: Data) -> Child:
    """A node's card."""
    node = result["node"]
    groups = (
        folded(
            [group["text"], " ", faint(f"{len(group['neighbours']):,} of {group['total']:,}")],
            table(
                ["Neighbour", "Source"],
                ([named(n["node"]), faint(provenance(n["edge"]))] for n in group["neighbours"]),
            ),
        )
        for group in result["groups"]
    )
    return [
        tag("h2", named(node), " ", badge(node["type"])),
        tag("p", result["definition"]),
        tag("p", faint(separated(map(link, node["xrefs"])))),
        groups,
    ]


def _cited(evidence: Sequence[Data]) -> Child:
    return [tag("h2", "Evidence"), picture(evidence), evidence_list(evidence)] if evidence else None


def _paragraphs(text: str) -> Child:
    return [tag("p", line.strip()) for line in text.splitlines() if line.strip()]
