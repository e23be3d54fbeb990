import pytest

from kgrag.core.facts import Node
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.writer import write_records

NODES = [
    Node("A:1", "loose claim", "phenotype", ("UMLS:C1", "Z:1"), ("UMLS:C1", "Z:1")),
    Node("B:1", "exact claim", "disease", ("UMLS:C1", "ORPHA:558", "Z:1")),
    Node("Z:1", "owner", "disease"),
    Node("cat", "lower", "concept"),
    Node("CAT", "upper", "gene"),
]


@pytest.fixture(scope="module")
def names(tmp_path_factory):
    folder = tmp_path_factory.mktemp("catalog") / "graph"
    write_records(folder, Manifest("graph"), NODES, [])
    catalog = EmbeddedStore(folder).catalog
    return lambda curie: [catalog.node(key).name for key in catalog.claimants(curie)]


def test_an_id_s_owner_comes_before_an_exact_match_and_that_before_a_loose_one(names):
    assert names("Z:1") == ["owner", "exact claim", "loose claim"]
    assert names("UMLS:C1") == ["exact claim", "loose claim"]


@pytest.mark.parametrize(
    "curie", ["ORPHA:558", "orpha:558", "Orphanet:558", "Orphanet_558", " ORPHA: 558 "]
)
def test_an_id_is_found_in_its_usual_spellings(names, curie):
    assert names(curie) == ["exact claim"]


def test_ids_that_differ_only_in_case_stay_apart(names):
    assert (names("cat")[0], names("CAT")[0]) == ("lower", "upper")


def test_part_of_an_id_finds_nothing(names):
    assert names("ORPHA:55") == names("558") == names("") == []
