"""The invented graph that most of the browser tests show."""

from kgrag.core.facts import Edge, Node
from kgrag.core.settings import shipped_yaml
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.writer import write_records

SCRIPTS = "Illness scripts (model-written; no clinician has reviewed it)"
PUBLICATIONS = tuple(f"PMID:{number}" for number in range(101, 110))
GENES = [f"GEN{number}" for number in range(1, 15)]
CANDIDATES = [f"Zolamab {letter}" for letter in "ABCDEFGH"]
SIGNS = [f"Sign {number}" for number in range(1, 31)]
# A DOI's slash stays as it is in a link, and a space does not.
LINKED_CODE = "10.1/a b"
LINKED_IDS = tuple(f"{prefix}:{LINKED_CODE}" for prefix in shipped_yaml("links.yaml"))


def invented_store(folder):
    """Gout with two drugs, eight more to predict by its genes, two subtypes and thirty signs."""
    by_type = {
        "disease": ["Gout", "Arthritis", "Tophaceous gout", "Saturnine gout", "Asthma"],
        "drug": ["Allopurinol", "Probenecid", "Aspirin", *CANDIDATES],
        "gene": GENES,
        "phenotype": ["Fever", "Nausea", "Seizure", *SIGNS],
    }
    nodes = [
        Node(f"{kind}:{number}", name, kind)
        for kind, names in by_type.items()
        for number, name in enumerate(names)
    ]
    nodes.append(Node("DrugBank:DB00843", "Donepezil", "drug", xrefs=LINKED_IDS))
    ids = {node.name: node.id for node in nodes}

    def edge(subject, relation, object_, source="OMIM", **fields):
        return Edge(ids[subject], relation, ids[object_], sources=(source,), **fields)

    edges = [
        edge("Allopurinol", "treats", "Gout", "DrugCentral (label)", publications=PUBLICATIONS),
        edge("Probenecid", "treats", "Gout", "hetio-dag"),
        edge("Aspirin", "treats", "Gout", negated=True),
        edge("Donepezil", "treats", "Asthma"),
        edge("Allopurinol", "has_side_effect", "Nausea", "SIDER 4.1"),
        edge("Gout", "has_phenotype", "Nausea"),
        edge("Gout", "subclass_of", "Arthritis", "shared name of OMIM and ORPHA"),
        edge("Tophaceous gout", "subclass_of", "Gout"),
        edge("Saturnine gout", "has_phenotype", SIGNS[0]),
        edge(
            *("Asthma", "has_phenotype", "Fever", SCRIPTS),
            origin="drafted",
            qualifiers={"frequency": 0.7},
        ),
        *(edge("Gout", "has_phenotype", sign) for sign in SIGNS),
        *(edge("Asthma", "has_phenotype", sign) for sign in SIGNS),
        *(edge(gene, "gene_associated_with_condition", "Gout") for gene in GENES),
        *(edge("Allopurinol", "binds", gene, "II_binary") for gene in GENES),
        *(edge(drug, "binds", gene) for drug, gene in zip(CANDIDATES, GENES, strict=False)),
    ]
    dates = {source: "2025-01-16" for each in edges for source in each.sources}
    write_records(folder, Manifest("invented", dates=dates), nodes, edges)
    return EmbeddedStore(folder)
