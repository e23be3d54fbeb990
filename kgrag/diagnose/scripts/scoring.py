"""The scripts' network, which turns how each entry is met into its part of a score.

    support(entry) = strength * softplus(head(features))

Each head is linear, with at most one small hidden layer beside it.
Several networks were trained from different seeds, and their scores are averaged.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from kgrag.core.mention import Profile
from kgrag.diagnose.scripts.features import LACKED, Account, Entries, Fit, fit
from kgrag.diagnose.scripts.index import ScriptIndex
from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats
from kgrag.rank.weights import SHIPPED

WEIGHTS_FILE = SHIPPED / "scripts.json"
# For too young and too old: the log ratio of ages that is free, and the cost of each unit beyond.
_AGE_SLACK, _AGE_COSTS, _WORST_AGE = (1.0, 0.3), (4.0, 10.0), 8.0


@cache
def fitted() -> Mapping[str, Any]:
    """What `benchmarks.clinical_training` wrote."""
    return dict(json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))


@dataclass(frozen=True)
class ScriptScores:
    """The parts of some scripts' scores.

    Attributes:
        parts: For each kind of `Fit.met`, and for `LACKED`, what each of its entries adds.
        terms: By name, (scripts,) all but what the findings add and take away.
    """

    fit: Fit
    parts: Mapping[str, Floats]
    terms: Mapping[str, Floats]

    def summed(self, kind: str) -> Floats:
        """(scripts,) what the entries of one kind add."""
        return _summed(self.fit, kind, self.parts[kind])

    @property
    def affirmed(self) -> Floats:
        """(scripts,) the scores, before what absent findings take away."""
        totals: Floats = self.summed("findings") + sum(self.terms.values())
        return totals


def score_scripts(
    index: ScriptIndex, account: Account, profile: Profile, scripts: Keys
) -> ScriptScores:
    """Score the scripts in these sorted positions."""
    inputs, weights = fit(index, account, profile, scripts), heads()
    parts = {
        kind: entries.strength * np.logaddexp(0, _run(weights[kind], entries.features)).mean(axis=0)
        for kind, entries in inputs.met.items()
    }
    parts[LACKED] = -parts[LACKED]
    terms = {kind: _summed(inputs, kind, parts[kind]) for kind in ("risk_factors", "named")}
    for name, features in inputs.whole.items():
        terms[name] = _run(weights[name], features).mean(axis=0)
    terms["age"] -= far_from_usual_ages(inputs.whole["age"])
    return ScriptScores(inputs, parts, terms)


def far_from_usual_ages(age: Floats) -> Floats:
    """A fixed penalty, since no training case lies far enough outside its ages to teach one."""
    beyond = np.maximum(-age[:, :2] - _AGE_SLACK, 0)
    cost: Floats = np.minimum(beyond @ _AGE_COSTS, _WORST_AGE)
    return cost


def _summed(inputs: Fit, kind: str, values: Floats) -> Floats:
    entries: Entries = inputs.met[kind]
    return np.bincount(entries.row, values, len(inputs.scripts)).astype(float)


@cache
def heads() -> dict[str, dict[str, Floats]]:
    """Each head's arrays, with the networks along their first axis."""
    return {
        name: {part: np.array(values, float) for part, values in head.items()}
        for name, head in fitted()["heads"].items()
    }


def _run(head: Mapping[str, Floats], features: Floats) -> Floats:
    """(networks, rows) each network's output."""
    outputs: Floats = head["linear"] @ features.T + head["bias"][:, None]
    if "hidden" in head:
        hidden = np.maximum(head["hidden"] @ features.T + head["hidden_bias"][:, :, None], 0)
        outputs += np.einsum("nh,nhr->nr", head["output"], hidden)
    return outputs
