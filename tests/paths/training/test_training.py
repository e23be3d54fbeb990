"""Training, on a graph with a planted rule that DWPC gets wrong."""

import json
from dataclasses import replace

import numpy as np
import pytest

pytest.importorskip("torch_geometric")

import torch

from kgrag.core.errors import InputError
from kgrag.core.facts import Edge
from kgrag.core.training import Training
from kgrag.paths.model import PathModel
from kgrag.paths.ranker import PathRanker
from kgrag.paths.training.hiding import HidingStore
from kgrag.paths.training.tasks import plan_tasks
from kgrag.paths.training.trainer import Trainer, train_paths
from kgrag.rank.weights import Weights
from tests.paths.worlds import nodes_of, planted_edges, random_graph, stored

pytestmark = pytest.mark.xdist_group("path-training")


@pytest.fixture(scope="module", autouse=True)
def few_epochs():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("kgrag.paths.training.fitting.EPOCHS", 2)
        yield


@pytest.fixture(scope="module")
def task(tmp_path_factory):
    edges = planted_edges()
    store = stored(tmp_path_factory.mktemp("planted"), nodes_of(edges), edges)
    return plan_tasks([store], ["treats"], seed=0)[0]


@pytest.fixture(scope="module")
def trained(task):
    trainer = Trainer([task], Training())
    return trainer, trainer.fit()


def test_the_learned_rankers_find_the_rule_that_dwpc_misses(task, trained):
    ranker = PathRanker(HidingStore(task.store, task.held), model=trained[1])
    pairs = [task.store.nodes([edge.subject, edge.object]) for edge in task.held]

    def hits(name):
        tops = (ranker.rank([drug], relation="treats", ranker=name).answers[0] for drug, _ in pairs)
        return np.mean([top.node == disease for top, (_, disease) in zip(tops, pairs, strict=True)])

    assert hits("dwpc") < 0.5
    assert hits("weights") == hits("gnn") == 1


def test_onnx_equals_the_pyg_model(task, trained, tmp_path):
    trainer, model = trained
    trainer.save(model, tmp_path / "weights", {})
    exported = PathModel.read(Weights.load(tmp_path / "weights"))
    np.testing.assert_allclose(exported.weights, model.weights, atol=1e-4)
    compared = []

    def both(inputs):
        compared.append((model.network(inputs), exported.network(inputs)))
        return compared[-1][0]

    _, edges = random_graph(0)
    single = [Edge("drug:a", "palliates", "disease:b")]
    for name, graph in (("dense", edges), ("single", single)):
        ranker = PathRanker(
            stored(tmp_path, nodes_of(graph), graph, name), model=replace(model, network=both)
        )
        for drug in (node for node in nodes_of(graph) if node.type == "drug"):
            ranker.rank([drug], relation="treats", ranker="gnn")
    by_pyg, by_onnx = map(np.concatenate, zip(*compared, strict=True))
    assert by_pyg.std() > 0.01
    assert len(compared[-1][0]) == 1
    np.testing.assert_allclose(by_onnx, by_pyg, atol=1e-4)


def test_the_intent_changes_the_networks_terms(task, trained):
    drug, disease = task.store.nodes([task.held[0].subject, task.held[0].object])
    ranker = PathRanker(HidingStore(task.store, task.held), model=trained[1])
    scores = {
        next(path.score for path in ranking.evidence if path.kind == "mechanistic")
        for options in ({}, {"relation": "treats"}, {"intent": "mechanism"})
        for ranking in [ranker.rank([drug], [disease], ranker="gnn", **options)]
    }
    assert len(scores) == 3


def test_a_seed_gives_the_same_weights_again(task, trained):
    again = Trainer([task], Training())
    np.testing.assert_array_equal(again.fit().weights, trained[1].weights)
    assert all(map(torch.equal, again.network.parameters(), trained[0].network.parameters()))
    assert not again.cut


def test_the_command_stops_at_its_limit_and_the_graph_uses_the_result(cli, empty_home):
    edges = planted_edges()
    stored(empty_home / "graphs", nodes_of(edges), edges, "mine")
    outcome = cli("train", "--graph", "mine", "--relation", "treats", "--minutes", "1e-6")
    assert outcome.code == 0
    assert "cut training short" in outcome.err
    assert outcome.out.split()[:6] == ["Validation", "Measure", "Cases", "dwpc", "weights", "gnn"]
    record = json.loads((empty_home / "weights/mine/paths/record.json").read_text())
    assert (record["seed"], record["cut_by_time_limit"]) == (0, True)
    ranking = cli("paths", "drug:0", "--relation", "treats", "--graph", "mine", "--json").json
    assert ranking["ranker"] == record["defaults"]["treats"] != "dwpc"


def test_a_folder_with_other_files_is_not_replaced(task, tmp_path):
    (tmp_path / "thesis.txt").write_text("the only copy")
    with pytest.raises(InputError, match="something other than weights"):
        train_paths([task.store], Training(output=tmp_path))
    assert (tmp_path / "thesis.txt").read_text() == "the only copy"


def test_a_graph_with_no_other_path_has_nothing_to_learn(tmp_path):
    edges = [Edge(f"drug:{n}", "treats", f"disease:{n}") for n in range(30)]
    with pytest.raises(InputError, match="nothing to learn"):
        train_paths([stored(tmp_path, nodes_of(edges), edges)], Training(output=tmp_path / "out"))


def test_an_unknown_device_is_bad_input(task):
    with pytest.raises(InputError, match="device 'abacus'"):
        Trainer([task], Training(device="abacus"))
