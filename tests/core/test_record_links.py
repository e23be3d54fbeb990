from urllib.parse import unquote

import pytest

from kgrag.core.facts import Edge, Node
from kgrag.core.links import linked

DRUG = Node("DrugBank:DB00843", "Donepezil", "drug")
DISEASE = Node(
    "MONDO:0004975", "Alzheimer disease", "disease", ("DOID:1", "DOID:10652"), ("DOID:1",)
)
NAUSEA = Node("HP:0002018", "Nausea & retching", "phenotype", ("UMLS:C0027497",))


def urls(source, subject, object_, built_from=("Hetionet",), **fields):
    edge = Edge(subject.id, "related_to", object_.id, sources=(source,), **fields)
    return linked(edge, subject, object_, built_from).urls


def test_an_edge_gets_its_sources_page_by_any_id_of_its_ends():
    assert urls("SIDER 4.1", DRUG, NAUSEA) == ("http://sideeffects.embl.de/se/C0027497/",)
    (search,) = urls("MEDLINE cooccurrence", DISEASE, NAUSEA)
    assert search.endswith("%22Alzheimer%20disease%22+AND+%22Nausea%20%26%20retching%22")


def test_only_a_graph_of_hetionet_opens_edges_in_its_browser():
    (address,) = urls("PharmacotherapyDB", DRUG, DISEASE)
    assert "{identifier: 'DB00843'})--(:Disease {identifier: 'DOID:10652'})" in unquote(address)
    assert urls("PharmacotherapyDB", DRUG, DISEASE, built_from=["SPOKE"]) == ()


@pytest.mark.parametrize(
    ("source", "fields"),
    [("Our clinic", {}), ("SIDER 4.1", {"publications": ("PMID:1",)}), ("HPO", {})],
)
def test_no_link_is_made_up_or_added_to_a_paper(source, fields):
    assert urls(source, DRUG, NAUSEA, **fields) == ()
