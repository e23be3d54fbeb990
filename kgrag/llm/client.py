"""The LLM that a user names."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from kgrag.core.errors import InputError
from kgrag.core.narration import Chat, Message
from kgrag.llm.protocol import LLM, LLMError, Piece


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
