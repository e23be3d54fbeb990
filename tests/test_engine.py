QUESTION = "What are the features of Marfan syndrome?"


def sources(answer):
    return [edge.sources for path in answer.evidence for edge in path.edges]


def test_a_source_limits_the_evidence_and_the_answer_says_so(rare):
    whole = rare.ask(QUESTION, top=200)
    limited = rare.restricted(sources=["orphanet"]).ask(QUESTION, top=200)
    assert ("OMIM",) in sources(whole)
    assert all("Orphanet" in named for named in sources(limited))
    assert set() < set(limited.entities) < set(whole.entities)
    assert "Only evidence that comes from orphanet was used." in limited.warnings


def test_a_year_before_every_source_leaves_no_evidence(rare):
    assert rare.restricted(until=2024).paths("FBN1", "Marfan syndrome").evidence == ()
    assert rare.restricted(until=2025).paths("FBN1", "Marfan syndrome").evidence != ()


def test_a_source_that_the_graph_lacks_is_pointed_out(rare):
    answer = rare.restricted(sources="Orfanet").ask(QUESTION)
    assert answer.entities == ()
    assert any("no source 'Orfanet'" in line and "Orphanet" in line for line in answer.warnings)
