"""Passages embedded in a second, beside the same ONNX model run in sorted batches of 8.

python -m benchmarks.embedding
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Callable, Sequence

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from benchmarks.datasets import read_jsonl
from kgrag.ingest.embedding import _SAVED_EVERY
from kgrag.search.chunking import passages
from kgrag.search.dense import TEXT_ENCODER
from kgrag.text.encoder import model_file, named_encoder

ROUNDS = 3


def peer() -> Callable[[Sequence[str]], object]:
    name = TEXT_ENCODER.removesuffix(":int8")
    onnxruntime.disable_telemetry_events()
    session = onnxruntime.InferenceSession(model_file(name, "onnx/model_quantized.onnx"))
    tokenizer = Tokenizer.from_file(str(model_file(name, "tokenizer.json")))
    tokenizer.enable_truncation(256)
    tokenizer.enable_padding()

    def encode(texts: Sequence[str]) -> object:
        ordered, vectors = sorted(texts, key=len), []
        for first in range(0, len(ordered), 8):
            batch = tokenizer.encode_batch(ordered[first : first + 8])
            ids = np.array([each.ids for each in batch])
            mask = np.array([each.attention_mask for each in batch])
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
            vectors.append((session.run(None, inputs)[0] * mask[..., None]).sum(axis=1))
        return vectors

    return encode


def ours(texts: Sequence[str]) -> object:
    """In the portions that `kgrag index` takes."""
    encoder = named_encoder(TEXT_ENCODER)
    return [
        encoder.encode(texts[at : at + _SAVED_EVERY]) for at in range(0, len(texts), _SAVED_EVERY)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passages", type=int, default=400)
    wanted = parser.parse_args().passages
    pages = read_jsonl("text", "medquad.jsonl.gz")
    answers = [pair["answer"] for page in pages for pair in page["qa"] if pair.get("answer")]
    texts = [text[a:b] for text in answers[::40] for a, b in passages(text)][:wanted]
    runners = {"kgrag": ours, "sorted batches of 8": peer()}
    seconds: dict[str, list[float]] = {name: [] for name in runners}
    for _ in range(ROUNDS + 1):
        for name, run in runners.items():
            start = time.perf_counter()
            run(texts)
            seconds[name].append(time.perf_counter() - start)
    for name, taken in seconds.items():
        print(f"{name}: {len(texts) / np.median(taken[1:]):.1f} passages a second")


if __name__ == "__main__":
    main()
