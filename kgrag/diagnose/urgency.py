"""The emergencies that a ranking makes plausible, however far down it they are."""

from __future__ import annotations

import numpy as np

from kgrag.core.findings import COURSE, SEEN, URGENCY
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.diagnose.ranking import Ranked
from kgrag.graph.store import Keys

# The more harm in missing a disease, the less likely it need be. A routine one is never listed.
_LEAST_PROBABILITY = {"emergency": 0.005, "urgent": 0.15}
# The ranking's prior is far flatter than life, which in its tail would list exotic emergencies.
_LEAST_IF_SEEN = {"yearly": 0.01, "rarely": 0.04}
# What the term `age` takes from a disease that people of the patient's age hardly ever have.
_WRONG_AGE, _LEAST_AT_THE_WRONG_AGE = -2.5, 0.5
# Age, sex and being common do not make an emergency plausible: the findings must add this much.
_LEAST_SUPPORT = 1.0
_QUICK = ("sudden", "acute")
_MOST_LISTED = 5


def urgent_rows(indexes: DiagnosisIndex, ranked: Ranked) -> Keys:
    """Their rows, likeliest first. Only a script says how urgent a disease is."""
    if indexes.scripts is None:
        return np.empty(0, np.int64)
    script = indexes.script_of[ranked.scores.diseases]
    least = np.array([_LEAST_PROBABILITY.get(name, np.inf) for name in URGENCY])
    emergency = indexes.scripts.urgency == list(URGENCY).index("emergency")
    # A chronic disease may need a prompt referral, and is no emergency.
    quick = (indexes.scripts.courses[:, np.isin(list(COURSE), _QUICK)] >= 0).any(axis=1)
    seldom = np.array([_LEAST_IF_SEEN.get(name, 0.0) for name in SEEN])[indexes.scripts.seen]
    needed = np.maximum(least[indexes.scripts.urgency], seldom)[script]
    # A disease may hold its place by its annotations, which know less of age than its script.
    if ranked.scripts is not None:
        unfitting = ranked.scripts.fit.scripts[ranked.scripts.terms["age"] <= _WRONG_AGE]
        needed = np.maximum(needed, np.isin(script, unfitting) * _LEAST_AT_THE_WRONG_AGE)
    plausible = (
        (script >= 0)
        & (emergency | quick)[script]
        & (ranked.probabilities >= needed)
        & (ranked.shortlist.baseline >= _LEAST_SUPPORT)
    )
    rows = np.flatnonzero(plausible)
    return rows[np.argsort(-ranked.totals[rows], kind="stable")[:_MOST_LISTED]]
