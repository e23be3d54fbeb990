"""The words for figures, mentions, patients, answers and claims."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from kgrag.core.answer import Answer
from kgrag.core.claim import Claim, Verification
from kgrag.core.mention import Mention, Profile
from kgrag.core.ranking import Ranking

NOT_RECORDED = "not recorded"
NO_PATH = "The graph records no path that supports an answer."

_METHODS = {"entailment": "Judged by a model.", "wording": "Judged by its wording alone."}
_CLAIM_NOTES = {
    "unsupported": "Unsupported means not recorded, which may still be true.",
    "not checked": "A sentence that was not checked may be true or false.",
}
_CLAIM_LABELS = ("supported", "unsupported", "not checked", "contradicted", "uncited")
_COMMAND_LINE = re.compile(r"(?<![\w-])--[a-z][a-z-]+|\bkgrag (build|train|index|attach|info)\b")
# A sentence or a clause, with the spaces that follow it.
_SENTENCE = re.compile(r"[^\n]*?(?:[.;](?= |$) *|$)", re.MULTILINE)


def percent(share: float) -> str:
    """A share as a percentage, which is never rounded to 0% or 100%."""
    return "<1%" if share <= 0.005 else ">99%" if share >= 0.995 else f"{share:.0%}"


def signed(score: float) -> str:
    """A part of a score, with enough digits to show that it is not zero."""
    return f"{score:+.1f}" if abs(score) >= 0.1 else f"{score:+.2f}"


def counted(count: float, noun: str) -> str:
    """A number and its noun: "1 day", "2,000 days"."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def age(years: float) -> str:
    """An age in the unit that suits it."""
    if years < 1 / 6:
        return counted(round(years * 365.25), "day")
    return counted(round(years * 12), "month") if years < 2 else counted(int(years), "year")


def patient(profile: Profile) -> dict[str, str]:
    """What is known of the patient besides findings, under headings. Empty ones are left out."""
    days = profile.duration
    lines: dict[str, Iterable[Any]] = {
        "Age, sex": (
            profile.age is not None and age(profile.age),
            profile.sex,
            profile.pregnant and "pregnant",
        ),
        "Course": (
            days is not None and f"for {_duration(days)}",
            profile.onset and f"{profile.onset} onset",
            profile.episodic and "comes and goes",
        ),
        "Medicines": profile.medicines,
        "Allergies": profile.allergies,
    }
    joined = {heading: ", ".join(filter(None, parts)) for heading, parts in lines.items()}
    return {heading: words for heading, words in joined.items() if words}


def _duration(days: float) -> str:
    if days < 1 / 24:
        return counted(round(days * 24 * 60), "minute")
    return counted(round(days * 24), "hour") if days < 1 else age(days / 365.25)


def context(mention: Mention) -> list[str]:
    """Whether the mention is present, whose it is, and whether it is of the history."""
    words: list[str] = [mention.status]
    if mention.subject == "family":
        words.append("relative")
    if mention.historical:
        words.append("past")
    return words


def conclusion(answer: Answer) -> str | None:
    """The answer to a yes-or-no question. A missing edge is not a "no"."""
    if answer.conclusion in ("yes", "no"):
        return answer.conclusion
    if answer.verdict is False and answer.basis == "absent":
        return NOT_RECORDED
    return answer.conclusion


def basis(answer: Answer) -> str | None:
    """What the answer rests on."""
    return NOT_RECORDED if answer.basis == "absent" else answer.basis


def prediction_note(ranking: Ranking) -> str | None:
    """The caution that goes with inferred answers."""
    if any(answer.basis == "inferred" for answer in ranking.answers):
        return "An inferred answer is a prediction, and not a recorded fact."
    return None


def claim_remark(claim: Claim) -> str:
    """Why a claim has its status, and what judged it if that is less than exact."""
    return " ".join(filter(None, (claim.reason, _METHODS.get(claim.method or ""))))


def claim_counts(result: Verification) -> Mapping[str, int]:
    """How many claims have each label."""
    counts = Counter(claim.label for claim in result.claims)
    return {label: counts[label] for label in _CLAIM_LABELS if counts[label]}


def claim_notes(result: Verification) -> list[str]:
    """The cautions that go with the labels that occur."""
    return [_CLAIM_NOTES[label] for label in claim_counts(result) if label in _CLAIM_NOTES]


def sentences(text: str, claims: Iterable[Claim]) -> Iterator[str | Claim]:
    """A text's paragraphs, with each claim in its place. A claim not in the text is kept."""
    for claim in claims:
        before, found, after = text.partition(claim.marked())
        if found:
            yield from _paragraphs(before)
            text = after
        yield claim
    yield from _paragraphs(text)


def _paragraphs(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def without_hints(text: str) -> str:
    """The text without its advice for the command line, unless that is all that it says."""
    if not _COMMAND_LINE.search(text):
        return text
    kept = _SENTENCE.sub(lambda found: "" if _COMMAND_LINE.search(found[0]) else found[0], text)
    return re.sub(r"; *$", ".", kept, flags=re.MULTILINE).strip() or text


def result_without_hints(data: Mapping[str, Any]) -> dict[str, Any]:
    """A result's JSON, with `without_hints` applied to kgrag's own words in it."""
    # The text of checked claims is the user's own.
    own = ("reason", "coverage", "error", "text") if "route" in data else ("coverage", "error")
    changed: dict[str, Any] = {key: without_hints(data[key]) for key in own if data.get(key)}
    if "warnings" in data:
        changed["warnings"] = [without_hints(warning) for warning in data["warnings"]]
    return {**data, **changed}
