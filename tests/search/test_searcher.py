import json

import numpy as np
import pytest

import kgrag
from kgrag.search import dense, fusion, searcher
from kgrag.text.encoder import unit_rows
from tests.corpora import LEAFLETS
from tests.small_graph import small_engine


def documents(result):
    return [passage.document for passage in result.evidence]


def test_a_passage_is_found_by_meaning_with_no_shared_word(rare, leaflets):
    found = rare.search("the illness where old folk forget things", corpus=leaflets)
    assert documents(found)[0] == "dementia"


def test_a_passage_keeps_its_document_url_date_and_offsets(rare, leaflets):
    best = rare.search("Can I lift weights with Marfan syndrome?", corpus=leaflets).evidence[0]
    written = (LEAFLETS / "marfan.md").read_text(encoding="utf-8")
    assert best.text == written[best.start : best.end]
    assert best.text.startswith("## Exercise")
    assert (best.id, best.url) == ("T1", "https://example.org/leaflets/marfan")
    assert (best.document, best.date) == (str(LEAFLETS / "marfan.md"), "2021-03-01")


@pytest.fixture
def no_encoder(rare_store, monkeypatch):
    """An engine on a machine where the encoder cannot be downloaded."""
    for module in (fusion, searcher):
        monkeypatch.setattr(module, "load_encoder", lambda name: None)
    return kgrag.Engine(rare_store)


def test_synonyms_of_linked_nodes_are_sought_too(no_encoder, leaflets):
    found = no_encoder.search("nearsightedness", corpus=leaflets)
    assert documents(found)[0] == "myopia"
    assert "Myopia" in found.synonyms


def test_with_no_encoder_questions_are_answered_and_refused_by_their_words(no_encoder, leaflets):
    assert no_encoder.ask("What helps the kidneys to clear uric acid?", corpus=leaflets).evidence
    assert no_encoder.ask("Who won the 1998 World Cup?", corpus=leaflets).route == "none"
    assert "HP:0000662" in documents(no_encoder.search("inability to see in poor light"))


def test_a_typing_error_is_mended_and_reported(no_encoder, leaflets):
    found = no_encoder.search("ambluance", corpus=leaflets)
    assert documents(found) == ["seizure-aid"]
    assert "'ambluance'" in found.warnings[0]


@pytest.mark.parametrize(
    ("limits", "expected"),
    [
        ({"until": 2018}, {"gout-diet", "hepatitis-a"}),
        ({"sources": ["example charity"]}, {"seizure-aid", "hepatitis-a"}),
        ({"curated_only": True}, set()),
    ],
)
def test_restrictions_limit_passages(rare, leaflets, limits, expected):
    found = rare.restricted(**limits).search("gout, hepatitis A and seizures", corpus=leaflets)
    assert set(documents(found)) == expected
    assert not any("has no source" in warning for warning in found.warnings)


def test_restrictions_limit_the_graphs_own_text(rare):
    assert not rare.restricted(until=2000).search("long thin fingers").evidence
    found = rare.restricted(sources=["Orphanet"]).search("Is Marfan syndrome linked to myopia?")
    assert found.evidence
    assert all("Orphanet" in each.edges[0].sources for each in found.evidence)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("the illness where old people forget things", "HP:0002354"),
        ("skin and eyes turn yellow", "HP:0000952"),
    ],
)
def test_definitions_are_searchable_with_no_set_up(rare, query, expected):
    found = {each.document: each for each in rare.search(query, top=3).evidence if not each.edges}
    assert found[expected].text == rare.node(expected).definition
    assert (found[expected].source, found[expected].date) == ("HPO", "2025-01-16")


def test_facts_are_searchable_by_meaning(rare):
    found = rare.search("Marfan syndrome and a bent backbone", top=5).evidence
    ends = {(edge.subject, edge.object) for each in found for edge in each.edges}
    assert ends & {("OMIM:154700", "HP:0002650"), ("ORPHA:558", "HP:0002650")}  # Scoliosis


def test_the_approximate_index_finds_what_the_exact_one_does(tmp_path, monkeypatch):
    random = np.random.default_rng(0)
    vectors = unit_rows(random.normal(size=(3000, 12)) @ random.normal(size=(12, 64)))
    monkeypatch.setattr(dense, "APPROXIMATE_ABOVE", 2999)
    assert dense.write_dense(tmp_path, vectors)
    index = dense.DenseIndex(tmp_path, approximate=True)
    for vector in vectors[:20]:
        assert set(np.argsort(-vectors @ vector)[:10]) <= set(index.nearest(vector, 50))


def test_a_large_corpus_is_searched_through_the_approximate_index(
    rare, leaflets, corpus, monkeypatch
):
    monkeypatch.setattr(dense, "APPROXIMATE_ABOVE", 3)
    assert kgrag.Engine.index(LEAFLETS, name=corpus).approximate
    query = "old folk who forget things"
    found, exact = (rare.search(query, corpus=name, top=3) for name in (corpus, leaflets))
    assert documents(found) == documents(exact)


def test_the_cross_encoder_raises_the_passage_that_answers(rare, corpus, documents_file):
    pytest.importorskip("transformers")
    file = documents_file(
        echo="Many people ask how long a cold lasts, and how long colds last in winter.",
        answer="The common cold clears up by itself in seven to ten days.",
    )
    kgrag.Engine.index(file, name=corpus)

    def lead(**settings):
        found = rare.search("How many days until my cold is gone?", corpus=corpus, **settings)
        scores = {each.document: each.score for each in found.evidence}
        return scores["answer"] - scores["echo"]

    assert lead(rerank=True) > max(lead(), 0)


def test_a_batch_gives_each_row_what_it_gets_alone(cli, leaflets, tmp_path):
    rows = [{"id": "a", "text": "gout"}, {"id": "b"}, {"id": "c", "question": "fits in children"}]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    outcome = cli("search", "--corpus", leaflets, "--batch", tmp_path / "rows.jsonl")
    _, bad, last = outcome.lines
    assert (outcome.code, set(bad)) == (2, {"id", "error"})
    alone = cli("search", "fits in children", "--corpus", leaflets, "--json").json
    assert last == {"id": "c", **alone}
    assert {"id", "text", "score", "document", "url"} <= set(last["evidence"][0])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gout", "--corpus", "absent"], "No corpus named 'absent'"),
        (["gout", "--corpus", "../up"], "cannot name a corpus"),
        ([" "], "The query is empty"),
        (["gout " * 1000], "the most is 4,000"),
    ],
)
def test_bad_input_is_named(cli, rare, arguments, message):
    outcome = cli("search", *arguments)
    assert (outcome.code, outcome.out) == (2, "")
    assert message in outcome.err


def test_a_query_of_stop_words_finds_nothing(cli, leaflets):
    outcome = cli("search", "what is it?", "--corpus", leaflets)
    assert (outcome.code, outcome.out) == (0, "No passage matches.\n")


def test_a_fact_is_found_by_a_name_that_it_holds(tmp_path):
    found = small_engine(tmp_path / "graph").search("scoliosis")
    assert "Scoliosis is a feature of Marfan syndrome." in [each.text for each in found.evidence]


def test_a_passage_of_a_long_document_counts_as_evidence(rare, corpus, documents_file):
    filler = "An attack of gout is painful, and many people try cherries to ease it. " * 20
    file = documents_file(long=f"{filler}Cherries ease an attack of gout. {filler}")
    assert kgrag.Engine.index(file, name=corpus).passages > 1
    assert "long" in documents(rare.ask("Do cherries ease an attack of gout?", corpus=corpus))
