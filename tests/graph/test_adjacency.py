import numpy as np
import pytest

from kgrag.graph.adjacency import sort_order


@pytest.mark.parametrize("largest", [1, 1000, 2**31 - 1])
@pytest.mark.parametrize("count", [0, 500])
def test_rows_are_sorted_as_python_sorts_them_however_wide_they_are(largest, count):
    random = np.random.default_rng(0)
    columns = [random.choice([0, largest // 2, largest], count).astype(np.int32) for _ in range(4)]
    columns.insert(2, random.random(count) < 0.5)
    rows = list(zip(*(column.tolist() for column in columns), strict=True))
    assert [rows[at] for at in sort_order(*columns)] == sorted(rows)
