"""What a sentence adds to a relation: how often, by what action, and on whose word."""

from __future__ import annotations

from kgrag.check.facts import Found
from kgrag.check.predicates import Demand
from kgrag.check.statements import Statement
from kgrag.check.tags import Tag
from kgrag.check.vocabulary import rules
from kgrag.core.facts import Edge

_PERCENT_TOLERANCE = 5  # Prose rounds a frequency, and sources pool theirs.


def is_near(share: float | None, percent: Tag) -> bool:
    """Whether a share from 0 to 1 is about what a percentage, or a range of them, says."""
    low, high = min(percent.value) - _PERCENT_TOLERANCE, max(percent.value) + _PERCENT_TOLERANCE
    return share is not None and low <= share * 100 <= high


def overstatement(found: Found, statement: Statement, demand: Demand) -> str | None:
    """What the sentence adds to the relation that this edge does not bear out."""
    recorded_by = rules()["actions"].get(found.step.relation)
    if demand.actions and found.edge and recorded_by is not None:
        actions = [*recorded_by, *(found.edge.qualifiers.get("actions") or ())]
        if demand.actions.isdisjoint(actions):
            known = f" It records: {', '.join(actions)}." if actions else ""
            return f'The graph records the binding, but not the action "{demand.words}".{known}'
    share = found.share
    for tag in statement.qualifiers:
        if tag.kind == "source" and not (found.edge and _credits(found.edge, tag.value)):
            return f"{tag.value} is not among the sources of that edge."
        if tag.kind == "percent":
            holds = is_near(share, tag)
        elif tag.kind == "frequency" and not statement.negated:
            low, high, stated = tag.value
            holds = not stated if share is None else low <= share <= high
        else:
            continue
        if not holds:
            recorded = "no frequency" if share is None else f"a frequency of {share:.0%}"
            return f'It says "{tag.text}", and the graph records {recorded}.'
    return None


def _credits(edge: Edge, source: str) -> bool:
    def folded(text: str) -> str:
        return "".join(filter(str.isalnum, text.lower()))

    exact = (*edge.publications, *edge.urls, *edge.dates.values())
    named = any(name.lower().startswith(source.lower()) for name in edge.sources)
    return named or folded(source) in map(folded, exact)
