import warnings

import pytest

from kgrag.core import settings


def test_a_home_that_has_only_rare_keeps_it_and_is_told_once(empty_home, monkeypatch):
    monkeypatch.delenv("KGRAG_GRAPH")
    assert settings.graph_name(None) == "general"
    settings.graph_folder("rare").mkdir(parents=True)
    with pytest.warns(UserWarning, match="kgrag build general"):
        assert settings.graph_name(None) == "rare"
    with warnings.catch_warnings(action="error"):
        assert settings.graph_name(None) == "rare"
    settings.graph_folder("general").mkdir()
    assert settings.graph_name(None) == "general"
