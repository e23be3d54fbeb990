"""A Hugging Face model that runs in this process."""

from __future__ import annotations

import threading
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from kgrag.core import progress
from kgrag.core.errors import KgragError, import_extra
from kgrag.core.narration import Message
from kgrag.llm.protocol import LLMError, Piece, PromptTooLong

_SHORTEST_REPLY = 64


class TransformersLLM:
    """An `LLM` from the Hub or a folder, loaded at first use. No code of the model's is run."""

    local = True

    def __init__(self, name: str) -> None:
        self._name = name
        self._loaded: tuple[Any, Any] | LLMError | None = None
        self._lock = threading.Lock()

    def generate(self, messages: Sequence[Message], max_tokens: int) -> Iterator[Piece]:
        tokenizer, model = self._parts()
        prompt = _encode(tokenizer, messages).to(model.device)
        length = prompt["input_ids"].shape[1]
        window = getattr(model.config, "max_position_embeddings", None) or length + max_tokens
        room = min(max_tokens, window - length)
        if room < min(max_tokens, _SHORTEST_REPLY):
            raise PromptTooLong(f"{length} tokens leave no room in a context window of {window}")
        written = yield from _stream(tokenizer, model, prompt, room)
        yield Piece(finish="length" if written - length >= room else "stop", prompt_tokens=length)

    def _parts(self) -> tuple[Any, Any]:
        with self._lock:
            if self._loaded is None:
                try:
                    self._loaded = _load(self._name)
                except (KgragError, OSError, ValueError, ImportError, RuntimeError) as error:
                    cause = str(error).strip().partition("\n")[0].rstrip(".")
                    self._loaded = LLMError(f"{self._name} could not be loaded: {cause}")
        if isinstance(self._loaded, LLMError):
            raise self._loaded
        return self._loaded


def _load(name: str) -> tuple[Any, Any]:
    torch = import_extra("torch", "transformers")
    transformers = import_extra("transformers", "transformers")
    # Half precision is emulated on most CPUs, and several times slower.
    device, dtype = ("cuda", "auto") if torch.cuda.is_available() else ("cpu", torch.float32)
    transformers.logging.disable_progress_bar()  # The caller's own display shows the wait.
    with progress.task(f"Loading {name}"):
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        model = transformers.AutoModelForCausalLM.from_pretrained(
            name, dtype=dtype, use_safetensors=True, trust_remote_code=False
        )
    return tokenizer, model.to(device)


def _encode(tokenizer: Any, messages: Sequence[Message]) -> Any:
    turns = [dict(message) for message in messages]
    for turn in turns:  # Text that spells a special token must not end its turn.
        for token in tokenizer.all_special_tokens:
            turn["content"] = turn["content"].replace(token, " ")
    if tokenizer.chat_template is None:
        text = "\n\n".join(turn["content"] for turn in turns) + "\n\nAnswer:"
        return tokenizer(text, return_tensors="pt")
    settings = {"add_generation_prompt": True, "return_dict": True, "return_tensors": "pt"}
    if "System role not supported" in str(tokenizer.chat_template) and turns[0]["role"] == "system":
        system, first, *rest = turns
        turns = [{**first, "content": f"{system['content']}\n\n{first['content']}"}, *rest]
    return tokenizer.apply_chat_template(turns, **settings)


def _stream(tokenizer: Any, model: Any, prompt: Any, room: int) -> Generator[Piece, None, int]:
    """Yield the text as it is written, and return the length of prompt and reply in tokens."""
    import transformers

    streamer = transformers.TextIteratorStreamer(
        tokenizer, skip_prompt=True, skip_special_tokens=True
    )
    abandoned = threading.Event()

    def write() -> int:
        try:
            tokens = model.generate(
                **prompt,
                max_new_tokens=room,
                do_sample=False,
                streamer=streamer,
                stopping_criteria=[lambda *_, **__: abandoned.is_set()],
            )
            return int(tokens.shape[1])
        except Exception as error:  # Out of memory, mostly; each backend has its own type.
            streamer.end()
            raise LLMError(f"the model failed: {error}") from error

    with ThreadPoolExecutor(1) as writer:
        writing = writer.submit(write)
        try:
            yield from map(Piece, streamer)
        finally:
            abandoned.set()
        return writing.result()
