"""Cross-encoders: models that read two texts together, and score the pair."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from kgrag.core.errors import InputError, import_extra
from kgrag.text.encoder import model_file, open_onnx

Logits: TypeAlias = NDArray[np.float32]
_Classify: TypeAlias = Callable[[Sequence[Any]], Logits]
"""From the tokenizer's encodings to a row of logits for each."""

_LONGEST = 384


class CrossEncoder:
    """A model named by its folder or its name on the Hugging Face hub. ONNX needs no torch.

    Args:
        role: What errors call the model, such as "re-ranker".
    """

    def __init__(self, name: str, role: str = "re-ranker") -> None:
        vocabulary = model_file(name, "tokenizer.json")
        model = vocabulary and (
            model_file(name, "onnx/model.onnx") or model_file(name, "model.onnx")
        )
        if model and vocabulary:
            self._tokenizer, forward = open_onnx(model, vocabulary)
            self._classify: _Classify = lambda pairs: np.concatenate(
                [
                    forward(np.array([p.ids], np.int64), np.array([p.type_ids], np.int64))
                    for p in pairs
                ]
            )
        elif model_file(name, "config.json"):
            self._tokenizer, self._classify = _open_torch(name, role)
        else:
            raise InputError(
                f"The {role} {name!r} could not be found or downloaded. Give a cross-encoder's "
                "name on huggingface.co, or a folder that holds one."
            )
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_LONGEST)

    def logits(self, pairs: Sequence[tuple[str, str]]) -> Logits:
        """The model's output for one pair or more, of shape (pairs, labels)."""
        storable = ([text.encode(errors="replace").decode() for text in pair] for pair in pairs)
        return self._classify([self._tokenizer.encode(*pair) for pair in storable])

    def scores(self, query: str, texts: Sequence[str]) -> Logits:
        """The last logit for each text, read by itself so that no batch can change it."""
        return np.array([self.logits([(query, text)])[0, -1] for text in texts], np.float32)


def _open_torch(name: str, role: str) -> tuple[Any, _Classify]:
    torch = import_extra("torch", "transformers")
    transformers = import_extra("transformers", "transformers")
    transformers.logging.disable_progress_bar()
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        model, report = transformers.AutoModelForSequenceClassification.from_pretrained(
            name, output_loading_info=True, dtype=torch.float32
        )
    except (OSError, ValueError) as error:
        raise InputError(f"The {role} {name!r} could not be loaded: {error}") from error
    if report["missing_keys"]:
        raise InputError(f"{name!r} is not a cross-encoder, so it cannot be the {role}.")
    fields = {"input_ids": "ids", "token_type_ids": "type_ids", "attention_mask": "attention_mask"}

    def classify(pairs: Sequence[Any]) -> Logits:
        for pair in pairs:
            pair.pad(max(map(len, pairs)), pad_id=tokenizer.pad_token_id)
        inputs = {
            name: torch.tensor([getattr(pair, fields[name]) for pair in pairs])
            for name in tokenizer.model_input_names
        }
        with torch.inference_mode():
            return np.asarray(model(**inputs).logits.numpy())

    return tokenizer.backend_tokenizer, classify
