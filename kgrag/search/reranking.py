"""A cross-encoder, which reads a query and a passage together, and its say in the order."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kgrag.core.errors import InputError, import_extra
from kgrag.search.corpus import encoded_text
from kgrag.search.relevance import Hit
from kgrag.text.encoder import Forward, model_file, open_onnx

DEFAULT_RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
RERANKED = 20
"""How many of the best passages the cross-encoder reads."""
_LONGEST = 384
_WEIGHT = 0.5


class CrossEncoder:
    """A model named by its folder or its name on the Hugging Face hub. ONNX needs no torch."""

    def __init__(self, name: str) -> None:
        vocabulary = model_file(name, "tokenizer.json")
        model = vocabulary and (
            model_file(name, "onnx/model.onnx") or model_file(name, "model.onnx")
        )
        if model and vocabulary:
            self._tokenizer, self._forward = open_onnx(model, vocabulary)
        elif model_file(name, "config.json"):
            self._tokenizer, self._forward = _open_torch(name)
        else:
            raise InputError(
                f"The re-ranker {name!r} could not be found or downloaded. Give a cross-encoder's "
                "name on huggingface.co, or a folder that holds one."
            )
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_LONGEST)

    def scores(self, query: str, texts: Sequence[str]) -> NDArray[np.float32]:
        """The model's logit for each text, read by itself so that no batch can change it."""
        pairs = (self._tokenizer.encode(query, text) for text in texts)
        logits = (
            self._forward(np.array([pair.ids], np.int64), np.array([pair.type_ids], np.int64))
            for pair in pairs
        )
        return np.array([each.ravel()[-1] for each in logits], np.float32)


@cache
def load_reranker(name: str) -> CrossEncoder:
    """The cross-encoder of this name, or an `InputError`."""
    return CrossEncoder(name)


def reranked(query: str, hits: Sequence[Hit], model: CrossEncoder) -> list[Hit]:
    """The hits, with the model's opinion of the first few added to their scores."""
    first = [hit.passage for hit in hits[:RERANKED]]
    if len(first) < 2:
        return list(hits)
    logits = model.scores(query, [encoded_text(each.title, each.text) for each in first])
    bonuses = _WEIGHT * (logits - logits.min()) / (np.ptp(logits) or 1)
    raised = [
        replace(hit, passage=replace(hit.passage, score=hit.passage.score + bonus))
        for hit, bonus in zip(hits, bonuses.tolist(), strict=False)
    ]
    return [*sorted(raised, key=lambda hit: -round(hit.passage.score, 4)), *hits[RERANKED:]]


def _open_torch(name: str) -> tuple[Any, Forward]:
    torch = import_extra("torch", "transformers")
    transformers = import_extra("transformers", "transformers")
    transformers.logging.disable_progress_bar()
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        model, report = transformers.AutoModelForSequenceClassification.from_pretrained(
            name, output_loading_info=True
        )
    except (OSError, ValueError) as error:
        raise InputError(f"The re-ranker {name!r} could not be loaded: {error}") from error
    if report["missing_keys"]:
        raise InputError(f"{name!r} is not a cross-encoder. Try: {DEFAULT_RERANKER}")
    segmented = "token_type_ids" in tokenizer.model_input_names

    def forward(ids: NDArray[np.int64], segments: NDArray[np.int64]) -> NDArray[np.float32]:
        given = {"token_type_ids": torch.from_numpy(segments)} if segmented else {}
        with torch.inference_mode():
            return np.asarray(model(torch.from_numpy(ids), **given).logits.float().numpy())

    return tokenizer.backend_tokenizer, forward
