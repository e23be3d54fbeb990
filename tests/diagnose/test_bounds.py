"""Leaving diseases unscored must never change a shortlist, or a bit of any ratio."""

import numpy as np
import pytest

from kgrag.diagnose import bounds, ranking
from kgrag.diagnose.case import Presentation
from kgrag.diagnose.index import open_index
from kgrag.diagnose.likelihood import Ratios


@pytest.fixture(scope="module")
def indexes(rare):
    return open_index(rare._store)


@pytest.fixture(scope="module")
def cases(indexes):
    """Some of one disease's findings, some vaguer ones and some strays, with unequal weights."""
    index, chance, made = indexes.findings, np.random.default_rng(0), []
    for disease in chance.choice(np.flatnonzero(index.annotated), 30):
        own = chance.permutation(index.features[[disease]].indices)[: chance.integers(1, 12)]
        vague = chance.choice(index.ancestors[own].indices, chance.integers(3))
        terms = np.unique([*own, *vague, *chance.integers(len(index.terms), size=2)])
        made.append(Presentation(terms, chance.uniform(0.2, 1, len(terms)).astype(np.float32)))
    return made


def ratios_of(indexes, case):
    return Ratios(indexes.findings, indexes.relatives, case)


def test_every_diseases_support_lies_between_its_bounds(indexes, cases):
    for case in cases:
        known = bounds._Support(indexes.bounds, ratios_of(indexes, case))
        lower = known.lower(np.arange(len(known.margin)))
        support = ratios_of(indexes, case).totals()
        assert (lower <= support + 1e-4).all()
        assert (support <= lower + known.margin + 1e-4).all()
        assert (lower + known.margin <= known.upper() + 1e-4).all()


@pytest.mark.parametrize("size", [1, 100])
def test_the_shortlist_is_that_of_scoring_every_disease(indexes, cases, size, monkeypatch):
    scored = []
    for case in cases:
        monkeypatch.setattr(ranking, "_MOST_SCORED_WHOLE", 10**9)
        expected = ranking.shortlist(indexes, case, ratios_of(indexes, case), size)
        monkeypatch.setattr(ranking, "_MOST_SCORED_WHOLE", 0)
        ratios = ratios_of(indexes, case)
        assert ranking.shortlist(indexes, case, ratios, size).tolist() == expected.tolist()
        scored.append(len(ratios._own))
    assert np.median(scored) < len(indexes.findings.diseases) / 4


def test_a_few_diseases_ratios_are_those_that_they_have_among_all(indexes, cases):
    some = np.array([900, 3, 3, 4_000, 17])
    for case in cases:
        few, whole = ratios_of(indexes, case), ratios_of(indexes, case)
        whole.totals()
        assert np.array_equal(few.own(some), whole.own(some))
        assert np.array_equal(few.borrowed(some), whole.borrowed(some))


def test_a_case_with_no_findings_has_no_shortlist(indexes, monkeypatch):
    monkeypatch.setattr(ranking, "_MOST_SCORED_WHOLE", 0)
    case = Presentation.of([])
    assert not len(ranking.shortlist(indexes, case, ratios_of(indexes, case)))
