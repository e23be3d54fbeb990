"""What kgrag needs of an LLM, and how a user names one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from kgrag.core.errors import InputError, KgragError
from kgrag.core.narration import Chat, Message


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


def open_llm(llm: str | Chat, model: str | None = None) -> LLM:
    """The LLM that a URL, "hf:MODEL" or a function stands for. Nothing is contacted yet."""
    return _named(llm.strip(), model) if isinstance(llm, str) else _Function(llm)


@lru_cache(maxsize=2)  # A batch loads its model, or opens its connection, once.
def _named(name: str, model: str | None) -> LLM:
    if name.lower().startswith(("http://", "https://")):
        from kgrag.llm.server import ServerLLM

        return ServerLLM(name, model)
    if name.startswith("hf:") and (chosen := name.removeprefix("hf:") or model):
        from kgrag.llm.in_process import TransformersLLM

        return TransformersLLM(chosen)
    raise InputError(
        f"{name!r} does not name an LLM. Give a server's URL, such as http://localhost:11434/v1, "
        "or hf: and a model on the Hugging Face Hub or in a folder."
    )


class _Function:
    def __init__(self, chat: Chat) -> None:
        self._chat = chat
        self.local = getattr(chat, "local", False) is True

    def generate(self, messages: Sequence[Message], max_tokens: int) -> Iterator[Piece]:
        try:
            reply = self._chat([dict(message) for message in messages])
            yield from map(Piece, [reply] if isinstance(reply, str) else reply)
        except LLMError:
            raise
        except Exception as error:  # The caller's code may raise anything.
            raise LLMError(f"{type(error).__name__}: {error}") from error
        yield Piece(finish="stop")
