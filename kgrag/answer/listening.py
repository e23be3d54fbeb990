"""Check an LLM's reply while it is being written."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from kgrag.answer.check.checker import Checker
from kgrag.answer.check.sentences import Sentence, split_sentences
from kgrag.answer.check.transcript import Transcript
from kgrag.core.claim import Claim
from kgrag.core.narration import Narration
from kgrag.llm.reply import Reply


class Listener:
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
        self._heard: list[str] = []
        self._held: list[Claim] = []

    def listen(self, reply: Reply) -> Transcript:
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

    def _take(self, sentences: Sequence[Sentence], whole: int) -> None:
        if [sentence.text for sentence in sentences[: len(self._heard)]] != self._heard:
            self._start()
        for sentence in sentences[len(self._heard) : whole]:
            self._heard.append(sentence.text)
            self._held += self._transcript.add(sentence, self._checker.check(sentence))
            if any(claim.status == "supported" for claim in self._transcript.claims):
                self._release()

    def _release(self) -> None:
        held, self._held = self._held, []
        if self._narration.on_claim is not None:
            for claim in held:
                self._narration.on_claim(claim)
