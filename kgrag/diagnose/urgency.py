"""The emergencies that a ranking makes plausible, however far down it they are."""

from __future__ import annotations

import numpy as np

from kgrag.core.findings import COURSE, URGENCY
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.diagnose.ranking import Ranked
from kgrag.graph.store import Keys

# The more harm in missing a disease, the less likely it need be. A routine one is never listed.
_LEAST_PROBABILITY = {"emergency": 0.005, "urgent": 0.15}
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
    plausible = (
        (script >= 0)
        & (emergency | quick)[script]
        & (ranked.probabilities >= least[indexes.scripts.urgency[script]])
        & (ranked.contest.baseline >= _LEAST_SUPPORT)
    )
    rows = np.flatnonzero(plausible)
    return rows[np.argsort(-ranked.totals[rows], kind="stable")[:_MOST_LISTED]]
