"""The graph that `extract` writes, and how its edges stand beside the curated ones."""

import pytest

from kgrag import Engine, InputError

EARLY = {"pmid": "11", "year": 2001, "text": "Marfan syndrome causes nausea."}
LATE = {"pmid": "22", "year": 2015, "text": "Nausea is a feature of Marfan syndrome."}
QUESTION = "Does Marfan syndrome cause nausea?"


def edge_of(answer):
    (edge,) = answer.evidence[0].edges
    return edge


def test_an_edge_carries_its_sentence_paper_year_and_confidence(mined):
    mined(EARLY)
    answer = Engine.open("mined").ask(QUESTION)
    edge = edge_of(answer)
    assert (edge.origin, edge.sources, edge.publications) == ("mined", ("PubMed",), ("PMID:11",))
    assert (edge.qualifiers["sentence"], edge.qualifiers["year"]) == (EARLY["text"], 2001)
    assert 0 < edge.confidence < 1 and "mined" in answer.text


def test_a_second_paper_adds_confidence_and_a_repeat_in_one_paper_does_not(small, papers, mined):
    def confidence(*documents):
        return small.extract(papers(*documents), name="mined").edges[0].confidence

    repeated = EARLY | {"text": f"{EARLY['text']} {LATE['text']}"}
    assert confidence(EARLY) == confidence(repeated) < confidence(EARLY, LATE) < 1


def test_mining_a_mined_graph_again_pools_the_statements(mined, papers):
    mined(LATE)
    Engine.open("mined").extract(papers(EARLY, LATE), name="mined")
    edge = edge_of(Engine.open("mined").ask(QUESTION))
    assert (edge.publications, edge.qualifiers["year"]) == (("PMID:11", "PMID:22"), 2001)


def test_a_mined_feature_ranks_below_even_a_rare_curated_one(mined):
    mined(EARLY, LATE)
    found = Engine.open("mined").ask("What are the features of Marfan syndrome?").entities
    assert [node.name for node in found][-2:] == ["Ectopia lentis", "Nausea"]


def test_a_curated_edge_that_the_text_repeats_stays_curated(small, papers, empty_home):
    result = small.extract(papers("Allopurinol treats gout."), name="mined")
    edge = edge_of(Engine.open("mined").ask("Does allopurinol treat gout?"))
    assert (result.agreements, edge.origin, edge.sources) == (1, "curated", ("OMIM",))


@pytest.mark.parametrize(
    ("sentence", "question", "verdict"),
    [
        ("Marfan syndrome causes seizures.", "Does Marfan syndrome cause seizures?", False),
        ("Allopurinol did not cause nausea.", "Does allopurinol cause nausea?", True),
    ],
)
def test_in_a_conflict_both_are_shown_and_the_curated_edge_decides(
    small, papers, empty_home, sentence, question, verdict
):
    (conflict,) = small.extract(papers(sentence), name="mined").conflicts
    assert conflict.mined.negated != conflict.curated.negated
    answer = Engine.open("mined").ask(question)
    origins = {edge.origin for item in answer.evidence for edge in item.edges}
    assert (answer.verdict, origins) == (verdict, {"curated", "mined"})
    assert "disagree" in answer.warnings[0]


def test_the_opposite_relation_is_a_conflict_too(small, papers, empty_home):
    result = small.extract(papers("Prednisone increased PTGS2 expression."), name="mined")
    assert [each.curated.relation for each in result.conflicts] == ["decreases_expression_of"]


def test_verify_says_what_rests_on_mined_text_and_lets_it_overrule_nothing(mined):
    mined(EARLY, "Marfan syndrome causes seizures.")
    text = "Marfan syndrome causes nausea. Marfan syndrome causes seizures."
    new, opposed = Engine.open("mined").verify(text).claims
    assert (new.status, opposed.status) == ("supported", "contradicted") and "mined" in new.reason


def test_a_retracted_paper_and_an_unreadable_file_are_named_and_the_rest_is_read(
    small, papers, empty_home, tmp_path
):
    record = "PMID- 33\nTI  - Probenecid treats asthma.\nPT  - Retracted Publication\n"
    (retracted := tmp_path / "saved.txt").write_text(record)
    (broken := tmp_path / "broken.pdf").write_bytes(b"%PDF-1.4 nothing")
    result = small.extract(retracted, broken, papers(EARLY), name="mined")
    assert (result.documents, len(result.edges)) == (1, 1)
    assert "broken.pdf" in result.warnings[0] and "33 was retracted" in result.warnings[1]


def test_a_failed_run_leaves_the_earlier_graph_whole(small, mined, tmp_path):
    mined(EARLY)
    with pytest.raises(InputError, match=r"missing\.txt"):
        small.extract(tmp_path / "missing.txt", name="mined")
    assert Engine.open("mined").ask(QUESTION).verdict


def test_a_built_in_graph_is_never_replaced(small, papers, empty_home):
    with pytest.raises(InputError, match="built-in"):
        small.extract(papers(EARLY), name="rare")


def test_an_undated_document_is_cited_with_no_date_and_passes_no_year(small, papers, empty_home):
    small.extract(papers(EARLY["text"]), name="mined")
    engine = Engine.open("mined")
    assert [edge.dates for edge in engine.ask(QUESTION).evidence[0].edges] == [{}]
    assert not engine.restricted(until=2100).ask(QUESTION).verdict


COMMANDS = {
    "ask": ["What are the features of Marfan syndrome?"],
    "verify": ["Marfan syndrome causes nausea."],
    "paths": ["Marfan syndrome", "Nausea", "--max-hops", "1"],
    "search": ["Marfan syndrome nausea"],
    "diagnose": ["--hpo", "HP:5"],
}
LIMITS = {
    (): True,
    ("--until", "2001"): True,
    ("--until", "2000"): False,
    ("--source", "pubmed"): True,
    ("--source", "OMIM"): False,
    ("--curated-only",): False,
}


@pytest.mark.parametrize("command", COMMANDS)
def test_every_query_command_can_limit_its_evidence(mined, cli, command):
    mined(EARLY, LATE, {"pmid": "5", "year": 1990, "text": "Gout causes scoliosis."})

    def cites_the_paper(limit):
        result = cli(command, *COMMANDS[command], "--graph", "mined", "--json", *limit).json
        edges = (edge for item in result["evidence"] for edge in item.get("edges", ()))
        return any("PMID:11" in edge["publications"] for edge in edges)

    assert {limit: cites_the_paper(limit) for limit in LIMITS} == LIMITS


def test_the_command_prints_each_edge_with_its_sentence_and_so_does_an_answer(mined, papers, cli):
    mined("Gout causes scoliosis.")
    built = cli("extract", papers(EARLY), "--graph", "mined", "--name", "more")
    assert built.code == 0 and f'"{EARLY["text"]}" (PMID:11, 2001)' in built.out
    answered = cli("ask", QUESTION, "--graph", "more").out
    assert f"“{EARLY['text']}”" in answered and "PubMed (2001), PMID:11" in answered
