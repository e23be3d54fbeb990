"""A graph built from invented pages in MedQuAD's layout, whose every edge can be checked by eye."""

import zipfile

import pytest

import kgrag
from kgrag.core.facts import Step
from kgrag.graph.shelf import open_store
from kgrag.graph.store import Link
from kgrag.ingest.pages.medquad import Section
from kgrag.ingest.pages.sentences import read_sentences

FINDINGS = "Fever|Cough|Chills|Headache|Rash|Obesity|Anxiety|Confusion|Vomiting|Marsh fever|Blight"
DISEASES = {"marsh fever": "C1", "AIDS": "C2", "Sjögren ague": "", "quinsy": "C3", "gout": ""}
DISEASES["thrush"] = ""  # Curators have given it ten findings.
PAGES = [
    (
        "MPlusHealthTopics",
        "Marsh Fever",
        "C1",
        {
            "information": "Marsh fever is an old illness. Symptoms include       - Chills    "
            "- A dry cough       It does not cause a rash. Many things can trigger it. These "
            "include       - Anxiety       Medicines can treat the headache. You are at higher "
            "risk if you have obesity. A chest x-ray is a test that can diagnose it."
        },
    ),
    (
        "NHLBI",
        "What I need to know about Marsh Fever",
        "",
        {
            "symptoms": "See your doctor if you:\n  \nHave chills\n  \nHave vomiting\n  \nRest.",
            "treatment": "Symptoms of the drug include confusion.",
            "susceptibility": "People with it are at higher risk of anxiety.",
        },
    ),
    ("GARD", "Gout", "", {"symptoms": "Symptoms include fever."}),
    ("MPlusHealthTopics", "Hearing Aids", "C2", {"symptoms": "Signs include headache."}),
    ("MPlusHealthTopics", "Quinsy Disorder", "C3", {"symptoms": "Signs include fever."}),
    ("NINDS", "Sjgren Ague", "", {"symptoms": "Signs include rash."}),
    ("CDC", "Blight", "C9", {"symptoms": "Symptoms are fever, confusion and vomiting."}),
    ("NINDS", "Gout", "", {"symptoms": "Signs of Lyme borreliosis include rash. " * 40}),
    ("NIDDK", "Quinsy", "", {"information": "It differs from cough."}),
    ("NIDDK", "Thrush", "", {"symptoms": "Signs include confusion."}),
    ("ADAM", "Gout", "", {"symptoms": ""}),
    ("ADAM", "Chest x-ray", None, {"information": ""}),
]


def page(site, title, cui, answers):
    kind = "" if cui is None else f"<CUI>{cui}</CUI><SemanticType>T047</SemanticType>"
    pairs = "".join(
        f'<QAPair><Question qtype="{qtype}">?</Question><Answer>{text}</Answer></QAPair>'
        for qtype, text in answers.items()
    )
    url = f"https://{site.lower()}.example/{title.split()[-1].lower()}"
    return f'<Document source="{site}" url="{url}"><Focus>{title}</Focus>{kind}{pairs}</Document>'


def write_recipe(folder):
    nodes = [f"F:{n},{name},phenotype," for n, name in enumerate(FINDINGS.split("|"))]
    nodes += [f"D:{n},{d},disease,{c and 'UMLS:' + c}" for n, (d, c) in enumerate(DISEASES.items())]
    nodes += [f"X:{n},mark number {n},phenotype," for n in range(10)]
    (folder / "nodes.csv").write_text("\n".join(["id,name,type,xrefs", *nodes]), encoding="utf-8")
    edges = ["D:3,has_phenotype,F:0", *(f"D:5,has_phenotype,X:{n}" for n in range(10))]
    (folder / "edges.csv").write_text("\n".join(["subject,relation,object", *edges]))
    (folder / "marsh.yaml").write_text(
        "sources:\n  nodes: nodes.csv\n  Curators: edges.csv\n"
        "  pages: {file: pages.zip, format: medquad, date: 2020-01-02}\n"
    )
    return folder / "marsh.yaml"


@pytest.fixture(scope="module")
def marsh(tmp_path_factory):
    """Each edge of the graph, by its subject's name, its relation and its object's name."""
    folder = tmp_path_factory.mktemp("marsh")
    with zipfile.ZipFile(folder / "pages.zip", "w") as archive:
        for number, fields in enumerate(PAGES):
            archive.writestr(f"MedQuAD/site/{number}.xml", page(*fields))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KGRAG_HOME", str(folder / "home"))
        kgrag.Engine.build(write_recipe(folder))
        store = open_store("marsh")

    links = [
        Link(row["subject"], Step(relation), row["object"])
        for relation in {signature.relation for signature in store.manifest.signatures}
        for row in store.scan(relation).to_pylist()
    ]
    return {
        (one.name, edge.relation, other.name): edge
        for link, edge in zip(links, store.edges(links), strict=True)
        for one, other in [store.nodes([link.source, link.target])]
    }


def test_only_what_a_page_says_of_its_own_disease_becomes_an_edge(marsh):
    assert {triple for triple in marsh if triple[1] != "described_in"} == {
        ("marsh fever", "has_phenotype", "Chills"),
        ("marsh fever", "has_phenotype", "Cough"),
        ("marsh fever", "has_phenotype", "Vomiting"),
        ("Obesity", "risk_factor_for", "marsh fever"),
        ("Chest x-ray", "diagnoses", "marsh fever"),
        ("quinsy", "has_phenotype", "Fever"),
        *(("thrush", "has_phenotype", f"mark number {n}") for n in range(10)),
        ("Sjögren ague", "has_phenotype", "Rash"),
        *(("Blight", "has_phenotype", name) for name in ("Fever", "Confusion", "Vomiting")),
    }


def test_a_mined_edge_has_its_sentence_url_source_and_date(marsh):
    edge = marsh["marsh fever", "has_phenotype", "Chills"]
    assert (edge.origin, edge.sources) == ("mined", ("MedlinePlus", "NHLBI"))
    assert set(edge.dates.values()) == {"2020-01-02"}
    assert {(one["sentence"], one["url"]) for one in edge.qualifiers["statements"]} == {
        ("Symptoms include - Chills - A dry cough", "https://mplushealthtopics.example/fever"),
        ("See your doctor if you: Have chills Have vomiting", "https://nhlbi.example/fever"),
    }
    assert 1 > edge.confidence > marsh["marsh fever", "has_phenotype", "Cough"].confidence


def test_a_curated_edge_that_a_page_repeats_stays_curated(marsh):
    edge = marsh["quinsy", "has_phenotype", "Fever"]
    assert (edge.origin, edge.sources) == ("curated", ("Curators",))
    assert edge.qualifiers["statements"][0]["sentence"] == "Signs include fever."


def test_a_page_with_no_text_still_marks_its_disease_but_gards_does_not(marsh):
    assert {triple[2] for triple in marsh if triple[0] == "gout"} == {
        "MedlinePlus Encyclopedia page on Gout",
        "NINDS page on Gout",
    }


def test_an_item_of_a_long_list_is_quoted_with_the_lists_opening():
    items = "".join(f"    - sign number {number} of many" for number in range(30))
    last = read_sentences([Section("information", f"Symptoms include{items}")])[-1]
    assert last == (
        "sign number 29 of many",
        "Symptoms include … sign number 29 of many",
        "symptoms",
    )


@pytest.mark.parametrize(
    ("contents", "complaint"),
    [(None, "zip archive"), ("<Document", "not well-formed"), ("<other/>", "none of MedQuAD")],
)
def test_a_bad_archive_is_named(cli, empty_home, tmp_path, contents, complaint):
    (tmp_path / "pages.zip").write_text("not a zip")
    if contents:
        with zipfile.ZipFile(tmp_path / "pages.zip", "w") as archive:
            archive.writestr("a/1.xml", contents)
    outcome = cli("build", write_recipe(tmp_path))
    assert (outcome.code, complaint in " ".join(outcome.err.split())) == (2, True)
