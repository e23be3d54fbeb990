"""Small graphs for the tests of path ranking, and networkx as their oracle."""

import math
import random
from collections import Counter
from dataclasses import replace

import networkx as nx
import numpy as np

from kgrag.core.facts import Edge, Node
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.writer import write_records

SIGNATURES = [
    ("drug", "treats", "disease", 10),
    ("drug", "binds", "gene", 20),
    ("drug", "chemically_similar_to", "drug", 6),
    ("drug", "has_side_effect", "phenotype", 12),
    ("gene", "gene_associated_with_condition", "disease", 16),
    ("gene", "upregulated_in", "disease", 10),
    ("gene", "interacts_with", "gene", 12),
    ("gene", "regulates", "gene", 12),
    ("disease", "has_phenotype", "phenotype", 12),
    ("disease", "subclass_of", "disease", 4),
]
SYMMETRIC = {"chemically_similar_to", "interacts_with"}


def stored(folder, nodes, edges, name="test"):
    write_records(folder / name, Manifest(name), nodes, edges)
    return EmbeddedStore(folder / name)


def sketch(folder, *lines):
    """A store and its nodes, from edges such as "drug:a treats disease:x" or "... !treats ..."."""
    edges = [
        Edge(start, relation.lstrip("!"), end, negated=relation[0] == "!", sources=("a", *more))
        for start, relation, end, *more in map(str.split, lines)
    ]
    nodes = nodes_of(edges)
    return stored(folder, nodes, edges), {node.id: node for node in nodes}


def nodes_of(edges):
    ids = sorted({end for edge in edges for end in (edge.subject, edge.object)})
    return [Node(id_, id_.replace(":", " "), id_.partition(":")[0]) for id_ in ids]


def planted_edges(drugs=60, diseases=20, inverse=False):
    """A drug treats the disease whose gene it binds. Side effects point, densely, at another."""
    chance = random.Random(0)
    facts = {
        (f"gene:{n}", "gene_associated_with_condition", f"disease:{n}") for n in range(diseases)
    }
    for n in range(diseases):
        facts |= {(f"disease:{n}", "has_phenotype", f"phenotype:{n}-{k}") for k in range(40)}
    for n in range(drugs):
        drug, (right, wrong) = f"drug:{n}", chance.sample(range(diseases), 2)
        facts |= {(drug, "binds", f"gene:{right}"), (drug, "treats", f"disease:{right}")}
        facts |= {(drug, "has_side_effect", f"phenotype:{wrong}-{k}") for k in range(40)}
        if inverse:
            facts.add((f"disease:{right}", "treated_by", drug))
    return [Edge(*fact, sources=("test",)) for fact in sorted(facts)]


class Scrambled:
    """A store whose keys are far apart and in no order, as a server's may be."""

    def __init__(self, store):
        self._store = store
        self._outer = np.random.default_rng(0).permutation(len(store.catalog)) * 1_000_003 + 10**6
        self._inner = {key: row for row, key in enumerate(self._outer.tolist())}

    def __getattr__(self, name):
        return getattr(self._store, name)

    def _rows(self, keys):
        return np.array([self._inner[int(key)] for key in keys], np.int64)

    def key(self, node_id):
        return int(self._outer[self._store.key(node_id)])

    def nodes(self, keys):
        return self._store.nodes(self._rows(keys))

    def type_codes(self, keys):
        return self._store.type_codes(self._rows(keys))

    def id_order(self, keys):
        return self._rows(keys) * 3

    def degrees(self, keys, steps):
        return self._store.degrees(self._rows(keys), steps)

    def hop(self, frontier, steps, *, into=None, **options):
        into = None if into is None else self._rows(into)
        hop = self._store.hop(self._rows(frontier), steps, into=into, **options)
        return replace(hop, source=self._outer[hop.source], target=self._outer[hop.target])

    def edges(self, links):
        inner = self._inner
        return self._store.edges(
            [link._replace(source=inner[link.source], target=inner[link.target]) for link in links]
        )


def random_graph(seed):
    """Nodes and edges, with loops, parallel edges, negative edges and confidences."""
    chance = random.Random(seed)
    types = ("drug", "gene", "disease", "phenotype")
    nodes = [Node(f"{t}:{n}", f"{t} {n}", t) for t in types for n in range(7)]
    edges = {}
    for subject, relation, object_, count in SIGNATURES:
        for _ in range(count):
            ends = [f"{subject}:{chance.randrange(7)}", f"{object_}:{chance.randrange(7)}"]
            start, end = sorted(ends) if relation in SYMMETRIC else ends
            edges[start, relation, end] = Edge(
                start,
                relation,
                end,
                negated=relation == "has_phenotype" and chance.random() < 0.2,
                sources=("test",),
                confidence=chance.choice([1.0, 1.0, 0.5]),
            )
    return nodes, list(edges.values())


def oracle(edges, source, max_hops):
    """For each node, the DWPC of each simple path to it, by the path's edges."""
    edges = [edge for edge in edges if not edge.negated]

    def ends(edge):
        far = "subject" if edge.relation in SYMMETRIC else "object"
        return {(edge.subject, edge.relation, "subject"), (edge.object, edge.relation, far)}

    degree = Counter(end for edge in edges for end in ends(edge))
    graph = nx.MultiGraph([(edge.subject, edge.object, edge, {}) for edge in edges])
    found = {}
    for path in nx.all_simple_edge_paths(graph, source, set(graph) - {source}, max_hops):
        factors = [
            e.confidence * math.prod(degree[end] for end in ends(e)) ** -0.4 for *_, e in path
        ]
        found.setdefault(path[-1][1], {})[tuple(triple(e) for *_, e in path)] = math.prod(factors)
    return found


def triple(edge):
    return edge.subject, edge.relation, edge.object
