"""What an LLM is told of the question and the patient. This is where notes are kept at home."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from kgrag.answer.glossing import language_name
from kgrag.answer.prompt.composer import Briefing
from kgrag.core.answer import Answer
from kgrag.core.diagnosis import Diagnosis
from kgrag.core.mention import Mention, Profile
from kgrag.core.narration import Narration
from kgrag.llm.quoting import inert, prompts, quoted

if TYPE_CHECKING:
    from kgrag.link.linker import Linker

# A note may take about a third of the budget, at some three characters a token.
_NOTE_CHARACTERS_PER_TOKEN = 1
_ALWAYS_WHOLE = 400  # Characters: a long question.
_CANDIDATES = 5
_REMARKS = {"absent": "but absent in the patient", "denied": "but present in the patient"}


def reads_as_note(question: str) -> bool:
    """Whether a question may be about a particular person. In doubt, it is."""
    rules = prompts()["note"]
    if len(question.split()) > rules["longest_question"] or "\n" in question.strip():
        return True
    statements = re.findall(r"\w{2}[.;!]\s+\w", question)
    return bool(statements) or any(re.search(p, question, re.I) for p in rules["patterns"])


class Briefer:
    """Prepares prompts for one LLM.

    Args:
        trusted: Whether the LLM may read a note's or a profile's own words.

    Attributes:
        warnings: What was kept from the LLM.
    """

    def __init__(self, linker: Linker, narration: Narration, *, trusted: bool) -> None:
        self._linker, self._narration, self._trusted = linker, narration, trusted
        self.warnings: list[str] = []

    def may_read(self, question: str) -> bool:
        """Whether the question may be sent as it was typed."""
        return self._trusted or not reads_as_note(question)

    def answer(
        self, result: Answer, question: str, options: Sequence[str], profile: Profile
    ) -> Briefing:
        """The briefing on a question and the graph's answer to it."""
        task = list(self._patient(profile))
        if self.may_read(question):
            task.append(f"Question: {quoted(self._shortened(question))}")
            task += [f"Option {n}: {quoted(option)}" for n, option in enumerate(options, 1)]
        else:
            self._withhold("The question reads as a note")
            task += _findings(self._linker.read(question).mentions, "The question names")
            asked = (f"({n}) {step.text}" for n, step in enumerate(result.steps, 1))
            task.append(f"Question: {quoted(' '.join(asked))}")
        task += _conclusion(result)
        named = {node for path in result.evidence for node in path.nodes}
        beyond = sum(node not in named for node in result.entities)
        return Briefing(result.evidence, tuple(task), self._style(profile), beyond=beyond)

    def diagnosis(self, result: Diagnosis, note: str | None) -> Briefing:
        """The briefing on a patient's first few candidates."""
        task = [*self._patient(result.profile), *_findings(result.findings, "Findings")]
        if note and self._trusted:
            task.append(f"Note: {quoted(self._shortened(note))}")
        elif note:
            self._withhold("The note stays on this machine")
        candidates = result.candidates[:_CANDIDATES]
        ranked = (f"{quoted(each.node.name)} {each.probability:.0%}" for each in candidates)
        task += [f"Candidates, best first: {'; '.join(ranked)}", prompts()["diagnosis"]]
        if result.urgent:
            named = ", ".join(quoted(each.node.name) for each in result.urgent)
            task.append(prompts()["urgent"].format(diseases=named))
        by_id = {path.id: path for path in result.evidence}
        evidence = dict.fromkeys(
            path
            for candidate in candidates
            for path in sorted(
                map(by_id.__getitem__, candidate.citations), key=lambda p: -abs(p.score)
            )
        )
        against = (bearing for candidate in candidates for bearing in candidate.against)
        remarks = {bearing.citation: _REMARKS[bearing.how] for bearing in against}
        roots = tuple(candidate.node for candidate in candidates)
        return Briefing(tuple(evidence), tuple(task), self._style(result.profile), remarks, roots)

    def _withhold(self, why: str) -> None:
        self.warnings.append(
            f"{why}: an LLM on another machine gets its linked concepts, "
            "and its words only with --send-text."
        )

    def _shortened(self, text: str) -> str:
        longest = max(self._narration.budget * _NOTE_CHARACTERS_PER_TOKEN, _ALWAYS_WHOLE)
        if len(text) <= longest:
            return text
        self.warnings.append(f"The prompt holds only the text's first {longest} characters.")
        return f"{text[:longest]}…"

    def _patient(self, profile: Profile) -> Iterator[str]:
        parts = [self._age(profile.age), profile.sex or ""]
        for label, items in (
            ("takes", profile.medicines),
            ("allergic to", profile.allergies),
            ("circumstances", profile.circumstances),
        ):
            said = list(items) if self._trusted else [n for i in items for n in self._concepts(i)]
            parts.append(f"{label} {', '.join(map(quoted, said))}" if said else "")
        if profile.circumstances and not self._trusted:
            self._withhold("The profile stays on this machine")
        if any(parts):
            yield f"Patient: {'; '.join(filter(None, parts))}"

    def _age(self, years: float | None) -> str:
        if years is None:
            return ""
        band = next(name for name, below in prompts()["ages"].items() if years < below)
        return f"{band}, aged {years:.3g}" if self._trusted else str(band)

    def _concepts(self, words: str) -> list[str]:
        mentions = self._linker.read(words).mentions if words.strip() else ()
        return [f"no {m.node.name}" if m.status == "absent" else m.node.name for m in mentions]

    def _style(self, profile: Profile) -> tuple[str, ...]:
        texts = prompts()
        style = [texts["audiences"][self._narration.audience]]
        if level := profile.reading_level:
            known = re.fullmatch(texts["reading_levels"].replace(" |", "|"), level, re.IGNORECASE)
            sent = level if known or self._trusted else "plain"
            style.append(texts["reading_level"].format(level=quoted(sent)))
        if language := self._narration.language:
            style.append(texts["language"].format(language=inert(language_name(language))))
        return tuple(filter(None, style))


def _findings(mentions: Iterable[Mention], label: str) -> Iterator[str]:
    """The nodes that a note names, by status. None of the note's own words is among them."""
    groups: dict[str, dict[str, None]] = {}
    for mention in mentions:
        whose = " in a relative" if mention.subject == "family" else ""
        groups.setdefault(mention.status + whose, {})[quoted(mention.node.name)] = None
    for status, names in groups.items():
        yield f"{label}, {status}: {', '.join(names)}"


def _conclusion(result: Answer) -> Iterator[str]:
    if result.conclusion == "unknown":
        yield "The facts do not settle the question: answer neither yes nor no."
    elif result.conclusion is not None:
        yield f"The verdict: {result.conclusion}."
    elif result.verdict is not None:
        yield f"The graph's verdict: {'yes' if result.verdict else 'no'}."
    elif result.choice is not None:
        yield f"The graph's choice: option {result.choice}."
    elif len(result.entities) > 1 and result.basis == "recorded":
        yield f"The graph records {len(result.entities)} answers."
    if result.plan is None:
        yield "The facts are only the nearest evidence. Say so if they do not answer the question."
    elif result.basis == "inferred":
        yield "The link is inferred, not recorded: state only the steps of the paths."
    elif result.basis == "absent":
        yield "The graph has no record of it, which does not make it false."
