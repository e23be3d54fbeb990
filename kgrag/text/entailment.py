"""Natural language inference: whether one text entails another, contradicts it, or neither."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

import numpy as np

from kgrag.core.errors import InputError, KgragError
from kgrag.text.cross_encoder import CrossEncoder, in_onnx
from kgrag.text.encoder import model_file

DEFAULT_MODELS = (
    "cross-encoder/nli-deberta-v3-xsmall",
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
)
SETTING = "KGRAG_ENTAILMENT"
"""The environment variable that names one model, or two with a comma between, or "none"."""
_ROLE = "entailment model"
_SCREEN = 0.05
_NO_MODEL = (
    "There is no entailment model, so claims were checked by their wording alone. That check is "
    "the stricter one: it does not support a paraphrase."
)
_ONE_MODEL = "Only the small entailment model judged, and it errs more often than the two together."

Label = Literal["entailment", "contradiction"]


class Inference(NamedTuple):
    """A model's probabilities for one pair. What is left of 1 is for "neutral"."""

    entailment: float
    contradiction: float


class EntailmentModel:
    """An NLI cross-encoder, named by its folder or its name on the Hugging Face hub."""

    def __init__(self, name: str) -> None:
        self._model = CrossEncoder(in_onnx(name, _ROLE), _ROLE)
        config = model_file(name, "config.json")
        labels = json.loads(config.read_bytes()).get("id2label", {}) if config else {}
        columns = {label.lower(): int(column) for column, label in labels.items()}
        if not columns.keys() >= set(Inference._fields):
            raise InputError(
                f"{name!r} is not an entailment model: its config.json has no labels "
                f"'entailment' and 'contradiction'. Try: {DEFAULT_MODELS[0]}"
            )
        self._columns = [columns[label] for label in Inference._fields]

    def infer(self, pairs: Sequence[tuple[str, str]]) -> list[Inference]:
        """The probabilities for each pair of a premise and a hypothesis."""
        logits = self._model.logits(pairs)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        shares = odds / odds.sum(axis=1, keepdims=True)
        return [Inference(*row) for row in shares[:, self._columns].tolist()]


class Cascade:
    """Two entailment models: a small one screens each pair, and a larger one confirms it.

    Each is loaded when it is first needed. One that was chosen by name and cannot be had is an
    `InputError`. A default one that cannot be had is a warning.

    Attributes:
        warnings: What the check lacked, so far.
    """

    def __init__(self) -> None:
        self._inferred: dict[tuple[EntailmentModel, str, str], Inference] = {}
        self.warnings: tuple[str, ...] = ()

    def is_ready(self) -> bool:
        """Whether there is any model."""
        if isinstance(model := _model(0), str):
            self.warnings = (f"{_NO_MODEL} {model}",)
        return not isinstance(model, str)

    def screens(self, premise: str, hypothesis: str, label: Label, least: float) -> bool:
        """Whether there is a first model, and it gives the label this probability."""
        if isinstance(first := _model(0), str):
            return False
        return self._probability(first, premise, hypothesis, label) >= least

    def holds(self, premise: str, hypothesis: str, label: Label, least: float) -> bool:
        """Whether the last model gives the label this probability, and the first allows it."""
        if not self.screens(premise, hypothesis, label, _SCREEN):
            return False
        if isinstance(last := _model(-1), str):
            self.warnings = (f"{_ONE_MODEL} {last}",)
            return self.screens(premise, hypothesis, label, least)
        return self._probability(last, premise, hypothesis, label) >= least

    def _probability(
        self, model: EntailmentModel, premise: str, hypothesis: str, label: Label
    ) -> float:
        if (key := (model, premise, hypothesis)) not in self._inferred:
            (self._inferred[key],) = model.infer([(premise, hypothesis)])
        return float(getattr(self._inferred[key], label))


def _model(place: int) -> EntailmentModel | str:
    """The first or last model that the user chose, else the default, or why there is none."""
    chosen = os.environ.get(SETTING, "").strip()
    if chosen.lower() == "none":
        return f"{SETTING} is 'none'."
    return _named(chosen.split(",")[place].strip()) if chosen else _default(DEFAULT_MODELS[place])


@cache
def _named(name: str) -> EntailmentModel:
    return EntailmentModel(name)


@cache
def _default(name: str) -> EntailmentModel | str:
    try:
        return _named(name)
    except KgragError as error:
        return str(error)
