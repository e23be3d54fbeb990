"""A linker on the real graph, and one on a small graph with awkward names."""

import pytest

from kgrag.core.facts import Edge, Node, Synonym
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.writer import write_records
from kgrag.link.linker import Linker


@pytest.fixture(scope="session")
def linker(rare_store):
    return Linker(rare_store)


@pytest.fixture(scope="session")
def findings(linker):
    """The names of the findings in a text, each with its status, or "family"."""

    def read(text, **options):
        mentions = linker.read(text, types=["phenotype"], **options).mentions
        return {m.node.name: "family" if m.subject == "family" else m.status for m in mentions}

    return read


@pytest.fixture(scope="session")
def linker_on(tmp_path_factory):
    def build(nodes, edges=(), **manifest):
        folder = tmp_path_factory.mktemp("graph") / "small"
        written = write_records(folder, Manifest("small", **manifest), nodes, edges)
        return Linker(EmbeddedStore(folder, written))

    return build


@pytest.fixture(scope="session")
def small(linker_on):
    def translated(es, fr, zh):
        return Synonym(es, language="es"), Synonym(fr, language="fr"), Synonym(zh, language="zh")

    nodes = [
        Node("D:1", "Alzheimer disease", "disease", ("DOID:10652",)),
        Node("D:2", "Keller syndrome", "disease"),
        Node("D:3", "Diabetes mellitus, type 2", "disease"),
        Node("P:1", "Alzheimer disease", "phenotype"),
        Node("P:2", "Left-to-right shunt", "phenotype"),
        Node("P:3", "Fever", "phenotype", synonyms=translated("Fiebre", "Fièvre", "发热")),
        Node("P:4", "Cough", "phenotype", synonyms=translated("Tos", "Toux", "咳嗽")),
        Node(
            "P:5",
            "Scoliosis",
            "phenotype",
            synonyms=translated("Escoliosis", "Scoliose", "脊柱侧弯"),
        ),
        Node("P:6", "Hepatomegaly", "phenotype", synonyms=(Synonym("Enlarged liver"),)),
        *(Node(f"G:{name}", name, "gene") for name in ("WAS", "CAT", "MET", "APOE", "BRCA1")),
        Node("G:2", "CDR2", "gene", synonyms=(Synonym("MET", "abbreviation"),)),
        Node("C:1", "BRCA1/2", "concept"),
        Node("C:2", "Na+/K+", "concept"),
        Node("C:3", "NA", "concept"),
        Node("R:1", "Warfarin", "drug"),
        Node("R:2", "Iron", "drug"),
    ]
    return linker_on(nodes, [Edge("D:1", "has_phenotype", "P:3")])
