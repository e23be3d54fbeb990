"""Relations for wording that the schema lacks, by the encoder."""

from __future__ import annotations

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from kgrag.core.encoder import Encoder, load_encoder
from kgrag.graph.store import Store
from kgrag.plan.vocabulary import Sense, senses_of

# Below this, MiniLM's nearest phrase is often not what was meant: "hurt" is 0.60 from "heal".
_SIMILAR = 0.65
_COST = 0.3


class Paraphraser:
    """Compares words with the phrases of one graph's relations."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def senses(self, words: str) -> tuple[Sense, ...]:
        """The relations that have a phrase much like these words. None without the encoder."""
        if self._encoder is None or not self._phrases:
            return ()
        similarity = self._vectors @ self._encoder.encode([words.lower()])[0]
        senses: dict[str, Sense] = {}
        for row in np.argsort(-similarity, kind="stable"):
            if similarity[row] < _SIMILAR:
                break
            for sense in self._phrases[self._texts[row]]:
                cost = round(_COST + float(similarity.max() - similarity[row]), 2)
                senses.setdefault(sense.relation, sense._replace(cost=cost, nearest=True))
        return tuple(senses.values())

    @cached_property
    def _encoder(self) -> Encoder | None:
        return load_encoder(self._store.manifest.encoder)

    @cached_property
    def _phrases(self) -> dict[str, list[Sense]]:
        schema = self._store.schema
        phrases: dict[str, list[Sense]] = {}
        for name in sorted({step.relation for step in schema.steps}):
            for phrase, sense in senses_of(schema, schema.relation(name)):
                if sense.outright or sense.nearest:
                    phrases.setdefault(phrase.replace("-", ""), []).append(sense)
        return phrases

    @cached_property
    def _texts(self) -> list[str]:
        return list(self._phrases)

    @cached_property
    def _vectors(self) -> NDArray[np.float32]:
        assert self._encoder is not None
        return self._encoder.encode(self._texts)
