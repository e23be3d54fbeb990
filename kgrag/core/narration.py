"""How an LLM is asked to word a result."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from kgrag.core.claim import Claim
from kgrag.core.errors import InputError

Audience = Literal["clinician", "patient"]
Message: TypeAlias = dict[str, str]
"""A turn of a chat, with a `role` and its `content`."""
Chat: TypeAlias = Callable[[list[Message]], str | Iterable[str]]
"""A caller's own LLM: from a chat to the reply, whole or in pieces."""

DEFAULT_BUDGET = 1500
DEFAULT_REPLY_TOKENS = 2000
"""Together they fit Ollama's default window of 4,096 tokens, and leave room for some reasoning."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Narration:
    """Settings for wording an answer or a diagnosis.

    Attributes:
        llm: An OpenAI-compatible server's URL, "hf:MODEL", or a function. A function counts as
            another machine unless it has the attribute `local = True`.
        model: The model to ask a server for. Not needed if it serves only one.
        budget: The most tokens that the prompt may take.
        reply_tokens: The most that the reply may take, with any reasoning before it.
        strict: Leave out the sentences that the evidence does not support.
        send_text: Let an LLM on another machine read the words of a note or a profile.
        dry_run: Compose the result's `prompt`, and call no LLM.
        on_claim: Called with each of the LLM's sentences as soon as it has been checked.
    """

    llm: str | Chat | None = None
    model: str | None = None
    budget: int = DEFAULT_BUDGET
    reply_tokens: int = DEFAULT_REPLY_TOKENS
    audience: Audience = "clinician"
    language: str | None = None
    strict: bool = False
    send_text: bool = False
    dry_run: bool = False
    on_claim: Callable[[Claim], None] | None = None

    def __post_init__(self) -> None:
        if self.audience not in get_args(Audience):
            raise InputError(f"No audience {self.audience!r}. Choose clinician or patient.")
        if self.reply_tokens < 1:
            raise InputError(
                f"A reply cannot be limited to {self.reply_tokens} tokens. Give 1 or more."
            )
        if self.budget < 1:
            raise InputError(
                f"A budget of {self.budget} tokens holds nothing. Try {DEFAULT_BUDGET}."
            )
