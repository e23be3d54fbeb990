"""Common diseases against rare ones, on the real `clinical` graph."""

import zipfile
from html import unescape
from statistics import median

import pytest

import kgrag
from kgrag.core import settings
from kgrag.core.facts import Step
from kgrag.graph.shelf import open_store
from kgrag.graph.store import Link
from kgrag.io import folders

PNEUMONIA, MARFAN = "MONDO:0005249", "MONDO:0007947"
CHEST = "A 45-year-old man with cough, fever and pleuritic pain."
SORES = "I have itchy red sores on my face that ooze and form a thick crust."


@pytest.fixture(scope="session")
def clinical(home, data):
    from kgrag.ingest.building import build

    folder = settings.graph_folder("clinical")
    folders.once(folder, lambda: build(["clinical"], data=data / "sources"))
    return kgrag.Engine.open("clinical")


def scores(result):
    return {one.node.id: one.score for one in result.candidates}


@pytest.mark.parametrize(
    ("case", "disease"),
    [
        ({"text": CHEST}, PNEUMONIA),
        ({"observed": ["HP:0012735", "HP:0001945", "HP:0033771"]}, PNEUMONIA),
        ({"text": "Ectopia lentis, tall stature and a dilated aortic root."}, MARFAN),
        ({"observed": ["HP:0001083", "HP:0000098", "HP:0002616"]}, MARFAN),
        ({"text": "Fever, chills, confusion and rapid breathing. Pulse 124."}, "NIH:sepsis"),
    ],
)
def test_a_common_picture_and_a_rare_one_each_lead_to_their_disease(clinical, case, disease):
    result = clinical.diagnose(**case)
    assert result.candidates[0].node.id == disease
    assert not result.warnings


def test_the_prior_is_a_term_that_is_higher_for_common_diseases(clinical):
    result = clinical.diagnose(observed=["HP:0012735", "HP:0001945"], ranker="likelihood", top=140)
    priors = {one.node: one.terms["prior"] for one in result.candidates}
    orphans = [prior for node, prior in priors.items() if "ORPHA:" in " ".join(node.xrefs)]
    assert priors[clinical.node(PNEUMONIA)] > median(orphans) + 1


@pytest.mark.parametrize("candidates", [(), ("viral pneumonia", "impetigo", "Marfan syndrome")])
@pytest.mark.parametrize("text", [CHEST, SORES])
def test_scores_break_down_and_cite_edges_that_the_graph_has(clinical, text, candidates):
    result, store = clinical.diagnose(text, candidates=candidates), open_store("clinical")
    paths = {path.id: path for path in result.evidence}
    for one in result.candidates:
        cited = sum(paths[citation].score for citation in one.citations)
        assert one.score == pytest.approx(cited + sum(one.terms.values()) + one.remainder, abs=1e-3)
        assert one.remainder > -0.002
        assert {paths[citation].nodes[0] for citation in one.citations} <= {one.node}
    edges = [edge for path in result.evidence for edge in path.edges]
    links = [Link(store.key(e.subject), Step(e.relation), store.key(e.object)) for e in edges]
    assert store.edges(links) == edges
    assert all(edge.dates for edge in edges)


def test_wording_cites_a_sentence_of_the_page_at_its_url(clinical, data):
    result = clinical.diagnose(SORES)
    impetigo = result.candidates[0]
    assert (impetigo.node.name, impetigo.terms["wording"] > 1) == ("impetigo", True)
    (path,) = (one for one in result.evidence if one.id == impetigo.citations[-1])
    with zipfile.ZipFile(next((data / "sources").glob("MedQuAD*.zip"))) as archive:
        name = next(n for n in archive.namelist() if n.endswith("Health_Topics_QA/0000503.xml"))
        page = unescape(archive.read(name).decode())
    assert f'url="{path.edges[0].urls[0]}"' in page
    assert path.text.partition("“")[2].removesuffix("”") in page
    assert "crust" in path.text


@pytest.mark.parametrize(
    "aside",
    [
        "No sores or thick crust.",
        "His sister has sores with a crust.",
        "If sores crust over.",
    ],
)
def test_words_that_are_denied_supposed_or_a_relatives_raise_no_score(clinical, aside):
    before, after = (scores(clinical.diagnose(text)) for text in (CHEST, f"{CHEST} {aside}"))
    assert before.keys() == after.keys()
    assert all(after[disease] <= before[disease] for disease in before)


@pytest.mark.parametrize("text", ["She came for a routine visit.", "No fever or cough.", "Qwxz."])
def test_words_that_fit_nothing_rank_nothing(clinical, text):
    assert clinical.diagnose(text).candidates == ()


def test_symptoms_that_link_to_no_finding_are_ranked_by_their_words_with_a_warning(clinical):
    result = clinical.diagnose("Sores with a thick honey crust around the nose")
    assert (result.findings, result.candidates[0].node.name) == ((), "impetigo")
    assert "only the note's wording" in result.warnings[0]


def test_no_edge_is_from_gard_and_every_mined_one_has_a_sentence_and_a_url(clinical):
    store = open_store("clinical")
    for relation in ("has_phenotype", "risk_factor_for", "diagnoses"):
        table = store.scan(relation)
        mined = table.filter([origin == "mined" for origin in table["origin"].to_pylist()])
        assert len(mined) > 300
        for edge in mined.select(["urls", "qualifiers"]).to_pylist():
            assert edge["urls"]
            assert '"sentence"' in edge["qualifiers"]
            assert not any("rarediseases" in url for url in edge["urls"])


def test_a_rare_graph_doubts_an_everyday_picture_and_points_to_clinical(rare):
    result = rare.diagnose(CHEST)
    assert result.candidates[0].probability < 0.1
    assert result.none_of_these > 0.8
    assert "--graph clinical" in result.warnings[0]


# A Kayser-Fleischer ring alone, and with jaundice and tremor.
@pytest.mark.parametrize("others", [[], ["HP:0000952", "HP:0001337"]])
def test_one_rare_sign_is_enough_to_make_a_picture_no_everyday_one(rare, others):
    assert not rare.diagnose(observed=["HP:0200032", *others]).warnings
