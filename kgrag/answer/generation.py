"""One exchange with an LLM: compose the prompt, shrink it if need be, and check the reply."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from kgrag.answer.prompt.composer import Briefing, Prompt, compose
from kgrag.check.checker import Checker
from kgrag.check.markdown import Transcript, split_sentences
from kgrag.core.claim import Claim
from kgrag.core.narration import Narration
from kgrag.core.schema import Schema
from kgrag.llm.protocol import LLM, LLMError, PromptTooLong
from kgrag.llm.reply import Reply
from kgrag.statements.discourse import Segment

_SHRINKS = 3  # Each halves the prompt.


class StreamChecker:
    """Passes on each sentence once it is whole and checked.

    Nothing is passed on before the first supported sentence: until then, what looks like an
    answer may still turn out to be reasoning that had no opening tag.
    """

    def __init__(self, new_checker: Callable[[], Checker], narration: Narration) -> None:
        self._new_checker, self._narration = new_checker, narration
        self._start()

    def _start(self) -> None:
        self._checker = self._new_checker()
        self._transcript = Transcript(strict=self._narration.strict)
        self._seen: list[str] = []
        self._held: list[Claim] = []

    def check(self, reply: Reply) -> Transcript:
        """The whole reply, checked. A sentence that the length limit cut off is left out."""
        for text in reply:
            sentences = split_sentences(text)
            # A bracket may be the start of a citation for the sentence before it.
            pending = (
                2 if sentences and re.fullmatch(r"[\[(【][^\])】]*", sentences[-1].text) else 1
            )
            self._take(sentences, max(len(sentences) - pending, 0))
        sentences = split_sentences(reply.text)
        cut = reply.cut and len(sentences) > 1 and not re.search(r"[.!?。]\W*$", sentences[-1].text)
        self._take(sentences, len(sentences) - cut)
        self._release()
        return self._transcript

    def _take(self, sentences: Sequence[Segment], whole: int) -> None:
        if [sentence.text for sentence in sentences[: len(self._seen)]] != self._seen:
            self._start()
        for sentence in sentences[len(self._seen) : whole]:
            self._seen.append(sentence.text)
            self._held += self._transcript.add(sentence, self._checker.check(sentence))
            if any(claim.status == "supported" for claim in self._transcript.claims):
                self._release()

    def _release(self) -> None:
        held, self._held = self._held, []
        if self._narration.on_claim is not None:
            for claim in held:
                self._narration.on_claim(claim)


@dataclass(frozen=True)
class Generation:
    """A prompt and the LLM's checked reply. With no `text`, the graph's own wording is used."""

    prompt: Prompt | None = None
    text: str = ""
    claims: tuple[Claim, ...] = ()
    warnings: tuple[str, ...] = ()

    @property
    def prompt_text(self) -> str | None:
        """The prompt as `--show prompt` prints it."""
        return None if self.prompt is None else str(self.prompt)


def failure(error: LLMError) -> str:
    """The warning for an LLM that gave no usable reply."""
    cause = str(error) if str(error).endswith((".", "?")) else f"{error}."
    return f"The LLM failed, so this is the graph's own result: {cause}"


def generate(
    schema: Schema,
    llm: LLM | None,
    briefing: Briefing,
    narration: Narration,
    new_checker: Callable[[], Checker],
) -> Generation:
    """The LLM's checked wording; with no LLM, only the prompt. A failure becomes a warning."""
    prompt = compose(schema, briefing, narration, narration.budget)
    if llm is None:
        return Generation(prompt, warnings=_misfit(prompt, narration.budget))
    shrinks = 0
    while True:
        try:
            generated = _checked(
                Reply(llm, prompt.messages, narration.reply_tokens), new_checker, narration
            )
        except LLMError as error:
            retry = isinstance(error, PromptTooLong) and shrinks < _SHRINKS
            shorter = compose(schema, briefing, narration, prompt.tokens // 2) if retry else prompt
            if shorter.tokens >= prompt.tokens:
                return Generation(prompt, warnings=(failure(error),))
            prompt, shrinks = shorter, shrinks + 1
        else:
            shortened = ["The prompt was shortened to fit the LLM's window."] if shrinks else []
            warnings = *shortened, *_misfit(prompt, narration.budget), *generated.warnings
            return replace(generated, prompt=prompt, warnings=warnings)


def _checked(reply: Reply, new_checker: Callable[[], Checker], narration: Narration) -> Generation:
    transcript = StreamChecker(new_checker, narration).check(reply)
    claims, warnings = tuple(transcript.claims), (*reply.warnings, *transcript.warnings)
    if not claims:
        return Generation(warnings=(*warnings, "The LLM said nothing that the evidence supports."))
    if failed := sum(claim.failed for claim in claims):
        warnings += (
            f"The evidence does not support {failed} of the LLM's {len(claims)} sentences. "
            "They are marked; --strict removes them.",
        )
    return Generation(None, transcript.text, claims, warnings)


def _misfit(prompt: Prompt, budget: int) -> tuple[str, ...]:
    held, total = len(prompt.evidence), len(prompt.evidence) + prompt.left_out
    if prompt.tokens > budget:
        return (f"With a single fact the prompt takes about {prompt.tokens} tokens, not {budget}.",)
    if held < total:
        return (f"The prompt holds {held} of {total} facts; --budget sets its size.",)
    return ()
