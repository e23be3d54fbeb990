"""What training may and may not see."""

from dataclasses import replace

import numpy as np
import pytest

from kgrag.core.errors import InputError
from kgrag.paths.training.examples import exercises, make_example
from kgrag.paths.training.hiding import triples
from kgrag.paths.training.tasks import plan_tasks
from kgrag.paths.training.validation import default_ranker, rank_among
from kgrag.paths.vocabulary import SLOTS, Vocabulary
from tests.paths.worlds import nodes_of, oracle, planted_edges, random_graph, stored, triple


def test_an_edge_is_hidden_with_its_inverse(tmp_path):
    edges = planted_edges(inverse=True)
    store = stored(tmp_path, nodes_of(edges), edges)
    treatments = triples(store, "treats")
    asked = list(exercises(store, "treats", treatments, np.random.default_rng(0)))
    assert sorted((e.subject, *e.objects) for e in asked) == [(s, o) for s, _, o in treatments]
    for exercise in asked:
        ends = {"frontier": np.array([exercise.subject]), "into": np.array(exercise.objects)}
        assert len(store.hop(steps=store.schema.steps, **ends)) == 2
        assert len(exercise.store.hop(steps=store.schema.steps, **ends)) == 0


def test_a_subgraph_keeps_the_whole_count_of_the_graph_without_the_edge(tmp_path, monkeypatch):
    monkeypatch.setattr("kgrag.paths.subgraph.KEPT", 1)
    nodes, edges = random_graph(1)
    store, chance = stored(tmp_path, nodes, edges), np.random.default_rng(0)
    vocabulary = Vocabulary.of([store], ["treats"])
    zero = np.zeros((len(vocabulary.intents), SLOTS, vocabulary.width))
    for hidden in triples(store, "treats"):
        drug, disease = store.catalog.ids([hidden.subject, hidden.object])
        rest = [edge for edge in edges if triple(edge) != (drug, "treats", disease)]
        expected = oracle(rest, drug, 3)[disease]
        (exercise,) = exercises(store, "treats", [hidden], chance)
        example = make_example(exercise, vocabulary, zero, chance)
        right = example.right[example.graphs.bundle_pair]
        assert example.graphs.bundle_size[right].sum() == len(expected)
        assert np.exp(example.graphs.bundle_dwpc[right]).sum() == pytest.approx(
            sum(expected.values())
        )


def test_graphs_with_the_same_facts_hold_out_the_same_edges(tmp_path):
    edges = planted_edges()
    renamed = [
        replace(e, object=e.object.replace("disease:", "disease:x"))
        for e in edges
        if e.relation == "treats"
    ]
    stores = [stored(tmp_path, nodes_of(e), e, name) for name, e in (("a", edges), ("b", renamed))]
    tasks = plan_tasks(stores, ["treats"], seed=0)
    held = [task.store.catalog.ids(edge.subject for edge in task.held) for task in tasks]
    assert held[0] == held[1]
    assert len(held[0]) == round(0.15 * 60)
    assert set(tasks[0].held).isdisjoint(tasks[0].taught)


def test_the_usual_relations_are_the_listed_ones_and_the_graphs_own(tmp_path):
    edges = planted_edges(inverse=True)
    tasks = plan_tasks([stored(tmp_path, nodes_of(edges), edges)], [], seed=0)
    relations = [task.relation for task in tasks]
    assert relations == ["treats", "gene_associated_with_condition", "binds", "treated_by"]


@pytest.mark.parametrize(
    ("named", "complaint"), [([], "no relation"), (["treats"], "joins 3 pairs")]
)
def test_too_few_edges_are_refused(tmp_path, named, complaint):
    edges = planted_edges(drugs=3, diseases=2)
    edges = [edge for edge in edges if "phenotype" not in edge.object]
    with pytest.raises(InputError, match=complaint):
        plan_tasks([stored(tmp_path, nodes_of(edges), edges)], named, seed=0)


def test_ties_share_their_ranks():
    assert rank_among(2.0, [3.0, 2.0, 2.0, 1.0]) == 3


@pytest.mark.parametrize(
    ("gnn", "weights", "dwpc", "best"),
    [
        ([1, 1, 0.5], [1, 0.5, 0.5], [0.5, 0.5, 0.5], "gnn"),
        ([1, 0.5, 0.9], [0.5, 1, 1], [0.5, 0.5, 0.5], "gnn"),
        ([0.6, 0.6, 0.5], [1, 1, 1], [0.5, 0.5, 0.5], "weights"),
        ([0.5, 0.5, 0.5], [0.5, 0.5, 0.2], [0.5, 0.5, 0.5], "dwpc"),
    ],
)
def test_a_learned_ranker_is_the_default_only_if_it_beats_dwpc(gnn, weights, dwpc, best):
    assert default_ranker({"gnn": gnn, "weights": weights, "dwpc": dwpc}) == best
