"""Relations for wording that the vocabulary lacks, by the encoder."""

from __future__ import annotations

import hashlib
from collections.abc import Collection, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np

from kgrag.core.facts import Step
from kgrag.core.settings import shipped_yaml
from kgrag.graph import columns
from kgrag.graph.store import Store, derived
from kgrag.plan.tags import Tag
from kgrag.plan.vocabulary import Sense, senses_of
from kgrag.text.encoder import Encoder, Vectors, load_encoder

# Below this, MiniLM's nearest phrase is often not what was meant: "hurt" is 0.60 from "heal".
_SIMILAR = 0.65
_COST = 0.3
# A regression's scores are near 1 for the right label and 0 for others. Both were chosen by
# leaving out each example in turn.
_RIDGE = 0.3
_MARGIN = 0.2


@cache
def examples() -> Mapping[str, Any]:
    """The contents of `ontologies/paraphrases.yaml`."""
    return dict(shipped_yaml("paraphrases.yaml"))


class Paraphraser:
    """Compares a question with the examples, or a word with the phrases of a user's relations."""

    def __init__(self, store: Store) -> None:
        self._store, self._schema = store, store.schema

    def relation(self, question: str, tags: Sequence[Tag]) -> str | None:
        """The relation that the whole question clearly asks for. None without the encoder."""
        named = [set(name.types) for tag in tags for name in tag.names]
        labels = [*examples()["relations"], None]
        rows = [at for at, label in enumerate(labels) if not label or self._joins(label, named)]
        if len(rows) < 2 or (encoder := load_encoder()) is None:
            return None
        vector = encoder.encode([self._masked(question, tags)])[0]
        scores = (np.append(vector, 1) @ self._weights)[rows]
        second, best = np.argsort(scores, kind="stable")[-2:]
        return labels[rows[best]] if scores[best] - scores[second] >= _MARGIN else None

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
            cost = round(_COST + float(similarity.max() - similarity[row]), 2)
            senses.setdefault(sense.relation, sense._replace(cost=cost, nearest=True))
        return tuple(senses.values())

    def _joins(self, relation: str, named: Sequence[Collection[str]]) -> bool:
        """Whether each name can stand at an end of the relation. If it is absent, by its types."""
        declared = self._schema.relation(relation)
        steps = map(Step, self._schema.family(relation))
        kinds = {kind for step in steps for ends in self._schema.ends(step) for kind in ends}
        kinds = kinds or {*declared.subjects, *declared.objects}
        return all(not kinds.isdisjoint(types) for types in named)

    def _masked(self, question: str, tags: Sequence[Tag]) -> str:
        for tag in reversed([tag for tag in tags if tag.names]):
            kind = next(iter(tag.names[0].types))
            noun = examples()["nouns"].get(kind) or self._schema.types[kind].words[0]
            question = f"{question[: tag.start]}this {noun}{question[tag.end :]}"
        return question

    @cached_property
    def _weights(self) -> Vectors:
        digest = hashlib.sha256(repr((examples(), _RIDGE)).encode()).hexdigest()[:8]
        return columns.load_array(derived(self._store, f"paraphrases-{digest}", _fit), "weights")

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


def _fit(folder: Path) -> None:
    """Ridge regression from a question's vector, and a bias, to each relation and then to none."""
    encoder = load_encoder()
    assert encoder is not None
    groups = [*examples()["relations"].values(), examples()["others"]]
    vectors = encoder.encode([text for group in groups for text in group])
    inputs = np.column_stack([vectors, np.ones(len(vectors))])
    targets = np.repeat(np.eye(len(groups)), [len(group) for group in groups], axis=0)
    duals = np.linalg.solve(inputs @ inputs.T + _RIDGE * np.eye(len(inputs)), targets)
    columns.save_arrays(folder, weights=(inputs.T @ duals).astype(np.float32))
