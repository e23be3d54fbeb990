"""Candidate genes and the setting `clinic`, on a small invented graph."""

import pytest

import kgrag
from kgrag.core.facts import Edge, Node
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.writer import write_records

FINDINGS = {
    "ague": ["fever", "rash"],
    "pox": ["fever", "rash"],
    "croup": ["fever"],
    "gout": ["pain"],
}
FACTS = """
AGU1 gene_associated_with_condition ague | POX1 gene_associated_with_condition pox
CRP1 gene_associated_with_condition croup | GOU1 gene_associated_with_condition gout
NEW1 interacts_with POX1 | NEW2 participates_in burning | AGU1 participates_in burning
"""
GENES = ["AGU1", "POX1", "CRP1", "GOU1", "NEW1", "NEW2", "LONE1"]


@pytest.fixture(scope="module")
def diagnose(tmp_path_factory):
    types = {"disease": FINDINGS, "phenotype": ["fever", "rash", "pain"], "gene": GENES}
    types |= {"pathway": ["burning"], "attribute": ["often", "seldom"]}
    nodes = [Node(f"X:{name}", name, kind) for kind, names in types.items() for name in names]
    facts = [line.split() for line in FACTS.strip().replace("\n", "|").split("|")]
    facts += [(d, "has_phenotype", f) for d, findings in FINDINGS.items() for f in findings]
    edges = [Edge(f"X:{subject}", relation, f"X:{object_}") for subject, relation, object_ in facts]
    edges += [
        Edge("X:pox", "has_prevalence", "X:often", qualifiers={"rate": 3e-4}),
        Edge("X:ague", "has_prevalence", "X:seldom", qualifiers={"rate": 5e-7}),
    ]
    folder = tmp_path_factory.mktemp("graphs") / "genes"
    write_records(folder, Manifest("genes"), nodes, edges)
    engine = kgrag.Engine(EmbeddedStore(folder))
    return lambda **options: engine.diagnose(observed=["X:fever", "X:rash"], **options)


def names(ranked):
    return [one.node.name for one in ranked]


def test_only_the_genes_diseases_are_listed_and_the_findings_order_them(diagnose):
    result = diagnose(genes=["GOU1", "crp1", "X:POX1"])
    assert names(result.candidates) == ["pox", "croup", "gout"]
    assert names(result.genes) == ["POX1", "CRP1", "GOU1"]
    assert result.candidates[0].probability > diagnose().candidates[0].probability


def test_a_gene_and_its_disease_cite_the_edge_between_them(diagnose):
    result = diagnose(genes=["POX1"])
    (gene,), (factor,) = result.genes, result.candidates[0].factors
    paths = {path.id: [node.name for node in path.nodes] for path in result.evidence}
    assert (gene.diseases, gene.basis, factor.term) == (("X:pox",), "recorded", "gene")
    assert (paths[gene.citations[0]], paths[factor.citation]) == (["POX1", "pox"], ["pox", "POX1"])


def test_a_gene_with_no_disease_is_ranked_through_its_neighbours_as_an_inference(diagnose):
    result = diagnose(genes=["LONE1", "NEW2", "NEW1", "POX1"])
    paths = {path.id: path for path in result.evidence}
    routes = [[n.name for id in one.citations for n in paths[id].nodes] for one in result.genes]
    assert names(result.genes) == ["POX1", "NEW1", "NEW2", "LONE1"]
    assert routes[1:] == [["NEW1", "POX1", "pox"], ["NEW2", "burning", "AGU1", "ague"], []]
    assert [one.basis for one in result.genes] == ["recorded", *["inferred"] * 3]
    assert paths[result.genes[1].citations[0]].kind == "analogy"
    assert names(result.candidates) == ["pox"]


def test_genes_with_no_disease_at_all_list_none_and_say_so(diagnose):
    result = diagnose(genes=["NEW1"])
    assert (result.candidates, result.genes[0].diseases) == ((), ("X:pox",))
    assert "None of the genes" in result.warnings[0]


def test_a_symbol_that_the_graph_lacks_is_named_and_never_taken_for_another(diagnose):
    result = diagnose(genes=["POX2", "CRP1"])
    assert (names(result.genes), "'POX2'" in result.warnings[0]) == (["CRP1"], True)
    with pytest.raises(kgrag.InputError, match="no gene 'POX2'"):
        diagnose(genes=["POX2"])


def test_a_clinic_puts_the_commoner_of_two_like_diseases_first(diagnose):
    plain, clinic = diagnose(setting="literature"), diagnose(setting="clinic")
    assert plain == diagnose()
    assert plain.candidates[0].score == plain.candidates[1].score
    added = {one.node.name: one.terms["prevalence"] for one in clinic.candidates}
    assert (names(plain.candidates)[0], names(clinic.candidates)[0]) == ("ague", "pox")
    assert added["pox"] > added["croup"] == 0 > added["ague"]


def test_a_graph_without_prevalences_says_that_the_setting_did_nothing(rare):
    result = rare.diagnose(observed=["HP:0001083"], setting="clinic")
    assert "records no prevalences" in result.warnings[0]
