from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgrag.evaluation.ties import rank_scores


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 2), st.booleans()), max_size=5), st.integers(1, 5))
def test_a_tie_earns_the_mean_over_every_way_to_break_it(answers, top):
    answers.sort(key=lambda answer: -answer[0])
    orders = [o for o in permutations(answers) if [a[0] for a in o] == [a[0] for a in answers]]
    ranks = [next((n for n, a in enumerate(order, 1) if a[1]), 99) for order in orders]
    scores = rank_scores([(a[0],) for a in answers], [{0} if a[1] else () for a in answers], 1, top)
    assert scores["top_1"] == pytest.approx(ranks.count(1) / len(ranks))
    assert scores[f"top_{top}"] == pytest.approx(sum(r <= top for r in ranks) / len(ranks))
    assert scores["mrr"] == pytest.approx(sum(1 / r for r in ranks if r <= top) / len(ranks))


def test_recall_and_ndcg_count_each_label_once():
    scores = rank_scores([(4,), (3,), (2,), (1,)], [(), {0}, {0}, {1}], labels=3, top=3)
    assert scores["recall_3"] == pytest.approx(1 / 3)
    assert scores["ndcg_3"] == pytest.approx(0.6309 / (1 + 0.6309 + 0.5), abs=1e-4)
