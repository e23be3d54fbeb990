"""What kgrag needs of an LLM."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from kgrag.core.errors import KgragError
from kgrag.core.narration import Message


class LLMError(KgragError):
    """The LLM gave no usable reply. Callers go on without it, and warn."""


class PromptTooLong(LLMError):
    """The prompt does not fit the model's window. Send a shorter one, never the same."""


class Piece(NamedTuple):
    """A part of a reply. `finish` says why the model stopped, in the OpenAI protocol's words."""

    text: str = ""
    finish: str | None = None
    prompt_tokens: int | None = None
    reasoned: bool = False


class LLM(Protocol):
    """A chat model. `local` says that what it reads stays on this machine."""

    local: bool

    def generate(self, messages: Sequence[Message], max_tokens: int) -> Iterator[Piece]:
        """The most likely reply, as it is written. Failures are raised as `LLMError`."""
