"""Match an unknown word to a relation of the user's own graph, with the text encoder."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from kgrag.graph.store import Store
from kgrag.plan.costs import COSTS
from kgrag.plan.vocabulary import Sense, senses_of
from kgrag.text.encoder import Encoder, Vectors, load_encoder

# Below this, MiniLM's nearest phrase is often not what was meant: "hurt" is 0.60 from "heal".
_SIMILAR = 0.65


class Paraphraser:
    """Compares a word with the phrases of the relations that are known by their names alone."""

    def __init__(self, store: Store) -> None:
        self._store, self._schema = store, store.schema

    def senses(self, words: str) -> tuple[Sense, ...]:
        """The user's own relations that have a phrase much like these words."""
        if not self._phrases or self._encoder is None:
            return ()
        similarity = self._vectors @ self._encoder.encode([words.lower()])[0]
        senses: dict[str, Sense] = {}
        for row in np.argsort(-similarity, kind="stable"):
            if similarity[row] < _SIMILAR:
                break
            sense = self._phrases[row][1]
            cost = round(COSTS.nearest + float(similarity.max() - similarity[row]), 2)
            senses.setdefault(sense.relation, sense._replace(cost=cost, nearest=True))
        return tuple(senses.values())

    @cached_property
    def _encoder(self) -> Encoder | None:
        return load_encoder(self._store.manifest.encoder)

    @cached_property
    def _phrases(self) -> list[tuple[str, Sense]]:
        """The phrases of the relations that are known by their names alone."""
        relations = map(self._schema.relation, sorted({s.relation for s in self._schema.steps}))
        return [
            (phrase, sense)
            for relation in relations
            if relation.phrases == (relation.forward,) and not relation.biolink
            for phrase, sense in senses_of(self._schema, relation)
            if sense.outright
        ]

    @cached_property
    def _vectors(self) -> Vectors:
        assert self._encoder is not None
        return self._encoder.encode([phrase for phrase, _ in self._phrases])
