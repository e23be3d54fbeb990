"""Which ranker a question gets, and the shipped weights on real graphs."""

import json
import shutil
import subprocess
import sys

import pytest

from kgrag.core.errors import KgragError
from kgrag.core.facts import Edge
from kgrag.paths.ranker import PathRanker
from kgrag.rank import weights
from tests.paths.worlds import nodes_of, planted_edges, stored


def ask(folder, edges, **options):
    nodes = nodes_of(edges)
    drug = next(node for node in nodes if node.type == "drug")
    return PathRanker(stored(folder, nodes, edges)).rank([drug], **options)


@pytest.fixture(scope="module")
def large():
    return planted_edges(drugs=260)


def test_shipped_weights_are_the_default_for_a_graph_like_their_own(tmp_path, large):
    ranking = ask(tmp_path, large, relation="treats")
    assert (ranking.ranker, ranking.warnings) == ("gnn", ())


def test_a_graph_with_relations_of_its_own_gets_dwpc_unless_it_asks(tmp_path, large):
    edges = large + [Edge(f"drug:{n}", "is_sold_with", f"drug:{n + 1}") for n in range(500)]
    assert ask(tmp_path, edges, relation="treats").ranker == "dwpc"
    asked = ask(tmp_path, edges, relation="treats", ranker="gnn")
    assert asked.ranker == "gnn"
    assert "not trained for such a graph" in asked.warnings[0]
    assert asked.answers


def test_a_toy_graph_gets_dwpc(tmp_path):
    assert ask(tmp_path, planted_edges(), relation="treats").ranker == "dwpc"


def test_an_untrained_question_gets_dwpc(tmp_path, large):
    assert ask(tmp_path, large, relation="has_side_effect").ranker == "dwpc"


def test_long_paths_get_dwpc_with_a_warning(tmp_path):
    ranking = ask(tmp_path, planted_edges(), relation="treats", ranker="gnn", max_hops=4)
    assert ranking.ranker == "dwpc"
    assert "up to 3 hops" in ranking.warnings[0]


@pytest.mark.parametrize(
    ("file", "content", "complaint"),
    [
        (weights.RECORD, "{", "record.json cannot be read"),
        (weights.RECORD, json.dumps({"format": 1, "steps": 3}), "record.json cannot be read"),
        (weights.RECORD, json.dumps({"format": 99}), "format 99"),
        (weights.MODEL, "not a model", "model.onnx cannot be read"),
    ],
)
def test_damaged_weights_are_named_and_dwpc_still_works(empty_home, file, content, complaint):
    folder = empty_home / "weights" / "test" / "paths"
    shutil.copytree(weights.SHIPPED / "paths", folder)
    (folder / file).write_text(content)
    with pytest.raises(KgragError, match=complaint):
        ask(empty_home, planted_edges(), relation="treats", ranker="gnn")
    assert ask(empty_home, planted_edges(), relation="treats", ranker="dwpc").answers


def test_all_shipped_weights_fit_in_two_megabytes():
    sizes = [file.stat().st_size for file in weights.SHIPPED.rglob("*") if file.is_file()]
    assert 0 < sum(sizes) < 2_000_000


def test_the_gnn_runs_without_torch(rare):
    program = (
        "import sys, kgrag; "
        "found = kgrag.Engine.open('rare').paths('FBN1', type='disease', ranker='gnn'); "
        "print(found.ranker, len(found.answers), 'torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "gnn 10 False\n"


def test_alzheimer_disease_has_its_treatments_and_then_candidates(biomed):
    ranking = biomed.paths("Alzheimer disease", relation="treats")
    assert (ranking.sources[0].type, ranking.ranker) == ("disease", "gnn")
    # Hetionet's four treatments, from PharmacotherapyDB.
    known = {"Donepezil", "Galantamine", "Memantine", "Rivastigmine"}
    assert {answer.node.name for answer in ranking.answers[:4]} == known
    assert [answer.basis for answer in ranking.answers] == ["recorded"] * 4 + ["inferred"] * 6


@pytest.mark.parametrize(
    ("drug", "disease", "target"),
    [("Donepezil", "DOID:10652", "ACHE"), ("Captopril", "DOID:10763", "ACE")],
)
def test_the_best_mechanism_runs_through_the_textbook_target(biomed, drug, disease, target):
    paths = biomed.paths(drug, disease).evidence
    best = next(path for path in paths if path.kind == "mechanistic")
    assert [node.name for node in best.nodes[1:-1]] == [target]
