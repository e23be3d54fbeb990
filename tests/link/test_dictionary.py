import subprocess
import sys

import pytest

from kgrag import InputError
from kgrag.core.facts import Node


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("HP:0001250", "HP:0001250"),
        ("hp_0001250", "HP:0001250"),
        ("SEIZURES", "HP:0001250"),
        ("anaemia", "HP:0001903"),
        ("hipotonia", "HP:0001252"),
        ("stature, short", "HP:0004322"),
        ("Marfan's", "OMIM:154700"),
        ("marfan syndrom", "OMIM:154700"),
        ("fbn1", "NCBIGene:2200"),
        ("arachnodctyly", "HP:0001166"),
        ("hypertonia", "HP:0001276"),
        ("Kellner syndrome", None),
        ("the", None),
        ("\ud800", None),
    ],
)
def test_a_name_is_found_by_its_spelling(linker, name, expected):
    assert next((match.node.id for match in linker.lookup(name)), None) == expected


@pytest.mark.parametrize("name", ["BRCA1/2", "Na+/K+", "NA", "WAS", "Diabetes mellitus, type 2"])
def test_awkward_names_resolve_to_themselves(small, name):
    assert small.resolve(name).name == name


@pytest.mark.parametrize(
    "name", ["Kellner syndrome", "right-to-left shunt", "diabetes mellitus type 1"]
)
def test_a_near_name_is_another_thing(small, name):
    assert small.lookup(name) == ()


def test_an_unknown_name_is_an_error_with_suggestions(small):
    with pytest.raises(InputError, match=r"no node 'Kellner syndrome'.*Keller syndrome \(D:2\)"):
        small.resolve("Kellner syndrome")


def test_a_shared_name_means_the_disease_in_a_query_and_the_finding_in_a_note(small):
    assert [match.node.id for match in small.lookup("Alzheimer disease")] == ["D:1", "P:1"]
    assert small.resolve("Alzheimer disease", types=["phenotype"]).id == "P:1"
    [mention] = small.read("She has Alzheimer disease.").mentions
    assert mention.node.id == "P:1"
    assert "D:1" in [match.node.id for match in mention.alternatives]


def test_a_symbol_beats_another_genes_alias(small):
    assert [match.node.name for match in small.lookup("MET")] == ["MET", "CDR2"]


def test_spans_overlap_and_skip_words_that_are_symbols_only_in_capitals(small):
    spans = small.spans("Was apoe or BRCA1/2 met in DOID:10652?")
    assert [span.text for span in spans] == ["apoe", "BRCA1/2", "BRCA1", "DOID:10652"]


def test_no_name_is_read_across_a_comma_in_another_order(linker):
    assert "Chest pain" not in [s.matches[0].node.name for s in linker.spans("pain, chest X-ray")]


@pytest.mark.parametrize(
    "name", ["Alzheimer disease", "Alzheimer's", "DOID:10652", "MESH:D000544", "UMLS:C0002395"]
)
def test_every_name_and_id_of_a_merged_disease_gives_one_node(biomed, name):
    assert biomed.node(name).id == "MONDO:0004975"


def test_looking_up_a_name_loads_no_model(rare):
    script = (
        "import sys, kgrag; kgrag.Engine.open('rare').node('seizures'); "
        "print({'spacy', 'onnxruntime', 'kgrag.link.vectors'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize(
    ("words", "symbol"),
    [("acetylcholinesterase", "ACHE"), ("APOE4", "APOE"), ("tau", "MAPT"), ("dystrophin", "DMD")],
)
def test_a_gene_is_found_by_what_its_protein_is_called(biomed, words, symbol):
    mentions = biomed.link(f"The drug acts on {words}.").mentions
    assert [mention.node.name for mention in mentions] == [symbol]


def test_a_subtype_needs_no_head_noun_unless_that_tells_two_diseases_apart(linker_on):
    names = "Quell disease type C", "Zorb disease type 1", "Zorb syndrome type 1"
    linker = linker_on([Node(f"D:{n}", name, "disease") for n, name in enumerate(names)])
    assert linker.resolve("Quell, type C").name == names[0]
    for name in ("Zorb type 1", "Quell type D"):
        with pytest.raises(InputError, match="has no node"):
            linker.resolve(name)


def test_a_bare_icd_code_resolves_and_a_subcode_is_only_suggested(linker_on):
    linker = linker_on([Node("D:1", "heart failure", "disease", xrefs=("ICD10CM:I50",))])
    assert linker.resolve("I50").id == "D:1"
    with pytest.raises(InputError, match="Did you mean: heart failure"):
        linker.resolve("I50.23")
