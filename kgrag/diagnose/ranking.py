"""From a case to its best diseases, common and rare in one list.

*Catalogued* diseases, those that are ranked by their annotations, are shortlisted by likelihood
ratio and re-ranked by the network. Diseases with an illness script are scored by it, and `mixture`
puts the two on one scale. docs/scoring.md gives the formulas.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from kgrag.core.record import SCORE_DIGITS
from kgrag.diagnose.bounds import prune
from kgrag.diagnose.calibration import ShortlistScores, probabilities
from kgrag.diagnose.case import Presentation
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.diagnose.likelihood import Ratios
from kgrag.diagnose.matrices import positions
from kgrag.diagnose.penalties import NegativeEvidence, negative_evidence
from kgrag.diagnose.rankers import Rankers
from kgrag.diagnose.scores import OF_ALL, OF_CATALOGUES, DiseaseSet, Query, Scored, Scores, terms_of
from kgrag.graph.store import Keys, Link
from kgrag.rank.arrays import Floats

if TYPE_CHECKING:
    from kgrag.diagnose.scripts.scoring import ScriptScores

SHORTLIST = 100
"""On the training cases, this many hold the right disease about nine times in ten."""

_CO_OCCURRENCE_WEIGHT = 2.0
# Up to this many diseases, scoring them all is quicker than pruning.
_MOST_SCORED_WHOLE = 40_000


def shortlist(
    indexes: DiagnosisIndex, case: Presentation, ratios: Ratios, size: int = SHORTLIST
) -> Keys:
    """The best catalogued diseases that some present finding reaches, in the order of their ids.

    It depends on nothing but the present findings. The network reads the whole shortlist, so
    this is what keeps an absent finding, an age or a sex from ever raising a score.
    """
    vectors = indexes.co_occurrence.diseases
    patient = _CO_OCCURRENCE_WEIGHT * (case.weights @ indexes.co_occurrence.terms[case.present])
    among = None
    if len(vectors) > _MOST_SCORED_WHOLE:
        among = prune(indexes.bounds, ratios, vectors, patient, indexes.catalogued, size)
    support = ratios.totals(among)
    chosen: Keys
    if among is None:
        chosen = np.flatnonzero((support > 0) & indexes.catalogued)
        totals = (support + vectors @ patient)[chosen]
    else:
        chosen, totals = among[support > 0], (support + vectors[among] @ patient)[support > 0]
    if len(chosen) > size:
        rounded = np.round(totals, SCORE_DIGITS)
        inside = np.flatnonzero(rounded >= np.partition(rounded, -size)[-size])
        chosen = np.sort(chosen[inside[np.argsort(-rounded[inside], kind="stable")[:size]]])
    return chosen


@dataclass(frozen=True)
class Ranked:
    """A shortlist, and `rows`, the positions in it of the best diseases, best first.

    Attributes:
        keys: Each one's key in the catalog.
        proxy_walks: By row, the walk from a disease to its proxy in `scores.diseases`. It is None
            if it has neither findings nor a proxy, and then that row of `scores` means nothing.
        scripted: By row, for a disease that is scored by its script, its row in `scripts`.
    """

    ratios: Ratios
    scores: Scores
    costs: NegativeEvidence
    shortlist: ShortlistScores
    probabilities: Floats
    rows: Keys
    keys: Keys
    proxy_walks: Mapping[int, Sequence[Link] | None] = field(default_factory=dict)
    scripts: ScriptScores | None = None
    scripted: Mapping[int, int] = field(default_factory=dict)

    @property
    def totals(self) -> Floats:
        """Each disease's score."""
        return self.shortlist.scores

    def is_direct(self, row: int) -> bool:
        """Whether a disease was scored by its own findings, and not by a proxy's."""
        return self.proxy_walks.get(row, ()) == ()


# Some BLAS kernels raise this flag from the padding beyond a short vector, with a sound result.
@np.errstate(invalid="ignore")
def rank_diseases(indexes: DiagnosisIndex, rankers: Rankers, query: Query, top: int) -> Ranked:
    """Rank all diseases that have findings."""
    case, findings = query.case, float(query.case.weights.sum())
    ratios = Ratios(indexes.findings, indexes.relatives, case)
    scored = score_catalogued(indexes, rankers, query, ratios, top)
    scripts: ScriptScores | None = None
    scripted: dict[int, int] = {}
    if indexes.scripts is not None:
        from kgrag.diagnose.mixture import with_scripts

        scored, scripts, scripted = with_scripts(indexes, rankers, query, scored, top)
        findings += 1
    diseases = scored.scores.diseases
    pool = DiseaseSet(indexes.findings.diseases[diseases], diseases, indexes.catalogued[diseases])
    scores = scored.scores.plus(terms_of(indexes, query, pool, OF_ALL))
    totals = np.round(scores.totals + scored.costs.totals, SCORE_DIGITS)
    final = ShortlistScores(totals, scored.baseline, findings)
    weights = rankers.cohort.get(query.ranker) or usual_calibration(indexes, rankers, query.ranker)
    chances = probabilities(final, weights)
    rows = best_rows(totals, top)
    return Ranked(
        ratios, scores, scored.costs, final, chances, rows, pool.keys, {}, scripts, scripted
    )


def score_catalogued(
    indexes: DiagnosisIndex, rankers: Rankers, query: Query, ratios: Ratios, top: int
) -> Scored:
    """The shortlist of catalogued diseases, with those that the query favours."""
    case, index = query.case, indexes.findings
    diseases = shortlist(indexes, case, ratios, max(SHORTLIST, top))
    favoured = positions(index.diseases, query.favoured_keys)
    favoured = favoured[favoured >= 0]
    if len(case.present):
        diseases = np.union1d(diseases, favoured[indexes.catalogued[favoured]])
    pool = DiseaseSet(index.diseases[diseases], diseases, np.ones(len(diseases), bool))
    scores = rankers.score(query.ranker, indexes, case, ratios, diseases)
    scores = scores.plus(terms_of(indexes, query, pool, OF_CATALOGUES))
    return Scored(scores, negative_evidence(index, case, diseases), ratios.totals(diseases))


def usual_calibration(indexes: DiagnosisIndex, rankers: Rankers, ranker: str) -> Sequence[float]:
    """The weights that turn a graph's scores into probabilities, if no cohort gave any."""
    if indexes.scripts is None:
        return rankers.calibration(ranker)
    from kgrag.diagnose.scripts.scoring import fitted

    return list(fitted()["calibration"])


def best_rows(totals: Floats, top: int) -> Keys:
    """The positions of the highest scores. Of equal ones, the earlier comes first."""
    return np.argsort(-totals, kind="stable")[:top]
