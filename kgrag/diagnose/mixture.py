"""A mixture of two rankings: diseases with illness scripts, and catalogued diseases.

    P(disease) = g * P(disease | it has a script) + (1 - g) * P(disease | it is catalogued)

The gate `g` reads only what the patient is said to have, so an absent finding raises no score.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from kgrag.core.record import SCORE_DIGITS
from kgrag.diagnose.calibration import sharpness
from kgrag.diagnose.case import Presentation
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.diagnose.likelihood import Ratios
from kgrag.diagnose.matrices import best_of_each, positions
from kgrag.diagnose.penalties import NegativeEvidence
from kgrag.diagnose.rankers import Rankers
from kgrag.diagnose.scores import Query, Scored, Scores
from kgrag.diagnose.scripts import features
from kgrag.diagnose.scripts.features import LACKED
from kgrag.diagnose.scripts.scoring import ScriptScores, fitted, score_scripts
from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats

# For an equally good fit, a rare disease's score is about twice a script's.
_CATALOGUE_FIT = 0.5
# The scripts' prior is flat enough to suit vignettes, which are spread evenly over diseases. It is
# made steeper in a clinic, and when there are few findings.
_IN_A_CLINIC = 2.5
_WITH_NO_FINDINGS, _FEW_FINDINGS = 2.5, 5.0
_OTHER_SEX = -10.0
_LEVELLED_ON = 30


def resemblance(indexes: DiagnosisIndex, case: Presentation) -> Floats:
    """(scripts, 2) the likelihood ratio, and similarity by co-occurrence, of current findings.

    These give credit for what a script does not list: similar findings, and other sources' edges.
    """
    diseases = np.flatnonzero(indexes.script_of >= 0)
    past = np.isin(case.present, list(case.past))
    today = replace(case, weights=case.weights * np.where(past, features.OF_THE_HISTORY, 1))
    count = today.weights.sum()
    ratios = Ratios(indexes.findings, indexes.relatives, today).totals(diseases)
    net = ratios - indexes.background_scores.per_finding[diseases] * count
    patient = today.weights @ indexes.co_occurrence.terms[case.present]
    alike = indexes.co_occurrence.diseases[diseases] @ patient
    columns: Floats = np.column_stack([net / 2, 2 * alike]) / np.sqrt(count + 1)
    columns -= columns.max(axis=0)
    return columns


def with_scripts(
    indexes: DiagnosisIndex, rankers: Rankers, query: Query, catalogued: Scored, top: int
) -> tuple[Scored, ScriptScores, dict[int, int]]:
    """The merged list in the order of ids, the scripts' own scores, and `Ranked.scripted`.

    A disease in both lists keeps its higher score. One that only the other sex has is left out.
    """
    scripts = shortlisted_scripts(indexes, query, top)
    scripted = _as_scored(indexes, query.case, scripts)
    catalogued = as_log_probabilities(rankers, query, _possible(indexes, query, catalogued))
    if len(catalogued.baseline) and len(scripted.baseline):
        odds = gate_features(indexes, query.case, catalogued, scripts) @ fitted()["gate"]
        level = _log_sum(scripts.affirmed) - _log_sum(catalogued.scores.totals) - odds
        rarity = {"rarity": np.full(len(catalogued.baseline), level)}
        catalogued = replace(catalogued, scores=catalogued.scores.plus(rarity))
    both = scripted.followed_by(catalogued)
    kept = best_of_each(both.scores.diseases, np.round(both.totals, SCORE_DIGITS))
    rows = {row: own for row, own in enumerate(kept.tolist()) if own < len(scripted.baseline)}
    return both.select(kept), scripts, rows


def level_with_scripts(
    indexes: DiagnosisIndex, query: Query, fit: Floats
) -> tuple[ScriptScores, Scored, float]:
    """For choosing among given diseases: every script's score, with no prior.

    Args:
        fit: Each disease's score by likelihood ratio.

    Returns:
        The scores, the same as a `Scored`, and the offset that puts `fit` on their scale. The
        offset is estimated on the scripted diseases that fit best.
    """
    index, account = indexes.scripts, query.case.account
    assert index is not None and account is not None
    scripts = score_scripts(index, account, query.profile, np.arange(len(index.diseases)))
    barred = _OTHER_SEX * features.impossible(index, query.profile)
    terms = {"prevalence": np.zeros(len(barred)), "sex": scripts.terms["sex"] + barred}
    scripts = replace(scripts, terms={**scripts.terms, **terms})
    scored = _as_scored(indexes, query.case, scripts)
    own, plain = (
        np.sort(one)[-_LEVELLED_ON:] for one in (scripts.affirmed, fit[scored.scores.diseases])
    )
    return scripts, scored, float(own.mean() - plain.mean())


def shortlisted_scripts(indexes: DiagnosisIndex, query: Query, top: int) -> ScriptScores:
    """The scores of the scripts that the patient's account reaches, or that the query favours."""
    index, account = indexes.scripts, query.case.account
    assert index is not None and account is not None
    favoured = positions(index.diseases, query.favoured_keys)
    chosen = features.shortlist(index, account, max(features.SHORTLIST, top))
    chosen = np.union1d(chosen, favoured[favoured >= 0])
    chosen = chosen[~features.impossible(index, query.profile)[chosen]]
    scripts = score_scripts(index, account, query.profile, chosen)
    vague = 1 + _WITH_NO_FINDINGS * np.exp(-query.case.weights.sum() / _FEW_FINDINGS)
    factor = max(vague, _IN_A_CLINIC) if query.setting == "clinic" else vague
    steeper = {"prevalence": factor * scripts.terms["prevalence"]}
    return replace(scripts, terms={**scripts.terms, **steeper})


def as_log_probabilities(rankers: Rankers, query: Query, scored: Scored) -> Scored:
    """Rescale catalogued diseases' scores to log probabilities, as the scripts' already are."""
    findings = max(float(query.case.weights.sum()), 0.1)
    factor = float(sharpness(findings, rankers.calibration(query.ranker)))
    costs = scored.costs._replace(
        absent=factor * scored.costs.absent, denied=factor * scored.costs.denied
    )
    return Scored(scored.scores.scaled(factor), costs, _CATALOGUE_FIT * scored.baseline)


def _possible(indexes: DiagnosisIndex, query: Query, scored: Scored) -> Scored:
    assert indexes.scripts is not None
    diseases = scored.scores.diseases
    barred = np.append(features.impossible(indexes.scripts, query.profile), False)
    other_sex = indexes.demographics.confined(query.profile, diseases)
    return scored.select(np.flatnonzero(~barred[indexes.script_of[diseases]] & ~other_sex))


def gate_features(
    indexes: DiagnosisIndex, case: Presentation, catalogued: Scored, scripts: ScriptScores
) -> Floats:
    """The inputs of the gate, a logistic model of whether the patient's disease has a script."""
    assert indexes.scripts is not None and case.account is not None
    count = float(case.weights.sum())
    rare, common = catalogued.scores.totals, scripts.affirmed
    leader, rival = int(common.argmax()), int(rare.argmax())
    concept = positions(indexes.scripts.concepts, indexes.findings.terms[case.present])
    background = np.where(concept >= 0, indexes.scripts.background[concept], 0)
    rare_fit = catalogued.baseline[rival]
    own_fit = scripts.summed("findings")[leader]
    return np.array(
        [
            1,
            # Those who give findings as ids are mostly geneticists.
            all(clause.sentence < 0 for clause in case.account.affirmed),
            np.log1p(count),
            np.log(rare_fit / (count + 1) + 0.1),
            np.log1p(rare_fit),
            rare[rival] - _log_sum(rare),
            own_fit / (count + 1),
            np.log1p(own_fit),
            common[leader] - _log_sum(common),
            np.log1p(scripts.terms["named"][leader]),
            np.log1p(case.weights @ (concept < 0)),
            np.log1p(case.weights @ (background > 0.01)),
            case.weights @ np.log(background + 1e-4) / (count + 1) / 5,
        ]
    )


def _as_scored(indexes: DiagnosisIndex, case: Presentation, scripts: ScriptScores) -> Scored:
    """Convert scripts' scores to the form that all scores have.

    What an entry adds goes to the finding that was linked to it, and else to `Scores.worded`.
    """
    assert indexes.scripts is not None and case.account is not None
    index, account = indexes.findings, case.account
    diseases = positions(index.diseases, indexes.scripts.diseases[scripts.fit.scripts])

    def by_term(kind: str, linked: Keys, terms: Keys) -> Floats:
        entries = scripts.fit.met[kind]
        # A term that is not among them has the position -1, which is the extra column.
        added = np.zeros((len(diseases), len(terms) + 1))
        np.add.at(
            added, (entries.row, positions(terms, linked[entries.match])), scripts.parts[kind]
        )
        return added

    present = by_term("findings", account.present_terms, case.present)
    absent = by_term(LACKED, account.absent_terms, case.absent)
    lacking = np.where(absent[:, :-1] < 0, index.entries(case.absent[:, None], diseases).T, -1)
    cited = absent[:, :-1] * (lacking >= 0)
    own, nothing = present[:, :-1], np.zeros((len(diseases), len(case.present)))
    terms = {**scripts.terms, "denials": absent.sum(axis=1) - cited.sum(axis=1)}
    scores = Scores(diseases, own, own, nothing, terms, present[:, -1])
    costs = NegativeEvidence(cited, lacking, nothing, np.full(nothing.shape, -1))
    return Scored(scores, costs, present.sum(axis=1) + scripts.terms["named"])


def _log_sum(scores: Floats) -> float:
    return float(np.logaddexp.reduce(scores))
