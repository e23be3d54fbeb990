import gzip
from collections import defaultdict

import pytest

import kgrag
from kgrag.core.errors import InputError
from kgrag.core.facts import Synonym
from kgrag.ingest.building import build


def name(
    cui, text, source="MSH", code="D1", *, status="P", language="ENG", suppress="N", kind="PT"
):
    fields = (
        f"{cui}|{language}|{status}|L1|PF|S1|Y|A1||||{source}|{kind}|{code}|{text}|0|{suppress}"
    )
    return f"{fields}||\n"


def relation(first, rel, second, rela="", source="MSH"):
    return f"{first}||CUI|{rel}|{second}||CUI|{rela}|R1||{source}|{source}|||N||\n"


def semantic_type(cui, tui, label=""):
    return f"{cui}|{tui}|A1|{label}|AT1||\n"


def save(folder, **files):
    folder.mkdir(exist_ok=True)
    for file, rows in files.items():
        (folder / f"{file}.RRF.gz").write_bytes(gzip.compress("".join(rows).encode(), 1))
    return folder


@pytest.fixture
def meta(tmp_path):
    return save(
        tmp_path / "META",
        MRCONSO=[
            name("C1", 'The "A" disease', status="S"),
            name("C1", "Alpha disease", "OMIM", "100"),
            name("C1", "AD", status="S", kind="ACR"),
            name("C1", "Old name", status="S", suppress="O"),
            name("C1", "Maladie alpha", "MSHFRE", language="FRE"),
            name("C2", "Seizure", status="S"),
            name("C3", "Drug", "RXNORM"),
            name("C4", "Disorder"),
        ],
        MRSTY=[
            semantic_type("C1", "T047"),
            semantic_type("C2", "T047"),
            semantic_type("C3", "T121", "Pharmacologic Substance"),
            semantic_type("C4", "T047"),
        ],
        MRDEF=["C1|A1|AT1||MSHFRE|Une maladie.|N||\n", "C1|A1|AT2||MSH|A disease.|N||\n"],
        MRREL=[
            relation("C2", "RO", "C1", "has_manifestation", "OMIM"),
            relation("C1", "RO", "C2", "manifestation_of", "OMIM"),
            relation("C2", "RO", "C1", "disease_has_finding"),
            relation("C1", "PAR", "C4"),
            relation("C4", "CHD", "C1"),
            relation("C1", "RO", "C3", "may_treat"),
            relation("C1", "RO", "C3", "induces"),
            relation("C3", "RO", "C1", "induced_by"),
            relation("C1", "SY", "C1"),
            relation("C1", "SIB", "C2"),
        ],
        MRDOC=[
            "RELA|induces|rela_inverse|induced_by|\n",
            "RELA|induced_by|rela_inverse|induces|\n",
            "RELEASE|umls.release.name|release_info|2030AA|\n",
        ],
    )


def test_a_row_reads_from_its_second_concept_and_its_inverse_is_the_same_edge(built, meta):
    graph = built(meta)
    assert graph.facts == {
        ("Alpha disease", "has_phenotype", "Seizure"),
        ("Alpha disease", "subclass_of", "Disorder"),
        ("Drug", "treats", "Alpha disease"),
        ("Drug", "induces", "Alpha disease"),
    }
    assert graph.edges["UMLS:C1", "has_phenotype", "UMLS:C2"].sources == ("MSH", "OMIM")
    assert (graph.count("dropped", "itself"), graph.count("dropped", "other kinds")) == (1, 1)


def test_a_concept_has_its_preferred_name_synonyms_codes_and_a_type_by_use(built, meta):
    graph = built(*meta.iterdir())
    disease = graph.find("OMIM:100")
    assert (disease.name, disease.type, disease.definition) == (
        "Alpha disease",
        "disease",
        "A disease.",
    )
    assert disease.synonyms == (Synonym("AD", "abbreviation"), Synonym('The "A" disease'))
    assert graph.nodes["UMLS:C2"].type == "phenotype"
    assert [source.version for source in graph.manifest.sources] == ["2030AA"]


@pytest.mark.parametrize(
    ("option", "names"),
    [
        ("sources: [OMIM, RXNORM]", {"Alpha disease", "Drug"}),
        ("languages: FRE", {"Maladie alpha"}),
        ("semantic_types: [T047]", {"Alpha disease", "Seizure", "Disorder"}),
        ("semantic_types: [pharmacologic substance]", {"Drug"}),
    ],
)
def test_filters_keep_what_they_name_and_report_the_rest(built, write, meta, option, names):
    graph = built(write("r.yaml", f"sources: {{u: {{file: META, {option}}}}}"))
    assert {node.name for node in graph.nodes.values()} == names
    assert graph.count("dropped", "concepts that are left out") > 0


def test_a_cut_row_names_its_file_and_line(built, meta):
    save(meta, MRREL=[relation("C1", "PAR", "C4"), "C1||CUI|PA"])
    with pytest.raises(InputError, match=r"MRREL\.RRF\.gz, line 2: it has 3 fields"):
        built(meta)


def test_the_shipped_recipe_asks_for_the_users_copy(built):
    with pytest.raises(InputError, match=r"MRCONSO\.RRF.*--data"):
        built("umls")


def real_content(store):
    """HPO's terms, and the diseases that MONDO gives a CUI with their features, as RRF rows."""
    cuis, files = {}, defaultdict(list)
    nodes = store.catalog.table.select(["id", "name", "type", "xrefs"]).to_pylist()
    features = store.scan("has_phenotype").select(["subject", "object", "negated"]).to_pylist()
    # Every tenth disease is enough to compete, and keeps the test short.
    diseases = {*sorted({row["subject"] for row in features})[::10], store.key("OMIM:154700")}
    for key, node in enumerate(nodes):
        real = [xref[5:] for xref in node["xrefs"] or () if xref.startswith("UMLS:")]
        term = node["id"].startswith("HP:") and node["type"] == "phenotype"
        if term or (key in diseases and real):
            cui = cuis[key] = f"C9{node['id'][4:]}" if term else real[0]
            source = "HPO" if term else "MONDO"
            files["MRCONSO"].append(name(cui, node["name"].replace("|", " "), source, node["id"]))
            files["MRSTY"].append(semantic_type(cui, "T047"))
    parents = store.scan("subclass_of").select(["subject", "object"]).to_pylist()
    kinds = ("isa", "inverse_isa", parents), ("has_manifestation", "manifestation_of", features)
    for forward, inverse, rows in kinds:
        for row in rows:
            subject, object_ = cuis.get(row["subject"]), cuis.get(row["object"])
            if subject and object_ and not row.get("negated"):
                files["MRREL"].append(relation(object_, "RO", subject, forward, "HPO"))
                files["MRREL"].append(relation(subject, "RO", object_, inverse, "HPO"))
    return files


def test_a_note_gets_a_diagnosis_in_cuis_from_real_content(biomed_store, tmp_path, monkeypatch):
    folder = save(tmp_path / "META", **real_content(biomed_store))
    monkeypatch.setenv("KGRAG_HOME", str(tmp_path / "home"))
    build(["umls"], data=folder)
    note = (
        "Tall stature, arachnodactyly, ectopia lentis, dural ectasia and an aortic root aneurysm."
    )
    with kgrag.Engine.open("umls") as engine:
        diagnosis = engine.diagnose(note)
    assert diagnosis.candidates[0].node.id == "UMLS:C0024796"  # Marfan syndrome
    assert [finding.node.id[:6] for finding in diagnosis.findings] == ["UMLS:C"] * 5


def test_a_table_that_is_split_in_the_middle_of_a_line_reads_as_if_whole(built, meta):
    whole = built(meta).facts
    rows = gzip.decompress((meta / "MRREL.RRF.gz").read_bytes())
    (meta / "MRREL.RRF.gz").unlink()
    (meta / "MRREL.RRF.ab.gz").write_bytes(gzip.compress(rows[9:]))
    with pytest.raises(InputError, match=r"but not MRREL\.RRF\.aa"):
        built(meta)
    (meta / "MRREL.RRF.aa.gz").write_bytes(gzip.compress(rows[:9]))
    assert built(meta).facts == whole != set()
