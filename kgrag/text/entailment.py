"""Natural language inference: whether one text entails another, contradicts it, or neither."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from kgrag.core.errors import InputError, KgragError
from kgrag.text.cross_encoder import CrossEncoder
from kgrag.text.encoder import model_file

DEFAULT_MODEL = "cross-encoder/nli-deberta-v3-xsmall"
SETTING = "KGRAG_ENTAILMENT"
"""The environment variable that names another model, or "none"."""


class Inference(NamedTuple):
    """A model's probabilities for one pair. What is left of 1 is for "neutral"."""

    entailment: float
    contradiction: float


class EntailmentModel:
    """An NLI cross-encoder, named by its folder or its name on the Hugging Face hub."""

    def __init__(self, name: str) -> None:
        self._model = CrossEncoder(name, "entailment model")
        config = model_file(name, "config.json")
        labels = json.loads(config.read_bytes()).get("id2label", {}) if config else {}
        columns = {label.lower(): int(column) for column, label in labels.items()}
        if not columns.keys() >= set(Inference._fields):
            raise InputError(
                f"{name!r} is not an entailment model: its config.json has no labels "
                f"'entailment' and 'contradiction'. Try: {DEFAULT_MODEL}"
            )
        self._columns = [columns[label] for label in Inference._fields]

    def infer(self, pairs: Sequence[tuple[str, str]]) -> list[Inference]:
        """The probabilities for each pair of a premise and a hypothesis."""
        if not pairs:
            return []
        logits = self._model.logits(pairs)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        shares = odds / odds.sum(axis=1, keepdims=True)
        return [Inference(*row) for row in shares[:, self._columns].tolist()]


def entailment_model() -> EntailmentModel | str:
    """The model that the user chose, else the default one, or the reason that there is none.

    A model that was chosen by name and cannot be had is an `InputError`.
    """
    chosen = os.environ.get(SETTING, "").strip()
    if chosen.lower() == "none":
        return f"{SETTING} is 'none'."
    return _named(chosen) if chosen else _default()


@cache
def _named(name: str) -> EntailmentModel:
    return EntailmentModel(name)


@cache
def _default() -> EntailmentModel | str:
    try:
        return _named(DEFAULT_MODEL)
    except KgragError as error:
        return str(error)
