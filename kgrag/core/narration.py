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
"""With the reply, this fits the 2,048-token window of the smallest models in use."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Narration:
    """Settings for wording an answer or a diagnosis.

    Attributes:
        llm: An OpenAI-compatible server's URL, "hf:MODEL", or a function. A function counts as
            another machine unless it has the attribute `local = True`.
        model: The model to ask a server for. Not needed if it serves only one.
        budget: The most tokens that the prompt may take.
        strict: Leave out the sentences that the evidence does not support.
        send_text: Let an LLM on another machine read the words of a note or a profile.
        dry_run: Compose the result's `prompt`, and call no LLM.
        on_claim: Called with each of the LLM's sentences as soon as it has been checked.
    """

    llm: str | Chat | None = None
    model: str | None = None
    budget: int = DEFAULT_BUDGET
    audience: Audience = "clinician"
    language: str | None = None
    strict: bool = False
    send_text: bool = False
    dry_run: bool = False
    on_claim: Callable[[Claim], None] | None = None

    def __post_init__(self) -> None:
        if self.audience not in get_args(Audience):
            raise InputError(f"No audience {self.audience!r}. Choose clinician or patient.")
        if self.budget < 1:
            raise InputError(
                f"A budget of {self.budget} tokens holds nothing. Try {DEFAULT_BUDGET}."
            )
