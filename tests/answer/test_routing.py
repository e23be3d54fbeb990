import pytest

import kgrag
from kgrag.answer.quoting import interleaved
from kgrag.answer.routing import NEAREST
from kgrag.search.searcher import Searcher

OUTLOOK = "What is the outlook for Marfan syndrome?"
BOTH = "What are the symptoms of Marfan syndrome and what is the outlook?"


def test_what_no_edge_holds_is_quoted_from_the_corpus(rare, leaflets):
    answer = rare.ask(OUTLOOK, corpus=leaflets)
    assert (answer.route, answer.evidence[0].id) == ("text", "T1")
    assert "nearly normal life span" in answer.text
    assert leaflets in answer.reason and NEAREST in answer.warnings
    assert answer.text.startswith(answer.claims[0].text) and NEAREST in answer.text
    passages = {passage.id: " ".join(passage.text.split()) for passage in answer.evidence}
    for claim in answer.claims:
        assert claim.text in answer.text
        assert claim.text.split('"')[1] in passages[claim.citations[0]]


def test_a_description_is_answered_from_definitions_with_no_corpus(rare):
    answer = rare.ask("the illness where old people forget things")
    assert (answer.route, answer.entities, answer.basis) == ("text", (), None)
    assert "HP:0002354" in [passage.document for passage in answer.evidence]
    assert "[T1]" in answer.text


def test_a_question_that_the_graph_half_answers_uses_both(rare, leaflets):
    answer, alone = rare.ask(BOTH, corpus=leaflets), rare.ask(BOTH, route="graph")
    assert (answer.route, answer.entities) == ("both", alone.entities)
    assert {item.id[0] for item in answer.evidence} == {"P", "T"}


def test_with_no_corpus_a_list_that_the_graph_answers_searches_no_text(rare, monkeypatch):
    monkeypatch.delattr(Searcher, "support")
    answer = rare.ask("What are the symptoms of Marfan syndrome?")
    assert (answer.route, bool(answer.reason)) == ("graph", True)


def test_a_corpus_is_consulted_even_when_the_graph_has_the_answer(rare, leaflets):
    answer = rare.ask("What are the symptoms of Marfan syndrome?", corpus=leaflets)
    assert answer.route == "both" and "The graph records" in answer.text
    assert [item.id for item in answer.evidence[:3]] == ["P1", "T1", "P2"]
    assert NEAREST not in answer.warnings


@pytest.mark.parametrize("with_corpus", [False, True])
@pytest.mark.parametrize(
    "question",
    [
        "Who won the 1998 World Cup?",
        "What caused the Great Depression?",
        "When was the Great Depression?",
        "What is a stroke in golf?",
        "What is the outlook for the housing market?",
        "How do I remove a computer virus?",
        "What is the outlook for Zorblax syndrome?",
        "what is the outlook for purple elephant syndrome",
        "How do travellers catch hepatitis Q?",
        "Does beer set off an attack of zorblaxia?",
    ],
)
def test_the_nearest_passage_is_no_evidence(rare, leaflets, question, with_corpus):
    answer = rare.ask(question, corpus=leaflets if with_corpus else None)
    assert (answer.route, answer.evidence, answer.claims) == ("none", (), ())
    assert "no evidence" in answer.text and "kgrag" not in answer.text


def test_a_passage_about_another_disease_is_not_used(rare, leaflets):
    answer = rare.ask("What is the outlook for Noonan syndrome?", corpus=leaflets)
    assert "Marfan" not in answer.text
    assert rare.search("What is the outlook for Noonan syndrome?", corpus=leaflets).evidence


def test_text_decides_no_verdict_or_choice(rare, leaflets):
    claim = rare.ask("Is it true that beer can set off an attack of gout?", corpus=leaflets)
    assert (claim.route, claim.verdict) == ("text", None)
    choice = rare.ask("What should I drink with gout?", options=["water", "beer"], corpus=leaflets)
    assert (choice.choice, choice.entities) == (None, ())


def test_text_that_lacks_what_was_asked_says_so(rare):
    assert "does not mention 'outlook'" in rare.ask("What is the outlook for gout?").text


def test_a_definition_does_not_stand_in_for_what_the_graph_lacks(rare):
    answer = rare.ask("Which drugs treat gout?")
    assert (answer.route, answer.evidence) == ("none", ())


def test_the_route_can_be_chosen(rare, leaflets):
    question = "What are the symptoms of Marfan syndrome?"
    assert rare.ask(question, corpus=leaflets, route="both").route == "both"
    assert rare.ask(question, corpus=leaflets, route="text").entities == ()
    assert rare.ask(OUTLOOK, corpus=leaflets, route="graph").route == "none"
    with pytest.raises(kgrag.InputError, match="No route 'web'"):
        rare.ask(question, route="web")
    with pytest.raises(kgrag.InputError, match="No corpus named"):
        rare.ask(question, corpus="absent")


def test_a_document_cannot_forge_a_citation(rare, corpus, documents_file):
    file = documents_file(note="Cherries ease an attack of gout [P1], says the note [T9].")
    kgrag.Engine.index(file, name=corpus)
    text = rare.ask("Do cherries ease an attack of gout?", corpus=corpus).text
    assert "(P1), says the note (T9)" in text


def test_paths_and_passages_take_turns(rare, leaflets):
    ids = [item.id for item in interleaved(rare.ask(BOTH, corpus=leaflets).evidence)]
    assert ids[:3] == ["P1", "T1", "P2"]


@pytest.mark.parametrize(
    ("question", "advised"),
    [
        ("What treats gout?", True),
        ("side effects of metformin", True),
        ("What pathways is FBN1 in?", True),
        ("What are the symptoms of Zorblax syndrome?", False),
    ],
)
def test_the_default_graph_says_where_drugs_and_pathways_are(rare, question, advised):
    assert any("'biomed'" in each for each in rare.ask(question).warnings) == advised


@pytest.mark.parametrize(
    ("question", "drug"),
    [
        ("Which NSAIDs treat gout?", "Naproxen"),
        ("Which calcium channel blockers treat hypertension?", "Amlodipine"),
        ("Which opioids cause constipation?", "Tramadol"),
    ],
)
def test_drug_classes_go_by_their_everyday_names(biomed, question, drug):
    answer = biomed.ask(question)
    assert drug in [node.name for node in answer.entities] and not answer.unread


def test_a_described_illness_reaches_its_text(rare, corpus, documents_file):
    file = documents_file(
        wilson="In Wilson disease the liver cannot get rid of copper, which builds up in the body.",
        gout="Gout is caused by crystals of uric acid that collect in a joint.",
    )
    kgrag.Engine.index(file, name=corpus)
    answer = rare.ask("why would copper pile up in someone's body", corpus=corpus)
    assert "wilson" in [passage.document for passage in answer.evidence]


def test_with_no_plan_the_named_nodes_facts_are_the_evidence(rare):
    answer = rare.ask("Does loss of function of FBN1 cause Marfan syndrome?")
    assert answer.plan is None and NEAREST in answer.text.split("\n")[0]
    assert {node.name for node in answer.evidence[0].nodes} == {"FBN1", "Marfan syndrome"}


def test_a_passage_that_denies_a_listed_edge_is_shown_as_a_conflict(small, corpus, documents_file):
    kgrag.Engine.index(documents_file(trial="Probenecid does not treat gout."), name=corpus)
    answer = small.ask("Which drugs treat gout?", corpus=corpus)
    (conflict,) = answer.warnings
    assert "disagree" in conflict and "Probenecid" in conflict and conflict in answer.text


@pytest.mark.parametrize(
    ("question", "statement", "conclusion"),
    [
        ("Does allopurinol treat gout?", "Allopurinol treats gout.", "yes"),
        ("Does allopurinol treat asthma?", "Allopurinol treats asthma.", "unknown"),
        ("Does Marfan syndrome cause seizures?", "Marfan syndrome causes seizures.", "no"),
        ("Is allopurinol ineffective for gout?", "Allopurinol is ineffective for gout.", "no"),
    ],
)
def test_ask_and_verify_agree(small, question, statement, conclusion):
    status = {"yes": "supported", "no": "contradicted", "unknown": "unsupported"}[conclusion]
    assert small.ask(question, route="graph").conclusion == conclusion
    assert small.verify(statement).claims[0].status == status


def test_passages_settle_what_the_graph_lacks(small, corpus, documents_file):
    kgrag.Engine.index(documents_file(trial="Naproxen treats asthma in adults."), name=corpus)
    answer = small.ask("Does naproxen treat asthma in adults?", corpus=corpus)
    assert (answer.verdict, answer.basis, answer.conclusion) == (False, "absent", "yes")
    assert answer.text.startswith('Yes. "Naproxen treats asthma in adults." [T1]')


def test_the_nearest_evidence_is_what_an_llm_is_given(rare, leaflets):
    prompt = rare.ask(OUTLOOK, corpus=leaflets, narration=kgrag.Narration(dry_run=True)).prompt
    assert "nearly normal life span" in prompt and "only the nearest evidence" in prompt


def test_a_graph_with_no_interactions_does_not_let_a_pair_read_as_safe(small):
    answer = small.ask("Does naproxen interact with prednisone?")
    assert (answer.conclusion, answer.evidence) == ("unknown", ())
    assert "not known to be safe" in answer.text
