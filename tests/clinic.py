"""A small invented graph, whose every answer can be read off the lists below."""

from functools import partial

from kgrag.core.facts import Edge, Node, Synonym
from kgrag.engine import Engine
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.writer import write_records

NODES = {
    "drug": ["Alphazole", "Betamab", "Gammacin", "Deltanol"],
    "drug_class": ["Azoles"],
    "procedure": ["cold bathing"],
    "gene": ["KINA1", "KINB2", "RECC3", "SET"],
    "disease": ["gout", "asthma", "childhood asthma", "Orlov syndrome", "Pell syndrome", "vertigo"],
    "phenotype": ["Nausea", "Rash", "Itchy rash", "Tremor", "Vertigo"],
    "pathway": ["Gene Expression", "Salt transport"],
    "anatomy": ["blood"],
}
EDGES = """
Alphazole treats gout | Betamab treats gout | Betamab treats asthma | Deltanol palliates gout
Gammacin treats childhood asthma | cold bathing treats Pell syndrome | Deltanol treats vertigo
Alphazole has_side_effect Nausea | Betamab has_side_effect Nausea | Betamab has_side_effect Rash
Gammacin has_side_effect Vertigo | Alphazole member_of Azoles | Gammacin member_of Azoles
Alphazole binds KINA1 | Alphazole binds KINB2 | Betamab binds KINB2 | Gammacin binds RECC3
Deltanol binds SET | Alphazole increases_expression_of RECC3 | Alphazole decreases_expression_of SET
Alphazole chemically_similar_to Gammacin | KINA1 regulates KINB2 | KINB2 regulates RECC3
KINA1 interacts_with RECC3 | KINA1 gene_associated_with_condition gout
RECC3 gene_associated_with_condition Orlov syndrome | SET gene_associated_with_condition asthma
KINA1 participates_in Gene Expression | RECC3 participates_in Salt transport
KINA1 overexpressed_in blood | childhood asthma subclass_of asthma | Itchy rash subclass_of Rash
Orlov syndrome has_phenotype Itchy rash | Orlov syndrome has_phenotype Tremor
Pell syndrome has_phenotype Tremor | Pell syndrome has_phenotype Nausea
childhood asthma has_phenotype Rash | asthma has_phenotype Tremor
gout cooccurs_with_symptom Tremor
"""
NEGATIVE = "Orlov syndrome has_phenotype Nausea | Pell syndrome has_phenotype Nausea"
QUALIFIERS = {
    ("Orlov syndrome", "Tremor"): {"frequency": 0.25, "sex": "male"},
    ("Orlov syndrome", "Itchy rash"): {"frequency": 0.9},
}
DEFINITIONS = {"gout": "Joint pain from urate crystals."}
SYNONYMS = {"Orlov syndrome": "OPS", "Pell syndrome": "OPS", "gout": "podagra"}


def asker(folder, nodes=NODES, edges=EDGES, negative=NEGATIVE):
    """`Engine.ask`, held to the graph, for a graph that is written as `NODES` and `EDGES` are."""
    named = [(name, kind) for kind, names in nodes.items() for name in names]
    records = [_node(number, *pair) for number, pair in enumerate(named, 10)]
    ids = {node.name: node.id for node in records}
    facts = [*_edges(edges, ids, negated=False), *_edges(negative, ids, negated=True)]
    write_records(folder / "graph", Manifest("clinic"), records, facts)
    return partial(Engine(EmbeddedStore(folder / "graph")).ask, route="graph")


def _node(number, name, kind):
    synonyms = (Synonym(SYNONYMS[name]),) if name in SYNONYMS else ()
    xrefs = ("DOID:13189",) if name == "gout" else ()
    return Node(f"X:{number}", name, kind, xrefs, (), synonyms, DEFINITIONS.get(name))


def _edges(text, ids, *, negated):
    for line in filter(str.strip, text.replace("\n", "|").split("|")):
        line = line.strip()
        subject = max((name for name in ids if line.startswith(f"{name} ")), key=len)
        relation, _, object_ = line.removeprefix(f"{subject} ").partition(" ")
        yield Edge(
            ids[subject],
            relation,
            ids[object_],
            negated,
            sources=("Registry",) if negated else ("Handbook",),
            publications=("PMID:1",) * (relation == "binds"),
            qualifiers=QUALIFIERS.get((subject, object_), {}),
        )


def names(answer):
    """The names of an answer's entities."""
    return {node.name for node in answer.entities}
