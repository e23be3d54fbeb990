"""A small random graph with awkward contents, and what networkx says about it."""

import random
from functools import reduce

import networkx as nx
import numpy as np

from kgrag.core import plan as plans
from kgrag.core.facts import Edge, Node, Step, Synonym
from kgrag.graph.store import Link

INJECTION = "x'}) DETACH DELETE n //"
AWKWARD_IDS = ["BRCA1/2", "Na+/K+", INJECTION, 'q"\\u0027\\', "$ids <<near>>", "NA", "é\n😀;,"]
ODD_TYPE, ODD_RELATION = "odd `type` \\u0060) x", "likes `a` lot \\u0060]-() DELETE a //"
TYPES = ["disease", "gene", "drug", ODD_TYPE]
SYMMETRIC = {"interacts_with"}
RELATIONS = {
    "subclass_of": (["disease"], ["disease"]),
    "gene_associated_with_condition": (["gene"], ["disease"]),
    "binds": (["drug"], ["gene"]),
    "treats": (["drug"], ["disease"]),
    "interacts_with": (["gene", "drug"], ["gene"]),
    ODD_RELATION: (TYPES, [ODD_TYPE, "gene"]),
}
QUALIFIERS = [
    {},
    {"frequency": 0.1, "sex": "male", "note": [1, "a"]},
    {"year": 1999},
    {"year": 2030},
]
STEPS = [
    Step(relation, reverse)
    for relation in RELATIONS
    for reverse in ([False] if relation in SYMMETRIC else [False, True])
]


def make_graph(seed=0, size=60, edges_per_relation=45):
    """Nodes and edges with loops, cycles, negative edges, conflicts and every kind of field."""
    chance = random.Random(seed)
    ids = AWKWARD_IDS + [f"N:{number}" for number in range(size - len(AWKWARD_IDS))]
    nodes = [
        Node(
            id=node_id,
            name=f"name of {node_id}",
            type=TYPES[number % len(TYPES)],
            xrefs=(f"EXACT:{number}", f"LOOSE:{number // 2}") if number % 3 else (),
            loose_xrefs=(f"LOOSE:{number // 2}",) if number % 3 else (),
            synonyms=(Synonym(f"alias; {number}", "lay", "es"),) if number % 2 else (),
            definition=f'Line one,\n"line" {number}.' if number % 5 else None,
        )
        for number, node_id in enumerate(ids)
    ]
    edges = {}
    for relation, ends in RELATIONS.items():
        choices = [[node.id for node in nodes if node.type in types] for types in ends]
        pairs = [tuple(map(chance.choice, choices)) for _ in range(edges_per_relation)]
        loops = [(node_id, node_id) for node_id in choices[0] if node_id in choices[1]][:1]
        for pair in pairs + loops + pairs[:4]:
            negated = chance.random() < 0.2
            key = relation, frozenset(pair) if relation in SYMMETRIC else pair, negated
            edges[key] = Edge(
                subject=pair[0],
                relation=relation,
                object=pair[1],
                negated=negated,
                sources=("Dated", "Other")[: chance.randint(1, 2)],
                dates={"Dated": "2024-05-06"},
                publications=("PMID:1", "PMID:2")[: chance.randint(0, 2)],
                urls=("https://example.org/a;b",)[: chance.randint(0, 1)],
                origin=chance.choice(["curated", "mined"]),
                confidence=chance.choice([1.0, 0.25]) if relation == "treats" else 1.0,
                qualifiers=chance.choice(QUALIFIERS),
            )
    return nodes, list(edges.values())


class Oracle:
    def __init__(self, nodes, edges):
        self.nodes = {node.id: node for node in nodes}
        self.edges = edges
        self.graph = nx.MultiDiGraph()
        self.graph.add_nodes_from(self.nodes)
        for edge in edges:
            self.graph.add_edge(
                edge.subject, edge.object, key=(edge.relation, edge.negated), edge=edge
            )

    def neighbours(self, node_id, step, negated=False):
        """The edge to each node that the step reaches."""
        both = step.relation in SYMMETRIC
        sides = [self.graph.succ] * (both or not step.reverse) + [self.graph.pred] * (
            both or step.reverse
        )
        return {
            other: parallel[step.relation, negated]["edge"]
            for side in sides
            for other, parallel in side[node_id].items()
            if (step.relation, negated) in parallel
        }

    def run(self, plan):
        """A set of ids; or a number, a verdict or a list of choices."""
        match plan:
            case plans.Start(nodes):
                return {node.id for node in nodes}
            case plans.Follow(source, steps, kind, negated):
                reached = {
                    o
                    for n in self.run(source)
                    for s in steps
                    for o in self.neighbours(n, s, negated)
                }
                return {other for other in reached if kind in (None, self.nodes[other].type)}
            case plans.Subtypes(source):
                hierarchy = nx.subgraph_view(
                    self.graph, filter_edge=lambda u, v, key: key == ("subclass_of", False)
                )
                roots = self.run(source)
                return roots.union(*(nx.ancestors(hierarchy, root) for root in roots))
            case plans.Intersect(parts):
                return reduce(set.intersection, map(self.run, parts))
            case plans.Unite(parts):
                return reduce(set.union, map(self.run, parts))
            case plans.Subtract(source, without):
                return self.run(source) - self.run(without)
            case plans.Count(source):
                return len(self.run(source))
            case plans.Test(source, negated):
                return bool(self.run(source)) != negated
            case plans.Choose(source, options, negated):
                fits = [bool(self.run(option) & self.run(source)) for option in options]
                return [number for number, fit in enumerate(fits, 1) if fit != negated]

    def random_plan(self, chance):
        source = self._random_set(chance, chance.randint(1, 3))
        negated = chance.random() < 0.3
        options = tuple(self._random_set(chance, 0) for _ in range(3))
        endings = [
            plans.Count(source),
            plans.Test(source, negated),
            plans.Choose(source, options, negated),
        ]
        return chance.choice([source] * 5 + endings)

    def _random_set(self, chance, depth):
        if depth == 0:
            return plans.Start(
                tuple(chance.sample(list(self.nodes.values()), chance.randint(1, 12)))
            )
        first, second = (
            self._random_set(chance, chance.randint(max(depth - 2, 0), depth - 1)) for _ in "ab"
        )
        steps = tuple(chance.sample(STEPS, chance.randint(1, 3)))
        follow = plans.Follow(
            first, steps, chance.choice([None, None, *TYPES]), chance.random() < 0.15
        )
        return chance.choice(
            [follow] * 4
            + [
                plans.Subtypes(first),
                plans.Intersect((follow, second)),
                plans.Unite((first, second)),
                plans.Subtract(follow, second),
            ]
        )


def everything(store):
    """All that a store says about its graph, for comparing it with another."""
    keys, steps = np.arange(len(store.catalog)), store.schema.steps
    said = [store.nodes(keys)]
    for negated in (False, True):
        hop = store.hop(keys, steps, negated=negated)
        columns = hop.source.tolist(), hop.step.tolist(), hop.target.tolist()
        links = [Link(u, steps[step], v, negated) for u, step, v in zip(*columns, strict=True)]
        said += [links, store.edges(links), hop.source_degree.tolist(), hop.target_degree.tolist()]
    return said
