"""An LLM's reply without its reasoning, and what was amiss with it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from kgrag.core.narration import Message
from kgrag.llm.protocol import LLM, LLMError, PromptTooLong
from kgrag.llm.tokens import count_chat

_TAGS = "think|thinking|thought|reasoning"
_OPENING = re.compile(rf"<(?:{_TAGS})>|\[THINK\]", re.IGNORECASE)
_CLOSING = re.compile(rf"</(?:{_TAGS})>|\[/THINK\]", re.IGNORECASE)
_PAIRED = re.compile(rf"(?:{_OPENING.pattern}).*?(?:{_CLOSING.pattern})", re.IGNORECASE | re.DOTALL)
# Our estimate runs up to about half above a large vocabulary's count. Beyond that, text was lost.
_CUT_PROMPT_SHARE = 0.5


def without_reasoning(text: str) -> str:
    """The answer in a reply whose think tags are paired, closing only, or unclosed."""
    after_closing = _CLOSING.split(_PAIRED.sub("", text))[-1]
    return _OPENING.split(after_closing)[0].lstrip()


class Reply:
    """One exchange with an LLM.

    Iterating yields the whole answer so far, each time it changes. It can also shrink: a closing
    think tag shows that all before it was reasoning.

    Attributes:
        text: The answer so far.
        cut: Whether the server said that it had stopped the model.
        warnings: Complete once the iteration has ended.
    """

    def __init__(self, llm: LLM, messages: Sequence[Message], max_tokens: int) -> None:
        self._llm, self._messages, self._max_tokens = llm, messages, max_tokens
        self.text = ""
        self.cut = False
        self.warnings: list[str] = []

    def __iter__(self) -> Iterator[str]:
        written, finish, read, reasoned = "", None, None, False
        for piece in self._llm.generate(self._messages, self._max_tokens):
            written += piece.text
            finish, read = piece.finish or finish, piece.prompt_tokens or read
            reasoned |= piece.reasoned
            if piece.text and (answer := without_reasoning(written)) != self.text:
                self.text = answer
                yield answer
        if not self.text.strip():
            raise _no_answer(reasoned or bool(written.strip()), finish, self._max_tokens)
        self.cut = finish in ("length", "content_filter")
        self._warn(finish, read)

    def read(self) -> str:
        """Wait for the whole answer."""
        for _ in self:
            pass
        return self.text

    def _warn(self, finish: str | None, read: int | None) -> None:
        if finish == "length":
            self.warnings.append("The LLM's answer was cut short at its length limit.")
        elif finish == "content_filter":
            self.warnings.append("The server's content filter cut the LLM's answer short.")
        elif finish is None:
            self.warnings.append("The LLM's reply ended with no finish reason, and may be cut.")
        sent = count_chat(self._messages)
        if read is not None and read < sent * _CUT_PROMPT_SHARE:
            self.warnings.append(
                f"The server read {read} tokens of a prompt of about {sent}, so it may have cut "
                "the evidence. Lower --budget, or widen the model's context window."
            )


def _no_answer(reasoned: bool, finish: str | None, max_tokens: int) -> LLMError:
    if finish == "length":  # OpenAI's reasoning models show none of what they spent it on.
        return LLMError(
            f"it spent its {max_tokens:,} tokens on reasoning and gave no answer; "
            "allow more with --reply-tokens"
        )
    if reasoned:
        return LLMError("it gave its reasoning and no answer")
    if finish == "content_filter":
        return LLMError("the server's content filter withheld the reply")
    # This is how LM Studio reports a prompt that overflows.
    return PromptTooLong("its reply was empty")


def json_in(text: str) -> Any:
    """The first JSON object or array in a reply, whatever prose or code fence is around it.

    Raises:
        ValueError: If it has none.
    """
    decoder = json.JSONDecoder()
    for bracket in re.finditer(r"\{|\[(?=\s*[\[{\"\]])", text):
        try:
            return decoder.raw_decode(text, bracket.start())[0]
        except (ValueError, RecursionError):
            continue
    raise ValueError("The reply holds no JSON.")
