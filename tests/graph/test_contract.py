"""What every store must do. Expected values come from networkx."""

import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from kgrag.core import plan as plans
from kgrag.core.facts import Step
from kgrag.core.restriction import Restriction
from kgrag.graph.columns import edge_from
from kgrag.graph.execution import Execution
from kgrag.graph.store import Link, fetch_paths
from tests.graph.oracle import AWKWARD_IDS, ODD_TYPE, RELATIONS, STEPS, SYMMETRIC


def ids(store, keys):
    return [node.id for node in store.nodes(keys)]


def keys(store, node_ids):
    return np.array([store.key(node_id) for node_id in node_ids], np.int64)


def entries(store, hop, steps):
    columns = hop.source_degree.tolist(), hop.target_degree.tolist(), hop.confidence.tolist()
    walked = [steps[position] for position in hop.step]
    return list(zip(ids(store, hop.source), walked, ids(store, hop.target), *columns, strict=True))


def expected_entries(oracle, frontier, steps, negated=False):
    return [
        (
            source,
            step,
            target,
            len(oracle.neighbours(source, step, negated)),
            len(oracle.neighbours(target, Step(step.relation, not step.reverse), negated)),
            edge.confidence,
        )
        for source in frontier
        for step in sorted(steps)
        for target, edge in sorted(oracle.neighbours(source, step, negated).items())
    ]


def test_nodes_come_back_with_every_field(store, oracle):
    assert store.nodes(keys(store, oracle.nodes)) == list(oracle.nodes.values())


def test_types_and_the_order_of_ids_are_known(store, oracle):
    found = keys(store, oracle.nodes)
    types = [store.type_names[code] for code in store.type_codes(found)]
    assert types == [node.type for node in oracle.nodes.values()]
    assert ids(store, found[np.argsort(store.id_order(found))]) == sorted(oracle.nodes)


def test_any_id_finds_its_node_and_an_unknown_one_finds_none(store):
    assert (
        ids(store, keys(store, ["EXACT:1", "exact_1", *AWKWARD_IDS]))
        == ["Na+/K+"] * 2 + AWKWARD_IDS
    )
    assert store.key("N:9999") is None


@pytest.mark.parametrize("negated", [False, True])
def test_a_hop_has_every_edge_once_in_order_with_its_degrees(store, oracle, negated):
    frontier = random.Random(1).sample(list(oracle.nodes), len(oracle.nodes))
    hop = store.hop(keys(store, frontier), STEPS, negated=negated)
    assert entries(store, hop, STEPS) == expected_entries(oracle, frontier, STEPS, negated) != []


@pytest.mark.parametrize(("sources", "targets"), [(50, 4), (4, 50)])
def test_filters_keep_edges_out_but_leave_degrees_alone(store, oracle, sources, targets):
    frontier, into = list(oracle.nodes)[:sources], list(oracle.nodes)[-targets:]
    types = {"gene", ODD_TYPE}
    hop = store.hop(keys(store, frontier), STEPS, types=types, into=keys(store, into))
    wanted = {node_id for node_id in into if oracle.nodes[node_id].type in types}
    expected = [entry for entry in expected_entries(oracle, frontier, STEPS) if entry[2] in wanted]
    assert entries(store, hop, STEPS) == expected != []


def test_nothing_to_start_from_or_to_follow_gives_an_empty_hop(store, oracle):
    everything, nothing = keys(store, oracle.nodes), keys(store, [])
    assert len(store.hop(nothing, STEPS)) == 0
    assert len(store.hop(everything, [])) == 0
    assert len(store.hop(everything, [Step("unheard_of")])) == 0
    assert len(store.hop(everything, STEPS, into=nothing)) == 0
    assert store.edges([]) == store.nodes([]) == []


def test_a_symmetric_relation_reads_the_same_in_reverse(store, oracle):
    everything = keys(store, oracle.nodes)
    forward, back = (store.hop(everything, [Step("interacts_with", way)]) for way in (False, True))
    assert forward.target.tolist() == back.target.tolist() != []


def test_degrees_count_positive_edges(store, oracle):
    expected = [[len(oracle.neighbours(node, step)) for step in STEPS] for node in oracle.nodes]
    assert store.degrees(keys(store, oracle.nodes), STEPS).tolist() == expected


def test_an_edge_keeps_its_direction_and_provenance_whichever_way_it_is_walked(store, oracle):
    links, expected = [], []
    for edge in oracle.edges:
        subject, object_ = store.key(edge.subject), store.key(edge.object)
        back = Step(edge.relation, edge.relation not in SYMMETRIC)
        links += [Link(subject, Step(edge.relation), object_, edge.negated)]
        links += [Link(object_, back, subject, edge.negated)]
        expected += [edge, edge]
    assert store.edges(links) == expected


def test_an_edge_is_not_found_against_its_direction(store, oracle):
    edge = next(edge for edge in oracle.edges if edge.relation == "binds" and not edge.negated)
    subject, object_ = store.key(edge.subject), store.key(edge.object)
    links = [Link(object_, Step("binds"), subject), Link(subject, Step("binds"), object_)]
    assert store.edges(links) == [None, edge]


@pytest.mark.parametrize("relation", [*RELATIONS, "unheard_of"])
def test_a_scan_has_all_of_a_relation(store, oracle, relation):
    found = [
        edge_from(row, *ids(store, [row["subject"], row["object"]]), store.manifest.dates)
        for row in store.scan(relation).to_pylist()
    ]
    expected = (edge for edge in oracle.edges if edge.relation == relation)
    assert found == sorted(expected, key=lambda edge: (edge.subject, edge.object, edge.negated))


def test_random_plans_give_what_networkx_gives(store, oracle):
    chance, filled = random.Random(2), 0
    for _ in range(150):
        plan, execution = oracle.random_plan(chance), Execution(store)
        expected = oracle.run(plan)
        filled += bool(expected)
        match plan:
            case plans.Count():
                assert len(execution.keys(plan)) == expected
            case plans.Test():
                assert execution.verdict(plan) == expected
            case plans.Choose():
                assert execution.choices(plan) == expected
            case _:
                assert ids(store, execution.keys(plan)) == sorted(expected)
    assert filled > 75


def test_a_walk_leads_from_a_start_node_to_its_result_along_real_edges(store, oracle):
    chance, checked = random.Random(3), 0
    for _ in range(60):
        plan, execution = oracle.random_plan(chance), Execution(store)
        starts = {n for p in plans.stages(plan) if isinstance(p, plans.Start) for n in p.nodes}
        for key in execution.keys(plan)[:3].tolist():
            paths = fetch_paths(store, execution.walks(plan, key, limit=2))
            assert paths or store.nodes([key])[0] in starts
            for path in paths:
                assert path.nodes[0] in starts
                assert path.nodes[-1] == store.nodes([key])[0]
                for near, edge, far in zip(path.nodes, path.edges, path.nodes[1:], strict=False):
                    assert edge in oracle.edges
                    assert {edge.subject, edge.object} == {near.id, far.id}
                checked += 1
    assert checked > 40


@pytest.mark.parametrize(
    ("restriction", "admits"),
    [
        (Restriction(curated_only=True), lambda edge: edge.origin == "curated"),
        (Restriction(sources=("other",)), lambda edge: "Other" in edge.sources),
        (Restriction(until=2023), lambda edge: edge.qualifiers.get("year") == 1999),
        (Restriction(until=2024), lambda edge: edge.qualifiers.get("year") != 2030),
    ],
)
def test_a_restricted_store_has_only_the_admitted_edges(store, oracle, restriction, admits):
    view = store.restricted(restriction)
    expected = [
        entry
        for entry in expected_entries(oracle, oracle.nodes, STEPS)
        if admits(oracle.neighbours(*entry[:2])[entry[2]])
    ]
    assert entries(view, view.hop(keys(store, oracle.nodes), STEPS), STEPS) == expected != []
    edges = [edge for edge in oracle.edges if edge.relation == "binds"]
    links = [
        Link(store.key(e.subject), Step("binds"), store.key(e.object), e.negated) for e in edges
    ]
    assert view.edges(links) == [edge if admits(edge) else None for edge in edges]
    assert len(view.scan("binds")) == sum(map(admits, edges)) < len(store.scan("binds"))


def test_threads_can_share_a_store(store, oracle):
    def walk(node_id):
        return entries(store, store.hop(keys(store, [node_id]), STEPS), STEPS)

    with ThreadPoolExecutor(4) as pool:
        found = [entry for part in pool.map(walk, oracle.nodes) for entry in part]
    assert found == expected_entries(oracle, oracle.nodes, STEPS)
