"""Edges as other tools export them: denials, counts, JSON Lines, archives and bare triples."""

import gzip
import json
import tarfile
import zipfile

import pytest

from kgrag.core.errors import InputError

NODES = [
    {"id": "X:1", "name": "zorbamab", "category": ["biolink:Drug"]},
    {"id": "X:2", "name": "glimmer pox", "category": ["biolink:Disease"], "synonym": ["GP", "pox"]},
    {"id": "X:3", "name": "blue nails", "category": ["biolink:PhenotypicFeature"]},
]
EDGES = [
    {"subject": "X:1", "predicate": "biolink:treats", "object": "X:2", "publications": ["PMID:7"]},
    {"subject": "X:2", "predicate": "biolink:has_phenotype", "object": "X:3", "negated": True},
]
FACTS = {("zorbamab", "treats", "glimmer pox"), ("glimmer pox", "not has_phenotype", "blue nails")}


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


@pytest.fixture
def parts(write):
    return [write("kg_nodes.jsonl", lines(NODES)), write("kg_edges.jsonl", lines(EDGES))]


def packed(form, parts, folder):
    if form == "gzipped":
        for part in parts:
            part.with_suffix(".jsonl.gz").write_bytes(gzip.compress(part.read_bytes()))
        return [part.with_suffix(".jsonl.gz") for part in parts]
    if form == "json":
        (folder / "kg.json").write_text(json.dumps({"nodes": NODES, "edges": EDGES}, indent=1))
    elif form == "zip":
        with zipfile.ZipFile(folder / "kg.zip", "w") as archive:
            for part in parts:
                archive.write(part, f"kg/{part.name}")
    elif form == "tar.gz":
        with tarfile.open(folder / "kg.tar.gz", "w:gz") as archive:
            for part in parts:
                archive.add(part, f"./{part.name}")
    return parts if form == "lines" else [folder / f"kg.{form}"]


@pytest.mark.parametrize("form", ["lines", "gzipped", "json", "zip", "tar.gz"])
def test_kgx_in_any_of_its_forms_gives_one_graph(built, parts, tmp_path, form):
    graph = built(*packed(form, parts, tmp_path))
    assert graph.facts == FACTS
    assert graph.edges["X:1", "treats", "X:2"].publications == ("PMID:7",)
    assert [synonym.text for synonym in graph.nodes["X:2"].synonyms] == ["GP", "pox"]
    assert graph.nodes["X:1"].type == "drug"


def test_a_fault_within_an_archive_names_its_file_and_line(built, parts, tmp_path):
    parts[1].write_text(lines(EDGES) + "{oops\n")
    with pytest.raises(
        InputError, match=r"kg\.tar\.gz, \./kg_edges\.jsonl, line 3: it is not JSON"
    ):
        built(*packed("tar.gz", parts, tmp_path))


@pytest.mark.parametrize(
    ("columns", "denied", "stated"),
    [
        ("qualifier", "NOT", ""),
        ("is_negated", "True", "False"),
        ("present", "no", "yes"),
        ("polarity", "negative", "positive"),
        ("status", "ruled out", "confirmed"),
        ("has_count,has_total", "0,12", "9,12"),
        ("count,total", "0,12", "9,12"),
        ("has_percentage", "0.0", "75"),
    ],
)
def test_a_denial_is_read_however_it_is_written(built, write, columns, denied, stated):
    rows = f"pox,has_phenotype,nails,{denied}\npox,has_phenotype,hair,{stated}"
    graph = built(write("e.csv", f"subject,predicate,object,{columns}\n{rows}"))
    assert graph.facts == {("pox", "not has_phenotype", "nails"), ("pox", "has_phenotype", "hair")}
    assert graph.manifest.report["warnings"] == []


def test_counts_give_a_frequency_and_weigh_it(built, write):
    rows = "pox,has_phenotype,hair,9,12\npox,has_phenotype,hair,1,88"
    graph = built(write("e.csv", f"subject,predicate,object,has_count,has_total\n{rows}"))
    assert [edge.qualifiers for edge in graph.edges.values()] == [{"frequency": 0.1}]


@pytest.mark.parametrize(("column", "cell"), [("note", "absent"), ("was_excluded_later", "yes")])
def test_a_cell_that_might_deny_an_edge_is_reported(built, write, column, cell):
    graph = built(write("e.csv", f"subject,predicate,object,{column}\npox,causes,nails,{cell}"))
    (warning,) = graph.manifest.report["warnings"]
    assert f"{column!r} has {cell!r}" in warning


def test_drkg_has_no_header(built, write):
    text = """
        Gene::2157→bioarx::HumGenHumGen:Gene:Gene→Gene::5264
        Disease::MESH:D000544→Hetionet::DaG::Disease:Gene→Gene::348
        Compound::DB00843→DRUGBANK::treats::Compound:Disease→Disease::MESH:D000544
        Compound::CHEMBL25→GNBR::E-::Compound:Gene→Gene::348
        """
    edges = built(write("drkg.tsv", text)).edges
    assert {edge: (one.sources, one.origin) for edge, one in edges.items()} == {
        ("NCBIGene:2157", "interacts_with", "NCBIGene:5264"): (("bioarx",), "curated"),
        ("NCBIGene:348", "gene_associated_with_condition", "MESH:D000544"): (
            ("Hetionet",),
            "curated",
        ),
        ("DrugBank:DB00843", "treats", "MESH:D000544"): (("DRUGBANK",), "curated"),
        ("CHEMBL.COMPOUND:CHEMBL25", "gnbr_e_minus", "NCBIGene:348"): (("GNBR",), "mined"),
    }


def test_the_older_header_of_hpos_annotations_is_read(built, write):
    text = """
        #description: HPO annotations for rare diseases
        #date: 2021-10-10
        #DatabaseID→DiseaseName→Qualifier→HPO_ID→Reference→Evidence→Onset→Frequency→Sex→Modifier→Aspect
        OMIM:1→Glimmer pox→NOT→HP:0001250→OMIM:1→TAS→→→→→P
        """
    graph = built(write("phenotype.hpoa", text))
    assert graph.edges["OMIM:1", "not has_phenotype", "HP:0001250"].dates == {"OMIM": "2021-10-10"}
    assert graph.nodes["OMIM:1"].name == "Glimmer pox"
